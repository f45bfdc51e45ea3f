/* Keyframed moves of the arms, which fade in and out over whatever else those are doing. */
#include "parts/spaceman/control.h"

#define MOST_KEYS 8

typedef struct Key {
    float time;
    RpBend arm;
} Key;

typedef struct Gesture {
    float fade; /* seconds at each end */
    bool far, near;
    int count;
    Key keys[MOST_KEYS];
} Gesture;

static const Gesture gestures[RP_GESTURES] = {
    [RP_WAVE] = {0.25f,
                 true,
                 false,
                 7,
                 {{0, {1.9f, 1.2f}},
                  {0.35f, {1.9f, 1.3f}},
                  {0.6f, {1.8f, 0.2f}},
                  {0.85f, {1.9f, 1.3f}},
                  {1.1f, {1.8f, 0.2f}},
                  {1.35f, {1.9f, 1.3f}},
                  {1.8f, {1.7f, 0.4f}}}},
    [RP_CHEER] = {0.2f,
                  true,
                  true,
                  7,
                  {{0, {1, 2.2f}},
                   {0.3f, {2.6f, 0.1f}},
                   {0.55f, {1.3f, 1.9f}},
                   {0.8f, {2.6f, 0.1f}},
                   {1.05f, {1.3f, 1.9f}},
                   {1.3f, {2.6f, 0.1f}},
                   {1.9f, {2.5f, 0.2f}}}},
    [RP_THROW] = {0.05f,
                  false,
                  true,
                  4,
                  {{0, {2.9f, 1.5f}}, {0.16f, {3.1f, 1.5f}}, {RP_THROW_RELEASE, {1.7f, 0}}, {0.45f, {0.9f, 0.2f}}}},
};

void rp_spaceman_gesture(RpSpaceman *man, RpGesture gesture) {
    man->gesture = gesture;
    man->gesture_time = 0;
}

static RpBend mixed(RpBend from, RpBend to, float t) {
    return (RpBend){rp_mix(from.upper, to.upper, t), rp_mix(from.lower, to.lower, t)};
}

void rp_gesture_blend(RpFigure *figure) {
    RpSpaceman *man = figure->man;
    if (man->gesture == RP_NO_GESTURE) return;
    const Gesture *gesture = &gestures[man->gesture];
    float time = man->gesture_time, end = gesture->keys[gesture->count - 1].time;
    if (time >= end) {
        man->gesture = RP_NO_GESTURE;
        return;
    }
    const Key *key = gesture->keys;
    while (key[1].time <= time) key++;
    RpBend keyed = mixed(key[0].arm, key[1].arm, rp_smooth_step((time - key[0].time) / (key[1].time - key[0].time)));
    float weight = rp_smooth_step(rp_min(time, end - time) / gesture->fade);
    for (int near = 0; near < 2; near++) {
        if (!(near ? gesture->near : gesture->far)) continue;
        float *pose = &figure->pose[near ? RP_RIGHT_UPPER_ARM : RP_LEFT_UPPER_ARM];
        RpBend own = {keyed.upper + (gesture->near && !near ? -0.45f : 0), keyed.lower};
        RpBend bend = mixed((RpBend){pose[0], pose[1]}, own, weight);
        pose[0] = bend.upper;
        pose[1] = bend.lower;
    }
}
