/* Steering for one creature at a time, after Craig Reynolds. Each gives a wish: a direction, at most 1 long. */
#pragma once

#include "base/random.h"
#include "physics/physics.h"

RP_STATE_BEGIN
/* A point that drifts round a circle ahead. */
typedef struct RpWander {
    float radius, lead; /* of the circle, and how far ahead its centre is */
    float jitter;       /* rad/s: the fastest that the point drifts */
    float turn;         /* where on the circle it is, from straight ahead */
} RpWander;
RP_STATE_END

/* Moves the point on by a step, and heads for it. */
RpVec rp_steer_wander(RpWander *wander, RpVec facing, RpRandom *random);
/* From where the wander's point is measured. */
RpVec rp_wander_offset(const RpWander *wander, RpVec facing);
/* Toward a goal, `to` away, leaning against any drift across the way there. */
RpVec rp_steer_seek(RpVec to, RpVec velocity, float top_speed);
/* The most open way within `reach`, favouring `preferred`. */
RpVec rp_steer_clear(const RpPhysics *physics, RpBodyId self, RpVec preferred, float reach, RpRandom *random);
/* Turns from one angle toward another, the short way, by at most `most`. */
double rp_turn_toward(double angle, double goal, double most);
