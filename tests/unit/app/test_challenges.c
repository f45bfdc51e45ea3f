/* Stars that are earned by named conditions, and a level's challenge as formulas. */
#include "check.h"

#include "formats/world_file.h"
#include "formulas/formulas.h"
#include "formulas/references.h"
#include "play/challenge.h"
#include "play/scene.h"

static RpGoal goal_in_state(const RpPlay *play) { return *(const RpGoal *)play->state; }

static RpLevelRecord record_after(RpProgress *progress, RpGoal goal) {
    RpView view = {.progress = progress};
    rp_goal_watch(&view, &(RpPlay){.scene = &(RpScene){.goal = goal_in_state}, .state = &goal});
    return rp_level_record(progress, "pack", "level", RP_BY_SCORE);
}

static RpGoal won_with(double score, bool is_met) {
    return (RpGoal){RP_WON,   RP_BY_SCORE, score,   RP_AWARDS_STARS,
                    {0, 100}, "pack",      "level", .conditions[2] = {"Twist", is_met}};
}

TEST(a_condition_earns_its_star_whatever_the_thresholds) {
    RpGoal low = won_with(50, true), high = won_with(150, false), both = won_with(100, true);
    assert_int_equal(rp_goal_earned(&low), 1 + 4);
    assert_int_equal(rp_goal_earned(&high), 1 + 2);
    assert_int_equal(rp_goal_stars(&low), 2);
    assert_int_equal(rp_goal_stars(&both), 3);
    both.outcome = RP_LOST;
    assert_int_equal(rp_goal_earned(&both), 0);
}

TEST(stars_add_up_over_wins_and_none_is_lost) {
    RpProgress progress = {0};
    assert_int_equal(record_after(&progress, won_with(50, true)).earned, 1 + 4);
    assert_int_equal(record_after(&progress, won_with(60, false)).earned, 1 + 4);
    assert_int_equal(record_after(&progress, won_with(150, false)).stars, 3);
    assert_int_equal(record_after(&progress, won_with(1, false)).stars, 3);
    rp_array_free(&progress);

    rp_progress_raise(&progress, "pack.level.stars", 2);
    assert_int_equal(record_after(&progress, won_with(50, true)).stars, 3);
    rp_array_free(&progress);
}

static RpWorld *falling_ball(const char *keys) {
    RpBytes text = {0};
    RpError error;
    rp_bytes_add_format(&text, "{'challenge': 'Twist', %s, 'bodies': [{'name': 'ball', 'position': [0, 0]}]}", keys);
    for (char *at = text.items; (at = strchr(at, '\''));) *at = '"';
    RpWorld *world = rp_world_create(1);
    if (!rp_world_read(world, "level", text.items, (size_t)text.count, &error)) fail_msg("%s", error.message);
    rp_array_free(&text);
    return world;
}

static bool is_met_after_a_second(const char *keys) {
    RpWorld *world = falling_ball(keys);
    RpChallenge challenge = {0};
    rp_challenge_set_variable(world, "shots", 2);
    for (int i = 0; i < RP_STEPS_PER_SECOND; i++) {
        rp_world_step(world, NULL);
        rp_challenge_step(&challenge, world);
    }
    assert_null(rp_formulas_fault(world));
    bool is_met = rp_challenge_condition(&challenge, world).is_met;
    rp_world_destroy(world);
    return is_met;
}

/* The ball falls 4.9 m. */
TEST(each_formula_counts_at_its_own_time) {
    assert_true(is_met_after_a_second("'challenge_if': '=ball.y < -4 and t > 0.9'"));
    assert_false(is_met_after_a_second("'challenge_if': '=ball.y > -1'"));
    assert_true(is_met_after_a_second("'challenge_once': '=ball.y > -1'"));
    assert_false(is_met_after_a_second("'challenge_once': '=ball.y < -6'"));
    assert_true(is_met_after_a_second("'challenge_never': '=ball.y < -6'"));
    assert_false(is_met_after_a_second("'challenge_never': '=ball.y > -1', 'challenge_if': '=true'"));
    assert_true(is_met_after_a_second("'variables': {'shots': 0}, 'challenge_if': '=shots == 2'"));
}

TEST(a_mistake_is_named_and_a_new_name_is_followed) {
    RpWorld *world = falling_ball("'challenge_never': '=bal.y < 0'");
    assert_contains(rp_formulas_fault(world), "challenge_never: unknown name \"bal\"; did you mean \"ball\"");
    rp_rename_everywhere(world, rp_pool_add_text(&world->pool, "bal"), rp_pool_add_text(&world->pool, "orb"));
    assert_string_equal(rp_world_text(world, world->level.challenge.never), "=orb.y < 0");
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_condition_earns_its_star_whatever_the_thresholds),
        cmocka_unit_test(stars_add_up_over_wins_and_none_is_lost),
        cmocka_unit_test(each_formula_counts_at_its_own_time),
        cmocka_unit_test(a_mistake_is_named_and_a_new_name_is_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
