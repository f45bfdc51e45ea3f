/* Replays that version 1.0.0 recorded, which between them go through every scene, level and example. Players have
 * their like, so a change that fails here must be made opt-in: see docs/architecture.md. */
#include "app/time/replay.h"
#include "base/os/folder.h"
#include "check.h"

#define FOLDER TESTS_DIR "/samples/replays-1/"

/* Whether it plays to its end as it was recorded. A `nudge` moves it off that course. */
static bool plays_as_recorded(const char *name, const RpCommand *nudge, RpError *error) {
    RpBytes path = {0};
    rp_bytes_add_format(&path, FOLDER "%s", name);
    RpSession *session = rp_replay_open(path.items, RP_VIEW_HEADLESS, NULL, NULL, error);
    rp_array_free(&path);
    if (!session) return false;
    RpHistory *history = &session->history;
    assert_true(history->checks.sums.count > history->end / RP_CHECKSUM_STEPS);
    if (nudge) rp_play_apply(&session->play, *nudge, error);
    while (history->head.now < history->end) rp_session_step(session, NULL);
    history->checks.is_news = history->checks.drift != RP_DRIFT_NONE;
    bool same = !rp_checks_take_news(&history->checks, error);
    rp_session_close(session);
    return same;
}

TEST(each_plays_as_it_was_recorded) {
    RpFileEntries files = {0};
    RpError error;
    rp_folder_list(FOLDER, RP_REPLAY_EXTENSION, &files);
    assert_int_equal(files.count, 10);
    for (int i = 0; i < files.count; i++)
        if (!plays_as_recorded(files.items[i].name, NULL, &error))
            fail_msg("%s: %s", files.items[i].name, error.message);
    rp_array_free(&files);
}

TEST(one_that_goes_another_way_is_noticed) {
    RpCommand nudge = rp_command_press(RP_ACTION_UP);
    RpError error;
    assert_false(plays_as_recorded("ricochet.replay", &nudge, &error));
    assert_contains(error.message, "differ from the recording");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_plays_as_it_was_recorded),
                                       cmocka_unit_test(one_that_goes_another_way_is_noticed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
