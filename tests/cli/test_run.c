#include "base/os/folder.h"
#include "shell.h"

#define FOR_EVER "--steps 2000000000"

/* A fixed post, a stone that is thrown, and one that soon leaves the world. */
static void write_world(void) {
    write_text("world.json",
               "{\"rumpus\": 1, \"gravity\": [0, -10], \"bounds\": [-5000, -5000, 5000, 5000], \"bodies\": ["
               "{\"name\": \"post\", \"type\": \"static\", \"shapes\": [{\"type\": \"circle\", \"radius\": 1}]},"
               "{\"position\": [4999, 0], \"velocity\": [50, 0], \"shapes\": [{\"type\": \"circle\", \"radius\": 1}]},"
               "{\"name\": \"stone\", \"position\": [2000.000001, 0], \"velocity\": [0, 20], \"spin\": 9, \"mass\": 2,"
               " \"shapes\": [{\"type\": \"circle\", \"radius\": 0.1}]}]}");
}

static double member(const json_t *object, const char *key, int index) {
    const json_t *value = json_object_get(object, key);
    if (json_is_array(value)) value = json_array_get(value, index);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

static bool same_hash(const char *line, const char *other_line) {
    json_t *report = rumpus_json(line), *other = rumpus_json(other_line);
    assert_int_equal(json_string_length(json_object_get(report, "hash")), 16);
    bool same = json_equal(json_object_get(report, "hash"), json_object_get(other, "hash"));
    json_decref(report);
    json_decref(other);
    return same;
}

TEST(the_report_keeps_the_files_order_and_every_digit) {
    write_world();
    json_t *report = rumpus_json("run world.json --steps 60 --json"), *bodies = json_object_get(report, "bodies");
    assert_near(member(report, "steps", 0), 60, 0);
    assert_true(member(report, "step_seconds", 0) > 0);
    assert_true(json_is_object(json_object_get(report, "scene")));
    assert_int_equal(json_array_size(bodies), 3);
    assert_near(member(json_array_get(bodies, 0), "position", 1), 0, 0);
    assert_true(json_is_null(json_array_get(bodies, 1)));

    const json_t *stone = json_array_get(bodies, 2);
    assert_near(member(stone, "position", 0), 2000.000001, 1e-10);
    assert_near(member(stone, "position", 1), 20 - 10 / 2.0, 1e-3);
    assert_near(member(stone, "velocity", 1), 20 - 10, 1e-3);
    assert_near(member(stone, "angle", 0), 9, 1e-3);
    assert_near(member(stone, "spin", 0), 9, 1e-5);
    assert_near(member(stone, "mass", 0), 2, 1e-6);
    assert_true(json_is_false(json_object_get(stone, "burning")));
    json_decref(report);
}

TEST(no_steps_take_no_time_and_the_default_is_600) {
    write_world();
    json_t *none = rumpus_json("run world.json --steps 0 --json --csv out.csv");
    json_t *usual = rumpus_json("run world.json --json");
    assert_near(member(none, "step_seconds", 0), 0, 0);
    assert_string_equal(read_text("out.csv").text, "time,body,x,y,angle,vx,vy,spin\n0,stone,2000.000001,0,0,0,20,9\n");
    assert_near(member(usual, "steps", 0), 600, 0);
    json_decref(none);
    json_decref(usual);
}

TEST(the_csv_has_a_row_a_step_and_can_have_standard_output) {
    write_world();
    Result result = rumpus("run world.json --steps 30 --csv -");
    int rows = 0;
    for (const char *at = result.out.text; *at; at++) rows += *at == '\n';
    assert_int_equal(rows, 1 + 31);
    assert_contains(result.out.text, "\n0.5,stone,");
}

TEST(a_world_can_be_saved_over_itself_and_again_to_the_same_bytes) {
    write_world();
    assert_int_equal(rumpus("run world.json --steps 30 --save world.json").status, 0);
    assert_int_equal(rumpus("run world.json --steps 0 --save again.json").status, 0);
    assert_string_equal(read_text("again.json").text, read_text("world.json").text);
    json_t *report = rumpus_json("run again.json --steps 30 --json");
    assert_near(member(json_array_get(json_object_get(report, "bodies"), 1), "position", 1), 15, 1e-3);
    json_decref(report);
}

TEST(a_world_with_a_sling_and_targets_is_a_level) {
    assert_int_equal(rumpus("run launcher --steps 0 --save level.json").status, 0);
    json_t *report = rumpus_json("run level.json --steps 5 --json");
    assert_true(member(json_object_get(report, "scene"), "targets_left", 0) > 0);
    json_decref(report);
}

TEST(only_the_seed_and_the_input_change_a_result) {
    const char *usual = "run charges --set example=crystal --steps 30 --json";
    assert_true(same_hash(usual, "run charges --set example=crystal --steps 30 --json --seed 1 --threads 3 "
                                 "--size 300x500 --screenshot out.png --csv out.csv --save out.json"));
    assert_false(same_hash(usual, "run charges --set example=crystal --steps 30 --json --seed 2"));
    assert_false(same_hash(usual, "run charges --set example=crystal --steps 30 --json --input " TESTS_DIR
                                  "/samples/script-1.json"));
    assert_false(rp_file_exists("rumpus") || rp_file_exists(".local"));
}

TEST(a_screenshot_is_a_png_of_the_size_asked_for) {
    assert_int_equal(rumpus("run charges --steps 1 --size 515x258 --screenshot out.png").status, 0);
    RpBytes png = {0};
    RpError error;
    assert_true(rp_file_read("out.png", RP_MEGABYTE, &png, &error));
    assert_memory_equal(png.items, "\x89PNG", 4);
    assert_memory_equal(png.items + 16, "\0\0\2\3\0\0\1\2", 8);
    rp_array_free(&png);
}

TEST(a_script_acts_before_its_step) {
    write_text("script.json", "[{\"step\": 3, \"pointer\": [1, 2], \"press\": \"primary\", \"release\": \"primary\"}]");
    json_t *before = rumpus_json("run charges --set example=empty --input script.json --json --steps 3 2>/dev/null");
    json_t *after = rumpus_json("run charges --set example=empty --input script.json --json --steps 4");
    size_t walls = json_array_size(json_object_get(before, "bodies"));
    assert_int_equal(json_array_size(json_object_get(after, "bodies")), walls + 1);
    assert_near(member(json_array_get(json_object_get(after, "bodies"), walls), "position", 1), 2, 1e-6);
    json_decref(before);
    json_decref(after);
}

TEST(a_wrong_script_is_refused_with_its_place) {
    const char *const scripts[][2] = {
        {"[{\"step\": 1, \"press\": \"primry\"}]", "script.json: [0].press: unknown action \"primry\"; did you mean"},
        {"[{\"step\": 1, \"pres\": \"up\"}]", "did you mean \"press\"?"},
        {"[{\"step\": 5, \"press\": \"up\"}, {\"step\": 4, \"release\": \"up\"}]", "[1].step: 4 comes after step 5"},
        {"[{\"press\": \"up\"}]", "[0].step"},
        {"[{\"step\": -1, \"press\": \"up\"}]", "[0].step"},
        {"[{\"step\": 1}]", "[0]: does nothing"},
        {"[{\"step\": 1, \"player\": null, \"pointer\": null, \"press\": \"up\", \"release\": null}, {\"step\": 2}]",
         "[1]: does nothing"},
        {"[{\"step\": 1, \"press\": \"up\", \"player\": 3}]", "[0].player"},
        {"[{\"step\": 1, \"pointer\": [1e30, 0]}]", "[0].pointer[0]"},
        {"{}", "must be a list"},
        {"[{", "script.json"},
    };
    for (int i = 0; i < RP_COUNT(scripts); i++) {
        write_text("script.json", scripts[i][0]);
        assert_refused("run charges --json --input script.json", 1, scripts[i][1]);
    }
}

TEST(a_wrong_file_leaves_the_old_outputs) {
    write_text("old", "precious");
    write_text("bad.json", "{\"rumpus\": 1, \"bodies\": [{\"shapes\": [{\"type\": \"circle\", \"radius\": -1}]}]}");
    assert_refused("run bad.json --json --save old", 1, "bad.json: bodies[0].shapes[0].radius: must be above 0");
    assert_refused("run missing.json --csv old", 1, "missing.json: cannot be read");
    assert_refused("run charges --input missing.json --screenshot old", 1, "missing.json: cannot be read");
    assert_string_equal(read_text("old").text, "precious");
}

/* These would take hours if the fault were found only at the end. */
TEST(outputs_that_cannot_be_written_are_found_out_early) {
    write_world();
    assert_refused("run charges " FOR_EVER " --csv nowhere/out.csv", 1, "nowhere/out.csv");
    assert_refused("run charges " FOR_EVER " --save nowhere/out.json", 1, "nowhere/out.json");
    assert_refused("run charges " FOR_EVER " --screenshot nowhere/out.png", 1, "nowhere/out.png");
    write_text("still.json", "{\"rumpus\": 1, \"gravity\": [0, 0], \"bodies\": "
                             "[{\"name\": \"a\", \"shapes\": [{\"type\": \"circle\", \"radius\": 1}]}]}");
    assert_refused("run still.json " FOR_EVER " --csv - | true", 1, "standard output");
}

TEST(names_that_windows_reserves_are_refused_for_every_output) {
    const char *const lines[] = {
        "run charges " FOR_EVER " --save CON.json",       "run charges " FOR_EVER " --csv ./nul",
        "run charges " FOR_EVER " --drops aux/Com1.csv",  "run charges " FOR_EVER " --screenshot 'lpt2 .png'",
        "run charges " FOR_EVER " --record prn.1.replay", "charges --record AUX.replay"};
    assert_true(rp_folder_make("aux", &(RpError){0}));
    for (int i = 0; i < RP_COUNT(lines); i++) assert_refused(lines[i], 1, "cannot be written: Windows keeps the name");
    assert_false(rp_file_exists("CON.json"));
    assert_int_equal(rumpus("run charges --steps 1 --save aux/console.json --csv /dev/null --drops /dev/stdout").status,
                     0);
    assert_true(rp_file_exists("aux/console.json"));
}

TEST(a_full_disk_is_an_error) {
    if (!rp_file_exists("/dev/full")) skip();
    write_world();
    assert_refused("run world.json --csv /dev/full", 1, "/dev/full");
    assert_refused("run world.json --save /dev/full", 1, "/dev/full");
    assert_refused("run world.json --size 64x64 --screenshot /dev/full", 1, "/dev/full");
    assert_refused("run world.json --json >/dev/full", 1, "standard output");
    assert_refused("list >/dev/full", 1, "standard output");
}

TEST(a_recorded_run_plays_back_without_its_files) {
    write_world();
    write_text(
        "drag.json",
        "[{\"step\": 0, \"pointer\": [2000, 0], \"press\": \"primary\"}, {\"step\": 20, \"release\": \"primary\"}]");
    assert_true(
        same_hash("run world.json --input drag.json --steps 50 --record run.json --json", "run run.json --json"));
    assert_true(
        same_hash("run world.json --input drag.json --steps 20 --json 2>/dev/null", "run run.json --steps 20 --json"));
    assert_true(same_hash("run world.json --input drag.json --steps 70 --json", "run run.json --steps 70 --json"));
    assert_int_equal(unlink("world.json"), 0);
    assert_true(same_hash("run run.json --record again.replay --json", "run again.replay --json"));
    assert_refused("run run.json --seed 2", 2, "its own seed");
    assert_refused("run run.json --save run.json", 2, "would overwrite the replay");
    assert_refused("run charges " FOR_EVER " --record nowhere/a.replay", 1, "nowhere/a.replay");
}

TEST(recording_a_replay_keeps_just_the_steps_that_were_run) {
    static const int lengths[] = {0, 20, 21, 45, 70};
    write_world();
    write_text(
        "drag.json",
        "[{\"step\": 0, \"pointer\": [2000, 0], \"press\": \"primary\"}, {\"step\": 20, \"release\": \"primary\"}]");
    assert_int_equal(rumpus("run world.json --input drag.json --steps 50 --record whole.replay").status, 0);
    for (int i = 0; i < RP_COUNT(lengths); i++) {
        char command[100], steps[32];
        snprintf(command, sizeof command, "run whole.replay --steps %d --record part.replay --json", lengths[i]);
        snprintf(steps, sizeof steps, "%d steps in", lengths[i]);
        assert_true(same_hash(command, "run part.replay --json"));
        assert_int_equal(strncmp(rumpus("run part.replay").out.text, steps, strlen(steps)), 0);
    }
}

TEST(a_replay_that_differs_still_plays_and_says_where) {
    write_text(
        "other.replay",
        "{\"rumpus_replay\": 1, \"scene\": \"charges\", \"seed\": \"1\", \"steps\": 40, \"checksums\": [[30, 1, 1]]}");
    Result result = rumpus("run other.replay --record afresh.replay");
    assert_int_equal(result.status, 0);
    assert_contains(result.out.text, "40 steps");
    assert_contains(result.err.text, "other.replay: Playback differs from the recording from step 30 on.");
    assert_string_equal(rumpus("run afresh.replay").err.text, "");
}

TEST(saving_over_a_world_or_a_map_keeps_a_copy_and_says_where) {
    const char *world = "// My notes\n{\"rumpus\": 1, \"bodies\": []}\n";
    write_text("mine.json", world);
    Result result = rumpus("run mine.json --steps 1 --save mine.json");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.err.text, "mine.json: what it held is kept as mine.backup-1.json\n");
    assert_string_equal(read_text("mine.backup-1.json").text, world);

    assert_string_equal(rumpus("run ricochet --steps 0 --seed 1 --save a.map").err.text, "");
    FileText map = read_text("a.map");
    assert_contains(rumpus("run ricochet --steps 0 --seed 2 --save a.map").err.text, "kept as a.backup-1.map");
    assert_string_equal(read_text("a.backup-1.map").text, map.text);

    assert_int_equal(rumpus("run mine.json --steps 0 --save /dev/fd/3 3>>a.map").status, 0);
    assert_false(rp_file_exists("a.backup-2.map"));
}

TEST(a_script_is_played_to_its_end_or_a_message_says_otherwise) {
    write_text("late.json", "[{\"step\": 2, \"pointer\": [1, 2]}, {\"step\": 650, \"pointer\": [1, 3]},"
                            " {\"step\": 700, \"press\": \"primary\", \"release\": \"primary\"}]");
    json_t *idle = rumpus_json("run charges --set example=empty --json --steps 0");
    json_t *played = rumpus_json("run charges --set example=empty --input late.json --json");
    assert_near(member(played, "steps", 0), 701, 0);
    assert_int_equal(json_array_size(json_object_get(played, "bodies")),
                     json_array_size(json_object_get(idle, "bodies")) + 1);
    json_decref(idle);
    json_decref(played);

    Result cut = rumpus("run charges --set example=empty --input late.json --steps 650");
    assert_int_equal(cut.status, 0);
    assert_string_equal(cut.err.text,
                        "late.json: the entries from step 650 on are not played; --steps 701 would play them all\n");
}

TEST(a_file_opens_in_its_scene_whatever_its_name) {
    const char *const cases[][3] = {{"world.json.txt", "{\"rumpus\": 1}", "\"bodies\": []"},
                                    {"arena.json", "#####\n#+ -#\n#####\n", "W+ -W"},
                                    {"flock.map", "abcd", "magnets"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char command[100];
        write_text(cases[i][0], cases[i][1]);
        snprintf(command, sizeof command, "run %s --steps 1 --json --record run.txt", cases[i][0]);
        assert_contains(rumpus(command).out.text, cases[i][2]);
        assert_true(same_hash(command, "run run.txt --json"));
    }
}

TEST(a_body_that_falls_out_of_the_world_is_reported) {
    write_text("fall.json",
               "{\"gravity\": [0, -1000], \"bodies\": [{\"shapes\": [{\"type\": \"circle\", \"radius\": 1}]}]}");
    assert_string_equal(rumpus("run fall.json --steps 260").err.text, ""); /* 9.4 km down */
    Result result = rumpus("run fall.json --steps 280 --json");
    assert_contains(result.err.text, "fall.json: 1 body was removed");
    assert_contains(result.out.text, "\"lost_bodies\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_report_keeps_the_files_order_and_every_digit),
        scratch_test(no_steps_take_no_time_and_the_default_is_600),
        scratch_test(the_csv_has_a_row_a_step_and_can_have_standard_output),
        scratch_test(a_world_can_be_saved_over_itself_and_again_to_the_same_bytes),
        scratch_test(a_world_with_a_sling_and_targets_is_a_level),
        scratch_test(only_the_seed_and_the_input_change_a_result),
        scratch_test(a_screenshot_is_a_png_of_the_size_asked_for),
        scratch_test(a_script_acts_before_its_step),
        scratch_test(a_wrong_script_is_refused_with_its_place),
        scratch_test(a_wrong_file_leaves_the_old_outputs),
        scratch_test(outputs_that_cannot_be_written_are_found_out_early),
        scratch_test(names_that_windows_reserves_are_refused_for_every_output),
        scratch_test(a_full_disk_is_an_error),
        scratch_test(a_recorded_run_plays_back_without_its_files),
        scratch_test(recording_a_replay_keeps_just_the_steps_that_were_run),
        scratch_test(a_replay_that_differs_still_plays_and_says_where),
        scratch_test(saving_over_a_world_or_a_map_keeps_a_copy_and_says_where),
        scratch_test(a_script_is_played_to_its_end_or_a_message_says_otherwise),
        scratch_test(a_file_opens_in_its_scene_whatever_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
