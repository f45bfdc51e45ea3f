#include "app/time/replay.h"

#include "formats/base64.h"
#include "formats/json.h"
#include "formats/suggest.h"
#include "formats/text.h"

#include <errno.h>
#include <float.h>
#include <stdio.h>
#include <string.h>

#define FARTHEST_POINTER 1e9 /* m */

enum { CONTENT, COMMANDS, CHECKSUMS, LISTS };

static const char *const keys[] = {RP_REPLAY_KEY, "recorded_by", "scene",   "seed",     "steps",    "options",
                                   "defaults",    "file",        "content", "commands", "checksums"};

typedef struct Reader {
    RpJsonDocument document;
    RpHistory record;
    RpBytes content;
    const char *actions[RP_MAX_ACTIONS], *options[RP_MAX_OPTIONS];
    RpError *error;
} Reader;

static bool check_version(const RpNode *root, RpError *error) {
    RpNode field = rp_node_field(root, RP_REPLAY_KEY);
    int64_t version;
    if (!field.value)
        return rp_fail(error, "is not a replay, which starts {\"" RP_REPLAY_KEY "\": %d,", RP_REPLAY_FORMAT);
    if (!rp_node_integer(&field, 1, INT32_MAX, &version, error)) return false;
    if (version <= RP_REPLAY_FORMAT) return true;
    return rp_node_fail(&field, error, "format version %d is newer than this program, which reads up to %d; update it",
                        (int)version, RP_REPLAY_FORMAT);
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
    reader->record.setup = rp_setup_default(scene);
    for (int i = 0; i < rp_action_count(scene); i++) reader->actions[i] = rp_action(scene, i).name;
    for (int i = 0; i < scene->option_count; i++) reader->options[i] = scene->options[i].name;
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

static bool check_option(Reader *reader, const RpNode *node, int option, double value) {
    return rp_option_allows(&reader->record.scene->options[option], value) ||
           rp_node_fail(node, reader->error, "is not a value that %s can have", reader->options[option]);
}

static bool read_options(Reader *reader, const RpNode *node, bool given) {
    RpSetup *setup = &reader->record.setup;
    int count = reader->record.scene->option_count;
    if (!node->value) return true;
    if (!rp_node_object(node, reader->options, count, reader->error)) return false;
    for (int i = 0; i < count; i++) {
        RpNode field = rp_node_field(node, reader->options[i]);
        if (!given && reader->record.scene->options[i].is_later) setup->values[i] = 0;
        if (!field.value) continue;
        if (!rp_node_number(&field, -DBL_MAX, DBL_MAX, &setup->values[i], reader->error) ||
            !check_option(reader, &field, i, setup->values[i]))
            return false;
        setup->given |= (uint32_t)given << i;
    }
    return true;
}

static bool read_head(Reader *reader, const RpNode *root) {
    RpNode scene = rp_node_field(root, "scene"), seed = rp_node_field(root, "seed");
    RpNode steps = rp_node_field(root, "steps"), file = rp_node_field(root, "file");
    RpNode options = rp_node_field(root, "options"), defaults = rp_node_field(root, "defaults");
    int64_t end;
    const char *name = "";
    if (!read_scene(reader, &scene) || !read_seed(reader, &seed) || !read_options(reader, &defaults, false) ||
        !read_options(reader, &options, true) || !rp_node_integer(&steps, 0, INT32_MAX / 2, &end, reader->error) ||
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

static bool read_id(Reader *reader, const RpNode *node, RpCommand *command) {
    const RpScene *scene = reader->record.scene;
    int64_t id = RP_NONE;
    if (command->type == RP_COMMAND_PRESS || command->type == RP_COMMAND_RELEASE)
        return rp_node_choice(node, "action", reader->actions, rp_action_count(scene), &command->id, reader->error);
    if (command->type == RP_COMMAND_RESTART && node->value)
        return rp_node_choice(node, "option", reader->options, scene->option_count, &command->id, reader->error);
    if (command->type == RP_COMMAND_OWN && !rp_node_integer(node, INT32_MIN, INT32_MAX, &id, reader->error))
        return false;
    if (command->type == RP_COMMAND_TILT && !rp_node_integer(node, 0, RP_STICKS - 1, &id, reader->error)) return false;
    command->id = (int32_t)id;
    return true;
}

/* Moves past the item at `*at`, which stands for 0 if it is left out. */
static bool take_number(Reader *reader, const RpNode *item, int *at, double most, double *number) {
    RpNode node = rp_node_item(item, (*at)++);
    return !node.value || rp_node_number(&node, -most, most, number, reader->error);
}

static bool read_command(Reader *reader, const RpNode *item) {
    RpCommands *commands = &reader->record.commands;
    RpCommand command = {0};
    RpNode verb = rp_node_item(item, 1), id = rp_node_item(item, 2);
    int type, at = 2;
    if (!read_step(reader, item, 7, commands->count ? commands->items[commands->count - 1].step : 0, &command.step) ||
        !rp_node_choice(&verb, "command", rp_replay_verbs, RP_REPLAY_VERBS, &type, reader->error))
        return false;
    command.type = (RpCommandType)type;
    double most = type == RP_COMMAND_OWN || type == RP_COMMAND_RESTART ? DBL_MAX : FARTHEST_POINTER;
    if (type == RP_COMMAND_TILT) most = 1;
    if (type != RP_COMMAND_POINT && type != RP_COMMAND_CANCEL) {
        at++;
        if (!read_id(reader, &id, &command) || !take_number(reader, item, &at, most, &command.value)) return false;
    }
    if (!take_number(reader, item, &at, most, &command.point.x) ||
        !take_number(reader, item, &at, most, &command.point.y))
        return false;
    RpNode player_node = rp_node_item(item, at);
    int64_t player = 0;
    if (player_node.value && !rp_node_integer(&player_node, 0, RP_MAX_PLAYERS - 1, &player, reader->error))
        return false;
    command.player = (int32_t)player;
    if (type == RP_COMMAND_RESTART && command.id != RP_NONE && !check_option(reader, item, command.id, command.value))
        return false;
    rp_array_push(commands, command);
    return true;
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
           : list == COMMANDS ? read_command(reader, item)
                              : read_checksum(reader, item);
}

static bool read_replay(Reader *reader) {
    if (!rp_json_open(&reader->document, reader->error)) return false;
    RpNode root = {.value = reader->document.root};
    if (!check_version(&root, reader->error) || !rp_node_object(&root, keys, RP_COUNT(keys), reader->error) ||
        !read_head(reader, &root))
        return false;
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
    rp_array_free(&reader.content);
    return session;
}
