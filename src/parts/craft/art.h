/* What the art of ships, enemies, bosses and turrets shares: dark shapes with bright edges, which read on any ground.
 */
#pragma once

#include "parts/bullet/bullet.h"
#include "render/world/brush.h"

/* Inside each shape, and in a thin line round whatever is bright: it is not seen at night, and by day it is the edge.
 */
#define RP_NEON_DARK RP_RGB(0x0d0b22)
#define RP_NEON_STEEL RP_RGB(0xdfe6ff) /* of armour */
#define RP_AIM_RANGE 22.0f             /* m, of an aim line */
#define RP_MAX_CRAFT_CORNERS 16

/* Nose up, in parts of the body's radius. */
typedef struct RpCraftShape {
    int count;
    RpVec points[RP_MAX_CRAFT_CORNERS];
} RpCraftShape;

typedef struct RpCraftLook {
    RpFrame frame; /* in which 1 is the body's radius, and y is ahead */
    float radius, line;
    RpColor color;
} RpCraftLook;

/* A convex outline as a lit tube round a dark inside. */
void rp_draw_neon(RpDrawList *list, const RpVec *points, int count, float width, RpColor color);

/* False if there is nothing to see. */
bool rp_craft_look(const RpBrush *brush, const RpCraft *craft, RpCraftLook *look);
void rp_draw_craft(const RpBrush *brush, const RpCraftLook *look, const RpCraftShape *shape);
void rp_draw_craft_muzzle(const RpBrush *brush, const RpCraftLook *look);
void rp_draw_craft_health(const RpBrush *brush, const RpCraft *craft, const RpCraftLook *look);
/* A line and an arc, each with a dark edge. */
void rp_draw_craft_dash(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color);
void rp_draw_craft_arc(RpDrawList *list, RpVec center, float radius, float from, float to, float width, RpColor color);
/* Dashes that crawl along a shot's way, and a ring at each bounce. */
void rp_draw_craft_shot(const RpBrush *brush, const RpShot *shot, RpVec start, RpColor color);
/* For the debug view: its wish, velocity and friction. */
void rp_draw_craft_vectors(const RpBrush *brush, const RpCraft *craft, bool labelled);
