/* The "instruments" of a world file. */
#pragma once

#include "formats/world/record_read.h"
#include "formats/world/record_write.h"

extern const RpSchema rp_instruments_schema;

/* After the bodies and joints that it refers to. */
bool rp_instruments_read(RpRecordReader *reader, const RpNode *object);
/* Adds the member, if the world has instruments. */
void rp_instruments_write(RpRecordWriter *writer);
