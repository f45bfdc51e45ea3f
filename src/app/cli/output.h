/* Where the command line's results go: a file, or standard output. */
#pragma once

#include "base/os/file.h"

/* Whether a path stands for standard output. Allows NULL. */
bool rp_is_standard_output(const char *path);
/* A NULL path asks for none, and leaves `output` alone. */
bool rp_open_if_asked(const char *path, RpOutput **output, RpError *error);
/* Tries whether a file could be written later, and leaves it as it is. NULL asks for none. */
bool rp_can_write(const char *path, RpError *error);
/* Writes all of `text` to standard output. */
bool rp_print(const RpBytes *text, RpError *error);
