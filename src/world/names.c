#include "world/world.h"

bool rp_object_exists(const RpWorld *world, RpObject object) {
    if (object.body.serial) return rp_body(world->physics, object.body);
    if (object.joint.serial) return rp_joint(world->physics, object.joint);
    return object.part.kind == RP_NO_PART || rp_part_get(world, object.part);
}

static int slot_of(RpObject object) { return object.joint.serial ? object.joint.index : object.part.slot; }
static uint32_t owner_of(RpObject object) { return object.joint.serial ? object.joint.serial : object.part.generation; }

static RpBlob name_of(const RpWorld *world, RpObject object) {
    if (object.body.serial) {
        const RpBodyData *data = rp_world_find_body_data(world, object.body);
        return data ? data->name : (RpBlob){0};
    }
    const RpNameTags *tags = object.joint.serial ? &world->names.joints : &world->names.parts;
    if (!rp_is_object(object) || !rp_object_exists(world, object) || slot_of(object) >= tags->count) return (RpBlob){0};
    RpNameTag tag = tags->items[slot_of(object)];
    return tag.owner == owner_of(object) ? tag.name : (RpBlob){0};
}

const char *rp_object_name(const RpWorld *world, RpObject object) {
    RpBlob name = name_of(world, object);
    return name.entry ? rp_world_text(world, name) : NULL;
}

RpNameUse rp_name_look_up(const RpWorld *world, const char *name, RpObject *bearer) {
    int entry = rp_pool_find_text(&world->pool, name).entry;
    const RpObject candidates[] = {
        entry < world->named.count ? rp_body_object(world->named.items[entry]) : rp_world_object(),
        entry < world->names.bearers.count ? world->names.bearers.items[entry] : rp_world_object()};
    RpNameUse use = RP_NAME_UNKNOWN;
    for (int i = 0; entry && i < RP_COUNT(candidates) && use != RP_NAME_IN_USE; i++) {
        if (!rp_is_object(candidates[i])) continue;
        bool has_it = name_of(world, candidates[i]).entry == entry;
        if (!has_it && rp_object_exists(world, candidates[i])) continue; /* it has been renamed */
        use = has_it ? RP_NAME_IN_USE : RP_NAME_OF_GONE;
        *bearer = candidates[i];
    }
    return use;
}

static RpObject *bearer_of(RpWorld *world, RpBlob name) {
    while (world->names.bearers.count <= name.entry) rp_array_push(&world->names.bearers, rp_world_object());
    return &world->names.bearers.items[name.entry];
}

bool rp_object_set_name(RpWorld *world, RpObject object, const char *name) {
    RpObject bearer;
    if (!rp_is_object(object) || !rp_object_exists(world, object)) return false;
    if (rp_name_look_up(world, name, &bearer) == RP_NAME_IN_USE) return rp_same_object(bearer, object);
    if (object.body.serial) return rp_world_set_name(world, object.body, name);
    RpBlob kept = rp_pool_add_text(&world->pool, name);
    RpNameTags *tags = object.joint.serial ? &world->names.joints : &world->names.parts;
    while (tags->count <= slot_of(object)) rp_array_push(tags, (RpNameTag){0});
    tags->items[slot_of(object)] = (RpNameTag){owner_of(object), kept};
    *bearer_of(world, kept) = object;
    return true;
}

void rp_name_mark_gone(RpWorld *world, const char *name) {
    if (rp_name_is_in_use(world, name)) return;
    RpBlob kept = rp_pool_add_text(&world->pool, name);
    *bearer_of(world, kept) = rp_gone_object((uint32_t)kept.entry);
}
