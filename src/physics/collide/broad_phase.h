/* The broad phase. Two hulls have a pair for just as long as their boxes meet, so a pair is new if their boxes did not
 * meet before, and no table of pairs is needed. */
#pragma once

#include "physics/engine.h"

/* What the narrow phase has to tell about a pair. */
enum { RP_PAIR_PARTED = 1, RP_PAIR_WAKES = 2, RP_PAIR_CROSSED = 4, RP_PAIR_DORMANT = 8, RP_PAIR_CRASHES = 16 };

/* Drops the pairs of renewed proxies and adds those of moved ones. */
void rp_find_pairs(RpPhysics *physics, RpWorkers *workers);
/* Makes active the resting pairs that have an awake body and, if asked, those that have a renewed proxy. */
void rp_activate_pairs(RpPhysics *physics, bool void_too);

void rp_deactivate_pair(RpPhysics *physics, int index);
void rp_remove_pair(RpPairSet *set, int index);

/* An event about a pair, with its bodies and shapes filled in. */
RpPhysicsEvent rp_pair_event(const RpPhysics *physics, const RpPair *pair, RpPhysicsEventType type);
/* Tells that a sensor's pair has begun or ceased to overlap, unless another pair of the same two shapes does. */
void rp_report_crossing(RpPhysics *physics, const RpPair *pair, RpPhysicsEventType type);
