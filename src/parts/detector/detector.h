/* A ring that takes the guns' shots as they leave it, and counts them by the way that they were going. */
#pragma once

#include "parts/table.h"

#define RP_DETECTOR_BINS 60

RP_STATE_BEGIN
typedef struct RpDetector {
    RpPoint position;
    float radius;
    int32_t counts[RP_DETECTOR_BINS]; /* by heading, anticlockwise from the right */
    uint32_t unused;
} RpDetector;
RP_STATE_END

/* The shots that were heading at least so many degrees away from the right. */
int rp_detector_count(const RpDetector *detector, int least_degrees);
