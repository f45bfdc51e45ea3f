/* Finding things by where they are. */
#include "play/joint_distance.h"
#include "scenes/workshop/edits/selection.h"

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
        float distance = (by_pin ? rp_distance_to_pins : rp_distance_to_link)(world->physics, id, point);
        if (distance >= reach) continue;
        reach = distance;
        found = id;
    }
    return found;
}

static RpPartId pick_part(const RpWorld *world, RpPoint point, float reach) {
    RpPartId found = {.kind = RP_NO_PART};
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int index = 0; index < rp_part_count(world, kind); index++) {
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

RpThing rp_pick(const RpWorld *world, RpPoint point, float reach) {
    RpThing thing = rp_joint_thing(pick_joint(world, point, 0.7f * reach, true));
    if (rp_is_thing(thing)) return thing;
    thing.part = pick_part(world, point, rp_max(2 * reach, PART_REACH));
    if (rp_is_thing(thing)) {
        RpBodyIds owned = {0};
        rp_part_bodies(world, thing.part, &owned);
        if (owned.count) thing = rp_body_thing(owned.items[0]);
        rp_array_free(&owned);
        return thing;
    }
    RpBodyId inside = rp_pick_body(world, point, 0);
    thing.joint = pick_joint(world, point, (inside.serial ? 0.3f : 0.7f) * reach, false);
    if (!rp_is_thing(thing)) thing.body = rp_pick_body(world, point, reach);
    return thing;
}
