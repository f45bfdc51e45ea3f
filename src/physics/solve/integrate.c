#include "physics/solve/integrate.h"

#include "physics/collide/proxies.h"
#include "physics/solve/forces.h"

#define MOST_SLOWING 0.05f /* the share of its speed that the air takes from a body in one piece of its flight */

enum { MOST_FLIGHT_PIECES = 200 };

/* The mean of exp(-t) from 0 to x. */
static float mean_decay(float x) { return x < 0.01f ? 1 - x / 2 + x * x / 6 : (float)((1 - rp_exp(-x)) / x); }

static inline RpQuad velocity_of(const RpBody *body) {
    return (RpQuad){body->velocity.x, body->velocity.y, body->spin, 0};
}

static inline double steps_per_second(const RpPhysics *physics) {
    return (double)RP_STEPS_PER_SECOND * physics->collision_steps;
}

static inline bool is_dragged(const RpPhysics *physics, const RpBody *body) {
    return physics->settings.air_density > 0 || body->spec.damping > 0 || body->spec.spin_damping > 0;
}

/* The mean acceleration over a time in which `applied` and the rates of drag stay as they are. */
static RpQuad with_drag(const RpPhysics *physics, RpQuad velocity, RpQuad applied, RpQuad rates, float time) {
    RpQuad wind = {physics->settings.wind.x, physics->settings.wind.y, 0, 0};
    float moving = mean_decay(rates[0] * time);
    return (applied + (wind - velocity) * rates) * (RpQuad){moving, moving, mean_decay(rates[2] * time), 0};
}

RpQuad rp_outside_acceleration(const RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    RpQuad applied = rp_applied_acceleration(physics, index, 0, body->spin * physics->step),
           velocity = velocity_of(body);
    if (!is_dragged(physics, body)) return applied;
    return applied + with_drag(physics, velocity, (RpQuad){0}, rp_drag_rates(physics, index, velocity), physics->step);
}

static inline void advance(RpPhysics *physics, int index, RpPoint moved, float turned) {
    RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    RpRot rot = turned == 0 ? body->rot : rp_rot(body->angle + turned);
    RpVec to_center = rp_rotate(rot, body->local_center);
    body->position.x += moved.x + ((double)body->to_center.x - to_center.x);
    body->position.y += moved.y + ((double)body->to_center.y - to_center.y);
    body->angle += turned;
    body->rot = motion->rot = rot;
    body->to_center = to_center;
    motion->moved = rp_as_vec(moved), motion->turned = turned;
    body->moved = physics->collision_step ? rp_add(body->moved, motion->moved) : motion->moved;
    body->turned = physics->collision_step ? body->turned + turned : turned;
    motion->refiled = false;
    motion->center = rp_body_center(body);
}

/* Also ends a NaN, and numbers so small that they would slow the processor. */
static inline RpQuad within_limits(RpQuad motion, float time) {
    RpQuad most = (RpQuad){RP_MAX_SPEED, RP_MAX_SPEED, RP_MAX_SPIN, 0} * time,
           size = (RpQuad)((RpQuadMask)motion & INT32_MAX);
    RpQuadMask counts = size > (RpQuad){1e-15f, 1e-15f, 1e-15f, INFINITY};
    return (RpQuad)(counts & (RpQuadMask)rp_quad_min(rp_quad_max(motion, -most), most));
}

static inline void finish(RpPhysics *physics, int index, RpQuad velocity, RpVec acceleration) {
    RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    RpMassData *data = &physics->masses.items[index];
    RpVec stray = rp_sub(motion->moved, motion->travel);
    /* No contact can foresee where the corners of something that whirls will be. */
    float unforeseen = fabsf(motion->turned) > RP_PI ? motion->turned : motion->turned - motion->turn;
    motion->strayed =
        2 * (fabsf(stray.x) + fabsf(stray.y) + fabsf(unforeseen) * motion->extent) > data->thickness && motion->dynamic;
    body->velocity = (RpVec){velocity[0], velocity[1]};
    body->spin = velocity[2];
    rp_body_expect(physics, index, acceleration);
    motion->outgrown = rp_proxies_outgrown(physics, index);
    if (!data->pushed || physics->collision_step + 1 < physics->collision_steps) return;
    RpBodyExtras *extras = &physics->extras.items[index];
    extras->force = extras->local_force = (RpVec){0, 0};
    extras->torque = 0;
    data->pushed = false;
}

void rp_move(RpPhysics *physics, int index, RpQuad velocity, RpQuad offset, const RpIsland *island) {
    RpMassData *data = &physics->masses.items[index];
    float calm = rp_calm_speed(island->body_count), reach = physics->bodies.items[index].reach;
    velocity = within_limits(velocity, 1), offset = within_limits(offset, physics->step);
    bool slow = fabsf(velocity[0]) + fabsf(velocity[1]) + fabsf(velocity[2]) * reach < calm &&
                fabsf(offset[0]) + fabsf(offset[1]) + fabsf(offset[2]) * reach < 2 * calm * physics->step;
    data->still = slow ? data->still + physics->step : 0;
    data->stiffness = island->stiffness;
    data->wanted = island->wanted;
    advance(physics, index, (RpPoint){offset[0], offset[1]}, offset[2]);
    finish(physics, index, velocity, (RpVec){0, 0});
}

/* Exact for a drag in proportion to speed. The air's is not, so its rate is taken from the middle of each of some
 * pieces. Returns the mean velocity. */
static RpQuad fly_through_air(const RpPhysics *physics, int index, RpQuad applied, RpQuad *velocity) {
    RpQuad offset = {0};
    float left = physics->step, damping = physics->bodies.items[index].spec.damping;
    for (int piece = 1; left > 0; piece++) {
        RpQuad rates = rp_drag_rates(physics, index, *velocity);
        /* A body that starts from rest meets its drag within the piece. */
        float rate = rp_max(rates[0], rp_drag_rates(physics, index, *velocity + applied * left)[0]) - damping;
        float time = piece < MOST_FLIGHT_PIECES && rate * left > MOST_SLOWING ? MOST_SLOWING / rate : left;
        rates = rp_drag_rates(physics, index,
                              *velocity + with_drag(physics, *velocity, applied, rates, time / 2) * (time / 2));
        RpQuad change = with_drag(physics, *velocity, applied, rates, time) * time;
        offset += (*velocity + change * 0.5f) * time;
        *velocity += change;
        left -= time;
    }
    return offset / physics->step;
}

void rp_move_freely(RpPhysics *physics, int index, RpIsland *island) {
    const RpBody *body = &physics->bodies.items[index];
    RpMassData *data = &physics->masses.items[index];
    RpQuad start = velocity_of(body), applied = rp_applied_acceleration(physics, index, 0, body->spin * physics->step);
    RpQuad velocity = start, mean = {0};
    bool dragged = is_dragged(physics, body);
    if (dragged) mean = within_limits(fly_through_air(physics, index, applied, &velocity), 1);
    velocity = within_limits(dragged ? velocity : start + applied * physics->step, 1);
    RpTriple moved =
        (dragged ? rp_triple(mean) : (rp_triple(start) + rp_triple(velocity)) / 2) / steps_per_second(physics);
    island->restless = velocity[0] != 0 || velocity[1] != 0 || velocity[2] != 0;
    data->still = island->restless ? 0 : data->still + physics->step;
    data->stiffness = data->wanted = 1;
    physics->motions.items[index].direct = false;
    advance(physics, index, (RpPoint){moved[0], moved[1]}, (float)moved[2]);
    /* Strong drag does not go on as it began. */
    RpQuad expected = dragged ? (velocity - mean) / physics->step : applied;
    finish(physics, index, velocity, (RpVec){expected[0], expected[1]});
}

void rp_move_kinematic(RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    double steps = steps_per_second(physics);
    advance(physics, index, (RpPoint){body->velocity.x / steps, body->velocity.y / steps}, body->spin * physics->step);
    finish(physics, index, velocity_of(body), (RpVec){0, 0});
}

void rp_shift_body(RpPhysics *physics, int index, RpVec by) {
    RpBody *body = &physics->bodies.items[index];
    RpMotion *motion = &physics->motions.items[index];
    body->position = rp_moved(body->position, by);
    body->moved = rp_add(body->moved, by);
    motion->moved = rp_add(motion->moved, by);
    motion->center = rp_body_center(body);
    motion->outgrown = true;
}
