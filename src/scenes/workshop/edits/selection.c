#include "scenes/workshop/edits/selection.h"

#include "base/memory.h"

void rp_selection_clear(RpSelection *selection) {
    selection->bodies.count = selection->joints.count = selection->parts.count = 0;
}

void rp_selection_free(RpSelection *selection) {
    rp_array_free(&selection->bodies);
    rp_array_free(&selection->joints);
    rp_array_free(&selection->parts);
}

bool rp_selection_is_empty(const RpSelection *selection) {
    return !selection->bodies.count && !selection->joints.count && !selection->parts.count;
}

/* Where it is in its list, or RP_NONE. */
static int find(const RpSelection *selection, RpThing thing) {
    for (int i = 0; thing.body.serial && i < selection->bodies.count; i++)
        if (rp_same_body(selection->bodies.items[i], thing.body)) return i;
    for (int i = 0; thing.joint.serial && i < selection->joints.count; i++)
        if (selection->joints.items[i].serial == thing.joint.serial) return i;
    for (int i = 0; i < selection->parts.count; i++)
        if (rp_same_part(selection->parts.items[i], thing.part)) return i;
    return RP_NONE;
}

bool rp_selection_has(const RpSelection *selection, RpThing thing) { return find(selection, thing) != RP_NONE; }

void rp_selection_tidy(RpSelection *selection, const RpWorld *world) {
    for (int i = selection->bodies.count; i--;)
        if (!rp_body(world->physics, selection->bodies.items[i])) rp_array_swap_remove(&selection->bodies, i);
    for (int i = selection->joints.count; i--;)
        if (!rp_joint(world->physics, selection->joints.items[i])) rp_array_swap_remove(&selection->joints, i);
    for (int i = selection->parts.count; i--;)
        if (!rp_part_get(world, selection->parts.items[i])) rp_array_swap_remove(&selection->parts, i);
}

bool *rp_selection_marks(const RpSelection *selection, const RpWorld *world) {
    bool *marks = rp_allocate((size_t)rp_body_slots(world->physics) + 1, sizeof *marks);
    for (int i = 0; i < selection->bodies.count; i++) marks[selection->bodies.items[i].index] = true;
    return marks;
}

/* With the rest of its part's bodies. */
static void mark(bool *marks, const RpWorld *world, RpBodyId body, bool on) {
    if (!body.serial || marks[body.index] == on) return;
    RpBodyIds owned = {0};
    rp_part_bodies(world, rp_part_owning(world, body), &owned);
    for (int i = 0; i < owned.count; i++) marks[owned.items[i].index] = on;
    marks[body.index] = on;
    rp_array_free(&owned);
}

/* Frees the marks. */
static void select_marked(RpSelection *selection, const RpWorld *world, bool *marks) {
    selection->bodies.count = 0;
    for (int i = 0; i < rp_body_slots(world->physics); i++)
        if (marks[i]) rp_array_push(&selection->bodies, rp_body_at(world->physics, i));
    free(marks);
}

void rp_selection_toggle(RpSelection *selection, const RpWorld *world, RpThing thing) {
    int at = find(selection, thing);
    if (thing.body.serial) {
        bool *marks = rp_selection_marks(selection, world);
        mark(marks, world, thing.body, at == RP_NONE);
        select_marked(selection, world, marks);
    } else if (at != RP_NONE) {
        if (thing.joint.serial)
            rp_array_swap_remove(&selection->joints, at);
        else
            rp_array_swap_remove(&selection->parts, at);
    } else if (thing.joint.serial) {
        rp_array_push(&selection->joints, thing.joint);
    } else if (thing.part.kind != RP_NO_PART) {
        rp_array_push(&selection->parts, thing.part);
    }
}

static bool moves(const RpWorld *world, RpBodyId id) {
    return rp_body(world->physics, id) && rp_body(world->physics, id)->spec.type == RP_DYNAMIC;
}

void rp_select_joined(RpSelection *selection, const RpWorld *world, RpBodyId body) {
    bool *marks = rp_selection_marks(selection, world);
    mark(marks, world, body, true);
    int slots = rp_joint_slots(world->physics);
    /* There and back, so that a chain takes two passes from whichever end. */
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < 2 * slots; i++) {
            RpJointId id = rp_joint_at(world->physics, i < slots ? i : 2 * slots - 1 - i);
            const RpJointDef *joint = rp_joint(world->physics, id);
            if (!joint || !moves(world, joint->a) || !moves(world, joint->b)) continue;
            if (marks[joint->a.index] == marks[joint->b.index]) continue;
            mark(marks, world, joint->a, true);
            mark(marks, world, joint->b, true);
            grew = true;
        }
    }
    select_marked(selection, world, marks);
}

static bool has_plane(const RpPhysics *physics, const RpBody *body) {
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next)
        if (rp_shape(physics, i)->spec.type == RP_PLANE) return true;
    return false;
}

static void select_within(RpSelection *selection, const RpWorld *world, RpBox box, bool planes) {
    bool *marks = rp_selection_marks(selection, world);
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || (!planes && has_plane(world->physics, body))) continue;
        if (planes || rp_box_holds(box, rp_middle_of(rp_body_box(world->physics, id)))) mark(marks, world, id, true);
    }
    select_marked(selection, world, marks);

    RpBodyIds owned = {0};
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int index = rp_part_count(world, kind); index--;) {
            RpThing thing = {.part = rp_part_id(world, kind, index)};
            RpPoint *places[RP_MAX_PLACES];
            rp_part_bodies(world, thing.part, &owned);
            if (!owned.count && rp_part_places(world, thing.part, places) &&
                rp_box_holds(box, rp_place_to_world(world, thing.part, *places[0])) &&
                !rp_selection_has(selection, thing))
                rp_array_push(&selection->parts, thing.part);
        }
    rp_array_free(&owned);
}

void rp_select_box(RpSelection *selection, const RpWorld *world, RpBox box) {
    select_within(selection, world, box, false);
}

void rp_select_all(RpSelection *selection, const RpWorld *world) {
    select_within(selection, world, rp_box_around((RpPoint){0, 0}, INFINITY), true);
}

void rp_add_riders(const RpSelection *selection, const RpWorld *world, RpPartIds *parts) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int index = rp_carrier_property(kind) ? rp_part_count(world, kind) : 0; index--;) {
            RpPartId id = rp_part_id(world, kind, index);
            if (rp_selection_has(selection, rp_body_thing(rp_part_carrier(world, id))) &&
                !rp_selection_has(selection, (RpThing){.part = id}))
                rp_array_push(parts, id);
        }
}

void rp_selection_parts(const RpSelection *selection, const RpWorld *world, RpPartIds *parts) {
    parts->count = 0;
    for (int i = 0; i < selection->parts.count; i++) rp_array_push(parts, selection->parts.items[i]);
    RpBodyIds owned = {0};
    for (int i = 0; i < selection->bodies.count; i++) {
        RpPartId owner = rp_part_owning(world, selection->bodies.items[i]);
        rp_part_bodies(world, owner, &owned);
        if (owned.count && rp_same_body(owned.items[0], selection->bodies.items[i])) rp_array_push(parts, owner);
    }
    rp_array_free(&owned);
    rp_add_riders(selection, world, parts);
}

RpBox rp_selection_box(const RpSelection *selection, const RpWorld *world) {
    RpBox box = rp_box_around((RpPoint){0, 0}, -INFINITY);
    for (int i = 0; i < selection->bodies.count; i++)
        box = rp_box_union(box, rp_body_box(world->physics, selection->bodies.items[i]));
    for (int i = 0; i < selection->joints.count; i++) {
        RpJointReading joint = rp_joint_read(world->physics, selection->joints.items[i]);
        box = rp_box_union(box, rp_box_union(rp_box_around(joint.anchor_a, 0), rp_box_around(joint.anchor_b, 0)));
    }
    for (int i = 0; i < selection->parts.count; i++) {
        RpPoint *places[RP_MAX_PLACES];
        for (int place = rp_part_places(world, selection->parts.items[i], places); place--;)
            box = rp_box_union(box,
                               rp_box_around(rp_place_to_world(world, selection->parts.items[i], *places[place]), 0.5));
    }
    return box;
}
