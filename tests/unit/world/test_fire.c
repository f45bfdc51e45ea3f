#include "parts/barrel/barrel.h"
#include "parts/fire/fire.h"
#include "parts/flock/flock.h"
#include "parts/target/target.h"
#include "support.h"
#include "systems/breaking/blast.h"
#include "systems/breaking/impacts.h"
#include "systems/fire/heat.h"

#include <stdio.h>

#define NEVER 99.0

static RpBodyId fixed_block(RpWorld *world, RpMaterialId material, float size, double x, double y) {
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    return rp_part_add_body(world, def, rp_made_of(rp_box_def(size, size), material), (RpPoint){x, y}, 0);
}

static void add_fire(RpWorld *world, double x, double y) {
    RpFire fire = rp_fire_def((RpPoint){x, y}, 1.5f);
    add_part(world, RP_PART_FIRE, &fire);
}

static bool burns(const RpWorld *world, RpBodyId body) { return rp_world_condition(world, body).burning; }

static double seconds_to_catch(RpWorld *world, RpBodyId body) {
    for (int step = 0; step < 30 * RP_STEPS_PER_SECOND; step++, rp_world_step(world, NULL))
        if (burns(world, body)) return step * RP_STEP;
    return NEVER;
}

/* Through a row of five blocks that runs along `way` from the one that is lit. */
static double seconds_to_spread(const char *members, RpVec way) {
    RpWorld *world = world_of(members);
    rp_ignite(world, fixed_block(world, RP_WOOD, 0.5f, 0, 0));
    RpBodyId last = {0};
    for (int i = 1; i < 5; i++) last = fixed_block(world, RP_WOOD, 0.5f, 0.5 * i * way.x, 0.5 * i * way.y);
    double seconds = seconds_to_catch(world, last);
    rp_world_destroy(world);
    return seconds;
}

TEST(it_spreads_fastest_upward_and_slowest_downward) {
    const char *still = "'wind': [0, 0]";
    double up = seconds_to_spread(still, (RpVec){0, 1}), aside = seconds_to_spread(still, (RpVec){1, 0});
    double down = seconds_to_spread(still, (RpVec){0, -1});
    assert_at_most(1.5 * up, aside);
    assert_at_most(1.5 * aside, down);
    assert_true(down < NEVER);
    assert_near(seconds_to_spread("'gravity': [9, 0]", (RpVec){-1, 0}), up, 0.2);
}

TEST(it_spreads_faster_downwind_of_the_weather_or_of_a_fan) {
    static const char *const winds[] = {"'wind': [10, 0]",
                                        "'parts': [{'type': 'fan', 'position': [-4, 0], 'angle': -1.5708}]"};
    double still = seconds_to_spread("'wind': [0, 0]", (RpVec){1, 0});
    for (int i = 0; i < RP_COUNT(winds); i++) {
        assert_at_most(1.3 * seconds_to_spread(winds[i], (RpVec){1, 0}), still);
        assert_at_most(1.3 * still, seconds_to_spread(winds[i], (RpVec){-1, 0}));
    }
}

TEST(each_material_catches_melts_or_stands) {
    double seconds[RP_MATERIALS];
    for (RpMaterialId material = 0; material < RP_MATERIALS; material++) {
        RpWorld *world = world_with_ground();
        RpBodyId block = add_block(world, material, 0.6f, 0.6f, 0, 0.3);
        add_fire(world, 0, 0);
        seconds[material] = seconds_to_catch(world, block);
        bool burnable = material == RP_WOOD || material == RP_RUBBER || material == RP_STRAW;
        assert_int_equal(seconds[material] < NEVER, burnable);
        assert_int_equal(run_counting(world, 30, RP_EVENT_ASH), burnable);
        assert_int_equal(!rp_body(world->physics, block), burnable || material == RP_ICE);
        rp_world_destroy(world);
    }
    assert_true(seconds[RP_STRAW] < seconds[RP_WOOD] && seconds[RP_WOOD] < seconds[RP_RUBBER]);
}

TEST(what_cannot_burn_goes_out_and_lights_nothing) {
    RpWorld *world = world_of("'bodies': [" GROUND ", {'name': 'bare', 'burning': true, 'position': [0, 0.5],"
                              "'shapes': [{'type': 'box', 'size': [1, 1]}]}]");
    RpBodyId straw = add_block(world, RP_STRAW, 0.2f, 0.2f, 0, 1.1);
    rp_world_step(world, NULL);
    assert_false(burns(world, rp_world_find(world, "bare")));
    assert_true(seconds_to_catch(world, straw) == NEVER);
    assert_false(world->may_be_warm);
    rp_world_destroy(world);
}

TEST(a_gap_or_a_stone_slab_stops_it) {
    for (int slab = 0; slab < 2; slab++) {
        RpWorld *world = world_of("'wind': [0, 0]");
        rp_ignite(world, fixed_block(world, RP_WOOD, 0.5f, 0, 0));
        RpBodyId above = fixed_block(world, RP_STRAW, 0.5f, 0, 0.75), apart = fixed_block(world, RP_WOOD, 0.5f, 1.7, 0);
        if (slab) add_wall(world, 2, 0.25f, 0, 0.375);
        assert_int_equal(seconds_to_catch(world, above) == NEVER, slab);
        assert_true(seconds_to_catch(world, apart) == NEVER);
        rp_world_destroy(world);
    }
}

/* A block that has stood in a fire, which is then taken away. */
static RpBodyId heated_block(RpWorld *world, RpMaterialId material, double seconds) {
    RpBodyId block = add_block(world, material, 1, 1, 0, 0.5);
    add_fire(world, 0, 0);
    run(world, seconds);
    rp_part_remove(world, rp_part_id(world, RP_PART_FIRE, 0));
    return block;
}

TEST(a_brush_with_flame_cools_off) {
    RpWorld *world = world_with_ground();
    RpBodyId block = heated_block(world, RP_WOOD, 0.4);
    assert_true(rp_world_condition(world, block).heat > 0.1f);
    assert_true(seconds_to_catch(world, block) == NEVER && rp_world_condition(world, block).heat == 0);
    rp_world_destroy(world);
}

TEST(wood_weakens_and_burns_off_a_stone_head) {
    RpWorld *world = world_of("'gravity': [0, 0], 'bodies': [{'name': 'axe', 'burning': true, 'shapes': ["
                              "{'type': 'box', 'size': [2, 0.5], 'material': 'wood'},"
                              "{'type': 'box', 'size': [1, 1], 'center': [1.5, 0], 'material': 'stone'}]}]");
    RpBodyId axe = rp_world_find(world, "axe");
    float sound = rp_strength(world, axe, body_of(world, axe)->first_shape);
    run(world, 4);
    assert_near(rp_world_condition(world, axe).burnt, 0.5, 0.02);
    assert_at_most(3 * rp_strength(world, axe, body_of(world, axe)->first_shape), sound);
    assert_int_equal(run_counting(world, 4.2, RP_EVENT_ASH), 1);
    assert_near(body_of(world, axe)->mass, 90, 1e-3);
    assert_false(burns(world, axe));
    rp_world_destroy(world);
}

TEST(ice_shrinks_only_while_it_is_heated) {
    RpWorld *world = world_with_ground();
    RpBodyId ice = heated_block(world, RP_ICE, 2);
    float mass = body_of(world, ice)->mass;
    assert_at_most(mass, 0.8 * 36);
    run(world, 5);
    assert_near(body_of(world, ice)->mass, mass, 0);
    rp_world_destroy(world);
}

static RpWorld *hanging_by(const char *type) {
    char members[400];
    snprintf(members, sizeof members,
             "'bodies': [{'name': 'load', 'shapes': [{'type': 'circle', 'radius': 0.3}]}], 'joints': [{'type': '%s',"
             "'a': 'load', 'anchor_b': [0, 8]}], 'parts': [{'type': 'fire', 'position': [0.1, 4]}]",
             type);
    return world_of(members);
}

TEST(a_rope_burns_through_and_a_rod_does_not) {
    for (int rope = 0; rope < 2; rope++) {
        RpWorld *world = hanging_by(rope ? "rope" : "rod");
        run(world, 0.3);
        assert_int_equal(rp_cord_burnt(world, rp_joint_at(world->physics, 0)) > 0, rope);
        assert_saves_alike(world);
        assert_int_equal(run_counting(world, 2, RP_EVENT_SNAP), rope);
        assert_int_equal(named(world, "load")->position.y < -1, rope);
        rp_world_destroy(world);
    }
}

TEST(barrels_blow_and_targets_go_down) {
    RpWorld *world = world_of("'bodies': [" GROUND "], 'parts': [{'type': 'barrel', 'position': [0, 0.5]},"
                              "{'type': 'target', 'position': [20, 0.4]}, {'type': 'barrel', 'position': [10, 0.5]}]");
    add_fire(world, 0.5, 0);
    add_fire(world, 20, 0);
    assert_int_equal(run_counting(world, 4, RP_EVENT_BLAST), 1);
    assert_int_equal(rp_targets_left(world), 0);
    rp_ignite_at(world, (RpPoint){10, 0.5}, 0.1f);
    assert_int_equal(run_counting(world, 1, RP_EVENT_BLAST), 1);
    rp_world_destroy(world);
}

static double seconds_a_burning_bridge_bears(float load) {
    RpWorld *world = world_of("'parts': [{'type': 'bridge', 'from': [-4, 0], 'to': [4, 0]}]");
    RpShapeDef shape = rp_box_def(1.5f, 0.5f);
    shape.spec.density = load / 0.75f;
    add_body(world, shape, 0, -0.1, (RpVec){0, 0});
    assert_int_equal(run_counting(world, 2, RP_EVENT_SNAP), 0);
    rp_ignite_at(world, (RpPoint){0, -0.65}, 0.3f);
    double seconds = 0;
    while (seconds < 10 && !run_counting(world, 0.1, RP_EVENT_SNAP)) seconds += 0.1;
    rp_world_destroy(world);
    return seconds;
}

TEST(a_burning_bridge_gives_way_sooner_under_a_load) {
    double light = seconds_a_burning_bridge_bears(2);
    assert_at_most(light, 6);
    assert_at_most(seconds_a_burning_bridge_bears(150) + 0.5, light);
}

TEST(a_fiery_ragdoll_lights_what_it_hits_and_goes_out) {
    for (int fiery = 0; fiery < 2; fiery++) {
        RpWorld *world = world_with_ground();
        RpBodyId wall = fixed_block(world, RP_WOOD, 3, 4, 1.5);
        RpRagdoll doll = rp_ragdoll_def(fiery ? RP_BUILD_FIERY : RP_BUILD_REGULAR, (RpPoint){0, 2});
        doll.velocity.x = 12;
        add_part(world, RP_PART_RAGDOLL, &doll);
        run(world, 0.5);
        assert_int_equal(burns(world, wall), fiery);
        assert_saves_alike(world);
        run(world, 25);
        assert_false(burns(world, ((const RpRagdoll *)rp_part(world, RP_PART_RAGDOLL, 0))->limbs[RP_HEAD]));
        rp_world_destroy(world);
    }
}

TEST(a_flock_keeps_away_from_a_fire) {
    int near[2] = {0};
    for (int lit = 0; lit < 2; lit++) {
        RpWorld *world = world_of("'parts': [{'type': 'flock', 'range': [14, 14], 'count': 60}]");
        if (lit) add_fire(world, 0, -0.75);
        const RpFlock *flock = rp_part(world, RP_PART_FLOCK, 0);
        run(world, 2);
        for (int look = 0; look < 40; look++, run(world, 0.25))
            for (int i = 0; i < flock->held; i++)
                near[lit] +=
                    rp_distance(rp_boid_place(flock, rp_flock_boids(world, flock) + i, 1), (RpPoint){0, 0}) < 2;
        rp_world_destroy(world);
    }
    assert_true(3 * near[1] < near[0]);
}

TEST(a_fire_is_saved_and_a_copy_burns_alike) {
    RpWorld *world = world_with_ground(), *copy = rp_world_create(2);
    for (int i = 0; i < 12; i++) add_block(world, i == 11 ? RP_ICE : RP_WOOD, 1, 0.4f, i % 3, 0.2 + 0.4 * (int)(i / 3));
    rp_ignite_at(world, (RpPoint){0, 0.2}, 0);
    run(world, 2);
    assert_saves_alike(world);
    rp_world_copy(copy, world);
    assert_true(run_counting(world, 12, RP_EVENT_ASH) > 1);
    run(copy, 12);
    assert_true(rp_world_hash(world, 0) == rp_world_hash(copy, 0));
    rp_world_destroy(world);
    rp_world_destroy(copy);
}

TEST(a_blast_lights_what_is_within_its_fireball_and_not_behind_a_wall) {
    RpWorld *world = world_without_gravity();
    RpBodyId near = fixed_block(world, RP_WOOD, 0.5f, 2.6, 0), far = fixed_block(world, RP_STRAW, 0.5f, 0, 2.9);
    RpBodyId stone = fixed_block(world, RP_STONE, 1, -1, 0), hidden = fixed_block(world, RP_STRAW, 0.5f, -2, 0);
    rp_blast(world, (RpBlast){{0, 0}, 5, 100, .fireball = 0});
    assert_false(burns(world, near));
    rp_blast(world, (RpBlast){{0, 0}, 5, 100, .fireball = 0.5f});
    assert_true(burns(world, near));
    assert_false(burns(world, far) || burns(world, stone) || burns(world, hidden));
    rp_world_destroy(world);
}

TEST(a_drawn_sling_lets_fly_when_its_tether_burns_through) {
    RpWorld *world =
        world_of("'bodies': [{'name': 'shot', 'position': [-3, 0], 'shapes': [{'type': 'circle', 'radius': 0.2}]}],"
                 "'joints': [{'type': 'rope', 'a': 'shot', 'anchor_b': [-6, 0]}], 'gravity': [0, 0],"
                 "'parts': [{'type': 'sling', 'load': 'shot', 'pull': [-3, 0], 'pouch': [-3, 0]}]");
    assert_int_equal(run_counting(world, 1, RP_EVENT_LAUNCH), 0);
    add_fire(world, -5, -0.3);
    assert_int_equal(run_counting(world, 4, RP_EVENT_LAUNCH), 1);
    assert_near(named(world, "shot")->velocity.x, 24, 1e-3);
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_spreads_fastest_upward_and_slowest_downward),
        cmocka_unit_test(it_spreads_faster_downwind_of_the_weather_or_of_a_fan),
        cmocka_unit_test(each_material_catches_melts_or_stands),
        cmocka_unit_test(what_cannot_burn_goes_out_and_lights_nothing),
        cmocka_unit_test(a_gap_or_a_stone_slab_stops_it),
        cmocka_unit_test(a_brush_with_flame_cools_off),
        cmocka_unit_test(wood_weakens_and_burns_off_a_stone_head),
        cmocka_unit_test(ice_shrinks_only_while_it_is_heated),
        cmocka_unit_test(a_rope_burns_through_and_a_rod_does_not),
        cmocka_unit_test(barrels_blow_and_targets_go_down),
        cmocka_unit_test(a_burning_bridge_gives_way_sooner_under_a_load),
        cmocka_unit_test(a_fiery_ragdoll_lights_what_it_hits_and_goes_out),
        cmocka_unit_test(a_flock_keeps_away_from_a_fire),
        cmocka_unit_test(a_fire_is_saved_and_a_copy_burns_alike),
        cmocka_unit_test(a_blast_lights_what_is_within_its_fireball_and_not_behind_a_wall),
        cmocka_unit_test(a_drawn_sling_lets_fly_when_its_tether_burns_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
