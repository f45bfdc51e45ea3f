#include "parts/torch/torch.h"

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpTorch, position), .help = "Where its handle is"},
    {"angle", RP_HEADING(RpTorch, angle), .help = "How far it is turned, anticlockwise"},
    {"lit", RP_ONE(BOOL, RpTorch, fire.lit), .help = "Whether it burns"},
    {"fuel", RP_FLOAT(RpTorch, fire.fuel), RP_RANGE("s", 0, 3600), RP_ZERO_IS("endless"),
     .help = "How long it lasts away from other flames"},
    {"body", RP_ONE(BODY, RpTorch, fire.body), .flags = RP_OWNED},
    {"burnt", RP_FLOAT(RpTorch, fire.burnt), RP_RANGE("s", 0, 3600), .flags = RP_PROGRESS},
};

RpFire rp_stick_fire(RpBodyId stick) {
    return (RpFire){{0, RP_STICK_LENGTH}, stick, 0.6f, RP_STICK_BURNS_FOR, .catches = true};
}

static void set_defaults(void *part) { ((RpTorch *)part)->fire = rp_stick_fire((RpBodyId){0}); }

RpBodyId rp_add_stick(RpWorld *world, RpPoint handle, double angle) {
    RpShapeDef shapes[] = {rp_capsule_def((RpVec){0, -0.12f}, (RpVec){0, RP_STICK_LENGTH}, 0.04f),
                           rp_capsule_def((RpVec){0, RP_STICK_LENGTH - 0.16f}, (RpVec){0, RP_STICK_LENGTH}, 0.075f)};
    shapes[0].spec.color = 0xc98f52ff;
    shapes[1].spec.color = 0xe9c28bff;
    RpBodyDef def = rp_body_def();
    def.spec.mass = 0.8f;
    def.position = handle;
    def.angle = angle;
    def.shapes = shapes;
    def.shape_count = RP_COUNT(shapes);
    return rp_body_add(world->physics, &def);
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpTorch *torch = part;
    if (!rp_body(world->physics, torch->fire.body))
        torch->fire.body = rp_add_stick(world, torch->position, torch->angle);
    torch->position = (RpPoint){0, 0};
    torch->angle = 0;
    return true;
}

/* The stick keeps no heat, or the least warmth would light it again after it had been put out. */
static void on_ignite(RpWorld *world, void *part) {
    RpTorch *torch = part;
    rp_fire_on_ignite(world, &torch->fire);
    if (rp_body(world->physics, torch->fire.body)) rp_world_body_data(world, torch->fire.body)->condition.heat = 0;
}

/* In a spaceman's hand it meets nothing, or it would catch on each ledge that he climbs. */
static bool passes(const RpWorld *world, const void *part, RpBodyId body, RpBodyId other) {
    (void)part;
    (void)other;
    const RpJointDef *grip = rp_joint(world->physics, rp_body_next_joint(world->physics, body, (RpJointId){0}));
    return grip && rp_part_owning(world, grip->b).kind == RP_PART_SPACEMAN;
}

const RpPartKind rp_torch_kind = {
    .schema = {"torch", sizeof(RpTorch), RP_PROPERTIES(properties), set_defaults},
    .about = "A stick that carries a flame for a while",
    .build = build,
    .after_step = rp_fire_after_step,
    .on_ignite = on_ignite,
    .on_douse = rp_fire_on_douse,
    .flame = rp_fire_flame,
    .passes = passes,
};
