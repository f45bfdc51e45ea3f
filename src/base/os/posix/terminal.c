#include "base/os/terminal.h"

#include <unistd.h>

bool rp_terminal_is_watched(void) { return isatty(STDERR_FILENO); }
