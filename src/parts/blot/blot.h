/* A blot of ink: a static disc, which flocks steer round. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpBlot {
    RpPoint position; /* only places it */
    RpBodyId body;
    float radius;
    uint32_t unused;
} RpBlot;
RP_STATE_END
