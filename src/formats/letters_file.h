/* Letters files, as docs/letters.md describes them. Every error starts with the file's name. */
#pragma once

#include "base/os/file.h"

#define RP_MAX_LETTERS 100000
#define RP_MAX_LETTERS_BYTES (16 * RP_MEGABYTE)

/* Turns a file's text into a byte for each letter, in the file's order: 0 for a, to 3 for d. */
bool rp_letters_read(RpBytes *text, const char *name, RpError *error);
