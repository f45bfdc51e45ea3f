#include "systems/breaking/split.h"

#include "base/trig.h"

#define ROUND_SIDES 32
#define LEAST_AREA 1e-4 /* m^2; a smaller piece is dust */

/* A corner of an outline, in a ring. */
typedef struct Corner {
    RpVec at;
    int next;
    bool traced;
} Corner;

/* Where the knife's line crosses an outline: corner `in` ends the edge before, and the next starts the edge after. */
typedef struct Crossing {
    float along;
    int in;
} Crossing;

typedef struct Cut {
    RpStroke stroke;
    RP_ARRAY(RpVec) outline;
    RP_ARRAY(Corner) corners;
    RP_ARRAY(Crossing) crossings; /* in order along the stroke */
} Cut;

static void trace_shape(Cut *cut, const RpShapeDef *shape) {
    const RpShapeSpec *spec = &shape->spec;
    cut->outline.count = 0;
    for (int i = 0; spec->type == RP_POLYGON && i < shape->point_count; i++)
        rp_array_push(&cut->outline, shape->points[i]);
    for (int i = 0; spec->type == RP_BOX && i < 4; i++) {
        RpVec corner = {spec->size.x * (i == 1 || i == 2 ? 0.5f : -0.5f), spec->size.y * (i < 2 ? -0.5f : 0.5f)};
        rp_array_push(&cut->outline, rp_add(spec->center, rp_rotate(rp_rot(spec->angle), corner)));
    }
    if (spec->type != RP_CIRCLE && spec->type != RP_CAPSULE) return;
    RpVec axis = rp_direction(rp_sub(spec->to, spec->from), (RpVec){1, 0});
    /* A little outside the rim, which gives the polygon the circle's area. */
    double turn = 2 * RP_PI / ROUND_SIDES, radius = spec->radius * sqrt(turn / rp_sin(turn));
    for (int i = 0; i < ROUND_SIDES; i++) {
        RpVec end = spec->type == RP_CIRCLE ? spec->center : i < ROUND_SIDES / 2 ? spec->to : spec->from;
        rp_array_push(&cut->outline,
                      rp_add_scaled(end, rp_rotate(rp_rot((i + 0.5) * turn), rp_right(axis)), (float)radius));
    }
}

static void add_corner(Cut *cut, RpVec at) {
    rp_array_push(&cut->corners, (Corner){at, cut->corners.count + 1, false});
}

static void find_crossings(Cut *cut) {
    cut->corners.count = cut->crossings.count = 0;
    for (int i = 0; i < cut->outline.count; i++) {
        RpVec a = cut->outline.items[i], b = cut->outline.items[(i + 1) % cut->outline.count];
        add_corner(cut, a);
        float side_a = rp_stroke_side(cut->stroke, a), side_b = rp_stroke_side(cut->stroke, b);
        if ((side_a > 0) == (side_b > 0)) continue;
        RpVec at = rp_lerp(a, b, side_a / (side_a - side_b)), travel = cut->stroke.travel;
        Crossing crossing = {rp_dot(rp_sub(at, cut->stroke.from), travel) / rp_dot(travel, travel), cut->corners.count};
        add_corner(cut, at);
        add_corner(cut, at);
        rp_array_push(&cut->crossings, crossing);
        Crossing *sorted = cut->crossings.items;
        for (int n = cut->crossings.count - 1; n > 0 && sorted[n - 1].along > crossing.along; n--) {
            sorted[n] = sorted[n - 1];
            sorted[n - 1] = crossing;
        }
    }
    if (cut->corners.count) cut->corners.items[cut->corners.count - 1].next = 0;
}

/* The line is inside the outline between its first and second crossings, its third and fourth, and so on. Joining each
 * such pair crosswise splits the ring. */
static bool split_ring(Cut *cut) {
    bool split = false;
    for (int i = 0; i + 1 < cut->crossings.count; i += 2) {
        Crossing enter = cut->crossings.items[i], leave = cut->crossings.items[i + 1];
        if (enter.along < 0 || leave.along > 1) continue;
        cut->corners.items[enter.in].next = leave.in + 1;
        cut->corners.items[leave.in].next = enter.in + 1;
        split = true;
    }
    return split;
}

/* Adds a polygon for each ring that is more than dust. False if one has more corners than a file could hold. */
static bool trace_rings(Cut *cut, RpShapeSpec spec, RpShapes *pieces) {
    spec.type = RP_POLYGON;
    for (int start = 0; start < cut->corners.count; start++) {
        cut->outline.count = 0;
        for (Corner *corner = &cut->corners.items[start]; !corner->traced; corner = &cut->corners.items[corner->next]) {
            corner->traced = true;
            rp_array_push(&cut->outline, corner->at);
        }
        RpShapeDef piece = {spec, cut->outline.items, cut->outline.count};
        if (piece.point_count > RP_MAX_SHAPE_POINTS) return false;
        if (piece.point_count && !rp_shape_fault(&piece) && rp_shape_mass(&piece).area >= LEAST_AREA)
            rp_shapes_add(pieces, piece);
    }
    return true;
}

bool rp_split_shape(const RpShapeDef *shape, RpStroke stroke, RpShapes *pieces) {
    Cut cut = {.stroke = stroke};
    int defs_before = pieces->defs.count, points_before = pieces->points.count;
    trace_shape(&cut, shape);
    find_crossings(&cut);
    bool split = split_ring(&cut) && trace_rings(&cut, shape->spec, pieces) && pieces->defs.count >= defs_before + 2;
    if (!split) {
        pieces->defs.count = defs_before;
        pieces->points.count = points_before;
        rp_shapes_add(pieces, *shape);
    }
    rp_array_free(&cut.outline);
    rp_array_free(&cut.corners);
    rp_array_free(&cut.crossings);
    return split;
}
