#include "base/os/clock.h"

#include <emscripten.h>

double rp_clock_seconds(void) { return emscripten_get_now() / 1000; }
