/* Keys, and the parts that press them. */
#include "support.h"

#define WHEEL "{'name': 'wheel', 'position': [0, 5], " DISC "}"

static void hold(RpWorld *world, const char *key, int steps) {
    rp_world_hold_keys(world, key ? rp_key_bit(rp_machine_key_named(key)) : 0);
    run(world, steps);
}

TEST(any_key_drives_a_motor_either_way_and_it_brakes_without) {
    RpWorld *world = world_with("{'bodies': [" WHEEL "], 'joints': [{'type': 'hinge', 'a': 'wheel',"
                                " 'motor': {'speed': 2, 'torque': 1e4, 'key': 'j', 'reverse_key': '7'}}]}");
    const struct {
        const char *key;
        double spin;
    } turns[] = {{NULL, 0}, {"j", 2}, {"right", 0}, {"7", -2}};
    for (int i = 0; i < RP_COUNT(turns); i++) {
        hold(world, turns[i].key, 10);
        assert_near(value_of(world, "wheel.spin"), turns[i].spin, 1e-3);
    }
    rp_world_destroy(reloaded(world));
    rp_world_destroy(world);
}

TEST(a_key_makes_a_joint_let_go) {
    RpWorld *world = world_with(
        "{'bodies': [" WHEEL "], 'joints': [{'name': 'hook', 'type': 'weld', 'a': 'wheel', 'release_key': 'enter'}]}");
    hold(world, "space", 90);
    assert_near(value_of(world, "wheel.y"), 5, 0.01);
    hold(world, "enter", 30);
    assert_true(value_of(world, "wheel.y") < 4);
    assert_false(value_of(world, "hook.exists"));
    rp_world_destroy(world);
}

TEST(a_sensor_notices_a_body_that_crosses_it_within_a_step) {
    RpWorld *world = world_with(
        "{'gravity': [0, 0], 'bodies': [{'position': [-3, 0], 'velocity': [120, 0],"
        " 'shapes': [{'type': 'circle', 'radius': 0.05}]}], 'parts': [{'name': 'gate', 'type': 'sensor', 'size': [0.1, "
        "1], 'presses': 'q'},"
        " {'name': 'beside', 'type': 'sensor', 'position': [0, 2]}, {'name': 'laps', 'type': 'counter', 'key': 'q'}]}");
    run(world, 6);
    assert_int_equal(value_of(world, "gate.entered"), 1);
    assert_int_equal(value_of(world, "gate.touching"), 0);
    assert_int_equal(value_of(world, "beside.entered"), 0);
    assert_int_equal(value_of(world, "laps.count"), 1);
    rp_world_destroy(world);
}

/* Three balls pass a sensor; the third starts a timer; that drops a wheel into a goal. */
#define CHAIN                                                                                                          \
    "{'bodies': [" FLOOR ", " WHEEL ", {'position': [5, 6], " DISC "}, {'position': [6.1, 12], " DISC "},"             \
    " {'position': [7.2, 20], " DISC                                                                                   \
    "}], 'joints': [{'name': 'hook', 'type': 'weld', 'a': 'wheel', 'release_key': 'c'}],"                              \
    " 'parts': [{'type': 'sensor', 'position': [6, 4], 'size': [5, 0.2], 'presses': 'a'},"                             \
    " {'name': 'balls', 'type': 'counter', 'key': 'a', 'target': 3, 'presses': 'b'},"                                  \
    " {'name': 'clock', 'type': 'timer', 'key': 'b', 'duration': 1, 'presses': 'c'},"                                  \
    " {'type': 'goal', 'position': [0, 0.5], 'only': 'wheel', 'hold': 0.5}]}"

static int steps_to_win(RpWorld *world) {
    int steps = 0;
    for (; !world->formulas.status.won && steps < 1000; steps++) run(world, 1);
    rp_world_destroy(world);
    return steps;
}

TEST(parts_work_each_other_by_keys_and_carry_on_from_any_save) {
    int whole = steps_to_win(world_with(CHAIN));
    double expected = sqrt(2 * 15.4 / 9.81) + 1 + sqrt(2 * 3.25 / 9.81) + 0.5;
    assert_near(whole / 60.0, expected, 0.1);
    RpWorld *world = world_with(CHAIN);
    for (int step = 0; step < whole; step += 7) {
        assert_int_equal(step + steps_to_win(reloaded(world)), whole);
        run(world, 7);
    }
    rp_world_destroy(world);
}

TEST(a_timer_repeats_waits_and_is_reset) {
    RpWorld *world =
        world_with("{'variables': {'runs': true}, 'parts': [{'name': 'clock', 'type': 'timer', 'duration': 0.5,"
                   " 'repeats': true, 'presses': 'p', 'on': '=runs', 'reset_key': 'r'}, {'name': 'ticks', 'type': "
                   "'counter', 'key': 'p', 'reset_key': 'r'},"
                   " {'name': 'watch', 'type': 'timer', 'duration': 0, 'key': 's'}, {'name': 'late', 'type': "
                   "'counter', 'when': '=t > 1'}]}");
    hold(world, NULL, 305);
    assert_int_equal(value_of(world, "ticks.count"), 10);
    assert_int_equal(value_of(world, "late.count"), 1);
    assert_near(value_of(world, "watch.time"), 0, 0);
    rp_variable_set(world, rp_variable_named(world, "runs"), 0);
    hold(world, "s", 1);
    hold(world, NULL, 119);
    assert_int_equal(value_of(world, "clock.rounds"), 10);
    assert_near(value_of(world, "watch.time"), 2, 1e-9);
    hold(world, "r", 1);
    assert_int_equal(value_of(world, "ticks.count + clock.rounds + clock.time"), 0);
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_key_drives_a_motor_either_way_and_it_brakes_without),
        cmocka_unit_test(a_key_makes_a_joint_let_go),
        cmocka_unit_test(a_sensor_notices_a_body_that_crosses_it_within_a_step),
        cmocka_unit_test(parts_work_each_other_by_keys_and_carry_on_from_any_save),
        cmocka_unit_test(a_timer_repeats_waits_and_is_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
