#include "world/walls.h"

enum { MOST_BODIES_PASSED = 64 };
#define STEP_INSIDE 0.002f

RpHit rp_first_wall(const RpPhysics *physics, RpPoint from, RpVec travel) {
    RpVec direction = rp_direction(travel, (RpVec){1, 0});
    float length = rp_length(travel), gone = 0;
    RpQueryFilter filter = {0};
    for (int i = 0; i < MOST_BODIES_PASSED && gone < length; i++) {
        RpPoint start = rp_moved(from, rp_scale(direction, gone));
        RpHit hit = rp_query_ray(physics, start, rp_scale(direction, length - gone), 0, filter);
        const RpBody *body = rp_body(physics, hit.body);
        if (!body) break;
        hit.distance += gone;
        if (body->spec.type != RP_DYNAMIC) return hit;
        gone = hit.distance + STEP_INSIDE;
        filter.ignore = hit.body;
    }
    return (RpHit){0};
}

float rp_ground_height(const RpPhysics *physics, RpPoint near, float reach) {
    RpHit hit = rp_first_wall(physics, rp_moved(near, (RpVec){0, reach}), (RpVec){0, -2 * reach});
    return hit.body.serial ? reach - hit.distance : 0;
}

RpVec rp_slide_after(RpHit hit, RpVec travel) {
    RpVec rest = rp_add_scaled(travel, rp_direction(travel, (RpVec){0, 0}), -hit.distance);
    return rp_add_scaled(rest, hit.normal, -rp_dot(rest, hit.normal));
}
