#include "play/progress.h"

#include <stdio.h>
#include <string.h>

RpRecord *rp_progress_find(const RpProgress *progress, const char *name) {
    for (int i = 0; i < progress->count; i++)
        if (strcmp(progress->items[i].name, name) == 0) return &progress->items[i];
    return NULL;
}

static bool improve(RpProgress *progress, const char *name, double value, RpRecordOrder order) {
    if (progress->frozen) return false;
    RpRecord record = {.value = value, .unsaved = true, .order = order};
    snprintf(record.name, sizeof record.name, "%s", name);
    RpRecord *old = rp_progress_find(progress, record.name);
    if (!old) {
        rp_array_push(progress, record);
        return true;
    }
    bool better = order == RP_RECORD_LOWEST ? value < old->value : value > old->value;
    if (better) *old = record;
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
