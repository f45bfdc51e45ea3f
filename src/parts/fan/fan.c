#include "parts/fan/fan.h"

#include "world/walls.h"

#define AIR_DENSITY 1.2f /* kg/m^2, over the metre of depth that the world has */
#define INDRAW 0.15f     /* of its speed, at its edge: what keeps a ball in the stream */

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpFan, position), .help = "Where it is"},
    {"angle", RP_HEADING(RpFan, angle), .help = "How far it is turned, anticlockwise. You can also type degrees: 30°"},
    {"speed", RP_FLOAT(RpFan, speed), RP_RANGE("m/s", 0, 200), .help = "Of the air as it leaves", .initial = 32},
    {"width", RP_FLOAT(RpFan, width), RP_RANGE("m", 0.2, 50), .flags = RP_POSITIVE, .initial = 1.6,
     .help = "Of its stream of air"},
    {"reach", RP_FLOAT(RpFan, reach), RP_RANGE("m", 0.5, 200), .flags = RP_POSITIVE,
     .help = "Where the stream has died away", .initial = 9},
    {"key", RP_ONE(CHOICE, RpFan, key), .choices = rp_trigger_names, .help = "The key that is held to run it"},
    {"body", RP_ONE(BODY, RpFan, body), .flags = RP_OWNED},
};

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpFan *fan = part;
    RpShapeDef shape = rp_box_def(fan->width, RP_FAN_DEPTH * fan->width);
    rp_part_make_body(world, RP_STATIC, shape, &fan->body, &fan->position, &fan->angle);
    return true;
}

/* For something that reaches `girth` from the point, and so may catch the stream's edge. */
static RpVec wind_of(const RpWorld *world, const RpFan *fan, RpPoint point, float girth) {
    const RpBody *body = rp_body(world->physics, fan->body);
    if (!body || !rp_is_triggered(world, fan->key)) return (RpVec){0, 0};
    RpVec at = rp_to_local(rp_body_pose(body), point);
    if (at.y <= 0 || at.y >= fan->reach) return (RpVec){0, 0};
    float across = at.x / (fan->width / 2 + RP_FAN_SPREAD * at.y + girth);
    if (fabsf(across) >= 1) return (RpVec){0, 0};
    float speed = fan->speed * (1 - at.y / fan->reach) * (1 - across * across * across * across);
    return rp_rotate(body->rot, (RpVec){-INDRAW * across * speed, speed});
}

static RpVec wind_at(const RpWorld *world, const void *part, RpPoint point) { return wind_of(world, part, point, 0); }

static void blow_on(RpWorld *world, const RpFan *fan, RpPoint mouth, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    if (body->spec.type != RP_DYNAMIC || rp_same_body(id, fan->body)) return;
    RpPoint center = rp_body_center(body);
    RpVec wind = wind_of(world, fan, center, rp_min(body->reach, fan->width) / 2);
    if (rp_dot(wind, wind) == 0 || rp_first_wall(world->physics, mouth, rp_between(mouth, center)).body.serial) return;
    RpVec rush = rp_sub(wind, body->velocity);
    float drag = AIR_DENSITY * rp_min(2 * body->reach, 2 * fan->width) * rp_length(rush) / 2;
    /* No push in one step may take a feather past the speed of the air. */
    rp_body_apply_force(world->physics, id, rp_scale(rush, rp_min(drag, body->mass / RP_STEP / 2)), center);
}

static void before_step(RpWorld *world, void *part) {
    const RpFan *fan = part;
    const RpBody *body = rp_body(world->physics, fan->body);
    if (!body || !rp_is_triggered(world, fan->key)) return;
    RpPoint mouth = rp_to_world(rp_body_pose(body), (RpVec){0, 0.55f * RP_FAN_DEPTH * fan->width});
    RpPoint end = rp_to_world(rp_body_pose(body), (RpVec){0, fan->reach});
    RpBox stream =
        rp_box_union(rp_box_around(mouth, fan->width), rp_box_around(end, fan->width + RP_FAN_SPREAD * fan->reach));
    RpInts near = {0};
    rp_query_box(world->physics, stream, (RpQueryFilter){0}, &near);
    for (int i = 0; i < near.count; i++) blow_on(world, fan, mouth, rp_body_at(world->physics, near.items[i]));
    rp_array_free(&near);
}

const RpPartKind rp_fan_kind = {
    .schema = {"fan", sizeof(RpFan), RP_PROPERTIES(properties), NULL},
    .about = "Blows light things away",
    .build = build,
    .before_step = before_step,
    .mounts = true,
    .wind = wind_at,
};
