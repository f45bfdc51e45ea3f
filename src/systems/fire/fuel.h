/* What fire can take from a body. */
#pragma once

#include "world/world.h"

typedef struct RpFuel {
    RpMaterialId material; /* none, if fire leaves all its shapes alone */
    float thickness;       /* of the thickest shape of that material */
    float ignition_time;   /* the seconds of full flame that light it, or start it melting */
    float burn_time;       /* the seconds from then until it is gone */
    bool melts;
} RpFuel;

/* A body of several materials loses one at a time, and what burns goes before what melts. */
RpFuel rp_fuel_of(const RpWorld *world, RpBodyId id);
/* Uses up some seconds of it. Ice shrinks; what is spent is removed, and the body too if nothing else is left. */
void rp_fuel_spend(RpWorld *world, RpBodyId id, RpFuel fuel, float seconds);
/* The share of its strength that a body has left. */
static inline float rp_strength_left(RpCondition condition) {
    return 0.02f + 0.98f * (1 - condition.burnt) * (1 - condition.burnt);
}
