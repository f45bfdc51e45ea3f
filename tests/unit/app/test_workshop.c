/* The Workshop in the whole game, where its dialogs, its autosave and the camera meet the player's input. */
#include "editor/panels.h"
#include "formats/world_file.h"
#include "parts/ragdoll/ragdoll.h"
#include "player.h"
#include "scenes/table.h"
#include "scenes/workshop/files.h"
#include "scenes/workshop/storage.h"
#include "scenes/workshop/workshop.h"
#include "scratch.h"

#define AUTOSAVE_FRAMES 70

static const RpWorkshopView *shop_of(const Window *window) { return rp_game_session(window->game)->view.state; }

static int body_count(const Window *window) { return rp_body_count(play_of(window)->world->physics); }

static Window open_workshop(void) {
    Window window = open_window();
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_setup_set(&setup, &rp_workshop_scene, "example=empty", &error));
    assert_true(rp_game_open(window.game, &rp_workshop_scene, &setup, &error));
    rp_setup_free(&setup);
    run_frames(&window, 1, 0);
    type(&window, 'P');
    return window;
}

static void control(Window *window, RpKey key) {
    send(window, (RpInput){RP_INPUT_KEY_DOWN, .key = key, .position = key, .modifiers = RP_CONTROL});
    send(window, (RpInput){RP_INPUT_KEY_UP, .key = key, .position = key});
    run_frames(window, 2, 0);
}

static void click(Window *window, RpVec at) {
    send(window, (RpInput){RP_INPUT_BUTTON_DOWN, .pointer = at});
    send(window, (RpInput){RP_INPUT_BUTTON_UP, .pointer = at});
    run_frames(window, 2, 0);
}

static void place_box(Window *window, RpPoint at) {
    type(window, 'B');
    click(window, rp_camera_to_screen(camera_of(window), at));
}

static void enter_name(Window *window, const char *name) {
    control(window, 'S');
    if (name) send(window, (RpInput){RP_INPUT_TEXT, .text = name});
    type(window, RP_KEY_ENTER);
}

/* As the Open dialog's first card, whose place does not depend on the folder. */
static void open_first_on(Window *window, RpWorldFolder folder) {
    control(window, 'O');
    click(window, (RpVec){256 + 128 * (float)folder, 46});
    click(window, (RpVec){260, 130});
    assert_int_equal(shop_of(window)->dialog, RP_DIALOG_NONE);
}

TEST(keys_edit_nothing_behind_a_dialog) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    control(&window, 'A');
    uint64_t before = rp_world_hash(play_of(&window)->world, 0);
    control(&window, 'O');
    type(&window, RP_KEY_BACKSPACE);
    type(&window, RP_KEY_DELETE);
    assert_int_equal(rp_world_hash(play_of(&window)->world, 0), before);
    for (const char *key = "DMZ"; *key; key++) control(&window, *key);
    assert_int_equal(rp_world_hash(play_of(&window)->world, 0), before);
    assert_int_equal(shop_of(&window)->dialog, RP_DIALOG_OPEN);
    close_window(&window);
}

TEST(undoing_the_opening_of_unsaved_work_leaves_its_autosave) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    close_window(&window);
    FileText work = read_text("unsaved/1.json");

    window = open_workshop();
    int bare = body_count(&window);
    open_first_on(&window, RP_FOLDER_UNSAVED);
    assert_int_equal(body_count(&window), bare + 1);
    control(&window, 'Z');
    assert_int_equal(body_count(&window), bare);
    run_frames(&window, AUTOSAVE_FRAMES, FRAME);
    enter_name(&window, "bare");
    close_window(&window);
    assert_string_equal(read_text("unsaved/1.json").text, work.text);
}

TEST(enter_alone_never_saves_over_another_world) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    enter_name(&window, "box");
    close_window(&window);
    FileText saved = read_text("worlds/box.json");

    window = open_workshop();
    enter_name(&window, "box");
    type(&window, RP_KEY_ESCAPE); /* at the warning */
    enter_name(&window, NULL);
    assert_string_equal(read_text("worlds/box.json").text, saved.text);
    assert_int_equal(remove("worlds/My world 1.json"), 0);

    open_first_on(&window, RP_FOLDER_SAVED);
    control(&window, 'Z');
    enter_name(&window, NULL);
    assert_string_equal(read_text("worlds/box.json").text, saved.text);
    close_window(&window);
}

TEST(a_click_stays_a_click_while_the_camera_eases) {
    Window window = open_workshop();
    type(&window, 'B');
    send(&window, (RpInput){RP_INPUT_WHEEL, .pointer = {1000, 200}, .wheel = 6});
    RpVec at = {500, 300};
    RpPoint place = rp_camera_to_world(camera_of(&window), at);
    send(&window, (RpInput){RP_INPUT_BUTTON_DOWN, .pointer = at});
    run_frames(&window, 8, FRAME);
    send(&window, (RpInput){RP_INPUT_BUTTON_UP, .pointer = at});
    const RpWorld *world = play_of(&window)->world;
    const RpBody *box = rp_body(world->physics, rp_pick_body(world, place, 0.01f));
    assert_non_null(box);
    assert_near(box->mass, 10, 1e-4); /* of the usual size, a metre each way */
    close_window(&window);
}

TEST(work_that_could_not_be_autosaved_is_not_left_by_one_slip) {
    write_text("unsaved", "A file is where the folder should be.");
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    type(&window, RP_KEY_ESCAPE);
    assert_non_null(rp_game_session(window.game));
    type(&window, RP_KEY_ESCAPE);
    assert_null(rp_game_session(window.game));
    close_window(&window);
}

TEST(nor_is_it_lost_by_closing_the_window_once) {
    write_text("unsaved", "A file is where the folder should be.");
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    for (int tries = 1; tries <= 2; tries++) {
        send(&window, (RpInput){.type = RP_INPUT_QUIT});
        run_frames(&window, 1, FRAME);
        assert_int_equal(window.requests.quit, tries == 2);
    }
    close_window(&window);
}

TEST(a_direction_that_is_held_through_a_restart_still_steers) {
    Window window = open_workshop();
    send(&window, (RpInput){RP_INPUT_KEY_DOWN, .key = 'D', .position = 'D'});
    type(&window, 'R');
    assert_int_equal(play_of(&window)->starts, 2);
    assert_true(rp_play_holds(play_of(&window), 0, RP_ACTION_RIGHT));
    send(&window, (RpInput){RP_INPUT_KEY_UP, .key = 'D', .position = 'D'});
    assert_false(rp_play_holds(play_of(&window), 0, RP_ACTION_RIGHT));
    close_window(&window);
}

TEST(a_level_is_played_from_the_workshop_which_waits_and_a_moment_is_taken_back_into_it) {
    Window window = open_workshop();
    type(&window, RP_KEY_F(2));
    assert_ptr_equal(play_of(&window)->scene, &rp_workshop_scene); /* it has no sling */
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(window.game, rp_scene_named("launcher"), &setup, &error));
    int bodies = body_count(&window);
    type(&window, RP_KEY_F(2));
    const RpPlay *shop = play_of(&window);
    assert_ptr_equal(shop->scene, &rp_workshop_scene);
    assert_int_equal(body_count(&window), bodies);
    type(&window, RP_KEY_F(2));
    assert_string_equal(play_of(&window)->scene->name, "launcher");
    type(&window, RP_KEY_F(2));
    assert_ptr_equal(play_of(&window), shop);
    close_window(&window);
}

static float x_on_screen(const Window *window, RpPoint point) {
    return rp_camera_to_screen(camera_of(window), point).x;
}

TEST(a_clicked_body_comes_out_from_under_the_inspector_and_the_instruments) {
    Window window = open_workshop();
    float width = window.list->screen.width;
    RpPoint box = rp_camera_to_world(camera_of(&window), (RpVec){width - 100, 250});
    place_box(&window, box);
    type(&window, 'V');
    click(&window, rp_camera_to_screen(camera_of(&window), box));
    run_frames(&window, 40, FRAME);
    assert_at_most(x_on_screen(&window, box), width - RP_INSPECTOR_WIDTH - 50);
    type(&window, RP_KEY_F(4));
    run_frames(&window, 40, FRAME);
    assert_at_most(x_on_screen(&window, box), rp_game_session(window.game)->view.dock.x - 50);
    assert_at_most(RP_PALETTE_WIDTH + 50, x_on_screen(&window, box));
    close_window(&window);
}

TEST(the_camera_stays_for_a_body_that_a_short_inspector_does_not_reach) {
    Window window = open_workshop();
    RpVec low_right = {window.list->screen.width - 100, 500};
    send(&window, (RpInput){RP_INPUT_KEY_DOWN, .key = 'R', .position = 'R', .modifiers = RP_SHIFT});
    click(&window, low_right);
    type(&window, 'V');
    click(&window, low_right);
    run_frames(&window, 5, FRAME);
    assert_int_equal(rp_selection(play_of(&window))->bodies.count, RP_LIMBS);
    assert_false(rp_game_session(window.game)->framing.by_player);
    close_window(&window);
}

TEST(the_instruments_do_not_cover_a_dialog) {
    Window window = open_workshop();
    type(&window, RP_KEY_F(4));
    type(&window, 'X');
    control(&window, 'O');
    click(&window, (RpVec){1010, 130}); /* the sixth card, which is where they dock */
    assert_string_equal(rp_world_text(play_of(&window)->world, play_of(&window)->world->level.title),
                        "Newton's cradle");
    assert_int_equal(shop_of(&window)->editor.tool, RP_TOOL_HAND);
    close_window(&window);
}

static int bodies_in(const char *path) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (!rp_world_load(world, path, &error)) fail_msg("%s", error.message);
    int count = rp_body_count(world->physics);
    rp_world_destroy(world);
    return count;
}

static const char *notice_of(const Window *window) { return rp_game_session(window->game)->view.notice.message; }

TEST(a_build_that_is_rewound_past_stays_on_redo_and_in_its_own_autosave) {
    Window window = open_workshop();
    type(&window, 'P');
    run_frames(&window, 30, FRAME);
    type(&window, 'P');
    for (int i = 0; i < 4; i++) place_box(&window, (RpPoint){2 * i, 3});
    type(&window, 'V');
    type(&window, 'P');
    run_frames(&window, 10, FRAME); /* less than an autosave waits */
    send(&window, (RpInput){RP_INPUT_KEY_DOWN, .key = 'Z', .position = 'Z'});
    run_frames(&window, 25, FRAME);
    send(&window, (RpInput){RP_INPUT_KEY_UP, .key = 'Z', .position = 'Z'});
    run_frames(&window, 2, FRAME);
    click(&window, (RpVec){800, 200});
    assert_int_equal(body_count(&window), 1);
    for (int i = 1; i <= 4; i++) {
        control(&window, 'Y');
        assert_int_equal(body_count(&window), 1 + i);
    }
    for (int i = 0; i < 4; i++) control(&window, 'Z');
    place_box(&window, (RpPoint){0, 3});
    close_window(&window);
    assert_int_equal(bodies_in("unsaved/1.json"), 1 + 4);
    assert_int_equal(bodies_in("unsaved/2.json"), 1 + 1);
}

TEST(a_restart_says_how_to_get_the_work_back_and_no_autosave_is_ever_dropped) {
    enum { BUILDS = 45 };
    Window window = open_workshop();
    for (int i = 0; i < BUILDS; i++) {
        place_box(&window, (RpPoint){0, 3});
        send(&window, (RpInput){RP_INPUT_KEY_DOWN, .key = 'R', .position = 'R'});
        assert_contains(notice_of(&window), "Undo (Ctrl+Z) brings your work back. A copy is under Open");
        assert_int_equal(body_count(&window), 1);
    }
    control(&window, 'Z');
    assert_int_equal(body_count(&window), 2);
    close_window(&window);
    assert_int_equal(bodies_in("unsaved/1.json"), 2);
    assert_int_equal(bodies_in("unsaved/45.json"), 2);
}

TEST(the_workshop_is_as_it_was_left_with_all_there_is_to_undo) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    type(&window, RP_KEY_ESCAPE);
    assert_null(rp_game_session(window.game));
    rp_game_open_or_tell(window.game, rp_scene_named("charges"), "");
    type(&window, RP_KEY_ESCAPE);
    rp_game_open_or_tell(window.game, &rp_workshop_scene, "");
    assert_int_equal(body_count(&window), 2);
    control(&window, 'Z');
    assert_int_equal(body_count(&window), 1);
    close_window(&window);
}

TEST(saving_keeps_a_copy_of_what_someone_else_wrote_and_the_worlds_own_title) {
    const char *lesson = "// My notes\n{\"title\": \"Galileo's drop\", \"hint\": \"Hold Down\", \"bodies\": [{}]}";
    assert_true(rp_folder_make("worlds", &(RpError){0}));
    write_text("worlds/drop.json", lesson);
    Window first = open_workshop(), second = open_workshop();
    open_first_on(&first, RP_FOLDER_SAVED);
    open_first_on(&second, RP_FOLDER_SAVED);
    for (int i = 0; i < 2; i++) {
        place_box(&first, (RpPoint){2 * i, 3});
        enter_name(&first, NULL);
    }
    assert_string_equal(read_text("worlds/drop.backup-1.json").text, lesson);
    assert_contains(read_text("worlds/drop.json").text, "\"Galileo's drop\"");
    assert_contains(read_text("worlds/drop.json").text, "\"Hold Down\"");
    assert_false(rp_file_exists("worlds/drop.backup-2.json"));

    RpSession *other = (RpSession *)rp_game_session(second.game);
    assert_true(rp_storage_save(&other->view, &other->play, "drop"));
    assert_contains(notice_of(&second), "drop.backup-2.json");
    assert_int_equal(bodies_in("worlds/drop.backup-2.json"), 3);
    close_window(&first);
    close_window(&second);
}

TEST(a_discarded_autosave_is_only_moved) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    type(&window, 'R');
    rp_storage_discard((RpView *)&rp_game_session(window.game)->view, "1.json");
    assert_contains(notice_of(&window), "discarded/1.json");
    assert_false(rp_file_exists("unsaved/1.json"));
    assert_int_equal(bodies_in("discarded/1.json"), 2);
    close_window(&window);
}

static void click_on(Window *window, const char *name) {
    RpVec at = rp_game_widget(window->game, name);
    if (at.x < 0) fail_msg("nothing is called %s", name);
    click(window, at);
}

static void type_and_enter(Window *window, const char *text) {
    send(window, (RpInput){RP_INPUT_TEXT, .text = text});
    type(window, RP_KEY_ENTER);
    run_frames(window, 2, 0);
}

TEST(a_saved_world_is_renamed_deleted_and_restored_and_replaces_nothing) {
    Window window = open_workshop();
    enter_name(&window, "bare");
    place_box(&window, (RpPoint){0, 3});
    enter_name(&window, "box");
    RpView *view = (RpView *)&rp_game_session(window.game)->view;
    FileText box = read_text("worlds/box.json");
    assert_false(rp_rename_file(view, RP_FOLDER_SAVED, "box.json", "bare"));
    assert_false(rp_rename_file(view, RP_FOLDER_SAVED, "box.json", "a/b"));
    control(&window, 'O');
    click_on(&window, "Saved");
    rp_delete_file(view, RP_FOLDER_SAVED, "bare.json");
    click_on(&window, "Saved");
    click_on(&window, "Rename");
    type_and_enter(&window, "bare");
    assert_string_equal(shop_of(&window)->storage.source.name, "bare");
    assert_string_equal(read_text("worlds/bare.json").text, box.text);

    click_on(&window, "Delete");
    assert_int_equal(shop_of(&window)->cards.count, 0);
    for (int i = 0; i < 2; i++) {
        click_on(&window, "Deleted");
        click_on(&window, i ? "bare 2" : "bare");
    }
    assert_int_equal(bodies_in("worlds/bare.json"), 1);
    assert_string_equal(read_text("worlds/bare 2.json").text, box.text);
    close_window(&window);
}

TEST(a_world_is_exported_to_any_folder_and_opened_from_there) {
    assert_true(rp_folder_make("away", &(RpError){0}));
    write_text("away/scene.PHZ", "");
    write_text("away/notes.txt", "");
    write_text("away/My world 1.json", "by hand");
    Window window = open_workshop();
    char here[1024];
    rp_bytes_add_format((RpBytes *)&shop_of(&window)->browser.folder, "%s/", getcwd(here, sizeof here));
    place_box(&window, (RpPoint){0, 3});
    control(&window, 'S');
    click_on(&window, "Export…");
    click_on(&window, "away");
    assert_int_equal(shop_of(&window)->browser.entries.count, 2);
    click_on(&window, "Export here");
    assert_string_equal(read_text("away/My world 1.backup-1.json").text, "by hand");

    place_box(&window, (RpPoint){3, 3});
    control(&window, 'O');
    click_on(&window, "Computer");
    click_on(&window, "My world 1.json");
    assert_int_equal(body_count(&window), 2);
    close_window(&window);
}

static void right_click(Window *window, RpVec from, RpVec to) {
    send(window, (RpInput){RP_INPUT_BUTTON_DOWN, .pointer = from, .button = RP_MOUSE_RIGHT});
    send(window, (RpInput){RP_INPUT_POINTER, .pointer = to});
    send(window, (RpInput){RP_INPUT_BUTTON_UP, .pointer = to, .button = RP_MOUSE_RIGHT});
    run_frames(window, 2, 0);
}

TEST(a_right_click_keeps_a_part_which_the_palette_then_places_and_a_right_drag_only_pans) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    RpVec box = rp_camera_to_screen(camera_of(&window), (RpPoint){0, 3});
    right_click(&window, box, box);
    click_on(&window, "Keep as a part");
    type_and_enter(&window, "crate");
    assert_int_equal(bodies_in("parts/crate.json"), 1);
    click_on(&window, "My parts");
    click_on(&window, "crate");
    click(&window, rp_camera_to_screen(camera_of(&window), (RpPoint){-3, 4}));
    const RpWorld *world = play_of(&window)->world;
    assert_near(rp_distance(rp_body(world->physics, rp_world_find(world, "box2"))->position, (RpPoint){-3, 4}), 0,
                0.01);
    right_click(&window, box, rp_add(box, (RpVec){40, 0}));
    assert_int_equal(shop_of(&window)->editor.popup.type, RP_EDITOR_NO_POPUP);
    close_window(&window);
}

TEST(the_search_takes_a_tool_by_another_word_and_does_an_action) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 3});
    control(&window, 'K');
    type_and_enter(&window, "Axles");
    assert_int_equal(shop_of(&window)->editor.tool, RP_TOOL_JOINT + RP_HINGE);
    control(&window, 'K');
    type_and_enter(&window, "und");
    assert_int_equal(body_count(&window), 1);
    close_window(&window);
}

TEST(after_a_drive_the_camera_is_saved_goes_back_and_resets) {
    Window window = open_window();
    RpSetup setup = rp_setup_default();
    assert_true(rp_setup_set(&setup, &rp_workshop_scene, "example=car", &(RpError){0}));
    assert_true(rp_game_open(window.game, &rp_workshop_scene, &setup, &(RpError){0}));
    rp_setup_free(&setup);
    run_frames(&window, 2, FRAME);
    RpCamera home = *camera_of(&window);
    send(&window, (RpInput){RP_INPUT_KEY_DOWN, .key = RP_KEY_RIGHT, .position = RP_KEY_RIGHT});
    run_frames(&window, 40, 5 * FRAME);
    send(&window, (RpInput){RP_INPUT_KEY_UP, .key = RP_KEY_RIGHT, .position = RP_KEY_RIGHT});
    type(&window, 'P');
    run_frames(&window, 30, 0.1);
    RpCamera driven = *camera_of(&window);
    assert_at_most(home.center.x + 5, driven.center.x);
    enter_name(&window, "far");
    for (int way = 0; way < 2; way++) {
        type(&window, way ? RP_KEY_TAB : '0');
        run_frames(&window, 30, 0.1);
        assert_at_most(rp_distance(camera_of(&window)->center, home.center) * home.zoom, 1);
    }
    open_first_on(&window, RP_FOLDER_SAVED);
    run_frames(&window, 30, 0.1);
    assert_at_most(rp_distance(camera_of(&window)->center, driven.center) * driven.zoom, 1);
    assert_near(camera_of(&window)->zoom / driven.zoom, 1, 1e-3);
    close_window(&window);
}

TEST(saving_offers_the_start_with_the_edits_made_since) {
    Window window = open_workshop();
    place_box(&window, (RpPoint){0, 6});
    type(&window, 'P');
    run_frames(&window, 20, FRAME);
    place_box(&window, (RpPoint){3, 6});
    run_frames(&window, 20, FRAME);
    control(&window, 'S');
    click_on(&window, "The start");
    click_on(&window, "Save");
    RpWorld *world = rp_world_create(1);
    assert_true(rp_world_load(world, "worlds/My world 1.json", &(RpError){0}));
    assert_near(rp_body(world->physics, rp_world_find(world, "box1"))->position.y, 6, 0.01);
    assert_near(rp_body(world->physics, rp_world_find(world, "box2"))->position.y, 6, 0.01);
    assert_true(world->level.paused);
    rp_world_destroy(world);
    close_window(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_clicked_body_comes_out_from_under_the_inspector_and_the_instruments),
        scratch_test(the_camera_stays_for_a_body_that_a_short_inspector_does_not_reach),
        scratch_test(the_instruments_do_not_cover_a_dialog),
        scratch_test(keys_edit_nothing_behind_a_dialog),
        scratch_test(a_saved_world_is_renamed_deleted_and_restored_and_replaces_nothing),
        scratch_test(a_world_is_exported_to_any_folder_and_opened_from_there),
        scratch_test(a_right_click_keeps_a_part_which_the_palette_then_places_and_a_right_drag_only_pans),
        scratch_test(the_search_takes_a_tool_by_another_word_and_does_an_action),
        scratch_test(after_a_drive_the_camera_is_saved_goes_back_and_resets),
        scratch_test(saving_offers_the_start_with_the_edits_made_since),
        scratch_test(undoing_the_opening_of_unsaved_work_leaves_its_autosave),
        scratch_test(enter_alone_never_saves_over_another_world),
        scratch_test(a_click_stays_a_click_while_the_camera_eases),
        scratch_test(work_that_could_not_be_autosaved_is_not_left_by_one_slip),
        scratch_test(nor_is_it_lost_by_closing_the_window_once),
        scratch_test(a_level_is_played_from_the_workshop_which_waits_and_a_moment_is_taken_back_into_it),
        scratch_test(a_direction_that_is_held_through_a_restart_still_steers),
        scratch_test(a_build_that_is_rewound_past_stays_on_redo_and_in_its_own_autosave),
        scratch_test(a_restart_says_how_to_get_the_work_back_and_no_autosave_is_ever_dropped),
        scratch_test(the_workshop_is_as_it_was_left_with_all_there_is_to_undo),
        scratch_test(saving_keeps_a_copy_of_what_someone_else_wrote_and_the_worlds_own_title),
        scratch_test(a_discarded_autosave_is_only_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
