/* The player's hand, which drags and throws bodies. Its strength is limited, so walls stop what it holds. */
#pragma once

#include "world/part.h"

RP_STATE_BEGIN
typedef struct RpHand {
    RpPoint goal;
    RpBodyId body; /* nothing while it is empty */
    RpJointId joint;
} RpHand;
RP_STATE_END

/* Takes hold of the dynamic body at a point, or the nearest within `reach`. False if there is none. */
bool rp_hand_grab(RpWorld *world, RpPoint point, float reach);
/* Takes hold of that very body, at a point in the world. */
void rp_hand_hold(RpWorld *world, RpBodyId body, RpPoint grip);
void rp_hand_move(RpWorld *world, RpPoint goal);
/* The body keeps its speed. */
void rp_hand_release(RpWorld *world);
/* Where it holds the body, for drawing. False while it is empty. */
bool rp_hand_grip(const RpWorld *world, RpPoint *grip);

/* A phase of the world's step. */
void rp_hand_before_step(RpWorld *world);
