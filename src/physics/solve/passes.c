/* Runs one pass over a batch's links, on the lanes and the workers. */
#include "physics/lanes/kernels.h"
#include "physics/solve/joints.h"

enum { BUNDLES_PER_JOB = 24 };

typedef struct Stage {
    RpBatch *batch;
    RpPass pass;
    RpColour first, end;
} Stage;

static void solve_stage(void *context, int first, int end, int worker) {
    (void)worker;
    const Stage *stage = context;
    const RpBatch *batch = stage->batch;
    int contacts = stage->end.contacts - stage->first.contacts, hinges = stage->end.hinges - stage->first.hinges;
    if (first < contacts)
        batch->physics->kernels->contacts(batch, stage->pass, stage->first.contacts + first,
                                          stage->first.contacts + rp_min_int(end, contacts));
    first = rp_max_int(first - contacts, 0), end -= contacts;
    if (first < rp_min_int(end, hinges))
        batch->physics->kernels->hinges(batch, stage->pass, stage->first.hinges + first,
                                        stage->first.hinges + rp_min_int(end, hinges));
    for (int i = rp_max_int(first - hinges, 0); i < end - hinges; i++)
        rp_solve_row_joint(batch, stage->pass, &batch->row_joints[stage->first.row_joints + i]);
}

static void run_stage(RpBatch *batch, RpPass pass, RpColour first, RpColour end) {
    int count = end.contacts - first.contacts + end.hinges - first.hinges + end.row_joints - first.row_joints;
    rp_workers_run(batch->workers, solve_stage, &(Stage){batch, pass, first, end}, count, BUNDLES_PER_JOB);
}

void rp_run_pass(RpBatch *batch, RpPass pass) {
    bool changes_bodies = pass == RP_PASS_WARM || pass == RP_PASS_PUSH || pass == RP_PASS_RELAX;
    RpColour first = {0};
    if (!changes_bodies)
        run_stage(batch, pass, first, pass == RP_PASS_SCAN ? (RpColour){.contacts = batch->all.contacts} : batch->all);
    for (int i = 0; changes_bodies && i < batch->colour_count; first = batch->colours[i++])
        run_stage(batch, pass, first, batch->colours[i]);
}
