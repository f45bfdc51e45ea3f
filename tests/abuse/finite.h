/* Looks for numbers that are not numbers. */
#pragma once

#include "play/play.h"

/* Whether every body is somewhere. Call it after each step: a body at NaN is removed as out of bounds. */
bool bodies_are_finite(const RpPlay *play, RpError *error);
/* That, and no NaN in anything that the play's hash covers, so in no simulated state. */
bool play_is_finite(const RpPlay *play, RpError *error);
