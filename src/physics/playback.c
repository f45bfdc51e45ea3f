#include "physics/playback.h"

#include "physics/collide/proxies.h"

RpChangeCounts rp_physics_change_counts(const RpPhysics *physics) { return physics->changes; }

const RpBody *rp_physics_bodies(const RpPhysics *physics) { return physics->bodies.items; }

const RpInts *rp_physics_awake_bodies(RpPhysics *physics) {
    rp_update_awake_lists(physics);
    return &physics->awake_bodies;
}

void rp_body_add_as(RpPhysics *physics, RpBodyId id, const RpBodyDef *def) {
    RpInts *free_slots = &physics->free_bodies;
    while (physics->bodies.count <= id.index) rp_array_push(free_slots, rp_add_body_slot(physics));
    rp_body_remove(physics, rp_body_at(physics, id.index));
    int at = free_slots->count - 1;
    while (free_slots->items[at] != id.index) at--;
    rp_array_swap_remove(free_slots, at);
    rp_array_push(free_slots, id.index);
    rp_body_add(physics, def);
    physics->bodies.items[id.index].serial = id.serial;
    physics->last_body_serial = id.serial >= physics->last_body_serial ? id.serial : physics->last_body_serial - 1;
}

static void set_strength(RpPhysics *physics, int joint, float break_force) {
    float *own = &physics->joints.items[joint].def.break_force;
    physics->mechanisms_are_current &= *own == break_force;
    *own = break_force;
}

void rp_physics_trial_step(RpPhysics *physics, RpWorkers *workers) {
    RP_ARRAY(float) strengths = {0};
    RpBox bounds = physics->settings.bounds;
    physics->settings.bounds = rp_box_around((RpPoint){0, 0}, 2 * RP_MAX_POSITION);
    for (int i = 0; i < physics->joints.count; i++) {
        rp_array_push(&strengths, physics->joints.items[i].def.break_force);
        set_strength(physics, i, 0);
    }
    rp_physics_step(physics, workers);
    for (int i = 0; i < strengths.count; i++) set_strength(physics, i, strengths.items[i]);
    physics->settings.bounds = bounds;
    rp_array_free(&strengths);
}

void rp_body_correct_pose(RpPhysics *physics, RpBodyId id, RpPoint position, double angle) {
    const RpBody *body = rp_body(physics, id);
    if (!body) return;
    RpPoint was = rp_moved(rp_body_center(body), rp_neg(body->moved));
    double turned = body->turned + (angle - body->angle);
    rp_place_body(physics, id.index, position, angle);
    rp_body_record_move(physics, id.index, rp_between(was, rp_body_center(body)), (float)turned);
    rp_wake(physics, id.index);
    rp_proxies_refit(physics, id.index);
}
