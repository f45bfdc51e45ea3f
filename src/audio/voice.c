#include "audio/voice.h"

#include "base/vec.h"

#define TURN (2 * (float)RP_PI)
#define INAUDIBLE 1e-4f
#define SHORTEST_ATTACK 0.001f
#define LOOP_TIMEOUT 0.3f    /* longer than any frame, so a loop times out only if the game hangs */
#define FOLLOW_SECONDS 0.05f /* in which a loop takes up new values */
#define GRAIN_SECONDS 0.004f
#define BRIGHT_HZ 4000.0f /* above this, whatever is pitched up grows fainter */
#define HIGHEST_HZ 10000.0f

/* What a block shares among its modes and bands. */
typedef struct BlockParams {
    float age, level, pitch, tempo;
} BlockParams;

static float left_after(float seconds, float decay) { return decay > 0 ? expf(-rp_max(seconds, 0) / decay) : 1; }

static float high_cut(float hz) { return rp_clamp((HIGHEST_HZ - hz) / (HIGHEST_HZ - BRIGHT_HZ), 0, 1); }

void rp_voice_start(RpVoice *voice, const RpSound *sound, uint64_t seed) {
    *voice = (RpVoice){.state = RP_VOICE_WAITING,
                       .sound = *sound,
                       .random = {seed},
                       .age = -sound->delay,
                       .fade = 1,
                       .gain = sound->gain,
                       .octaves = sound->octaves,
                       .pan = sound->pan};
}

void rp_voice_stop(RpVoice *voice, float seconds) {
    voice->fade_seconds = seconds;
    if (voice->state == RP_VOICE_WAITING) voice->state = RP_VOICE_FREE;
    if (voice->state == RP_VOICE_SOUNDING) voice->state = RP_VOICE_FADING;
}

float rp_voice_loudness(const RpVoice *voice) {
    const RpSound *sound = &voice->sound;
    float sum = 0;
    for (int i = 0; i < RP_SOUND_MODES; i++)
        sum += sound->modes[i].gain * left_after(voice->age, sound->modes[i].decay);
    for (int i = 0; i < RP_SOUND_BANDS; i++)
        sum += sound->bands[i].gain * left_after(voice->age, sound->bands[i].decay);
    return sum * rp_max(voice->gain, sound->gain);
}

/* Each mode is a point that turns about the origin. They go side by side, so the compiler makes one vector of them. */
static void render_modes(RpVoice *voice, BlockParams now, float *samples) {
    float x[RP_SOUND_MODES], y[RP_SOUND_MODES], cosine[RP_SOUND_MODES], sine[RP_SOUND_MODES];
    float level[RP_SOUND_MODES], slope[RP_SOUND_MODES];
    for (int m = 0; m < RP_SOUND_MODES; m++) {
        RpMode mode = voice->sound.modes[m];
        float hz = rp_min(mode.hz * now.pitch, HIGHEST_HZ), angle = TURN * hz / RP_SAMPLE_RATE;
        x[m] = cosf(voice->phases[m]);
        y[m] = sinf(voice->phases[m]);
        cosine[m] = cosf(angle);
        sine[m] = sinf(angle);
        level[m] = voice->levels[m];
        float goal = now.level * mode.gain * left_after(now.age, mode.decay) * high_cut(hz);
        voice->levels[m] = goal > 0.01f * INAUDIBLE ? goal : 0;
        slope[m] = (voice->levels[m] - level[m]) / RP_BLOCK;
        voice->phases[m] = fmodf(voice->phases[m] + angle * RP_BLOCK, TURN);
    }
    for (int i = 0; i < RP_BLOCK; i++) {
        float parts[RP_SOUND_MODES];
        for (int m = 0; m < RP_SOUND_MODES; m++) {
            parts[m] = level[m] * y[m];
            float turned = x[m] * cosine[m] - y[m] * sine[m];
            y[m] = x[m] * sine[m] + y[m] * cosine[m];
            x[m] = turned;
            level[m] += slope[m];
        }
        for (int m = 0; m < RP_SOUND_MODES; m++) samples[i] += parts[m];
    }
}

/* Most grains are faint and a few are loud, and each has a pitch of its own. */
static float crackle(RpBandState *state, RpRandom *random, float grains, float tempo) {
    float seconds = RP_BLOCK_SECONDS * tempo;
    state->grain = state->grain > INAUDIBLE ? state->grain * left_after(seconds, GRAIN_SECONDS) : 0;
    if (rp_random_between(random, 0, 1) < grains * seconds) {
        float size = rp_random_between(random, 0.3f, 1);
        state->grain = rp_max(state->grain, size * size * size);
        state->detune = rp_random_between(random, -0.8f, 0.8f);
    }
    return state->grain;
}

/* White noise through Andrew Simper's state-variable filter, scaled so that any band is about as strong as a mode. */
static void render_band(RpVoice *voice, int index, BlockParams now, float *samples) {
    RpBand band = voice->sound.bands[index];
    RpBandState *state = &voice->bands[index];
    float goal = now.level * band.gain * left_after(now.age, band.decay), level = state->level;
    if (band.grains > 0) goal *= crackle(state, &voice->random, band.grains, now.tempo);
    float hz = rp_min(band.hz * now.pitch * exp2f(state->detune), HIGHEST_HZ);
    goal *= high_cut(hz);
    state->level = goal > 0.01f * INAUDIBLE ? goal : 0;
    if (level == 0 && state->level == 0) return;

    float g = tanf((float)RP_PI * hz / RP_SAMPLE_RATE), damping = 1 / band.sharpness;
    float a = 1 / (1 + g * (g + damping)), scale = sqrtf(damping / g), slope = (state->level - level) / RP_BLOCK;
    float low = state->low, middle = state->band, soft = state->soft, softening = rp_min(4 * g, 0.7f);
    for (int i = 0; i < RP_BLOCK; i++) {
        float passed = a * (middle + g * (rp_random_between(&voice->random, -1, 1) - low));
        low += 2 * g * passed;
        middle = 2 * passed - middle;
        soft += softening * (passed - soft); /* a band's own upper skirt is a hiss */
        samples[i] += scale * level * soft;
        level += slope;
    }
    state->low = low;
    state->band = middle;
    state->soft = soft;
}

static void follow_loop(RpVoice *voice) {
    RpSound *sound = &voice->sound;
    voice->since_refresh += RP_BLOCK_SECONDS;
    if (voice->since_refresh > LOOP_TIMEOUT) sound->gain = 0;
    float share = RP_BLOCK_SECONDS / FOLLOW_SECONDS;
    voice->gain += share * (sound->gain - voice->gain);
    voice->octaves += share * (sound->octaves - voice->octaves);
    voice->pan += share * (sound->pan - voice->pan);
}

static BlockParams advance(RpVoice *voice, float tempo) {
    const RpSound *sound = &voice->sound;
    if (voice->state == RP_VOICE_FADING) voice->fade = rp_max(0, voice->fade - RP_BLOCK_SECONDS / voice->fade_seconds);
    voice->flutter_phase = fmodf(voice->flutter_phase + TURN * sound->flutter_hz * RP_BLOCK_SECONDS * tempo, TURN);
    float flutter = 1 - sound->flutter * (0.5f - 0.5f * cosf(voice->flutter_phase));
    float attack = 1 - left_after(voice->age, rp_max(sound->attack, SHORTEST_ATTACK));
    float octaves = voice->octaves + sound->bend * left_after(voice->age, sound->bend_seconds);
    return (BlockParams){voice->age, voice->gain * voice->fade * flutter * attack, exp2f(octaves) * sqrtf(tempo),
                         tempo};
}

/* With constant power. */
static void pan_into(RpVoice *voice, const float *samples, RpBlock *mix) {
    float angle = (rp_clamp(voice->pan, -1, 1) + 1) * (TURN / 8), left = cosf(angle), right = sinf(angle);
    if (voice->state == RP_VOICE_WAITING) {
        voice->state = RP_VOICE_SOUNDING;
        voice->left = left;
        voice->right = right;
    }
    float left_slope = (left - voice->left) / RP_BLOCK, right_slope = (right - voice->right) / RP_BLOCK;
    for (int i = 0; i < RP_BLOCK; i++) {
        mix->left[i] += samples[i] * (voice->left + left_slope * (float)i);
        mix->right[i] += samples[i] * (voice->right + right_slope * (float)i);
    }
    voice->left = left;
    voice->right = right;
}

void rp_voice_render(RpVoice *voice, float tempo, RpBlock *mix) {
    if (voice->sound.loop) follow_loop(voice);
    voice->age += RP_BLOCK_SECONDS * tempo;
    if (voice->age <= 0) return;
    BlockParams now = advance(voice, tempo);
    float samples[RP_BLOCK] = {0};
    if (voice->sound.modes[0].gain > 0) render_modes(voice, now, samples);
    for (int i = 0; i < RP_SOUND_BANDS; i++)
        if (voice->sound.bands[i].gain > 0) render_band(voice, i, now, samples);
    pan_into(voice, samples, mix);
    if (voice->fade == 0 || rp_voice_loudness(voice) < INAUDIBLE) voice->state = RP_VOICE_FREE;
}
