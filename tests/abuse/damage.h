/* What happens to files. */
#pragma once

#include "base/bytes.h"
#include "base/random.h"

/* A number as text, at the edge of some range or type. */
const char *awkward_number(RpRandom *random);
/* Puts one in place of a number in the text, if there is any. That leaves JSON well formed, so it gets further. */
void damage_a_number(RpBytes *text, RpRandom *random);
/* That, or cuts it short, or drops, repeats or garbles a stretch. */
void damage(RpBytes *bytes, RpRandom *random);
