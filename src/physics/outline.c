/* Ears are clipped shortest cut first, and each is merged with its neighbours while the result stays convex (after
 * Hertel and Mehlhorn). */
#include "physics/outline.h"

#include "base/memory.h"
#include "physics/collide/grid.h"

#include <string.h>

typedef struct Corner {
    RpVec point;
    int before, after;
    int piece; /* the hull that lies against the edge to the next corner */
    float cut; /* the length of the cut that clips it, or INFINITY if it is no ear */
    bool clipped;
} Corner;

/* A summary of so many corners in a row, by which a search passes over most of a long outline. */
enum { RUN = 128 };
typedef struct Run {
    RpBounds bounds; /* of their edges */
    float cut;       /* the shortest */
} Run;

typedef struct Outline {
    Corner *corners;
    Run *runs;
    int count, run_count;
    int way; /* 1 if the indices rise anticlockwise, or else -1 */
} Outline;

/* Twice the area of a triangle: positive if it runs anticlockwise. */
static double winding(RpVec a, RpVec b, RpVec c) {
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

/* Whether b is on the line through a and c, to within the rounding of floats. */
static bool in_line(RpVec a, RpVec b, RpVec c) {
    double span = rp_max(rp_length(rp_sub(b, a)), rp_length(rp_sub(c, b)));
    return fabs(winding(a, b, c)) <= span * 2e-7 * (span + fabsf(b.x) + fabsf(b.y));
}

/* The corners that are left, anticlockwise, without repeated and collinear points. */
static Corner *tidy(const RpVec *points, int *count) {
    Corner *corners = rp_allocate((size_t)*count, sizeof *corners);
    int first = 0, end = 0;
    for (int i = 0; i < *count; i++) {
        while (end >= 2 && in_line(corners[end - 2].point, corners[end - 1].point, points[i])) end--;
        corners[end++].point = points[i];
    }
    while (end - first >= 3) {
        if (in_line(corners[end - 2].point, corners[end - 1].point, corners[first].point))
            end--;
        else if (in_line(corners[end - 1].point, corners[first].point, corners[first + 1].point))
            first++;
        else
            break;
    }
    int n = *count = end - first;
    memmove(corners, corners + first, (size_t)n * sizeof *corners);
    double area = 0;
    for (int i = 2; i < n; i++) area += winding(corners[0].point, corners[i - 1].point, corners[i].point);
    for (int i = 0; i < n; i++) {
        int before = (i + n - 1) % n, after = (i + 1) % n;
        corners[i] = (Corner){.point = corners[i].point,
                              .before = area < 0 ? after : before,
                              .after = area < 0 ? before : after,
                              .piece = RP_NONE};
    }
    return corners;
}

static RpBounds stretched(RpBounds bounds, RpVec to) {
    return (RpBounds){rp_min(bounds.left, to.x), rp_min(bounds.bottom, to.y), rp_max(bounds.right, to.x),
                      rp_max(bounds.top, to.y)};
}

static RpBounds bounds_of(RpVec a, RpVec b) { return stretched(stretched(RP_NOWHERE, a), b); }

static Outline outline_of(const RpVec *points, int count) {
    Corner *corners = tidy(points, &count);
    int run_count = (count + RUN - 1) / RUN;
    Run *runs = rp_allocate((size_t)run_count, sizeof *runs);
    for (int i = 0; i < count; i++) {
        RpBounds so_far = i % RUN ? runs[i / RUN].bounds : stretched(RP_NOWHERE, corners[i].point);
        runs[i / RUN].bounds = stretched(so_far, corners[(i + 1) % count].point);
    }
    return (Outline){corners, runs, count, run_count, count > 0 && corners[0].after == 1 ? 1 : -1};
}

static void free_outline(Outline *outline) {
    free(outline->corners);
    free(outline->runs);
}

/* The first corner from `i` on whose edge may meet `bounds`. Past the last, there is none. */
static inline int next_near(const Outline *outline, int i, RpBounds bounds) {
    while (i < outline->count && !rp_bounds_meet(outline->runs[i / RUN].bounds, bounds)) i += RUN - i % RUN;
    return i;
}

static bool edges_meet(RpVec a, RpVec b, RpVec c, RpVec d) {
    if (!rp_bounds_meet(bounds_of(a, b), bounds_of(c, d))) return false;
    return winding(a, b, c) * winding(a, b, d) <= 0 && winding(c, d, a) * winding(c, d, b) <= 0;
}

static const char *fault_of(const Outline *outline) {
    const Corner *corners = outline->corners;
    int count = outline->count;
    if (count < 3) return "the outline is flat: it needs three points that are not in line";
    for (int i = 0; i + 2 < count; i++) {
        RpVec from = corners[i].point, to = corners[i + 1].point;
        RpBounds edge = bounds_of(from, to);
        for (int j = next_near(outline, i + 2, edge); j < count - (i == 0); j = next_near(outline, j + 1, edge))
            if (edges_meet(from, to, corners[j].point, corners[(j + 1) % count].point))
                return "the outline crosses itself";
    }
    return NULL;
}

const char *rp_outline_fault(const RpVec *points, int count) {
    Outline outline = outline_of(points, count);
    const char *fault = fault_of(&outline);
    free_outline(&outline);
    return fault;
}

RpMass rp_outline_mass(const RpVec *points, int count) {
    double area = 0, x = 0, y = 0, inertia = 0;
    for (int i = 2; i < count; i++) {
        double ax = (double)points[i - 1].x - points[0].x, ay = (double)points[i - 1].y - points[0].y;
        double bx = (double)points[i].x - points[0].x, by = (double)points[i].y - points[0].y;
        double part = (ax * by - ay * bx) / 2;
        area += part;
        x += part * (ax + bx) / 3;
        y += part * (ay + by) / 3;
        inertia += part * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) / 6;
    }
    if (area == 0) return (RpMass){0};
    x /= area, y /= area;
    return (RpMass){.center = {(float)(points[0].x + x), (float)(points[0].y + y)},
                    .inertia = fabs(inertia - area * (x * x + y * y)),
                    .area = fabs(area)};
}

RpHull rp_make_hull(const RpVec *points, int count, float radius) {
    RpHull hull = {.count = count, .radius = radius, .shape = RP_NONE, .next = RP_NONE, .thickness = radius};
    RpVec middle = count > 2 ? rp_outline_mass(points, count).center : points[0];
    float inside = INFINITY;
    for (int i = 0; i < RP_MAX_HULL_POINTS; i++) {
        int from = i < count ? i : 0;
        hull.points[i] = points[from];
        hull.normals[i] = rp_direction(rp_right(rp_sub(points[(from + 1) % count], points[from])), (RpVec){0, 1});
        inside = rp_min(inside, rp_dot(hull.normals[i], rp_sub(points[from], middle)));
    }
    if (count > 2) hull.thickness += rp_max(inside, 0);
    return hull;
}

static float ear_cut(const Outline *outline, int tip) {
    const Corner *corners = outline->corners, *corner = &corners[tip];
    RpVec a = corners[corner->before].point, b = corner->point, c = corners[corner->after].point;
    if (corner->clipped || winding(a, b, c) <= 0) return INFINITY;
    RpBounds ear = stretched(bounds_of(a, b), c);
    for (int i = next_near(outline, 0, ear); i < outline->count; i = next_near(outline, i + 1, ear)) {
        if (corners[i].clipped || i == tip || i == corner->before || i == corner->after) continue;
        RpVec p = corners[i].point;
        if (winding(c, a, p) >= 0 && winding(a, b, p) >= 0 && winding(b, c, p) >= 0) return INFINITY;
    }
    return rp_length(rp_sub(c, a));
}

static void update_cut(Outline *outline, int tip) {
    outline->corners[tip].cut = ear_cut(outline, tip);
    float shortest = INFINITY;
    for (int i = tip - tip % RUN, end = rp_min_int(i + RUN, outline->count); i < end; i++)
        shortest = rp_min(shortest, outline->corners[i].cut);
    outline->runs[tip / RUN].cut = shortest;
}

/* Of equals, the first from `tip` on. */
static int best_ear(const Outline *outline, int tip) {
    float shortest = INFINITY;
    for (int i = 0; i < outline->run_count; i++) shortest = rp_min(shortest, outline->runs[i].cut);
    while (outline->corners[tip].cut > shortest) {
        tip = (tip + outline->way + outline->count) % outline->count;
        if (outline->runs[tip / RUN].cut > shortest)
            tip = rp_min_int(tip - tip % RUN + (outline->way > 0 ? RUN - 1 : 0), outline->count - 1);
    }
    return tip;
}

static bool same_point(RpVec a, RpVec b) { return a.x == b.x && a.y == b.y; }

/* Takes `other` into `piece` across their shared edge, which starts at `from` in `piece`, if that leaves it convex. */
static void absorb(RpHull *piece, RpHull *other, RpVec from) {
    int total = piece->count + other->count - 2, mine = 0, theirs = 0, count = 0;
    if (total > RP_MAX_HULL_POINTS) return;
    while (!same_point(piece->points[mine], from)) mine++;
    while (!same_point(other->points[theirs], from)) theirs++;
    RpVec merged[RP_MAX_HULL_POINTS] = {{0}};
    for (int i = 1; i < piece->count; i++) merged[count++] = piece->points[(mine + i) % piece->count];
    for (int i = 0; i < other->count - 1; i++) merged[count++] = other->points[(theirs + i) % other->count];
    for (int i = 0; i < total; i++)
        if (winding(merged[i], merged[(i + 1) % total], merged[(i + 2) % total]) < 0) return;
    memcpy(piece->points, merged, sizeof merged);
    piece->count = total;
    other->count = 0;
}

static void clip_ear(Outline *outline, int tip, bool last, RpHulls *hulls) {
    Corner *corners = outline->corners;
    Corner *corner = &corners[tip], *before = &corners[corner->before], *after = &corners[corner->after];
    const Corner *sides[3] = {before, corner, after};
    RpHull piece = {.count = 3, .points = {before->point, corner->point, after->point}};
    for (int i = 0; i < (last ? 3 : 2); i++)
        if (sides[i]->piece != RP_NONE) absorb(&piece, &hulls->items[sides[i]->piece], sides[i]->point);
    before->piece = hulls->count;
    rp_array_push(hulls, piece);
    before->after = corner->after;
    after->before = corner->before;
    corner->clipped = true;
    update_cut(outline, tip);
    update_cut(outline, corner->before);
    update_cut(outline, corner->after);
}

static bool is_on_outline(const Outline *outline, RpVec from, RpVec to) {
    const Corner *corners = outline->corners;
    int i = 0, count = outline->count;
    while (!same_point(corners[i].point, from)) i = next_near(outline, i + 1, bounds_of(from, from));
    return same_point(corners[(i + 1) % count].point, to) || same_point(corners[(i + count - 1) % count].point, to);
}

/* Turns the bare polygons from `first` on into hulls, without those that were absorbed or have no area. */
static void finish_pieces(RpHulls *hulls, int first, const Outline *outline) {
    int kept = first;
    for (int i = first; i < hulls->count; i++) {
        const RpHull *piece = &hulls->items[i];
        RpVec points[RP_MAX_HULL_POINTS];
        int count = 0, n = piece->count;
        for (int j = 0; j < n; j++)
            if (winding(piece->points[(j + n - 1) % n], piece->points[j], piece->points[(j + 1) % n]) > 0)
                points[count++] = piece->points[j];
        if (count < 3) continue;
        RpHull hull = rp_make_hull(points, count, 0);
        for (int j = 0; j < count; j++)
            hull.buried |= (uint32_t)!is_on_outline(outline, points[j], points[(j + 1) % count]) << j;
        hulls->items[kept++] = hull;
    }
    hulls->count = kept;
}

void rp_outline_hulls(const RpVec *points, int count, RpHulls *hulls) {
    Outline outline = outline_of(points, count);
    int first = hulls->count, left = fault_of(&outline) ? 0 : outline.count;
    for (int i = 0; i < left; i++) update_cut(&outline, i);
    for (int tip = 0; left >= 3; left--) {
        tip = best_ear(&outline, tip);
        clip_ear(&outline, tip, left == 3, hulls);
        tip = outline.corners[tip].after;
    }
    finish_pieces(hulls, first, &outline);
    free_outline(&outline);
}
