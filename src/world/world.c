#include "world/world.h"

#include "base/memory.h"
#include "systems/breaking/impacts.h"
#include "systems/fire/heat.h"
#include "systems/flocks/steering.h"

#include <string.h>

#define PART_STATE(NAME, name) RP_STATE_ARRAY(RpWorld, parts[RP_PART_##NAME]),

static const RpStateField fields[] = {RP_STATE_VALUE(RpWorld, steps),
                                      RP_STATE_VALUE(RpWorld, random),
                                      RP_STATE_VALUE(RpWorld, level),
                                      RP_STATE_VALUE(RpWorld, hand),
                                      RP_STATE_VALUE(RpWorld, keys),
                                      RP_STATE_ARRAY(RpWorld, happenings),
                                      RP_STATE_VALUE(RpWorld, happenings_told),
                                      RP_STATE_VALUE(RpWorld, listed_bodies),
                                      RP_STATE_VALUE(RpWorld, lowest_group),
                                      RP_STATE_ARRAY(RpWorld, names.text),
                                      RP_STATE_ARRAY(RpWorld, names.entries),
                                      RP_STATE_ARRAY(RpWorld, names.slots),
                                      RP_STATE_ARRAY(RpWorld, notes),
                                      RP_STATE_ARRAY(RpWorld, part_joints),
                                      RP_STATE_ARRAY(RpWorld, scorches),
                                      RP_STATE_ARRAY(RpWorld, boids),
                                      RP_STATE_ARRAY(RpWorld, pencil.points),
                                      RP_STATE_VALUE(RpWorld, pencil.lifted),
                                      RP_EACH_PART_KIND(PART_STATE)};
static const RpStateTable table = {fields, RP_COUNT(fields)};

RpWorld *rp_world_create(uint64_t seed) {
    RpWorld *world = rp_allocate(1, sizeof *world);
    world->physics = rp_physics_create();
    world->random.state = seed;
    return world;
}

void rp_world_destroy(RpWorld *world) {
    if (!world) return;
    rp_physics_destroy(world->physics);
    rp_state_free(table, world);
    rp_arena_free(&world->scratch);
    free(world);
}

void rp_world_copy(RpWorld *to, const RpWorld *from) {
    rp_physics_copy(to->physics, from->physics);
    rp_state_copy(table, to, from);
    to->may_be_warm = from->may_be_warm;
}

uint64_t rp_world_hash(const RpWorld *world, uint64_t hash) {
    return rp_state_hash(table, world, rp_physics_hash(world->physics, hash));
}

size_t rp_world_bytes(const RpWorld *world) {
    return sizeof *world + rp_state_bytes(table, world) + rp_physics_bytes(world->physics);
}

void rp_world_tell(RpWorld *world, RpHappening happening) { rp_array_push(&world->happenings, happening); }

/* Those that came after the last step stay, as nobody has seen them yet. */
static void drop_told_happenings(RpWorld *world) {
    int told = world->happenings_told, fresh = world->happenings.count - told;
    if (fresh) memmove(world->happenings.items, world->happenings.items + told, (size_t)fresh * sizeof(RpHappening));
    world->happenings.count = fresh;
}

void rp_world_step(RpWorld *world, RpWorkers *workers) {
    drop_told_happenings(world);
    rp_hand_before_step(world);
    rp_parts_before_step(world);
    rp_physics_step(world->physics, workers);
    rp_deal_blows(world);
    rp_heat_step(world);
    rp_parts_after_step(world);
    rp_flocks_step(world, workers);
    world->happenings_told = world->happenings.count;
    world->steps++;
}
