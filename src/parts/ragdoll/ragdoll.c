#include "parts/ragdoll/anatomy.h"
#include "parts/ragdoll/limbs.h"
#include "parts/ragdoll/powers.h"
#include "systems/breaking/impacts.h"
#include "systems/fire/fuel.h"
#include "systems/fire/heat.h"
#include "world/assembly.h"

#define LONGEST_FLAIL 8.0f /* seconds, like the next three */
#define TUCK_AFTER_A_HIT 0.9f
#define PAIN_FADES_IN 3.0f
#define BURNS_FOR 7.0f
#define TUCK_SPIN 7.0f /* rad/s, before curling up triples it */
#define TUCK_HARDNESS 1.8f
#define LEAST_PAINFUL_SPEED 4.0f
#define LEAST_BRUISING_SPEED 8.0f
#define LEAST_REBOUND_SPEED 6.0f
#define WORST_IMPACT_SPEED 40.0f /* one such impact bruises a limb fully */
#define SCARY_FALL_SPEED 7.0f
#define LEAST_PAIN 0.6f  /* of a painful impact */
#define SHARP_PAIN 0.65f /* below which it is only dazed */
#define SETTLES_IN 1.2f  /* seconds below this speed: */
#define RESTING_SPEED 0.8f
#define LEAST_OBSTACLE 3.0f /* kg: a flight goes on through anything lighter */
#define SPLASHDOWN 0.5f     /* the wetness of its torso that ends a flight */

static const char *const mood_names[RP_MOODS + 1] = {"calm",       "nervous", "thrilled", "scared",
                                                     "determined", "hurt",    "dazed",    NULL};

#define EACH_HANGING_LIMB(X)                                                                                           \
    X("head", RP_HEAD), X("pelvis", RP_PELVIS), X("left_upper_arm", RP_LEFT_UPPER_ARM),                                \
        X("left_forearm", RP_LEFT_FOREARM), X("left_hand", RP_LEFT_HAND), X("right_upper_arm", RP_RIGHT_UPPER_ARM),    \
        X("right_forearm", RP_RIGHT_FOREARM), X("right_hand", RP_RIGHT_HAND), X("left_thigh", RP_LEFT_THIGH),          \
        X("left_shin", RP_LEFT_SHIN), X("left_foot", RP_LEFT_FOOT), X("right_thigh", RP_RIGHT_THIGH),                  \
        X("right_shin", RP_RIGHT_SHIN), X("right_foot", RP_RIGHT_FOOT)
#define SCALE(name, limb)                                                                                              \
    { name, RP_FLOATS(RpRagdoll, scale[limb]), RP_RANGE(NULL, 0.4, 4), .flags = RP_POSITIVE }
#define POSE(name, limb)                                                                                               \
    { name, RP_FLOAT(RpRagdoll, pose[limb]), RP_WITHIN("rad", 3.2), .flags = RP_OPTIONAL }

static const RpProperty scales[RP_LIMBS] = {SCALE("torso", RP_TORSO), EACH_HANGING_LIMB(SCALE)};
static const RpProperty poses[] = {EACH_HANGING_LIMB(POSE)};

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpRagdoll, position), .help = "Where it is"},
    {"angle", RP_HEADING(RpRagdoll, angle),
     .help = "How far it is turned, anticlockwise. You can also type degrees: 30°"},
    {"velocity", RP_FLOATS(RpRagdoll, velocity), RP_WITHIN("m/s", RP_MAX_SPEED),
     .help = "How fast it moves, along each axis"},
    {"build", RP_ONE(CHOICE, RpRagdoll, build), .choices = rp_build_names, .help = "Its figure and weight"},
    {"size", RP_FLOAT(RpRagdoll, size), RP_RANGE(NULL, 0.25, 10), .flags = RP_POSITIVE, .help = "Scales all of it"},
    {"scale", RP_PROPERTY_GROUP, .members = RP_PROPERTIES(scales),
     .help = "The width and length of a limb, as factors"},
    {"tone", RP_FLOAT(RpRagdoll, tone), RP_RANGE(NULL, 0, 100), .help = "Scales its muscles"},
    {"pose", RP_PROPERTY_GROUP, .members = RP_PROPERTIES(poses),
     .help = "The angle that a limb holds, against the one that it hangs from"},
    {"strength", RP_FLOAT(RpRagdoll, strength), RP_RANGE("N", 0, 1e9), RP_ZERO_IS("unbreakable"),
     .help = "The steady pull that takes a limb off"},
    {"strain", RP_FLOAT(RpRagdoll, strain), RP_RANGE(NULL, 0, 1), .flags = RP_PROGRESS},
    {"loose", RP_ONE(BITS, RpRagdoll, loose), .flags = RP_PROGRESS},
    {"knocks", RP_FLOATS(RpRagdoll, knocks), RP_RANGE(NULL, 0, 1), .flags = RP_PROGRESS},
    {"limbs", RP_LIST(BODY, RpBodyId, RpRagdoll, limbs), .flags = RP_OWNED | RP_PROGRESS},
    {"mood", RP_ONE(CHOICE, RpRagdoll, mood), .choices = mood_names, .flags = RP_PROGRESS},
    {"pain", RP_FLOAT(RpRagdoll, pain), RP_RANGE(NULL, 0, 1), .flags = RP_PROGRESS},
    {"airborne", RP_FLOAT(RpRagdoll, airborne), RP_RANGE("s", 0, LONGEST_FLAIL), .flags = RP_PROGRESS},
    {"tuck", RP_FLOAT(RpRagdoll, tuck), RP_RANGE("s", 0, RP_LONGEST_TUCK), .flags = RP_PROGRESS},
    {"alight", RP_FLOAT(RpRagdoll, alight), RP_RANGE("s", 0, BURNS_FOR), .flags = RP_PROGRESS | RP_OPTIONAL},
    {"rest", RP_FLOAT(RpRagdoll, rest), RP_RANGE("s", 0, SETTLES_IN), .flags = RP_PROGRESS},
    {"power", RP_NAMED(RpRagdoll, power, "ready", "active", "darting", "spent"), .flags = RP_PROGRESS},
    {"power_time", RP_FLOAT(RpRagdoll, power_time), RP_RANGE("s", 0, RP_LONGEST_POWER), .flags = RP_PROGRESS},
    {"heading", RP_FLOAT(RpRagdoll, heading), RP_WITHIN("rad", 4), .flags = RP_PROGRESS},
    {"hold", RP_ONE(BODY, RpRagdoll, hold), .flags = RP_PROGRESS},
    {"hold_point", RP_FLOATS(RpRagdoll, hold_point), RP_WITHIN("m", RP_MAX_POSITION), .flags = RP_PROGRESS},
    {"hold_length", RP_FLOAT(RpRagdoll, hold_length), RP_RANGE("m", 0, 2 * RP_GRAB_REACH), .flags = RP_PROGRESS},
};

static void set_defaults(void *part) {
    RpRagdoll *ragdoll = part;
    ragdoll->size = ragdoll->tone = 1;
    ragdoll->alight = NAN;
    for (int limb = 0; limb < RP_LIMBS; limb++) {
        ragdoll->scale[limb] = (RpVec){1, 1};
        ragdoll->pose[limb] = NAN;
    }
}

RpRagdoll rp_ragdoll_def(RpBuild build, RpPoint position) {
    RpRagdoll ragdoll = {.position = position, .build = build};
    set_defaults(&ragdoll);
    return ragdoll;
}

RpRagdoll *rp_ragdoll_of(const RpWorld *world, RpBodyId limb) { return rp_part_of(world, RP_PART_RAGDOLL, limb); }

static RpAssembly whole(const RpWorld *world, const RpRagdoll *ragdoll) {
    return rp_assembly_of(world, ragdoll->limbs, RP_LIMBS);
}

float rp_ragdoll_mass(const RpWorld *world, const RpRagdoll *ragdoll) { return whole(world, ragdoll).mass; }
RpPoint rp_ragdoll_center(const RpWorld *world, const RpRagdoll *ragdoll) { return whole(world, ragdoll).center; }
RpVec rp_ragdoll_velocity(const RpWorld *world, const RpRagdoll *ragdoll) { return whole(world, ragdoll).velocity; }

/* Head over heels, the way that it is going. */
static void spin_forward(RpWorld *world, RpAssembly *assembly, float spin) {
    float wanted = assembly->velocity.x < 0 ? spin : -spin;
    rp_assembly_boost(world, assembly, (RpVec){0, 0}, wanted - rp_assembly_spin(world, assembly));
}

bool rp_ragdoll_tuck(RpWorld *world, RpRagdoll *ragdoll) {
    if (ragdoll->tuck > 0 || ragdoll->restraint != RP_STANCE_LIMP) return false;
    RpAssembly assembly = whole(world, ragdoll);
    ragdoll->tuck = ragdoll->airborne > 0 ? RP_LONGEST_TUCK : TUCK_AFTER_A_HIT;
    ragdoll->mood = RP_MOOD_DETERMINED;
    spin_forward(world, &assembly, TUCK_SPIN);
    rp_world_emit(world, (RpEvent){assembly.center, RP_EVENT_TUCK, ragdoll->limbs[RP_TORSO],
                                   .velocity = assembly.velocity, .size = rp_ragdoll_height(ragdoll) / 3});
    return true;
}

void rp_ragdoll_take_off(RpWorld *world, RpRagdoll *ragdoll) {
    RpAssembly assembly = whole(world, ragdoll);
    ragdoll->airborne = RP_STEP;
    if (ragdoll->tuck == 0) spin_forward(world, &assembly, rp_build_traits(ragdoll->build)->tumble);
}

static RpStance stance_for(const RpRagdoll *ragdoll) {
    if (ragdoll->restraint != RP_STANCE_LIMP) return ragdoll->restraint;
    if (ragdoll->tuck > 0) return RP_STANCE_TUCKED;
    if (ragdoll->power == RP_POWER_ACTIVE) return RP_STANCE_STRETCHED;
    if (ragdoll->airborne > 0) return RP_STANCE_FLAILING;
    return ragdoll->rest < SETTLES_IN ? RP_STANCE_LIMP : RP_STANCE_SETTLED;
}

static void show_flames(RpWorld *world, const RpRagdoll *ragdoll) {
    for (int limb = 0; limb < RP_LIMBS; limb++)
        rp_world_body_data(world, ragdoll->limbs[limb])->condition.burning = ragdoll->alight > 0;
}

/* Only once, or two that lay together would light each other for ever. */
static void on_ignite(RpWorld *world, void *part) {
    RpRagdoll *ragdoll = part;
    if (ragdoll->alight == 0 && rp_world_condition(world, ragdoll->limbs[RP_TORSO]).burnt == 0)
        ragdoll->alight = BURNS_FOR;
}

/* A sling keeps it alight. */
static void burn(RpWorld *world, RpRagdoll *ragdoll) {
    if (ragdoll->alight == 0 && rp_world_condition(world, ragdoll->limbs[RP_TORSO]).burning)
        ragdoll->alight = BURNS_FOR;
    if (ragdoll->alight == 0) return;
    if (ragdoll->restraint == RP_STANCE_LIMP) ragdoll->alight = rp_max(ragdoll->alight - RP_STEP, 0);
    show_flames(world, ragdoll);
    if (ragdoll->alight == 0) rp_world_body_data(world, ragdoll->limbs[RP_TORSO])->condition.burnt = 1;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    RpRagdoll *ragdoll = part;
    int given = rp_limbs_left(world, ragdoll);
    if (given && given < RP_LIMBS) return rp_fail(error, "limbs: must be %d bodies, or be left out", RP_LIMBS);
    if (!given) rp_make_limbs(world, ragdoll);
    ragdoll->stance = stance_for(ragdoll);
    rp_make_joints(world, ragdoll);
    if (isnan(ragdoll->alight)) ragdoll->alight = ragdoll->build == RP_BUILD_FIERY ? BURNS_FOR : 0;
    if (ragdoll->alight > 0) show_flames(world, ragdoll);
    ragdoll->position = (RpPoint){0, 0};
    ragdoll->angle = 0;
    ragdoll->velocity = (RpVec){0, 0};
    return true;
}

static void before_step(RpWorld *world, void *part) {
    RpRagdoll *ragdoll = part;
    rp_power_before_step(world, ragdoll);
    RpStance before = ragdoll->stance;
    ragdoll->stance = stance_for(ragdoll);
    if (ragdoll->stance != before || ragdoll->stance == RP_STANCE_FLAILING) rp_set_muscles(world, ragdoll);
    if (rp_build_traits(ragdoll->build)->rebound > 0) ragdoll->approach = rp_ragdoll_velocity(world, ragdoll);
}

/* A chain of limbs soaks up a bounce however lively each one is, so this one is given to the whole at once. */
static void rebound(RpWorld *world, RpRagdoll *ragdoll, const RpImpact *impact) {
    const RpBody *other = rp_body(world->physics, impact->by);
    float closing = rp_min(-rp_dot(ragdoll->approach, impact->direction), impact->speed);
    if (!other || closing < LEAST_REBOUND_SPEED) return;
    RpAssembly assembly = whole(world, ragdoll);
    float speed = rp_dot(assembly.velocity, impact->direction);
    float parting = speed - rp_dot(rp_body_velocity_at(other, impact->point), impact->direction);
    float wanted = rp_build_traits(ragdoll->build)->rebound * closing;
    if (parting >= wanted) return;
    float impulse =
        (wanted - parting) / (1 / assembly.mass + rp_inverse_mass_at(other, impact->point, impact->direction));
    rp_assembly_set_speed(world, &assembly, impact->direction, speed + impulse / assembly.mass);
    if (other->spec.type == RP_DYNAMIC)
        rp_body_apply_impulse(world->physics, impact->by, rp_scale(impact->direction, -impulse), impact->point);
    ragdoll->approach = (RpVec){0, 0};
}

static void end_flight(RpRagdoll *ragdoll) {
    rp_power_on_impact(ragdoll);
    ragdoll->airborne = 0;
    ragdoll->tuck = rp_min(ragdoll->tuck, TUCK_AFTER_A_HIT);
}

static void on_impact(RpWorld *world, void *part, const RpImpact *impact) {
    RpRagdoll *ragdoll = part;
    const RpBody *other = rp_body(world->physics, impact->by);
    if (!other || other->spec.type != RP_DYNAMIC || other->mass >= LEAST_OBSTACLE) end_flight(ragdoll);
    float soreness = rp_same_body(impact->body, ragdoll->limbs[RP_HEAD]) ? 1.5f : 1;
    if (impact->speed >= LEAST_PAINFUL_SPEED)
        ragdoll->pain = rp_clamp(LEAST_PAIN + soreness * impact->speed / WORST_IMPACT_SPEED, ragdoll->pain, 1);
    RpLimb limb = rp_limb_of(ragdoll, impact->body);
    if (limb < RP_LIMBS && impact->speed >= LEAST_BRUISING_SPEED)
        ragdoll->knocks[limb] = rp_min(ragdoll->knocks[limb] + impact->speed / WORST_IMPACT_SPEED, 1);
    if (ragdoll->restraint == RP_STANCE_LIMP) rebound(world, ragdoll, impact);
    if (ragdoll->build == RP_BUILD_FIERY && ragdoll->alight > 0 && !rp_fuel_of(world, impact->by).melts)
        rp_ignite(world, impact->by);
}

static bool is_in_hand(const RpWorld *world, const RpRagdoll *ragdoll) {
    return rp_ragdoll_of(world, world->hand.body) == ragdoll;
}

static float hardness(const void *part) {
    const RpRagdoll *ragdoll = part;
    return rp_build_traits(ragdoll->build)->hardness * (ragdoll->tuck > 0 ? TUCK_HARDNESS : 1);
}

static RpMood mood_for(const RpWorld *world, const RpRagdoll *ragdoll) {
    RpVec velocity = rp_body(world->physics, ragdoll->limbs[RP_TORSO])->velocity;
    RpVec down = rp_direction(rp_physics_settings(world->physics)->gravity, (RpVec){0, 0});
    if (ragdoll->pain > SHARP_PAIN) return RP_MOOD_HURT;
    if (ragdoll->tuck > 0 || ragdoll->power == RP_POWER_ACTIVE) return RP_MOOD_DETERMINED;
    if (rp_dot(velocity, down) > SCARY_FALL_SPEED) return RP_MOOD_SCARED;
    if (ragdoll->airborne > 0) return RP_MOOD_THRILLED;
    if (ragdoll->restraint == RP_STANCE_BRACED || is_in_hand(world, ragdoll)) return RP_MOOD_NERVOUS;
    return ragdoll->pain > 0 ? RP_MOOD_DAZED : RP_MOOD_CALM;
}

/* It leaves the world's bounds all at once, not limb by limb. */
static bool after_step(RpWorld *world, void *part) {
    RpRagdoll *ragdoll = part;
    if (rp_limbs_left(world, ragdoll) < RP_LIMBS) return false;
    if (ragdoll->airborne > 0) ragdoll->airborne += RP_STEP;
    if (ragdoll->airborne > 0 && rp_liquid_immersion(world->liquid, ragdoll->limbs[RP_TORSO]).wetness > SPLASHDOWN)
        end_flight(ragdoll);
    if (ragdoll->airborne > LONGEST_FLAIL) ragdoll->airborne = 0;
    ragdoll->tuck = rp_max(ragdoll->tuck - RP_STEP, 0);
    ragdoll->pain = rp_max(ragdoll->pain - RP_STEP / PAIN_FADES_IN, 0);
    bool resting = rp_length(rp_ragdoll_velocity(world, ragdoll)) < RESTING_SPEED && !is_in_hand(world, ragdoll);
    ragdoll->rest = resting ? rp_min(ragdoll->rest + RP_STEP, SETTLES_IN) : 0;
    rp_limbs_strain(world, ragdoll);
    burn(world, ragdoll);
    ragdoll->mood = mood_for(world, ragdoll);
    return true;
}

static void on_cut(RpWorld *world, void *part, RpBodyId body) {
    RpLimb limb = rp_limb_of(part, body);
    rp_limb_detach(world, part, limb == RP_TORSO ? RP_PELVIS : limb);
}

/* The limbs that are still joined to this one. */
static int list_piece(const RpWorld *world, const void *part, RpBodyId body, RpBodyId bodies[RP_MAX_ASSEMBLY]) {
    (void)world;
    const RpRagdoll *ragdoll = part;
    RpLimb root = rp_limb_root(ragdoll, rp_limb_of(ragdoll, body));
    int count = 0;
    for (RpLimb limb = root; limb < RP_LIMBS; limb++)
        if (rp_limb_root(ragdoll, limb) == root) bodies[count++] = ragdoll->limbs[limb];
    return count;
}

static const RpProperty transient[] = {
    {"restraint",
     RP_NAMED(RpRagdoll, restraint, "limp", "seated", "braced", "flailing", "tucked", "stretched", "settled")},
};

const RpPartKind rp_ragdoll_kind = {
    .schema = {"ragdoll", sizeof(RpRagdoll), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .keeps_joints = true,
    .about = "Throw it, pose it or pull it apart",
    .build = build,
    .before_step = before_step,
    .on_impact = on_impact,
    .on_ignite = on_ignite,
    .hardness = hardness,
    .after_step = after_step,
    .on_cut = on_cut,
    .assembly = list_piece,
    .times_burning = true,
    .floats = true,
};
