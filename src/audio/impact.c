#include "audio/impact.h"

#define LOUDEST_ENERGY 20000.0f /* joules */
#define IMPACT_GAIN 0.42f
#define USUAL_SIZE 0.5f /* m */

typedef struct Timbre {
    RpMode modes[RP_SOUND_MODES];
    RpBand contact;
    float bend;     /* soft things sound higher while they are squashed */
    float hardness; /* from 0 to 1: how well it wakes the overtones of what it hits */
    float brittleness;
} Timbre;

/* Wood and metal have the overtones of a free bar, at 2.76, 5.40 and 8.93 times its note. */
static const Timbre timbres[RP_TIMBRES] = {
    [RP_NO_MATERIAL] =
        {{{300, 1, 0.022f}, {640, 0.45f, 0.014f}, {1170, 0.2f, 0.008f}}, {800, 0.35f, 0.007f, 1, 0}, 0.15f, 0.7f, 0},
    [RP_WOOD] = {{{370, 1, 0.034f}, {1020, 0.6f, 0.018f}, {2000, 0.28f, 0.009f}, {3300, 0.1f, 0.005f}},
                 {1100, 0.4f, 0.006f, 1.2f, 0},
                 0,
                 0.8f,
                 0},
    [RP_STONE] = {{{195, 1, 0.028f}, {345, 0.55f, 0.02f}, {620, 0.3f, 0.012f}, {1250, 0.15f, 0.006f}},
                  {520, 0.7f, 0.018f, 0.8f, 0},
                  0.2f,
                  1,
                  -0.9f},
    [RP_ICE] = {{{880, 0.7f, 0.035f}, {1790, 0.4f, 0.022f}, {3050, 0.22f, 0.012f}},
                {2200, 0.3f, 0.007f, 1.5f, 0},
                0,
                0.9f,
                0.7f},
    [RP_GLASS] = {{{1320, 0.5f, 0.13f}, {2110, 0.28f, 0.09f}, {3060, 0.2f, 0.06f}, {4750, 0.09f, 0.03f}},
                  {2800, 0.15f, 0.004f, 1.5f, 0},
                  0,
                  1,
                  1.2f},
    [RP_METAL] = {{{480, 0.55f, 0.26f}, {1325, 0.4f, 0.19f}, {2590, 0.2f, 0.11f}, {4290, 0.08f, 0.05f}},
                  {1700, 0.3f, 0.005f, 1.2f, 0},
                  0,
                  1,
                  0.4f},
    [RP_RUBBER] = {{{185, 1.2f, 0.055f}, {390, 0.35f, 0.03f}}, {400, 0.12f, 0.008f, 1, 0}, 0.8f, 0.25f, -1},
    [RP_STRAW] = {{{120, 0.3f, 0.025f}}, {1300, 1.1f, 0.05f, 0.9f, 450}, 0.2f, 0.1f, 0.3f},
    [RP_EARTH] = {{{150, 0.8f, 0.03f}, {260, 0.35f, 0.02f}}, {450, 0.6f, 0.028f, 0.8f, 0}, 0.5f, 0.4f, -1},
    [RP_TIMBRE_FLESH] = {{{135, 0.9f, 0.035f}, {240, 0.45f, 0.025f}}, {450, 0.55f, 0.018f, 0.9f, 0}, 0.7f, 0.4f, -1},
    [RP_TIMBRE_BALL] = {{{560, 0.9f, 0.02f}, {1270, 0.45f, 0.011f}, {2150, 0.18f, 0.006f}},
                        {1500, 0.25f, 0.004f, 1.2f, 0},
                        0,
                        0.9f,
                        0},
};

float rp_loudness_of(float energy) { return powf(rp_clamp(energy / LOUDEST_ENERGY, 0, 1), 0.2f); }

/* A true bar would go up an octave for each halving, and leave the range of a small loudspeaker. */
float rp_pitch_of(float size) { return rp_clamp(0.55f * log2f(USUAL_SIZE / rp_max(size, 1e-3f)), -0.9f, 1.3f); }

float rp_brittleness(RpMaterialId material) { return timbres[rp_material(material)->like].brittleness; }

RpSound rp_impact_sound(RpImpactSound impact, RpRandom *random) {
    const Timbre *timbre = &timbres[impact.timbre];
    float force = rp_loudness_of(impact.energy), pitch = rp_pitch_of(impact.size), length = exp2f(-0.5f * pitch);
    /* A hard, strong impact is a short one, and so is bright. */
    float brightness = rp_mix(0.55f, 1, timbres[impact.against].hardness) * rp_mix(0.8f, 1.1f, force), share = 1;
    RpSound sound = {.bands = {timbre->contact},
                     .bend = timbre->bend,
                     .bend_seconds = 0.02f,
                     .gain = IMPACT_GAIN * force,
                     .octaves = pitch + rp_random_between(random, -0.03f, 0.03f)};
    sound.bands[0].gain *= brightness;
    for (int i = 0; i < RP_SOUND_MODES; i++) {
        RpMode mode = timbre->modes[i];
        sound.modes[i] = (RpMode){mode.hz, mode.gain * share, mode.decay * length};
        if (i) sound.modes[i].gain *= rp_random_between(random, 0.5f, 1.2f);
        share *= brightness;
    }
    return sound;
}
