#include "play/progress.h"

#include <stdio.h>
#include <string.h>

/* The index of the first record whose name is not before `name`. */
static int lower_bound(const RpProgress *progress, const char *name) {
    int low = 0;
    for (int high = progress->count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(progress->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

RpRecord *rp_progress_find(const RpProgress *progress, const char *name) {
    int at = lower_bound(progress, name);
    return at < progress->count && strcmp(progress->items[at].name, name) == 0 ? &progress->items[at] : NULL;
}

void rp_progress_put(RpProgress *progress, RpRecord record) {
    int at = lower_bound(progress, record.name);
    if (!rp_progress_find(progress, record.name)) {
        rp_array_push(progress, record);
        memmove(progress->items + at + 1, progress->items + at, (size_t)(progress->count - 1 - at) * sizeof record);
    }
    progress->items[at] = record;
}

static bool improve(RpProgress *progress, const char *name, double value, RpRecordOrder order) {
    RpRecord record = {.value = value, .unsaved = true, .order = order};
    snprintf(record.name, sizeof record.name, "%s", name);
    const RpRecord *old = rp_progress_find(progress, record.name);
    bool better = !progress->frozen && (!old || (order == RP_RECORD_LOWEST ? value < old->value : value > old->value));
    if (better) rp_progress_put(progress, record);
    return better;
}

double rp_progress_get(const RpProgress *progress, const char *name, double otherwise) {
    const RpRecord *record = rp_progress_find(progress, name);
    return record ? record->value : otherwise;
}

bool rp_progress_raise(RpProgress *progress, const char *name, double value) {
    return improve(progress, name, value, RP_RECORD_HIGHEST);
}

bool rp_progress_lower(RpProgress *progress, const char *name, double value) {
    return improve(progress, name, value, RP_RECORD_LOWEST);
}
