/* Work that takes long shows its progress, and a cancel at any point of it leaves all as it was. */
#include "editor/edits.h"
#include "player.h"
#include "scenes/table.h"
#include "scenes/workshop/storage.h"
#include "scenes/workshop/workshop.h"
#include "scratch.h"

#define BODIES 40

/* The window's side of it. All work is slow by its clock, so it is shown at every report but the first. */
typedef struct Watcher {
    Window window;
    RpDrawList *overlay;
    int shown, cancels_at;
    bool clicks; /* on the button, and else presses Esc */
    bool has_cancelled;
} Watcher;

static double hasty_clock(void) {
    static double now;
    return now += 1;
}

static void show(void *context) {
    Watcher *watcher = context;
    RpGame *game = watcher->window.game;
    assert_true(game->tasks.task.share >= 0 && game->tasks.task.share <= 1);
    assert_false(rp_game_task_input(game, &(RpInput){RP_INPUT_KEY_DOWN, .key = 'B', .position = 'B'}));
    if (watcher->shown++ == watcher->cancels_at) {
        RpRect panel = game->tasks.room;
        RpVec button = {panel.x + panel.width - 60, panel.y + panel.height / 2};
        RpInput escape = {RP_INPUT_KEY_DOWN, .key = RP_KEY_ESCAPE, .position = RP_KEY_ESCAPE};
        RpInput press = {RP_INPUT_BUTTON_DOWN, .pointer = button, .button = RP_MOUSE_LEFT};
        for (int i = 0; i < 2; i++) { /* as the impatient do */
            assert_true(rp_game_task_input(game, watcher->clicks ? &press : &escape));
            rp_game_task_input(game, &(RpInput){RP_INPUT_BUTTON_UP, .pointer = button, .button = RP_MOUSE_LEFT});
        }
    }
    rp_draw_begin(watcher->overlay, 1280, 720);
    rp_game_draw_task(game, watcher->overlay);
    watcher->has_cancelled |= game->tasks.task.is_cancelled;
    assert_true(!watcher->has_cancelled || watcher->shown > watcher->cancels_at);
}

static RpSession *session_of(const Watcher *watcher) { return watcher->window.game->stage.session; }

static void write_world(const char *path, int count) {
    RpBytes text = {0};
    rp_bytes_add_text(&text, "{\"variables\": {\"g\": 1}, \"watch\": {\"twice\": \"=2*g\"}, \"bodies\": [");
    for (int i = 0; i < count; i++)
        rp_bytes_add_format(&text, "{\"position\": [%d, 1], \"shapes\": [{\"type\": \"circle\", \"radius\": 0.3}]},",
                            i);
    rp_bytes_add_text(&text, "]}");
    assert_true(rp_file_write(path, text.items, (size_t)text.count, &(RpError){0}));
    rp_array_free(&text);
}

static void edit(Watcher *watcher, RpCommand command) { rp_session_enter_edit(session_of(watcher), command); }

/* The Workshop, with a name, a past, a checkpoint, a camera that has been moved, an edit to undo and all selected. */
static void set_up(Watcher *watcher) {
    *watcher = (Watcher){open_window(), rp_draw_create(NULL), .cancels_at = RP_NONE};
    RpGame *game = watcher->window.game;
    write_world("first.json", BODIES), write_world("second.json", BODIES + 1);
    rp_game_open_or_tell(game, &rp_workshop_scene, "first.json");
    assert_true(rp_storage_save(&session_of(watcher)->view, &session_of(watcher)->play, "first"));
    session_of(watcher)->history.recording.budget = 1; /* so that a replay has to play it again */
    session_of(watcher)->undo.budget = 1;              /* and so has an undo */
    rp_session_enter(session_of(watcher), (RpCommand){RP_COMMAND_DO, .id = RP_EDIT_SELECT_ALL});
    for (int i = 0; i < 2; i++) {
        run_frames(&watcher->window, 10, FRAME);
        edit(watcher, rp_command_do(RP_EDIT_MOVE, (RpPoint){0, 1}, 0));
    }
    game->stage.paused = true;
    rp_framing_pan(&session_of(watcher)->framing, (RpVec){120, -40});
    run_frames(&watcher->window, 1, 0);
    game->tasks.clock = hasty_clock;
    rp_game_show_tasks_by(game, show, watcher);
}

static void tear_down(Watcher *watcher) {
    rp_game_show_tasks_by(watcher->window.game, NULL, NULL);
    rp_draw_destroy(watcher->overlay);
    close_window(&watcher->window);
}

static void repeat_in_row(Watcher *watcher) {
    edit(watcher, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPERATE, .text = "array_row"});
}
static void scale(Watcher *watcher) { edit(watcher, rp_command_do(RP_EDIT_SCALE, (RpPoint){0, 0}, 2)); }
static void delete_all(Watcher *watcher) { edit(watcher, (RpCommand){RP_COMMAND_DO, .id = RP_EDIT_DELETE}); }
static void undo(Watcher *watcher) { rp_session_enter(session_of(watcher), (RpCommand){.type = RP_COMMAND_UNDO}); }
static void drop_world(Watcher *watcher) { send(&watcher->window, (RpInput){RP_INPUT_DROP, .text = "second.json"}); }
static void open_in_viewer(Watcher *watcher) {
    rp_game_open_or_tell(watcher->window.game, rp_scene_for_files(), "second.json");
}
static void open_example(Watcher *watcher) { rp_session_enter(session_of(watcher), rp_command_restart(0, 2)); }
static void restart(Watcher *watcher) { rp_game_obey(watcher->window.game, RP_SHORTCUT_RESTART); }
static void save_replay(Watcher *watcher) { rp_game_obey(watcher->window.game, RP_SHORTCUT_SAVE_REPLAY); }
static void save(Watcher *watcher) { rp_storage_save(&session_of(watcher)->view, &session_of(watcher)->play, "mine"); }

static void leave(Watcher *watcher) {
    rp_session_enter(session_of(watcher), (RpCommand){RP_COMMAND_DO, .id = RP_EDIT_DESELECT});
    rp_game_obey(watcher->window.game, RP_SHORTCUT_BACK);
}

static uint64_t hash_by_history(const RpSession *session) {
    RpHistory history = session->history;
    RpPlay play = {0};
    history.keyframes.count = 0;
    rp_history_recall(&history, &play, &(RpHead){0}, history.end);
    uint64_t hash = rp_world_hash(play.world, 0);
    rp_play_free(&play);
    return hash;
}

static const RpWorldStorage *storage_of(const RpSession *session) {
    return &((const RpWorkshopView *)session->view.state)->storage;
}

static RpBox sight_of(RpSession *session) {
    rp_session_look(session, (RpRect){0, 0, 1280, 720}, 10);
    return rp_camera_sight(&session->framing.camera);
}

/* Its name, what a restart would load, and the camera. */
static void assert_is_first(RpSession *session, RpBox sight) {
    const RpWorldSource *source = &storage_of(session)->source;
    RpBytes saved = {0};
    assert_string_equal(source->name, "first");
    assert_true(rp_file_read("worlds/first.json", RP_EDIT_MAX_TEXT, &saved, &(RpError){0}));
    assert_int_equal(source->text.count, saved.count);
    assert_memory_equal(source->text.items, saved.items, (size_t)saved.count);
    rp_array_free(&saved);
    RpBox now = sight_of(session);
    assert_true(rp_distance(now.low, sight.low) + rp_distance(now.high, sight.high) < 0.01);
}

/* Cancels it ever later, until it is over before that. Returns how often it was cancelled. */
static int cancel_throughout(void (*act)(Watcher *watcher), const char *file) {
    Watcher watcher;
    set_up(&watcher);
    RpGame *game = watcher.window.game;
    RpSession *session = session_of(&watcher);
    RpBox sight = sight_of(session);
    uint64_t hash = rp_world_hash(session->play.world, 0);
    int undos = session->view.undos, cancels = 0;
    for (int at = 1;; at += 1 + at / 2, cancels++) {
        watcher.shown = 0, watcher.cancels_at = at, watcher.has_cancelled = false, watcher.clicks = cancels % 2;
        rp_task_display_end(&game->tasks), rp_task_display_begin(&game->tasks);
        act(&watcher);
        assert_int_equal(game->tasks.task.depth, 0);
        assert_int_equal(game->tasks.task.holds, 0);
        watcher.cancels_at = RP_NONE;
        if (!watcher.has_cancelled) break;
        assert_ptr_equal(session_of(&watcher), session);
        assert_int_equal(rp_world_hash(session->play.world, 0), hash);
        assert_int_equal(hash_by_history(session), hash);
        assert_int_equal(session->view.undos, undos);
        assert_is_first(session, sight);
        assert_true(storage_of(session)->lock || storage_of(session)->edits_kept != session->view.edits);
        assert_false(file && rp_file_exists(file));
    }
    assert_true(file ? rp_file_exists(file)
                     : session_of(&watcher) != session || rp_world_hash(session->play.world, 0) != hash);
    if (session_of(&watcher))
        assert_int_equal(hash_by_history(session_of(&watcher)), rp_world_hash(play_of(&watcher.window)->world, 0));
    tear_down(&watcher);
    return cancels;
}

TEST(a_cancelled_edit_or_undo_changes_nothing) {
    assert_true(cancel_throughout(repeat_in_row, NULL) >= 8);
    assert_true(cancel_throughout(scale, NULL) >= 8);
    assert_true(cancel_throughout(delete_all, NULL) >= 5);
    assert_true(cancel_throughout(undo, NULL) >= 3);
}

TEST(a_cancelled_opening_restart_or_leaving_keeps_what_was_open) {
    assert_true(cancel_throughout(drop_world, NULL) >= 8);
    assert_true(cancel_throughout(open_in_viewer, NULL) >= 5);
    assert_true(cancel_throughout(open_example, NULL) >= 5);
    assert_true(cancel_throughout(restart, NULL) >= 5);
    assert_true(cancel_throughout(leave, NULL) >= 5);
}

static void undo_opening(void (*opens)(Watcher *watcher)) {
    Watcher watcher;
    set_up(&watcher);
    RpSession *session = session_of(&watcher);
    RpBox sight = sight_of(session);
    opens(&watcher), run_frames(&watcher.window, 1, 0);
    assert_string_equal(storage_of(session)->source.name, "");
    assert_true(rp_storage_save(&session->view, &session->play, "other"));
    int others = rp_body_count(session->play.world->physics);
    assert_int_not_equal(others, BODIES);

    undo(&watcher);
    assert_is_first(session, sight);
    rp_session_enter(session, (RpCommand){.type = RP_COMMAND_REDO});
    assert_string_equal(storage_of(session)->source.name, "other");
    restart(&watcher);
    assert_int_equal(rp_body_count(session->play.world->physics), others);

    while (rp_body_count(session->play.world->physics) != BODIES) undo(&watcher);
    restart(&watcher);
    assert_int_equal(rp_body_count(session->play.world->physics), BODIES);
    opens(&watcher); /* in place of the one that was undone */
    assert_string_equal(storage_of(session)->source.name, "");
    rp_session_seek(session, 5, NULL, INFINITY);
    assert_string_equal(storage_of(session)->source.name, "first");
    tear_down(&watcher);
}

TEST(a_world_that_comes_back_has_its_own_name_camera_and_restart) {
    undo_opening(drop_world);
    undo_opening(open_example);
}

TEST(a_cancelled_save_leaves_no_file) {
    assert_true(cancel_throughout(save, "worlds/mine.json") >= 5);
    assert_true(cancel_throughout(save_replay, "workshop-001.replay") >= 3);
}

TEST(the_start_of_a_sweep_can_be_cancelled) {
    Watcher watcher;
    set_up(&watcher);
    const RpPlay *play = &session_of(&watcher)->play;
    RpTaskDisplay *tasks = &watcher.window.game->tasks;
    uint64_t hash = rp_world_hash(play->world, 0);
    RpSweep *sweep = NULL;
    for (watcher.cancels_at = 0; !sweep; watcher.cancels_at++) {
        RpError error;
        watcher.shown = 0, watcher.has_cancelled = false, watcher.clicks = watcher.cancels_at > 0;
        rp_task_display_end(tasks), rp_task_display_begin(tasks);
        sweep = rp_sweep_create_from(play, &(RpSweepRange){"g", 1, 3, 1}, 2, &error);
        assert_int_equal(!sweep, watcher.has_cancelled);
        if (!sweep) assert_string_equal(error.message, RP_CANCELLED);
        assert_int_equal(rp_world_hash(play->world, 0), hash);
    }
    assert_true(watcher.cancels_at > 3);
    /* With no time to spare, each call does one thing: a copy, either command, either step, or the end. */
    int calls = 1;
    while (!rp_sweep_advance(sweep, NULL, -1)) calls++;
    assert_int_equal(calls, 3 * 6);
    for (int row = 0; row < 3; row++) assert_true(sweep->values[row] == 2 * (1 + row));
    rp_sweep_destroy(sweep);
    tear_down(&watcher);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_cancelled_edit_or_undo_changes_nothing),
        scratch_test(a_cancelled_opening_restart_or_leaving_keeps_what_was_open),
        scratch_test(a_world_that_comes_back_has_its_own_name_camera_and_restart),
        scratch_test(a_cancelled_save_leaves_no_file),
        scratch_test(the_start_of_a_sweep_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
