/* Box2D 3.2 through its public API, at its default settings and its recommended four substeps. */
#include "peer.h"

/* So that the linter can read this file where the engine is absent. */
#ifdef BOX2D_INSTALLED

#include <box2d/box2d.h>
#include <math.h>
#include <stdlib.h>

struct Engine {
    b2WorldId world;
    b2BodyId ground, bodies[];
};

static b2Vec2 to(Vec v) { return (b2Vec2){(float)v.x, (float)v.y}; }
static b2Rot turn(double angle) { return (b2Rot){(float)cos(angle), (float)sin(angle)}; }
static b2BodyId body_at(const Engine *engine, int index) { return index < 0 ? engine->ground : engine->bodies[index]; }

static float average(float a, uint64_t material_a, float b, uint64_t material_b) {
    (void)material_a, (void)material_b;
    return (a + b) / 2;
}

Engine *engine_start(json_t *file, int body_count, int threads) {
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = to(vector(file, "gravity", (Vec){0, -9.81}));
    def.enableSleep = !json_is_false(json_object_get(file, "sleep"));
    def.restitutionCallback = average;
    def.workerCount = threads;
    Engine *engine = calloc(1, sizeof *engine + (size_t)body_count * sizeof(b2BodyId));
    engine->world = b2CreateWorld(&def);
    b2BodyDef fixed = b2DefaultBodyDef();
    engine->ground = b2CreateBody(engine->world, &fixed);
    return engine;
}

static void add_shape(b2BodyId body, json_t *shape, int group) {
    b2ShapeDef def = b2DefaultShapeDef();
    def.density = (float)number(shape, "density", 10);
    def.material.friction = (float)number(shape, "friction", 0.6);
    def.material.restitution = (float)number(shape, "restitution", 0);
    def.filter.groupIndex = -group;
    float radius = (float)number(shape, "radius", 0);
    if (is(shape, "type", "circle")) {
        b2CreateCircleShape(body, &def, &(b2Circle){to(vector(shape, "center", (Vec){0})), radius});
    } else if (is(shape, "type", "capsule")) {
        b2CreateCapsuleShape(
            body, &def, &(b2Capsule){to(vector(shape, "from", (Vec){0})), to(vector(shape, "to", (Vec){0})), radius});
    } else if (is(shape, "type", "chain")) {
        json_t *points = json_object_get(shape, "points");
        for (size_t i = 1; i < json_array_size(points); i++)
            b2CreateSegmentShape(
                body, &def,
                &(b2Segment){to(point(json_array_get(points, i - 1))), to(point(json_array_get(points, i)))});
    } else if (is(shape, "type", "box")) {
        Vec size = vector(shape, "size", (Vec){1, 1});
        b2Polygon box = b2MakeOffsetBox((float)size.x / 2, (float)size.y / 2, to(vector(shape, "center", (Vec){0})),
                                        turn(number(shape, "angle", 0)));
        b2CreatePolygonShape(body, &def, &box);
    } else {
        Vec points[8];
        b2Vec2 hull_points[8];
        int count = corners(shape, points);
        for (int i = 0; i < count; i++) hull_points[i] = to(points[i]);
        b2Hull hull = b2ComputeHull(hull_points, count);
        if (hull.count == 0) unsupported("polygons this thin");
        b2Polygon polygon = b2MakePolygon(&hull, 0);
        b2CreatePolygonShape(body, &def, &polygon);
    }
}

void engine_add_body(Engine *engine, int index, json_t *body) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = is(body, "type", "static")      ? b2_staticBody
               : is(body, "type", "kinematic") ? b2_kinematicBody
                                               : b2_dynamicBody;
    def.position = to(vector(body, "position", (Vec){0}));
    def.rotation = turn(number(body, "angle", 0));
    def.motionLocks.angularZ = json_is_true(json_object_get(body, "fixed_rotation"));
    b2BodyId id = engine->bodies[index] = b2CreateBody(engine->world, &def);
    size_t i;
    json_t *shape;
    json_array_foreach(json_object_get(body, "shapes"), i, shape) add_shape(id, shape, (int)number(body, "group", 0));
    if (json_object_get(body, "mass")) {
        b2MassData data = b2Body_GetMassData(id);
        float scale = (float)number(body, "mass", 0) / data.mass;
        data.mass *= scale, data.rotationalInertia *= scale;
        b2Body_SetMassData(id, data);
    }
    if (def.type == b2_staticBody) return;
    b2Body_SetLinearVelocity(id, to(vector(body, "velocity", (Vec){0})));
    b2Body_SetAngularVelocity(id, (float)number(body, "spin", 0));
}

static float inverse_mass(b2BodyId body) { return b2Body_GetMass(body) > 0 ? 1 / b2Body_GetMass(body) : 0; }

static void add_distance_joint(Engine *engine, json_t *joint, b2JointDef base) {
    b2DistanceJointDef def = b2DefaultDistanceJointDef();
    def.base = base;
    def.base.collideConnected = true;
    def.length = (float)number(joint, "length",
                               b2Distance(b2Body_GetWorldPoint(base.bodyIdA, base.localFrameA.p),
                                          b2Body_GetWorldPoint(base.bodyIdB, base.localFrameB.p)));
    def.enableSpring = !is(joint, "type", "rod");
    if (is(joint, "type", "rope")) def.enableLimit = true, def.maxLength = def.length;
    if (is(joint, "type", "spring")) {
        double mass = 1 / (inverse_mass(base.bodyIdA) + inverse_mass(base.bodyIdB)), k = number(joint, "stiffness", 0);
        def.hertz = (float)(sqrt(k / mass) / (2 * PI));
        def.dampingRatio = (float)(number(joint, "damping", 0) / (2 * sqrt(k * mass)));
    }
    b2CreateDistanceJoint(engine->world, &def);
}

void engine_add_joint(Engine *engine, json_t *joint, int a, int b, Vec anchor_a, Vec anchor_b) {
    /* Box2D measures B against A; the file measures a against b. */
    b2JointDef base = b2DefaultWeldJointDef().base;
    base.bodyIdA = body_at(engine, b),
    base.localFrameA = (b2Transform){to(anchor_b), b2InvertRot(b2Body_GetRotation(base.bodyIdA))};
    base.bodyIdB = body_at(engine, a),
    base.localFrameB = (b2Transform){to(anchor_a), b2InvertRot(b2Body_GetRotation(base.bodyIdB))};
    json_t *motor = json_object_get(joint, "motor"), *limits = json_object_get(joint, "limits");
    if (is(joint, "type", "hinge")) {
        b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
        def.base = base;
        def.enableLimit = limits, def.lowerAngle = (float)point(limits).x, def.upperAngle = (float)point(limits).y;
        def.enableMotor = motor, def.motorSpeed = (float)number(motor, "speed", 0),
        def.maxMotorTorque = (float)number(motor, "torque", 0);
        b2CreateRevoluteJoint(engine->world, &def);
    } else if (is(joint, "type", "weld")) {
        b2WeldJointDef def = b2DefaultWeldJointDef();
        def.base = base;
        b2CreateWeldJoint(engine->world, &def);
    } else if (is(joint, "type", "slider")) {
        unsupported("adapter for sliders");
    } else {
        add_distance_joint(engine, joint, base);
    }
}

void engine_step(Engine *engine) { b2World_Step(engine->world, (float)STEP, 4); }

Motion engine_motion(Engine *engine, int index) {
    b2BodyId id = engine->bodies[index];
    b2Vec2 p = b2Body_GetPosition(id), v = b2Body_GetLinearVelocity(id);
    b2Rot q = b2Body_GetRotation(id);
    return (Motion){{p.x, p.y}, {v.x, v.y}, atan2f(q.s, q.c), b2Body_GetAngularVelocity(id)};
}

#endif
