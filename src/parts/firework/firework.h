/* A mortar that sends shells along its own up. They are only visual, and hurt nothing. */
#pragma once

#include "parts/table.h"

#define RP_MORTAR_WIDTH 0.4f
#define RP_MORTAR_HEIGHT 0.7f
#define RP_SHELL_CLIMB 75 /* steps */

typedef enum {
    RP_SHELL_PEONY,
    RP_SHELL_RING,
    RP_SHELL_WILLOW,
    RP_SHELL_STAR,
    RP_SHELL_HEART,
    RP_SHELL_SPIRAL,
    RP_SHELL_PATTERNS /* as a firework's pattern: any of them */
} RpShellPattern;

RP_STATE_BEGIN
typedef struct RpFirework {
    RpPoint position; /* of its middle; with the angle, only places it */
    double angle;
    RpPoint muzzle; /* where the last shell left */
    RpVec climb;    /* and from there to its burst */
    RpBodyId body;
    RpShellPattern pattern;
    float height, radius;
    float delay;    /* seconds until the next shell, while it is lit */
    float every;    /* 0: one shell for each lighting */
    int32_t flight; /* steps since the shell left; 0 with none in the air */
    bool lit;       /* one that is not waits for a flame */
    uint8_t unused[7];
} RpFirework;
RP_STATE_END

/* Where its shell is, so many steps into its flight. It slows evenly, and bursts as it stops. */
RpPoint rp_firework_shell(const RpFirework *firework, float flight);
