#include "app/session.h"
#include "check.h"
#include "scenes/planet/planet.h"
#include "scenes/planet/rules.h"
#include "world/assembly.h"

static RpPlay start(int land, uint64_t seed) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_PLANET_LAND, land);
    setup.seed = seed;
    RpPlay play;
    RpError error;
    assert_true(rp_play_start(&play, &rp_planet_scene, &setup, &error));
    rp_setup_free(&setup);
    return play;
}

static void send(RpPlay *play, RpCommand command) {
    RpError error;
    assert_true(rp_play_apply(play, command, &error));
}

static void run(RpPlay *play, double seconds) {
    for (int step = 0; step < seconds * RP_STEPS_PER_SECOND; step++) rp_play_step(play, NULL);
}

static RpSpaceman *friend_in(const RpPlay *play) { return rp_part(play->world, RP_PART_SPACEMAN, 1); }

static void walk_into_the_fire(RpPlay *play) {
    int way = rp_planet_place(play).x < 0 ? RP_ACTION_RIGHT : RP_ACTION_LEFT, began = play->step;
    send(play, rp_command_press(way));
    while (rp_planet_player(play)->burning == 0) {
        rp_play_step(play, NULL);
        assert_at_most(play->step - began, 300);
    }
    assert_at_most(fabs(rp_planet_place(play).x), 1.5);
    run(play, 0.8);
    send(play, rp_command_release(way));
}

static double seconds_until_out(RpPlay *play) {
    int began = play->step;
    while (rp_planet_player(play)->burning > 0 && play->step < began + 1000) rp_play_step(play, NULL);
    return (double)(play->step - began) / RP_STEPS_PER_SECOND;
}

TEST(a_bot_lights_the_beacons_and_the_time_is_kept) {
    for (int land = 0; land < 2; land++) {
        RpSetup setup = rp_setup_default();
        rp_setup_give(&setup, RP_PLANET_LAND, land);
        RpProgress progress = {0};
        RpError error;
        RpCommands commands = {0};
        RpSession *session = rp_session_open(&rp_planet_scene, &setup, RP_VIEW_WINDOW, &progress, &error);
        rp_setup_free(&setup);
        const RpPlanet *planet = session->play.state;
        while (planet->outcome == RP_PLAYING && session->play.step < 150 * RP_STEPS_PER_SECOND) {
            commands.count = 0;
            rp_planet_bot(&session->play, &commands);
            for (int i = 0; i < commands.count; i++) rp_session_enter(session, commands.items[i]);
            rp_session_step(session, NULL);
        }
        assert_int_equal(planet->outcome, RP_WON);
        assert_near(rp_progress_get(&progress, "planet.home.seconds", 0), land ? 0 : planet->clock / 60.0, 1e-9);
        rp_session_close(session);
        rp_array_free(&commands);
        rp_array_free(&progress);
    }
}

TEST(he_catches_fire_and_stops_reaching_until_time_puts_it_out) {
    RpPlay play = start(0, 1);
    walk_into_the_fire(&play);
    RpSpaceman *man = rp_planet_player(&play);
    assert_true(rp_world_condition(play.world, man->doll.limbs[RP_HEAD]).burning);
    send(&play, rp_command_point(rp_moved(rp_planet_place(&play), (RpVec){1, -5})));
    run(&play, 1);
    assert_true(rp_spaceman_hand(play.world, man).y > rp_planet_place(&play).y + 0.3);
    assert_near(seconds_until_out(&play), RP_SUIT_BURNS_FOR - 1.8, 0.1);
    assert_int_equal(((RpPlanet *)play.state)->outcome, RP_PLAYING);

    run(&play, 2);
    walk_into_the_fire(&play);
    seconds_until_out(&play);
    assert_int_equal(((RpPlanet *)play.state)->outcome, RP_LOST);
    rp_play_free(&play);
}

TEST(rolling_puts_it_out_sooner) {
    RpPlay play = start(0, 1);
    walk_into_the_fire(&play);
    send(&play, rp_command_press(RP_ACTION_DOWN));
    assert_at_most(seconds_until_out(&play), 1.5);
    rp_play_free(&play);
}

TEST(he_passes_it_on_and_the_other_panics) {
    RpPlay play = start(0, 1);
    friend_in(&play)->mind = RP_MIND_NONE;
    send(&play, rp_command_press(RP_PLANET_GRAB));
    send(&play, rp_command_press(RP_ACTION_RIGHT));
    RpSpaceman *friend = friend_in(&play);
    while (friend->burning == 0 && play.step < 4 * RP_STEPS_PER_SECOND) rp_play_step(&play, NULL);
    send(&play, rp_command_release(RP_ACTION_RIGHT));
    assert_true(friend->burning > 0);
    friend->mind = RP_MIND_OWN;
    run(&play, 0.5);
    assert_true(!friend->wish.reaching && fabsf(friend->wish.speed) == RP_RUN_SPEED);
    rp_play_free(&play);
}

TEST(the_other_roams_points_at_the_player_and_keeps_out_of_the_fire) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        RpPlay play = start((int)seed - 1, seed);
        const RpSpaceman *friend = friend_in(&play);
        double walked = 0, before = 4;
        int pointing = 0, steps = 30 * RP_STEPS_PER_SECOND;
        while (play.step < steps) {
            rp_play_step(&play, NULL);
            assert_true(friend->burning == 0 && rp_planet_player(&play)->burning == 0);
            RpPoint shoulder = rp_spaceman_joint(play.world, friend, RP_RIGHT_UPPER_ARM);
            RpPoint head = rp_body(play.world->physics, rp_planet_player(&play)->doll.limbs[RP_HEAD])->position;
            RpVec arm = rp_direction(rp_between(shoulder, rp_spaceman_hand(play.world, friend)), (RpVec){0, 0});
            pointing += rp_dot(arm, rp_direction(rp_between(shoulder, head), arm)) > 0.9f;
            walked += fabs(shoulder.x - before);
            before = shoulder.x;
        }
        assert_at_most(4, walked);
        assert_at_most(0.8 * steps, pointing);
        rp_play_free(&play);
    }
}

TEST(a_stick_catches_at_the_fire_and_goes_out_in_time) {
    RpPlay play = start(0, 1);
    send(&play, rp_command_point(rp_moved(rp_planet_fire(&play, RP_CAMPFIRE)->position, (RpVec){0, 0.6f})));
    send(&play, rp_command_press(RP_ACTION_RIGHT));
    while (!rp_planet_torch(&play)->lit && play.step < 200) rp_play_step(&play, NULL);
    send(&play, rp_command_release(RP_ACTION_RIGHT));
    send(&play, rp_command_press(RP_ACTION_LEFT));
    run(&play, 1.5);
    send(&play, rp_command_release(RP_ACTION_LEFT));
    run(&play, RP_STICK_BURNS_FOR - 2);
    assert_true(rp_planet_torch(&play)->lit && rp_planet_player(&play)->soot == 0);
    run(&play, 2);
    assert_false(rp_planet_torch(&play)->lit);
    rp_play_free(&play);
}

static double friend_x(const RpPlay *play) { return rp_spaceman_joint(play->world, friend_in(play), RP_LEFT_THIGH).x; }

static void put_at(RpPlay *play, const RpSpaceman *man, double x) {
    const RpPlanet *planet = play->state;
    RpAssembly whole = rp_assembly_of(play->world, man->doll.limbs, RP_LIMBS);
    rp_assembly_place(play->world, &whole, (RpPoint){x, rp_terrain_height(&planet->terrain, 0, x) + 1.3}, 0);
}

/* Far from any fire, with the player empty-handed and the other `gap` to his right. */
static RpPlay start_apart(uint64_t seed, double gap, RpMind mind) {
    RpPlay play = start((int)seed, seed);
    send(&play, rp_command_press(RP_PLANET_GRAB));
    put_at(&play, rp_planet_player(&play), 85);
    put_at(&play, friend_in(&play), 85 + gap);
    friend_in(&play)->mind = RP_MIND_NONE;
    run(&play, 1);
    friend_in(&play)->mind = mind;
    return play;
}

TEST(whoever_is_walked_into_is_shoved_over_and_passed_and_gets_up) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        RpPlay play = start_apart(seed, 1.2 + 0.1 * (double)seed, seed % 2 ? RP_MIND_NONE : RP_MIND_OWN);
        const RpSpaceman *friend = friend_in(&play);
        bool gave_way = false;
        send(&play, rp_command_press(RP_ACTION_RIGHT));
        while (rp_planet_place(&play).x < friend_x(&play) + 2) {
            rp_play_step(&play, NULL);
            gave_way |= friend->posture == RP_FALLEN || friend->wish.vault;
            assert_at_most(play.step, 10 * RP_STEPS_PER_SECOND);
            assert_at_most(
                0.25,
                rp_distance(rp_body(play.world->physics, friend->doll.limbs[RP_TORSO])->position,
                            rp_body(play.world->physics, rp_planet_player(&play)->doll.limbs[RP_TORSO])->position));
        }
        assert_true(gave_way);
        send(&play, rp_command_release(RP_ACTION_RIGHT));
        run(&play, 5);
        assert_int_equal(friend->posture, RP_STANDING);
        rp_play_free(&play);
    }
}

TEST(the_other_vaults_over_a_runner_who_keeps_his_stride) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        RpPlay play = start_apart(seed, 14, RP_MIND_OWN);
        send(&play, rp_command_press(RP_ACTION_RIGHT));
        while (rp_planet_place(&play).x < friend_x(&play)) {
            rp_play_step(&play, NULL);
            assert_true(rp_planet_player(&play)->stagger == 0 && play.step < 8 * RP_STEPS_PER_SECOND);
        }
        assert_at_most(rp_planet_place(&play).y + 2, rp_spaceman_joint(play.world, friend_in(&play), RP_LEFT_THIGH).y);
        rp_play_free(&play);
    }
}

TEST(a_stick_is_solid_underfoot_and_is_not_swept_along) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        RpPlay play = start((int)seed - 1, seed);
        const RpBody *stick = rp_body(play.world->physics, rp_planet_fire(&play, RP_FIRST_STICK + 1)->body);
        assert_int_equal(stick->spec.group, 0);
        double before = stick->position.x;
        send(&play, rp_command_press(RP_ACTION_LEFT));
        while (rp_planet_place(&play).x > -15) {
            rp_play_step(&play, NULL);
            assert_true(rp_planet_player(&play)->posture != RP_FALLEN && play.step < 8 * RP_STEPS_PER_SECOND);
        }
        assert_near(stick->position.x, before, 2);
        rp_play_free(&play);
    }
}

TEST(lighting_a_beacon_from_below_renews_the_flame) {
    RpPlay play = start(0, 1);
    RpPoint bowl = rp_planet_fire(&play, RP_FIRST_BEACON)->position;
    rp_planet_torch(&play)->lit = true;
    send(&play, rp_command_point((RpPoint){bowl.x - 5, bowl.y}));
    send(&play, rp_command_press(RP_ACTION_LEFT));
    while (rp_planet_place(&play).x > bowl.x + 2.2) run(&play, 0.01);
    send(&play, rp_command_release(RP_ACTION_LEFT));
    send(&play, rp_command_point((RpPoint){bowl.x, bowl.y - 0.2}));
    while (!((RpPlanet *)play.state)->lit) {
        assert_true(rp_planet_torch(&play)->burnt > 4 && play.step < 12 * RP_STEPS_PER_SECOND);
        rp_play_step(&play, NULL);
    }
    assert_true(rp_planet_torch(&play)->burnt == 0);
    rp_play_free(&play);
}

TEST(he_runs_past_the_crates_without_a_stumble) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        RpPlay play = start((int)seed - 1, seed);
        rp_part_remove(play.world, rp_part_id(play.world, RP_PART_SPACEMAN, 1));
        send(&play, rp_command_press(RP_PLANET_GRAB));
        const RpSpaceman *man = rp_planet_player(&play);
        put_at(&play, man, 2.5 + 0.2 * (double)seed);
        run(&play, 0.7);
        send(&play, rp_command_press(RP_ACTION_RIGHT));
        while (rp_planet_place(&play).x < 15) {
            rp_play_step(&play, NULL);
            assert_true(man->stagger == 0 && man->posture != RP_FALLEN && play.step < 7 * RP_STEPS_PER_SECOND);
        }
        rp_play_free(&play);
    }
}

TEST(a_landing_on_a_hillside_does_not_launch_him) {
    for (int spot = 0; spot < 8; spot++) {
        RpPlay play = start(0, 1);
        const RpSpaceman *man = rp_planet_player(&play);
        send(&play, rp_command_press(RP_PLANET_GRAB));
        put_at(&play, man, 35 + spot);
        RpAssembly whole = rp_assembly_of(play.world, man->doll.limbs, RP_LIMBS);
        rp_assembly_boost(play.world, &whole, (RpVec){RP_RUN_SPEED, -4.5f}, 0);
        for (int step = 0; step < RP_STEPS_PER_SECOND; step++) {
            rp_play_step(&play, NULL);
            assert_at_most(fabsf(man->doll.approach.x), 1.5 * RP_RUN_SPEED);
        }
        rp_play_free(&play);
    }
}

TEST(the_stick_stays_above_his_hand_as_he_turns) {
    RpPlay play = start(0, 1);
    for (int turn = 0; turn < 6; turn++) {
        int way = turn % 2 ? RP_ACTION_RIGHT : RP_ACTION_LEFT;
        send(&play, rp_command_press(way));
        for (int step = 0; step < 60 - 7 * turn; step++) {
            rp_play_step(&play, NULL);
            assert_at_most(fabs(rp_body(play.world->physics, rp_planet_player(&play)->held)->angle), RP_PI / 2);
        }
        send(&play, rp_command_release(way));
    }
    rp_play_free(&play);
}

TEST(a_flailing_man_who_rolls_drops_his_stick_at_his_feet) {
    for (int wait = 0; wait < 6; wait++) {
        RpPlay play = start(0, 1);
        const RpBody *stick = rp_body(play.world->physics, rp_planet_player(&play)->held);
        rp_planet_player(&play)->burning = RP_SUIT_BURNS_FOR;
        run(&play, 1 + 0.07 * wait);
        double x = rp_planet_place(&play).x;
        send(&play, rp_command_press(RP_ACTION_DOWN));
        run(&play, 1);
        assert_near(rp_body_center(stick).x, x, 2);
        rp_play_free(&play);
    }
}

TEST(he_stoops_among_the_stones_without_falling) {
    for (int spot = 0; spot < 8; spot++) {
        RpPlay play = start(0, 1);
        const RpSpaceman *man = rp_planet_player(&play);
        send(&play, rp_command_press(RP_PLANET_GRAB));
        put_at(&play, man, -8.8 - 0.2 * spot);
        run(&play, 1);
        send(&play, rp_command_point(rp_moved(rp_planet_place(&play), (RpVec){1, -0.7f})));
        send(&play, rp_command_press(RP_ACTION_PRIMARY));
        run(&play, 2);
        assert_true(man->held.serial && man->posture == RP_STANDING);
        rp_play_free(&play);
    }
}

TEST(a_beacon_that_burns_lights_a_stick_held_up_in_passing) {
    for (int raised = 0; raised < 2; raised++) {
        RpPlay play = start(0, 1);
        RpFire *beacon = rp_planet_fire(&play, RP_FIRST_BEACON);
        beacon->lit = true;
        send(&play, rp_command_press(RP_ACTION_LEFT));
        while (rp_planet_place(&play).x > beacon->position.x - 2 && play.step < 12 * RP_STEPS_PER_SECOND) {
            send(&play, rp_command_point(rp_moved(rp_planet_place(&play), (RpVec){-5, raised ? 4.5f : 0})));
            rp_play_step(&play, NULL);
        }
        assert_int_equal(rp_planet_torch(&play)->lit, raised);
        rp_play_free(&play);
    }
}

TEST(he_is_sent_past_a_cold_stick_to_one_that_burns) {
    RpPlay play = start(0, 1);
    send(&play, rp_command_press(RP_PLANET_GRAB));
    put_at(&play, rp_planet_player(&play), 3.5);
    assert_at_most(rp_planet_destination(&play).x, 0);
    rp_planet_fire(&play, RP_FIRST_STICK + 3)->lit = true;
    assert_near(rp_planet_destination(&play).x, 24, 1);
    rp_play_free(&play);
}

TEST(each_land_has_its_own_beacons_and_a_flame_lasts_from_one_to_the_next) {
    unsigned splits = 0;
    for (int land = 1; land <= 40; land++) {
        RpPlay play = start(land, 7);
        int on_left = 0;
        for (int i = RP_FIRST_BEACON; i < RP_FIRST_VENT; i++) {
            double x = rp_planet_fire(&play, i)->position.x, gap = fabs(x);
            for (int j = RP_FIRST_BEACON; j < RP_FIRST_STICK; j++) {
                double other = rp_planet_fire(&play, j)->position.x;
                if (j != i) assert_at_most(6, fabs(other - x));
                if (j < RP_FIRST_VENT && fabs(other) < fabs(x)) gap = fmin(gap, fabs(other - x));
            }
            assert_at_most(gap, RP_STICK_BURNS_FOR * RP_RUN_SPEED * 0.6);
            assert_at_most(fabs(x), RP_TERRAIN_REACH - 10);
            on_left += x < 0;
        }
        splits |= 1u << on_left;
        rp_play_free(&play);
    }
    assert_int_equal(splits, 0x1e);
}

/* In a gravity of 7, it may gain only the speed of its fall. */
TEST(a_stick_that_is_put_down_lies_at_his_feet) {
    for (int wait = 0; wait < 8; wait++) {
        RpPlay play = start(wait, 1);
        run(&play, 1 + 0.37 * wait);
        RpBodyId stick = rp_planet_player(&play)->held;
        RpPoint from = rp_body_center(rp_body(play.world->physics, stick));
        send(&play, rp_command_press(RP_PLANET_GRAB));
        for (int step = 0; step < 120; step++) {
            rp_play_step(&play, NULL);
            const RpBody *body = rp_body(play.world->physics, stick);
            assert_at_most(rp_dot(body->velocity, body->velocity), 2 * 7 * (from.y - rp_body_center(body).y) + 0.5);
        }
        assert_false(rp_planet_player(&play)->held.serial);
        assert_near(rp_body_center(rp_body(play.world->physics, stick)).x, from.x, 0.7);
        rp_play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_that_is_put_down_lies_at_his_feet),
        cmocka_unit_test(a_bot_lights_the_beacons_and_the_time_is_kept),
        cmocka_unit_test(he_catches_fire_and_stops_reaching_until_time_puts_it_out),
        cmocka_unit_test(rolling_puts_it_out_sooner),
        cmocka_unit_test(he_passes_it_on_and_the_other_panics),
        cmocka_unit_test(the_other_roams_points_at_the_player_and_keeps_out_of_the_fire),
        cmocka_unit_test(a_stick_catches_at_the_fire_and_goes_out_in_time),
        cmocka_unit_test(whoever_is_walked_into_is_shoved_over_and_passed_and_gets_up),
        cmocka_unit_test(the_other_vaults_over_a_runner_who_keeps_his_stride),
        cmocka_unit_test(a_stick_is_solid_underfoot_and_is_not_swept_along),
        cmocka_unit_test(lighting_a_beacon_from_below_renews_the_flame),
        cmocka_unit_test(he_runs_past_the_crates_without_a_stumble),
        cmocka_unit_test(a_landing_on_a_hillside_does_not_launch_him),
        cmocka_unit_test(the_stick_stays_above_his_hand_as_he_turns),
        cmocka_unit_test(a_flailing_man_who_rolls_drops_his_stick_at_his_feet),
        cmocka_unit_test(he_stoops_among_the_stones_without_falling),
        cmocka_unit_test(a_beacon_that_burns_lights_a_stick_held_up_in_passing),
        cmocka_unit_test(he_is_sent_past_a_cold_stick_to_one_that_burns),
        cmocka_unit_test(each_land_has_its_own_beacons_and_a_flame_lasts_from_one_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
