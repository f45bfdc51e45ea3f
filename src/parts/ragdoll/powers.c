#include "parts/ragdoll/powers.h"

#include "base/trig.h"
#include "systems/breaking/blast.h"
#include "systems/breaking/impacts.h"
#include "world/assembly.h"

#define WIND_DRIFT 0.3f   /* 1/s */
#define GLIDE_SPEED 16.0f /* m/s through the air, like the next four */
#define GLIDE_SINK 0.8f
#define SLAM_SPEED 26.0f
#define DART_SPEED 25.0f
#define BURST_RECOIL 5.0f
#define GLIDE_LEVELLING 12.0f /* 1/s: how briskly it takes up the air's rise and fall, */
#define GLIDE_TRIMMING 1.5f   /* and its speed along */
#define GLIDE_WIND_SHARE 0.5f
#define TURNING 12.0f /* 1/s: how briskly it faces the way that it should */
#define DART_SECONDS 0.7f
#define SHORTEST_SWING 1.3f /* m */
#define MOST_PASSED_OVER 48 /* bodies that cannot be held, and are nearer than one that can */

RpPower rp_build_power(RpBuild build) {
    static const RpPower powers[RP_BUILDS] = {[RP_BUILD_REGULAR] = RP_POWER_GLIDE,
                                              [RP_BUILD_GIANT] = RP_POWER_SLAM,
                                              [RP_BUILD_BOUNCY] = RP_POWER_DART,
                                              [RP_BUILD_LANKY] = RP_POWER_SWING,
                                              [RP_BUILD_FIERY] = RP_POWER_BURST};
    return powers[build];
}

static RpVec gravity_of(const RpWorld *world) { return rp_physics_settings(world->physics)->gravity; }
static RpAssembly trunk_of(const RpWorld *world, const RpRagdoll *ragdoll) {
    return rp_assembly_with(world, ragdoll->limbs[RP_TORSO]);
}

RpVec rp_ragdoll_drift(const RpWorld *world) { return rp_scale(rp_physics_settings(world->physics)->wind, WIND_DRIFT); }

static void accelerate(RpWorld *world, const RpAssembly *whole, RpVec by) {
    for (int i = 0; (by.x != 0 || by.y != 0) && i < whole->count; i++) {
        const RpBody *limb = rp_body(world->physics, whole->bodies[i]);
        rp_body_apply_force(world->physics, whole->bodies[i], rp_scale(by, limb->mass), rp_body_center(limb));
    }
}

static void set_velocity(RpWorld *world, RpAssembly *whole, RpVec velocity) {
    rp_assembly_boost(world, whole, rp_sub(velocity, whole->velocity), 0);
}

static void turn_head_toward(RpWorld *world, const RpRagdoll *ragdoll, RpAssembly *whole, RpVec way) {
    double angle = rp_body(world->physics, ragdoll->limbs[RP_TORSO])->angle;
    float spin = TURNING * (float)rp_wrap_angle(rp_atan2(-way.x, way.y) - angle);
    rp_assembly_boost(world, whole, (RpVec){0, 0}, spin - rp_assembly_spin(world, whole));
}

static void swish(RpWorld *world, const RpRagdoll *ragdoll, RpPoint at) {
    rp_world_emit(world, (RpEvent){at, RP_EVENT_TUCK, ragdoll->limbs[RP_TORSO], .size = 0.6f});
}

static void burst(RpWorld *world, RpRagdoll *ragdoll) {
    RpAssembly whole = trunk_of(world, ragdoll);
    rp_blast(world, (RpBlast){whole.center, .reach = 4.2f, .power = 850, .fireball = 0.7f});
    whole = trunk_of(world, ragdoll);
    set_velocity(world, &whole, (RpVec){0, BURST_RECOIL});
    ragdoll->power = RP_POWER_SPENT;
}

void rp_ragdoll_use_power(RpWorld *world, RpRagdoll *ragdoll) {
    if (ragdoll->power != RP_POWER_READY || ragdoll->restraint != RP_STANCE_LIMP) return;
    RpAssembly whole = trunk_of(world, ragdoll);
    RpPower power = rp_build_power(ragdoll->build);
    ragdoll->power = RP_POWER_ACTIVE;
    ragdoll->power_time = ragdoll->tuck = 0;
    ragdoll->airborne = RP_STEP;
    ragdoll->heading = (float)rp_atan2(whole.velocity.y, whole.velocity.x);
    if (power == RP_POWER_BURST) {
        burst(world, ragdoll);
    } else if (power == RP_POWER_SLAM) {
        set_velocity(world, &whole, rp_scale(rp_direction(gravity_of(world), (RpVec){0, -1}), SLAM_SPEED));
    } else if (power == RP_POWER_DART) {
        set_velocity(world, &whole, (RpVec){0, 0});
    }
    if (power == RP_POWER_SLAM || power == RP_POWER_DART) ragdoll->tuck = RP_LONGEST_TUCK;
    swish(world, ragdoll, whole.center);
}

void rp_ragdoll_end_power(RpWorld *world, RpRagdoll *ragdoll) {
    if (ragdoll->power != RP_POWER_ACTIVE) return;
    RpAssembly whole = trunk_of(world, ragdoll);
    bool darts = rp_build_power(ragdoll->build) == RP_POWER_DART;
    RpRot way = rp_rot(ragdoll->heading);
    if (darts) set_velocity(world, &whole, (RpVec){DART_SPEED * way.c, DART_SPEED * way.s});
    if (darts || ragdoll->hold.serial) swish(world, ragdoll, whole.center);
    ragdoll->power = darts ? RP_POWER_DARTING : RP_POWER_SPENT;
    ragdoll->power_time = 0;
    ragdoll->hold = (RpBodyId){0};
}

static void glide(RpWorld *world, const RpRagdoll *ragdoll, RpAssembly *whole) {
    RpVec air = rp_add(rp_physics_settings(world->physics)->wind, rp_parts_wind(world, whole->center));
    RpVec own = {rp_rot(ragdoll->heading).c < 0 ? -GLIDE_SPEED : GLIDE_SPEED, -GLIDE_SINK};
    RpVec lack = rp_sub(rp_add_scaled(own, air, GLIDE_WIND_SHARE), whole->velocity);
    accelerate(world, whole, rp_sub((RpVec){GLIDE_TRIMMING * lack.x, GLIDE_LEVELLING * lack.y}, gravity_of(world)));
    turn_head_toward(world, ragdoll, whole, whole->velocity);
}

static bool can_be_held(const RpWorld *world, RpHit hit) {
    const RpShapeSpec *shape = &rp_shape(world->physics, hit.shape)->spec;
    RpPartKindId owner = rp_part_owning(world, hit.body).kind;
    return shape->type != RP_PLANE && shape->type != RP_CHAIN && !rp_material(shape->material)->is_terrain &&
           owner != RP_PART_RAGDOLL && owner != RP_PART_TARGET;
}

RpHit rp_ragdoll_find_hold(const RpWorld *world, const RpRagdoll *ragdoll) {
    const RpBody *torso = rp_body(world->physics, ragdoll->limbs[RP_TORSO]);
    if (!torso) return (RpHit){0};
    RpBodyId passed_over[MOST_PASSED_OVER];
    RpQueryFilter filter = {.group = torso->spec.group, .others = passed_over};
    RpPoint center = trunk_of(world, ragdoll).center;
    while (filter.other_count < MOST_PASSED_OVER) {
        RpHit hit = rp_query_point(world->physics, center, RP_GRAB_REACH, filter);
        if (!hit.body.serial || can_be_held(world, hit)) return hit;
        passed_over[filter.other_count++] = hit.body;
    }
    return (RpHit){0};
}

/* A ball is held by its middle, so that a swing round a peg is a true circle. */
static void take_hold(RpWorld *world, RpRagdoll *ragdoll) {
    RpHit hit = rp_ragdoll_find_hold(world, ragdoll);
    const RpBody *body = rp_body(world->physics, hit.body);
    if (!body) return;
    const RpShapeSpec *shape = &rp_shape(world->physics, hit.shape)->spec;
    ragdoll->hold = hit.body;
    ragdoll->hold_point = shape->type == RP_CIRCLE ? shape->center : rp_to_local(rp_body_pose(body), hit.point);
    ragdoll->hold_length = 2 * RP_GRAB_REACH;
    ragdoll->power_time = 0;
    swish(world, ragdoll, hit.point);
}

/* The arm shortens as the ragdoll comes nearer, so it goes taut with no jerk. Its pull is that which leaves the ragdoll
 * at arm's length after the step, as in SHAKE (Ryckaert, Ciccotti and Berendsen, 1977), which loses no speed. */
static void swing(RpWorld *world, RpRagdoll *ragdoll, RpAssembly *whole) {
    if (!ragdoll->hold.serial) take_hold(world, ragdoll);
    const RpBody *held = rp_body(world->physics, ragdoll->hold);
    if (!held) {
        if (ragdoll->hold.serial) rp_ragdoll_end_power(world, ragdoll);
        return;
    }
    RpPoint anchor = rp_to_world(rp_body_pose(held), ragdoll->hold_point);
    RpVec arm = rp_between(anchor, whole->center), outward = rp_direction(arm, (RpVec){0, -1});
    ragdoll->hold_length = rp_clamp(rp_length(arm), SHORTEST_SWING, ragdoll->hold_length);
    RpVec pull = rp_add(gravity_of(world), rp_ragdoll_drift(world));
    RpVec velocity = rp_add_scaled(rp_sub(whole->velocity, rp_body_velocity_at(held, anchor)), pull, RP_STEP / 2);
    RpVec next = rp_add_scaled(arm, velocity, RP_STEP);
    float across = rp_cross(outward, next), length = ragdoll->hold_length;
    float excess = rp_dot(outward, next) - sqrtf(rp_max(length * length - across * across, 0));
    turn_head_toward(world, ragdoll, whole, rp_neg(outward));
    if (excess <= 0) return;
    float impulse = excess / RP_STEP / (1 / whole->mass + rp_inverse_mass_at(held, anchor, outward));
    rp_assembly_boost(world, whole, rp_scale(outward, -impulse / whole->mass), 0);
    if (held->spec.type == RP_DYNAMIC)
        rp_body_apply_impulse(world->physics, ragdoll->hold, rp_scale(outward, impulse), anchor);
}

void rp_power_before_step(RpWorld *world, RpRagdoll *ragdoll) {
    bool is_timed = ragdoll->power == RP_POWER_ACTIVE || ragdoll->power == RP_POWER_DARTING;
    if (!is_timed && ragdoll->airborne == 0) return;
    if (is_timed) ragdoll->power_time = rp_min(ragdoll->power_time + RP_STEP, RP_LONGEST_POWER);
    if (ragdoll->power_time == RP_LONGEST_POWER) rp_ragdoll_end_power(world, ragdoll);
    if (ragdoll->power == RP_POWER_DARTING && ragdoll->power_time > DART_SECONDS) ragdoll->power = RP_POWER_SPENT;

    RpAssembly whole = trunk_of(world, ragdoll);
    if (rp_ragdoll_is_using(ragdoll, RP_POWER_SWING)) swing(world, ragdoll, &whole);
    if (rp_ragdoll_is_using(ragdoll, RP_POWER_GLIDE))
        glide(world, ragdoll, &whole);
    else if (rp_ragdoll_is_using(ragdoll, RP_POWER_DART) || ragdoll->power == RP_POWER_DARTING)
        accelerate(world, &whole, rp_neg(gravity_of(world)));
    else if (ragdoll->airborne > 0 && !rp_ragdoll_is_using(ragdoll, RP_POWER_SLAM))
        accelerate(world, &whole, rp_ragdoll_drift(world));
}

/* A swing goes on through whatever it hits, and a dart waits to be aimed. */
void rp_power_on_impact(RpRagdoll *ragdoll) {
    if (ragdoll->power == RP_POWER_DARTING || rp_ragdoll_is_using(ragdoll, RP_POWER_GLIDE) ||
        rp_ragdoll_is_using(ragdoll, RP_POWER_SLAM))
        ragdoll->power = RP_POWER_SPENT;
}
