/* A stamp turns each boid that crosses it into its own letter. It has no body. */
#pragma once

#include "parts/table.h"

RP_STATE_BEGIN
typedef struct RpStamp {
    RpPoint position;
    int32_t letter;
    float radius;
} RpStamp;
RP_STATE_END

/* What a boid of this letter is, once it has been at a place. */
int rp_stamped_letter(const RpWorld *world, RpPoint place, int letter);
