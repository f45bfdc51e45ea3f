/* Things worth seeing, hearing or scoring. */
#pragma once

#include "world/material.h"

typedef enum {
    RP_HAPPENING_IMPACT,      /* only where a material or a part is involved: bare bodies have the physics' events */
    RP_HAPPENING_CRACK,       /* `body` took damage */
    RP_HAPPENING_SHATTER,     /* `body` is gone, and its pieces are there */
    RP_HAPPENING_SNAP,        /* a joint broke */
    RP_HAPPENING_BLAST,       /* `size` is its reach */
    RP_HAPPENING_TARGET_DOWN, /* `amount` is its points */
    RP_HAPPENING_POP,         /* a target that was down vanished */
    RP_HAPPENING_LAUNCH,      /* from a sling */
    RP_HAPPENING_TUCK,
    RP_HAPPENING_BOUNCE,   /* off a spring pad */
    RP_HAPPENING_SHOT,     /* `body` fired, along `normal` */
    RP_HAPPENING_RICOCHET, /* a bullet met `body`; its `velocity` is zero if that was its end */
    RP_HAPPENING_HURT,     /* `other` took `amount` of health from the craft `body` */
    RP_HAPPENING_WRECK,    /* or all that it had; then `amount` is the points */
    RP_HAPPENING_UPGRADE,  /* `amount` is its kind */
    RP_HAPPENING_ASH,      /* `body` has burnt away; `amount` is as for a shatter */
    RP_HAPPENING_MELT,     /* `body` has shrunk, or with an `amount` has gone */
} RpHappeningType;

RP_STATE_BEGIN
typedef struct RpHappening {
    RpPoint point;
    RpHappeningType type;
    RpBodyId body, other;
    RpMaterialId material, other_material;
    RpVec normal;   /* from `body` to `other`, where that has a meaning */
    RpVec velocity; /* of the matter at `point` */
    float energy;   /* joules: a knock is 50, a ragdoll's best hit some 10,000 */
    float size;     /* metres, from `point` to the edge of what happened */
    float amount;   /* crack, shatter: the share of a whole body's strength that was used up; 0 for a piece */
    uint32_t color; /* 0xRRGGBBAA, of a craft, a bullet or an upgrade */
    int32_t banks;  /* the bounces that a bullet had made */
} RpHappening;
RP_STATE_END
