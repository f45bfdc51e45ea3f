#include "scratch.h"

#include "base/os/folder.h"
#include "platform/files.h"

#include <SDL.h>
#include <sys/stat.h>

static void assert_data_folder(const char *home, const char *expected_within) {
    char folder[1024], expected[1024];
    snprintf(expected, sizeof expected, "%s/%s", home, expected_within);
    assert_true(rp_data_folder(folder, sizeof folder));
    assert_string_equal(folder, expected);
    assert_true(rp_file_exists(folder));
}

static void the_data_folder_follows_the_xdg_specification(void **state) {
    const char *home = *state, *const ignored[] = {"", "relative", "./relative", "~/data"};
    setenv("HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    assert_data_folder(home, ".local/share/rumpus/");
    for (int i = 0; i < RP_COUNT(ignored); i++) {
        setenv("XDG_DATA_HOME", ignored[i], 1);
        assert_data_folder(home, ".local/share/rumpus/");
    }
    setenv("XDG_DATA_HOME", home, 1);
    assert_data_folder(home, "rumpus/");
}

TEST(opening_a_folder_says_when_it_fails) {
    RpError error;
    setenv("PATH", ".", 1);
    assert_false(rp_folder_show("/my data/", &error));
    assert_contains(error.message, "/my data/: cannot be opened");
    write_text("xdg-open", "#!/bin/sh\nexit 3\n");
    chmod("xdg-open", 0700);
    assert_false(rp_folder_show("/my data/", &error));
    write_text("xdg-open", "#!/bin/sh\ntest \"$1\" = '/my data/'\n");
    assert_true(rp_folder_show("/my data/", &error));
}

/* SDL gives the same for no text as for more than it can fetch. */
TEST(a_paste_that_brings_nothing_is_not_called_empty) {
    RpBytes text = {0};
    RpError error;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    assert_false(rp_clipboard_paste(&text, &error));
    assert_contains(error.message, "more than can be pasted");
    rp_clipboard_copy("abc");
    assert_true(rp_clipboard_paste(&text, &error));
    assert_string_equal(text.items, "abc");
    rp_array_free(&text);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_data_folder_follows_the_xdg_specification),
        scratch_test(opening_a_folder_says_when_it_fails),
        scratch_test(a_paste_that_brings_nothing_is_not_called_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
