/* Something to knock down. It lingers a moment when it is, and then its body pops; the part stays, to be counted. */
#pragma once

#include "parts/table.h"

typedef enum {
    RP_TARGET_HIT,    /* a circle: down at a hard enough impact or fall */
    RP_TARGET_TOPPLE, /* a standing box, half as wide as it is high: down when it leans past 60 degrees */
} RpTargetGoal;

RP_STATE_BEGIN
typedef struct RpTarget {
    RpPoint position; /* of its middle; only places it */
    RpBodyId body;
    RpTargetGoal goal;
    float size;      /* its height */
    float toughness; /* the joules of impacts that a target to hit can take */
    int32_t points;
    float damage;  /* 0 to 1 */
    float linger;  /* seconds until it pops, once it is down */
    bool floating; /* weightless, like a balloon; only places it */
    bool down;     /* as it also is when its body is lost */
    bool drowns;   /* it is down once it is in liquid */
    uint8_t unused[5];
} RpTarget;
RP_STATE_END

/* One that can take this much is drawn in a helmet. */
#define RP_HELMET_TOUGHNESS 5000.0f

bool rp_target_is_wet(const RpWorld *world, RpBodyId body);
int rp_targets_left(const RpWorld *world);
/* Knocks down each target to topple that has come to rest past its tipping point, where only wreckage holds it up. */
void rp_fell_propped_targets(RpWorld *world);
