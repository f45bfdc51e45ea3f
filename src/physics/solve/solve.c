/* Shares the batches and the bodies in free flight among the workers. */
#include "physics/solve/move.h"
#include "physics/solve/substeps.h"

enum {
    LEAST_SHARED_WORK = 3000, /* links times substeps */
    FLIGHTS_PER_JOB = 256,
};

typedef struct Solve {
    RpPhysics *physics;
    RpPlan *plan;
} Solve;

/* One island, which all workers solve together. */
static bool is_shared(const RpBatch *batch) { return batch->link_count > RP_ZONE_LINKS || batch->islands->in_field; }

static void solve_batches(void *context, int first, int end, int worker) {
    const Solve *solve = context;
    for (int i = first; i < end; i++) {
        RpBatch batch = rp_batch_of(solve->physics, solve->plan, i, worker);
        if (!is_shared(&batch)) rp_solve_batch(&batch);
    }
}

static void fly_bodies(void *context, int first, int end, int worker) {
    (void)worker;
    const Solve *solve = context;
    for (int i = first; i < end; i++) rp_fly(solve->physics, solve->plan->bodies[i], &solve->plan->islands[i]);
}

void rp_solve(RpPhysics *physics, RpPlan *plan, RpWorkers *workers) {
    Solve solve = {physics, plan};
    int64_t separate_work = 0;
    for (int i = 0; i < plan->batch_count; i++) {
        RpBatch batch = rp_batch_of(physics, plan, i, 0);
        batch.workers = workers;
        if (is_shared(&batch))
            rp_solve_batch(&batch);
        else
            separate_work += batch.link_count * batch.substeps;
    }
    rp_workers_run(separate_work > LEAST_SHARED_WORK ? workers : NULL, solve_batches, &solve, plan->batch_count, 1);
    rp_workers_run(workers, fly_bodies, &solve, plan->flying_count, FLIGHTS_PER_JOB);
    for (int i = 0; i < plan->driven_count; i++) rp_drive(physics, plan->driven[i]);
}
