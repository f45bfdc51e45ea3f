/* A cluster's bounces, which come between its substeps. */
#pragma once

#include "physics/collide/proxies.h"
#include "physics/direct/projection.h"

#define BOUNCE_WEIGHT 3000 /* times a contact's own */
#define HARD_LANDING 1.0f  /* m/s */

enum {
    BOUNCE_WORK = 1200, /* bodies times rounds of bounces in a step, beyond these: */
    SPARE_BOUNCES = 3,
};

/* A bounce must outdo what the load on the contact does in one step, or it would never end. */
static float least_bounce(const RpCluster *cluster, int i) {
    const RpJointRow *at = &cluster->now[i];
    const RpSystemRow *row = &cluster->system.rows[i];
    RpVec gravity = cluster->physics->settings.gravity;
    float pressed =
        rp_max(fabsf(gravity.x * at->b[0] + gravity.y * at->b[1]), cluster->memory[i].force / (float)row->mass);
    return rp_max(rp_calm_speed(cluster->body_count), pressed * cluster->physics->step);
}

/* Seconds until a point that is to bounce touches. */
static float time_to_hit(const RpCluster *cluster, const RpClusterPair *pair, int i) {
    float gap = cluster->now[i].value;
    return gap < 0.05f * rp_contact_margin(pair->contact->size)
               ? 0
               : gap / -speed_of(cluster, &cluster->system.rows[i], &cluster->now[i]);
}

/* Marks the points that are to bounce, and returns when the first will. */
static float find_hits(RpCluster *cluster) {
    float soonest = INFINITY;
    if (cluster->bounces >= SPARE_BOUNCES + BOUNCE_WORK / cluster->body_count) return soonest;
    for (int i = 0; i < cluster->contact_count; i++) {
        const RpClusterPair *pair = cluster->contacts[i];
        for (int row = pair->rows.first; pair->contact->restitution > 0 && row < pair->rows.first + pair->pair.points;
             row++) {
            float closing = -speed_of(cluster, &cluster->system.rows[row], &cluster->now[row]);
            cluster->memory[row].bounces = closing > 0 && closing > least_bounce(cluster, row);
            if (cluster->memory[row].bounces) soonest = rp_min(soonest, time_to_hit(cluster, pair, row));
        }
    }
    return soonest;
}

/* A little before the first hard landing that will not bounce. A substep takes that as if it came at its start. */
static float time_to_land(const RpCluster *cluster, float soonest) {
    float time = INFINITY;
    for (int i = 0; i < cluster->contact_count; i++) {
        const RpClusterPair *pair = cluster->contacts[i];
        for (int row = pair->rows.first; pair->contact->restitution == 0 && row < pair->rows.first + pair->pair.points;
             row++) {
            float closing = -speed_of(cluster, &cluster->system.rows[row], &cluster->now[row]),
                  gap = cluster->now[row].value;
            if (closing > HARD_LANDING && 0.95f * gap > soonest * closing) time = rp_min(time, 0.95f * gap / closing);
        }
    }
    return time;
}

/* Contacts that merely touch are left out, so that an impact passes down Newton's cradle one ball at a time. */
static void set_contact_bounce(RpCluster *cluster, RpClusterPair *pair, float within) {
    RpSystemRow *rows = cluster->system.rows;
    int friction = pair->rows.first + pair->pair.points;
    for (int i = pair->rows.first; i < friction; i++) {
        const RpRowMemory *memory = &cluster->memory[i];
        float speed = speed_of(cluster, &rows[i], &cluster->now[i]);
        if (memory->bounces && time_to_hit(cluster, pair, i) <= within) {
            set_one_sided(&rows[i], BOUNCE_WEIGHT * memory->stiff_weight, -pair->contact->restitution * speed, 1, true);
            pair->closing = rp_max(pair->closing, -speed);
        } else if (!memory->bounces && memory->force > RP_LEAST_SUPPORT * rows[i].mass) {
            set_one_sided(&rows[i], IMPACT_WEIGHT * memory->stiff_weight, 0, 1, speed < RP_SLIPPING);
        }
    }
    set_limited(&rows[friction], IMPACT_WEIGHT * cluster->memory[friction].stiff_weight, cluster->now[friction].speed,
                0, 0);
}

/* Friction, or unlike restitutions, can make energy. Returns the share of the solved change that makes none. */
static double harmless_share(const RpSystem *system) {
    double gain = 0, cost = 0;
    for (const RpSystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->impulse == 0) continue;
        double before = rp_row_speed(row, system->free);
        gain -= row->impulse * (row->friction > 0 ? before - row->target : before);
        cost += row->impulse * (rp_row_speed(row, system->velocities) - before);
    }
    return cost <= 2 * gain ? 1 : gain > 0 ? 2 * gain / cost : 0;
}

/* All that touch within this time bounce together, by Newton's law of restitution. */
static void bounce(RpCluster *cluster, float within) {
    RpSystem *system = &cluster->system;
    start_from_velocities(cluster);
    do {
        for (int i = 0; i < system->row_count; i++) {
            const RpJointRow *now = &cluster->now[i];
            RpSystemRow *row = &system->rows[i];
            float side = nearer_side(now);
            row->a = rp_triple(now->a), row->b = rp_triple(now->b);
            row->prior = 0, row->state = RP_LEFT_OUT;
            if (is_locked(now))
                set_free(row, cluster->memory[i].stiff_weight, 0, 0);
            else if (i < cluster->joint_rows && now->law == RP_ROW_HOLD && gap_on(now, side) < MOST_MISS)
                set_one_sided(row, cluster->memory[i].stiff_weight, 0, side, cluster->memory[i].force != 0);
        }
        for (int i = 0; i < cluster->contact_count; i++) set_contact_bounce(cluster, cluster->contacts[i], within);
        solve(cluster, false);
    } while (break_weakest(cluster));
    double share = harmless_share(system);
    for (int i = 0; i < cluster->body_count; i++)
        system->velocities[i] = system->free[i] + (system->velocities[i] - system->free[i]) * share;
    take_velocities(cluster);
    add_up_impulses(cluster, false);
    for (int i = 0; i < cluster->body_count; i++) cluster->bodies[i].trend = (RpQuad){0};
    cluster->bounces++;
    cluster->has_moved = true;
}
