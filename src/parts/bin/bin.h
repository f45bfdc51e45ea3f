/* One sort of piece that the player of a puzzle is given. It does nothing to the world. */
#pragma once

#include "parts/table.h"

/* The names of the editor's tools that a bin can hold. Ends with NULL. */
extern const char *const rp_bin_tools[];

RP_STATE_BEGIN
typedef struct RpBin {
    RpPoint position;
    int32_t tool; /* a place in rp_bin_tools */
    int32_t count;
    float length; /* of the longest drag; 0 is the tool's usual one */
    float cost;
    RpBlob label;
    RpBlob settings; /* "PATH=VALUE" for each, as in parts/path.h, with spaces or commas between them */
    bool per_metre;
    uint8_t unused[7];
} RpBin;
RP_STATE_END
