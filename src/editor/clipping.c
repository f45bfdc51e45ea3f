#include "editor/clipping.h"

#include "base/memory.h"
#include "editor/arrange.h"
#include "formats/world_file.h"
#include "world/records.h"
#include "world/shapes.h"

typedef struct Transfer {
    const RpWorld *from;
    RpWorld *to;
    RpSelection *added;
    RpBodyId *copies; /* by the slot of the original */
    RpInts groups;    /* pairs of an old one and its new one */
} Transfer;

/* A copy of a ragdoll must not pass through the original. Groups that people have numbered stay. */
static int32_t new_group(Transfer *transfer, int32_t old) {
    if (old >= 0) return old;
    for (int i = transfer->groups.count - 2; i >= 0; i -= 2)
        if (transfer->groups.items[i] == old) return transfer->groups.items[i + 1];
    rp_array_push(&transfer->groups, old);
    rp_array_push(&transfer->groups, rp_world_new_group(transfer->to));
    return transfer->groups.items[transfer->groups.count - 1];
}

static RpBodyId copy_of(const Transfer *transfer, RpBodyId body) {
    return rp_body(transfer->from->physics, body) ? transfer->copies[body.index] : (RpBodyId){0};
}

static bool copy_body(Transfer *transfer, RpBodyId id, RpError *error) {
    RpBodyRecord record;
    RpShapes shapes = {0};
    rp_body_record_of(transfer->from, id, &record);
    rp_shapes_of(transfer->from->physics, id, &shapes);
    record.def.shapes = shapes.defs.items;
    record.def.shape_count = shapes.defs.count;
    record.def.spec.group = new_group(transfer, record.def.spec.group);
    const char *name = rp_world_text(transfer->from, record.name);
    record.name = (RpBlob){0};
    RpBodyId copy = transfer->copies[id.index] = rp_body_record_add(transfer->to, &record, error);
    if (copy.serial && *name && !rp_world_set_name(transfer->to, copy, name))
        rp_name_by_number(transfer->to, copy, name);
    if (copy.serial) rp_array_push(&transfer->added->bodies, copy);
    rp_shapes_free(&shapes);
    return copy.serial;
}

static void copy_joints(const Transfer *transfer) {
    RpJointIds joints = {0};
    rp_world_list_joints(transfer->from, &joints);
    for (int i = 0; i < joints.count; i++) {
        RpJointDef def = *rp_joint(transfer->from->physics, joints.items[i]);
        if (def.b.serial && !copy_of(transfer, def.b).serial) continue;
        def.a = copy_of(transfer, def.a);
        def.b = copy_of(transfer, def.b);
        if (rp_joint_has_keys(&def)) def.motor_speed = 0;
        rp_joint_add(transfer->to->physics, &def);
    }
    rp_array_free(&joints);
}

static bool copy_part(const Transfer *transfer, RpPartId id, RpError *error) {
    const RpSchema *schema = &rp_part_kind(id.kind)->schema;
    void *record = rp_part_record(schema, transfer->to, transfer->from, rp_part_get(transfer->from, id));
    bool owns = false;
    for (int i = 0; i < schema->properties.count; i++) {
        const RpProperty *property = &schema->properties.items[i];
        if (property->type != RP_PROPERTY_BODY) continue;
        RpPool *pool = &transfer->to->pool;
        RpItems items =
            rp_property_begin_change(property, record, pool, rp_property_items(property, record, pool).count);
        for (RpBodyId *body = items.record; body < (RpBodyId *)items.record + items.count; body++) {
            *body = copy_of(transfer, *body);
            owns |= body->serial && property->flags & RP_OWNED;
        }
        rp_property_end_change(property, record, pool, items);
    }
    bool added = rp_part_add(transfer->to, id.kind, record, error);
    RpPartId copy = rp_part_id(transfer->to, id.kind, rp_part_count(transfer->to, id.kind) - 1);
    RpPoint *places[RP_MAX_PLACES];
    /* One that is copied without its carrier stays where it was seen. */
    for (int i = added && !rp_part_carrier(transfer->to, copy).serial ? rp_part_places(transfer->to, copy, places) : 0;
         i--;)
        *places[i] = rp_place_to_world(transfer->from, id, *places[i]);
    if (added && !owns) rp_array_push(&transfer->added->parts, copy);
    free(record);
    return added;
}

/* All or nothing. */
static bool copy_into(RpWorld *to, RpSelection *added, const RpWorld *from, const RpSelection *chosen, RpError *error) {
    if (rp_body_count(to->physics) + chosen->bodies.count > RP_MAX_FILE_BODIES)
        return rp_fail(error, "A world can have at most %d bodies.", RP_MAX_FILE_BODIES);
    Transfer transfer = {from, to, added, .copies = rp_allocate(rp_body_slots(from->physics) + 1, sizeof(RpBodyId))};
    RpPartIds parts = {0};
    rp_selection_parts(chosen, from, &parts);
    rp_add_riders(chosen, from, &parts);
    rp_selection_clear(added);
    bool done = true;
    for (int i = 0; done && i < chosen->bodies.count; i++) done = copy_body(&transfer, chosen->bodies.items[i], error);
    copy_joints(&transfer);
    for (int i = 0; done && i < parts.count; i++) done = copy_part(&transfer, parts.items[i], error);
    if (!done) rp_delete(to, added);
    rp_array_free(&parts);
    rp_array_free(&transfer.groups);
    free(transfer.copies);
    return done;
}

/* NULL on failure. */
static RpWorld *clip(const RpWorld *world, const RpSelection *selection, RpError *error) {
    RpWorld *clipping = rp_world_create(1);
    RpSelection added = {0};
    bool done = selection->bodies.count || selection->parts.count ? copy_into(clipping, &added, world, selection, error)
                                                                  : rp_fail(error, "Select a body or a part first.");
    rp_selection_free(&added);
    if (!done) rp_world_destroy(clipping);
    return done ? clipping : NULL;
}

bool rp_copy_text(const RpWorld *world, const RpSelection *selection, RpBytes *text, RpError *error) {
    RpWorld *clipping = clip(world, selection, error);
    bool done = clipping && rp_world_write(clipping, text, error);
    rp_world_destroy(clipping);
    return done;
}

bool rp_paste(RpWorld *world, RpSelection *selection, const RpWorld *clipping, RpPoint middle, RpError *error) {
    RpSelection all = {0};
    rp_select_all(&all, clipping);
    RpPoint from = rp_middle_of(rp_selection_box(&all, clipping));
    RpTransform change = {.shift = {middle.x - from.x, middle.y - from.y}, .scale = 1};
    bool done = copy_into(world, selection, clipping, &all, error);
    if (done && isfinite(from.x) && !rp_transform(world, selection, change, error)) {
        rp_delete(world, selection);
        done = false;
    }
    rp_selection_free(&all);
    return done;
}

bool rp_duplicate(RpWorld *world, RpSelection *selection, RpPoint offset, RpError *error) {
    /* A plane has no sides, so a copy beside it would be the same plane twice. */
    int planes = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        planes += rp_body_has_plane(world->physics, rp_body(world->physics, selection->bodies.items[i]));
    for (int i = planes < selection->bodies.count + selection->parts.count ? selection->bodies.count : 0; i--;)
        if (rp_body_has_plane(world->physics, rp_body(world->physics, selection->bodies.items[i])))
            rp_array_swap_remove(&selection->bodies, i);
    RpWorld *clipping = clip(world, selection, error);
    RpPoint middle = rp_middle_of(rp_selection_box(selection, world));
    bool done =
        clipping && rp_paste(world, selection, clipping, (RpPoint){middle.x + offset.x, middle.y + offset.y}, error);
    rp_world_destroy(clipping);
    return done;
}
