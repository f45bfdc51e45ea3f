/* The gallery's scripted machines do what their hints say. */
#include "support.h"

#define GALLERY TESTS_DIR "/../assets/gallery/"

static void hold(RpWorld *world, const char *key, int steps) {
    rp_world_hold_keys(world, key ? rp_key_bit(rp_machine_key_named(key)) : 0);
    run(world, steps);
    assert_sound(world);
}

static void stays_up(RpWorld *world, const char *key, int steps) {
    while (steps--) {
        hold(world, key, 1);
        assert_near(value_of(world, "robot.angle"), 0, 0.8);
    }
}

TEST(the_robot_drives_and_stays_up_when_hit) {
    RpWorld *world = world_loaded(GALLERY "robot.json");
    stays_up(world, NULL, 180);
    double x = value_of(world, "wheel.x");
    stays_up(world, "left", 90);
    stays_up(world, NULL, 240);
    assert_true(value_of(world, "wheel.x") < x - 2);
    assert_near(value_of(world, "lean"), 0, 3);
    stays_up(world, "b", 300);
    rp_world_destroy(world);
}

TEST(pinball_plays_three_balls_to_the_end_and_keeps_the_best_score) {
    RpWorld *world = world_loaded(GALLERY "pinball.json");
    hold(world, NULL, 60);
    for (int game = 0; game < 2; game++)
        for (int ball = 1; ball <= 3; ball++) {
            hold(world, "space", 5);
            hold(world, NULL, 60);
            assert_int_equal(value_of(world, "balls"), 3 - ball);
            int steps = 0;
            for (; !value_of(world, "ball.x > 3 and ball.y < 1 and ball.speed < 0.1"); steps += 10) {
                hold(world, game && steps < 600 && steps % 40 < 20 ? steps % 40 ? "left" : "right" : NULL, 10);
                assert_true(steps < 3600);
            }
        }
    assert_true(value_of(world, "best >= score and best >= 100"));
    rp_world_destroy(world);
}

TEST(the_lift_answers_the_calls_on_its_way_first) {
    RpWorld *world = world_loaded(GALLERY "lift.json");
    hold(world, NULL, 5); /* the crate on the top landing has called it */
    hold(world, "2", 2);
    hold(world, NULL, 30);
    hold(world, "1", 2);
    char stops[8] = "1";
    for (int step = 0, count = 1; step < 1200 && count < 7; step++) {
        hold(world, NULL, 1);
        char storey = (char)('0' + (int)value_of(world, "round(storey)"));
        if (value_of(world, "abs(storey - round(storey)) < 0.01 and cabin.speed < 0.05") && storey != stops[count - 1])
            stops[count++] = storey;
    }
    assert_string_equal(stops, "1241");
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_robot_drives_and_stays_up_when_hit),
        cmocka_unit_test(pinball_plays_three_balls_to_the_end_and_keeps_the_best_score),
        cmocka_unit_test(the_lift_answers_the_calls_on_its_way_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
