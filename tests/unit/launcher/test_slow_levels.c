#include "check.h"
#include "moves.h"
#include "parts/coin/coin.h"
#include "parts/target/target.h"

/* Machines, kites, and what is on or beside water are never quite still. */
static bool should_be_still(const RpWorld *world, const RpBody *body) {
    return body->spec.type == RP_DYNAMIC && body->spec.gravity_scale > 0 && world->level.sky != RP_SKY_COAST;
}

static void assert_stands_still(int level, bool sleep) {
    RpPlay play = start_level(level);
    RpWorld *written = rp_world_create(1);
    RpError error;
    assert_true(rp_pack_load("launcher", &game_of(&play)->level, written, &error));
    RpSettings settings = *rp_physics_settings(play.world->physics);
    settings.sleep = sleep;
    rp_physics_set_settings(play.world->physics, &settings);
    run(&play, 10 * RP_STEPS_PER_SECOND);

    if (game_of(&play)->score || rp_coins_taken(play.world) ||
        rp_targets_left(play.world) < rp_part_count(play.world, RP_PART_TARGET))
        fail_msg("level %d plays itself", level);
    for (int i = 0; i < rp_body_slots(written->physics); i++) {
        RpBodyId id = rp_body_at(written->physics, i);
        const RpBody *before = rp_body(written->physics, id), *after = rp_body(play.world->physics, id);
        if (!before) continue;
        assert_non_null(after);
        if (should_be_still(written, before) && rp_distance(before->position, after->position) > 0.02f)
            fail_msg("level %d: the body at %g, %g moved %g m", level, before->position.x, before->position.y,
                     rp_distance(before->position, after->position));
        assert_true(rp_world_condition(play.world, id).damage == 0);
    }
    rp_play_free(&play);
    rp_world_destroy(written);
}

TEST(each_stands_still_when_left_alone) {
    for (int level = 1; level <= level_count(); level++) assert_stands_still(level, true);
}

TEST(each_stands_still_without_the_help_of_sleep) {
    for (int level = 1; level <= level_count(); level++) assert_stands_still(level, false);
}

TEST(each_has_a_solution_that_earns_three_stars_even_with_an_unsteady_hand) {
    for (int level = 1; level <= level_count(); level++) {
        int stars = play_solution(&rp_launcher_scene, level, (InputError){0, 0}, 0, MOST_STEPS).stars;
        if (stars < RP_STARS) fail_msg("level %d earned %d stars", level, stars);
        for (int try = 0; try < UNSTEADY_TRIES; try++) {
            RpSession *session = play_unsteadily(level, try, UNSTEADY_TRIES);
            stars = stars_of(&session->play);
            rp_session_close(session);
            if (stars < RP_STARS) fail_msg("level %d earned %d stars in unsteady try %d", level, stars, try);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stands_still_when_left_alone),
        cmocka_unit_test(each_stands_still_without_the_help_of_sleep),
        cmocka_unit_test(each_has_a_solution_that_earns_three_stars_even_with_an_unsteady_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
