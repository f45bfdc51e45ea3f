#include "support.h"

#include "base/trig.h"

RpPhysics *earth(void) {
    RpPhysics *physics = rp_physics_create();
    CHANGE_SETTING(physics, sleep, false);
    return physics;
}

RpPhysics *space(void) {
    RpPhysics *physics = earth();
    CHANGE_SETTING(physics, gravity, (RpVec){0, 0});
    return physics;
}

static RpBodyId add(RpPhysics *physics, RpBodyType type, RpPoint at, RpShapeDef shape, float mass) {
    RpBodyDef def = rp_body_def();
    def.spec.type = type;
    def.spec.mass = mass;
    def.position = at;
    def.shapes = &shape;
    def.shape_count = 1;
    return rp_body_add(physics, &def);
}

RpBodyId add_body(RpPhysics *physics, RpBodyType type, double x, double y, RpShapeDef shape) {
    return add(physics, type, (RpPoint){x, y}, shape, 0);
}

RpBodyId add_dynamic(RpPhysics *physics, double x, double y, RpShapeDef shape) {
    return add_body(physics, RP_DYNAMIC, x, y, shape);
}

RpBodyId add_weight(RpPhysics *physics, double x, double y, RpShapeDef shape, float mass) {
    return add(physics, RP_DYNAMIC, (RpPoint){x, y}, shape, mass);
}

RpBodyId add_floor(RpPhysics *physics) { return add_body(physics, RP_STATIC, 0, 0, rp_plane_def((RpVec){0, 1})); }

RpShapeDef with_surface(RpShapeDef shape, float friction, float restitution) {
    shape.spec.friction = shape.spec.static_friction = friction;
    shape.spec.restitution = restitution;
    return shape;
}

RpJointDef joint_at(const RpPhysics *physics, RpJointType type, RpBodyId a, RpBodyId b, double x, double y) {
    return rp_joint_def(physics, type, a, b, (RpPoint){x, y}, (RpPoint){x, y});
}

RpJointDef joint_between(const RpPhysics *physics, RpJointType type, RpBodyId a, RpBodyId b) {
    return rp_joint_def(physics, type, a, b, rp_body_center(rp_body(physics, a)), rp_body_center(rp_body(physics, b)));
}

void run(RpPhysics *physics, int steps) {
    for (int i = 0; i < steps; i++) rp_physics_step(physics, NULL);
}

int run_counting(RpPhysics *physics, int steps, RpPhysicsEventType type, RpPhysicsEvent *first) {
    int count = 0;
    for (int step = 0; step < steps; step++) {
        run(physics, 1);
        for (int i = 0; i < rp_physics_event_count(physics); i++) {
            const RpPhysicsEvent *event = &rp_physics_events(physics)[i];
            if (event->type == type && count++ == 0 && first) *first = *event;
        }
    }
    return count;
}

RpBody seen(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    assert_non_null(body);
    return body ? *body : (RpBody){0};
}

double speed_of(const RpPhysics *physics, RpBodyId id) { return rp_length(seen(physics, id).velocity); }

RpBodyId next_body(const RpPhysics *physics, int from) {
    for (int i = from; i < rp_body_slots(physics); i++)
        if (rp_body(physics, rp_body_at(physics, i))) return rp_body_at(physics, i);
    return FIXED_WORLD;
}

double top_speed(const RpPhysics *physics) {
    double top = 0;
    EACH_BODY (physics, id) top = fmax(top, speed_of(physics, id));
    return top;
}

Totals totals_of(const RpPhysics *physics) {
    Totals sum = {0};
    RpVec gravity = rp_physics_settings(physics)->gravity;
    EACH_BODY (physics, id) {
        const RpBody *body = rp_body(physics, id);
        if (body->spec.type != RP_DYNAMIC) continue;
        RpPoint at = rp_body_center(body);
        double mass = body->mass, vx = body->velocity.x, vy = body->velocity.y, spin = body->spin;
        sum.kinetic += (mass * (vx * vx + vy * vy) + body->inertia * spin * spin) / 2;
        sum.potential -= mass * (gravity.x * at.x + gravity.y * at.y);
        sum.mass += mass, sum.px += mass * vx, sum.py += mass * vy;
        sum.angular += mass * (at.x * vy - at.y * vx) + body->inertia * spin;
    }
    for (int i = 0; i < rp_joint_slots(physics); i++)
        sum.potential += rp_joint_read(physics, rp_joint_at(physics, i)).energy;
    return sum;
}

double energy_of(const RpPhysics *physics) {
    Totals sum = totals_of(physics);
    return sum.kinetic + sum.potential;
}

float random_scale(RpRandom *random, float low, float high) {
    return (float)rp_exp(rp_random_between(random, (float)log((double)low), (float)log((double)high)));
}

RpVec random_vec(RpRandom *random, float most) {
    float length = rp_random_between(random, 0, most);
    return rp_rotate(rp_rot(rp_random_between(random, 0, 2 * RP_PI)), (RpVec){length, 0});
}

void random_outline(RpRandom *random, RpVec *points, int count, float radius, float least) {
    for (int i = 0; i < count; i++) {
        RpRot turn = rp_rot(2 * RP_PI * (i + rp_random_between(random, 0, 0.4f)) / count);
        points[i] = rp_rotate(turn, (RpVec){radius * rp_random_between(random, least, 1), 0});
    }
}

RpShapeDef random_shape(RpRandom *random, float radius, RpVec points[MOST_RANDOM_POINTS]) {
    int kind = rp_random_below(random, 5), count = 3 + rp_random_below(random, MOST_RANDOM_POINTS - 2);
    float thin = random_scale(random, 0.1f, 1);
    if (kind == 0) return rp_circle_def(radius);
    if (kind == 1) return rp_box_def(1.4f * radius, 1.4f * radius * thin);
    if (kind == 2) return rp_capsule_def((RpVec){-radius / 2, 0}, (RpVec){radius / 2, 0}, thin * radius / 2);
    random_outline(random, points, count, radius, kind == 3 ? 1 : 0.35f);
    return rp_polygon_def(points, count);
}
