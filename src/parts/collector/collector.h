/* A goal that takes the guns' shots, and fills up. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpCollector {
    RpPoint position;
    float radius;
    int32_t needs, caught; /* it is full when they are equal */
    float growing;         /* seconds for which it is still popping into view */
    bool has_just_caught;
    uint8_t unused[7];
} RpCollector;
RP_STATE_END

#define RP_COLLECTOR_GROWS_IN 0.4f
