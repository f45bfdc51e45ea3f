#include "app/storage/progress_file.h"
#include "play/pack.h"
#include "scratch.h"

static double stored(const char *name) {
    RpProgress progress = {0};
    RpError notice;
    assert_true(rp_progress_sync(&progress, "./", &notice));
    double value = rp_progress_get(&progress, name, -1);
    rp_array_free(&progress);
    return value;
}

TEST(each_format_is_read_and_not_rewritten) {
    RpProgress nothing = {0};
    RpError notice;
    assert_true(rp_progress_sync(&nothing, "./", &notice));
    assert_false(rp_file_exists(RP_PROGRESS_FILE));

    const char *const samples[] = {TESTS_DIR "/samples/progress-1.json", TESTS_DIR "/samples/progress-2.json"};
    for (int i = 0; i < RP_COUNT(samples); i++) {
        write_text(RP_PROGRESS_FILE, read_text(samples[i]).text);
        assert_near(stored("launcher.first_flight.stars"), 3, 0);
        assert_near(stored("launcher.first_flight.score"), 28450, 0);
        assert_near(stored("launcher.glass_house.stars"), -1, 0);
        assert_near(stored("charges.steer.score"), 4, 0);
        assert_string_equal(read_text(RP_PROGRESS_FILE).text, read_text(samples[i]).text);
    }
}

/* In version 1, level 5 of Letters gave gold for 62 s, silver for 95 s and bronze for 165 s. */
TEST(every_record_of_version_1_is_carried_over) {
    const struct {
        const char *pack, *name;
        int count;
    } kinds[] = {{"launcher", "stars", 15}, {"launcher", "score", 15}, {"letters", "seconds", 12}};
    RpBytes text = {0};
    rp_bytes_add_text(&text, "{'rumpus_progress': 1, 'records': {'planet.best': 51.5, 'murmuration.panic': 61, "
                             "'ricochet.solo.score': 900, 'launcher.99.stars': 2");
    for (int i = 0; i < RP_COUNT(kinds); i++)
        for (int number = 1; number <= kinds[i].count; number++)
            rp_bytes_add_format(&text, ", '%s.%d.%s': %d", kinds[i].pack, number, kinds[i].name, 19 * number);
    rp_bytes_add_text(&text, "}}");
    for (char *at = text.items; (at = strchr(at, '\''));) *at = '"';
    write_text(RP_PROGRESS_FILE, text.items);
    rp_array_free(&text);

    RpProgress progress = {0};
    RpError error;
    rp_progress_raise(&progress, "new", 1);
    assert_true(rp_progress_sync(&progress, "./", &error));
    rp_array_free(&progress);
    assert_contains(read_text(RP_PROGRESS_FILE).text, "\"rumpus_progress\": 2");
    RpPack pack = {0};
    char name[80];
    for (int i = 0; i < RP_COUNT(kinds); i++) {
        assert_true(rp_pack_open(&pack, kinds[i].pack, &error));
        for (int number = 1; number <= kinds[i].count; number++) {
            snprintf(name, sizeof name, "%s.%s.%s", pack.name, rp_pack_find(&pack, number)->id, kinds[i].name);
            assert_near(stored(name), 19 * number, 0);
        }
    }
    rp_array_free(&pack.levels);
    assert_near(stored("letters.leaky_pen.stars"), 2, 0);
    assert_near(stored("letters.final_draft.stars"), -1, 0);
    assert_near(stored("planet.home.seconds"), 51.5, 0);
    assert_near(stored("murmuration.panic"), 61, 0);
    assert_near(stored("ricochet.solo.score"), 900, 0);
    assert_near(stored("launcher.99.stars"), 2, 0);
    assert_near(stored("launcher.1.stars"), -1, 0);
}

TEST(there_is_room_for_the_records_of_any_number_of_levels) {
    RpProgress progress = {0};
    RpError error;
    char name[32];
    for (int i = 0; i < 12000; i++) {
        snprintf(name, sizeof name, "pack.level_%d.stars", i);
        assert_true(rp_progress_raise(&progress, name, i));
    }
    assert_true(rp_progress_sync(&progress, "./", &error));
    rp_array_free(&progress);
    assert_true(rp_progress_sync(&progress, "./", &error));
    for (int i = 0; i < 12000; i++) {
        snprintf(name, sizeof name, "pack.level_%d.stars", i);
        assert_near(rp_progress_get(&progress, name, -1), i, 0);
    }
    rp_array_free(&progress);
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
    write_text(RP_PROGRESS_FILE, "{\"rumpus_progress\": 3}");
    RpProgress progress = {0};
    RpError notice;
    rp_progress_raise(&progress, "score", 7);
    assert_false(rp_progress_sync(&progress, "./", &notice));
    assert_contains(notice.message, "later version");
    assert_string_equal(read_text(RP_PROGRESS_FILE).text, "{\"rumpus_progress\": 3}");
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
        scratch_test(each_format_is_read_and_not_rewritten),
        scratch_test(every_record_of_version_1_is_carried_over),
        scratch_test(there_is_room_for_the_records_of_any_number_of_levels),
        scratch_test(two_copies_of_the_game_keep_the_best_of_both),
        scratch_test(each_damaged_file_is_set_aside),
        scratch_test(a_later_version_is_left_alone),
        scratch_test(what_could_not_be_written_goes_with_the_next_save),
        scratch_test(a_bad_record_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
