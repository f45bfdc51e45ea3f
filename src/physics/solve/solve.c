/* Shares the batches and the bodies in free flight among the workers. */
#include "physics/solve/move.h"
#include "physics/solve/substeps.h"

enum {
    SHARED_BATCH_LINKS = 2500, /* a larger batch is one island, and all workers solve it together */
    LEAST_SHARED_WORK = 3000,  /* links times substeps */
    FLIGHTS_PER_JOB = 256,
};

typedef struct Solve {
    RpPhysics *physics;
    RpPlan *plan;
} Solve;

static RpBatch batch_of(const Solve *solve, RpIslandRun run, int worker) {
    RpIsland *first = &solve->plan->islands[run.first], *last = &solve->plan->islands[run.end - 1];
    return (RpBatch){.physics = solve->physics,
                     .plan = solve->plan,
                     .arena = &solve->physics->desks[worker].arena,
                     .islands = first,
                     .bodies = solve->plan->bodies + first->first_body,
                     .links = solve->plan->links + first->first_link,
                     .island_count = run.end - run.first,
                     .body_count = last->first_body + last->body_count - first->first_body,
                     .link_count = last->first_link + last->link_count - first->first_link,
                     .substeps = first->substeps,
                     .own_weight = 3 * rp_length(solve->physics->settings.gravity) * RP_STEP / (float)first->substeps,
                     .h = RP_STEP / (float)first->substeps};
}

static bool is_shared(const RpBatch *batch) {
    return batch->link_count > SHARED_BATCH_LINKS || batch->islands->in_field;
}

static void solve_batches(void *context, int first, int end, int worker) {
    const Solve *solve = context;
    for (int i = first; i < end; i++) {
        RpBatch batch = batch_of(solve, solve->plan->batches[i], worker);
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
        RpBatch batch = batch_of(&solve, plan->batches[i], 0);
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
