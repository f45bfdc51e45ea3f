#include "game/progress_file.h"

#include "formats/json.h"
#include "scenes/report.h"

#include <stdio.h>

#define VERSION_KEY "rumpus_progress"
#define MOST_RECORDS 10000
#define MOST_SET_ASIDE 1000

typedef enum { READ_WELL, READ_DAMAGED, READ_NOT_OURS } Reading;

static bool read_records(const RpNode *records, RpProgress *stored, RpError *error) {
    if (!json_is_object(records->value) || json_object_size(records->value) > MOST_RECORDS)
        return rp_node_fail(records, error, "must be an object of at most %d numbers", MOST_RECORDS);
    for (void *at = json_object_iter(records->value); at; at = json_object_iter_next(records->value, at)) {
        RpNode node = rp_node_field(records, json_object_iter_key(at));
        double value;
        if (!rp_node_number(&node, -1e15, 1e15, &value, error)) return false;
        RpRecord record = {.value = value, .order = RP_RECORD_LOADED};
        snprintf(record.name, sizeof record.name, "%s", node.key);
        rp_array_push(stored, record);
    }
    return true;
}

static Reading read_root(const RpNode *root, RpProgress *stored, RpError *error) {
    RpNode version_node = rp_node_field(root, VERSION_KEY), records = rp_node_field(root, "records");
    int64_t version;
    if (!rp_node_integer(&version_node, 1, INT32_MAX, &version, error)) return READ_DAMAGED;
    if (version <= RP_PROGRESS_FORMAT) return read_records(&records, stored, error) ? READ_WELL : READ_DAMAGED;
    rp_fail(error, "is from a later version of Rumpus");
    return READ_NOT_OURS;
}

static Reading read_file(const char *path, RpProgress *stored, RpError *error) {
    if (!rp_file_exists(path)) return READ_WELL;
    RpBytes bytes = {0};
    Reading reading = READ_NOT_OURS;
    if (rp_file_read(path, 16 * RP_MEGABYTE, &bytes, error)) {
        RpNode root = {.value = rp_json_parse(bytes.items, (size_t)bytes.count, error)};
        reading = root.value ? read_root(&root, stored, error) : READ_DAMAGED;
        if (reading != READ_WELL) rp_fail_within(error, "%s: ", path);
        json_decref(root.value);
    }
    rp_array_free(&bytes);
    if (reading != READ_WELL) stored->count = 0;
    return reading;
}

/* If it works, the error becomes a notice of where the file went. */
static bool set_aside(const char *path, RpError *error) {
    RpBytes aside = {0};
    bool vacant = false;
    for (int number = 1; !vacant && number <= MOST_SET_ASIDE; number++) {
        rp_bytes_cut(&aside, 0);
        rp_bytes_add_format(&aside, "%s.damaged-%d", path, number);
        vacant = !rp_file_exists(aside.items);
    }
    bool moved = vacant && rp_file_move(path, aside.items);
    if (moved) rp_fail(error, "Your progress file was damaged. It is kept as %s", aside.items);
    rp_array_free(&aside);
    return moved;
}

static bool write_file(const char *path, const RpProgress *progress, RpError *error) {
    RpReport file = {0};
    rp_report_object(&file, NULL);
    rp_report_number(&file, VERSION_KEY, RP_PROGRESS_FORMAT);
    rp_report_object(&file, "records");
    for (int i = 0; i < progress->count; i++)
        rp_report_number(&file, progress->items[i].name, progress->items[i].value);
    rp_report_end(&file);
    rp_report_end(&file);
    bool written = rp_file_write(path, file.text.items, (size_t)file.text.count, error);
    rp_array_free(&file.text);
    return written;
}

/* Only a record that was set here knows which way is better; any other simply follows the file. */
static void merge(RpProgress *progress, const RpProgress *stored) {
    for (int i = 0; i < stored->count; i++) {
        RpRecord theirs = stored->items[i], *ours = rp_progress_find(progress, theirs.name);
        if (!ours)
            rp_array_push(progress, theirs);
        else if (ours->order == RP_RECORD_LOADED || (theirs.value < ours->value) == (ours->order == RP_RECORD_LOWEST))
            ours->value = theirs.value;
    }
}

bool rp_progress_sync(RpProgress *progress, const char *folder, RpError *notice) {
    RpBytes path = {0};
    rp_bytes_add_format(&path, "%s" RP_PROGRESS_FILE, folder);
    RpProgress stored = {0};
    Reading reading = read_file(path.items, &stored, notice);
    bool kept = reading == READ_WELL || (reading == READ_DAMAGED && set_aside(path.items, notice));
    merge(progress, &stored);
    if (kept && rp_progress_has_unsaved(progress)) kept = write_file(path.items, progress, notice);
    if (!kept) rp_fail_within(notice, "Your progress is not being saved. ");

    for (int i = 0; i < progress->count; i++) progress->items[i].unsaved = false;
    rp_array_free(&stored);
    rp_array_free(&path);
    return kept && reading == READ_WELL;
}

bool rp_progress_has_unsaved(const RpProgress *progress) {
    for (int i = 0; i < progress->count; i++)
        if (progress->items[i].unsaved) return true;
    return false;
}
