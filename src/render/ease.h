/* Motion for the eye. Its last bits depend on the system, so nothing simulated may use it. */
#pragma once

#include "base/vec.h"

/* The share of the way to a goal that is covered in `seconds`, at `rate` per second: the same at any frame rate. */
float rp_ease_share(float rate, float seconds);

/* Each runs from 0 to 1 as `t` does, and holds there. The last overshoots on the way. */
float rp_ease_out(float t);
float rp_ease_pop(float t);
