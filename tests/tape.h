/* Records what a mixer plays, and measures it. */
#pragma once

#include "check.h"

#include "audio/mixer.h"
#include "base/array.h"
#include "base/vec.h"

/* Samples, left and right in turn. */
typedef RP_ARRAY(float) Tape;

static inline void record(Tape *tape, RpMixer *mixer, double seconds) {
    int frames = (int)(seconds * RP_SAMPLE_RATE + 0.5), from = tape->count, wanted = from + 2 * frames;
    rp_array_resize(tape, wanted);
    rp_mixer_render(mixer, tape->items + from, frames);
}

typedef struct Levels {
    double peak, jump;  /* the largest sample, and the largest change from one to the next */
    double left, right; /* energies */
    double energy, mean;
    double seconds; /* the centre of the energy in time */
    double hz;      /* the root of the mean square frequency, from the energy of the slope */
} Levels;

/* It wipes the tape, too. */
static inline Levels measure(Tape *tape) {
    Levels levels = {0};
    double slopes = 0;
    for (int i = 0; i < tape->count; i++) {
        double sample = tape->items[i], slope = i < 2 ? 0 : sample - tape->items[i - 2];
        assert_true(isfinite(sample));
        levels.peak = fmax(levels.peak, fabs(sample));
        levels.jump = fmax(levels.jump, fabs(slope));
        *(i % 2 ? &levels.right : &levels.left) += sample * sample;
        levels.mean += sample / tape->count;
        levels.seconds += sample * sample * i / (2.0 * RP_SAMPLE_RATE);
        slopes += slope * slope;
    }
    levels.energy = levels.left + levels.right;
    levels.seconds /= fmax(levels.energy, 1e-30);
    levels.hz = sqrt(slopes / fmax(levels.energy, 1e-30)) * RP_SAMPLE_RATE / (2 * RP_PI);
    rp_array_free(tape);
    return levels;
}

static inline Levels listen_to(RpMixer *mixer, double seconds) {
    Tape tape = {0};
    record(&tape, mixer, seconds);
    return measure(&tape);
}

static inline Levels levels_of(RpSound sound, float pace, double seconds) {
    RpMixer *mixer = rp_mixer_create();
    rp_mixer_set_pace(mixer, pace);
    rp_mixer_play(mixer, &sound);
    Levels levels = listen_to(mixer, seconds);
    rp_mixer_destroy(mixer);
    return levels;
}
