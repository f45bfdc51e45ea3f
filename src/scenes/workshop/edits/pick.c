/* Finding things by where they are. */
#include "scenes/workshop/edits/selection.h"

#include <string.h>

#define PART_REACH 0.45f /* metres round the place of a part with no body */

RpPartKindId rp_part_named(const char *name) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        if (strcmp(rp_part_kind(kind)->schema.name, name) == 0) return kind;
    return RP_NO_PART;
}

bool rp_is_place(const RpProperty *property) {
    return property->type == RP_PROPERTY_DOUBLE && property->count == 2 && property->high == RP_MAX_POSITION;
}

bool rp_only_places(const RpSchema *schema, const RpProperty *property, const void *part) {
    const char *name = property->name;
    if (strcmp(name, "position") != 0 && strcmp(name, "angle") != 0 && strcmp(name, "velocity") != 0) return false;
    for (int i = 0; i < rp_property_length(property, part); i++)
        if (rp_property_get(property, part, i) != 0) return false;
    for (int i = 0; i < schema->properties.count; i++)
        if (schema->properties.items[i].flags & RP_OWNED) return true;
    return false;
}

const RpProperty *rp_carrier_property(RpPartKindId kind) {
    const RpProperty *property = rp_property_find(rp_part_kind(kind)->schema.properties, "body");
    return property && !(property->flags & (RP_OWNED | RP_PROGRESS)) ? property : NULL;
}

RpBodyId rp_part_carrier(const RpWorld *world, RpPartId id) {
    const RpProperty *property = rp_carrier_property(id.kind);
    const RpBodyId *body = property ? rp_property_at(property, rp_part(world, id.kind, id.index), 0) : NULL;
    return body && rp_body(world->physics, *body) ? *body : (RpBodyId){0};
}

static const RpBody *frame_of(const RpWorld *world, RpPartId id) {
    const RpBody *carrier = rp_body(world->physics, rp_part_carrier(world, id));
    return carrier && rp_carrier_property(id.kind)->flags & RP_FRAME ? carrier : NULL;
}

RpPoint rp_place_to_world(const RpWorld *world, RpPartId id, RpPoint place) {
    const RpBody *frame = frame_of(world, id);
    return frame ? rp_to_world(rp_body_pose(frame), rp_as_vec(place)) : place;
}

RpPoint rp_place_from_world(const RpWorld *world, RpPartId id, RpPoint point) {
    const RpBody *frame = frame_of(world, id);
    return frame ? rp_moved((RpPoint){0, 0}, rp_to_local(rp_body_pose(frame), point)) : point;
}

int rp_part_places(const RpWorld *world, RpPartId id, RpPoint *places[RP_MAX_PLACES]) {
    const RpSchema *schema = &rp_part_kind(id.kind)->schema;
    const void *part = rp_part(world, id.kind, id.index);
    int count = 0;
    for (int i = 0; part && i < schema->properties.count && count < RP_MAX_PLACES; i++) {
        const RpProperty *property = &schema->properties.items[i];
        if (!rp_is_place(property) || rp_only_places(schema, property, part)) continue;
        places[count] = rp_property_at(property, part, 0);
        count += !isnan(places[count]->x);
    }
    return count;
}

RpBodyId rp_pick_body(const RpWorld *world, RpPoint point, float reach) {
    return rp_query_point(world->physics, point, reach, (RpQueryFilter){.sensors = true}).body;
}

static float distance_to_line(RpPoint point, RpPoint from, RpPoint to) {
    RpVec line = rp_between(from, to), offset = rp_between(from, point);
    float along = rp_clamp(rp_dot(offset, line) / rp_max(rp_dot(line, line), 1e-12f), 0, 1);
    return rp_length(rp_add_scaled(offset, line, -along));
}

/* By a pin, or else by what runs between its pins. */
static RpJointId pick_joint(const RpWorld *world, RpPoint point, float reach, bool by_pin) {
    RpJointId found = {0};
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || rp_part_keeps_joint(world, id) || (by_pin && joint->type == RP_GEAR)) continue;
        RpJointReading at = rp_joint_read(world->physics, id);
        RpPoint over_a = joint->type == RP_PULLEY ? joint->pulley_a : at.anchor_b;
        RpPoint over_b = joint->type == RP_PULLEY ? joint->pulley_b : at.anchor_a;
        float distance = rp_min(distance_to_line(point, at.anchor_a, by_pin ? at.anchor_a : over_a),
                                distance_to_line(point, at.anchor_b, by_pin ? at.anchor_b : over_b));
        if (distance >= reach) continue;
        reach = distance;
        found = id;
    }
    return found;
}

static RpPartId pick_part(const RpWorld *world, RpPoint point, float reach) {
    RpPartId found = {RP_NO_PART, 0};
    for (RpPartId id = {0, 0}; id.kind < RP_PART_KINDS; id.kind++)
        for (id.index = 0; id.index < rp_part_count(world, id.kind); id.index++) {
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

RpThing rp_pick(const RpWorld *world, RpPoint point, float reach) {
    RpThing thing = {.joint = pick_joint(world, point, 0.7f * reach, true), .part = {RP_NO_PART, 0}};
    if (rp_is_thing(thing)) return thing;
    thing.part = pick_part(world, point, rp_max(2 * reach, PART_REACH));
    if (rp_is_thing(thing)) {
        RpBodyIds owned = {0};
        rp_part_bodies(world, thing.part, &owned);
        if (owned.count) thing = (RpThing){owned.items[0], .part = {RP_NO_PART, 0}};
        rp_array_free(&owned);
        return thing;
    }
    RpBodyId inside = rp_pick_body(world, point, 0);
    thing.joint = pick_joint(world, point, (inside.serial ? 0.3f : 0.7f) * reach, false);
    if (!rp_is_thing(thing)) thing.body = rp_pick_body(world, point, reach);
    return thing;
}
