#include "physics/collide/proxies.h"
#include "physics/joints/frame.h"

#include <string.h>

static RpPoint anchor_in_world(const RpBody *body, RpPoint anchor) {
    return body ? rp_to_world(rp_body_pose(body), (RpVec){(float)anchor.x, (float)anchor.y}) : anchor;
}

static RpPoint anchor_in_body(const RpBody *body, RpPoint point) {
    if (!body) return point;
    RpVec local = rp_to_local(rp_body_pose(body), point);
    return (RpPoint){local.x, local.y};
}

void rp_joint_fit(const RpPhysics *physics, RpJointDef *def) {
    RpPoint a = anchor_in_world(rp_body(physics, def->a), def->anchor_a);
    RpPoint b = anchor_in_world(rp_body(physics, def->b), def->anchor_b);
    def->length = rp_joint_kind(def->type)->has_pulleys
                      ? rp_distance(a, def->pulley_a) + def->ratio * rp_distance(b, def->pulley_b)
                      : rp_distance(a, b);
    def->reference_angle = rp_joint_angle(def, rp_body(physics, def->a), rp_body(physics, def->b));
}

RpJointDef rp_joint_def(const RpPhysics *physics, RpJointType type, RpBodyId a, RpBodyId b, RpPoint anchor_a,
                        RpPoint anchor_b) {
    RpJointDef def = {.type = type,
                      .collide = rp_joint_kind(type)->collides,
                      .a = a,
                      .b = b,
                      .anchor_a = anchor_in_body(rp_body(physics, a), anchor_a),
                      .anchor_b = anchor_in_body(rp_body(physics, b), anchor_b),
                      .axis = {1, 0},
                      .ratio = 1};
    rp_joint_fit(physics, &def);
    return def;
}

const RpJointDef *rp_joint(const RpPhysics *physics, RpJointId id) {
    bool known = id.serial && id.index >= 0 && id.index < physics->joints.count;
    return known && physics->joints.items[id.index].serial == id.serial ? &physics->joints.items[id.index].def : NULL;
}

int rp_joint_slots(const RpPhysics *physics) { return physics->joints.count; }
RpJointId rp_joint_at(const RpPhysics *physics, int index) {
    return (RpJointId){index, physics->joints.items[index].serial};
}

RpJointId rp_body_next_joint(const RpPhysics *physics, RpBodyId body, RpJointId joint) {
    if (!rp_body(physics, body)) return (RpJointId){0};
    int next = joint.serial ? rp_next_joint(&physics->joints.items[joint.index], body.index)
                            : physics->extras.items[body.index].first_joint;
    return next == RP_NONE ? (RpJointId){0} : rp_joint_at(physics, next);
}

static void update_bodies(RpPhysics *physics, const RpJoint *joint, bool collisions_change) {
    int a = joint->def.a.index, b = rp_joint_b(joint), ends[2] = {a, b};
    physics->changes.joints++;
    for (int i = 0; i < 2 && ends[i] != RP_NONE; i++) {
        rp_wake(physics, ends[i]);
        rp_note_joints(physics, ends[i]);
    }
    if (collisions_change && b != RP_NONE) rp_proxies_unpair(physics, physics->motions.items[a].dynamic ? a : b);
}

RpJointId rp_joint_add(RpPhysics *physics, const RpJointDef *def) {
    if (!rp_body(physics, def->a) || rp_same_body(def->a, def->b) || (def->b.serial && !rp_body(physics, def->b)))
        return (RpJointId){0};
    int index = rp_take_slot(&physics->free_joints, physics->joints.count);
    if (index == physics->joints.count) rp_array_resize(&physics->joints, index + 1);
    RpJoint *joint = &physics->joints.items[index];
    RpBodyExtras *extras = physics->extras.items;
    *joint = (RpJoint){*def, ++physics->last_joint_serial, extras[def->a.index].first_joint, .next_of_b = RP_NONE,
                       .is_axle = rp_joint_kind(def->type)->is_axle};
    extras[def->a.index].first_joint = index;
    if (def->b.serial) {
        joint->next_of_b = extras[def->b.index].first_joint;
        extras[def->b.index].first_joint = index;
    }
    update_bodies(physics, joint, !def->collide);
    physics->awake_lists_are_current = false;
    return rp_joint_at(physics, index);
}

static void unlink_joint(RpPhysics *physics, int index, int body) {
    int32_t *link = &physics->extras.items[body].first_joint;
    while (*link != index) {
        RpJoint *joint = &physics->joints.items[*link];
        link = joint->def.a.index == body ? &joint->next_of_a : &joint->next_of_b;
    }
    *link = rp_next_joint(&physics->joints.items[index], body);
}

void rp_joint_remove(RpPhysics *physics, RpJointId id) {
    if (!rp_joint(physics, id)) return;
    RpJoint *joint = &physics->joints.items[id.index];
    unlink_joint(physics, id.index, joint->def.a.index);
    if (joint->def.b.serial) unlink_joint(physics, id.index, joint->def.b.index);
    update_bodies(physics, joint, !joint->def.collide);
    physics->mechanisms_are_current = false;
    *joint = (RpJoint){0};
    rp_array_push(&physics->free_joints, id.index);
    physics->awake_lists_are_current = false;
}

static bool same_point(RpPoint a, RpPoint b) { return a.x == b.x && a.y == b.y; }

void rp_joint_set(RpPhysics *physics, RpJointId id, const RpJointDef *def) {
    if (!rp_joint(physics, id)) return;
    RpJoint *joint = &physics->joints.items[id.index];
    RpJointDef old = joint->def;
    joint->def = *def;
    joint->def.type = old.type;
    joint->def.a = old.a;
    joint->def.b = old.b;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only a change to the bit matters */
    if (memcmp(&old, &joint->def, sizeof old) == 0) return;
    joint->was_closed &= same_point(old.anchor_a, def->anchor_a) && same_point(old.anchor_b, def->anchor_b) &&
                         old.length == def->length && old.reference_angle == def->reference_angle &&
                         old.limited == def->limited && old.low == def->low && old.high == def->high;
    bool same_class = rp_joint_is_plain(&old) == rp_joint_is_plain(&joint->def) &&
                      (!rp_joint_is_plain(&old) ||
                       (same_point(old.anchor_a, def->anchor_a) && same_point(old.anchor_b, def->anchor_b)));
    bool were_current = physics->mechanisms_are_current;
    update_bodies(physics, joint, old.collide != def->collide || old.overlaps != def->overlaps);
    physics->mechanisms_are_current = were_current && same_class;
    if (physics->mechanisms_are_current) rp_note_pin(physics, id.index);
}

RpJointReading rp_joint_read(const RpPhysics *physics, RpJointId id) {
    const RpJointDef *def = rp_joint(physics, id);
    if (!def) return (RpJointReading){0};
    const RpJoint *joint = &physics->joints.items[id.index];
    const RpBody *a = &physics->bodies.items[def->a.index];
    RpJointStart start = rp_joint_start(physics, def);
    RpJointReading reading = {anchor_in_world(a, def->anchor_a),
                              anchor_in_world(rp_body(physics, def->b), def->anchor_b), .angle = start.frame.angle};
    RpJointRow rows[RP_MAX_JOINT_ROWS];
    RpQuad on_a = {0}, on_b = {0};
    for (int i = 0, count = rp_joint_kind(def->type)->make_rows(&start, &start.frame, rows); i < count; i++) {
        on_a += rows[i].a * joint->forces[i], on_b += rows[i].b * joint->forces[i];
        if (rows[i].law == RP_ROW_SPRING) reading.energy += rows[i].stiffness * rows[i].value * rows[i].value / 2;
    }
    reading.force = (RpVec){rp_sane(on_a[0]), rp_sane(on_a[1])};
    reading.force_on_b = (RpVec){rp_sane(on_b[0]), rp_sane(on_b[1])};
    reading.torque = rp_sane(on_a[2] - rp_cross(rp_between(rp_body_center(a), reading.anchor_a), reading.force));
    return reading;
}

void rp_physics_set_filter(RpPhysics *physics, RpPairFilter *filter, const void *context) {
    physics->filter = filter;
    physics->filter_context = context;
}

void rp_body_refilter(RpPhysics *physics, RpBodyId id) {
    if (!rp_body(physics, id)) return;
    rp_wake(physics, id.index);
    rp_proxies_unpair(physics, id.index);
}

bool rp_joint_stops_collision(const RpPhysics *physics, int a, int b) {
    if (!physics->motions.items[a].precise && !physics->motions.items[b].precise) return false;
    if (physics->filter && physics->filter(physics->filter_context, rp_body_at(physics, a), rp_body_at(physics, b)))
        return true;
    int body = physics->motions.items[a].dynamic ? a : b, other = a + b - body;
    for (int i = physics->extras.items[body].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], body)) {
        const RpJoint *joint = &physics->joints.items[i];
        if (!joint->def.collide && (joint->def.a.index == other || rp_joint_b(joint) == other)) return true;
    }
    return false;
}
