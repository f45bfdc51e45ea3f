#include "systems/fire/ties.h"

#include "parts/sling/sling.h"
#include "systems/fire/fuel.h"

#define ROPE_LASTS 0.8f /* seconds, in full flame */
#define GRIP 80000.0f   /* N that sound wood would hold, for each metre of its thickness */
#define SKIN 0.25f      /* the share that burns before a joint is any the worse */

float rp_cord_burnt(const RpWorld *world, RpJointId joint) {
    if (!joint.serial || joint.index >= world->scorches.count) return 0;
    RpScorch scorch = world->scorches.items[joint.index];
    return scorch.serial == joint.serial ? scorch.burnt : 0;
}

void rp_cord_set_burnt(RpWorld *world, RpJointId joint, float burnt) {
    while (world->scorches.count <= joint.index) rp_array_push(&world->scorches, (RpScorch){0});
    world->scorches.items[joint.index] = (RpScorch){joint.serial, burnt};
}

void rp_cords_find(const RpWorld *world, RpCords *cords) {
    for (int i = 0, slots = rp_joint_slots(world->physics); i < slots; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || !rp_joint_kind(joint->type)->burns || rp_part_keeps_joint(world, id)) continue;
        RpJointReading ends = rp_joint_read(world->physics, id);
        rp_array_push(cords, ((RpCord){id, ends.anchor_a,
                                       rp_joint_kind(joint->type)->has_pulleys ? joint->pulley_a : ends.anchor_b}));
        if (rp_joint_kind(joint->type)->has_pulleys)
            rp_array_push(cords, ((RpCord){id, ends.anchor_b, joint->pulley_b}));
    }
}

static void snap(RpWorld *world, RpJointId id, RpPoint point) {
    const RpJointDef *joint = rp_joint(world->physics, id);
    if (!joint) return;
    rp_world_emit(world, (RpEvent){point, RP_EVENT_SNAP, .body = joint->a, .other = joint->b});
    RpBodyId a = joint->a, b = joint->b;
    rp_joint_remove(world->physics, id);
    rp_slings_untie(world, a);
    rp_slings_untie(world, b);
}

void rp_cords_scorch(RpWorld *world, const RpCords *cords, const RpFlame *flame, float seconds) {
    for (int i = 0; i < cords->count; i++) {
        const RpCord *cord = &cords->items[i];
        RpPoint place;
        float share = rp_flame_on_cord(world, flame, cord->from, cord->to, &place);
        if (share == 0) continue;
        float burnt = rp_min(rp_cord_burnt(world, cord->joint) + share * seconds / ROPE_LASTS, 1);
        rp_cord_set_burnt(world, cord->joint, burnt);
        if (burnt == 1) snap(world, cord->joint, place);
    }
}

void rp_cords_cut_near(RpWorld *world, RpPoint point, float reach) {
    RpCords cords = {0};
    rp_cords_find(world, &cords);
    for (int i = 0; i < cords.count; i++) {
        RpVec from = rp_between(point, cords.items[i].from), to = rp_between(point, cords.items[i].to);
        if (rp_length(rp_nearest_on_segment(from, to, (RpVec){0, 0})) <= reach)
            snap(world, cords.items[i].joint, point);
    }
    rp_array_free(&cords);
}

static float grip_of(const RpWorld *world, RpBodyId body) {
    RpCondition condition = rp_world_condition(world, body);
    if (!condition.burning || condition.burnt < SKIN) return INFINITY;
    RpFuel fuel = rp_fuel_of(world, body);
    return fuel.material ? GRIP * fuel.thickness * rp_soundness(condition) : INFINITY;
}

void rp_charred_joints_give(RpWorld *world) {
    for (int i = 0, slots = rp_joint_slots(world->physics); i < slots; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || rp_joint_kind(joint->type)->is_hand || rp_part_keeps_joint(world, id)) continue;
        float grip = rp_min(grip_of(world, joint->a), grip_of(world, joint->b));
        if (grip == INFINITY) continue;
        RpJointReading reading = rp_joint_read(world->physics, id);
        if (rp_length(reading.force) > grip) snap(world, id, reading.anchor_a);
    }
}
