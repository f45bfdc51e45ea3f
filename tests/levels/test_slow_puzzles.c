/* That each puzzle is fair, and takes thought. */
#include "check.h"
#include "harness.h"
#include "puzzle_bots.h"

#include "formats/json.h"
#include "scenes/puzzles/puzzles.h"

#define ALL_STARS 7u
#define NUDGES 12
#define RANDOM_TRIES 100

static RpPieces pieces_of(const char *text) {
    RpPieces pieces;
    RpError error;
    if (!rp_pieces_read(&pieces, text, &error)) fail_msg("%s", error.message);
    return pieces;
}

static RpPieces solution_of(const RpPlay *play) {
    return pieces_of(rp_world_text(play->world, play->world->level.puzzle.solution));
}

/* For when the physics or a level has changed. */
static void suggest(const RpPlay *start, RpPieces pieces) {
    RpBytes text = {0};
    if (!puzzle_search(start, &pieces, ALL_STARS, 300)) return;
    rp_pieces_write(&pieces, &text);
    print_message("  try \"%s\"\n", text.items);
    rp_array_free(&text);
}

TEST(each_solution_earns_every_star_however_it_is_nudged) {
    RpPack pack = pack_of(&rp_puzzles_scene);
    int fragile = 0;
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpSession *session = open_level(&rp_puzzles_scene, level->number, 1);
        RpPieces solution = solution_of(&session->play);
        int survivors = puzzle_count_survivors(&session->play, &solution, ALL_STARS, PUZZLE_NUDGE, NUDGES);
        if (survivors < NUDGES) {
            print_message("%s survives %d of %d nudges\n", level->id, survivors, NUDGES);
            suggest(&session->play, solution);
            fragile++;
        }
        rp_session_close(session);
    }
    assert_int_equal(fragile, 0);
    rp_array_free(&pack.levels);
}

/* It has other pieces, or one that is well away from any of the first's. */
static bool differs(const RpPieces *first, const RpPieces *other) {
    for (const RpPiece *piece = other->items; piece < other->items + other->count; piece++) {
        bool has_twin = false;
        for (const RpPiece *twin = first->items; twin < first->items + first->count; twin++)
            has_twin |= twin->sort == piece->sort && rp_distance(twin->points[0], piece->points[0]) < 0.7f &&
                        rp_distance(twin->points[twin->count - 1], piece->points[piece->count - 1]) < 0.7f;
        if (!has_twin) return true;
    }
    return first->count != other->count;
}

TEST(most_have_another_solution) {
    RpError error;
    RpPack pack = pack_of(&rp_puzzles_scene);
    json_t *others = rp_json_load(TESTS_DIR "/levels/solutions/other_puzzle_builds.json", &error);
    assert_non_null(others);
    assert_true((int)json_object_size(others) >= pack.levels.count * 3 / 4);
    RpPlay play = {0};
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        const char *text = json_string_value(json_object_get(others, level->id));
        if (!text) continue;
        RpSession *session = open_level(&rp_puzzles_scene, level->number, 1);
        RpPieces first = solution_of(&session->play), other = pieces_of(text);
        if (!differs(&first, &other) || !puzzle_run(&play, &session->play, &other).earned) fail_msg("%s", level->id);
        rp_session_close(session);
    }
    rp_play_free(&play);
    json_decref(others);
    rp_array_free(&pack.levels);
}

TEST(past_the_first_chapter_random_builds_solve_under_five_in_a_hundred) {
    RpPack pack = pack_of(&rp_puzzles_scene);
    RpPlay play = {0};
    int most = 0;
    for (int i = pack.chapters[0].count; i < pack.levels.count; i++) {
        RpSession *session = open_level(&rp_puzzles_scene, pack.levels.items[i].number, 1);
        RpRandom random = {(uint64_t)i};
        int wins = 0, pieces = 0;
        for (int n = 0; n < RANDOM_TRIES; n++) {
            RpPieces build = puzzle_random_build(&session->play, &random);
            pieces += build.count;
            wins += puzzle_run(&play, &session->play, &build).earned != 0;
        }
        print_message("%s: %d of %d\n", pack.levels.items[i].id, wins, RANDOM_TRIES);
        assert_true(pieces >= RANDOM_TRIES);
        most = rp_max_int(most, wins);
        rp_session_close(session);
    }
    assert_true(most * 20 < RANDOM_TRIES);
    rp_play_free(&play);
    rp_array_free(&pack.levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solution_earns_every_star_however_it_is_nudged),
        cmocka_unit_test(most_have_another_solution),
        cmocka_unit_test(past_the_first_chapter_random_builds_solve_under_five_in_a_hundred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
