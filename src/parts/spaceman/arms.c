/* The arms and the head. */
#include "base/trig.h"
#include "parts/spaceman/control.h"

bool rp_arms_goal(const RpFigure *figure, RpPoint *goal) {
    const RpSpaceman *man = figure->man;
    bool fetches = rp_body(figure->world->physics, man->wanted);
    *goal = fetches ? rp_grip_point(figure->world, man, man->wanted) : man->wish.goal;
    return man->burning == 0 && (fetches || man->wish.reaching);
}

static void set_arm(RpFigure *figure, RpLimb upper, RpBend bend) {
    figure->pose[upper] = bend.upper;
    figure->pose[upper + 1] = bend.lower;
}

/* Against the leg on its own side. */
static RpBend swinging(const RpFigure *figure, RpLimb upper) {
    const RpSpaceman *man = figure->man;
    float effort = rp_min(fabsf(figure->pace) / RP_RUN_SPEED, 1), which = upper == RP_LEFT_UPPER_ARM ? 1 : -1;
    float beat = which * (float)rp_cos(2 * RP_PI * (man->phase + 0.05f));
    if (man->posture == RP_LEAPING) return (RpBend){0.5f - 1.3f * which, 0.9f};
    return (RpBend){man->lean - 0.12f * which + effort * (1.1f * beat - 0.35f), 0.3f + 1.3f * effort};
}

static RpBend flailing(const RpFigure *figure, RpLimb upper) {
    double beat = (double)(figure->world->steps % 3600) * RP_STEP * (upper == RP_LEFT_UPPER_ARM ? 13 : 16);
    return (RpBend){2.1f + 1.1f * (float)rp_sin(beat), 0.7f + 0.7f * (float)rp_cos(1.3 * beat)};
}

static void reach_for(RpFigure *figure, RpPoint goal) {
    const RpSpaceman *man = figure->man;
    const RpBody *torso = rp_figure_limb(figure, RP_TORSO);
    RpVec offset = rp_between(rp_spaceman_joint(figure->world, man, RP_RIGHT_UPPER_ARM), goal);
    RpBend bend = rp_skeleton_bend(figure, RP_RIGHT_UPPER_ARM, torso->angle, offset);
    set_arm(figure, RP_RIGHT_UPPER_ARM, bend);
    bool far_arm_is_free = man->mind != RP_MIND_OWN && !man->held.serial && fabsf(figure->pace) < 0.5f;
    if (far_arm_is_free) set_arm(figure, RP_LEFT_UPPER_ARM, (RpBend){bend.upper - 0.2f, bend.lower + 0.15f});
    figure->pose[RP_HEAD] += 0.35f * (float)rp_atan2(offset.y, fabsf(offset.x) + 0.3f);
}

void rp_arms_pose(RpFigure *figure) {
    const RpSpaceman *man = figure->man;
    bool curled = man->posture == RP_ROLLING || man->posture == RP_RISING;
    bool flails = man->burning > 0 || man->stagger > 0;
    figure->pose[RP_HEAD] = curled ? -0.6f : 0.6f * man->lean;
    for (RpLimb upper = RP_LEFT_UPPER_ARM; upper <= RP_RIGHT_UPPER_ARM; upper += 3)
        set_arm(figure, upper,
                curled   ? (RpBend){0.5f, 2.1f}
                : flails ? flailing(figure, upper)
                         : swinging(figure, upper));
    if (curled || flails) return;
    RpPoint goal;
    if (rp_arms_goal(figure, &goal))
        reach_for(figure, goal);
    else if (man->held.serial)
        set_arm(figure, RP_RIGHT_UPPER_ARM, (RpBend){0.75f + man->lean, 1});
    rp_gesture_blend(figure);
}
