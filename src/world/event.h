/* Things worth seeing, hearing or scoring. */
#pragma once

#include "world/material.h"

typedef enum {
    RP_EVENT_IMPACT,      /* only where a material or a part is involved: bare bodies have the physics' events */
    RP_EVENT_CRACK,       /* `body` took damage */
    RP_EVENT_SHATTER,     /* `body` is gone, and its pieces are there */
    RP_EVENT_SNAP,        /* a joint broke */
    RP_EVENT_BLAST,       /* `size` is its reach */
    RP_EVENT_TARGET_DOWN, /* `amount` is its points */
    RP_EVENT_POP,         /* a target that was down vanished */
    RP_EVENT_LAUNCH,      /* from a sling */
    RP_EVENT_TUCK,
    RP_EVENT_BOUNCE,      /* off a spring pad */
    RP_EVENT_SHOT,        /* `body` fired, along `normal` */
    RP_EVENT_RICOCHET,    /* a bullet met `body`; its `velocity` is zero if that was its end */
    RP_EVENT_HURT,        /* `other` took `amount` of health from the craft `body` */
    RP_EVENT_WRECK,       /* or all that it had; then `amount` is the points */
    RP_EVENT_UPGRADE,     /* `amount` is its kind */
    RP_EVENT_ASH,         /* `body` has burnt away; `amount` is as for a shatter */
    RP_EVENT_MELT,        /* `body` has shrunk, or with an `amount` has gone */
    RP_EVENT_LOST,        /* `body` fell out of a world that has no bounds, and is gone */
    RP_EVENT_BURST,       /* a balloon of this `color` and `size` */
    RP_EVENT_STEAM,       /* a flame was put out */
    RP_EVENT_TAP_STOPPED, /* as the world has all the drops that it can hold */
    RP_EVENT_SPAWN,       /* `body` has been made */
    RP_EVENT_DRAINED,     /* `body`, of this `size`, has gone down a drain */
    RP_EVENT_TELEPORT,    /* `body` has arrived */
    RP_EVENT_BEAM_CUT,    /* a laser has cut something */
    RP_EVENT_DASH,        /* the craft `body` darts along `normal` */
    RP_EVENT_ARC,         /* a spark has jumped `size` along `normal` */
    RP_EVENT_PULSE,       /* a ring of this `color` and `size` has spread, from a crash of `body` if there is one */
    RP_EVENT_WARNING,     /* the craft `body` is about to make a heavy attack */
    RP_EVENT_REPAIR,      /* the ship `body` has gained `amount` of health */
    RP_EVENT_TYPES
} RpEventType;

RP_STATE_BEGIN
typedef struct RpEvent {
    RpPoint point;
    RpEventType type;
    RpBodyId body, other;
    RpMaterialId material, other_material;
    RpVec normal;   /* from `body` to `other`, where that has a meaning */
    RpVec velocity; /* of the matter at `point` */
    float energy;   /* joules: a knock is 50, a ragdoll's best hit some 10,000 */
    float size;     /* metres, from `point` to the edge of what happened */
    float amount;   /* crack, shatter: the share of a whole body's strength that was used up; 0 for a piece */
    uint32_t color; /* 0xRRGGBBAA, of a craft, a bullet or an upgrade */
    int32_t banks;  /* the bounces that a bullet had made */
} RpEvent;
RP_STATE_END
