#include "editor/clipping.h"

#include "base/memory.h"
#include "editor/arrange.h"
#include "formats/world_file.h"
#include "formulas/formulas.h"
#include "formulas/references.h"
#include "world/look.h"
#include "world/records.h"

#define MOST_COPIED_WATCHES 1000 /* in the world: each may lead to the next */

typedef struct Transfer {
    const RpWorld *from;
    RpWorld *to;
    RpSelection *added;
    const RpBodyId *known; /* as for rp_copy_among, or NULL */
    RpCopies copies;
    RpInts groups; /* pairs of an old one and its new one */
    RpRenaming renaming;
    int last_number;   /* in a name that it has given */
    bool places;       /* the copies will be put where the player points */
    int round, rounds; /* of a repeat, for its progress; the first counts from 0 */
} Transfer;

/* A copy keeps the name if that is free, and else gets a number, by which the copied formulas then know it. */
static void name_copy(Transfer *transfer, RpObject original, RpObject copy) {
    const char *name = rp_object_name(transfer->from, original);
    if (!name || !rp_is_object(copy)) return;
    if (!rp_object_set_name(transfer->to, copy, name))
        transfer->last_number = rp_name_by_number(transfer->to, copy, name, transfer->last_number);
    const char *given = rp_object_name(transfer->to, copy);
    RpBlob to = rp_pool_find_text(&transfer->to->pool, given ? given : "");
    rp_renaming_add(&transfer->renaming, rp_pool_add_text(&transfer->to->pool, name), to);
}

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
    if (!rp_body(transfer->from->physics, body)) return (RpBodyId){0};
    RpBodyId copy = transfer->copies.bodies[body.index];
    return copy.serial || !transfer->known ? copy : transfer->known[body.index];
}

static bool copy_body(Transfer *transfer, RpBodyId id, RpError *error) {
    RpBodyRecord record;
    RpShapes shapes = {0};
    rp_body_record_of(transfer->from, id, &record);
    rp_shapes_of(transfer->from->physics, id, &shapes);
    record.def.shapes = shapes.defs.items;
    record.def.shape_count = shapes.defs.count;
    record.def.spec.group = new_group(transfer, record.def.spec.group);
    record.name = (RpBlob){0};
    RpBodyId copy = transfer->copies.bodies[id.index] = rp_looks_carry(transfer->to, transfer->from, &shapes, error)
                                                            ? rp_body_record_add(transfer->to, &record, error)
                                                            : (RpBodyId){0};
    name_copy(transfer, rp_body_object(id), rp_body_object(copy));
    if (copy.serial) rp_array_push(&transfer->added->bodies, copy);
    rp_shapes_free(&shapes);
    return copy.serial;
}

static void copy_joints(Transfer *transfer, const RpSelection *chosen) {
    RpJointIds joints = {0};
    for (int i = 0; transfer->known && i < chosen->joints.count; i++) rp_array_push(&joints, chosen->joints.items[i]);
    if (!transfer->known) rp_world_list_joints(transfer->from, &joints);
    for (int i = 0; i < joints.count; i++) {
        RpJointDef def = *rp_joint(transfer->from->physics, joints.items[i]);
        if (def.b.serial && !copy_of(transfer, def.b).serial) continue;
        def.a = copy_of(transfer, def.a);
        def.b = copy_of(transfer, def.b);
        if (rp_joint_has_keys(&def)) def.motor_speed = 0;
        RpObject copy = transfer->copies.joints[joints.items[i].index] =
            rp_joint_object(rp_joint_add(transfer->to->physics, &def));
        name_copy(transfer, rp_joint_object(joints.items[i]), copy);
    }
    rp_array_free(&joints);
}

static bool copy_part(Transfer *transfer, RpPartId id, RpError *error) {
    const RpSchema *schema = &rp_part_kind(id.kind)->schema;
    void *record = rp_part_record(schema, transfer->to, transfer->from, rp_part_get(transfer->from, id));
    bool owns = false, added = true;
    for (int i = 0; i < schema->properties.count; i++) {
        const RpProperty *property = &schema->properties.items[i];
        if (property->flags & RP_JSON_OBJECT)
            added &= rp_described_looks_carry(transfer->to, transfer->from, rp_property_at(property, record, 0), error);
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
    if (transfer->from->read_body) transfer->to->read_body = transfer->from->read_body;
    added = added && rp_part_add(transfer->to, id.kind, record, error);
    RpPartId copy = rp_part_id(transfer->to, id.kind, rp_part_count(transfer->to, id.kind) - 1);
    RpPoint *places[RP_MAX_PLACES];
    /* One that is copied without its carrier stays where it was seen. */
    if (added && !rp_part_carrier(transfer->to, copy).serial) {
        for (int i = rp_part_places(transfer->to, copy, places); i--;)
            *places[i] = rp_place_to_world(transfer->from, id, *places[i]);
        rp_part_turn(transfer->to, copy, rp_part_frame_angle(transfer->from, id));
    }
    if (added) name_copy(transfer, rp_part_object(id), transfer->copies.parts[id.slot] = rp_part_object(copy));
    if (added && !owns) rp_array_push(&transfer->added->parts, copy);
    free(record);
    return added;
}

/* The variables and watches that a formula uses go with it, unless something there has their names. */
static void copy_what_it_uses(const Transfer *transfer, const char *text) {
    const RpWorld *from = transfer->from;
    RpWorld *to = transfer->to;
    for (RpReferences walk = {.rest = text}; rp_next_reference(&walk);) {
        const char *name = walk.name.items;
        int variable = rp_variable_named(from, name), watch = rp_watch_named(from, name);
        if (rp_variable_named(to, name) != RP_NONE || rp_watch_named(to, name) != RP_NONE ||
            rp_name_is_in_use(to, name))
            continue;
        if (variable != RP_NONE && to->formulas.variables.count < RP_MAX_VARIABLES)
            rp_variable_copy(to, from, variable);
        if (variable != RP_NONE || watch == RP_NONE || to->formulas.watches.count >= MOST_COPIED_WATCHES) continue;
        RpBytes renamed = {0};
        rp_rename_in(&transfer->renaming, rp_world_text(from, from->formulas.watches.items[watch].text), &renamed);
        rp_watch_add(to, name, renamed.items);
        copy_what_it_uses(transfer, rp_world_text(from, from->formulas.watches.items[watch].text));
        rp_array_free(&renamed);
    }
}

/* Unless it goes by another of the copies, a formula for its place would put a copy back on its original. */
static void copy_formulas(Transfer *transfer) {
    RpBytes text = {0};
    for (int i = 0; i < transfer->from->formulas.list.count; i++) {
        const RpFormula *original = &transfer->from->formulas.list.items[i];
        RpObject object = original->field.object;
        if (!rp_is_object(object) || !rp_object_exists(transfer->from, object)) continue;
        RpObject copy = object.body.serial    ? rp_body_object(transfer->copies.bodies[object.body.index])
                        : object.joint.serial ? transfer->copies.joints[object.joint.index]
                                              : transfer->copies.parts[object.part.slot];
        if (!copy.body.serial && !copy.joint.serial && !copy.part.generation) continue;
        bool uses_copies = rp_rename_in(&transfer->renaming, rp_world_text(transfer->from, original->text), &text);
        if (transfer->places && !uses_copies && rp_is_place(rp_field_property(&original->field))) continue;
        copy_what_it_uses(transfer, rp_world_text(transfer->from, original->text));
        RpFormula formula = rp_formula_draft(transfer->to, text.items);
        formula.field = original->field;
        formula.field.object = copy;
        if (!transfer->places) formula.step = RP_NONE;
        rp_formula_add(transfer->to, formula);
    }
    for (int slot = 0; slot < transfer->from->parts.slots.count; slot++)
        if (transfer->copies.parts[slot].part.generation)
            rp_rename_in_part(&transfer->renaming, transfer->to, transfer->copies.parts[slot].part);
    rp_array_free(&text);
}

/* A copy stays in the group of the known bodies that its original was in. */
static void keep_known_groups(Transfer *transfer) {
    for (int i = 0; transfer->known && i < rp_body_slots(transfer->from->physics); i++) {
        const RpBody *known = rp_body(transfer->to->physics, transfer->known[i]);
        if (!known || known->spec.group >= 0) continue;
        rp_array_push(&transfer->groups,
                      rp_body(transfer->from->physics, rp_body_at(transfer->from->physics, i))->spec.group);
        rp_array_push(&transfer->groups, known->spec.group);
    }
}

/* All or nothing. It leaves the transfer its copies. */
static bool copy_chosen(Transfer *transfer, const RpSelection *chosen, RpError *error) {
    const RpWorld *from = transfer->from;
    RpWorld *to = transfer->to;
    if (rp_body_count(to->physics) + chosen->bodies.count > RP_MAX_FILE_BODIES)
        return rp_fail(error, "A world can have at most %d bodies.", RP_MAX_FILE_BODIES);
    transfer->copies = (RpCopies){rp_allocate((size_t)rp_body_slots(from->physics) + 1, sizeof(RpBodyId)),
                                  rp_allocate((size_t)rp_joint_slots(from->physics) + 1, sizeof(RpObject)),
                                  rp_allocate((size_t)from->parts.slots.count + 1, sizeof(RpObject))};
    transfer->renaming.world = to;
    keep_known_groups(transfer);
    RpPartIds parts = {0};
    rp_selection_parts(chosen, from, &parts);
    rp_add_riders(chosen, from, &parts);
    rp_selection_clear(transfer->added);
    bool done = true;
    for (int i = 0; done && i < chosen->bodies.count; i++)
        done = rp_task_report(to->task, "copying", transfer->round + (double)i / chosen->bodies.count,
                              rp_max_int(transfer->rounds, 1), error) &&
               copy_body(transfer, chosen->bodies.items[i], error);
    copy_joints(transfer, chosen);
    for (int i = 0; done && i < parts.count; i++) done = copy_part(transfer, parts.items[i], error);
    if (done) copy_formulas(transfer);
    if (!done) rp_delete(to, transfer->added);
    rp_array_free(&parts);
    rp_array_free(&transfer->groups);
    rp_array_free(&transfer->renaming.to);
    return done;
}

void rp_copies_free(RpCopies *copies) {
    free(copies->bodies);
    free(copies->joints);
    free(copies->parts);
}

static bool copy_into(RpWorld *to, RpSelection *added, const RpWorld *from, const RpSelection *chosen, bool places,
                      RpError *error) {
    Transfer transfer = {from, to, added, .places = places};
    bool done = copy_chosen(&transfer, chosen, error);
    rp_copies_free(&transfer.copies);
    return done;
}

bool rp_copy_among(RpWorld *to, const RpWorld *from, const RpSelection *chosen, const RpBodyId *known, RpCopies *copies,
                   RpError *error) {
    RpSelection added = {0};
    Transfer transfer = {from, to, &added, known, .places = true};
    bool done = copy_chosen(&transfer, chosen, error);
    *copies = transfer.copies;
    rp_selection_free(&added);
    return done;
}

/* NULL on failure. */
static RpWorld *clip(const RpWorld *world, const RpSelection *selection, RpError *error) {
    RpWorld *clipping = rp_world_create(1);
    clipping->task = world->task;
    RpSelection added = {0};
    bool done = selection->bodies.count || selection->parts.count
                    ? copy_into(clipping, &added, world, selection, false, error)
                    : rp_fail(error, "Select a body or a part first.");
    rp_selection_free(&added);
    if (!done) rp_world_destroy(clipping);
    return done ? clipping : NULL;
}

bool rp_copy_text(const RpWorld *world, const RpSelection *selection, RpBytes *text, RpError *error) {
    RpBytes written = {0};
    rp_task_begin(world->task, "Copying");
    RpWorld *clipping = clip(world, selection, error);
    bool done = clipping && rp_world_write(clipping, &written, error);
    rp_task_end(world->task);
    rp_world_destroy(clipping);
    rp_array_free(done ? text : &written);
    if (done) *text = written;
    return done;
}

bool rp_paste(RpWorld *world, RpSelection *selection, const RpWorld *clipping, RpPoint middle, RpError *error) {
    RpSelection all = {0};
    rp_select_all(&all, clipping);
    RpPoint from = rp_middle_of(rp_selection_box(&all, clipping));
    RpTransform change = {.shift = {middle.x - from.x, middle.y - from.y}, .scale = 1};
    bool done = copy_into(world, selection, clipping, &all, true, error);
    if (done && isfinite(from.x) && !rp_transform(world, selection, change, error)) {
        rp_delete(world, selection);
        done = false;
    }
    rp_selection_free(&all);
    return done;
}

/* A plane has no sides, so a copy beside it would be the same plane twice. */
static void drop_planes(const RpWorld *world, RpSelection *selection) {
    int planes = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        planes += rp_body_has_plane(world->physics, rp_body(world->physics, selection->bodies.items[i]));
    for (int i = planes < selection->bodies.count + selection->parts.count ? selection->bodies.count : 0; i--;)
        if (rp_body_has_plane(world->physics, rp_body(world->physics, selection->bodies.items[i])))
            rp_array_swap_remove(&selection->bodies, i);
}

bool rp_duplicate(RpWorld *world, RpSelection *selection, RpPoint offset, RpError *error) {
    drop_planes(world, selection);
    RpWorld *clipping = clip(world, selection, error);
    RpPoint middle = rp_middle_of(rp_selection_box(selection, world));
    bool done =
        clipping && rp_paste(world, selection, clipping, (RpPoint){middle.x + offset.x, middle.y + offset.y}, error);
    rp_world_destroy(clipping);
    return done;
}

static void select_too(RpSelection *selection, const RpSelection *more) {
    for (int i = 0; i < more->bodies.count; i++) rp_array_push(&selection->bodies, more->bodies.items[i]);
    for (int i = 0; i < more->parts.count; i++) rp_array_push(&selection->parts, more->parts.items[i]);
}

/* Each copy is moved while it is still in a world of its own, which keeps its cost to its own size. */
bool rp_repeat(RpWorld *world, RpSelection *selection, const RpTransform *changes, int count, RpError *error) {
    drop_planes(world, selection);
    if (rp_body_count(world->physics) + (double)count * (selection->bodies.count + selection->parts.count) >
        RP_MAX_FILE_BODIES)
        return rp_fail(error, "A world can have at most %d bodies.", RP_MAX_FILE_BODIES);
    RpWorld *clipping = clip(world, selection, error), *moved = rp_world_create(1);
    RpSelection all = {0}, added = {0}, copies = {0};
    bool done = clipping;
    for (int i = 0; done && i < count; i++) {
        rp_world_copy(moved, clipping);
        rp_selection_clear(&all);
        rp_select_all(&all, moved);
        Transfer transfer = {moved, world, &added, .places = true, .round = i, .rounds = count};
        rp_task_hold(world->task);
        done = rp_transform(moved, &all, changes[i], error);
        rp_task_release(world->task);
        done = done && copy_chosen(&transfer, &all, error);
        rp_copies_free(&transfer.copies);
        if (done) select_too(&copies, &added);
    }
    if (done) select_too(selection, &copies);
    if (!done) rp_delete(world, &copies);
    rp_selection_free(&all);
    rp_selection_free(&added);
    rp_selection_free(&copies);
    rp_world_destroy(moved);
    rp_world_destroy(clipping);
    return done;
}
