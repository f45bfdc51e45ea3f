#pragma once

#include <stdbool.h>

/* Whether someone is watching standard error, rather than keeping it in a file or a pipe. */
bool rp_terminal_is_watched(void);
