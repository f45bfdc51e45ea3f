#include "editor/arrange.h"

#include "base/trig.h"
#include "systems/breaking/outline.h"
#include "world/booleans.h"
#include "world/look.h"

#include <string.h>

#define LEAST_SIZE 0.02
#define MOST_SIZE 5000.0
#define SQUARE 1e-4f /* a sine */

static bool stretches(RpTransform change) { return change.axis.x != 0 || change.axis.y != 0; }
static bool changes_shapes(RpTransform change) { return change.mirror || change.scale != 1 || stretches(change); }

static RpVec stretched(RpTransform change, RpVec offset) {
    return stretches(change) ? rp_add_scaled(offset, change.axis, (change.stretch - 1) * rp_dot(offset, change.axis))
                             : offset;
}

/* What it does within a body's own frame. */
static RpTransform within(const RpWorld *world, RpTransform change, RpBodyId id) {
    bool is_rigid = rp_part_owning(world, id).kind != RP_NO_PART;
    RpVec axis = is_rigid ? (RpVec){0, 0} : rp_unrotate(rp_body(world->physics, id)->rot, change.axis);
    return (RpTransform){.scale = change.scale, .mirror = change.mirror, .axis = axis, .stretch = change.stretch};
}

static RpPoint changed_point(RpTransform change, RpPoint point) {
    if (stretches(change)) point = rp_moved(change.pivot, stretched(change, rp_between(change.pivot, point)));
    RpPoint moved = {point.x + change.shift.x, point.y + change.shift.y};
    if (change.turn == 0 && change.scale == 1 && !change.mirror) return moved;
    double x = (point.x - change.pivot.x) * (change.mirror ? -change.scale : change.scale);
    double y = (point.y - change.pivot.y) * change.scale, c = rp_cos(change.turn), s = rp_sin(change.turn);
    return (RpPoint){change.pivot.x + change.shift.x + c * x - s * y, change.pivot.y + change.shift.y + s * x + c * y};
}

static double changed_angle(RpTransform change, double angle) { return (change.mirror ? -angle : angle) + change.turn; }

static bool is_along(RpVec axis, RpVec direction) { return fabsf(rp_cross(axis, direction)) < SQUARE; }

/* A box or a capsule that lies square to the stretch stays one. False if the shape must become a polygon. */
static bool stretch_spec(RpTransform change, RpShapeSpec *spec) {
    RpVec own = spec->type == RP_BOX ? rp_rotate(rp_rot(spec->angle), (RpVec){1, 0})
                                     : rp_direction(rp_sub(spec->to, spec->from), (RpVec){1, 0});
    bool along = is_along(change.axis, own), across = is_along(change.axis, rp_left(own));
    if (spec->type == RP_CIRCLE || ((spec->type == RP_BOX || spec->type == RP_CAPSULE) && !along && !across))
        return false;
    spec->center = stretched(change, spec->center);
    spec->from = stretched(change, spec->from);
    spec->to = stretched(change, spec->to);
    if (spec->type == RP_BOX) *(along ? &spec->size.x : &spec->size.y) *= change.stretch;
    if (spec->type == RP_CAPSULE && across) spec->radius *= change.stretch;
    if (spec->type == RP_PLANE) spec->normal = rp_right(stretched(change, rp_left(spec->normal)));
    return true;
}

/* A picture that only covered its frame would not stretch with the outline. */
static void stretch_look(const RpWorld *world, RpTransform change, RpShapeLook *look) {
    const RpPictureFile *file = rp_picture_named(world, look->picture);
    if (file && look->fit == RP_FIT_COVER) *look = rp_look_of_picture(look, file);
    rp_look_transform(look, stretched(change, (RpVec){1, 0}), stretched(change, (RpVec){0, 1}), (RpVec){0, 0});
}

static void change_shapes(const RpWorld *world, RpBodyId id, RpTransform change, RpShapes *shapes) {
    change = within(world, change, id);
    RpVecs outline = {0};
    shapes->defs.count = shapes->points.count = 0;
    for (int i = rp_body(world->physics, id)->first_shape; i != RP_NONE; i = rp_shape(world->physics, i)->next) {
        RpShapeDef shape = rp_shape_def_of(world->physics, rp_shape(world->physics, i));
        if (stretches(change) && !stretch_spec(change, &shape.spec)) {
            rp_shape_outline(&shape, &outline);
            shape = (RpShapeDef){rp_outline_spec(&shape), outline.items, outline.count};
        }
        if (stretches(change)) stretch_look(world, change, &shape.spec.look);
        rp_shapes_add(shapes, shape);
    }
    rp_shapes_link(shapes);
    rp_array_free(&outline);
    for (int i = 0; i < shapes->points.count; i++) shapes->points.items[i] = stretched(change, shapes->points.items[i]);
    rp_shapes_scale(shapes, change.scale, change.mirror);
}

/* A part's bodies are its own to shape, unless they are as ordinary as a bridge's planks. */
static bool is_free_to_reshape(const RpWorld *world, RpBodyId id, RpTransform change) {
    RpPartKindId kind = rp_part_owning(world, id).kind;
    return kind == RP_NO_PART || (!stretches(change) && (rp_part_kind(kind)->breakable || rp_part_kind(kind)->reshape));
}

static void put(RpPhysics *physics, RpBodyId id, RpTransform change) {
    const RpBody *body = rp_body(physics, id);
    RpVec velocity = {change.mirror ? -body->velocity.x : body->velocity.x, body->velocity.y};
    rp_body_set_pose(physics, id, changed_point(change, body->position), changed_angle(change, body->angle));
    rp_body_set_velocity(physics, id, rp_rotate(rp_rot(change.turn), velocity),
                         change.mirror ? -body->spin : body->spin);
}

static RpPoint changed_anchor(const RpWorld *world, RpTransform change, RpBodyId body, RpPoint anchor) {
    return changed_point(body.serial ? within(world, change, body) : change, anchor);
}

static RpPoint anchor_in_world(const RpPhysics *physics, RpBodyId body, RpPoint anchor) {
    return body.serial ? rp_to_world(rp_body_pose(rp_body(physics, body)), rp_as_vec(anchor)) : anchor;
}

/* Its anchors have been changed already. Its length and its travel grow as the lines along them have. */
static void stretch_joint(const RpPhysics *physics, RpTransform change, RpJointDef *def) {
    RpVec span =
        rp_between(anchor_in_world(physics, def->a, def->anchor_a), anchor_in_world(physics, def->b, def->anchor_b));
    RpTransform back = {.axis = change.axis, .stretch = 1 / change.stretch};
    if (rp_length(span) > RP_MIN_SIZE) def->length *= rp_length(span) / rp_length(stretched(back, span));
    if (rp_joint_kind(def->type)->placement != RP_ALONG_AXIS) return;
    RpRot frame = def->b.serial ? rp_body(physics, def->b)->rot : (RpRot){1, 0};
    RpVec axis = rp_unrotate(frame, stretched(change, rp_rotate(frame, def->axis)));
    def->axis = rp_direction(axis, def->axis);
    def->low *= rp_length(axis);
    def->high *= rp_length(axis);
}

static void mirror_joint(RpJointDef *def) {
    def->reference_angle = -def->reference_angle;
    def->axis.x = -def->axis.x;
    if (!rp_joint_kind(def->type)->is_axle) return;
    float low = def->low;
    def->low = -def->high;
    def->high = -low;
    def->motor_speed = -def->motor_speed;
    def->muscle_angle = -def->muscle_angle;
}

static void change_joint(RpWorld *world, RpJointId id, RpTransform change, bool has_a, bool has_b) {
    RpJointDef def = *rp_joint(world->physics, id);
    bool whole = has_a && (has_b || !def.b.serial);
    if (has_a) def.anchor_a = changed_anchor(world, change, def.a, def.anchor_a);
    if (has_b || whole) def.anchor_b = changed_anchor(world, change, def.b, def.anchor_b);
    if (whole) {
        if (change.mirror) mirror_joint(&def);
        if (stretches(change)) stretch_joint(world->physics, change, &def);
        def.length *= change.scale;
        if (rp_joint_kind(def.type)->placement == RP_ALONG_AXIS) {
            def.low *= change.scale;
            def.high *= change.scale;
        }
        if (rp_joint_kind(def.type)->has_pulleys) {
            def.pulley_a = changed_point(change, def.pulley_a);
            def.pulley_b = changed_point(change, def.pulley_b);
        }
        if (rp_joint_kind(def.type)->is_geared) def.reference_angle += change.turn * (1 + def.ratio);
        if (stretches(change) && rp_joint_kind(def.type)->has_pulleys) rp_joint_fit(world->physics, &def);
        if (!def.b.serial) {
            def.reference_angle += change.turn;
            def.axis = rp_rotate(rp_rot(change.turn), def.axis);
        }
    } else if (!rp_joint_kind(def.type)->is_elastic) {
        rp_joint_fit(world->physics, &def);
    }
    rp_joint_set(world->physics, id, &def);
}

/* A joint that is selected by itself slides over its bodies. */
static void shift_joint(RpPhysics *physics, RpJointId id, RpTransform change) {
    RpJointDef def = *rp_joint(physics, id);
    RpJointReading now = rp_joint_read(physics, id);
    if (rp_joint_kind(def.type)->has_pulleys) {
        def.pulley_a = changed_point(change, def.pulley_a);
        def.pulley_b = changed_point(change, def.pulley_b);
        rp_joint_fit(physics, &def);
    } else {
        RpJointDef placed = rp_joint_def(physics, def.type, def.a, def.b, changed_point(change, now.anchor_a),
                                         changed_point(change, now.anchor_b));
        def.anchor_a = placed.anchor_a;
        def.anchor_b = placed.anchor_b;
    }
    rp_joint_set(physics, id, &def);
}

static void change_joints(RpWorld *world, const RpSelection *selection, RpTransform change) {
    bool *marks = rp_selection_marks(selection, world);
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *def = rp_joint(world->physics, id);
        if (!def || rp_part_keeps_joint(world, id)) continue;
        bool has_a = marks[def->a.index], has_b = def->b.serial && marks[def->b.index];
        if (has_a || has_b)
            change_joint(world, id, change, has_a, has_b);
        else if (rp_selection_has(selection, rp_joint_object(id)))
            shift_joint(world->physics, id, change);
    }
    free(marks);
}

static void change_part(RpWorld *world, const RpSelection *selection, RpPartId id, RpTransform change) {
    RpObject carrier = rp_body_object(rp_part_carrier(world, id));
    /* Its frame has moved already. */
    bool is_carried = rp_selection_has(selection, carrier) && rp_carrier_property(id.kind)->flags & RP_FRAME;
    if (is_carried) change = within(world, change, carrier.body);
    RpPoint *places[RP_MAX_PLACES];
    for (int i = rp_part_places(world, id, places); i--;)
        *places[i] = is_carried ? changed_point(change, *places[i])
                                : rp_place_from_world(world, id,
                                                      changed_point(change, rp_place_to_world(world, id, *places[i])));
    const RpSchema *schema = &rp_part_kind(id.kind)->schema;
    const RpProperty *angle = rp_property_find(schema->properties, "angle");
    void *part = rp_part_get(world, id);
    if (angle && !rp_only_places(schema, angle, part))
        rp_property_set(angle, part, 0, rp_wrap_angle(changed_angle(change, rp_property_get(angle, part, 0))));
    if (change.mirror && !is_carried) rp_part_turn(world, id, -2 * rp_part_frame_angle(world, id));

    RpBodyIds owned = {0};
    rp_part_bodies(world, id, &owned);
    if (rp_part_kind(id.kind)->reshape && (change.mirror || change.scale != 1))
        rp_part_kind(id.kind)->reshape(world, part, change.scale, change.mirror);
    if (owned.count && !is_free_to_reshape(world, owned.items[0], change)) {
        const RpBody *first = rp_body(world->physics, owned.items[0]);
        RpPoint to = changed_point(change, first->position);
        RpTransform rigid = {first->position,
                             {to.x - first->position.x, to.y - first->position.y},
                             changed_angle(change, first->angle) - first->angle,
                             .scale = 1};
        for (int i = 0; i < owned.count; i++) put(world->physics, owned.items[i], rigid);
    }
    rp_array_free(&owned);
}

static bool scale_part(RpWorld *world, RpSelection *selection, RpPartId id, float factor, RpError *error) {
    const RpSchema *schema = &rp_part_kind(id.kind)->schema;
    void *record = rp_part_record(schema, world, world, rp_part_get(world, id));
    for (int i = 0; i < schema->properties.count; i++) {
        const RpProperty *property = &schema->properties.items[i];
        bool is_length = (property->unit && strcmp(property->unit, "m") == 0) || strcmp(property->name, "size") == 0;
        if (!is_length || property->type != RP_PROPERTY_FLOAT || property->count || property->flags & RP_PROGRESS)
            continue;
        double value = rp_property_get(property, record, 0) * factor;
        if (!isnan(value)) rp_property_set(property, record, 0, rp_clamp_double(value, property->low, property->high));
    }
    bool done = rp_part_update(world, id, record, error);
    rp_select_new_bodies(selection, world, id);
    free(record);
    return done;
}

RpInterval rp_body_span(const RpPhysics *physics, const RpBody *body, RpPoint origin, RpVec axis) {
    RpInterval span = {INFINITY, -INFINITY};
    float offset = rp_dot(rp_between(origin, body->position), axis);
    for (RpHullWalk walk = rp_walk_hulls(physics, body); rp_next_hull(&walk);) {
        RpInterval own = rp_ring_span(walk.hull->points, walk.hull->count, rp_unrotate(body->rot, axis));
        span = (RpInterval){rp_min(span.low, offset + own.low - walk.hull->radius),
                            rp_max(span.high, offset + own.high + walk.hull->radius)};
    }
    return span;
}

bool rp_edit_goes_on(const RpWorld *world, const RpSelection *selection, int done) {
    rp_task_report(world->task, "bodies", done, selection->bodies.count, NULL);
    return !rp_task_is_cancelled(world->task);
}

static bool fits(const RpWorld *world, const RpSelection *selection, RpTransform change, RpError *error) {
    RpBox box = rp_selection_box(selection, world), range = rp_box_around((RpPoint){0, 0}, RP_EDIT_RANGE);
    if (box.low.x <= box.high.x && !rp_box_holds(range, changed_point(change, rp_middle_of(box))))
        return rp_fail(error, "That is too far out.");
    RpShapes shapes = {0};
    bool fine = true;
    float factor = stretches(change) ? change.stretch : change.scale;
    for (int i = 0; fine && factor != 1 && i < selection->bodies.count; i++) {
        rp_task_report(world->task, "checking", i, selection->bodies.count, NULL);
        change_shapes(world, selection->bodies.items[i], change, &shapes);
        const RpBody *body = rp_body(world->physics, selection->bodies.items[i]);
        RpInterval span = rp_body_span(world->physics, body, body->position, change.axis);
        double size = factor * (stretches(change) ? span.high - span.low : 2 * body->reach);
        fine = (factor > 1 ? size < MOST_SIZE : size <= 0 || size > LEAST_SIZE) && rp_shapes_check(&shapes, error);
    }
    rp_shapes_free(&shapes);
    return fine || rp_fail(error, "It cannot be made any %s.", factor > 1 ? "larger" : "smaller");
}

bool rp_transform(RpWorld *world, RpSelection *selection, RpTransform change, RpError *error) {
    if (!fits(world, selection, change, error)) return false;
    RpShapes shapes = {0};
    for (int i = 0; i < selection->bodies.count && rp_edit_goes_on(world, selection, i); i++) {
        RpBodyId id = selection->bodies.items[i];
        if (!is_free_to_reshape(world, id, change)) continue;
        if (changes_shapes(change)) {
            change_shapes(world, id, change, &shapes);
            rp_body_set_shapes(world->physics, id, shapes.defs.items, shapes.defs.count);
        }
        put(world->physics, id, change);
    }
    rp_shapes_free(&shapes);

    RpPartIds parts = {0};
    rp_selection_parts(selection, world, &parts);
    rp_add_riders(selection, world, &parts);
    for (int i = 0; i < parts.count; i++) change_part(world, selection, parts.items[i], change);
    change_joints(world, selection, change);
    bool done = true;
    for (int i = 0; done && change.scale != 1 && i < parts.count; i++)
        done = scale_part(world, selection, parts.items[i], change.scale, error);
    rp_array_free(&parts);
    return done;
}

void rp_put_on_carrier(RpWorld *world, RpPartId id, RpBodyId carrier) {
    double old_frame = rp_part_frame_angle(world, id);
    RpPoint *places[RP_MAX_PLACES];
    int count = rp_part_places(world, id, places);
    for (int i = 0; i < count; i++) *places[i] = rp_place_to_world(world, id, *places[i]);
    *(RpBodyId *)rp_property_at(rp_carrier_property(id.kind), rp_part_get(world, id), 0) = carrier;
    for (int i = 0; i < count; i++) *places[i] = rp_place_from_world(world, id, *places[i]);
    rp_part_turn(world, id, old_frame - rp_part_frame_angle(world, id));
}

bool rp_is_frozen(const RpWorld *world, const RpSelection *selection) {
    for (int i = 0; i < selection->bodies.count; i++)
        if (rp_body(world->physics, selection->bodies.items[i])->spec.type != RP_STATIC) return false;
    return selection->bodies.count > 0;
}

void rp_freeze(RpWorld *world, const RpSelection *selection) {
    RpBodyType type = rp_is_frozen(world, selection) ? RP_DYNAMIC : RP_STATIC;
    for (int i = 0; i < selection->bodies.count && rp_edit_goes_on(world, selection, i); i++) {
        RpBodyId id = selection->bodies.items[i];
        RpBodySpec spec = rp_body(world->physics, id)->spec;
        spec.type = type;
        RpError refusal; /* the ground stays as it is */
        if (!rp_check_spec(world, id, &spec, &refusal)) continue;
        rp_body_set_velocity(world->physics, id, (RpVec){0, 0}, 0);
        rp_body_set_spec(world->physics, id, &spec);
    }
}

void rp_delete(RpWorld *world, RpSelection *selection) {
    for (int i = 0; i < selection->joints.count; i++) rp_joint_remove(world->physics, selection->joints.items[i]);
    rp_add_riders(selection, world, &selection->parts);
    for (int i = 0; i < selection->parts.count; i++) rp_part_remove(world, selection->parts.items[i]);
    for (int i = 0; i < selection->bodies.count && rp_edit_goes_on(world, selection, i); i++) {
        rp_part_remove(world, rp_part_owning(world, selection->bodies.items[i]));
        rp_body_remove(world->physics, selection->bodies.items[i]);
    }
    rp_selection_clear(selection);
}
