/* Notes which phases of a step push one body, and how hard, for a force diagram. It changes nothing, and is not part of
 * the world's state. */
#pragma once

#include "physics/types.h"

#define RP_MAX_PUSHES 16

typedef struct RpWorld RpWorld;

typedef struct RpPush {
    const char *source; /* the name of a kind of part, or of a phase: "thruster", "liquid" */
    RpVec newtons;      /* on average, over the step */
} RpPush;

typedef struct RpForceMeter {
    RpBodyId body; /* set this; nothing switches the meter off */
    bool is_valid; /* the body was dynamic at the start of the last step */
    RpVec start_velocity;
    RpVec velocity, applied; /* as last seen */
    RpPush pushes[RP_MAX_PUSHES];
    int count;
} RpForceMeter;

/* First in a step. */
void rp_force_meter_begin(RpWorld *world);
/* After a phase: whatever it applied to the body, or did to its velocity, is put down to `source`. NULL is for the
 * solver and for impacts, whose forces are read from the contacts and joints. */
void rp_force_meter_note(RpWorld *world, const char *source);
