/* Where the liquid presses on bodies. Each hull's outline is cut into a piece for each cell that it crosses. As every
 * piece of a sunken outline gets some pressure, its upthrust is Archimedes' wherever the grid falls. */
#include "base/trig.h"
#include "physics/liquid/phases.h"

/* All in cells. The outline runs just outside the skin, so that each piece is in a cell that is open to it. */
#define OFFSET (2 * RP_SOLID_SKIN)
#define MOST_SAGITTA 0.02f /* of the polygon that stands for an arc */
#define COVERING 0.75f     /* a shape that is this near covers a piece */
#define TOUCHING 0.1f      /* a wall of no thickness that is this near covers a piece */
#define LONGEST_SKIN_EDGE 1e4f
#define SKIN_DIP 0.3f
#define LONGEST_FILM 200.0f
#define FILM_STRIDE 0.5f
#define JUST_INSIDE 0.03f
#define NEGLIGIBLE 0.2f       /* a dry stretch that is shorter is taken for a flaw in the grid */
#define LONGEST_APPROACH 2.0f /* of dry outline, from the liquid to a film that it seeps into */
#define WALL_DRAG 0.12f       /* m/s: the shear stress of slow liquid, over its density and its slip */

enum { MOST_MOUTH_PIECES = 6 };
enum { FEWEST_ARC_STEPS = 12, MOST_ARC_STEPS = 4096 }; /* in half a turn */

typedef struct RpOutlinePiece {
    RpQuad jacobian; /* the impulse on its body for a unit of pressure */
    RpCoupledBody *body;
    RpPoint middle; /* in cells */
    RpVec normal;
    float length;
    int32_t node; /* RP_NONE unless it is wet */
    bool is_buried, is_far, is_measured;
} RpOutlinePiece;

typedef struct Tracer {
    RpLiquidGrid *grid;
    RpCoupledBody *body;
    int hull; /* RP_NONE for a skin */
    RpPoint pivot;
    RpBox box;          /* round the tiles that the hull reaches */
    const RpTile *tile; /* the last that was looked up */
    const RpSkin *skin;
} Tracer;

static const RpBody *body_of(const RpLiquidGrid *grid, const RpCoupledBody *coupled) {
    return rp_body(grid->physics, rp_body_at(grid->physics, coupled->index));
}

/* Bodies that a joint lets overlap, such as a car and its wheels, have one outline. */
static bool is_one_with(const Tracer *tracer, int own, int other) {
    const RpPhysics *physics = tracer->grid->physics;
    return own == other || (physics->motions.items[own].dynamic && physics->motions.items[other].dynamic &&
                            rp_joint_stops_collision(physics, own, other));
}

/* Cuts off what lies in the body's other hulls, where that is at one end or all. Where two run together, the first
 * keeps its outline. */
static RpInterval exposed_part(const Tracer *tracer, const RpCutCell *cut, RpVec from, RpVec travel) {
    RpInterval part = {0, 1};
    for (int i = 0; i < cut->solid_count; i++) {
        const RpSolid *solid = cut->solids[i];
        if (solid->hull == tracer->hull || !is_one_with(tracer, tracer->body->index, solid->body)) continue;
        RpInterval inside = rp_solid_clip(solid, from, travel, OFFSET * (solid->hull < tracer->hull ? 1.25f : 0.75f));
        if (inside.low >= inside.high || inside.high <= part.low || inside.low >= part.high) continue;
        if (inside.low - part.low < part.high - inside.high)
            part.low = inside.high;
        else
            part.high = inside.low;
    }
    return part;
}

static const RpTile *tile_at(Tracer *tracer, int32_t x, int32_t y) {
    if (!tracer->tile || tracer->tile->x != x >> 3 || tracer->tile->y != y >> 3)
        tracer->tile = rp_find_tile(tracer->grid, x >> 3, y >> 3);
    return tracer->tile;
}

static void measure_wetness(const RpLiquidGrid *grid, const RpOutlinePiece *piece, int node) {
    RpCoupledBody *body = piece->body;
    float wet = piece->length * rp_clamp(2 * grid->fills[node] - 0.5f, 0, 1);
    body->wet_outline += wet, body->pressure += wet * grid->pressures[node];
}

/* A skin may dip into a cell that its own bodies fill, or into a sealed sliver between two of them. */
static void look_past_cells(const RpLiquidGrid *grid, RpOutlinePiece *piece) {
    RpPoint at = rp_moved(piece->middle, rp_scale(piece->normal, SKIN_DIP));
    RpVec place;
    int node = rp_find_node(grid, (RpPoint){at.x * grid->cell_size, at.y * grid->cell_size}, &place);
    if (node == RP_NONE || grid->nodes[node].phase != RP_NODE_LIQUID) return;
    if (!piece->is_measured) measure_wetness(grid, piece, node);
    piece->node = node, piece->is_measured = true;
}

/* Marks where the outline goes into another of the body's hulls. */
static void add_seam(const Tracer *tracer) {
    rp_array_push(&tracer->grid->memory->pieces, (RpOutlinePiece){.node = RP_NONE, .is_buried = true});
}

/* `core` is the centre of a rounded end, through which its pressure acts; or NULL. */
static void add_piece(Tracer *tracer, RpPoint from, RpVec travel, RpVec normal, const RpPoint *core) {
    RpLiquidGrid *grid = tracer->grid;
    RpOutlinePiece piece = {
        .body = tracer->body, .middle = rp_moved(from, rp_scale(travel, 0.5f)), .normal = normal, .node = RP_NONE};
    piece.length = rp_cross(normal, travel);
    int32_t x = rp_floor_to_int(piece.middle.x), y = rp_floor_to_int(piece.middle.y),
            cell = (y & 7) * RP_TILE_SIDE + (x & 7);
    const RpTile *tile = tile_at(tracer, x, y);
    RpInterval exposed = {0, 1};
    if (tile && tile->active >> cell & 1) {
        const RpCutCell *cut = rp_tile_cut(tile, cell);
        int part = 0;
        if (cut && tracer->hull == RP_NONE) {
            part = rp_cut_cell_part(cut, rp_between((RpPoint){x & ~7, y & ~7}, piece.middle), true);
        } else if (cut && (cut->solid_count > 1 || cut->part_count != 1)) {
            RpVec start = rp_between((RpPoint){x & ~7, y & ~7}, from);
            exposed = exposed_part(tracer, cut, start, travel);
            RpVec to_middle = rp_scale(travel, (exposed.low + exposed.high) / 2);
            piece.middle = rp_moved(from, to_middle);
            piece.length *= rp_max(exposed.high - exposed.low, 0);
            part = piece.length > 0 ? rp_cut_cell_part(cut, rp_add(start, to_middle), false) : RP_NONE;
        }
        int node = tile->first_node + tile->nodes[cell] + part;
        piece.is_measured = part != RP_NONE;
        if (piece.is_measured) measure_wetness(grid, &piece, node);
        if (part != RP_NONE && grid->nodes[node].phase == RP_NODE_LIQUID) piece.node = node;
    }
    if (tracer->skin && piece.node == RP_NONE) look_past_cells(grid, &piece);
    RpVec force = rp_scale(normal, -piece.length * grid->cell_size);
    RpVec arm = rp_scale(rp_between(tracer->pivot, core ? *core : piece.middle), grid->cell_size);
    piece.jacobian = (RpQuad){force.x, force.y, rp_cross(arm, force), 0};
    piece.is_buried = piece.length <= 0;
    tracer->body->outline += piece.length;
    if (exposed.low > 0) add_seam(tracer);
    rp_array_push(&grid->memory->pieces, piece);
    if (exposed.high < 1) add_seam(tracer);
}

static void keep_within(double start, double rate, double low, double high, double *first, double *last) {
    if (rate == 0) {
        if (start < low || start > high) *last = -1;
        return;
    }
    double a = (low - start) / rate, b = (high - start) / rate;
    *first = fmax(*first, fmin(a, b)), *last = fmin(*last, fmax(a, b));
}

static void add_far_piece(const Tracer *tracer) {
    rp_array_push(&tracer->grid->memory->pieces, (RpOutlinePiece){.node = RP_NONE, .is_far = true});
}

static void trace_edge(Tracer *tracer, RpPoint from, RpPoint to, const RpPoint *core) {
    double x = to.x - from.x, y = to.y - from.y, first = 0, last = 1;
    RpVec normal = rp_right(rp_direction(rp_between(from, to), (RpVec){1, 0}));
    if (!rp_box_holds(tracer->box, from) || !rp_box_holds(tracer->box, to)) {
        keep_within(from.x, x, tracer->box.low.x, tracer->box.high.x, &first, &last);
        keep_within(from.y, y, tracer->box.low.y, tracer->box.high.y, &first, &last);
    }
    if (first > 0 || first >= last) add_far_piece(tracer);
    if (first >= last) return;
    double column = x == 0 ? INFINITY : (rp_floor_to_int(from.x + x * first) + (x > 0) - from.x) / x;
    double row = y == 0 ? INFINITY : (rp_floor_to_int(from.y + y * first) + (y > 0) - from.y) / y;
    for (double at = first; at < last;) {
        double next = column < row ? column : row;
        next = next < last ? next : last;
        if (next > at)
            add_piece(tracer, (RpPoint){from.x + x * at, from.y + y * at},
                      (RpVec){(float)(x * (next - at)), (float)(y * (next - at))}, normal, core);
        if (column < row)
            column += 1 / fabs(x);
        else
            row += 1 / fabs(y);
        at = next > at ? next : at;
    }
    if (last < 1) add_far_piece(tracer);
}

static RpPoint in_cells(const Tracer *tracer, const RpBody *body, RpVec local) {
    RpPoint point = rp_to_world(rp_body_pose(body), local);
    return (RpPoint){point.x * tracer->grid->per_cell, point.y * tracer->grid->per_cell};
}

static void trace_polygon(Tracer *tracer, const RpBody *body, const RpHull *hull) {
    RpPoint corners[RP_MAX_HULL_POINTS];
    for (int i = 0, before = hull->count - 1; i < hull->count; before = i++) {
        RpVec a = hull->normals[before], b = hull->normals[i];
        RpVec out = rp_scale(rp_add(a, b), OFFSET / rp_max(1 + rp_dot(a, b), 0.01f));
        corners[i] = rp_moved(in_cells(tracer, body, hull->points[i]), rp_rotate(body->rot, out));
    }
    for (int i = 0; i < hull->count; i++)
        if (hull->buried >> i & 1)
            add_seam(tracer);
        else
            trace_edge(tracer, corners[i], corners[(i + 1) % hull->count], NULL);
}

/* As a polygon that lies round it. */
static void trace_capsule(Tracer *tracer, const RpBody *body, const RpHull *hull) {
    const RpPoint ends[2] = {in_cells(tracer, body, hull->points[0]),
                             in_cells(tracer, body, hull->points[hull->count - 1])};
    float radius = rp_max(hull->radius * (float)tracer->grid->per_cell, RP_LEAST_SOLID_RADIUS) + OFFSET;
    int steps = (int)rp_clamp((float)RP_PI * sqrtf(radius / (8 * MOST_SAGITTA)), FEWEST_ARC_STEPS, MOST_ARC_STEPS);
    RpRot half = rp_rot(RP_PI / 2 / steps), turn = rp_rot_then(half, half);
    RpVec side = rp_scale(rp_left(rp_direction(rp_between(ends[0], ends[1]), (RpVec){1, 0})), radius / half.c);
    for (int end = 0; end < 2; end++, side = rp_neg(side)) {
        RpVec spoke = rp_rotate(half, side);
        for (int i = 1; i < steps; i++) {
            RpVec next = rp_rotate(turn, spoke);
            trace_edge(tracer, rp_moved(ends[end], spoke), rp_moved(ends[end], next), &ends[end]);
            spoke = next;
        }
        trace_edge(tracer, rp_moved(ends[end], spoke), rp_moved(ends[!end], rp_rotate(half, rp_neg(side))),
                   hull->count == 1 ? ends : NULL);
    }
}

static void trace_plane(Tracer *tracer, const RpBody *body, const RpHull *hull) {
    RpVec normal = rp_rotate(body->rot, hull->normals[0]), along = rp_left(normal);
    RpPoint origin = rp_moved(in_cells(tracer, body, (RpVec){0, 0}), rp_scale(normal, OFFSET));
    float reach = rp_distance(origin, tracer->box.low) + rp_distance(tracer->box.low, tracer->box.high) + 1;
    trace_edge(tracer, rp_moved(origin, rp_scale(along, -reach)), rp_moved(origin, rp_scale(along, reach)), NULL);
}

/* What a piece has over a node's pressure, for being deeper than its centre. */
static float pressure_deeper(const RpLiquidGrid *grid, const RpOutlinePiece *piece, int node) {
    RpVec support = grid->pools[grid->tiles[grid->nodes[node].tile].pool].support;
    RpVec up = rp_between(piece->middle, rp_node_center(grid, node));
    return rp_dot(support, up) * grid->densities[node] * grid->cell_size * RP_STEP;
}

static bool is_at_surface(const RpLiquidGrid *grid, int node) {
    for (int side = 0; side < RP_SIDES; side++)
        if (grid->nodes[grid->nodes[node].next[side]].phase != RP_NODE_LIQUID) return true;
    return false;
}

static void couple(const Tracer *tracer, const RpOutlinePiece *piece, int node, float share) {
    RpLiquidGrid *grid = tracer->grid;
    RpQuad jacobian = piece->jacobian * share;
    float deeper = pressure_deeper(grid, piece, node);
    /* What is in a liquid's cell but above its surface is not sucked at. */
    if (deeper < 0 && node == piece->node && is_at_surface(grid, node)) deeper = rp_max(deeper, -grid->pressures[node]);
    rp_give_impulse(piece->body, jacobian * deeper);
    piece->body->holds_still |= tracer->skin || rp_is_grains(grid, node);

    int32_t slot = grid->slots[piece->body->index], count = grid->memory->couplings.count;
    for (int i = count - 1; i >= 0 && i >= count - 2; i--) {
        RpCoupling *last = &grid->memory->couplings.items[i];
        if (last->unknown != node || last->body != slot) continue;
        last->jacobian += jacobian;
        return;
    }
    rp_array_push(&grid->memory->couplings, (RpCoupling){jacobian, node, slot});
    piece->body->is_solved |= piece->body->inverses[0] > 0;
}

/* What is within `reach` of the point that is `distance` out from a piece. */
static RpHit look_out(const Tracer *tracer, const RpOutlinePiece *piece, float distance, float reach, RpBodyId ignore) {
    double size = tracer->grid->cell_size;
    RpPoint at = rp_moved(piece->middle, rp_scale(piece->normal, distance));
    return rp_query_point(tracer->grid->physics, (RpPoint){at.x * size, at.y * size}, reach * (float)size,
                          (RpQueryFilter){.layers = RP_LIQUID_LAYER,
                                          .ignore = ignore,
                                          .others = tracer->skin ? tracer->skin->bodies : NULL,
                                          .other_count = tracer->skin ? tracer->skin->body_count : 0});
}

static bool is_in_grid(const Tracer *tracer, RpPoint at) {
    int32_t x = rp_floor_to_int(at.x), y = rp_floor_to_int(at.y);
    const RpTile *tile = rp_find_tile(tracer->grid, x >> 3, y >> 3);
    return tile && tile->active >> ((y & 7) * RP_TILE_SIDE + (x & 7)) & 1;
}

/* Whether a dry piece is pressed against something. Also finds out whether it is inside its own body. */
static bool is_covered(const Tracer *tracer, RpOutlinePiece *piece) {
    if (piece->is_buried || piece->is_far) return piece->is_buried;
    if (tracer->hull == RP_NONE && !piece->is_measured && is_in_grid(tracer, piece->middle)) return true;
    RpBodyId own = rp_body_at(tracer->grid->physics, tracer->body->index), none = {0};
    if (!look_out(tracer, piece, COVERING / 2, 0.98f * COVERING / 2, none).body.serial &&
        !look_out(tracer, piece, 0, TOUCHING, own).body.serial)
        return false;
    RpHit hit = look_out(tracer, piece, 0, 0, none);
    piece->is_buried = hit.body.serial && is_one_with(tracer, piece->body->index, hit.body.index);
    return true;
}

/* Where a film opens on the liquid, and how far that is from the stretch of it that is on this hull. */
typedef struct Mouth {
    int32_t node; /* RP_NONE if it does not */
    float distance;
} Mouth;

/* At a seam a film goes on under the body's other hulls, so it is followed straight on, just inside them. */
static Mouth follow_past_seam(const Tracer *tracer, const RpOutlinePiece *piece, float way) {
    const RpLiquidGrid *grid = tracer->grid;
    RpOutlinePiece probe = *piece;
    float longest = rp_min(2 * body_of(grid, piece->body)->reach * (float)grid->per_cell + 1, LONGEST_FILM);
    for (int i = 1; (float)i * FILM_STRIDE < longest; i++) {
        probe.middle = rp_moved(probe.middle, rp_scale(rp_left(piece->normal), way * FILM_STRIDE));
        RpHit hit = look_out(tracer, &probe, -JUST_INSIDE, 0, (RpBodyId){0});
        if (hit.body.serial && hit.body.index == piece->body->index) continue;
        RpPoint at = rp_moved(probe.middle, rp_scale(piece->normal, -JUST_INSIDE));
        RpVec place;
        int node = rp_find_node(grid, (RpPoint){at.x * grid->cell_size, at.y * grid->cell_size}, &place);
        if (node != RP_NONE && grid->nodes[node].phase == RP_NODE_LIQUID) return (Mouth){node, (float)i * FILM_STRIDE};
        if (hit.body.serial || !is_covered(tracer, &probe)) break;
    }
    return (Mouth){RP_NONE, 0};
}

static RpOutlinePiece *piece_at(const Tracer *tracer, int index) {
    int count = tracer->grid->memory->pieces.count;
    return &tracer->grid->memory->pieces.items[(index % count + count) % count];
}

/* The first node outside the gap, from a piece on. One inside it would have to pass all the film's flow, and set its
 * liquid moving that fast. */
static int mouth_from(const Tracer *tracer, int index, int way) {
    for (int i = 0; i < MOST_MOUTH_PIECES; i++, index += way) {
        int node = piece_at(tracer, index)->node;
        if (node == RP_NONE || piece_at(tracer, index + way)->node == RP_NONE || !rp_is_narrow(tracer->grid, node))
            break;
    }
    return piece_at(tracer, index)->node;
}

/* A dry stretch that is covered all along, and opens on liquid at both ends, is a film. Without its pressure, wood that
 * lay on the bottom would never rise. The pieces before `first` and at `end` are wet, or else are seams. */
static void couple_film(const Tracer *tracer, int first, int end, float length) {
    RpLiquidGrid *grid = tracer->grid;
    Mouth from = {piece_at(tracer, first - 1)->node, 0}, to = {piece_at(tracer, end)->node, 0};
    if (length <= NEGLIGIBLE) {
        from.node = from.node == RP_NONE ? to.node : from.node, to.node = to.node == RP_NONE ? from.node : to.node;
    } else {
        from.node = mouth_from(tracer, first - 1, -1), to.node = mouth_from(tracer, end, 1);
        if (from.node == RP_NONE) from = follow_past_seam(tracer, piece_at(tracer, first), -1);
        if (from.node != RP_NONE && to.node == RP_NONE) to = follow_past_seam(tracer, piece_at(tracer, end - 1), 1);
    }
    if (from.node == RP_NONE || to.node == RP_NONE || rp_is_grains(grid, from.node)) return;
    if (length > NEGLIGIBLE) rp_note_film(grid, from.node), rp_note_film(grid, to.node);
    float done = from.distance, whole = from.distance + length + to.distance;
    for (int i = first; i < end; i++) {
        const RpOutlinePiece *piece = piece_at(tracer, i);
        float share = (done + piece->length / 2) / whole;
        done += piece->length;
        if (!piece->is_measured) measure_wetness(grid, piece, from.node);
        couple(tracer, piece, from.node, 1 - share);
        couple(tracer, piece, to.node, share);
    }
}

static bool is_dry(const RpOutlinePiece *piece) { return piece->node == RP_NONE && !piece->is_buried; }

static bool faces_another(const Tracer *tracer, const RpOutlinePiece *piece) {
    RpHit hit = look_out(tracer, piece, 0, COVERING, rp_body_at(tracer->grid->physics, piece->body->index));
    return hit.body.serial && rp_dot(hit.normal, piece->normal) < RP_OPPOSED &&
           !is_one_with(tracer, piece->body->index, hit.body.index);
}

/* A film that opens on the liquid at one end only is wet up to the surface. Or if it ends below that, as under a dam,
 * its pressure falls evenly to nothing. Left dry, it would draw floats together whenever its drops happened to leave.
 */
static void couple_seepage(const Tracer *tracer, int mouth, int way) {
    const RpLiquidGrid *grid = tracer->grid;
    int node = piece_at(tracer, mouth)->node, first = mouth + way, end = first;
    if (node == RP_NONE || rp_is_grains(grid, node)) return;
    float approach = 0, length = 0, done = 0, at_end = 0;
    for (; is_dry(piece_at(tracer, end)) && !piece_at(tracer, end)->is_far; end += way) {
        const RpOutlinePiece *piece = piece_at(tracer, end);
        at_end = rp_max(grid->pressures[node] + pressure_deeper(grid, piece, node), 0);
        if (at_end == 0) break;
        if (faces_another(tracer, piece))
            length += piece->length;
        else if (length > 0 || (approach += piece->length) > LONGEST_APPROACH)
            break;
        else
            first = end + way;
    }
    for (int i = first; i != end; i += way) {
        const RpOutlinePiece *piece = piece_at(tracer, i);
        float lost = at_end * (done + piece->length / 2) / length;
        couple(tracer, piece, node, rp_max(1 - lost / (grid->pressures[node] + pressure_deeper(grid, piece, node)), 0));
        done += piece->length;
    }
}

/* Returns the end of the dry stretch that starts here. */
static int couple_dry_stretch(const Tracer *tracer, int first) {
    int end = first;
    float length = 0;
    for (; is_dry(piece_at(tracer, end)); end++)
        length += piece_at(tracer, end)->is_far ? INFINITY : piece_at(tracer, end)->length;
    if (length > NEGLIGIBLE) {
        int covered = first;
        for (length = 0; covered < end; length += piece_at(tracer, covered++)->length) {
            if (!is_covered(tracer, piece_at(tracer, covered))) {
                couple_seepage(tracer, first - 1, 1), couple_seepage(tracer, end, -1);
                return end;
            }
            if (piece_at(tracer, covered)->is_buried) break;
        }
        end = covered;
    }
    if (length > 0) couple_film(tracer, first, end, length);
    return end;
}

/* Pressure alone would never slow a ball's spin. */
static void drag_along(const Tracer *tracer, const RpOutlinePiece *piece) {
    const RpLiquidGrid *grid = tracer->grid;
    RpCoupledBody *body = piece->body;
    RpPoint middle = {piece->middle.x * grid->cell_size, piece->middle.y * grid->cell_size};
    RpVec along = rp_left(piece->normal), arm = rp_between(rp_body_center(body_of(grid, body)), middle);
    RpVec wall = rp_add_scaled((RpVec){body->start[0], body->start[1]}, rp_left(arm), body->start[2]);
    RpQuad open = rp_quad_load(grid->nodes[piece->node].open);
    RpVec slips = rp_mean_of_sides(open * (grid->before[piece->node] - rp_at_sides(wall))),
          widths = rp_mean_of_sides(open);
    float slip = along.x * slips.x / rp_max(widths.x, 0.5f) + along.y * slips.y / rp_max(widths.y, 0.5f);
    RpQuad jacobian = {along.x, along.y, rp_cross(arm, along), 0};
    float drag = WALL_DRAG * rp_calming_share(slip * slip) * grid->densities[piece->node] * grid->cell_size * RP_STEP;
    /* As if the whole outline were dragged so, which keeps a very light body from overshooting. */
    float whole = 8 * body_of(grid, body)->reach * (float)grid->per_cell;
    drag /= 1 + drag * whole * rp_quad_sum(jacobian * jacobian * body->inverses);
    rp_give_impulse(body, jacobian * (drag * piece->length * slip));
}

static void couple_pieces(const Tracer *tracer) {
    int count = tracer->grid->memory->pieces.count, start = 0;
    while (start < count && is_dry(piece_at(tracer, start))) start++;
    for (int i = start; start < count && i < start + count;) {
        const RpOutlinePiece *piece = piece_at(tracer, i);
        if (piece->node != RP_NONE) couple(tracer, piece, piece->node, 1), drag_along(tracer, piece);
        i = is_dry(piece) ? couple_dry_stretch(tracer, i) : i + 1;
    }
}

static void couple_hull(RpLiquidGrid *grid, int index, RpBox box) {
    RpCoupledBody *coupled = rp_coupled_body(grid, rp_body_of_hull(grid->physics, index));
    const RpBody *body = body_of(grid, coupled);
    const RpHull *hull = rp_hull(grid->physics, index);
    if (rp_is_skinned(grid, coupled->index)) return;
    Tracer tracer = {grid, coupled, index, .box = box};
    tracer.pivot = in_cells(&tracer, body, body->local_center);
    grid->memory->pieces.count = 0;
    (hull->count > 2 ? trace_polygon : hull->count ? trace_capsule : trace_plane)(&tracer, body, hull);
    couple_pieces(&tracer);
}

static void couple_skin(RpLiquidGrid *grid, const RpSkin *skin) {
    const RpSkinPoint *points = grid->physics->skin_points.items + skin->first_point;
    Tracer tracer = {grid, .hull = RP_NONE, .box = rp_box_around((RpPoint){0, 0}, INFINITY), .skin = skin};
    RpSkinPose poses[RP_MAX_SKIN_BODIES];
    RpVec outline[RP_MAX_SKIN_POINTS];
    rp_skin_poses(grid->physics, skin, poses);
    rp_skin_outline(grid->physics, skin, poses, outline);
    const RpBody *first = rp_body(grid->physics, skin->bodies[0]);
    RpPoint origin = in_cells(&tracer, first, first->local_center);
    grid->memory->pieces.count = 0;
    for (int i = 0, count = skin->point_count; i < count; i++) {
        bool is_reversed = skin->area < 0;
        int at = is_reversed ? count - 1 - i : i;
        const RpPoint ends[] = {rp_moved(origin, rp_scale(outline[at], (float)grid->per_cell)),
                                rp_moved(origin, rp_scale(outline[(at + 1) % count], (float)grid->per_cell))};
        int body = skin->bodies[points[at].share < 0.5f ? points[at].a : points[at].b].index;
        if (!grid->slots[body] || !(rp_distance(ends[0], ends[1]) < LONGEST_SKIN_EDGE)) {
            add_far_piece(&tracer);
            continue;
        }
        tracer.body = rp_coupled_body(grid, body);
        tracer.pivot = in_cells(&tracer, body_of(grid, tracer.body), body_of(grid, tracer.body)->local_center);
        trace_edge(&tracer, ends[is_reversed], ends[!is_reversed], NULL);
    }
    if (tracer.body) couple_pieces(&tracer);
}

typedef struct Reach {
    int32_t hull;
    RpBox box;
} Reach;

void rp_couple_outlines(RpLiquidGrid *grid) {
    int most = 0, hulls = 0, count = 0;
    const RpTile *end = grid->tiles + grid->tile_count;
    for (const RpTile *tile = grid->tiles; tile < end; tile++)
        for (int i = 0; i < tile->solid_count; i++)
            if (grid->slots[tile->solids[i].body]) most++, hulls = rp_max_int(hulls, tile->solids[i].hull + 1);
    Reach *reaches = RP_TAKE(grid->arena, Reach, most);
    int32_t *numbers = RP_TAKE_ZEROED(grid->arena, int32_t, hulls);
    for (const RpTile *tile = grid->tiles; tile < end; tile++)
        for (const RpSolid *solid = tile->solids; solid < tile->solids + tile->solid_count; solid++) {
            if (!grid->slots[solid->body]) continue;
            RpBox box =
                rp_box_around((RpPoint){(tile->x + 0.5) * RP_TILE_SIDE, (tile->y + 0.5) * RP_TILE_SIDE}, RP_TILE_SIDE);
            if (!numbers[solid->hull]) reaches[count] = (Reach){solid->hull, box}, numbers[solid->hull] = ++count;
            reaches[numbers[solid->hull] - 1].box = rp_box_union(reaches[numbers[solid->hull] - 1].box, box);
        }
    for (int i = 0; i < count; i++) couple_hull(grid, reaches[i].hull, reaches[i].box);
    for (const RpSkin *skin = grid->physics->skins.items;
         skin < grid->physics->skins.items + grid->physics->skins.count; skin++)
        if (rp_skin_of(grid->physics, skin->bodies[0])) couple_skin(grid, skin);
}
