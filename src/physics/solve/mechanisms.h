/* A mechanism is a set of dynamic bodies that joints connect. Its class says which solver suits it. */
#pragma once

#include "physics/engine.h"

enum { RP_MOST_EASY_BODIES = 20 };

/* Fills `mechanisms` and `pins`, unless they are current. */
void rp_classify_mechanisms(RpPhysics *physics);
