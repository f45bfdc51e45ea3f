#include "random_world.h"

#include "support.h"

enum { MOST_BODIES = 14, MOST_SHAPES = 3, TRIES = 20 };

typedef struct Maker {
    RpPhysics *physics;
    RpRandom random;
    unsigned flavours;
    RpBodyId bodies[MOST_BODIES];
    int count;
} Maker;

static bool one_in(Maker *maker, int n) { return rp_random_below(&maker->random, n) == 0; }
static float between(Maker *maker, float low, float high) { return rp_random_between(&maker->random, low, high); }

static RpShapeDef surfaced(Maker *maker, RpShapeDef shape) {
    float friction = one_in(maker, 4) ? 0 : between(maker, 0, 1.2f);
    float restitution = rp_clamp(between(maker, -0.3f, 1.3f), 0, 1);
    shape = with_surface(shape, friction, maker->flavours & BOUNCY ? restitution : 0);
    if (one_in(maker, 5)) shape.spec.static_friction *= 1.5f;
    if (one_in(maker, 5)) shape.spec.rolling_resistance = between(maker, 0, 0.1f);
    shape.spec.density = maker->flavours & WILD ? random_scale(&maker->random, 1, 1000) : between(maker, 5, 20);
    return shape;
}

static void add_room(Maker *maker) {
    const RpVec corners[] = {{-ROOM, -ROOM}, {ROOM, -ROOM}, {ROOM, ROOM}, {-ROOM, ROOM}, {-ROOM, -ROOM}};
    int kind = rp_random_below(&maker->random, 3);
    if (kind == 0) add_body(maker->physics, RP_STATIC, 0, 0, surfaced(maker, rp_chain_def(corners, 5)));
    for (int i = 0; kind > 0 && i < 4; i++) {
        RpVec at = rp_lerp(corners[i], corners[i + 1], 0.5f);
        RpShapeDef wall = kind == 1 ? rp_plane_def(rp_neg(at))
                          : i % 2   ? rp_box_def(0.05f, 2 * ROOM)
                                    : rp_box_def(2 * ROOM, 0.05f);
        add_body(maker->physics, RP_STATIC, at.x, at.y, surfaced(maker, wall));
    }
}

static bool find_place(Maker *maker, float radius, RpPoint *place) {
    for (int i = 0; i < TRIES; i++) {
        RpVec at = random_vec(&maker->random, maker->flavours & CROWDED ? 1.5f : 6);
        *place = (RpPoint){at.x, at.y - (maker->flavours & ADRIFT ? 0 : 3)};
        if (maker->flavours & CROWDED ||
            !rp_query_point(maker->physics, *place, radius, (RpQueryFilter){0}).body.serial)
            return true;
    }
    return false;
}

static void add_random_body(Maker *maker) {
    RpVec points[MOST_SHAPES][MOST_RANDOM_POINTS];
    RpShapeDef shapes[MOST_SHAPES];
    float radius = maker->flavours & WILD ? random_scale(&maker->random, 0.03f, 3) : between(maker, 0.3f, 1.2f);
    RpBodyDef def = rp_body_def();
    def.shapes = shapes;
    def.shape_count = one_in(maker, 4) ? MOST_SHAPES : 1;
    for (int i = 0; i < def.shape_count; i++) {
        shapes[i] = surfaced(maker, random_shape(&maker->random, i ? radius / 2 : radius, points[i]));
        if (i && shapes[i].spec.type <= RP_BOX) shapes[i].spec.center = random_vec(&maker->random, radius / 2);
    }
    if (!find_place(maker, radius, &def.position)) return;
    def.angle = between(maker, -10, 10);
    def.spec.fixed_rotation = !(maker->flavours & ADRIFT) && one_in(maker, 12);
    def.spin = def.spec.fixed_rotation ? 0 : between(maker, -5, 5);
    def.velocity = random_vec(&maker->random, maker->flavours & WILD && one_in(maker, 5) ? 60 : 5);
    if (maker->flavours & ADRIFT) def.velocity = rp_add(def.velocity, rp_between(def.position, (RpPoint){0, 0}));
    if (maker->flavours & DRIVEN && one_in(maker, 3)) def.spec.charge = between(maker, -1e-5f, 1e-5f);
    if (!(maker->flavours & ADRIFT) && one_in(maker, 8)) {
        def.spec.type = maker->flavours & DRIVEN ? RP_KINEMATIC : RP_STATIC;
        def.velocity = (RpVec){0, 0};
        def.spin = maker->flavours & DRIVEN ? def.spin : 0;
        rp_body_add(maker->physics, &def);
    } else {
        maker->bodies[maker->count++] = rp_body_add(maker->physics, &def);
    }
}

static RpPoint point_on(Maker *maker, const RpBody *body) {
    return rp_moved(rp_body_center(body), random_vec(&maker->random, one_in(maker, 3) ? 0 : body->reach));
}

static void add_options(Maker *maker, RpJointDef *def, const RpBody *a) {
    bool turns = def->type == RP_HINGE, moves = turns || def->type == RP_SLIDER;
    def->limited = moves && one_in(maker, 2);
    if (def->limited) def->low = between(maker, -2, 0), def->high = between(maker, 0, 2);
    def->motorised = moves && maker->flavours & DRIVEN && one_in(maker, 2);
    if (def->motorised) def->motor_speed = between(maker, -5, 5), def->motor_force = a->mass * between(maker, 0, 50);
    if (turns && one_in(maker, 4)) def->muscle_stiffness = a->inertia * random_scale(&maker->random, 1, 1000);
    if (def->type == RP_SPRING || (turns && one_in(maker, 4))) {
        def->stiffness = a->mass * random_scale(&maker->random, 1, 3000);
        def->damping = one_in(maker, 2) ? 0 : a->mass * random_scale(&maker->random, 0.1f, 30);
    }
    if (def->type == RP_SLIDER) def->axis = rp_direction(random_vec(&maker->random, 1), (RpVec){1, 0});
    if (def->type == RP_GEAR || def->type == RP_PULLEY) def->ratio = random_scale(&maker->random, 0.3f, 3);
    if (def->type == RP_PULLEY) {
        def->pulley_a = (RpPoint){between(maker, -ROOM, ROOM), ROOM};
        def->pulley_b = (RpPoint){between(maker, -ROOM, ROOM), ROOM};
    }
    rp_joint_fit(maker->physics, def);
}

static void add_random_joint(Maker *maker, RpBodyId a, RpBodyId b) {
    /* Pulleys lean on the fixed world. */
    RpJointType type;
    do type = rp_random_below(&maker->random, RP_JOINT_TYPES);
    while (rp_joint_kind(type)->needs_two_bodies && (maker->flavours & ADRIFT || !b.serial));
    const RpBody *first = rp_body(maker->physics, a), *second = rp_body(maker->physics, b);
    RpPoint on_a = point_on(maker, first);
    RpPoint on_b = second ? point_on(maker, second) : rp_moved(on_a, random_vec(&maker->random, 3));
    RpJointDef def = rp_joint_def(maker->physics, type, a, b, on_a, rp_joint_is_pin(type) ? on_a : on_b);
    add_options(maker, &def, first);
    rp_joint_add(maker->physics, &def);
}

static RpBodyId nearest_before(const Maker *maker, int index) {
    RpBodyId nearest = FIXED_WORLD;
    float least = INFINITY;
    for (int i = 0; i < index; i++) {
        float distance = rp_distance(seen(maker->physics, maker->bodies[i]).position,
                                     seen(maker->physics, maker->bodies[index]).position);
        if (distance < least) least = distance, nearest = maker->bodies[i];
    }
    return nearest;
}

RpWorld *random_world(uint64_t seed, unsigned flavours) {
    RpWorld *world = rp_world_create(seed);
    Maker maker = {.physics = world->physics, .random = {rp_scramble(seed << 8 | flavours)}, .flavours = flavours};
    RpSettings settings = rp_default_settings();
    settings.sleep = !(flavours & ADRIFT) && one_in(&maker, 2);
    if (flavours & ADRIFT) settings.gravity = (RpVec){0, 0};
    if (flavours & DRIVEN) settings.air_density = 1.2f, settings.wind = random_vec(&maker.random, 20);
    rp_physics_set_settings(world->physics, &settings);
    if (!(flavours & ADRIFT)) add_room(&maker);
    for (int left = 3 + rp_random_below(&maker.random, MOST_BODIES - 2); left > 0; left--) add_random_body(&maker);
    for (int i = 0; flavours & JOINTED && i < maker.count; i++) {
        if (i > 0 && !one_in(&maker, 3)) add_random_joint(&maker, maker.bodies[i], nearest_before(&maker, i));
        if (i > 1 && one_in(&maker, 8))
            add_random_joint(&maker, maker.bodies[i], maker.bodies[rp_random_below(&maker.random, i)]);
        if (!(flavours & ADRIFT) && one_in(&maker, 8)) add_random_joint(&maker, maker.bodies[i], FIXED_WORLD);
    }
    return world;
}
