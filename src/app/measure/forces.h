/* The forces on one body, as a free-body diagram has them. */
#pragma once

#include "physics/physics.h"

typedef enum {
    RP_FORCE_WEIGHT,
    RP_FORCE_NORMAL,
    RP_FORCE_FRICTION,
    RP_FORCE_NORMALS,   /* the sum of more than three */
    RP_FORCE_FRICTIONS, /* likewise */
    RP_FORCE_TENSION,
    RP_FORCE_COMPRESSION, /* of a rod */
    RP_FORCE_SPRING,
    RP_FORCE_JOINT,
    RP_FORCE_JOINTS, /* the sum of more than two */
    RP_FORCE_HAND,
    RP_FORCE_ELECTRIC,
    RP_FORCE_GRAVITATION,
    RP_FORCE_KINDS
} RpForceKind;

typedef struct RpForce {
    RpForceKind kind;
    RpBodyId source; /* of a touch */
    RpVec newtons;
} RpForce;

typedef RP_ARRAY(RpForce) RpForces;

/* Replaces `forces`. A body that is not dynamic has none. */
void rp_forces_on(const RpPhysics *physics, RpBodyId id, RpForces *forces);
