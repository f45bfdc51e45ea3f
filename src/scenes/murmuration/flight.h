/* What the birds and the hawk share: keeping off walls and pillars, banking, and moving. */
#pragma once

#include "physics/types.h"
#include "scenes/murmuration/rules.h"

#define RP_WALL_SHYNESS 9.0f   /* m, within which a wall is heeded */
#define RP_PILLAR_SHYNESS 7.0f /* likewise */
#define RP_WALL_PUSH 46.0f     /* m/s^2, close to it */
#define RP_CLEARANCE 0.5f      /* m, that is kept whatever happens */
#define RP_BANK_RATE 7.0f      /* 1/s */
#define RP_STEEPEST_BANK 1.35f

static inline float rp_wall_push(float place, float low, float high) {
    return RP_WALL_PUSH / RP_WALL_SHYNESS *
           (rp_max(low + RP_WALL_SHYNESS - place, 0) - rp_max(place + RP_WALL_SHYNESS - high, 0));
}

/* There is a pillar in each quarter of the floor, in the order of this index. */
static inline RpVec rp_from_pillar(const RpHall *hall, const RpBoid *boid) {
    return rp_sub((RpVec){boid->x, boid->z}, hall->pillars[(boid->x > 0) + 2 * (boid->z > 0)]);
}

static inline RpSpot rp_avoid_hall(const RpHall *hall, const RpBoid *boid) {
    RpSpot push = {rp_wall_push(boid->x, -hall->half, hall->half), rp_wall_push(boid->y, 0, hall->height),
                   rp_wall_push(boid->z, -hall->half, hall->half)};
    RpVec away = rp_from_pillar(hall, boid), velocity = {boid->vx, boid->vz};
    float reach = hall->pillar_radius + RP_PILLAR_SHYNESS;
    if (rp_dot(away, away) >= reach * reach) return push;
    float nearness = (reach - rp_length(away)) / RP_PILLAR_SHYNESS;
    away = rp_direction(away, (RpVec){1, 0});
    RpVec along = rp_cross(away, velocity) < 0 ? rp_right(away) : rp_left(away);
    float closing = rp_max(-rp_dot(away, velocity), 0) / RP_BIRD_SPEED;
    RpVec swerve =
        rp_scale(rp_add_scaled(rp_scale(away, nearness * nearness), along, 1.4f * closing), RP_WALL_PUSH * nearness);
    return (RpSpot){push.x + swerve.x, push.y, push.z + swerve.y};
}

/* `roll` is added to the bank that the turn asks for. */
static inline void rp_accelerate(RpBoid *boid, RpSpot acceleration, float roll, float slowest, float fastest) {
    RpSpot velocity = rp_spot_add(rp_velocity_of(boid), acceleration, RP_STEP);
    float speed = rp_spot_length(velocity) + 1e-6f, each = 1 / speed, scale = rp_clamp(speed, slowest, fastest) * each;
    float sideways = (velocity.x * acceleration.z - velocity.z * acceleration.x) * each;
    boid->bank += RP_BANK_RATE * RP_STEP *
                  (rp_clamp(sideways * (1 / 9.81f) + roll, -RP_STEEPEST_BANK, RP_STEEPEST_BANK) - boid->bank);
    boid->vx = velocity.x * scale, boid->vy = velocity.y * scale, boid->vz = velocity.z * scale;
}

static inline void rp_move_in_hall(const RpHall *hall, RpBoid *boid) {
    float side = hall->half - RP_CLEARANCE, least = hall->pillar_radius + RP_CLEARANCE;
    boid->x = rp_clamp(boid->x + boid->vx * RP_STEP, -side, side);
    boid->y = rp_clamp(boid->y + boid->vy * RP_STEP, RP_CLEARANCE, hall->height - RP_CLEARANCE);
    boid->z = rp_clamp(boid->z + boid->vz * RP_STEP, -side, side);
    RpVec away = rp_from_pillar(hall, boid);
    if (rp_dot(away, away) >= least * least) return;
    RpVec out = rp_scale(rp_direction(away, (RpVec){1, 0}), least - rp_length(away));
    boid->x += out.x, boid->z += out.y;
}
