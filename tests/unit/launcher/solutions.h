/* Ways to win each level. A collapse is chaotic, so any change to the solver changes what a stored shot does. */
#pragma once

#include "bot.h"

/* Tries the stored shots, if it has any, then shots near them, and then a search of the whole range. */
bool can_earn(int level, int stars);
