/* The daily challenge, and what the picker says of a player's progress. */
#include "app/cli/arguments.h"
#include "app/daily/daily.h"
#include "player.h"
#include "scenes/letters/letters.h"
#include "scenes/letters/rules.h"
#include "scratch.h"

TEST(dates_follow_the_calendar) {
    const struct {
        const char *text;
        int32_t day;
    } known[] = {{"1970-01-01", 0}, {"2000-02-29", 11016}, {"2000-03-01", 11017}, {"2038-01-19", 24855}};
    int32_t day;
    for (int i = 0; i < RP_COUNT(known); i++) assert_true(rp_day_parse(known[i].text, &day) && day == known[i].day);
    for (int32_t wanted = 0; wanted < 60000; wanted += 7)
        assert_true(rp_day_parse(rp_day_text(wanted).text, &day) && day == wanted);
    const char *const bad[] = {"",           "2027",       "2027-1-1",   "2027-02-29", "2100-02-29",
                               "2027-13-01", "2027-00-10", "2027-04-31", "1969-12-31", "2027-01-011"};
    for (int i = 0; i < RP_COUNT(bad); i++) assert_false(rp_day_parse(bad[i], &day));
}

TEST(every_game_takes_its_turn_and_keeps_the_days_own_record) {
    int turns[32] = {0};
    for (int32_t day = 20819; day < 20819 + 2 * rp_scene_count(); day++) {
        RpSetup setup;
        RpPlay play;
        RpError error;
        const RpScene *scene = rp_daily_setup(day, &setup);
        if (!rp_play_start(&play, scene, &setup, &error)) fail_msg("%s", error.message);
        assert_true(rp_play_apply(&play, rp_command_restart(RP_NONE, 0), &error));
        assert_string_equal(rp_goal_for_records(&play).pack, "daily");
        assert_string_equal(rp_goal_for_records(&play).level, rp_day_text(day).text);
        assert_true(rp_play_apply(&play, rp_command_restart(0, rp_play_option(&play, 0)), &error));
        assert_string_not_equal(rp_goal_for_records(&play).pack, "daily");
        for (int i = 0; i < rp_scene_count(); i++) turns[i] += rp_scene_at(i) == scene;
        rp_play_free(&play);
        rp_setup_free(&setup);
    }
    for (int i = 0; i < rp_scene_count(); i++)
        assert_int_equal(turns[i] >= 2, rp_scene_at(i)->pack || rp_scene_at(i)->is_seeded);
}

/* Letters has 24, of which the first two only teach. */
TEST(levels_come_equally_often) {
    int times[25] = {0};
    for (int32_t day = 0, seen = 0; seen < 2 * 22; day++) {
        RpSetup setup;
        if (rp_daily_setup(day, &setup) == &rp_letters_scene) times[(int)setup.given.items[0]]++, seen++;
        rp_setup_free(&setup);
    }
    for (int level = 1; level <= 24; level++) assert_int_equal(times[level], level > 2 ? 2 : 0);
}

TEST(the_command_line_takes_a_date_and_nothing_else) {
    RpArguments arguments;
    RpError error;
    assert_true(
        rp_arguments_parse(&arguments, 5, (char *[]){"rumpus", "run", "daily", "--set", "date=2027-03-09"}, &error));
    assert_true(arguments.scene && arguments.has_seed && arguments.setup.seed == 20270309);
    rp_setup_free(&arguments.setup);
    assert_false(rp_arguments_parse(&arguments, 3, (char *[]){"rumpus", "daily", "--set=date=2027-02-30"}, &error));
    assert_contains(error.message, "2027-02-30");
    assert_false(rp_arguments_parse(&arguments, 3, (char *[]){"rumpus", "daily", "--seed=4"}, &error));
    assert_contains(error.message, "no --seed");
}

TEST(a_streak_lasts_until_a_whole_day_is_missed) {
    RpProgress progress = {0};
    int32_t day;
    rp_progress_raise(&progress, "daily.2026-12-29.score", 5);
    rp_progress_raise(&progress, "daily.2026-12-31.score", 5);
    rp_progress_lower(&progress, "daily.2027-01-01.seconds", 5);
    assert_true(rp_day_parse("2027-01-01", &day));
    assert_int_equal(rp_daily_streak(&progress, day), 2);
    assert_int_equal(rp_daily_streak(&progress, day + 1), 2);
    assert_int_equal(rp_daily_streak(&progress, day + 2), 0);
    rp_array_free(&progress);
}

static void set_stars(RpProgress *progress, const RpPack *pack, int place, int stars) {
    char name[80];
    snprintf(name, sizeof name, "%s.%s.stars", pack->name, pack->levels.items[place - 1].id);
    rp_progress_raise(progress, name, stars);
}

TEST(each_pack_is_counted_and_has_a_level_to_try) {
    for (int i = 0; i < rp_scene_count(); i++) {
        const RpScene *scene = rp_scene_at(i);
        RpPack pack = {0};
        RpProgress progress = {0};
        RpSetup setup = rp_setup_default();
        if (!scene->pack) continue;
        assert_true(rp_pack_open(&pack, scene->pack, &(RpError){0}));
        set_stars(&progress, &pack, 1, 3);
        set_stars(&progress, &pack, 2, 2);
        RpStanding standing = rp_standing_of(scene, &setup, &progress);
        assert_true(standing.stars == 5 && standing.levels == pack.levels.count && standing.awards);
        assert_memory_equal(standing.medals, ((int[]){0, 1, 1}), sizeof standing.medals);
        assert_int_equal(standing.next, pack.levels.items[2].number);
        for (int place = 3; place <= pack.levels.count; place++) set_stars(&progress, &pack, place, 3);
        standing = rp_standing_of(scene, &setup, &progress);
        assert_int_equal(standing.next, pack.levels.items[1].number);
        assert_contains(standing.advice, "Improve: ");
        set_stars(&progress, &pack, 2, 3);
        assert_int_equal(rp_standing_of(scene, &setup, &progress).next, 0);
        rp_array_free(&progress);
        rp_array_free(&pack.levels);
    }
}

static void click_on(Window *window, int kind, const char *name) {
    RpVec at = rp_game_widget_of(window->game, kind, name);
    send(window, (RpInput){RP_INPUT_BUTTON_DOWN, at, .button = RP_MOUSE_LEFT});
    send(window, (RpInput){RP_INPUT_BUTTON_UP, at, .button = RP_MOUSE_LEFT});
    run_frames(window, 2, 0);
    assert_non_null(rp_game_session(window->game));
}

TEST(the_picker_opens_the_daily_and_the_next_level) {
    Window window = open_window();
    click_on(&window, RP_WIDGET_PRESS, "daily");
    assert_string_equal(play_of(&window)->setup.date, rp_day_text(window.game->picker.today).text);
    rp_progress_raise(&window.game->profile.progress, "letters.two_of_a_kind.stars", 1);
    rp_game_show(window.game, NULL);
    run_frames(&window, 1, 0);
    click_on(&window, RP_WIDGET_POINT, "Next: Three's a crowd");
    assert_true(play_of(&window)->scene == &rp_letters_scene &&
                rp_play_option(play_of(&window), RP_LETTERS_LEVEL) == 2);
    close_window(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_follow_the_calendar),
        cmocka_unit_test(every_game_takes_its_turn_and_keeps_the_days_own_record),
        cmocka_unit_test(levels_come_equally_often),
        cmocka_unit_test(the_command_line_takes_a_date_and_nothing_else),
        cmocka_unit_test(a_streak_lasts_until_a_whole_day_is_missed),
        cmocka_unit_test(each_pack_is_counted_and_has_a_level_to_try),
        scratch_test(the_picker_opens_the_daily_and_the_next_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
