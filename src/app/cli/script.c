#include "app/cli/script.h"

#include "formats/json.h"

static const char *const entry_keys[] = {"step", "pointer", "press", "release", "player"};

typedef struct Reader {
    RP_ARRAY(const char *) actions; /* the scene's, then the restart */
    int restart;
    RpCommands *commands;
    RpCommand stamp; /* has the step and the player of the entry being read */
    RpError *error;
} Reader;

static void add(Reader *reader, RpCommand command) {
    command.step = reader->stamp.step;
    command.player = reader->stamp.player;
    rp_array_push(reader->commands, command);
}

static bool read_stamp(Reader *reader, const RpNode *entry) {
    RpNode step_node = rp_node_field(entry, "step"), player_node = rp_node_optional(entry, "player");
    int64_t step, player = 1;
    if (!rp_node_integer(&step_node, 0, INT32_MAX, &step, reader->error)) return false;
    if (step < reader->stamp.step)
        return rp_node_fail(&step_node, reader->error, "%d comes after step %d; entries must be in step order",
                            (int)step, reader->stamp.step);
    if (player_node.value && !rp_node_integer(&player_node, 1, RP_MAX_PLAYERS, &player, reader->error)) return false;
    reader->stamp = (RpCommand){.step = (int32_t)step, .player = (int32_t)player - 1};
    return true;
}

static bool read_pointer(Reader *reader, const RpNode *node) {
    double place[2];
    if (!node->value) return true;
    if (!rp_node_numbers(node, 2, -RP_MAX_POSITION, RP_MAX_POSITION, place, reader->error)) return false;
    add(reader, rp_command_point((RpPoint){place[0], place[1]}));
    return true;
}

static bool read_action(Reader *reader, const RpNode *node, RpCommandType type) {
    int action;
    if (!node->value) return true;
    if (!rp_node_choice(node, "action", reader->actions.items, reader->restart + 1, &action, reader->error))
        return false;
    if (action != reader->restart)
        add(reader, (RpCommand){.type = type, .id = action});
    else if (type == RP_COMMAND_PRESS)
        add(reader, rp_command_restart(RP_NONE, 0));
    return true;
}

static bool read_entry(Reader *reader, const RpNode *entry) {
    if (!rp_node_object(entry, entry_keys, RP_COUNT(entry_keys), reader->error)) return false;
    RpNode pointer = rp_node_optional(entry, "pointer");
    RpNode press = rp_node_optional(entry, "press"), release = rp_node_optional(entry, "release");
    if (!pointer.value && !press.value && !release.value)
        return rp_node_fail(entry, reader->error, "does nothing; give it \"pointer\", \"press\" or \"release\"");
    return read_stamp(reader, entry) && read_pointer(reader, &pointer) &&
           read_action(reader, &press, RP_COMMAND_PRESS) && read_action(reader, &release, RP_COMMAND_RELEASE);
}

bool rp_script_load(const char *path, const RpScene *scene, RpCommands *commands, RpError *error) {
    RpNode root = {.value = rp_json_load(path, error)};
    if (!root.value) return false;
    Reader reader = {.restart = rp_action_count(scene), .commands = commands, .error = error};
    for (int i = 0; i < reader.restart; i++) rp_array_push(&reader.actions, rp_action(scene, i).name);
    rp_array_push(&reader.actions, RP_RESTART_ACTION);

    int count = 0;
    bool good = rp_node_list(&root, &count, error);
    for (int i = 0; good && i < count; i++) {
        RpNode entry = rp_node_item(&root, i);
        good = read_entry(&reader, &entry);
    }
    rp_array_free(&reader.actions);
    json_decref(root.value);
    return good || rp_fail_within(error, "%s: ", path);
}
