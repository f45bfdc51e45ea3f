/* A point that pulls every body toward it, or pushes it away, as a planet does. It may ride on a body, which is then
 * pulled in turn. */
#pragma once

#include "parts/table.h"

typedef enum { RP_FALLOFF_SQUARE, RP_FALLOFF_LINEAR } RpFalloff;

RP_STATE_BEGIN
typedef struct RpAttractor {
    RpPoint position;
    RpBodyId body;
    float strength; /* the acceleration that it gives at 1 m */
    float radius;   /* within which its pull fades to nothing */
    RpFalloff falloff;
    uint32_t layers;
} RpAttractor;
RP_STATE_END

/* The acceleration that it gives a body. `to` leads from the body to it. */
RpVec rp_attractor_pull(const RpAttractor *attractor, RpVec to);
