/* A tap pours liquid along its own up, which at first is straight down. Its body is a static box behind its mouth. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"
#include "world/liquids.h"

#define RP_TAP_SIDE 1.4f /* of its body, in widths of its stream */

RP_STATE_BEGIN
typedef struct RpTap {
    RpPoint position; /* of its middle; with the angle, only places it */
    double angle;
    RpBodyId body;
    RpLiquidKind liquid;
    float width, speed;
    float amount; /* the area after which it runs dry; 0 for never */
    float poured;
    float due; /* the part of a row of drops that its flow has left over */
    RpTrigger key;
    bool is_stopped; /* by the world's limit of drops */
    uint8_t unused[3];
} RpTap;
RP_STATE_END
