/* The "liquids" of a world file. */
#pragma once

#include "formats/world/record_read.h"
#include "formats/world/record_write.h"

/* The keys of a liquid but for its region and its lists. */
extern const RpSchema rp_liquid_schema;

/* Adds one item of the list. A region is filled round the bodies that are there already. */
bool rp_liquid_read(RpRecordReader *reader, const RpNode *item);
/* Adds the whole list as a member of the world, if it has any drops. */
void rp_liquids_write(RpRecordWriter *writer);
