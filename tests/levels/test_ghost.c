/* Ghosts, in each game that has stored solutions. */
#include "app/stage.h"
#include "app/time/replay.h"
#include "harness.h"
#include "scenes/table.h"
#include "scratch.h"

#define MOST_STEPS (90 * RP_STEPS_PER_SECOND)
#define SCREEN ((RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT})

static RpStage open_stage(const RpScene *scene, int level) {
    RpStage stage = {.session = open_level(scene, level, 1), .shows_ghost = true};
    stage.session->view.folder = "./";
    stage.session->history.recording.budget = RP_RECORDING_BUDGET;
    return stage;
}

static void take_step(RpStage *stage) {
    rp_session_step(stage->session, NULL);
    rp_session_look(stage->session, SCREEN, RP_STEP);
    rp_ghost_watch(&stage->ghost, stage->session);
    rp_ghost_follow(&stage->ghost, stage->session, NULL);
}

/* Plays the level's solution, with all from its `first_late` command on so many steps late. Returns the steps in which
 * the ghost was to be seen, and of those, `twins` gets the ones in which its world was the player's. */
static int race(RpStage *stage, int level, int first_late, int late, int *twins) {
    const RpPlay *play = &stage->session->play;
    RpCommands script = load_solution(play->scene, level);
    int seen = *twins = 0;
    for (int step = 0, next = 0; step < MOST_STEPS; step++) {
        RpGoal goal = play->scene->goal(play);
        if (goal.outcome != RP_PLAYING && !goal.is_settling) break;
        while (next < script.count && script.items[next].step + (next >= first_late ? late : 0) <= step)
            rp_session_enter(stage->session, script.items[next++]);
        take_step(stage);
        const RpPlay *ghost = rp_ghost_play(&stage->ghost, stage->session);
        seen += ghost != NULL;
        *twins += ghost && rp_world_hash(ghost->world, 0) == rp_world_hash(play->world, 0);
    }
    rp_commands_free(&script);
    return seen;
}

static void restart(RpStage *stage) { rp_session_enter(stage->session, rp_command_restart(RP_NONE, 0)); }

static bool has_solutions(const RpScene *scene) {
    RpBytes path = {0};
    rp_bytes_add_format(&path, TESTS_DIR "/levels/solutions/%s", scene->pack ? scene->pack : "none");
    bool exists = rp_file_exists(path.items);
    rp_array_free(&path);
    return exists;
}

TEST(the_ghost_of_a_run_keeps_level_with_the_same_run_on_another_day) {
    int games = 0;
    for (int i = 0; i < rp_scene_count(); i++) {
        if (!has_solutions(rp_scene_at(i))) continue;
        games++;
        RpStage stage = open_stage(rp_scene_at(i), 1);
        int twins;
        for (int step = 0; step < 25; step++) take_step(&stage);
        restart(&stage);
        assert_int_equal(race(&stage, 1, 0, 0, &twins), 0);
        rp_stage_free(&stage);

        stage = open_stage(rp_scene_at(i), 1);
        int seen = race(&stage, 1, 0, 0, &twins);
        if (seen < RP_STEPS_PER_SECOND / 2 || twins != seen)
            fail_msg("%s: seen in %d steps, and level in %d", rp_scene_at(i)->name, seen, twins);
        rp_stage_free(&stage);
    }
    assert_true(games > 0);
}

#define PATH "./ghosts/letters.spelling_bee.replay"
enum { SPELLING_BEE = 21, AFTER_FIRST_PRESS = 2 };

static double seconds_in_file(void) {
    RpError error;
    RpSession *replay = rp_replay_open(PATH, RP_VIEW_HEADLESS, NULL, &error);
    if (!replay) fail_msg("%s", error.message);
    GameResult result = play_script(replay, &(RpCommands){0}, MOST_STEPS);
    rp_session_close(replay);
    assert_int_equal(result.outcome, RP_WON);
    return result.value;
}

TEST(only_a_better_run_that_counts_replaces_it) {
    RpStage stage = open_stage(rp_scene_named("letters"), SPELLING_BEE);
    int twins;
    race(&stage, SPELLING_BEE, AFTER_FIRST_PRESS, 60, &twins);
    double first = seconds_in_file();
    restart(&stage);
    assert_true(race(&stage, SPELLING_BEE, AFTER_FIRST_PRESS, 120, &twins) > 0);
    restart(&stage);
    stage.session->view.slowed = true;
    race(&stage, SPELLING_BEE, 0, 0, &twins);
    assert_near(seconds_in_file(), first, 0);
    restart(&stage);
    race(&stage, SPELLING_BEE, 0, 0, &twins);
    assert_near(seconds_in_file(), first - 1, 0.3);
    rp_stage_free(&stage);
}

TEST(it_waits_for_the_first_move_and_comes_back_after_a_rewind) {
    RpStage stage = open_stage(rp_scene_named("letters"), SPELLING_BEE);
    RpSession *session = stage.session;
    int twins;
    race(&stage, SPELLING_BEE, 0, 200, &twins);
    restart(&stage);
    for (int step = 0; step < 30; step++) take_step(&stage);
    assert_null(rp_ghost_play(&stage.ghost, session));
    rp_session_enter(session, rp_command_point((RpPoint){0, 0}));
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    for (int step = 0; step < 100; step++) take_step(&stage);
    assert_true(rp_session_seek(session, session->history.head.now - 60, NULL, INFINITY));
    for (int step = 0; step < 40; step++) take_step(&stage);
    const RpPlay *ghost = rp_ghost_play(&stage.ghost, session);
    assert_non_null(ghost);
    assert_near(ghost->scene->goal(ghost).value, 80.0 / RP_STEPS_PER_SECOND, 1e-9);
    rp_stage_free(&stage);
}

TEST(a_damaged_one_is_told_of_and_replaced) {
    RpStage stage = open_stage(rp_scene_named("letters"), SPELLING_BEE);
    int twins;
    race(&stage, SPELLING_BEE, 0, 0, &twins);
    assert_true(rp_file_write(PATH, "junk", 4, &(RpError){0}));
    restart(&stage);
    assert_int_equal(race(&stage, SPELLING_BEE, AFTER_FIRST_PRESS, 60, &twins), 0);
    assert_contains(stage.session->view.notice.message, PATH);
    assert_true(seconds_in_file() > 0);
    rp_stage_free(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_ghost_of_a_run_keeps_level_with_the_same_run_on_another_day),
        scratch_test(only_a_better_run_that_counts_replaces_it),
        scratch_test(it_waits_for_the_first_move_and_comes_back_after_a_rewind),
        scratch_test(a_damaged_one_is_told_of_and_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
