/* Small worlds in few words, and what the tests measure of them. */
#pragma once

#include "base/random.h"
#include "check.h"
#include "physics/physics.h"

#define G 9.81
#define FIXED_WORLD ((RpBodyId){0})

/* Sleep is off in both. */
RpPhysics *space(void);
RpPhysics *earth(void);
/* CHANGE_SETTING(physics, sleep, true) */
#define CHANGE_SETTING(physics, field, ...)                                                                            \
    do {                                                                                                               \
        RpSettings changed = *rp_physics_settings(physics);                                                            \
        changed.field = __VA_ARGS__;                                                                                   \
        rp_physics_set_settings(physics, &changed);                                                                    \
    } while (0)

RpBodyId add_body(RpPhysics *physics, RpBodyType type, double x, double y, RpShapeDef shape);
RpBodyId add_dynamic(RpPhysics *physics, double x, double y, RpShapeDef shape);
/* A dynamic body of a given mass. */
RpBodyId add_weight(RpPhysics *physics, double x, double y, RpShapeDef shape, float mass);
/* A plane at y = 0. */
RpBodyId add_floor(RpPhysics *physics);
RpShapeDef with_surface(RpShapeDef shape, float friction, float restitution);
/* A joint with both anchors at one point of the world. */
RpJointDef joint_at(const RpPhysics *physics, RpJointType type, RpBodyId a, RpBodyId b, double x, double y);
/* One from centre to centre. */
RpJointDef joint_between(const RpPhysics *physics, RpJointType type, RpBodyId a, RpBodyId b);

void run(RpPhysics *physics, int steps);
/* Returns how many events of a type there were, and leaves the first in `first` if that is not NULL. */
int run_counting(RpPhysics *physics, int steps, RpPhysicsEventType type, RpPhysicsEvent *first);

/* Fails the test if the body has gone. */
RpBody seen(const RpPhysics *physics, RpBodyId id);
double speed_of(const RpPhysics *physics, RpBodyId id);
double top_speed(const RpPhysics *physics);

/* Over the dynamic bodies, about the origin. */
typedef struct Totals {
    double kinetic, potential; /* the second of gravity and of springs */
    double mass, px, py, angular;
} Totals;

Totals totals_of(const RpPhysics *physics);
double energy_of(const RpPhysics *physics);

#define EACH_BODY(physics, id)                                                                                         \
    for (RpBodyId id = next_body(physics, 0); (id).serial; (id) = next_body(physics, (id).index + 1))
RpBodyId next_body(const RpPhysics *physics, int from);

/* Evenly spread over the logarithm. */
float random_scale(RpRandom *random, float low, float high);
RpVec random_vec(RpRandom *random, float most);
/* Corners round the origin in order of angle, from `least` to 1 times `radius` away. Convex if `least` is 1. */
void random_outline(RpRandom *random, RpVec *points, int count, float radius, float least);

#define MOST_RANDOM_POINTS 12
/* A circle, box, capsule or polygon, maybe concave, within `radius` of the origin. It may point to `points`. */
RpShapeDef random_shape(RpRandom *random, float radius, RpVec points[MOST_RANDOM_POINTS]);
