#include "physics/loads.h"

#include "physics/engine.h"

RpVec rp_body_applied_force(const RpPhysics *physics, RpBodyId id) { return physics->extras.items[id.index].force; }

RpVec rp_body_drag(const RpPhysics *physics, RpBodyId id, RpVec velocity) {
    const RpBody *body = &physics->bodies.items[id.index];
    RpVec rush = rp_sub(physics->settings.wind, velocity);
    float air = physics->settings.air_density * body->spec.drag_coefficient * physics->extras.items[id.index].width;
    return rp_scale(rush, body->spec.damping * body->mass + air * rp_length(rush) / 2);
}
