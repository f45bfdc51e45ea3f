/* The rules of Planet X's expeditions. */
#include "check.h"
#include "parts/cloud/cloud.h"
#include "planet_bot.h"
#include "scenes/planet/planet.h"
#include "scenes/planet/rules.h"
#include "world/assembly.h"

enum { FIRST_LIGHT = 1, CARGO = 3, CATCH = 5, CLOUDBURST, HEAVY_LIFTING };

static void run(RpSession *session, double seconds) {
    for (int step = 0; step < seconds * RP_STEPS_PER_SECOND; step++) rp_session_step(session, NULL);
}

static void tap(RpSession *session, int action) {
    rp_session_enter(session, rp_command_press(action));
    rp_session_enter(session, rp_command_release(action));
}

static void click(RpSession *session, double x, double y) {
    rp_session_enter(session, rp_command_point((RpPoint){x, y}));
    tap(session, RP_ACTION_PRIMARY);
}

static void put_player(RpSession *session, double x, double y) {
    RpWorld *world = session->play.world;
    const RpSpaceman *man = rp_planet_player(&session->play);
    RpAssembly whole = rp_assembly_of(world, man->doll.limbs, RP_LIMBS);
    RpVec by = rp_between(whole.center, (RpPoint){x, y + 1.1});
    const RpBody *held = rp_body(world->physics, man->held);
    if (held) rp_body_set_pose(world->physics, man->held, rp_moved(held->position, by), held->angle);
    rp_assembly_place(world, &whole, rp_moved(whole.center, by), 0);
}

static const RpFire *flame_of(const RpSession *session) { return rp_part(session->play.world, RP_PART_TORCH, 0); }

TEST(each_has_a_hint_a_par_and_a_crystal_and_waits_for_the_first_move) {
    RpPack pack = pack_of(&rp_planet_scene);
    assert_int_equal(pack.levels.count, 12);
    for (int i = 0; i < pack.levels.count; i++) {
        RpSession *session = open_level(&rp_planet_scene, pack.levels.items[i].number, 1);
        const RpWorld *world = session->play.world;
        run(session, 0.2);
        RpGoal goal = rp_planet_goal(&session->play);
        assert_true(*rp_world_text(world, world->level.hint) && isfinite(goal.thresholds[1]) && goal.is_waiting);
        assert_int_equal(rp_part_count(world, RP_PART_CRYSTAL), 1);
        assert_string_equal(goal.level, pack.levels.items[i].id);
        rp_session_close(session);
    }
    rp_array_free(&pack.levels);
}

TEST(the_first_is_won_with_every_star_by_its_plan) {
    RpSession *session = open_level(&rp_planet_scene, FIRST_LIGHT, 1);
    Explorer bot = explorer_with(expedition_plan(FIRST_LIGHT), (InputError){0}, 1);
    assert_int_equal(play_bot(session, follow_plan, &bot, 40 * RP_STEPS_PER_SECOND, NULL).stars, RP_STARS);
    rp_session_close(session);
}

TEST(strength_is_earned_by_work_and_not_by_the_key_or_the_knob) {
    RpSession *session = open_level(&rp_planet_scene, HEAVY_LIFTING, 1);
    const RpSpaceman *man = rp_planet_player(&session->play);
    const RpWorld *world = session->play.world;
    tap(session, RP_PLANET_STRENGTH);
    rp_session_enter(session, rp_command_set(RP_PLANET_SET_STRENGTH, 4));
    tap(session, RP_PLANET_GRAB);
    put_player(session, 11.7, 0);
    run(session, 0.5);
    assert_near(man->strength, 1, 0);

    /* He points at the second stone, which is too heavy, and gets the first. */
    const RpBody *stone = rp_body(world->physics, rp_world_find(world, "stone_1"));
    double from = stone->position.y;
    click(session, 12.6, 0.2);
    run(session, 1);
    rp_session_enter(session, rp_command_point((RpPoint){9, 5}));
    run(session, 1.5);
    assert_true(rp_same_body(man->held, rp_world_find(world, "stone_1")));
    double work = stone->mass * 7 * (stone->position.y - from);
    assert_true(work > 200);
    assert_near(man->strength, 1 + work / RP_WORK_A_STRENGTH, 0.03);
    rp_session_close(session);
}

TEST(the_friend_catches_the_torch_and_can_be_steered) {
    RpSession *session = open_level(&rp_planet_scene, CATCH, 1);
    const RpSpaceman *first = rp_planet_player(&session->play), *friend = rp_planet_friend(&session->play);
    run(session, 0.3);
    click(session, 16.7, 1.4);
    run(session, 3);
    assert_true(rp_same_body(friend->held, flame_of(session)->body));
    double x = rp_hips_of(&session->play, first).x;
    tap(session, RP_PLANET_FRIEND);
    rp_session_enter(session, rp_command_press(RP_ACTION_RIGHT));
    run(session, 1);
    assert_true(rp_planet_player(&session->play) == friend && rp_hips_of(&session->play, friend).x > 18);
    assert_near(rp_hips_of(&session->play, first).x, x, 0.1);
    rp_session_close(session);
}

TEST(a_torch_comes_back_from_a_chasm_and_a_spaceman_does_not) {
    RpSession *session = open_level(&rp_planet_scene, CATCH, 1);
    const RpSpaceman *man = rp_planet_player(&session->play);
    run(session, 0.3);
    click(session, 6, 0);
    run(session, 1);
    assert_false(man->held.serial);
    run(session, 3);
    assert_true(rp_same_body(man->held, flame_of(session)->body));
    rp_session_enter(session, rp_command_press(RP_ACTION_RIGHT));
    run(session, 5);
    assert_int_equal(rp_planet_goal(&session->play).outcome, RP_LOST);
    rp_session_close(session);
}

TEST(rain_wastes_a_flame_unless_it_has_a_roof) {
    for (int sheltered = 0; sheltered < 2; sheltered++) {
        RpSession *session = open_level(&rp_planet_scene, CLOUDBURST, 1);
        put_player(session, sheltered ? 35.5 : 43, 0);
        run(session, 0.75);
        assert_near(flame_of(session)->burnt, 0.75 * (sheltered ? 1 : RP_RAIN_WASTES), 0.3);
        run(session, 0.75);
        assert_int_equal(flame_of(session)->lit, sheltered);
        rp_session_close(session);
    }
}

TEST(a_torch_that_is_carried_under_a_bowl_lights_it_even_if_it_points_away) {
    RpSession *session = open_level(&rp_planet_scene, HEAVY_LIFTING, 1);
    const RpFire *beacon = rp_part(session->play.world, RP_PART_BEACON, 0);
    put_player(session, beacon->position.x - 2, 0);
    rp_session_enter(session, rp_command_point((RpPoint){-5, 0}));
    run(session, 1);
    assert_false(beacon->lit);
    put_player(session, beacon->position.x - 0.5, 0);
    run(session, 0.2);
    assert_true(beacon->lit);
    rp_session_close(session);
}

TEST(leaving_an_expedition_gives_the_open_land) {
    RpSession *session = open_level(&rp_planet_scene, CARGO, 1);
    tap(session, RP_PLANET_NEW_LAND);
    assert_false(rp_is_expedition(&session->play));
    assert_string_equal(rp_planet_goal(&session->play).level, "home");
    tap(session, RP_PLANET_STRENGTH);
    assert_near(rp_planet_player(&session->play)->strength, 2, 0);
    rp_session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_hint_a_par_and_a_crystal_and_waits_for_the_first_move),
        cmocka_unit_test(the_first_is_won_with_every_star_by_its_plan),
        cmocka_unit_test(strength_is_earned_by_work_and_not_by_the_key_or_the_knob),
        cmocka_unit_test(the_friend_catches_the_torch_and_can_be_steered),
        cmocka_unit_test(a_torch_comes_back_from_a_chasm_and_a_spaceman_does_not),
        cmocka_unit_test(rain_wastes_a_flame_unless_it_has_a_roof),
        cmocka_unit_test(a_torch_that_is_carried_under_a_bowl_lights_it_even_if_it_points_away),
        cmocka_unit_test(leaving_an_expedition_gives_the_open_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
