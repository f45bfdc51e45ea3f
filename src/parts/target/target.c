#include "parts/target/target.h"

#define LINGER_SECONDS 0.6f
#define COS_OF_TOPPLED 0.5f
#define COS_OF_PROPPED 0.866f  /* 30 degrees; on its own it tips at 27 */
#define RESTING_SPEED 0.1f     /* m/s */
#define HARMLESS_SHARE 0.1f    /* of its toughness */
#define DROWNING_WETNESS 0.25f /* of its outline */
#define DENSITY 20.0f

static const char *const goal_names[] = {"hit", "topple", NULL};

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpTarget, position), .help = "Where it is"},
    {"goal", RP_ONE(CHOICE, RpTarget, goal), .choices = goal_names, .help = "A ball to hit, or a box to topple"},
    {"size", RP_FLOAT(RpTarget, size), RP_RANGE("m", 0.1, 20), .flags = RP_POSITIVE, .initial = 0.8,
     .help = "Its height"},
    {"floating", RP_ONE(BOOL, RpTarget, floating), .help = "Weightless, like a balloon"},
    {"toughness", RP_FLOAT(RpTarget, toughness), RP_RANGE("J", 0.01, 1e9), .flags = RP_POSITIVE,
     .help = "The energy of the hits that knock it down", .initial = 80},
    {"drowns", RP_ONE(BOOL, RpTarget, drowns), .help = "It is down once it is in liquid"},
    {"points", RP_ONE(INT, RpTarget, points), RP_RANGE(NULL, 0, 1e6), .initial = 5000, .help = "Its score"},
    {"body", RP_ONE(BODY, RpTarget, body), .flags = RP_OWNED},
    {"damage", RP_FLOAT(RpTarget, damage), RP_RANGE(NULL, 0, 1), .flags = RP_PROGRESS},
    {"down", RP_ONE(BOOL, RpTarget, down), .flags = RP_PROGRESS},
    {"linger", RP_FLOAT(RpTarget, linger), RP_RANGE("s", 0, LINGER_SECONDS), .flags = RP_PROGRESS},
};

int rp_targets_left(const RpWorld *world) {
    int left = 0;
    for (int i = 0; i < rp_part_count(world, RP_PART_TARGET); i++)
        left += !((const RpTarget *)rp_part(world, RP_PART_TARGET, i))->down;
    return left;
}

bool rp_target_is_wet(const RpWorld *world, RpBodyId body) {
    return rp_body(world->physics, body) && rp_liquid_immersion(world->liquid, body).wetness > DROWNING_WETNESS;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpTarget *target = part;
    if (!rp_body(world->physics, target->body) && !target->down) {
        RpShapeDef shape = target->goal == RP_TARGET_HIT ? rp_circle_def(target->size / 2)
                                                         : rp_box_def(target->size / 2, target->size);
        shape.spec.density = DENSITY;
        shape.spec.rolling_resistance = 0.06f;
        RpBodyDef def = rp_body_def();
        if (target->floating) {
            def.spec.gravity_scale = 0;
            def.spec.damping = def.spec.spin_damping = 1.5f;
        }
        target->body = rp_part_add_body(world, def, shape, target->position, 0);
    }
    target->position = (RpPoint){0, 0};
    target->floating = false;
    return true;
}

static void emit_event(RpWorld *world, const RpTarget *target, RpEventType type, RpPoint point) {
    const RpBody *body = rp_body(world->physics, target->body);
    rp_world_emit(world, (RpEvent){point, type, target->body, .velocity = body ? body->velocity : (RpVec){0, 0},
                                   .size = target->size / 2,
                                   .amount = type == RP_EVENT_TARGET_DOWN ? (float)target->points : 0});
}

static void knock_down(RpWorld *world, RpTarget *target, RpPoint point) {
    target->down = true;
    target->linger = LINGER_SECONDS;
    emit_event(world, target, RP_EVENT_TARGET_DOWN, point);
}

void rp_fell_propped_targets(RpWorld *world) {
    for (int i = 0; i < rp_part_count(world, RP_PART_TARGET); i++) {
        RpTarget *target = rp_part(world, RP_PART_TARGET, i);
        const RpBody *body = rp_body(world->physics, target->body);
        if (!body || target->down || target->goal != RP_TARGET_TOPPLE || body->rot.c >= COS_OF_PROPPED) continue;
        if (rp_length(body->velocity) + fabsf(body->spin) * body->reach < RESTING_SPEED)
            knock_down(world, target, rp_body_center(body));
    }
}

static void on_impact(RpWorld *world, void *part, const RpImpact *impact) {
    RpTarget *target = part;
    float share = impact->energy / target->toughness;
    if (target->down || target->goal != RP_TARGET_HIT || share < HARMLESS_SHARE) return;
    target->damage = rp_min(target->damage + share, 1);
    if (target->damage == 1) knock_down(world, target, rp_body_center(rp_body(world->physics, target->body)));
}

static void on_ignite(RpWorld *world, void *part) {
    RpTarget *target = part;
    if (!target->down && target->goal == RP_TARGET_HIT)
        knock_down(world, target, rp_body_center(rp_body(world->physics, target->body)));
}

static RpPoint where_lost(const RpWorld *world, RpBodyId body) {
    const RpPhysicsEvent *events = rp_physics_events(world->physics);
    for (int i = 0; i < rp_physics_event_count(world->physics); i++)
        if (events[i].type == RP_PHYSICS_EVENT_LEFT_BOUNDS && rp_same_body(events[i].a, body)) return events[i].point;
    return (RpPoint){0, 0};
}

static bool after_step(RpWorld *world, void *part) {
    RpTarget *target = part;
    const RpBody *body = rp_body(world->physics, target->body);
    if (!target->down && !body) knock_down(world, target, where_lost(world, target->body));
    if (!target->down && target->goal == RP_TARGET_TOPPLE && body->rot.c < COS_OF_TOPPLED)
        knock_down(world, target, rp_body_center(body));
    if (!target->down && target->drowns && rp_target_is_wet(world, target->body))
        knock_down(world, target, rp_body_center(body));
    if (!target->down) return true;

    target->linger = body ? rp_max(target->linger - RP_STEP, 0) : 0;
    if (target->linger > 0) return true;
    if (body) emit_event(world, target, RP_EVENT_POP, rp_body_center(body));
    rp_body_remove(world->physics, target->body);
    target->body = (RpBodyId){0};
    return true;
}

const RpPartKind rp_target_kind = {
    .schema = {"target", sizeof(RpTarget), RP_PROPERTIES(properties), NULL},
    .outlives_bodies = true,
    .about = "Something to knock down",
    .build = build,
    .on_impact = on_impact,
    .on_ignite = on_ignite,
    .after_step = after_step,
};
