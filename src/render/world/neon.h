/* The art of ships, enemies, turrets, bullets and upgrades: dark shapes with bright edges, which read on any ground. */
#pragma once

#include "parts/ship/ship.h"
#include "render/camera.h"
#include "render/list.h"

/* Inside each shape, and in a thin line round whatever is bright: it is not seen at night, and by day it is the edge.
 */
#define RP_NEON_DARK RP_RGB(0x0d0b22)

/* Just those parts of a world, for a scene that draws the rest in its own way. */
void rp_draw_combat(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend);
/* For the debug view: each craft's wish, velocity and friction, and each enemy's cone of sight and wander circle. */
void rp_draw_combat_debug(RpDrawList *list, const RpCamera *camera, const RpWorld *world);

/* A convex outline as a lit tube round a dark inside. */
void rp_draw_neon(RpDrawList *list, const RpVec *points, int count, float width, RpColor color);
void rp_draw_upgrade_icon(RpDrawList *list, RpUpgradeKind kind, RpVec center, float radius);
