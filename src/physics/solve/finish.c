#include "physics/collide/broad_phase.h"
#include "physics/collide/contact.h"
#include "physics/collide/proxies.h"
#include "physics/solve/crossings.h"
#include "physics/solve/plan.h"
#include "physics/solve/rejoin.h"

#define TIME_TO_SLEEP 0.5f

static void report_impact(RpPhysics *physics, const RpPair *pair, const RpContact *contact) {
    RpPhysicsEvent event = rp_pair_event(physics, pair, RP_PHYSICS_EVENT_IMPACT);
    event.point =
        rp_contact_point(physics, pair, contact, pair->points > 1 && contact->points[1].gap < contact->points[0].gap);
    event.normal = contact->normal;
    event.impulse = contact->impulse;
    event.speed = contact->closing;
    rp_array_push(&physics->events, event);
}

/* Of two bodies that overlap deeply, one that is much smaller could be pressed through the other. */
static void note_sunk(RpPhysics *physics, const RpPair *pair) {
    float a = physics->bodies.items[pair->body_a].reach, b = physics->bodies.items[pair->body_b].reach;
    if (!pair->both_dynamic || a > 2 * b) physics->motions.items[pair->body_b].strayed = true;
    if (pair->both_dynamic && b > 2 * a) physics->motions.items[pair->body_a].strayed = true;
}

static void take_outcomes(RpPhysics *physics) {
    for (int i = 0; i < physics->active.pairs.count; i++) {
        RpPair *pair = &physics->active.pairs.items[i];
        if (!pair->outcome) continue;
        if (pair->outcome & RP_PAIR_STRUCK) report_impact(physics, pair, &physics->active.contacts.items[i]);
        if (pair->outcome & RP_PAIR_SUNK) note_sunk(physics, pair);
        pair->outcome = 0;
    }
}

static void count_work(RpPhysics *physics, const RpPlan *plan) {
    RpStepStats *stats = &physics->stats;
    double work = 0, size = 0;
    stats->awake_bodies = physics->awake_bodies.count;
    stats->pairs = physics->active.pairs.count;
    stats->contacts = plan->contact_count;
    stats->most_substeps = 0;
    for (const RpIsland *island = plan->islands + plan->flying_count; island < plan->islands + plan->island_count;
         island++) {
        work += (double)island->body_count * island->substeps, size += island->body_count;
        stats->most_substeps = rp_max_int(stats->most_substeps, island->substeps);
    }
    stats->mean_substeps = size > 0 ? (float)(work / size) : 0;
}

static bool has_running_motor(const RpPhysics *physics, int body) {
    for (int i = physics->extras.items[body].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], body)) {
        const RpJointDef *def = &physics->joints.items[i].def;
        if (def->motorised && def->motor_speed != 0 && def->motor_force > 0) return true;
    }
    return false;
}

static bool can_sleep(const RpPhysics *physics, const RpIsland *island, const int32_t *bodies) {
    if (!physics->settings.sleep || island->restless) return false;
    for (int i = 0; i < island->body_count; i++)
        if (physics->masses.items[bodies[i]].still < TIME_TO_SLEEP || has_running_motor(physics, bodies[i]))
            return false;
    return true;
}

static void let_sleep(RpPhysics *physics, const RpPlan *plan) {
    for (int i = 0; physics->running_surfaces && i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        if (pair->points && pair->kind != RP_PAIR_SENSOR && rp_surface_slip(physics, pair) != 0)
            physics->masses.items[pair->body_b].still = 0;
    }
    for (const RpIsland *island = plan->islands; island < plan->islands + plan->island_count; island++)
        if (can_sleep(physics, island, plan->bodies + island->first_body))
            rp_fall_asleep(physics, plan->bodies + island->first_body, island->body_count);
    for (int i = 0; i < plan->kinematic_count; i++) {
        const RpBody *body = &physics->bodies.items[plan->kinematic[i]];
        if (body->velocity.x == 0 && body->velocity.y == 0 && body->spin == 0)
            rp_fall_asleep(physics, &plan->kinematic[i], 1);
    }
}

static void break_joints(RpPhysics *physics) {
    for (int i = 0; i < physics->awake_joints.count; i++) {
        const RpJoint *joint = &physics->joints.items[physics->awake_joints.items[i]];
        if (!joint->broken) continue;
        RpJointId id = rp_joint_at(physics, physics->awake_joints.items[i]);
        rp_array_push(&physics->events,
                      (RpPhysicsEvent){rp_joint_read(physics, id).anchor_a, RP_PHYSICS_EVENT_JOINT_BROKE, joint->def.a,
                                       joint->def.b, RP_NONE, RP_NONE, id,
                                       .impulse = joint->def.break_force * physics->step});
        rp_joint_remove(physics, id);
    }
}

static bool has_fallen_out(const RpPhysics *physics, int body, RpPoint center) {
    RpVec gravity = physics->settings.gravity;
    RpBox placed = physics->placed;
    RpPoint lowest = {gravity.x > 0 ? placed.high.x : placed.low.x, gravity.y > 0 ? placed.high.y : placed.low.y};
    double depth = (center.x - lowest.x) * gravity.x + (center.y - lowest.y) * gravity.y;
    if (depth <= 0 || depth <= RP_LONGEST_FALL * rp_length(gravity)) return false;
    const RpBodySpec *spec = &physics->bodies.items[body].spec;
    return rp_box_is_zero(physics->settings.bounds) && spec->type == RP_DYNAMIC && spec->gravity_scale > 0;
}

static void follow_bodies(RpPhysics *physics) {
    RpBox bounds = rp_settings_bounds(&physics->settings);
    for (int i = 0; i < physics->awake_bodies.count; i++) {
        int body = physics->awake_bodies.items[i];
        RpMotion *motion = &physics->motions.items[body];
        motion->in_strong_field = false;
        if (motion->outgrown) rp_proxies_refit(physics, body);
        if (rp_box_holds(bounds, motion->center) && !has_fallen_out(physics, body, motion->center)) continue;
        RpBodyId id = rp_body_at(physics, body);
        rp_array_push(&physics->events, (RpPhysicsEvent){motion->center, RP_PHYSICS_EVENT_LEFT_BOUNDS, id,
                                                         .shape_a = RP_NONE, .shape_b = RP_NONE});
        rp_body_remove(physics, id);
    }
}

void rp_finish_step(RpPhysics *physics, const RpPlan *plan) {
    count_work(physics, plan);
    take_outcomes(physics);
    for (int i = 0; physics->awake_joints.count && i < plan->body_count; i++)
        if (physics->masses.items[plan->bodies[i]].parted) rp_rejoin(physics, plan->bodies[i], false);
    for (int i = 0; i < plan->body_count; i++)
        if (physics->motions.items[plan->bodies[i]].strayed) rp_undo_crossings(physics, plan->bodies[i]);
    let_sleep(physics, plan);
    break_joints(physics);
    follow_bodies(physics);
}
