/* What the tests of flocks share. */
#pragma once

#include "check.h"
#include "scenes/letters/rules.h"

/* The levels' numbers run from 1 to this. */
int level_count(void);
void start_letters(RpPlay *play, int level, uint64_t seed);
void enter(RpPlay *play, RpCommand command);
void advance(RpPlay *play, int steps);
/* Lets the bot play for at most so many seconds, and says whether it won. */
bool bot_wins(RpPlay *play, int seconds);
