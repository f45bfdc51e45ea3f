#include "world/pencil.h"

#include <string.h>

#define LEAST_STROKE 0.04f /* m, like the next two */
#define LONGEST_STROKE 0.25f
#define NUDGE 0.001
#define STRETCH 16 /* segments */

static bool is_same(RpPoint a, RpPoint b) { return a.x == b.x && a.y == b.y; }

static bool is_repeat(const RpPoint *points, int index) { return index && is_same(points[index], points[index - 1]); }

static bool is_stroke(const RpPoint *points, int index) {
    return !is_repeat(points, index) && !is_repeat(points, index + 1);
}

bool rp_pencil_joins(const RpPencil *pencil, int index) {
    return index + 1 < pencil->points.count && is_stroke(pencil->points.items, index);
}

int rp_pencil_line_end(const RpPencil *pencil, int index) {
    while (index + 1 < pencil->points.count && !is_repeat(pencil->points.items, index)) index++;
    return index + 1;
}

int rp_pencil_finished(const RpPencil *pencil) {
    int count = pencil->points.count;
    while (!pencil->lifted && count && !is_repeat(pencil->points.items, count - 1)) count--;
    return count;
}

void rp_pencil_press(RpPencil *pencil, RpPoint at) {
    rp_pencil_lift(pencil);
    int count = pencil->points.count;
    if (count + 2 >= RP_PENCIL_POINTS) return;
    if (count) {
        RpPoint last = pencil->points.items[count - 1];
        rp_array_push(&pencil->points, last);
        if (rp_distance(last, at) < NUDGE) at.x = last.x + NUDGE; /* or it would read as another end */
    }
    rp_array_push(&pencil->points, at);
    pencil->lifted = 0;
}

float rp_pencil_drag(RpPencil *pencil, RpPoint to, float most) {
    float drawn = 0;
    while (pencil->points.count && !pencil->lifted && pencil->points.count < RP_PENCIL_POINTS) {
        RpPoint tip = pencil->points.items[pencil->points.count - 1];
        float left = rp_distance(tip, to);
        float stroke = rp_min(left > 2 * LONGEST_STROKE ? LONGEST_STROKE
                              : left > LONGEST_STROKE   ? left / 2
                                                        : left,
                              most - drawn);
        if (stroke < LEAST_STROKE) break;
        rp_array_push(&pencil->points,
                      stroke == left ? to : rp_moved(tip, rp_scale(rp_between(tip, to), stroke / left)));
        drawn += stroke;
    }
    return drawn;
}

void rp_pencil_lift(RpPencil *pencil) {
    if (!pencil->points.count || pencil->lifted) return;
    int first = rp_pencil_finished(pencil);
    pencil->lifted = 1;
    if (first == pencil->points.count - 1) rp_pencil_erase(pencil, first); /* a dot is no line */
}

void rp_pencil_fade(RpPencil *pencil) {
    if (pencil->lifted && pencil->lifted++ >= RP_PENCIL_STEPS) rp_pencil_erase_all(pencil);
}

void rp_pencil_erase(RpPencil *pencil, int first) {
    int end = rp_pencil_line_end(pencil, first), later = pencil->points.count - end;
    memmove(pencil->points.items + first, pencil->points.items + end, (size_t)later * sizeof(RpPoint));
    pencil->points.count = later ? first + later : rp_max_int(first - 1, 0);
    if (!later) pencil->lifted = pencil->points.count > 0;
}

static bool is_left_of(RpPoint a, RpPoint b, RpPoint p) {
    return (b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x);
}

bool rp_strokes_cross(RpPoint a, RpPoint b, RpPoint c, RpPoint d) {
    return is_left_of(a, b, c) != is_left_of(a, b, d) && is_left_of(c, d, a) != is_left_of(c, d, b);
}

RpVec rp_offset_from_stroke(RpPoint a, RpPoint b, RpPoint point) {
    RpVec along = rp_between(a, b), to = rp_between(a, point);
    return rp_add_scaled(to, along, -rp_clamp(rp_dot(to, along) / rp_max(rp_dot(along, along), 1e-12f), 0, 1));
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

bool rp_barrier_is_crossed(const RpBarrier *barrier, RpVec from, RpVec to) {
    RpPoint start = {from.x, from.y}, end = {to.x, to.y};
    RpBox box = rp_box_union(rp_box_around(start, 0), rp_box_around(end, 0));
    for (int i = next_near(barrier, box, 0); i < barrier->segments; i = next_near(barrier, box, i + 1)) {
        if (rp_strokes_cross(barrier->points[i], barrier->points[i + 1], start, end) && is_stroke(barrier->points, i))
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
        if (!is_stroke(barrier->points, i)) continue;
        RpVec gap = rp_offset_from_stroke(barrier->points[i], barrier->points[i + 1], point);
        found |= rp_dot(gap, gap) < least;
        least = rp_min(rp_dot(gap, gap), least);
    }
    return found ? sqrtf(least) : most;
}
