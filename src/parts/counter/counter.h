/* Counts the presses of a key, or the times that a switch comes on, and holds another key once it has enough. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

RP_STATE_BEGIN
typedef struct RpCounter {
    RpPoint position;
    float size; /* its height */
    int32_t count, target;
    RpTrigger key, reset_key, presses;
    bool when, was_on;
    uint8_t unused[6];
} RpCounter;
RP_STATE_END

static inline bool rp_counter_is_full(const RpCounter *counter) {
    return counter->target && counter->count >= counter->target;
}
