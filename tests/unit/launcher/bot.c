#include "bot.h"

#include "base/trig.h"
#include "check.h"

#define LONGEST_TURN (70 * RP_STEPS_PER_SECOND) /* a fire can hold it for a minute */

RpPlay start_level(int level) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_LAUNCHER_LEVEL, level);
    RpPlay play;
    RpError error;
    if (!rp_play_start(&play, &rp_launcher_scene, &setup, &error)) fail_msg("%s", error.message);
    rp_setup_free(&setup);
    return play;
}

void send(RpPlay *play, RpCommand command) {
    RpError error;
    if (!rp_play_apply(play, command, &error)) fail_msg("%s", error.message);
}

void tap(RpPlay *play, int action) {
    send(play, rp_command_press(action));
    send(play, rp_command_release(action));
}

void run(RpPlay *play, int steps) {
    for (int i = 0; i < steps; i++) rp_play_step(play, NULL);
}

void draw_back(RpPlay *play, Shot shot) {
    const RpSling *sling = rp_launcher_sling(play);
    RpRot way = rp_rot(shot.degrees * RP_PI / 180);
    RpPoint drawn = rp_moved(sling->position, rp_scale((RpVec){way.c, way.s}, -shot.power * sling->reach));
    send(play, rp_command_point(sling->position));
    send(play, rp_command_press(RP_ACTION_PRIMARY));
    send(play, rp_command_point(drawn));
}

void shoot(RpPlay *play, Shot shot) {
    draw_back(play, shot);
    run(play, 20);
    send(play, rp_command_release(RP_ACTION_PRIMARY));
    run(play, 10);
    if (shot.tuck) tap(play, RP_ACTION_TUCK);
    for (int step = 0; game_of(play)->turn == RP_TURN_SHOT; step++) {
        assert_true(step < LONGEST_TURN);
        run(play, 1);
    }
}

int follow_plan(RpPlay *play, const Plan *plan) {
    for (int i = 0; i < MOST_PLANNED && plan->shots[i].power > 0 && game_of(play)->turn == RP_TURN_LOADED; i++)
        shoot(play, plan->shots[i]);
    return stars_of(play);
}

int play_greedily(RpPlay *play, RpRandom *random, int tries) {
    RpPlay trial = {0}, best = {0};
    while (game_of(play)->turn == RP_TURN_LOADED) {
        for (int i = 0; i < tries; i++) {
            Shot shot = {.degrees = rp_random_between(random, -10, 75), .tuck = i % 2};
            shot.power = rp_min(rp_random_between(random, 0.5f, 1.15f), 1);
            rp_play_copy(&trial, play);
            shoot(&trial, shot);
            if (i == 0 || game_of(&trial)->score > game_of(&best)->score) rp_play_copy(&best, &trial);
        }
        rp_play_copy(play, &best);
    }
    rp_play_free(&trial);
    rp_play_free(&best);
    return stars_of(play);
}

Plan shaken(Plan plan, RpRandom *random, float degrees) {
    for (Shot *shot = plan.shots; shot < plan.shots + MOST_PLANNED && shot->power > 0; shot++) {
        shot->degrees += rp_random_between(random, -degrees, degrees);
        shot->power += 0.01f * rp_random_between(random, -degrees, degrees);
    }
    return plan;
}
