#include "parts/spaceman/ik.h"

#include "base/array.h"
#include "base/trig.h"

RpVec rp_hanging(float angle) { return rp_rotate(rp_rot(angle), (RpVec){0, -1}); }
float rp_hanging_angle(RpVec v) { return (float)rp_atan2(v.x, -v.y); }

RpVec rp_ik_tip(RpBone upper, RpBone lower, RpBend bend) {
    return rp_add_scaled(rp_scale(rp_hanging(bend.upper), upper.length), rp_hanging(bend.upper + bend.lower),
                         lower.length);
}

/* The allowed angle that is nearest, either way round. */
static float allowed(RpBone bone, float angle) {
    float middle = (bone.low + bone.high) / 2;
    return rp_clamp(middle + (float)rp_wrap_angle(angle - middle), bone.low, bone.high);
}

static RpBend with_lower_at(RpBone upper, RpBone lower, RpVec goal, float angle) {
    RpBend bend = {0, allowed(lower, angle)};
    bend.upper = allowed(upper, rp_hanging_angle(goal) - rp_hanging_angle(rp_ik_tip(upper, lower, bend)));
    return bend;
}

static RpBend with_upper_at(RpBone upper, RpBone lower, RpVec goal, float angle) {
    RpVec rest = rp_add_scaled(goal, rp_hanging(angle), -upper.length);
    return (RpBend){angle, allowed(lower, rp_hanging_angle(rest) - angle)};
}

/* The best bend is one of the two that the law of cosines gives, or else has a joint at a limit. */
RpBend rp_ik_solve(RpBone upper, RpBone lower, RpVec goal) {
    float a = upper.length, b = lower.length;
    float cosine = rp_clamp((rp_dot(goal, goal) - a * a - b * b) / (2 * a * b), -1, 1);
    float elbow = (float)rp_atan2(sqrtf(1 - cosine * cosine), cosine);
    const RpBend bends[] = {
        with_lower_at(upper, lower, goal, elbow),     with_lower_at(upper, lower, goal, -elbow),
        with_lower_at(upper, lower, goal, lower.low), with_lower_at(upper, lower, goal, lower.high),
        with_upper_at(upper, lower, goal, upper.low), with_upper_at(upper, lower, goal, upper.high),
    };
    RpBend best = bends[0];
    float least = INFINITY;
    for (int i = 0; i < RP_COUNT(bends); i++) {
        float miss = rp_length(rp_sub(rp_ik_tip(upper, lower, bends[i]), goal));
        if (miss >= least) continue;
        least = miss;
        best = bends[i];
    }
    return best;
}
