/* An expedition's ground: each static outline of earth, with turf on whatever faces up. */
#include "scenes/planet/scenery.h"
#include "systems/breaking/outline.h"

#define ROCK RP_RGB(0x3a2660)
#define CLIFF_EDGE RP_RGB(0x1a1236)
#define STEEPEST_TURF 0.6f /* the least upward part of a normal on which grass grows */
#define TURF_DEPTH 0.26f   /* m, like the next three */
#define TURF_PIECE 0.5
#define STONE_GRID 0.8
#define ABYSS_DEPTH 2.5f
#define DARKEST_AT (-14.0) /* m up, like the next */
#define LIGHTEST_AT 16.0

enum { STONE_ACROSS = 80, STONE_UP, RAGGED };

/* A convex piece of a rock, in the world. */
typedef struct RockPiece {
    const RpHull *hull;
    RpPoint points[RP_MAX_HULL_POINTS];
    RpBox box;
} RockPiece;

typedef RP_ARRAY(RockPiece) RockPieces;

static RockPieces pieces_in_sight(const RpScenery *scenery, const RpWorld *world) {
    RpBox sight = rp_camera_sight(scenery->camera);
    sight.low.y -= 3; /* for what grows up into it */
    RockPieces pieces = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || rp_part_owning(world, id).kind != RP_NO_PART) continue;
        for (RpHullWalk walk = rp_walk_hulls(world->physics, body); rp_next_hull(&walk);) {
            if (walk.hull->count < 3 || !rp_is_ground(body, walk.shape)) continue;
            RockPiece piece = {.hull = walk.hull};
            for (int n = 0; n < walk.hull->count; n++) {
                piece.points[n] = rp_to_world(rp_body_pose(body), walk.hull->points[n]);
                piece.box =
                    n ? rp_box_union(piece.box, rp_box_around(piece.points[n], 0)) : rp_box_around(piece.points[n], 0);
            }
            if (rp_boxes_meet(piece.box, sight)) rp_array_push(&pieces, piece);
        }
    }
    return pieces;
}

static RpPoint edge_end(const RockPiece *piece, int edge) { return piece->points[(edge + 1) % piece->hull->count]; }
static bool is_surface(const RockPiece *piece, int edge) { return !(piece->hull->buried >> edge & 1); }

/* Outlines run anticlockwise, so a top runs to the left. */
static bool is_top(const RockPiece *piece, int edge) {
    RpVec along = rp_direction(rp_between(piece->points[edge], edge_end(piece, edge)), (RpVec){0, 1});
    return is_surface(piece, edge) && -along.x > STEEPEST_TURF;
}

static void fill_piece(const RpScenery *scenery, const RockPiece *piece) {
    RpVec points[RP_MAX_HULL_POINTS];
    for (int i = 0; i < piece->hull->count; i++) points[i] = rp_camera_to_screen(scenery->camera, piece->points[i]);
    /* By height in the world, so that pieces match. Each overlaps its neighbours a little, to hide the seams. */
    RpGradient shade = {rp_camera_to_screen(scenery->camera, (RpPoint){0, DARKEST_AT}),
                        rp_camera_to_screen(scenery->camera, (RpPoint){0, LIGHTEST_AT}), RP_BEDROCK, ROCK};
    rp_draw_polygon_gradient(scenery->list, points, piece->hull->count, 0.8f, shade);
}

static bool is_inside(const RockPiece *piece, RpPoint point, float margin) {
    for (int i = 0; i < piece->hull->count; i++) {
        RpVec along = rp_direction(rp_between(piece->points[i], edge_end(piece, i)), (RpVec){1, 0});
        if (rp_cross(along, rp_between(piece->points[i], point)) < (is_surface(piece, i) ? margin : 0)) return false;
    }
    return true;
}

static void draw_stones(const RpScenery *scenery, const RockPiece *piece) {
    if (scenery->camera->zoom < 12) return;
    RpBox sight = rp_camera_sight(scenery->camera);
    RpPoint low = rp_box_nearest(sight, piece->box.low), high = rp_box_nearest(sight, piece->box.high);
    for (int64_t row = (int64_t)floor(low.y / STONE_GRID); (double)row * STONE_GRID < high.y; row++)
        for (int64_t column = (int64_t)floor(low.x / STONE_GRID); (double)column * STONE_GRID < high.x; column++) {
            int64_t number = 1009 * row + column;
            RpPoint at = {((double)column + rp_speckle(STONE_ACROSS, number)) * STONE_GRID,
                          ((double)row + rp_speckle(STONE_UP, number)) * STONE_GRID};
            if (number % 3 && is_inside(piece, at, 0.5f))
                rp_draw_buried_stone(scenery, rp_camera_to_screen(scenery->camera, at), 0.2f, number);
        }
}

static void draw_cliffs(const RpScenery *scenery, const RockPiece *piece) {
    for (int i = 0; i < piece->hull->count; i++)
        if (is_surface(piece, i) && !is_top(piece, i))
            rp_draw_capsule(scenery->list, rp_camera_to_screen(scenery->camera, piece->points[i]),
                            rp_camera_to_screen(scenery->camera, edge_end(piece, i)),
                            rp_max(rp_camera_length(scenery->camera, 0.04f), 0.7f), CLIFF_EDGE);
}

static void draw_turf(const RpScenery *scenery) {
    RpBox sight = rp_camera_sight(scenery->camera);
    double left = fmax(scenery->turf[0].x, sight.low.x), right = fmin(scenery->turf[1].x, sight.high.x);
    float metre = (float)scenery->camera->zoom;
    for (int64_t i = (int64_t)floor(left / TURF_PIECE); (double)i * TURF_PIECE < right; i++) {
        RpVec tops[2], roots[2];
        RpColor lights[2], darks[2];
        for (int end = 0; end < 2; end++) {
            RpPoint top = rp_scenery_ground(scenery, rp_clamp_double((double)(i + end) * TURF_PIECE, left, right));
            RpColor own = rp_land_color(scenery, 0, top.x);
            tops[end] = rp_camera_to_screen(scenery->camera, top);
            tops[end].y -= 1;
            roots[end] = (RpVec){tops[end].x, tops[end].y + metre * (TURF_DEPTH + 0.1f * rp_speckle(RAGGED, i + end))};
            lights[end] = rp_scenery_lit(scenery, own, top);
            darks[end] =
                rp_scenery_lit(scenery, rp_color_mix(own, RP_RGB(0x1a1c50), 0.5f), (RpPoint){top.x, top.y - 1});
        }
        rp_draw_triangle(scenery->list, (RpVec[]){tops[0], tops[1], roots[1]},
                         (RpColor[]){lights[0], lights[1], darks[1]});
        rp_draw_triangle(scenery->list, (RpVec[]){roots[1], roots[0], tops[0]},
                         (RpColor[]){darks[1], darks[0], lights[0]});
        rp_draw_line(scenery->list, tops[0], tops[1], 1.5f, lights[0]);
    }
}

void rp_draw_on_rocks(const RpScenery *scenery, const RpWorld *world, void (*plant)(const RpScenery *scenery)) {
    RockPieces pieces = pieces_in_sight(scenery, world);
    RpScenery top = *scenery;
    for (const RockPiece *piece = pieces.items; piece < pieces.items + pieces.count; piece++)
        for (int i = 0; i < piece->hull->count; i++) {
            if (!is_top(piece, i)) continue;
            top.turf[0] = edge_end(piece, i);
            top.turf[1] = piece->points[i];
            plant(&top);
        }
    rp_array_free(&pieces);
}

void rp_draw_rocks(const RpScenery *scenery, const RpWorld *world) {
    void (*const passes[])(const RpScenery *, const RockPiece *) = {fill_piece, draw_stones, draw_cliffs};
    RockPieces pieces = pieces_in_sight(scenery, world);
    for (int pass = 0; pass < RP_COUNT(passes); pass++)
        for (int i = 0; i < pieces.count; i++) passes[pass](scenery, &pieces.items[i]);
    rp_array_free(&pieces);
    rp_draw_on_rocks(scenery, world, draw_turf);
}

void rp_draw_abyss(const RpScenery *scenery, double bottom) {
    RpRect area = scenery->camera->viewport;
    float black = rp_camera_to_screen(scenery->camera, (RpPoint){0, bottom - 0.5}).y, end = area.y + area.height;
    float depth = rp_camera_length(scenery->camera, ABYSS_DEPTH);
    rp_draw_rect_gradient(scenery->list, (RpRect){area.x, black - depth, area.width, depth}, rp_fade(RP_BEDROCK, 0),
                          RP_BEDROCK);
    if (black < end) rp_draw_rect(scenery->list, (RpRect){area.x, black, area.width, end - black}, RP_BEDROCK);
}
