#include "scenes/workshop/examples.h"

#include "base/assets.h"
#include "formats/world_file.h"

#include <stdio.h>

const char *const rp_example_names[] = {
    "yard",
    "empty",
    "car",
    "chain_reaction",
    "siege",
    "cradle",
    "double_pendulum",
    "resonance",
    "ramp",
    "gas",
    "clockwork",
    "clock",
    "cogs",
    "lock",
    "carving",
    "orbits",
    "pulleys",
    "lander",
    "toys",
    "fans",
    "level",
    "puzzle",
    "flocks",
    "bank_shots",
    "bonfire",
    "fairground",
    "wildfire",
    "burning_bridge",
    "contraption",
    "jelly_car",
    "robot",
    "pinball",
    "lift",
    "boat",
    "water_wheel",
    "dam",
    "hydraulic_press",
    "hourglass",
    "archimedes",
    "oil_and_honey",
    "rainbow",
    "telescopes",
    "laser_works",
    "marble_race",
    "spirograph",
    "sling_trebuchet",
    "truss",
    "pictures",
    NULL,
};

int rp_example_count(void) { return RP_COUNT(rp_example_names) - 1; }

bool rp_example_load(RpWorld *world, const char *name, RpError *error) {
    char path[64];
    snprintf(path, sizeof path, "gallery/%s.json", name);
    const RpAsset *file = rp_asset_named(path);
    return file ? rp_world_read(world, path, file->bytes, file->size, error) : rp_fail(error, "%s: is missing", path);
}
