/* Bodies that are weighed, carried and thrown as one: all the limbs of a ragdoll, or any other body alone. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

typedef struct RpBundle {
    RpBodyId bodies[RP_LIMBS]; /* living and dynamic */
    int count;
    float mass;
    RpPoint center;
    RpVec velocity;
} RpBundle;

RpBundle rp_bundle_of(const RpWorld *world, const RpBodyId *bodies, int count);
/* The one that a body is in. */
RpBundle rp_bundle_with(const RpWorld *world, RpBodyId body);

/* Turns it about its centre of mass, and puts that at a point. */
void rp_bundle_place(RpWorld *world, RpBundle *bundle, RpPoint center, double turn);
/* Adds the motion of a rigid whole. */
void rp_bundle_boost(RpWorld *world, RpBundle *bundle, RpVec velocity, float spin);
/* Gives every body the same speed along a unit vector. */
void rp_bundle_set_speed(RpWorld *world, RpBundle *bundle, RpVec direction, float speed);
/* That of a rigid whole with the same angular momentum. */
float rp_bundle_spin(const RpWorld *world, const RpBundle *bundle);
