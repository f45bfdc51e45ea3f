#include "parts/magnet/magnet.h"
#include "render/world/flocks.h"
#include "render/world/neon.h"
#include "render/world/parts/painters.h"

#define CROWD 500 /* bodies in sight, past which trimmings cost more than they show */
#define CLOCK_STEPS (3600 * (int64_t)RP_STEPS_PER_SECOND) /* the brush's time wraps, to stay exact as a float */

/* A kind with no `front` leaves its bodies to be drawn like any others. */
static const struct {
    RpPainter *back, *front;
    int depth; /* the higher, the nearer */
} painters[RP_PART_KINDS] = {
    [RP_PART_RAGDOLL] = {NULL, rp_draw_ragdoll, 1},
    [RP_PART_SLING] = {rp_draw_sling_back, rp_draw_sling_front, 2},
    [RP_PART_SPACEMAN] = {NULL, rp_draw_spaceman, 1},
    [RP_PART_FIRE] = {NULL, rp_draw_fire, 2},
    [RP_PART_TARGET] = {NULL, rp_draw_target, 0},
    [RP_PART_BARREL] = {NULL, rp_draw_barrel, 0},
    [RP_PART_FAN] = {rp_draw_fan_stream, rp_draw_fan, 0},
    [RP_PART_THRUSTER] = {NULL, rp_draw_thruster, 0},
    [RP_PART_PAD] = {NULL, rp_draw_pad, 0},
    [RP_PART_BULLET] = {NULL, rp_draw_bullet, 1},
    [RP_PART_SHIP] = {rp_draw_ship_aim, rp_draw_ship, 2},
    [RP_PART_ENEMY] = {NULL, rp_draw_enemy, 1},
    [RP_PART_TURRET] = {NULL, rp_draw_turret, 1},
    [RP_PART_UPGRADE] = {NULL, rp_draw_upgrade, 0},
    [RP_PART_BRIDGE] = {rp_draw_bridge, NULL, 0},
    [RP_PART_CORNER] = {rp_draw_corner, NULL, 0},
    [RP_PART_FLOCK] = {NULL, rp_draw_flock, 1},
    [RP_PART_MAGNET] = {rp_draw_magnet_field, rp_draw_magnet, 2},
    [RP_PART_EMITTER] = {NULL, rp_draw_emitter, 1},
    [RP_PART_FIELD] = {NULL, rp_draw_field, 2},
    [RP_PART_FIREWORK] = {NULL, rp_draw_firework, 0},
};
#define DEPTHS 3

static void draw_parts(const RpBrush *brush, RpPartKindId kind, RpPainter *paint) {
    if (!paint) return;
    for (int i = 0, count = rp_part_count(brush->world, kind); i < count; i++)
        paint(brush, rp_part(brush->world, kind, i));
}

static bool is_drawn_by_its_part(const RpWorld *world, RpBodyId id) {
    RpPartKindId kind = rp_part_owning(world, id).kind;
    return kind != RP_NO_PART && painters[kind].front;
}

static bool is_in_sight(const RpBody *body, RpBox sight) {
    double reach = body->reach + fabsf(body->moved.x) + fabsf(body->moved.y);
    return rp_boxes_meet(sight, rp_box_around(rp_body_center(body), reach));
}

typedef struct Cast {
    RpBodyIds fixed, moving;
} Cast;

/* Bodies that are not dynamic may have planes, which reach everywhere, so their shapes cull themselves. */
static Cast gather(const RpWorld *world, RpBox sight) {
    Cast cast = {0};
    for (int i = 0, slots = rp_body_slots(world->physics); i < slots; i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body) continue;
        if (body->spec.type != RP_DYNAMIC)
            rp_array_push(&cast.fixed, id);
        else if (is_in_sight(body, sight))
            rp_array_push(&cast.moving, id);
    }
    return cast;
}

static void draw_bodies(const RpBrush *brush, const RpBodyIds *ids, const RpBox *sight) {
    for (int i = 0; i < ids->count; i++) {
        const RpBody *body = rp_body(brush->world->physics, ids->items[i]);
        if (sight && !is_in_sight(body, *sight)) continue;
        if (!is_drawn_by_its_part(brush->world, ids->items[i])) rp_draw_body(brush, ids->items[i], body);
    }
}

/* Planes come after hills, to bury their feet. */
typedef enum { HILLS, PLANES, FOOTINGS } GroundPass;

static void draw_ground(const RpBrush *brush, const RpBodyIds *ids, RpBox sight, GroundPass pass) {
    bool planes = pass == PLANES;
    const RpPhysics *physics = brush->world->physics;
    for (int i = 0; i < ids->count; i++) {
        const RpBody *body = rp_body(physics, ids->items[i]);
        if (!planes && !brush->lone_floor && !is_in_sight(body, sight)) continue;
        if (is_drawn_by_its_part(brush->world, ids->items[i])) continue;
        for (int s = body->first_shape; s != RP_NONE; s = rp_shape(physics, s)->next) {
            const RpShape *shape = rp_shape(physics, s);
            if ((shape->spec.type == RP_PLANE) == planes && rp_is_ground(body, shape))
                (pass == FOOTINGS ? rp_draw_footing : rp_draw_ground)(brush, rp_body_frame(brush, body), shape);
        }
    }
}

static void draw_hand(const RpBrush *brush) {
    RpPoint grip;
    if (!rp_hand_grip(brush->world, &grip)) return;
    RpVec held = rp_camera_to_screen(brush->camera, grip);
    RpVec goal = rp_camera_to_screen(brush->camera, brush->world->hand.goal);
    rp_ink_capsule(brush, held, goal, 2, RP_PAPER);
    rp_ink_circle(brush, held, 5, RP_ACCENT);
}

static RpBrush brush_for(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    return (RpBrush){.list = list,
                     .camera = camera,
                     .world = world,
                     .blend = blend,
                     .time = ((float)(world->steps % CLOCK_STEPS) + blend) * RP_STEP,
                     .line = rp_clamp(rp_camera_length(camera, 0.04f), 0.7f, 2.2f),
                     .trimming = 1};
}

/* One that is on has been lifted, so that its letters gather under its poles and not behind it. */
static void draw_magnet_in_hand(const RpBrush *brush, const void *part) {
    RpMagnet lifted = *(const RpMagnet *)part;
    if (lifted.on) lifted.position.y += 1.6 * RP_MAGNET_RADIUS;
    rp_draw_magnet(brush, &lifted);
}

void rp_draw_flocks(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    RpBrush brush = brush_for(list, camera, world, blend);
    draw_parts(&brush, RP_PART_CORNER, rp_draw_corner);
    draw_parts(&brush, RP_PART_MAGNET, rp_draw_magnet_field);
    rp_draw_pencil_line(&brush);
    draw_parts(&brush, RP_PART_FLOCK, rp_draw_flock);
    draw_parts(&brush, RP_PART_MAGNET, draw_magnet_in_hand);
}

static void draw_fronts(const RpBrush *brush, RpPartKindId first, RpPartKindId last) {
    for (int depth = 0; depth < DEPTHS; depth++)
        for (RpPartKindId kind = first; kind <= last; kind++)
            if (painters[kind].depth == depth) draw_parts(brush, kind, painters[kind].front);
}

void rp_draw_combat(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    RpBrush brush = brush_for(list, camera, world, blend);
    draw_parts(&brush, RP_PART_SHIP, rp_draw_ship_aim);
    draw_fronts(&brush, RP_PART_BULLET, RP_PART_UPGRADE);
}

void rp_draw_world(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    RpBox sight = rp_camera_sight(camera);
    Cast cast = gather(world, sight);
    RpBrush brush = brush_for(list, camera, world, blend);
    brush.trimming = CROWD / (float)rp_max_int(cast.moving.count, CROWD);
    brush.lone_floor = cast.fixed.count == 1;

    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) draw_parts(&brush, kind, painters[kind].back);
    for (GroundPass pass = HILLS; pass <= FOOTINGS; pass++) draw_ground(&brush, &cast.fixed, sight, pass);
    rp_draw_joint_links(&brush);
    draw_bodies(&brush, &cast.fixed, &sight);
    /* Smooth edges are most of a crowd's cost, and on a dense screen are hardly missed. */
    RpDetail detail = list->detail;
    if (cast.moving.count > 6 * CROWD && list->scale >= 2) list->detail = RP_DETAIL_LOW;
    draw_bodies(&brush, &cast.moving, NULL);
    list->detail = detail;
    rp_draw_joint_pins(&brush);
    rp_draw_flames(&brush, &cast.fixed);
    rp_draw_flames(&brush, &cast.moving);
    rp_draw_pencil_line(&brush);
    draw_fronts(&brush, 0, RP_PART_KINDS - 1);
    draw_hand(&brush);

    rp_array_free(&cast.fixed);
    rp_array_free(&cast.moving);
}
