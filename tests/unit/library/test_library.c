#include "check.h"

#include <rumpus/rumpus.h>

#include <string.h>

#define assert_refused(call, message)                                                                                  \
    do {                                                                                                               \
        uint64_t before = rumpus_hash(world);                                                                          \
        assert_false(call);                                                                                            \
        if (!strstr(rumpus_error(world), message)) fail_msg("the error is: %s", rumpus_error(world));                  \
        assert_int_equal(rumpus_hash(world), before);                                                                  \
    } while (0)

static RumpusBody add(RumpusWorld *world, RumpusShape shape, RumpusBodyDef def) {
    def.shapes = &shape;
    def.shape_count = 1;
    return rumpus_add_body(world, &def);
}

static RumpusBody add_ball(RumpusWorld *world, double x, double y, double mass) {
    RumpusBody ball = add(world, rumpus_circle(0.1), (RumpusBodyDef){.position = {x, y}, .mass = mass});
    assert_true(ball.id);
    return ball;
}

static RumpusBodyState state_of(RumpusWorld *world, RumpusBody body) {
    RumpusBodyState state = {0};
    assert_true(rumpus_read_body(world, body, &state));
    return state;
}

TEST(a_built_world_is_the_one_that_a_file_gives) {
    RumpusWorld *built = rumpus_create(), *loaded = rumpus_create();
    const RumpusVec corner[] = {{0, 0}, {1, 0}, {0, 1}};
    RumpusShape ground[] = {rumpus_plane((RumpusVec){0, 1}), rumpus_chain(corner, 3)};
    RumpusShape shapes[] = {rumpus_box(1, 2), rumpus_capsule((RumpusVec){0, 0}, (RumpusVec){1, 0}, 0.2),
                            rumpus_polygon(corner, 3)};
    shapes[0].friction = 0;
    shapes[1].more = "{\"Material\": \"ice\"}";
    rumpus_add_body(built, &(RumpusBodyDef){.type = RUMPUS_STATIC, .shapes = ground, .shape_count = 2});
    RumpusBody it = rumpus_add_body(built, &(RumpusBodyDef){.name = "it",
                                                            .position = {3, 4},
                                                            .velocity = {1, 2},
                                                            .angle = 0.5,
                                                            .spin = 2,
                                                            .shapes = shapes,
                                                            .shape_count = 3});
    assert_true(
        rumpus_add_joint(built, &(RumpusJointDef){.type = RUMPUS_SPRING, .a = it, .anchor_b = {3, 6}, .stiffness = 40})
            .id);
    assert_true(rumpus_set_threads(built, 3));
    assert_true(rumpus_load_text(
        loaded,
        "{\"bodies\": [{\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1]},"
        "{\"type\": \"chain\", \"points\": [[0, 0], [1, 0], [0, 1]]}]},"
        "{\"name\": \"it\", \"position\": [3, 4], \"velocity\": [1, 2], \"angle\": 0.5, \"spin\": 2, \"shapes\": ["
        "{\"type\": \"box\", \"size\": [1, 2], \"friction\": 0},"
        "{\"type\": \"capsule\", \"from\": [0, 0], \"to\": [1, 0], \"radius\": 0.2, \"material\": \"ice\"},"
        "{\"type\": \"polygon\", \"points\": [[0, 0], [1, 0], [0, 1]]}]}],"
        "\"joints\": [{\"type\": \"spring\", \"a\": \"it\", \"anchor_b\": [3, 6], \"stiffness\": 40}]}"));
    assert_true(rumpus_step(built, 120) && rumpus_step(loaded, 120));
    RumpusBodyState a = state_of(built, it), b = state_of(loaded, rumpus_find_body(loaded, "it"));
    assert_true(a.position.x == b.position.x && a.position.y == b.position.y && a.angle == b.angle);
    assert_string_equal(a.name, "it");
    assert_near(rumpus_time(built), 2, 0);
    rumpus_destroy(built);
    rumpus_destroy(loaded);
}

TEST(pushes_follow_newton) {
    RumpusWorld *world = rumpus_create();
    assert_true(rumpus_set_gravity(world, (RumpusVec){0, 0}));
    RumpusBody ball = add_ball(world, 0, 0, 2);
    assert_true(rumpus_set_pose(world, ball, (RumpusVec){5, 5}, 1) &&
                rumpus_set_velocity(world, ball, (RumpusVec){1, 0}, 0));
    assert_true(rumpus_apply_impulse(world, ball, (RumpusVec){4, 0}, (RumpusVec){5, 4.9}));
    assert_near(state_of(world, ball).velocity.x, 1 + 4.0 / 2, 1e-5);
    assert_near(state_of(world, ball).spin, 4 * 0.1 / (2 * 0.1 * 0.1 / 2), 1e-3);
    for (int i = 0; i < RUMPUS_STEPS_PER_SECOND; i++)
        assert_true(rumpus_apply_force(world, ball, (RumpusVec){0, 6}, state_of(world, ball).center) &&
                    rumpus_step(world, 1));
    assert_near(state_of(world, ball).velocity.y, 6.0 / 2, 1e-3);
    assert_near(state_of(world, ball).position.y, 5 + 3.0 / 2, 1e-3);
    rumpus_destroy(world);
}

TEST(a_pulley_is_atwoods_machine) {
    RumpusWorld *world = rumpus_create();
    RumpusJointDef def = {.type = RUMPUS_PULLEY, .more = "{\"pulley_a\": [0, 10], \"pulley_b\": [1, 10]}"};
    def.a = add_ball(world, 0, 0, 3);
    def.b = add_ball(world, 1, 0, 1);
    RumpusJoint cord = rumpus_add_joint(world, &def);
    RumpusVec tension = {0, 0};
    assert_true(rumpus_step(world, RUMPUS_STEPS_PER_SECOND) && rumpus_read_joint_force(world, cord, &tension));
    assert_near(state_of(world, def.b).velocity.y, 9.81 * (3 - 1) / (3 + 1), 0.03);
    assert_near(tension.y, 2 * 9.81 * 3 * 1 / (3 + 1), 0.15);
    assert_true(rumpus_remove_joint(world, cord));
    assert_refused(rumpus_read_joint_force(world, cord, &tension), "no such joint");
    rumpus_destroy(world);
}

TEST(handles_name_one_body_for_good) {
    RumpusWorld *world = rumpus_create(), *other = rumpus_create();
    RumpusBody first = add_ball(world, 0, 0, 1), foreign = add_ball(other, 0, 0, 1), listed[2];
    assert_refused(rumpus_remove_body(world, foreign), "no such body");
    assert_true(rumpus_remove_body(world, first));
    RumpusBody second = add_ball(world, 0, 0, 1);
    assert_refused(rumpus_remove_body(world, first), "no such body");
    assert_refused(rumpus_remove_body(world, (RumpusBody){UINT64_MAX}), "no such body");
    assert_true(rumpus_add_part(world, "ragdoll", "{\"position\": [5, 0]}"));
    assert_int_equal(rumpus_list_bodies(world, listed, 2), 1 + 15);
    assert_int_equal(listed[0].id, second.id);
    assert_true(rumpus_load(other, TESTS_DIR "/samples/world-v1.json"));
    assert_false(rumpus_remove_body(other, foreign));
    rumpus_destroy(world);
    rumpus_destroy(other);
}

TEST(bad_definitions_are_errors_and_change_nothing) {
    RumpusWorld *world = rumpus_create();
    RumpusBody ball = add_ball(world, 0, 0, 1);
    RumpusShape circle = rumpus_circle(1);
    assert_refused(add(world, rumpus_circle(0), (RumpusBodyDef){0}).id, "shapes[0].radius: must be above 0");
    assert_refused(add(world, rumpus_box(1, NAN), (RumpusBodyDef){0}).id, "shapes[0].size[1]: must be a number");
    assert_refused(add(world, rumpus_polygon(NULL, 3), (RumpusBodyDef){0}).id, "shapes[0].points: must not be NULL");
    assert_refused(add(world, (RumpusShape){0}, (RumpusBodyDef){0}).id, "shapes[0].type: is missing");
    assert_refused(add(world, circle, (RumpusBodyDef){.type = (RumpusBodyType)3}).id, "type: ");
    assert_refused(add(world, circle, (RumpusBodyDef){.name = "\xff"}).id, "name: must be UTF-8");
    assert_refused(add(world, circle, (RumpusBodyDef){.more = "{"}).id, "more: line 1, column 2");
    assert_refused(add(world, circle, (RumpusBodyDef){.more = "{\"charg\": 1}"}).id, "did you mean \"charge\"?");
    assert_refused(add(world, circle, (RumpusBodyDef){.mass = 1, .more = "{\"mass\": 2}"}).id, "mass: is given both");
    assert_refused(rumpus_add_body(world, &(RumpusBodyDef){.shapes = &circle}).id, "shapes: the count is missing");
    assert_refused(rumpus_add_body(world, &(RumpusBodyDef){.shape_count = -1}).id, "shapes: the count must");
    assert_refused(rumpus_add_joint(world, &(RumpusJointDef){0}).id, "a: this world has no such body");
    assert_refused(rumpus_add_joint(world, &(RumpusJointDef){.a = ball, .b = ball}).id, "b: must not be the same");
    assert_refused(rumpus_add_joint(world, &(RumpusJointDef){.a = ball, .length = 1}).id, "length: does not apply");
    assert_refused(rumpus_add_part(world, "flock", "{\"boids\": [[9, 0, 0, 0, 0]]}"), "boids[0][0]: must be at most 3");
    assert_refused(rumpus_add_part(world, "rag doll", NULL), "did you mean \"ragdoll\"?");
    rumpus_destroy(world);
}

TEST(bad_arguments_are_errors_and_change_nothing) {
    RumpusWorld *world = rumpus_create();
    RumpusBody ball = add_ball(world, 0, 0, 1);
    RumpusVec zero = {0, 0};
    assert_refused(rumpus_add_body(world, NULL).id, "def: must not be NULL");
    assert_refused(rumpus_read_body(world, ball, NULL), "state: must not be NULL");
    assert_refused(rumpus_find_body(world, "bob").id, "no body is named \"bob\"");
    assert_refused(rumpus_set_gravity(world, (RumpusVec){0, INFINITY}), "gravity: ");
    assert_refused(rumpus_set_pose(world, ball, zero, NAN), "angle: ");
    assert_refused(rumpus_set_velocity(world, ball, (RumpusVec){1e9, 0}, 0), "velocity: ");
    assert_refused(rumpus_apply_impulse(world, ball, (RumpusVec){1e30, 0}, zero), "impulse: ");
    assert_refused(rumpus_apply_force(world, ball, zero, (RumpusVec){NAN, 0}), "at, from the body: ");
    assert_refused(rumpus_step(world, -1), "steps: ");
    assert_refused(rumpus_set_threads(world, -1), "threads: ");
    assert_refused(rumpus_load_text(world, "{\"bodies\": [{}, 3]}"), "bodies[1]: must be an object");
    assert_refused(rumpus_load(world, TESTS_DIR "/missing.json"), "missing.json: cannot be read");
    assert_refused(rumpus_save(world, TESTS_DIR "/missing/w.json"), "w.json: cannot be written");
    rumpus_destroy(world);

    assert_false(rumpus_step(NULL, 1) || rumpus_load(NULL, "") || rumpus_remove_body(NULL, ball) ||
                 rumpus_set_gravity(NULL, zero) || rumpus_add_body(NULL, &(RumpusBodyDef){0}).id ||
                 rumpus_list_bodies(NULL, NULL, 0) || rumpus_hash(NULL) || rumpus_set_threads(NULL, 1));
    assert_string_equal(rumpus_error(NULL), "world: must not be NULL");
    rumpus_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_built_world_is_the_one_that_a_file_gives),
        cmocka_unit_test(pushes_follow_newton),
        cmocka_unit_test(a_pulley_is_atwoods_machine),
        cmocka_unit_test(handles_name_one_body_for_good),
        cmocka_unit_test(bad_definitions_are_errors_and_change_nothing),
        cmocka_unit_test(bad_arguments_are_errors_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
