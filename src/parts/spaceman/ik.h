/* Inverse kinematics of an arm or a leg: two bones, each with limits. It is solved outright, so it cannot get stuck. */
#pragma once

#include "base/vec.h"

/* At angle 0 the upper bone hangs straight down, and the lower one carries straight on from it. */
typedef struct RpBone {
    float length;
    float low, high; /* less than a full turn apart */
} RpBone;

typedef struct RpBend {
    float upper, lower;
} RpBend;

/* From the first joint to the tip. */
RpVec rp_ik_tip(RpBone upper, RpBone lower, RpBend bend);
/* The bend, within the limits, that brings the tip as near to `goal` as it can come. */
RpBend rp_ik_solve(RpBone upper, RpBone lower, RpVec goal);

/* A unit vector that hangs at an angle, and the angle at which a vector hangs. */
RpVec rp_hanging(float angle);
float rp_hanging_angle(RpVec v);
