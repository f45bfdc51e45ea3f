/* How the trunk is carried. The push of the legs is worked out for the whole body and spread over the stride: it can
 * only press, is held to their strength and to the boots' grip, and bears on whatever he stands on. A gyroscope in the
 * backpack, of limited torque, keeps him upright. */
#include "base/trig.h"
#include "parts/spaceman/control.h"
#include "world/assembly.h"

#define LEG_PUSH 45.0f      /* m/s^2, at most */
#define ACCELERATION 9.0f   /* m/s^2 in starting and stopping */
#define AIR_CONTROL 4.0f    /* m/s^2 */
#define GYROSCOPE 70.0f     /* rad/s^2 */
#define BRACED 4.0f         /* times that, in a stoop */
#define JUMP_SPEED 5.0f     /* m/s at strength 1 */
#define SOFTEST_LAUNCH 5.0f /* m/s */
#define CROUCH_HEIGHT 0.4f
#define HIGHEST_CROUCH 0.7f
#define ROLL_RADIUS 0.45f
#define FOOT_REACH 0.95f /* from the hips to ground that he can stand on */
#define RISES_IN 1.0f    /* seconds, like the next two */
#define LIES_FOR 1.3f
#define SHORTEST_ROLL 0.5f
#define LATE_JUMP 0.1f       /* seconds after he has run off an edge in which he can still jump */
#define SCRAMBLE_REACH 0.75f /* m ahead of his hips, to a ledge */
#define SCRAMBLE_KNEE 0.35f  /* m by which that must be below them */
#define SCRAMBLE_SPEED 2.0f  /* m/s, like the next */
#define PERCHED_SPEED 0.15f
#define PERCH_REACH 0.45f /* m to either side of his hips */

static void take_posture(RpController *control, RpPosture posture) {
    control->man->posture = posture;
    control->man->since = 0;
    if (posture == RP_STANDING) rp_gait_plant(control);
}

static float tilt_of(const RpController *control) {
    return (float)rp_wrap_angle(rp_controller_limb(control, RP_TORSO)->angle);
}

static void choose_posture(RpController *control, const RpFooting *ground, RpVec velocity) {
    RpSpaceman *man = control->man;
    bool grounded = ground->body.serial, toppled = fabsf(tilt_of(control)) > 1.6f;
    bool rolls = man->wish.crouch && (man->burning > 0 || fabsf(man->wish.speed) > RP_WALK_SPEED);
    float rising = velocity.y - ground->velocity.y - ground->slope * (velocity.x - ground->velocity.x);
    RpPosture next = man->posture;
    switch (man->posture) {
    case RP_STANDING: next = toppled ? RP_FALLEN : !grounded ? RP_LEAPING : rolls ? RP_ROLLING : next; break;
    case RP_LEAPING: next = grounded && rising < 0.5f ? RP_STANDING : next; break;
    case RP_ROLLING: next = !man->wish.crouch && man->since > SHORTEST_ROLL ? RP_RISING : next; break;
    case RP_FALLEN: next = grounded && rolls ? RP_ROLLING : man->since > LIES_FOR ? RP_RISING : next; break;
    case RP_RISING: next = rolls ? RP_ROLLING : fabsf(tilt_of(control)) < 0.6f ? RP_STANDING : next; break;
    }
    if (!man->walking) next = RP_FALLEN;
    if (next == RP_STANDING && man->posture == RP_RISING) man->crouch = 1;
    if (next != man->posture) take_posture(control, next);
}

static void turn_trunk(RpController *control, RpAssembly *assembly, float spin, float most) {
    float change = rp_clamp(spin - rp_controller_limb(control, RP_TORSO)->spin, -most * RP_STEP, most * RP_STEP);
    rp_assembly_boost(control->world, assembly, (RpVec){0, 0}, change);
}

static void stay_upright(RpController *control, RpAssembly *assembly, float effort_scale) {
    float error = (float)rp_wrap_angle(-control->side * control->man->lean - tilt_of(control));
    turn_trunk(control, assembly, rp_clamp(10 * error, -5, 5), GYROSCOPE * effort_scale);
}

static void press_on(RpWorld *world, const RpFooting *ground, double x, RpVec force) {
    const RpBody *body = rp_body(world->physics, ground->body);
    if (body->spec.type != RP_DYNAMIC) return;
    float share = rp_min(1, 300 * body->mass / rp_max(rp_length(force), 1));
    rp_body_apply_force(world->physics, ground->body, rp_scale(force, -share), (RpPoint){x, ground->height});
}

/* Changes his velocity by as much of `change` as the ground allows, and returns that. */
static RpVec push_off(RpController *control, RpAssembly *assembly, const RpFooting *ground, RpVec change) {
    RpPhysics *physics = control->world->physics;
    RpVec gravity = rp_physics_settings(physics)->gravity, up = rp_direction((RpVec){-ground->slope, 1}, (RpVec){0, 1});
    RpVec wanted = rp_sub(rp_scale(change, RP_STEPS_PER_SECOND), gravity);
    /* Of more lift than his legs have, the part along a slope would be left, and would shoot him uphill. */
    wanted.y -= rp_max(rp_dot(wanted, up) - LEG_PUSH, 0) / up.y;
    float press = rp_clamp(rp_dot(wanted, up), 0, LEG_PUSH), grip = 1.6f * sqrtf(ground->friction) * press;
    RpVec push = rp_add_scaled(rp_scale(up, press), rp_right(up), rp_clamp(rp_dot(wanted, rp_right(up)), -grip, grip));
    /* His weight is borne throughout the step, and the rest comes at its start, so that the hips move as foreseen. */
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        const RpBody *body = rp_controller_limb(control, limb);
        rp_body_apply_force(physics, control->man->doll.limbs[limb], rp_scale(gravity, -body->mass),
                            rp_body_center(body));
    }
    change = rp_scale(rp_add(push, gravity), RP_STEP);
    rp_assembly_boost(control->world, assembly, change, 0);
    press_on(control->world, ground, assembly->center.x, rp_scale(push, assembly->mass));
    return change;
}

static float wished_speed(const RpSpaceman *man, float slope) {
    float climb = man->wish.speed > 0 ? slope : -slope;
    float speed = man->wish.speed / sqrtf(1 + slope * slope) * rp_clamp(1 - 0.4f * climb, 0.4f, 1);
    return rp_mix(speed, rp_clamp(speed, -0.8f, 0.8f), man->crouch);
}

/* He bends as far as he must to reach what he is fetching. */
static void stoop(RpController *control, const RpFooting *ground, RpPoint hip) {
    RpSpaceman *man = control->man;
    float crouch = man->wish.crouch, lean = 0.5f * crouch + 0.055f * control->pace;
    RpPoint goal;
    if (man->wanted.serial && rp_arms_goal(control, &goal)) {
        crouch = rp_clamp((float)(ground->height + 1.1 - goal.y), 0, 1);
        float ahead = control->side * (float)(goal.x - hip.x);
        lean = crouch * rp_clamp(0.8f + ahead, 0.6f, 1.15f);
        if (man->wish.speed == 0 && ahead > 0.75f) man->wish.speed = control->side * RP_WALK_SPEED;
    }
    lean += 0.3f * control->side * ground->slope * rp_min(fabsf(control->pace), 1);
    if (man->stagger > 0) lean = 0.3f * rp_clamp(control->pace, -1.5f, 1.5f);
    man->crouch = rp_approach(man->crouch, crouch, 3.5f * RP_STEP);
    man->lean += (lean - man->lean) * 9 * RP_STEP;
}

static void jump(RpController *control, RpAssembly *assembly, const RpFooting *ground) {
    float speed = JUMP_SPEED * sqrtf(sqrtf(control->man->strength));
    float gravity = rp_length(rp_physics_settings(control->world->physics)->gravity);
    if (control->man->wish.vault) speed = rp_max(speed, sqrtf(2 * gravity * RP_VAULT_HEIGHT));
    RpVec gain = {
        0, rp_max(0, ground->velocity.y + speed + rp_max(0, 0.5f * assembly->velocity.y) - assembly->velocity.y)};
    rp_assembly_boost(control->world, assembly, gain, 0);
    if (ground->body.serial)
        press_on(control->world, ground, assembly->center.x, rp_scale(gain, assembly->mass * RP_STEPS_PER_SECOND));
    take_posture(control, RP_LEAPING);
}

/* His knees take up what his boots meet, or a stone underfoot would toss him into the air or stop him dead. */
static RpVec hips_now(const RpController *control, const RpAssembly *assembly) {
    const RpSpaceman *man = control->man;
    RpVec now = rp_add(assembly->velocity, man->sway), jolt = rp_sub(now, man->carried);
    bool is_lifted = rp_spaceman_of(control->world, control->world->hand.body) == man;
    if (man->since == 0 || is_lifted || rp_length(jolt) > SOFTEST_LAUNCH) return now;
    bool spurred = jolt.x * man->wish.speed > 0;
    if (man->stagger == 0 && (spurred || rp_footing_is_cluttered(control))) now.x = man->carried.x;
    return (RpVec){now.x, rp_min(now.y, man->carried.y)};
}

/* To crouch on to a stone would tip him on to his face. */
static float seat_height(const RpController *control, const RpFooting *ground, RpPoint hip) {
    double top = rp_footing_clutter_top(control, (RpPoint){hip.x, ground->height}, -0.35f, 0.25f);
    return rp_min((float)(top - ground->height) + CROUCH_HEIGHT, HIGHEST_CROUCH);
}

static void stand(RpController *control, RpAssembly *assembly, const RpFooting *ground, RpPoint hip) {
    RpSpaceman *man = control->man;
    float effort_scale = man->stagger > 0 ? 0.25f : 1;
    stoop(control, ground, hip);
    /* Just after getting up or landing, a leg may still be swinging round from behind him. */
    bool is_braced = man->crouch > 0.5f || man->since < RISES_IN;
    stay_upright(control, assembly, is_braced ? BRACED * effort_scale : effort_scale);

    RpVec now = rp_sub(hips_now(control, assembly), ground->velocity);
    float gain = rp_approach(now.x, wished_speed(man, ground->slope), ACCELERATION * effort_scale * RP_STEP) - now.x;
    float height = rp_mix(rp_gait_height(control, ground->slope), CROUCH_HEIGHT, rp_smooth_step(man->crouch));
    if (man->crouch > 0) height = rp_max(height, seat_height(control, ground, hip));
    float rise = ground->slope * (now.x + gain) + rp_clamp(14 * (float)(ground->height + height - hip.y), -2.5f, 2.5f);
    now = rp_add(now, push_off(control, assembly, ground, (RpVec){gain, rise - now.y}));

    control->borne = true;
    control->hips = rp_add(now, ground->velocity);
    man->carried = control->hips;
    control->pace = control->side * now.x;
    control->pose[RP_PELVIS] = rp_max(0.5f * man->lean, -0.4f);
    const RpBody *torso = rp_controller_limb(control, RP_TORSO);
    double tilt = torso->angle + torso->spin * RP_STEP + control->side * control->pose[RP_PELVIS];
    rp_gait_stride(control, ground, rp_moved(hip, rp_scale(control->hips, RP_STEP)), tilt);
}

static void bend_legs(RpController *control, RpBend far, RpBend near) {
    for (int i = 0; i < 2; i++) {
        float *pose = &control->pose[i ? RP_RIGHT_THIGH : RP_LEFT_THIGH];
        pose[0] = (i ? near : far).upper;
        pose[1] = (i ? near : far).lower;
        pose[2] = 1.6f;
    }
}

/* With a knee over a ledge that he is pressed against, he scrambles up. Otherwise it would hang on where his limbs
 * happened to be whether he got there. */
static void scramble(RpController *control, RpAssembly *assembly, RpPoint hip) {
    const RpSpaceman *man = control->man;
    if (man->wish.speed * control->side <= 0 || man->stagger > 0 || assembly->velocity.y > SCRAMBLE_SPEED) return;
    RpPoint ahead = {hip.x + control->side * SCRAMBLE_REACH, hip.y};
    RpFooting ledge = rp_footing_under(control, ahead, FOOT_REACH);
    if (!ledge.body.serial || ledge.height > hip.y - SCRAMBLE_KNEE || fabsf(ledge.slope) > 0.5f) return;
    RpQueryFilter walls = {.group = rp_spaceman_group(control->world, man)};
    RpHit face =
        rp_query_ray(control->world->physics, (RpPoint){hip.x, ledge.height - 0.15}, rp_between(hip, ahead), 0, walls);
    if (!face.body.serial || fabsf(face.normal.x) < 0.8f) return;
    float rise = rp_min(8 * (float)(ledge.height + FOOT_REACH - hip.y), SCRAMBLE_SPEED);
    float forward = rp_clamp(SCRAMBLE_SPEED - control->side * assembly->velocity.x, 0, ACCELERATION * RP_STEP);
    rp_assembly_boost(control->world, assembly,
                      (RpVec){control->side * forward, rp_max(rise - assembly->velocity.y, 0)}, 0);
}

/* A wall that he brushes on the way up would rob the jump of its height. `before` is how fast he rose a step ago. */
static void slide_up_wall(RpController *control, RpAssembly *assembly, float before) {
    float free = before + rp_physics_settings(control->world->physics)->gravity.y * RP_STEP;
    if (free > 0 && assembly->velocity.y < free && rp_grip_meets_wall(control, SCRAMBLE_REACH))
        rp_assembly_boost(control->world, assembly, (RpVec){0, rp_min(free - assembly->velocity.y, 1)}, 0);
}

/* One who comes down with only a knee or a boot on an edge would hang there, unable to jump. He hops on to it. */
static void leave_perch(RpController *control, RpAssembly *assembly, RpPoint hip, float before) {
    bool is_held_up = fabsf(assembly->velocity.y - before) < PERCHED_SPEED / 4;
    if (!is_held_up || rp_length(assembly->velocity) > PERCHED_SPEED || control->man->wish.speed != 0) return;
    for (int side = -1; side <= 1; side += 2)
        if (rp_footing_under(control, (RpPoint){hip.x + PERCH_REACH * (float)side, hip.y}, FOOT_REACH).body.serial) {
            rp_assembly_boost(control->world, assembly, (RpVec){(float)side, SCRAMBLE_SPEED}, 0);
            return;
        }
}

static void leap(RpController *control, RpAssembly *assembly, RpPoint hip) {
    RpSpaceman *man = control->man;
    man->lean += (0.04f * control->pace - man->lean) * 6 * RP_STEP;
    stay_upright(control, assembly, 0.5f);
    float gain = rp_approach(assembly->velocity.x, man->wish.speed, AIR_CONTROL * RP_STEP) - assembly->velocity.x;
    if (gain * man->wish.speed > 0) rp_assembly_boost(control->world, assembly, (RpVec){gain, 0}, 0);
    scramble(control, assembly, hip);
    /* The knees come up at the top of the arc, and the legs are out again for the landing. */
    float tuck = rp_clamp(1 - fabsf(assembly->velocity.y) / 4.5f, 0, 1);
    if (rp_grip_meets_wall(control, SCRAMBLE_REACH)) {
        bend_legs(control, (RpBend){-0.1f, -1.5f * tuck}, (RpBend){0.2f, -1.8f * tuck}); /* a knee would push him off */
        return;
    }
    bend_legs(control, (RpBend){0.1f + 0.3f * tuck, -0.7f - tuck}, (RpBend){0.6f + 0.8f * tuck, -0.7f - 1.1f * tuck});
}

static void curl_up(RpController *control, float spine) {
    bend_legs(control, (RpBend){2.1f, -2.5f}, (RpBend){2.2f, -2.5f});
    control->pose[RP_PELVIS] = spine;
}

/* With nowhere to go he rolls to and fro. The ground's own friction makes the spin into speed. */
static void roll(RpController *control, RpAssembly *assembly) {
    const RpSpaceman *man = control->man;
    float to_and_fro = (int)(man->since / 0.9f) % 2 ? -control->side : control->side;
    float speed = man->wish.speed != 0 ? rp_clamp(2 * man->wish.speed, -3, 3) : 2.2f * to_and_fro;
    curl_up(control, 0.8f);
    turn_trunk(control, assembly, -speed / ROLL_RADIUS, GYROSCOPE);
}

/* He draws his feet in and rights himself over them. */
static void rise(RpController *control, RpAssembly *assembly, const RpFooting *ground, RpPoint hip) {
    float effort = rp_smooth_step(2 * control->man->since / RISES_IN);
    control->man->lean = 0.3f;
    curl_up(control, 0.3f);
    /* If he is wedged, he tries ever harder and higher. */
    float struggle = rp_clamp(control->man->since - RISES_IN, 0, 1);
    stay_upright(control, assembly, effort + 2 * struggle);
    if (!ground->body.serial) return;
    RpVec wanted = {0, 6 * effort * (float)(ground->height + CROUCH_HEIGHT + 0.6f * struggle - hip.y)};
    push_off(control, assembly, ground, rp_scale(rp_sub(rp_add(wanted, ground->velocity), assembly->velocity), 0.3f));
}

static void face_the_way(RpController *control, RpPoint hip) {
    const RpSpaceman *man = control->man;
    RpPoint goal;
    float way = man->wish.speed;
    if (way == 0 && rp_arms_goal(control, &goal) && fabs(goal.x - hip.x) > 0.3) way = (float)(goal.x - hip.x);
    if (man->gesture == RP_THROW) way = man->throw.x;
    if (way * control->side < 0 && man->stagger == 0) rp_skeleton_turn_round(control);
}

void rp_balance(RpController *control) {
    RpSpaceman *man = control->man;
    RpAssembly assembly = rp_assembly_of(control->world, man->doll.limbs, RP_LIMBS);
    RpPoint hip = rp_spaceman_joint(control->world, man, RP_LEFT_THIGH);
    RpFooting ground = rp_footing_around(control, hip, FOOT_REACH + (man->posture == RP_STANDING ? 0.2f : 0));
    if (man->posture == RP_LEAPING) slide_up_wall(control, &assembly, man->doll.approach.y);
    if (man->posture == RP_LEAPING && !ground.body.serial) leave_perch(control, &assembly, hip, man->doll.approach.y);
    man->doll.approach = assembly.velocity;
    choose_posture(control, &ground, assembly.velocity);
    if (man->posture == RP_STANDING || man->posture == RP_LEAPING) face_the_way(control, hip);
    control->pace = control->side * (assembly.velocity.x + man->sway.x - ground.velocity.x);
    bool can_jump = man->posture == RP_STANDING && ground.body.serial && man->stagger == 0 && man->since > 0.1f;
    bool jumps = man->wish.jump || (can_jump && rp_footing_meets_hurdle(control, &ground, hip));
    bool is_just_off = man->posture == RP_LEAPING && man->since < LATE_JUMP && man->stagger == 0 &&
                       assembly.velocity.y <= 0 && fabsf(assembly.velocity.x) > RP_WALK_SPEED / 2;
    if (jumps && (can_jump || is_just_off) && man->crouch < 0.5f) jump(control, &assembly, &ground);
    if (man->posture == RP_STANDING && ground.body.serial)
        stand(control, &assembly, &ground, hip);
    else if (man->posture == RP_STANDING || man->posture == RP_LEAPING)
        leap(control, &assembly, hip);
    else if (man->posture == RP_ROLLING)
        roll(control, &assembly);
    else if (man->posture == RP_RISING)
        rise(control, &assembly, &ground, hip);
}
