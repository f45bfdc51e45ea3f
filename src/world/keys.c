#include "world/keys.h"

#include "world/world.h"

#include <string.h>

#define NAME(name, label) #name,
#define ACTION(name, label) "key_" #name,
#define LABEL(name, label) label,
const char *const rp_trigger_names[] = {"always", RP_EACH_MACHINE_KEY(NAME) NULL};
const char *const rp_machine_key_names[] = {"none", RP_EACH_MACHINE_KEY(NAME) NULL};
const char *const rp_machine_key_labels[] = {"", RP_EACH_MACHINE_KEY(LABEL)};
const char *const rp_machine_action_names[] = {RP_EACH_MACHINE_KEY(ACTION)};
_Static_assert(sizeof((const char *[]){RP_EACH_MACHINE_KEY(NAME) NULL}) == RP_TRIGGERS * sizeof(char *), "RP_TRIGGERS");

RpTrigger rp_machine_key_named(const char *name) {
    for (RpTrigger key = RP_ON_LEFT; key < RP_TRIGGERS; key++)
        if (rp_machine_key_names[key][0] == name[0] && !strcmp(rp_machine_key_names[key], name)) return key;
    return RP_NO_KEY;
}

static bool is_down(const RpWorld *world, RpTrigger key) { return world->keys & rp_key_bit(key); }

bool rp_is_triggered(const RpWorld *world, RpTrigger trigger) {
    return trigger == RP_ALWAYS || is_down(world, trigger);
}

void rp_world_hold_keys(RpWorld *world, uint64_t keys) { world->keys = world->held_keys = keys; }

static void work_joint(RpWorld *world, RpJointId id, RpJointDef def) {
    if (is_down(world, def.release_key)) {
        RpPoint point = rp_joint_read(world->physics, id).anchor_a;
        rp_world_emit(world, (RpEvent){point, RP_EVENT_SNAP, .body = def.a, .other = def.b});
        rp_joint_remove(world->physics, id);
    } else if (rp_joint_has_keys(&def)) {
        def.motor_speed = (float)(is_down(world, def.key) - is_down(world, def.reverse_key)) * def.key_speed + 0.0f;
        rp_joint_set(world->physics, id, &def);
    }
}

void rp_keys_before_step(RpWorld *world) {
    world->keys = world->held_keys | world->pressed_keys;
    world->pressed_keys = 0;
    bool is_idle = !world->keys && !world->driven_keys;
    world->driven_keys = world->keys;
    for (int i = 0; !is_idle && i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (joint && (joint->release_key || rp_joint_has_keys(joint))) work_joint(world, id, *joint);
    }
}
