#include "world/world.h"

#include "base/memory.h"
#include "systems/breaking/impacts.h"
#include "systems/fire/heat.h"
#include "systems/flocks/steering.h"

#include <string.h>

#define PART_STATE(NAME, name)                                                                                         \
    RP_STATE_ARRAY(RpWorld, parts.records[RP_PART_##NAME]), RP_STATE_ARRAY(RpWorld, parts.slots_of[RP_PART_##NAME]),

static const RpStateField fields[] = {RP_STATE_VALUE(RpWorld, steps),
                                      RP_STATE_VALUE(RpWorld, random),
                                      RP_STATE_VALUE(RpWorld, level),
                                      RP_STATE_VALUE(RpWorld, hand),
                                      RP_STATE_VALUE(RpWorld, keys),
                                      RP_STATE_ARRAY(RpWorld, events),
                                      RP_STATE_VALUE(RpWorld, events_reported),
                                      RP_STATE_VALUE(RpWorld, listed_bodies),
                                      RP_STATE_VALUE(RpWorld, lowest_group),
                                      RP_STATE_POOL(RpWorld, pool),
                                      RP_STATE_ARRAY(RpWorld, named),
                                      RP_STATE_ARRAY(RpWorld, body_data),
                                      RP_STATE_ARRAY(RpWorld, parts.slots),
                                      RP_STATE_ARRAY(RpWorld, parts.free_slots),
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

void rp_world_emit(RpWorld *world, RpEvent event) { rp_array_push(&world->events, event); }

/* Those that came after the last step stay, as nobody has seen them yet. */
static void drop_reported_events(RpWorld *world) {
    int told = world->events_reported, fresh = world->events.count - told;
    if (fresh) memmove(world->events.items, world->events.items + told, (size_t)fresh * sizeof(RpEvent));
    world->events.count = fresh;
}

void rp_world_step(RpWorld *world, RpWorkers *workers) {
    drop_reported_events(world);
    rp_hand_before_step(world);
    rp_parts_before_step(world);
    rp_physics_step(world->physics, workers);
    rp_apply_impacts(world);
    rp_heat_step(world);
    rp_parts_after_step(world);
    rp_flocks_step(world, workers);
    world->events_reported = world->events.count;
    world->steps++;
}
