/* That each puzzle is fair, and takes thought. */
#include "check.h"
#include "harness.h"
#include "puzzle_bots.h"

#include "editor/palette_groups.h"
#include "editor/tools.h"
#include "formats/json.h"
#include "scenes/puzzles/puzzles.h"

#define ALL_STARS 7u
#define TWIST_STAR 4u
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

/* A list for each puzzle. The first is a plain solution. */
static json_t *load_other_builds(void) {
    RpError error;
    json_t *others = rp_json_load(TESTS_DIR "/levels/solutions/other_puzzle_builds.json", &error);
    if (!others) fail_msg("%s", error.message);
    return others;
}

/* NULL past the last. */
static const char *other_build(const json_t *others, const RpPackLevel *level, int index) {
    return json_string_value(json_array_get(json_object_get(others, level->id), (size_t)index));
}

TEST(most_have_another_solution_and_a_plain_one_misses_each_twist) {
    RpPack pack = pack_of(&rp_puzzles_scene);
    json_t *others = load_other_builds();
    RpPlay play = {0};
    int varied = 0, faults = 0;
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpSession *session = open_level(&rp_puzzles_scene, level->number, 1);
        RpPieces first = solution_of(&session->play);
        bool has_another = false;
        const char *text;
        if (!other_build(others, level, 0)) fail_msg("%s has no plain solution", level->id);
        for (int i = 0; (text = other_build(others, level, i)); i++) {
            RpPieces other = pieces_of(text);
            unsigned earned = puzzle_run(&play, &session->play, &other).earned;
            has_another |= differs(&first, &other);
            if (earned && (i || !(earned & TWIST_STAR))) continue;
            print_message("%s: build %d %s\n", level->id, i + 1, earned ? "earns the twist" : "does not solve it");
            faults++;
        }
        varied += has_another;
        rp_session_close(session);
    }
    print_message("%d have another solution\n", varied);
    assert_int_equal(faults, 0);
    assert_true(varied >= pack.levels.count * 3 / 4);
    rp_play_free(&play);
    json_decref(others);
    rp_array_free(&pack.levels);
}

/* A tool is of use in a solution that loses a star without it. */
static void note_useful_tools(const RpPlay *start, RpPieces build, bool is_useful[RP_TOOLS]) {
    RpPlay play = {0};
    unsigned earned = puzzle_run(&play, start, &build).earned;
    for (int sort = 0; rp_bin_tools[sort]; sort++) {
        RpPieces without = {0};
        for (int i = 0; i < build.count; i++)
            if (build.items[i].sort != sort) without.items[without.count++] = build.items[i];
        if (without.count < build.count && !is_useful[rp_sort_tool(sort)])
            is_useful[rp_sort_tool(sort)] = earned & ~puzzle_run(&play, start, &without).earned;
    }
    rp_play_free(&play);
}

/* Whether it makes something that can be a part of a machine. A new tool does, unless it is listed here. */
static bool builds(const RpPalette *palette, int tool) {
    static const char *const others[] = {/* They change or remove what is there, and a level cannot be changed. */
                                         "sponge", "liquefy",
                                         /* They mark out a puzzle. */
                                         "goal", "zone", "bin",
                                         /* They only show something, and move no body. */
                                         "note", "pen", "gauge", "finish", "emitter", "field", "firework",
                                         /* They have minds of their own. */
                                         "spaceman", "flock",
                                         /* Its outlines come from a typeface, which a build does not hold. */
                                         "text"};
    for (int i = 0; i < RP_COUNT(others); i++)
        if (!strcmp(rp_tool(tool).name, others[i])) return false;
    for (int i = palette->starts[RP_PALETTE_GAMES]; i < palette->starts[RP_PALETTE_GAMES + 1]; i++)
        if (palette->tools[i] == tool) return false;
    return rp_tool(tool).group != RP_TOOLS_USE;
}

TEST(every_tool_that_builds_earns_a_star_in_some_solution) {
    RpPack pack = pack_of(&rp_puzzles_scene);
    json_t *others = load_other_builds();
    bool is_useful[RP_TOOLS] = {0};
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpSession *session = open_level(&rp_puzzles_scene, level->number, 1);
        const char *text;
        note_useful_tools(&session->play, solution_of(&session->play), is_useful);
        for (int i = 0; (text = other_build(others, level, i)); i++)
            note_useful_tools(&session->play, pieces_of(text), is_useful);
        rp_session_close(session);
    }
    RpPalette palette;
    rp_palette_arrange(&palette);
    int taught = 0, untaught = 0;
    for (int tool = 0; tool < RP_TOOLS; tool++) {
        taught += is_useful[tool];
        if (is_useful[tool] || !builds(&palette, tool)) continue;
        print_message("no puzzle teaches %s\n", rp_tool(tool).name);
        untaught++;
    }
    print_message("%d of %d tools are taught\n", taught, RP_TOOLS);
    assert_int_equal(untaught, 0);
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
        cmocka_unit_test(most_have_another_solution_and_a_plain_one_misses_each_twist),
        cmocka_unit_test(every_tool_that_builds_earns_a_star_in_some_solution),
        cmocka_unit_test(past_the_first_chapter_random_builds_solve_under_five_in_a_hundred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
