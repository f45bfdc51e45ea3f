#include "systems/steering.h"

#include "base/trig.h"

enum { WAYS = 8 };

RpVec rp_wander_offset(const RpWander *wander, RpVec facing) {
    return rp_add_scaled(rp_scale(facing, wander->lead), rp_rotate(rp_rot(wander->turn), facing), wander->radius);
}

RpVec rp_steer_wander(RpWander *wander, RpVec facing, RpRandom *random) {
    wander->turn = (float)rp_wrap_angle(wander->turn + rp_random_between(random, -1, 1) * wander->jitter * RP_STEP);
    return rp_direction(rp_wander_offset(wander, facing), facing);
}

RpVec rp_steer_seek(RpVec to, RpVec velocity, float top_speed) {
    RpVec way = rp_direction(to, (RpVec){0, 0}), across = rp_left(way);
    return rp_direction(rp_add_scaled(way, across, -0.6f * rp_dot(velocity, across) / top_speed), way);
}

RpVec rp_steer_clear(const RpPhysics *physics, RpBodyId self, RpVec preferred, float reach, RpRandom *random) {
    RpPoint from = rp_body_center(rp_body(physics, self));
    RpVec best = preferred;
    float best_worth = -INFINITY;
    for (int i = 0; i < WAYS; i++) {
        RpVec way = rp_rotate(rp_rot(2 * RP_PI * i / WAYS), (RpVec){1, 0});
        RpHit hit = rp_query_ray(physics, from, rp_scale(way, reach), 0, (RpQueryFilter){.ignore = self});
        float worth = hit.distance / reach + 0.2f * rp_dot(way, preferred) + rp_random_between(random, 0, 0.3f);
        if (worth > best_worth) best_worth = worth, best = way;
    }
    return best;
}

double rp_turn_toward(double angle, double goal, double most) {
    double turn = rp_wrap_angle(goal - angle);
    return fabs(turn) <= most ? goal : rp_wrap_angle(angle + (turn > 0 ? most : -most));
}
