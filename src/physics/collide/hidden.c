#include "physics/collide/hidden.h"

#include "base/random.h"
#include "base/trig.h"
#include "physics/collide/proxies.h"

#define TOLERANCE 0.01f /* of a hull's thickness, by which it may stand out of the others */

enum {
    FEWEST_HULLS = 32,
    LEAST_DEPTH = 6, /* hulls over a point, on average, from which a body's count as heaped */
    DEPTH_SAMPLES = 32,
    RIM_SAMPLES = 48,
    MOST_COVERS = 256, /* each hull is tried against these alone, which keeps the cost in proportion */
};

typedef struct Heap {
    RpPhysics *physics;
    RpInts hulls; /* shuffled */
    int covers[MOST_COVERS], cover_count;
} Heap;

/* Within `slack` of it. Near a polygon's corner that may be a little more. */
static bool holds(const RpHull *hull, RpVec point, float slack) {
    if (hull->count > 2) {
        for (int i = 0; i < hull->count; i++)
            if (rp_dot(rp_sub(point, hull->points[i]), hull->normals[i]) > hull->radius + slack) return false;
        return true;
    }
    RpVec along = rp_sub(hull->points[hull->count - 1], hull->points[0]), from = rp_sub(point, hull->points[0]);
    from = rp_add_scaled(from, along, -rp_clamp(rp_dot(from, along) / (rp_dot(along, along) + 1e-30f), 0, 1));
    return rp_length(from) <= hull->radius + slack;
}

static bool is_heaped(const Heap *heap) {
    const RpHull *hulls = heap->physics->hulls.items;
    int depth = 0;
    for (int i = 0; i < DEPTH_SAMPLES; i++) {
        const RpHull *hull = &hulls[heap->hulls.items[i]];
        RpVec middle = rp_lerp(hull->points[0], hull->points[hull->count / 2], 0.5f);
        for (int other = 0; other < heap->hulls.count; other++)
            depth += holds(&hulls[heap->hulls.items[other]], middle, -TOLERANCE * hull->thickness);
    }
    return depth > LEAST_DEPTH * DEPTH_SAMPLES;
}

/* Whatever meets the first would meet the second. */
static bool stands_in_for(const RpProxy *own, const RpProxy *other) {
    return !(own->layers & ~other->layers) && (!other->shape_group || other->shape_group == own->shape_group);
}

static bool is_covered(Heap *heap, int index, RpVec point) {
    const RpPhysics *physics = heap->physics;
    const RpProxy *own = &physics->proxies.items[index];
    for (int i = 0; i < heap->cover_count; i++) {
        int cover = heap->covers[i];
        if (!stands_in_for(own, &physics->proxies.items[cover]) ||
            !holds(&physics->hulls.items[cover], point, TOLERANCE * own->thickness))
            continue;
        /* It is likely to hold the next point too. */
        heap->covers[i] = heap->covers[0], heap->covers[0] = cover;
        return true;
    }
    return false;
}

static bool has_covered_rim(Heap *heap, int index) {
    const RpHull *hull = &heap->physics->hulls.items[index];
    for (int corner = 0, each = RIM_SAMPLES / hull->count; corner < hull->count; corner++) {
        RpVec from = hull->points[corner], to = hull->points[(corner + 1) % hull->count];
        for (int i = 0; i < each; i++) {
            float share = (float)i / (float)each;
            RpVec on_edge = rp_add_scaled(rp_lerp(from, to, share), hull->normals[corner], hull->radius);
            if (hull->count > 1 && !is_covered(heap, index, on_edge)) return false;
            if (hull->radius == 0) continue;
            RpRot way = rp_rot(2 * RP_PI * share);
            if (!is_covered(heap, index, rp_add_scaled(from, (RpVec){way.c, way.s}, hull->radius))) return false;
        }
    }
    return true;
}

void rp_hide_covered_hulls(RpPhysics *physics, int body) {
    int first = physics->motions.items[body].first_proxy;
    if (first == RP_NONE || physics->shapes.items[physics->bodies.items[body].first_shape].next == RP_NONE) return;
    Heap heap = {.physics = physics};
    for (int i = first; i != RP_NONE; i = physics->proxies.items[i].next) {
        const RpProxy *proxy = &physics->proxies.items[i];
        if (proxy->sensor || proxy->plane || proxy->thickness == 0) continue;
        rp_array_push(&heap.hulls, i);
        int last = heap.hulls.count - 1, at = (int)(rp_scramble((uint64_t)last) % (uint64_t)(last + 1));
        heap.hulls.items[last] = heap.hulls.items[at], heap.hulls.items[at] = i;
    }
    for (int i = heap.hulls.count >= FEWEST_HULLS && is_heaped(&heap) ? heap.hulls.count : 0; i-- > 0;) {
        int index = heap.hulls.items[i];
        if (has_covered_rim(&heap, index))
            physics->proxies.items[index].hidden = true;
        else if (heap.cover_count < MOST_COVERS)
            heap.covers[heap.cover_count++] = index;
    }
    rp_array_free(&heap.hulls);
}
