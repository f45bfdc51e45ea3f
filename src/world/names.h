/* Bodies by name: a hash table over a pool of text, with no pointers. */
#pragma once

#include "base/array.h"
#include "physics/types.h"

RP_STATE_BEGIN
typedef struct RpName {
    int32_t text;  /* where it starts in the pool */
    RpBodyId body; /* the last to bear it */
} RpName;
RP_STATE_END

typedef struct RpNames {
    RP_ARRAY(char) text;
    RP_ARRAY(RpName) entries;
    RpInts slots; /* indices of entries, or RP_NONE; a power of two long */
} RpNames;

/* The index of the name's entry, or RP_NONE. */
int rp_names_find(const RpNames *names, const char *name);
/* The same, after making one if there is none. */
int rp_names_enter(RpNames *names, const char *name);
