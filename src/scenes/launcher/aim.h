/* Turns the pointer and the keys into pulls on the sling. */
#pragma once

#include "scenes/launcher/rules.h"

void rp_launcher_apply(RpPlay *play, const RpCommand *command);
/* Before each step, for the stick and the keys that are held. */
void rp_launcher_aim_on(RpPlay *play);
