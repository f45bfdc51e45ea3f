/* Turns the pointer and the keys into pulls on the sling. */
#pragma once

#include "scenes/launcher/rules.h"

void rp_launcher_apply(RpPlay *play, const RpCommand *command);
void rp_launcher_before_step(RpPlay *play);
