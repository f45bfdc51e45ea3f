#include "app/storage/progress_file.h"

#include "app/storage/progress_v1.h"
#include "app/storage/stored_file.h"
#include "formats/json.h"
#include "play/report.h"

#include <stdio.h>
#include <string.h>

#define VERSION_KEY "rumpus_progress"

static int by_name(const void *a, const void *b) {
    return strcmp(((const RpRecord *)a)->name, ((const RpRecord *)b)->name);
}

/* Keeps the good ones whatever the others are. The error names the first that is not. */
static bool read_records(const RpNode *records, RpProgress *stored, RpError *error) {
    if (!rp_node_is_object(records, error)) return false;
    bool all_good = true;
    for (void *at = json_object_iter(records->value); at; at = json_object_iter_next(records->value, at)) {
        RpNode node = rp_node_field(records, json_object_iter_key(at));
        RpRecord record = {.order = RP_RECORD_LOADED};
        RpError later, *fault = all_good ? error : &later;
        bool fits = snprintf(record.name, sizeof record.name, "%s", node.key) < (int)sizeof record.name;
        if (fits ? rp_node_number(&node, -1e15, 1e15, &record.value, fault)
                 : rp_node_fail(&node, fault, "is too long a name"))
            rp_array_push(stored, record);
        else
            all_good = false;
    }
    if (stored->count) qsort(stored->items, (size_t)stored->count, sizeof(RpRecord), by_name);
    return all_good;
}

static RpReadResult read_root(const RpNode *root, RpProgress *stored, RpError *error) {
    RpNode version_node = rp_node_field(root, VERSION_KEY), records = rp_node_field(root, "records");
    int64_t version = RP_PROGRESS_FORMAT;
    bool has_version = rp_node_integer(&version_node, 1, INT32_MAX, &version, error);
    if (version > RP_PROGRESS_FORMAT) {
        rp_fail(error, "is from a later version of Rumpus");
        return RP_READ_LEAVE_ALONE;
    }
    bool all_good = read_records(&records, stored, error);
    /* With no version, any old names can still be told by their form. */
    if (version == 1 || !has_version) rp_progress_upgrade_v1(stored);
    return all_good && has_version ? RP_READ_OK : RP_READ_DAMAGED;
}

static RpReadResult read_progress(void *stored, const void *bytes, size_t size, RpError *error) {
    RpNode root = {.value = rp_json_parse(bytes, size, error)};
    RpReadResult reading = root.value ? read_root(&root, stored, error) : RP_READ_DAMAGED;
    json_decref(root.value);
    return reading;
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
            rp_progress_put(progress, theirs);
        else if (ours->order == RP_RECORD_LOADED || (theirs.value < ours->value) == (ours->order == RP_RECORD_LOWEST))
            ours->value = theirs.value;
    }
}

/* Of those that were set here, which includes any that an earlier attempt failed to write. */
static bool lacks_a_record(const RpProgress *stored, const RpProgress *progress) {
    for (const RpRecord *ours = progress->items; ours && ours < progress->items + progress->count; ours++) {
        const RpRecord *theirs = ours->order == RP_RECORD_LOADED ? ours : rp_progress_find(stored, ours->name);
        if (!theirs || theirs->value != ours->value) return true;
    }
    return false;
}

bool rp_progress_sync(RpProgress *progress, const char *folder, RpError *notice) {
    RpProgress stored = {0};
    RpStoredFile file = rp_stored_open(folder, RP_PROGRESS_FILE, read_progress, &stored, notice);
    merge(progress, &stored);
    bool salvaged = file.reading == RP_READ_DAMAGED && stored.count; /* its good records need a new file */
    bool must_write = salvaged || lacks_a_record(&stored, progress);
    bool kept = file.may_write && (!must_write || write_file(file.path.items, progress, notice));
    if (kept && salvaged) rp_fail_within(notice, "All records that could be read are still in use. ");
    if (!kept) rp_fail_within(notice, "Your progress is not being saved. ");

    for (int i = 0; i < progress->count; i++) progress->items[i].unsaved = false;
    rp_array_free(&stored);
    rp_stored_close(&file);
    return kept && file.reading == RP_READ_OK;
}

bool rp_progress_has_unsaved(const RpProgress *progress) {
    for (int i = 0; i < progress->count; i++)
        if (progress->items[i].unsaved) return true;
    return false;
}
