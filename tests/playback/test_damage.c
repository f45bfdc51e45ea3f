/* Replays that are cut short, damaged, too large, or made to mislead. */
#include "formats/file_kind.h"
#include "games.h"
#include "play/record/follower.h"
#include "scratch.h"

#include <zstd.h>

#define PIECE (2 * RP_STEPS_PER_SECOND)

/* The slow test goes on for this many times as long. */
static int rounds(void) { return getenv("ALL_GAMES") ? 3 : 1; }

static RpBytes file_of(const char *path) {
    RpBytes bytes = {0};
    RpError error;
    if (!rp_file_read(path, 64 * RP_MEGABYTE, &bytes, &error)) fail_msg("%s", error.message);
    return bytes;
}

static RpSession *open_bytes(const char *bytes, int size, RpError *error) {
    FILE *file = fopen("b.replay", "wb");
    assert_true(file && fwrite(bytes, 1, (size_t)size, file) == (size_t)size && !fclose(file));
    return rp_replay_open("b.replay", RP_VIEW_HEADLESS, NULL, error);
}

/* The steps of the pieces that lie wholly before a byte; -1 if not even the head does. */
static int steps_before(const RpBytes *file, int byte, int steps) {
    int pieces = 0;
    for (size_t at = RP_REPLAY_SIGNATURE_SIZE;
         (at += ZSTD_findFrameCompressedSize(file->items + at, file->count - at)) <= (size_t)byte;)
        pieces++;
    return pieces ? rp_min_int((pieces - 1) * PIECE, steps) : -1;
}

TEST(a_replay_that_is_cut_or_damaged_plays_as_far_as_it_is_whole_and_says_so) {
    enum { STEPS = 500 };
    RpSession *game = play_game(&games[0], STEPS);
    RpError error;
    assert_true(rp_replay_save(game, "a.replay", &error));
    RpBytes file = file_of("a.replay");
    RpRandom random = {1};
    for (int trial = 0; trial < 40; trial++) {
        int byte = RP_REPLAY_SIGNATURE_SIZE + rp_random_below(&random, file.count - RP_REPLAY_SIGNATURE_SIZE);
        int whole = steps_before(&file, byte, STEPS);
        file.items[byte] ^= 0x55;
        RpSession *session = open_bytes(file.items, trial % 2 ? byte : file.count, &error);
        file.items[byte] ^= 0x55;
        if (whole < 0) {
            assert_null(session);
            assert_contains(error.message, "b.replay: is ");
            continue;
        }
        assert_int_equal(session->history.end, whole);
        assert_contains(session->view.notice.message, "cut short or damaged");
        if (trial < 6) {
            rp_session_seek(session, whole, NULL, INFINITY);
            assert_int_equal(session->history.checks.drift, RP_DRIFT_NONE);
        }
        rp_session_close(session);
    }
    rp_array_free(&file);
    rp_session_close(game);
}

TEST(one_that_unpacks_past_the_limit_is_refused_before_any_of_it_is_read) {
    RpBytes file = {0};
    char *zeros = calloc(RP_MEGABYTE, 1), frame[256];
    size_t size = ZSTD_compress(frame, sizeof frame, zeros, RP_MEGABYTE, 1);
    rp_bytes_add(&file, RP_REPLAY_SIGNATURE, RP_REPLAY_SIGNATURE_SIZE);
    for (size_t i = 0; i <= RP_MAX_REPLAY_BYTES / RP_MEGABYTE; i++) rp_bytes_add(&file, frame, size);
    RpError error;
    assert_null(open_bytes(file.items, file.count, &error));
    assert_string_equal(error.message, "b.replay: unpacks to more than the limit of 512 MB");
    free(zeros);
    rp_array_free(&file);
}

/* After every step, as the window does, and through rewinds. */
TEST(a_file_that_is_kept_up_lacks_under_two_seconds_whenever_the_game_is_killed) {
    RpSession *game = play_game(&games[2], 60);
    RpReplayWriter writer = {0};
    RpError error;
    for (int turn = 1; turn <= 350 * rounds(); turn++) {
        if (turn % 310 == 0) {
            rp_session_seek(game, game->history.end - 150, NULL, INFINITY);
            rp_session_enter(game, rp_command_press(RP_ACTION_PRIMARY));
        }
        rp_session_step(game, NULL);
        assert_true(rp_replay_keep_up(&writer, game, "live.replay", &error));
        if (turn % 155) continue;
        RpSession *found = rp_replay_open("live.replay", RP_VIEW_HEADLESS, NULL, &error);
        int end = found->history.end, present = game->history.end;
        assert_in_range(end, present - PIECE + 1, present);
        rp_session_seek(found, end - 1, NULL, INFINITY);
        rp_session_seek(game, end - 1, NULL, INFINITY);
        assert_int_equal(rp_play_hash(&found->play), rp_play_hash(&game->play));
        rp_session_seek(game, present, NULL, INFINITY);
        rp_session_close(found);
    }
    rp_replay_writer_free(&writer);
    rp_session_close(game);
}

static void show(RpSession *session, RpDrawList *list) {
    RpReport report = {0};
    rp_session_step(session, NULL);
    Sight sight = {0};
    add_sight(&sight, &session->play);
    for (int i = 0; i < sight.count; i++) assert_true(isfinite(sight.items[i]));
    rp_array_free(&sight);
    rp_draw_begin(list, 320, 180);
    rp_session_look(session, list->screen, RP_STEP);
    rp_session_draw(session, list);
    rp_report_object(&report, NULL);
    if (session->play.scene->report) session->play.scene->report(&session->play, &report);
    rp_array_free(&report.text);
}

/* A checksum catches accidents, so these records are changed behind it. MUTATIONS asks for more. */
TEST(a_record_with_any_bytes_changed_is_shown_and_taken_over_without_harm) {
    enum { STEPS = 8 };
    const char *asked = getenv("MUTATIONS");
    int trials = asked ? (int)strtol(asked, NULL, 10) : 12 * rounds();
    RpDrawList *list = rp_draw_create(NULL);
    for (int i = 0; i < count_played(); i++) {
        RpSession *game = play_game(&games[i], 90);
        RpBytes record = {0};
        rp_record_put_dictionary(game->play.scene, &record);
        int frames = record.count;
        RpRecording last = {.budget = RP_RECORDING_BUDGET};
        for (RpHead head = {0}; head.now < STEPS;) rp_history_step(&game->history, &game->play, &head, &last, NULL);
        rp_recording_frames(&last, 0, STEPS, &record);
        for (int trial = 0; trial < trials; trial++) {
            RpRandom random = {(uint64_t)trial};
            RpBytes changed = {0};
            rp_bytes_add(&changed, record.items, (size_t)record.count);
            for (int left = 1 + rp_random_below(&random, 3), from = trial % 4 ? frames : 0; left > 0; left--) {
                char *byte = &changed.items[from + rp_random_below(&random, record.count - from)];
                *byte = (char)(trial % 3 ? *byte ^ 1 << rp_random_below(&random, 7) : rp_random_below(&random, 256));
            }
            RpError error;
            RpSetup setup = game->history.setup;
            RpTape *tape = rp_tape_create(game->play.scene, &changed);
            setup.tape = tape;
            RpSession *session = tape ? rp_session_open(game->play.scene, &setup, RP_VIEW_WINDOW, NULL, &error) : NULL;
            for (int step = 0; session && step < STEPS + 2; step++) show(session, list);
            rp_session_close(session);
            rp_tape_destroy(tape);
        }
        rp_recording_free(&last);
        rp_array_free(&record);
        rp_session_close(game);
    }
    rp_draw_destroy(list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_replay_that_is_cut_or_damaged_plays_as_far_as_it_is_whole_and_says_so),
        scratch_test(one_that_unpacks_past_the_limit_is_refused_before_any_of_it_is_read),
        scratch_test(a_file_that_is_kept_up_lacks_under_two_seconds_whenever_the_game_is_killed),
        cmocka_unit_test(a_record_with_any_bytes_changed_is_shown_and_taken_over_without_harm)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
