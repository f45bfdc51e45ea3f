#include "app/time/replay.h"

#include "formats/base64.h"
#include "formats/json.h"
#include "formats/number.h"

#include <inttypes.h>

#define BYTES_A_LINE 3000

const char *const rp_replay_verbs[RP_REPLAY_VERBS] = {
    [RP_COMMAND_POINT] = "point",     [RP_COMMAND_PRESS] = "press", [RP_COMMAND_RELEASE] = "release",
    [RP_COMMAND_CANCEL] = "cancel",   [RP_COMMAND_SET] = "set",     [RP_COMMAND_DO] = "do",
    [RP_COMMAND_RESTART] = "restart", [RP_COMMAND_TILT] = "tilt",
};

static void begin_item(RpBytes *text, int index) { rp_bytes_add_text(text, index ? ",\n" : "\n"); }

static void add_value(RpBytes *text, const RpProperty *property, double value) {
    bool is_file = property->flags & RP_OR_FILE && value == rp_property_choice_count(property);
    if (property->choices)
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

static void add_checksum(RpBytes *text, int index, RpChecksum sum) {
    begin_item(text, index);
    rp_bytes_add_format(text, "[%d,%" PRIu32 ",%" PRIu32 "]", sum.step, sum.motion, sum.state);
}

/* The last step gets one too, if the play is still as that step left it. */
static void add_checksums(RpBytes *text, const RpSession *session) {
    const RpHistory *history = &session->history;
    const RpCommands *commands = &history->commands;
    const RpChecksum *sums = history->checks.sums.items;
    int count = history->checks.sums.count;
    for (int i = 0; i < count; i++) add_checksum(text, i, sums[i]);
    bool untouched = !commands->count || commands->items[commands->count - 1].step < history->end;
    if (untouched && history->head.now == history->end && (!count || sums[count - 1].step < history->end))
        add_checksum(text, count, rp_checksum_of(&session->play, history->end));
}

static void write_replay(RpBytes *text, const RpSession *session) {
    const RpHistory *history = &session->history;
    rp_bytes_add_format(text, "{\"" RP_REPLAY_KEY "\": %d,\n\"recorded_by\": \"" RUMPUS_VERSION "\",\n",
                        RP_REPLAY_FORMAT);
    rp_bytes_add_format(text, "\"scene\": \"%s\",\n\"seed\": \"%" PRIu64 "\",\n\"steps\": %d", history->scene->name,
                        history->setup.seed, history->end);
    add_options(text, history);
    if (history->setup.file[0] || session->content.count) add_file(text, &history->setup);
    rp_bytes_add_text(text, ",\n\"commands\": [");
    for (int i = 0; i < history->commands.count && (size_t)text->count <= RP_JSON_MAX_BYTES; i++) {
        begin_item(text, i);
        add_command(text, history->scene, &history->commands.items[i]);
    }
    rp_bytes_add_text(text, "],\n\"checksums\": [");
    add_checksums(text, session);
    rp_bytes_add_text(text, "]}\n");
}

bool rp_replay_save(const RpSession *session, const char *path, RpError *error) {
    const RpHistory *history = &session->history;
    if (rp_max_int(history->commands.count, history->checks.sums.count + 1) > RP_MAX_REPLAY_ITEMS)
        return rp_fail(error, "%s: a replay holds at most %d commands or checksums", path, RP_MAX_REPLAY_ITEMS);
    RpBytes text = {0};
    write_replay(&text, session);
    bool saved =
        (size_t)text.count <= RP_JSON_MAX_BYTES
            ? rp_file_write(path, text.items, (size_t)text.count, error)
            : rp_fail(error, "%s: would be larger than the limit of %zu MB", path, RP_JSON_MAX_BYTES / RP_MEGABYTE);
    rp_array_free(&text);
    return saved;
}
