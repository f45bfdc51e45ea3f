/* Packs, the pages of levels, and what counts as a record, in every scene that has them. */
#include "base/assets.h"
#include "play/level_menu.h"
#include "player.h"
#include "scenes/letters/rules.h"
#include "scenes/table.h"
#include "scratch.h"
#include "ui/ui.h"

/* A list of levels or of chapters, with ' for ". */
static bool read_pack(RpPack *pack, const char *name, const char *list, RpError *error) {
    RpBytes text = {0};
    rp_bytes_add_format(&text, "{'rumpus_pack': 1, 'lookahead': 2, '%s': [%s]}",
                        strstr(list, "'levels'") ? "chapters" : "levels", list);
    for (char *at = text.items; (at = strchr(at, '\''));) *at = '"';
    bool read = rp_pack_read(pack, name, text.items, (size_t)text.count, error);
    rp_array_free(&text);
    return read;
}

TEST(every_file_of_a_pack_is_listed_and_starts_by_its_number) {
    int packs = 0;
    for (int i = 0; i < rp_scene_count(); i++) {
        const RpScene *scene = rp_scene_at(i);
        if (!scene->pack) continue;
        packs++;
        RpPack pack = {0};
        RpError error;
        char text[64];
        int files;
        if (!rp_pack_open(&pack, scene->pack, &error)) fail_msg("%s", error.message);
        snprintf(text, sizeof text, "packs/%s/", scene->pack);
        rp_assets_under(text, &files);
        assert_int_equal(files, 1 + pack.levels.count);
        for (int k = 0; k < pack.levels.count; k++) {
            RpSetup setup = rp_setup_default();
            RpPlay play;
            snprintf(text, sizeof text, "level=%d", pack.levels.items[k].number);
            if (!rp_setup_set(&setup, scene, text, &error) || !rp_play_start(&play, scene, &setup, &error))
                fail_msg("%s", error.message);
            assert_string_equal(scene->goal(&play).level, pack.levels.items[k].id);
            assert_true(play.world->level.title.entry && play.world->level.hint.entry);
            rp_play_free(&play);
            rp_setup_free(&setup);
        }
        rp_array_free(&pack.levels);
    }
    assert_true(packs >= 2);
}

TEST(a_bad_list_is_refused_with_its_place_and_cause) {
    const char *const cases[][2] = {
        {"", "assets/packs/mine/pack.json: levels: needs a level"},
        {"{'number': 1, 'id': 'a'}, {'number': 1, 'id': 'b'}", "levels[1].number: is the same as an earlier"},
        {"{'number': 1, 'id': 'a'}, {'number': 2, 'id': 'a'}", "levels[1].id: is the same as an earlier"},
        {"{'number': 1, 'id': 'Big One'}", "levels[0].id: must be 1 to 39 small letters"},
        {"{'id': 'a'}", "levels[0].number: is missing"},
        {"{'levels': [{'number': 1, 'id': 'a'}]}", "chapters[0].title: is missing"},
        {"{'title': 'A', 'levels': []}", "chapters[0].levels: needs a level"},
        {"{'title': 'A', 'levels': [{'number': 1, 'id': 'a'}]}, {'title': 'B', 'levels': [{'number': 1, 'id': 'b'}]}",
         "chapters[1].levels[0].number: is the same as an earlier"},
        {"{'numbr': 1, 'id': 'a'}", "number"}};
    RpPack pack = {0};
    RpError error;
    for (int i = 0; i < RP_COUNT(cases); i++) {
        assert_false(read_pack(&pack, "mine", cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(pack.levels.count, 0);
    }
}

TEST(an_inserted_level_moves_no_stars_and_no_numbers) {
    RpPack pack = {0};
    RpProgress progress = {0};
    RpError error;
    assert_true(read_pack(&pack, "p", "{'number': 1, 'id': 'a'}, {'number': 2, 'id': 'b'}", &error));
    assert_int_equal(rp_pack_progress(&pack, &progress, RP_BY_SCORE).unlocked, 2);
    rp_progress_raise(&progress, "p.b.stars", 1e30);
    assert_int_equal(rp_pack_progress(&pack, &progress, RP_BY_SCORE).unlocked, 4);

    assert_true(
        read_pack(&pack, "p", "{'number': 1, 'id': 'a'}, {'number': 3, 'id': 'c'}, {'number': 2, 'id': 'b'}", &error));
    assert_string_equal(rp_pack_find(&pack, 2)->id, "b");
    assert_int_equal(rp_pack_find(&pack, 2)->place, 3);
    assert_int_equal(rp_level_record(&progress, "p", "c", RP_BY_SCORE).stars, 0);
    RpPackProgress sum = rp_pack_progress(&pack, &progress, RP_BY_SCORE);
    assert_true(sum.stars == RP_STARS && sum.perfect == 1 && sum.unlocked == 5);
    rp_array_free(&pack.levels);
    rp_array_free(&progress);
}

static RpSession *open_scene(Window *window, const char *name) {
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(window->game, rp_scene_named(name), &setup, &error));
    run_frames(window, 2, FRAME);
    return window->game->stage.session;
}

static void press(Window *window, RpKey key, int times) {
    for (int i = 0; i < times; i++) {
        type(window, key);
        run_frames(window, 2, FRAME);
    }
}

static void click(Window *window, RpVec at) {
    send(window, (RpInput){RP_INPUT_BUTTON_DOWN, at, .button = RP_MOUSE_LEFT});
    send(window, (RpInput){RP_INPUT_BUTTON_UP, at, .button = RP_MOUSE_LEFT});
    run_frames(window, 2, FRAME);
}

/* Letters has 4 by 3 levels to a page. Here the one in place N has the number 201 - N. */
TEST(two_hundred_levels_are_reached_by_keys_and_by_mouse) {
    Window window = open_window();
    RpSession *session = open_scene(&window, "letters");
    RpLevelMenu *menu = session->view.state;
    RpBytes list = {0};
    RpError error;
    for (int place = 1; place <= 200; place++)
        rp_bytes_add_format(&list, "{'number': %d, 'id': 'l%d'},", 201 - place, place);
    assert_true(read_pack(&menu->pack, "letters", list.items, &error));
    rp_array_free(&list);
    press(&window, 'L', 1);

    /* Along the second row, over locked levels, to the second column of page 17. */
    press(&window, RP_KEY_DOWN, 1);
    press(&window, RP_KEY_RIGHT, 16 * 4 + 1);
    press(&window, RP_KEY_ENTER, 1);
    assert_true(menu->open);
    rp_progress_lower(session->view.progress, "letters.l199.seconds", 9);
    press(&window, RP_KEY_LEFT, 2);
    assert_int_equal(menu->cursor, 15 * 12 + 8);
    press(&window, RP_KEY_RIGHT, 2);
    press(&window, RP_KEY_ENTER, 1);
    assert_int_equal(rp_play_option(&session->play, RP_LETTERS_LEVEL), 201 - (16 * 12 + 6));
    assert_false(menu->open);

    press(&window, 'L', 1);
    send(&window, (RpInput){RP_INPUT_POINTER, .pointer = {640, 360}});
    send(&window, (RpInput){RP_INPUT_WHEEL, {640, 360}, .wheel = 3});
    run_frames(&window, 2, FRAME);
    assert_int_equal(menu->cursor, 13 * 12 + 1);
    click(&window, (RpVec){80, 360});
    assert_int_equal((menu->cursor - 1) / 12, 12);
    for (int i = 0; i < 6; i++) click(&window, (RpVec){1200, 360});
    click(&window, (RpVec){240, 160});
    assert_int_equal(rp_play_option(&session->play, RP_LETTERS_LEVEL), 201 - (16 * 12 + 1));
    close_window(&window);
}

TEST(a_page_holds_one_chapter_and_a_bonus_chapter_is_open_from_the_start) {
    Window window = open_window();
    RpSession *session = open_scene(&window, "letters");
    RpLevelMenu *menu = session->view.state;
    RpError error;
    assert_true(read_pack(&menu->pack, "letters",
                          "{'title': 'A', 'levels': [{'number': 1, 'id': 'a'}, {'number': 2, 'id': 'b'}]},"
                          "{'title': 'B', 'levels': [{'number': 3, 'id': 'c'}, {'number': 4, 'id': 'd'}]},"
                          "{'title': 'C', 'bonus': true, 'levels': [{'number': 5, 'id': 'e'}]}",
                          &error));
    const RpPackLevel *level = rp_pack_find(&menu->pack, 4);
    assert_true(level->place == 4 && level->chapter == 1 && level->chapter_place == 2 && level->out_of == 5);
    press(&window, 'L', 1);
    press(&window, RP_KEY_RIGHT, 2);
    assert_int_equal(menu->cursor, 3);
    press(&window, RP_KEY_ENTER, 1);
    assert_true(menu->open);
    press(&window, RP_KEY_RIGHT, 2);
    press(&window, RP_KEY_ENTER, 1);
    assert_int_equal(rp_play_option(&session->play, RP_LETTERS_LEVEL), 5);
    close_window(&window);
}

/* Sorts every letter at a stroke. */
static void win_letters(Window *window, RpSession *session) {
    for (int i = 0; i < rp_part_count(session->play.world, RP_PART_FLOCK); i++)
        rp_flock_resize(session->play.world, rp_part(session->play.world, RP_PART_FLOCK, i), 0);
    run_frames(window, 20, FRAME);
    assert_int_equal(rp_letters_goal(&session->play).outcome, RP_WON);
}

TEST(a_run_that_the_player_slowed_sets_no_record) {
    const char *best = "letters.two_of_a_kind.seconds";
    const struct { RpKey slow, resume; } ways[] = {{',', ','}, {'[', ']'}, {'.', 'P'}};
    Window window = open_window();
    RpSession *session = open_scene(&window, "letters");
    for (int i = 0; i < RP_COUNT(ways); i++) {
        press(&window, RP_KEY_SPACE, 1);
        press(&window, ways[i].slow, 1);
        run_frames(&window, 8, FRAME);
        press(&window, ways[i].resume, 1);
        win_letters(&window, session);
        assert_null(rp_progress_find(session->view.progress, best));
        assert_string_equal(rp_view_assist(&session->view), "Slowed down");
        press(&window, 'R', 1);
    }

    /* None of these counts against the player: slowness before the first move and after the win, a pause, a higher
     * speed, and the game's own slow motion. */
    press(&window, ',', 2);
    press(&window, '.', 3);
    press(&window, 'P', 1);
    press(&window, RP_KEY_SPACE, 1);
    press(&window, 'P', 2);
    press(&window, ']', 1);
    press(&window, '[', 1);
    session->view.slow_motion = 0.2f;
    win_letters(&window, session);
    press(&window, '.', 2);
    assert_near(rp_progress_get(session->view.progress, best, 0), rp_letters_goal(&session->play).value, 0);
    assert_null(rp_view_assist(&session->view));
    close_window(&window);
}

static RpGoal always_scoring(const RpPlay *play) {
    return (RpGoal){.value = play->step, .pack = "any", .level = "any", .counts_unwon = true};
}

TEST(slowness_stops_the_records_of_every_scene) {
    const RpRect screen = {0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT};
    for (int i = 0; i < rp_scene_count(); i++) {
        RpScene scene = *rp_scene_at(i);
        scene.goal = always_scoring;
        RpSetup setup = rp_setup_default();
        RpError error;
        RpSession *session = rp_session_open(&scene, &setup, RP_VIEW_WINDOW, NULL, &error);
        RpStage stage = {.session = session};
        rp_stage_advance(&stage, NULL, screen, FRAME);
        stage.speed = -1;
        rp_stage_advance(&stage, NULL, screen, 2 * FRAME);
        assert_true(session->play.step == 2);
        assert_near(rp_progress_get(session->view.progress, "any.any.score", 0), 1, 0);
        rp_stage_free(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_of_a_pack_is_listed_and_starts_by_its_number),
        cmocka_unit_test(a_bad_list_is_refused_with_its_place_and_cause),
        cmocka_unit_test(an_inserted_level_moves_no_stars_and_no_numbers),
        scratch_test(two_hundred_levels_are_reached_by_keys_and_by_mouse),
        scratch_test(a_page_holds_one_chapter_and_a_bonus_chapter_is_open_from_the_start),
        scratch_test(a_run_that_the_player_slowed_sets_no_record),
        scratch_test(slowness_stops_the_records_of_every_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
