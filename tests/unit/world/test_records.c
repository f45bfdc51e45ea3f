#include "support.h"
#include "world/records.h"

#include <string.h>

#define BALL "'shapes': [{'type': 'circle', 'radius': 1}]"
#define PAIR                                                                                                           \
    "'bodies': [{'name': 'a', 'position': [1, 2], 'angle': 0.5, " BALL                                                 \
    "}, {'name': 'b', 'position': [4, 6], 'angle': 2, " BALL "}]"

static void check_table(const RpSchema *schema, RpProperties properties, const void *defaults) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        assert_ptr_equal(rp_property_find(properties, property->name), property);
        if (property->type == RP_PROPERTY_GROUP) check_table(schema, property->members, defaults);
        if (property->count == RP_ANY_LENGTH) continue;
        assert_at_most(property->offset + property->size * rp_max_int(property->count, 1), schema->size);
        if (property->type > RP_PROPERTY_COLOR) continue;
        RpError error;
        for (int i = 0; i < rp_max_int(property->count, 1); i++) {
            double value = rp_property_get(property, defaults, i);
            if (isnan(value) ? !(property->flags & (RP_OPTIONAL | RP_REQUIRED))
                             : !rp_property_check(property, value, &error))
                fail_msg("the default of a %s's %s is not allowed", schema->name, property->name);
        }
        if (property->type < RP_PROPERTY_INT || property->type > RP_PROPERTY_DOUBLE) continue;
        assert_true(rp_property_check(property, property->low, &error));
        assert_true(rp_property_check(property, property->high, &error));
        assert_false(rp_property_check(property, 2 * property->high + 1, &error));
        assert_false(rp_property_check(property, NAN, &error));
    }
}

static void check_schema(const RpSchema *schema) {
    void *defaults = malloc(schema->size);
    rp_record_reset(schema, defaults);
    check_table(schema, schema->properties, defaults);
    free(defaults);
}

TEST(every_table_is_sound) {
    const RpSchema *schemas[] = {&rp_world_schema, &rp_body_schema, &rp_shape_schema, &rp_joint_schema};
    for (int i = 0; i < RP_COUNT(schemas); i++) check_schema(schemas[i]);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) check_schema(&rp_part_kind(kind)->schema);
}

TEST(a_material_gives_only_what_was_left_out) {
    RpWorld *world =
        world_of("'bodies': [{'name': 'a', 'shapes': [{'type': 'circle', 'radius': 1}]},"
                 "{'name': 'b', 'shapes': [{'type': 'circle', 'radius': 1, 'material': 'stone', 'friction': 0.1}]}]");
    RpShapeSpec bare = rp_shape(world->physics, named(world, "a")->first_shape)->spec;
    RpShapeSpec stone = rp_shape(world->physics, named(world, "b")->first_shape)->spec;
    assert_near(bare.density, 10, 0);
    assert_near(bare.friction, 0.6, 1e-7);
    assert_near(bare.static_friction, 0.6, 1e-7);
    assert_near(bare.restitution + bare.rolling_resistance, 0, 0);
    assert_near(stone.density, rp_material(RP_STONE)->density, 0);
    assert_near(stone.friction, 0.1, 1e-7);
    assert_near(stone.static_friction, 0.1, 1e-7);
    rp_world_destroy(world);
}

TEST(joints_take_what_is_left_out_from_the_pose) {
    RpWorld *world = world_of(PAIR ", 'joints': [{'type': 'rod', 'a': 'a', 'b': 'b'},"
                                   "{'type': 'hinge', 'a': 'a', 'b': 'b', 'anchor': [3, 3], 'limits': [-1, 1]},"
                                   "{'type': 'hinge', 'a': 'a', 'anchor_a': [1, 0]},"
                                   "{'type': 'slider', 'a': 'a', 'b': 'b', 'axis': [0, 7]}]");
    const RpPhysics *physics = world->physics;
    const RpJointDef *rod = rp_joint(physics, rp_joint_at(physics, 0));
    assert_near(rod->length, 5, 1e-6);
    assert_true(rod->collide);
    RpJointReading hinge = rp_joint_read(physics, rp_joint_at(physics, 1));
    assert_at_most(rp_distance(hinge.anchor_a, (RpPoint){3, 3}) + rp_distance(hinge.anchor_b, (RpPoint){3, 3}), 1e-5);
    assert_near(hinge.angle, 0, 1e-6);
    assert_false(rp_joint(physics, rp_joint_at(physics, 1))->collide);
    RpPoint pin = rp_joint_read(physics, rp_joint_at(physics, 2)).anchor_b;
    assert_at_most(rp_distance(pin, (RpPoint){1 + cos(0.5), 2 + sin(0.5)}), 1e-5);
    RpVec axis = rp_rotate(named(world, "b")->rot, rp_joint(physics, rp_joint_at(physics, 3))->axis);
    assert_at_most(rp_length(rp_sub(axis, (RpVec){0, 1})), 1e-6);
    rp_world_destroy(world);
}

TEST(what_makes_no_sense_is_refused_with_its_place) {
    static const char *const cases[][2] = {
        {"'bounds': [5, 0, -5, 9]", "bounds: must be [left"},
        {"'stars': [5, 3, 9]", "stars[1]: must be at least"},
        {"'bodies': [{'shapes': [{'type': 'circle', 'radius': 0}]}]", "shapes[0].radius: must be above 0"},
        {"'bodies': [{'mass': 0, " BALL "}]", "mass: must be above 0"},
        {"'bodies': [{'shapes': [{'type': 'plane', 'normal': [0, 1]}]}]", "shapes[0]: a plane needs"},
        {"'bodies': [{'type': 'static', 'shapes': [{'type': 'plane', 'normal': [0, 0]}]}]", "normal: must not be zero"},
        {"'bodies': [{'name': 'x', " BALL "}, {'name': 'x', " BALL "}]", "bodies[1].name: "},
        {PAIR ", 'joints': [{'type': 'rod', 'a': 'a', 'b': 'a'}]", "b: must not be the same"},
        {PAIR ", 'joints': [{'type': 'rope', 'a': 'a'}]", "anchor_b: is missing"},
        {PAIR ", 'joints': [{'type': 'spring', 'a': 'a', 'b': 'b'}]", "stiffness: is missing"},
        {PAIR ", 'joints': [{'type': 'hinge', 'a': 'a', 'limits': [1, -1]}]", "limits: must be [low, high]"},
        {PAIR ", 'joints': [{'type': 'hinge', 'a': 'a', 'motor': {'speed': 1}}]", "motor.torque: is missing"},
        {PAIR ", 'parts': [{'type': 'barrel', 'body': 'a'}, {'type': 'target', 'body': 'a'}]", "belongs to a barrel"},
        {PAIR ", 'parts': [{'type': 'bridge', 'from': [0, 0], 'to': [5, 0], 'planks': ['a', 'a']}]", "same body twice"},
        {"'parts': [{'type': 'bridge', 'from': [0, 0], 'to': [0, 5]}]", "parts[0].to: must be at least"},
        {"'parts': [{'type': 'ragdoll', 'scale': {'head': [1, 9]}}]", "scale.head[1]: must be at most 4"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpError error = refusal_of(cases[i][0]);
        if (!strstr(error.message, cases[i][1])) fail_msg("\"%s\" lacks \"%s\"", error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_table_is_sound),
        cmocka_unit_test(a_material_gives_only_what_was_left_out),
        cmocka_unit_test(joints_take_what_is_left_out_from_the_pose),
        cmocka_unit_test(what_makes_no_sense_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
