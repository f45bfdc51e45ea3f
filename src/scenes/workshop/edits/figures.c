/* The bodies that the drawing tools make. */
#include "base/trig.h"
#include "scenes/workshop/edits/make.h"
#include "world/records.h"
#include "world/shapes.h"

#define LEAST_SIZE 0.04f
#define SMOOTHING 0.006f /* of a stroke's extent: how far its simpler outline may stray */
#define LINK 0.4f
#define MOST_LINKS 80
#define CHARGE 1.2e-4f /* C: two push as hard as they would weigh, from 2 m */

typedef RP_ARRAY(RpVec) Outline;

static const uint32_t paints[] = {0xe8503fff, 0x3f86e0ff, 0xffc93cff, 0x2bb3a3ff, 0x8a66d9ff, 0xf58a33ff, 0xf27ba6ff};

static RpBodyId add(RpWorld *world, RpBodyDef def, RpShapeDef shape, RpPoint at, RpError *error) {
    RpShapes shapes = {.defs = {&shape, 1, 1}};
    if (!rp_shapes_check(&shapes, error)) return (RpBodyId){0};
    return rp_part_add_body(world, def, shape, at, def.angle);
}

static RpShapeDef painted(RpPoint start, RpShapeDef shape, RpMaterialId material) {
    shape = rp_made_of(shape, material);
    if (material == RP_NO_MATERIAL)
        shape.spec.color = paints[rp_hash_bytes(1, &start, sizeof start) % RP_COUNT(paints)];
    return shape;
}

/* Douglas and Peucker's method: adds the points after `first`, up to `last`, that the line cannot do without. */
static void simplify(const RpPath *path, int first, int last, float tolerance, Outline *outline) {
    RpVec along = rp_direction(rp_between(path->items[first], path->items[last]), (RpVec){0, 0});
    int farthest = RP_NONE;
    float most = tolerance;
    for (int i = first + 1; i < last; i++) {
        RpVec offset = rp_between(path->items[first], path->items[i]);
        float distance = rp_length(rp_add_scaled(offset, along, -rp_dot(offset, along)));
        if (distance <= most) continue;
        most = distance;
        farthest = i;
    }
    if (farthest == RP_NONE) {
        rp_array_push(outline, rp_between(path->items[0], path->items[last]));
        return;
    }
    simplify(path, first, farthest, tolerance, outline);
    simplify(path, farthest, last, tolerance, outline);
}

static bool make_outline(RpWorld *world, RpFigure figure, const RpPath *path, RpMaterialId material, RpError *error) {
    if (path->count < (figure == RP_FIGURE_GROUND ? 2 : 3)) return rp_fail(error, "Draw a longer line.");
    float extent = 0;
    for (int i = 1; i < path->count; i++) extent = rp_max(extent, rp_distance(path->items[0], path->items[i]));
    Outline outline = {0};
    rp_array_push(&outline, (RpVec){0, 0});
    simplify(path, 0, path->count - 1, figure == RP_FIGURE_POLYGON ? 0 : rp_min(SMOOTHING * extent, 0.03f), &outline);

    RpBodyDef def = rp_body_def();
    RpShapeDef shape = rp_polygon_def(outline.items, outline.count);
    RpVec center = {0, 0};
    if (figure == RP_FIGURE_GROUND) {
        def.spec.type = RP_STATIC;
        shape = rp_chain_def(outline.items, outline.count);
        material = RP_EARTH;
    } else {
        /* A hand that overshoots its start crosses its own line there. */
        for (int cut = 0; figure == RP_FIGURE_FREEHAND && rp_shape_fault(&shape) && cut < outline.count / 2; cut++) {
            shape.points += cut % 2;
            shape.point_count--;
        }
        if (!rp_shape_fault(&shape)) center = rp_shape_mass(&shape).center;
        for (int i = 0; i < outline.count; i++) outline.items[i] = rp_sub(outline.items[i], center);
    }
    const char *fault = rp_shape_fault(&shape);
    bool made =
        fault
            ? rp_fail(error, "That makes no shape: %s.", fault)
            : add(world, def, painted(path->items[0], shape, material), rp_moved(path->items[0], center), error).serial;
    rp_array_free(&outline);
    return made;
}

static bool make_wheel(RpWorld *world, RpPoint center, float radius, RpError *error) {
    RpBodyId chassis = rp_pick_loose_body(world, center, radius);
    RpShapeDef tyre = rp_made_of(rp_circle_def(radius), RP_RUBBER);
    tyre.spec.density = 15;
    tyre.spec.restitution = 0;
    tyre.spec.friction = tyre.spec.static_friction = 1.6f;
    tyre.spec.color = 0x4a4360ff;
    RpBodyId wheel = add(world, rp_body_def(), tyre, center, error);
    if (wheel.serial && chassis.serial) rp_make_axle(world, wheel, chassis);
    return wheel.serial;
}

/* At equal distances along the path, from where it leaves one body to where it enters the other. */
static void place_knots(const RpPath *path, int first, int last, RpPath *knots) {
    float length = 0;
    for (int i = first; i < last; i++) length += rp_distance(path->items[i], path->items[i + 1]);
    float link = length / (float)rp_clamp_int((int)(length / LINK), 1, MOST_LINKS), next = link;
    rp_array_push(knots, path->items[first]);
    for (int i = first; i < last && length > LEAST_SIZE; i++) {
        RpVec step = rp_between(path->items[i], path->items[i + 1]);
        while (next < rp_length(step) + 0.01f * link) {
            rp_array_push(knots, rp_moved(path->items[i], rp_scale(rp_direction(step, (RpVec){0, 0}), next)));
            next += link;
        }
        next -= rp_length(step);
    }
}

static void tie(RpPhysics *physics, RpBodyId link, RpBodyId to, RpPoint knot) {
    RpJointDef def = rp_joint_def(physics, RP_HINGE, link, to, knot, knot);
    rp_joint_add(physics, &def);
}

static bool make_rope(RpWorld *world, const RpPath *path, RpError *error) {
    int first = 0, last = path->count - 1;
    RpBodyId start = rp_pick_body(world, path->items[first], 0.1f), end = rp_pick_body(world, path->items[last], 0.1f);
    while (start.serial && first + 2 < last && rp_same_body(rp_pick_body(world, path->items[first + 1], 0), start))
        first++;
    while (end.serial && last - 2 > first && rp_same_body(rp_pick_body(world, path->items[last - 1], 0), end)) last--;
    RpPath knots = {0};
    place_knots(path, first, last, &knots);
    RpBodyDef def = rp_body_def();
    def.spec.group = rp_world_new_group(world);
    def.spec.damping = 0.3f;
    RpBodyId before = start;
    for (int i = 1; i < knots.count; i++) {
        RpVec half = rp_scale(rp_between(knots.items[i - 1], knots.items[i]), 0.5f);
        RpShapeDef shape = rp_capsule_def((RpVec){-rp_length(half), 0}, (RpVec){rp_length(half), 0}, 0.08f);
        shape.spec.material = RP_STRAW;
        shape.spec.density = 18;
        shape.spec.color = 0xc99a5bff;
        RpBodyId link =
            rp_part_add_body(world, def, shape, rp_moved(knots.items[i - 1], half), rp_atan2(half.y, half.x));
        tie(world->physics, link, before, knots.items[i - 1]);
        if (i == knots.count - 1 && end.serial) tie(world->physics, link, end, knots.items[i]);
        before = link;
    }
    bool made = knots.count > 1 || rp_fail(error, "Drag to draw the rope.");
    rp_array_free(&knots);
    return made;
}

bool rp_make_figure(RpWorld *world, RpFigure figure, const RpPath *path, RpMaterialId material, RpError *error) {
    RpPoint from = path->items[0], to = path->items[path->count - 1],
            middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    RpVec drag = rp_between(from, to);
    bool clicked = path->count == 1;
    float length = clicked ? 0.5f : rp_max(rp_length(drag), LEAST_SIZE);
    RpBodyDef def = rp_body_def();
    RpShapeDef shape = rp_circle_def(length);
    switch (figure) {
    case RP_FIGURE_BOX:
        shape = clicked ? rp_box_def(1, 1)
                        : rp_box_def(rp_max(fabsf(drag.x), LEAST_SIZE), rp_max(fabsf(drag.y), LEAST_SIZE));
        break;
    case RP_FIGURE_CIRCLE: middle = from; break;
    case RP_FIGURE_CAPSULE:
        if (clicked) length = 1.5f;
        shape = rp_capsule_def((RpVec){-length / 2, 0}, (RpVec){length / 2, 0}, rp_min(0.2f, length / 3));
        def.angle = clicked ? 0 : rp_atan2(drag.y, drag.x);
        break;
    case RP_FIGURE_WHEEL: return make_wheel(world, from, length, error);
    case RP_FIGURE_ROPE: return make_rope(world, path, error);
    case RP_FIGURE_POSITIVE:
    case RP_FIGURE_NEGATIVE:
        def.spec.charge = figure == RP_FIGURE_POSITIVE ? CHARGE : -CHARGE;
        def.spec.gravity_scale = 0;
        def.velocity = (RpVec){rp_clamp(drag.x, -100, 100), rp_clamp(drag.y, -100, 100)};
        return add(world, def, rp_circle_def(0.32f), from, error).serial;
    default: return make_outline(world, figure, path, material, error);
    }
    return add(world, def, painted(from, shape, material), middle, error).serial;
}
