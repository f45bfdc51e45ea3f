#include "audio/hearing.h"

#include <limits.h>

#define WIDEST_PAN 0.8f /* a sound in one listener alone is tiring */
#define FAINTEST 0.002f
#define MASK_SECONDS 0.05f
#define MASK_HEADROOM 2.5f /* so an equal sound has to wait for about that long */
#define HABIT_SECONDS 0.6f
#define DRONE_HABIT_SECONDS 6.0f
#define DRONE_HABIT 0.5f /* the share of a steady drone that is lost in the end */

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

static float claim(const RpSound *sound) { return sound->gain + (sound->real_time ? 1000.0f : 0); }

static void keep(RpListener *listener, RpSound sound) {
    if (!(sound.gain >= FAINTEST)) return;
    if (listener->sound_count < RP_LISTENER_SOUNDS) {
        listener->sounds[listener->sound_count++] = sound;
        return;
    }
    RpSound *weakest = listener->sounds;
    for (RpSound *other = weakest; other < listener->sounds + RP_LISTENER_SOUNDS; other++)
        if (claim(other) < claim(weakest)) weakest = other;
    if (claim(&sound) > claim(weakest)) *weakest = sound;
}

void rp_listener_add(RpListener *listener, RpSound sound, RpPoint at) {
    sound.gain *= rp_listener_nearness(listener, at);
    sound.pan = pan_of(listener, at);
    keep(listener, sound);
}

static void play_recipe(RpListener *listener, const RpRecipe *recipe, float strength, float octaves, float pan) {
    RpSound sound = recipe->sound;
    sound.gain *= strength * (1 - rp_random_between(&listener->random, 0, recipe->variety));
    sound.octaves += octaves + rp_random_between(&listener->random, -recipe->variety, recipe->variety);
    sound.pan = pan;
    if (recipe->notes[0].gain == 0) keep(listener, sound);
    for (const RpNote *note = recipe->notes; note < recipe->notes + RP_MAX_NOTES && note->gain > 0; note++) {
        RpSound played = sound;
        played.gain *= note->gain;
        played.octaves += note->semitones / 12;
        played.delay = note->delay;
        keep(listener, played);
    }
}

void rp_listener_cue(RpListener *listener, RpCue cue) {
    const RpRecipe *recipe = rp_recipe(cue.id);
    RpCueMemory *memory = &listener->cues[cue.id];
    float strength = cue.strength * (cue.placed ? rp_listener_nearness(listener, cue.at) : 1);
    float pan = cue.placed ? pan_of(listener, cue.at) : 0, power = strength * strength;
    if (!isfinite(power + pan + cue.octaves)) return;
    if (recipe->sound.hold) {
        memory->power += power;
        memory->pan += power * pan;
        memory->octaves += power * cue.octaves;
    } else if (recipe->sound.real_time) {
        /* No step may come to wear a mask off, so it is one of a kind to a frame. */
        if (memory->mask == 0) play_recipe(listener, recipe, strength, cue.octaves, pan);
        memory->mask = 1;
    } else if (strength > memory->mask) {
        /* What comes thick and fast is thinned and softened, or it would be a machine gun. */
        play_recipe(listener, recipe, strength / sqrtf(1 + 0.5f * memory->habit), cue.octaves, pan);
        memory->mask = MASK_HEADROOM * strength;
        memory->habit += rp_min(power, 1);
    }
}

void rp_listener_tally(RpListener *listener, RpCue cue, int count) {
    if (count > listener->cues[cue.id].tally) rp_listener_cue(listener, cue);
    listener->cues[cue.id].tally = count;
}

/* From 0 to 1: it grows as sources add up, ever more slowly. */
static float drone_level(const RpCueMemory *memory) { return sqrtf(memory->power / (1 + memory->power)); }

static void let_a_step_pass(RpListener *listener) {
    for (RpCueId id = 0; id < RP_CUES; id++) {
        RpCueMemory *memory = &listener->cues[id];
        if (rp_recipe(id)->sound.hold) {
            memory->habit += (drone_level(memory) - memory->habit) * (RP_STEP / DRONE_HABIT_SECONDS);
            memory->power = memory->pan = memory->octaves = 0;
        } else {
            memory->habit *= 1 - RP_STEP / HABIT_SECONDS;
            memory->mask *= 1 - RP_STEP / MASK_SECONDS;
        }
    }
    listener->bustle *= 1 - RP_STEP / HABIT_SECONDS;
}

void rp_listener_follow(RpListener *listener, const RpWorld *world, RpBox sight) {
    listener->sight = sight;
    let_a_step_pass(listener);
    rp_hear_events(listener, world);
    rp_hear_impacts(listener, world);
    rp_hear_rubbing(listener, world);
    rp_hear_parts(listener, world);
    rp_hear_drones(listener, world);
}

void rp_listener_forget(RpListener *listener) {
    RpListener fresh = {.sight = listener->sight, .random = listener->random, .cut = true, .sling_notches = RP_NONE};
    for (RpCueId id = 0; id < RP_CUES; id++) fresh.cues[id].tally = INT_MAX;
    for (int i = 0; i < listener->sound_count; i++)
        if (listener->sounds[i].real_time) keep(&fresh, listener->sounds[i]);
    *listener = fresh;
}

static void play_drone(RpCueMemory *memory, RpSound sound, RpMixer *mixer) {
    float level = drone_level(memory);
    bool droning = level * sound.gain > FAINTEST / 2;
    if (!droning && !memory->droning) return;
    memory->droning = droning;
    sound.gain *= droning ? level - DRONE_HABIT * rp_min(memory->habit, level) : 0;
    if (droning) {
        sound.pan = memory->pan / memory->power;
        sound.octaves = memory->octaves / memory->power;
    }
    /* More of it crackles faster, too. */
    for (int i = 0; i < RP_SOUND_BANDS; i++) sound.bands[i].grains *= 0.4f + 1.2f * level * level;
    rp_mixer_play(mixer, &sound);
}

void rp_listener_hand_over(RpListener *listener, RpMixer *mixer) {
    if (mixer && listener->cut) rp_mixer_hush(mixer);
    for (int i = 0; mixer && i < listener->sound_count; i++) rp_mixer_play(mixer, &listener->sounds[i]);
    for (RpCueId id = 0; id < RP_CUES; id++) {
        const RpSound *sound = &rp_recipe(id)->sound;
        if (mixer && sound->hold) play_drone(&listener->cues[id], *sound, mixer);
        if (sound->real_time) listener->cues[id].mask = 0;
    }
    listener->sound_count = 0;
    listener->cut = false;
}

void rp_play_cue(RpMixer *mixer, RpCueId id) {
    RpListener listener = {0};
    rp_listener_cue(&listener, rp_cue(id));
    rp_listener_hand_over(&listener, mixer);
}
