/* For bots, which play by a person's commands. */
#pragma once

#include "play/scene.h"

/* Presses or releases an action of the first player's, unless it is that way already. */
static inline void rp_bot_hold(const RpPlay *play, RpCommands *commands, int action, bool down) {
    if (down != rp_play_holds(play, 0, action))
        rp_commands_add(commands, down ? rp_command_press(action) : rp_command_release(action));
}
