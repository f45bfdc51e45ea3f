#include "bot.h"
#include "check.h"
#include "parts/target/target.h"
#include "scenes/launcher/guide.h"

#include <stdio.h>

#define GRAVITY 9.81

static const Shot backward = {150, 0.8f, false};

/* A level shot at full power comes through here, 0.45 s after it leaves the pouch at x = -3. */
#define BALLOON_IN_THE_WAY "{\"type\": \"target\", \"position\": [6, 2], \"floating\": true, \"points\": 700}"

static const RpRagdoll *doll_of(const RpPlay *play) { return rp_ragdoll_of(play->world, game_of(play)->doll); }

static bool is_touching(const RpPlay *play) {
    const RpPhysicsEvent *events = rp_physics_events(play->world->physics);
    for (int i = 0; i < rp_physics_event_count(play->world->physics); i++)
        if (rp_ragdoll_of(play->world, events[i].a) != rp_ragdoll_of(play->world, events[i].b)) return true;
    return false;
}

TEST(the_centre_of_mass_keeps_within_2_cm_of_the_preview) {
    RpRandom random = {7};
    int compared = 0;
    for (int turn = 0; turn < level_count(); turn++) {
        RpPlay play = start_level(1 + turn % level_count());
        Shot shot = {.degrees = rp_random_between(&random, 0, 100)};
        shot.power = rp_random_between(&random, 0.4f, 1.2f);
        draw_back(&play, shot);
        run(&play, turn % 5 * 7);
        RpGuide guide = rp_launcher_guide(&play);
        send(&play, rp_command_release(RP_ACTION_PRIMARY));
        int tuck_at = rp_random_below(&random, 100);
        for (int step = 0; step < 3 * rp_min_int(guide.count, 40) && !is_touching(&play); step++, run(&play, 1)) {
            if (step == tuck_at) tap(&play, RP_ACTION_TUCK);
            if (step % 3) continue;
            assert_at_most(rp_distance(game_of(&play)->doll_center, guide.dots[step / 3]), 0.02);
            compared++;
        }
        rp_play_free(&play);
    }
    assert_true(compared > level_count() * RP_SHORT_GUIDE * 3 / 4);
}

TEST(the_guide_ends_at_the_first_thing_that_it_meets) {
    RpPlay play = start_own("", BALLOON_IN_THE_WAY);
    draw_back(&play, (Shot){0, 1, false});
    RpGuide guide = rp_launcher_guide(&play);
    assert_true(guide.is_stopped);
    assert_near(rp_distance(guide.end, (RpPoint){6, 2}), 0.4, 0.01);
    assert_true(guide.dots[guide.count - 1].x < 5.6 && guide.dots[guide.count - 1].x > 4.3);
    draw_back(&play, (Shot){60, 1, false});
    guide = rp_launcher_guide(&play);
    assert_near(guide.end.y, 0, 0.01);
    rp_play_free(&play);
}

TEST(the_guide_is_short_after_the_first_world) {
    for (int level = 1; level <= level_count(); level += 3) {
        RpPlay play = start_level(level);
        draw_back(&play, (Shot){89, 0.8f, false});
        assert_int_equal(rp_launcher_guide(&play).count > RP_SHORT_GUIDE, game_of(&play)->level.chapter == 0);
        rp_play_free(&play);
    }
}

TEST(the_player_picks_the_order_and_the_rest_keep_theirs) {
    RpPlay play = start_own("\"shots\": [\"regular\", \"fiery\", \"giant\", \"regular\"],", FAR_TARGET);
    send(&play, rp_command_do(RP_PICK_BUILD, (RpPoint){0, 0}, RP_BUILD_LANKY));
    assert_int_equal(doll_of(&play)->build, RP_BUILD_REGULAR);
    tap(&play, RP_ACTION_SWAP);
    assert_int_equal(rp_part_count(play.world, RP_PART_RAGDOLL), 1);
    const RpBuild order[] = {RP_BUILD_GIANT, RP_BUILD_REGULAR, RP_BUILD_FIERY, RP_BUILD_REGULAR};
    for (int i = 0; i < RP_COUNT(order); i++) {
        assert_int_equal(rp_launcher_waiting(&play, NULL, 0), RP_COUNT(order) - 1 - i);
        if (i) send(&play, rp_command_do(RP_PICK_BUILD, (RpPoint){0, 0}, RP_BUILD_GIANT));
        assert_int_equal(doll_of(&play)->build, order[i]);
        shoot(&play, backward);
    }
    assert_int_equal(game_of(&play)->outcome, RP_LOST);
    rp_play_free(&play);
}

TEST(the_third_star_is_for_the_challenge) {
    for (int coin_height = 3; coin_height <= 9; coin_height += 6) {
        char parts[200];
        snprintf(parts, sizeof parts, BALLOON_IN_THE_WAY ", {\"type\": \"coin\", \"position\": [0, %d]}", coin_height);
        RpPlay play = start_own(
            "\"challenge\": \"Rich\", \"challenge_if\": \"=coins == 1\", \"variables\": {\"coins\": 0},", parts);
        shoot(&play, (Shot){0, 1, false});
        assert_int_equal(stars_of(&play), coin_height == 3 ? 3 : 2);
        rp_play_free(&play);
    }
}

TEST(a_shot_flies_against_the_pull_at_a_speed_in_proportion) {
    RpPlay play = start_own("", FAR_TARGET);
    assert_near(game_of(&play)->doll_mass, 81, 0.01);
    draw_back(&play, (Shot){30, 0.5f, false});
    send(&play, rp_command_release(RP_ACTION_PRIMARY));
    assert_int_equal(game_of(&play)->shots_left, 2);
    run(&play, 30);
    RpVec velocity = rp_ragdoll_velocity(play.world, doll_of(&play));
    assert_near(velocity.x, 10 * cos(RP_PI / 6), 0.01);
    assert_near(velocity.y, 10 * sin(RP_PI / 6) - GRAVITY * 0.5, 0.01);
    rp_play_free(&play);
}

TEST(a_cancelled_shot_costs_nothing) {
    RpPlay play = start_level(1);
    const RpSling *sling = rp_launcher_sling(&play);
    const RpCommand ways[] = {rp_command_press(RP_ACTION_SECONDARY),
                              rp_command_press(RP_ACTION_CANCEL),
                              {.type = RP_COMMAND_CANCEL},
                              rp_command_point(sling->position)};
    for (int i = 0; i < RP_COUNT(ways); i++) {
        draw_back(&play, (Shot){20, 1, false});
        run(&play, 5);
        assert_true(rp_sling_is_drawn(play.world, sling));
        send(&play, ways[i]);
        send(&play, rp_command_release(RP_ACTION_PRIMARY));
        run(&play, 30);
        assert_int_equal(game_of(&play)->shots_left, rp_world_shot_count(play.world));
        assert_at_most(rp_distance(game_of(&play)->doll_center, sling->position), 0.02);
    }
    rp_play_free(&play);
}

TEST(neither_a_click_on_the_sling_nor_a_drag_elsewhere_fires) {
    RpPlay play = start_level(1);
    send(&play, rp_command_point(rp_moved(rp_launcher_sling(&play)->position, (RpVec){-1, -1})));
    tap(&play, RP_ACTION_PRIMARY);
    send(&play, rp_command_point((RpPoint){15, 9}));
    send(&play, rp_command_press(RP_ACTION_PRIMARY));
    send(&play, rp_command_point((RpPoint){-2, 2}));
    send(&play, rp_command_release(RP_ACTION_PRIMARY));
    assert_int_equal(game_of(&play)->turn, RP_TURN_LOADED);
    rp_play_free(&play);
}

TEST(the_keys_alone_aim_and_win) {
    RpPlay play = start_own("", BALLOON_IN_THE_WAY);
    tap(&play, RP_ACTION_FIRE);
    assert_int_equal(game_of(&play)->turn, RP_TURN_LOADED);
    float angle = game_of(&play)->angle;
    tap(&play, RP_ACTION_UP);
    assert_near(game_of(&play)->angle - angle, RP_PI / 360, 1e-6);
    send(&play, rp_command_press(RP_ACTION_LEFT));
    send(&play, rp_command_press(RP_ACTION_DOWN));
    for (int step = 0; step < 300 && game_of(&play)->angle > 0; step++) run(&play, 1);
    send(&play, rp_command_release(RP_ACTION_LEFT));
    send(&play, rp_command_release(RP_ACTION_DOWN));
    assert_near(rp_sling_velocity(play.world, rp_launcher_sling(&play)).x, 20, 0.01);
    tap(&play, RP_ACTION_FIRE);
    run(&play, 60);
    assert_int_equal(game_of(&play)->outcome, RP_WON);
    rp_play_free(&play);
}

TEST(a_right_click_in_flight_tucks_and_a_press_after_landing_reloads) {
    RpPlay play = start_own("\"shots\": [\"regular\", \"giant\"],", FAR_TARGET);
    draw_back(&play, (Shot){45, 0.4f, false});
    send(&play, rp_command_release(RP_ACTION_PRIMARY));
    run(&play, 20);
    tap(&play, RP_ACTION_SECONDARY);
    run(&play, 5);
    assert_int_equal(doll_of(&play)->mood, RP_MOOD_DETERMINED);
    for (int step = 0; step < 200 && !rp_launcher_can_hurry(&play); step++) run(&play, 1);
    assert_int_equal(game_of(&play)->turn, RP_TURN_SHOT);
    draw_back(&play, backward);
    assert_true(rp_sling_is_drawn(play.world, rp_launcher_sling(&play)));
    assert_int_equal(doll_of(&play)->build, RP_BUILD_GIANT);
    rp_play_free(&play);
}

TEST(a_win_scores_its_targets_and_spare_shots) {
    for (int misses = 0; misses < 3; misses++) {
        RpPlay play = start_own("", BALLOON_IN_THE_WAY);
        for (int i = 0; i < misses; i++) shoot(&play, backward);
        assert_int_equal(game_of(&play)->score, 0);
        shoot(&play, (Shot){0, 1, false});
        assert_int_equal(game_of(&play)->outcome, RP_WON);
        assert_int_equal(game_of(&play)->score, 700 + (2 - misses) * RP_SPARE_SHOT_POINTS);
        assert_int_equal(stars_of(&play), 3 - misses);
        rp_play_free(&play);
    }
}

TEST(the_game_is_lost_once_the_last_shot_has_settled) {
    RpPlay play = start_level(1);
    for (int left = rp_world_shot_count(play.world); left > 0; left--) {
        assert_int_equal(game_of(&play)->outcome, RP_PLAYING);
        assert_int_equal(game_of(&play)->shots_left, left);
        shoot(&play, backward);
    }
    assert_int_equal(game_of(&play)->outcome, RP_LOST);
    assert_int_equal(stars_of(&play), 0);
    shoot(&play, (Shot){10, 1, false});
    assert_int_equal(game_of(&play)->shots_left, 0);
    assert_int_equal(game_of(&play)->score, 0);
    rp_play_free(&play);
}

TEST(a_ragdoll_that_leaves_the_world_ends_its_turn) {
    RpPlay play = start_own("\"bounds\": [-8, -1, 400, 50],", FAR_TARGET);
    shoot(&play, backward);
    assert_int_equal(game_of(&play)->turn, RP_TURN_LOADED);
    assert_int_equal(game_of(&play)->shots_left, 2);
    rp_play_free(&play);
}

TEST(a_retry_plays_out_to_the_same_bits) {
    RpPlay play = start_level(4);
    shoot(&play, (Shot){35, 0.7f, true});
    uint64_t first = rp_play_hash(&play);
    assert_true(game_of(&play)->score > 0);
    send(&play, rp_command_restart(RP_NONE, 0));
    assert_int_equal(game_of(&play)->score, 0);
    shoot(&play, (Shot){35, 0.7f, true});
    assert_true(rp_play_hash(&play) == first);
    rp_play_free(&play);
}

/* A king 1 m high, tilted about the right corner of his base until his head rests against a wall. */
static void prop_up_the_king(RpPlay *play, double degrees) {
    RpPhysics *physics = play->world->physics;
    const RpTarget *king = rp_part(play->world, RP_PART_TARGET, 0);
    double lean = degrees * RP_PI / 180;
    RpPoint middle = {20 + 0.5 * sin(lean) - 0.25 * cos(lean), 0.5 * cos(lean) + 0.25 * sin(lean)};
    rp_body_set_pose(physics, king->body, middle, -lean);
    RpShapeDef slab = rp_box_def(1, 4);
    RpBodyDef wall = rp_body_def();
    wall.spec.type = RP_STATIC;
    wall.position = (RpPoint){20.5 + sin(lean), 2};
    wall.shapes = &slab;
    wall.shape_count = 1;
    rp_body_add(physics, &wall);
}

TEST(a_king_that_is_propped_up_is_down_after_a_shot) {
    const struct {
        double degrees;
        bool down;
    } cases[] = {{35, true}, {45, true}, {28, false}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpPlay play =
            start_own("", "{\"type\": \"target\", \"position\": [20, 0.5], \"size\": 1, \"goal\": \"topple\"}");
        prop_up_the_king(&play, cases[i].degrees);
        run(&play, 60);
        assert_int_equal(game_of(&play)->outcome, RP_PLAYING);
        shoot(&play, backward);
        assert_int_equal(game_of(&play)->outcome, cases[i].down ? RP_WON : RP_PLAYING);
        assert_int_equal(game_of(&play)->score, cases[i].down ? 5000 + 2 * RP_SPARE_SHOT_POINTS : 0);
        rp_play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_centre_of_mass_keeps_within_2_cm_of_the_preview),
        cmocka_unit_test(the_guide_ends_at_the_first_thing_that_it_meets),
        cmocka_unit_test(the_guide_is_short_after_the_first_world),
        cmocka_unit_test(the_player_picks_the_order_and_the_rest_keep_theirs),
        cmocka_unit_test(the_third_star_is_for_the_challenge),
        cmocka_unit_test(a_shot_flies_against_the_pull_at_a_speed_in_proportion),
        cmocka_unit_test(a_cancelled_shot_costs_nothing),
        cmocka_unit_test(neither_a_click_on_the_sling_nor_a_drag_elsewhere_fires),
        cmocka_unit_test(the_keys_alone_aim_and_win),
        cmocka_unit_test(a_right_click_in_flight_tucks_and_a_press_after_landing_reloads),
        cmocka_unit_test(a_win_scores_its_targets_and_spare_shots),
        cmocka_unit_test(the_game_is_lost_once_the_last_shot_has_settled),
        cmocka_unit_test(a_ragdoll_that_leaves_the_world_ends_its_turn),
        cmocka_unit_test(a_retry_plays_out_to_the_same_bits),
        cmocka_unit_test(a_king_that_is_propped_up_is_down_after_a_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
