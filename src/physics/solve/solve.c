/* A substep is half a kick, a drift and half a kick (velocity Verlet), with the constraints solved after each half, as
 * in Andersen's RATTLE. The kick holds the constraints' last impulses as well as the outside forces. It is simply how
 * much each body's velocity changed in the substep before, so the warm start needs no pass over the constraints. */
#include "physics/solve/bounce.h"
#include "physics/solve/field.h"
#include "physics/solve/integrate.h"
#include "physics/solve/joints.h"
#include "physics/solve/substep_count.h"

/* Rounding gathers in the kicks, so they are summed afresh this often. */
enum { SUBSTEPS_PER_WARM_START = 8 };

static const RpQuad MOTION = {1, 1, 1, 0};

typedef void ZoneWork(RpBatch *batch, RpZone *zone);

typedef struct ZoneJob {
    RpBatch *batch;
    ZoneWork *work;
} ZoneJob;

static void work_on_zones(void *context, int first, int end, int worker) {
    (void)worker;
    const ZoneJob *job = context;
    for (int i = first; i < end; i++) job->work(job->batch, &job->batch->zones[i]);
}

/* All but the border. */
static void in_each_zone(RpBatch *batch, ZoneWork *work) {
    rp_workers_run(batch->workers, work_on_zones, &(ZoneJob){batch, work}, batch->zone_count, 1);
}

static void warm_start(RpBatch *batch, RpZone *zone) {
    for (const RpRange *bodies = zone->bodies; bodies < zone->bodies + 2; bodies++) {
        for (int i = bodies->first; i < bodies->end; i++) {
            batch->masses[i].kick = batch->inputs[i].acceleration * batch->h;
            batch->inputs[i].start = batch->bodies[i].velocity * MOTION;
        }
    }
    rp_run_pass(batch, zone, RP_PASS_WARM);
}

static void begin(RpBatch *batch, RpZone *zone) {
    for (int slot = zone->bodies[0].first; slot < zone->bodies[0].end; slot++) {
        const RpBody *body = &batch->physics->bodies.items[batch->body_indices[slot]];
        const RpMassData *mass_data = &batch->physics->masses.items[batch->body_indices[slot]];
        const RpIsland *island = &batch->islands[batch->island_of_slot[slot]];
        batch->bodies[slot] = (RpSolverBody){.velocity = {body->velocity.x, body->velocity.y, body->spin, 0}};
        batch->masses[slot].inverses =
            (RpQuad){mass_data->inv_mass, mass_data->inv_inertia, island->stiffness, rp_calm_speed(island)};
        if (mass_data->jointed)
            batch->masses[slot].inverses[1] = rp_steady_inv_inertia(batch->physics, batch->body_indices[slot], island);
        batch->inputs[slot].acceleration = rp_take_acceleration(batch->physics, batch->body_indices[slot]);
    }
    if (batch->islands->in_field && zone == batch->zones) rp_start_field(batch);
    rp_pack_zone(batch, zone);
    rp_run_pass(batch, zone, RP_PASS_PREPARE);
    for (int i = zone->contacts.first; i < zone->contacts.end && !zone->elastic; i++)
        zone->elastic = batch->contacts[i].elastic;
    warm_start(batch, zone);
}

static void kick(RpBatch *batch, RpZone *zone) {
    RpSolverBody *bodies = batch->bodies;
    RpSolverMass *masses = batch->masses;
    RpSolverInput *inputs = batch->inputs;
    bool repeat = batch->substep % SUBSTEPS_PER_WARM_START;
    for (int i = zone->bodies[0].first, end = zone->bodies[0].end; i < end; i++) {
        if (repeat) {
            masses[i].kick = bodies[i].velocity - inputs[i].start;
            inputs[i].start = bodies[i].velocity * MOTION;
        }
        bodies[i].velocity = inputs[i].start + masses[i].kick * 0.5f;
    }
    if (zone->elastic) rp_run_pass(batch, zone, RP_PASS_SCAN);
}

static void push_drift_and_relax(RpBatch *batch, RpZone *zone) {
    RpSolverBody *bodies = batch->bodies;
    const RpSolverMass *masses = batch->masses;
    float h = batch->h;
    rp_run_pass(batch, zone, RP_PASS_PUSH);
    for (const RpRange *range = zone->bodies; range < zone->bodies + 2; range++) {
        for (int i = range->first, end = range->end; i < end; i++) {
            bodies[i].offset += bodies[i].velocity * h;
            bodies[i].velocity += masses[i].kick * 0.5f;
        }
    }
    if (batch->field.fine) rp_update_field(batch, (float)(batch->substep + 1) * h);
    rp_run_pass(batch, zone, RP_PASS_RELAX);
}

static void finish(RpBatch *batch, RpZone *zone) {
    rp_run_pass(batch, zone, RP_PASS_STORE);
    for (int slot = zone->bodies[0].first; slot < zone->bodies[0].end; slot++)
        rp_move(batch->physics, batch->body_indices[slot], &batch->bodies[slot],
                &batch->islands[batch->island_of_slot[slot]]);
}

static void solve_batch(RpBatch *batch) {
    rp_lay_out(batch);
    RpZone *border = rp_border(batch);
    in_each_zone(batch, begin);
    begin(batch, border);
    for (batch->substep = 0; batch->substep < batch->substeps; batch->substep++) {
        if (batch->substep > 0 && batch->substep % SUBSTEPS_PER_WARM_START == 0) {
            in_each_zone(batch, warm_start);
            warm_start(batch, border);
        }
        in_each_zone(batch, kick);
        kick(batch, border);
        rp_bounce(batch);
        rp_run_pass(batch, border, RP_PASS_PUSH);
        in_each_zone(batch, push_drift_and_relax);
        rp_run_pass(batch, border, RP_PASS_RELAX);
    }
    rp_measure_need(batch);
    finish(batch, border);
    in_each_zone(batch, finish);
}

enum {
    LEAST_SHARED_WORK = 3000, /* constraints times substeps */
    FLIGHTS_PER_JOB = 256,
};

typedef struct Solve {
    RpPhysics *physics;
    RpPlan *plan;
} Solve;

/* One island, which all workers solve together. */
static bool is_shared(const RpBatch *batch) {
    return batch->constraint_count > RP_ZONE_CONSTRAINTS || batch->islands->in_field;
}

static void solve_batches(void *context, int first, int end, int worker) {
    const Solve *solve = context;
    for (int i = first; i < end; i++) {
        RpBatch batch = rp_batch_of(solve->physics, solve->plan, i, worker);
        if (!is_shared(&batch)) solve_batch(&batch);
    }
}

static void fly_bodies(void *context, int first, int end, int worker) {
    (void)worker;
    const Solve *solve = context;
    for (int i = first; i < end; i++) rp_move_freely(solve->physics, solve->plan->bodies[i], &solve->plan->islands[i]);
}

void rp_solve(RpPhysics *physics, RpPlan *plan, RpWorkers *workers) {
    Solve solve = {physics, plan};
    int64_t separate_work = 0;
    for (int i = 0; i < plan->batch_count; i++) {
        RpBatch batch = rp_batch_of(physics, plan, i, 0);
        batch.workers = workers;
        if (is_shared(&batch))
            solve_batch(&batch);
        else
            separate_work += batch.constraint_count * batch.substeps;
    }
    rp_workers_run(separate_work > LEAST_SHARED_WORK ? workers : NULL, solve_batches, &solve, plan->batch_count, 1);
    rp_workers_run(workers, fly_bodies, &solve, plan->flying_count, FLIGHTS_PER_JOB);
    for (int i = 0; i < plan->kinematic_count; i++) rp_move_kinematic(physics, plan->kinematic[i]);
}
