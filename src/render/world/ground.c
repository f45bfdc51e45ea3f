#include "render/world/soil.h"

#define SHORTEST_LINK 3.0f /* units; shorter ones of a chain are drawn as one */
#define SEATED 0.05f       /* m: a hill whose base is this near to a plane stands on it */

bool rp_is_ground(const RpBody *body, const RpShape *shape) {
    const RpShapeSpec *spec = &shape->spec;
    if (spec->type == RP_PLANE || spec->type == RP_CHAIN) return true;
    if (body->spec.type != RP_STATIC || spec->sensor || spec->color || body->spec.charge != 0) return false;
    return (spec->type == RP_BOX || spec->type == RP_POLYGON) &&
           (rp_material(spec->material)->is_terrain || spec->material == RP_NO_MATERIAL);
}

static void draw_plane(const RpSoil *soil, RpFrame frame, const RpHull *hull) {
    const RpBrush *brush = soil->brush;
    RpVec down = rp_direction(rp_frame_offset(frame, rp_neg(hull->normals[0])), (RpVec){0, 1}), along = rp_right(down);
    RpVec middle = rp_rect_center(brush->camera->viewport);
    float reach = rp_sight_radius(brush);
    float surface = rp_dot(rp_sub(frame.origin, middle), down);
    if (surface > reach) return;
    RpVec top = rp_add_scaled(middle, down, rp_max(surface, -reach)), bottom = rp_add_scaled(middle, down, reach);
    RpVec corners[] = {rp_add_scaled(top, along, -reach), rp_add_scaled(top, along, reach),
                       rp_add_scaled(bottom, along, reach), rp_add_scaled(bottom, along, -reach)};
    rp_draw_polygon(brush->list, corners, 4, soil->color);
    if (soil->grassy) rp_draw_pebbles(soil, frame, hull);
    if (!soil->grassy || down.y < RP_STEEPEST_TURF) {
        rp_draw_line(brush->list, corners[0], corners[1], brush->line, rp_edge_color(soil->color));
        return;
    }
    for (RpTurfLayer layer = RP_TURF_ROOTS; layer <= RP_TURF_TOP; layer++)
        rp_draw_turf(soil, layer, frame.origin, along, (RpInterval){-INFINITY, INFINITY}, 0);
}

/* The solid is on the lower side of an edge that runs to the right. */
static void turf_edge(const RpSoil *soil, RpTurfLayer layer, RpVec from, RpVec to, uint64_t seed) {
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){0, 1});
    if (soil->grassy && along.x > RP_STEEPEST_TURF)
        rp_draw_turf(soil, layer, from, along, (RpInterval){0, rp_length(rp_sub(to, from))}, seed);
}

/* How far a band of width 1 along an edge must stop short of the corner with `other`, to stay inside a sharp one. */
static float corner_room(const RpHull *hull, int edge, int other) {
    float cosine = -rp_dot(hull->normals[edge], hull->normals[other]);
    return hull->buried >> other & 1 || cosine <= 0 ? 0 : cosine / sqrtf(rp_max(1 - cosine * cosine, 1e-6f));
}

/* A dark band inside a cliff or an overhang gives it bulk. */
static void shade_edge(const RpSoil *soil, const RpHull *hull, const RpVec *points, int edge) {
    int next = (edge + 1) % hull->count, previous = (edge + hull->count - 1) % hull->count;
    RpVec span = rp_sub(points[next], points[edge]), along = rp_direction(span, (RpVec){1, 0});
    float width = 0.9f * soil->depth;
    float first = width * corner_room(hull, edge, previous),
          last = rp_length(span) - width * corner_room(hull, edge, next);
    RpVec start = rp_add_scaled(points[edge], rp_right(along), width / 2);
    if (first < last && -along.x < RP_STEEPEST_TURF)
        rp_draw_line(soil->brush->list, rp_add_scaled(start, along, first - 0.5f),
                     rp_add_scaled(start, along, last + 0.5f), width, rp_darken(soil->color, 0.2f));
}

typedef enum { RIM, FILL, MARKINGS, SHADE, ROOTS, TOP, PASSES } Pass;

static void draw_land_pass(const RpSoil *soil, RpFrame frame, const RpHull *hull, Pass pass, int seed) {
    RpDrawList *list = soil->brush->list;
    RpVec points[RP_MAX_HULL_POINTS];
    for (int i = 0; i < hull->count; i++) points[i] = rp_frame_point(frame, hull->points[i]);
    if (pass == RIM) rp_draw_round_polygon(list, points, hull->count, soil->brush->line, rp_edge_color(soil->color));
    /* Pieces overlap a little, to hide their seams. */
    if (pass == FILL) rp_draw_round_polygon(list, points, hull->count, 0.5f / list->scale, soil->color);
    if (pass == MARKINGS) {
        rp_draw_strata(soil, frame, hull);
        rp_draw_pebbles(soil, frame, hull);
    }
    for (int i = 0; pass >= SHADE && i < hull->count; i++) {
        if (hull->buried >> i & 1) continue;
        if (pass == SHADE)
            shade_edge(soil, hull, points, i);
        else
            turf_edge(soil, pass == TOP ? RP_TURF_TOP : RP_TURF_ROOTS, points[(i + 1) % hull->count], points[i],
                      (uint64_t)seed * RP_MAX_HULL_POINTS + i);
    }
}

static float thickness_of(const RpPhysics *physics, const RpShape *shape) {
    float thickest = 0;
    for (int h = shape->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
        thickest = rp_max(thickest, rp_hull(physics, h)->thickness);
    return thickest;
}

static void draw_land(RpSoil *soil, RpFrame frame, const RpShape *shape) {
    const RpPhysics *physics = soil->brush->world->physics;
    soil->depth = rp_min(soil->depth, 0.7f * rp_camera_length(soil->brush->camera, thickness_of(physics, shape)));
    Pass passes = soil->depth * soil->brush->list->scale < 1 ? MARKINGS : PASSES;
    for (Pass pass = RIM; pass < passes; pass++)
        for (int h = shape->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
            draw_land_pass(soil, frame, rp_hull(physics, h), pass, h);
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

static void draw_chain(const RpSoil *soil, RpFrame frame, const RpShape *shape) {
    const RpBrush *brush = soil->brush;
    const RpVec *points = rp_shape_points(brush->world->physics, shape);
    bool solid = is_solid_below(brush, shape);
    float bottom = brush->camera->viewport.y + brush->camera->viewport.height;
    for (Pass pass = SHADE; pass <= TOP; pass++) {
        RpVec last = rp_frame_point(frame, points[0]);
        for (int i = 1; i < shape->point_count; i++) {
            RpVec next = rp_frame_point(frame, points[i]), step = rp_sub(next, last);
            if (rp_dot(step, step) < SHORTEST_LINK * SHORTEST_LINK && i < shape->point_count - 1) continue;
            RpVec left = step.x > 0 ? last : next, right = step.x > 0 ? next : last;
            last = next;
            if (pass != SHADE) {
                turf_edge(soil, pass == TOP ? RP_TURF_TOP : RP_TURF_ROOTS, left, right, (uint64_t)i);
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
    RpSoil soil = rp_soil_of(brush, &shape->spec);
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
    return spec && spec->type == RP_PLANE && fabs(under->position.y - point.y) < SEATED &&
           rp_soil_of(brush, spec).grassy;
}

/* How far in from the end of a hill's base the ground above it grows a unit thicker. */
static float taper(RpVec corner, RpVec beyond, float inward) {
    return rp_max(inward * (beyond.x - corner.x), 0) / rp_max(corner.y - beyond.y, 0.01f);
}

void rp_draw_footing(const RpBrush *brush, RpFrame frame, const RpShape *shape) {
    const RpPhysics *physics = brush->world->physics;
    RpSoil soil = rp_soil_of(brush, &shape->spec);
    float up = 1.6f * soil.depth, down = 1.8f * soil.depth, under = 1.4f * soil.depth;
    if (!soil.grassy || shape->spec.type != RP_POLYGON ||
        rp_camera_length(brush->camera, thickness_of(physics, shape)) < up)
        return;
    const RpVec *points = rp_shape_points(physics, shape);
    for (int i = 0, count = shape->point_count; i < count; i++) {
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
