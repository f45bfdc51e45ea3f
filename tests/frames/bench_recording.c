/* What recording for a replay adds to a step, and how large the replay is, over half a minute of each game. Steps and
 * their recording are timed apart within one run. Arguments are world files to measure as well. */
#include "app/time/replay.h"
#include "base/os/clock.h"
#include "scenes/table.h"

#include <stdio.h>

#define STEPS (30 * RP_STEPS_PER_SECOND)
#define SAVED "bench_recording.replay"

static bool measure(const RpScene *scene, const RpSetup *setup, const char *name, RpError *error) {
    RpSession *session = rp_session_open(scene, setup, RP_VIEW_HEADLESS, NULL, error);
    if (!session) return false;
    RpPlay *play = &session->play;
    RpHistory *history = &session->history;
    RpCommands commands = {0};
    double stepping = 0, recording = 0;
    history->recording.budget = RP_MAX_RECORD_BYTES;
    for (; history->end < STEPS; history->head.now = ++history->end) {
        if (play->scene->demo && !setup->file[0]) play->scene->demo(play, &commands);
        for (int i = 0; i < commands.count; i++) rp_session_enter(session, commands.items[i]);
        double began = rp_clock_seconds();
        rp_recording_before_step(&history->recording, play, history->end, false);
        double ready = rp_clock_seconds();
        rp_play_step(play, NULL);
        double stepped = rp_clock_seconds();
        rp_recording_after_step(&history->recording, play);
        recording += rp_clock_seconds() - stepped + ready - began;
        double recorded = rp_clock_seconds();
        rp_particles_follow(&session->view.particles, play->world);
        stepping += stepped - ready + rp_clock_seconds() - recorded;
        rp_commands_cut(&commands, 0);
    }
    RpBytes file = {0};
    bool saved = rp_replay_save(session, SAVED, error) && rp_file_read(SAVED, RP_MAX_REPLAY_BYTES, &file, error);
    printf("%-32s %9.1f %9.1f %6.1f%% %9d\n", name, 1e6 * stepping / STEPS, 1e6 * recording / STEPS,
           100 * recording / stepping, file.count / 1000);
    rp_file_remove(SAVED);
    rp_array_free(&file);
    rp_commands_free(&commands);
    rp_session_close(session);
    return saved;
}

int main(int count, char **arguments) {
    printf("%-32s %9s %9s %7s %9s\n", "", "step, us", "record", "adds", "kB");
    RpError error;
    bool measured = true;
    for (int i = 0; measured && i < rp_scene_count() + count - 1; i++) {
        const char *file = i < rp_scene_count() ? "" : arguments[1 + i - rp_scene_count()];
        const RpScene *scene = *file ? rp_scene_for_file(file) : rp_scene_at(i);
        RpSetup setup;
        measured = rp_setup_for_file(&setup, scene, file, &error) &&
                   measure(scene, &setup, *file ? rp_setup_file_name(&setup) : scene->name, &error);
        rp_setup_free(&setup);
    }
    if (!measured) fprintf(stderr, "%s\n", error.message);
    return !measured;
}
