/* What fire does to joints: ropes burn through, and charred wood lets go of what is fixed to it. */
#pragma once

#include "systems/fire/flame.h"

/* A straight run of a rope, or one side of a pulley's. */
typedef struct RpCord {
    RpJointId joint;
    RpPoint from, to;
} RpCord;
typedef RP_ARRAY(RpCord) RpCords;

/* From 0 to 1, at which it parts. */
float rp_cord_burnt(const RpWorld *world, RpJointId joint);
void rp_cord_set_burnt(RpWorld *world, RpJointId joint, float burnt);

void rp_cords_find(const RpWorld *world, RpCords *cords);
void rp_cords_scorch(RpWorld *world, const RpCords *cords, const RpFlame *flame, float seconds);
void rp_cords_cut_near(RpWorld *world, RpPoint point, float reach);
void rp_charred_joints_give(RpWorld *world);
