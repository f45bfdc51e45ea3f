/* What the files of the ear share. */
#pragma once

#include "audio/listener.h"

/* 1 in sight, and less the farther out of it. */
float rp_ear_nearness(const RpEar *ear, RpPoint at);
/* Pans and fades a sound to where it is, and keeps it for the mixer. */
void rp_ear_add(RpEar *ear, RpSound sound, RpPoint at);

/* Its footsteps are heard instead of its contacts. */
bool rp_is_walking_foot(const RpWorld *world, RpBodyId body);

void rp_hear_impacts(RpEar *ear, const RpWorld *world);
void rp_hear_rubbing(RpEar *ear, const RpWorld *world);
void rp_hear_happenings(RpEar *ear, const RpWorld *world);
void rp_hear_parts(RpEar *ear, const RpWorld *world);
void rp_hear_drones(RpEar *ear, const RpWorld *world);
