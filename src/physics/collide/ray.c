#include "physics/collide/ray.h"

#define ROUNDING 1e-9 /* m: a point this near the skin is on it */
#define CORNER (RP_RAY_SKIN / 4)

static double dot(RpPoint a, RpPoint b) { return a.x * b.x + a.y * b.y; }
static RpPoint widened(RpVec v) { return (RpPoint){v.x, v.y}; }
static RpPoint less(RpPoint a, RpVec b) { return (RpPoint){a.x - b.x, a.y - b.y}; }
static RpPoint ahead(RpPoint from, RpPoint along, double by) {
    return (RpPoint){from.x + along.x * by, from.y + along.y * by};
}

/* For a ray that starts under the skin, `height` above the nearest surface. */
static bool enters_at_once(const RpRay *ray, double height, RpVec normal, bool at_corner, RpEntry *entry) {
    *entry = (RpEntry){0, normal, at_corner};
    return (height >= 0 || ray->from_inside) && dot(ray->along, widened(normal)) < 0;
}

/* Cyrus and Beck's clipping, edge by edge. A plane is one edge through the origin. */
static bool enters_polygon(const RpHull *hull, const RpRay *ray, RpEntry *entry) {
    double in = -INFINITY, in_before = -INFINITY, out = INFINITY, highest = -INFINITY, next_highest = -INFINITY;
    int in_edge = RP_NONE, nearest_edge = 0;
    for (int i = 0; i < rp_max_int(hull->count, 1); i++) {
        RpPoint normal = widened(hull->normals[i]);
        double height = dot(normal, hull->count ? less(ray->from, hull->points[i]) : ray->from);
        double gap = height - RP_RAY_SKIN, closing = -dot(normal, ray->along);
        if (closing <= 0 && gap > -ROUNDING) return false;
        if (height > highest)
            next_highest = highest, highest = height, nearest_edge = i;
        else if (height > next_highest)
            next_highest = height;
        if (closing == 0) continue;
        double crossing = gap / closing;
        if (closing < 0) {
            if (crossing < out) out = crossing;
        } else if (crossing > in) {
            in_before = in, in = crossing, in_edge = i;
        } else if (crossing > in_before) {
            in_before = crossing;
        }
    }
    if (highest < RP_RAY_SKIN - ROUNDING)
        return enters_at_once(ray, highest, hull->normals[nearest_edge], highest - next_highest < CORNER, entry);
    if (in_edge == RP_NONE || in > out - ROUNDING) return false;
    *entry = (RpEntry){in > 0 ? in : 0, hull->normals[in_edge], in - in_before < CORNER};
    return true;
}

static RpVec unit(RpPoint v) { return rp_direction((RpVec){(float)v.x, (float)v.y}, (RpVec){0, 1}); }

static void try_disc(RpVec center, double radius, const RpRay *ray, RpEntry *entry) {
    RpPoint from = less(ray->from, center);
    double nearest = -dot(from, ray->along), miss = from.x * ray->along.y - from.y * ray->along.x;
    if (nearest <= 0 || fabs(miss) >= radius) return;
    double distance = nearest - sqrt(radius * radius - miss * miss);
    if (distance < entry->distance)
        *entry = (RpEntry){distance > 0 ? distance : 0, unit(ahead(from, ray->along, distance)), true};
}

/* A circle, a capsule, or a link of a chain. */
static bool enters_round(const RpHull *hull, const RpRay *ray, RpEntry *entry) {
    RpPoint from = less(ray->from, hull->points[0]);
    RpPoint axis = less(widened(hull->points[hull->count - 1]), hull->points[0]);
    double squared = dot(axis, axis), share = squared > 0 ? dot(from, axis) / squared : 0;
    RpPoint offset = ahead(from, axis, share < 0 ? 0 : share > 1 ? -1 : -share);
    double height = sqrt(dot(offset, offset)) - hull->radius, radius = hull->radius + RP_RAY_SKIN;
    if (height < RP_RAY_SKIN - ROUNDING) return enters_at_once(ray, height, unit(offset), false, entry);

    if (squared > 0) {
        double scale = (axis.x * from.y > axis.y * from.x ? 1 : -1) / sqrt(squared);
        RpPoint normal = {-axis.y * scale, axis.x * scale};
        double gap = dot(from, normal) - radius, closing = -dot(ray->along, normal);
        if (closing > 0 && gap > -ROUNDING) {
            double distance = gap > 0 ? gap / closing : 0, at = dot(ahead(from, ray->along, distance), axis);
            *entry = (RpEntry){distance, unit(normal), false};
            if (at >= 0 && at <= squared) return true;
        }
    }
    entry->distance = INFINITY;
    for (int i = 0; i < hull->count; i++) try_disc(hull->points[i], radius, ray, entry);
    return entry->distance < INFINITY;
}

bool rp_ray_enters(const RpHull *hull, const RpRay *ray, RpEntry *entry) {
    return hull->count == 1 || hull->count == 2 ? enters_round(hull, ray, entry) : enters_polygon(hull, ray, entry);
}
