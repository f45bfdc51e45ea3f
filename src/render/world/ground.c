/* Planes, chains and hills, with turf on top, and strata and pebbles within. */
#include "render/world/brush.h"
#include "world/look.h"

#define STEEPEST_TURF 0.55f /* the least upward part of a normal on which grass grows */

typedef struct Soil {
    const RpBrush *brush;
    RpColor color, turf;
    bool grassy; /* it has turf, or the sand, ash or dust that stands for that */
    float unit;  /* a metre in units, or an eighth of one and so on in a tiny world, where grass would be a forest */
    float depth; /* of the turf, in units */
} Soil;

/* All the roots of an outline go before any of its top, so that its edges join without a seam. */
typedef enum { TURF_ROOTS, TURF_TOP } TurfLayer;

/* From the middle of the viewport to a little past its corners, for grass that leans in. */
static float sight_radius(const RpBrush *brush) {
    return rp_length((RpVec){brush->camera->viewport.width, brush->camera->viewport.height}) / 2 + 40;
}

static const struct {
    RpColor earth, turf;
} soils[] = {
    [RP_SKY_DAY] = {RP_RGB(0xa9764a), RP_RGB(0x74c152)},     [RP_SKY_SPACE] = {RP_RGB(0x9a96ab), 0},
    [RP_SKY_CANYON] = {RP_RGB(0xbf6440), RP_RGB(0xf0ae62)},  [RP_SKY_COAST] = {RP_RGB(0x9c8570), RP_RGB(0xf7e0a0)},
    [RP_SKY_VOLCANO] = {RP_RGB(0x6a4c62), RP_RGB(0xb0929f)}, [RP_SKY_MOON] = {RP_RGB(0x827da0), RP_RGB(0xcbc8de)}};

static Soil soil_of(const RpBrush *brush, const RpShapeSpec *shape) {
    bool grassy = !shape->color && (shape->material == RP_NO_MATERIAL || shape->material == RP_EARTH);
    RpSky sky = brush->world->level.sky;
    Soil soil = {brush, soils[sky].earth, soils[sky].turf, grassy && soils[sky].turf, (float)brush->camera->zoom, 0};
    if (!grassy) soil.color = rp_world_color(shape->color ? shape->color : rp_material(shape->material)->color);
    while (soil.unit > 160) soil.unit /= 8;
    soil.depth = rp_max(0.28f * soil.unit, 2.5f);
    return soil;
}

/* The stretch of a line, in units from `from`, that is in sight or nearly. */
static RpInterval stretch_in_sight(const RpBrush *brush, RpVec from, RpVec along, RpInterval whole) {
    RpVec to_middle = rp_sub(rp_rect_center(brush->camera->viewport), from);
    float reach = sight_radius(brush), middle = rp_dot(to_middle, along);
    if (fabsf(rp_cross(to_middle, along)) > reach) return (RpInterval){0, 0};
    return (RpInterval){rp_max(whole.low, middle - reach), rp_min(whole.high, middle + reach)};
}

static void draw_tuft(const Soil *soil, RpVec root, float chance) {
    RpDrawList *list = soil->brush->list;
    float height = soil->unit * (0.13f + 0.3f * chance);
    float sway = 0.12f * sinf(1.7f * soil->brush->time + 40 * chance);
    if (chance < 0.07f) {
        RpVec bloom = {root.x + sway * height, root.y - 2 * height};
        rp_draw_line(list, root, bloom, 0.04f * soil->unit, rp_darken(soil->turf, 0.25f));
        rp_draw_circle(list, bloom, 0.1f * soil->unit, chance < 0.04f ? RP_PAPER : RP_PINK);
        rp_draw_circle(list, bloom, 0.045f * soil->unit, RP_YELLOW);
        return;
    }
    for (int i = -1; i <= 1; i++) {
        float x = root.x + 0.2f * height * (float)i;
        RpVec blade[] = {{x - 0.17f * height, root.y + 2},
                         {x + height * (0.35f * (float)i + sway), root.y - height * (i ? 0.7f : 1)},
                         {x + 0.17f * height, root.y + 2}};
        rp_draw_polygon(list, blade, 3, rp_darken(soil->turf, i ? 0.2f : 0.08f));
    }
}

/* Under the stretch `whole` of a line that runs to the right from `from`. */
static void draw_turf(const Soil *soil, TurfLayer layer, RpVec from, RpVec along, RpInterval whole, uint64_t seed) {
    RpDrawList *list = soil->brush->list;
    RpInterval seen = stretch_in_sight(soil->brush, from, along, whole);
    RpVec down = rp_left(along);
    if (seen.high <= seen.low) return;
    float depth = soil->depth, spacing = 1.5f * depth, radius = (layer == TURF_TOP ? 0.42f : 0.6f) * depth;
    RpVec inside = rp_add_scaled(from, down, layer == TURF_TOP ? 0.36f * depth : radius);
    RpColor color = layer == TURF_TOP ? soil->turf : rp_darken(soil->turf, 0.2f);
    bool detailed = layer == TURF_ROOTS && rp_draw_is_large(list, 2.4f * depth);
    for (int64_t i = (int64_t)floorf(seen.low / spacing); detailed && ((float)i + 0.5f) * spacing < seen.high; i++) {
        RpVec root = rp_add_scaled(from, along, ((float)i + 0.5f) * spacing);
        if (!rp_draw_sees(list, root, soil->unit)) continue;
        float chance = rp_speckle(seed, i);
        rp_draw_circle(list, rp_add_scaled(root, down, depth * (0.8f + 0.3f * chance)), 0.75f * depth, color);
        if (chance < 0.4f && along.x > 0.85f && soil->brush->world->level.sky == RP_SKY_DAY)
            draw_tuft(soil, root, chance);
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
static void draw_strata(const Soil *soil, RpFrame frame, const RpHull *hull) {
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
static void draw_pebbles(const Soil *soil, RpFrame frame, const RpHull *hull) {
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

#define SHORTEST_LINK 3.0f /* units; shorter ones of a chain are drawn as one */
#define SEATED 0.05f       /* m: a hill whose base is this near to a plane stands on it */

bool rp_is_ground(const RpBody *body, const RpShape *shape) {
    const RpShapeSpec *spec = &shape->spec;
    if (spec->look.style != RP_STYLE_TOY) return spec->type == RP_CHAIN;
    if (spec->type == RP_PLANE || spec->type == RP_CHAIN) return true;
    if (body->spec.type != RP_STATIC || spec->sensor || spec->color || spec->mirror || spec->refraction > 0 ||
        body->spec.charge != 0)
        return false;
    return (spec->type == RP_BOX || spec->type == RP_POLYGON) &&
           (rp_material(spec->material)->is_terrain || spec->material == RP_NO_MATERIAL);
}

static RpVec into_plane(RpFrame frame, const RpHull *hull) {
    return rp_direction(rp_frame_offset(frame, rp_neg(hull->normals[0])), (RpVec){0, 1});
}

bool rp_plane_in_sight(const RpBrush *brush, RpFrame frame, const RpHull *hull, RpVec corners[4]) {
    RpVec down = into_plane(frame, hull), middle = rp_rect_center(brush->camera->viewport);
    float reach = sight_radius(brush), surface = rp_dot(rp_sub(frame.origin, middle), down);
    RpVec top = rp_add_scaled(middle, down, rp_max(surface, -reach)), bottom = rp_add_scaled(middle, down, reach);
    for (int i = 0; i < 4; i++)
        corners[i] = rp_add_scaled(i < 2 ? top : bottom, rp_right(down), i == 1 || i == 2 ? reach : -reach);
    return surface <= reach;
}

static void draw_plane(const Soil *soil, RpFrame frame, const RpHull *hull) {
    const RpBrush *brush = soil->brush;
    RpVec down = into_plane(frame, hull), along = rp_right(down), corners[4];
    if (!rp_plane_in_sight(brush, frame, hull, corners)) return;
    rp_draw_polygon(brush->list, corners, 4, soil->color);
    if (soil->grassy) draw_pebbles(soil, frame, hull);
    if (!soil->grassy || down.y < STEEPEST_TURF) {
        rp_draw_line(brush->list, corners[0], corners[1], brush->line, rp_edge_color(soil->color));
        return;
    }
    for (TurfLayer layer = TURF_ROOTS; layer <= TURF_TOP; layer++)
        draw_turf(soil, layer, frame.origin, along, (RpInterval){-INFINITY, INFINITY}, 0);
}

/* The solid is on the lower side of an edge that runs to the right. */
static void turf_edge(const Soil *soil, TurfLayer layer, RpVec from, RpVec to, uint64_t seed) {
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){0, 1});
    if (soil->grassy && along.x > STEEPEST_TURF)
        draw_turf(soil, layer, from, along, (RpInterval){0, rp_length(rp_sub(to, from))}, seed);
}

/* How far a band of width 1 along an edge must stop short of the corner with `other`, to stay inside a sharp one. */
static float corner_room(const RpHull *hull, int edge, int other) {
    float cosine = -rp_dot(hull->normals[edge], hull->normals[other]);
    return hull->buried >> other & 1 || cosine <= 0 ? 0 : cosine / sqrtf(rp_max(1 - cosine * cosine, 1e-6f));
}

/* A dark band inside a cliff or an overhang gives it bulk. */
static void shade_edge(const Soil *soil, const RpHull *hull, const RpVec *points, int edge) {
    int next = (edge + 1) % hull->count, previous = (edge + hull->count - 1) % hull->count;
    RpVec span = rp_sub(points[next], points[edge]), along = rp_direction(span, (RpVec){1, 0});
    float width = 0.9f * soil->depth;
    float first = width * corner_room(hull, edge, previous),
          last = rp_length(span) - width * corner_room(hull, edge, next);
    RpVec start = rp_add_scaled(points[edge], rp_right(along), width / 2);
    if (first < last && -along.x < STEEPEST_TURF)
        rp_draw_line(soil->brush->list, rp_add_scaled(start, along, first - 0.5f),
                     rp_add_scaled(start, along, last + 0.5f), width, rp_darken(soil->color, 0.2f));
}

typedef enum { RIM, FILL, MARKINGS, SHADE, ROOTS, TOP, PASSES } LandPass;

static void draw_land_pass(const Soil *soil, RpFrame frame, const RpHull *hull, LandPass pass, int seed) {
    RpDrawList *list = soil->brush->list;
    RpVec points[RP_MAX_HULL_POINTS];
    for (int i = 0; i < hull->count; i++) points[i] = rp_frame_point(frame, hull->points[i]);
    if (pass == RIM) rp_draw_round_polygon(list, points, hull->count, soil->brush->line, rp_edge_color(soil->color));
    /* Pieces overlap a little, to hide their seams. */
    if (pass == FILL) rp_draw_round_polygon(list, points, hull->count, 0.5f / list->scale, soil->color);
    if (pass == MARKINGS) {
        draw_strata(soil, frame, hull);
        draw_pebbles(soil, frame, hull);
    }
    for (int i = 0; pass >= SHADE && i < hull->count; i++) {
        if (hull->buried >> i & 1) continue;
        if (pass == SHADE)
            shade_edge(soil, hull, points, i);
        else
            turf_edge(soil, pass == TOP ? TURF_TOP : TURF_ROOTS, points[(i + 1) % hull->count], points[i],
                      (uint64_t)seed * RP_MAX_HULL_POINTS + i);
    }
}

static float thickness_of(const RpPhysics *physics, const RpShape *shape) {
    float thickest = 0;
    for (int h = shape->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
        thickest = rp_max(thickest, rp_hull(physics, h)->thickness);
    return thickest;
}

static void draw_land(Soil *soil, RpFrame frame, const RpShape *shape) {
    const RpPhysics *physics = soil->brush->world->physics;
    soil->depth = rp_min(soil->depth, 0.7f * rp_camera_length(soil->brush->camera, thickness_of(physics, shape)));
    LandPass passes = soil->depth * soil->brush->list->scale < 1 ? MARKINGS : PASSES;
    for (LandPass pass = RIM; pass < passes; pass++)
        for (int h = shape->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
            draw_land_pass(soil, frame, rp_hull(physics, h), pass, h);
}

bool rp_is_cave_wall(const RpBody *body, const RpShapeSpec *spec) {
    return body->spec.type == RP_STATIC && spec->sensor && spec->material == RP_EARTH && !spec->color &&
           (spec->type == RP_BOX || spec->type == RP_POLYGON);
}

void rp_draw_cave_wall(const RpBrush *brush, RpFrame frame, const RpShape *shape) {
    const RpPhysics *physics = brush->world->physics;
    Soil soil = soil_of(brush, &shape->spec);
    soil.color = rp_darken(soil.color, 0.42f);
    for (LandPass pass = RIM; pass <= MARKINGS; pass++)
        for (int h = shape->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
            draw_land_pass(&soil, frame, rp_hull(physics, h), pass, h);
}

/* A chain is a mere line, which things may lie under: unless it is the world's one floor, and never doubles back. */
static bool is_solid_below(const RpBrush *brush, const RpShape *chain) {
    const RpPhysics *physics = brush->world->physics;
    const RpBody *body = rp_body(physics, rp_body_at(physics, chain->body));
    if (!brush->lone_floor || body->spec.type != RP_STATIC || body->angle != 0 ||
        rp_shape(physics, body->first_shape)->next != RP_NONE)
        return false;
    const RpVec *points = rp_shape_points(physics, chain);
    bool rightward = points[chain->point_count - 1].x > points[0].x;
    for (int i = 1; i < chain->point_count; i++)
        if (rightward ? points[i].x < points[i - 1].x : points[i].x > points[i - 1].x) return false;
    return true;
}

static void draw_chain(const Soil *soil, RpFrame frame, const RpShape *shape) {
    const RpBrush *brush = soil->brush;
    const RpVec *points = rp_shape_points(brush->world->physics, shape);
    bool solid = is_solid_below(brush, shape);
    float bottom = brush->camera->viewport.y + brush->camera->viewport.height;
    for (LandPass pass = SHADE; pass <= TOP; pass++) {
        RpVec last = rp_frame_point(frame, points[0]);
        for (int i = 1; i < shape->point_count; i++) {
            RpVec next = rp_frame_point(frame, points[i]), step = rp_sub(next, last);
            if (rp_dot(step, step) < SHORTEST_LINK * SHORTEST_LINK && i < shape->point_count - 1) continue;
            RpVec left = step.x > 0 ? last : next, right = step.x > 0 ? next : last;
            last = next;
            if (pass != SHADE) {
                turf_edge(soil, pass == TOP ? TURF_TOP : TURF_ROOTS, left, right, (uint64_t)i);
                continue;
            }
            if (solid && rp_min(left.y, right.y) < bottom)
                rp_draw_skyline(brush->list, (RpVec[]){left, right}, 2, rp_max(bottom, rp_max(left.y, right.y)),
                                soil->color, soil->color);
            rp_draw_capsule(brush->list, left, right, brush->line * 1.2f, rp_darken(soil->color, 0.25f));
        }
    }
}

void rp_draw_ground(const RpBrush *brush, RpFrame frame, const RpShape *shape) {
    bool is_clear = shape->spec.color && !(shape->spec.color & 0xff);
    if (shape->first_hull == RP_NONE || is_clear) return;
    Soil soil = soil_of(brush, &shape->spec);
    switch (shape->spec.type) {
    case RP_PLANE: draw_plane(&soil, frame, rp_hull(brush->world->physics, shape->first_hull)); break;
    case RP_CHAIN: draw_chain(&soil, frame, shape); break;
    default: draw_land(&soil, frame, shape); break;
    }
}

/* Whether a level, grassy plane lies just under a point. */
static bool is_on_turf(const RpBrush *brush, RpPoint point) {
    const RpPhysics *physics = brush->world->physics;
    RpHit hit = rp_query_point(physics, rp_moved(point, (RpVec){0, -SEATED}), 0, (RpQueryFilter){0});
    const RpBody *under = rp_body(physics, hit.body);
    const RpShapeSpec *spec = under ? &rp_shape(physics, under->first_shape)->spec : NULL;
    return spec && spec->type == RP_PLANE && fabs(under->position.y - point.y) < SEATED && soil_of(brush, spec).grassy;
}

/* How far in from the end of a hill's base the ground above it grows a unit thicker. */
static float taper(RpVec corner, RpVec beyond, float inward) {
    return rp_max(inward * (beyond.x - corner.x), 0) / rp_max(corner.y - beyond.y, 0.01f);
}

void rp_draw_footing(const RpBrush *brush, RpFrame frame, const RpShape *shape) {
    const RpPhysics *physics = brush->world->physics;
    Soil soil = soil_of(brush, &shape->spec);
    float up = 1.6f * soil.depth, down = 1.8f * soil.depth, under = 1.4f * soil.depth;
    if (!soil.grassy || shape->spec.type != RP_POLYGON ||
        rp_camera_length(brush->camera, thickness_of(physics, shape)) < up)
        return;
    const RpVec *points = rp_shape_points(physics, shape);
    for (int i = 0, count = rp_ring_end(points, shape->point_count, 0); i < count; i++) {
        RpVec at[4];
        for (int n = 0; n < 4; n++) at[n] = rp_frame_point(frame, points[(i + n) % count]);
        if (fabsf(at[1].y - at[2].y) > 0.5f || at[0].y >= at[1].y || at[3].y >= at[2].y) continue;
        RpVec middle = rp_sub(rp_lerp(at[1], at[2], 0.5f), brush->camera->shake);
        float way = at[2].x > at[1].x ? 1 : -1, y = at[1].y;
        float first = way * taper(at[1], at[0], way), last = -way * taper(at[2], at[3], -way);
        /* Its ends run on under the hill's own turf, so that the two turfs join in a bend. */
        RpVec patch[] = {{at[1].x + first * (under + up), y - up},
                         {at[2].x + last * (under + up), y - up},
                         {at[2].x + last * (under - down), y + down},
                         {at[1].x + first * (under - down), y + down}};
        if (way * (patch[1].x - patch[0].x) > 0 && is_on_turf(brush, rp_camera_to_world(brush->camera, middle)))
            rp_draw_polygon(brush->list, patch, RP_COUNT(patch), soil.color);
    }
}
