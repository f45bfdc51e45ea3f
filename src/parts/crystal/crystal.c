#include "parts/crystal/crystal.h"

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpCrystal, position), .help = "Where it is"},
    {"taken", RP_ONE(BOOL, RpCrystal, taken), .flags = RP_PROGRESS},
};

static const RpProperty transient[] = {{"fading", RP_FLOAT(RpCrystal, fading), RP_RANGE("s", 0, RP_CRYSTAL_FADES_IN)}};

static bool is_touched(const RpWorld *world, const RpCrystal *crystal) {
    RpInts near = {0};
    rp_query_box(world->physics, rp_box_around(crystal->position, RP_CRYSTAL_RADIUS), (RpQueryFilter){0}, &near);
    bool found = false;
    for (int i = 0; i < near.count && !found; i++)
        found = rp_part_owning(world, rp_body_at(world->physics, near.items[i])).kind == RP_PART_SPACEMAN;
    rp_array_free(&near);
    return found;
}

static bool after_step(RpWorld *world, void *part) {
    RpCrystal *crystal = part;
    crystal->fading = rp_max(crystal->fading - RP_STEP, 0);
    if (crystal->taken || !is_touched(world, crystal)) return true;
    crystal->taken = true;
    crystal->fading = RP_CRYSTAL_FADES_IN;
    return true;
}

const RpPartKind rp_crystal_kind = {
    .schema = {"crystal", sizeof(RpCrystal), RP_PROPERTIES(properties), NULL},
    .transient = RP_PROPERTIES(transient),
    .about = "A prize for a spaceman to reach",
    .after_step = after_step,
};
