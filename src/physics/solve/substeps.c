/* A substep is half a kick, a drift and half a kick (velocity Verlet), with the links solved after each half, as in
 * Andersen's RATTLE. The kick holds the links' last impulses as well as the outside forces. It is simply how much each
 * body's velocity changed in the substep before, so the warm start needs no pass over the links. */
#include "physics/solve/substeps.h"

#include "physics/lanes/kernels.h"
#include "physics/solve/bounce.h"
#include "physics/solve/effort.h"
#include "physics/solve/field.h"
#include "physics/solve/joints.h"
#include "physics/solve/move.h"

enum {
    SUBSTEPS_PER_WARM_START = 8, /* rounding gathers in the kicks, so they are summed afresh this often */
    SEATS_PER_JOB = 1024,
    BODIES_PER_JOB = 128,
    BUNDLES_PER_JOB = 24,
};

static const RpQuad MOTION = {1, 1, 1, 0};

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

/* For a pass that changes bodies. */
static void run_by_colour(RpBatch *batch, RpPass pass) {
    for (int i = 0; i < batch->colour_count; i++)
        run_stage(batch, pass, i ? batch->colours[i - 1] : (RpColour){0}, batch->colours[i]);
}

static void run_on_seats(RpBatch *batch, RpJob *job) {
    rp_workers_run(batch->workers, job, batch, batch->moving_count, SEATS_PER_JOB);
}

static void load_bodies(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    for (int seat = first; seat < end; seat++) {
        const RpBody *body = &batch->physics->bodies.items[batch->bodies[seat]];
        const RpMotion *motion = &batch->physics->motions.items[batch->bodies[seat]];
        const RpIsland *island = &batch->islands[batch->island_of_seat[seat]];
        batch->seats[seat] = (RpSeat){.velocity = {body->velocity.x, body->velocity.y, body->spin, 0}};
        batch->weights[seat].traits =
            (RpQuad){motion->inv_mass, motion->inv_inertia, island->tempo, rp_calm_speed(island)};
        batch->drives[seat].acceleration = rp_take_acceleration(batch->physics, batch->bodies[seat]);
    }
}

static void clear_kicks(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    for (int i = first; i < end; i++) {
        batch->weights[i].kick = batch->drives[i].acceleration * batch->h;
        batch->drives[i].start = batch->seats[i].velocity * MOTION;
    }
}

static void kick(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    for (int i = first; i < end; i++) batch->seats[i].velocity = batch->drives[i].start + batch->weights[i].kick * 0.5f;
}

static void repeat_kick(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    RpSeat *seats = batch->seats;
    RpSeatWeight *weights = batch->weights;
    RpSeatDrive *drives = batch->drives;
    for (int i = first; i < end; i++) {
        RpQuad change = seats[i].velocity - drives[i].start, start = seats[i].velocity * MOTION;
        weights[i].kick = change;
        drives[i].start = start;
        seats[i].velocity = start + change * 0.5f;
    }
}

static void drift_and_kick(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    RpSeat *seats = batch->seats;
    const RpSeatWeight *weights = batch->weights;
    float h = batch->h;
    for (int i = first; i < end; i++) {
        seats[i].offset += seats[i].velocity * h;
        seats[i].velocity += weights[i].kick * 0.5f;
    }
}

static void move_bodies(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    for (int seat = first; seat < end; seat++)
        rp_move(batch->physics, batch->bodies[seat], &batch->seats[seat], &batch->islands[batch->island_of_seat[seat]]);
}

static void substep(RpBatch *batch, int number) {
    if (number % SUBSTEPS_PER_WARM_START == 0) {
        run_on_seats(batch, clear_kicks);
        run_by_colour(batch, RP_PASS_WARM);
        run_on_seats(batch, kick);
    } else {
        run_on_seats(batch, repeat_kick);
    }
    if (batch->elastic) {
        run_stage(batch, RP_PASS_SCAN, (RpColour){0}, (RpColour){.contacts = batch->all.contacts});
        rp_bounce(batch);
    }
    run_by_colour(batch, RP_PASS_PUSH);
    run_on_seats(batch, drift_and_kick);
    if (batch->field.count) rp_update_field(batch, (float)(number + 1) * batch->h);
    run_by_colour(batch, RP_PASS_RELAX);
}

void rp_solve_batch(RpBatch *batch) {
    rp_arena_reset(batch->arena);
    rp_lay_out(batch);
    rp_workers_run(batch->workers, load_bodies, batch, batch->body_count, BODIES_PER_JOB);
    run_stage(batch, RP_PASS_PREPARE, (RpColour){0}, batch->all);
    for (int i = 0; i < batch->all.contacts && !batch->elastic; i++) batch->elastic = batch->contacts[i].elastic;
    if (batch->islands->in_field) rp_start_field(batch);

    for (int i = 0; i < batch->substeps; i++) substep(batch, i);

    run_stage(batch, RP_PASS_STORE, (RpColour){0}, batch->all);
    rp_measure_need(batch);
    rp_workers_run(batch->workers, move_bodies, batch, batch->body_count, BODIES_PER_JOB);
}
