#include "particles/particles.h"
#include "support.h"
#include "systems/fire/flame.h"

#include <stdio.h>

static RpEmitter *add_emitter(RpWorld *world, RpPoint position, RpEmission emission) {
    RpError error;
    RpEmitter *emitter = rp_part_add(world, RP_PART_EMITTER, &(RpEmitter){position, .emission = emission}, &error);
    assert_non_null(emitter);
    return emitter;
}

static void follow(RpWorld *world, RpParticles *particles, int steps) {
    for (int i = 0; i < steps; i++) {
        rp_world_step(world, NULL);
        rp_particles_follow(particles, world);
    }
}

static void finish(RpWorld *world, RpParticles *particles) {
    rp_particles_free(particles);
    rp_world_destroy(world);
}

static int alive_after(RpEmission emission, int steps) {
    RpWorld *world = rp_world_create(1);
    RpParticles particles = {0};
    add_emitter(world, (RpPoint){0, 0}, emission);
    follow(world, &particles, steps);
    int count = rp_particles_count(&particles);
    finish(world, &particles);
    return count;
}

TEST(rate_burst_cap_and_life_set_the_count) {
    assert_int_equal(alive_after((RpEmission){.rate = 25, .cap = 999, .life = 9}, 120), 50);
    assert_int_equal(alive_after((RpEmission){.rate = 25, .cap = 30, .life = 9}, 120), 30);
    assert_int_equal(alive_after((RpEmission){.burst = 40, .cap = 999, .life = 9}, 120), 40);
    assert_int_equal(alive_after((RpEmission){.burst = 40, .every = 0.5f, .cap = 999, .life = 9}, 120), 160);
    assert_int_equal(alive_after((RpEmission){.burst = 40, .cap = 999, .life = 1}, 87), 0);
    assert_int_equal(alive_after((RpEmission){.full = true, .cap = 1234, .life = 0.3f}, 50), 1234);
}

TEST(they_fall_at_their_terminal_speed_and_outlast_their_emitter) {
    RpWorld *world = rp_world_create(1);
    RpParticles particles = {0};
    add_emitter(world, (RpPoint){0, 0}, (RpEmission){.burst = 700, .cap = 700, .life = 20, .weight = 0.5f, .drag = 3});
    follow(world, &particles, 1);
    rp_part_remove(world, rp_part_id(world, RP_PART_EMITTER, 0));
    follow(world, &particles, 300);
    for (int i = 0; i < 700; i++) assert_near(particles.sprays.items[0].pool.vy[i], -0.5 * 9.81 / 3, 1e-3);
    follow(world, &particles, 1400);
    assert_int_equal(particles.sprays.count, 0);
    finish(world, &particles);
}

TEST(an_emitter_rides_on_its_carrier) {
    RpWorld *world = rp_world_create(1);
    RpParticles particles = {0};
    RpBodyId cart = rp_part_add_body(world, rp_body_def(), rp_circle_def(1), (RpPoint){5, 7}, RP_PI / 2);
    RpEmitter emitter = {{2, 0}, .carrier = cart, .emission = {.burst = 1, .cap = 1, .life = 1}};
    RpError error;
    assert_non_null(rp_part_add(world, RP_PART_EMITTER, &emitter, &error));
    rp_particles_emit(&particles, world);
    assert_near(particles.sprays.items[0].pool.x[0], 5, 1e-5);
    assert_near(particles.sprays.items[0].pool.y[0], 9, 1e-5);
    rp_body_remove(world->physics, cart);
    follow(world, &particles, 1);
    assert_int_equal(rp_part_count(world, RP_PART_EMITTER), 0);
    finish(world, &particles);
}

/* Of a particle that starts at (x, 0) with 1 m/s upward, in the first step. */
static RpVec acceleration_in(RpFieldEffect effect, double x) {
    RpWorld *world = rp_world_create(1);
    RpParticles particles = {0};
    RpError error;
    assert_non_null(
        rp_part_add(world, RP_PART_FIELD, &(RpParticleField){.effect = effect, .strength = 6, .reach = 2}, &error));
    add_emitter(world, (RpPoint){x, 0}, (RpEmission){.burst = 1, .cap = 1, .life = 1});
    rp_particles_emit(&particles, world);
    RpParticlePool *pool = &particles.sprays.items[0].pool;
    pool->vy[0] = 1;
    rp_particles_step_in(&particles, world);
    RpVec acceleration = {pool->vx[0] / RP_STEP, (pool->vy[0] - 1) / RP_STEP};
    finish(world, &particles);
    return acceleration;
}

TEST(each_field_pushes_as_documented) {
    assert_near(acceleration_in(RP_ATTRACTOR, 2).x, -6, 1e-3);
    assert_near(acceleration_in(RP_ATTRACTOR, 200).x, 2 * acceleration_in(RP_ATTRACTOR, 400).x, 1e-3);
    assert_near(acceleration_in(RP_REPELLER, 2).x, 6, 1e-3);
    assert_true(acceleration_in(RP_VORTEX, 2).y > 3);
    assert_near(acceleration_in(RP_GRAVITY, 0).y, 6, 1e-3);
    assert_near(acceleration_in(RP_DRAG, 0).y, -6 / (1 + 6 * RP_STEP), 1e-3);
    assert_true(acceleration_in(RP_WIND, 0).y > 10);
    assert_true(rp_length(acceleration_in(RP_TURBULENCE, 0.5)) > 0.1f);
    for (RpFieldEffect effect = RP_WIND; effect < RP_FIELD_EFFECTS; effect++)
        assert_near(rp_length(acceleration_in(effect, 2.1)), 0, 1e-6);
}

TEST(none_gets_out_of_a_box_of_thin_walls) {
    for (int count = 200; count <= 2000; count *= 10) {
        RpWorld *world = rp_world_create(1);
        RpParticles particles = {0};
        RpBodyDef wall = rp_body_def();
        wall.spec.type = RP_STATIC;
        for (int side = -1; side <= 1; side += 2) {
            rp_part_add_body(world, wall, rp_box_def(7, 0.02f), (RpPoint){0, 3 * side}, 0);
            rp_part_add_body(world, wall, rp_box_def(0.02f, 7), (RpPoint){3 * side, 0}, 0);
        }
        add_emitter(world, (RpPoint){0, 0},
                    (RpEmission){.burst = count,
                                 .cap = count,
                                 .life = 9,
                                 .speed = 40,
                                 .spread = 3.2f,
                                 .weight = 1,
                                 .restitution = 0.6f,
                                 .bounces = true});
        follow(world, &particles, 90);
        const RpParticlePool *pool = &particles.sprays.items[0].pool;
        assert_int_equal(pool->count, count);
        for (int i = 0; i < count; i++) assert_true(fabsf(pool->x[i]) < 3 && fabsf(pool->y[i]) < 3);
        finish(world, &particles);
    }
}

TEST(ribbons_stay_linked_as_others_die) {
    RpWorld *world = rp_world_create(1);
    RpParticles particles = {0};
    add_emitter(
        world, (RpPoint){0, 0},
        (RpEmission){
            .full = true, .cap = 1500, .life = 0.6f, .speed = 5, .spread = 3.2f, .width = 100, .draw = RP_AS_RIBBONS});
    follow(world, &particles, 100);
    const RpParticlePool *pool = &particles.sprays.items[0].pool;
    assert_int_equal(pool->count, 1500);
    for (int i = 1; i < pool->count; i++)
        if (i % RP_RIBBON_LINKS) assert_at_most(hypotf(pool->x[i] - pool->x[i - 1], pool->y[i] - pool->y[i - 1]), 0.5);
    finish(world, &particles);
}

TEST(a_firework_climbs_bursts_and_falls) {
    for (RpShellPattern pattern = 0; pattern <= RP_SHELL_PATTERNS; pattern++) {
        RpWorld *world = rp_world_create(pattern);
        RpParticles particles = {0};
        RpError error;
        RpFirework def = {.pattern = pattern, .height = 10, .radius = 2};
        RpFirework *firework = rp_part_add(world, RP_PART_FIREWORK, &def, &error);
        follow(world, &particles, 10);
        assert_int_equal(rp_particles_count(&particles), 0);
        firework->lit = true;
        const RpParticlePool *stars = &particles.pools[RP_PARTICLE_STAR];
        follow(world, &particles, RP_SHELL_CLIMB - 1);
        assert_int_equal(stars->count, 0);
        follow(world, &particles, 1);
        assert_true(stars->count > 50 && fabsf(stars->y[0] - 10) < 2);
        follow(world, &particles, 90);
        for (int i = 0; i < stars->count; i++) assert_true(stars->vy[i] < 0);
        follow(world, &particles, 200);
        assert_int_equal(rp_particles_count(&particles), 0);
        finish(world, &particles);
    }
}

static RpPoint middle_of(const RpParticlePool *pool) {
    RpPoint sum = {0, 0};
    assert_true(pool->count > 10);
    for (int i = 0; i < pool->count; i++) sum = (RpPoint){sum.x + pool->x[i], sum.y + pool->y[i]};
    return (RpPoint){sum.x / pool->count, sum.y / pool->count};
}

TEST(a_fan_bends_flames_and_sprays_the_way_that_it_blows) {
    static const char *const fans[] = {", {'type': 'fan', 'position': [3, 1], 'angle': 1.5708, 'width': 5}", "",
                                       ", {'type': 'fan', 'position': [-3, 1], 'angle': -1.5708, 'width': 5}"};
    for (int way = -1; way <= 1; way++) {
        char members[300];
        snprintf(members, sizeof members,
                 "'parts': [{'type': 'fire'}, {'type': 'emitter', 'position': [0, 2], 'speed': 1, 'weight': 0,"
                 "'life': 0.5, 'drag': 2}%s]",
                 fans[way + 1]);
        RpWorld *world = world_of(members);
        RpParticles particles = {0};
        follow(world, &particles, 60);
        double drifts[] = {rp_draught_at(world, (RpPoint){0, 0.5}).x, middle_of(&particles.pools[RP_PARTICLE_BLAZE]).x,
                           middle_of(&particles.sprays.items[0].pool).x};
        for (int i = 0; i < RP_COUNT(drifts); i++)
            assert_at_most(way ? 0.5 : fabs(drifts[i]), way ? way * drifts[i] : 0.15);
        finish(world, &particles);
    }
}

TEST(a_loose_emitter_flies_on_a_parabola_and_sprays_from_where_it_is) {
    RpWorld *world = world_of("'parts': [{'type': 'emitter', 'loose': true, 'velocity': [3, 8], 'speed': 0,"
                              "'weight': 0, 'life': 0.05, 'rate': 3000, 'bounces': false}]");
    RpParticles particles = {0};
    follow(world, &particles, RP_STEPS_PER_SECOND);
    const RpEmitter *emitter = rp_part(world, RP_PART_EMITTER, 0);
    RpPoint expected = {3, 8 - G / 2};
    assert_at_most(rp_distance(body_of(world, emitter->body)->position, expected), 1e-3);
    assert_at_most(rp_distance(middle_of(&particles.sprays.items[0].pool), expected), 0.3);
    finish(world, &particles);
}

TEST(a_firework_waits_for_a_flame_that_reaches_it) {
    static const struct {
        const char *members;
        bool lights;
    } cases[] = {
        {"{'type': 'fire', 'position': [0.7, -0.4]}]", true},
        {"{'type': 'fire', 'position': [4, -0.4]}]", false},
        {"{'type': 'fire', 'position': [0.7, -0.4], 'lit': false}]", false},
        {"{'type': 'barrel', 'position': [2, 0], 'fuse': 0.1, 'fireball': 0.6}]", true},
        {"], 'bodies': [{'type': 'static', 'position': [0.6, 0], 'burning': true,"
         "'shapes': [{'type': 'box', 'size': [0.5, 0.5], 'material': 'wood'}]}]",
         true},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char members[300];
        snprintf(members, sizeof members, "'parts': [{'type': 'firework', 'lit': false}, %s", cases[i].members);
        RpWorld *world = world_of(members);
        RpParticles particles = {0};
        follow(world, &particles, RP_SHELL_CLIMB + 30);
        assert_int_equal(particles.pools[RP_PARTICLE_STAR].count > 0, cases[i].lights);
        finish(world, &particles);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rate_burst_cap_and_life_set_the_count),
        cmocka_unit_test(they_fall_at_their_terminal_speed_and_outlast_their_emitter),
        cmocka_unit_test(an_emitter_rides_on_its_carrier),
        cmocka_unit_test(each_field_pushes_as_documented),
        cmocka_unit_test(none_gets_out_of_a_box_of_thin_walls),
        cmocka_unit_test(ribbons_stay_linked_as_others_die),
        cmocka_unit_test(a_firework_climbs_bursts_and_falls),
        cmocka_unit_test(a_fan_bends_flames_and_sprays_the_way_that_it_blows),
        cmocka_unit_test(a_loose_emitter_flies_on_a_parabola_and_sprays_from_where_it_is),
        cmocka_unit_test(a_firework_waits_for_a_flame_that_reaches_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
