/* A substep is half a kick, a drift and half a kick (velocity Verlet), with the links solved after each half, as in
 * Andersen's RATTLE. The kick holds the links' last impulses as well as the outside forces. It is simply how much each
 * body's velocity changed in the substep before, so the warm start needs no pass over the links. */
#include "physics/solve/substeps.h"

#include "physics/solve/bounce.h"
#include "physics/solve/effort.h"
#include "physics/solve/field.h"
#include "physics/solve/move.h"

enum {
    SUBSTEPS_PER_WARM_START = 8, /* rounding gathers in the kicks, so they are summed afresh this often */
    SEATS_PER_JOB = 1024,
    BODIES_PER_JOB = 128,
};

static const RpQuad MOTION = {1, 1, 1, 0};

static void run_on_seats(RpBatch *batch, RpJob *job) {
    rp_workers_run(batch->workers, job, batch, batch->moving_count, SEATS_PER_JOB);
}

static void load_bodies(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    for (int seat = first; seat < end; seat++) {
        const RpBody *body = &batch->physics->bodies.items[batch->bodies[seat]];
        const RpHeft *heft = &batch->physics->hefts.items[batch->bodies[seat]];
        const RpIsland *island = &batch->islands[batch->island_of_seat[seat]];
        batch->seats[seat] = (RpSeat){.velocity = {body->velocity.x, body->velocity.y, body->spin, 0}};
        batch->weights[seat].traits = (RpQuad){heft->inv_mass, heft->inv_inertia, island->tempo, rp_calm_speed(island)};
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
        rp_run_pass(batch, RP_PASS_WARM);
        run_on_seats(batch, kick);
    } else {
        run_on_seats(batch, repeat_kick);
    }
    if (batch->elastic) {
        rp_run_pass(batch, RP_PASS_SCAN);
        rp_bounce(batch);
    }
    rp_run_pass(batch, RP_PASS_PUSH);
    run_on_seats(batch, drift_and_kick);
    if (batch->field.fine) rp_update_field(batch, (float)(number + 1) * batch->h);
    rp_run_pass(batch, RP_PASS_RELAX);
}

void rp_solve_batch(RpBatch *batch) {
    rp_lay_out(batch);
    rp_workers_run(batch->workers, load_bodies, batch, batch->body_count, BODIES_PER_JOB);
    rp_run_pass(batch, RP_PASS_PREPARE);
    for (int i = 0; i < batch->all.contacts && !batch->elastic; i++) batch->elastic = batch->contacts[i].elastic;
    if (batch->islands->in_field) rp_start_field(batch);

    for (int i = 0; i < batch->substeps; i++) substep(batch, i);

    rp_run_pass(batch, RP_PASS_STORE);
    rp_measure_need(batch);
    rp_workers_run(batch->workers, move_bodies, batch, batch->body_count, BODIES_PER_JOB);
}
