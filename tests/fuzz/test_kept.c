/* The fuzzers' seeds and finds. A name that starts with "bad-" must be refused, and any other taken. */
#include "readers.h"

#include "base/os/folder.h"
#include "scratch.h"

static void try_kept(const Reader *reader, const char *path, bool is_bad) {
    RpBytes input = {0};
    RpError error;
    bool taken = false;
    if (!rp_file_read(path, RP_MEGABYTE, &input, &error) || !reader->try_input(&input, &taken, &error))
        fail_msg("%s: %s", path, error.message);
    if (taken == is_bad) fail_msg("%s: %s", path, taken ? "is taken" : error.message);
    rp_array_free(&input);
}

TEST(each_is_taken_or_refused_and_breaks_no_rule) {
    RpFileEntries files = {0};
    RpBytes path = {0};
    for (const Reader *reader = readers; reader->name; reader++) {
        rp_bytes_cut(&path, 0);
        rp_bytes_add_format(&path, TESTS_DIR "/fuzz/kept/%s/", reader->name);
        rp_folder_list(path.items, "", &files);
        assert_true(files.count > 0);
        for (int i = 0, folder = path.count; i < files.count; i++) {
            rp_bytes_cut(&path, folder);
            rp_bytes_add_text(&path, files.items[i].name);
            try_kept(reader, path.items, !strncmp(files.items[i].name, "bad-", 4));
        }
    }
    rp_array_free(&files);
    rp_array_free(&path);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_is_taken_or_refused_and_breaks_no_rule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
