/* Chipmunk2D 7 through its public API: ten iterations, one step a frame, 5 mm of slop for a world in metres. */
#include "peer.h"

/* So that the linter can read this file where the engine is absent. */
#ifdef CHIPMUNK_INSTALLED

#include <chipmunk/chipmunk.h>
#include <chipmunk/cpHastySpace.h>

struct Engine {
    cpSpace *space;
    cpBody *bodies[];
};

static cpVect to(Vec v) { return cpv(v.x, v.y); }
static cpBody *body_at(const Engine *engine, int index) {
    return index < 0 ? cpSpaceGetStaticBody(engine->space) : engine->bodies[index];
}

static cpBool average_restitution(cpArbiter *contact, cpSpace *in, void *data) {
    (void)in, (void)data;
    CP_ARBITER_GET_SHAPES(contact, a, b);
    cpArbiterSetRestitution(contact, (cpShapeGetElasticity(a) + cpShapeGetElasticity(b)) / 2);
    return cpTrue;
}

Engine *engine_start(json_t *file, int body_count, int threads) {
    Engine *engine = calloc(1, sizeof *engine + (size_t)body_count * sizeof(cpBody *));
    cpSpace *space = engine->space = cpHastySpaceNew();
    cpHastySpaceSetThreads(space, (unsigned long)threads);
    cpSpaceSetGravity(space, to(vector(file, "gravity", (Vec){0, -9.81})));
    cpSpaceSetCollisionSlop(space, 0.005);
    if (!json_is_false(json_object_get(file, "sleep"))) cpSpaceSetSleepTimeThreshold(space, 0.5);
    return engine;
}

static void attach(cpShape *made, json_t *shape, cpGroup group) {
    cpSpace *space = cpBodyGetSpace(cpShapeGetBody(made));
    cpShapeSetDensity(made, number(shape, "density", 10));
    cpShapeSetFriction(made, sqrt(number(shape, "friction", 0.6))); /* Chipmunk multiplies the pair */
    cpShapeSetElasticity(made, number(shape, "restitution", 0));
    if (cpShapeGetElasticity(made) > 0) cpSpaceAddDefaultCollisionHandler(space)->preSolveFunc = average_restitution;
    cpShapeSetFilter(made, cpShapeFilterNew(group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    cpSpaceAddShape(space, made);
}

static void add_shape(cpBody *body, json_t *shape, cpGroup group) {
    double radius = number(shape, "radius", 0);
    if (is(shape, "type", "circle")) {
        attach(cpCircleShapeNew(body, radius, to(vector(shape, "center", (Vec){0}))), shape, group);
    } else if (is(shape, "type", "capsule")) {
        attach(cpSegmentShapeNew(body, to(vector(shape, "from", (Vec){0})), to(vector(shape, "to", (Vec){0})), radius),
               shape, group);
    } else if (is(shape, "type", "chain")) {
        json_t *points = json_object_get(shape, "points");
        for (size_t i = 1; i < json_array_size(points); i++)
            attach(cpSegmentShapeNew(body, to(point(json_array_get(points, i - 1))),
                                     to(point(json_array_get(points, i))), 0),
                   shape, group);
    } else {
        Vec points[8];
        cpVect vertices[8];
        int count = corners(shape, points);
        for (int i = 0; i < count; i++) vertices[i] = to(points[i]);
        attach(cpPolyShapeNewRaw(body, count, vertices, 0), shape, group);
    }
}

void engine_add_body(Engine *engine, int index, json_t *body) {
    bool fixed = is(body, "type", "static"), driven = is(body, "type", "kinematic");
    cpBody *made = engine->bodies[index] = cpSpaceAddBody(engine->space, fixed    ? cpBodyNewStatic()
                                                                         : driven ? cpBodyNewKinematic()
                                                                                  : cpBodyNew(0, 0));
    cpBodySetAngle(made, number(body, "angle", 0));
    cpBodySetPosition(made, to(vector(body, "position", (Vec){0})));
    size_t i;
    json_t *shape;
    json_array_foreach(json_object_get(body, "shapes"), i, shape)
        add_shape(made, shape, (cpGroup)number(body, "group", 0));
    if (json_object_get(body, "mass")) {
        cpBodySetMoment(made, cpBodyGetMoment(made) * number(body, "mass", 0) / cpBodyGetMass(made));
        cpBodySetMass(made, number(body, "mass", 0));
    }
    if (json_is_true(json_object_get(body, "fixed_rotation"))) cpBodySetMoment(made, INFINITY);
    if (fixed) return;
    cpBodySetVelocity(made, to(vector(body, "velocity", (Vec){0})));
    cpBodySetAngularVelocity(made, number(body, "spin", 0));
}

static cpConstraint *join(cpConstraint *constraint, bool collide) {
    cpConstraintSetCollideBodies(constraint, collide);
    return cpSpaceAddConstraint(cpBodyGetSpace(cpConstraintGetBodyA(constraint)), constraint);
}

void engine_add_joint(Engine *engine, json_t *joint, int index_a, int index_b, Vec anchor_a, Vec anchor_b) {
    cpBody *a = body_at(engine, index_a), *b = body_at(engine, index_b);
    cpVect pa = to(anchor_a), pb = to(anchor_b);
    double length = number(joint, "length", cpvdist(cpBodyLocalToWorld(a, pa), cpBodyLocalToWorld(b, pb)));
    double rest = cpBodyGetAngle(a) - cpBodyGetAngle(b);
    json_t *motor = json_object_get(joint, "motor"), *limits = json_object_get(joint, "limits");
    if (is(joint, "type", "hinge") || is(joint, "type", "weld")) {
        join(cpPivotJointNew2(a, b, pa, pb), false);
        if (is(joint, "type", "weld")) join(cpGearJointNew(b, a, rest, 1), false);
        if (limits) join(cpRotaryLimitJointNew(b, a, rest + point(limits).x, rest + point(limits).y), false);
        if (motor)
            cpConstraintSetMaxForce(join(cpSimpleMotorNew(a, b, number(motor, "speed", 0)), false),
                                    number(motor, "torque", 0));
    } else if (is(joint, "type", "spring")) {
        join(cpDampedSpringNew(a, b, pa, pb, length, number(joint, "stiffness", 0), number(joint, "damping", 0)), true);
    } else if (is(joint, "type", "rod")) {
        cpPinJointSetDist(join(cpPinJointNew(a, b, pa, pb), true), length);
    } else if (is(joint, "type", "rope")) {
        join(cpSlideJointNew(a, b, pa, pb, 0, length), true);
    } else {
        unsupported("adapter for sliders");
    }
}

void engine_step(Engine *engine) { cpHastySpaceStep(engine->space, STEP); }

Motion engine_motion(Engine *engine, int index) {
    cpBody *body = engine->bodies[index];
    cpVect p = cpBodyGetPosition(body), v = cpBodyGetVelocity(body);
    return (Motion){{p.x, p.y}, {v.x, v.y}, cpBodyGetAngle(body), cpBodyGetAngularVelocity(body)};
}

#endif
