/* The sounds of particular parts, which the listener finds by watching their state. */
#pragma once

#include "audio/listener.h"

void rp_hear_parts(RpListener *listener, const RpWorld *world);
/* Its footsteps are heard instead of its contacts. */
bool rp_is_walking_foot(const RpWorld *world, RpBodyId body);
