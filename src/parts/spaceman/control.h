/* What the files of a spaceman's controller share. Angles here are as if he faced right: positive swings a limb
 * forward. Each step, the legs and arms choose a pose, and the muscles then pull toward it. */
#pragma once

#include "parts/spaceman/ik.h"
#include "parts/spaceman/spaceman.h"

#define RP_HIP_HEIGHT 0.81f /* standing at ease */
#define RP_VAULT_HEIGHT 4.0f

typedef struct RpController {
    RpWorld *world;
    RpSpaceman *man;
    float side;
    float pace; /* m/s over the ground, forward */
    bool borne; /* by his legs, which in this step carry his hips at this velocity: */
    RpVec hips;
    float pose[RP_LIMBS]; /* each limb's angle to the one that it hangs from */
} RpController;

static inline const RpBody *rp_controller_limb(const RpController *control, RpLimb limb) {
    return rp_body(control->world->physics, control->man->doll.limbs[limb]);
}
static inline float rp_smooth_step(float t) {
    t = rp_clamp(t, 0, 1);
    return t * t * (3 - 2 * t);
}
static inline float rp_approach(float from, float to, float most) { return from + rp_clamp(to - from, -most, most); }

/* skeleton.c */
void rp_skeleton_build(RpWorld *world, RpSpaceman *man);
void rp_skeleton_turn_round(RpController *control);
/* The bend of the arm or leg that starts with `upper`, whose root has that angle, for a tip that far from its joint. */
RpBend rp_skeleton_bend(const RpController *control, RpLimb upper, double root_angle, RpVec offset);
float rp_skeleton_length(const RpController *control, RpLimb upper);
void rp_skeleton_flex(const RpController *control);

/* gait.c: the ground */
typedef struct RpFooting {
    RpBodyId body; /* nothing, where there is no ground within reach */
    double height;
    float slope; /* the rise in a metre to the right */
    float friction;
    RpVec velocity;
} RpFooting;

/* The first thing under a point that would bear him. */
RpFooting rp_footing_under(const RpController *control, RpPoint from, float reach);
/* The same, evened out over the length of a stride. */
RpFooting rp_footing_around(const RpController *control, RpPoint from, float reach);

/* The height of the small things that lie between two distances ahead of a point on the ground, or the point's own. */
double rp_footing_clutter_top(const RpController *control, RpPoint ground, float from, float to);
/* Whether he is running at a loose thing that is as high as his knee. */
bool rp_footing_meets_hurdle(const RpController *control, const RpFooting *ground, RpPoint hip);
/* Whether a boot or a shin is against something too light to stand on. */
bool rp_footing_is_cluttered(const RpController *control);

/* Lifts him out if a limb has been forced through a chain, which would otherwise hold it for good. */
void rp_footing_unsnag(const RpController *control);

/* balance.c and gait.c */
void rp_balance(RpController *control);
void rp_gait_plant(RpController *control);
/* `hip` is where his hips will be after this step, and `tilt` the angle of his pelvis. */
void rp_gait_stride(RpController *control, const RpFooting *ground, RpPoint hip, double tilt);
/* How high the hips can be with both feet in reach. */
float rp_gait_height(const RpController *control, float slope);

/* arms.c and grip.c */
void rp_arms_pose(RpController *control);
/* Where his near hand should be, if anywhere. */
bool rp_arms_goal(const RpController *control, RpPoint *goal);
/* Whether he would hug it, and keep it upright. What is lighter he wields, and what is heavier he can only drag. */
bool rp_grip_can_carry(const RpWorld *world, const RpSpaceman *man, RpBodyId id);
/* Whether he is going at an upright face that is so near, between his head and his hips, or in a leap his boots. */
bool rp_grip_meets_wall(const RpController *control, float within);
void rp_grip_restore(RpWorld *world, RpSpaceman *man);
void rp_grip_step(RpController *control);
/* Once his limbs are in motion. */
void rp_grip_carry(const RpController *control);
/* Where he would take hold of a body. */
RpPoint rp_grip_point(const RpWorld *world, const RpSpaceman *man, RpBodyId id);
/* Lets go at once, and for good. */
void rp_grip_clear(RpWorld *world, RpSpaceman *man);
/* The collision group of his limbs. */
static inline int32_t rp_spaceman_group(const RpWorld *world, const RpSpaceman *man) {
    const RpBody *torso = rp_body(world->physics, man->doll.limbs[RP_TORSO]);
    return torso ? torso->spec.group : 0;
}
/* Gives him the group of the first of his crew, or one of his own if he has left it. */
void rp_crew_join(RpWorld *world, RpSpaceman *man);
#define RP_THROW_RELEASE 0.26f /* seconds into the gesture */

/* mind.c: other spacemen */
/* Changes his wish, if another is in the way or is running at him. */
void rp_meeting_make_way(const RpController *control);
/* Whoever he is walking into reels, and in the end falls. */
void rp_meeting_shove(RpWorld *world, const RpSpaceman *man);
static inline void rp_spaceman_fall(RpSpaceman *man) {
    man->posture = RP_FALLEN;
    man->since = 0;
    man->doll.pain = 1;
}

/* mind.c and suit.c */
void rp_mind_decide(RpWorld *world, RpSpaceman *man);
void rp_suit_burn(RpWorld *world, RpSpaceman *man);
/* Whether any flame but his own, or that of what he carries, is within `reach` of a point. */
bool rp_suit_feels_flame(const RpWorld *world, const RpSpaceman *man, RpPoint point, float reach);
