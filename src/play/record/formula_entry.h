/* RP_ENTRY_FORMULAS: names of joints and parts, formulas, variables, and what a script keeps. Another build works none
 * of them out while it follows, but shows their values, and carries on from them when the player takes over. */
#pragma once

#include "play/record/codec.h"
#include "world/world.h"

/* How the recorder and the follower each know a joint or a part. */
typedef struct RpRecordedPlace {
    int table, index; /* of a joint, the index is its slot */
} RpRecordedPlace;
typedef RpRecordedPlace RpPlaceOfObject(const void *context, RpObject object);
typedef RpObject RpObjectAtPlace(const void *context, RpRecordedPlace place);

/* What was last written. All zero is nothing. */
typedef struct RpWrittenFormulas {
    uint64_t definitions, names; /* hashes */
    bool won;
    RP_ARRAY(RpVariable) variables;
    RpMemory memory;
    int memory_due; /* in this many steps */
} RpWrittenFormulas;

void rp_written_formulas_free(RpWrittenFormulas *written);
/* Adds the entry's operands, and returns false if there is nothing to tell. */
bool rp_put_formulas(RpBytes *out, RpWrittenFormulas *written, const RpWorld *world, bool is_step,
                     RpPlaceOfObject *place_of, const void *context);
void rp_get_formulas(RpCursor *in, RpWorld *world, RpObjectAtPlace *object_at, const void *context);
