/* The arms and the head. */
#include "base/trig.h"
#include "parts/spaceman/control.h"

/* Keyframed moves of the arms, which fade in and out over whatever else those are doing. */

#define MOST_KEYS 8

typedef struct Keyframe {
    float time;
    RpBend arm;
} Keyframe;

typedef struct Animation {
    float fade; /* seconds at each end */
    bool far, near;
    int count;
    Keyframe keys[MOST_KEYS];
} Animation;

static const Animation gestures[RP_GESTURES] = {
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

static RpBend mixed(RpBend from, RpBend to, float t) {
    return (RpBend){rp_mix(from.upper, to.upper, t), rp_mix(from.lower, to.lower, t)};
}

static void blend_gesture(RpController *control) {
    RpSpaceman *man = control->man;
    if (man->gesture == RP_NO_GESTURE) return;
    const Animation *gesture = &gestures[man->gesture];
    float time = man->gesture_time, end = gesture->keys[gesture->count - 1].time;
    if (time >= end) {
        man->gesture = RP_NO_GESTURE;
        return;
    }
    const Keyframe *key = gesture->keys;
    while (key[1].time <= time) key++;
    RpBend keyed = mixed(key[0].arm, key[1].arm, rp_smooth_step((time - key[0].time) / (key[1].time - key[0].time)));
    float weight = rp_smooth_step(rp_min(time, end - time) / gesture->fade);
    for (int near = 0; near < 2; near++) {
        if (!(near ? gesture->near : gesture->far)) continue;
        float *pose = &control->pose[near ? RP_RIGHT_UPPER_ARM : RP_LEFT_UPPER_ARM];
        RpBend own = {keyed.upper + (gesture->near && !near ? -0.45f : 0), keyed.lower};
        RpBend bend = mixed((RpBend){pose[0], pose[1]}, own, weight);
        pose[0] = bend.upper;
        pose[1] = bend.lower;
    }
}

static void set_arm(RpController *control, RpLimb upper, RpBend bend) {
    control->pose[upper] = bend.upper;
    control->pose[upper + 1] = bend.lower;
}

/* Against the leg on its own side. */
static RpBend swinging(const RpController *control, RpLimb upper) {
    const RpSpaceman *man = control->man;
    float effort = rp_min(fabsf(control->pace) / RP_RUN_SPEED, 1), which = upper == RP_LEFT_UPPER_ARM ? 1 : -1;
    float beat = which * (float)rp_cos(2 * RP_PI * (man->phase + 0.05f));
    if (man->posture == RP_LEAPING) return (RpBend){0.5f - 1.3f * which, 0.9f};
    return (RpBend){man->lean - 0.12f * which + effort * (1.1f * beat - 0.35f), 0.3f + 1.3f * effort};
}

static RpBend flailing(const RpController *control, RpLimb upper) {
    double beat = (double)(control->world->steps % 3600) * RP_STEP * (upper == RP_LEFT_UPPER_ARM ? 13 : 16);
    return (RpBend){2.1f + 1.1f * (float)rp_sin(beat), 0.7f + 0.7f * (float)rp_cos(1.3 * beat)};
}

static void reach_for(RpController *control, RpPoint goal, bool with_both) {
    const RpSpaceman *man = control->man;
    const RpBody *torso = rp_controller_limb(control, RP_TORSO);
    RpVec offset = rp_between(rp_spaceman_joint(control->world, man, RP_RIGHT_UPPER_ARM), goal);
    RpBend bend = rp_skeleton_bend(control, RP_RIGHT_UPPER_ARM, torso->angle, offset);
    set_arm(control, RP_RIGHT_UPPER_ARM, bend);
    if (with_both) set_arm(control, RP_LEFT_UPPER_ARM, (RpBend){bend.upper - 0.2f, bend.lower + 0.15f});
    control->pose[RP_HEAD] += 0.35f * (float)rp_atan2(offset.y, fabsf(offset.x) + 0.3f);
}

void rp_arms_pose(RpController *control) {
    const RpSpaceman *man = control->man;
    bool curled = man->posture == RP_ROLLING || man->posture == RP_RISING;
    bool flails = man->burning > 0 || man->stagger > 0;
    control->pose[RP_HEAD] = curled ? -0.6f : 0.6f * man->lean;
    for (RpLimb upper = RP_LEFT_UPPER_ARM; upper <= RP_RIGHT_UPPER_ARM; upper += 3)
        set_arm(control, upper,
                curled   ? (RpBend){0.5f, 2.1f}
                : flails ? flailing(control, upper)
                         : swinging(control, upper));
    if (curled || flails) return;
    RpPoint goal;
    if (rp_grip_can_carry(control->world, man, man->held))
        reach_for(control, rp_body_center(rp_body(control->world->physics, man->held)), true);
    else if (man->posture == RP_LEAPING && rp_grip_meets_wall(control, 1))
        set_arm(control, RP_RIGHT_UPPER_ARM, (RpBend){-0.5f, 1.3f}); /* or he would hang from the top by it */
    else if (rp_arms_goal(control, &goal))
        reach_for(control, goal, man->mind != RP_MIND_OWN && !man->held.serial && fabsf(control->pace) < 0.5f);
    else if (man->held.serial)
        set_arm(control, RP_RIGHT_UPPER_ARM, (RpBend){0.75f + man->lean, 1});
    blend_gesture(control);
}
