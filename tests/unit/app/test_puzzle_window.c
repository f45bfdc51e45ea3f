/* Puzzles in the game, with one pointer: dragging, what is kept, stars, replays, and making one to share. */
#include "app/time/replay.h"
#include "check.h"
#include "player.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/puzzles/view.h"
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
    rp_puzzle_pieces(play_of(window), &built);
    assert_true(rp_pieces_read(&wanted, text, &(RpError){0}));
    assert_int_equal(built.count, wanted.count);
    for (int i = 0; i < 2 * built.count; i++)
        assert_at_most(rp_distance(rp_piece_end(&built.items[i / 2], i % 2), rp_piece_end(&wanted.items[i / 2], i % 2)),
                       0.02);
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
    RpVec tile = rp_rect_center(display_of(&window)->tray);
    drag_on_screen(&window, tile, seen(&window, 6, 5));
    assert_build(&window, "plank 5 5 7 5");
    drag(&window, 6, 5, 6.5, 6);
    drag(&window, 7.5, 6, 8, 4);
    assert_build(&window, "plank 5.5 6 8 4");
    drag_on_screen(&window, seen(&window, 6.75, 5), tile);
    assert_build(&window, "");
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
    drag(&window, 4.2, 6.6, 8.8, 5);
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
    rp_puzzle_send(
        &window.game->stage.session->view,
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
        scratch_test(undoing_and_rewinding_cost_no_stars_and_a_replay_earns_none),
        scratch_test(every_build_is_kept_and_so_is_the_last_solution),
        scratch_test(the_sample_of_a_kept_build_opens_and_a_damaged_one_is_not_lost),
        scratch_test(a_puzzle_from_the_workshop_is_shared_only_once_it_is_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
