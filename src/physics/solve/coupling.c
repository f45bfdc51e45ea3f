#include "physics/solve/coupling.h"

#include "physics/direct/energy.h"
#include "physics/lanes/kernels.h"
#include "physics/solve/integrate.h"

enum { LEAST_ROUNDS = 8 };

static const RpQuad MOTION = {1, 1, 1, 0};

typedef struct RpCoupling {
    RpCluster *cluster;
    RpQuad *own; /* the part of each body's kick that is not the lanes' */
} RpCoupling;

/* Whichever worker has a cluster lends it the memory that it needs. */
static void begin(void *context, int first, int end, int worker) {
    const RpBatch *batch = context;
    RpArena *arena = batch->workers ? &batch->physics->scratch[worker].arena : batch->arena;
    for (int i = first; i < end; i++) {
        RpCluster *cluster =
            rp_cluster_begin(batch->physics, &batch->plan->clusters[batch->islands->first_cluster + i], arena);
        RpCoupling *coupling = &batch->couplings[i];
        *coupling = (RpCoupling){cluster, RP_TAKE(arena, RpQuad, cluster->body_count)};
        for (int j = 0; j < cluster->body_count; j++) {
            /* With nothing else to go by, it expects its bodies to go on as they are. */
            int slot = batch->slot_of[cluster->bodies[j].index];
            coupling->own[j] = -batch->masses[slot].kick * MOTION;
            batch->masses[slot].kick += coupling->own[j];
        }
    }
}

/* Twice all that the island has or can be given, if that can be told. */
static double most_energy(const RpBatch *batch) {
    const RpPhysics *physics = batch->physics;
    if (batch->islands->restless || batch->islands->has_mesh || physics->running_surfaces ||
        physics->settings.air_density > 0)
        return INFINITY;
    double energy = 0;
    for (int slot = 0; slot < batch->body_count; slot++) {
        const RpBody *body = &physics->bodies.items[batch->body_indices[slot]];
        RpQuad change = rp_outside_acceleration(physics, batch->body_indices[slot]) * physics->step;
        double speed = rp_length(body->velocity) + fabsf(change[0]) + fabsf(change[1]),
               spin = fabsf(body->spin) + fabsf(change[2]);
        energy += (body->mass * speed * speed + body->inertia * spin * spin) / 2;
    }
    for (int i = 0; i < batch->islands->cluster_count; i++) {
        const RpCluster *cluster = batch->couplings[i].cluster;
        if (cluster->is_driven) return INFINITY;
        energy += rp_spring_energy(cluster, cluster->now);
        for (const RpJointRow *row = cluster->now; row < cluster->now + cluster->joint_rows; row++)
            if (row->law == RP_ROW_MOTOR) energy += (double)fabsf(row->speed) * row->most_force * physics->step;
    }
    return 2 * energy + batch->islands->heaviest * RP_MAX_PUSH * RP_MAX_PUSH;
}

/* Where light limbs are jammed among others, the lanes and a cluster can each overshoot what the other did last. */
static void limit_energy(const RpBatch *batch, RpCluster *cluster) {
    double energy = rp_cluster_energy(cluster) - rp_spring_energy(cluster, cluster->now);
    for (int i = 0; energy > batch->most_energy && i < cluster->body_count; i++)
        cluster->bodies[i].velocity *= (float)sqrt(batch->most_energy / energy);
}

void rp_begin_clusters(RpBatch *batch) {
    batch->couplings = RP_TAKE(batch->arena, RpCoupling, batch->islands->cluster_count);
    rp_workers_run(batch->workers, begin, batch, batch->islands->cluster_count, 8);
    batch->most_energy = most_energy(batch);
}

void rp_recall_clusters(const RpBatch *batch) {
    for (const RpCoupling *coupling = batch->couplings; coupling < batch->couplings + batch->islands->cluster_count;
         coupling++)
        for (int j = 0; j < coupling->cluster->body_count; j++)
            batch->masses[batch->slot_of[coupling->cluster->bodies[j].index]].kick += coupling->own[j];
}

static void advance(void *context, int first, int end, int worker) {
    const RpBatch *batch = context;
    for (const RpCoupling *coupling = batch->couplings + first; coupling < batch->couplings + end; coupling++) {
        RpCluster *cluster = coupling->cluster;
        cluster->arena = cluster->system.pattern.arena =
            batch->workers ? &batch->physics->scratch[worker].arena : batch->arena;
        for (int j = 0; j < cluster->body_count; j++) {
            RpClusterBody *body = &cluster->bodies[j];
            int slot = batch->slot_of[body->index];
            body->velocity = batch->inputs[slot].start;
            body->outside =
                (2 * (batch->bodies[slot].velocity - body->velocity) - coupling->own[j]) * MOTION / batch->h;
        }
        /* The lanes choose how many substeps there are, so the least that each costs is not counted against it. */
        cluster->work -= cluster->work ? LEAST_ROUNDS * (int64_t)cluster->system.row_count : 0;
        batch->physics->kernels->direct->advance(cluster, batch->h);
        for (int j = 0; j < cluster->body_count; j++) {
            const RpClusterBody *body = &cluster->bodies[j];
            int slot = batch->slot_of[body->index];
            RpSolverBody *solved = &batch->bodies[slot];
            /* The cluster has had the push's change in both halves, and the lanes count it in one. */
            RpQuad start = batch->inputs[slot].start, kick = batch->masses[slot].kick;
            RpQuad pushed = (solved->velocity - start - kick * 0.5f) * MOTION;
            coupling->own[j] = body->velocity - start - body->outside * batch->h;
            solved->velocity = body->velocity - pushed + kick * (RpQuad){-0.5f, -0.5f, -0.5f, 0.5f};
            solved->offset = body->now.offset - solved->velocity * batch->h;
        }
    }
}

void rp_advance_clusters(const RpBatch *batch) {
    rp_workers_run(batch->workers, advance, (void *)batch, batch->islands->cluster_count, 2);
}

static void project(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    for (const RpCoupling *coupling = batch->couplings + first; coupling < batch->couplings + end; coupling++) {
        RpCluster *cluster = coupling->cluster;
        for (RpClusterBody *body = cluster->bodies; body < cluster->bodies + cluster->body_count; body++)
            body->velocity = batch->bodies[batch->slot_of[body->index]].velocity * MOTION;
        batch->physics->kernels->direct->project(cluster);
        limit_energy(batch, cluster);
        for (int j = 0; j < cluster->body_count; j++) {
            RpSolverBody *solved = &batch->bodies[batch->slot_of[cluster->bodies[j].index]];
            RpQuad change = cluster->bodies[j].velocity - solved->velocity * MOTION;
            coupling->own[j] += change;
            solved->velocity += change;
            solved->offset = cluster->bodies[j].now.offset;
        }
    }
}

void rp_project_clusters(const RpBatch *batch) {
    rp_workers_run(batch->workers, project, (void *)batch, batch->islands->cluster_count, 4);
}

const RpCluster *rp_coupled_cluster(const RpBatch *batch, int index) { return batch->couplings[index].cluster; }

void rp_end_clusters(const RpBatch *batch) {
    for (int i = 0; i < batch->islands->cluster_count; i++) {
        RpCluster *cluster = batch->couplings[i].cluster;
        batch->physics->kernels->direct->close_gaps(cluster);
        for (const RpClusterBody *body = cluster->bodies; body < cluster->bodies + cluster->body_count; body++)
            batch->bodies[batch->slot_of[body->index]].offset = body->now.offset;
        rp_cluster_end(cluster);
        batch->islands->restless |= cluster->is_driven;
    }
}
