/* An icon is a few coloured, outlined shapes on a grid that runs from -10 to 10, with y down. */
#pragma once

#include "render/list.h"
#include "render/theme.h"

#define RP_STEEL RP_RGB(0xb9c0cf)

typedef enum {
    RP_ICON_SOLID,  /* the points, grown by the radius: one makes a disc, and two a bar */
    RP_ICON_LINE,   /* a line through them */
    RP_ICON_MARK,   /* the same, with no outline */
    RP_ICON_SPIKES, /* a star round the first point; the second has its inner radius and its number of rays */
} RpIconShapeType;

typedef struct RpIconShape {
    RpIconShapeType type;
    RpColor color;
    float radius;
    int count; /* of points; 0 ends an icon */
    float xy[14];
} RpIconShape;

#define RP_ICON_SHAPES(...) ((const RpIconShape[]){__VA_ARGS__, {0}})

/* It fits a square of side `size`. */
void rp_draw_icon_shapes(RpDrawList *list, const RpIconShape *shapes, RpVec center, float size);
