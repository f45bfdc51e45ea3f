#include "render/world/liquid.h"
#include "render/world/order.h"

#define CROWD 500 /* bodies in sight, past which details cost more than they show */
#define CLOCK_STEPS (3600 * (int64_t)RP_STEPS_PER_SECOND) /* the brush's time wraps, to stay exact as a float */

#define DEPTHS 3
#define GRAPHITE RP_RGB(0x4a4658)

#define ART(NAME, name, sound) &rp_##name##_art,
static const RpPartArt *const arts[RP_PART_KINDS] = {RP_EACH_PART_KIND(ART)};

void rp_paint_parts(const RpBrush *brush, RpPartKindId kind, RpPainter *paint) {
    if (!paint) return;
    for (int i = 0, count = rp_part_count(brush->world, kind); i < count; i++)
        paint(brush, rp_part(brush->world, kind, i));
}

static bool is_drawn_by_its_part(const RpWorld *world, RpBodyId id) {
    RpPartKindId kind = rp_part_owning(world, id).kind;
    return kind != RP_NO_PART && (arts[kind]->front || arts[kind]->middle);
}

static bool is_in_sight(const RpBody *body, RpBox sight) {
    double reach = body->reach + fabsf(body->moved.x) + fabsf(body->moved.y);
    return rp_boxes_meet(sight, rp_box_around(rp_body_center(body), reach));
}

typedef struct VisibleBodies {
    RpBodyIds fixed, moving;
    RpDrawOrder order;
} VisibleBodies;

/* Bodies that are not dynamic may have planes, which reach everywhere, so their shapes cull themselves. */
static VisibleBodies gather(const RpWorld *world, RpBox sight) {
    VisibleBodies visible = {0};
    for (int i = 0, slots = rp_body_slots(world->physics); i < slots; i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body) continue;
        bool in_sight = is_in_sight(body, sight);
        if (body->spec.type != RP_DYNAMIC)
            rp_array_push(&visible.fixed, id);
        else if (in_sight)
            rp_array_push(&visible.moving, id);
        if (!is_drawn_by_its_part(world, id)) rp_order_offer(&visible.order, world, id, body, in_sight);
    }
    rp_order_finish(&visible.order, world);
    return visible;
}

static void draw_bodies(const RpBrush *brush, const RpBodyIds *ids, const RpBox *sight) {
    for (int i = 0; i < ids->count; i++) {
        const RpBody *body = rp_body(brush->world->physics, ids->items[i]);
        if ((sight && !is_in_sight(body, *sight)) || rp_is_drawn_in_order(brush, ids->items[i].index)) continue;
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
        if (is_drawn_by_its_part(brush->world, ids->items[i]) || rp_is_drawn_in_order(brush, ids->items[i].index))
            continue;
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

RpBrush rp_brush(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    return (RpBrush){.list = list,
                     .camera = camera,
                     .world = world,
                     .blend = blend,
                     .time = ((float)(world->steps % CLOCK_STEPS) + blend) * RP_STEP,
                     .line = rp_clamp(rp_camera_length(camera, 0.04f), 0.7f, 2.2f),
                     .crowd_scale = 1};
}

void rp_draw_pencil_line(const RpBrush *brush) {
    enum { PIECE = 64 };
    const RpPencil *pencil = &brush->world->pencil;
    float strength = rp_min(1, 0.15f + 2.2f * (1 - (float)pencil->lifted / RP_PENCIL_STEPS));
    float width = rp_max(rp_camera_length(brush->camera, 0.07f), 2);
    for (int first = 0, count; first + 1 < pencil->points.count; first += rp_max_int(count - 1, 1)) {
        RpVec line[PIECE + 1], grain[PIECE + 1];
        for (count = 1; count <= PIECE && rp_pencil_joins(pencil, first + count - 1);) count++;
        if (count < 2) continue;
        for (int i = 0; i < count; i++) {
            line[i] = rp_camera_to_screen(brush->camera, pencil->points.items[first + i]);
            grain[i] = rp_add_scaled(line[i], (RpVec){rp_speckle(1, first + i) - 0.5f, rp_speckle(2, first + i) - 0.5f},
                                     0.8f * width);
        }
        rp_draw_polyline(brush->list, line, count, width, rp_fade(GRAPHITE, 0.7f * strength));
        rp_draw_polyline(brush->list, grain, count, 0.4f * width, rp_fade(GRAPHITE, 0.7f * strength));
    }
}

static void draw_backs(const RpBrush *brush) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) rp_paint_parts(brush, kind, arts[kind]->back);
}

static void draw_fronts(const RpBrush *brush) {
    for (int depth = 0; depth < DEPTHS; depth++)
        for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
            if (arts[kind]->depth == depth) rp_paint_parts(brush, kind, arts[kind]->front);
}

void rp_draw_parts_debug(RpDrawList *list, const RpCamera *camera, const RpWorld *world) {
    RpBrush brush = rp_brush(list, camera, world, 1);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) rp_paint_parts(&brush, kind, arts[kind]->debug);
}

static void draw_cave_walls(const RpBrush *brush, const RpBodyIds *fixed) {
    const RpPhysics *physics = brush->world->physics;
    for (int i = 0; i < fixed->count; i++) {
        const RpBody *body = rp_body(physics, fixed->items[i]);
        for (int shape = body->first_shape; shape != RP_NONE; shape = rp_shape(physics, shape)->next)
            if (rp_is_cave_wall(body, &rp_shape(physics, shape)->spec))
                rp_draw_cave_wall(brush, rp_body_frame(brush, body), rp_shape(physics, shape));
    }
}

static void draw_world(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend, bool with_ground) {
    RpBox sight = rp_camera_sight(camera);
    VisibleBodies visible = gather(world, sight);
    RpBrush brush = rp_brush(list, camera, world, blend);
    brush.crowd_scale = CROWD / (float)rp_max_int(visible.moving.count, CROWD);
    brush.lone_floor = visible.fixed.count == 1;
    brush.is_ordered = visible.order.is_ordered;

    draw_cave_walls(&brush, &visible.fixed);
    RpLiquidArt liquid = rp_draw_liquid_behind(&brush);
    draw_backs(&brush);
    for (GroundPass pass = HILLS; with_ground && pass <= FOOTINGS; pass++)
        draw_ground(&brush, &visible.fixed, sight, pass);
    rp_draw_behind_bodies(&brush, &visible.order);
    rp_draw_other_joints(&brush, &visible.order, rp_draw_joint_link);
    draw_bodies(&brush, &visible.fixed, &sight);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) rp_paint_parts(&brush, kind, arts[kind]->middle);
    /* Smooth edges are most of a crowd's cost, and on a dense screen are hardly missed. */
    RpDetail detail = list->detail;
    if (visible.moving.count > 6 * CROWD && list->scale >= 2) list->detail = RP_DETAIL_LOW;
    draw_bodies(&brush, &visible.moving, NULL);
    list->detail = detail;
    rp_draw_other_joints(&brush, &visible.order, rp_draw_joint_pin);
    rp_draw_before_bodies(&brush, &visible.order);
    rp_draw_flames(&brush, &visible.fixed);
    rp_draw_flames(&brush, &visible.moving);
    rp_draw_pencil_line(&brush);
    draw_fronts(&brush);
    rp_draw_liquid_in_front(&brush, &liquid);
    draw_hand(&brush);

    rp_array_free(&visible.fixed);
    rp_array_free(&visible.moving);
    rp_order_free(&visible.order);
}

bool rp_draw_plain_sky(RpDrawList *list, RpRect sky, const RpWorld *world) {
    if (world->level.sky_color) rp_draw_rect(list, sky, rp_world_color(world->level.sky_color) | RP_BLACK);
    return world->level.sky_color;
}

void rp_draw_world(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    draw_world(list, camera, world, blend, true);
}

void rp_draw_world_without_ground(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend) {
    draw_world(list, camera, world, blend, false);
}
