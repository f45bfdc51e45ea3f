#include "base/os/console.h"

bool rp_console_attach(void) { return true; }
