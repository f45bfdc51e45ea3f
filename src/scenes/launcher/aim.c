/* Turns the pointer, the keys and the stick into pulls on the sling. */
#include "base/trig.h"
#include "scenes/launcher/rules.h"

#define GRAB_REACH 2.5f /* m from the pouch; generous, as there is nothing else to grab */
#define LEAST_DRAG 0.2f /* m, so that a mere click fires nothing */
#define LEAST_POWER 0.25f
/* For each tap of a key. A key that is held goes on after a pause, and gathers speed. */
#define ANGLE_NUDGE ((float)RP_PI / 360)
#define POWER_NUDGE 0.01f
#define KEY_PAUSE 10
#define KEY_RAMP 30.0f
#define STICK_EASE 0.25f /* of the way to the stick in a step, which steadies a thumb */

static void cancel(RpPlay *play) {
    RpLauncher *game = play->state;
    game->aim = RP_AIM_NONE;
    rp_sling_cancel(play->world, rp_launcher_sling(play));
}

static void pull_to(RpPlay *play, RpVec pull) {
    RpLauncher *game = play->state;
    RpSling *sling = rp_launcher_sling(play);
    rp_sling_pull(play->world, sling, pull);
    if (!rp_sling_is_drawn(play->world, sling)) return;
    game->angle = (float)rp_atan2(-sling->pull.y, -sling->pull.x);
    game->power = rp_length(sling->pull) / sling->reach;
}

static void drag(RpPlay *play) {
    RpLauncher *game = play->state;
    if (game->aim == RP_AIM_PRESSED && rp_distance(game->pressed_at, play->controls.pointer) > LEAST_DRAG)
        game->aim = RP_AIM_POINTER;
    if (game->aim == RP_AIM_POINTER)
        pull_to(play, rp_between(rp_launcher_sling(play)->position, play->controls.pointer));
}

/* The keys can take over from it for the last degree, and then it counts again only once it is pulled anew. */
static void aim_by_stick(RpPlay *play) {
    RpLauncher *game = play->state;
    const RpSling *sling = rp_launcher_sling(play);
    RpVec tilt = rp_play_stick(play, 0, RP_LEFT_STICK);
    if (game->turn == RP_TURN_LOADED && game->aim == RP_AIM_NONE && rp_length(tilt) > 0) game->aim = RP_AIM_STICK;
    if (game->aim != RP_AIM_STICK) return;
    if (rp_length(tilt) > 0)
        pull_to(play, rp_lerp(sling->pull, rp_scale(tilt, sling->reach), STICK_EASE));
    else
        cancel(play);
}

static void aim_by_keys(RpPlay *play, float nudges) {
    RpLauncher *game = play->state;
    RpSling *sling = rp_launcher_sling(play);
    int raise = rp_play_axis(play, 0, RP_ACTION_DOWN, RP_ACTION_UP);
    int draw = rp_play_axis(play, 0, RP_ACTION_RIGHT, RP_ACTION_LEFT);
    game->aim = RP_AIM_KEYS;
    game->angle = (float)rp_wrap_angle(game->angle + (float)raise * nudges * ANGLE_NUDGE);
    game->power = rp_clamp(game->power + (float)draw * nudges * POWER_NUDGE, LEAST_POWER, 1);
    RpRot way = rp_rot(game->angle);
    rp_sling_pull(play->world, sling, rp_scale((RpVec){way.c, way.s}, -game->power * sling->reach));
}

static void tuck_or_hurry(RpPlay *play) {
    if (rp_launcher_can_tuck(play))
        rp_launcher_tuck(play);
    else
        rp_launcher_hurry(play);
}

/* A press on the sling while the dust is still settling brings the next ragdoll, and takes hold of it. */
static void press_primary(RpPlay *play, float fingertip) {
    RpLauncher *game = play->state;
    const RpSling *sling = rp_launcher_sling(play);
    RpPoint pointer = play->controls.pointer;
    float reach = GRAB_REACH + fingertip;
    bool on_sling = rp_distance(pointer, sling->position) < reach ||
                    rp_distance(pointer, rp_moved(sling->position, sling->pouch)) < reach;
    if (on_sling && rp_launcher_can_hurry(play))
        rp_launcher_hurry(play);
    else if (game->turn == RP_TURN_SHOT)
        tuck_or_hurry(play);
    if (!on_sling || game->turn != RP_TURN_LOADED) return;
    cancel(play);
    game->aim = RP_AIM_PRESSED;
    game->pressed_at = pointer;
}

static void press_fire(RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->turn != RP_TURN_LOADED)
        tuck_or_hurry(play);
    else if (game->aim == RP_AIM_NONE)
        aim_by_keys(play, 0);
    else
        rp_launcher_fire(play);
}

static bool keys_may_aim(const RpLauncher *game) {
    return game->turn == RP_TURN_LOADED && game->aim != RP_AIM_PRESSED && game->aim != RP_AIM_POINTER;
}

static void press(RpPlay *play, const RpCommand *command) {
    RpLauncher *game = play->state;
    switch (command->id) {
    case RP_ACTION_PRIMARY: press_primary(play, (float)command->value); break;
    case RP_ACTION_FIRE: press_fire(play); break;
    case RP_ACTION_TUCK: rp_launcher_tuck(play); break;
    case RP_ACTION_SECONDARY:
    case RP_ACTION_CANCEL: cancel(play); break;
    case RP_ACTION_LEFT:
    case RP_ACTION_RIGHT:
    case RP_ACTION_UP:
    case RP_ACTION_DOWN:
        game->keys_held = 0;
        if (keys_may_aim(game)) aim_by_keys(play, 1);
        break;
    default: break;
    }
}

void rp_launcher_apply(RpPlay *play, const RpCommand *command) {
    RpLauncher *game = play->state;
    bool dragging = game->aim == RP_AIM_PRESSED || game->aim == RP_AIM_POINTER;
    if (command->player != 0) return;
    switch (command->type) {
    case RP_COMMAND_POINT: drag(play); break;
    case RP_COMMAND_PRESS: press(play, command); break;
    case RP_COMMAND_RELEASE:
        if (command->id == RP_ACTION_PRIMARY && dragging) rp_launcher_fire(play);
        break;
    case RP_COMMAND_CANCEL:
        if (dragging || game->aim == RP_AIM_STICK) cancel(play);
        break;
    case RP_COMMAND_TILT:
        if (command->value != 0 && game->aim == RP_AIM_KEYS) game->aim = RP_AIM_STICK;
        break;
    case RP_COMMAND_DO:
        /* A replay may hold any number. A real aim is well within these. */
        game->angle = rp_clamp((float)command->point.x, -7, 7);
        game->power = rp_clamp((float)command->point.y, 0, 2);
        break;
    default: break;
    }
}

void rp_launcher_update_aim(RpPlay *play) {
    RpLauncher *game = play->state;
    aim_by_stick(play);
    bool held = false;
    for (int action = RP_ACTION_LEFT; action <= RP_ACTION_DOWN; action++) held |= rp_play_holds(play, 0, action);
    if (!held || game->aim != RP_AIM_KEYS || ++game->keys_held <= KEY_PAUSE) return;
    aim_by_keys(play, rp_min(0.4f + (float)(game->keys_held - KEY_PAUSE) / KEY_RAMP, 1.5f));
}
