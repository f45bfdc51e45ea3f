/* What every part of the physics shares. Metres, kilograms, seconds and radians; y is up, turns are anticlockwise. */
#pragma once

#include "base/state.h"
#include "base/vec.h"

#include <stdint.h>

#define RP_STEPS_PER_SECOND 60
#define RP_STEP (1.0f / RP_STEPS_PER_SECOND)

/* The index that ends a list, or stands for nothing. */
#define RP_NONE (-1)

/* The ranges within which results hold. Readers of files refuse what is outside them. */
#define RP_MIN_SIZE 0.001f /* of a radius or a side */
#define RP_MAX_SIZE 1e5f   /* of those, and of an offset within a body */
#define RP_MAX_POSITION 1e7
#define RP_MAX_SPEED 1e4f
#define RP_MAX_SPIN 1e4f
#define RP_MIN_MASS 1e-9f
#define RP_MAX_MASS 1e15f
#define RP_MAX_SHAPE_POINTS 100000

typedef struct RpPhysics RpPhysics;

/* Handles. An index is reused after a removal; a serial never is, and counts from 1 in order of making. All zero
 * names nothing, which for a joint's second body is the fixed world. */
typedef struct RpBodyId {
    int32_t index;
    uint32_t serial;
} RpBodyId;

typedef struct RpJointId {
    int32_t index;
    uint32_t serial;
} RpJointId;

static inline bool rp_same_body(RpBodyId a, RpBodyId b) { return a.serial == b.serial; }
