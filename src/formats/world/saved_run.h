/* A world file's "progress": the time of its formulas, and what its script has kept. */
#pragma once

#include "formats/world/record_read.h"
#include "formats/world/record_write.h"

typedef RP_ARRAY(RpPartId) RpFileParts; /* in the file's order */

/* The first is read before the file's items, which need the time, and the second after them. */
bool rp_saved_run_read_clock(RpWorld *world, const RpNode *root, RpError *error);
bool rp_saved_run_read_memory(const RpRecordReader *reader, const RpNode *root, const RpFileParts *parts);
/* After a comma, and only if there is any. */
void rp_saved_run_write(RpRecordWriter *writer, const RpFileParts *parts);
