/* The art of the planet. `time` is in seconds of the world's own, so that it pauses and rewinds. */
#pragma once

#include "render/camera.h"
#include "render/list.h"
#include "render/world/brush.h"
#include "scenes/planet/terrain.h"

#define RP_MAX_LAMPS 24
#define RP_SOIL RP_RGB(0x3a2456)
#define RP_BEDROCK RP_RGB(0x120d28)

/* A flame, as it lights what is near. */
typedef struct RpLamp {
    RpPoint at;
    float reach;
} RpLamp;

typedef struct RpScenery {
    RpDrawList *list;
    const RpCamera *camera;
    const RpTerrain *terrain;
    double time;
    RpLamp lamps[RP_MAX_LAMPS];
    int lamp_count;
    bool is_backdrop; /* the terrain is only hills, behind an expedition's rocks */
    RpPoint turf[2];  /* then the left and right ends of the one top of a rock that is being planted */
} RpScenery;

static inline RpColor rp_land_color(const RpScenery *scenery, int row, double x) {
    RpPixel pixel = rp_terrain_color(scenery->terrain, row, x);
    return RP_RGB((uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue));
}

/* The ground that plants grow from. */
static inline RpPoint rp_scenery_ground(const RpScenery *scenery, double x) {
    if (!scenery->is_backdrop) return rp_terrain_point(scenery->terrain, x);
    RpPoint left = scenery->turf[0], right = scenery->turf[1];
    return (RpPoint){x, left.y + (right.y - left.y) * (x - left.x) / (right.x - left.x)};
}

static inline RpVec rp_sky_at(RpRect sky, float x, float y) {
    return (RpVec){sky.x + x * sky.width, sky.y + y * sky.height};
}
static inline RpVec rp_giant_center(RpRect sky) { return rp_sky_at(sky, 0.77f, 0.275f); }
static inline float rp_giant_radius(RpRect sky) { return 0.15f * rp_min(sky.height, 0.68f * sky.width); }

/* In the order to draw them. */
void rp_draw_night_sky(const RpScenery *scenery);
void rp_draw_far_hills(const RpScenery *scenery);
void rp_draw_plants(const RpScenery *scenery);
void rp_draw_land(const RpScenery *scenery);
void rp_draw_campfire(const RpScenery *scenery, RpPoint foot);
void rp_draw_grass(const RpScenery *scenery);
void rp_draw_ferns(const RpScenery *scenery);

/* An expedition's ground, which is the world's own. */
void rp_draw_rocks(const RpScenery *scenery, const RpWorld *world);
/* Calls `plant` for each top of a rock, as the scenery's `turf`. */
void rp_draw_on_rocks(const RpScenery *scenery, const RpWorld *world, void (*plant)(const RpScenery *scenery));
/* The dark into which all fades, down to that height. */
void rp_draw_abyss(const RpScenery *scenery, double bottom);

/* A pebble, or now and then a glowing crystal, in the soil. `fade` runs from 0 to 1 with its depth. */
void rp_draw_buried_stone(const RpScenery *scenery, RpVec at, float fade, int64_t number);
/* A colour by night, with whatever firelight falls at that place. */
RpColor rp_scenery_lit(const RpScenery *scenery, RpColor color, RpPoint at);
/* Where the moon is, from -1 at the left to 1 at the right; beyond those it has set. */
float rp_moon_place(double time);
/* A tall plant with a glowing cap. `metre` is in units. */
void rp_draw_toadstool(const RpScenery *scenery, RpVec foot, float metre, int64_t number, RpColor stem, float glow);
