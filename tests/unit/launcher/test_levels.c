#include "check.h"
#include "parts/target/target.h"
#include "solutions.h"

#include <string.h>

TEST(each_has_a_title_a_hint_shots_and_rising_stars) {
    for (int level = 1; level <= level_count(); level++) {
        RpPlay play = start_level(level);
        const RpLevel *about = &play.world->level;
        assert_true(about->title.entry && about->hint.entry);
        assert_in_range(rp_world_shot_count(play.world), 3, MOST_PLANNED);
        assert_true(about->stars[0] > 0 && about->stars[0] < about->stars[1] && about->stars[1] < about->stars[2]);
        rp_play_free(&play);
    }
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

    assert_int_equal(game_of(&play)->score, 0);
    assert_int_equal(rp_targets_left(play.world), rp_part_count(play.world, RP_PART_TARGET));
    for (int i = 0; i < rp_body_slots(written->physics); i++) {
        RpBodyId id = rp_body_at(written->physics, i);
        const RpBody *before = rp_body(written->physics, id), *after = rp_body(play.world->physics, id);
        assert_non_null(after);
        if (rp_distance(before->position, after->position) > 0.02f)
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

TEST(each_can_be_won) {
    for (int level = 1; level <= level_count(); level++)
        if (!can_earn(level, 1)) fail_msg("found no way to win level %d", level);
}

TEST(between_them_they_use_every_material_part_and_build) {
    bool materials[RP_MATERIALS] = {[RP_NO_MATERIAL] = true}, parts[RP_PART_KINDS] = {0}, builds[RP_BUILDS] = {0};
    for (int level = 1; level <= level_count(); level++) {
        RpPlay play = start_level(level);
        const RpPhysics *physics = play.world->physics;
        for (int i = 0; i < rp_body_slots(physics); i++) {
            const RpBody *body = rp_body(physics, rp_body_at(physics, i));
            if (body) materials[rp_shape(physics, body->first_shape)->spec.material] = true;
        }
        for (int kind = 0; kind < RP_PART_KINDS; kind++) parts[kind] |= rp_part_count(play.world, kind) > 0;
        for (int i = 0; i < rp_world_shot_count(play.world); i++) builds[rp_world_shots(play.world)[i]] = true;
        rp_play_free(&play);
    }
    assert_null(memchr(materials, false, sizeof materials));
    assert_null(memchr(builds, false, sizeof builds));
    assert_true(parts[RP_PART_BARREL] && parts[RP_PART_PAD] && parts[RP_PART_BRIDGE]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_title_a_hint_shots_and_rising_stars),
        cmocka_unit_test(each_stands_still_when_left_alone),
        cmocka_unit_test(each_stands_still_without_the_help_of_sleep),
        cmocka_unit_test(each_can_be_won),
        cmocka_unit_test(between_them_they_use_every_material_part_and_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
