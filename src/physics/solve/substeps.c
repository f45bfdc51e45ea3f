/* A substep is half a kick, a drift and half a kick (velocity Verlet), with the links solved after each half, as in
 * Andersen's RATTLE. The kick holds the links' last impulses as well as the outside forces. It is simply how much each
 * body's velocity changed in the substep before, so the warm start needs no pass over the links. */
#include "physics/solve/substeps.h"

#include "physics/solve/bounce.h"
#include "physics/solve/effort.h"
#include "physics/solve/field.h"
#include "physics/solve/joints.h"
#include "physics/solve/move.h"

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
    for (const RpRange *seats = zone->seats; seats < zone->seats + 2; seats++) {
        for (int i = seats->first; i < seats->end; i++) {
            batch->weights[i].kick = batch->drives[i].acceleration * batch->h;
            batch->drives[i].start = batch->seats[i].velocity * MOTION;
        }
    }
    rp_run_pass(batch, zone, RP_PASS_WARM);
}

static void begin(RpBatch *batch, RpZone *zone) {
    for (int seat = zone->seats[0].first; seat < zone->seats[0].end; seat++) {
        const RpBody *body = &batch->physics->bodies.items[batch->bodies[seat]];
        const RpHeft *heft = &batch->physics->hefts.items[batch->bodies[seat]];
        const RpIsland *island = &batch->islands[batch->island_of_seat[seat]];
        batch->seats[seat] = (RpSeat){.velocity = {body->velocity.x, body->velocity.y, body->spin, 0}};
        batch->weights[seat].traits = (RpQuad){heft->inv_mass, heft->inv_inertia, island->tempo, rp_calm_speed(island)};
        if (heft->jointed)
            batch->weights[seat].traits[1] = rp_steady_inv_inertia(batch->physics, batch->bodies[seat], island);
        batch->drives[seat].acceleration = rp_take_acceleration(batch->physics, batch->bodies[seat]);
    }
    if (batch->islands->in_field && zone == batch->zones) rp_start_field(batch);
    rp_pack_zone(batch, zone);
    rp_run_pass(batch, zone, RP_PASS_PREPARE);
    for (int i = zone->contacts.first; i < zone->contacts.end && !zone->elastic; i++)
        zone->elastic = batch->contacts[i].elastic;
    warm_start(batch, zone);
}

static void kick(RpBatch *batch, RpZone *zone) {
    RpSeat *seats = batch->seats;
    RpSeatWeight *weights = batch->weights;
    RpSeatDrive *drives = batch->drives;
    bool repeat = batch->substep % SUBSTEPS_PER_WARM_START;
    for (int i = zone->seats[0].first, end = zone->seats[0].end; i < end; i++) {
        if (repeat) {
            weights[i].kick = seats[i].velocity - drives[i].start;
            drives[i].start = seats[i].velocity * MOTION;
        }
        seats[i].velocity = drives[i].start + weights[i].kick * 0.5f;
    }
    if (zone->elastic) rp_run_pass(batch, zone, RP_PASS_SCAN);
}

static void push_drift_and_relax(RpBatch *batch, RpZone *zone) {
    RpSeat *seats = batch->seats;
    const RpSeatWeight *weights = batch->weights;
    float h = batch->h;
    rp_run_pass(batch, zone, RP_PASS_PUSH);
    for (const RpRange *range = zone->seats; range < zone->seats + 2; range++) {
        for (int i = range->first, end = range->end; i < end; i++) {
            seats[i].offset += seats[i].velocity * h;
            seats[i].velocity += weights[i].kick * 0.5f;
        }
    }
    if (batch->field.fine) rp_update_field(batch, (float)(batch->substep + 1) * h);
    rp_run_pass(batch, zone, RP_PASS_RELAX);
}

static void finish(RpBatch *batch, RpZone *zone) {
    rp_run_pass(batch, zone, RP_PASS_STORE);
    for (int seat = zone->seats[0].first; seat < zone->seats[0].end; seat++)
        rp_move(batch->physics, batch->bodies[seat], &batch->seats[seat], &batch->islands[batch->island_of_seat[seat]]);
}

void rp_solve_batch(RpBatch *batch) {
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
