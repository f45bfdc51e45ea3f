#include "physics/solve/substep_count.h"

#include "physics/solve/coupling.h"
#include "physics/solve/field.h"

/* What a small island at rest may sink by: in all, in metres, and at each contact, as a share of its bodies' thickness.
 * A large one, which each substep costs more, may sink by more while its preload catches up. */
#define SAG_PER_BODY 3e-4f
#define MOST_SAG 0.008f
#define SAG_PER_CONSTRAINT 3.5e-5f
#define MOST_OVERLAP 0.018f
#define MOST_OVERLAP_OF_ANY 0.4f
#define OVERLAP_CONSTRAINTS 1440.0f
#define UNSEEN_TIME 0.03f /* nor is more seen than the bodies move in so many seconds */

/* An island's pace is how far its bodies move among themselves in a step, over their thickness. */
#define TUMBLING 0.04f
#define RISING 0.15f /* up to this it may only be rising because it has stiffened, and to soften it would pump it */
#define STIFFNESS_PER_PACE 4.0f

/* It takes more substeps while any one overlap is above this share of the hulls' thickness, so that it is soon gone. */
#define DEEP 0.04f
#define DEEP_PER_PACE 2.0f
#define DEEP_WORK 16000.0f /* constraints times substeps */
#define MOST_DEEP_SUBSTEPS 48.0f
#define FEWEST_DEEP_BODIES 8

#define MOST_GEOMETRIC_PHASE 3.0f /* radians in a substep, of a body's ringing on a loaded arm */
#define STIFFNESS_PER_ROOT_RATIO 1.7f
#define MOST_WORK 3e5f        /* constraints times substeps: a larger heap has its preload */
#define DIRECT_ROW_WORK 40.0f /* what a row of the direct solver costs, in constraints of the lanes */
#define FORESEEN_WORK 6000.0f /* constraints times substeps, that an island may get before it has been seen to sink */

/* A change of stiffness does work on a loaded island, so it is made gently, and only for a clear need. */
#define FASTEST_RISE 1.4f
#define RISE_ABOVE 1.15f
#define FALL_BELOW 0.8f
#define FREE_FALL_BELOW 0.5f /* substeps that changed in time with an orbit would pump it */
#define FALL 0.97f
#define FAST_FALL 0.9f
#define FIRST_STIFFNESS 12.0f /* so that a new stack does not bounce */

static float most_overlap(const RpIsland *island) {
    float share = MOST_OVERLAP * rp_max((float)island->constraint_count / OVERLAP_CONSTRAINTS, 1);
    return rp_min(share, MOST_OVERLAP_OF_ANY) * island->thickness / (float)island->body_count + RP_MIN_SIZE / 100;
}

/* What can be told before it has sunk: from its bodies' sizes, as if it were a square heap, and from their masses. */
static float least_stiffness(const RpPhysics *physics, const RpIsland *island) {
    if (!island->constraint_count) return 0;
    float load = (4 + sqrtf((float)island->body_count) / 2) * rp_length(physics->settings.gravity);
    float for_size = sqrtf(load / most_overlap(island)) * physics->step / RP_CONTACT_STIFFNESS;
    float for_ratio = STIFFNESS_PER_ROOT_RATIO * sqrtf(island->heaviest / island->lightest);
    return rp_max(rp_min(for_size, FORESEEN_WORK * 5 / (float)island->constraint_count),
                  rp_min(for_ratio, FORESEEN_WORK / (float)island->constraint_count));
}

static float next_stiffness(const RpPhysics *physics, const RpIsland *island) {
    float count = (float)island->body_count, stiffness = island->stiffness / count, wanted = island->wanted / count;
    if (island->is_new)
        stiffness = rp_max(stiffness, rp_min(FIRST_STIFFNESS, FORESEEN_WORK / 6 / (float)island->constraint_count));
    if (island->in_field && !island->constraint_count)
        stiffness = wanted > stiffness || wanted < FREE_FALL_BELOW * stiffness ? RISE_ABOVE * wanted : stiffness;
    else if (wanted > RISE_ABOVE * stiffness)
        stiffness = rp_min(wanted, FASTEST_RISE * stiffness);
    else if (wanted < FALL_BELOW * stiffness || wanted < RP_BASE_SUBSTEPS)
        stiffness *= wanted < stiffness / 2 ? FAST_FALL : FALL;
    return rp_clamp(rp_max(stiffness, least_stiffness(physics, island)), RP_BASE_SUBSTEPS, RP_MAX_SUBSTEPS);
}

/* 4, 6, 8, 12, 16 and so on, so that many islands have the same. */
static int substeps_for(float stiffness) {
    int substeps = RP_BASE_SUBSTEPS;
    while ((float)substeps * RISE_ABOVE < stiffness)
        substeps += substeps & (substeps - 1) ? substeps / 3 : substeps / 2;
    return substeps;
}

/* Each substep solves its clusters again. */
static float most_stiffness(const RpPlan *plan, const RpIsland *island) {
    if (!island->cluster_count || island->in_field) return RP_MAX_SUBSTEPS;
    int rows = 0;
    for (int i = island->first_cluster; i < island->first_cluster + island->cluster_count; i++)
        rows += 2 * plan->clusters[i].joint_count + plan->clusters[i].pair_count;
    return rp_max(MOST_WORK / (1 + DIRECT_ROW_WORK * (float)rows), 2 * RP_BASE_SUBSTEPS);
}

void rp_choose_substeps(const RpPhysics *physics, RpPlan *plan) {
    for (RpIsland *island = plan->islands; island < plan->islands + plan->island_count; island++) {
        if (!island->constraint_count && !island->in_field && island->cluster_count <= 1) {
            island->stiffness = island->wanted = 1;
            continue;
        }
        float stiffness = rp_min(next_stiffness(physics, island), most_stiffness(plan, island));
        island->substeps = substeps_for(stiffness);
        island->stiffness = rp_min(stiffness, (float)island->substeps);
    }
}

/* A machine that is jammed deep in something never stops sinking, and each substep solves all its contacts again. */
static float contact_work_of_clusters(const RpBatch *batch, const RpIsland *island) {
    int rows = 0;
    for (int i = 0; i < island->cluster_count; i++)
        rows += rp_coupled_cluster(batch, i)->system.row_count - rp_coupled_cluster(batch, i)->joint_rows;
    return DIRECT_ROW_WORK * (float)rows;
}

static float wanted_by(const RpBatch *batch, const RpIsland *island, int first) {
    RpQuad sums = {0}, velocity = {0}, squares = {0};
    float step = batch->physics->step, ringing = 0, depth = 0, count = (float)island->body_count,
          constraints = (float)island->constraint_count;
    for (int slot = first; slot < first + island->body_count; slot++) {
        RpQuad own = batch->bodies[slot].velocity;
        sums += batch->masses[slot].strain, velocity += own, squares += own * own;
        ringing = rp_max(ringing, batch->masses[slot].strain[RP_STRAIN_RINGING]);
        depth = rp_max(depth, batch->masses[slot].strain[RP_STRAIN_DEPTH]);
    }
    float wanted =
        rp_max(sqrtf(ringing) / MOST_GEOMETRIC_PHASE * step, rp_field_substeps(batch->physics, batch->field.ringing));
    if (!(sums[RP_STRAIN_FORCE] > 0)) return wanted;

    RpQuad spread = squares / count - (velocity / count) * (velocity / count);
    float unseen = UNSEEN_TIME * sqrtf(rp_max(spread[0] + spread[1], 0)), thickness = island->thickness / count;
    float overlap = sums[RP_STRAIN_WORK] / sums[RP_STRAIN_FORCE],
          weight = island->mass * rp_length(batch->physics->settings.gravity);
    float sag = weight > 0 ? rp_min(sums[RP_STRAIN_WORK] / weight, overlap * count) : 0;
    float most_sag =
        rp_min(SAG_PER_BODY * rp_max(count, 4), MOST_SAG + SAG_PER_CONSTRAINT * constraints) + unseen * sqrtf(count);
    float excess =
        rp_max(sag / most_sag, overlap / (most_overlap(island) + rp_min(unseen, MOST_OVERLAP_OF_ANY * thickness)));
    float for_load = island->stiffness * sqrtf(excess), pace = unseen / (UNSEEN_TIME * thickness + 1e-9f) * step;
    /* A heap that is tumbling cannot be seen to sink, but its joints can be seen to part. */
    float kept = pace < RISING ? island->stiffness : 0;
    if (pace > TUMBLING) for_load = rp_min(for_load, rp_max(FORESEEN_WORK / 4 / constraints, kept));
    float work = constraints + contact_work_of_clusters(batch, island);
    for_load = rp_min(for_load, rp_max(MOST_WORK / work, 2 * RP_BASE_SUBSTEPS));
    float for_joints = island->jointed_count > island->hard_count
                           ? rp_min(STIFFNESS_PER_PACE * pace, 5 * FORESEEN_WORK / constraints)
                           : 0;
    float for_depth = RP_BASE_SUBSTEPS * depth / (DEEP + DEEP_PER_PACE * pace);
    /* In a heap of plain shapes at rest, an overlap falls with the square of the stiffness. */
    if (!island->jointed_count && !island->cluster_count && island->constraint_count < 4 * island->body_count)
        for_depth = rp_max(for_depth, kept * sqrtf(depth / (DEEP + pace / 4)));
    for_depth = rp_min(for_depth, rp_min(DEEP_WORK / work, MOST_DEEP_SUBSTEPS));
    /* A few bodies part quickly anyway, and overlaps in a machine are mostly built in. */
    if (island->body_count < FEWEST_DEEP_BODIES || 4 * island->jointed_count > island->body_count) for_depth = 0;
    return rp_max(rp_max(wanted, for_depth), rp_max(for_load, for_joints));
}

void rp_measure_strain(const RpBatch *batch) {
    for (RpIsland *island = batch->islands; island < batch->islands + batch->island_count; island++)
        island->wanted =
            rp_min(wanted_by(batch, island, island->first_body - batch->islands->first_body), RP_MAX_SUBSTEPS);
}

/* Taking up the load is an integral control, which sets a mode swinging if its rate is above the mode's frequency
 * squared times the contacts' damping time. The lowest frequency squared is about g over the sag. */
float rp_preload_rate(const RpPhysics *physics, const RpIsland *island) {
    if (island->constraint_count <= RP_LARGE_ISLAND) return 0;
    float frequency = RP_CONTACT_STIFFNESS * island->stiffness / physics->step;
    return rp_min(0.6f * RP_CONTACT_DAMPING * frequency / (float)island->body_count, 4);
}
