/* The gallery: world files in assets/gallery, each with a title and a hint of what to try. */
#pragma once

#include "world/world.h"

/* Ends with NULL. The first is where the Workshop opens. */
extern const char *const rp_example_names[];

int rp_example_count(void);
bool rp_example_load(RpWorld *world, const char *name, RpError *error);
