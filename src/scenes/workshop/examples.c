#include "scenes/workshop/examples.h"

#include "base/assets.h"
#include "formats/world_file.h"

#include <stdio.h>
#include <string.h>

/* Replays hold their places in this list and start from their files. So new ones go last, and one that is made anew
 * takes a new name. */
const char *const rp_example_names[] = {
    "yard",
    "empty",
    "car",
    "chain_reaction",
    "trebuchet",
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
    "old_contraption",
    "contraption",
    "siege",
    NULL,
};

/* Scripts and replays still open the retired ones, but the gallery shows their successors. */
static const struct {
    const char *retired, *successor;
} successions[] = {{"trebuchet", "siege"}, {"old_contraption", "contraption"}};

int rp_example_count(void) { return RP_COUNT(rp_example_names) - 1; }

static bool replaces(int later, int earlier) {
    for (int i = 0; i < RP_COUNT(successions); i++)
        if (strcmp(rp_example_names[earlier], successions[i].retired) == 0)
            return strcmp(rp_example_names[later], successions[i].successor) == 0;
    return false;
}

int rp_example_shown_at(int index) {
    for (int other = 0; other < rp_example_count(); other++) {
        if (replaces(other, index)) return other;
        if (replaces(index, other)) return RP_NONE;
    }
    return index;
}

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
