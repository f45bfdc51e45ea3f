#include "app/time/replay.h"

#include "formats/base64.h"
#include "formats/file_kind.h"
#include "formats/json.h"
#include "formats/number.h"

#include <inttypes.h>
#include <zstd.h>

#define BYTES_A_LINE 3000
#define PIECE_STEPS (2 * RP_STEPS_PER_SECOND)
#define PACKING_LEVEL 1

const char *const rp_replay_verbs[RP_REPLAY_VERBS] = {
    [RP_COMMAND_POINT] = "point",     [RP_COMMAND_PRESS] = "press", [RP_COMMAND_RELEASE] = "release",
    [RP_COMMAND_CANCEL] = "cancel",   [RP_COMMAND_SET] = "set",     [RP_COMMAND_DO] = "do",
    [RP_COMMAND_RESTART] = "restart", [RP_COMMAND_TILT] = "tilt",
};

static void begin_item(RpBytes *text, int index) { rp_bytes_add_text(text, index ? ",\n" : "\n"); }

static void add_value(RpBytes *text, const RpProperty *property, double value) {
    bool is_file = property->flags & RP_OR_FILE && value == rp_property_choice_count(property);
    if (isnan(value))
        rp_bytes_add_text(text, "null");
    else if (property->choices)
        rp_json_add_string(
            text, is_file ? "file"
                          : property->choices[(int)rp_clamp_double(value, 0, rp_property_choice_count(property) - 1)]);
    else
        rp_bytes_add_text(text, rp_double_text(value).text);
}

static void add_options(RpBytes *text, const RpHistory *history) {
    RpProperties options = history->scene->options.properties;
    rp_bytes_add_text(text, ",\n\"options\": {");
    for (int i = 0, added = 0; i < options.count; i++) {
        if (!rp_setup_has(&history->setup, i)) continue;
        rp_bytes_add_format(text, "%s\"%s\": ", added++ ? ", " : "", options.items[i].name);
        add_value(text, &options.items[i], history->setup.given.items[i]);
    }
    rp_bytes_add_text(text, "}");
}

/* By its name alone: where the player keeps things is nobody's business. */
static void add_file(RpBytes *text, const RpSetup *setup) {
    rp_bytes_add_text(text, ",\n\"file\": ");
    rp_json_add_string(text, rp_setup_file_name(setup));
    if (setup->variables[0]) rp_bytes_add_text(text, ",\n\"variables\": ");
    if (setup->variables[0]) rp_json_add_string(text, setup->variables);
    rp_bytes_add_text(text, ",\n\"content\": [");
    const RpBytes *content = setup->content;
    for (int at = 0; at < content->count; at += BYTES_A_LINE) {
        begin_item(text, at);
        rp_bytes_add_text(text, "\"");
        rp_base64_add(text, content->items + at, (size_t)rp_min_int(BYTES_A_LINE, content->count - at));
        rp_bytes_add_text(text, "\"");
    }
    rp_bytes_add_text(text, "]");
}

/* Zeros at the end are left out. */
static void add_numbers(RpBytes *text, const double *numbers, int count) {
    while (count && numbers[count - 1] == 0) count--;
    for (int i = 0; i < count; i++) rp_bytes_add_format(text, ",%s", rp_double_text(numbers[i]).text);
}

static void add_point(RpBytes *text, const char *before, RpPoint point) {
    rp_bytes_add_format(text, "%s[%s,%s]", before, rp_double_text(point.x).text, rp_double_text(point.y).text);
}

static void add_arguments(RpBytes *text, const RpCommand *command) {
    rp_bytes_add_format(text, ",{\"value\":%s", rp_double_text(command->value).text);
    if (command->point.x != 0 || command->point.y != 0) add_point(text, ",\"point\":", command->point);
    for (int i = 0; i < command->point_count; i++) add_point(text, i ? "," : ",\"points\":[", command->points[i]);
    if (command->point_count) rp_bytes_add_text(text, "]");
    if (command->text) {
        rp_bytes_add_text(text, ",\"text\":");
        rp_json_add_string(text, command->text);
    }
    rp_bytes_add_text(text, "}");
}

static void add_command(RpBytes *text, const RpScene *scene, const RpCommand *command) {
    RpCommandType type = command->type;
    const double numbers[] = {command->value, command->point.x, command->point.y, command->player};
    rp_bytes_add_format(text, "[%d,\"%s\"", command->step, rp_replay_verbs[type]);
    if (type == RP_COMMAND_POINT || type == RP_COMMAND_CANCEL) {
        add_numbers(text, numbers + 1, RP_COUNT(numbers) - 1);
    } else if (type == RP_COMMAND_DO) {
        rp_bytes_add_format(text, ",\"%s\"", scene->commands[command->id]);
        add_arguments(text, command);
    } else if (type != RP_COMMAND_SET && type != RP_COMMAND_RESTART) {
        if (type == RP_COMMAND_TILT)
            rp_bytes_add_format(text, ",%d", command->id);
        else
            rp_bytes_add_format(text, ",\"%s\"", rp_action(scene, command->id).name);
        add_numbers(text, numbers, RP_COUNT(numbers));
    } else if (command->id != RP_NONE) {
        const RpProperty *property =
            &(type == RP_COMMAND_SET ? scene->knobs : scene->options.properties).items[command->id];
        rp_bytes_add_format(text, ",\"%s\",", property->name);
        add_value(text, property, command->value);
    }
    rp_bytes_add_text(text, "]");
}

typedef struct Writing {
    RpReplayWriter *writer;
    RpHistory *history;
    RpBytes piece;
    RpReplayPiece done; /* the last */
    RpError *error;
} Writing;

/* Each piece is a zstd frame of its own, with a checksum, so that one can be lost without those before it. */
static bool pack_piece(Writing *writing) {
    RpBytes *packed = &writing->writer->packed, *piece = &writing->piece;
    if ((size_t)writing->done.unpacked + (size_t)piece->count > RP_MAX_REPLAY_BYTES)
        return rp_fail(writing->error, "would unpack to more than the limit of %zu MB",
                       RP_MAX_REPLAY_BYTES / RP_MEGABYTE);
    size_t room = ZSTD_compressBound((size_t)piece->count);
    rp_array_reserve(packed, packed->count + (int32_t)room);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, PACKING_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t size = ZSTD_compress2(context, packed->items + packed->count, room, piece->items, (size_t)piece->count);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(size)) return rp_fail(writing->error, "cannot be packed: %s", ZSTD_getErrorName(size));
    writing->done.packed = packed->count += (int32_t)size;
    writing->done.unpacked += piece->count;
    rp_array_push(&writing->writer->pieces, writing->done);
    rp_bytes_cut(piece, 0);
    return true;
}

static bool end_text(Writing *writing) {
    rp_bytes_add(&writing->piece, "}\n", sizeof "}\n");
    return (size_t)writing->piece.count <= RP_JSON_MAX_BYTES ||
           rp_fail(writing->error, "would have a piece larger than the limit of %zu MB",
                   RP_JSON_MAX_BYTES / RP_MEGABYTE);
}

/* No build can simulate again what was played from another's record, so that names none. */
static bool add_head(Writing *writing) {
    const RpHistory *history = writing->history;
    RpBytes *text = &writing->piece;
    rp_bytes_add(&writing->writer->packed, RP_REPLAY_SIGNATURE, RP_REPLAY_SIGNATURE_SIZE);
    rp_bytes_add_format(text,
                        "{\"" RP_REPLAY_KEY "\": %d,\n\"recorded_by\": \"" RUMPUS_VERSION "\",\n\"build\": \"%s\",\n",
                        RP_REPLAY_FORMAT, history->setup.tape ? "" : rp_build_id);
    rp_bytes_add_format(text, "\"scene\": \"%s\",\n\"seed\": \"%" PRIu64 "\",\n\"steps\": 0", history->scene->name,
                        history->setup.seed);
    add_options(text, history);
    if (history->setup.file[0] || history->setup.content->count) add_file(text, &history->setup);
    if (!end_text(writing)) return false;
    rp_record_put_dictionary(history->scene, text);
    return pack_piece(writing);
}

static void add_checksum(RpBytes *text, int index, RpChecksum sum) {
    begin_item(text, index);
    rp_bytes_add_format(text, "[%d,%" PRIu32 ",%" PRIu32 "]", sum.step, sum.motion, sum.state);
}

/* Starts a piece that ends at step `end`, with the commands and checksums of the steps before `before`. Leaves the list
 * of checksums open, and returns how many it has. */
static int add_lists(Writing *writing, int32_t end, int32_t before) {
    const RpHistory *history = writing->history;
    RpReplayPiece *done = &writing->done;
    RpBytes *text = &writing->piece;
    int commands = 0, sums = 0;
    rp_bytes_add_format(text, "{\"steps\": %d,\n\"commands\": [", end);
    for (; done->end.applied < history->commands.count && (size_t)text->count <= RP_JSON_MAX_BYTES;
         done->end.applied++) {
        const RpCommand *command = &history->commands.items[done->end.applied];
        if (command->step >= before) break;
        if (command->type == RP_COMMAND_TAKE_OVER) continue;
        begin_item(text, commands++);
        add_command(text, history->scene, command);
    }
    rp_bytes_add_text(text, "],\n\"checksums\": [");
    for (; done->checksums < history->checks.sums.count && history->checks.sums.items[done->checksums].step < before;
         done->checksums++)
        add_checksum(text, sums++, history->checks.sums.items[done->checksums]);
    done->end.now = end;
    return sums;
}

static bool add_steps(Writing *writing, int32_t end) {
    RpHistory *history = writing->history;
    int32_t from = writing->done.end.now;
    rp_history_complete_record(history, end);
    if (!rp_task_report(history->setup.task, "steps", end, history->end, writing->error)) return false;
    add_lists(writing, end, end);
    rp_bytes_add_text(&writing->piece, "]");
    if (!end_text(writing)) return false;
    int32_t recorded = rp_recording_gap_start(&history->recording, 0);
    if (recorded > from) rp_recording_frames(&history->recording, from, rp_min_int(end, recorded), &writing->piece);
    return pack_piece(writing);
}

/* The last piece has a snapshot of the end, which shows what the last commands did, and is the replay's picture. */
static bool add_end(Writing *writing, const RpPlay *present) {
    const RpHistory *history = writing->history;
    const RpCommands *commands = &history->commands;
    const RpChecks *checks = &history->checks;
    RpPlay recalled = {0};
    if (rp_history_has_future(history)) rp_history_recall(history, &recalled, &(RpHead){0}, history->end);
    const RpPlay *play = recalled.scene ? &recalled : present;

    int sums = add_lists(writing, history->end, INT32_MAX);
    bool is_as_stepped = !commands->count || commands->items[commands->count - 1].step < history->end;
    if (is_as_stepped && !checks->off &&
        (!checks->sums.count || checks->sums.items[checks->sums.count - 1].step < history->end))
        add_checksum(&writing->piece, sums, rp_checksum_of(play, history->end));
    rp_bytes_add_text(&writing->piece, "],\n\"end\": true");
    bool fits = end_text(writing);
    RpRecorder *recorder = rp_recorder_create(play->scene);
    if (rp_recording_gap_start(&history->recording, 0) >= history->end)
        rp_recorder_before_step(recorder, play, true, &writing->piece);
    rp_recorder_destroy(recorder);
    rp_play_free(&recalled);
    return fits && pack_piece(writing);
}

/* Adds pieces up to step `end`, after those that the writer has. With `present`, it ends the file. */
static bool add_pieces(RpReplayWriter *writer, RpHistory *history, int32_t end, const RpPlay *present, RpError *error) {
    if (rp_max_int(history->commands.count, history->checks.sums.count + 1) > RP_MAX_REPLAY_ITEMS)
        return rp_fail(error, "a replay holds at most %d commands or checksums", RP_MAX_REPLAY_ITEMS);
    Writing writing = {writer, history, .error = error};
    if (writer->pieces.count) writing.done = writer->pieces.items[writer->pieces.count - 1];
    writer->packed.count = writing.done.packed;
    bool added = writer->pieces.count || add_head(&writing);
    while (added && writing.done.end.now < end)
        added = add_steps(&writing, rp_min_int(writing.done.end.now + PIECE_STEPS, end));
    added = added && (!present || add_end(&writing, present));
    rp_array_free(&writing.piece);
    return added;
}

bool rp_replay_save_history(RpHistory *history, const RpPlay *present, const char *path, RpError *error) {
    RpReplayWriter writer = {0};
    RpRecording *recording = &history->recording;
    int32_t recorded = rp_recording_gap_start(recording, 0);
    rp_task_begin(history->setup.task, "Saving a replay");
    bool saved = add_pieces(&writer, history, history->end, present, error) || rp_fail_within(error, "%s: ", path);
    if (rp_task_end(history->setup.task)) saved = rp_fail(error, RP_CANCELLED);
    saved = saved && rp_file_write(path, writer.packed.items, (size_t)writer.packed.count, error);
    rp_replay_writer_free(&writer);
    /* What was recorded only for this file must not outstay it. */
    if (recording->budget && recording->bytes > recording->budget) rp_recording_cut(recording, recorded);
    return saved;
}

bool rp_replay_save(RpSession *session, const char *path, RpError *error) {
    return rp_replay_save_history(&session->history, &session->play, path, error);
}

bool rp_replay_keep_up(RpReplayWriter *writer, RpSession *session, const char *path, RpError *error) {
    RpHistory *history = &session->history;
    int32_t intact = history->recording.intact_until, end = history->end - history->end % PIECE_STEPS;
    history->recording.intact_until = INT32_MAX;
    history->recording.budget = RP_MAX_RECORD_BYTES;
    /* A history that begins anew may have another file in its head. */
    while (writer->pieces.count && (writer->pieces.items[writer->pieces.count - 1].end.now > intact || !intact)) {
        writer->pieces.count--;
        writer->on_disk = 0;
    }
    int32_t written = writer->pieces.count ? writer->pieces.items[writer->pieces.count - 1].end.now : 0;
    if ((written >= end && writer->packed.count == writer->on_disk) || writer->is_full ||
        (rp_file_exists(path) && !rp_file_is_ordinary(path)))
        return true;
    writer->is_full = !add_pieces(writer, history, end, NULL, error);
    if (writer->is_full) return rp_fail_within(error, "%s: ", path);
    int32_t from = rp_file_exists(path) && !writer->has_failed ? writer->on_disk : 0;
    bool saved = (from ? rp_file_append : rp_file_write)(path, writer->packed.items + from,
                                                         (size_t)(writer->packed.count - from), error);
    writer->on_disk = writer->packed.count;
    writer->has_failed = !saved;
    return saved;
}

void rp_replay_writer_free(RpReplayWriter *writer) {
    rp_array_free(&writer->pieces);
    rp_array_free(&writer->packed);
    *writer = (RpReplayWriter){0};
}
