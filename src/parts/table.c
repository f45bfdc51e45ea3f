#include "parts/table.h"

#define KIND(NAME, name, sound) &rp_##name##_kind,
static const RpPartKind *const kinds[RP_PART_KINDS] = {RP_EACH_PART_KIND(KIND)};

const RpPartKind *rp_part_kind(RpPartKindId kind) { return kinds[kind]; }

RpWorld *rp_world_create(uint64_t seed) {
    RpWorld *world = rp_world_create_with((RpPartKinds){kinds, RP_PART_KINDS}, seed);
    rp_physics_set_filter(world->physics, rp_parts_filter_pair, world);
    return world;
}
