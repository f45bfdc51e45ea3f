/* Bodies and joints in order of making, which is that of files and reports. Slots are reused, so theirs is not. */
#include "base/sort.h"
#include "world/world.h"

/* How many of the sorted serials come before this one. */
static int rank_of(const RpInts *serials, uint32_t serial) {
    int low = 0;
    for (int high = serials->count; low < high;) {
        int middle = (low + high) / 2;
        if (serials->items[middle] < (int32_t)serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void rp_world_close_list(RpWorld *world) {
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        uint32_t serial = rp_body_at(world->physics, i).serial;
        if (serial > world->listed_bodies) world->listed_bodies = serial;
    }
}

void rp_world_list_bodies(const RpWorld *world, RpBodyIds *bodies) {
    int slots = rp_body_slots(world->physics), listed = (int)world->listed_bodies;
    RpInts later = {0};
    for (int i = 0; i < slots; i++) {
        uint32_t serial = rp_body_at(world->physics, i).serial;
        if (serial > world->listed_bodies) rp_array_push(&later, (int32_t)serial);
    }
    rp_sort_ints(later.items, later.count);
    bodies->count = 0;
    while (bodies->count < listed + later.count) rp_array_push(bodies, (RpBodyId){0});
    for (int i = 0; i < slots; i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        if (!id.serial) continue;
        bodies->items[id.serial > world->listed_bodies ? listed + rank_of(&later, id.serial) : (int)id.serial - 1] = id;
    }
    rp_array_free(&later);
}

static bool is_saved(const RpWorld *world, RpJointId id) {
    return rp_joint(world->physics, id) && !rp_part_keeps_joint(world, id);
}

void rp_world_list_joints(const RpWorld *world, RpJointIds *joints) {
    int slots = rp_joint_slots(world->physics);
    RpInts serials = {0};
    for (int i = 0; i < slots; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        if (is_saved(world, id)) rp_array_push(&serials, (int32_t)id.serial);
    }
    rp_sort_ints(serials.items, serials.count);
    rp_array_resize(joints, serials.count);
    for (int i = 0; i < slots && serials.count; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        if (is_saved(world, id)) joints->items[rank_of(&serials, id.serial)] = id;
    }
    rp_array_free(&serials);
}
