/* Puzzles in the game, with one pointer: dragging, what is kept, stars, replays, and making one to share. */
#include "app/time/replay.h"
#include "check.h"
#include "player.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/puzzles/view.h"
#include "scenes/workshop/view.h"
#include "scenes/workshop/workshop.h"
#include "scratch.h"

#define SOLUTION "plank 4.2 6.6 8.8 5"

static RpPuzzleView *display_of(const Window *window) { return window->game->stage.session->view.state; }

static void open_scene(Window *window, const RpScene *scene, const char *option) {
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_setup_set(&setup, scene, option, &error) && rp_game_open(window->game, scene, &setup, &error));
    rp_setup_free(&setup);
    run_frames(window, 3, FRAME);
}

static void drag_on_screen(Window *window, RpVec from, RpVec to) {
    const RpInput inputs[] = {{RP_INPUT_POINTER, .pointer = from},
                              {RP_INPUT_BUTTON_DOWN, from, .button = RP_MOUSE_LEFT},
                              {RP_INPUT_POINTER, .pointer = to},
                              {RP_INPUT_BUTTON_UP, to, .button = RP_MOUSE_LEFT}};
    for (int i = 0; i < RP_COUNT(inputs); i++) send(window, inputs[i]), run_frames(window, 1, FRAME);
    run_frames(window, 1, FRAME);
}

static RpVec seen(const Window *window, double x, double y) {
    return rp_camera_to_screen(camera_of(window), (RpPoint){x, y});
}

static void drag(Window *window, double x, double y, double to_x, double to_y) {
    drag_on_screen(window, seen(window, x, y), seen(window, to_x, to_y));
}

static void assert_build(const Window *window, const char *text) {
    RpPieces built, wanted;
    rp_build_pieces(play_of(window), &built);
    assert_true(rp_pieces_read(&wanted, text, &(RpError){0}));
    assert_int_equal(built.count, wanted.count);
    for (int i = 0; i < built.count; i++)
        for (int n = 0; n < wanted.items[i].count; n++)
            if (rp_distance(built.items[i].points[n], wanted.items[i].points[n]) > 0.02)
                fail_msg("%s", rp_build_text(play_of(window)));
}

static void click_go(Window *window) {
    RpVec go = {window->list->screen.width - 70, 30};
    drag_on_screen(window, go, go);
}

static void run_to_the_end(Window *window) {
    for (int i = 0; i < 200 && rp_puzzle_run(play_of(window))->outcome == RP_PLAYING; i++)
        run_frames(window, 1, 5 * FRAME);
    run_frames(window, 1, FRAME);
}

static void act(Window *window, int action) {
    rp_view_tap(&window->game->stage.session->view, RP_COMMON_ACTIONS + action);
    run_frames(window, 2, FRAME);
}

static int stars_of(const Window *window) {
    return rp_level_record(&window->game->profile.progress, "puzzles", "downhill", RP_BY_SECONDS).stars;
}

TEST(one_pointer_brings_a_piece_out_shapes_it_and_puts_it_back) {
    Window window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=1");
    RpVec tile = rp_rect_center(display_of(&window)->editor.tray);
    drag_on_screen(&window, tile, seen(&window, 6, 5));
    assert_build(&window, "plank 5 5 7 5");
    drag(&window, 6, 5, 6.5, 6);
    drag(&window, 7.5, 6, 8, 4);
    assert_build(&window, "plank 5.5 6 8 4");
    drag_on_screen(&window, seen(&window, 6.75, 5), tile);
    assert_build(&window, "");
    close_window(&window);
}

static RpHandles handles_of(const Window *window) {
    RpHandles handles;
    assert_true(rp_editor_handles(&display_of(window)->editor, play_of(window), &handles));
    return handles;
}

static void drag_between(Window *window, RpPoint from, RpPoint to) { drag(window, from.x, from.y, to.x, to.y); }

/* Level 5 has pads, which point up at first, and level 13 has wheels. */
TEST(the_editors_handles_turn_size_and_remove_a_piece_and_its_box_selects_several) {
    Window window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=5");
    drag(&window, 4, 2, 4, 2);
    RpHandles handles = handles_of(&window);
    drag_between(&window, handles.turn, rp_moved(rp_middle_of(handles.box), (RpVec){2, 0}));
    assert_build(&window, "pad 4 2 5.3 2");
    drag(&window, 7, 2, 7, 2);
    drag(&window, 1, 0.5, 9, 4);
    drag(&window, 7, 2, 7, 3);
    assert_build(&window, "pad 4 3 5.3 3; pad 7 3 7 4.3");
    act(&window, RP_DO_UNDO);
    drag(&window, 15, 8, 15, 8);
    drag(&window, 4, 2, 4, 2);
    drag_between(&window, handles_of(&window).remove, handles_of(&window).remove);
    assert_build(&window, "pad 7 2 7 3.3");

    open_scene(&window, &rp_puzzles_scene, "level=13");
    drag(&window, 1.8, 1.4, 2.2, 1.4);
    handles = handles_of(&window);
    drag_between(&window, handles.scale, rp_moved(handles.scale, rp_between((RpPoint){1.8, 1.4}, handles.scale)));
    assert_build(&window, "wheel 1.8 1.4 2.6 1.4");
    close_window(&window);
}

TEST(the_workshops_palette_and_planks_are_handled_as_a_puzzles_are) {
    Window window = open_window();
    open_scene(&window, &rp_workshop_scene, "example=empty");
    const RpWorld *world = play_of(&window)->world;
    RpEditor *editor = &((RpWorkshopView *)window.game->stage.session->view.state)->editor;
    RpVec box_tile = {RP_EDGE + 25, RP_CORNER_BAR + 95};
    drag_on_screen(&window, box_tile, seen(&window, -3, 0.5));
    assert_near(rp_body(world->physics, rp_world_find(world, "box1"))->position.x, -3, 0.02);
    rp_editor_take(editor, RP_TOOL_PLANK);
    drag(&window, 0, 3, 4, 3);
    rp_editor_take(editor, RP_TOOL_SELECT);
    drag(&window, 2, 3, 2, 3);
    drag(&window, 4, 3, 4, 5);
    RpGrips grips = rp_editor_grips(editor, play_of(&window));
    assert_at_most(rp_distance(grips.at[0], (RpPoint){0, 3}) + rp_distance(grips.at[1], (RpPoint){4, 5}), 0.04);
    close_window(&window);
}

TEST(undoing_and_rewinding_cost_no_stars_and_a_replay_earns_none) {
    Window window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=1");
    drag(&window, 4, 4, 6, 4);
    act(&window, RP_DO_UNDO);
    click_go(&window);
    run_to_the_end(&window);
    assert_int_equal(rp_puzzle_run(play_of(&window))->outcome, RP_LOST);
    drag(&window, 15, 7, 15, 7);
    assert_true(display_of(&window)->trace.marks.count > 10);
    drag(&window, 4.65, 7.4, 9.15, 6.2);
    click_go(&window);
    run_frames(&window, 6, 5 * FRAME);
    RpSession *session = window.game->stage.session;
    rp_session_seek(session, session->history.head.now - 10, NULL, INFINITY);
    run_to_the_end(&window);
    assert_int_equal(stars_of(&window), 3);
    int steps = play_of(&window)->step;
    window.game->stage.paused = session->view.wants_replay = true;
    run_frames(&window, 1, FRAME);
    close_window(&window);

    remove("progress.json");
    window = open_window();
    drop(&window, "puzzles-001.replay");
    assert_int_equal(window.game->stage.session->history.end, steps);
    run_to_the_end(&window);
    assert_int_equal(rp_puzzle_run(play_of(&window))->outcome, RP_WON);
    assert_int_equal(stars_of(&window), 0);
    close_window(&window);
}

TEST(every_build_is_kept_and_so_is_the_last_solution) {
    Window window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=1");
    drag(&window, 4.2, 6.6, 8.8, 5);
    click_go(&window);
    run_to_the_end(&window);
    act(&window, RP_DO_CLEAR);
    drag(&window, 4, 4, 6, 4);
    rp_session_enter(window.game->stage.session, rp_command_restart(0, 2));
    run_frames(&window, 2, FRAME);
    act(&window, RP_DO_UNDO);
    assert_int_equal(rp_puzzle(play_of(&window))->now.level.number, 2);
    assert_build(&window, "");
    close_window(&window);

    window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=1");
    assert_build(&window, "plank 4 4 6 4");
    type(&window, 'R');
    run_frames(&window, 3, FRAME);
    assert_build(&window, "plank 4 4 6 4");
    assert_contains(display_of(&window)->kept.solution.items, "plank 4.2");
    close_window(&window);
}

TEST(the_sample_of_a_kept_build_opens_and_a_damaged_one_is_not_lost) {
    RpError error;
    assert_true(rp_folder_make("builds", &error));
    write_text("builds/downhill.json", read_text(TESTS_DIR "/samples/build-1.json").text);
    write_text("builds/zigzag.json", "{\"rumpus_build\": 2}");
    Window window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=1");
    assert_build(&window, "plank 4 6 6 6");
    assert_string_equal(display_of(&window)->kept.solution.items, SOLUTION);
    open_scene(&window, &rp_puzzles_scene, "level=3");
    drag(&window, 11, 7, 13, 7);
    assert_string_equal(read_text("builds/zigzag.backup-1.json").text, "{\"rumpus_build\": 2}");
    assert_contains(read_text("builds/zigzag.json").text, "plank");
    close_window(&window);
}

TEST(a_build_that_its_level_no_longer_takes_is_copied_before_it_changes) {
    const char *kept = "{\"rumpus_build\": 1, \"build\": \"plank 4 6 6 6; fan 5 5 5 6.3\"}";
    assert_true(rp_folder_make("builds", &(RpError){0}));
    write_text("builds/downhill.json", kept);
    Window window = open_window();
    open_scene(&window, &rp_puzzles_scene, "level=1");
    assert_build(&window, "plank 4 6 6 6");
    drag(&window, 4, 4, 6, 4);
    assert_string_equal(read_text("builds/downhill.backup-1.json").text, kept);
    close_window(&window);
}

TEST(a_puzzle_from_the_workshop_is_shared_only_once_it_is_solved) {
    Window window = open_window();
    open_scene(&window, &rp_workshop_scene, "example=puzzle");
    type(&window, 'P');
    run_frames(&window, 10, 5 * FRAME);
    type(&window, RP_KEY_F1 + 1);
    run_frames(&window, 3, FRAME);
    assert_ptr_equal(play_of(&window)->scene, &rp_puzzles_scene);
    const RpWorld *world = play_of(&window)->world;
    assert_near(rp_body(world->physics, rp_world_find(world, "ball"))->position.y, 6.5, 0);
    rp_puzzle_share(&window.game->stage.session->view, play_of(&window));
    assert_false(rp_file_exists("worlds/puzzle-001.json"));
    drag(&window, 7.4, 5.2, 11, 3.6);
    click_go(&window);
    run_to_the_end(&window);
    rp_puzzle_share(&window.game->stage.session->view, play_of(&window));
    close_window(&window);

    window = open_window();
    drop(&window, "worlds/puzzle-001.json");
    run_frames(&window, 3, FRAME);
    assert_ptr_equal(play_of(&window)->scene, &rp_puzzles_scene);
    assert_build(&window, "");
    world = play_of(&window)->world;
    assert_near(world->level.puzzle.par, 1, 0);
    rp_editor_send_alone(
        &display_of(&window)->editor,
        (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = rp_world_text(world, world->level.puzzle.solution)});
    click_go(&window);
    run_to_the_end(&window);
    RpGoal goal = rp_puzzle_goal(play_of(&window));
    assert_int_equal(rp_goal_stars(&goal), 3);
    close_window(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(one_pointer_brings_a_piece_out_shapes_it_and_puts_it_back),
        scratch_test(the_editors_handles_turn_size_and_remove_a_piece_and_its_box_selects_several),
        scratch_test(the_workshops_palette_and_planks_are_handled_as_a_puzzles_are),
        scratch_test(a_build_that_its_level_no_longer_takes_is_copied_before_it_changes),
        scratch_test(undoing_and_rewinding_cost_no_stars_and_a_replay_earns_none),
        scratch_test(every_build_is_kept_and_so_is_the_last_solution),
        scratch_test(the_sample_of_a_kept_build_opens_and_a_damaged_one_is_not_lost),
        scratch_test(a_puzzle_from_the_workshop_is_shared_only_once_it_is_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
