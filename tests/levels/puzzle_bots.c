#include "puzzle_bots.h"

#include "base/trig.h"
#include "editor/tools.h"
#include "editor/zones.h"
#include "parts/goal/goal.h"

#define MOST_OF_A_SORT 12
#define PLACINGS 6
#define CENTRING_ROUNDS 3

static float miss_of(const RpWorld *world) {
    const RpGoalZone *goal = rp_part(world, RP_PART_GOAL, 0);
    const RpBody *body =
        goal ? rp_body(world->physics, rp_world_find(world, rp_world_text(world, goal->zone.only))) : NULL;
    return body ? rp_distance(body->position, goal->zone.position) : 100;
}

PuzzleTry puzzle_run(RpPlay *play, const RpPlay *start, const RpPieces *pieces) {
    RpBytes text = {0};
    RpError error;
    rp_pieces_write(pieces, &text);
    rp_play_copy(play, start);
    rp_play_apply(play, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = text.items}, &error);
    rp_play_apply(play, (RpCommand){.type = RP_COMMAND_DO, .id = RP_PUZZLE_GO}, &error);
    rp_array_free(&text);
    PuzzleTry result = {.miss = INFINITY};
    for (; rp_puzzle_run(play)->outcome == RP_PLAYING; result.steps++) {
        rp_play_step(play, NULL);
        result.miss = rp_min(result.miss, miss_of(play->world));
    }
    RpGoal goal = rp_puzzle_goal(play);
    result.earned = rp_goal_earned(&goal);
    return result;
}

bool puzzle_builds_match(const RpPieces *a, const RpPieces *b, float metres) {
    bool match = a->count == b->count;
    for (int i = 0; match && i < a->count; i++) {
        match = a->items[i].sort == b->items[i].sort && a->items[i].count == b->items[i].count;
        for (int n = 0; match && n < a->items[i].count; n++)
            match = rp_distance(a->items[i].points[n], b->items[i].points[n]) <= metres;
    }
    return match;
}

static bool draw_piece(RpPuzzleBuild *build, RpPiece piece) {
    int count = build->pieces.count;
    RpCommand use = {RP_COMMAND_DO, RP_EDIT_USE, .text = rp_bin_tools[piece.sort], .points = piece.points,
                     .point_count = piece.count};
    bool drawn = rp_build_edit(build, &use, &(RpError){0});
    build->pieces.count = count + drawn;
    return drawn;
}

static RpVec within(RpRandom *random, float radius) {
    float angle = rp_random_between(random, 0, 2 * (float)RP_PI);
    return rp_rotate(rp_rot(angle), (RpVec){radius * sqrtf(rp_random_between(random, 0, 1)), 0});
}

RpPieces puzzle_nudged(const RpPlay *start, const RpPieces *pieces, float metres, RpRandom *random) {
    RpPuzzleBuild build = {.level = rp_build_level(start)};
    for (int i = 0; i < pieces->count; i++) {
        RpPiece piece = pieces->items[i];
        RpPieceForm form = rp_sort_form(piece.sort);
        RpVec span = rp_between(piece.points[0], piece.points[piece.count - 1]);
        for (int n = 0; n < piece.count; n++) piece.points[n] = rp_moved(piece.points[n], within(random, metres));
        if (form == RP_PIECE_AIMED || form == RP_PIECE_TURNED) {
            float turn = rp_random_between(random, -1, 1) * metres / PUZZLE_NUDGE * (float)RP_PI / 180;
            piece.points[1] = rp_moved(piece.points[0], rp_rotate(rp_rot(turn), span));
        }
        draw_piece(&build, piece);
    }
    rp_build_free(&build);
    return build.pieces;
}

static RpPoint anywhere_in(RpBox box, RpRandom *random) {
    float x = rp_random_between(random, (float)box.low.x, (float)box.high.x);
    return (RpPoint){x, rp_random_between(random, (float)box.low.y, (float)box.high.y)};
}

static RpPiece random_piece(const RpWorld *level, int sort, RpRandom *random) {
    const RpBuildZone *zone;
    do zone = rp_part(level, RP_PART_ZONE, rp_random_below(random, rp_part_count(level, RP_PART_ZONE)));
    while (!rp_zone_takes(level, zone, sort));
    RpPieceForm form = rp_sort_form(sort);
    RpPiece piece = {.sort = sort, .count = form == RP_PIECE_POINT ? 1 : 2};
    if (form >= RP_PIECE_LINE) piece.count += (form == RP_PIECE_LOOP) + rp_random_below(random, 3);
    for (int i = 0; i < piece.count; i++) piece.points[i] = anywhere_in(rp_build_zone_box(zone), random);
    return piece;
}

RpPieces puzzle_random_build(const RpPlay *start, RpRandom *random) {
    RpPuzzleBuild build = {.level = rp_build_level(start)};
    bool uses_all = rp_random_below(random, 3);
    const RpBin *bin;
    for (int i = 0; (bin = rp_part(build.level, RP_PART_BIN, i)); i++) {
        int count = rp_min_int(bin->count, MOST_OF_A_SORT);
        for (int left = uses_all ? count : 1 + rp_random_below(random, count); left; left--)
            for (int placing = 0; placing < PLACINGS; placing++)
                if (draw_piece(&build, random_piece(build.level, bin->tool, random))) break;
    }
    rp_build_free(&build);
    return build.pieces;
}

int puzzle_count_survivors(const RpPlay *start, const RpPieces *pieces, unsigned wanted, float metres, int tries) {
    RpRandom random = {1};
    RpPlay play = {0};
    int survivors = 0;
    for (int i = 0; i < tries; i++) {
        RpPieces nudged = puzzle_nudged(start, pieces, metres, &random);
        survivors += (puzzle_run(&play, start, &nudged).earned & wanted) == wanted;
    }
    rp_play_free(&play);
    return survivors;
}

/* The mean of those near a build that also earn the stars, if that does too. */
static void centre(RpPlay *play, const RpPlay *start, RpPieces *pieces, unsigned wanted, RpRandom *random, int tries) {
    RpPieces mean = *pieces;
    for (int i = 0, found = 1; i < tries; i++) {
        RpPieces near = puzzle_nudged(start, pieces, 4 * PUZZLE_NUDGE, random);
        if (near.count != mean.count || (puzzle_run(play, start, &near).earned & wanted) != wanted) continue;
        found++;
        for (RpPiece *piece = mean.items, *other = near.items; piece < mean.items + mean.count; piece++, other++)
            for (int n = 0; n < rp_min_int(piece->count, other->count); n++)
                piece->points[n] = rp_moved(
                    piece->points[n], rp_scale(rp_between(piece->points[n], other->points[n]), 1.0f / (float)found));
    }
    mean = puzzle_nudged(start, &mean, 0, random);
    if ((puzzle_run(play, start, &mean).earned & wanted) == wanted) *pieces = mean;
}

static float fault_of(PuzzleTry result, unsigned wanted) {
    return (float)__builtin_popcount(wanted & ~result.earned) + (result.earned ? 0 : result.miss);
}

bool puzzle_search(const RpPlay *start, RpPieces *pieces, unsigned wanted, int tries) {
    RpRandom random = {2};
    RpPlay play = {0};
    float least = fault_of(puzzle_run(&play, start, pieces), wanted);
    for (int i = 0; i < tries && least > 0; i++) {
        RpPieces near = puzzle_nudged(start, pieces, 0.1f * (float)(1 << i % 4), &random);
        float fault = near.count == pieces->count ? fault_of(puzzle_run(&play, start, &near), wanted) : INFINITY;
        if (fault <= least) least = fault, *pieces = near;
    }
    for (int round = 0; least == 0 && round < CENTRING_ROUNDS; round++)
        centre(&play, start, pieces, wanted, &random, rp_min_int(tries / 6, 40));
    rp_play_free(&play);
    return least == 0;
}
