/* A field moves particles, and nothing else. Its body is a sensor, by which it can be picked up and turned. */
#pragma once

#include "parts/table.h"

#define RP_FIELD_HANDLE 0.3f /* m: its body's radius */

typedef enum {
    RP_ATTRACTOR, /* the strongest at `reach`, and then as 1 / r; so are the next two */
    RP_REPELLER,
    RP_VORTEX,
    RP_WIND, /* along its own up. It and the rest fade to nothing at `reach` */
    RP_GRAVITY,
    RP_DRAG,
    RP_TURBULENCE,
    RP_FIELD_EFFECTS
} RpFieldEffect;

RP_STATE_BEGIN
typedef struct RpParticleField {
    RpPoint position; /* with the angle, only places it */
    double angle;
    RpBodyId body;
    RpFieldEffect effect;
    float strength; /* m/s^2; for wind m/s, and for drag 1/s */
    float reach;
    uint8_t unused[4];
} RpParticleField;
RP_STATE_END
