#include "base/trig.h"
#include "scenes/charges/rules.h"

#define SHOT_GROUP 1
#define SHOT_SPEED 9.0f
#define GUN_X (-11.5)
#define SCATTERING_EVERY 4 /* steps */
#define STEERING_EVERY 7
#define BARRIER_COLOR 0x8d94a6ffu

/* So faint that the shots barely feel each other. */
RpChargeDef rp_beam_shot(const RpBeam *beam) {
    return (RpChargeDef){.position = beam->muzzle,
                         .velocity = {SHOT_SPEED, 0},
                         .charge = 0.05f * RP_MICROCOULOMB,
                         .mass = 0.0008f,
                         .elasticity = 0.6f,
                         .radius = 0.12f,
                         .group = SHOT_GROUP};
}

static void fire(RpPlay *play, float offset) {
    RpBeam *beam = &((RpCharges *)play->state)->beam;
    RpBodyId *slot = &beam->shots[beam->fired++ % RP_BEAM_SHOTS];
    RpChargeDef shot = rp_beam_shot(beam);
    shot.position = rp_moved(shot.position, (RpVec){0, offset});
    rp_body_remove(play->world->physics, *slot);
    *slot = rp_charge_add(play, shot);
}

void rp_beam_build_scattering(RpPlay *play) {
    ((RpCharges *)play->state)->beam.muzzle = (RpPoint){GUN_X, 0};
    rp_charge_add(play, (RpChargeDef){.charge = 32 * RP_MICROCOULOMB, .mass = 0.1f, .elasticity = 1, .pinned = true});
}

/* A shot is counted, and gone, when it crosses the ring on its way out. */
void rp_beam_step_scattering(RpPlay *play) {
    RpBeam *beam = &((RpCharges *)play->state)->beam;
    for (int i = 0; i < RP_BEAM_SHOTS; i++) {
        const RpBody *shot = rp_body(play->world->physics, beam->shots[i]);
        if (!shot) continue;
        RpVec out = rp_between((RpPoint){0, 0}, shot->position);
        if (rp_length(out) < RP_DETECTOR_RADIUS || rp_length(rp_sub(out, shot->moved)) >= RP_DETECTOR_RADIUS) continue;
        double turns = rp_atan2(shot->velocity.y, shot->velocity.x) / (2 * RP_PI) + 1;
        beam->detected[(int)(turns * RP_DETECTORS + 0.5) % RP_DETECTORS]++;
        rp_body_remove(play->world->physics, beam->shots[i]);
    }
    if (play->step % SCATTERING_EVERY == 1)
        fire(play, rp_random_between(&play->random, -RP_SCATTERING_WIDTH, RP_SCATTERING_WIDTH));
}

/* From the second goal on, a barrier stands across the straight way there, and grows. */
static void place_barrier(RpPlay *play, RpBeam *beam) {
    rp_body_remove(play->world->physics, beam->barrier);
    if (beam->goals == 0) return;
    RpVec way = rp_between(beam->muzzle, beam->goal);
    RpVec half = rp_scale(rp_left(rp_direction(way, (RpVec){1, 0})), rp_min(0.8f + 0.4f * (float)beam->goals, 4));
    RpShapeDef bar = rp_capsule_def(half, rp_neg(half), 0.22f);
    bar.spec.color = BARRIER_COLOR;
    RpBodyDef barrier = rp_body_def();
    barrier.spec.type = RP_STATIC;
    barrier.position = rp_moved(beam->muzzle, rp_scale(way, rp_random_between(&play->random, 0.55f, 0.72f)));
    barrier.shapes = &bar;
    barrier.shape_count = 1;
    beam->barrier = rp_body_add(play->world->physics, &barrier);
}

/* Above and below the beam by turns, so that what scored the last goal misses the next. */
static void place_goal(RpPlay *play, RpBeam *beam) {
    beam->goal.x = rp_random_between(&play->random, 3, 11);
    beam->goal.y = rp_random_between(&play->random, 2.8f, 5.6f) * (beam->goals % 2 ? -1.0 : 1.0);
    beam->caught = 0;
    place_barrier(play, beam);
}

void rp_beam_build_steering(RpPlay *play) {
    RpCharges *charges = play->state;
    charges->next.charge = 50 * RP_MICROCOULOMB;
    charges->next.pinned = true;
    charges->beam.muzzle = (RpPoint){GUN_X, 0};
    place_goal(play, &charges->beam);
}

void rp_beam_step_steering(RpPlay *play) {
    RpBeam *beam = &((RpCharges *)play->state)->beam;
    for (int i = 0; i < RP_BEAM_SHOTS; i++) {
        const RpBody *shot = rp_body(play->world->physics, beam->shots[i]);
        if (!shot || rp_distance(shot->position, beam->goal) > RP_GOAL_RADIUS) continue;
        rp_body_remove(play->world->physics, beam->shots[i]);
        if (++beam->caught < RP_GOAL_CATCHES) continue;
        beam->goals++;
        beam->last_goal_step = play->step;
        place_goal(play, beam);
    }
    if (play->step % STEERING_EVERY == 1) fire(play, 0);
}

int rp_beam_detected(const RpBeam *beam, int least_turn) {
    int count = 0;
    for (int i = 0; i < RP_DETECTORS; i++)
        if (rp_min_int(i, RP_DETECTORS - i) * 360 >= least_turn * RP_DETECTORS) count += beam->detected[i];
    return count;
}
