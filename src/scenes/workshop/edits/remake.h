/* Changing and copying parts of any kind, by their tables alone. */
#pragma once

#include "scenes/workshop/edits/selection.h"

/* A new record with the part's properties and nothing else of it, such as the joints that it keeps. Free it. */
void *rp_part_record(const RpSchema *schema, RpWorld *to, const RpWorld *from, const void *part);

typedef void RpRecordChange(const RpSchema *schema, void *record, RpPool *pool, const void *context);
/* Changes the selected parts of a kind, or of all for RP_NO_PART. One whose bodies would now be built differently gets
 * new ones, which take the place, motion, names and joints of the old. */
bool rp_remake_parts(RpWorld *world, RpSelection *selection, RpPartKindId kind, RpRecordChange *change,
                     const void *context, RpError *error);
