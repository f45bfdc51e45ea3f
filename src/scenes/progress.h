/* What a player has achieved, as named numbers such as "launcher.3.stars". The game loads and saves it. */
#pragma once

#include "base/array.h"

#include <stdbool.h>

typedef struct RpRecord {
    char name[64];
    double value;
    bool unsaved;
    bool lower_is_better; /* of an unsaved one, to merge it with what another copy of the game has saved */
} RpRecord;

typedef RP_ARRAY(RpRecord) RpProgress;

double rp_progress_get(const RpProgress *progress, const char *name, double otherwise);
/* Each keeps the value if it is the first or the best, and says whether it was. */
bool rp_progress_raise(RpProgress *progress, const char *name, double value);
bool rp_progress_lower(RpProgress *progress, const char *name, double value);
