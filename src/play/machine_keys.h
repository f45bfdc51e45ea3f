/* Which keys a world's machines use, and which key of the keyboard each is. */
#pragma once

#include "ui/input.h"
#include "world/keys.h"

/* RP_NO_KEY if it is none that a machine can have. */
RpTrigger rp_machine_key_of(const RpInput *input);
/* As a set. `purposes` may be NULL, or gets a word or a name for each that is used, good until the pool grows. */
uint64_t rp_machine_keys_used(const RpWorld *world, const char *purposes[RP_TRIGGERS]);
