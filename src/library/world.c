#include "library/library.h"

#include "base/memory.h"
#include "formats/world_file.h"
#include "formulas/formulas.h"
#include "world/records.h"

#include <string.h>

#define SEED 1 /* that of `rumpus run`, so that both give the same results */

static void adopt(RumpusWorld *world, RpWorld *sim) {
    rp_world_destroy(world->sim);
    world->sim = sim;
    world->salt = (uint32_t)rp_scramble((uintptr_t)sim ^ (uint64_t)world->salt << 32);
}

RumpusWorld *rumpus_create(void) {
    RumpusWorld *world = rp_allocate(1, sizeof *world);
    adopt(world, rp_world_create(SEED));
    return world;
}

void rumpus_destroy(RumpusWorld *world) {
    if (!world) return;
    rp_workers_destroy(world->workers);
    rp_world_destroy(world->sim);
    free(world);
}

const char *rumpus_error(const RumpusWorld *world) { return world ? world->error.message : "world: must not be NULL"; }

static bool adopt_if(bool loaded, RumpusWorld *world, RpWorld *sim, const char *name) {
    if (loaded && rp_formulas_fault(sim)) loaded = rp_fail(&world->error, "%s: %s", name, rp_formulas_fault(sim));
    if (loaded)
        adopt(world, sim);
    else
        rp_world_destroy(sim);
    return loaded;
}

bool rumpus_load(RumpusWorld *world, const char *path) {
    if (!rp_library_given(world, path, "path")) return false;
    RpWorld *sim = rp_world_create(SEED);
    return adopt_if(rp_world_load(sim, path, &world->error), world, sim, path);
}

bool rumpus_load_text(RumpusWorld *world, const char *text) {
    if (!rp_library_given(world, text, "text")) return false;
    RpWorld *sim = rp_world_create(SEED);
    return adopt_if(rp_world_read(sim, "text", text, strlen(text), &world->error), world, sim, "text");
}

bool rumpus_save(RumpusWorld *world, const char *path) {
    return rp_library_given(world, path, "path") && rp_world_save(world->sim, path, &world->error);
}

bool rumpus_set_gravity(RumpusWorld *world, RumpusVec gravity) {
    double most = rp_property_find(rp_world_schema.properties, "gravity")->high;
    if (!rp_library_vec_within(world, gravity, most, "gravity")) return false;
    RpSettings settings = *rp_physics_settings(world->sim->physics);
    settings.gravity = (RpVec){(float)gravity.x, (float)gravity.y};
    rp_physics_set_settings(world->sim->physics, &settings);
    return true;
}

bool rumpus_set_threads(RumpusWorld *world, int threads) {
    if (!world) return false;
    if (threads < 0 || threads > RP_MAX_WORKERS)
        return rp_fail(&world->error, "threads: must be from 0 to %d", RP_MAX_WORKERS);
    rp_workers_destroy(world->workers);
    world->workers = threads == 1 ? NULL : rp_workers_create(threads);
    return true;
}

bool rumpus_step(RumpusWorld *world, int steps) {
    if (!world) return false;
    if (steps < 0) return rp_fail(&world->error, "steps: must be at least 0");
    bool was_sound = !rp_formulas_fault(world->sim);
    for (int i = 0; i < steps; i++) {
        rp_world_step(world->sim, world->workers);
        if (was_sound && rp_formulas_fault(world->sim))
            return rp_fail(&world->error, "%s", rp_formulas_fault(world->sim));
    }
    return true;
}

double rumpus_time(const RumpusWorld *world) { return world ? (double)world->sim->steps / RP_STEPS_PER_SECOND : 0; }

uint64_t rumpus_hash(const RumpusWorld *world) { return world ? rp_world_hash(world->sim, 0) : 0; }
