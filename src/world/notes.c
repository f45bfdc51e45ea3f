/* What the world knows of bodies beyond their physics. Notes carry their body's serial, so those of one that has gone
 * are never mistaken for its successor's, and nobody has to clear them. */
#include "world/world.h"

const RpBodyData *rp_world_find_body_data(const RpWorld *world, RpBodyId body) {
    if (!body.serial || body.index >= world->notes.count) return NULL;
    const RpBodyData *notes = &world->notes.items[body.index];
    return notes->serial == body.serial && rp_body(world->physics, body) ? notes : NULL;
}

RpBodyData *rp_world_body_data(RpWorld *world, RpBodyId body) {
    while (world->notes.count <= body.index) rp_array_push(&world->notes, (RpBodyData){0});
    RpBodyData *notes = &world->notes.items[body.index];
    world->may_be_warm = true;
    if (notes->serial != body.serial)
        *notes = (RpBodyData){.serial = body.serial, .name = RP_NONE, .part = {RP_NO_PART, 0}};
    return notes;
}

RpCondition rp_world_condition(const RpWorld *world, RpBodyId body) {
    const RpBodyData *notes = rp_world_find_body_data(world, body);
    return notes ? notes->condition : (RpCondition){0};
}

const char *rp_world_name(const RpWorld *world, RpBodyId body) {
    const RpBodyData *notes = rp_world_find_body_data(world, body);
    if (!notes || notes->name == RP_NONE) return NULL;
    return world->names.text.items + world->names.entries.items[notes->name].text;
}

RpBodyId rp_world_find(const RpWorld *world, const char *name) {
    int entry = name[0] ? rp_names_find(&world->names, name) : RP_NONE;
    if (entry == RP_NONE) return (RpBodyId){0};
    RpBodyId bearer = world->names.entries.items[entry].body;
    const RpBodyData *notes = rp_world_find_body_data(world, bearer);
    return notes && notes->name == entry ? bearer : (RpBodyId){0};
}

bool rp_world_set_name(RpWorld *world, RpBodyId body, const char *name) {
    if (!rp_body(world->physics, body)) return false;
    RpBodyId bearer = rp_world_find(world, name);
    if (bearer.serial) return rp_same_body(bearer, body);
    int entry = name[0] ? rp_names_enter(&world->names, name) : RP_NONE;
    if (entry != RP_NONE) world->names.entries.items[entry].body = body;
    rp_world_body_data(world, body)->name = entry;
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
