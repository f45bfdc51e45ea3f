#include "bot.h"

#include "base/trig.h"
#include "check.h"

#include <stdio.h>
#include <unistd.h>

RpPlay start_level(int level) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_LAUNCHER_LEVEL, level);
    RpPlay play;
    RpError error;
    if (!rp_play_start(&play, &rp_launcher_scene, &setup, &error)) fail_msg("%s", error.message);
    rp_setup_free(&setup);
    return play;
}

RpPlay start_own(const char *fields, const char *parts) {
    RpSetup setup = rp_setup_default();
    snprintf(setup.file, sizeof setup.file, "launcher_own_level_%d.json", (int)getpid());
    FILE *file = fopen(setup.file, "w");
    assert_non_null(file);
    fprintf(file,
            "{\"rumpus\": 1, %s \"bodies\": [{\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": [0, "
            "1]}]}],"
            "\"parts\": [{\"type\": \"sling\", \"position\": [0, 3], \"speed\": 20}, %s]}",
            fields, parts);
    fclose(file);
    RpPlay play;
    RpError error;
    bool started = rp_play_start(&play, &rp_launcher_scene, &setup, &error);
    remove(setup.file);
    if (!started) fail_msg("%s", error.message);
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
