/* The forces on one body during one step, as a free-body diagram has them. Each is its mean over the step, and they sum
 * to the body's mass times its acceleration. */
#pragma once

#include "world/world.h"

typedef enum {
    RP_FORCE_WEIGHT,
    RP_FORCE_NORMAL,
    RP_FORCE_FRICTION,
    RP_FORCE_NORMALS,   /* the sum of more than three */
    RP_FORCE_FRICTIONS, /* likewise */
    RP_FORCE_TENSION,
    RP_FORCE_TENSIONS,    /* the sum of more than four */
    RP_FORCE_COMPRESSION, /* of a rod */
    RP_FORCE_COMPRESSIONS,
    RP_FORCE_SPRING,
    RP_FORCE_SPRINGS,
    RP_FORCE_JOINT,
    RP_FORCE_JOINTS, /* the sum of more than two */
    RP_FORCE_HAND,
    RP_FORCE_ELECTRIC,
    RP_FORCE_GRAVITATION,
    RP_FORCE_DRAG,
    RP_FORCE_PUSH,   /* of a part, a liquid or a script */
    RP_FORCE_IMPACT, /* what a blow gives beyond the contacts that outlast it */
    RP_FORCE_OTHER,  /* likewise with no blow, as when a cord snaps taut */
    RP_FORCE_KINDS
} RpForceKind;

typedef struct RpForce {
    RpForceKind kind;
    RpBodyId source;    /* of a touch */
    const char *pusher; /* of a push, as the force meter names it */
    RpVec newtons;
} RpForce;

typedef struct RpForces {
    RpForce *items;
    int32_t count, capacity;
    RpVec net; /* mass times acceleration */
} RpForces;

/* Replaces `forces` with those of the last step, on the body of the world's force meter. One that is not dynamic has
 * none. */
void rp_forces_in_last_step(const RpWorld *world, RpForces *forces);
/* Whether it hit anything in the last step. */
bool rp_was_struck(const RpPhysics *physics, RpBodyId id);
