/* How long a body takes to swing, bounce or go round once. */
#pragma once

#include "app/measure/series.h"

/* The times at which its last whole cycle began and ended, or NaN if its motion does not repeat. */
typedef struct RpCycle {
    double from, to;
} RpCycle;

/* It is timed by the body's motion, whatever is plotted: a pendulum's speed and energy repeat twice in each swing. */
RpCycle rp_last_cycle(const RpSeries *series, int32_t now);
