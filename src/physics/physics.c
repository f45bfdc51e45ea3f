#include "base/memory.h"
#include "base/os/clock.h"
#include "physics/collide/broad_phase.h"
#include "physics/collide/narrow_phase.h"
#include "physics/lanes/kernels.h"
#include "physics/solve/crashes.h"
#include "physics/solve/field.h"

static const RpStateField FIELDS[] = {
    RP_STATE_VALUE(RpPhysics, settings),
    RP_STATE_VALUE(RpPhysics, last_body_serial),
    RP_STATE_VALUE(RpPhysics, last_joint_serial),
    RP_STATE_VALUE(RpPhysics, changes),
    RP_STATE_ARRAY(RpPhysics, bodies),
    RP_STATE_ARRAY(RpPhysics, motions),
    RP_STATE_ARRAY(RpPhysics, masses),
    RP_STATE_ARRAY(RpPhysics, extras),
    RP_STATE_ARRAY(RpPhysics, shapes),
    RP_STATE_ARRAY(RpPhysics, points),
    RP_STATE_VALUE(RpPhysics, wasted_points),
    RP_STATE_VALUE(RpPhysics, running_surfaces),
    RP_STATE_VALUE(RpPhysics, placed),
    RP_STATE_ARRAY(RpPhysics, hulls),
    RP_STATE_ARRAY(RpPhysics, proxies),
    RP_STATE_ARRAY(RpPhysics, joints),
    RP_STATE_ARRAY(RpPhysics, skins),
    RP_STATE_ARRAY(RpPhysics, skin_points),
    RP_STATE_ARRAY(RpPhysics, free_bodies),
    RP_STATE_ARRAY(RpPhysics, free_shapes),
    RP_STATE_ARRAY(RpPhysics, free_hulls),
    RP_STATE_ARRAY(RpPhysics, free_joints),
    RP_STATE_ARRAY(RpPhysics, field_bodies),
    RP_STATE_ARRAY(RpPhysics, grid.entries),
    RP_STATE_ARRAY(RpPhysics, grid.links),
    RP_STATE_ARRAY(RpPhysics, grid.buckets),
    RP_STATE_VALUE(RpPhysics, grid.levels),
    RP_STATE_ARRAY(RpPhysics, moved),
    RP_STATE_ARRAY(RpPhysics, unseamed),
    RP_STATE_ARRAY(RpPhysics, active.pairs),
    RP_STATE_ARRAY(RpPhysics, active.contacts),
    RP_STATE_ARRAY(RpPhysics, resting.pairs),
    RP_STATE_ARRAY(RpPhysics, resting.contacts),
    RP_STATE_VALUE(RpPhysics, unsorted_pairs),
    RP_STATE_VALUE(RpPhysics, any_woke),
    RP_STATE_VALUE(RpPhysics, any_born),
    RP_STATE_ARRAY(RpPhysics, events),
    RP_STATE_VALUE(RpPhysics, collision_steps),
    RP_STATE_VALUE(RpPhysics, step),
    RP_STATE_VALUE(RpPhysics, field_strength),
};
#define STATE ((RpStateTable){FIELDS, RP_COUNT(FIELDS)})

static void end_phase(RpPhysics *physics, RpPhase phase, double *since) {
    double now = rp_clock_seconds();
    physics->stats.seconds[phase] += now - *since;
    *since = now;
}

static void take_collision_step(RpPhysics *physics, RpWorkers *workers) {
    double since = rp_clock_seconds();
    rp_arena_reset(&physics->arena);

    rp_foresee_field(physics);
    rp_find_pairs(physics, workers);
    end_phase(physics, RP_PHASE_PAIRS, &since);

    rp_update_contacts(physics, workers);
    rp_foresee_crashes(physics);
    end_phase(physics, RP_PHASE_CONTACTS, &since);

    if (physics->any_born) rp_estimate_forces(physics);
    RpPlan plan = rp_find_islands(physics);
    rp_choose_clusters(physics, &plan);
    rp_choose_substeps(physics, &plan);
    rp_form_batches(physics, &plan);
    end_phase(physics, RP_PHASE_PLAN, &since);

    rp_solve(physics, &plan, workers);
    end_phase(physics, RP_PHASE_SOLVE, &since);

    rp_finish_step(physics, &plan);
    physics->pair_index.queries = 0;
    end_phase(physics, RP_PHASE_FINISH, &since);
}

void rp_physics_step(RpPhysics *physics, RpWorkers *workers) {
    physics->events.count = 0;
    physics->stats = (RpStepStats){0};
    rp_choose_collision_steps(physics, workers);
    for (physics->collision_step = 0; physics->collision_step < physics->collision_steps; physics->collision_step++)
        take_collision_step(physics, workers);
}

RpSettings rp_default_settings(void) { return (RpSettings){.gravity = {0, -9.81f}, .sleep = true}; }

RpPhysics *rp_physics_create(void) {
    RpPhysics *physics = rp_allocate(1, sizeof *physics);
    physics->settings = rp_default_settings();
    physics->collision_steps = 1, physics->step = RP_STEP, physics->field_strength = -1;
    physics->kernels = rp_wide_has_avx2() ? &RP_AVX2_KERNELS : &RP_BASELINE_KERNELS;
    return physics;
}

void rp_physics_destroy(RpPhysics *physics) {
    if (!physics) return;
    rp_state_free(STATE, physics);
    rp_array_free(&physics->awake_bodies);
    rp_array_free(&physics->awake_joints);
    rp_array_free(&physics->mechanisms);
    rp_array_free(&physics->pins);
    rp_array_free(&physics->pair_index.starts);
    rp_array_free(&physics->pair_index.ends);
    rp_arena_free(&physics->arena);
    for (int i = 0; i < RP_MAX_WORKERS; i++) {
        rp_arena_free(&physics->scratch[i].arena);
        rp_array_free(&physics->scratch[i].found);
        rp_array_free(&physics->scratch[i].near);
    }
    free(physics);
}

const RpSettings *rp_physics_settings(const RpPhysics *physics) { return &physics->settings; }

void rp_physics_set_settings(RpPhysics *physics, const RpSettings *settings) {
    for (int i = 0; settings->geometric_bounce != physics->settings.geometric_bounce && i < physics->bodies.count; i++)
        rp_body_refilter(physics, rp_body_at(physics, i));
    physics->settings = *settings;
    physics->field_strength = -1;
    for (int i = 0; i < physics->bodies.count; i++) rp_body_wake(physics, rp_body_at(physics, i));
}

int rp_physics_event_count(const RpPhysics *physics) { return physics->events.count; }
const RpPhysicsEvent *rp_physics_events(const RpPhysics *physics) { return physics->events.items; }
const RpStepStats *rp_physics_stats(const RpPhysics *physics) { return &physics->stats; }

const char *rp_phase_name(RpPhase phase) {
    static const char *const names[RP_PHASES] = {"pairs", "contacts", "plan", "solve", "finish"};
    return names[phase];
}

void rp_physics_copy(RpPhysics *to, const RpPhysics *from) {
    rp_state_copy(STATE, to, from);
    to->awake_lists_are_current = to->mechanisms_are_current = false;
    to->pair_index.queries = 0;
}

uint64_t rp_physics_hash(const RpPhysics *physics, uint64_t hash) { return rp_state_hash(STATE, physics, hash); }
size_t rp_physics_bytes(const RpPhysics *physics) { return sizeof *physics + rp_state_bytes(STATE, physics); }
