#include "render/world/soil.h"

#include "render/world/art.h"

#define MOON_DUST RP_RGB(0x9a96ab)
#define EARTH RP_RGB(0xa9764a)
#define TURF RP_RGB(0x74c152)

RpSoil rp_soil_of(const RpBrush *brush, const RpShapeSpec *shape) {
    bool grassy = !shape->color && (shape->material == RP_NO_MATERIAL || shape->material == RP_EARTH);
    RpSoil soil = {brush, EARTH, grassy, (float)brush->camera->zoom, 0};
    if (!grassy) soil.color = rp_world_color(shape->color ? shape->color : rp_material(shape->material)->color);
    if (grassy && rp_is_in_space(brush->world)) {
        soil.grassy = false;
        soil.color = MOON_DUST;
    }
    while (soil.unit > 160) soil.unit /= 8;
    soil.depth = rp_max(0.28f * soil.unit, 2.5f);
    return soil;
}

/* The stretch of a line, in units from `from`, that is in sight or nearly. */
static RpInterval stretch_in_sight(const RpBrush *brush, RpVec from, RpVec along, RpInterval whole) {
    RpVec to_middle = rp_sub(rp_rect_center(brush->camera->viewport), from);
    float reach = rp_sight_radius(brush), middle = rp_dot(to_middle, along);
    if (fabsf(rp_cross(to_middle, along)) > reach) return (RpInterval){0, 0};
    return (RpInterval){rp_max(whole.low, middle - reach), rp_min(whole.high, middle + reach)};
}

static void draw_tuft(const RpSoil *soil, RpVec root, float chance) {
    RpDrawList *list = soil->brush->list;
    float height = soil->unit * (0.13f + 0.3f * chance);
    float sway = 0.12f * sinf(1.7f * soil->brush->time + 40 * chance);
    if (chance < 0.07f) {
        RpVec bloom = {root.x + sway * height, root.y - 2 * height};
        rp_draw_line(list, root, bloom, 0.04f * soil->unit, rp_darken(TURF, 0.25f));
        rp_draw_circle(list, bloom, 0.1f * soil->unit, chance < 0.04f ? RP_PAPER : RP_PINK);
        rp_draw_circle(list, bloom, 0.045f * soil->unit, RP_YELLOW);
        return;
    }
    for (int i = -1; i <= 1; i++) {
        float x = root.x + 0.2f * height * (float)i;
        RpVec blade[] = {{x - 0.17f * height, root.y + 2},
                         {x + height * (0.35f * (float)i + sway), root.y - height * (i ? 0.7f : 1)},
                         {x + 0.17f * height, root.y + 2}};
        rp_draw_polygon(list, blade, 3, rp_darken(TURF, i ? 0.2f : 0.08f));
    }
}

void rp_draw_turf(const RpSoil *soil, RpTurfLayer layer, RpVec from, RpVec along, RpInterval whole, uint64_t seed) {
    RpDrawList *list = soil->brush->list;
    RpInterval seen = stretch_in_sight(soil->brush, from, along, whole);
    RpVec down = rp_left(along);
    if (seen.high <= seen.low) return;
    float depth = soil->depth, spacing = 1.5f * depth, radius = (layer == RP_TURF_TOP ? 0.42f : 0.6f) * depth;
    RpVec inside = rp_add_scaled(from, down, layer == RP_TURF_TOP ? 0.36f * depth : radius);
    RpColor color = layer == RP_TURF_TOP ? TURF : rp_darken(TURF, 0.2f);
    bool trimmed = layer == RP_TURF_ROOTS && rp_draw_is_large(list, 2.4f * depth);
    for (int64_t i = (int64_t)floorf(seen.low / spacing); trimmed && ((float)i + 0.5f) * spacing < seen.high; i++) {
        RpVec root = rp_add_scaled(from, along, ((float)i + 0.5f) * spacing);
        if (!rp_draw_sees(list, root, soil->unit)) continue;
        float chance = rp_speckle(seed, i);
        rp_draw_circle(list, rp_add_scaled(root, down, depth * (0.8f + 0.3f * chance)), 0.75f * depth, color);
        if (chance < 0.4f && along.x > 0.85f) draw_tuft(soil, root, chance);
    }
    rp_draw_capsule(list, rp_add_scaled(inside, along, seen.low), rp_add_scaled(inside, along, seen.high), radius,
                    color);
}

/* Keeps the part of a convex outline where `way` . point is at least `least`. It may gain a point. */
static int trim(const RpVec *points, int count, RpVec way, float least, RpVec *kept) {
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        RpVec from = points[i], to = points[(i + 1) % count];
        float here = rp_dot(way, from) - least, next = rp_dot(way, to) - least;
        if (here >= 0) kept[kept_count++] = from;
        if (here * next < 0) kept[kept_count++] = rp_lerp(from, to, here / (here - next));
    }
    return kept_count;
}

/* Slightly tilted bands, counted from the body's origin so that they run on from hull to hull. */
void rp_draw_strata(const RpSoil *soil, RpFrame frame, const RpHull *hull) {
    RpDrawList *list = soil->brush->list;
    if (!rp_draw_is_large(list, soil->unit)) return;
    RpRect view = soil->brush->camera->viewport;
    const RpVec down = {0.06f, 1};
    float spacing = 1.9f * soil->unit, base = rp_dot(down, frame.origin), top = INFINITY, bottom = -INFINITY;
    RpVec points[RP_MAX_HULL_POINTS], below[2 * RP_MAX_HULL_POINTS], band[4 * RP_MAX_HULL_POINTS];
    for (int i = 0; i < hull->count; i++) {
        points[i] = rp_frame_point(frame, hull->points[i]);
        top = rp_min(top, rp_dot(down, points[i]));
        bottom = rp_max(bottom, rp_dot(down, points[i]));
    }
    top = rp_max(top, rp_dot(down, (RpVec){view.x, view.y}));
    bottom = rp_min(bottom, rp_dot(down, (RpVec){view.x + view.width, view.y + view.height}));
    if (bottom <= top) return;
    for (int64_t i = (int64_t)floorf((top - base) / spacing), last = (int64_t)((bottom - base) / spacing); i <= last;
         i++) {
        float start = base + (float)i * spacing, end = start + spacing * (0.2f + 0.4f * rp_speckle(1, i));
        int count = trim(below, trim(points, hull->count, down, start, below), rp_neg(down), -end, band);
        if (count >= 3) rp_draw_polygon(list, band, count, rp_fade(i % 2 ? RP_INK : RP_SAND, i % 2 ? 0.09f : 0.22f));
    }
}

/* Whether a point is at least `margin` inside a hull, in its body's frame. */
static bool is_inside(const RpHull *hull, RpVec at, float margin) {
    if (hull->count == 0) return rp_dot(hull->normals[0], at) < -margin;
    for (int i = 0; i < hull->count; i++)
        if (rp_dot(hull->normals[i], rp_sub(at, hull->points[i])) > -margin) return false;
    return true;
}

/* One pebble to each cell of a grid that is fixed to the body, among the cells that are in sight. */
void rp_draw_pebbles(const RpSoil *soil, RpFrame frame, const RpHull *hull) {
    if (!rp_draw_is_large(soil->brush->list, 0.6f * soil->unit)) return;
    RpRect view = soil->brush->camera->viewport;
    float zoom = rp_frame_unit(frame), cell = 1.3f * soil->unit / zoom;
    RpVec offset = rp_scale(rp_sub(rp_rect_center(view), frame.origin), 1 / (zoom * zoom));
    RpPoint middle = {rp_dot(offset, frame.axis), rp_dot(offset, rp_right(frame.axis))};
    RpBox area = rp_box_around(middle, rp_max(view.width, view.height) * 0.6f / zoom), box = area;
    for (int i = 0; i < hull->count; i++) {
        RpBox point = rp_box_around(rp_as_point(hull->points[i]), 0);
        box = i ? rp_box_union(box, point) : point;
    }
    int64_t left = (int64_t)floor(fmax(area.low.x, box.low.x) / cell),
            right = (int64_t)(fmin(area.high.x, box.high.x) / cell);
    int64_t bottom = (int64_t)floor(fmax(area.low.y, box.low.y) / cell),
            top = (int64_t)(fmin(area.high.y, box.high.y) / cell);
    for (int64_t row = bottom; row <= top; row++)
        for (int64_t column = left; column <= right; column++) {
            float chance = rp_speckle((uint64_t)row, 3 * column);
            RpVec at = {((float)column + rp_speckle((uint64_t)row, 3 * column + 1)) * cell,
                        ((float)row + rp_speckle((uint64_t)row, 3 * column + 2)) * cell};
            if (chance > 0.6f || !is_inside(hull, at, 0.22f * cell)) continue;
            float size = soil->unit * (0.07f + 0.22f * chance);
            rp_draw_ellipse(soil->brush->list, rp_frame_point(frame, at), (RpVec){size, 0.62f * size}, 0,
                            column % 3 ? rp_darken(soil->color, 0.14f) : rp_lighten(soil->color, 0.16f));
        }
}
