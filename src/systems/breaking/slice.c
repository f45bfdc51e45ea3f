#include "systems/breaking/slice.h"

#include "parts/ragdoll/limbs.h"
#include "systems/breaking/split.h"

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
    float share = whole_mass > 0 ? (float)(rp_shapes_mass(shapes) / whole_mass) : 0;
    if (def.spec.mass > 0) def.spec.mass = rp_max(def.spec.mass * share, RP_MIN_MASS);
    def.spec.charge *= share;
    if (pieces->count) {
        RpCondition condition = rp_world_condition(world, id);
        id = rp_body_add(world->physics, &def);
        rp_world_body_data(world, id)->condition = condition;
    } else {
        rp_body_set_shapes(world->physics, id, def.shapes, def.shape_count);
        rp_body_set_spec(world->physics, id, &def.spec);
    }
    RpVec velocity = rp_body_velocity_at(whole, rp_body_center(rp_body(world->physics, id)));
    rp_body_set_velocity(world->physics, id, velocity, whole->spin);
    rp_array_push(pieces, id);
}

/* Each piece of a lone shape is a body. Several shapes hold together on each side of the line. */
static void part_pieces(RpWorld *world, RpBodyId id, const RpShapes *pieces, RpStroke stroke, bool lone) {
    RpBody whole = *rp_body(world->physics, id);
    const RpShapeDef *defs = pieces->defs.items;
    double mass = rp_shapes_mass(pieces);
    RpBodyIds bodies = {0};
    RpShapes together = {0};
    for (int body = 0; body < (lone ? pieces->defs.count : 2); body++) {
        together.defs.count = 0;
        for (int i = 0; i < pieces->defs.count; i++)
            if (body == (lone ? i : rp_stroke_side(stroke, rp_shape_mass(&defs[i]).center) > 0))
                rp_array_push(&together.defs, defs[i]);
        if (together.defs.count) add_piece(world, id, &whole, &together, mass, &bodies);
    }
    if (bodies.count) share_joints(world, &bodies);
    rp_array_free(&bodies);
    rp_shapes_free(&together);
}

static void slice_body(RpWorld *world, RpBodyId id, RpPoint from, RpPoint to) {
    RpPose pose = rp_body_pose(rp_body(world->physics, id));
    RpStroke stroke = {rp_to_local(pose, from), rp_unrotate(pose.rot, rp_between(from, to))};
    RpShapes shapes = {0}, pieces = {0};
    rp_shapes_of(world->physics, id, &shapes);
    bool was_cut = false;
    for (int i = 0; i < shapes.defs.count; i++) was_cut |= rp_split_shape(&shapes.defs.items[i], stroke, &pieces);
    rp_shapes_link(&pieces);

    RpPartKindId kind = rp_part_owning(world, id).kind;
    RpRagdoll *ragdoll = rp_ragdoll_of(world, id);
    if (was_cut && ragdoll) {
        RpLimb limb = rp_limb_of(ragdoll, id);
        rp_limb_detach(world, ragdoll, limb == RP_TORSO ? RP_PELVIS : limb);
    } else if (was_cut && (kind == RP_NO_PART || rp_part_kind(kind)->breakable)) {
        part_pieces(world, id, &pieces, stroke, shapes.defs.count == 1);
    }
    rp_shapes_free(&shapes);
    rp_shapes_free(&pieces);
}

static bool runs_between(RpPoint from, RpPoint to, RpPoint a, RpPoint b) {
    RpVec line = rp_between(from, to);
    return rp_cross(line, rp_between(from, a)) * rp_cross(line, rp_between(from, b)) < 0;
}

static bool crosses(RpPoint from, RpPoint to, RpPoint a, RpPoint b) {
    return runs_between(from, to, a, b) && runs_between(a, b, from, to);
}

static void cut_cords(RpWorld *world, RpPoint from, RpPoint to) {
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *def = rp_joint(world->physics, id);
        if (!def || !rp_joint_has_two_ends(def->type) || rp_part_keeps_joint(world, id)) continue;
        RpJointReading at = rp_joint_read(world->physics, id);
        RpPoint over_a = rp_joint_kind(def->type)->has_pulleys ? def->pulley_a : at.anchor_a;
        RpPoint over_b = rp_joint_kind(def->type)->has_pulleys ? def->pulley_b : at.anchor_b;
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
