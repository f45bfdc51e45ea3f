/* What there is to hear of a world's liquid after a step. */
#pragma once

#include "audio/listener.h"

void rp_hear_liquid(RpListener *listener, const RpWorld *world);
