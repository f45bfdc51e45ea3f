/* Bodies that are weighed, carried and thrown as one: all the limbs of a ragdoll, or any other body alone. */
#pragma once

#include "world/part.h"

typedef struct RpAssembly {
    RpBodyId bodies[RP_MAX_ASSEMBLY]; /* living and dynamic */
    int count;
    float mass;
    RpPoint center;
    RpVec velocity;
} RpAssembly;

RpAssembly rp_assembly_of(const RpWorld *world, const RpBodyId *bodies, int count);
/* The one that a body is in. */
RpAssembly rp_assembly_with(const RpWorld *world, RpBodyId body);

/* Turns it about its centre of mass, and puts that at a point. */
void rp_assembly_place(RpWorld *world, RpAssembly *assembly, RpPoint center, double turn);
/* Adds the motion of a rigid whole. */
void rp_assembly_boost(RpWorld *world, RpAssembly *assembly, RpVec velocity, float spin);
/* Gives every body the same speed along a unit vector. */
void rp_assembly_set_speed(RpWorld *world, RpAssembly *assembly, RpVec direction, float speed);
/* That of a rigid whole with the same angular momentum. */
float rp_assembly_spin(const RpWorld *world, const RpAssembly *assembly);
