#include "world/world.h"

#include "base/memory.h"

static const RpStateField fields[] = {RP_STATE_VALUE(RpWorld, steps),
                                      RP_STATE_VALUE(RpWorld, random),
                                      RP_STATE_VALUE(RpWorld, level),
                                      RP_STATE_VALUE(RpWorld, hand),
                                      RP_STATE_VALUE(RpWorld, keys),
                                      RP_STATE_VALUE(RpWorld, pressed_keys),
                                      RP_STATE_VALUE(RpWorld, held_keys),
                                      RP_STATE_VALUE(RpWorld, driven_keys),
                                      RP_STATE_FORMULAS(RpWorld, formulas),
                                      RP_STATE_NAMES(RpWorld, names),
                                      RP_STATE_VALUE(RpWorld, lost),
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
                                      RP_STATE_ARRAY(RpWorld, ink.dots),
                                      RP_STATE_VALUE(RpWorld, ink.kept),
                                      RP_STATE_ARRAY(RpWorld, pencil.points),
                                      RP_STATE_VALUE(RpWorld, pencil.lifted)};
static const RpStateTable table = {fields, RP_COUNT(fields)};

static const RpStateField part_fields[] = {RP_STATE_ARRAY(RpPartArray, records), RP_STATE_ARRAY(RpPartArray, slots)};
static const RpStateTable part_table = {part_fields, RP_COUNT(part_fields)};

RpWorld *rp_world_create_with(RpPartKinds kinds, uint64_t seed) {
    RpWorld *world = rp_allocate(1, sizeof *world);
    world->physics = rp_physics_create();
    world->liquid = rp_liquid_create();
    world->random.state = seed;
    world->formulas.status.seed = rp_scramble(seed) >> 12;
    world->kinds = kinds;
    world->parts.by_kind = rp_allocate((size_t)kinds.count, sizeof *world->parts.by_kind);
    return world;
}

void rp_world_destroy(RpWorld *world) {
    if (!world) return;
    rp_drop_interpreter(&world->formulas);
    rp_physics_destroy(world->physics);
    rp_liquid_destroy(world->liquid);
    rp_pictures_free(&world->pictures);
    rp_state_free(table, world);
    for (int i = 0; i < world->kinds.count; i++) rp_state_free(part_table, &world->parts.by_kind[i]);
    free(world->parts.by_kind);
    rp_arena_free(&world->scratch);
    free(world);
}

void rp_world_copy(RpWorld *to, const RpWorld *from) {
    rp_physics_copy(to->physics, from->physics);
    rp_liquid_copy(to->liquid, from->liquid);
    rp_pictures_copy(&to->pictures, &from->pictures);
    rp_state_copy(table, to, from);
    for (int i = 0; i < from->kinds.count; i++)
        rp_state_copy(part_table, &to->parts.by_kind[i], &from->parts.by_kind[i]);
    to->may_be_warm = from->may_be_warm;
    to->replacements = from->replacements;
    to->formulas.hooks = from->formulas.hooks;
    to->formulas.make = from->formulas.make;
    if (from->task) to->task = from->task;
    if (from->read_body) to->read_body = from->read_body;
    rp_drop_interpreter(&to->formulas);
}

void rp_world_replace(RpWorld *world, const RpWorld *with) {
    int32_t replacements = world->replacements;
    rp_world_copy(world, with);
    world->replacements = replacements + 1;
}

uint64_t rp_world_hash(const RpWorld *world, uint64_t hash) {
    hash = rp_state_hash(table, world, rp_physics_hash(world->physics, hash));
    hash = rp_pictures_hash(&world->pictures, rp_liquid_hash(world->liquid, hash));
    /* Kinds that are not in use are left out, so that a new one changes no hash. */
    for (int i = 0; i < world->kinds.count; i++)
        if (world->parts.by_kind[i].slots.count)
            hash = rp_state_hash(part_table, &world->parts.by_kind[i], hash + (uint64_t)i);
    return hash;
}

size_t rp_world_bytes(const RpWorld *world) {
    size_t bytes = sizeof *world + rp_state_bytes(table, world) + rp_physics_bytes(world->physics);
    bytes += rp_liquid_bytes(world->liquid);
    for (int i = 0; i < world->kinds.count; i++)
        bytes += sizeof(RpPartArray) + rp_state_bytes(part_table, &world->parts.by_kind[i]);
    return bytes;
}

void rp_world_emit(RpWorld *world, RpEvent event) { rp_array_push(&world->events, event); }

/* What the world knows of bodies beyond their physics. Each entry carries its body's serial, so that of a body that has
 * gone is never mistaken for its successor's, and nobody has to clear it. */

const RpBodyData *rp_world_find_body_data(const RpWorld *world, RpBodyId body) {
    if (!body.serial || body.index >= world->body_data.count) return NULL;
    const RpBodyData *data = &world->body_data.items[body.index];
    return data->serial == body.serial && rp_body(world->physics, body) ? data : NULL;
}

RpBodyData *rp_world_body_data(RpWorld *world, RpBodyId body) {
    while (world->body_data.count <= body.index) rp_array_push(&world->body_data, (RpBodyData){0});
    RpBodyData *data = &world->body_data.items[body.index];
    world->may_be_warm = true;
    if (data->serial != body.serial) *data = (RpBodyData){.serial = body.serial, .part = {.kind = RP_NO_PART}};
    return data;
}

RpCondition rp_world_condition(const RpWorld *world, RpBodyId body) {
    const RpBodyData *data = rp_world_find_body_data(world, body);
    return data ? data->condition : (RpCondition){0};
}

const char *rp_world_name(const RpWorld *world, RpBodyId body) {
    const RpBodyData *data = rp_world_find_body_data(world, body);
    return data && data->name.entry ? rp_world_text(world, data->name) : NULL;
}

RpBodyId rp_world_find(const RpWorld *world, const char *name) {
    int entry = rp_pool_find_text(&world->pool, name).entry;
    if (!entry || entry >= world->named.count) return (RpBodyId){0};
    RpBodyId bearer = world->named.items[entry];
    const RpBodyData *data = rp_world_find_body_data(world, bearer);
    return data && data->name.entry == entry ? bearer : (RpBodyId){0};
}

bool rp_world_set_name(RpWorld *world, RpBodyId body, const char *name) {
    if (!rp_body(world->physics, body)) return false;
    RpBodyId bearer = rp_world_find(world, name);
    if (bearer.serial) return rp_same_body(bearer, body);
    RpBlob kept = rp_pool_add_text(&world->pool, name);
    while (world->named.count <= kept.entry) rp_array_push(&world->named, (RpBodyId){0});
    world->named.items[kept.entry] = body;
    rp_world_body_data(world, body)->name = kept;
    return true;
}

void rp_world_move_name(RpWorld *world, RpBodyId from, RpBodyId to) {
    RpBlob name = rp_world_body_data(world, from)->name;
    rp_world_set_name(world, from, "");
    rp_world_set_name(world, to, rp_world_text(world, name));
}

/* People count their groups up from 1, so parts count down from far below, and on from those in a saved file. */
enum { FIRST_PART_GROUP = -1000000, LAST_PART_GROUP = -2000000000 };

void rp_world_reserve_group(RpWorld *world, int32_t group) {
    if (group < world->lowest_group && group > LAST_PART_GROUP) world->lowest_group = group;
}

int32_t rp_world_new_group(RpWorld *world) {
    world->lowest_group = rp_min_int(world->lowest_group - 1, FIRST_PART_GROUP);
    return world->lowest_group;
}

void rp_world_set_group(RpWorld *world, RpBodyId body, int32_t group) {
    const RpBody *found = rp_body(world->physics, body);
    if (!found) return;
    RpBodySpec spec = found->spec;
    spec.group = group;
    rp_body_set_spec(world->physics, body, &spec);
}

float rp_cord_burnt(const RpWorld *world, RpJointId joint) {
    if (!joint.serial || joint.index >= world->scorches.count) return 0;
    RpScorch scorch = world->scorches.items[joint.index];
    return scorch.serial == joint.serial ? scorch.burnt : 0;
}

void rp_cord_set_burnt(RpWorld *world, RpJointId joint, float burnt) {
    while (world->scorches.count <= joint.index) rp_array_push(&world->scorches, (RpScorch){0});
    world->scorches.items[joint.index] = (RpScorch){joint.serial, burnt};
}
