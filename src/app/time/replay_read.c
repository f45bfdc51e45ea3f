#include "app/time/replay.h"

#include "app/time/replay_v1.h"
#include "base/memory.h"
#include "formats/base64.h"
#include "formats/json.h"
#include "formats/suggest.h"
#include "formats/text.h"
#include "play/record/follower.h"
#include "scenes/table.h"

#include <errno.h>
#include <float.h>
#include <stdio.h>
#include <string.h>
#include <zstd.h>

#define FARTHEST_POINTER 1e9 /* m */

enum { CONTENT, COMMANDS, CHECKSUMS, LISTS };

static const char *const keys[] = {RP_REPLAY_KEY, "recorded_by", "scene",    "seed",      "steps", "options",
                                   "file",        "content",     "commands", "checksums", "build", "variables"};
static const char *const later_keys[] = {"steps", "commands", "checksums", "end"};

typedef RP_ARRAY(const char *) Names;

typedef struct Reader {
    RpHistory record;
    RpBytes content;
    Names actions, options, knobs, commands;
    RP_ARRAY(RpPoint) points; /* of the command being read */
    int64_t version;
    RpReplayUpgrade upgrade;
    RpBytes tape;
    bool is_preview, is_packed;
    bool follows; /* the record, as another build made it */
    bool has_end;
    RpError *error;
    RpTask *task;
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
    if (!rp_node_object(node, reader->options.items, reader->options.count, reader->error) && !reader->follows)
        return false;
    for (int i = 0; i < reader->options.count; i++) {
        RpNode field = rp_node_field(node, reader->options.items[i]);
        double value = 0;
        if (field.value && read_option(reader, &field, i, &value))
            rp_setup_give(&reader->record.setup, i, value);
        else if (field.value && !reader->follows)
            return false;
    }
    return true;
}

static bool read_length(Reader *reader, const RpNode *root) {
    RpNode steps = rp_node_field(root, "steps");
    int64_t end;
    if (!rp_node_integer(&steps, reader->record.end, INT32_MAX / 2, &end, reader->error)) return false;
    reader->record.end = (int32_t)end;
    return true;
}

static bool read_head(Reader *reader, const RpNode *root) {
    RpNode scene = rp_node_field(root, "scene"), seed = rp_node_field(root, "seed");
    RpNode file = rp_node_field(root, "file");
    RpNode options = rp_node_field(root, "options");
    const char *recorder = json_string_value(rp_node_field(root, "recorded_by").value);
    reader->record.checks.is_foreign = !recorder || strcmp(recorder, RUMPUS_VERSION) != 0;
    const char *build = json_string_value(rp_node_field(root, "build").value);
    reader->follows = reader->is_packed && (reader->is_preview || !build || strcmp(build, rp_build_id) != 0);
    reader->record.checks.off = reader->follows;
    const char *name = "";
    if (!read_scene(reader, &scene) || !read_seed(reader, &seed) || !read_options(reader, &options) ||
        !read_length(reader, root) || (file.value && !rp_node_text(&file, &name, reader->error)))
        return false;
    snprintf(reader->record.setup.file, sizeof reader->record.setup.file, "%s", name);
    const char *variables = json_string_value(rp_node_field(root, "variables").value);
    snprintf(reader->record.setup.variables, sizeof reader->record.setup.variables, "%s", variables ? variables : "");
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
        if (json_is_null(value.value)) command->value = NAN;
        return !name.value || (read_name(reader, &name, "option", &reader->options, &command->id) &&
                               (isnan(command->value) || read_option(reader, &value, command->id, &command->value)));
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
    if (!read_operands(reader, item, &command)) {
        if (!reader->follows) return false;
        /* The record has what it did, and needs only to be told that something was done. */
        command = command.type == RP_COMMAND_RESTART ? (RpCommand){RP_COMMAND_RESTART, RP_NONE, .step = command.step}
                                                     : (RpCommand){RP_COMMAND_CANCEL, .step = command.step};
    }
    rp_commands_add(commands, command);
    return commands->count <= RP_MAX_REPLAY_ITEMS ||
           rp_node_fail(item, reader->error, "is past the limit of %d commands", RP_MAX_REPLAY_ITEMS);
}

static bool read_stored_command(Reader *reader, const RpNode *item) {
    if (reader->version > 1) return read_command(reader, item);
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
    if (!checks->off) rp_array_push(&checks->sums, (RpChecksum){step, (uint32_t)motion, (uint32_t)state});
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

static bool read_first_root(Reader *reader, const RpNode *root) {
    if (!read_version(root, &reader->version, reader->error)) return false;
    if (reader->version == 1) rp_replay_upgrade_head(&reader->upgrade, root->value);
    return rp_node_object(root, keys, RP_COUNT(keys), reader->error) && read_head(reader, root);
}

/* The JSON of a piece, or of a whole file that is not packed. */
static bool read_text(Reader *reader, const char *text, size_t size) {
    RpJsonList lists[LISTS] = {
        [CONTENT] = {.key = "content", .limit = RP_MAX_REPLAY_ITEMS, .piecemeal = true},
        [COMMANDS] = {.key = "commands", .limit = RP_MAX_REPLAY_ITEMS, .piecemeal = true},
        [CHECKSUMS] = {.key = "checksums", .limit = RP_MAX_REPLAY_ITEMS, .piecemeal = true},
    };
    RpJsonDocument document = {.lists = lists, .list_count = LISTS, .task = reader->task};
    bool read = rp_json_copy_text(&document.text, text, size, reader->error) && rp_json_open(&document, reader->error);
    RpNode root = {.value = document.root};
    read = read && (!reader->record.scene ? read_first_root(reader, &root)
                                          : rp_node_object(&root, later_keys, RP_COUNT(later_keys), reader->error) &&
                                                read_length(reader, &root));
    for (int list = 0; read && list < (reader->is_preview ? COMMANDS : LISTS); list++)
        read = rp_json_each(&document, list, read_item, reader, reader->error);
    reader->has_end = read && json_is_true(rp_node_field(&root, "end").value);
    rp_json_close(&document);
    return read;
}

/* A zstd frame in the file. */
typedef struct Piece {
    const char *bytes;
    size_t size, unpacked;
} Piece;

typedef RP_ARRAY(Piece) Pieces;

/* Up to the first that is cut short. Their headers give their sizes, so nothing is unpacked. */
static bool find_pieces(const RpBytes *file, Pieces *pieces, RpError *error) {
    unsigned long long total = 0;
    for (size_t at = RP_REPLAY_SIGNATURE_SIZE; at < (size_t)file->count;) {
        size_t size = ZSTD_findFrameCompressedSize(file->items + at, (size_t)file->count - at);
        unsigned long long unpacked = ZSTD_getFrameContentSize(file->items + at, (size_t)file->count - at);
        if (ZSTD_isError(size) || unpacked >= ZSTD_CONTENTSIZE_ERROR || !unpacked) break;
        if (unpacked > RP_MAX_REPLAY_BYTES || (total += unpacked) > RP_MAX_REPLAY_BYTES) {
            rp_fail(error, "unpacks to more than the limit of %zu MB", RP_MAX_REPLAY_BYTES / RP_MEGABYTE);
            return false;
        }
        rp_array_push(pieces, (Piece){file->items + at, size, (size_t)unpacked});
        at += size;
    }
    if (!pieces->count) rp_fail(error, "is cut short or damaged before its first step");
    return pieces->count;
}

/* It is JSON, a zero byte, and more of the record. One that fails leaves nothing behind. */
static bool read_piece(Reader *reader, Piece piece) {
    RpHistory *record = &reader->record;
    RpHead before = {record->end, record->commands.count};
    char *bytes = rp_allocate(piece.unpacked + 1, 1);
    size_t size = ZSTD_decompress(bytes, piece.unpacked, piece.bytes, piece.size), text = strlen(bytes);
    bool read = ZSTD_isError(size) ? rp_fail(reader->error, "is damaged: %s", ZSTD_getErrorName(size))
                                   : read_text(reader, bytes, text);
    bool is_wanted = reader->follows && (!reader->is_preview || !reader->tape.count || reader->has_end);
    if (read && is_wanted && size > text) rp_bytes_add(&reader->tape, bytes + text + 1, size - text - 1);
    if (!read) rp_history_cut(record, before);
    record->head = (RpHead){0, 0};
    free(bytes);
    return read;
}

static bool read_file(Reader *reader, const RpBytes *file) {
    reader->is_packed = rp_is_packed_replay(file);
    if (!reader->is_packed) return reader->has_end = read_text(reader, file->items, (size_t)file->count);
    Pieces pieces = {0};
    bool read = find_pieces(file, &pieces, reader->error) && read_piece(reader, pieces.items[0]);
    int first = reader->is_preview ? rp_max_int(pieces.count - 1, 1) : 1;
    for (int i = first; read && i < pieces.count && !reader->has_end; i++) {
        read = rp_task_report(reader->task, "steps", i, pieces.count, reader->error);
        rp_task_hold(reader->task);
        bool is_whole = read && read_piece(reader, pieces.items[i]);
        rp_task_release(reader->task);
        if (!is_whole) break;
    }
    rp_array_free(&pieces);
    return read;
}

/* It opens as for `rumpus run`, in play and with no menu in the way. Having content, even none, it reads no file. */
static RpSession *start(Reader *reader, RpViewKind kind, RpProgress *progress) {
    RpTape *tape = reader->follows ? rp_tape_create(reader->record.scene, &reader->tape) : NULL;
    if (reader->follows && !tape) {
        rp_fail(reader->error, "is damaged: its record has no dictionary");
        return NULL;
    }
    RpSetup setup = reader->record.setup;
    setup.content = &reader->content;
    setup.tape = tape;
    setup.task = reader->task;
    RpSession *session = rp_session_open(reader->record.scene, &setup, reader->is_preview ? kind : RP_VIEW_HEADLESS,
                                         progress, reader->error);
    if (!session) {
        rp_tape_destroy(tape);
        return NULL;
    }
    session->tape = tape;
    if (session->play.scene == reader->record.scene) return session;
    rp_fail(reader->error, "scene: its world is one for %s", session->play.scene->name);
    rp_session_close(session);
    return NULL;
}

static RpSession *open_file(Reader *reader, const char *path, RpViewKind kind, RpProgress *progress) {
    RpBytes file = {0};
    bool found = rp_file_read(path, RP_MAX_REPLAY_BYTES, &file, reader->error),
         read = found && read_file(reader, &file);
    rp_array_free(&file);
    RpSession *session = read ? start(reader, kind, progress) : NULL;
    if (found && !session) rp_fail_within(reader->error, "%s: ", path);
    return session;
}

static void free_reader(Reader *reader) {
    rp_history_free(&reader->record);
    rp_replay_upgrade_free(&reader->upgrade);
    rp_array_free(&reader->content);
    rp_array_free(&reader->tape);
    rp_array_free(&reader->points);
    Names *lists_of_names[] = {&reader->actions, &reader->options, &reader->knobs, &reader->commands};
    for (int i = 0; i < RP_COUNT(lists_of_names); i++) rp_array_free(lists_of_names[i]);
}

RpSession *rp_replay_open(const char *path, RpViewKind kind, RpProgress *progress, RpError *error) {
    return rp_replay_open_with(path, kind, progress, NULL, error);
}

RpSession *rp_replay_open_with(const char *path, RpViewKind kind, RpProgress *progress, RpTask *task, RpError *error) {
    Reader reader = {.task = task, .error = error};
    RpSession *session = open_file(&reader, path, kind, progress);
    if (session) rp_session_play_back(session, &reader.record, kind);
    if (session && !reader.has_end)
        rp_view_tell(&session->view, true,
                     "This replay is cut short or damaged. It plays as far as it is whole: %d steps (%d s).",
                     session->history.end, session->history.end / RP_STEPS_PER_SECOND);
    free_reader(&reader);
    return session;
}

RpSession *rp_replay_preview(const char *path, int32_t *steps, RpError *error) {
    Reader reader = {.is_preview = true, .error = error};
    RpSession *session = open_file(&reader, path, RP_VIEW_PREVIEW, NULL);
    *steps = reader.has_end ? reader.record.end : RP_NONE;
    free_reader(&reader);
    return session;
}
