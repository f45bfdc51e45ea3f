/* A stopwatch, or with a duration a countdown that presses a key when it runs out. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

RP_STATE_BEGIN
typedef struct RpTimer {
    RpPoint position;
    double time;
    float size; /* across */
    float duration, pulse;
    int32_t rounds; /* that have run out */
    RpTrigger key, reset_key, presses;
    bool on, repeats, started;
    uint8_t unused;
} RpTimer;
RP_STATE_END

static inline bool rp_timer_rings(const RpTimer *timer) {
    return timer->rounds && (!timer->repeats || (float)timer->time < timer->pulse);
}
