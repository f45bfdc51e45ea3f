#include "audio/mixer.h"

#include "audio/master.h"
#include "base/memory.h"
#include "base/vec.h"

#include <stdatomic.h>
#include <stdlib.h>

#define QUEUE 256                 /* a power of two */
#define SLOTS (2 * RP_MAX_VOICES) /* a voice that gives way needs a moment to fade */
#define GLIDE_SECONDS 0.04f       /* of the volume and the pace */
#define STEAL_SECONDS 0.008f
#define STOP_SECONDS 0.06f

typedef struct QueuedSound {
    RpSound sound;
    uint32_t stops; /* before it */
} QueuedSound;

struct RpMixer {
    QueuedSound queue[QUEUE];
    atomic_uint written, taken, stops;
    _Atomic float wanted_gain, wanted_pace;
    atomic_bool sounding;

    /* The renderer's alone. */
    RpVoice voices[SLOTS];
    RpMaster master;
    RpRandom random;
    uint32_t stops_done;
    float gain, tempo;
    RpBlock block;
    int frames_left; /* of the block */
};

RpMixer *rp_mixer_create(void) {
    RpMixer *mixer = rp_allocate(1, sizeof *mixer);
    mixer->wanted_gain = mixer->wanted_pace = 1;
    return mixer;
}

void rp_mixer_destroy(RpMixer *mixer) { free(mixer); }

void rp_mixer_set_volume(RpMixer *mixer, float volume) {
    mixer->wanted_gain = volume > 0 ? rp_min(volume * volume, 1) : 0;
}

void rp_mixer_set_pace(RpMixer *mixer, float pace) {
    if (pace <= 0) rp_mixer_stop_all(mixer);
    mixer->wanted_pace = pace;
}

/* A world that has gone wrong may give any number, and one NaN would stay in the reverb for good. */
static bool is_playable(const RpSound *sound) { return isfinite(sound->gain + sound->octaves + sound->pan); }

void rp_mixer_play(RpMixer *mixer, const RpSound *sound) {
    unsigned written = mixer->written;
    bool heard = mixer->wanted_gain > 0 && (sound->real_time || mixer->wanted_pace > 0);
    if (!heard || !is_playable(sound) || written - mixer->taken == QUEUE) return;
    mixer->queue[written % QUEUE] = (QueuedSound){*sound, mixer->stops};
    mixer->written = written + 1;
}

void rp_mixer_stop_all(RpMixer *mixer) { mixer->stops++; }

bool rp_mixer_is_silent(const RpMixer *mixer) { return mixer->written == mixer->taken && !mixer->sounding; }

void rp_mixer_skip(RpMixer *mixer) { mixer->taken = mixer->written; }

static bool is_live(const RpVoice *voice) {
    return voice->state == RP_VOICE_WAITING || voice->state == RP_VOICE_SOUNDING;
}

static bool update_loop(RpMixer *mixer, const RpSound *sound) {
    for (RpVoice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++) {
        if (!is_live(voice) || voice->sound.loop != sound->loop) continue;
        if (sound->gain > 0) voice->sound = *sound; /* one that is fading out keeps its pitch and place */
        voice->sound.gain = sound->gain;
        voice->since_refresh = 0;
        return true;
    }
    return false;
}

/* A loop, or a sound in real time, would be missed more than its level says. */
static float priority(const RpVoice *voice) {
    return rp_voice_loudness(voice) + (voice->sound.loop || voice->sound.real_time ? 1000.0f : 0);
}

static bool steal_voice(RpMixer *mixer, const RpVoice *newcomer) {
    int live = 0;
    for (int i = 0; i < SLOTS; i++) live += is_live(&mixer->voices[i]);
    if (live < RP_MAX_VOICES) return true;
    RpVoice *weakest = NULL;
    float least = priority(newcomer);
    for (RpVoice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++) {
        float own = is_live(voice) ? priority(voice) : least;
        if (own >= least) continue;
        least = own;
        weakest = voice;
    }
    if (weakest) rp_voice_stop(weakest, STEAL_SECONDS);
    return weakest;
}

static void start(RpMixer *mixer, const RpSound *sound) {
    if ((sound->loop && update_loop(mixer, sound)) || sound->gain <= 0) return;
    RpVoice newcomer;
    rp_voice_start(&newcomer, sound, rp_random_bits(&mixer->random));
    if (!steal_voice(mixer, &newcomer)) return;
    for (int i = 0; i < SLOTS; i++) {
        if (mixer->voices[i].state != RP_VOICE_FREE) continue;
        mixer->voices[i] = newcomer;
        return;
    }
}

static void take_queued(RpMixer *mixer) {
    /* In this order, so that no sound is from after the stops that are known of. */
    unsigned written = mixer->written;
    uint32_t stops = mixer->stops;
    for (int i = 0; stops != mixer->stops_done && i < SLOTS; i++)
        if (is_live(&mixer->voices[i]) && !mixer->voices[i].sound.real_time)
            rp_voice_stop(&mixer->voices[i], STOP_SECONDS);
    mixer->stops_done = stops;
    for (unsigned at = mixer->taken; at != written; at++) {
        const QueuedSound *order = &mixer->queue[at % QUEUE];
        mixer->sounding = true;
        if (order->sound.real_time || order->stops == stops) start(mixer, &order->sound);
    }
    mixer->taken = written;
}

/* At once when there is nothing to hear it in. */
static float glide(float from, float to, bool sounding) {
    return sounding && fabsf(to - from) > 1e-5f ? from + (to - from) * (RP_BLOCK_SECONDS / GLIDE_SECONDS) : to;
}

static void render_block(RpMixer *mixer) {
    bool was_sounding = mixer->sounding, sounding = false;
    take_queued(mixer);
    /* At eight times the speed, an impact an eighth as long would be a mere click. */
    float pace = mixer->wanted_pace, tempo = rp_min(pace, sqrtf(rp_max(pace, 0)));
    if (pace > 0) mixer->tempo = glide(mixer->tempo, tempo, was_sounding && mixer->tempo > 0);

    RpBlock *block = &mixer->block;
    *block = (RpBlock){0};
    for (RpVoice *voice = mixer->voices; voice < mixer->voices + SLOTS; voice++) {
        if (voice->state == RP_VOICE_FREE) continue;
        rp_voice_render(voice, voice->sound.real_time || mixer->tempo == 0 ? 1 : mixer->tempo, block);
        sounding = true;
    }
    rp_master_render(&mixer->master, block);

    float from = mixer->gain;
    mixer->gain = glide(from, mixer->wanted_gain, was_sounding);
    for (int i = 0; i < RP_BLOCK; i++) {
        float gain = from + (mixer->gain - from) * (float)i / RP_BLOCK;
        block->left[i] *= gain;
        block->right[i] *= gain;
    }
    mixer->sounding = sounding || !rp_master_is_quiet(&mixer->master);
    mixer->frames_left = RP_BLOCK;
}

void rp_mixer_render(RpMixer *mixer, float *samples, int frames) {
    for (int i = 0; i < frames; i++) {
        if (!mixer->frames_left) render_block(mixer);
        int at = RP_BLOCK - mixer->frames_left--;
        *samples++ = mixer->block.left[at];
        *samples++ = mixer->block.right[at];
    }
}
