#include "physics/loads.h"

#include "physics/solve/forces.h"

RpVec rp_body_applied_force(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = &physics->bodies.items[id.index];
    const RpBodyExtras *extras = &physics->extras.items[id.index];
    return rp_add(extras->force, rp_mean_turned(rp_rotate(body->rot, extras->local_force), 0, body->spin * RP_STEP));
}

RpVec rp_body_drag(const RpPhysics *physics, RpBodyId id, RpVec velocity) {
    float rate = rp_drag_rates(physics, id.index, (RpQuad){velocity.x, velocity.y, 0, 0})[0];
    return rp_scale(rp_sub(physics->settings.wind, velocity), rate * physics->bodies.items[id.index].mass);
}
