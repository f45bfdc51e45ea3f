/* What the tests of the simulation share. */
#pragma once

#include "check.h"
#include "parts/ragdoll/ragdoll.h"
#include "parts/table.h"

#define G 9.81
#define GROUND "{'type': 'static', 'shapes': [{'type': 'plane', 'normal': [0, 1]}]}"

/* From the members of a world file, with ' for ". */
RpWorld *world_of(const char *members);
/* Why such a world does not load. */
RpError refusal_of(const char *members);
/* With a floor at height 0. */
RpWorld *world_with_ground(void);
RpWorld *world_without_gravity(void);
void turn_sleep_off(RpWorld *world);

RpBodyId add_body(RpWorld *world, RpShapeDef shape, double x, double y, RpVec velocity);
RpBodyId add_block(RpWorld *world, RpMaterialId material, float width, float height, double x, double y);
RpBodyId add_wall(RpWorld *world, float width, float height, double x, double y);
void *add_part(RpWorld *world, RpPartKindId kind, const void *record);
const RpBody *body_of(const RpWorld *world, RpBodyId id);
const RpBody *named(const RpWorld *world, const char *name);

void run(RpWorld *world, double seconds);
/* Runs, and returns how many events of a type there were. */
int run_counting(RpWorld *world, double seconds, RpEventType type);

/* Of all dynamic bodies. */
typedef struct Totals {
    double mass, angular_momentum, kinetic_energy, charge;
    RpPoint center, momentum;
    double top_speed; /* of any point */
} Totals;

Totals totals_of(const RpWorld *world);
/* The widest gap between the two anchors of any joint. */
float widest_joint(const RpWorld *world, const RpRagdoll *ragdoll);
/* Save, load, save gives the same bytes. */
void assert_saves_alike(const RpWorld *world);
