#include "audio/listener.h"

#include <limits.h>

#define WIDEST_PAN 0.8f /* a sound in one ear alone is tiring */
#define FAINTEST 0.002f
#define MASK_SECONDS 0.05f
#define MASK_HEADROOM 2.5f /* so an equal sound has to wait for about that long */
#define FATIGUE_SECONDS 0.6f
#define LOOP_FATIGUE_SECONDS 6.0f
#define LOOP_FATIGUE 0.5f /* the share of a steady loop that is lost in the end */

static RpVec half_of(RpBox box) { return rp_scale(rp_between(box.low, box.high), 0.5f); }

/* From -1 to 1 each way is in sight. */
static RpVec on_screen(const RpListener *listener, RpPoint at) {
    RpVec half = half_of(listener->sight), offset = rp_between(rp_moved(listener->sight.low, half), at);
    return half.x > 0 && half.y > 0 ? (RpVec){offset.x / half.x, offset.y / half.y} : (RpVec){0, 0};
}

static float pan_of(const RpListener *listener, RpPoint at) {
    return WIDEST_PAN * rp_clamp(on_screen(listener, at).x, -1, 1);
}

float rp_listener_nearness(const RpListener *listener, RpPoint at) {
    RpVec place = on_screen(listener, at);
    float beyond = 1 + rp_length((RpVec){rp_max(fabsf(place.x) - 1, 0), rp_max(fabsf(place.y) - 1, 0)});
    return 1 / (beyond * beyond);
}

RpPoint rp_listener_point_across(const RpListener *listener, float across) {
    RpVec half = half_of(listener->sight);
    return rp_moved(listener->sight.low, (RpVec){half.x * (1 + across), half.y});
}

static float priority(const RpSound *sound) { return sound->gain + (sound->real_time ? 1000.0f : 0); }

static void keep(RpListener *listener, RpSound sound) {
    if (!(sound.gain >= FAINTEST)) return;
    if (listener->sound_count < RP_LISTENER_SOUNDS) {
        listener->sounds[listener->sound_count++] = sound;
        return;
    }
    RpSound *weakest = listener->sounds;
    for (RpSound *other = weakest; other < listener->sounds + RP_LISTENER_SOUNDS; other++)
        if (priority(other) < priority(weakest)) weakest = other;
    if (priority(&sound) > priority(weakest)) *weakest = sound;
}

void rp_listener_add(RpListener *listener, RpSound sound, RpPoint at) {
    sound.gain *= rp_listener_nearness(listener, at);
    sound.pan = pan_of(listener, at);
    keep(listener, sound);
}

static void play_patch(RpListener *listener, const RpSoundPatch *patch, float strength, float octaves, float pan) {
    RpSound sound = patch->sound;
    sound.gain *= strength * (1 - rp_random_between(&listener->random, 0, patch->variety));
    sound.octaves += octaves + rp_random_between(&listener->random, -patch->variety, patch->variety);
    sound.pan = pan;
    if (patch->notes[0].gain == 0) keep(listener, sound);
    for (const RpNote *note = patch->notes; note < patch->notes + RP_MAX_NOTES && note->gain > 0; note++) {
        RpSound played = sound;
        played.gain *= note->gain;
        played.octaves += note->semitones / 12;
        played.delay = note->delay;
        keep(listener, played);
    }
}

void rp_listener_cue(RpListener *listener, RpCue cue) {
    const RpSoundPatch *patch = rp_patch(cue.id);
    RpCueState *state = &listener->cues[cue.id];
    float strength = cue.strength * (cue.placed ? rp_listener_nearness(listener, cue.at) : 1);
    float pan = cue.placed ? pan_of(listener, cue.at) : 0, power = strength * strength;
    if (!isfinite(power + pan + cue.octaves)) return;
    if (patch->sound.loop) {
        state->power += power;
        state->pan += power * pan;
        state->octaves += power * cue.octaves;
    } else if (patch->sound.real_time) {
        /* While paused no step decays the mask, so each kind plays at most once a frame. */
        if (state->mask == 0) play_patch(listener, patch, strength, cue.octaves, pan);
        state->mask = 1;
    } else if (strength > state->mask) {
        /* What comes thick and fast is thinned and softened, or it would be a machine gun. */
        play_patch(listener, patch, strength / sqrtf(1 + 0.5f * state->fatigue), cue.octaves, pan);
        state->mask = MASK_HEADROOM * strength;
        state->fatigue += rp_min(power, 1);
    }
}

void rp_listener_tally(RpListener *listener, RpCue cue, int count) {
    if (count > listener->cues[cue.id].tally) rp_listener_cue(listener, cue);
    listener->cues[cue.id].tally = count;
}

/* From 0 to 1: it grows as sources add up, ever more slowly. */
static float loop_level(const RpCueState *state) { return sqrtf(state->power / (1 + state->power)); }

void rp_listener_begin_step(RpListener *listener, RpBox sight) {
    listener->sight = sight;
    for (RpCueId id = 0; id < RP_CUES; id++) {
        RpCueState *state = &listener->cues[id];
        if (rp_patch(id)->sound.loop) {
            state->fatigue += (loop_level(state) - state->fatigue) * (RP_STEP / LOOP_FATIGUE_SECONDS);
            state->power = state->pan = state->octaves = 0;
        } else {
            state->fatigue *= 1 - RP_STEP / FATIGUE_SECONDS;
            state->mask *= 1 - RP_STEP / MASK_SECONDS;
        }
    }
    listener->recent_impacts *= 1 - RP_STEP / FATIGUE_SECONDS;
}

void rp_listener_forget(RpListener *listener) {
    RpListener fresh = {.sight = listener->sight, .random = listener->random, .cut = true};
    for (RpCueId id = 0; id < RP_CUES; id++) fresh.cues[id].tally = INT_MAX;
    for (int i = 0; i < listener->sound_count; i++)
        if (listener->sounds[i].real_time) keep(&fresh, listener->sounds[i]);
    *listener = fresh;
}

static void play_loop(RpCueState *state, RpSound sound, RpMixer *mixer) {
    float level = loop_level(state);
    bool looping = level * sound.gain > FAINTEST / 2;
    if (!looping && !state->looping) return;
    state->looping = looping;
    sound.gain *= looping ? level - LOOP_FATIGUE * rp_min(state->fatigue, level) : 0;
    if (looping) {
        sound.pan = state->pan / state->power;
        sound.octaves = state->octaves / state->power;
    }
    /* More of it crackles faster, too. */
    for (int i = 0; i < RP_SOUND_BANDS; i++) sound.bands[i].grains *= 0.4f + 1.2f * level * level;
    rp_mixer_play(mixer, &sound);
}

void rp_listener_flush(RpListener *listener, RpMixer *mixer) {
    if (mixer && listener->cut) rp_mixer_stop_all(mixer);
    for (int i = 0; mixer && i < listener->sound_count; i++) rp_mixer_play(mixer, &listener->sounds[i]);
    for (RpCueId id = 0; id < RP_CUES; id++) {
        const RpSound *sound = &rp_patch(id)->sound;
        if (mixer && sound->loop) play_loop(&listener->cues[id], *sound, mixer);
        if (sound->real_time) listener->cues[id].mask = 0;
    }
    listener->sound_count = 0;
    listener->cut = false;
}

void rp_play_cue(RpMixer *mixer, RpCueId id) {
    RpListener listener = {0};
    rp_listener_cue(&listener, rp_cue(id));
    rp_listener_flush(&listener, mixer);
}
