/* Perspective: from the hall to the screen. */
#pragma once

#include "render/list.h"
#include "scenes/murmuration/rules.h"

#define RP_NEAREST 0.6f /* m: what is nearer the eye is cut away */
#define RP_MAX_CORNERS 16

typedef struct RpLens {
    RpDrawList *list;
    RpRect viewport;
    RpSpot eye, right, up, forward;
    RpVec center;
    float focal; /* units to a metre, at a depth of one metre */
} RpLens;

/* It never rolls, so the horizon is level. `field` is the angle from the viewport's top to its bottom. */
RpLens rp_lens(RpDrawList *list, RpRect viewport, RpSpot eye, RpSpot target, float field);

/* As right, up and depth. */
static inline RpSpot rp_lens_turn(const RpLens *lens, RpSpot way) {
    return (RpSpot){rp_spot_dot(way, lens->right), rp_spot_dot(way, lens->up), rp_spot_dot(way, lens->forward)};
}
static inline RpSpot rp_lens_see(const RpLens *lens, RpSpot spot) {
    return rp_lens_turn(lens, rp_spot_way(lens->eye, spot));
}
/* Of what has been seen, and is in front. */
static inline RpVec rp_lens_project(const RpLens *lens, RpSpot seen) {
    float scale = lens->focal / seen.z;
    return (RpVec){lens->center.x + seen.x * scale, lens->center.y - seen.y * scale};
}
/* The spot that is seen at a place on the screen, at a depth. */
RpSpot rp_lens_unproject(const RpLens *lens, RpVec at, float depth);

/* Both are cut to what is in sight. The polygon is flat and convex; the line's `width` is in metres. */
void rp_lens_draw_polygon(const RpLens *lens, const RpSpot *corners, int count, RpColor color);
void rp_lens_draw_line(const RpLens *lens, RpSpot from, RpSpot to, float width, RpColor color);
