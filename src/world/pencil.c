#include "world/pencil.h"

#define LEAST_STROKE 0.04f /* m */
#define STRETCH 16         /* segments */

void rp_pencil_press(RpPencil *pencil, RpPoint at) {
    pencil->points.count = pencil->lifted = 0;
    rp_array_push(&pencil->points, at);
}

void rp_pencil_drag(RpPencil *pencil, RpPoint to) {
    int count = pencil->points.count;
    if (!count || pencil->lifted || count == RP_PENCIL_POINTS) return;
    if (rp_distance(pencil->points.items[count - 1], to) >= LEAST_STROKE) rp_array_push(&pencil->points, to);
}

void rp_pencil_lift(RpPencil *pencil) {
    if (pencil->points.count && !pencil->lifted) pencil->lifted = 1;
}

void rp_pencil_step(RpPencil *pencil) {
    if (pencil->lifted && pencil->lifted++ == RP_PENCIL_STEPS) pencil->points.count = pencil->lifted = 0;
}

RpBarrier rp_barrier_of(const RpPencil *pencil, RpPoint origin, RpArena *arena) {
    int count = pencil->points.count;
    if (count < 2) return (RpBarrier){0};
    RpBarrier barrier = {RP_TAKE(arena, RpPoint, count), RP_TAKE(arena, RpBox, count / STRETCH + 1),
                         .segments = count - 1};
    for (int i = 0; i < count; i++)
        barrier.points[i] = (RpPoint){pencil->points.items[i].x - origin.x, pencil->points.items[i].y - origin.y};
    barrier.box = rp_box_around(barrier.points[0], 0);
    for (int i = 0; i < barrier.segments; i++) {
        RpBox *box = &barrier.boxes[i / STRETCH];
        if (i % STRETCH == 0) *box = rp_box_around(barrier.points[i], 0);
        *box = rp_box_union(*box, rp_box_around(barrier.points[i + 1], 0));
        barrier.box = rp_box_union(barrier.box, *box);
    }
    return barrier;
}

/* The first segment from `segment` on that may meet the box. */
static int next_near(const RpBarrier *barrier, RpBox box, int segment) {
    if (segment % STRETCH) return segment;
    if (!segment && !rp_boxes_meet(barrier->box, box)) return barrier->segments;
    while (segment < barrier->segments && !rp_boxes_meet(barrier->boxes[segment / STRETCH], box)) segment += STRETCH;
    return segment;
}

static bool is_left_of(RpPoint a, RpPoint b, RpPoint p) {
    return (b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x);
}

/* A point that lies just on a line counts as on its right. Two segments agree on the point that they share, so nothing
 * slips between them. */
bool rp_barrier_is_crossed(const RpBarrier *barrier, RpVec from, RpVec to) {
    RpPoint start = {from.x, from.y}, end = {to.x, to.y};
    RpBox box = rp_box_union(rp_box_around(start, 0), rp_box_around(end, 0));
    for (int i = next_near(barrier, box, 0); i < barrier->segments; i = next_near(barrier, box, i + 1)) {
        RpPoint a = barrier->points[i], b = barrier->points[i + 1];
        if (is_left_of(a, b, start) != is_left_of(a, b, end) && is_left_of(start, end, a) != is_left_of(start, end, b))
            return true;
    }
    return false;
}

float rp_barrier_distance(const RpBarrier *barrier, RpVec from, float most) {
    RpPoint point = {from.x, from.y};
    RpBox box = rp_box_around(point, most);
    float least = most * most;
    bool found = false;
    for (int i = next_near(barrier, box, 0); i < barrier->segments; i = next_near(barrier, box, i + 1)) {
        RpVec along = rp_between(barrier->points[i], barrier->points[i + 1]),
              to = rp_between(barrier->points[i], point);
        RpVec gap = rp_add_scaled(to, along, -rp_clamp(rp_dot(to, along) / rp_dot(along, along), 0, 1));
        found |= rp_dot(gap, gap) < least;
        least = rp_min(rp_dot(gap, gap), least);
    }
    return found ? sqrtf(least) : most;
}
