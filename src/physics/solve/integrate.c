#include "physics/solve/integrate.h"

#include "base/trig.h"
#include "physics/collide/proxies.h"

/* A body whose load would carry it this many times its thickness in a step could be squeezed through a wall. */
#define CRUSHING 10.0f

/* The mean of exp(-rate * t) over the step. */
static float mean_decay(float rate) {
    float x = rate * RP_STEP;
    return x < 0.01f ? 1 - x / 2 + x * x / 6 : (float)((1 - rp_exp(-x)) / x);
}

/* The share of its speed against the wind that the body loses in a second. */
static float drag_rate(const RpPhysics *physics, int index, RpVec velocity) {
    const RpBody *body = &physics->bodies.items[index];
    float drag =
        0.5f * physics->settings.air_density * body->spec.drag_coefficient * physics->extras.items[index].width;
    return body->spec.damping + drag * rp_length(rp_sub(velocity, physics->settings.wind)) / body->mass;
}

static inline bool is_dragged(const RpPhysics *physics, const RpBody *body) {
    return physics->settings.air_density > 0 || body->spec.damping > 0;
}

static inline RpQuad take_pushes(RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    RpMassData *mass_data = &physics->masses.items[index];
    RpVec gravity = rp_scale(physics->settings.gravity, body->spec.gravity_scale);
    RpQuad acceleration = {gravity.x, gravity.y, 0, 0};
    if (body->spec.spin_damping > 0)
        acceleration[2] = -body->spin * body->spec.spin_damping * mean_decay(body->spec.spin_damping);
    if (!mass_data->pushed) return acceleration;
    RpBodyExtras *extras = &physics->extras.items[index];
    acceleration += (RpQuad){extras->force.x * mass_data->inv_mass, extras->force.y * mass_data->inv_mass,
                             extras->torque * mass_data->inv_inertia, 0};
    extras->force = (RpVec){0, 0};
    extras->torque = 0;
    mass_data->pushed = false;
    return acceleration;
}

static RpQuad drag_of(const RpPhysics *physics, const RpBody *body, float rate) {
    RpVec drag = rp_scale(rp_sub(physics->settings.wind, body->velocity), rate);
    return (RpQuad){drag.x, drag.y, 0, 0};
}

RpQuad rp_take_acceleration(RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    RpQuad acceleration = take_pushes(physics, index);
    if (!is_dragged(physics, body)) return acceleration;
    float rate = drag_rate(physics, index, body->velocity);
    return acceleration + drag_of(physics, body, rate * mean_decay(rate));
}

/* Contacts are made for the path that was expected, so a body that was knocked off it could pass through a wall
 * unseen. Returns how far it may go. The contact that it has in the next step does the rest. */
static RpVec stop_at_walls(const RpPhysics *physics, int index, RpVec moved, RpRot rot) {
    const RpMotion *motion = &physics->motions.items[index];
    for (int i = motion->first_proxy; i != RP_NONE; i = physics->proxies.items[i].next) {
        const RpProxy *proxy = &physics->proxies.items[i];
        if (proxy->sensor || proxy->thickness <= 0 || !proxy->layers) continue;
        const RpHull *hull = &physics->hulls.items[i];
        RpVec middle = {0, 0};
        for (int j = 0; j < hull->count; j++) middle = rp_add_scaled(middle, hull->points[j], 1 / (float)hull->count);
        middle = rp_sub(middle, physics->bodies.items[index].local_center);
        RpVec from = rp_rotate(motion->rot, middle), path = rp_sub(rp_add(moved, rp_rotate(rot, middle)), from);
        RpHit hit = rp_cast(physics, rp_moved(motion->center, from), path, 0,
                            (RpQueryFilter){.layers = proxy->layers, .group = proxy->group}, RP_GRID_STATIC);
        if (!hit.body.serial || rp_joint_stops_collision(physics, index, hit.body.index)) continue;
        moved = rp_add_scaled(rp_add_scaled(moved, path, hit.distance / rp_length(path) - 1), hit.normal,
                              proxy->thickness / 2);
    }
    return moved;
}

static inline void advance(RpPhysics *physics, int index, RpPoint moved, float turned, RpRot rot) {
    RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    RpVec to_center = rp_rotate(rot, body->local_center);
    body->position.x += moved.x + ((double)body->to_center.x - to_center.x);
    body->position.y += moved.y + ((double)body->to_center.y - to_center.y);
    body->angle += turned;
    body->rot = motion->rot = rot;
    body->to_center = to_center;
    rp_body_record_move(physics, index, (RpVec){(float)moved.x, (float)moved.y}, turned);
    motion->refiled = false;
    motion->center = rp_body_center(body);
}

static inline RpRot turned_by(const RpBody *body, float turn) {
    return turn == 0 ? body->rot : rp_rot(body->angle + turn);
}

/* Also ends a NaN, and numbers so small that they would slow the processor. */
static inline float within(float x, float most) { return fabsf(x) > 1e-15f ? rp_clamp(x, -most, most) : 0; }

static inline RpQuad within_limits(RpQuad motion, float time) {
    return (RpQuad){within(motion[0], RP_MAX_SPEED * time), within(motion[1], RP_MAX_SPEED * time),
                    within(motion[2], RP_MAX_SPIN * time), 0};
}

static inline void finish(RpPhysics *physics, int index, RpQuad velocity, RpVec acceleration) {
    RpBody *body = &physics->bodies.items[index];
    body->velocity = (RpVec){velocity[0], velocity[1]};
    body->spin = velocity[2];
    rp_body_expect(physics, index, acceleration);
    physics->motions.items[index].outgrown = rp_proxies_outgrown(physics, index);
}

void rp_move(RpPhysics *physics, int index, const RpSolverBody *slot, const RpIsland *island) {
    const RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    RpMassData *mass_data = &physics->masses.items[index];
    RpQuad velocity = within_limits(slot->velocity, 1), offset = within_limits(slot->offset, RP_STEP);
    RpVec moved = {offset[0], offset[1]}, astray = rp_sub(moved, motion->travel);
    RpRot rot = turned_by(body, offset[2]);
    float thickness = physics->masses.items[index].thickness;
    bool crushed = slot->velocity[3] * (float)island->substeps * RP_STEP > CRUSHING * thickness;
    if (crushed || slot->offset[3] < 0 ||
        (4 * rp_dot(astray, astray) > thickness * thickness && 4 * rp_dot(moved, moved) > thickness * thickness))
        moved = stop_at_walls(physics, index, moved, rot);

    float calm = rp_calm_speed(island);
    bool slow = fabsf(velocity[0]) + fabsf(velocity[1]) + fabsf(velocity[2]) * body->reach < calm &&
                fabsf(offset[0]) + fabsf(offset[1]) + fabsf(offset[2]) * body->reach < 2 * calm * RP_STEP;
    mass_data->still = slow ? mass_data->still + RP_STEP : 0;
    mass_data->stiffness = island->stiffness;
    mass_data->wanted = island->strained;
    advance(physics, index, (RpPoint){moved.x, moved.y}, offset[2], rot);
    finish(physics, index, velocity, (RpVec){0, 0});
}

void rp_move_freely(RpPhysics *physics, int index, RpIsland *island) {
    const RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    RpMassData *mass_data = &physics->masses.items[index];
    RpQuad start = {body->velocity.x, body->velocity.y, body->spin, 0}, acceleration = take_pushes(physics, index);
    if (is_dragged(physics, body)) {
        /* Exact for a drag in proportion to speed, whose rate is taken from the middle of the step. */
        RpQuad pushes = acceleration, linear = {1, 1, 0, 0};
        for (int pass = 0; pass < 2; pass++) {
            RpQuad middle = start + acceleration * (pass ? RP_STEP / 2 : 0);
            float rate = drag_rate(physics, index, (RpVec){middle[0], middle[1]});
            acceleration =
                pushes + (pushes + drag_of(physics, body, rate)) * linear * mean_decay(rate) - pushes * linear;
        }
    }
    RpQuad velocity = within_limits(start + acceleration * RP_STEP, 1);
    RpPoint moved = {((double)start[0] + velocity[0]) / (2 * RP_STEPS_PER_SECOND),
                     ((double)start[1] + velocity[1]) / (2 * RP_STEPS_PER_SECOND)};
    float turned = (start[2] + velocity[2]) * (RP_STEP / 2), thickness = physics->masses.items[index].thickness;
    RpVec travel = {(float)moved.x, (float)moved.y};
    RpRot rot = turned_by(body, turned);
    if (2 * rp_length(rp_sub(travel, motion->travel)) > thickness) {
        travel = stop_at_walls(physics, index, travel, rot);
        moved = (RpPoint){travel.x, travel.y};
    }
    island->restless = velocity[0] != 0 || velocity[1] != 0 || velocity[2] != 0;
    mass_data->still = island->restless ? 0 : mass_data->still + RP_STEP;
    mass_data->stiffness = mass_data->wanted = 1;
    advance(physics, index, moved, turned, rot);
    finish(physics, index, velocity, (RpVec){acceleration[0], acceleration[1]});
}

void rp_move_kinematic(RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    float turned = body->spin * RP_STEP;
    RpPoint moved = {(double)body->velocity.x / RP_STEPS_PER_SECOND, (double)body->velocity.y / RP_STEPS_PER_SECOND};
    advance(physics, index, moved, turned, turned_by(body, turned));
    finish(physics, index, (RpQuad){body->velocity.x, body->velocity.y, body->spin, 0}, (RpVec){0, 0});
}
