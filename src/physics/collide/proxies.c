#include "physics/collide/proxies.h"

#include "physics/collide/seams.h"

/* A new box has room for this many steps' travel, and this share of the hull's size all round. */
#define SPARE_STEPS 2.3f
#define SPARE_SHARE 0.08f
#define MOST_SPARE 0.1f

RpBox rp_hull_box(const RpHull *hull, RpPose pose) {
    RpBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < hull->count; i++)
        box = rp_box_union(box, rp_box_around(rp_to_world(pose, hull->points[i]), hull->radius));
    return box;
}

bool rp_plane_meets(const RpPhysics *physics, int plane, RpBounds bounds) {
    const RpBody *body = &physics->bodies.items[physics->proxies.items[plane].body];
    if (bounds.left > bounds.right) return false;
    if (body->spec.type != RP_STATIC) return true;
    RpVec normal = rp_rotate(body->rot, physics->hulls.items[plane].normals[0]);
    double x = normal.x > 0 ? bounds.left : bounds.right, y = normal.y > 0 ? bounds.bottom : bounds.top;
    return normal.x * (x - body->position.x) + normal.y * (y - body->position.y) <= 0;
}

void rp_proxy_add(RpPhysics *physics, int index) {
    const RpHull *hull = &physics->hulls.items[index];
    const RpShape *shape = &physics->shapes.items[hull->shape];
    RpMotion *motion = &physics->motions.items[shape->body];
    if (index == physics->proxies.count) rp_array_resize(&physics->proxies, index + 1);
    physics->proxies.items[index] =
        (RpProxy){.radius = hull->radius,
                  .body = shape->body,
                  .next = motion->first_proxy,
                  .paired = RP_NOWHERE,
                  .layers = shape->spec.layers,
                  .thickness = hull->thickness,
                  .sensor = shape->spec.sensor,
                  .plane = hull->count == 0,
                  .friction = shape->spec.friction,
                  .static_friction = rp_max(shape->spec.friction, shape->spec.static_friction),
                  .restitution = shape->spec.restitution,
                  .rolling_resistance = shape->spec.rolling_resistance,
                  .shape_group = shape->spec.group};
    motion->first_proxy = index;
    rp_grid_reserve(&physics->grid, index);
}

void rp_proxy_fit(RpPhysics *physics, int index) {
    RpProxy *proxy = &physics->proxies.items[index];
    const RpHull *hull = &physics->hulls.items[index];
    const RpBody *body = &physics->bodies.items[proxy->body];
    RpVec low = rp_sub(hull->points[0], body->local_center), high = low;
    proxy->extent = 0;
    for (int i = 0; i < hull->count; i++) {
        RpVec point = rp_sub(hull->points[i], body->local_center);
        low = (RpVec){rp_min(low.x, point.x), rp_min(low.y, point.y)};
        high = (RpVec){rp_max(high.x, point.x), rp_max(high.y, point.y)};
        proxy->extent = rp_max(proxy->extent, rp_length(point));
    }
    proxy->center = rp_lerp(low, high, 0.5f);
    proxy->half = rp_sub(high, proxy->center);
    proxy->origin = rp_neg(body->local_center);
    proxy->group = body->spec.group;
}

static void note_moved(RpPhysics *physics, int index) {
    if (!physics->proxies.items[index].moved) rp_array_push(&physics->moved, index);
    physics->proxies.items[index].moved = true;
}

/* Round where the hull goes in so many steps. */
static inline RpBox swept_box(const RpProxy *proxy, const RpMotion *motion, float steps, float spare) {
    float c = fabsf(motion->rot.c), s = fabsf(motion->rot.s);
    float turning = rp_min(fabsf(motion->turn) * steps, 2) * proxy->extent;
    float width = c * proxy->half.x + s * proxy->half.y + turning,
          height = s * proxy->half.x + c * proxy->half.y + turning;
    RpVec center = rp_rotate(motion->rot, proxy->center), travel = rp_scale(motion->travel, steps);
    float pad = proxy->radius + spare + rp_contact_margin(proxy->thickness) / 2;
    RpVec low = {rp_max(center.x - width, -proxy->extent) + rp_min(travel.x, 0) - pad,
                 rp_max(center.y - height, -proxy->extent) + rp_min(travel.y, 0) - pad};
    RpVec high = {rp_min(center.x + width, proxy->extent) + rp_max(travel.x, 0) + pad,
                  rp_min(center.y + height, proxy->extent) + rp_max(travel.y, 0) + pad};
    return (RpBox){rp_moved(motion->center, low), rp_moved(motion->center, high)};
}

static void file(RpPhysics *physics, int index, float wider) {
    const RpProxy *proxy = &physics->proxies.items[index];
    const RpMotion *motion = &physics->motions.items[proxy->body];
    bool is_static = !motion->dynamic && physics->bodies.items[proxy->body].spec.type == RP_STATIC;
    float size = rp_max(proxy->radius + rp_max(proxy->half.x, proxy->half.y), proxy->grain / 2);
    float pace = rp_max(fabsf(motion->travel.x), fabsf(motion->travel.y));
    /* A box much longer than its hull would only gather pairs that never touch. */
    float steps = pace * SPARE_STEPS > 2 * size ? rp_max(2 * size / pace, 1.1f * RP_LOOKAHEAD) : SPARE_STEPS;
    RpBox box = swept_box(proxy, motion, steps, is_static ? 0 : rp_min(SPARE_SHARE * size, MOST_SPARE) + wider);
    rp_grid_put(&physics->grid, index, proxy->plane ? RP_EVERYWHERE : rp_bounds_around(box), proxy->grain, is_static);
    note_moved(physics, index);
}

/* How far inside its box in the grid a hull will stay. Below 0 it has outgrown it. */
static inline float room_of(const RpPhysics *physics, int index, const RpMotion *motion, float wider) {
    RpBox box = swept_box(&physics->proxies.items[index], motion, RP_LOOKAHEAD, wider);
    RpBounds bounds = physics->grid.entries.items[index].bounds;
    return rp_min(rp_min((float)(box.low.x - bounds.left), (float)(box.low.y - bounds.bottom)),
                  rp_min((float)(bounds.right - box.high.x), (float)(bounds.top - box.high.y)));
}

static inline float sweep_of(RpVec travel, float turn, float extent) {
    return rp_max(fabsf(travel.x), fabsf(travel.y)) + fabsf(turn) * extent;
}

bool rp_proxies_outgrown(RpPhysics *physics, int body) {
    const RpMotion *motion = &physics->motions.items[body];
    float *room = &physics->masses.items[body].room, least = RP_MAX_SIZE;
    *room -= sweep_of(motion->moved, motion->turned, motion->extent);
    if (*room > RP_LOOKAHEAD * sweep_of(motion->travel, motion->turn, motion->extent)) return false;
    for (int i = motion->first_proxy; i != RP_NONE && least >= 0; i = physics->proxies.items[i].next)
        least = rp_min(room_of(physics, i, motion, 0), least);
    *room = rp_max(least, 0);
    return least < 0;
}

void rp_proxies_widen(RpPhysics *physics, int body, float distance) {
    const RpMotion *motion = &physics->motions.items[body];
    physics->masses.items[body].room = 0;
    for (int i = motion->first_proxy; i != RP_NONE; i = physics->proxies.items[i].next)
        if (room_of(physics, i, motion, distance) < 0) file(physics, i, distance);
}

void rp_proxies_refit(RpPhysics *physics, int body) {
    rp_proxies_widen(physics, body, 0);
    physics->motions.items[body].outgrown = false;
}

void rp_proxies_unpair(RpPhysics *physics, int body) {
    for (int i = physics->motions.items[body].first_proxy; i != RP_NONE; i = physics->proxies.items[i].next) {
        physics->proxies.items[i].renewed = true;
        physics->proxies.items[i].paired = RP_NOWHERE;
        note_moved(physics, i);
    }
}

void rp_proxies_renew(RpPhysics *physics, int body) {
    rp_seams_disturb(physics, body);
    physics->masses.items[body].room = 0;
    for (int i = physics->motions.items[body].first_proxy; i != RP_NONE; i = physics->proxies.items[i].next)
        file(physics, i, 0);
    rp_proxies_unpair(physics, body);
}

/* Their indices are not free until their pairs have gone, in the next step. */
void rp_proxies_remove(RpPhysics *physics, int body) {
    rp_seams_disturb(physics, body);
    rp_proxies_unpair(physics, body);
    for (int i = physics->motions.items[body].first_proxy; i != RP_NONE; i = physics->proxies.items[i].next) {
        rp_grid_remove(&physics->grid, i);
        physics->proxies.items[i].body = RP_NONE;
    }
    physics->motions.items[body].first_proxy = RP_NONE;
}
