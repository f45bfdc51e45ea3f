#include "world/keys.h"

#include "world/world.h"

const char *const rp_trigger_names[] = {"always", "left", "right", "up", "down", "spare_1", "spare_2", NULL};
const char *const rp_key_pair_names[] = {"none", "left_right", "down_up", "spares", NULL};

bool rp_is_triggered(const RpWorld *world, RpTrigger trigger) {
    return trigger == RP_ALWAYS || world->keys >> (trigger - RP_ON_LEFT) & 1;
}

static int throttle(const RpWorld *world, RpKeyPair pair) {
    if (pair == RP_LEFT_RIGHT) return rp_is_triggered(world, RP_ON_RIGHT) - rp_is_triggered(world, RP_ON_LEFT);
    if (pair == RP_SPARES) return rp_is_triggered(world, RP_ON_SPARE_2) - rp_is_triggered(world, RP_ON_SPARE_1);
    return rp_is_triggered(world, RP_ON_UP) - rp_is_triggered(world, RP_ON_DOWN);
}

void rp_world_hold_keys(RpWorld *world, uint32_t keys) {
    if (!keys && !world->keys) return;
    world->keys = keys;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || joint->keys == RP_NO_KEYS) continue;
        RpJointDef def = *joint;
        def.motor_speed = (float)throttle(world, def.keys) * def.key_speed;
        if (def.motor_speed != joint->motor_speed) rp_joint_set(world->physics, id, &def);
    }
}
