/* The game as the platform drives it: input in, frames out. */
#include "player.h"
#include "scenes/planet/rules.h"
#include "scenes/table.h"
#include "scratch.h"

/* A ball at the origin, adrift, and a wall to its right. */
static Window open_ball(void) {
    write_text("ball.json", "{\"rumpus\": 1, \"gravity\": [0, 0], \"bodies\": ["
                            "{\"shapes\": [{\"type\": \"circle\", \"radius\": 0.5}]}, {\"type\": \"static\", "
                            "\"position\": [3, 0], \"shapes\": [{\"type\": \"box\", \"size\": [0.1, 8]}]}]}");
    Window window = open_window();
    drop(&window, "ball.json");
    return window;
}

static RpPoint ball_of(const Window *window) {
    const RpPhysics *physics = play_of(window)->world->physics;
    return rp_body(physics, rp_body_at(physics, 0))->position;
}

static uint64_t hash_of_a_throw(int frames_a_second) {
    Window window = open_ball();
    for (int tenth = 0; tenth < 10; tenth++) {
        if (tenth == 1) mouse(&window, RP_INPUT_BUTTON_DOWN, (RpPoint){0.1, 0.2});
        if (tenth == 2) mouse(&window, RP_INPUT_POINTER, (RpPoint){0.5, 0.4});
        if (tenth == 3) mouse(&window, RP_INPUT_BUTTON_UP, (RpPoint){0.5, 0.4});
        run_frames(&window, frames_a_second / 10, 1.0 / frames_a_second);
    }
    assert_int_equal(play_of(&window)->step, 60);
    assert_true(ball_of(&window).x > 0.2);
    uint64_t hash = rp_world_hash(play_of(&window)->world, 0);
    close_window(&window);
    return hash;
}

TEST(it_plays_the_same_at_any_frame_rate) {
    uint64_t usual = hash_of_a_throw(60);
    assert_int_equal(hash_of_a_throw(30), usual);
    assert_int_equal(hash_of_a_throw(240), usual);
}

TEST(the_picker_opens_scenes_by_keyboard_and_mouse) {
    Window window = open_window();
    assert_string_equal(window.requests.title, "Rumpus");
    for (int i = 0; i < 2; i++) {
        type(&window, RP_KEY_ENTER);
        assert_ptr_equal(play_of(&window)->scene, rp_scene_at(i));
        assert_contains(window.requests.title, rp_scene_at(i)->title);
        for (int tries = 0; tries < 3 && rp_game_session(window.game); tries++) type(&window, RP_KEY_ESCAPE);
        assert_null(rp_game_session(window.game));
        type(&window, RP_KEY_RIGHT);
    }
    send(&window, (RpInput){RP_INPUT_BUTTON_DOWN, .pointer = {200, 330}});
    send(&window, (RpInput){RP_INPUT_BUTTON_UP, .pointer = {200, 330}});
    run_frames(&window, 1, 0);
    assert_ptr_equal(play_of(&window)->scene, rp_scene_at(0));
    close_window(&window);
}

TEST(the_shared_keys_work_the_clock) {
    Window window = open_ball();
    type(&window, ',');
    run_frames(&window, 40, FRAME);
    assert_int_equal(play_of(&window)->step, 10);
    type(&window, 'P');
    run_frames(&window, 200, FRAME);
    assert_int_equal(play_of(&window)->step, 10);
    assert_true(window.requests.idle);
    type(&window, '.');
    assert_int_equal(play_of(&window)->step, 11);
    assert_false(window.requests.idle);
    type(&window, 'R');
    assert_int_equal(play_of(&window)->step, 0);

    type(&window, 'H');
    type(&window, 'P');
    type(&window, RP_KEY_F(3));
    run_frames(&window, 40, FRAME);
    assert_int_equal(play_of(&window)->step, 0);
    type(&window, RP_KEY_ESCAPE);
    run_frames(&window, 40, FRAME);
    assert_in_range(play_of(&window)->step, 10, 11);
    close_window(&window);
}

TEST(screenshots_never_replace_each_other) {
    write_text("screenshot-001.png", "older");
    Window window = open_ball();
    type(&window, RP_KEY_F12);
    assert_string_equal(read_text("screenshot-001.png").text, "older");
    assert_string_equal(read_text("screenshot-002.png").text, "1280x720");
    close_window(&window);
}

TEST(a_bad_file_leaves_the_open_world) {
    Window window = open_ball();
    run_frames(&window, 30, FRAME);
    uint64_t hash = rp_play_hash(play_of(&window));
    write_text("bad.json", "{\"rumpus\": 1, \"bodys\": []}");
    drop(&window, "bad.json");
    drop(&window, "missing.json");
    write_text("ball.json", "{");
    type(&window, 'R');
    assert_int_equal(rp_play_hash(play_of(&window)), hash);
    assert_string_equal(window.requests.title, "Rumpus - ball.json");
    close_window(&window);
}

TEST(a_dropped_image_becomes_the_land_and_a_cut_one_leaves_it) {
    const uint8_t grey[] = {0, 0, 3, [12] = 1, [14] = 1, [16] = 8, [18] = 51};
    for (size_t cut = 0; cut < 2; cut++) {
        FILE *file = fopen(cut ? "cut.tga" : "land.tga", "wb");
        assert_non_null(file);
        assert_int_equal(fwrite(grey, sizeof grey - cut, 1, file), 1);
        assert_int_equal(fclose(file), 0);
    }
    Window window = open_ball();
    drop(&window, "land.tga");
    drop(&window, "cut.tga");
    assert_string_equal(play_of(&window)->scene->name, "planet");
    assert_near(rp_planet_fire(play_of(&window), RP_CAMPFIRE)->position.y, 0.2 * RP_TERRAIN_HEIGHT, 1e-4);
    close_window(&window);
}

TEST(the_hand_drags_up_to_a_wall_and_lets_go_with_the_focus) {
    Window window = open_ball();
    mouse(&window, RP_INPUT_BUTTON_DOWN, (RpPoint){0, 0});
    mouse(&window, RP_INPUT_POINTER, (RpPoint){8, 0});
    RpPoint center = camera_of(&window)->center;
    run_frames(&window, 120, FRAME);
    assert_near(ball_of(&window).x, 3 - 0.05 - 0.5, 0.05);
    assert_near(camera_of(&window)->center.x, center.x, 1e-9);
    send(&window, (RpInput){.type = RP_INPUT_FOCUS_LOST});
    RpPoint grip;
    assert_false(rp_hand_grip(play_of(&window)->world, &grip));
    close_window(&window);
}

TEST(the_player_pans_and_zooms_about_the_pointer_and_can_undo_that) {
    Window window = open_ball();
    RpCamera first = *camera_of(&window);
    RpVec from = {300, 300}, to = {400, 350};
    RpPoint place = rp_camera_to_world(&first, from);
    send(&window, (RpInput){RP_INPUT_BUTTON_DOWN, .pointer = from});
    send(&window, (RpInput){RP_INPUT_POINTER, .pointer = to});
    run_frames(&window, 2, FRAME);
    send(&window, (RpInput){RP_INPUT_BUTTON_UP, .pointer = to});
    send(&window, (RpInput){RP_INPUT_WHEEL, .pointer = to, .wheel = 5});
    run_frames(&window, 60, FRAME);
    assert_true(camera_of(&window)->zoom > 2 * first.zoom);
    assert_at_most(rp_distance(rp_camera_to_world(camera_of(&window), to), place), 1e-4);

    type(&window, '0');
    run_frames(&window, 300, FRAME);
    assert_near(camera_of(&window)->zoom, first.zoom, 0.01);
    assert_at_most(rp_distance(camera_of(&window)->center, first.center), 0.01);
    close_window(&window);
}

TEST(the_viewer_frames_what_moves_and_not_the_whole_ground) {
    write_text("far.json", "{\"rumpus\": 1, \"bodies\": [{\"position\": [2000, 3], \"shapes\": [{\"type\": \"circle\", "
                           "\"radius\": 0.2}]}, {\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": "
                           "[0, 1]}]}]}");
    Window window = open_window();
    drop(&window, "far.json");
    RpBox sight = rp_camera_sight(camera_of(&window));
    assert_true(rp_box_holds(sight, (RpPoint){2000, 3.2}) && rp_box_holds(sight, (RpPoint){2000, 0}));
    assert_at_most(sight.high.y - sight.low.y, 8);
    close_window(&window);
}

TEST(the_viewer_keeps_a_thrown_ball_in_sight) {
    write_text("throw.json", "{\"rumpus\": 1, \"bodies\": [{\"velocity\": [8, 12], \"shapes\": [{\"type\": \"circle\", "
                             "\"radius\": 0.2}]}]}");
    Window window = open_window();
    drop(&window, "throw.json");
    for (int frame = 0; frame < 360; frame++) {
        run_frames(&window, 1, FRAME);
        assert_true(rp_box_holds(rp_camera_sight(camera_of(&window)), ball_of(&window)));
    }
    close_window(&window);
}

TEST(progress_is_loaded_at_the_start_and_saved_when_it_is_made) {
    write_text("progress.json", read_text(TESTS_DIR "/samples/progress-1.json").text);
    Window window = open_ball();
    RpProgress *progress = rp_game_session(window.game)->view.progress;
    assert_near(rp_progress_get(progress, "launcher.first_flight.stars", 0), 3, 0);
    rp_progress_raise(progress, "launcher.glass_house.stars", 2);
    run_frames(&window, 1, FRAME);
    assert_contains(read_text("progress.json").text, "\"launcher.glass_house.stars\": 2");
    close_window(&window);
}

/* Scenes open and close, menus come and go and buttons are let go in the wrong places. */
TEST(random_input_leaves_everything_finite) {
    static const RpKey keys[] = {
        'P', '.', ',', 'R', 'H', 'N',          'L',           'E',        '1',          '3',         '5',
        '+', '-', '0', 'W', ' ', RP_KEY_ENTER, RP_KEY_ESCAPE, RP_KEY_TAB, RP_KEY_RIGHT, RP_KEY_DOWN, RP_KEY_F(3)};
    static const RpInputType types[] = {RP_INPUT_KEY_DOWN,    RP_INPUT_KEY_UP,    RP_INPUT_POINTER,
                                        RP_INPUT_BUTTON_DOWN, RP_INPUT_BUTTON_UP, RP_INPUT_WHEEL};
    RpRandom random = {1};
    Window window = open_ball();
    for (int i = 0; i < 4000; i++) {
        RpInput input = {.type = types[rp_random_below(&random, RP_COUNT(types))]};
        input.key = input.position = keys[rp_random_below(&random, RP_COUNT(keys))];
        input.pointer.x = rp_random_between(&random, -50, 1330);
        input.pointer.y = rp_random_between(&random, -50, 770);
        input.button = rp_random_below(&random, 3);
        input.wheel = rp_random_between(&random, -12, 12);
        send(&window, input);
        if (i % 4 == 0) run_frames(&window, 1, FRAME);
        for (int k = 0; i % 40 == 0 && k < window.list->vertices.count; k++)
            assert_true(isfinite(window.list->vertices.items[k].at.x + window.list->vertices.items[k].at.y));
    }
    close_window(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_plays_the_same_at_any_frame_rate),
        scratch_test(the_picker_opens_scenes_by_keyboard_and_mouse),
        scratch_test(the_shared_keys_work_the_clock),
        scratch_test(screenshots_never_replace_each_other),
        scratch_test(a_bad_file_leaves_the_open_world),
        scratch_test(a_dropped_image_becomes_the_land_and_a_cut_one_leaves_it),
        scratch_test(the_hand_drags_up_to_a_wall_and_lets_go_with_the_focus),
        scratch_test(the_player_pans_and_zooms_about_the_pointer_and_can_undo_that),
        scratch_test(the_viewer_frames_what_moves_and_not_the_whole_ground),
        scratch_test(the_viewer_keeps_a_thrown_ball_in_sight),
        scratch_test(progress_is_loaded_at_the_start_and_saved_when_it_is_made),
        scratch_test(random_input_leaves_everything_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
