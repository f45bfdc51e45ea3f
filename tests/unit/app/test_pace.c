#include "app/time/pace.h"
#include "check.h"

#include "base/random.h"

TEST(a_second_is_sixty_steps_at_any_frame_rate) {
    for (int rate = 10; rate <= 360; rate++) {
        RpPace pace = {0};
        int steps = 0;
        for (int frame = 0; frame < 10 * rate; frame++) steps += rp_pace_steps(&pace, 1.0 / rate);
        assert_int_equal(steps, 600);
    }
}

TEST(what_is_drawn_keeps_to_real_time_through_uneven_frames) {
    RpRandom random = {1};
    RpPace pace = {0};
    double time = 0;
    for (int frame = 0, steps = 0; frame < 10000; frame++) {
        double seconds = rp_random_between(&random, 0, 0.05f);
        time += seconds;
        steps += rp_pace_steps(&pace, seconds);
        assert_near(steps + (double)rp_pace_blend(&pace), time * 60, 1e-4);
    }
}

TEST(overload_slows_time_and_leaves_no_debt) {
    RpPace pace = {0};
    rp_pace_note_cost(&pace, 0.1);
    assert_int_equal(rp_pace_steps(&pace, 0.05), 3); /* one slow step is a hiccup */
    rp_pace_note_cost(&pace, 0.1);
    for (int frame = 0; frame < 100; frame++) assert_int_equal(rp_pace_steps(&pace, 0.1), 1);
    rp_pace_note_cost(&pace, 0.001);
    assert_int_equal(rp_pace_steps(&pace, 1.0 / 60), 1);
    assert_int_equal(rp_pace_steps(&pace, 2.0 / 60), 2);
}

TEST(play_goes_on_from_a_pause_without_a_jump) {
    RpPace pace = {0};
    rp_pace_steps(&pace, 0.3 / 60);
    rp_pace_hold(&pace);
    assert_near(rp_pace_blend(&pace), 1, 0);
    assert_int_equal(rp_pace_steps(&pace, 0.25 / 60), 1);
    assert_near(rp_pace_blend(&pace), 0.25, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_is_sixty_steps_at_any_frame_rate),
        cmocka_unit_test(what_is_drawn_keeps_to_real_time_through_uneven_frames),
        cmocka_unit_test(overload_slows_time_and_leaves_no_debt),
        cmocka_unit_test(play_goes_on_from_a_pause_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
