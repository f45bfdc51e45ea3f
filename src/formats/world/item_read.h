/* Adds the items of a world file's lists to a world, one at a time. */
#pragma once

#include "formats/world/record_read.h"

typedef struct RpItemReader {
    RpWorld *world;
    RpError *error;
    RpRecordReader records;
    RpObject last; /* that was added */
} RpItemReader;

RpItemReader rp_item_reader(RpWorld *world, RpError *error);
void rp_item_reader_free(RpItemReader *reader);

/* On failure each gives nothing, and leaves the world as it was. */
RpBodyId rp_item_read_body(RpItemReader *reader, const RpNode *item);
RpJointId rp_item_read_joint(RpItemReader *reader, const RpNode *item);
bool rp_item_read_part(RpItemReader *reader, const RpNode *item);
