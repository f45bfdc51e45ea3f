#include "scratch.h"

#include "platform/files.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_data_folder_follows_the_xdg_specification),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
