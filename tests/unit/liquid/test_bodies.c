/* Liquid and every kind of shape, through joints. */
#include "floats.h"

#include "base/random.h"
#include "parts/ragdoll/ragdoll.h"

static const RpPoint somewhere = {3.217, -1.043};

/* Sunk and held by nothing, a body as dense as the water has an upthrust of its own weight. */
static void assert_upthrust_is_its_weight(RpShapeDef *shapes, int count, double angle) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 2.5);
    for (int i = 0; i < count; i++) shapes[i].spec.density = (float)WATER;
    RpBodyId id = add_body(rig, RP_DYNAMIC, 1.25, 1, shapes, count);
    rp_body_set_pose(rig.world->physics, id, at(rig, 1.25, 1), angle);
    add_joint(rig, RP_WELD, id, 1.25, 1);
    pour(rig, RP_LIQUID_WATER, 0, 0, 2.5, 2);
    run_for(rig, 1.5);
    RpVec force = rp_liquid_immersion(rig.world->liquid, id).force;
    double weight = body_of(rig, id)->mass * GRAVITY;
    assert_near(force.y, weight, 0.04 * weight);
    assert_near(force.x, 0, 0.04 * weight);
    rig_end(rig);
}

TEST(every_shape_feels_the_weight_of_what_it_displaces) {
    static const RpVec hook[] = {{-0.5f, -0.4f}, {0.5f, -0.4f},  {0.5f, 0.4f},
                                 {0.25f, 0.4f},  {0.25f, -0.1f}, {-0.5f, -0.1f}};
    assert_upthrust_is_its_weight((RpShapeDef[]){rp_circle_def(0.4f)}, 1, 0);
    assert_upthrust_is_its_weight((RpShapeDef[]){rp_circle_def(0.08f)}, 1, 0);
    assert_upthrust_is_its_weight((RpShapeDef[]){rp_circle_def(0.03f)}, 1, 0);
    assert_upthrust_is_its_weight((RpShapeDef[]){rp_capsule_def((RpVec){-0.4f, 0}, (RpVec){0.4f, 0}, 0.12f)}, 1, 0.7);
    assert_upthrust_is_its_weight((RpShapeDef[]){rp_box_def(1.2f, 0.04f)}, 1, 0.3);
    assert_upthrust_is_its_weight((RpShapeDef[]){rp_polygon_def(hook, RP_COUNT(hook))}, 1, 2);
    assert_upthrust_is_its_weight((RpShapeDef[]){slab(-0.5, -0.2, 0, 0.2, 1), slab(0, -0.2, 0.3, 0.5, 1)}, 2, 0);
}

TEST(a_light_gate_holds_and_its_hinge_bears_the_thrust) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 4);
    RpBodyId gate = add_crate(rig, 2.02, 1.005, 0.04, 2, 2);
    RpJointId weld = add_joint(rig, RP_WELD, gate, 2.02, 0.1);
    pour(rig, RP_LIQUID_WATER, 0, 0, 2, 1.5);
    run_for(rig, 4);
    assert_int_equal(drops_within(rig, 2.04, -1, 5, 4), 0);
    assert_at_most(rms_speed(rig), 0.03);
    double thrust = WATER * GRAVITY * 1.5 * 1.5 / 2;
    assert_near(rp_joint_read(rig.world->physics, weld).force.x, -thrust, 0.05 * thrust);
    rig_end(rig);
}

static RpBodyId add_bucket(Rig rig, double x, double y) {
    const RpShapeDef sides[] = {slab(-0.55, -0.05, 0.55, 0, 10), slab(-0.55, 0, -0.5, 1.2, 10),
                                slab(0.5, 0, 0.55, 1.2, 10)};
    RpBodyId bucket = add_body(rig, RP_DYNAMIC, x, y, sides, RP_COUNT(sides));
    pour(rig, RP_LIQUID_WATER, x - 0.5, y, x + 0.5, y + 0.8);
    return bucket;
}

TEST(a_bucket_weighs_as_much_as_its_water_and_falls_with_it) {
    Rig rig = rig_at(somewhere);
    RpBodyId bucket = add_bucket(rig, 0, 0);
    RpJointId hinge = add_joint(rig, RP_HINGE, bucket, 0, 1.5);
    run_for(rig, 3);
    double weight = (body_of(rig, bucket)->mass + WATER * 0.8) * GRAVITY;
    assert_near(rp_joint_read(rig.world->physics, hinge).force.y, weight, 0.02 * weight);
    rp_joint_remove(rig.world->physics, hinge);
    run_for(rig, 1);
    assert_near(body_of(rig, bucket)->velocity.y, -GRAVITY, 0.02 * GRAVITY);
    RpVec floor = place_of(rig, bucket);
    assert_int_equal(drops_within(rig, floor.x - 0.6, floor.y - 0.05, floor.x + 0.6, floor.y + 1.3), drop_count(rig));
    rig_end(rig);
}

TEST(a_loose_vessel_of_any_make_stands_still_when_it_is_filled) {
    static const RpVec cup[] = {{-1.5f, 2}, {-1.5f, 0},   {1.5f, 0},     {1.5f, 2},
                                {1.2f, 2},  {1.2f, 0.3f}, {-1.2f, 0.3f}, {-1.2f, 2}};
    const struct {
        RpShapeDef shapes[3];
        int count;
    } makes[] = {
        {{rp_polygon_def(cup, RP_COUNT(cup))}, 1},
        {{slab(-1.5, 0, 1.5, 0.1, 10), slab(-1.5, 0.1, -1.4, 2, 10), slab(1.4, 0.1, 1.5, 2, 10)}, 3},
        {{slab(-1.5, 0, 1.5, 0.3, 2), slab(-1.5, 0, -1.2, 2, 2), slab(1.2, 0, 1.5, 2, 2)}, 3},
    };
    for (int make = 0; make < RP_COUNT(makes); make++)
        for (RpLiquidTypeId type = 0; type < RP_LIQUID_TYPES; type++) {
            Rig rig = rig_at((RpPoint){0.07 * type, 0.033 * make});
            rig.world->liquid->drop_size = RP_USUAL_DROP_SIZE;
            RpShapeDef ground = slab(-9, -1, 9, 0, 1), shapes[3];
            ground.spec.friction = 0.6f;
            add_body(rig, RP_STATIC, 0, 0, &ground, 1);
            for (int i = 0; i < makes[make].count; i++)
                shapes[i] = makes[make].shapes[i], shapes[i].spec.friction = 0.6f;
            RpBodyId vessel = add_body(rig, RP_DYNAMIC, 0, 0, shapes, makes[make].count);
            assert_true(rp_fill_hollow(rig.world, kind_of(rig, rp_plain_liquid(type)), at(rig, 0, 1.6), &(RpError){0}));
            run_for(rig, 0.5);
            for (int step = 0; step < 2 * RP_STEPS_PER_SECOND; step++) {
                run_for(rig, RP_STEP);
                assert_at_most(fabsf(place_of(rig, vessel).y), 0.005);
                assert_at_most(rp_length(body_of(rig, vessel)->velocity), 0.05);
            }
            rig_end(rig);
        }
}

TEST(a_cart_with_a_heap_of_sand_at_one_end_does_not_drive_itself) {
    const RpShapeDef sides[] = {slab(-1.5, 0, 1.5, 0.2, 20), slab(-1.5, 0.2, -1.3, 2, 20), slab(1.3, 0.2, 1.5, 2, 20)};
    Rig rig = rig_at(somewhere);
    rig.world->liquid->drop_size = RP_USUAL_DROP_SIZE;
    add_wall(rig, -19, -1, 19, 0);
    RpBodyId cart = add_body(rig, RP_DYNAMIC, 0, 0, sides, RP_COUNT(sides));
    pour(rig, RP_LIQUID_SAND, -1.3, 0.2, 0, 1.6);
    run_for(rig, 3);
    float speed = body_of(rig, cart)->velocity.x;
    run_for(rig, 6);
    assert_near(body_of(rig, cart)->velocity.x, speed, 0.05);
    rig_end(rig);
}

TEST(a_floating_car_comes_to_rest_though_its_wheels_overlap_it) {
    Rig rig = rig_at(somewhere);
    rig.world->liquid->drop_size = RP_USUAL_DROP_SIZE;
    add_tank(rig, 5);
    RpBodyId chassis = add_crate(rig, 2.5, 2.3, 2.4, 0.5, 20);
    RpShapeDef wheel = rp_circle_def(0.4f);
    wheel.spec.density = 20;
    for (int side = -1; side <= 1; side += 2) {
        RpPoint hub = at(rig, 2.5 + 0.9 * side, 2);
        RpBodyId id = add_body(rig, RP_DYNAMIC, 2.5 + 0.9 * side, 2, &wheel, 1);
        RpJointDef axle = rp_joint_def(rig.world->physics, RP_HINGE, id, chassis, hub, hub);
        rp_joint_add(rig.world->physics, &axle);
    }
    pour(rig, RP_LIQUID_WATER, 0, 0, 5, 1.6);
    run_for(rig, 20);
    for (int step = 0; step < 3 * RP_STEPS_PER_SECOND; step++) {
        run_for(rig, RP_STEP);
        assert_at_most(rp_length(body_of(rig, chassis)->velocity), 0.15);
    }
    rig_end(rig);
}

TEST(a_tall_float_capsizes) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 3);
    RpBodyId post = add_crate(rig, 1.5, 1.2, 0.25, 1, WATER / 2);
    rp_body_set_pose(rig.world->physics, post, at(rig, 1.5, 1.2), 0.05);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 1.2);
    run_for(rig, 8);
    assert_at_most(fabs(cos(body_of(rig, post)->angle)), 0.2);
    rig_end(rig);
}

TEST(a_ragdoll_bobs_and_then_floats_still) {
    for (int i = 0; i < 4; i++) {
        Rig rig = rig_at((RpPoint){somewhere.x + 0.077 * i, somewhere.y + 0.051 * i});
        rig.world->liquid->drop_size = i == 3 ? 0.07f : RP_USUAL_DROP_SIZE;
        add_tank(rig, 4);
        RpRagdoll def = rp_ragdoll_def(i == 2 ? RP_BUILD_LANKY : RP_BUILD_REGULAR, at(rig, 2, i % 2 ? 3.5 : 1.2));
        def.angle = 0.9 * i;
        const RpRagdoll *doll = add_part(rig, RP_PART_RAGDOLL, &def);
        pour(rig, RP_LIQUID_WATER, 0, 0, 4, 2.4);
        run_for(rig, 15);
        double height = rp_ragdoll_center(rig.world, doll).y, surface = level(rig, 0, 4);
        assert_near(height - rig.origin.y, surface - 0.15, 0.25);
        for (int step = 0; step < 5 * RP_STEPS_PER_SECOND; step++) {
            run_for(rig, RP_STEP);
            assert_near(rp_ragdoll_center(rig.world, doll).y, height, 0.05);
            for (int limb = 0; limb < RP_LIMBS; limb++)
                assert_at_most(rp_length(body_of(rig, doll->limbs[limb])->velocity), 0.25);
        }
        rig_end(rig);
    }
}

TEST(a_ragdoll_that_falls_in_splashes_and_raises_the_level_but_lies_on_sand) {
    for (int is_sand = 0; is_sand < 2; is_sand++) {
        Rig rig = rig_at(somewhere);
        add_tank(rig, 3);
        pour(rig, is_sand ? RP_LIQUID_SAND : RP_LIQUID_WATER, 0, 0, 3, 1.5);
        RpRagdoll def = rp_ragdoll_def(RP_BUILD_REGULAR, at(rig, 1.5, is_sand ? 2 : 5));
        def.angle = RP_PI / 2;
        const RpRagdoll *doll = add_part(rig, RP_PART_RAGDOLL, &def);
        int thrown = 0;
        for (int i = 0; i < 30; i++) run_for(rig, 0.1), thrown = rp_max_int(thrown, drops_within(rig, 0, 2.1, 3, 9));
        if (is_sand)
            assert_true(rp_ragdoll_center(rig.world, doll).y - rig.origin.y > 1.55);
        else
            assert_true(thrown > 10 && drops_within(rig, 0, 1.5, 3, 9) * DROP * DROP > 0.25);
        rig_end(rig);
    }
}

/* Steps until it has risen by half a metre. */
static int steps_to_rise(int kind, double height, RpPoint origin) {
    static const RpVec tank[] = {{0, 4}, {0, 0}, {3, 0}, {3, 4}};
    const RpShapeDef floors[] = {rp_chain_def(tank, RP_COUNT(tank)), slab(0, -0.02, 3, 0, 1), slab(0, -1, 3, 0, 1)};
    Rig rig = rig_at(origin);
    rig.world->liquid->drop_size = RP_USUAL_DROP_SIZE;
    add_body(rig, RP_STATIC, 0, 0, &floors[kind], 1);
    add_wall(rig, -1, -1, 0, 4), add_wall(rig, 3, -1, 4, 4);
    RpBodyId box = add_crate(rig, 1.5, height + 0.2, 1.2, 0.4, WATER / 4);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 2);
    int steps = 0;
    for (; steps < 600 && place_of(rig, box).y < height + 0.7; steps++) run_for(rig, RP_STEP);
    rig_end(rig);
    return steps;
}

/* It has more water to set moving there, which must run in under it. */
TEST(a_light_box_leaves_any_floor_nearly_as_fast_as_it_rises_in_open_water) {
    int in_the_open = steps_to_rise(2, 0.5, somewhere);
    for (int i = 0; i < 8; i++)
        for (int kind = 0; kind < 3; kind++)
            assert_at_most(steps_to_rise(kind, 0, (RpPoint){0.077 * i, 0.027 * i}), 2 * in_the_open);
}

/* A drum of random thin walls, shaken and spun with things loose inside it. */
static void shake_drum(uint64_t seed) {
    RpRandom random = {seed};
    Rig rig = rig_at((RpPoint){rp_random_between(&random, -3000, 3000), 0.3});
    int sides = 3 + rp_random_below(&random, 9), style = rp_random_below(&random, 2);
    RpVec corners[13];
    RpShapeDef walls[12];
    for (int i = 0; i <= sides; i++)
        corners[i] = (RpVec){(float)cos(2 * RP_PI * i / sides), (float)sin(2 * RP_PI * i / sides)};
    for (int i = 0; i < sides; i++) walls[i] = rp_capsule_def(corners[i], corners[i + 1], 0.002f);
    if (style) walls[0] = rp_chain_def(corners, sides + 1);
    RpBodyId drum = add_body(rig, RP_KINEMATIC, 0, 0, walls, style ? 1 : sides);
    RpShapeDef ball = rp_circle_def(0.12f);
    add_body(rig, RP_DYNAMIC, 0, 0.1, &ball, 1);
    pour(rig, (RpLiquidTypeId)(seed % RP_LIQUID_TYPES), -0.35, -0.35, 0.35, 0.35);
    int count = drop_count(rig);
    for (int shake = 0; shake < 12; shake++) {
        float x = rp_random_between(&random, -15, 15), y = rp_random_between(&random, -15, 15);
        rp_body_set_velocity(rig.world->physics, drum, (RpVec){x, y}, rp_random_between(&random, -20, 20));
        run_for(rig, 0.2);
    }
    assert_int_equal(drop_count(rig), count);
    for (int i = 0; i < count; i++) {
        RpVec place = rp_to_local(rp_body_pose(body_of(rig, drum)), drop_at(rig, i)->position);
        for (int side = 0; side < sides; side++)
            if (!(rp_cross(rp_sub(corners[side + 1], corners[side]), rp_sub(place, corners[side])) > 0))
                fail_msg("seed %d leaks", (int)seed);
    }
    rig_end(rig);
}

TEST(no_thin_or_fast_wall_leaks) {
    for (uint64_t seed = 1; seed <= 24; seed++) shake_drum(seed);
}

TEST(liquid_that_is_crushed_or_built_over_stays_in_its_tank) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 2);
    pour(rig, RP_LIQUID_WATER, 0, 0, 2, 0.8);
    int count = drop_count(rig);
    add_wall(rig, 0.2, -0.2, 0.8, 0.6);
    RpShapeDef stamp = slab(1, 0.9, 1.8, 1.3, 1);
    RpBodyId id = add_body(rig, RP_KINEMATIC, 0, 0, &stamp, 1);
    rp_body_set_velocity(rig.world->physics, id, (RpVec){0, -1}, 0);
    run_for(rig, 1);
    rp_body_remove(rig.world->physics, id);
    run_for(rig, 4);
    assert_int_equal(drops_within(rig, 0, 0, 2, 4), count);
    assert_int_equal(drops_within(rig, 0.21, 0, 0.79, 0.59), 0);
    rig_end(rig);
}

TEST(still_water_sleeps_with_what_floats_on_it_and_wakes_at_a_touch) {
    Rig rig = rig_at(somewhere);
    allow_sleep(rig);
    add_tank(rig, 2);
    RpBodyId raft = add_crate(rig, 1, 1, 0.8, 0.3, WATER / 2), side = add_wall(rig, 6, 0, 6.1, 1);
    add_wall(rig, 5.4, 0, 5.5, 1);
    add_wall(rig, 5.4, -0.5, 6.1, 0);
    pour(rig, RP_LIQUID_WATER, 0, 0, 2, 1);
    int lake = drop_count(rig);
    pour(rig, RP_LIQUID_WATER, 5.5, 0, 6, 0.5);
    const RpLiquid *liquid = rig.world->liquid;
    run_for(rig, 15);
    assert_int_equal(liquid->first_awake, drop_count(rig));
    assert_false(rp_body_is_awake(rig.world->physics, raft));
    assert_near(place_of(rig, raft).y, 1, 0.02);

    rp_body_remove(rig.world->physics, side);
    run_for(rig, 0.5);
    assert_int_equal(liquid->first_awake, lake);
    rp_body_apply_impulse(rig.world->physics, raft, (RpVec){0, -1}, at(rig, 1, 1));
    run_for(rig, 1);
    assert_int_equal(liquid->first_awake, 0);
    assert_near(place_of(rig, raft).y, 1, 0.05);
    rig_end(rig);
}

TEST(crates_and_balls_that_are_dropped_in_come_to_rest) {
    assert_crowd_settles((Crowd){RP_BOX, 4, 0.35, 0.35, 28, 3, 1, DROP}, somewhere, 60);
    assert_crowd_settles((Crowd){RP_CIRCLE, 4, 0.6, 0.6, 28, 3, 1.6, 0.1}, somewhere, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_feels_the_weight_of_what_it_displaces),
        cmocka_unit_test(a_light_gate_holds_and_its_hinge_bears_the_thrust),
        cmocka_unit_test(a_bucket_weighs_as_much_as_its_water_and_falls_with_it),
        cmocka_unit_test(a_loose_vessel_of_any_make_stands_still_when_it_is_filled),
        cmocka_unit_test(a_cart_with_a_heap_of_sand_at_one_end_does_not_drive_itself),
        cmocka_unit_test(a_floating_car_comes_to_rest_though_its_wheels_overlap_it),
        cmocka_unit_test(a_tall_float_capsizes),
        cmocka_unit_test(a_ragdoll_bobs_and_then_floats_still),
        cmocka_unit_test(a_ragdoll_that_falls_in_splashes_and_raises_the_level_but_lies_on_sand),
        cmocka_unit_test(a_light_box_leaves_any_floor_nearly_as_fast_as_it_rises_in_open_water),
        cmocka_unit_test(no_thin_or_fast_wall_leaks),
        cmocka_unit_test(liquid_that_is_crushed_or_built_over_stays_in_its_tank),
        cmocka_unit_test(still_water_sleeps_with_what_floats_on_it_and_wakes_at_a_touch),
        cmocka_unit_test(crates_and_balls_that_are_dropped_in_come_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
