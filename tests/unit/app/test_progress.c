#include "app/storage/progress_file.h"
#include "scratch.h"

static double stored(const char *name) {
    RpProgress progress = {0};
    RpError notice;
    assert_true(rp_progress_sync(&progress, "./", &notice));
    double value = rp_progress_get(&progress, name, -1);
    rp_array_free(&progress);
    return value;
}

TEST(the_first_format_is_read_and_not_rewritten) {
    RpProgress nothing = {0};
    RpError notice;
    assert_true(rp_progress_sync(&nothing, "./", &notice));
    assert_false(rp_file_exists(RP_PROGRESS_FILE));

    write_text(RP_PROGRESS_FILE, read_text(TESTS_DIR "/samples/progress-1.json").text);
    assert_near(stored("launcher.1.stars"), 3, 0);
    assert_near(stored("launcher.1.score"), 28450, 0);
    assert_near(stored("launcher.2.stars"), -1, 0);
    assert_string_equal(read_text(RP_PROGRESS_FILE).text, read_text(TESTS_DIR "/samples/progress-1.json").text);
}

TEST(two_copies_of_the_game_keep_the_best_of_both) {
    RpProgress one = {0}, other = {0};
    RpError notice;
    assert_true(rp_progress_raise(&one, "score", 9) && rp_progress_lower(&one, "time", 9));
    assert_false(rp_progress_raise(&one, "score", 8) || rp_progress_lower(&one, "time", 10));
    rp_progress_raise(&one, "mine", 1);
    rp_progress_raise(&other, "score", 5);
    rp_progress_lower(&other, "time", 5);
    assert_true(rp_progress_sync(&one, "./", &notice) && rp_progress_sync(&other, "./", &notice));
    rp_progress_raise(&one, "mine", 2);
    assert_true(rp_progress_sync(&one, "./", &notice));
    rp_progress_raise(&other, "theirs", 3);
    assert_true(rp_progress_sync(&other, "./", &notice));

    assert_near(stored("score"), 9, 0);
    assert_near(stored("time"), 5, 0);
    assert_near(stored("mine"), 2, 0);
    assert_near(stored("theirs"), 3, 0);
    rp_array_free(&one);
    rp_array_free(&other);
}

TEST(each_damaged_file_is_set_aside) {
    const char *const damaged[] = {"{\"rumpus_progress\": 1, \"rec", "", "[]", "{\"rumpus_progress\": 1}",
                                   "{\"rumpus_progress\": 1, \"records\": {\"a\": 1, \"b\": \"x\"}}"};
    char aside[64];
    for (int i = 0; i < RP_COUNT(damaged); i++) {
        write_text(RP_PROGRESS_FILE, damaged[i]);
        RpProgress progress = {0};
        RpError notice;
        rp_progress_raise(&progress, "score", i);
        assert_false(rp_progress_sync(&progress, "./", &notice));
        snprintf(aside, sizeof aside, RP_PROGRESS_FILE ".damaged-%d", i + 1);
        assert_contains(notice.message, aside);
        assert_near(stored("score"), i, 0);
        rp_array_free(&progress);
    }
    for (int i = 0; i < RP_COUNT(damaged); i++) {
        snprintf(aside, sizeof aside, RP_PROGRESS_FILE ".damaged-%d", i + 1);
        assert_string_equal(read_text(aside).text, damaged[i]);
    }
}

TEST(a_later_version_is_left_alone) {
    write_text(RP_PROGRESS_FILE, "{\"rumpus_progress\": 2}");
    RpProgress progress = {0};
    RpError notice;
    rp_progress_raise(&progress, "score", 7);
    assert_false(rp_progress_sync(&progress, "./", &notice));
    assert_contains(notice.message, "later version");
    assert_string_equal(read_text(RP_PROGRESS_FILE).text, "{\"rumpus_progress\": 2}");
    rp_array_free(&progress);
}

TEST(what_could_not_be_written_goes_with_the_next_save) {
    RpProgress progress = {0};
    RpError notice;
    rp_progress_raise(&progress, "first", 1);
    assert_false(rp_progress_sync(&progress, "nowhere/", &notice));
    assert_contains(notice.message, "not being saved");
    rp_progress_raise(&progress, "second", 2);
    assert_true(rp_progress_sync(&progress, "./", &notice));
    assert_near(stored("first"), 1, 0);
    rp_array_free(&progress);
}

TEST(a_bad_record_costs_only_itself) {
    const char *const files[][2] = {
        {"{\"rumpus_progress\": 1, \"records\": {\"a\": 3, \"b\": \"3\", \"c\": 2}}", "records.b"},
        {"{\"rumpus_progress\": 1, \"records\": {\"b\": 1e99, \"d\": null, \"a\": 3, \"c\": 2}}", "records.b"},
        {"{\"records\": {\"a\": 3, \"c\": 2}}", "rumpus_progress"},
    };
    for (int i = 0; i < RP_COUNT(files); i++) {
        RpProgress progress = {0};
        RpError notice;
        write_text(RP_PROGRESS_FILE, files[i][0]);
        assert_false(rp_progress_sync(&progress, "./", &notice));
        assert_contains(notice.message, files[i][1]);
        assert_int_equal(progress.count, 2);
        assert_true(stored("a") == 3 && stored("b") == -1 && stored("c") == 2);
        assert_string_equal(read_text(RP_PROGRESS_FILE ".damaged-1").text, files[0][0]);
        rp_array_free(&progress);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_format_is_read_and_not_rewritten),
        scratch_test(two_copies_of_the_game_keep_the_best_of_both),
        scratch_test(each_damaged_file_is_set_aside),
        scratch_test(a_later_version_is_left_alone),
        scratch_test(what_could_not_be_written_goes_with_the_next_save),
        scratch_test(a_bad_record_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
