#include "check.h"
#include "moves.h"
#include "parts/teleporter/teleporter.h"
#include "world/walls.h"

#include <string.h>

TEST(five_worlds_of_ten_have_a_sky_each_and_six_courses_follow) {
    RpPack pack = pack_of(&rp_launcher_scene);
    assert_int_equal(pack.chapter_count, 6);
    RpSky skies[RP_MAX_CHAPTERS] = {0};
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpPlay play = start_level(level->number);
        const RpLevel *about = &play.world->level;
        const RpChapter *chapter = &pack.chapters[level->chapter];
        assert_int_equal(chapter->count, chapter->is_bonus ? 6 : 10);
        assert_int_equal(rp_launcher_is_dismount(&play), chapter->is_bonus);
        assert_true(about->title.entry && about->hint.entry && about->challenge.name.entry);
        assert_true(about->stars[0] > 0 && about->stars[0] < about->stars[1]);
        if (level->chapter_place == 1) skies[level->chapter] = about->sky;
        for (int i = 0; !chapter->is_bonus && i <= level->chapter; i++)
            assert_int_equal(about->sky == skies[i], i == level->chapter);
        rp_play_free(&play);
    }
    rp_array_free(&pack.levels);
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
    assert_true(parts[RP_PART_BARREL] && parts[RP_PART_PAD] && parts[RP_PART_BRIDGE] && parts[RP_PART_JELLY] &&
                parts[RP_PART_LASER] && parts[RP_PART_SENSOR] && parts[RP_PART_CONVEYOR] && parts[RP_PART_TAP]);
}

/* He comes out at the rim, and must not then be in a wall. */
TEST(there_is_room_for_a_ragdoll_all_round_the_exit_of_each_teleporter) {
    enum { RAYS = 16 };
    int exits = 0;
    for (int level = 1; level <= level_count(); level++) {
        RpPlay play = start_level(level);
        const RpTeleporter *teleporter;
        for (int i = 0; (teleporter = rp_part(play.world, RP_PART_TELEPORTER, i)); i++, exits++)
            for (int ray = 0; ray < RAYS; ray++) {
                RpRot way = rp_rot(2 * RP_PI * ray / RAYS);
                RpVec travel = rp_scale((RpVec){way.c, way.s}, teleporter->radius + 0.5f);
                if (rp_first_wall(play.world->physics, teleporter->ends[1], travel).body.serial)
                    fail_msg("level %d has a wall by its exit", level);
            }
        rp_play_free(&play);
    }
    assert_true(exits > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_worlds_of_ten_have_a_sky_each_and_six_courses_follow),
        cmocka_unit_test(between_them_they_use_every_material_part_and_build),
        cmocka_unit_test(there_is_room_for_a_ragdoll_all_round_the_exit_of_each_teleporter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
