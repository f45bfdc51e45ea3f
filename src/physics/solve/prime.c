/* A world that has just been loaded has no forces to start from, and would drop until they built up. But its contacts
 * and joints are springs, and how far each is stretched says what it bore. Their common stiffness is the one at which
 * the ground carries the island's weight. An island built with no stretch at all starts stiff, and softens by degrees.
 */
#include "physics/solve/effort.h"

/* If the forces found would shake the bodies harder than this many g, they were not resting but made to overlap. */
#define MOST_SHAKE 6.0f

typedef struct Balance {
    RpVec weight; /* with the pull of real springs */
    RpVec support;
    float shake; /* the mean square of the bodies' accelerations */
} Balance;

static void run_pass(const RpBatch *batch, RpPass pass) {
    for (const RpZone *zone = batch->zones; zone <= rp_border(batch); zone++) rp_run_pass(batch, zone, pass);
}

/* Leaves in the kicks what the links would do at each island's tempo. */
static void try_tempos(RpBatch *batch) {
    for (int seat = 0; seat < batch->body_count; seat++) {
        batch->weights[seat].traits[2] = batch->islands[batch->island_of_seat[seat]].tempo;
        batch->weights[seat].kick = batch->drives[seat].acceleration * batch->h;
    }
    run_pass(batch, RP_PASS_PRIME);
    run_pass(batch, RP_PASS_WARM);
}

static void set_tempos(RpBatch *batch, float tempo) {
    for (int i = 0; i < batch->island_count; i++) batch->islands[i].tempo = tempo;
    try_tempos(batch);
}

static void seat_bodies(RpBatch *batch) {
    for (int seat = 0; seat < batch->body_count; seat++) {
        const RpHeft *heft = &batch->physics->hefts.items[batch->bodies[seat]];
        RpVec gravity = rp_scale(batch->physics->settings.gravity,
                                 batch->physics->bodies.items[batch->bodies[seat]].spec.gravity_scale);
        batch->seats[seat] = (RpSeat){0};
        batch->weights[seat].traits = (RpQuad){heft->inv_mass, heft->inv_inertia, RP_MAX_SUBSTEPS, 0};
        batch->drives[seat].acceleration = (RpQuad){gravity.x, gravity.y, 0, 0};
    }
}

static RpVec momentum_of(const RpBatch *batch, int seat) {
    const RpSeatWeight *weight = &batch->weights[seat];
    return (RpVec){weight->kick[0] / weight->traits[0], weight->kick[1] / weight->traits[0]};
}

static void find_tempos(RpBatch *batch, Balance *balances) {
    const int32_t *island = batch->island_of_seat;
    set_tempos(batch, 0);
    for (int i = 0; i < batch->body_count; i++)
        balances[island[i]].weight = rp_add(balances[island[i]].weight, momentum_of(batch, i));
    set_tempos(batch, RP_MAX_SUBSTEPS);
    for (int i = 0; i < batch->body_count; i++)
        balances[island[i]].support = rp_add(balances[island[i]].support, momentum_of(batch, i));
    for (int i = 0; i < batch->island_count; i++) {
        float weight = rp_length(balances[i].weight),
              support = rp_length(rp_sub(balances[i].support, balances[i].weight));
        batch->islands[i].tempo = support > 0.9f * weight ? RP_MAX_SUBSTEPS * sqrtf(weight / support) : 0;
    }
    try_tempos(batch);
    for (int i = 0; i < batch->body_count; i++) {
        RpQuad kick = batch->weights[i].kick / batch->h;
        balances[island[i]].shake +=
            (kick[0] * kick[0] + kick[1] * kick[1]) / batch->weights[i].traits[0] / batch->islands[island[i]].mass;
    }
}

static void prime_batch(RpBatch *batch) {
    rp_lay_out(batch);
    seat_bodies(batch);
    for (RpZone *zone = batch->zones; zone <= rp_border(batch); zone++) rp_pack_zone(batch, zone);
    run_pass(batch, RP_PASS_PREPARE);
    Balance *balances = RP_TAKE_ZEROED(batch->arena, Balance, batch->island_count);
    find_tempos(batch, balances);
    float most_shake = MOST_SHAKE * rp_length(batch->physics->settings.gravity);
    for (int i = 0; i < batch->island_count; i++)
        if (!(balances[i].shake <= most_shake * most_shake)) batch->islands[i].tempo = 0;
    try_tempos(batch);
    run_pass(batch, RP_PASS_STORE);
    for (int seat = 0; seat < batch->body_count; seat++) {
        const RpIsland *island = &batch->islands[batch->island_of_seat[seat]];
        RpHeft *heft = &batch->physics->hefts.items[batch->bodies[seat]];
        heft->tempo = heft->wanted =
            island->tempo > 0 ? rp_max(island->tempo, RP_BASE_SUBSTEPS) : rp_first_tempo(batch->plan, island);
    }
}

void rp_prime(RpPhysics *physics) {
    physics->any_born = false;
    RpPlan plan = rp_find_islands(physics);
    for (int i = 0; i < plan.island_count; i++)
        plan.islands[i].substeps = plan.islands[i].link_count ? RP_BASE_SUBSTEPS : 0;
    for (int i = 0; i < plan.body_count; i++) {
        const RpHeft *heft = &physics->hefts.items[plan.bodies[i]];
        RpIsland *island = &plan.islands[plan.island_of[plan.bodies[i]]];
        island->mass += 1 / heft->inv_mass;
        if (heft->tempo > 0) island->substeps = 0;
    }
    rp_form_batches(physics, &plan);
    for (int i = 0; i < plan.batch_count; i++) {
        RpBatch batch = rp_batch_of(physics, &plan, i, 0);
        prime_batch(&batch);
    }
}
