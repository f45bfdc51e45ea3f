/* Turns the pointer, the keys and the stick into pulls on the sling, and into what a ragdoll does in flight. */
#include "base/trig.h"
#include "parts/ragdoll/powers.h"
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
#define DART_TURN 0.05f  /* rad in a step, by the keys */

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

/* Toward the pointer while its button is held, and otherwise toward the stick or the keys. */
static void aim_dart(RpPlay *play, float key_turn) {
    const RpLauncher *game = play->state;
    RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    if (!ragdoll || !rp_ragdoll_is_using(ragdoll, RP_POWER_DART)) return;
    RpVec way =
        game->is_darting_by_pointer ? rp_between(game->doll_center, play->controls.pointer) : rp_play_steering(play, 0);
    if (rp_length(way) == 0) return;
    float turn = (float)rp_wrap_angle(rp_atan2(way.y, way.x) - ragdoll->heading);
    if (!game->is_darting_by_pointer)
        turn = rp_length(rp_play_stick(play, 0, RP_LEFT_STICK)) > 0 ? STICK_EASE * turn
                                                                    : rp_clamp(turn, -key_turn, key_turn);
    ragdoll->heading = (float)rp_wrap_angle(ragdoll->heading + turn);
}

/* A glide ends in a tuck. */
static void end_power(RpPlay *play) {
    RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    if (rp_ragdoll_is_using(ragdoll, RP_POWER_GLIDE)) rp_launcher_tuck(play);
    rp_ragdoll_end_power(play->world, ragdoll);
    ((RpLauncher *)play->state)->is_darting_by_pointer = false;
}

/* One button does whatever comes next in a shot. */
static void press_in_shot(RpPlay *play, bool by_pointer) {
    RpLauncher *game = play->state;
    if (rp_launcher_can_use_power(play)) {
        rp_launcher_use_power(play);
        game->is_darting_by_pointer = by_pointer && rp_ragdoll_is_using(rp_launcher_ragdoll(play), RP_POWER_DART);
        aim_dart(play, 0);
    } else if (rp_launcher_can_end_power(play)) {
        game->is_darting_by_pointer = by_pointer && rp_ragdoll_is_using(rp_launcher_ragdoll(play), RP_POWER_DART);
        if (game->is_darting_by_pointer)
            aim_dart(play, 0);
        else
            end_power(play);
    } else if (rp_launcher_can_tuck(play)) {
        rp_launcher_tuck(play);
    } else {
        rp_launcher_hurry(play);
    }
}

static void release_primary(RpPlay *play) {
    RpLauncher *game = play->state;
    if (game->aim == RP_AIM_PRESSED || game->aim == RP_AIM_POINTER)
        rp_launcher_fire(play);
    else if (game->is_darting_by_pointer && rp_launcher_can_end_power(play))
        end_power(play);
    game->is_darting_by_pointer = false;
}

/* To the next build that is waiting, in the order of the builds. */
static void swap(RpPlay *play) {
    const RpLauncher *game = play->state;
    if (!rp_launcher_can_pick(play)) return;
    rp_launcher_hurry(play);
    for (int i = 1; i < RP_BUILDS; i++)
        if (rp_launcher_pick(play, (RpBuild)((game->build + i) % RP_BUILDS))) return;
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
        press_in_shot(play, true);
    if (!on_sling || game->turn != RP_TURN_LOADED) return;
    cancel(play);
    game->aim = RP_AIM_PRESSED;
    game->pressed_at = pointer;
}

static void press_fire(RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->turn != RP_TURN_LOADED)
        press_in_shot(play, false);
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
    case RP_ACTION_SWAP: swap(play); break;
    case RP_ACTION_SECONDARY:
        rp_launcher_tuck(play);
        cancel(play);
        break;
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

/* A replay may hold any number. A real aim is well within these limits. */
static void do_own(RpPlay *play, const RpCommand *command) {
    RpLauncher *game = play->state;
    if (command->id == RP_RECALL_AIM) {
        game->angle = rp_clamp((float)command->point.x, -7, 7);
        game->power = rp_clamp((float)command->point.y, 0, 2);
    } else if (command->value >= 0 && command->value < RP_BUILDS) {
        rp_launcher_pick(play, (RpBuild)(int)command->value);
    }
}

void rp_launcher_apply(RpPlay *play, const RpCommand *command) {
    RpLauncher *game = play->state;
    bool dragging = game->aim == RP_AIM_PRESSED || game->aim == RP_AIM_POINTER;
    if (command->player != 0) return;
    switch (command->type) {
    case RP_COMMAND_POINT:
        drag(play);
        if (game->is_darting_by_pointer) aim_dart(play, 0);
        break;
    case RP_COMMAND_PRESS: press(play, command); break;
    case RP_COMMAND_RELEASE:
        if (command->id == RP_ACTION_PRIMARY) release_primary(play);
        break;
    case RP_COMMAND_CANCEL:
        if (dragging || game->aim == RP_AIM_STICK) cancel(play);
        game->is_darting_by_pointer = false;
        break;
    case RP_COMMAND_TILT:
        if (command->value != 0 && game->aim == RP_AIM_KEYS) game->aim = RP_AIM_STICK;
        break;
    case RP_COMMAND_DO: do_own(play, command); break;
    default: break;
    }
}

void rp_launcher_update_aim(RpPlay *play) {
    RpLauncher *game = play->state;
    aim_by_stick(play);
    aim_dart(play, DART_TURN);
    bool held = false;
    for (int action = RP_ACTION_LEFT; action <= RP_ACTION_DOWN; action++) held |= rp_play_holds(play, 0, action);
    if (!held || game->aim != RP_AIM_KEYS || ++game->keys_held <= KEY_PAUSE) return;
    aim_by_keys(play, rp_min(0.4f + (float)(game->keys_held - KEY_PAUSE) / KEY_RAMP, 1.5f));
}
