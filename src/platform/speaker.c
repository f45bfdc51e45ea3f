#include "platform/speaker.h"

#include "base/memory.h"
#include "base/os/clock.h"

#include <stdlib.h>

#define BUFFER_FRAMES 1024
#define SHARED_BUFFER_FRAMES 2048 /* with no threads, it is filled only between frames */
#define CHECK_MILLISECONDS 500    /* while it plays, for silence and for a pulled plug */
#define RETRY_SECONDS 2.0         /* between looks for a device, while there is none and something to hear */

typedef void AlsaHandler(const char *file, int line, const char *function, int error, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int error, const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Left alone, ALSA prints a page about each card that is not there. It stays loaded, or it would forget. */
static void *quieten_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaHandler *);
    SDL_memcpy(&set_handler, &address, sizeof address);
    if (address) set_handler(ignore);
    return alsa;
}

/* Their libraries complain of a read-only home, or of having no configuration. A user's own values stand. */
static void quieten_servers(void) {
    SDL_setenv("PIPEWIRE_DEBUG", "0", false);
    if (!SDL_getenv("PULSE_LOG")) SDL_setenv("PULSE_LOG_SYSLOG", "1", false);
}

static void fill(void *mixer, Uint8 *stream, int bytes) {
    rp_mixer_render(mixer, (float *)(void *)stream, bytes / (int)(2 * sizeof(float)));
}

static void open_device(RpSpeaker *speaker) {
    SDL_AudioSpec spec = {.freq = RP_SAMPLE_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = speaker->wake_up ? BUFFER_FRAMES : SHARED_BUFFER_FRAMES,
                          .callback = fill,
                          .userdata = speaker->mixer};
    speaker->started = speaker->started || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (speaker->started) speaker->device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
    speaker->last_try = rp_clock_seconds();
    rp_mixer_skip(speaker->mixer); /* what has piled up meanwhile would come all at once */
}

static void close_device(RpSpeaker *speaker) {
    if (speaker->device) SDL_CloseAudioDevice(speaker->device);
    if (speaker->started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void update_device(RpSpeaker *speaker) {
    if (speaker->device && SDL_GetAudioDeviceStatus(speaker->device) == SDL_AUDIO_STOPPED) {
        SDL_CloseAudioDevice(speaker->device);
        speaker->device = 0;
    }
    if (!speaker->device && rp_clock_seconds() - speaker->last_try > RETRY_SECONDS) open_device(speaker);
    /* Cleared first, so that a sound played from here on is either seen below or posts the semaphore. */
    speaker->playing = false;
    if (!speaker->device) {
        rp_mixer_skip(speaker->mixer);
        return;
    }
    bool silent = rp_mixer_is_silent(speaker->mixer);
    SDL_PauseAudioDevice(speaker->device, silent);
    speaker->playing = !silent;
}

static int run_audio_thread(void *data) {
    RpSpeaker *speaker = data;
    void *alsa = quieten_alsa();
    open_device(speaker);
    while (!speaker->closing) {
        update_device(speaker);
        SDL_SemWaitTimeout(speaker->wake_up, speaker->playing ? CHECK_MILLISECONDS : SDL_MUTEX_MAXWAIT);
    }
    close_device(speaker); /* on Windows, only the thread that started the audio can stop it */
    SDL_UnloadObject(alsa);
    return 0;
}

RpSpeaker *rp_speaker_open(RpMixer *mixer) {
    RpSpeaker *speaker = rp_allocate(1, sizeof *speaker);
    speaker->mixer = mixer;
    speaker->wake_up = SDL_CreateSemaphore(0);
    quieten_servers();
    if (speaker->wake_up) speaker->thread = SDL_CreateThread(run_audio_thread, "speaker", speaker);
    if (!speaker->wake_up) open_device(speaker);
    return speaker;
}

void rp_speaker_close(RpSpeaker *speaker) {
    speaker->closing = true;
    if (speaker->thread) SDL_SemPost(speaker->wake_up);
    SDL_WaitThread(speaker->thread, NULL);
    if (!speaker->wake_up) close_device(speaker);
    SDL_DestroySemaphore(speaker->wake_up);
    free(speaker);
}

void rp_speaker_wake(RpSpeaker *speaker) {
    if (!speaker->wake_up) update_device(speaker);
    if (speaker->thread && !speaker->playing && !rp_mixer_is_silent(speaker->mixer) && !SDL_SemValue(speaker->wake_up))
        SDL_SemPost(speaker->wake_up);
}
