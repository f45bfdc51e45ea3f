/* The puzzles' pack, and the rules that a build is held to. */
#include "check.h"
#include "harness.h"
#include "puzzle_bots.h"

#include "editor/zones.h"
#include "formats/json.h"
#include "formulas/formulas.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/puzzles/view.h"

#define SCENE (&rp_puzzles_scene)
#define LONGEST_GAME (15 * RP_STEPS_PER_SECOND)

static const char *build_of(const RpSession *session) { return rp_build_text(&session->play); }

static void tap(RpSession *session, const char *name) {
    int action = 0;
    while (strcmp(rp_action(SCENE, action).name, name) != 0) assert_true(++action < rp_action_count(SCENE));
    rp_session_enter(session, rp_command_press(action));
    rp_session_enter(session, rp_command_release(action));
}

static void drag(RpSession *session, RpPoint from, RpPoint to) {
    rp_session_enter(session, rp_command_point(from));
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    rp_session_enter(session, rp_command_point(to));
    rp_session_enter(session, rp_command_release(RP_ACTION_PRIMARY));
}

static void draw(RpSession *session, const char *tool, double x, double y, double to_x, double to_y) {
    tap(session, tool);
    drag(session, (RpPoint){x, y}, (RpPoint){to_x, to_y});
}

TEST(there_are_six_chapters_of_six_and_each_puzzle_has_its_words) {
    RpPack pack = pack_of(SCENE);
    assert_int_equal(pack.chapter_count, 6);
    for (int i = 0; i < pack.chapter_count; i++) assert_int_equal(pack.chapters[i].count, 6);
    for (int i = 0; i < pack.levels.count; i++) {
        RpSession *session = open_level(SCENE, pack.levels.items[i].number, 1);
        const RpWorld *level = rp_build_level(&session->play);
        assert_null(rp_formulas_fault(level));
        assert_true(level->level.challenge.name.entry && level->level.puzzle.clue.entry && level->level.puzzle.par > 0);
        assert_true(rp_part_count(level, RP_PART_ZONE) > 0);
        assert_at_most(strlen(rp_world_text(level, level->level.hint)), 60);
        rp_session_close(session);
    }
    rp_array_free(&pack.levels);
}

TEST(each_stored_script_draws_the_hinted_build_and_earns_every_star) {
    RpPack pack = pack_of(SCENE);
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpSession *session = open_level(SCENE, level->number, (uint64_t)level->number);
        RpCommands script = load_solution(SCENE, level->number);
        if (play_script(session, &script, LONGEST_GAME).stars != RP_STARS) fail_msg("%s", level->id);
        RpPieces built, hinted;
        const RpWorld *file = rp_build_level(&session->play);
        rp_build_pieces(&session->play, &built);
        assert_true(rp_pieces_read(&hinted, rp_world_text(file, file->level.puzzle.solution), &(RpError){0}));
        if (!puzzle_builds_match(&built, &hinted, 0.01f)) fail_msg("%s: %s", level->id, build_of(session));
        rp_commands_free(&script);
        rp_session_close(session);
    }
    rp_array_free(&pack.levels);
}

TEST(none_solves_itself) {
    RpPack pack = pack_of(SCENE);
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpSession *session = open_level(SCENE, level->number, 1);
        RpPlay play = {0};
        if (puzzle_run(&play, &session->play, &(RpPieces){0}).earned) fail_msg("%s", level->id);
        rp_play_free(&play);
        rp_session_close(session);
    }
    rp_array_free(&pack.levels);
}

/* So a puzzle may gain tools, zones and scenery, but must not lose what a player's kept build stands on. */
TEST(builds_for_the_first_release_of_each_puzzle_still_open_whole) {
    RpError error;
    RpPack pack = pack_of(SCENE);
    json_t *released = rp_json_load(TESTS_DIR "/samples/builds-1-released.json", &error);
    assert_int_equal(json_object_size(released), pack.levels.count);
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        RpSession *session = open_level(SCENE, level->number, 1);
        const json_t *builds = json_object_get(released, level->id);
        assert_true(json_array_size(builds) > 0);
        for (size_t i = 0; i < json_array_size(builds); i++) {
            const char *text = json_string_value(json_array_get(builds, i));
            rp_session_enter(session, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = text});
            assert_string_equal(build_of(session), text);
        }
        rp_session_close(session);
    }
    json_decref(released);
    rp_array_free(&pack.levels);
}

TEST(nothing_moves_until_go_and_a_build_always_runs_the_same_way) {
    RpSession *session = open_level(SCENE, 19, 1), *other = open_level(SCENE, 19, 77);
    uint64_t still = rp_world_hash(session->play.world, 0);
    for (int i = 0; i < 30; i++) rp_session_step(session, NULL);
    assert_int_equal(rp_world_hash(session->play.world, 0), still);
    tap(session, "go");
    for (int i = 0; i < 40; i++) rp_session_step(session, NULL);
    tap(session, "go_back");
    assert_int_equal(rp_world_hash(session->play.world, 0), still);
    tap(session, "go");
    tap(other, "go");
    rp_session_enter(other, rp_command_press(RP_ACTION_LEFT));
    for (int i = 0; i < 40; i++) rp_session_step(session, NULL), rp_session_step(other, NULL);
    assert_int_not_equal(rp_world_hash(session->play.world, 0), still);
    assert_int_equal(rp_world_hash(session->play.world, 0), rp_world_hash(other->play.world, 0));
    rp_session_close(session);
    rp_session_close(other);
}

static void assert_level_is_whole(const RpPlay *play) {
    const RpWorld *level = rp_build_level(play), *world = play->world;
    for (int i = 0; i < rp_body_slots(level->physics); i++) {
        RpBodyId id = rp_body_at(level->physics, i);
        const RpBody *given = rp_body(level->physics, id), *now = rp_body(world->physics, id);
        assert_non_null(now);
        assert_memory_equal(given, now, sizeof *now);
        assert_false(rp_world_condition(world, id).burning);
    }
    for (int i = 0; i < rp_joint_slots(level->physics); i++) {
        RpJointId id = rp_joint_at(level->physics, i);
        assert_non_null(rp_joint(world->physics, id));
        assert_memory_equal(rp_joint(level->physics, id), rp_joint(world->physics, id), sizeof(RpJointDef));
    }
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int i = 0; kind != RP_PART_BIN && kind != RP_PART_ZONE && i < rp_part_count(level, kind); i++)
            assert_memory_equal(rp_part(level, kind, i), rp_part(world, kind, i), rp_part_kind(kind)->schema.size);
    assert_int_equal(world->liquid->drops.count, level->liquid->drops.count);
    assert_memory_equal(&world->level, &level->level, sizeof world->level);
}

/* Each action is pressed with all selected and with one thing, and then used on that thing. */
TEST(no_action_and_no_edit_changes_what_the_level_placed) {
    static const int levels[] = {2, 6, 7, 17, 21, 29, 30, 36};
    static const char *const texts[] = {
        "", "knife", "explode", "erase", "body.mass=1", "world.gravity[1]=9", "{\"bodies\": [{}]}"};
    RpRandom random = {1};
    for (int n = 0; n < RP_COUNT(levels); n++) {
        RpSession *session = open_level(SCENE, levels[n], 1);
        const RpPhysics *physics = rp_build_level(&session->play)->physics;
        for (int i = RP_COMMON_ACTIONS; i < rp_action_count(SCENE) + RP_EDITS * RP_COUNT(texts); i++) {
            RpPoint at =
                rp_body_center(rp_body(physics, rp_body_at(physics, rp_random_below(&random, rp_body_slots(physics)))));
            const RpPoint line[] = {at, {at.x + 1, at.y + 0.5}};
            int edit = i - rp_action_count(SCENE);
            if (i == RP_COMMON_ACTIONS + RP_DO_LEVELS) continue;
            rp_session_enter(session, rp_command_do(i % 2 ? RP_EDIT_SELECT_ALL : RP_EDIT_SELECT, at, 0.2));
            if (edit < 0)
                draw(session, rp_action(SCENE, i).name, line[0].x, line[0].y, line[i / 2 % 2].x, line[i / 2 % 2].y);
            else
                rp_session_enter(session,
                                 (RpCommand){RP_COMMAND_DO, edit % RP_EDITS, .point = at, .value = 1.5,
                                             .text = texts[edit / RP_EDITS], .points = line, .point_count = 2});
            assert_level_is_whole(&session->play);
        }
        rp_session_close(session);
    }
}

/* Level 1 has two planks of up to 5 m, and a zone from (3, 3.2) to (9.5, 7.4). */
TEST(a_build_keeps_to_the_bin_and_the_zone) {
    RpSession *session = open_level(SCENE, 1, 1);
    draw(session, "plank", 12, 5, 15, 5);
    draw(session, "box", 5, 5, 6, 6);
    draw(session, "fan", 5, 5, 6, 6);
    assert_string_equal(build_of(session), "");
    draw(session, "plank", 3, 4, 30, 4);
    draw(session, "plank", 8, 6, 12, 6);
    draw(session, "plank", 4, 7, 6, 7);
    assert_string_equal(build_of(session), "plank 3 4 8 4; plank 8 6 9.5 6");
    assert_contains(session->view.notice.message, "no more");
    draw(session, "hand", 5, 4, 5, 1);
    assert_string_equal(build_of(session), "plank 3 4 8 4; plank 8 6 9.5 6");
    draw(session, "hand", 5, 4, 5.5, 5);
    draw(session, "hand", 8, 6, 7, 7);
    assert_string_equal(build_of(session), "plank 3.5 5 8.5 5; plank 7 7 9.5 6");
    tap(session, "delete");
    assert_string_equal(build_of(session), "plank 3.5 5 8.5 5");
    tap(session, "undo");
    draw(session, "erase", 5, 5, 5, 5);
    assert_string_equal(build_of(session), "plank 7 7 9.5 6");
    rp_session_close(session);
}

/* Level 7 has $200, and road at $20 a metre. */
TEST(a_bridge_keeps_to_its_budget_and_its_members_move_with_their_node) {
    RpSession *session = open_level(SCENE, 7, 1);
    draw(session, "road", 8.1, 4.1, 10, 4);
    draw(session, "road", 10.2, 3.9, 11.8, 4.1);
    draw(session, "hand", 10, 4, 10, 4.5);
    assert_string_equal(build_of(session), "road 8 4 10 4.5; road 10 4.5 12 4");
    draw(session, "hand", 10, 4.5, 10, 5.9);
    assert_string_equal(build_of(session), "road 8 4 10 4.5; road 10 4.5 12 4");
    tap(session, "clear");
    for (int i = 0; i < 7; i++) draw(session, "road", 9, 2 + 0.5 * i, 11, 2 + 0.5 * i);
    assert_near(rp_puzzle(&session->play)->now.cost, 200, 0);
    assert_contains(session->view.notice.message, "budget");
    rp_session_close(session);
}

TEST(a_piece_cannot_lie_in_what_moves) {
    RpSession *session = open_level(SCENE, 30, 1);
    draw(session, "plank", 5, 5, 7, 5);
    assert_string_equal(build_of(session), "");
    assert_contains(session->view.notice.message, "in the way");
    rp_session_close(session);
}

/* With what the sort needs to go on: a car and a box, or a hollow. */
static RpWorld *level_with_bin_of(int sort) {
    static const struct {
        int tool;
        RpPoint points[2];
    } scenery[] = {{RP_TOOL_BOX, {{-2, -0.5}, {0.5, 0.5}}},
                   {RP_TOOL_BOX, {{1, 0.5}, {2, 1.5}}},
                   {RP_TOOL_WHEEL, {{-2, -0.5}, {-1.7, -0.5}}},
                   {RP_TOOL_WHEEL, {{-1.2, -0.5}, {-0.9, -0.5}}}};
    RpWorld *level = rp_world_create(1);
    RpError error;
    assert_non_null(rp_part_add(level, RP_PART_BIN, &(RpBin){.tool = sort, .count = 1}, &error));
    for (int i = 0; rp_sort_rank(sort) != RP_STANDS_ALONE && rp_tool(rp_sort_tool(sort)).group != RP_TOOLS_POUR &&
                    i < RP_COUNT(scenery);
         i++)
        assert_true(rp_tool_use(level, scenery[i].tool, scenery[i].points, 2, 0, 0, &error));
    if (rp_sort_tool(sort) == RP_TOOL_FILL)
        assert_true(rp_tool_use(level, RP_TOOL_GROUND, (RpPoint[]){{-1, 1}, {0, -1}, {1, 1}}, 3, 0, 0, &error));
    return level;
}

TEST(every_tool_that_a_bin_can_hold_makes_a_piece_that_is_written_and_read_back) {
    for (int sort = 0; rp_bin_tools[sort]; sort++) {
        RpWorld *level = level_with_bin_of(sort);
        RpPuzzleBuild build = {.level = level};
        RpError error;
        RpCommand use = {RP_COMMAND_DO, RP_EDIT_USE, .text = rp_bin_tools[sort],
                         .points = (RpPoint[]){{0, 0.3}, {0, 1.2}, {1.5, 1.2}}, .point_count = 3};
        if (!rp_build_edit(&build, &use, &error)) fail_msg("%s: %s", rp_bin_tools[sort], error.message);
        assert_true(build.objects.count + build.world->liquid->drops.count > 0);
        RpBytes text = {0};
        RpPieces again;
        rp_pieces_write(&build.pieces, &text);
        assert_true(rp_pieces_read(&again, text.items, &error));
        assert_true(again.count == 1 && puzzle_builds_match(&again, &build.pieces, 0));
        rp_array_free(&text);
        rp_build_free(&build);
        rp_world_destroy(level);
    }
}

TEST(any_stroke_keeps_to_its_length_and_to_the_points_that_a_piece_holds) {
    RpWorld *level = level_with_bin_of(rp_sort_named("ground", 6));
    RpRandom random = {3};
    for (int trial = 0; trial < 100; trial++) {
        RpPoint points[200] = {{0, 0}};
        int count = 3 + rp_random_below(&random, RP_COUNT(points) - 3);
        for (int i = 1; i < count; i++)
            points[i] = rp_moved(points[i - 1], (RpVec){0.08f, rp_random_between(&random, -0.1f, 0.1f)});
        RpPuzzleBuild build = {.level = level};
        RpError error;
        RpCommand use = {RP_COMMAND_DO, RP_EDIT_USE, .text = "ground", .points = points, .point_count = count};
        if (!rp_build_edit(&build, &use, &error)) fail_msg("%s", error.message);
        const RpPiece *line = &build.pieces.items[0];
        assert_at_most(rp_piece_length(line), 8.02);
        assert_true(line->count <= RP_MAX_PIECE_POINTS);
        if (count < 60) assert_at_most(rp_distance(line->points[line->count - 1], points[count - 1]), 0.001);
        rp_build_free(&build);
    }
    rp_world_destroy(level);
}

TEST(a_zone_that_names_tools_takes_only_those_and_they_go_nowhere_else) {
    RpWorld *level = rp_world_create(1);
    RpError error;
    RpBuildZone kept = {{10, 0}, {2, 2}, .tools = rp_pool_add_text(&level->pool, "fan, loose_rope")};
    assert_non_null(rp_part_add(level, RP_PART_ZONE, &kept, &error));
    assert_non_null(rp_part_add(level, RP_PART_ZONE, &(RpBuildZone){.size = {2, 2}}, &error));
    assert_true(rp_check_zones(level, &error));
    RpPieces pieces;
    assert_true(rp_pieces_read(&pieces, "fan 10 0 10 1; rope 0 0 1 1; fan 0 0 0 1; rope 10 0 11 1", &error));
    for (int i = 0; i < pieces.count; i++) assert_int_equal(rp_piece_is_in_zones(level, &pieces.items[i]), i < 2);
    kept.tools = rp_pool_add_text(&level->pool, "fan knife");
    assert_non_null(rp_part_add(level, RP_PART_ZONE, &kept, &error));
    assert_false(rp_check_zones(level, &error));
    assert_contains(error.message, "zone 3: tools: no bin can hold \"knife\"");
    rp_world_destroy(level);
}

TEST(a_wrong_text_of_pieces_is_refused_with_its_cause) {
    const char *const cases[][2] = {{"knife 1 2", "piece 1: no bin holds"},
                                    {"box 1 2; plank 1 2 3", "piece 2: needs 4"},
                                    {"box 1e9 0", "needs 2"},
                                    {"polygon 0 0 1 1; box 0 0", "needs 3 to 16 pairs"},
                                    {"box nan 0", "needs 2"}};
    RpPieces pieces;
    RpError error;
    for (int i = 0; i < RP_COUNT(cases); i++) {
        assert_false(rp_pieces_read(&pieces, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_six_chapters_of_six_and_each_puzzle_has_its_words),
        cmocka_unit_test(each_stored_script_draws_the_hinted_build_and_earns_every_star),
        cmocka_unit_test(none_solves_itself),
        cmocka_unit_test(builds_for_the_first_release_of_each_puzzle_still_open_whole),
        cmocka_unit_test(nothing_moves_until_go_and_a_build_always_runs_the_same_way),
        cmocka_unit_test(no_action_and_no_edit_changes_what_the_level_placed),
        cmocka_unit_test(a_build_keeps_to_the_bin_and_the_zone),
        cmocka_unit_test(a_bridge_keeps_to_its_budget_and_its_members_move_with_their_node),
        cmocka_unit_test(a_piece_cannot_lie_in_what_moves),
        cmocka_unit_test(every_tool_that_a_bin_can_hold_makes_a_piece_that_is_written_and_read_back),
        cmocka_unit_test(any_stroke_keeps_to_its_length_and_to_the_points_that_a_piece_holds),
        cmocka_unit_test(a_zone_that_names_tools_takes_only_those_and_they_go_nowhere_else),
        cmocka_unit_test(a_wrong_text_of_pieces_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
