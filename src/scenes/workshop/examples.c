#include "scenes/workshop/examples.h"

#include "base/assets.h"
#include "formats/world_file.h"

#include <stdio.h>
#include <string.h>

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
    "orbits",
    "pulleys",
    "lander",
    "toys",
    "fans",
    "level",
    "flocks",
    "bank_shots",
    "bonfire",
    "fairground",
    "wildfire",
    "burning_bridge",
    "contraption",
    NULL,
};

int rp_example_count(void) { return RP_COUNT(rp_example_names) - 1; }

void rp_forget_starter_note(RpWorld *world) {
    static const char *const starters[] = {"yard", "empty", "level"};
    for (int i = 0; i < RP_COUNT(starters); i++) {
        RpWorld *starter = rp_world_create(1);
        RpError error;
        rp_example_load(starter, starters[i], &error);
        if (strcmp(rp_world_text(world, world->level.hint), rp_world_text(starter, starter->level.hint)) == 0)
            world->level.hint = (RpBlob){0};
        if (strcmp(rp_world_text(world, world->level.title), rp_world_text(starter, starter->level.title)) == 0)
            world->level.title = (RpBlob){0};
        rp_world_destroy(starter);
    }
}

bool rp_example_load(RpWorld *world, const char *name, RpError *error) {
    char path[64];
    snprintf(path, sizeof path, "gallery/%s.json", name);
    const RpAsset *file = rp_asset_named(path);
    return file ? rp_world_read(world, path, file->bytes, file->size, error) : rp_fail(error, "%s: is missing", path);
}
