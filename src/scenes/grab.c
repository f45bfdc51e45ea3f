#include "scenes/grab.h"

#include "draw/camera.h"
#include "draw/shapes.h"
#include "draw/theme.h"

void rp_grab_apply(RpPlay *play, const RpCommand *command) {
    bool primary = command->id == RP_ACTION_PRIMARY;
    if (command->type == RP_COMMAND_POINT) rp_hand_move(play->world, command->point);
    if (command->type == RP_COMMAND_PRESS && primary)
        rp_hand_grab(play->world, play->controls.pointer, (float)command->value);
    if ((command->type == RP_COMMAND_RELEASE && primary) || command->type == RP_COMMAND_CANCEL)
        rp_hand_release(play->world);
}

bool rp_grab_is_holding(const RpPlay *play) {
    RpPoint grip;
    return rp_hand_grip(play->world, &grip);
}

void rp_grab_draw(const RpView *view, const RpPlay *play) {
    RpPoint grip;
    if (!rp_hand_grip(play->world, &grip)) return;
    const RpBody *body = rp_body(play->world->physics, play->world->hand.body);
    grip = rp_to_world(rp_body_pose_between(body, view->blend), rp_to_local(rp_body_pose(body), grip));

    RpVec from = rp_camera_to_screen(view->camera, grip);
    RpVec to = rp_camera_to_screen(view->camera, play->controls.pointer);
    rp_draw_capsule(view->list, from, to, 2.5f, rp_fade(RP_INK, 0.5f));
    rp_draw_capsule(view->list, from, to, 1.2f, RP_PAPER);
    rp_draw_circle(view->list, from, 6, rp_fade(RP_INK, 0.7f));
    rp_draw_circle(view->list, from, 4, RP_PAPER);
}
