#include "scenes/progress.h"

#include <stdio.h>
#include <string.h>

static RpRecord *find(const RpProgress *progress, const char *name) {
    for (int i = 0; i < progress->count; i++)
        if (strcmp(progress->items[i].name, name) == 0) return &progress->items[i];
    return NULL;
}

static bool improve(RpProgress *progress, const char *name, double value, bool lower_is_better) {
    RpRecord record = {.value = value, .unsaved = true, .lower_is_better = lower_is_better};
    snprintf(record.name, sizeof record.name, "%s", name);
    RpRecord *old = find(progress, record.name);
    if (!old) {
        rp_array_push(progress, record);
        return true;
    }
    bool better = lower_is_better ? value < old->value : value > old->value;
    if (better) *old = record;
    return better;
}

double rp_progress_get(const RpProgress *progress, const char *name, double otherwise) {
    const RpRecord *record = find(progress, name);
    return record ? record->value : otherwise;
}

bool rp_progress_raise(RpProgress *progress, const char *name, double value) {
    return improve(progress, name, value, false);
}

bool rp_progress_lower(RpProgress *progress, const char *name, double value) {
    return improve(progress, name, value, true);
}
