/* Drops in a replay's record. They are too many for every step, so they are stored now and then, rounded, and between
 * times another build simulates them round the recorded bodies. */
#pragma once

#include "play/record/codec.h"
#include "world/world.h"

/* The liquid as it was last written. All zero is none. */
typedef struct RpWrittenLiquid {
    int32_t count, edits, steps;
    int32_t age; /* in steps, of the last entry that had all the drops */
    bool is_stale;
} RpWrittenLiquid;

/* Adds an RP_ENTRY_LIQUID to a frame, if one is due. */
void rp_put_liquid(RpBytes *frame, RpWrittenLiquid *written, const RpWorld *world, bool is_step);
/* Reads what follows the entry's type. */
void rp_get_liquid(RpCursor *in, RpWorld *world);
