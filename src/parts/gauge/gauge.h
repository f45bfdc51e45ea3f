/* A gauge reads the pressure of the liquid at its place. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpPressureGauge {
    RpPoint position;
    RpBodyId body; /* that it rides on */
    float pressure;
    uint32_t unused;
} RpPressureGauge;
RP_STATE_END
