#include "app/time/replay.h"

#include "app/time/replay_v1.h"
#include "formats/base64.h"
#include "formats/json.h"
#include "formats/suggest.h"
#include "formats/text.h"
#include "scenes/table.h"

#include <errno.h>
#include <float.h>
#include <stdio.h>
#include <string.h>

#define FARTHEST_POINTER 1e9 /* m */

enum { CONTENT, COMMANDS, CHECKSUMS, LISTS };

static const char *const keys[] = {RP_REPLAY_KEY, "recorded_by", "scene",   "seed",     "steps",
                                   "options",     "file",        "content", "commands", "checksums"};

typedef RP_ARRAY(const char *) Names;

typedef struct Reader {
    RpJsonDocument document;
    RpHistory record;
    RpBytes content;
    Names actions, options, knobs, commands;
    RP_ARRAY(RpPoint) points; /* of the command being read */
    int64_t version;
    RpReplayUpgrade upgrade;
    RpError *error;
} Reader;

static bool read_version(const RpNode *root, int64_t *version, RpError *error) {
    RpNode field = rp_node_field(root, RP_REPLAY_KEY);
    if (!field.value)
        return rp_fail(error, "is not a replay, which starts {\"" RP_REPLAY_KEY "\": %d,", RP_REPLAY_FORMAT);
    if (!rp_node_integer(&field, 1, INT32_MAX, version, error)) return false;
    if (*version <= RP_REPLAY_FORMAT) return true;
    return rp_node_fail(&field, error, "format version %d is newer than this program, which reads up to %d; update it",
                        (int)*version, RP_REPLAY_FORMAT);
}

static bool read_scene(Reader *reader, const RpNode *node) {
    const char *name;
    if (!rp_node_text(node, &name, reader->error)) return false;
    const RpScene *scene =
        rp_text_same_word(name, rp_scene_for_files()->name) ? rp_scene_for_files() : rp_scene_named(name);
    if (!scene) {
        RpSuggestion suggestion = {.typed = name};
        for (int i = 0; i < rp_scene_count(); i++) rp_suggestion_offer(&suggestion, rp_scene_at(i)->name);
        rp_suggestion_fail(&suggestion, "scene", reader->error);
        return rp_node_blame(node, reader->error);
    }
    reader->record.scene = scene;
    reader->record.setup = rp_setup_default();
    RpProperties options = scene->options.properties;
    for (int i = 0; i < rp_action_count(scene); i++) rp_array_push(&reader->actions, rp_action(scene, i).name);
    for (int i = 0; i < options.count; i++) rp_array_push(&reader->options, options.items[i].name);
    for (int i = 0; i < scene->knobs.count; i++) rp_array_push(&reader->knobs, scene->knobs.items[i].name);
    for (int i = 0; scene->commands && scene->commands[i]; i++) rp_array_push(&reader->commands, scene->commands[i]);
    return true;
}

/* It is text, as a JSON number has no room for 64 bits. */
static bool read_seed(Reader *reader, const RpNode *node) {
    const char *text;
    if (!rp_node_text(node, &text, reader->error)) return false;
    errno = 0;
    reader->record.setup.seed = strtoull(text, NULL, 10);
    if (*text && !text[strspn(text, "0123456789")] && !errno) return true;
    return rp_node_fail(node, reader->error, "must be a whole number below 2^64, in quotes");
}

static bool read_name(Reader *reader, const RpNode *node, const char *what, const Names *names, int *found) {
    return rp_node_choice(node, what, names->items, names->count, found, reader->error);
}

static bool read_value(Reader *reader, const RpNode *node, const RpProperty *property, double *value) {
    if (!property->choices) return rp_node_number(node, -DBL_MAX, DBL_MAX, value, reader->error);
    int count = rp_property_choice_count(property), chosen = count;
    bool is_file =
        property->flags & RP_OR_FILE && json_is_string(node->value) && !strcmp(json_string_value(node->value), "file");
    bool read = is_file || rp_node_choice(node, property->name, property->choices, count, &chosen, reader->error);
    *value = chosen;
    return read;
}

static bool read_option(Reader *reader, const RpNode *node, int index, double *value) {
    RpProperty option = rp_scene_option(reader->record.scene, index);
    return read_value(reader, node, &option, value) &&
           (rp_property_check(&option, *value, reader->error) || rp_node_blame(node, reader->error));
}

static bool read_options(Reader *reader, const RpNode *node) {
    if (!node->value) return true;
    if (!rp_node_object(node, reader->options.items, reader->options.count, reader->error)) return false;
    for (int i = 0; i < reader->options.count; i++) {
        RpNode field = rp_node_field(node, reader->options.items[i]);
        double value = 0;
        if (field.value && !read_option(reader, &field, i, &value)) return false;
        if (field.value) rp_setup_give(&reader->record.setup, i, value);
    }
    return true;
}

static bool read_head(Reader *reader, const RpNode *root) {
    RpNode scene = rp_node_field(root, "scene"), seed = rp_node_field(root, "seed");
    RpNode steps = rp_node_field(root, "steps"), file = rp_node_field(root, "file");
    RpNode options = rp_node_field(root, "options");
    const char *recorder = json_string_value(rp_node_field(root, "recorded_by").value);
    reader->record.checks.is_foreign = !recorder || strcmp(recorder, RUMPUS_VERSION) != 0;
    int64_t end;
    const char *name = "";
    if (!read_scene(reader, &scene) || !read_seed(reader, &seed) || !read_options(reader, &options) ||
        !rp_node_integer(&steps, 0, INT32_MAX / 2, &end, reader->error) ||
        (file.value && !rp_node_text(&file, &name, reader->error)))
        return false;
    reader->record.end = (int32_t)end;
    snprintf(reader->record.setup.file, sizeof reader->record.setup.file, "%s", name);
    return true;
}

/* Of an item, which is a list of at most `most` that starts with its step. */
static bool read_step(Reader *reader, const RpNode *item, int most, int32_t earliest, int32_t *step) {
    int count;
    int64_t number;
    if (!rp_node_list(item, &count, reader->error)) return false;
    if (count > most) return rp_node_fail(item, reader->error, "has %d items, and can have at most %d", count, most);
    RpNode first = rp_node_item(item, 0);
    if (!rp_node_integer(&first, earliest, reader->record.end, &number, reader->error)) return false;
    *step = (int32_t)number;
    return true;
}

static bool read_point(Reader *reader, const RpNode *node, RpPoint *point) {
    double numbers[2] = {0};
    bool read = !node->value || rp_node_numbers(node, 2, -DBL_MAX, DBL_MAX, numbers, reader->error);
    *point = (RpPoint){numbers[0], numbers[1]};
    return read;
}

static bool read_arguments(Reader *reader, const RpNode *node, RpCommand *command) {
    static const char *const names[] = {"value", "point", "points", "text"};
    if (!node->value) return true;
    RpNode value = rp_node_field(node, "value"), point = rp_node_field(node, "point");
    RpNode points = rp_node_field(node, "points"), text = rp_node_field(node, "text");
    if (!rp_node_object(node, names, RP_COUNT(names), reader->error) || !read_point(reader, &point, &command->point) ||
        (value.value && !rp_node_number(&value, -DBL_MAX, DBL_MAX, &command->value, reader->error)) ||
        (text.value && !rp_node_text(&text, &command->text, reader->error)) ||
        (points.value && !rp_node_list(&points, &command->point_count, reader->error)))
        return false;
    rp_array_resize(&reader->points, command->point_count);
    command->points = reader->points.items;
    for (int i = 0; i < command->point_count; i++) {
        RpNode item = rp_node_item(&points, i);
        if (!read_point(reader, &item, &reader->points.items[i])) return false;
    }
    return true;
}

/* Moves past the item at `*at`, which stands for 0 if it is left out. */
static bool take_number(Reader *reader, const RpNode *item, int *at, double most, double *number) {
    RpNode node = rp_node_item(item, (*at)++);
    return !node.value || rp_node_number(&node, -most, most, number, reader->error);
}

/* The numbers of a command that moves the pointer, a stick or a key, from the item at `at` on. */
static bool read_control(Reader *reader, const RpNode *item, int at, RpCommand *command) {
    double most = command->type == RP_COMMAND_TILT ? 1 : FARTHEST_POINTER;
    bool has_value = command->type != RP_COMMAND_POINT && command->type != RP_COMMAND_CANCEL;
    if ((has_value && !take_number(reader, item, &at, most, &command->value)) ||
        !take_number(reader, item, &at, most, &command->point.x) ||
        !take_number(reader, item, &at, most, &command->point.y))
        return false;
    RpNode node = rp_node_item(item, at);
    int64_t player = 0;
    if (node.value && !rp_node_integer(&node, 0, RP_MAX_PLAYERS - 1, &player, reader->error)) return false;
    command->player = (int32_t)player;
    return true;
}

static bool read_operands(Reader *reader, const RpNode *item, RpCommand *command) {
    RpNode name = rp_node_item(item, 2), value = rp_node_item(item, 3);
    int64_t stick = 0;
    switch (command->type) {
    case RP_COMMAND_PRESS:
    case RP_COMMAND_RELEASE:
        return read_name(reader, &name, "action", &reader->actions, &command->id) &&
               read_control(reader, item, 3, command);
    case RP_COMMAND_TILT:
        if (!rp_node_integer(&name, 0, RP_STICKS - 1, &stick, reader->error)) return false;
        command->id = (int32_t)stick;
        return read_control(reader, item, 3, command);
    case RP_COMMAND_SET:
        return read_name(reader, &name, "knob", &reader->knobs, &command->id) &&
               read_value(reader, &value, &reader->record.scene->knobs.items[command->id], &command->value);
    case RP_COMMAND_DO:
        return read_name(reader, &name, "command", &reader->commands, &command->id) &&
               read_arguments(reader, &value, command);
    case RP_COMMAND_RESTART:
        command->id = RP_NONE;
        return !name.value || (read_name(reader, &name, "option", &reader->options, &command->id) &&
                               read_option(reader, &value, command->id, &command->value));
    default: return read_control(reader, item, 2, command);
    }
}

static bool read_command(Reader *reader, const RpNode *item) {
    RpCommands *commands = &reader->record.commands;
    RpCommand command = {0};
    RpNode verb = rp_node_item(item, 1);
    int type;
    if (!read_step(reader, item, 7, commands->count ? commands->items[commands->count - 1].step : 0, &command.step) ||
        !rp_node_choice(&verb, "command", rp_replay_verbs, RP_REPLAY_VERBS, &type, reader->error))
        return false;
    command.type = (RpCommandType)type;
    if (!read_operands(reader, item, &command)) return false;
    rp_commands_add(commands, command);
    return true;
}

static bool read_stored_command(Reader *reader, const RpNode *item) {
    if (reader->version == RP_REPLAY_FORMAT) return read_command(reader, item);
    RpNode upgraded = *item;
    upgraded.value = rp_replay_upgrade_command(&reader->upgrade, item->value);
    bool read = !upgraded.value || read_command(reader, &upgraded);
    json_decref(upgraded.value);
    return read;
}

static bool read_checksum(Reader *reader, const RpNode *item) {
    RpChecks *checks = &reader->record.checks;
    RpNode motion_node = rp_node_item(item, 1), state_node = rp_node_item(item, 2);
    int32_t step = 0;
    int64_t motion, state;
    if (!read_step(reader, item, 3, checks->sums.count ? checks->sums.items[checks->sums.count - 1].step + 1 : 0,
                   &step) ||
        !rp_node_integer(&motion_node, 0, UINT32_MAX, &motion, reader->error) ||
        !rp_node_integer(&state_node, 0, UINT32_MAX, &state, reader->error))
        return false;
    rp_array_push(&checks->sums, (RpChecksum){step, (uint32_t)motion, (uint32_t)state});
    return true;
}

static bool read_content(Reader *reader, const RpNode *item) {
    const char *text;
    return rp_node_text(item, &text, reader->error) &&
           (rp_base64_read(text, &reader->content) || rp_node_fail(item, reader->error, "is not base64"));
}

static bool read_item(void *reader, int list, const RpNode *item) {
    return list == CONTENT    ? read_content(reader, item)
           : list == COMMANDS ? read_stored_command(reader, item)
                              : read_checksum(reader, item);
}

static bool read_replay(Reader *reader) {
    if (!rp_json_open(&reader->document, reader->error)) return false;
    RpNode root = {.value = reader->document.root};
    if (!read_version(&root, &reader->version, reader->error)) return false;
    if (reader->version == 1) rp_replay_upgrade_head(&reader->upgrade, root.value);
    if (!rp_node_object(&root, keys, RP_COUNT(keys), reader->error) || !read_head(reader, &root)) return false;
    for (int list = 0; list < LISTS; list++)
        if (!rp_json_each(&reader->document, list, read_item, reader, reader->error)) return false;
    return true;
}

/* It opens as for `rumpus run`, in play and with no menu in the way. Having content, even none, it reads no file. */
static RpSession *start(Reader *reader, RpViewKind kind, RpProgress *progress, RpPngDecoder *decode_png) {
    RpSetup setup = reader->record.setup;
    setup.decode_png = decode_png;
    setup.content = &reader->content;
    RpSession *session = rp_session_open(reader->record.scene, &setup, RP_VIEW_HEADLESS, progress, reader->error);
    if (!session) return NULL;
    if (session->play.scene == reader->record.scene) {
        rp_session_play_back(session, &reader->record, kind);
        return session;
    }
    rp_fail(reader->error, "scene: its world is one for %s", session->play.scene->name);
    rp_session_close(session);
    return NULL;
}

RpSession *rp_replay_open(const char *path, RpViewKind kind, RpProgress *progress, RpPngDecoder *decode_png,
                          RpError *error) {
    RpJsonList lists[LISTS] = {
        [CONTENT] = {.key = "content", .limit = RP_MAX_REPLAY_ITEMS, .piecemeal = true},
        [COMMANDS] = {.key = "commands", .limit = RP_MAX_REPLAY_ITEMS, .piecemeal = true},
        [CHECKSUMS] = {.key = "checksums", .limit = RP_MAX_REPLAY_ITEMS, .piecemeal = true},
    };
    Reader reader = {.document = {.lists = lists, .list_count = LISTS}, .error = error};
    bool found = rp_file_read(path, RP_JSON_MAX_BYTES, &reader.document.text, error);
    RpSession *session = found && read_replay(&reader) ? start(&reader, kind, progress, decode_png) : NULL;
    if (found && !session) rp_fail_within(error, "%s: ", path);
    rp_json_close(&reader.document);
    rp_history_free(&reader.record);
    rp_replay_upgrade_free(&reader.upgrade);
    rp_array_free(&reader.content);
    rp_array_free(&reader.points);
    Names *lists_of_names[] = {&reader.actions, &reader.options, &reader.knobs, &reader.commands};
    for (int i = 0; i < RP_COUNT(lists_of_names); i++) rp_array_free(lists_of_names[i]);
    return session;
}
