#include "audio/hearing.h"

#include <limits.h>

#define WIDEST_PAN 0.8f /* a sound in one ear alone is tiring */
#define FAINTEST 0.002f
#define MASK_SECONDS 0.05f
#define MASK_HEADROOM 2.5f /* so an equal sound has to wait for about that long */
#define HABIT_SECONDS 0.6f
#define DRONE_HABIT_SECONDS 6.0f
#define DRONE_HABIT 0.5f /* the share of a steady drone that is lost in the end */

static RpVec half_of(RpBox box) { return rp_scale(rp_between(box.low, box.high), 0.5f); }

/* From -1 to 1 each way is in sight. */
static RpVec on_screen(const RpEar *ear, RpPoint at) {
    RpVec half = half_of(ear->sight), offset = rp_between(rp_moved(ear->sight.low, half), at);
    return half.x > 0 && half.y > 0 ? (RpVec){offset.x / half.x, offset.y / half.y} : (RpVec){0, 0};
}

static float pan_of(const RpEar *ear, RpPoint at) { return WIDEST_PAN * rp_clamp(on_screen(ear, at).x, -1, 1); }

float rp_ear_nearness(const RpEar *ear, RpPoint at) {
    RpVec place = on_screen(ear, at);
    float beyond = 1 + rp_length((RpVec){rp_max(fabsf(place.x) - 1, 0), rp_max(fabsf(place.y) - 1, 0)});
    return 1 / (beyond * beyond);
}

RpPoint rp_ear_point_across(const RpEar *ear, float across) {
    RpVec half = half_of(ear->sight);
    return rp_moved(ear->sight.low, (RpVec){half.x * (1 + across), half.y});
}

static float claim(const RpSound *sound) { return sound->gain + (sound->real_time ? 1000.0f : 0); }

static void keep(RpEar *ear, RpSound sound) {
    if (!(sound.gain >= FAINTEST)) return;
    if (ear->sound_count < RP_EAR_SOUNDS) {
        ear->sounds[ear->sound_count++] = sound;
        return;
    }
    RpSound *weakest = ear->sounds;
    for (RpSound *other = weakest; other < ear->sounds + RP_EAR_SOUNDS; other++)
        if (claim(other) < claim(weakest)) weakest = other;
    if (claim(&sound) > claim(weakest)) *weakest = sound;
}

void rp_ear_add(RpEar *ear, RpSound sound, RpPoint at) {
    sound.gain *= rp_ear_nearness(ear, at);
    sound.pan = pan_of(ear, at);
    keep(ear, sound);
}

static void play_recipe(RpEar *ear, const RpRecipe *recipe, float strength, float octaves, float pan) {
    RpSound sound = recipe->sound;
    sound.gain *= strength * (1 - rp_random_between(&ear->random, 0, recipe->variety));
    sound.octaves += octaves + rp_random_between(&ear->random, -recipe->variety, recipe->variety);
    sound.pan = pan;
    if (recipe->notes[0].gain == 0) keep(ear, sound);
    for (const RpNote *note = recipe->notes; note < recipe->notes + RP_MAX_NOTES && note->gain > 0; note++) {
        RpSound played = sound;
        played.gain *= note->gain;
        played.octaves += note->semitones / 12;
        played.delay = note->delay;
        keep(ear, played);
    }
}

void rp_ear_cue(RpEar *ear, RpCue cue) {
    const RpRecipe *recipe = rp_recipe(cue.id);
    RpCueMemory *memory = &ear->cues[cue.id];
    float strength = cue.strength * (cue.placed ? rp_ear_nearness(ear, cue.at) : 1);
    float pan = cue.placed ? pan_of(ear, cue.at) : 0, power = strength * strength;
    if (!isfinite(power + pan + cue.octaves)) return;
    if (recipe->sound.hold) {
        memory->power += power;
        memory->pan += power * pan;
        memory->octaves += power * cue.octaves;
    } else if (recipe->sound.real_time) {
        /* No step may come to wear a mask off, so it is one of a kind to a frame. */
        if (memory->mask == 0) play_recipe(ear, recipe, strength, cue.octaves, pan);
        memory->mask = 1;
    } else if (strength > memory->mask) {
        /* What comes thick and fast is thinned and softened, or it would be a machine gun. */
        play_recipe(ear, recipe, strength / sqrtf(1 + 0.5f * memory->habit), cue.octaves, pan);
        memory->mask = MASK_HEADROOM * strength;
        memory->habit += rp_min(power, 1);
    }
}

void rp_ear_tally(RpEar *ear, RpCue cue, int count) {
    if (count > ear->cues[cue.id].tally) rp_ear_cue(ear, cue);
    ear->cues[cue.id].tally = count;
}

/* From 0 to 1: it grows as sources add up, ever more slowly. */
static float drone_level(const RpCueMemory *memory) { return sqrtf(memory->power / (1 + memory->power)); }

static void let_a_step_pass(RpEar *ear) {
    for (RpCueId id = 0; id < RP_CUES; id++) {
        RpCueMemory *memory = &ear->cues[id];
        if (rp_recipe(id)->sound.hold) {
            memory->habit += (drone_level(memory) - memory->habit) * (RP_STEP / DRONE_HABIT_SECONDS);
            memory->power = memory->pan = memory->octaves = 0;
        } else {
            memory->habit *= 1 - RP_STEP / HABIT_SECONDS;
            memory->mask *= 1 - RP_STEP / MASK_SECONDS;
        }
    }
    ear->bustle *= 1 - RP_STEP / HABIT_SECONDS;
}

void rp_ear_follow(RpEar *ear, const RpWorld *world, RpBox sight) {
    ear->sight = sight;
    let_a_step_pass(ear);
    rp_hear_happenings(ear, world);
    rp_hear_impacts(ear, world);
    rp_hear_rubbing(ear, world);
    rp_hear_parts(ear, world);
    rp_hear_drones(ear, world);
}

void rp_ear_forget(RpEar *ear) {
    RpEar fresh = {.sight = ear->sight, .random = ear->random, .cut = true, .sling_notches = RP_NONE};
    for (RpCueId id = 0; id < RP_CUES; id++) fresh.cues[id].tally = INT_MAX;
    for (int i = 0; i < ear->sound_count; i++)
        if (ear->sounds[i].real_time) keep(&fresh, ear->sounds[i]);
    *ear = fresh;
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

void rp_ear_hand_over(RpEar *ear, RpMixer *mixer) {
    if (mixer && ear->cut) rp_mixer_hush(mixer);
    for (int i = 0; mixer && i < ear->sound_count; i++) rp_mixer_play(mixer, &ear->sounds[i]);
    for (RpCueId id = 0; id < RP_CUES; id++) {
        const RpSound *sound = &rp_recipe(id)->sound;
        if (mixer && sound->hold) play_drone(&ear->cues[id], *sound, mixer);
        if (sound->real_time) ear->cues[id].mask = 0;
    }
    ear->sound_count = 0;
    ear->cut = false;
}

void rp_play_cue(RpMixer *mixer, RpCueId id) {
    RpEar ear = {0};
    rp_ear_cue(&ear, rp_cue(id));
    rp_ear_hand_over(&ear, mixer);
}
