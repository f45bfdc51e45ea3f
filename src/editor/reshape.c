#include "editor/reshape.h"

#include "base/trig.h"
#include "editor/arrange.h"
#include "world/shapes.h"

#define GRIP_REACH 0.9f /* fingertips */

const RpJointDef *rp_lone_joint(const RpWorld *world, const RpSelection *selection) {
    bool alone = selection->joints.count == 1 && !selection->bodies.count && !selection->parts.count;
    return alone ? rp_joint(world->physics, selection->joints.items[0]) : NULL;
}

/* A part's bodies are its own to shape. */
static const RpBody *lone_body(const RpWorld *world, const RpSelection *selection) {
    bool alone = selection->bodies.count == 1 && !selection->joints.count && !selection->parts.count;
    if (!alone || rp_part_owning(world, selection->bodies.items[0]).kind != RP_NO_PART) return NULL;
    return rp_body(world->physics, selection->bodies.items[0]);
}

/* One capsule that stays put; else NULL. */
static const RpShapeSpec *plank_of(const RpPhysics *physics, const RpBody *body) {
    const RpShape *shape = body && body->first_shape != RP_NONE ? rp_shape(physics, body->first_shape) : NULL;
    return shape && shape->next == RP_NONE && shape->spec.type == RP_CAPSULE && body->spec.type == RP_STATIC
               ? &shape->spec
               : NULL;
}

void rp_add_grip(RpGrips *grips, RpPoint at, int number) {
    if (grips->count == RP_MAX_GRIPS) return;
    grips->at[grips->count] = at;
    grips->numbers[grips->count++] = number;
}

RpGrips rp_grips_of(const RpWorld *world, const RpSelection *selection) {
    const RpJointDef *joint = rp_lone_joint(world, selection);
    if (joint && rp_joint_has_two_ends(joint->type)) {
        RpJointReading ends = rp_joint_read(world->physics, selection->joints.items[0]);
        return (RpGrips){{ends.anchor_a, ends.anchor_b}, {0, 1}, 2, GRIP_REACH, true};
    }
    RpGrips grips = {.reach = GRIP_REACH};
    const RpBody *body = lone_body(world, selection);
    const RpShapeSpec *plank = plank_of(world->physics, body);
    for (int end = 0; plank && end < 2; end++)
        rp_add_grip(&grips, rp_to_world(rp_body_pose(body), end ? plank->to : plank->from), end);
    for (int i = body ? body->first_shape : RP_NONE; i != RP_NONE; i = rp_shape(world->physics, i)->next) {
        const RpShape *shape = rp_shape(world->physics, i);
        if (grips.count + shape->point_count > RP_MAX_CORNERS) return (RpGrips){0};
        const RpVec *points = rp_shape_points(world->physics, shape);
        for (int n = 0; n < shape->point_count; n++)
            if (!rp_is_ring_break(points[n]))
                rp_add_grip(&grips, rp_to_world(rp_body_pose(body), points[n]), grips.count);
    }
    return grips;
}

bool rp_sides_of(const RpWorld *world, const RpSelection *selection, RpSide sides[4]) {
    const RpPhysics *physics = world->physics;
    if (!selection->bodies.count) return false;
    const RpBody *first = rp_body(physics, selection->bodies.items[0]);
    RpVec axes[2] = {{1, 0}};
    if (selection->bodies.count == 1 && first->first_shape != RP_NONE)
        axes[0] = rp_rotate(rp_rot(first->angle + rp_shape(physics, first->first_shape)->spec.angle), axes[0]);
    axes[1] = rp_left(axes[0]);
    RpInterval spans[2] = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    for (int i = 0; i < selection->bodies.count; i++)
        for (int n = 0; n < 2 && rp_part_owning(world, selection->bodies.items[i]).kind == RP_NO_PART; n++) {
            RpInterval own =
                rp_body_span(physics, rp_body(physics, selection->bodies.items[i]), first->position, axes[n]);
            spans[n] = (RpInterval){rp_min(spans[n].low, own.low), rp_max(spans[n].high, own.high)};
        }
    if (!(spans[0].low < spans[0].high && spans[1].low < spans[1].high)) return false;
    for (int n = 0; n < 2; n++) {
        RpPoint middle = rp_moved(first->position, rp_scale(axes[!n], (spans[!n].low + spans[!n].high) / 2));
        RpPoint low = rp_moved(middle, rp_scale(axes[n], spans[n].low)),
                high = rp_moved(middle, rp_scale(axes[n], spans[n].high));
        sides[n] = (RpSide){high, low, axes[n]};
        sides[n + 2] = (RpSide){low, high, rp_neg(axes[n])};
    }
    return true;
}

void rp_move_corner(RpWorld *world, const RpSelection *selection, int corner, RpPoint to) {
    const RpBody *body = lone_body(world, selection);
    if (!body) return;
    RpShapes shapes = {0};
    RpError refusal;
    rp_shapes_of(world->physics, selection->bodies.items[0], &shapes);
    for (int i = 0; i <= corner && i < shapes.points.count; i++) corner += rp_is_ring_break(shapes.points.items[i]);
    RpVec *moved = corner < shapes.points.count ? &shapes.points.items[corner] : NULL;
    if (corner < 2 && plank_of(world->physics, body))
        moved = corner ? &shapes.defs.items[0].spec.to : &shapes.defs.items[0].spec.from;
    if (moved) {
        *moved = rp_to_local(rp_body_pose(body), to);
        if (rp_shapes_check(&shapes, &refusal))
            rp_body_set_shapes(world->physics, selection->bodies.items[0], shapes.defs.items, shapes.defs.count);
    }
    rp_shapes_free(&shapes);
}

static RpRot frame_of(const RpPhysics *physics, RpBodyId body) {
    return body.serial ? rp_body(physics, body)->rot : (RpRot){1, 0};
}

/* A joint's bodies are fixed for life, so a new one takes the lone one's place. */
static void rejoin(RpWorld *world, RpSelection *selection, const RpBodyId bodies[2], const RpPoint ends[2]) {
    RpPhysics *physics = world->physics;
    RpJointDef def = *rp_lone_joint(world, selection);
    RpJointDef placed = rp_joint_def(physics, def.type, bodies[0], bodies[1], ends[0], ends[1]);
    def.axis = rp_unrotate(frame_of(physics, placed.b), rp_rotate(frame_of(physics, def.b), def.axis));
    def.a = placed.a;
    def.b = placed.b;
    def.anchor_a = placed.anchor_a;
    def.anchor_b = placed.anchor_b;
    rp_joint_fit(physics, &def);
    rp_joint_remove(physics, selection->joints.items[0]);
    selection->joints.items[0] = rp_joint_add(physics, &def);
}

bool rp_move_end(RpWorld *world, RpSelection *selection, int end, RpPoint to, float reach, RpError *error) {
    const RpJointDef *joint = rp_lone_joint(world, selection);
    if (!joint || !rp_joint_has_two_ends(joint->type)) return true;
    RpBodyId bodies[] = {joint->a, joint->b};
    RpGrips ends = rp_grips_of(world, selection);
    bodies[end] =
        rp_query_point(world->physics, to, reach, (RpQueryFilter){.sensors = true, .ignore = bodies[!end]}).body;
    /* A nudge on the body that holds the other end must not tie that body to the background behind it. */
    if (!bodies[end].serial && bodies[!end].serial && rp_pick_body(world, to, 0).serial)
        return rp_fail(error, "Its ends cannot both be on one body.");
    if (!bodies[end].serial && (!bodies[!end].serial || rp_joint_kind(joint->type)->needs_two_bodies))
        return rp_fail(error, "This end needs a body.");
    ends.at[end] = rp_snap_to_hub(world->physics, bodies[end], to);
    if (bodies[0].serial)
        rejoin(world, selection, bodies, ends.at);
    else
        rejoin(world, selection, (RpBodyId[]){bodies[1], bodies[0]}, (RpPoint[]){ends.at[1], ends.at[0]});
    return true;
}

void rp_repin(RpWorld *world, RpSelection *selection) {
    const RpJointDef *joint = rp_lone_joint(world, selection);
    if (!joint || !rp_joint_is_pin(joint->type)) return;
    RpPoint pin = rp_joint_read(world->physics, selection->joints.items[0]).anchor_a;
    RpBodyId a = rp_pick_body(world, pin, 0);
    RpBodyId b = rp_query_point(world->physics, pin, 0, (RpQueryFilter){.ignore = a}).body;
    if (b.serial && !rp_same_body(a, joint->a) && (rp_same_body(b, joint->a) || rp_same_body(a, joint->b))) {
        RpBodyId top = a;
        a = b;
        b = top;
    }
    /* An axle may lie outside its chassis, so a pin that is still on one of its own bodies lets go of neither. */
    bool stays = b.serial ? rp_same_body(a, joint->a) && rp_same_body(b, joint->b)
                          : !a.serial || rp_same_body(a, joint->a) || rp_same_body(a, joint->b);
    pin = rp_snap_to_hub(world->physics, a, pin);
    if (!stays) rejoin(world, selection, (RpBodyId[]){a, b}, (RpPoint[]){pin, pin});
}

void rp_follow_length(RpWorld *world, RpJointId id, float old_length) {
    RpPhysics *physics = world->physics;
    RpJointDef def = *rp_joint(physics, id);
    const RpJointKind *kind = rp_joint_kind(def.type);
    RpJointReading now = rp_joint_read(physics, id);
    RpVec span = rp_between(now.anchor_b, now.anchor_a);
    bool is_slack = kind->span == RP_SPAN_CORD && rp_length(span) < 0.99f * rp_min(old_length, def.length);
    if (!rp_joint_has_two_ends(def.type) || kind->is_elastic || kind->has_pulleys || is_slack) return;
    RpBodyId ends[] = {def.a, def.b};
    RpSelection groups[2] = {0};
    bool is_free[2];
    for (int end = 0; end < 2; end++)
        is_free[end] = rp_select_group(&groups[end], world, ends[end], id.serial, id.serial) &&
                       !rp_selection_has(&groups[end], rp_body_object(ends[!end]));
    int end = is_free[0] && is_free[1] ? rp_selection_mass(&groups[1], world) < rp_selection_mass(&groups[0], world)
                                       : is_free[1];
    RpVec shift = rp_scale(rp_direction(span, (RpVec){0, -1}), (end ? -1.0f : 1.0f) * (def.length - rp_length(span)));
    if (is_free[end] &&
        rp_transform(world, &groups[end], (RpTransform){.shift = rp_as_point(shift), .scale = 1}, &(RpError){0}))
        rp_joint_set(physics, id, &def);
    rp_selection_free(&groups[0]);
    rp_selection_free(&groups[1]);
}
