/* What backdrops are drawn with. */
#pragma once

#include "render/world/brush.h"

/* A sheet of scenery, in units of its own with y up from its foot. */
typedef struct RpSceneryLayer {
    RpDrawList *list;
    RpRect view;
    double left, right, middle; /* in sight */
    float foot, scale;
} RpSceneryLayer;

/* `nearness` runs from 0, at the sky, to 1, where it would move with the world. */
RpSceneryLayer rp_scenery_layer(RpDrawList *list, const RpCamera *camera, float nearness);
RpVec rp_scenery_place(const RpSceneryLayer *layer, double x, float y);

/* Rolling ground. */
typedef struct RpRidge {
    float nearness, height, swell, haze, tree_size;
} RpRidge;

float rp_ridge_height(const RpRidge *ridge, double x);
void rp_fill_ridge(const RpSceneryLayer *layer, const RpRidge *ridge, RpColor color);
void rp_draw_air(RpDrawList *list, RpRect view, RpColor zenith, RpColor horizon);
/* Its place is given as shares of the view. */
void rp_draw_sun(RpDrawList *list, RpRect view, RpVec share, RpColor color);
void rp_draw_clouds(const RpSceneryLayer *layer, double drift, float height, RpColor color, uint64_t seed);
