#include "tangles.h"

#include "formats/world_file.h"
#include "parts/table.h"
#include "support.h"

#include <stdio.h>

#define MOST_GAIN 0.01

enum { STEPS = 150, MOST_BODIES = 12, TRIES = 30 };

static bool one_in(RpRandom *random, int n) { return rp_random_below(random, n) == 0; }

static RpBodyId add_random_body(RpPhysics *physics, RpRandom *random, float room) {
    RpVec points[MOST_RANDOM_POINTS];
    float radius = random_scale(random, 0.02f, 2), friction = one_in(random, 3) ? 0 : 0.6f;
    RpShapeDef shape =
        with_surface(random_shape(random, radius, points), friction, 0.45f * (float)rp_random_below(random, 3));
    RpBodyDef def = rp_body_def();
    def.shapes = &shape, def.shape_count = 1;
    def.spec.mass = random_scale(random, 0.1f, 1000);
    def.angle = rp_random_between(random, -3, 3);
    def.velocity = random_vec(random, 5), def.spin = rp_random_between(random, -3, 3);
    for (int i = 0; i < TRIES; i++) {
        def.position = (RpPoint){rp_random_between(random, -room, room) / 2, rp_random_between(random, 0, room)};
        if (!rp_query_point(physics, def.position, radius, (RpQueryFilter){0}).body.serial)
            return rp_body_add(physics, &def);
    }
    return FIXED_WORLD;
}

static RpPoint point_on(const RpPhysics *physics, RpRandom *random, RpBodyId id) {
    return rp_moved(rp_body_center(rp_body(physics, id)),
                    random_vec(random, one_in(random, 3) ? 0 : seen(physics, id).reach));
}

static void add_random_joint(RpPhysics *physics, RpRandom *random, RpBodyId a, RpBodyId b, float room) {
    RpJointType type = rp_random_below(random, RP_JOINT_TYPES);
    if (!b.serial && rp_joint_kind(type)->needs_two_bodies) return;
    RpPoint on_a = point_on(physics, random, a);
    RpPoint on_b = b.serial ? point_on(physics, random, b) : rp_moved(on_a, random_vec(random, 3));
    RpJointDef def = rp_joint_def(physics, type, a, b, on_a, rp_joint_is_pin(type) ? on_a : on_b);
    def.axis = rp_direction(random_vec(random, 1), (RpVec){1, 0});
    def.ratio = random_scale(random, 0.3f, 3);
    def.pulley_a = (RpPoint){on_a.x + rp_random_between(random, -1, 1), room + 1};
    def.pulley_b = (RpPoint){on_b.x + rp_random_between(random, -1, 1), room + 1};
    def.limited = rp_joint_is_pin(type) && one_in(random, 3);
    def.low = rp_random_between(random, -2, 0), def.high = rp_random_between(random, 0, 2);
    if (rp_joint_kind(type)->is_elastic) {
        def.stiffness = random_scale(random, 10, 1e5f);
        def.damping = one_in(random, 2) ? 0 : random_scale(random, 0.1f, 100);
    }
    rp_joint_fit(physics, &def);
    rp_joint_add(physics, &def);
}

/* In turn: close together and far apart, on a floor and adrift. */
static RpWorld *random_tangle(int seed) {
    RpWorld *world = rp_world_create(seed);
    RpPhysics *physics = world->physics;
    RpRandom random = {rp_scramble(seed)};
    float room = seed % 2 ? 60 : 8;
    CHANGE_SETTING(physics, sleep, false);
    if (seed % 4 < 2)
        add_floor(physics);
    else
        CHANGE_SETTING(physics, gravity, (RpVec){0, 0});
    RpBodyId bodies[MOST_BODIES];
    int count = 0;
    for (int left = 2 + rp_random_below(&random, MOST_BODIES - 1); left > 0; left--)
        if ((bodies[count] = add_random_body(physics, &random, room)).serial) count++;
    for (int i = 0; i < count; i++) {
        if (i > 0 && !one_in(&random, 6))
            add_random_joint(physics, &random, bodies[i], bodies[rp_random_below(&random, i)], room);
        if (i > 1 && one_in(&random, 4))
            add_random_joint(physics, &random, bodies[rp_random_below(&random, i)], bodies[i], room);
        if (one_in(&random, 10)) add_random_joint(physics, &random, bodies[i], FIXED_WORLD, room);
    }
    return world;
}

static void print_tangle(int seed) {
    RpWorld *world = random_tangle(seed);
    RpBytes text = {0};
    RpError error;
    if (rp_world_write(world, &text, &error)) fwrite(text.items, 1, text.count, stderr);
    rp_array_free(&text);
    rp_world_destroy(world);
}

void check_tangles(int first_seed, int count) {
    int gainers = 0;
    for (int seed = first_seed; seed < first_seed + count; seed++) {
        RpWorld *world = random_tangle(seed);
        double start = energy_of(world->physics), most = start;
        int when = 0;
        for (int step = 1; step <= STEPS; step++) {
            run(world->physics, 1);
            double energy = energy_of(world->physics);
            if (!(energy <= most)) most = energy, when = step;
        }
        rp_world_destroy(world);
        if (most <= (1 + MOST_GAIN) * start) continue;
        print_error("Tangle %d has %.3g times its energy at step %d\n", seed, most / start, when);
        if (gainers++ == 0) print_tangle(seed);
    }
    assert_int_equal(gainers, 0);
}
