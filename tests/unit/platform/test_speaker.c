/* The sound device: SDL's stand-ins, and real drivers that have nothing to drive. */
#include "scratch.h"

#include "audio/listener.h"
#include "base/os/clock.h"
#include "platform/speaker.h"

#include <SDL.h>
#include <dlfcn.h>
#include <sys/stat.h>
#include <sys/wait.h>

/* The time allowed is long, so that a busy machine cannot fail a test. */
#define AWAIT(condition)                                                                                               \
    for (double deadline = rp_clock_seconds() + 60; !(condition); SDL_Delay(5))                                        \
        if (rp_clock_seconds() > deadline) fail_msg("never %s", #condition)

static bool plays_a_click(RpSpeaker *speaker, RpMixer *mixer) {
    if (speaker->playing) return true;
    rp_play_cue(mixer, RP_CUE_PRESS);
    rp_speaker_wake(speaker);
    return false;
}

TEST(the_device_runs_only_while_there_is_sound) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    RpMixer *mixer = rp_mixer_create();
    RpSpeaker *speaker = rp_speaker_open(mixer);
    for (int frame = 0; frame < 40; frame++, SDL_Delay(5)) {
        rp_speaker_wake(speaker);
        assert_false(speaker->playing);
    }
    AWAIT(plays_a_click(speaker, mixer));
    AWAIT(!speaker->playing && rp_mixer_is_silent(mixer));
    AWAIT(plays_a_click(speaker, mixer));
    rp_speaker_close(speaker);
    rp_mixer_destroy(mixer);
}

static bool has_bytes(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

/* SDL's disk driver takes a failed write for a pulled plug. */
TEST(when_the_device_goes_another_is_found) {
    if (symlink("/dev/full", "plug") != 0 || access("plug", W_OK) != 0) skip();
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", "plug", true);
    RpMixer *mixer = rp_mixer_create();
    rp_play_cue(mixer, RP_CUE_PRESS);
    RpSpeaker *speaker = rp_speaker_open(mixer);
    AWAIT(rp_mixer_is_silent(mixer));
    assert_int_equal(unlink("plug"), 0);
    AWAIT(plays_a_click(speaker, mixer) && has_bytes("plug"));
    rp_speaker_close(speaker);
    rp_mixer_destroy(mixer);
}

/* The disk driver cannot open its file until the folder is there. */
TEST(a_device_that_comes_after_the_start_is_found) {
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", "socket/plug", true);
    RpMixer *mixer = rp_mixer_create();
    rp_play_cue(mixer, RP_CUE_PRESS);
    RpSpeaker *speaker = rp_speaker_open(mixer);
    AWAIT(rp_mixer_is_silent(mixer));
    assert_false(speaker->playing);
    assert_int_equal(mkdir("socket", 0700), 0);
    AWAIT(plays_a_click(speaker, mixer) && has_bytes("socket/plug"));
    rp_speaker_close(speaker);
    rp_mixer_destroy(mixer);
}

static int play_to_nobody(const char *driver) {
    if (!freopen("said", "a", stdout) || !freopen("said", "a", stderr)) return 1;
    alarm(60);
    setenv("SDL_AUDIODRIVER", driver, true);
    setenv("AUDIODEV", "hw:99", true);
    setenv("PULSE_SERVER", "unix:no-server", true);
    setenv("PIPEWIRE_REMOTE", "no-server", true);
    RpMixer *mixer = rp_mixer_create();
    rp_play_cue(mixer, RP_CUE_WIN);
    RpSpeaker *speaker = rp_speaker_open(mixer);
    while (!rp_mixer_is_silent(mixer)) SDL_Delay(5);
    bool playing = speaker->playing;
    rp_speaker_close(speaker);
    return fflush(NULL) != 0 || playing;
}

/* In a process of its own, as those libraries keep what they allocate. */
TEST(with_no_device_nothing_is_printed) {
    static const char *const drivers[] = {"alsa", "pulseaudio", "pipewire", "no-such-driver"};
    for (int i = 0; i < RP_COUNT(drivers); i++) {
        int status;
        fflush(NULL);
        pid_t child = fork();
        if (!child) _exit(play_to_nobody(drivers[i]));
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, 0);
        if (has_bytes("said")) fail_msg("%s printed something", drivers[i]);
    }
}

/* These two stand in front of SDL's, to see which thread calls them. */
static _Atomic SDL_threadID started_on, stopped_on; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

int SDL_InitSubSystem(Uint32 flags) {
    int (*real)(Uint32);
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_InitSubSystem");
    if (flags == SDL_INIT_AUDIO) started_on = SDL_ThreadID();
    return real(flags);
}

void SDL_QuitSubSystem(Uint32 flags) {
    void (*real)(Uint32);
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_QuitSubSystem");
    if (flags == SDL_INIT_AUDIO) stopped_on = SDL_ThreadID();
    real(flags);
}

TEST(audio_is_stopped_on_the_thread_that_started_it) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    started_on = stopped_on = 0;
    RpMixer *mixer = rp_mixer_create();
    rp_speaker_close(rp_speaker_open(mixer));
    assert_true(started_on && started_on == stopped_on);
    rp_mixer_destroy(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_device_runs_only_while_there_is_sound),
        scratch_test(when_the_device_goes_another_is_found),
        scratch_test(a_device_that_comes_after_the_start_is_found),
        scratch_test(with_no_device_nothing_is_printed),
        scratch_test(audio_is_stopped_on_the_thread_that_started_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
