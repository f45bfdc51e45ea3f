/* What can be measured of a body, a joint and the world, in SI units. */
#pragma once

#include "physics/physics.h"

typedef enum {
    RP_Q_TIME,
    RP_Q_X, /* of the centre of mass, as is all motion here */
    RP_Q_Y,
    RP_Q_ANGLE,
    RP_Q_VX,
    RP_Q_VY,
    RP_Q_SPEED,
    RP_Q_SPIN,
    RP_Q_AX, /* these three are not of one moment: a series works them out */
    RP_Q_AY,
    RP_Q_ACCELERATION,
    RP_Q_PX,
    RP_Q_PY,
    RP_Q_MOMENTUM,
    RP_Q_ANGULAR_MOMENTUM, /* about its own centre */
    RP_Q_KINETIC,
    RP_Q_POTENTIAL, /* in uniform gravity, from the origin */
    RP_Q_ENERGY,
    RP_Q_JOINT_FORCE,
    RP_Q_WORLD_KINETIC,
    RP_Q_WORLD_POTENTIAL, /* of gravity, springs and charges */
    RP_Q_WORLD_ENERGY,
    RP_QUANTITIES
} RpQuantityId;

typedef struct RpQuantity {
    const char *label, *unit;
    const char *column; /* in a CSV file */
} RpQuantity;

const RpQuantity *rp_quantity(RpQuantityId id);

#define RP_MAX_TRACERS 5

/* What is measured. It has no padding, so two can be compared whole. */
typedef struct RpSubject {
    RpBodyId body;
    RpJointId joint;
    RpBodyId traced[RP_MAX_TRACERS];
    int32_t sums_all_pairs; /* sum the world's potential energy even over many charges, which is slow */
} RpSubject;

/* NaN stands for what does not exist. */
typedef struct RpSample {
    double values[RP_QUANTITIES];
    RpPoint traced[RP_MAX_TRACERS];
} RpSample;

RpSample rp_sample_take(const RpPhysics *physics, const RpSubject *subject, double time);
