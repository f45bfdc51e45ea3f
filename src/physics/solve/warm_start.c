/* A world that has just been loaded has no forces to start from, and in the lanes it would drop until they built up.
 * But its contacts and joints are springs, and how far each is stretched says what it bore. Their common stiffness is
 * the one at which the ground carries the island's weight. */
#include "physics/solve/batch.h"

/* If the forces found would shake the bodies harder than this many g, they were not resting but made to overlap. */
#define MOST_SHAKE 6.0f

typedef struct Balance {
    RpVec weight; /* with the pull of real springs */
    RpVec support;
    float shake; /* the mean square of the bodies' accelerations */
} Balance;

static void run_pass(const RpBatch *batch, RpPass pass) {
    for (const RpZone *zone = batch->zones; zone <= rp_border(batch); zone++) rp_run_passes(batch, zone, pass);
}

/* Leaves in the kicks what the constraints would do at each island's stiffness. */
static void try_stiffnesses(RpBatch *batch) {
    for (int slot = 0; slot < batch->body_count; slot++) {
        batch->masses[slot].inverses[2] = batch->islands[batch->island_of_slot[slot]].stiffness;
        batch->masses[slot].kick = batch->inputs[slot].acceleration * batch->h;
    }
    run_pass(batch, RP_PASS_ESTIMATE);
    run_pass(batch, RP_PASS_WARM);
}

static void set_stiffnesses(RpBatch *batch, float stiffness) {
    for (int i = 0; i < batch->island_count; i++) batch->islands[i].stiffness = stiffness;
    try_stiffnesses(batch);
}

static void set_bodies(RpBatch *batch) {
    for (int slot = 0; slot < batch->body_count; slot++) {
        const RpMassData *mass_data = &batch->physics->masses.items[batch->body_indices[slot]];
        RpVec gravity = rp_scale(batch->physics->settings.gravity,
                                 batch->physics->bodies.items[batch->body_indices[slot]].spec.gravity_scale);
        batch->bodies[slot] = (RpSolverBody){0};
        batch->masses[slot].inverses = (RpQuad){mass_data->inv_mass, mass_data->inv_inertia, RP_MAX_SUBSTEPS, 0};
        batch->inputs[slot].acceleration = (RpQuad){gravity.x, gravity.y, 0, 0};
    }
}

static RpVec momentum_of(const RpBatch *batch, int slot) {
    const RpSolverMass *weight = &batch->masses[slot];
    return (RpVec){weight->kick[0] / weight->inverses[0], weight->kick[1] / weight->inverses[0]};
}

static void find_stiffnesses(RpBatch *batch, Balance *balances) {
    const int32_t *island = batch->island_of_slot;
    set_stiffnesses(batch, 0);
    for (int i = 0; i < batch->body_count; i++)
        balances[island[i]].weight = rp_add(balances[island[i]].weight, momentum_of(batch, i));
    set_stiffnesses(batch, RP_MAX_SUBSTEPS);
    for (int i = 0; i < batch->body_count; i++)
        balances[island[i]].support = rp_add(balances[island[i]].support, momentum_of(batch, i));
    for (int i = 0; i < batch->island_count; i++) {
        float weight = rp_length(balances[i].weight),
              support = rp_length(rp_sub(balances[i].support, balances[i].weight));
        batch->islands[i].stiffness = support > 0.9f * weight ? RP_MAX_SUBSTEPS * sqrtf(weight / support) : 0;
    }
    try_stiffnesses(batch);
    for (int i = 0; i < batch->body_count; i++) {
        RpQuad kick = batch->masses[i].kick / batch->h;
        balances[island[i]].shake +=
            (kick[0] * kick[0] + kick[1] * kick[1]) / batch->masses[i].inverses[0] / batch->islands[island[i]].mass;
    }
}

static void estimate_batch(RpBatch *batch) {
    rp_lay_out(batch);
    set_bodies(batch);
    run_pass(batch, RP_PASS_PREPARE);
    Balance *balances = RP_TAKE_ZEROED(batch->arena, Balance, batch->island_count);
    find_stiffnesses(batch, balances);
    float most_shake = MOST_SHAKE * rp_length(batch->physics->settings.gravity);
    for (int i = 0; i < batch->island_count; i++)
        if (!(balances[i].shake <= most_shake * most_shake)) batch->islands[i].stiffness = 0;
    try_stiffnesses(batch);
    run_pass(batch, RP_PASS_STORE);
    for (int slot = 0; slot < batch->body_count; slot++) {
        const RpIsland *island = &batch->islands[batch->island_of_slot[slot]];
        RpMassData *mass_data = &batch->physics->masses.items[batch->body_indices[slot]];
        if (island->stiffness > 0)
            mass_data->stiffness = mass_data->wanted = rp_max(island->stiffness, RP_BASE_SUBSTEPS);
    }
}

void rp_estimate_forces(RpPhysics *physics) {
    physics->any_born = false;
    RpPlan plan = rp_find_islands(physics);
    for (RpIsland *island = plan.islands; island < plan.islands + plan.island_count; island++)
        if (island->is_new && island->constraint_count && island->hard_count < island->body_count)
            island->substeps = RP_BASE_SUBSTEPS;
    rp_form_batches(physics, &plan);
    for (int i = 0; i < plan.batch_count; i++) {
        RpBatch batch = rp_batch_of(physics, &plan, i, 0);
        estimate_batch(&batch);
    }
}
