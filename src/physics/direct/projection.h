/* The second solve of a substep takes out of the final velocity whatever breaks a row. It can only lose energy. */
#pragma once

#include "physics/direct/laws.h"

#define TREMOR 0.05f    /* m/s */
#define MOST_GAIN 2e-3  /* of the kinetic energy in a substep, beyond the work done on it */
#define LEAST_GAIN 1e-4 /* J/kg */

/* What is too stiff for the substep would ring from one to the next for ever, so it is drawn toward its mean speed. */
static void calm(const RpCluster *cluster, RpSystemRow *row) {
    double mass = row->mass, weight = row->weight;
    float target = lesser(mean_speed_of(cluster, row), (float)rp_row_speed(row, cluster->system.free));
    set_free(row, weight > 4 * mass ? 3 * mass : weight - mass, target, row->prior);
}

/* The rows are as a solve has left them, and have had `multiple` times its impulses in this substep. */
static void set_projection(RpCluster *cluster, const RpJointRow *at, double multiple, float h) {
    for (int i = 0; i < cluster->system.wide_count; i++)
        rp_set_skin_row(cluster, i, 1, cluster->skins[i].stiff_weight, 0);
    for (int i = 0; i < cluster->system.row_count; i++) {
        RpSystemRow *row = &cluster->system.rows[i];
        double weight = cluster->memory[i].stiff_weight;
        row->prior = multiple * row->impulse;
        bool is_spring = at[i].law == RP_ROW_SPRING;
        bool is_idle = is_spring ? multiple == 1 || row->weight <= row->mass
                       : row->friction > 0
                           ? row[-row->first_load].state == RP_LEFT_OUT &&
                                 row[row->load_count - 1 - row->first_load].state == RP_LEFT_OUT
                           : at[i].law == RP_ROW_HOLD && row->prior == 0 && gap_on(&at[i], nearer_side(&at[i])) > 0;
        if (!is_locked(&at[i]) && (row->state == RP_LEFT_OUT || (is_idle && (is_spring || row->prior == 0)))) {
            row->state = RP_LEFT_OUT;
            continue;
        }
        row->a = rp_triple(at[i].a), row->b = rp_triple(at[i].b);
        /* A contact is stiffer to an impact than to a tremor, which would only move loads about among those that share
         * them. */
        if (i >= cluster->joint_rows)
            weight *= rp_clamp((float)fabs(rp_row_speed(row, cluster->system.free)) * (1 / TREMOR), 1, IMPACT_WEIGHT);
        if (is_locked(&at[i])) {
            set_free(row, weight, 0, row->prior);
        } else if (at[i].law == RP_ROW_HOLD) {
            float side = row->prior > 0 ? 1 : row->prior < 0 ? -1 : nearer_side(&at[i]);
            set_one_sided(row, weight, 0, side, row->prior != 0);

        } else if (at[i].law == RP_ROW_MOTOR) {
            double most = row->friction > 0 ? multiple * row->high : at[i].most_force * h;
            set_limited(row, weight, cluster->now[i].speed, row->prior, most);
        } else {
            calm(cluster, row);
        }
    }
}

static double kinetic_energy(const RpCluster *cluster, const RpTriple *velocities) {
    RpTriple sum = {0};
    for (int i = 0; i < cluster->body_count; i++) sum += cluster->bodies[i].mass * velocities[i] * velocities[i];
    return rp_triple_sum(sum) / 2;
}

/* The kinetic energy that the bodies had, and the most that can have been given to them in the substep. */
static double energy_allowed(const RpCluster *cluster, float h) {
    double energy = 0, work = 0, driven = 0;
    RpVec wind = cluster->physics->settings.wind;
    for (const RpClusterBody *body = cluster->bodies; body < cluster->bodies + cluster->body_count; body++) {
        RpTriple velocity = rp_triple(body->velocity);
        energy += rp_triple_sum(body->mass * velocity * velocity) / 2;
        work += rp_triple_sum(body->mass * rp_triple(body->acceleration) * rp_triple(body->mean)) * h;
        driven += body->mass[0] * rp_min(body->drag[0], 1) * rp_dot(wind, wind);
    }
    for (int i = 0; i < (cluster->is_driven ? cluster->system.row_count : cluster->joint_rows); i++) {
        const RpSystemRow *row = &cluster->system.rows[i];
        const RpJointRow *now = &cluster->now[i];
        double impulse = fabs(row->impulse) + fabs(row->prior);
        if (now->law == RP_ROW_SPRING && now->stiffness > 0)
            work += row->prior * (cluster->next[i].value - now->value) / h;
        if (now->law == RP_ROW_MOTOR) driven += impulse * fabsf(now->speed);
        if (row->body_a > cluster->body_count)
            driven += impulse * fabsf(rp_quad_dot(now->a, cluster->bodies[row->body_a].velocity));
        if (row->body_b > cluster->body_count)
            driven += impulse * fabsf(rp_quad_dot(now->b, cluster->bodies[row->body_b].velocity));
    }
    return energy + (work > 0 ? work : 0) + driven;
}

/* Near a singular pose, or where joints contradict each other, no drift is right, and putting the bodies in their
 * places may fling them. Then they keep the places, but not the speed. */
static void forget_drift_if_violent(RpCluster *cluster, float h) {
    RpSystem *system = &cluster->system;
    double floor = LEAST_GAIN * cluster->heaviest;
    /* Forgetting lets whatever springs hold up fall for a substep, so it is no cure for a smaller gain than that. */
    bool has_springs = false;
    for (int i = 0; i < cluster->joint_rows; i++)
        has_springs |= cluster->now[i].law == RP_ROW_SPRING && cluster->now[i].stiffness > 0;
    for (int i = 0; has_springs && i < cluster->body_count; i++) {
        RpTriple fall = rp_triple(cluster->bodies[i].acceleration) * (double)h;
        floor += rp_triple_sum(cluster->bodies[i].mass * fall * fall) / 2;
    }
    double allowed = (1 + MOST_GAIN) * energy_allowed(cluster, h) + floor;
    if (kinetic_energy(cluster, system->velocities) <= allowed) return;
    for (int i = 0; i < cluster->body_count; i++)
        system->free[i] =
            rp_triple(cluster->bodies[i].velocity) + rp_triple(cluster->bodies[i].acceleration) * (double)h;
    set_projection(cluster, cluster->next, 1, h);
    for (RpSystemRow *row = system->rows; row < system->rows + system->row_count; row++) row->prior = row->base = 0;
    solve(cluster, false);
    /* A solve that was cut short can be as violent. */
    double energy = kinetic_energy(cluster, system->velocities);
    if (cluster->is_driven || system->most_rounds == MOST_ROUNDS_IN_ALL ||
        energy <= 2 * (allowed + kinetic_energy(cluster, system->free)))
        return;
    for (int i = 0; i < cluster->body_count; i++) system->velocities[i] *= sqrt(allowed / energy);
}

static void project_after_drift(RpCluster *cluster, float h) {
    RpVec wind = cluster->physics->settings.wind;
    for (int i = 0; i < cluster->body_count; i++) {
        const RpClusterBody *body = &cluster->bodies[i];
        RpTriple end = 2 * cluster->system.velocities[i] - rp_triple(body->velocity);
        if (body->geometric > body->mass[2] || body->drag[2] > 1) end[2] = lesser(body->mean[2], (float)end[2]);
        for (int axis = 0; axis < 2 && body->drag[0] > 1; axis++) {
            float air = axis ? wind.y : wind.x;
            end[axis] = air + lesser(body->mean[axis] - air, (float)end[axis] - air);
        }
        cluster->system.free[i] = end;
        cluster->system.masses[i] = body->mass;
    }
    set_projection(cluster, cluster->next, 2, h);
    solve(cluster, true);
    forget_drift_if_violent(cluster, h);
}

static RpVec impulse_on(const RpCluster *cluster, const RpClusterJoint *joint, bool less_prior) {
    RpTriple sum = {0};
    for (const RpSystemRow *row = cluster->system.rows + joint->rows.first, *end = row + joint->rows.count; row < end;
         row++)
        sum += row->a * (row->impulse - (less_prior ? row->prior : 0));
    return rp_add(joint->impulse, (RpVec){(float)sum[0], (float)sum[1]});
}

/* Breaks the joint that the last solve overloads the most, if any, so that the solve can be done again without it. A
 * joint's strength is the impulse of its break force over one step. */
static bool break_weakest(RpCluster *cluster) {
    RpJoint *weakest = NULL;
    float most = 1;
    for (const RpClusterJoint *joint = cluster->joints; joint < cluster->joints + cluster->joint_count; joint++) {
        float strength = joint->joint->def.break_force * cluster->physics->step;
        if (strength <= 0 || joint->joint->broken) continue;
        float load = rp_length(impulse_on(cluster, joint, false)) / strength;
        if (load > most) most = load, weakest = joint->joint;
    }
    if (weakest) weakest->broken = cluster->any_broke = true;
    return weakest;
}

static void add_up_impulses(RpCluster *cluster, bool less_prior) {
    for (RpClusterJoint *joint = cluster->joints; joint < cluster->joints + cluster->joint_count; joint++)
        if (joint->joint->def.break_force > 0) joint->impulse = impulse_on(cluster, joint, less_prior);
    for (int i = 0; i < cluster->contact_count; i++) {
        RpClusterPair *pair = cluster->contacts[i];
        for (const RpSystemRow *row = cluster->system.rows + pair->rows.first, *end = row + pair->pair.points;
             row < end; row++)
            pair->impulse += (float)(row->impulse - (less_prior ? row->prior : 0));
    }
}

static void accept_projection(RpCluster *cluster, bool less_prior) {
    take_velocities(cluster);
    add_up_impulses(cluster, less_prior);
    for (int i = 0; i < cluster->system.row_count; i++)
        cluster->memory[i].force = (float)cluster->system.rows[i].impulse * (1 / cluster->last_h);
    rp_cluster_keep_forces(cluster);
}
