#include "play/grab.h"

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
