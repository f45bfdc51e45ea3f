#include "parts/spaceman/spaceman.h"

#include "parts/ragdoll/anatomy.h"
#include "parts/ragdoll/limbs.h"
#include "parts/spaceman/control.h"
#include "world/assembly.h"

#define STAGGERING_KNOCK 12.0f /* N s at strength 1 */
#define FELLING_KNOCK 110.0f
#define LADEN_SPEED 2.1f    /* m/s */
#define HARMLESS_SPEED 2.5f /* m/s at which a thing comes at him */
#define FELLING_SPEED 6.5f  /* m/s at which his trunk or head meets something fixed */
#define FELLING_DROP 13.0f  /* and any other limb */

static const char *const mind_names[] = {"keys", "own", "none", NULL};
static const char *const facing_names[] = {"right", "left", NULL};

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpSpaceman, doll.position), .help = "Where it is"},
    {"mind", RP_ONE(CHOICE, RpSpaceman, mind), .choices = mind_names,
     .help = "Whether the keys steer him, or he roams, or he stands"},
    {"strength", RP_FLOAT(RpSpaceman, strength), RP_RANGE(NULL, RP_MIN_STRENGTH, RP_MAX_STRENGTH),
     .help = "Scales his arms, his throws and his jump"},
    {"potential", RP_FLOAT(RpSpaceman, potential), RP_RANGE(NULL, 0, RP_MAX_STRENGTH), RP_ZERO_IS("none"),
     .help = "The strength to which lifting and throwing can bring him"},
    {"crew", RP_ONE(INT, RpSpaceman, crew), RP_RANGE(NULL, 0, 1000), RP_SLIDE(0, 5), RP_ZERO_IS("none"),
     .help = "Those who share one pass through each other, and catch each other's throws"},
    {"walking", RP_ONE(BOOL, RpSpaceman, walking), .help = "Off, he slumps"},
    {"color", RP_ONE(COLOR, RpSpaceman, color), .help = "Of the suit's trim"},
    {"facing", RP_ONE(CHOICE, RpSpaceman, facing), .choices = facing_names, .flags = RP_PROGRESS},
    {"burning", RP_FLOAT(RpSpaceman, burning), RP_RANGE("s", 0, RP_SUIT_BURNS_FOR), .flags = RP_PROGRESS},
    {"soot", RP_FLOAT(RpSpaceman, soot), RP_RANGE(NULL, 0, 1), .flags = RP_PROGRESS},
    {"limbs", RP_LIST(BODY, RpBodyId, RpSpaceman, doll.limbs), .flags = RP_OWNED | RP_PROGRESS},
    {"held", RP_ONE(BODY, RpSpaceman, held), .flags = RP_PROGRESS},
    {"let_go", RP_ONE(BODY, RpSpaceman, let_go), .flags = RP_PROGRESS},
    {"their_group", RP_ONE(INT, RpSpaceman, their_group), RP_WITHIN(NULL, INT32_MAX), .flags = RP_PROGRESS},
};

static void set_defaults(void *part) {
    RpSpaceman *man = part;
    man->doll = rp_ragdoll_def(RP_BUILD_REGULAR, (RpPoint){0, 0});
    man->doll.scale[RP_TORSO].x = man->doll.scale[RP_PELVIS].x = 0.85f;
    man->doll.scale[RP_HEAD] = (RpVec){1.2f, 1.2f};
    for (RpLimb upper = RP_LEFT_UPPER_ARM; upper < RP_LIMBS; upper += 3)
        man->doll.scale[upper].y = man->doll.scale[upper + 1].y = 1.15f;
    man->strength = 1;
    man->walking = true;
}

RpSpaceman rp_spaceman_def(RpMind mind, RpPoint ground) {
    RpSpaceman man = {.mind = mind};
    set_defaults(&man);
    man.doll.position = (RpPoint){ground.x, ground.y + RP_HIP_HEIGHT};
    return man;
}

static bool is_whole(const RpWorld *world, const RpSpaceman *man) {
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++)
        if (!rp_joint(world->physics, man->doll.joints[limb])) return false;
    return true;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    RpSpaceman *man = part;
    int given = rp_limbs_left(world, &man->doll);
    if (given && given < RP_LIMBS) return rp_fail(error, "limbs: must be %d bodies, or be left out", RP_LIMBS);
    rp_skeleton_build(world, man);
    rp_grip_restore(world, man);
    man->doll.position = (RpPoint){0, 0};
    man->posture = RP_LEAPING;
    return true;
}

static void before_step(RpWorld *world, void *part) {
    RpSpaceman *man = part;
    if (!is_whole(world, man)) return;
    rp_crew_join(world, man);
    RpController control = {.world = world, .man = man, .side = rp_spaceman_side(man)};
    rp_footing_unsnag(&control);
    rp_mind_decide(world, man);
    rp_meeting_make_way(&control);
    /* Stooping may take a step of its own, which is not to outlast it. */
    float speed = man->wish.speed;
    if (rp_grip_can_carry(world, man, man->held)) man->wish.speed = rp_clamp(speed, -LADEN_SPEED, LADEN_SPEED);
    rp_balance(&control);
    man->wish.speed = speed;
    rp_arms_pose(&control);
    rp_grip_step(&control);
    rp_skeleton_flex(&control);
    rp_grip_carry(&control);
}

/* What he treads on, kicks or walks into is no impact: only what comes at him, and a bad landing. */
static void on_impact(RpWorld *world, void *part, const RpImpact *impact) {
    RpSpaceman *man = part;
    const RpBody *other = rp_body(world->physics, impact->by);
    if (other && other->spec.type == RP_STATIC) {
        float crash = rp_min(-rp_dot(man->doll.approach, impact->direction), impact->speed);
        if (crash > (rp_limb_of(&man->doll, impact->body) <= RP_PELVIS ? FELLING_SPEED : FELLING_DROP))
            rp_spaceman_fall(man);
        return;
    }
    if (other && other->spec.type == RP_KINEMATIC && rp_dot(other->velocity, impact->direction) < HARMLESS_SPEED)
        return;
    RpLimb limb = rp_limb_of(&man->doll, impact->body);
    bool treads = limb == RP_PELVIS || limb >= RP_LEFT_THIGH;
    if (treads && !other && impact->by.serial) return; /* it broke under his boot */
    float impulse = impact->impulse;
    if (other && other->spec.type == RP_DYNAMIC) {
        /* A pebble that is trapped against the ground pushes back hard, but brought no momentum of its own. */
        float mass = rp_assembly_with(world, impact->by).mass;
        const RpSpaceman *fellow = rp_spaceman_of(world, impact->by);
        if (fellow && rp_length(fellow->doll.approach) < FELLING_SPEED) return; /* a mere shove: see mind.c */
        if (treads && (mass < RP_MIN_BEARING_MASS || rp_length(other->velocity) < FELLING_SPEED)) return;
        impulse = rp_min(impulse, 2 * mass * impact->speed);
        float lost = limb >= RP_LEFT_THIGH && limb % 3 ? 0 : impulse / mass;
        if (rp_dot(other->velocity, impact->direction) + lost < HARMLESS_SPEED) return;
    }
    if (!other || impact->direction.y < 0.6f) man->knock = rp_add_scaled(man->knock, impact->direction, impulse);
}

static void take_knock(RpSpaceman *man) {
    float knock = rp_length(man->knock) / man->strength;
    man->knock = (RpVec){0, 0};
    if (knock < STAGGERING_KNOCK || man->posture == RP_FALLEN) return;
    man->stagger = rp_max(man->stagger, 0.35f + 0.6f * rp_min(knock / FELLING_KNOCK, 1));
    man->doll.pain = rp_max(man->doll.pain, 0.6f);
    if (knock >= FELLING_KNOCK) rp_spaceman_fall(man);
}

static RpExpression feeling(const RpSpaceman *man) {
    if (man->burning > 0) return (RpExpression){-0.8f, 1, 1, 1};
    if (man->doll.pain > 0.3f) return (RpExpression){-1, 0.35f, -0.9f, 0.8f};
    if (man->posture == RP_FALLEN) return (RpExpression){0.1f, 0.2f, -1, 0};
    if (man->gesture == RP_WAVE || man->gesture == RP_CHEER || man->posture == RP_LEAPING)
        return (RpExpression){1, 0.8f, 0.4f, 0.2f};
    if (man->gesture == RP_THROW || man->wanted.serial || fabsf(man->wish.speed) > RP_WALK_SPEED)
        return (RpExpression){0, 0.15f, -0.2f, -1};
    return (RpExpression){0.7f, 0, 0, 0};
}

static void ease_face(RpExpression *face, RpExpression to) {
    const float share = 8 * RP_STEP;
    *face = (RpExpression){rp_mix(face->smile, to.smile, share), rp_mix(face->gape, to.gape, share),
                           rp_mix(face->stare, to.stare, share), rp_mix(face->worry, to.worry, share)};
}

static bool after_step(RpWorld *world, void *part) {
    RpSpaceman *man = part;
    if (!is_whole(world, man)) return false;
    man->since += RP_STEP;
    man->gesture_time += RP_STEP;
    man->stagger = rp_max(man->stagger - RP_STEP, 0);
    man->straining = rp_max(man->straining - RP_STEP, 0);
    man->turning = rp_max(man->turning - RP_STEP, 0);
    man->doll.pain = rp_max(man->doll.pain - 0.5f * RP_STEP, 0);
    take_knock(man);
    rp_meeting_shove(world, man);
    rp_suit_burn(world, man);
    ease_face(&man->face, feeling(man));
    return true;
}

static void remove_part(RpWorld *world, void *part) { rp_grip_clear(world, part); }

static int list_limbs(const RpWorld *world, const void *part, RpBodyId body, RpBodyId bodies[RP_MAX_ASSEMBLY]) {
    (void)world;
    (void)body;
    for (int limb = 0; limb < RP_LIMBS; limb++) bodies[limb] = ((const RpSpaceman *)part)->doll.limbs[limb];
    return RP_LIMBS;
}

static const RpProperty transient[] = {
    {"posture", RP_NAMED(RpSpaceman, posture, "standing", "leaping", "rolling", "fallen", "rising")},
    {"since", RP_TIMER(RpSpaceman, since)},
    {"gesture", RP_NAMED(RpSpaceman, gesture, "none", "wave", "cheer", "throw")},
    {"gesture_time", RP_TIMER(RpSpaceman, gesture_time)},
    {"face", RP_FLOATS(RpSpaceman, face), RP_WITHIN(NULL, 2)},
    {"straining", RP_TIMER(RpSpaceman, straining)},
    {"pain", RP_FLOAT(RpSpaceman, doll.pain), RP_RANGE(NULL, 0, 1)},
    {"approach", RP_FLOATS(RpSpaceman, doll.approach), RP_WITHIN("m/s", RP_MAX_SPEED)},
    {"left_swing", RP_FLOAT(RpSpaceman, feet[0].swing), RP_RANGE(NULL, 0, 1)},
    {"right_swing", RP_FLOAT(RpSpaceman, feet[1].swing), RP_RANGE(NULL, 0, 1)},
    {"left_foot", RP_PLACE(RpSpaceman, feet[0].place)},
    {"right_foot", RP_PLACE(RpSpaceman, feet[1].place)},
    {"phase", RP_FLOAT(RpSpaceman, phase), RP_RANGE(NULL, 0, 1)},
    {"speed", RP_FLOAT(RpSpaceman, wish.speed), RP_WITHIN("m/s", 100)},
    {"vault", RP_ONE(BOOL, RpSpaceman, wish.vault)},
    {"reaching", RP_ONE(BOOL, RpSpaceman, wish.reaching)},
    {"goal", RP_PLACE(RpSpaceman, wish.goal)},
    {"wanted", RP_ONE(BODY, RpSpaceman, wanted)},
    {"own", RP_ONE(BODY, RpSpaceman, own)},
};

static void on_douse(RpWorld *world, void *part) {
    (void)world;
    ((RpSpaceman *)part)->burning = 0;
}

const RpPartKind rp_spaceman_kind = {
    .schema = {"spaceman", sizeof(RpSpaceman), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .keeps_joints = true,
    .about = "{move} walk him, unless he has a mind of his own",
    .build = build,
    .before_step = before_step,
    .on_impact = on_impact,
    .after_step = after_step,
    .remove = remove_part,
    .assembly = list_limbs,
    .times_burning = true,
    .on_douse = on_douse,
    .floats = true,
};
