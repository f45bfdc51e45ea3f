#include "draw/world/brush.h"

#define SOIL RP_RGB(0xa9764a)
#define TURF RP_RGB(0x74c152)
#define STEEPEST_TURF 0.55f /* the least upward part of a normal on which grass grows */

typedef struct Ground {
    const RpBrush *brush;
    RpColor soil;
    bool grassy;
    float unit;  /* a metre in units, or an eighth of one and so on in a tiny world, where grass would be a forest */
    float depth; /* of the turf, in units */
} Ground;

bool rp_is_ground(const RpBody *body, const RpShape *shape) {
    const RpShapeSpec *spec = &shape->spec;
    if (spec->type == RP_PLANE || spec->type == RP_CHAIN) return true;
    if (body->spec.type != RP_STATIC || spec->sensor || spec->color || body->spec.charge != 0) return false;
    return (spec->type == RP_BOX || spec->type == RP_POLYGON) &&
           (spec->material == RP_EARTH || spec->material == RP_NO_MATERIAL);
}

/* The stretch of a line, in units from `from`, that is in sight or nearly. It is empty unless y is above x. */
static RpVec stretch_in_sight(const RpBrush *brush, RpVec from, RpVec along, RpVec whole) {
    RpRect view = brush->camera->viewport;
    RpVec to_middle = rp_sub(rp_rect_center(view), from);
    float reach = rp_length((RpVec){view.width, view.height}) / 2 + 40, middle = rp_dot(to_middle, along);
    if (fabsf(rp_cross(to_middle, along)) > reach) return (RpVec){0, 0};
    return (RpVec){rp_max(whole.x, middle - reach), rp_min(whole.y, middle + reach)};
}

static void draw_tuft(const Ground *ground, RpVec root, float chance) {
    RpDrawList *list = ground->brush->list;
    float height = ground->unit * (0.13f + 0.3f * chance);
    float sway = 0.12f * sinf(1.7f * ground->brush->time + 40 * chance);
    if (chance < 0.07f) {
        RpVec bloom = {root.x + sway * height, root.y - 2 * height};
        rp_draw_line(list, root, bloom, 0.04f * ground->unit, rp_darken(TURF, 0.25f));
        rp_draw_circle(list, bloom, 0.1f * ground->unit, chance < 0.04f ? RP_PAPER : RP_PINK);
        rp_draw_circle(list, bloom, 0.045f * ground->unit, RP_YELLOW);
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

/* Turf under the stretch `whole` of a line that runs to the right from `from`. */
static void draw_turf(const Ground *ground, RpVec from, RpVec along, RpVec whole, uint64_t seed) {
    RpDrawList *list = ground->brush->list;
    RpVec seen = stretch_in_sight(ground->brush, from, along, whole), down = rp_left(along);
    if (seen.y <= seen.x) return;
    float depth = ground->depth, spacing = 1.5f * depth;
    RpVec start = rp_add_scaled(from, along, seen.x), end = rp_add_scaled(from, along, seen.y);
    bool trimmed = rp_draw_is_large(list, 2.4f * depth);
    for (int64_t i = (int64_t)floorf(seen.x / spacing); trimmed && (float)i * spacing < seen.y; i++) {
        float place = ((float)i + 0.5f) * spacing, chance = rp_speckle(seed, i);
        RpVec root = rp_add_scaled(from, along, place);
        if (place < whole.x + spacing / 2 || place > whole.y - spacing / 2 || !rp_draw_sees(list, root, ground->unit))
            continue;
        rp_draw_circle(list, rp_add_scaled(root, down, depth * (0.8f + 0.3f * chance)), 0.8f * depth,
                       rp_darken(TURF, 0.2f));
        if (chance < 0.4f) draw_tuft(ground, root, chance);
    }
    rp_draw_capsule(list, rp_add_scaled(start, down, 0.6f * depth), rp_add_scaled(end, down, 0.6f * depth),
                    0.6f * depth, rp_darken(TURF, 0.2f));
    rp_draw_capsule(list, rp_add_scaled(start, down, 0.36f * depth), rp_add_scaled(end, down, 0.36f * depth),
                    0.42f * depth, TURF);
}

/* Whether a point is at least `margin` inside a hull, in its body's frame. */
static bool is_inside(const RpHull *hull, RpVec at, float margin) {
    if (hull->count == 0) return rp_dot(hull->normals[0], at) < -margin;
    for (int i = 0; i < hull->count; i++)
        if (rp_dot(hull->normals[i], rp_sub(at, hull->points[i])) > -margin) return false;
    return true;
}

/* One pebble to each cell of a grid that is fixed to the body, among the cells that are in sight. */
static void draw_pebbles(const Ground *ground, RpFrame frame, const RpHull *hull) {
    if (!rp_draw_is_large(ground->brush->list, 0.6f * ground->unit)) return;
    RpRect view = ground->brush->camera->viewport;
    float zoom = rp_frame_unit(frame), cell = 1.3f * ground->unit / zoom;
    RpVec offset = rp_scale(rp_sub(rp_rect_center(view), frame.origin), 1 / (zoom * zoom));
    RpPoint middle = {rp_dot(offset, frame.axis), rp_dot(offset, rp_right(frame.axis))};
    RpBox area = rp_box_around(middle, rp_max(view.width, view.height) * 0.6f / zoom), box = area;
    for (int i = 0; i < hull->count; i++) {
        RpBox point = rp_box_around((RpPoint){hull->points[i].x, hull->points[i].y}, 0);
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
            float size = ground->unit * (0.07f + 0.22f * chance);
            rp_draw_ellipse(ground->brush->list, rp_frame_point(frame, at), (RpVec){size, 0.62f * size}, 0,
                            column % 3 ? rp_darken(ground->soil, 0.14f) : rp_lighten(ground->soil, 0.16f));
        }
}

static void draw_plane(const Ground *ground, RpFrame frame, const RpHull *hull) {
    const RpBrush *brush = ground->brush;
    RpVec down = rp_direction(rp_frame_offset(frame, rp_neg(hull->normals[0])), (RpVec){0, 1}), along = rp_right(down);
    RpRect view = brush->camera->viewport;
    RpVec middle = rp_rect_center(view);
    float reach = rp_length((RpVec){view.width, view.height}) / 2 + 40;
    float surface = rp_dot(rp_sub(frame.origin, middle), down);
    if (surface > reach) return;
    RpVec top = rp_add_scaled(middle, down, rp_max(surface, -reach)), bottom = rp_add_scaled(middle, down, reach);
    RpVec corners[] = {rp_add_scaled(top, along, -reach), rp_add_scaled(top, along, reach),
                       rp_add_scaled(bottom, along, reach), rp_add_scaled(bottom, along, -reach)};
    rp_draw_polygon(brush->list, corners, 4, ground->soil);
    draw_pebbles(ground, frame, hull);
    if (ground->grassy && down.y > STEEPEST_TURF)
        draw_turf(ground, frame.origin, along, (RpVec){-INFINITY, INFINITY}, 0);
    else
        rp_draw_line(brush->list, corners[0], corners[1], brush->line, rp_edge_color(ground->soil));
}

/* An edge with its solid on the lower side when it runs to the right. */
static void draw_edge(const Ground *ground, RpVec from, RpVec to, uint64_t seed) {
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){0, 1});
    if (ground->grassy && along.x > STEEPEST_TURF)
        draw_turf(ground, from, along, (RpVec){0, rp_length(rp_sub(to, from))}, seed);
}

static void draw_land(Ground *ground, RpFrame frame, const RpShape *shape) {
    const RpBrush *brush = ground->brush;
    enum { RIM, SOIL_FILL, GRASS, PASSES };
    float thickest = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        if (pass == GRASS) ground->depth = rp_min(ground->depth, 0.7f * rp_camera_length(brush->camera, thickest));
        for (int h = shape->first_hull; h != RP_NONE; h = rp_hull(brush->world->physics, h)->next) {
            const RpHull *hull = rp_hull(brush->world->physics, h);
            RpVec points[RP_MAX_HULL_POINTS];
            for (int i = 0; i < hull->count; i++) points[i] = rp_frame_point(frame, hull->points[i]);
            thickest = rp_max(thickest, hull->thickness);
            if (pass == RIM)
                rp_draw_round_polygon(brush->list, points, hull->count, brush->line, rp_edge_color(ground->soil));
            if (pass == SOIL_FILL) {
                rp_draw_round_polygon(brush->list, points, hull->count, 0.5f / brush->list->scale, ground->soil);
                draw_pebbles(ground, frame, hull);
            }
            for (int i = 0; pass == GRASS && i < hull->count; i++)
                if (!(hull->buried >> i & 1)) draw_edge(ground, points[(i + 1) % hull->count], points[i], 8 * h + i);
        }
    }
}

static bool runs_one_way(const RpVec *points, int count) {
    bool rightward = points[count - 1].x > points[0].x;
    for (int i = 1; i < count; i++)
        if (rightward ? points[i].x < points[i - 1].x : points[i].x > points[i - 1].x) return false;
    return true;
}

/* A chain is a mere line, which things may lie under. Only as a world's one floor is it filled in below. */
static void draw_chain(const Ground *ground, RpFrame frame, const RpShape *shape) {
    const RpBrush *brush = ground->brush;
    const RpVec *points = rp_shape_points(brush->world->physics, shape);
    bool only_shape =
        shape->next == RP_NONE &&
        rp_shape(brush->world->physics,
                 rp_body(brush->world->physics, rp_body_at(brush->world->physics, shape->body))->first_shape) == shape;
    bool filled = brush->lone_floor && only_shape && frame.axis.y == 0 && runs_one_way(points, shape->point_count);
    float bottom = brush->camera->viewport.y + brush->camera->viewport.height;
    for (int pass = 0; pass < 2; pass++) {
        RpVec last = rp_frame_point(frame, points[0]);
        for (int i = 1; i < shape->point_count; i++) {
            RpVec next = rp_frame_point(frame, points[i]), step = rp_sub(next, last);
            if (rp_dot(step, step) < 9 && i < shape->point_count - 1) continue;
            RpVec left = step.x > 0 ? last : next, right = step.x > 0 ? next : last;
            last = next;
            if (pass == 1) {
                draw_edge(ground, left, right, (uint64_t)i);
                continue;
            }
            if (filled && rp_min(left.y, right.y) < bottom)
                rp_draw_skyline(brush->list, (RpVec[]){left, right}, 2, rp_max(bottom, rp_max(left.y, right.y)),
                                ground->soil, ground->soil);
            rp_draw_capsule(brush->list, left, right, brush->line * 1.2f, rp_darken(ground->soil, 0.25f));
        }
    }
}

void rp_draw_ground(const RpBrush *brush, RpFrame frame, const RpShape *shape) {
    if (shape->first_hull == RP_NONE) return;
    const RpShapeSpec *spec = &shape->spec;
    Ground ground = {brush, SOIL, !spec->color && (spec->material == RP_NO_MATERIAL || spec->material == RP_EARTH),
                     (float)brush->camera->zoom, 0};
    if (!ground.grassy) ground.soil = rp_world_color(spec->color ? spec->color : rp_material(spec->material)->color);
    while (ground.unit > 160) ground.unit /= 8;
    ground.depth = rp_max(0.28f * ground.unit, 2.5f);
    switch (spec->type) {
    case RP_PLANE: draw_plane(&ground, frame, rp_hull(brush->world->physics, shape->first_hull)); break;
    case RP_CHAIN: draw_chain(&ground, frame, shape); break;
    default: draw_land(&ground, frame, shape); break;
    }
}
