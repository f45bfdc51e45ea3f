/* The nodes of a truss: discs that are on no layer, so that they hit nothing. A static one is an anchor. */
#pragma once

#include "world/world.h"

RpBodyId rp_add_truss_node(RpWorld *world, RpPoint at);
bool rp_is_truss_node(const RpPhysics *physics, RpBodyId id);
/* The nearest within `reach`, or nothing. */
RpBodyId rp_truss_node_near(const RpWorld *world, RpPoint point, float reach);
/* What a member's end would hold on to there: a node, onto which the point then moves, or a body, or nothing. */
RpBodyId rp_find_hold(const RpWorld *world, RpPoint *point, float reach);
