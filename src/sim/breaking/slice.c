#include "sim/breaking/slice.h"

#include "base/trig.h"
#include "sim/ragdoll/limbs.h"
#include "sim/shapes.h"

#define ROUND_SIDES 32
#define LEAST_AREA 1e-4 /* m^2; a smaller piece is dust */

/* A corner of an outline, in a ring. */
typedef struct Corner {
    RpVec at;
    int next;
    bool traced;
} Corner;

/* Where the knife's line crosses an outline: corner `in` ends the edge before, and the next starts the edge after. */
typedef struct Crossing {
    float along;
    int in;
} Crossing;

typedef struct Cut {
    RpVec from, stroke; /* in the body's frame */
    RP_ARRAY(RpVec) outline;
    RP_ARRAY(Corner) corners;
    RP_ARRAY(Crossing) crossings; /* in order along the stroke */
    RpShapes pieces;
} Cut;

static void trace_shape(Cut *cut, const RpShapeDef *shape) {
    const RpShapeSpec *spec = &shape->spec;
    cut->outline.count = 0;
    for (int i = 0; spec->type == RP_POLYGON && i < shape->point_count; i++)
        rp_array_push(&cut->outline, shape->points[i]);
    for (int i = 0; spec->type == RP_BOX && i < 4; i++) {
        RpVec corner = {spec->size.x * (i == 1 || i == 2 ? 0.5f : -0.5f), spec->size.y * (i < 2 ? -0.5f : 0.5f)};
        rp_array_push(&cut->outline, rp_add(spec->center, rp_rotate(rp_rot(spec->angle), corner)));
    }
    if (spec->type != RP_CIRCLE && spec->type != RP_CAPSULE) return;
    RpVec axis = rp_direction(rp_sub(spec->to, spec->from), (RpVec){1, 0});
    /* A little outside the rim, which gives the polygon the circle's area. */
    double turn = 2 * RP_PI / ROUND_SIDES, radius = spec->radius * sqrt(turn / rp_sin(turn));
    for (int i = 0; i < ROUND_SIDES; i++) {
        RpVec end = spec->type == RP_CIRCLE ? spec->center : i < ROUND_SIDES / 2 ? spec->to : spec->from;
        rp_array_push(&cut->outline,
                      rp_add_scaled(end, rp_rotate(rp_rot((i + 0.5) * turn), rp_right(axis)), (float)radius));
    }
}

static float side_of(const Cut *cut, RpVec point) { return rp_cross(cut->stroke, rp_sub(point, cut->from)); }

static void add_corner(Cut *cut, RpVec at) {
    rp_array_push(&cut->corners, (Corner){at, cut->corners.count + 1, false});
}

static void find_crossings(Cut *cut) {
    cut->corners.count = cut->crossings.count = 0;
    for (int i = 0; i < cut->outline.count; i++) {
        RpVec a = cut->outline.items[i], b = cut->outline.items[(i + 1) % cut->outline.count];
        add_corner(cut, a);
        if ((side_of(cut, a) > 0) == (side_of(cut, b) > 0)) continue;
        RpVec at = rp_lerp(a, b, side_of(cut, a) / (side_of(cut, a) - side_of(cut, b)));
        Crossing crossing = {rp_dot(rp_sub(at, cut->from), cut->stroke) / rp_dot(cut->stroke, cut->stroke),
                             cut->corners.count};
        add_corner(cut, at);
        add_corner(cut, at);
        rp_array_push(&cut->crossings, crossing);
        Crossing *sorted = cut->crossings.items;
        for (int n = cut->crossings.count - 1; n > 0 && sorted[n - 1].along > crossing.along; n--) {
            sorted[n] = sorted[n - 1];
            sorted[n - 1] = crossing;
        }
    }
    if (cut->corners.count) cut->corners.items[cut->corners.count - 1].next = 0;
}

/* The line is inside the outline between its first and second crossings, its third and fourth, and so on. Joining each
 * such pair crosswise splits the ring. */
static bool split_ring(Cut *cut) {
    bool split = false;
    for (int i = 0; i + 1 < cut->crossings.count; i += 2) {
        Crossing enter = cut->crossings.items[i], leave = cut->crossings.items[i + 1];
        if (enter.along < 0 || leave.along > 1) continue;
        cut->corners.items[enter.in].next = leave.in + 1;
        cut->corners.items[leave.in].next = enter.in + 1;
        split = true;
    }
    return split;
}

/* Adds its pieces, or else itself. Returns whether it was cut. */
static bool cut_shape(Cut *cut, const RpShapeDef *shape) {
    RpShapes *pieces = &cut->pieces;
    trace_shape(cut, shape);
    find_crossings(cut);
    int before = pieces->defs.count, points_before = pieces->points.count;
    for (int start = split_ring(cut) ? 0 : cut->corners.count; start < cut->corners.count; start++) {
        int first = pieces->points.count;
        for (Corner *corner = &cut->corners.items[start]; !corner->traced; corner = &cut->corners.items[corner->next]) {
            corner->traced = true;
            rp_array_push(&pieces->points, corner->at);
        }
        if (pieces->points.count == first) continue;
        RpShapeDef piece = {shape->spec, pieces->points.items + first, pieces->points.count - first};
        piece.spec.type = RP_POLYGON;
        if (rp_shape_fault(&piece) || rp_shape_mass(&piece).area < LEAST_AREA)
            pieces->points.count = first;
        else
            rp_array_push(&pieces->defs, piece);
    }
    if (pieces->defs.count >= before + 2) return true;
    pieces->defs.count = before;
    pieces->points.count = points_before;
    rp_array_push(&pieces->defs, *shape);
    for (int i = 0; i < shape->point_count; i++) rp_array_push(&pieces->points, shape->points[i]);
    return false;
}

static RpBodyId piece_at(const RpPhysics *physics, const RpBodyIds *pieces, RpPoint point) {
    RpBodyId nearest = pieces->items[0], inside = rp_query_point(physics, point, 0, (RpQueryFilter){0}).body;
    for (int i = 0; i < pieces->count; i++) {
        if (rp_same_body(pieces->items[i], inside)) return inside;
        if (rp_distance(rp_body_center(rp_body(physics, pieces->items[i])), point) <
            rp_distance(rp_body_center(rp_body(physics, nearest)), point))
            nearest = pieces->items[i];
    }
    return nearest;
}

/* The pieces all keep the body's frame, so anchors stay as they are. The first is the body itself. */
static void share_joints(RpWorld *world, const RpBodyIds *pieces) {
    RpPhysics *physics = world->physics;
    for (int i = 0, slots = rp_joint_slots(physics); i < slots; i++) {
        RpJointId id = rp_joint_at(physics, i);
        if (!rp_joint(physics, id) || rp_part_keeps_joint(world, id)) continue;
        RpJointDef def = *rp_joint(physics, id);
        RpBodyId *end = rp_same_body(def.a, pieces->items[0]) ? &def.a : &def.b;
        if (!rp_same_body(*end, pieces->items[0])) continue;
        RpJointReading at = rp_joint_read(physics, id);
        *end = piece_at(physics, pieces, end == &def.a ? at.anchor_a : at.anchor_b);
        if (rp_same_body(*end, pieces->items[0])) continue;
        rp_joint_remove(physics, id);
        rp_joint_add(physics, &def);
    }
}

static void add_piece(RpWorld *world, RpBodyId id, const RpBody *whole, const RpShapes *shapes, double whole_mass,
                      RpBodyIds *pieces) {
    RpBodyDef def = {whole->spec, whole->position, whole->angle, .shapes = shapes->defs.items,
                     .shape_count = shapes->defs.count};
    double mass = 0;
    for (int i = 0; i < def.shape_count; i++) mass += rp_shape_mass(&def.shapes[i]).mass;
    float share = whole_mass > 0 ? (float)(mass / whole_mass) : 0;
    def.spec.mass *= share;
    def.spec.charge *= share;
    if (pieces->count) {
        RpCondition condition = rp_world_condition(world, id);
        id = rp_body_add(world->physics, &def);
        rp_world_notes(world, id)->condition = condition;
    } else {
        rp_body_set_shapes(world->physics, id, def.shapes, def.shape_count);
        rp_body_set_spec(world->physics, id, &def.spec);
    }
    RpVec velocity = rp_body_velocity_at(whole, rp_body_center(rp_body(world->physics, id)));
    rp_body_set_velocity(world->physics, id, velocity, whole->spin);
    rp_array_push(pieces, id);
}

/* Each piece of a lone shape is a body. Several shapes hold together on each side of the line. */
static void part_pieces(RpWorld *world, RpBodyId id, Cut *cut, bool lone) {
    RpBody whole = *rp_body(world->physics, id);
    RpShapeDef *defs = cut->pieces.defs.items;
    double mass = 0;
    for (int i = 0, first = 0; i < cut->pieces.defs.count; first += defs[i++].point_count) {
        if (defs[i].point_count) defs[i].points = cut->pieces.points.items + first;
        mass += rp_shape_mass(&defs[i]).mass;
    }
    RpBodyIds bodies = {0};
    RpShapes together = {0};
    for (int body = 0; body < (lone ? cut->pieces.defs.count : 2); body++) {
        together.defs.count = 0;
        for (int i = 0; i < cut->pieces.defs.count; i++)
            if (body == (lone ? i : side_of(cut, rp_shape_mass(&defs[i]).center) > 0))
                rp_array_push(&together.defs, defs[i]);
        if (together.defs.count) add_piece(world, id, &whole, &together, mass, &bodies);
    }
    if (bodies.count) share_joints(world, &bodies);
    rp_array_free(&bodies);
    rp_shapes_free(&together);
}

static void slice_body(RpWorld *world, RpBodyId id, RpPoint from, RpPoint to) {
    RpPose pose = rp_body_pose(rp_body(world->physics, id));
    Cut cut = {.from = rp_to_local(pose, from), .stroke = rp_unrotate(pose.rot, rp_between(from, to))};
    RpShapes shapes = {0};
    rp_shapes_of(world->physics, id, &shapes);
    bool was_cut = false;
    for (int i = 0; i < shapes.defs.count; i++) was_cut |= cut_shape(&cut, &shapes.defs.items[i]);

    RpPartKindId kind = rp_part_owning(world, id).kind;
    RpRagdoll *ragdoll = rp_ragdoll_of(world, id);
    if (was_cut && ragdoll) {
        RpLimb limb = rp_limb_of(ragdoll, id);
        rp_limb_detach(world, ragdoll, limb == RP_TORSO ? RP_PELVIS : limb);
    } else if (was_cut && (kind == RP_NO_PART || rp_part_kind(kind)->breakable)) {
        part_pieces(world, id, &cut, shapes.defs.count == 1);
    }
    rp_shapes_free(&shapes);
    rp_shapes_free(&cut.pieces);
    rp_array_free(&cut.outline);
    rp_array_free(&cut.corners);
    rp_array_free(&cut.crossings);
}

static bool parts_points(RpPoint from, RpPoint to, RpPoint a, RpPoint b) {
    RpVec line = rp_between(from, to);
    return rp_cross(line, rp_between(from, a)) * rp_cross(line, rp_between(from, b)) < 0;
}

static bool crosses(RpPoint from, RpPoint to, RpPoint a, RpPoint b) {
    return parts_points(from, to, a, b) && parts_points(a, b, from, to);
}

static void cut_cords(RpWorld *world, RpPoint from, RpPoint to) {
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *def = rp_joint(world->physics, id);
        if (!def || def->type < RP_SPRING || def->type == RP_GEAR || rp_part_keeps_joint(world, id)) continue;
        RpJointReading at = rp_joint_read(world->physics, id);
        RpPoint over_a = def->type == RP_PULLEY ? def->pulley_a : at.anchor_a;
        RpPoint over_b = def->type == RP_PULLEY ? def->pulley_b : at.anchor_b;
        if (crosses(from, to, at.anchor_a, over_a) || crosses(from, to, over_a, over_b) ||
            crosses(from, to, over_b, at.anchor_b))
            rp_joint_remove(world->physics, id);
    }
}

void rp_slice(RpWorld *world, RpPoint from, RpPoint to) {
    if (rp_distance(from, to) < RP_MIN_SIZE) return;
    cut_cords(world, from, to);
    RpInts near = {0};
    rp_query_box(world->physics, rp_box_union(rp_box_around(from, 0), rp_box_around(to, 0)), (RpQueryFilter){0}, &near);
    for (int i = 0; i < near.count; i++) slice_body(world, rp_body_at(world->physics, near.items[i]), from, to);
    rp_array_free(&near);
}
