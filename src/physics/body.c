#include "base/trig.h"
#include "physics/collide/proxies.h"
#include "physics/solve/forces.h"

#include <string.h>

RpBodyDef rp_body_def(void) {
    return (RpBodyDef){.spec = {.type = RP_DYNAMIC, .gravity_scale = 1, .drag_coefficient = 1}};
}

bool rp_body_is_awake(const RpPhysics *physics, RpBodyId id) {
    return rp_body(physics, id) && physics->motions.items[id.index].awake;
}

RpPose rp_body_pose_between(const RpBody *body, float blend) {
    if (body->turned == 0) return (RpPose){rp_moved(body->position, rp_scale(body->moved, blend - 1)), body->rot};
    RpRot rot = rp_rot(body->angle + body->turned * (blend - 1));
    RpPoint center = rp_moved(rp_body_center(body), rp_scale(body->moved, blend - 1));
    return (RpPose){rp_moved(center, rp_neg(rp_rotate(rot, body->local_center))), rot};
}

RpBox rp_body_box(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    if (!body) return (RpBox){0};
    RpBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = physics->motions.items[id.index].first_proxy; i != RP_NONE; i = physics->proxies.items[i].next)
        box = rp_box_union(box, rp_hull_box(&physics->hulls.items[i], rp_body_pose(body)));
    return box.low.x <= box.high.x ? box : rp_box_around(body->position, 0);
}

void rp_place_body(RpPhysics *physics, int index, RpPoint position, double angle) {
    RpBody *body = &physics->bodies.items[index];
    body->position = position;
    body->angle = angle;
    body->rot = physics->motions.items[index].rot = rp_rot(angle);
    body->to_center = rp_rotate(body->rot, body->local_center);
    physics->motions.items[index].center = rp_body_center(body);
}

static void set_motion(RpPhysics *physics, int index, RpVec velocity, float spin) {
    RpBody *body = &physics->bodies.items[index];
    bool fixed = body->spec.type == RP_STATIC, dynamic = body->spec.type == RP_DYNAMIC;
    float most =
        fixed ? 0 : RP_MAX_SPEED; /* along each axis, as in the step, so that a saved velocity stays as it is */
    body->velocity = (RpVec){rp_clamp(velocity.x, -most, most) + 0.0f, rp_clamp(velocity.y, -most, most) + 0.0f};
    body->spin = fixed || (dynamic && body->spec.fixed_rotation) ? 0 : rp_clamp(spin, -RP_MAX_SPIN, RP_MAX_SPIN);
    rp_body_expect(physics, index, (RpVec){0, 0});
}

static void list_charge(RpPhysics *physics, int index, bool charged) {
    RpInts *list = &physics->field_bodies;
    int at = list->count;
    while (at > 0 && list->items[at - 1] >= index) at--;
    bool listed = at < list->count && list->items[at] == index;
    if (listed == charged) return;
    /* A lone charge may sleep, but no two do. */
    if (charged && list->count) rp_wake(physics, list->items[0]);
    if (charged) rp_array_resize(list, list->count + 1);
    memmove(list->items + at + charged, list->items + at + listed, (size_t)(list->count - at - 1) * sizeof(int32_t));
    if (charged)
        list->items[at] = index;
    else
        list->count--;
}

/* Derives all that follows from the spec and the shapes. */
static void rebuild(RpPhysics *physics, int index) {
    RpBody *body = &physics->bodies.items[index];
    body->revision++;
    physics->changes.bodies++;
    physics->field_strength = -1;
    physics->motions.items[index].dynamic = body->spec.type == RP_DYNAMIC;
    rp_update_mass(physics, index);
    rp_note_joints(physics, index);
    rp_place_body(physics, index, body->position, body->angle);
    set_motion(physics, index, body->velocity, body->spin);
}

static void note_placed(RpPhysics *physics, int index, bool is_first) {
    const RpBody *body = &physics->bodies.items[index];
    RpBox box = rp_box_around(rp_body_center(body), body->reach);
    physics->placed = is_first ? box : rp_box_union(physics->placed, box);
}

int rp_add_body_slot(RpPhysics *physics) {
    rp_array_push(&physics->bodies, (RpBody){.first_shape = RP_NONE});
    rp_array_push(&physics->motions, (RpMotion){.first_proxy = RP_NONE});
    rp_array_push(&physics->masses, (RpMassData){0});
    rp_array_push(&physics->extras, (RpBodyExtras){0});
    return physics->bodies.count - 1;
}

RpBodyId rp_body_add(RpPhysics *physics, const RpBodyDef *def) {
    int index = rp_take_slot(&physics->free_bodies, physics->bodies.count);
    if (index == physics->bodies.count) rp_add_body_slot(physics);
    physics->bodies.items[index] = (RpBody){.position = def->position,
                                            .angle = def->angle,
                                            .velocity = def->velocity,
                                            .spin = def->spin,
                                            .spec = def->spec,
                                            .serial = ++physics->last_body_serial,
                                            .first_shape = RP_NONE};
    physics->motions.items[index] = (RpMotion){.first_proxy = RP_NONE};
    physics->masses.items[index] = (RpMassData){0};
    physics->extras.items[index] = (RpBodyExtras){.first_joint = RP_NONE, .next_asleep = index};
    physics->any_born = true;
    rp_attach_shapes(physics, index, def->shapes, def->shape_count);
    rebuild(physics, index);
    note_placed(physics, index, physics->last_body_serial == 1);
    if (def->spec.charge != 0) list_charge(physics, index, true);
    rp_proxies_renew(physics, index);
    if (def->spec.type == RP_STATIC) rp_wake_around(physics, index);
    bool drawn = def->spec.charge != 0 || physics->settings.gravitation != 0;
    bool moving = def->velocity.x != 0 || def->velocity.y != 0 || def->spin != 0;
    if (!def->asleep || !physics->settings.sleep || drawn || moving) rp_wake(physics, index);
    return rp_body_at(physics, index);
}

void rp_body_remove(RpPhysics *physics, RpBodyId id) {
    if (!rp_body(physics, id)) return;
    rp_wake_around(physics, id.index);
    while (physics->extras.items[id.index].first_joint != RP_NONE)
        rp_joint_remove(physics, rp_joint_at(physics, physics->extras.items[id.index].first_joint));
    rp_detach_shapes(physics, id.index);
    if (physics->bodies.items[id.index].spec.charge != 0) list_charge(physics, id.index, false);
    physics->bodies.items[id.index] = (RpBody){.first_shape = RP_NONE};
    physics->motions.items[id.index] = (RpMotion){.first_proxy = RP_NONE};
    rp_array_push(&physics->free_bodies, id.index);
    physics->changes.bodies++;
    physics->awake_lists_are_current = false;
}

void rp_body_set_spec(RpPhysics *physics, RpBodyId id, const RpBodySpec *spec) {
    if (!rp_body(physics, id)) return;
    RpBody *body = &physics->bodies.items[id.index];
    bool retyped = spec->type != body->spec.type, refiled = retyped || spec->group != body->spec.group;
    if (refiled)
        rp_wake_around(physics, id.index);
    else
        rp_wake(physics, id.index);
    body->spec = *spec;
    rebuild(physics, id.index);
    list_charge(physics, id.index, spec->charge != 0);
    if (retyped) {
        physics->motions.items[id.index].awake = physics->awake_lists_are_current = false;
        physics->extras.items[id.index].next_asleep = id.index;
        rp_body_record_move(physics, id.index, (RpVec){0, 0}, 0);
        rp_wake(physics, id.index);
    }
    if (refiled) rp_proxies_renew(physics, id.index);
}

void rp_body_set_shapes(RpPhysics *physics, RpBodyId id, const RpShapeDef *shapes, int count) {
    if (!rp_body(physics, id)) return;
    rp_wake_around(physics, id.index);
    rp_detach_shapes(physics, id.index);
    rp_attach_shapes(physics, id.index, shapes, count);
    rebuild(physics, id.index);
    rp_proxies_renew(physics, id.index);
    rp_wake_around(physics, id.index);
}

void rp_body_set_pose(RpPhysics *physics, RpBodyId id, RpPoint position, double angle) {
    if (!rp_body(physics, id)) return;
    rp_wake_around(physics, id.index);
    rp_place_body(physics, id.index, position, angle);
    note_placed(physics, id.index, false);
    for (int i = physics->extras.items[id.index].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], id.index))
        physics->joints.items[i].was_closed = false;
    physics->changes.bodies++;
    rp_body_record_move(physics, id.index, (RpVec){0, 0}, 0);
    rp_proxies_renew(physics, id.index);
    rp_wake_around(physics, id.index);
}

void rp_body_set_velocity(RpPhysics *physics, RpBodyId id, RpVec velocity, float spin) {
    if (!rp_body(physics, id)) return;
    set_motion(physics, id.index, velocity, spin);
    rp_wake(physics, id.index);
    rp_proxies_refit(physics, id.index);
}

void rp_body_wake(RpPhysics *physics, RpBodyId id) {
    if (rp_body(physics, id)) rp_wake(physics, id.index);
}

void rp_body_apply_impulse(RpPhysics *physics, RpBodyId id, RpVec impulse, RpPoint at) {
    const RpBody *body = rp_body(physics, id);
    if (!body || body->spec.type != RP_DYNAMIC) return;

    const RpMassData *mass_data = &physics->masses.items[id.index];
    rp_body_set_velocity(physics, id, rp_add_scaled(body->velocity, impulse, mass_data->inv_mass),
                         body->spin + mass_data->inv_inertia * rp_cross(rp_between(rp_body_center(body), at), impulse));
}

void rp_body_apply_force(RpPhysics *physics, RpBodyId id, RpVec force, RpPoint at) {
    const RpBody *body = rp_body(physics, id);
    if (!body || body->spec.type != RP_DYNAMIC) return;
    physics->extras.items[id.index].force = rp_add(physics->extras.items[id.index].force, force);
    /* The arm turns with the body. */
    RpVec arm = rp_mean_turned(rp_between(rp_body_center(body), at), 0, body->spin * RP_STEP);
    rp_body_apply_torque(physics, id, rp_cross(arm, force));
}

void rp_body_apply_local_force(RpPhysics *physics, RpBodyId id, RpVec force, RpVec at) {
    const RpBody *body = rp_body(physics, id);
    if (!body || body->spec.type != RP_DYNAMIC) return;
    physics->extras.items[id.index].local_force = rp_add(physics->extras.items[id.index].local_force, force);
    rp_body_apply_torque(physics, id, rp_cross(rp_sub(at, body->local_center), force));
}

void rp_body_apply_torque(RpPhysics *physics, RpBodyId id, float torque) {
    const RpBody *body = rp_body(physics, id);
    if (!body || body->spec.type != RP_DYNAMIC) return;
    physics->extras.items[id.index].torque += torque;
    physics->masses.items[id.index].pushed = true;
    rp_wake(physics, id.index);
}
