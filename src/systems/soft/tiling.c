/* The longest tile is cut in two, again and again, by the chord that is shortest for the area that it parts. Chords run
 * along a grid or from a concave corner, so a box becomes a grid, and a limb is always cut across. */
#include "systems/soft/tiling.h"

#include "physics/outline.h"

#define LEAST_SIDE 0.005f
#define MOST_ALONG 32 /* tiles, in a thin strip */
/* Shares of a tile's side. */
#define LONGEST 1.5f
#define NUDGE 0.01f /* by which a chord misses a concave corner */
#define TOUCHING 0.004f
#define SHORTEST_CHORD 0.2f /* a shorter one is no better */

typedef struct Search {
    const RpPolygon *tile;
    float side, score;
    RpPolygonChord chord;
} Search;

float rp_tile_side(const RpPolygon *outline, int count) {
    float side = sqrtf(rp_polygon_area(outline) / (float)count);
    return rp_max(rp_max(side, rp_polygon_perimeter(outline) / (2 * MOST_ALONG)), LEAST_SIDE);
}

static float width_of(const RpPolygon *polygon, RpVec direction) {
    RpInterval span = rp_polygon_span(polygon, direction);
    return span.high - span.low;
}

static float length_of(const RpPolygon *polygon, RpVec axis) {
    return rp_max(width_of(polygon, axis), width_of(polygon, rp_left(axis)));
}

static void try_line(Search *search, RpVec across, float offset) {
    RpPolygonChord chords[RP_MAX_POLYGON / 2];
    RpPolygon pieces[2];
    RpVec first = search->tile->points[0], origin = rp_add_scaled(first, across, offset - rp_dot(first, across));
    for (int i = rp_polygon_chords(search->tile, origin, rp_left(across), 0, chords); i--;) {
        if (!rp_polygon_split(search->tile, chords[i], pieces)) continue;
        float length = chords[i].to.along - chords[i].from.along + SHORTEST_CHORD * search->side;
        float score = rp_min(rp_polygon_area(&pieces[0]), rp_polygon_area(&pieces[1])) / length;
        if (score <= 1.001f * search->score || rp_outline_fault(pieces[0].points, pieces[0].count) ||
            rp_outline_fault(pieces[1].points, pieces[1].count))
            continue;
        search->score = score;
        search->chord = chords[i];
    }
}

static void try_direction(Search *search, RpVec across) {
    const RpPolygon *tile = search->tile;
    RpInterval span = rp_polygon_span(tile, across);
    int rows = (int)((span.high - span.low) / search->side + 0.5f), concave_count = 0;
    if (rows < 2) return;
    float concave[RP_MAX_POLYGON], way = rp_polygon_signed_area(tile), nudge = NUDGE * search->side;
    for (int i = 0; i < tile->count; i++) {
        RpVec corner = rp_polygon_corner(tile, i + 1);
        if (way * rp_cross(rp_sub(corner, tile->points[i]), rp_sub(rp_polygon_corner(tile, i + 2), corner)) < 0)
            concave[concave_count++] = rp_dot(corner, across);
    }
    for (int row = 1; row < rows; row++) {
        float offset = rp_mix(span.low, span.high, (float)row / (float)rows);
        bool grazes = false;
        for (int i = 0; i < concave_count; i++) grazes |= fabsf(concave[i] - offset) < nudge;
        if (!grazes) try_line(search, across, offset);
    }
    for (int i = 0; i < 2 * concave_count; i++) try_line(search, across, concave[i / 2] + (i % 2 ? nudge : -nudge));
}

static bool bisect(RpTiling *tiling, int index, RpVec axis, float side) {
    Search search = {&tiling->tiles[index], side, .score = 0};
    try_direction(&search, axis);
    try_direction(&search, rp_left(axis));
    RpPolygon pieces[2];
    if (search.score == 0 || !rp_polygon_split(search.tile, search.chord, pieces)) return false;
    tiling->tiles[index] = pieces[0];
    tiling->tiles[tiling->count++] = pieces[1];
    return true;
}

void rp_tiling_divide(RpTiling *tiling, float side) {
    RpVec axis = rp_polygon_axis(&tiling->outline);
    bool is_final[RP_MAX_TILES] = {0};
    tiling->tiles[0] = tiling->outline;
    for (tiling->count = 1; tiling->count < RP_MAX_TILES;) {
        int longest = -1;
        float most = LONGEST * side;
        for (int i = 0; i < tiling->count; i++) {
            float length = is_final[i] ? 0 : length_of(&tiling->tiles[i], axis);
            if (length > most) most = length, longest = i;
        }
        if (longest < 0) break;
        is_final[longest] = !bisect(tiling, longest, axis, side);
    }
    int central = rp_tiling_find(tiling, rp_outline_mass(tiling->outline.points, tiling->outline.count).center);
    RpPolygon first = tiling->tiles[0];
    tiling->tiles[0] = tiling->tiles[central];
    tiling->tiles[central] = first;
}

float rp_tiling_mean_side(const RpTiling *tiling) {
    float sum = 0;
    for (const RpPolygon *tile = tiling->tiles; tile < tiling->tiles + tiling->count; tile++)
        sum += length_of(tile, rp_polygon_axis(tile));
    return sum / (float)tiling->count;
}

int rp_tiling_find(const RpTiling *tiling, RpVec point) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < tiling->count; i++) {
        float distance = rp_polygon_distance(&tiling->tiles[i], point);
        if (distance < least) least = distance, nearest = i;
    }
    return nearest;
}

void rp_tiling_grow(const RpTiling *tiling, int tile, float margin, RpPolygon *grown) {
    const RpPolygon *own = &tiling->tiles[tile];
    RpVec direction = rp_polygon_axis(own), inside = rp_polygon_inner_point(own);
    *grown = tiling->outline;
    for (int i = 0; i < 4; i++, direction = rp_left(direction))
        rp_polygon_clip(grown, direction, rp_polygon_span(own, direction).high + margin, inside);
    if (rp_outline_fault(grown->points, grown->count)) *grown = *own;
}

/* The stretch of the edge from `from` to `to` on which a shorter one lies. */
static RpSharedEdge overlap(RpVec from, RpVec to, RpVec other_from, RpVec other_to, float tolerance) {
    float length = rp_length(rp_sub(to, from));
    if (length < rp_length(rp_sub(other_to, other_from))) return overlap(other_from, other_to, from, to, tolerance);
    RpVec along = rp_direction(rp_sub(to, from), (RpVec){1, 0}), a = rp_sub(other_from, from),
          b = rp_sub(other_to, from);
    if (fabsf(rp_cross(along, a)) > tolerance || fabsf(rp_cross(along, b)) > tolerance) return (RpSharedEdge){0};
    float low = rp_max(rp_min(rp_dot(along, a), rp_dot(along, b)), 0);
    float high = rp_min(rp_max(rp_dot(along, a), rp_dot(along, b)), length);
    return (RpSharedEdge){rp_add_scaled(from, along, (low + high) / 2), rp_max(high - low, 0)};
}

RpSharedEdge rp_tiles_shared_edge(const RpPolygon *a, const RpPolygon *b, float side) {
    RpSharedEdge shared = {0};
    float tolerance = TOUCHING * side + 4e-7f * rp_length(a->points[0]);
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++) {
            RpSharedEdge part = overlap(a->points[i], rp_polygon_corner(a, i + 1), b->points[j],
                                        rp_polygon_corner(b, j + 1), tolerance);
            if (part.length == 0) continue;
            shared.length += part.length;
            shared.middle = rp_lerp(shared.middle, part.middle, part.length / shared.length);
        }
    /* Tiles that meet at a corner share no more than rounding. */
    float thinner = rp_min(rp_polygon_area(a), rp_polygon_area(b)) / side;
    return shared.length > 0.05f * rp_min(thinner, tolerance * 20) ? shared : (RpSharedEdge){0};
}
