#include "parts/jelly/art.h"

#include "parts/jelly/jelly.h"
#include "physics/outline.h"

#include <string.h>

#define SMOOTH_ENOUGH 5.0f  /* units between two points of an outline */
#define LEAST_DETAILED 3.0f /* units of thickness */
#define LIGHT ((RpVec){-0.55f, -0.835f})
#define BUBBLE_SHARE 0.4f /* of the cells */

enum { MOST_POINTS = RP_MAX_POLYGON, MOST_BLURS = 40 };

/* An outline on the screen. */
typedef struct Rim {
    RpVec points[MOST_POINTS], normals[MOST_POINTS];
    float room[MOST_POINTS]; /* how far it is from each point to the other side */
    int count;
    float top, bottom, perimeter;
    float thickness; /* twice its area over its perimeter: a disc's radius, or a strip's width */
} Rim;

static bool is_detailed(const Rim *rim) { return rim->thickness > LEAST_DETAILED; }
static RpVec rim_point(const Rim *rim, int i) { return rim->points[(i + rim->count) % rim->count]; }

/* Chaikin's corner cutting. */
static void cut_corners(Rim *rim) {
    RpVec next = rim->points[0];
    for (int i = rim->count; i--;) {
        RpVec point = rim->points[i];
        rim->points[2 * i] = rp_lerp(point, next, 0.25f);
        rim->points[2 * i + 1] = rp_lerp(point, next, 0.75f);
        next = point;
    }
    rim->count *= 2;
}

static void blur(RpVec *values, int count) {
    RpVec first = values[0], before = values[count - 1];
    for (int i = 0; i < count; i++) {
        RpVec own = values[i];
        values[i] = rp_lerp(own, rp_lerp(before, i + 1 < count ? values[i + 1] : first, 0.5f), 0.5f);
        before = own;
    }
}

/* The least of a few neighbours', so that it does not jump where a ray only just clears a corner. */
static void measure_room(const RpPolygon *outline, Rim *rim) {
    RpPolygonChord chords[RP_MAX_POLYGON / 2];
    float rooms[RP_MAX_POLYGON] = {0};
    int count = outline->count;
    for (int i = 0; i < count; i++) {
        RpVec from = outline->points[i], to = rp_polygon_corner(outline, i + 1);
        RpVec inward = rp_left(rp_direction(rp_sub(to, from), (RpVec){1, 0}));
        rooms[i] = 0;
        for (int j = rp_polygon_chords(outline, rp_lerp(from, to, 0.5f), inward, 0, chords); j--;)
            if (chords[j].to.along > 0.5f) rooms[i] = chords[j].to.along;
    }
    for (int i = 0; i < rim->count; i++) {
        int at = i * count / rim->count;
        rim->room[i] = rp_min(rp_min(rooms[at], rooms[(at + 1) % count]), rooms[(at + count - 1) % count]);
    }
    for (int i = 1; i < 2 * rim->count; i++) {
        float *a = &rim->room[i % rim->count], *b = &rim->room[(i - 1) % rim->count];
        *a = rp_min(*a, *b + 2 * rp_length(rp_sub(rim_point(rim, i), rim_point(rim, i - 1))));
    }
    for (int i = 2 * rim->count; --i;) {
        float *a = &rim->room[(i - 1) % rim->count], *b = &rim->room[i % rim->count];
        *a = rp_min(*a, *b + 2 * rp_length(rp_sub(rim_point(rim, i), rim_point(rim, i - 1))));
    }
}

/* False if it is out of sight. */
static bool trace_rim(const RpBrush *brush, const RpSoftBody *soft, Rim *rim) {
    RpPolygon outline;
    RpVec origin = rp_camera_to_screen(brush->camera, rp_soft_outline(brush->world, soft, brush->blend, &outline));
    if (!outline.count) return false;
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = rp_add(origin, rp_camera_offset(brush->camera, outline.points[i]));
    float perimeter = rp_polygon_perimeter(&outline);
    if (!(perimeter > 0) || !rp_draw_sees(brush->list, origin, perimeter / 2)) return false;
    rp_polygon_drop_loops(&outline); /* which a tight crease makes */
    float area = rp_polygon_signed_area(&outline);
    RpInterval height = rp_polygon_span(&outline, (RpVec){0, 1});
    rim->top = height.low, rim->bottom = rp_max(height.high, height.low + 1);
    rim->perimeter = perimeter;
    rim->thickness = 2 * fabsf(area) / perimeter;
    rim->count = outline.count;
    for (int i = 0; i < outline.count; i++) rim->points[i] = outline.points[area > 0 ? i : outline.count - 1 - i];
    memcpy(outline.points, rim->points, (size_t)rim->count * sizeof(RpVec));
    blur(rim->points, rim->count);
    while (perimeter > SMOOTH_ENOUGH * (float)rim->count && 2 * rim->count <= MOST_POINTS) cut_corners(rim);
    for (int i = 0; i < rim->count; i++)
        rim->normals[i] = rp_right(rp_direction(rp_sub(rim_point(rim, i + 1), rim_point(rim, i - 1)), (RpVec){1, 0}));
    if (is_detailed(rim)) measure_room(&outline, rim);
    return true;
}

/* Lighter at the top. It is linear, so the triangles of any triangulation agree. */
static RpColor shade_at(const Rim *rim, RpColor color, RpVec at) {
    return rp_color_mix(rp_lighten(color, 0.22f), rp_darken(color, 0.12f),
                        (at.y - rim->top) / (rim->bottom - rim->top));
}

/* False if the outline crosses itself, as smoothing can make it where two limbs touch. */
static bool fill_rim(RpDrawList *list, const Rim *rim, RpColor color) {
    RpHulls hulls = {0};
    rp_outline_hulls(rim->points, rim->count, &hulls);
    for (const RpHull *hull = hulls.items; hull < hulls.items + hulls.count; hull++)
        for (int i = 2; i < hull->count; i++) {
            const RpVec corners[] = {hull->points[0], hull->points[i - 1], hull->points[i]};
            RpColor colors[3];
            for (int j = 0; j < 3; j++) colors[j] = shade_at(rim, color, corners[j]);
            rp_draw_triangle(list, corners, colors);
        }
    bool filled = hulls.count;
    rp_array_free(&hulls);
    return filled;
}

static void fill_cells(const RpBrush *brush, const RpSoftBody *soft, const Rim *rim, RpColor color) {
    const RpPhysics *physics = brush->world->physics;
    RpGradient gradient = {{0, rim->top}, {0, rim->bottom}, rp_lighten(color, 0.22f), rp_darken(color, 0.12f)};
    RpBodyId cells[RP_MAX_TILES];
    for (int i = rp_soft_cells(brush->world, soft, cells); i--;) {
        const RpBody *cell = rp_body(physics, cells[i]);
        int first = cell->first_shape == RP_NONE ? RP_NONE : rp_shape(physics, cell->first_shape)->first_hull;
        for (int h = first; h != RP_NONE; h = rp_hull(physics, h)->next) {
            RpVec points[RP_MAX_HULL_POINTS];
            for (int j = 0; j < rp_hull(physics, h)->count; j++)
                points[j] = rp_frame_point(rp_body_frame(brush, cell), rp_hull(physics, h)->points[j]);
            rp_draw_polygon_gradient(brush->list, points, rp_hull(physics, h)->count, 0, gradient);
        }
    }
}

/* A curve that runs a share of its thickness inside the rim, and rounds off its corners. */
static void find_inner_curve(const Rim *rim, float share, RpVec *inner) {
    float depth = share * rim->thickness / rp_max(rim->perimeter / (float)rim->count, 1); /* in points */
    int passes = rp_min_int((int)(2 * depth * depth), MOST_BLURS);
    for (int i = 0; i < rim->count; i++)
        inner[i] = rp_scale(rim->normals[i], -share * rp_min(rim->thickness, rim->room[i]));
    for (int i = 0; i < passes; i++) blur(inner, rim->count);
    for (int i = 0; i < rim->count; i++) inner[i] = rp_add(inner[i], rim->points[i]);
    for (int i = 0; i <= passes; i++) blur(inner, rim->count);
}

/* Light that has passed through it gathers at the far side, and the near side is deeper in colour. */
static void draw_glow(RpDrawList *list, const Rim *rim, const RpVec *inner, RpColor color) {
    RpColor edge[MOST_POINTS];
    for (int i = 0; i < rim->count; i++) {
        float far = rp_clamp(0.35f - 0.75f * rp_dot(rim->normals[i], LIGHT), 0, 1);
        edge[i] = rp_fade(rp_color_mix(rp_darken(color, 0.16f), rp_lighten(color, 0.5f), far), 0.75f);
    }
    for (int i = 0, j = rim->count - 1; i < rim->count; j = i++) {
        RpColor clear_i = rp_fade(edge[i], 0), clear_j = rp_fade(edge[j], 0);
        rp_draw_triangle(list, (RpVec[]){rim->points[j], rim->points[i], inner[i]},
                         (RpColor[]){edge[j], edge[i], clear_i});
        rp_draw_triangle(list, (RpVec[]){rim->points[j], inner[i], inner[j]}, (RpColor[]){edge[j], clear_i, clear_j});
    }
}

/* A streak that swells where the surface faces the light. */
static void draw_highlight(RpDrawList *list, const Rim *rim, const RpVec *inner, RpColor color) {
    float widths[MOST_POINTS];
    for (int i = 0; i < rim->count; i++) {
        RpVec along = rp_sub(inner[(i + 1) % rim->count], inner[(i + rim->count - 1) % rim->count]);
        float facing = rp_dot(rp_right(rp_direction(along, (RpVec){1, 0})), LIGHT);
        widths[i] = rp_dot(rim->normals[i], LIGHT) > 0 ? rp_clamp((facing - 0.8f) / 0.2f, 0, 1) : 0;
    }
    for (int i = 0, j = rim->count - 1; i < rim->count; j = i++) {
        float radius = 0.085f * rp_min(rim->thickness, rim->room[i]) * sqrtf((widths[i] + widths[j]) / 2);
        if (radius > 0.5f) rp_draw_capsule(list, inner[j], inner[i], radius, rp_lighten(color | RP_BLACK, 0.85f));
    }
}

bool rp_draw_soft_body(const RpBrush *brush, const RpSoftBody *soft, RpColor color) {
    Rim rim;
    if (!trace_rim(brush, soft, &rim)) return false;
    if (!fill_rim(brush->list, &rim, color)) fill_cells(brush, soft, &rim, color | RP_BLACK);
    if (is_detailed(&rim)) {
        RpVec inner[MOST_POINTS];
        find_inner_curve(&rim, 0.4f, inner);
        draw_glow(brush->list, &rim, inner, color);
        find_inner_curve(&rim, 0.24f, inner);
        draw_highlight(brush->list, &rim, inner, color);
    }
    rp_draw_outline(brush->list, rim.points, rim.count, brush->line, rp_darken(color | RP_BLACK, 0.45f));
    return is_detailed(&rim);
}

/* Bubbles ride on the cells, which shows how it turns and strains inside. */
static void draw_bubbles(const RpBrush *brush, const RpSoftBody *soft, RpColor color) {
    const RpPhysics *physics = brush->world->physics;
    RpBodyId cells[RP_MAX_TILES];
    for (int i = rp_soft_cells(brush->world, soft, cells); i--;) {
        const RpBody *cell = rp_body(physics, cells[i]);
        if (rp_speckle(7, i) > BUBBLE_SHARE || cell->first_shape == RP_NONE) continue;
        const RpShape *shape = rp_shape(physics, cell->first_shape);
        if (shape->first_hull == RP_NONE || rp_hull(physics, shape->first_hull)->next != RP_NONE) continue;
        float room = rp_hull(physics, shape->first_hull)->thickness;
        RpVec offset = {rp_speckle(8, i) - 0.5f, rp_speckle(9, i) - 0.5f};
        RpVec at = rp_frame_point(rp_body_frame(brush, cell), rp_add_scaled(cell->local_center, offset, 0.7f * room));
        float radius = rp_camera_length(brush->camera, room * (0.1f + 0.16f * rp_speckle(10, i)));
        if (radius < 0.8f) continue;
        rp_draw_circle(brush->list, at, radius, rp_fade(rp_lighten(color, 0.6f), 0.5f));
        rp_draw_circle(brush->list, rp_add_scaled(at, LIGHT, 0.4f * radius), 0.35f * radius, rp_fade(RP_WHITE, 0.7f));
    }
}

static void draw_jelly(const RpBrush *brush, const void *part) {
    const RpJelly *jelly = part;
    RpColor color = jelly->color ? rp_world_color(jelly->color) : RP_PINK;
    if (rp_draw_soft_body(brush, &jelly->soft, rp_fade(color, 0.93f))) draw_bubbles(brush, &jelly->soft, color);
}

const RpPartArt rp_jelly_art = {.middle = draw_jelly};
