#include "parts/ragdoll/anatomy.h"

#include "base/trig.h"

#define DEGREE ((float)RP_PI / 180)
#define ANCHOR_STIFFNESS 100000.0f /* N/m for each kilogram of the whole: hung by a hand, a wrist gives 0.1 mm */
enum { STANCES = RP_STANCE_STRETCHED + 1 }; /* a settled doll has the muscles of a limp one */

typedef enum { TORSO, HEAD, PELVIS, UPPER_ARM, FOREARM, HAND, THIGH, SHIN, FOOT } SegmentId;

/* Those that come in pairs are given for the right side, where a positive angle lifts a limb outward. */
typedef struct Segment {
    /* Dempster's fractions of body mass (1955), as in Winter's Biomechanics and Motor Control of Human Movement. */
    float mass_share;
    RpVec size;
    RpVec socket;          /* where it hangs, in fractions of its parent's size from that one's middle */
    RpVec pivot;           /* the same place, in fractions of its own */
    float low, high;       /* degrees: a person's range, with the limb turned to bend in the picture's plane */
    float angles[STANCES]; /* degrees: limp, seated, braced, the middle of a flail, tucked, stretched */
    float swing;           /* degrees to each side in a flail */
    float star;            /* degrees when spread */
} Segment;

static const Segment segments[] = {
    [TORSO] = {.mass_share = 0.355f, .size = {0.46f, 0.5f}},
    [HEAD] = {0.081f, {0.48f, 0.48f}, {0, 0.5f}, {0, -0.44f}, -40, 40, {0, 0, 0, 0, -38, 0}, 18, 0},
    [PELVIS] = {0.142f, {0.44f, 0.24f}, {0, -0.45f}, {0, 0.3f}, -30, 30, {0, 0, 0, 0, 15, 0}, 14, 0},
    [UPPER_ARM] = {0.028f, {0.16f, 0.4f}, {0.5f, 0.42f}, {0, 0.33f}, -40, 175, {14, 32, 105, 105, 22, 168}, 62, 125},
    [FOREARM] = {0.016f, {0.15f, 0.36f}, {0, -0.33f}, {0, 0.33f}, -145, 5, {-12, -55, -25, -45, -115, -4}, 45, -4},
    [HAND] = {0.006f, {0.17f, 0.2f}, {0, -0.38f}, {0, 0.3f}, -65, 65, {0, 0, 0, 0, -30, 0}, 35, 0},
    [THIGH] = {0.100f, {0.21f, 0.52f}, {0.27f, -0.2f}, {0, 0.33f}, -25, 135, {6, 48, 75, 42, 130, 3}, 38, 42},
    [SHIN] = {0.0465f, {0.175f, 0.48f}, {0, -0.34f}, {0, 0.35f}, -150, 2, {-6, -62, -115, -55, -146, -3}, 50, -3},
    [FOOT] = {0.0145f, {0.16f, 0.3f}, {0, -0.38f}, {0, 0.27f}, -45, 105, {80, 70, 70, 65, -40, 10}, 25, 45},
};

typedef struct Limb {
    SegmentId segment;
    RpLimb parent;
    float side;
} Limb;

static const Limb limbs[RP_LIMBS] = {
    [RP_TORSO] = {TORSO, RP_TORSO, 1},
    [RP_HEAD] = {HEAD, RP_TORSO, 1},
    [RP_PELVIS] = {PELVIS, RP_TORSO, 1},
    [RP_LEFT_UPPER_ARM] = {UPPER_ARM, RP_TORSO, -1},
    [RP_LEFT_FOREARM] = {FOREARM, RP_LEFT_UPPER_ARM, -1},
    [RP_LEFT_HAND] = {HAND, RP_LEFT_FOREARM, -1},
    [RP_RIGHT_UPPER_ARM] = {UPPER_ARM, RP_TORSO, 1},
    [RP_RIGHT_FOREARM] = {FOREARM, RP_RIGHT_UPPER_ARM, 1},
    [RP_RIGHT_HAND] = {HAND, RP_RIGHT_FOREARM, 1},
    [RP_LEFT_THIGH] = {THIGH, RP_PELVIS, -1},
    [RP_LEFT_SHIN] = {SHIN, RP_LEFT_THIGH, -1},
    [RP_LEFT_FOOT] = {FOOT, RP_LEFT_SHIN, -1},
    [RP_RIGHT_THIGH] = {THIGH, RP_PELVIS, 1},
    [RP_RIGHT_SHIN] = {SHIN, RP_RIGHT_THIGH, 1},
    [RP_RIGHT_FOOT] = {FOOT, RP_RIGHT_SHIN, 1},
};

static const RpBuildTraits builds[RP_BUILDS] = {
    /* size, head, trunk, arms, legs, density, friction, hardness, launch, tumble, spread, rebound */
    [RP_BUILD_REGULAR] = {1, {1, 1}, {1, 1}, {1, 1}, {1, 1}, 1, 0.7f, 1, 1, 2.5f, 0, 0},
    [RP_BUILD_GIANT] =
        {1.25f, {0.85f, 0.85f}, {1.35f, 1.1f}, {1.45f, 1.05f}, {1.25f, 0.85f}, 1.5f, 0.8f, 2.2f, 0.88f, 1.2f, 0, 0},
    [RP_BUILD_BOUNCY] =
        {0.72f, {1.7f, 1.7f}, {1.1f, 0.9f}, {1.1f, 0.9f}, {1.1f, 0.8f}, 1, 0.5f, 0.8f, 1.08f, 4, 0, 0.8f},
    [RP_BUILD_LANKY] = {1, {0.95f, 0.95f}, {0.8f, 1.15f}, {0.9f, 1.9f}, {0.8f, 1.45f}, 1, 0.7f, 1, 1, 7, 1, 0},
    [RP_BUILD_FIERY] = {0.85f, {1.15f, 1.15f}, {1, 1}, {1, 1}, {1, 1}, 0.6f, 0.9f, 0.3f, 1, 3, 0, 0},
};

/* How fast each stance's muscles would swing what hangs from them (rad/s), and how near to critically damped. */
typedef struct MuscleTone {
    float frequency, damping;
} MuscleTone;

static const MuscleTone tones[STANCES] = {{2.5f, 0.7f}, {11, 0.6f}, {13, 0.6f}, {15, 0.45f}, {45, 0.7f}, {28, 0.7f}};
/* In rad/s^2. With damping alone a fallen doll would slump for many seconds, so once it is down its joints seize. */
#define JOINT_FRICTION 1.0f
#define SETTLED_JOINT_FRICTION 60.0f
#define POSED_JOINT_FRICTION 4.0f /* m/s^2: like an action figure's, its joints bear its own weight */

const RpBuildTraits *rp_build_traits(RpBuild build) { return &builds[build]; }
RpLimb rp_limb_parent(RpLimb limb) { return limbs[limb].parent; }

static RpVec times(RpVec a, RpVec b) { return (RpVec){a.x * b.x, a.y * b.y}; }
static const Segment *segment_of(RpLimb limb) { return &segments[limbs[limb].segment]; }

static RpVec build_scale(const RpBuildTraits *build, SegmentId segment) {
    switch (segment) {
    case HEAD: return build->head;
    case TORSO:
    case PELVIS: return build->trunk;
    case UPPER_ARM:
    case FOREARM: return build->arms;
    case THIGH:
    case SHIN: return build->legs;
    default: break;
    }
    float girth = segment == HAND ? build->arms.x : build->legs.x;
    return (RpVec){girth, girth};
}

RpVec rp_limb_size(const RpRagdoll *ragdoll, RpLimb limb) {
    const RpBuildTraits *build = &builds[ragdoll->build];
    SegmentId segment = limbs[limb].segment;
    RpVec scale = times(ragdoll->scale[limb], build_scale(build, segment));
    RpVec size = rp_scale(times(segments[segment].size, scale), build->size * ragdoll->size);
    if (segment == HEAD) size.x = size.y = (size.x + size.y) / 2;
    if (segment >= UPPER_ARM) size.y = rp_max(size.y, 1.1f * size.x);
    return size;
}

float rp_ragdoll_height(const RpRagdoll *ragdoll) {
    float trunk = 0, left = 0, right = 0;
    for (RpLimb limb = RP_TORSO; limb <= RP_PELVIS; limb++) trunk += rp_limb_size(ragdoll, limb).y;
    for (int i = 0; i < 2; i++) {
        left += rp_limb_size(ragdoll, RP_LEFT_THIGH + i).y;
        right += rp_limb_size(ragdoll, RP_RIGHT_THIGH + i).y;
    }
    return 0.85f * trunk + 0.8f * rp_max(left, right);
}

static float limb_mass(const RpRagdoll *ragdoll, RpLimb limb) {
    RpVec size = rp_limb_size(ragdoll, limb), usual = segment_of(limb)->size;
    float bulk = size.x * size.y / (usual.x * usual.y);
    return RP_RAGDOLL_MASS * segment_of(limb)->mass_share * bulk * builds[ragdoll->build].density;
}

static RpVec socket_of(const RpRagdoll *ragdoll, RpLimb limb) {
    RpVec socket = times(segment_of(limb)->socket, rp_limb_size(ragdoll, limbs[limb].parent));
    return (RpVec){socket.x * limbs[limb].side, socket.y};
}

static RpVec pivot_of(const RpRagdoll *ragdoll, RpLimb limb) {
    return times(segment_of(limb)->pivot, rp_limb_size(ragdoll, limb));
}

static bool is_posed(const RpRagdoll *ragdoll, RpLimb limb, RpStance stance) {
    return stance == RP_STANCE_LIMP && !isnan(ragdoll->pose[limb]);
}

static float angle_in(const RpRagdoll *ragdoll, RpLimb limb, RpStance stance) {
    const Segment *segment = segment_of(limb);
    float degrees = segment->angles[stance], side = limbs[limb].side;
    if (is_posed(ragdoll, limb, stance))
        return side * DEGREE * rp_clamp(side * ragdoll->pose[limb] / DEGREE, segment->low, segment->high);
    if (stance == RP_STANCE_FLAILING) {
        /* Each limb beats at a rate of its own, so that the whole never looks like an exercise. */
        float beat = (float)rp_sin(ragdoll->airborne * (11 + 0.43 * (int)limb) + 2.4 * (int)limb);
        degrees = rp_mix(degrees + segment->swing * beat, segment->star, builds[ragdoll->build].spread);
    }
    return degrees * DEGREE * side;
}

static RpShapeDef shape_of(const RpRagdoll *ragdoll, RpLimb limb) {
    RpVec size = rp_limb_size(ragdoll, limb), end = {0, (size.y - size.x) / 2};
    RpShapeDef shape = limb == RP_HEAD     ? rp_circle_def(size.x / 2)
                       : limb <= RP_PELVIS ? rp_box_def(size.x, size.y)
                                           : rp_capsule_def(end, rp_neg(end), size.x / 2);
    shape.spec.friction = shape.spec.static_friction = builds[ragdoll->build].friction;
    shape.spec.rolling_resistance = 0.15f;
    return shape;
}

void rp_make_limbs(RpWorld *world, RpRagdoll *ragdoll) {
    RpVec places[RP_LIMBS] = {{0, 0}}, moment = {0, 0};
    double angles[RP_LIMBS] = {ragdoll->angle};
    float mass = limb_mass(ragdoll, RP_TORSO);
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpLimb parent = limbs[limb].parent;
        angles[limb] = angles[parent] + angle_in(ragdoll, limb, ragdoll->restraint);
        RpVec joint = rp_add(places[parent], rp_rotate(rp_rot(angles[parent]), socket_of(ragdoll, limb)));
        places[limb] = rp_sub(joint, rp_rotate(rp_rot(angles[limb]), pivot_of(ragdoll, limb)));
        moment = rp_add_scaled(moment, places[limb], limb_mass(ragdoll, limb));
        mass += limb_mass(ragdoll, limb);
    }
    RpBodyDef def = rp_body_def();
    def.spec.group = rp_world_new_group(world);
    def.spec.drag_coefficient = 0; /* so that it keeps to a sling's preview in any air */
    def.velocity = ragdoll->velocity;
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        RpPoint position = rp_moved(ragdoll->position, rp_add_scaled(places[limb], moment, -1 / mass));
        def.spec.mass = limb_mass(ragdoll, limb);
        ragdoll->limbs[limb] = rp_part_add_body(world, def, shape_of(ragdoll, limb), position, angles[limb]);
    }
}

void rp_make_joints(RpWorld *world, RpRagdoll *ragdoll) {
    float mass = 0;
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) mass += limb_mass(ragdoll, limb);
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpLimb parent = limbs[limb].parent;
        if (!rp_body(world->physics, ragdoll->limbs[parent]) || ragdoll->loose >> limb & 1) continue;
        float low = segment_of(limb)->low * DEGREE, high = segment_of(limb)->high * DEGREE;
        float pair_mass = 1 / (1 / limb_mass(ragdoll, limb) + 1 / limb_mass(ragdoll, parent));
        RpJointDef def = {
            .type = RP_HINGE,
            .limited = true,
            .motorised = true,
            .a = ragdoll->limbs[limb],
            .b = ragdoll->limbs[parent],
            .anchor_a = rp_as_point(pivot_of(ragdoll, limb)),
            .anchor_b = rp_as_point(socket_of(ragdoll, limb)),
            .ratio = 1,
            .stiffness = ANCHOR_STIFFNESS * mass,
            .damping = 2 * sqrtf(ANCHOR_STIFFNESS * mass * pair_mass),
            .low = limbs[limb].side > 0 ? low : -high,
            .high = limbs[limb].side > 0 ? high : -low,
        };
        ragdoll->joints[limb] = rp_part_add_joint(world, &def);
    }
    rp_set_muscles(world, ragdoll);
}

/* Of each limb and all that hangs from it, stretched out, about its joint. */
static void swung_inertias(const RpRagdoll *ragdoll, float inertias[RP_LIMBS]) {
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) inertias[limb] = 0;
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpVec size = rp_limb_size(ragdoll, limb);
        float mass = limb_mass(ragdoll, limb), arm = 0;
        for (RpLimb joint = limb; joint != RP_TORSO; joint = limbs[joint].parent) {
            arm += rp_length(pivot_of(ragdoll, joint));
            inertias[joint] += mass * (rp_dot(size, size) / 12 + arm * arm);
            arm += fabsf(socket_of(ragdoll, joint).y);
        }
    }
}

/* Its mass times its height. */
static float weight_arm(const RpRagdoll *ragdoll) {
    return limb_mass(ragdoll, RP_TORSO) / segments[TORSO].mass_share * rp_ragdoll_height(ragdoll);
}

void rp_set_muscles(RpWorld *world, const RpRagdoll *ragdoll) {
    float inertias[RP_LIMBS];
    swung_inertias(ragdoll, inertias);
    bool settled = ragdoll->stance == RP_STANCE_SETTLED;
    RpStance stance = settled ? RP_STANCE_LIMP : ragdoll->stance;
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        const RpJointDef *joint = rp_joint(world->physics, ragdoll->joints[limb]);
        if (!joint) continue;
        RpJointDef def = *joint;
        bool posed = is_posed(ragdoll, limb, stance);
        MuscleTone tone = tones[posed ? RP_STANCE_TUCKED : stance];
        def.muscle_angle = angle_in(ragdoll, limb, stance);
        def.muscle_stiffness = ragdoll->tone * inertias[limb] * tone.frequency * tone.frequency;
        def.muscle_damping = 2 * inertias[limb] * tone.frequency * tone.damping * sqrtf(rp_max(ragdoll->tone, 1));
        def.motor_force = inertias[limb] * (settled ? SETTLED_JOINT_FRICTION : JOINT_FRICTION);
        if (posed) def.motor_force = POSED_JOINT_FRICTION * ragdoll->tone * weight_arm(ragdoll);
        rp_joint_set(world->physics, ragdoll->joints[limb], &def);
    }
}

int rp_limbs_left(const RpWorld *world, const RpRagdoll *ragdoll) {
    int count = 0;
    for (int limb = 0; limb < RP_LIMBS; limb++) count += rp_body(world->physics, ragdoll->limbs[limb]) != NULL;
    return count;
}
