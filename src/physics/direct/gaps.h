/* A cluster that runs out of work takes substeps that are too long for its joints, or stops its solves early. Gaps that
 * this opens are closed after the step by Newton's method on the positions alone, which changes no velocity. */
#pragma once

#include "physics/direct/energy.h"
#include "physics/direct/laws.h"

#define UNSEEN_GAP 0.001f /* m, or radians */
#define DAMPING_STEP 8.0
#define SPRING_SHARE 0.001   /* of a locked row's weight: springs are left as they are, if that can be */
#define MOST_STRAINING 0.002 /* of its energy, that may go into them */

enum { MOST_CLOSINGS = 16 };

/* How far a locked row must move. An error that was built in may be one that cannot go. */
static inline float excess_of(const RpCluster *cluster, const RpJointRow *rows, int i) {
    float error = rows[i].low - rows[i].value, allowed = rp_max(cluster->memory[i].first_error, UNSEEN_GAP / 4);
    return is_locked(&rows[i]) ? error - rp_clamp(error, -allowed, allowed) : 0;
}

static float worst_excess(const RpCluster *cluster, const RpJointRow *rows) {
    float worst = 0;
    for (int i = 0; i < cluster->joint_rows; i++) worst = rp_max(worst, fabsf(excess_of(cluster, rows, i)));
    return worst;
}

static float squared_excess(const RpCluster *cluster, const RpJointRow *rows) {
    float sum = 0;
    for (int i = 0; i < cluster->joint_rows; i++) sum += excess_of(cluster, rows, i) * excess_of(cluster, rows, i);
    return sum;
}

/* Each body resists turning so many times more than it does. */
static void solve_for_shifts(RpCluster *cluster, double damping) {
    RpSystem *system = &cluster->system;
    for (int i = 0; i < system->body_count; i++)
        system->masses[i] = cluster->bodies[i].mass * (RpTriple){1, 1, damping, 0}, system->free[i] = (RpTriple){0};
    for (int i = 0; i < system->wide_count; i++) rp_set_skin_row(cluster, i, 0, cluster->skins[i].stiff_weight, 0);
    for (int i = 0; i < system->row_count; i++) {
        const RpJointRow *now = &cluster->now[i];
        RpSystemRow *row = &system->rows[i];
        bool locked = i < cluster->joint_rows && is_locked(now);
        row->a = rp_triple(now->a), row->b = rp_triple(now->b), row->prior = 0;
        double share = locked                                                                       ? 1
                       : i < cluster->joint_rows && now->law == RP_ROW_SPRING && now->stiffness > 0 ? SPRING_SHARE
                                                                                                    : 0;
        set_free(row, cluster->memory[i].stiff_weight * share, locked ? excess_of(cluster, cluster->now, i) : 0, 0);
        if (i >= cluster->joint_rows && now->law == RP_ROW_HOLD)
            set_one_sided(row, cluster->memory[i].stiff_weight, -rp_max(now->value, 0), 1, false);
        row->friction = 0;
    }
    solve(cluster, false);
}

static double largest_shift(const RpCluster *cluster) {
    double largest = 0;
    for (int i = 0; i < cluster->body_count; i++)
        for (int axis = 0; axis < 3; axis++) largest = fmax(largest, fabs(cluster->system.velocities[i][axis]));
    return largest;
}

/* Only turning makes a step miss, so that is what is damped when one does (after Levenberg and Marquardt). */
static void close_gaps(RpCluster *cluster) {
    double damping = 1;
    for (int i = 0; i < MOST_CLOSINGS && !cluster->any_broke && worst_excess(cluster, cluster->now) > UNSEEN_GAP; i++) {
        solve_for_shifts(cluster, damping);
        /* It cannot be closed, as when something driven holds it open. */
        if (largest_shift(cluster) < UNSEEN_GAP / 10) return;
        for (int j = 0; j < cluster->body_count; j++) {
            RpClusterPose *next = &cluster->bodies[j].next;
            next->offset = cluster->bodies[j].now.offset + rp_triple_quad(cluster->system.velocities[j]);
            next->turn = rp_rot(rp_clamp(next->offset[2], -RP_MAX_SPIN, RP_MAX_SPIN));
        }
        rp_cluster_evaluate(cluster);
        if (rp_spring_energy(cluster, cluster->next) - rp_spring_energy(cluster, cluster->now) >
            MOST_STRAINING * rp_cluster_energy(cluster))
            return;
        float left = squared_excess(cluster, cluster->next) / squared_excess(cluster, cluster->now);
        if (left < 1) start_from_next(cluster);
        damping = left < 0.1f ? fmax(damping / DAMPING_STEP, 1) : left < 0.5f ? damping : damping * DAMPING_STEP;
    }
}
