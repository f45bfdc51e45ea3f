/* Variables, watches, stops, goals and sweeps, as a user of the command line meets them. */
#include "shell.h"

#include <stdlib.h>

static void write_throw(void) {
    write_text(
        "throw.json",
        "{\"gravity\": [0, -10], \"variables\": {\"V\": 10, \"angle\": {\"value\": 30, \"min\": 0, \"max\": 90}},"
        " \"bodies\": [{\"name\": \"ball\", \"velocity\": [\"=V * cos(rad(angle))\", \"=V * sin(rad(angle))\"]}],"
        " \"watch\": {\"Range\": \"=ball.x - ball.vx * ball.y / ball.vy\"}, \"stop\": \"=ball.y < 0\"}");
}

static double number(const json_t *report, const char *object, const char *key) {
    const json_t *value = json_object_get(object ? json_object_get(report, object) : report, key);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

TEST(a_run_ends_at_its_stop_and_reports_its_values) {
    write_throw();
    json_t *report = rumpus_json("run throw.json --set V=20.1 --json --record throw.replay");
    assert_near(number(report, NULL, "steps"), ceil(2 * 20.1 * 0.5 / 10 * 60), 0);
    assert_near(number(report, "values", "Range"), 20.1 * 20.1 * sqrt(0.75) / 10, 0.01);
    assert_near(number(report, "values", "V"), 20.1, 0);
    json_t *replayed = rumpus_json("run throw.replay --json");
    assert_true(json_equal(json_object_get(report, "hash"), json_object_get(replayed, "hash")));
    json_decref(replayed);
    json_decref(report);
}

TEST(a_sweep_gives_the_textbook_range_on_any_number_of_threads) {
    write_throw();
    Result one = rumpus("run throw.json --sweep angle=15:75:7.5 --set V=20 --threads 1");
    assert_string_equal(one.out.text, rumpus("run throw.json --sweep angle=15:75:7.5 --set V=20 --threads 5").out.text);
    assert_int_equal(strncmp(one.out.text, "angle,Range", 11), 0);
    char *row = strchr(one.out.text, '\n');
    for (int i = 0; i < 9; i++) {
        double angle = strtod(row, &row);
        assert_near(angle, 15 + 7.5 * i, 0);
        assert_near(strtod(row + 1, &row), 400 * sin(angle * acos(-1) / 90) / 10, 0.01);
    }
    assert_int_equal(strspn(row, "\r\n"), strlen(row));
    assert_contains(rumpus("run throw.json --sweep V=0.3:-0.3:-0.1 --steps 0").out.text, "\n0,");
    assert_contains(rumpus("run throw.json --sweep V=0:0.3:0.1 --steps 0").out.text, "\n0.3,");
}

TEST(a_key_reaches_the_goal) {
    write_text("cart.json",
               "{\"bodies\": [{\"name\": \"cart\", \"type\": \"kinematic\", \"velocity\": [\"=6 * key.w\", 0]}],"
               " \"goal\": \"=cart.x > 0.95\"}");
    write_text("keys.json", "[{\"step\": 20, \"press\": \"key_w\"}]");
    json_t *idle = rumpus_json("run cart.json --json"), *driven = rumpus_json("run cart.json --input keys.json --json");
    assert_string_equal(json_string_value(json_object_get(json_object_get(idle, "scene"), "state")), "playing");
    assert_string_equal(json_string_value(json_object_get(json_object_get(driven, "scene"), "state")), "won");
    assert_near(number(driven, NULL, "steps"), 20 + 10, 0);
    json_decref(idle);
    json_decref(driven);
}

TEST(mistakes_are_named) {
    write_throw();
    assert_refused("run throw.json --set angel=1", 2, "unknown variable \"angel\"; did you mean \"angle\"?");
    assert_refused("run throw.json --set angle=steep", 2, "angle: must be a number");
    assert_refused("run throw.json --sweep angel=1:2:1", 2, "did you mean \"angle\"?");
    assert_refused("run throw.json --sweep angle=1:2", 2, "NAME=FROM:TO:STEP");
    assert_refused("run throw.json --sweep angle=1:2:0", 2, "the step must be above 0");
    assert_refused("run throw.json --sweep angle=0:1:1e-9", 2, "limit");
    assert_refused("run throw.json --sweep angle=1:2:1 --json", 2, "takes no --json");
    assert_refused("run throw.json --sweep V=0:1e5:2e4", 1,
                   "throw.json: bodies[0].velocity[0] (of \"ball\"): gives 17320.51");
    write_text("loop.json", "{\"script\": [\"function step()\", \"while t > 0.1 do end end\"]}");
    assert_refused("run loop.json --save loop.json", 1, "loop.json: script: line 2: went past its budget of work");
    assert_contains(read_text("loop.json").text, "{\"script\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_ends_at_its_stop_and_reports_its_values),
        scratch_test(a_sweep_gives_the_textbook_range_on_any_number_of_threads),
        scratch_test(a_key_reaches_the_goal),
        scratch_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
