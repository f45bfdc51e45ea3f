#include "editor/selection.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "editor/covers.h"
#include "formulas/formulas.h"
#include "parts/note/note.h"
#include "play/joint_distance.h"

#include <string.h>

#define HUB 0.35f        /* of a circle's radius: a pin within this goes to its centre */
#define PART_REACH 0.45f /* metres round the place of a part with no body */

RpBodyId rp_pick_body(const RpWorld *world, RpPoint point, float reach) {
    return rp_query_point(world->physics, point, reach, (RpQueryFilter){.sensors = true}).body;
}

RpBodyId rp_pick_loose_body(const RpWorld *world, RpPoint point, float reach) {
    RpBodyId id = rp_pick_body(world, point, reach);
    if (id.serial && rp_body(world->physics, id)->spec.type != RP_DYNAMIC)
        id = rp_query_point(world->physics, point, reach, (RpQueryFilter){.ignore = id}).body;
    return id.serial && rp_body(world->physics, id)->spec.type == RP_DYNAMIC ? id : (RpBodyId){0};
}

/* By a pin, or else by what runs between its pins. */
static RpJointId pick_joint(const RpWorld *world, RpPoint point, float reach, bool by_pin) {
    RpJointId found = {0};
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || rp_joint_kind(joint->type)->is_hand || rp_part_keeps_joint(world, id)) continue;
        if (by_pin && rp_joint_kind(joint->type)->is_geared) continue;
        float distance = (by_pin ? rp_distance_to_pins : rp_distance_to_span)(world->physics, id, point);
        if (distance >= reach) continue;
        reach = distance;
        found = id;
    }
    return found;
}

static RpPartId pick_part(const RpWorld *world, RpPoint point, float reach) {
    /* A note is picked by its paper, so that a label does not hide the body that it is pinned to. */
    for (int index = rp_part_count(world, RP_PART_NOTE); index--;)
        if (rp_box_holds(rp_note_box(world, rp_part(world, RP_PART_NOTE, index)), point))
            return rp_part_id(world, RP_PART_NOTE, index);
    RpPartId found = {.kind = RP_NO_PART};
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int index = 0; kind != RP_PART_NOTE && index < rp_part_count(world, kind); index++) {
            RpPartId id = rp_part_id(world, kind, index);
            RpPoint *places[RP_MAX_PLACES];
            for (int i = rp_part_places(world, id, places); i--;) {
                float distance = rp_distance(rp_place_to_world(world, id, *places[i]), point);
                if (distance >= reach) continue;
                reach = distance;
                found = id;
            }
        }
    return found;
}

RpObject rp_pick(const RpWorld *world, RpPoint point, float reach) {
    RpObject object = rp_joint_object(pick_joint(world, point, 0.7f * reach, true));
    if (rp_is_object(object)) return object;
    object.part = pick_part(world, point, rp_max(2 * reach, PART_REACH));
    if (rp_is_object(object)) {
        RpBodyIds owned = {0};
        rp_part_bodies(world, object.part, &owned);
        if (owned.count) object = rp_body_object(owned.items[0]);
        rp_array_free(&owned);
        return object;
    }
    RpBodyId inside = rp_pick_body(world, point, 0);
    object.joint = pick_joint(world, point, (inside.serial ? 0.3f : 0.7f) * reach, false);
    if (!rp_is_object(object)) object.body = rp_pick_body(world, point, reach);
    if (!rp_is_object(object)) object.part = rp_part_covering(world, point, reach);
    return object;
}

/* A pendulum's bob comes before the end of its rod, which can be clicked along its length. */
RpObject rp_pick_for_press(const RpWorld *world, RpPoint point, float *reach) {
    RpObject object = rp_pick(world, point, *reach);
    const RpJointDef *joint = rp_joint(world->physics, object.joint);
    const RpBody *body = rp_body(world->physics, rp_pick_body(world, point, 0));
    if (!joint || !rp_joint_has_two_ends(joint->type) || !body) return object;
    RpJointReading ends = rp_joint_read(world->physics, object.joint);
    RpPoint middle = rp_middle_of((RpBox){ends.anchor_a, ends.anchor_b});
    if (!rp_joint_kind(joint->type)->has_pulleys && rp_pick_body(world, middle, 0).serial) return object;
    *reach = 0;
    return rp_pick(world, point, 0);
}

RpPoint rp_snap_to_hub(const RpPhysics *physics, RpBodyId id, RpPoint point) {
    if (!rp_body(physics, id)) return point;
    RpPoint center = rp_body_center(rp_body(physics, id));
    return rp_distance(center, point) < HUB * rp_wheel_radius(physics, id) ? center : point;
}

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
static int find(const RpSelection *selection, RpObject object) {
    for (int i = 0; object.body.serial && i < selection->bodies.count; i++)
        if (rp_same_body(selection->bodies.items[i], object.body)) return i;
    for (int i = 0; object.joint.serial && i < selection->joints.count; i++)
        if (selection->joints.items[i].serial == object.joint.serial) return i;
    for (int i = 0; i < selection->parts.count; i++)
        if (rp_same_part(selection->parts.items[i], object.part)) return i;
    return RP_NONE;
}

bool rp_selection_has(const RpSelection *selection, RpObject object) { return find(selection, object) != RP_NONE; }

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

void rp_selection_add(RpSelection *selection, RpObject object) {
    if (object.body.serial) rp_array_push(&selection->bodies, object.body);
    if (object.joint.serial) rp_array_push(&selection->joints, object.joint);
    if (object.part.kind != RP_NO_PART) rp_array_push(&selection->parts, object.part);
}

void rp_selection_toggle(RpSelection *selection, const RpWorld *world, RpObject object) {
    int at = find(selection, object);
    if (object.body.serial) {
        bool *marks = rp_selection_marks(selection, world);
        mark(marks, world, object.body, at == RP_NONE);
        select_marked(selection, world, marks);
    } else if (at != RP_NONE) {
        if (object.joint.serial)
            rp_array_swap_remove(&selection->joints, at);
        else
            rp_array_swap_remove(&selection->parts, at);
    } else {
        rp_selection_add(selection, object);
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

static void add_unmarked(RpSelection *group, bool *marks, RpBodyId body) {
    if (!marks[body.index]) rp_array_push(&group->bodies, body);
    marks[body.index] = true;
}

bool rp_select_group(RpSelection *group, const RpWorld *world, RpBodyId body, uint32_t first_ignored,
                     uint32_t last_ignored) {
    const RpPhysics *physics = world->physics;
    rp_selection_clear(group);
    if (!moves(world, body)) return false;
    bool *marks = rp_selection_marks(group, world), is_free = true;
    RpBodyIds owned = {0};
    add_unmarked(group, marks, body);
    for (int i = 0; i < group->bodies.count; i++) {
        RpBodyId id = group->bodies.items[i];
        if (!owned.count || !rp_same_part(rp_part_owning(world, owned.items[0]), rp_part_owning(world, id)))
            rp_part_bodies(world, rp_part_owning(world, id), &owned);
        for (int n = 0; n < owned.count; n++) add_unmarked(group, marks, owned.items[n]);
        for (RpJointId at = {0}; (at = rp_body_next_joint(physics, id, at)).serial;) {
            const RpJointDef *joint = rp_joint(physics, at);
            RpBodyId other = rp_same_body(joint->a, id) ? joint->b : joint->a;
            if (rp_joint_kind(joint->type)->is_hand || (at.serial >= first_ignored && at.serial <= last_ignored))
                continue;
            if (moves(world, other))
                add_unmarked(group, marks, other);
            else
                is_free = false;
        }
    }
    rp_array_free(&owned);
    free(marks);
    return is_free;
}

double rp_selection_mass(const RpSelection *selection, const RpWorld *world) {
    double mass = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        mass += rp_moving_mass(world->physics, selection->bodies.items[i]);
    return mass;
}

bool rp_body_has_plane(const RpPhysics *physics, const RpBody *body) {
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next)
        if (rp_shape(physics, i)->spec.type == RP_PLANE) return true;
    return false;
}

/* Those of a part, as between a bridge's planks, are selected only by a click. */
static bool is_loose_joint(const RpWorld *world, RpJointId id) {
    const RpJointDef *joint = rp_joint(world->physics, id);
    if (!joint || rp_joint_kind(joint->type)->is_hand || rp_part_keeps_joint(world, id)) return false;
    RpPartId owner = rp_part_owning(world, joint->a);
    return owner.kind != RP_PART_BRIDGE || (joint->b.serial && !rp_same_part(owner, rp_part_owning(world, joint->b)));
}

static void select_joints_within(RpSelection *selection, const RpWorld *world, RpBox box) {
    bool *marks = rp_allocate((size_t)rp_joint_slots(world->physics) + 1, sizeof *marks);
    for (int i = 0; i < selection->joints.count; i++) marks[selection->joints.items[i].index] = true;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        if (marks[i] || !is_loose_joint(world, id)) continue;
        RpJointReading ends = rp_joint_read(world->physics, id);
        if (rp_box_holds(box, ends.anchor_a) && rp_box_holds(box, ends.anchor_b)) rp_array_push(&selection->joints, id);
    }
    free(marks);
}

static void select_within(RpSelection *selection, const RpWorld *world, RpBox box, bool planes) {
    bool *marks = rp_selection_marks(selection, world);
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || (!planes && rp_body_has_plane(world->physics, body))) continue;
        if (planes || rp_box_holds(box, rp_middle_of(rp_body_box(world->physics, id)))) mark(marks, world, id, true);
    }
    select_marked(selection, world, marks);
    select_joints_within(selection, world, box);

    RpBodyIds owned = {0};
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int index = rp_part_count(world, kind); index--;) {
            RpObject object = {.part = rp_part_id(world, kind, index)};
            RpPoint *places[RP_MAX_PLACES];
            rp_part_bodies(world, object.part, &owned);
            if (!owned.count && rp_part_places(world, object.part, places) &&
                rp_box_holds(box, rp_place_to_world(world, object.part, *places[0])) &&
                !rp_selection_has(selection, object))
                rp_array_push(&selection->parts, object.part);
        }
    rp_array_free(&owned);
}

void rp_select_box(RpSelection *selection, const RpWorld *world, RpBox box) {
    select_within(selection, world, box, false);
}

void rp_select_new_bodies(RpSelection *selection, const RpWorld *world, RpPartId part) {
    RpBodyIds owned = {0};
    rp_part_bodies(world, part, &owned);
    bool are_new = owned.count && !rp_selection_has(selection, rp_body_object(owned.items[0]));
    for (int i = 0; are_new && i < owned.count; i++) rp_array_push(&selection->bodies, owned.items[i]);
    rp_array_free(&owned);
}

void rp_select_all(RpSelection *selection, const RpWorld *world) {
    select_within(selection, world, rp_box_around((RpPoint){0, 0}, INFINITY), true);
}

void rp_add_riders(const RpSelection *selection, const RpWorld *world, RpPartIds *parts) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int index = rp_carrier_property(kind) ? rp_part_count(world, kind) : 0; index--;) {
            RpPartId id = rp_part_id(world, kind, index);
            if (rp_selection_has(selection, rp_body_object(rp_part_carrier(world, id))) &&
                !rp_selection_has(selection, rp_part_object(id)))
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
        if (selection->parts.items[i].kind == RP_PART_NOTE) {
            box = rp_box_union(box, rp_note_box(world, rp_part_get(world, selection->parts.items[i])));
            continue;
        }
        for (int place = rp_part_places(world, selection->parts.items[i], places); place--;)
            box = rp_box_union(box,
                               rp_box_around(rp_place_to_world(world, selection->parts.items[i], *places[place]), 0.5));
    }
    return box;
}

/* A wheel is easier to click than its hub. */
RpJointId rp_selection_joint(const RpSelection *selection, const RpWorld *world, int index) {
    if (index < selection->joints.count) return selection->joints.items[index];
    for (int i = 0; index == 0 && selection->bodies.count == 1 && i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (joint && joint->motorised && rp_same_body(joint->a, selection->bodies.items[0]) &&
            !rp_part_keeps_joint(world, id))
            return id;
    }
    return (RpJointId){0};
}

static bool is_taken(const RpWorld *world, RpBytes *name, int stem_length, int number) {
    rp_bytes_cut(name, stem_length);
    rp_bytes_add_format(name, "%d", number);
    return rp_name_look_up(world, name->items, &(RpObject){0}) == RP_NAME_IN_USE ||
           rp_variable_named(world, name->items) != RP_NONE;
}

/* By doubling and then halving, as counting up would make naming many bodies quadratic. */
int rp_name_by_number(RpWorld *world, RpObject object, const char *stem, int last) {
    int length = (int)strlen(stem);
    while (length && stem[length - 1] >= '0' && stem[length - 1] <= '9') length--;
    RpBytes name = {0};
    rp_bytes_add(&name, stem, (size_t)length);
    int taken = last > 0 && is_taken(world, &name, length, last) ? last : 0, vacant = taken + 1;
    for (int stride = 1; vacant < INT32_MAX / 2 && is_taken(world, &name, length, vacant); stride *= 2)
        taken = vacant, vacant += stride;
    while (vacant - taken > 1) {
        int middle = taken + (vacant - taken) / 2;
        *(is_taken(world, &name, length, middle) ? &taken : &vacant) = middle;
    }
    if (!is_taken(world, &name, length, vacant)) rp_object_set_name(world, object, name.items);
    rp_array_free(&name);
    return vacant;
}
