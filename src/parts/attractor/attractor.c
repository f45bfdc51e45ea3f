#include "parts/attractor/attractor.h"

static const RpProperty properties[] = {
    {"strength", RP_FLOAT(RpAttractor, strength), RP_WITHIN("m/s²", 1e12), RP_SLIDE(-200, 200), .initial = 60,
     .help = "Its pull from 1 m away. Below 0 it pushes"},
    {"falloff", RP_NAMED(RpAttractor, falloff, "square", "linear"),
     .help = "Its pull falls as the square of the distance, or as the distance"},
    {"radius", RP_FLOAT(RpAttractor, radius), RP_RANGE("m", RP_MIN_SIZE, RP_MAX_SIZE), RP_SLIDE(0.1, 5), .initial = 0.5,
     .flags = RP_POSITIVE, .help = "Within this its pull fades, as it does inside a planet"},
    {"position", RP_PLACE(RpAttractor, position), .help = "Where it is, on any body that it rides on"},
    {"layers", RP_ONE(BITS, RpAttractor, layers), .initial = RP_ALL_LAYERS, .flags = RP_ADVANCED,
     .help = "It pulls the bodies that have a shape on one"},
    {"body", RP_ONE(BODY, RpAttractor, body), .flags = RP_FRAME | RP_VITAL},
};

static bool is_on_layers(const RpPhysics *physics, const RpBody *body, uint32_t layers) {
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next)
        if (rp_shape(physics, i)->spec.layers & layers) return true;
    return false;
}

RpVec rp_attractor_pull(const RpAttractor *attractor, RpVec to) {
    float distance = rp_max(rp_length(to), attractor->radius);
    float rate = attractor->strength / (distance * distance) / (attractor->falloff == RP_FALLOFF_SQUARE ? distance : 1);
    return rp_scale(to, rp_clamp(rate, -RP_MAX_SPEED, RP_MAX_SPEED));
}

/* A force is steady through a step, so it is taken halfway: from the start, orbits would gain energy. */
static void before_step(RpWorld *world, void *part) {
    const RpAttractor *attractor = part;
    RpPhysics *physics = world->physics;
    const RpBody *mount = rp_body(physics, attractor->body);
    if (attractor->strength == 0 || (attractor->body.serial && !mount)) return;
    RpPoint at = mount ? rp_to_world(rp_body_pose(mount), rp_as_vec(attractor->position)) : attractor->position;
    RpVec velocity = mount ? rp_body_velocity_at(mount, at) : (RpVec){0, 0}, recoil = {0, 0};
    for (int slot = 0, slots = rp_body_slots(physics); slot < slots; slot++) {
        RpBodyId id = rp_body_at(physics, slot);
        const RpBody *body = rp_body(physics, id);
        if (!body || body == mount || !is_on_layers(physics, body, attractor->layers)) continue;
        RpVec to = rp_add_scaled(rp_between(rp_body_center(body), at), rp_sub(velocity, body->velocity), RP_STEP / 2);
        RpVec force = rp_scale(rp_attractor_pull(attractor, to), body->mass);
        if (body->spec.type == RP_DYNAMIC) rp_body_apply_force(physics, id, force, rp_body_center(body));
        recoil = rp_sub(recoil, force);
    }
    if (mount && mount->spec.type == RP_DYNAMIC) rp_body_apply_force(physics, attractor->body, recoil, at);
}

const RpPartKind rp_attractor_kind = {
    .schema = {"attractor", sizeof(RpAttractor), .properties = RP_PROPERTIES(properties)},
    .about = "Pulls every body toward it, as a planet does. On a body, it rides along",
    .before_step = before_step,
};
