/* The settings, their file, and sharing the player's folder. */
#include "player.h"
#include "scratch.h"

#include "app/settings/settings.h"
#include "app/storage/progress_file.h"
#include "base/os/file.h"
#include "base/os/folder.h"
#include "render/raster.h"
#include "scenes/table.h"
#include "ui/ui_state.h"

#include <sys/wait.h>

static RpPreferences usual(void) {
    RpPreferences settings = {0};
    rp_settings_reset(&settings);
    return settings;
}

static RpWords words_in(const RpPreferences *settings, const char *scene, const char *text) {
    RpKeys keys = {0};
    rp_keymap_resolve(&settings->keymap, &(RpLayout){0}, rp_scene_named(scene), &keys);
    RpWords words = rp_keys_words(&keys, text);
    rp_array_free(&keys);
    return words;
}

static bool save_volume(int volume, RpError *notice) {
    RpPreferences settings = usual(), saved = usual();
    settings.volume = volume;
    bool clean = rp_settings_save(&settings, &saved, "./", notice);
    rp_settings_free(&settings);
    rp_settings_free(&saved);
    return clean;
}

TEST(the_sample_of_version_1_reads) {
    write_text(RP_SETTINGS_FILE, read_text(TESTS_DIR "/samples/settings-1.json").text);
    RpPreferences settings = usual();
    RpError notice;
    assert_true(rp_settings_load(&settings, "./", &notice));
    assert_int_equal(settings.volume, 35);
    assert_int_equal(settings.interface_scale, 110);
    assert_true(settings.full_screen && settings.reduce_shake && settings.reduce_flashing);
    assert_string_equal(words_in(&settings, "launcher", "{up_2} {restart} {debug} {tuck} {fire}").text,
                        "Home Ctrl+R (no key) é Space");
    rp_settings_free(&settings);
}

TEST(a_wrong_value_is_named_and_passed_over_and_the_rest_is_used) {
    const char *const cases[][2] = {
        {"\"interface_scale\": 1000", "interface_scale"},
        {"\"full_screen\": [1]", "full_screen"},
        {"\"rumpus_settings\": \"1\"", "rumpus_settings: must be a number"},
        {"\"keys\": 3", "keys"},
        {"\"keys\": {\"launcher\": {\"tuck\": \"Tuck\"}}", "keys.launcher.tuck: there is no key \"Tuck\""},
        {"\"keys\": {\"launcher\": {\"tuck\": [\"A\", \"B\", \"C\"]}}", "at most 2"},
        {"\"keys\": {\"launcher\": {\"tuck\": \"escape\"}}", "Esc always goes back"},
        {"\"keys\": {\"movement\": {\"up_1\": \"ctrl + i\"}}", "plain key"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "{%s, // mine\n \"Volume\": 5,}", cases[i][0]);
        write_text(RP_SETTINGS_FILE, text);
        RpPreferences settings = usual(), wanted = usual();
        RpError notice;
        wanted.volume = 5;
        assert_false(rp_settings_load(&settings, "./", &notice));
        assert_contains(notice.message, cases[i][1]);
        assert_true(rp_settings_equal(&settings, &wanted));
        assert_string_equal(read_text(RP_SETTINGS_FILE).text, text);
        rp_settings_free(&settings);
        rp_settings_free(&wanted);
    }
}

TEST(a_damaged_file_is_set_aside_beside_any_earlier_one) {
    RpPreferences settings = usual();
    RpError notice;
    write_text(RP_SETTINGS_FILE, "{\"volume\": 3");
    assert_false(rp_settings_load(&settings, "./", &notice));
    assert_contains(notice.message, "settings.json.damaged-1");
    write_text(RP_SETTINGS_FILE, "[]");
    assert_false(save_volume(10, &notice));
    assert_string_equal(read_text("settings.json.damaged-1").text, "{\"volume\": 3");
    assert_string_equal(read_text("settings.json.damaged-2").text, "[]");
    assert_contains(read_text(RP_SETTINGS_FILE).text, "\"volume\": 10");
    rp_settings_free(&settings);
}

TEST(what_a_later_version_wrote_is_kept) {
    const char *later = "{\"rumpus_settings\": 2, \"volume\": 15}";
    RpPreferences settings = usual();
    RpError notice;
    write_text(RP_SETTINGS_FILE, later);
    assert_false(rp_settings_load(&settings, "./", &notice));
    assert_int_equal(settings.volume, 15);
    assert_false(save_volume(10, &notice));
    assert_contains(notice.message, "later version");
    assert_string_equal(read_text(RP_SETTINGS_FILE).text, later);

    write_text(RP_SETTINGS_FILE, "{\"gamma\": 2.2, \"keys\": {\"golf\": {\"putt\": \"G\", \"holes\": 18}}}");
    assert_true(save_volume(10, &notice));
    const char *const kept[] = {"\"gamma\": 2.2,", "\"putt\": \"G\"", "\"holes\": 18\n", "\"volume\": 10"};
    for (int i = 0; i < RP_COUNT(kept); i++) assert_contains(read_text(RP_SETTINGS_FILE).text, kept[i]);
    rp_settings_free(&settings);
}

TEST(what_could_not_be_saved_goes_with_the_next_attempt) {
    RpPreferences settings = usual(), saved = usual();
    RpProgress progress = {0};
    RpError notice;
    write_text("home", "not a folder");
    settings.volume = 10;
    rp_progress_raise(&progress, "best", 7);
    assert_false(rp_progress_sync(&progress, "home/", &notice));
    assert_false(rp_settings_save(&settings, &saved, "home/", &notice));
    assert_contains(notice.message, "not being saved");

    assert_true(rp_file_remove("home") && rp_folder_make("home", &notice));
    assert_true(rp_settings_save(&settings, &saved, "home/", &notice) && rp_progress_sync(&progress, "home/", &notice));
    assert_contains(read_text("home/settings.json").text, "\"volume\": 10");
    assert_contains(read_text("home/progress.json").text, "\"best\"");
    rp_settings_free(&settings);
    rp_settings_free(&saved);
    rp_array_free(&progress);
}

#define COPIES 3
#define SAVES 6

static int save_at_once(int copy) {
    RpPreferences settings = usual(), saved = usual();
    RpProgress progress = {0};
    RpBytes path = {0};
    RpError error;
    bool well = true;
    for (int i = copy * SAVES; i < (copy + 1) * SAVES; i++) {
        rp_keymap_unbind(&settings.keymap, (RpKeySlot){settings.keymap.count - 1 - i, 0});
        rp_progress_raise(&progress, rp_chord_name((RpChord){'a' + i, 0}).text, 1);
        RpFileLock *claim = rp_lock_numbered_file(&path, "./", "shot", ".png");
        well = well && rp_settings_save(&settings, &saved, "./", &error) && rp_progress_sync(&progress, "./", &error) &&
               rp_file_write(path.items, "", 0, &error);
        rp_file_unlock(claim);
    }
    return !well;
}

TEST(copies_that_save_at_once_lose_nothing) {
    RpError error;
    write_text(RP_SETTINGS_FILE, "{}");
    for (int copy = 0; copy < COPIES; copy++)
        if (!fork()) _exit(save_at_once(copy));
    for (int status; wait(&status) > 0;) assert_int_equal(status, 0);

    RpPreferences settings = usual();
    RpProgress progress = {0};
    RpFileEntries shots = {0};
    assert_true(rp_settings_load(&settings, "./", &error) && rp_progress_sync(&progress, "./", &error));
    for (int i = 0; i < COPIES * SAVES; i++)
        assert_int_equal(settings.keymap.items[settings.keymap.count - 1 - i].keys[0].key, RP_KEY_NONE);
    assert_int_equal(progress.count, COPIES * SAVES);
    rp_folder_list(".", ".png", &shots);
    assert_int_equal(shots.count, COPIES * SAVES);
    rp_array_free(&shots);
    rp_settings_free(&settings);
    rp_array_free(&progress);
}

static Window open_world(const char *settings, const char *world) {
    write_text(RP_SETTINGS_FILE, settings);
    write_text("world.json", world);
    Window window = open_window();
    drop(&window, "world.json");
    return window;
}

TEST(the_screen_stops_the_clock_and_the_keyboard_alone_sets_all_on_it) {
    Window window = open_world("{}", "{\"rumpus\": 1}");
    const RpKey keys[] = {RP_KEY_F(6),  RP_KEY_RIGHT, RP_KEY_LEFT,  RP_KEY_DOWN, RP_KEY_RIGHT, RP_KEY_DOWN,
                          RP_KEY_ENTER, RP_KEY_DOWN,  RP_KEY_ENTER, RP_KEY_DOWN, RP_KEY_ENTER};
    for (int i = 0; i < RP_COUNT(keys); i++) type(&window, keys[i]);
    run_frames(&window, 10, FRAME);
    assert_int_equal(play_of(&window)->step, 0);
    type(&window, RP_KEY_ESCAPE);
    run_frames(&window, 10, FRAME);
    assert_true(play_of(&window)->step >= 10);
    close_window(&window);

    window = open_window();
    assert_contains(read_text(RP_SETTINGS_FILE).text, "\"volume\": 75");
    assert_near(window.list->scale, 1.1, 1e-6);
    assert_true(window.requests.full_screen && window.list->reduces_shake && window.list->reduces_flashing);
    rp_game_start_windowed(window.game);
    run_frames(&window, 1, 0);
    assert_false(window.requests.full_screen);
    close_window(&window);
    assert_contains(read_text(RP_SETTINGS_FILE).text, "\"full_screen\": true");
}

TEST(the_interface_grows_and_shrinks_only_as_far_as_fits) {
    const int sizes[][2] = {{800, 600}, {1280, 720}, {1280, 1024}, {1920, 1200}, {3840, 2160}, {700, 1400}};
    RpDrawList *list = rp_draw_create(NULL);
    for (int i = 0; i < RP_COUNT(sizes); i++) {
        rp_draw_begin(list, sizes[i][0], sizes[i][1]);
        float usual_scale = list->scale;
        rp_draw_magnify(list, 1.2f);
        assert_true(list->screen.width > 959.9f && list->screen.height > 599.9f && list->scale >= usual_scale);
        rp_draw_magnify(list, 0.5f);
        assert_near(list->scale, fmin(fmax(usual_scale / 2, 0.75), usual_scale), 1e-5);
    }
    rp_draw_destroy(list);
}

typedef struct Jolt {
    double shake, flash; /* the most in any frame: in units, and the rise in the brightness of all that brightens */
} Jolt;

static Jolt jolt_of_a_blast(const char *settings) {
    write_text(RP_SETTINGS_FILE, settings);
    Window window = open_window();
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(window.game, rp_scene_named("workshop"), &setup, &error));
    type(&window, 'X');
    run_frames(&window, 4, 0.25);
    RpImage before = rp_raster_frame(window.list, NULL);
    RpRect screen = window.list->screen;
    RpPoint in_the_dark_ground =
        rp_camera_to_world(camera_of(&window), (RpVec){0.3f * screen.width, 0.76f * screen.height});
    int rows_above_the_hints = before.height * 9 / 10; /* which change at the first edit */
    mouse(&window, RP_INPUT_BUTTON_DOWN, in_the_dark_ground);
    mouse(&window, RP_INPUT_BUTTON_UP, in_the_dark_ground);
    Jolt jolt = {0};
    for (int frame = 0; frame < 4; frame++) {
        run_frames(&window, 1, FRAME);
        jolt.shake = fmax(jolt.shake, rp_length(camera_of(&window)->shake));
        RpImage now = rp_raster_frame(window.list, NULL);
        double rise = 0;
        for (int i = 0; i < now.width * rows_above_the_hints; i++)
            rise += fmax((double)(now.pixels[i] >> 8 & 0xff) - (before.pixels[i] >> 8 & 0xff), 0);
        jolt.flash = fmax(jolt.flash, rise);
        free(before.pixels);
        before = now;
    }
    free(before.pixels);
    close_window(&window);
    return jolt;
}

TEST(a_blast_neither_shakes_nor_flashes_for_those_who_ask) {
    Jolt full = jolt_of_a_blast("{}"), gentle = jolt_of_a_blast("{\"reduce_shake\": true, \"reduce_flashing\": true}");
    Jolt steady = jolt_of_a_blast("{\"reduce_shake\": true}");
    assert_true(full.shake > 0.5);
    assert_near(steady.shake + gentle.shake, 0, 0);
    assert_at_most(gentle.flash, steady.flash / 2);
}

TEST(every_unknown_name_is_shown_in_the_window_with_what_was_meant) {
    write_text(RP_SETTINGS_FILE, "{\"volme\": 35, \"reduce_shake\": true, \"zzz\": 1, \"keys\": {\"lancher\": {},"
                                 " \"everywhere\": {\"restrat\": \"F7\", \"quit\": [\"F8\"]}}}");
    Window window = open_window();
    const char *const named[] = {"\"volme\"; did you mean \"volume\"", "\"zzz\"",
                                 "\"lancher\"; did you mean \"launcher\"",
                                 "keys.everywhere: unknown control \"restrat\"; did you mean \"restart\""};
    for (int i = 0; i < RP_COUNT(named); i++) assert_contains(window.game->ui->toasts[0].text, named[i]);
    assert_true(window.game->profile.settings.reduce_shake);
    assert_string_equal(words_in(&window.game->profile.settings, "launcher", "{quit}").text, "F8");
    close_window(&window);
}

TEST(a_save_that_would_drop_comments_keeps_a_copy) {
    const char *mine = "{\"volume\": 30} // for the classroom";
    RpError notice;
    write_text(RP_SETTINGS_FILE, mine);
    assert_false(save_volume(10, &notice));
    assert_contains(notice.message, "settings.backup-1.json");
    assert_string_equal(read_text("settings.backup-1.json").text, mine);
    assert_contains(read_text(RP_SETTINGS_FILE).text, "\"volume\": 10");
    assert_true(save_volume(20, &notice));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_sample_of_version_1_reads),
        scratch_test(a_wrong_value_is_named_and_passed_over_and_the_rest_is_used),
        scratch_test(a_damaged_file_is_set_aside_beside_any_earlier_one),
        scratch_test(what_a_later_version_wrote_is_kept),
        scratch_test(what_could_not_be_saved_goes_with_the_next_attempt),
        scratch_test(copies_that_save_at_once_lose_nothing),
        scratch_test(the_screen_stops_the_clock_and_the_keyboard_alone_sets_all_on_it),
        cmocka_unit_test(the_interface_grows_and_shrinks_only_as_far_as_fits),
        scratch_test(a_blast_neither_shakes_nor_flashes_for_those_who_ask),
        scratch_test(every_unknown_name_is_shown_in_the_window_with_what_was_meant),
        scratch_test(a_save_that_would_drop_comments_keeps_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
