/* Where the feet go. A planted foot keeps its place on the ground, a swinging one makes for the spot that the hips will
 * pass over in the middle of its next stance, and inverse kinematics bends the legs to suit. */
#include "base/trig.h"
#include "parts/ragdoll/anatomy.h"
#include "parts/spaceman/control.h"
#include "world/assembly.h"

#define HALF_SPAN 0.3f
#define HIGHEST_STEP 0.5f
#define STEEPEST 1.5f
#define LIMB_RADIUS 0.09f
#define TALLEST_CLUTTER 0.55f
#define MOST_LOOKS 5
#define HURDLES_FROM 2.2f /* m/s */
#define TAKE_OFF 0.7f     /* m short of a hurdle, and more with speed */
#define KNEE 0.3f

static bool supports_him(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    RpPartKindId owner = rp_part_owning(world, id).kind;
    if (owner == RP_PART_SPACEMAN) return rp_spaceman_of(world, id)->posture == RP_FALLEN;
    if (owner == RP_PART_RAGDOLL) return false;
    return body->spec.type != RP_DYNAMIC || body->mass >= RP_MIN_BEARING_MASS || owner == RP_PART_BRIDGE;
}

RpFooting rp_footing_under(const RpController *control, RpPoint from, float reach) {
    const RpPhysics *physics = control->world->physics;
    RpQueryFilter filter = {.group = rp_controller_limb(control, RP_TORSO)->spec.group};
    double lowest = from.y - reach;
    for (int look = 0; look < MOST_LOOKS && from.y > lowest; look++) {
        RpHit hit = rp_query_ray(physics, from, (RpVec){0, (float)(lowest - from.y)}, 0, filter);
        if (!hit.body.serial) break;
        if (supports_him(control->world, hit.body))
            return (RpFooting){hit.body, hit.point.y,
                               rp_clamp(-hit.normal.x / rp_max(hit.normal.y, 0.01f), -STEEPEST, STEEPEST),
                               rp_shape(physics, hit.shape)->spec.friction,
                               rp_body_velocity_at(rp_body(physics, hit.body), hit.point)};
        filter.ignore = hit.body;
        from = hit.point;
    }
    return (RpFooting){0};
}

RpFooting rp_footing_around(const RpController *control, RpPoint from, float reach) {
    RpFooting middle = rp_footing_under(control, from, reach);
    /* He may be over a crack, or have only his heels or toes on an edge. */
    for (int side = -1; side <= 1 && !middle.body.serial; side += 2)
        middle = rp_footing_under(control, (RpPoint){from.x + 0.11 * side, from.y}, reach);
    if (!middle.body.serial) return middle;

    double heights[2];
    for (int i = 0; i < 2; i++) {
        float x = i ? HALF_SPAN : -HALF_SPAN;
        RpFooting end =
            rp_footing_under(control, (RpPoint){from.x + x, middle.height + HIGHEST_STEP}, 2 * HIGHEST_STEP);
        heights[i] = end.body.serial ? end.height : middle.height + x * middle.slope;
    }
    middle.height = (heights[0] + middle.height + heights[1]) / 3;
    middle.slope = (float)(heights[1] - heights[0]) / (2 * HALF_SPAN);
    return middle;
}

double rp_footing_clutter_top(const RpController *control, RpPoint ground, float from, float to) {
    const float radius = 0.05f;
    RpQueryFilter filter = {.group = rp_controller_limb(control, RP_TORSO)->spec.group};
    double top = ground.y;
    for (int i = 0; i <= (int)((to - from) / (2 * radius)); i++) {
        RpPoint above = {ground.x + control->side * (from + 2 * radius * (float)i),
                         ground.y + TALLEST_CLUTTER + radius};
        RpHit hit = rp_query_ray(control->world->physics, above, (RpVec){0, -TALLEST_CLUTTER}, radius, filter);
        const RpBody *body = rp_body(control->world->physics, hit.body);
        if (body && body->spec.type == RP_DYNAMIC) top = fmax(top, hit.point.y);
    }
    return top;
}

bool rp_footing_meets_hurdle(const RpController *control, const RpFooting *ground, RpPoint hip) {
    if (control->man->crew) return false; /* he has crates to pick up, and gates to wait at */
    if (control->pace < HURDLES_FROM || control->side * control->man->wish.speed < HURDLES_FROM) return false;
    const RpPhysics *physics = control->world->physics;
    float ahead = control->side * (TAKE_OFF + 0.2f * control->pace);
    RpHit hit = rp_query_ray(physics, (RpPoint){hip.x, ground->height + KNEE}, (RpVec){ahead, ahead * ground->slope}, 0,
                             (RpQueryFilter){.group = rp_controller_limb(control, RP_TORSO)->spec.group});
    const RpBody *body = rp_body(physics, hit.body);
    return body && body->spec.type == RP_DYNAMIC && supports_him(control->world, hit.body);
}

typedef struct Clutter {
    const RpWorld *world;
    RpBodyId limb;
    bool found;
} Clutter;

static void note_clutter(void *context, const RpTouch *touch) {
    Clutter *clutter = context;
    clutter->found |= !supports_him(clutter->world, rp_same_body(touch->a, clutter->limb) ? touch->b : touch->a);
}

bool rp_footing_is_cluttered(const RpController *control) {
    static const RpLimb limbs[] = {RP_LEFT_SHIN, RP_LEFT_FOOT, RP_RIGHT_SHIN, RP_RIGHT_FOOT};
    Clutter clutter = {.world = control->world};
    for (int i = 0; i < RP_COUNT(limbs); i++) {
        clutter.limb = control->man->doll.limbs[limbs[i]];
        rp_query_touches(control->world->physics, clutter.limb, note_clutter, &clutter);
    }
    return clutter.found;
}

void rp_footing_unsnag(const RpController *control) {
    const RpPhysics *physics = control->world->physics;
    RpQueryFilter filter = {.group = rp_controller_limb(control, RP_TORSO)->spec.group};
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpPoint bone[] = {rp_controller_limb(control, rp_limb_parent(limb))->position,
                          rp_spaceman_joint(control->world, control->man, limb),
                          rp_controller_limb(control, limb)->position};
        for (int i = 0; i < 2; i++) {
            RpHit hit = rp_query_ray(physics, bone[i], rp_between(bone[i], bone[i + 1]), 0, filter);
            if (!hit.body.serial || rp_shape(physics, hit.shape)->spec.type != RP_CHAIN) continue;
            RpVec out = hit.normal.y < 0 ? rp_neg(hit.normal) : hit.normal;
            float depth = fabsf(rp_dot(rp_between(hit.point, bone[i + 1]), out)) + LIMB_RADIUS;
            RpAssembly whole = rp_assembly_of(control->world, control->man->doll.limbs, RP_LIMBS);
            rp_assembly_place(control->world, &whole, rp_moved(whole.center, rp_scale(out, depth)), 0);
            return;
        }
    }
}

#define ANKLE 0.082f  /* above the ground */
#define HEEL (-0.08f) /* m ahead of the ankle, like the next */
#define TOE 0.24f
#define STANCE 0.6f    /* m that the hips travel over a planted foot, at most */
#define STRADDLE 0.11f /* m from the hips to each foot, at rest */

static const RpLimb thighs[2] = {RP_LEFT_THIGH, RP_RIGHT_THIGH};

typedef struct Rhythm {
    float period, stance, lift; /* seconds for two steps, seconds on the ground, and the metres that a foot rises */
} Rhythm;

static float level_share(float slope) { return 1 / sqrtf(1 + slope * slope); }

static Rhythm rhythm_at(float pace, float slope) {
    float speed = fabsf(pace) / level_share(slope), effort = rp_min(speed / RP_RUN_SPEED, 1);
    float period = rp_mix(0.72f, 0.56f, effort);
    return (Rhythm){period, rp_min(STANCE / rp_max(speed, 0.01f), 0.6f * period), 0.08f + 0.2f * effort * effort};
}

float rp_gait_height(const RpController *control, float slope) {
    float leg = 0.98f * rp_skeleton_length(control, RP_LEFT_THIGH);
    float out = rp_mix(STRADDLE + 0.1f, STANCE / 2 + 0.04f, rp_min(fabsf(control->pace), 1)) * level_share(slope);
    return ANKLE + sqrtf(leg * leg - out * out) - 0.6f * out * fabsf(slope);
}

void rp_gait_plant(RpController *control) {
    for (int i = 0; i < 2; i++)
        control->man->feet[i] = (RpFoot){rp_spaceman_joint(control->world, control->man, thighs[i] + 2), 0.6f, 0};
}

/* The ankle of a foot that stood at `x`. */
static RpFoot foothold(const RpController *control, const RpFooting *ground, RpPoint hip, double x) {
    double even = ground->height + ground->slope * (x - hip.x);
    RpFooting spot = rp_footing_under(control, (RpPoint){x, even + 0.45}, 0.8f);
    if (!spot.body.serial) spot = (RpFooting){.height = even, .slope = ground->slope};
    spot.height = rp_footing_clutter_top(control, (RpPoint){x, spot.height}, HEEL, TOE);
    return (RpFoot){{x, spot.height + ANKLE / level_share(spot.slope)}, 1, (float)rp_atan2(spot.slope, 1)};
}

/* Uphill of the hips, where both ends of a stride are equally far from them. */
static double home_of(const RpController *control, const RpFooting *ground, RpPoint hip, int foot) {
    float apart = (foot ? STRADDLE : -STRADDLE) * rp_max(0, 1 - fabsf(control->pace));
    return hip.x + apart + 0.25f * ground->slope / (1 + ground->slope * ground->slope);
}

static void keep_time(RpController *control, const RpFooting *ground, RpPoint hip, Rhythm rhythm) {
    RpSpaceman *man = control->man;
    float astray[2];
    for (int i = 0; i < 2; i++) astray[i] = (float)(man->feet[i].place.x - home_of(control, ground, hip, i));
    bool planted = man->feet[0].swing >= 1 && man->feet[1].swing >= 1;
    if (planted && fabsf(control->pace) < 0.2f) {
        /* The clock waits just short of the turn of the foot that is worse placed, or that would trail. */
        bool first = man->wish.speed != 0 ? (astray[0] - astray[1] - 2 * STRADDLE) * man->wish.speed < 0
                                          : fabsf(astray[0]) > fabsf(astray[1]);
        man->phase = first ? 0.99f : 0.49f;
        if (man->wish.speed == 0 && rp_max(fabsf(astray[0]), fabsf(astray[1])) < 0.09f) return;
    }
    float before = man->phase;
    man->phase += RP_STEP / rhythm.period;
    int due = man->phase >= 1 ? 0 : before < 0.5f && man->phase >= 0.5f ? 1 : RP_NONE;
    if (man->phase >= 1) man->phase -= 1;
    bool settled = due != RP_NONE && fabsf(control->pace) < 0.2f && man->wish.speed == 0 && fabsf(astray[due]) < 0.05f;
    if (due != RP_NONE && !settled && man->feet[due].swing >= 1) man->feet[due].swing = 0;
}

static RpFoot swing(const RpController *control, const RpFooting *ground, RpPoint hip, int which, Rhythm rhythm) {
    RpFoot *foot = &control->man->feet[which];
    float lasts = rhythm.period - rhythm.stance, speed = control->side * control->pace;
    foot->swing = rp_min(foot->swing + RP_STEP / lasts, 1);
    double landing = home_of(control, ground, hip, which) + speed * ((1 - foot->swing) * lasts + rhythm.stance / 2);
    RpFoot now =
        foothold(control, ground, hip, foot->place.x + (landing - foot->place.x) * rp_smooth_step(foot->swing));
    if (foot->swing >= 1) return *foot = now;
    float arch = (float)rp_sin(RP_PI * foot->swing);
    RpPoint floor = {now.place.x, ground->height + ground->slope * (now.place.x - hip.x)};
    double clear = rp_footing_clutter_top(control, floor, TOE, TOE + 0.45f) + ANKLE;
    now.place.y += rp_min(3 * arch, 1) * fmax(clear - now.place.y, 0);
    now.place.y += rhythm.lift * arch;
    /* The toes trail as it leaves, and lead as it arrives. */
    now.slope += control->side * 3 * rhythm.lift * arch * (2 * foot->swing - 1.1f);
    return now;
}

void rp_gait_stride(RpController *control, const RpFooting *ground, RpPoint hip, double tilt) {
    Rhythm rhythm = rhythm_at(control->pace, ground->slope);
    float leg = rp_skeleton_length(control, RP_LEFT_THIGH);
    keep_time(control, ground, hip, rhythm);
    for (int i = 0; i < 2; i++) {
        RpFoot *foot = &control->man->feet[i];
        foot->place.x += ground->velocity.x * RP_STEP;
        if (foot->swing >= 1) *foot = foothold(control, ground, hip, foot->place.x);
        /* One that is left behind steps out of turn rather than be dragged. */
        bool trails = (foot->place.x - hip.x) * control->side * control->pace < -0.05;
        if (foot->swing >= 1 && trails && rp_distance(hip, foot->place) > leg) foot->swing = 0;
        RpFoot now = foot->swing < 1 ? swing(control, ground, hip, i, rhythm) : *foot;
        now.place.y += ground->velocity.y * RP_STEP;

        RpBend bend = rp_skeleton_bend(control, thighs[i], tilt, rp_between(hip, now.place));
        float *pose = &control->pose[thighs[i]];
        pose[0] = bend.upper;
        pose[1] = bend.lower;
        pose[2] = (float)(RP_PI / 2 + control->side * rp_wrap_angle(now.slope - tilt)) - bend.upper - bend.lower;
    }
}
