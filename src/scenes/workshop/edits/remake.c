#include "scenes/workshop/edits/remake.h"

#include "base/memory.h"
#include "scenes/workshop/edits/arrange.h"
#include "world/records.h"

#include <string.h>

void *rp_part_record(const RpSchema *schema, RpWorld *to, const RpWorld *from, const void *part) {
    void *record = rp_allocate(1, schema->size);
    rp_record_reset(schema, record);
    rp_record_copy(schema->properties, record, &to->pool, part, &from->pool);
    return record;
}

/* Builds it afresh, with new bodies of its own. In another world than its own it knows no others. */
static bool build_anew(RpWorld *world, RpPartKindId kind, const RpWorld *from, const void *part, RpError *error) {
    bool elsewhere = from != world;
    const RpSchema *schema = &rp_part_kind(kind)->schema;
    void *record = rp_part_record(schema, world, from, part);
    for (int i = 0; i < schema->properties.count; i++) {
        const RpProperty *property = &schema->properties.items[i];
        if (property->type != RP_PROPERTY_BODY || !(elsewhere || property->flags & RP_OWNED)) continue;
        memset(rp_property_at(property, record, 0), 0,
               property->count == RP_ANY_LENGTH ? sizeof(RpBlob)
                                                : (size_t)rp_max_int(property->count, 1) * property->size);
    }
    bool built = rp_part_add(world, kind, record, error);
    free(record);
    return built;
}

/* Of the bodies and joints that it would build; 0 if it would be refused. */
static uint64_t build_hash(const RpWorld *world, RpPartKindId kind, const void *part) {
    RpWorld *scratch = rp_world_create(1);
    RpError error;
    uint64_t hash = build_anew(scratch, kind, world, part, &error) ? rp_physics_hash(scratch->physics, 1) : 0;
    rp_world_destroy(scratch);
    return hash;
}

static int index_in(const RpBodyIds *bodies, RpBodyId body) {
    for (int i = 0; i < bodies->count; i++)
        if (rp_same_body(bodies->items[i], body)) return i;
    return RP_NONE;
}

/* The joints among its own bodies, and those that hold a bridge up, have been made again. */
static void hand_over_joints(RpWorld *world, const RpBodyIds *old, const RpBodyIds *new, bool breakable) {
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    for (int i = 0; i < joints.count; i++) {
        RpJointDef def = *rp_joint(world->physics, joints.items[i]);
        int a = index_in(old, def.a), b = index_in(old, def.b);
        if ((a == RP_NONE && b == RP_NONE) || a >= new->count || b >= new->count) continue;
        if (breakable && a != RP_NONE && (b != RP_NONE || !def.b.serial)) continue;
        if (a != RP_NONE) def.a = new->items[a];
        if (b != RP_NONE) def.b = new->items[b];
        rp_joint_add(world->physics, &def);
    }
    rp_array_free(&joints);
}

static void take_place(RpWorld *world, RpSelection *new, RpBodyId old_first) {
    const RpBody *old = rp_body(world->physics, old_first), *first = rp_body(world->physics, new->bodies.items[0]);
    RpChange change = {first->position,
                       {old->position.x - first->position.x, old->position.y - first->position.y},
                       old->angle - first->angle,
                       .scale = 1};
    RpError error;
    rp_transform(world, new, change, &error);
    for (int i = 0; i < new->bodies.count; i++) {
        RpBodySpec spec = rp_body(world->physics, new->bodies.items[i])->spec;
        spec.type = old->spec.type;
        rp_body_set_spec(world->physics, new->bodies.items[i], &spec);
        rp_body_set_velocity(world->physics, new->bodies.items[i], old->velocity, 0);
    }
}

static bool rebuild(RpWorld *world, RpSelection *selection, RpPartId id, const void *record, RpError *error) {
    if (!build_anew(world, id.kind, world, record, error)) return false;
    RpBodyIds old = {0};
    RpSelection new = {0};
    RpPoint *places[RP_MAX_PLACES];
    rp_part_bodies(world, id, &old);
    rp_part_bodies(world, rp_part_id(world, id.kind, rp_part_count(world, id.kind) - 1), &new.bodies);
    if (new.bodies.count && !rp_part_places(world, id, places)) take_place(world, &new, old.items[0]);
    hand_over_joints(world, &old, &new.bodies, rp_part_kind(id.kind)->breakable);
    for (int i = 0; i < new.bodies.count; i++) {
        rp_array_push(&selection->bodies, new.bodies.items[i]);
        if (i >= old.count) continue;
        RpBodyRecord body;
        rp_body_record_of(world, old.items[i], &body);
        rp_world_set_name(world, old.items[i], "");
        rp_world_set_name(world, new.bodies.items[i], rp_world_text(world, body.name));
    }
    rp_part_replace(world, id);
    rp_array_free(&old);
    rp_selection_free(&new);
    return true;
}

static bool remake(RpWorld *world, RpSelection *selection, RpPartId id, const void *record, RpError *error) {
    const RpSchema *schema = &rp_part_kind(id.kind)->schema;
    if (!rp_record_check(schema, record, &world->pool, error)) return false;
    void *part = rp_part_get(world, id);
    RpBodyIds owned = {0};
    rp_part_bodies(world, id, &owned);
    bool differs = owned.count && build_hash(world, id.kind, record) != build_hash(world, id.kind, part);
    for (int i = 0; i < owned.count; i++) rp_body_wake(world->physics, owned.items[i]);
    rp_array_free(&owned);
    if (differs) return rebuild(world, selection, id, record, error);
    rp_record_copy(schema->properties, part, &world->pool, record, &world->pool);
    return true;
}

bool rp_remake_parts(RpWorld *world, RpSelection *selection, RpPartKindId kind, RpRecordChange *change,
                     const void *context, RpError *error) {
    RpPartIds parts = {0};
    rp_selection_parts(selection, world, &parts);
    bool done = true;
    for (int i = 0; done && i < parts.count; i++) {
        RpPartId id = parts.items[i];
        if (kind != RP_NO_PART && id.kind != kind) continue;
        const RpSchema *schema = &rp_part_kind(id.kind)->schema;
        void *record = rp_part_record(schema, world, world, rp_part_get(world, id));
        change(schema, record, &world->pool, context);
        done = remake(world, selection, id, record, error);
        free(record);
    }
    rp_array_free(&parts);
    return done;
}
