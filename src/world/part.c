#include "world/world.h"

#include <string.h>

#define KIND_ENTRY(NAME, name) &rp_##name##_kind,
static const RpPartKind *const kinds[RP_PART_KINDS] = {RP_EACH_PART_KIND(KIND_ENTRY)};

static const RpPartId no_part = {RP_NO_PART, 0};

const RpPartKind *rp_part_kind(RpPartKindId kind) { return kinds[kind]; }

static int size_of(RpPartKindId kind) { return (int)kinds[kind]->schema.size; }

int rp_part_count(const RpWorld *world, RpPartKindId kind) { return world->parts[kind].count / size_of(kind); }

void *rp_part(const RpWorld *world, RpPartKindId kind, int index) {
    if (kind == RP_NO_PART || index < 0 || index >= rp_part_count(world, kind)) return NULL;
    return world->parts[kind].items + index * size_of(kind);
}

RpPartId rp_part_owning(const RpWorld *world, RpBodyId body) {
    const RpBodyData *notes = rp_world_find_body_data(world, body);
    return notes ? notes->part : no_part;
}

void *rp_part_of(const RpWorld *world, RpPartKindId kind, RpBodyId body) {
    RpPartId owner = rp_part_owning(world, body);
    return owner.kind == kind ? rp_part(world, kind, owner.index) : NULL;
}

/* Goes through the living bodies that a part's properties say it owns. */
typedef struct Owned {
    RpProperties properties;
    const void *part;
    int property, next;
    RpBodyId body;
} Owned;

static Owned owned_by(RpPartKindId kind, const void *part) {
    return (Owned){.properties = kinds[kind]->schema.properties, .part = part};
}

static bool next_owned(const RpWorld *world, Owned *owned) {
    for (; owned->property < owned->properties.count; owned->property++, owned->next = 0) {
        const RpProperty *property = &owned->properties.items[owned->property];
        while (property->flags & RP_OWNED && owned->next < rp_property_length(property, owned->part)) {
            owned->body = *(const RpBodyId *)rp_property_at(property, owned->part, owned->next++);
            if (rp_body(world->physics, owned->body)) return true;
        }
    }
    return false;
}

void rp_part_bodies(const RpWorld *world, RpPartId id, RpBodyIds *bodies) {
    const void *part = rp_part(world, id.kind, id.index);
    bodies->count = 0;
    if (!part) return;
    for (Owned owned = owned_by(id.kind, part); next_owned(world, &owned);) rp_array_push(bodies, owned.body);
}

bool rp_part_is_lost(const RpWorld *world, RpPartId id) {
    const void *part = rp_part(world, id.kind, id.index);
    RpProperties properties = kinds[id.kind]->schema.properties;
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        if (!(property->flags & (RP_OWNED | RP_VITAL)) || property->count_offset) continue;
        for (int i = 0; i < rp_property_length(property, part); i++) {
            RpBodyId body = *(const RpBodyId *)rp_property_at(property, part, i);
            if (body.serial && !rp_body(world->physics, body)) return true;
        }
    }
    return false;
}

static void claim_bodies(RpWorld *world, RpPartId id) {
    for (Owned owned = owned_by(id.kind, rp_part(world, id.kind, id.index)); next_owned(world, &owned);)
        rp_world_body_data(world, owned.body)->part = id;
}

static bool check_bodies_are_free(const RpWorld *world, RpPartKindId kind, const void *record, RpError *error) {
    for (Owned owned = owned_by(kind, record); next_owned(world, &owned);) {
        const char *name = owned.properties.items[owned.property].name;
        RpPartId owner = rp_part_owning(world, owned.body);
        if (owner.kind != RP_NO_PART)
            return rp_fail(error, "%s: that body belongs to a %s already", name, kinds[owner.kind]->schema.name);
        for (Owned later = owned; next_owned(world, &later);)
            if (rp_same_body(later.body, owned.body)) return rp_fail(error, "%s: has the same body twice", name);
    }
    return true;
}

void *rp_part_add(RpWorld *world, RpPartKindId kind, const void *record, RpError *error) {
    if (!rp_record_check(&kinds[kind]->schema, record, error) || !check_bodies_are_free(world, kind, record, error))
        return NULL;
    RpPartId id = {kind, rp_part_count(world, kind)};
    int end = (id.index + 1) * size_of(kind);
    rp_array_resize(&world->parts[kind], end);
    void *part = world->parts[kind].items + end - size_of(kind);
    memcpy(part, record, (size_t)size_of(kind));
    if (kinds[kind]->build && !kinds[kind]->build(world, part, error)) {
        world->parts[kind].count -= size_of(kind);
        return NULL;
    }
    claim_bodies(world, id);
    return part;
}

void rp_part_remove(RpWorld *world, RpPartId id) {
    void *part = rp_part(world, id.kind, id.index);
    if (!part) return;
    if (kinds[id.kind]->remove) kinds[id.kind]->remove(world, part);
    for (Owned owned = owned_by(id.kind, part); next_owned(world, &owned);) rp_body_remove(world->physics, owned.body);

    int size = size_of(id.kind), last = rp_part_count(world, id.kind) - 1;
    memmove(part, world->parts[id.kind].items + last * size, (size_t)size);
    world->parts[id.kind].count -= size;
    if (id.index < last) claim_bodies(world, id);
}

RpJointId rp_part_add_joint(RpWorld *world, const RpJointDef *def) {
    RpJointId joint = rp_joint_add(world->physics, def);
    if (!joint.serial) return joint;
    while (world->part_joints.count <= joint.index) rp_array_push(&world->part_joints, 0);
    world->part_joints.items[joint.index] = joint.serial;
    return joint;
}

bool rp_part_keeps_joint(const RpWorld *world, RpJointId joint) {
    return joint.serial && joint.index < world->part_joints.count &&
           world->part_joints.items[joint.index] == joint.serial;
}

void rp_parts_before_step(RpWorld *world) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int i = 0; kinds[kind]->before_step && i < rp_part_count(world, kind); i++)
            kinds[kind]->before_step(world, rp_part(world, kind, i));
}

static bool lives_on(RpWorld *world, RpPartId id) {
    if (!kinds[id.kind]->after_step) return !rp_part_is_lost(world, id);
    return kinds[id.kind]->after_step(world, rp_part(world, id.kind, id.index));
}

void rp_parts_after_step(RpWorld *world) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int i = 0; i < rp_part_count(world, kind); i++)
            if (!lives_on(world, (RpPartId){kind, i})) rp_part_remove(world, (RpPartId){kind, i--});
}

RpBodyId rp_part_add_body(RpWorld *world, RpBodyDef def, RpShapeDef shape, RpPoint position, double angle) {
    def.position = position;
    def.angle = angle;
    def.shapes = &shape;
    def.shape_count = 1;
    return rp_body_add(world->physics, &def);
}

void rp_part_embody(RpWorld *world, RpBodyType type, RpShapeDef shape, RpBodyId *body, RpPoint *position,
                    double *angle) {
    RpBodyDef def = rp_body_def();
    def.spec.type = type;
    if (!rp_body(world->physics, *body)) *body = rp_part_add_body(world, def, shape, *position, *angle);
    *position = (RpPoint){0, 0};
    *angle = 0;
}
