/* What the world knows of bodies beyond their physics. Each entry carries its body's serial, so that of a body that has
 * gone is never mistaken for its successor's, and nobody has to clear it. */
#include "world/world.h"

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
