/* How the trunk is carried. The push of the legs is worked out for the whole body and spread over the stride: it can
 * only press, is held to their strength and to the boots' grip, and bears on whatever he stands on. A gyroscope in the
 * backpack, of limited torque, keeps him upright. */
#include "base/trig.h"
#include "parts/ragdoll/bundle.h"
#include "parts/spaceman/control.h"

#define LEG_PUSH 45.0f      /* m/s^2, at most */
#define BRISKNESS 9.0f      /* m/s^2 in starting and stopping */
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

static void take_posture(RpFigure *figure, RpPosture posture) {
    figure->man->posture = posture;
    figure->man->since = 0;
    if (posture == RP_STANDING) rp_gait_plant(figure);
}

static float tilt_of(const RpFigure *figure) { return (float)rp_wrap_angle(rp_figure_limb(figure, RP_TORSO)->angle); }

static void choose_posture(RpFigure *figure, const RpFooting *ground, RpVec velocity) {
    RpSpaceman *man = figure->man;
    bool grounded = ground->body.serial, toppled = fabsf(tilt_of(figure)) > 1.6f;
    bool rolls = man->wish.crouch && (man->burning > 0 || fabsf(man->wish.speed) > RP_WALK_SPEED);
    float rising = velocity.y - ground->velocity.y - ground->slope * (velocity.x - ground->velocity.x);
    RpPosture next = man->posture;
    switch (man->posture) {
    case RP_STANDING: next = toppled ? RP_FALLEN : !grounded ? RP_LEAPING : rolls ? RP_ROLLING : next; break;
    case RP_LEAPING: next = grounded && rising < 0.5f ? RP_STANDING : next; break;
    case RP_ROLLING: next = !man->wish.crouch && man->since > SHORTEST_ROLL ? RP_RISING : next; break;
    case RP_FALLEN: next = grounded && rolls ? RP_ROLLING : man->since > LIES_FOR ? RP_RISING : next; break;
    case RP_RISING: next = rolls ? RP_ROLLING : fabsf(tilt_of(figure)) < 0.6f ? RP_STANDING : next; break;
    }
    if (!man->walking) next = RP_FALLEN;
    if (next == RP_STANDING && man->posture == RP_RISING) man->crouch = 1;
    if (next != man->posture) take_posture(figure, next);
}

static void turn_trunk(RpFigure *figure, RpBundle *bundle, float spin, float most) {
    float change = rp_clamp(spin - rp_figure_limb(figure, RP_TORSO)->spin, -most * RP_STEP, most * RP_STEP);
    rp_bundle_boost(figure->world, bundle, (RpVec){0, 0}, change);
}

static void stay_upright(RpFigure *figure, RpBundle *bundle, float vigour) {
    float error = (float)rp_wrap_angle(-figure->side * figure->man->lean - tilt_of(figure));
    turn_trunk(figure, bundle, rp_clamp(10 * error, -5, 5), GYROSCOPE * vigour);
}

static void bear_on(RpWorld *world, const RpFooting *ground, double x, RpVec force) {
    const RpBody *body = rp_body(world->physics, ground->body);
    if (body->spec.type != RP_DYNAMIC) return;
    float share = rp_min(1, 300 * body->mass / rp_max(rp_length(force), 1));
    rp_body_apply_force(world->physics, ground->body, rp_scale(force, -share), (RpPoint){x, ground->height});
}

/* Changes his velocity by as much of `change` as the ground allows, and returns that. */
static RpVec push_off(RpFigure *figure, RpBundle *bundle, const RpFooting *ground, RpVec change) {
    RpPhysics *physics = figure->world->physics;
    RpVec gravity = rp_physics_settings(physics)->gravity, up = rp_direction((RpVec){-ground->slope, 1}, (RpVec){0, 1});
    RpVec wanted = rp_sub(rp_scale(change, RP_STEPS_PER_SECOND), gravity);
    /* Of more lift than his legs have, the part along a slope would be left, and would shoot him uphill. */
    if (figure->man->careful) wanted.y -= rp_max(rp_dot(wanted, up) - LEG_PUSH, 0) / up.y;
    float press = rp_clamp(rp_dot(wanted, up), 0, LEG_PUSH), grip = 1.6f * sqrtf(ground->friction) * press;
    RpVec push = rp_add_scaled(rp_scale(up, press), rp_right(up), rp_clamp(rp_dot(wanted, rp_right(up)), -grip, grip));
    /* His weight is borne throughout the step, and the rest comes at its start, so that the hips move as foreseen. */
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        const RpBody *body = rp_figure_limb(figure, limb);
        rp_body_apply_force(physics, figure->man->doll.limbs[limb], rp_scale(gravity, -body->mass),
                            rp_body_center(body));
    }
    change = rp_scale(rp_add(push, gravity), RP_STEP);
    rp_bundle_boost(figure->world, bundle, change, 0);
    bear_on(figure->world, ground, bundle->center.x, rp_scale(push, bundle->mass));
    return change;
}

static float wished_speed(const RpSpaceman *man, float slope) {
    float climb = man->wish.speed > 0 ? slope : -slope;
    float speed = man->wish.speed / sqrtf(1 + slope * slope) * rp_clamp(1 - 0.4f * climb, 0.4f, 1);
    return rp_mix(speed, rp_clamp(speed, -0.8f, 0.8f), man->crouch);
}

/* He bends as far as he must to reach what he is fetching. */
static void stoop(RpFigure *figure, const RpFooting *ground, RpPoint hip) {
    RpSpaceman *man = figure->man;
    float crouch = man->wish.crouch, lean = 0.5f * crouch + 0.055f * figure->pace;
    RpPoint goal;
    if (man->wanted.serial && rp_arms_goal(figure, &goal)) {
        crouch = rp_clamp((float)(ground->height + 1.1 - goal.y), 0, 1);
        float ahead = figure->side * (float)(goal.x - hip.x);
        lean = crouch * rp_clamp(0.8f + ahead, 0.6f, 1.15f);
        if (man->wish.speed == 0 && ahead > 0.75f) man->wish.speed = figure->side * RP_WALK_SPEED;
    }
    lean += 0.3f * figure->side * ground->slope * rp_min(fabsf(figure->pace), 1);
    if (man->stagger > 0) lean = 0.3f * rp_clamp(figure->pace, -1.5f, 1.5f);
    man->crouch = rp_approach(man->crouch, crouch, 3.5f * RP_STEP);
    man->lean += (lean - man->lean) * 9 * RP_STEP;
}

static void jump(RpFigure *figure, RpBundle *bundle, const RpFooting *ground) {
    float speed = JUMP_SPEED * sqrtf(sqrtf(figure->man->strength));
    float gravity = rp_length(rp_physics_settings(figure->world->physics)->gravity);
    if (figure->man->wish.vault) speed = rp_max(speed, sqrtf(2 * gravity * RP_VAULT_HEIGHT));
    RpVec gain = {0, rp_max(0, ground->velocity.y + speed + rp_max(0, 0.5f * bundle->velocity.y) - bundle->velocity.y)};
    rp_bundle_boost(figure->world, bundle, gain, 0);
    bear_on(figure->world, ground, bundle->center.x, rp_scale(gain, bundle->mass * RP_STEPS_PER_SECOND));
    take_posture(figure, RP_LEAPING);
}

/* His knees take up what his boots meet, or a stone underfoot would toss him into the air or stop him dead. */
static RpVec hips_now(const RpFigure *figure, const RpBundle *bundle) {
    const RpSpaceman *man = figure->man;
    RpVec now = rp_add(bundle->velocity, man->sway), jolt = rp_sub(now, man->carried);
    bool is_lifted = rp_spaceman_of(figure->world, figure->world->hand.body) == man;
    if (man->since == 0 || is_lifted || rp_length(jolt) > SOFTEST_LAUNCH) return now;
    bool spurred = jolt.x * man->wish.speed > 0;
    if (man->stagger == 0 && (spurred || rp_footing_is_cluttered(figure))) now.x = man->carried.x;
    return (RpVec){now.x, rp_min(now.y, man->carried.y)};
}

/* To crouch on to a stone would tip him on to his face. */
static float seat_height(const RpFigure *figure, const RpFooting *ground, RpPoint hip) {
    double top = rp_footing_clutter_top(figure, (RpPoint){hip.x, ground->height}, -0.35f, 0.25f);
    return rp_min((float)(top - ground->height) + CROUCH_HEIGHT, HIGHEST_CROUCH);
}

static void stand(RpFigure *figure, RpBundle *bundle, const RpFooting *ground, RpPoint hip) {
    RpSpaceman *man = figure->man;
    float vigour = man->stagger > 0 ? 0.25f : 1;
    stoop(figure, ground, hip);
    stay_upright(figure, bundle, man->careful && man->crouch > 0.5f ? BRACED * vigour : vigour);

    RpVec now = rp_sub(hips_now(figure, bundle), ground->velocity);
    float gain = rp_approach(now.x, wished_speed(man, ground->slope), BRISKNESS * vigour * RP_STEP) - now.x;
    float height = rp_mix(rp_gait_height(figure, ground->slope), CROUCH_HEIGHT, rp_smooth_step(man->crouch));
    if (man->careful && man->crouch > 0) height = rp_max(height, seat_height(figure, ground, hip));
    float rise = ground->slope * (now.x + gain) + rp_clamp(14 * (float)(ground->height + height - hip.y), -2.5f, 2.5f);
    now = rp_add(now, push_off(figure, bundle, ground, (RpVec){gain, rise - now.y}));

    figure->borne = true;
    figure->hips = rp_add(now, ground->velocity);
    man->carried = figure->hips;
    figure->pace = figure->side * now.x;
    figure->pose[RP_PELVIS] = rp_max(0.5f * man->lean, -0.4f);
    const RpBody *torso = rp_figure_limb(figure, RP_TORSO);
    double tilt = torso->angle + torso->spin * RP_STEP + figure->side * figure->pose[RP_PELVIS];
    rp_gait_stride(figure, ground, rp_moved(hip, rp_scale(figure->hips, RP_STEP)), tilt);
}

static void bend_legs(RpFigure *figure, RpBend far, RpBend near) {
    for (int i = 0; i < 2; i++) {
        float *pose = &figure->pose[i ? RP_RIGHT_THIGH : RP_LEFT_THIGH];
        pose[0] = (i ? near : far).upper;
        pose[1] = (i ? near : far).lower;
        pose[2] = 1.6f;
    }
}

static void leap(RpFigure *figure, RpBundle *bundle) {
    RpSpaceman *man = figure->man;
    man->lean += (0.04f * figure->pace - man->lean) * 6 * RP_STEP;
    stay_upright(figure, bundle, 0.5f);
    float gain = rp_approach(bundle->velocity.x, man->wish.speed, AIR_CONTROL * RP_STEP) - bundle->velocity.x;
    if (gain * man->wish.speed > 0) rp_bundle_boost(figure->world, bundle, (RpVec){gain, 0}, 0);
    /* The knees come up at the top of the arc, and the legs are out again for the landing. */
    float tuck = rp_clamp(1 - fabsf(bundle->velocity.y) / 4.5f, 0, 1);
    bend_legs(figure, (RpBend){0.1f + 0.3f * tuck, -0.7f - tuck}, (RpBend){0.6f + 0.8f * tuck, -0.7f - 1.1f * tuck});
}

static void curl_up(RpFigure *figure, float spine) {
    bend_legs(figure, (RpBend){2.1f, -2.5f}, (RpBend){2.2f, -2.5f});
    figure->pose[RP_PELVIS] = spine;
}

/* With nowhere to go he rolls to and fro. The ground's own friction makes the spin into speed. */
static void roll(RpFigure *figure, RpBundle *bundle) {
    const RpSpaceman *man = figure->man;
    float to_and_fro = (int)(man->since / 0.9f) % 2 ? -figure->side : figure->side;
    float speed = man->wish.speed != 0 ? rp_clamp(2 * man->wish.speed, -3, 3) : 2.2f * to_and_fro;
    curl_up(figure, 0.8f);
    turn_trunk(figure, bundle, -speed / ROLL_RADIUS, GYROSCOPE);
}

/* He draws his feet in and rights himself over them. */
static void rise(RpFigure *figure, RpBundle *bundle, const RpFooting *ground, RpPoint hip) {
    float effort = rp_smooth_step(2 * figure->man->since / RISES_IN);
    figure->man->lean = 0.3f;
    curl_up(figure, 0.3f);
    /* If he is wedged, he tries ever harder and higher. */
    float struggle = rp_clamp(figure->man->since - RISES_IN, 0, 1);
    stay_upright(figure, bundle, effort + 2 * struggle);
    if (!ground->body.serial) return;
    RpVec wanted = {0, 6 * effort * (float)(ground->height + CROUCH_HEIGHT + 0.6f * struggle - hip.y)};
    push_off(figure, bundle, ground, rp_scale(rp_sub(rp_add(wanted, ground->velocity), bundle->velocity), 0.3f));
}

static void face_the_way(RpFigure *figure, RpPoint hip) {
    const RpSpaceman *man = figure->man;
    RpPoint goal;
    float way = man->wish.speed;
    if (way == 0 && rp_arms_goal(figure, &goal) && fabs(goal.x - hip.x) > 0.3) way = (float)(goal.x - hip.x);
    if (man->gesture == RP_THROW) way = man->throw.x;
    if (way * figure->side < 0 && man->stagger == 0) rp_skeleton_turn_round(figure);
}

void rp_balance(RpFigure *figure) {
    RpSpaceman *man = figure->man;
    RpBundle bundle = rp_bundle_of(figure->world, man->doll.limbs, RP_LIMBS);
    RpPoint hip = rp_spaceman_joint(figure->world, man, RP_LEFT_THIGH);
    RpFooting ground = rp_footing_around(figure, hip, FOOT_REACH + (man->posture == RP_STANDING ? 0.2f : 0));
    man->doll.approach = bundle.velocity;
    choose_posture(figure, &ground, bundle.velocity);
    if (man->posture == RP_STANDING || man->posture == RP_LEAPING) face_the_way(figure, hip);
    figure->pace = figure->side * (bundle.velocity.x + man->sway.x - ground.velocity.x);
    bool can_jump = man->posture == RP_STANDING && ground.body.serial && man->stagger == 0 && man->since > 0.1f;
    bool jumps = man->wish.jump || (man->careful && can_jump && rp_footing_meets_hurdle(figure, &ground, hip));
    if (jumps && can_jump && man->crouch < 0.5f) jump(figure, &bundle, &ground);
    if (man->posture == RP_STANDING && ground.body.serial)
        stand(figure, &bundle, &ground, hip);
    else if (man->posture == RP_STANDING || man->posture == RP_LEAPING)
        leap(figure, &bundle);
    else if (man->posture == RP_ROLLING)
        roll(figure, &bundle);
    else if (man->posture == RP_RISING)
        rise(figure, &bundle, &ground, hip);
}
