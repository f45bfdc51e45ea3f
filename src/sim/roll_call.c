/* Bodies and joints in order of making, which is that of files and reports. Slots are reused, so theirs is not. */
#include "base/memory.h"
#include "sim/world.h"

/* Keys hold a serial above an index. A radix sort, a byte of the serial at a time. */
static void sort_by_serial(uint64_t *keys, int count) {
    uint64_t *spare = rp_allocate((size_t)count + 1, sizeof *keys), *from = keys, *to = spare;
    for (int shift = 32; shift < 64; shift += 8) {
        int starts[257] = {0};
        for (int i = 0; i < count; i++) starts[(from[i] >> shift & 255) + 1]++;
        for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
        for (int i = 0; i < count; i++) to[starts[from[i] >> shift & 255]++] = from[i];
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    free(spare);
}

static uint64_t key_of(int32_t index, uint32_t serial) { return (uint64_t)serial << 32 | (uint32_t)index; }

void rp_world_close_list(RpWorld *world) {
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        uint32_t serial = rp_body_at(world->physics, i).serial;
        if (serial > world->listed_bodies) world->listed_bodies = serial;
    }
}

void rp_world_roll_call(const RpWorld *world, RpBodyIds *bodies) {
    int slots = rp_body_slots(world->physics), later_count = 0;
    uint64_t *later = rp_allocate((size_t)slots + 1, sizeof *later);
    bodies->count = 0;
    while (bodies->count < (int)world->listed_bodies) rp_array_push(bodies, (RpBodyId){0});
    for (int i = 0; i < slots; i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        if (!rp_body(world->physics, id)) continue;
        if (id.serial <= world->listed_bodies)
            bodies->items[id.serial - 1] = id;
        else
            later[later_count++] = key_of(id.index, id.serial);
    }
    sort_by_serial(later, later_count);
    for (int i = 0; i < later_count; i++) rp_array_push(bodies, rp_body_at(world->physics, (int32_t)later[i]));
    free(later);
}

void rp_world_list_joints(const RpWorld *world, RpJointIds *joints) {
    int slots = rp_joint_slots(world->physics), count = 0;
    uint64_t *keys = rp_allocate((size_t)slots + 1, sizeof *keys);
    for (int i = 0; i < slots; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        if (rp_joint(world->physics, id) && !rp_part_keeps_joint(world, id))
            keys[count++] = key_of(id.index, id.serial);
    }
    sort_by_serial(keys, count);
    joints->count = 0;
    for (int i = 0; i < count; i++) rp_array_push(joints, rp_joint_at(world->physics, (int32_t)keys[i]));
    free(keys);
}
