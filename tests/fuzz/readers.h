/* A target for each kind of file that the game reads. The fuzzer and the ordinary tests share them. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Reader {
    const char *name; /* and that of its folder in kept/ */
    /* Reads the bytes and uses what they give, with files of its own in the current folder. False if a rule broke;
     * `taken` tells whether the game took the file. */
    bool (*try_input)(const RpBytes *input, bool *taken, RpError *broken);
} Reader;

/* The last has no name. */
extern const Reader readers[];
