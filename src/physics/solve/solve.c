/* In the lanes, a substep is half a kick, a drift and half a kick (velocity Verlet), with the constraints solved after
 * each half, as in Andersen's RATTLE. The kick holds the constraints' last impulses as well as the outside forces. It
 * is simply how much each body's velocity changed in the substep before, so the warm start needs no pass over them. */
#include "physics/direct/energy.h"
#include "physics/lanes/kernels.h"
#include "physics/solve/angular_momentum.h"
#include "physics/solve/bounce.h"
#include "physics/solve/coupling.h"
#include "physics/solve/field.h"
#include "physics/solve/integrate.h"
#include "physics/solve/substep_count.h"

enum {
    SUBSTEPS_PER_WARM_START = 8, /* rounding gathers in the kicks, so they are summed afresh this often */
    LEAST_SHARED_WORK = 3000,    /* constraints times substeps */
    CLUSTER_WORK = 60,           /* that each of a cluster's bodies counts as */
    FLIGHTS_PER_JOB = 256,
    FETCH_AHEAD = 10, /* bodies */
};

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

static void start_kicks(const RpBatch *batch, const RpZone *zone) {
    for (const RpRange *slots = zone->bodies; slots < zone->bodies + 2; slots++) {
        for (int i = slots->first; i < slots->end; i++) {
            batch->masses[i].kick = batch->inputs[i].acceleration * batch->h;
            batch->inputs[i].start = batch->bodies[i].velocity * MOTION;
        }
    }
}

static void warm_start(RpBatch *batch, RpZone *zone) {
    start_kicks(batch, zone);
    rp_run_passes(batch, zone, RP_PASS_WARM);
}

static unsigned relaxing_passes(const RpBatch *batch) {
    return RP_PASS_RELAX | (batch->substep + 1 == batch->substeps ? RP_PASS_STORE : 0);
}

/* A zone's bodies lie all over the world's lists, which in a large one have left the cache. */
static inline void fetch_body(const RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    __builtin_prefetch(body), __builtin_prefetch(&body->spec), __builtin_prefetch(&body->reach);
    __builtin_prefetch(&physics->motions.items[index]), __builtin_prefetch(&physics->motions.items[index].direct);
    __builtin_prefetch(&physics->masses.items[index]), __builtin_prefetch(&physics->masses.items[index].pushed);
}

static inline void fetch_proxy(const RpPhysics *physics, int body) {
    int index = rp_max_int(physics->motions.items[body].first_proxy, 0);
    if (!physics->proxies.count) return;
    __builtin_prefetch(&physics->proxies.items[index].radius), __builtin_prefetch(&physics->proxies.items[index].next);
    __builtin_prefetch(&physics->grid.entries.items[index]);
}

static void begin(RpBatch *batch, RpZone *zone) {
    RpPhysics *physics = batch->physics;
    for (int slot = zone->bodies[0].first; slot < zone->bodies[0].end; slot++) {
        if (slot + FETCH_AHEAD < zone->bodies[0].end) fetch_body(physics, batch->body_indices[slot + FETCH_AHEAD]);
        int index = batch->body_indices[slot];
        const RpBody *body = &physics->bodies.items[index];
        const RpMassData *data = &physics->masses.items[index];
        const RpIsland *island = &batch->islands[batch->island_of_slot[slot]];
        batch->bodies[slot] = (RpSolverBody){.velocity = {body->velocity.x, body->velocity.y, body->spin, 0}};
        batch->masses[slot].inverses =
            (RpQuad){data->inv_mass, data->inv_inertia, island->stiffness, rp_calm_speed(island->body_count)};
        bool direct = physics->motions.items[index].direct =
            island->cluster_count && batch->plan->cluster_of[index] != RP_NONE;
        batch->inputs[slot].acceleration = direct ? (RpQuad){0} : rp_outside_acceleration(physics, index);
    }
    if (batch->islands->in_field && zone == batch->zones) rp_start_field(batch);
    if (batch->field.fine && zone == batch->zones) rp_sum_field_impulses(batch, true);
    start_kicks(batch, zone);
    rp_run_passes(batch, zone, RP_PASS_PREPARE | RP_PASS_WARM);
    for (int i = zone->contacts.first; i < zone->contacts.end && !zone->scans; i++)
        zone->scans = batch->contacts[i].elastic || batch->contacts[i].turns;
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
    if (zone->scans) rp_run_passes(batch, zone, RP_PASS_SCAN);
}

static void push(RpBatch *batch, RpZone *zone) { rp_run_passes(batch, zone, RP_PASS_PUSH); }

static void drift_and_relax(RpBatch *batch, RpZone *zone) {
    RpSolverBody *bodies = batch->bodies;
    RpSolverMass *masses = batch->masses;
    float h = batch->h;
    bool last = batch->substep + 1 == batch->substeps;
    for (const RpRange *slots = zone->bodies; slots < zone->bodies + 2; slots++) {
        for (int i = slots->first, end = slots->end; i < end; i++) {
            bodies[i].offset += bodies[i].velocity * h;
            bodies[i].velocity += masses[i].kick * 0.5f;
            if (last) masses[i].strain = (RpQuad){0};
        }
    }
    if (batch->field.fine) {
        rp_update_field(batch, (float)(batch->substep + 1) * h);
        rp_sum_field_impulses(batch, last);
    }
    rp_run_passes(batch, zone, relaxing_passes(batch));
}

static void push_drift_and_relax(RpBatch *batch, RpZone *zone) {
    push(batch, zone);
    drift_and_relax(batch, zone);
}

static void move(RpBatch *batch, RpZone *zone) {
    for (int slot = zone->bodies[0].first; slot < zone->bodies[0].end; slot++) {
        if (slot + FETCH_AHEAD < zone->bodies[0].end) {
            fetch_body(batch->physics, batch->body_indices[slot + FETCH_AHEAD]);
            fetch_proxy(batch->physics, batch->body_indices[slot + FETCH_AHEAD / 3]);
        }
        rp_move(batch->physics, batch->body_indices[slot], batch->bodies[slot].velocity, batch->bodies[slot].offset,
                &batch->islands[batch->island_of_slot[slot]]);
    }
}

static void take_substep(RpBatch *batch) {
    RpZone *border = rp_border(batch);
    if (batch->substep > 0 && batch->substep % SUBSTEPS_PER_WARM_START == 0) {
        in_each_zone(batch, warm_start);
        warm_start(batch, border);
        if (batch->couplings) rp_recall_clusters(batch);
    }
    in_each_zone(batch, kick);
    kick(batch, border);
    rp_bounce(batch);
    push(batch, border);
    if (batch->couplings) {
        in_each_zone(batch, push);
        rp_advance_clusters(batch);
    }
    in_each_zone(batch, batch->couplings ? drift_and_relax : push_drift_and_relax);
    rp_run_passes(batch, border, relaxing_passes(batch));
    if (batch->couplings) rp_project_clusters(batch);
}

static void solve_batch(RpBatch *batch) {
    rp_lay_out(batch);
    RpZone *border = rp_border(batch);
    batch->preload_rate = rp_preload_rate(batch->physics, batch->islands);
    in_each_zone(batch, begin);
    begin(batch, border);
    if (batch->islands->cluster_count) rp_begin_clusters(batch);
    for (batch->substep = 0; batch->substep < batch->substeps; batch->substep++) take_substep(batch);
    if (batch->couplings) rp_end_clusters(batch);
    rp_measure_strain(batch);
    if (batch->field.fine) rp_restore_angular_momentum(batch);
    in_each_zone(batch, move);
}

static void solve_directly(RpPhysics *physics, const RpPlan *plan, RpIsland *island, RpArena *arena) {
    rp_arena_reset(arena);
    RpCluster *cluster = rp_cluster_begin(physics, &plan->clusters[island->first_cluster], arena);
    double energy = rp_cluster_energy(cluster);
    physics->kernels->direct->advance(cluster, physics->step);
    physics->kernels->direct->close_gaps(cluster);
    rp_cluster_shed_surplus(cluster, energy);
    rp_cluster_end(cluster);
    island->restless = cluster->is_driven;
    island->substeps = cluster->substeps;
    for (const RpClusterBody *body = cluster->bodies; body < cluster->bodies + cluster->body_count; body++) {
        physics->motions.items[body->index].direct = true;
        rp_move(physics, body->index, body->velocity, body->now.offset, island);
    }
}

typedef struct Solve {
    RpPhysics *physics;
    RpPlan *plan;
} Solve;

/* One island, which all workers solve together. */
static bool is_shared(const RpBatch *batch) {
    return batch->constraint_count > RP_ZONE_CONSTRAINTS || batch->islands->in_field;
}

/* The batches, and then the islands that are one cluster. */
static void solve_separately(void *context, int first, int end, int worker) {
    const Solve *solve = context;
    RpPlan *plan = solve->plan;
    for (int i = first; i < end; i++) {
        if (i >= plan->batch_count) {
            solve_directly(solve->physics, plan, &plan->islands[plan->flying_count + i - plan->batch_count],
                           &solve->physics->scratch[worker].arena);
            continue;
        }
        RpBatch batch = rp_batch_of(solve->physics, plan, i, worker);
        if (!is_shared(&batch)) solve_batch(&batch);
    }
}

static void move_freely(void *context, int first, int end, int worker) {
    (void)worker;
    const Solve *solve = context;
    for (int i = first; i < end; i++) {
        if (i + FETCH_AHEAD < end) {
            fetch_body(solve->physics, solve->plan->bodies[i + FETCH_AHEAD]);
            fetch_proxy(solve->physics, solve->plan->bodies[i + FETCH_AHEAD / 3]);
        }
        rp_move_freely(solve->physics, solve->plan->bodies[i], &solve->plan->islands[i]);
    }
}

void rp_solve(RpPhysics *physics, RpPlan *plan, RpWorkers *workers) {
    Solve solve = {physics, plan};
    int64_t separate_work = 0;
    for (int i = plan->flying_count; i < plan->direct_end; i++)
        separate_work += CLUSTER_WORK * plan->islands[i].body_count;
    for (int i = 0; i < plan->batch_count; i++) {
        RpBatch batch = rp_batch_of(physics, plan, i, 0);
        batch.workers = workers;
        if (!is_shared(&batch)) {
            separate_work += batch.constraint_count * batch.substeps;
            continue;
        }
        for (int worker = 1; worker < rp_workers_count(workers); worker++)
            rp_arena_reset(&physics->scratch[worker].arena);
        solve_batch(&batch);
    }
    rp_workers_run(separate_work > LEAST_SHARED_WORK ? workers : NULL, solve_separately, &solve,
                   plan->batch_count + plan->direct_end - plan->flying_count, 1);
    rp_workers_run(workers, move_freely, &solve, plan->flying_count, FLIGHTS_PER_JOB);
    for (int i = 0; i < plan->kinematic_count; i++) rp_move_kinematic(physics, plan->kinematic[i]);
}
