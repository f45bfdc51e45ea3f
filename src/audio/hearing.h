/* What the files of the listener share. */
#pragma once

#include "audio/listener.h"

/* 1 in sight, and less the farther out of it. */
float rp_listener_nearness(const RpListener *listener, RpPoint at);
/* Pans and fades a sound to where it is, and keeps it for the mixer. */
void rp_listener_add(RpListener *listener, RpSound sound, RpPoint at);

/* Its footsteps are heard instead of its contacts. */
bool rp_is_walking_foot(const RpWorld *world, RpBodyId body);

void rp_hear_impacts(RpListener *listener, const RpWorld *world);
void rp_hear_rubbing(RpListener *listener, const RpWorld *world);
void rp_hear_events(RpListener *listener, const RpWorld *world);
void rp_hear_parts(RpListener *listener, const RpWorld *world);
void rp_hear_drones(RpListener *listener, const RpWorld *world);
