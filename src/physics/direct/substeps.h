/* Takes a cluster through time. Substeps are as long as the turning allows, and one ends wherever something is to
 * bounce. Like the lanes' kernels, this is written once and built twice. */
#pragma once

#include "physics/direct/bounces.h"
#include "physics/direct/drift.h"
#include "physics/direct/gaps.h"

enum {
    MOST_SUBSTEPS = 128,
    FEWEST_SUBSTEPS = 4,   /* when it is out of work, or spins too fast for any number to follow */
    MOST_TIMED_BODIES = 8, /* in a cluster whose landings get substeps of their own */
};

/* A good first guess at the drift keeps its small errors from all leaning one way. An impact changes a velocity more in
 * one half of a substep than in the other, and is nothing to go by. */
static void note_trends(RpCluster *cluster, float h) {
    for (int i = 0; i < cluster->body_count; i++) {
        RpClusterBody *body = &cluster->bodies[i];
        RpQuad first = body->mean - body->velocity, second = rp_triple_quad(cluster->system.velocities[i]) - body->mean;
        RpQuad scale = {1, 1, cluster->system.reaches[i], 0}, unevenness = (second - first) * scale,
               size = first * scale;
        body->trend =
            rp_quad_dot(unevenness, unevenness) < 0.02f * rp_quad_dot(size, size) ? first * (2 / h) : (RpQuad){0};
    }
}

/* Returns the time that it took, which may be less than h. */
static float take_substep(RpCluster *cluster, float h, float usual_h, float least_h) {
    for (;;) {
        float allowed = drift(cluster, h, usual_h, least_h);
        if (allowed < h) {
            h = allowed;
            continue;
        }
        project_after_drift(cluster, h);
        if (!break_weakest(cluster)) break;
    }
    cluster->last_h = h;
    note_trends(cluster, h);
    accept_projection(cluster, false);
    for (int i = 0; i < cluster->contact_count; i++) note_easing(cluster, cluster->contacts[i]);
    start_from_next(cluster);
    cluster->has_moved = true;
    cluster->substeps++;
    return h;
}

static void project_cluster(RpCluster *cluster) {
    start_from_velocities(cluster);
    set_projection(cluster, cluster->now, 1, cluster->last_h);
    solve(cluster, true);
    accept_projection(cluster, true);
}

/* The first of the fewest equal substeps that keep to a rate. */
static float substep_for(float left, float rate, float least_h) {
    float count = left * rp_min(rate, 1 / least_h);
    return count > 1.1f ? left / (float)(int)(count + 0.9f) : left;
}

static void advance_cluster(RpCluster *cluster, float duration) {
    const float step = cluster->physics->step;
    for (float left = duration; left > 0;) {
        guess_no_change(cluster);
        float spin = spin_rate(cluster);
        bool gives_up = cluster->work > work_allowed(cluster) || spin * step > 8 * MOST_SUBSTEPS;
        float least_h = step / (gives_up ? FEWEST_SUBSTEPS : MOST_SUBSTEPS);
        float h = substep_for(left, rp_max(cluster->rate, spin), least_h);

        cluster->has_moved |= h < 0.6f * step;
        rp_cluster_find_contacts(cluster, h, false);
        float rate = rp_max(cluster->rate, spin_rate(cluster)), usual_h = substep_for(duration, rate, least_h);
        h = rp_min(h, substep_for(left, rate, least_h));

        /* The more a large cluster has bounced, the earlier it lets things bounce, to save substeps. */
        float early =
            step *
            rp_min((float)((cluster->bounces + 1) * cluster->body_count - SPARE_BOUNCES) / (0.25f * BOUNCE_WORK), 0.5f);
        float hit = gives_up ? INFINITY : find_hits(cluster);
        if (hit <= rp_max(rp_min(early * early / step, left), least_h)) {
            bounce(cluster, rp_max(hit + least_h / 8, early * early / step));
            continue;
        }
        h = rp_min(h, hit);
        if (cluster->body_count <= MOST_TIMED_BODIES && cluster->substeps < 4)
            h = rp_min(h, time_to_land(cluster, step / 8));
        if (left - h < least_h / 2) h = left;
        float taken = take_substep(cluster, h, usual_h, least_h);
        left = left - taken > 1e-3f * least_h ? left - taken : 0;
    }
}
