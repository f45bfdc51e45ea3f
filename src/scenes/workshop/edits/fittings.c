/* The joints and parts that the tools make. */
#include "base/memory.h"
#include "base/trig.h"
#include "parts/ragdoll/ragdoll.h"
#include "scenes/workshop/edits/make.h"
#include "world/keys.h"

#define HUB 0.35f       /* of a circle's radius: a pin within this goes to its centre */
#define ROAD_SPEED 7.0f /* m/s */
#define THROW 4.0f      /* m/s for each metre of a drag */
#define USUAL_SPAN 6.0
#define TOY_STRENGTH 9000.0f /* N: the hand can pull a pinned ragdoll apart */

/* 0 unless it is one circle. */
static float radius_of(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    const RpShape *shape = body && body->first_shape != RP_NONE ? rp_shape(physics, body->first_shape) : NULL;
    return shape && shape->next == RP_NONE && shape->spec.type == RP_CIRCLE ? shape->spec.radius : 0;
}

static float moving_mass(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    return body && body->spec.type == RP_DYNAMIC ? body->mass : 0;
}

RpPoint rp_hub_or(const RpPhysics *physics, RpBodyId id, RpPoint point) {
    if (!rp_body(physics, id)) return point;
    RpPoint center = rp_body_center(rp_body(physics, id));
    return rp_distance(center, point) < HUB * radius_of(physics, id) ? center : point;
}

float rp_usual_motor_force(const RpPhysics *physics, const RpJointDef *joint) {
    float own = moving_mass(physics, joint->a), carried = moving_mass(physics, joint->b);
    float arm = rp_joint_kind(joint->type)->is_axle ? rp_body(physics, joint->a)->reach : 1;
    return rp_max(carried > 0 && radius_of(physics, joint->a) > 0 ? 4 * (carried + 2 * own) * arm : 60 * own * arm,
                  0.01f);
}

/* On a vehicle it waits for the keys. Fixed to the scenery, it just runs. */
static void motorise(const RpPhysics *physics, RpJointDef *def) {
    def->motorised = true;
    def->motor_force = rp_usual_motor_force(physics, def);
    def->keys = moving_mass(physics, def->b) > 0 ? RP_LEFT_RIGHT : RP_NO_KEYS;
    if (def->keys)
        def->key_speed = -ROAD_SPEED / rp_max(rp_body(physics, def->a)->reach, 0.1f);
    else
        def->motor_speed = -2;
}

void rp_make_axle(RpWorld *world, RpBodyId wheel, RpBodyId chassis) {
    RpPoint hub = rp_body_center(rp_body(world->physics, wheel));
    RpJointDef def = rp_joint_def(world->physics, RP_HINGE, wheel, chassis, hub, hub);
    motorise(world->physics, &def);
    rp_joint_add(world->physics, &def);
}

static bool make_pivot(RpWorld *world, RpJoin join, RpPoint at, RpVec drag, float reach, RpError *error) {
    RpPhysics *physics = world->physics;
    RpBodyId a = rp_pick_body(world, at, reach), b = rp_query_point(physics, at, 0, (RpQueryFilter){.ignore = a}).body;
    if (!a.serial) return rp_fail(error, "Put it on a body, or where two overlap.");
    if (moving_mass(physics, b) > 0 &&
        (moving_mass(physics, a) == 0 || (radius_of(physics, a) == 0 && radius_of(physics, b) > 0))) {
        RpBodyId top = a;
        a = b;
        b = top;
    }
    at = rp_hub_or(physics, a, at);
    RpJointDef def = rp_joint_def(physics, join == RP_JOIN_MOTOR ? RP_HINGE : (RpJointType)join, a, b, at, at);
    if (join == RP_JOIN_MOTOR) motorise(physics, &def);
    if (rp_joint_kind(def.type)->placement == RP_ALONG_AXIS) {
        RpRot frame = b.serial ? rp_body(physics, b)->rot : (RpRot){1, 0};
        def.axis = rp_unrotate(frame, rp_direction(drag, (RpVec){1, 0}));
        def.high = rp_length(drag);
        def.limited = def.high > 0;
    }
    rp_joint_add(physics, &def);
    return true;
}

/* A wheel that nothing holds could only drop out of mesh. */
static void pin_if_loose(RpPhysics *physics, RpBodyId wheel) {
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        const RpJointDef *joint = rp_joint(physics, rp_joint_at(physics, i));
        if (joint && (rp_same_body(joint->a, wheel) || rp_same_body(joint->b, wheel))) return;
    }
    RpPoint hub = rp_body_center(rp_body(physics, wheel));
    RpJointDef def = rp_joint_def(physics, RP_HINGE, wheel, (RpBodyId){0}, hub, hub);
    rp_joint_add(physics, &def);
}

static bool make_link(RpWorld *world, RpJointType type, RpPoint from, RpPoint to, float reach, RpError *error) {
    RpPhysics *physics = world->physics;
    RpBodyId a = rp_pick_body(world, from, reach), b = rp_pick_body(world, to, reach);
    const RpJointKind *kind = rp_joint_kind(type);
    if (rp_same_body(a, b) || (kind->needs_two_bodies && !(a.serial && b.serial)))
        return rp_fail(error, kind->needs_two_bodies ? "Drag from one body to another."
                                                     : "Drag from a body to another, or to the background.");
    if (!a.serial) return make_link(world, type, to, from, reach, error);
    bool on_axles = kind->placement == RP_BETWEEN_AXLES;
    from = on_axles ? rp_body_center(rp_body(physics, a)) : rp_hub_or(physics, a, from);
    to = on_axles ? rp_body_center(rp_body(physics, b)) : rp_hub_or(physics, b, to);
    RpJointDef def = rp_joint_def(physics, type, a, b, from, to);
    if (kind->suggest) kind->suggest(&def, rp_body(physics, a), rp_body(physics, b));
    if (on_axles) pin_if_loose(physics, a), pin_if_loose(physics, b);
    rp_joint_fit(physics, &def);
    rp_joint_add(physics, &def);
    return true;
}

bool rp_make_joint(RpWorld *world, RpJoin join, RpPoint from, RpPoint to, float reach, RpError *error) {
    if (join == RP_JOIN_MOTOR || rp_joint_is_pin((RpJointType)join))
        return make_pivot(world, join, from, rp_between(from, to), reach, error);
    return make_link(world, (RpJointType)join, from, to, reach, error);
}

static void place(const RpSchema *schema, void *record, RpPoint from, RpPoint to) {
    RpPoint *first = NULL;
    RpVec drag = rp_between(from, to);
    for (int i = 0; i < schema->properties.count; i++) {
        const RpProperty *property = &schema->properties.items[i];
        if (!rp_is_place(property) || property->flags & (RP_PROGRESS | RP_OPTIONAL)) continue;
        RpPoint *point = rp_property_at(property, record, 0);
        if (first && property->flags & RP_REQUIRED) {
            *point = rp_length(drag) > 0 ? to : (RpPoint){to.x + USUAL_SPAN / 2, to.y};
            if (rp_length(drag) == 0) first->x -= USUAL_SPAN / 2;
        } else {
            *point = from;
        }
        if (!first) first = point;
    }
    const RpProperty *angle = rp_property_find(schema->properties, "angle");
    if (angle && rp_length(drag) > 0) rp_property_set(angle, record, 0, rp_atan2(-drag.x, drag.y));
    const RpProperty *velocity = rp_property_find(schema->properties, "velocity");
    for (int i = 0; velocity && !angle && rp_length(drag) > 0 && i < 2; i++)
        rp_property_set(velocity, record, i, THROW * (i ? drag.y : drag.x));
}

static void seat(RpWorld *world, RpPartId id, RpBodyId carrier) {
    *(RpBodyId *)rp_property_at(rp_carrier_property(id.kind), rp_part_get(world, id), 0) = carrier;
    RpPoint *places[RP_MAX_PLACES];
    for (int i = rp_part_places(world, id, places); i--;) *places[i] = rp_place_from_world(world, id, *places[i]);
}

static void mount(RpWorld *world, RpPartId id, RpBodyId carrier) {
    RpBodyIds owned = {0};
    rp_part_bodies(world, id, &owned);
    if (owned.count) {
        const RpBody *body = rp_body(world->physics, owned.items[0]);
        RpBodySpec spec = body->spec;
        spec.type = RP_DYNAMIC;
        rp_body_set_spec(world->physics, owned.items[0], &spec);
        RpJointDef def = rp_joint_def(world->physics, RP_WELD, owned.items[0], carrier, body->position, body->position);
        rp_joint_add(world->physics, &def);
    }
    rp_array_free(&owned);
}

bool rp_make_part(RpWorld *world, RpPartKindId kind, RpPoint from, RpPoint to, RpError *error) {
    if (kind == RP_NO_PART) return rp_fail(error, "There is no such part.");
    const RpSchema *schema = &rp_part_kind(kind)->schema;
    RpBodyId carrier = rp_pick_body(world, from, 0.15f);
    void *record = rp_allocate(1, schema->size);
    rp_record_reset(schema, record);
    place(schema, record, from, to);
    if (kind == RP_PART_RAGDOLL) ((RpRagdoll *)record)->strength = TOY_STRENGTH;
    bool made = rp_part_add(world, kind, record, error) || rp_fail_within(error, "%s: ", schema->name);
    RpPartId id = rp_part_id(world, kind, rp_part_count(world, kind) - 1);
    if (made && moving_mass(world->physics, carrier) > 0) {
        if (rp_carrier_property(kind)) seat(world, id, carrier);
        if (rp_part_kind(kind)->mounts) mount(world, id, carrier);
    }
    free(record);
    return made;
}
