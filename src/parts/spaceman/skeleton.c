/* The shared ragdoll, turned side on: its joints, and the motors that are its muscles. */
#include "base/trig.h"
#include "parts/ragdoll/anatomy.h"
#include "parts/spaceman/control.h"
#include "world/assembly.h"

#define DEGREE ((float)RP_PI / 180)
#define LIMP_TORQUE 0.05f /* of a muscle's best */

typedef struct Muscle {
    float low, high; /* degrees */
    float rest;
    float torque; /* N m at strength 1 */
    float rate;   /* the share of its error that it closes in a second */
} Muscle;

static Muscle muscle_of(RpLimb limb) {
    static const Muscle trunk[] = {{0, 0, 0, 0, 0}, {-35, 35, 0, 60, 12}, {-25, 50, 0, 300, 60}};
    static const Muscle arm[] = {{-105, 195, 0, 90, 20}, {0, 150, 15, 60, 20}, {-60, 60, 0, 30, 20}};
    static const Muscle leg[] = {{-60, 150, 24, 40, 60}, {-155, 0, -48, 25, 60}, {20, 165, 114, 6, 60}};
    if (limb <= RP_PELVIS) return trunk[limb];
    return (limb < RP_LEFT_THIGH ? arm : leg)[limb % 3];
}

RpPoint rp_spaceman_joint(const RpWorld *world, const RpSpaceman *man, RpLimb limb) {
    return rp_joint_read(world->physics, man->doll.joints[limb]).anchor_b;
}

RpPoint rp_spaceman_hand(const RpWorld *world, const RpSpaceman *man) {
    const RpBody *hand = rp_body(world->physics, man->doll.limbs[RP_RIGHT_HAND]);
    return hand ? hand->position : (RpPoint){0, 0};
}

float rp_spaceman_girth(const RpSpaceman *man, RpLimb upper, float bend) {
    float build = 0.62f + 0.38f * sqrtf(man->strength), width = rp_limb_size(&man->doll, upper).x;
    if (upper >= RP_LEFT_THIGH) return width * build * (0.44f + 0.08f * bend);
    return width * build * (0.48f + 0.12f * bend) * (0.88f + 0.12f * man->strength);
}

static void hang(RpWorld *world, const RpSpaceman *man, RpLimb limb, double angle) {
    const RpJointDef *joint = rp_joint(world->physics, man->doll.joints[limb]);
    if (!joint) return;
    RpVec arm = rp_rotate(rp_rot(angle), rp_as_vec(joint->anchor_a));
    rp_body_set_pose(world->physics, joint->a, rp_moved(rp_spaceman_joint(world, man, limb), rp_neg(arm)), angle);
}

static void stand(RpWorld *world, const RpSpaceman *man) {
    RpPoint torso = {man->doll.position.x, man->doll.position.y + 0.35};
    rp_body_set_pose(world->physics, man->doll.limbs[RP_TORSO], torso, 0);
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        double parent = rp_body(world->physics, man->doll.limbs[rp_limb_parent(limb)])->angle;
        hang(world, man, limb, parent + rp_spaceman_side(man) * muscle_of(limb).rest * DEGREE);
    }
}

void rp_skeleton_build(RpWorld *world, RpSpaceman *man) {
    RpRagdoll *doll = &man->doll;
    bool is_new = !rp_body(world->physics, doll->limbs[RP_TORSO]);
    if (is_new) rp_make_limbs(world, doll);
    rp_make_joints(world, doll);
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpJointDef def = *rp_joint(world->physics, doll->joints[limb]);
        def.anchor_b.x = 0; /* from the side, one shoulder or hip is behind the other */
        def.muscle_stiffness = def.muscle_damping = 0;
        rp_joint_set(world->physics, doll->joints[limb], &def);
    }
    if (is_new) stand(world, man);
    man->turning = RP_TURN_SETTLES_IN;
}

static RpBone bone_of(const RpController *control, RpLimb limb) {
    const RpPhysics *physics = control->world->physics;
    const RpJointId *joints = control->man->doll.joints;
    const RpJointDef *top = rp_joint(physics, joints[limb]), *bottom = rp_joint(physics, joints[limb + 1]);
    double length = top->anchor_a.y - bottom->anchor_b.y;
    /* A forearm counts to the middle of the hand. */
    if (limb == RP_LEFT_FOREARM || limb == RP_RIGHT_FOREARM) length += bottom->anchor_a.y;
    return (RpBone){(float)length, muscle_of(limb).low * DEGREE, muscle_of(limb).high * DEGREE};
}

float rp_skeleton_length(const RpController *control, RpLimb upper) {
    return bone_of(control, upper).length + bone_of(control, upper + 1).length;
}

RpBend rp_skeleton_bend(const RpController *control, RpLimb upper, double root_angle, RpVec offset) {
    RpVec goal = rp_unrotate(rp_rot(root_angle), offset);
    return rp_ik_solve(bone_of(control, upper), bone_of(control, upper + 1), (RpVec){goal.x * control->side, goal.y});
}

/* A flat figure cannot pivot, so each knee and elbow flips over, and leaves its ankle or wrist where it was. */
void rp_skeleton_turn_round(RpController *control) {
    RpWorld *world = control->world;
    RpSpaceman *man = control->man;
    for (RpLimb upper = RP_LEFT_UPPER_ARM; upper < RP_LIMBS; upper += 3) {
        double angles[3];
        for (int i = 0; i < 3; i++) angles[i] = rp_controller_limb(control, upper + i)->angle;
        RpVec chord = rp_between(rp_spaceman_joint(world, man, upper), rp_spaceman_joint(world, man, upper + 2));
        double mirror = 2 * (angles[0] + rp_wrap_angle(rp_hanging_angle(chord) - angles[0]));
        hang(world, man, upper, mirror - angles[0]);
        hang(world, man, upper + 1, mirror - angles[1]);
        hang(world, man, upper + 2, upper < RP_LEFT_THIGH ? mirror - angles[2] : angles[2] - control->side * RP_PI);
    }
    man->facing = man->facing == RP_FACING_RIGHT ? RP_FACING_LEFT : RP_FACING_RIGHT;
    man->lean = -man->lean;
    man->turning = RP_TURN_SETTLES_IN;
    control->side = -control->side;
}

/* A chain of motors takes the solver many steps to bring up to speed, by which time they want another. So the limbs
 * start each step already moving as the motors ask, and those have only to hold out against what is met. */
static void set_in_motion(const RpController *control) {
    RpPhysics *physics = control->world->physics;
    RpSpaceman *man = control->man;
    RpVec momentum = rp_assembly_of(control->world, man->doll.limbs, RP_LIMBS).velocity;
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        const RpJointDef *joint = rp_joint(physics, man->doll.joints[limb]);
        const RpBody *parent = rp_body(physics, joint->b), *child = rp_body(physics, joint->a);
        RpPoint pivot = rp_spaceman_joint(control->world, man, limb);
        float spin = parent->spin + joint->motor_speed;
        RpVec swing = rp_scale(rp_left(rp_between(pivot, rp_body_center(child))), spin);
        rp_body_set_velocity(physics, joint->a, rp_add(rp_body_velocity_at(parent, pivot), swing), spin);
    }
    RpAssembly whole = rp_assembly_of(control->world, man->doll.limbs, RP_LIMBS);
    RpVec hips = rp_body_velocity_at(rp_controller_limb(control, RP_PELVIS),
                                     rp_spaceman_joint(control->world, man, RP_LEFT_THIGH));
    /* With nothing to push on, moving his limbs cannot move him. */
    rp_assembly_boost(control->world, &whole,
                      control->borne ? rp_sub(control->hips, hips) : rp_sub(momentum, whole.velocity), 0);
    man->sway = control->borne ? rp_sub(control->hips, whole.velocity) : (RpVec){0, 0};
}

void rp_skeleton_flex(const RpController *control) {
    RpPhysics *physics = control->world->physics;
    const RpSpaceman *man = control->man;
    bool limp = man->posture == RP_FALLEN, gentle = man->posture != RP_STANDING;
    /* In rad/s. On landing, the legs ease into their stride. */
    float fastest = man->posture == RP_RISING ? 4 : gentle ? 12 : rp_min(8 + 100 * man->since, 28);
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        Muscle muscle = muscle_of(limb);
        const RpJointDef *joint = rp_joint(physics, man->doll.joints[limb]);
        RpJointDef def = *joint;
        float now = control->side * (float)(rp_body(physics, def.a)->angle - rp_body(physics, def.b)->angle);
        float low = muscle.low * DEGREE, high = muscle.high * DEGREE;
        float error = rp_clamp(control->pose[limb], low, high) - now;
        if (man->turning > 0) low = rp_min(low, now), high = rp_max(high, now);
        def.low = control->side > 0 ? low : -high;
        def.high = control->side > 0 ? high : -low;
        float rate = gentle ? rp_min(muscle.rate, 14) : muscle.rate;
        def.motor_speed = limp ? 0 : control->side * rp_clamp(rate * error, -fastest, fastest);
        def.motor_force = muscle.torque * (limp ? LIMP_TORQUE : limb < RP_LEFT_THIGH ? man->strength : 1);
        /* Setting a joint wakes it, and a man who has slumped should sleep. */
        if (!limp || def.motor_force != joint->motor_force) rp_joint_set(physics, man->doll.joints[limb], &def);
    }
    if (!limp) set_in_motion(control);
}
