#include "base/trig.h"
#include "formats/world_file.h"
#include "support.h"
#include "systems/breaking/blast.h"
#include "systems/breaking/cracks.h"
#include "systems/breaking/impacts.h"

static RpShapeDef random_shape(RpRandom *random, RpVec star[10]) {
    float a = rp_random_between(random, 0.2f, 1.5f), b = rp_random_between(random, 0.2f, 1.5f);
    for (int i = 0; i < 10; i++) star[i] = rp_rotate(rp_rot(RP_PI * i / 5), (RpVec){i % 2 ? a + b : a, 0});
    RpShapeDef shape;
    switch (rp_random_below(random, 4)) {
    case 0: shape = rp_circle_def(a); break;
    case 1: shape = rp_box_def(a, 2 * b); break;
    case 2: shape = rp_capsule_def((RpVec){-a, 1}, (RpVec){a, 0}, b / 2); break;
    default: shape = rp_polygon_def(star, 10); break;
    }
    shape.spec.center = (RpVec){a - 1, 0.2f};
    return rp_made_of(shape, RP_WOOD + rp_random_below(random, RP_METAL));
}

static RpVec random_vec(RpRandom *random, float most) {
    float x = rp_random_between(random, -most, most);
    return (RpVec){x, rp_random_between(random, -most, most)};
}

TEST(pieces_have_the_mass_and_momentum_of_the_whole) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        RpRandom random = {seed};
        RpWorld *world = rp_world_create(seed);
        RpVec star[10];
        RpShapeDef shapes[] = {random_shape(&random, star), rp_box_def(0.5f, 3)};
        shapes[1].spec.material = seed % 8 == 0 ? RP_NO_MATERIAL : RP_ICE;
        RpBodyDef def = rp_body_def();
        def.shapes = shapes;
        def.shape_count = seed % 4 == 0 ? 2 : 1;
        def.spec.mass = seed % 3 ? 0 : 77;
        def.spec.charge = 1e-3f;
        def.angle = rp_random_between(&random, -9, 9);
        def.spin = rp_random_between(&random, -5, 5);
        def.velocity = random_vec(&random, 10);
        RpBodyId body = rp_body_add(world->physics, &def);
        float inertia = body_of(world, body)->inertia;

        Totals before = totals_of(world);
        rp_shatter(world, body, rp_moved(before.center, random_vec(&random, 2)), seed % 2 ? 3 : 0);
        Totals after = totals_of(world);
        assert_true(rp_body_count(world->physics) >= 2);
        assert_int_equal(rp_body(world->physics, body) != NULL, seed % 8 == 0);
        assert_near(after.mass / before.mass, 1, 1e-5);
        assert_near(after.charge / before.charge, 1, 1e-5);
        assert_at_most(rp_distance(after.center, before.center), 1e-4);
        assert_at_most(rp_distance(after.momentum, before.momentum) / before.mass, 1e-3);
        /* A circle's pieces fill a 12-gon, whose inertia for the same mass is 4.5% less. */
        assert_near(after.angular_momentum, before.angular_momentum,
                    0.05 * inertia * fabsf(def.spin) + 0.01 * before.mass);
        if (seed % 2 == 0) assert_at_most(after.kinetic_energy, 1.0001 * before.kinetic_energy);
        rp_world_destroy(world);
    }
}

TEST(cracks_grow_with_damage_and_stay_inside) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        RpRandom random = {seed};
        RpWorld *world = rp_world_create(seed);
        RpVec star[10];
        RpBodyId body = add_body(world, random_shape(&random, star), 0, 0, (RpVec){0, 0});
        RpCrack light[RP_MAX_CRACKS], heavy[RP_MAX_CRACKS];
        assert_int_equal(rp_cracks(world, body, light), 0);
        RpCondition *condition = &rp_world_body_data(world, body)->condition;
        *condition = (RpCondition){.damage = 0.15f, .wound = random_vec(&random, 2)};
        int few = rp_cracks(world, body, light);
        condition->damage = 0.9f;
        int many = rp_cracks(world, body, heavy);
        assert_true(few > 0 && many > few);
        assert_memory_equal(light, heavy, sizeof *light);
        for (int i = 0; i < many; i++) {
            RpPoint tip = {heavy[i].to.x, heavy[i].to.y};
            assert_true(rp_query_point(world->physics, tip, 1e-3f, (RpQueryFilter){0}).body.serial);
        }
        rp_world_destroy(world);
    }
}

/* The damage to a cube that lands flat with this share of the energy that breaks it; 1 if it does. */
static float damage_from_fall(RpMaterialId material, double share) {
    RpWorld *world = world_with_ground();
    RpShapeDef shape = rp_made_of(rp_box_def(1, 1), material);
    shape.spec.restitution = 0;
    double speed = sqrt(2 * share * rp_material(material)->toughness / rp_material(material)->density);
    RpBodyId block = add_body(world, shape, 0, 0.55, (RpVec){0, (float)-speed});
    run(world, 1);
    float damage = rp_body(world->physics, block) ? rp_world_condition(world, block).damage : 1;
    rp_world_destroy(world);
    return damage;
}

TEST(damage_is_the_energy_of_the_blow) {
    for (RpMaterialId material = RP_WOOD; material <= RP_METAL; material++) {
        assert_near(damage_from_fall(material, 0.04), 0, 0);
        assert_near(damage_from_fall(material, 0.5), 0.5, 0.12);
        assert_near(damage_from_fall(material, 1.2), 1, 0);
    }
}

TEST(bare_rubber_and_static_shapes_never_break) {
    RpWorld *world =
        world_of("'bodies': [{'type': 'static', 'shapes': [{'type': 'box', 'size': [30, 1], 'material': 'glass'}]}]");
    add_body(world, rp_box_def(1, 1), -3, 4, (RpVec){0, -150});
    add_body(world, rp_made_of(rp_circle_def(1), RP_RUBBER), 3, 4, (RpVec){0, -150});
    assert_true(run_counting(world, 0.5, RP_EVENT_IMPACT) >= 2);
    rp_blast(world, (RpBlast){{0, 2}, 200, 1e5f, .fireball = 0});
    run(world, 0.5);
    assert_int_equal(rp_body_count(world->physics), 3);
    rp_world_destroy(world);
}

TEST(a_load_at_rest_does_no_damage) {
    RpWorld *world = world_with_ground();
    turn_sleep_off(world);
    RpBodyId panes[] = {add_block(world, RP_GLASS, 0.3f, 2, -1, 1), add_block(world, RP_GLASS, 0.3f, 2, 1, 1)};
    for (int i = 0; i < 4; i++) add_block(world, RP_METAL, 3, 0.5f, 0, 2.25 + 0.5 * i);
    run(world, 5);
    for (int i = 0; i < 2; i++) {
        assert_near(body_of(world, panes[i])->position.y, 1, 0.02);
        assert_near(rp_world_condition(world, panes[i]).damage, 0, 0);
    }
    rp_world_destroy(world);
}

TEST(a_smash_keeps_momentum_and_makes_no_energy) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        RpRandom random = {seed};
        RpWorld *world = world_without_gravity();
        add_block(world, seed % 2 ? RP_GLASS : RP_WOOD, 0.3f, 3, 0, 0);
        RpShapeDef ball = rp_circle_def(0.3f);
        ball.spec.density = rp_random_between(&random, 100, 1000);
        RpBodyId striker = add_body(world, ball, -2, rp_random_between(&random, -1, 1), (RpVec){30, 0});
        Totals before = totals_of(world);
        assert_true(run_counting(world, 0.5, RP_EVENT_SHATTER) >= 1);
        Totals after = totals_of(world);
        assert_at_most(rp_distance(after.momentum, before.momentum), 1e-3 * before.momentum.x);
        assert_at_most(after.kinetic_energy, before.kinetic_energy);
        assert_true(body_of(world, striker)->position.x > 2);
        rp_world_destroy(world);
    }
}

TEST(joints_pass_to_the_pieces) {
    RpWorld *world =
        world_of("'bodies': [{'name': 'beam', 'shapes': [{'type': 'box', 'size': [4, 0.3], 'material': 'wood'}]}],"
                 "'joints': [{'type': 'hinge', 'a': 'beam', 'anchor': [-1.9, 0]}, {'type': 'hinge', 'a': 'beam', "
                 "'anchor': [1.9, 0]}]");
    rp_shatter(world, rp_world_find(world, "beam"), (RpPoint){0, 0}, 1);
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    assert_int_equal(joints.count, 2);
    assert_false(
        rp_same_body(rp_joint(world->physics, joints.items[0])->a, rp_joint(world->physics, joints.items[1])->a));
    for (int i = 0; i < 2; i++) assert_near(fabs(rp_joint_read(world->physics, joints.items[i]).anchor_a.x), 1.9, 1e-5);
    rp_array_free(&joints);
    rp_world_destroy(world);
}

TEST(a_blast_fades_with_distance_and_stops_at_walls) {
    RpWorld *world = world_without_gravity();
    RpBodyId near = add_block(world, RP_NO_MATERIAL, 1, 1, 2, 0), far = add_block(world, RP_NO_MATERIAL, 1, 1, 0, 4);
    RpBodyId beyond = add_block(world, RP_NO_MATERIAL, 1, 1, 0, -6), hidden = add_block(world, RP_GLASS, 1, 1, -3, 0);
    add_block(world, RP_GLASS, 0.3f, 0.3f, -0.8, 0);
    add_wall(world, 0.1f, 3, -2, 0);
    rp_blast(world, (RpBlast){{0, 0}, 5, 900, .fireball = 0});
    assert_true(body_of(world, near)->velocity.x > body_of(world, far)->velocity.y);
    assert_true(body_of(world, far)->velocity.y > 1);
    assert_near(body_of(world, near)->velocity.y, 0, 1e-4);
    assert_near(rp_length(body_of(world, beyond)->velocity) + rp_length(body_of(world, hidden)->velocity), 0, 0);
    assert_int_equal(run_counting(world, RP_STEP, RP_EVENT_SHATTER), 1);
    rp_world_destroy(world);
}

/* Each cable can bear 20 kN, and the lorry and the whole bridge weigh under 4. */
TEST(cables_far_stronger_than_their_load_never_snap) {
    for (int i = 0; i < 24; i++) {
        RpWorld *world = rp_world_create(1);
        RpError error;
        assert_true(rp_world_load(world, TESTS_DIR "/unit/world/cable_bridge.json", &error));
        RpSettings settings = *rp_physics_settings(world->physics);
        settings.gravity.y *= 0.98f + 0.0017f * (float)i;
        rp_physics_set_settings(world->physics, &settings);
        run(world, 3.5);
        for (int joint = 0; joint < rp_joint_slots(world->physics); joint++)
            assert_non_null(rp_joint(world->physics, rp_joint_at(world->physics, joint)));
        rp_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_have_the_mass_and_momentum_of_the_whole),
        cmocka_unit_test(cracks_grow_with_damage_and_stay_inside),
        cmocka_unit_test(damage_is_the_energy_of_the_blow),
        cmocka_unit_test(bare_rubber_and_static_shapes_never_break),
        cmocka_unit_test(a_load_at_rest_does_no_damage),
        cmocka_unit_test(a_smash_keeps_momentum_and_makes_no_energy),
        cmocka_unit_test(joints_pass_to_the_pieces),
        cmocka_unit_test(a_blast_fades_with_distance_and_stops_at_walls),
        cmocka_unit_test(cables_far_stronger_than_their_load_never_snap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
