/* A stick with a fire at its head. Its flame is too small to set a spaceman's suit alight. */
#pragma once

#include "parts/fire/fire.h"

#define RP_STICK_LENGTH 0.95f
#define RP_STICK_BURNS_FOR 14.0f /* seconds */

RP_STATE_BEGIN
typedef struct RpTorch {
    RpFire fire;      /* which rides on the stick */
    RpPoint position; /* of its handle; with the angle, only places it */
    double angle;
} RpTorch;
RP_STATE_END

/* The bare stick, with its origin at the handle, and the cold fire that rides on one. */
RpBodyId rp_add_stick(RpWorld *world, RpPoint handle, double angle);
RpFire rp_stick_fire(RpBodyId stick);
