/* What a player has achieved, as named numbers such as "launcher.boing.stars". The game loads and saves it. */
#pragma once

#include "base/array.h"

#include <stdbool.h>

/* Which value wins, where another copy of the game has saved one too. */
typedef enum { RP_RECORD_LOADED, RP_RECORD_HIGHEST, RP_RECORD_LOWEST } RpRecordOrder;

typedef struct RpRecord {
    char name[80]; /* in lower case */
    double value;
    RpRecordOrder order;
    bool unsaved;
} RpRecord;

typedef struct RpProgress {
    RpRecord *items; /* in order of name; with the next two, an RP_ARRAY */
    int32_t count, capacity;
    bool frozen; /* nothing counts as a record, as in a run that was rewound */
} RpProgress;

/* NULL if there is none. */
RpRecord *rp_progress_find(const RpProgress *progress, const char *name);
/* Adds a record, or replaces the one of its name. */
void rp_progress_put(RpProgress *progress, RpRecord record);
double rp_progress_get(const RpProgress *progress, const char *name, double otherwise);
/* Each keeps the value if it is the first or the best, and says whether it was. */
bool rp_progress_raise(RpProgress *progress, const char *name, double value);
bool rp_progress_lower(RpProgress *progress, const char *name, double value);
