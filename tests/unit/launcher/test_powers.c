#include "base/trig.h"
#include "bot.h"
#include "check.h"
#include "parts/ragdoll/powers.h"
#include "parts/target/target.h"

#include <stdio.h>

#define GRAVITY 9.81

/* Half a second into a shot at 45 degrees. */
static RpPlay in_flight(const char *build, const char *fields, const char *parts) {
    char all[200];
    snprintf(all, sizeof all, "\"shots\": [\"%s\", \"regular\"], %s", build, fields);
    RpPlay play = start_own(all, parts);
    draw_back(&play, (Shot){45, 1, false});
    send(&play, rp_command_release(RP_ACTION_PRIMARY));
    run(&play, 30);
    return play;
}

static RpVec velocity_of(const RpPlay *play) { return rp_ragdoll_velocity(play->world, rp_launcher_ragdoll(play)); }

TEST(the_wind_bends_a_flight_steadily) {
    RpPlay play = in_flight("regular", "\"wind\": [-10, 0],", FAR_TARGET);
    assert_near(velocity_of(&play).x, 20 * cos(RP_PI / 4) - 0.3 * 10 * 0.5, 0.01);
    rp_play_free(&play);
}

TEST(the_daredevil_glides_level_until_a_second_click_tucks_him) {
    RpPlay play = in_flight("regular", "", FAR_TARGET);
    tap(&play, RP_ACTION_PRIMARY);
    run(&play, 120);
    assert_near(velocity_of(&play).y, -0.8, 0.05);
    assert_near(velocity_of(&play).x, 16, 0.2);
    tap(&play, RP_ACTION_PRIMARY);
    run(&play, 30);
    assert_true(rp_launcher_ragdoll(&play)->tuck > 0);
    assert_near(velocity_of(&play).y, -0.8 - GRAVITY / 2, 0.05);
    assert_false(rp_launcher_can_use_power(&play));
    rp_play_free(&play);
}

TEST(the_giant_slams_straight_down_whatever_the_wind) {
    RpPlay play = in_flight("giant", "\"wind\": [12, 0],", FAR_TARGET);
    double x = game_of(&play)->doll_center.x;
    tap(&play, RP_ACTION_FIRE);
    run(&play, 6);
    assert_near(game_of(&play)->doll_center.x, x, 0.01);
    assert_near(velocity_of(&play).y, -26 - GRAVITY / 10, 0.05);
    rp_play_free(&play);
}

TEST(the_bouncer_hangs_while_the_button_is_held_and_darts_through_the_pointer) {
    RpRandom random = {3};
    for (int i = 0; i < 6; i++) {
        RpPlay play = in_flight("bouncy", "", FAR_TARGET);
        RpPoint from = game_of(&play)->doll_center;
        RpRot way = rp_rot(rp_random_between(&random, -0.2f, 3.3f));
        RpPoint spot = rp_moved(from, (RpVec){10 * way.c, 10 * way.s});
        send(&play, rp_command_press(RP_ACTION_PRIMARY));
        run(&play, 15 * i);
        assert_at_most(rp_distance(game_of(&play)->doll_center, from), 0.02);
        send(&play, rp_command_point(spot));
        send(&play, rp_command_release(RP_ACTION_PRIMARY));
        run(&play, 24); /* 10 m at 25 m/s */
        assert_at_most(rp_distance(game_of(&play)->doll_center, spot), 0.05);
        rp_play_free(&play);
    }
}

TEST(the_keys_aim_a_dart_and_it_goes_by_itself_in_the_end) {
    RpPlay play = in_flight("bouncy", "", FAR_TARGET);
    tap(&play, RP_ACTION_FIRE);
    send(&play, rp_command_press(RP_ACTION_LEFT));
    run(&play, (int)(RP_LONGEST_POWER * RP_STEPS_PER_SECOND) + 5);
    assert_near(velocity_of(&play).x, -25, 0.05);
    assert_near(velocity_of(&play).y, 0, 0.05);
    rp_play_free(&play);
}

TEST(the_beanpole_swings_in_a_circle_and_keeps_his_energy) {
    RpPlay play = in_flight("lanky", "", FAR_TARGET);
    RpShapeDef ball = rp_circle_def(0.3f);
    RpBodyDef peg = rp_body_def();
    peg.spec.type = RP_STATIC;
    peg.position = rp_moved(game_of(&play)->doll_center, (RpVec){8, 0});
    peg.shapes = &ball;
    peg.shape_count = 1;
    rp_body_add(play.world->physics, &peg);
    double speed = rp_length(velocity_of(&play)), energy = speed * speed / 2 + GRAVITY * game_of(&play)->doll_center.y;
    tap(&play, RP_ACTION_PRIMARY);
    run(&play, 35);
    double radius = rp_distance(game_of(&play)->doll_center, peg.position);
    for (int step = 0; step < 60; step++, run(&play, 1))
        assert_near(rp_distance(game_of(&play)->doll_center, peg.position), radius, 0.03);
    speed = rp_length(velocity_of(&play));
    assert_near(speed * speed / 2 + GRAVITY * game_of(&play)->doll_center.y, energy, 0.03 * energy);
    assert_true(game_of(&play)->feats.swung > 180);
    tap(&play, RP_ACTION_PRIMARY);
    run(&play, 15);
    assert_true(rp_distance(game_of(&play)->doll_center, peg.position) > radius + 1);
    rp_play_free(&play);
}

/* He is then near (5, 6.7). */
TEST(the_hothead_bursts_once_and_fells_what_is_near) {
    RpPlay play = in_flight("fiery", "",
                            "{\"type\": \"target\", \"position\": [7, 5], \"floating\": true},"
                            "{\"type\": \"target\", \"position\": [11, 3], \"floating\": true}");
    for (int i = 0; i < 2; i++, run(&play, 5)) tap(&play, RP_ACTION_PRIMARY);
    assert_int_equal(rp_targets_left(play.world), 1);
    assert_int_equal(game_of(&play)->feats.blasts, 1);
    rp_play_free(&play);
}

TEST(a_helmet_stops_blows_but_not_water) {
    const char *target = "{\"type\": \"target\", \"position\": [30, 6], \"toughness\": 1e6, \"drowns\": true}";
    for (int is_wet = 0; is_wet < 2; is_wet++) {
        RpPlay play =
            start_own(is_wet ? "\"drop_size\": 0.25, \"liquids\": [{\"region\": [25, 0, 35, 2]}]," : "", target);
        run(&play, 90);
        assert_int_equal(rp_targets_left(play.world), !is_wet);
        rp_play_free(&play);
    }
}

TEST(a_dismount_scores_the_injuries_of_one_ragdoll_limb_by_limb) {
    RpPlay play = start_level(51);
    assert_true(rp_launcher_is_dismount(&play));
    assert_int_equal(game_of(&play)->shots_left, 1);
    shoot(&play, (Shot){150, 0.12f, false});
    assert_int_equal(game_of(&play)->outcome, RP_LOST);
    send(&play, rp_command_restart(RP_NONE, 0));
    shoot(&play, (Shot){35, 1, false});
    assert_int_equal(game_of(&play)->turn, RP_TURN_OVER);
    assert_true(rp_count_fractures(game_of(&play)->injuries) > 0);
    assert_int_equal(game_of(&play)->score, rp_injury_score(game_of(&play)->injuries));
    rp_play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wind_bends_a_flight_steadily),
        cmocka_unit_test(the_daredevil_glides_level_until_a_second_click_tucks_him),
        cmocka_unit_test(the_giant_slams_straight_down_whatever_the_wind),
        cmocka_unit_test(the_bouncer_hangs_while_the_button_is_held_and_darts_through_the_pointer),
        cmocka_unit_test(the_keys_aim_a_dart_and_it_goes_by_itself_in_the_end),
        cmocka_unit_test(the_beanpole_swings_in_a_circle_and_keeps_his_energy),
        cmocka_unit_test(the_hothead_bursts_once_and_fells_what_is_near),
        cmocka_unit_test(a_helmet_stops_blows_but_not_water),
        cmocka_unit_test(a_dismount_scores_the_injuries_of_one_ragdoll_limb_by_limb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
