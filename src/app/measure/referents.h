/* What the names in the instruments' formulas stand for. The instruments are no part of the world, so they follow a
 * rename, and its undoing, by seeing that the same thing has another name. */
#pragma once

#include "formulas/capacity.h"
#include "world/instrument_setup.h"

typedef struct RpReferent {
    char name[RP_MAX_NAME_BYTES + 1];
    RpObject object;
    int variable, watch; /* each RP_NONE, or an index */
    bool is_known;       /* the name stands for one of those */
} RpReferent;

/* All zero is none. */
typedef struct RpReferents {
    RP_ARRAY(RpReferent) list;
    int variable_count, watch_count; /* an index means another once these have changed */
    RpPlotSetup plot;                /* as they were when the names were taken from them */
    RpSweepSetup sweep;
} RpReferents;

/* Renames in `setup` what has been renamed in the world since the last call. */
void rp_follow_renames(RpReferents *referents, const RpWorld *world, RpInstrumentSetup *setup);
