/* Which keys a world's machines use. */
#pragma once

#include "world/keys.h"

/* As a set. `purposes` may be NULL, or gets a word or a name for each that is used, good until the pool grows. */
uint64_t rp_machine_keys_used(const RpWorld *world, const char *purposes[RP_TRIGGERS]);
