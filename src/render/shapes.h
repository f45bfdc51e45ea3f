/* Shapes with smooth edges, in units. Angles are in radians and turn anticlockwise as seen, like the world's.
 * Outlines go either way round. What is out of sight costs next to nothing, and what is tiny costs one quad. */
#pragma once

#include "render/list.h"

/* A colour that changes evenly from one place to another. It does not stop there: keep the shape between the two. */
typedef struct RpGradient {
    RpVec from, to;
    RpColor from_color, to_color;
} RpGradient;

static inline RpGradient rp_gradient_down(RpRect rect, RpColor top, RpColor bottom) {
    return (RpGradient){{rect.x, rect.y}, {rect.x, rect.y + rect.height}, top, bottom};
}

/* Filled. */
void rp_draw_circle(RpDrawList *list, RpVec center, float radius, RpColor color);
void rp_draw_ellipse(RpDrawList *list, RpVec center, RpVec radii, float angle, RpColor color);
void rp_draw_capsule(RpDrawList *list, RpVec from, RpVec to, float radius, RpColor color);
/* Convex, or at least with every edge in plain sight of the average of its points, like a star. */
void rp_draw_polygon(RpDrawList *list, const RpVec *points, int count, RpColor color);
/* A convex one, grown by `radius` all round. With a negative radius it shrinks, and its corners stay sharp. */
void rp_draw_round_polygon(RpDrawList *list, const RpVec *points, int count, float radius, RpColor color);
/* On whole pixels. */
void rp_draw_rect(RpDrawList *list, RpRect rect, RpColor color);
void rp_draw_round_rect(RpDrawList *list, RpRect rect, float radius, RpColor color);
/* Hills: all from a line, whose points run left to right, down to the height `bottom`. */
void rp_draw_skyline(RpDrawList *list, const RpVec *points, int count, float bottom, RpColor top_color,
                     RpColor bottom_color);

/* Shaded. */
void rp_draw_rect_gradient(RpDrawList *list, RpRect rect, RpColor top, RpColor bottom);
void rp_draw_round_rect_gradient(RpDrawList *list, RpRect rect, float radius, RpColor top, RpColor bottom);
/* One point with a radius is a circle, and two a capsule. */
void rp_draw_polygon_gradient(RpDrawList *list, const RpVec *points, int count, float radius, RpGradient gradient);
void rp_draw_circle_gradient(RpDrawList *list, RpVec center, float radius, RpColor middle, RpColor rim);
/* A grid of `columns` by `rows` colours, row by row from the top, stretched over `rect` and blended between. */
void rp_draw_color_grid(RpDrawList *list, RpRect rect, const RpColor *colors, int columns, int rows);
/* With hard edges, so that it meets its neighbours without a seam. */
void rp_draw_triangle(RpDrawList *list, const RpVec points[3], const RpColor colors[3]);

/* Lines, centred on their path, with square ends; a capsule has round ones. Under a pixel wide they fade instead. */
void rp_draw_line(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color);
void rp_draw_polyline(RpDrawList *list, const RpVec *points, int count, float width, RpColor color);
/* A line whose colour changes along it, for trails. */
void rp_draw_trail(RpDrawList *list, const RpVec *points, int count, float width, RpColor first, RpColor last);
void rp_draw_outline(RpDrawList *list, const RpVec *points, int count, float width, RpColor color);
void rp_draw_ring(RpDrawList *list, RpVec center, float radius, float width, RpColor color);
void rp_draw_arc(RpDrawList *list, RpVec center, float radius, float from_angle, float to_angle, float width,
                 RpColor color);
void rp_draw_round_rect_outline(RpDrawList *list, RpRect rect, float radius, float width, RpColor color);
void rp_draw_arrow(RpDrawList *list, RpVec from, RpVec to, float width, RpColor color);

/* Soft things, which fade to nothing at their rim. */
void rp_draw_soft_ellipse(RpDrawList *list, RpVec center, RpVec radii, RpColor color);
/* Light: a soft disc that is added, whatever the blend. */
void rp_draw_glow(RpDrawList *list, RpVec center, float radius, RpColor color);
/* A rounded convex polygon, whose edge is spread over `blur`. */
void rp_draw_shadow(RpDrawList *list, const RpVec *points, int count, float radius, float blur, RpColor color);
void rp_draw_rect_shadow(RpDrawList *list, RpRect rect, float radius, float blur, RpColor color);
