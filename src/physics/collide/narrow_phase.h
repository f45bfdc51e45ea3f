/* The narrow phase: brings the contact of every active pair up to date, and wakes what an awake body touches. */
#pragma once

#include "physics/engine.h"

void rp_update_contacts(RpPhysics *physics, RpWorkers *workers);
