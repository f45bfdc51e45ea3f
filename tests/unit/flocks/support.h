/* What the tests of flocks share. */
#pragma once

#include "check.h"
#include "scenes/letters/rules.h"

/* The levels' numbers run from 1 to this. */
int level_count(void);
void start_letters(RpPlay *play, int level, uint64_t seed);
/* The first level, with no capitals, no home and a line that fades: as for a player's own letters. */
void start_plain_page(RpPlay *play, uint64_t seed);
/* Replaces all that is on the page with a's magnet and these parts, in JSON that has ' for ". The clock runs. */
void start_with_parts(RpPlay *play, const char *parts);
void enter(RpPlay *play, RpCommand command);
void advance(RpPlay *play, int steps);
/* Lets the bot play for at most so many seconds, and says whether it won. */
bool bot_wins(RpPlay *play, int seconds);
