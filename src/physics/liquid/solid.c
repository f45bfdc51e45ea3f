#include "physics/liquid/solid.h"

#include "physics/engine.h"
#include "physics/liquid/liquid.h"

#define FAR 1e30f

static RpPoint in_cells(RpPose pose, RpVec local, RpPoint origin, double per_cell) {
    double c = pose.rot.c, s = pose.rot.s;
    return (RpPoint){(pose.position.x - origin.x + c * local.x - s * local.y) * per_cell,
                     (pose.position.y - origin.y + s * local.x + c * local.y) * per_cell};
}

/* Its centre is the point of its core that is nearest to the origin. */
static void place_capsule(RpSolid *solid, RpPoint from, RpPoint to, float radius) {
    double x = to.x - from.x, y = to.y - from.y, length = sqrt(x * x + y * y);
    x = length > 0 ? x / length : 1, y = length > 0 ? y / length : 0;
    double nearest = rp_clamp_double(-(from.x * x + from.y * y), 0, length);
    solid->count = 0;
    solid->center = rp_as_vec((RpPoint){from.x + x * nearest, from.y + y * nearest});
    solid->axis = (RpVec){(float)x, (float)y};
    solid->back = (float)-nearest, solid->front = (float)(length - nearest);
    solid->radius = rp_max(radius, RP_LEAST_SOLID_RADIUS);
    solid->low = rp_sub(solid->low, (RpVec){solid->radius, solid->radius});
    solid->high = rp_add(solid->high, (RpVec){solid->radius, solid->radius});
}

int rp_body_of_hull(const RpPhysics *physics, int hull) { return physics->proxies.items[hull].body; }

void rp_solid_place(RpSolid *solid, const RpPhysics *physics, int index, RpPose pose, RpPoint origin, double per_cell) {
    const RpHull *hull = &physics->hulls.items[index];
    solid->hull = index, solid->body = rp_body_of_hull(physics, index);
    solid->buried = hull->buried;
    solid->thickness = hull->count ? hull->thickness : FAR;
    solid->pivot = rp_as_vec(in_cells(pose, physics->bodies.items[solid->body].local_center, origin, per_cell));

    RpPoint points[RP_MAX_HULL_POINTS] = {in_cells(pose, (RpVec){0, 0}, origin, per_cell)};
    float edge = hull->count ? FAR : -FAR;
    solid->low = (RpVec){edge, edge}, solid->high = (RpVec){-edge, -edge};
    for (int i = 0; i < hull->count; i++) {
        points[i] = in_cells(pose, hull->points[i], origin, per_cell);
        RpVec at = rp_as_vec(points[i]);
        solid->low = (RpVec){rp_min(solid->low.x, at.x), rp_min(solid->low.y, at.y)};
        solid->high = (RpVec){rp_max(solid->high.x, at.x), rp_max(solid->high.y, at.y)};
    }
    if (hull->count == 1 || hull->count == 2) {
        place_capsule(solid, points[0], points[hull->count - 1], hull->radius * (float)per_cell);
        return;
    }
    solid->count = rp_max_int(hull->count, 1);
    for (int i = 0; i < solid->count; i++) {
        RpVec normal = solid->normals[i] = rp_rotate(pose.rot, hull->normals[i]);
        solid->offsets[i] = (float)(normal.x * points[i].x + normal.y * points[i].y);
    }
}

typedef struct HullSearch {
    const RpPhysics *physics;
    RpInts *hulls;
} HullSearch;

static bool note_hull(void *context, int index) {
    const HullSearch *search = context;
    const RpProxy *proxy = &search->physics->proxies.items[index];
    if (!proxy->sensor && proxy->layers & RP_LIQUID_LAYER) rp_array_push(search->hulls, index);
    return true;
}

void rp_find_solid_hulls(const RpPhysics *physics, RpBox box, RpInts *hulls) {
    rp_grid_visit(&physics->grid, rp_bounds_around(box), RP_GRID_ALL, note_hull, &(HullSearch){physics, hulls});
}

/* Keeps the part in which `start + rate * t` is not above 0. */
static inline RpInterval keep_below(RpInterval part, float start, float rate) {
    if (fabsf(rate) < 1e-12f) return start > 0 ? (RpInterval){1, 0} : part;
    float t = -start / rate;
    return (RpInterval){rate < 0 ? rp_max(part.low, t) : part.low, rate > 0 ? rp_min(part.high, t) : part.high};
}

static RpInterval clip_capsule(const RpSolid *solid, RpVec from, RpVec travel, float radius) {
    RpRot frame = {solid->axis.x, solid->axis.y};
    from = rp_unrotate(frame, rp_sub(from, solid->center)), travel = rp_unrotate(frame, travel);
    RpInterval band =
        keep_below(keep_below((RpInterval){0, 1}, from.y - radius, travel.y), -from.y - radius, -travel.y);
    float square = rp_dot(travel, travel);
    if (band.low >= band.high || square < 1e-20f) return (RpInterval){1, 0};
    RpInterval part = keep_below(keep_below(band, from.x - solid->front, travel.x), solid->back - from.x, -travel.x);
    if (part.low >= part.high) part = (RpInterval){1, 0};
    for (int end = 0; end <= (solid->back < solid->front); end++) {
        RpVec away = {from.x - (end ? solid->front : solid->back), from.y};
        float across = rp_cross(away, travel), room = radius * radius * square - across * across;
        if (room <= 0) continue;
        float middle = -rp_dot(away, travel) / square, half = sqrtf(room) / square;
        if (middle - half < 1 && middle + half > 0)
            part =
                (RpInterval){rp_min(part.low, rp_max(middle - half, 0)), rp_max(part.high, rp_min(middle + half, 1))};
    }
    return part;
}

RpInterval rp_solid_clip(const RpSolid *solid, RpVec from, RpVec travel, float margin) {
    if (!solid->count) return clip_capsule(solid, from, travel, solid->radius + margin);
    RpInterval part = {0, 1};
    for (int i = 0; i < solid->count; i++) {
        float start = rp_dot(solid->normals[i], from) - solid->offsets[i] - margin;
        float end = start + rp_dot(solid->normals[i], travel);
        if (start > 0 && end > 0) return (RpInterval){1, 0};
        if (start > 0) part.low = rp_max(part.low, start / (start - end));
        if (end > 0) part.high = rp_min(part.high, start / (start - end));
    }
    return part;
}
