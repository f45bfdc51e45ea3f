/* `rumpus run`: plays with no window, as fast as it can, and writes what was asked for. */
#pragma once

#include "game/cli/arguments.h"
#include "game/host.h"

bool rp_run(const RpArguments *arguments, const RpHost *host, RpError *error);
/* Tries whether a file could be written later, and leaves it as it is. NULL asks for none. */
bool rp_can_write(const char *path, RpError *error);
/* Writes all of `text` to standard output. */
bool rp_print(const RpBytes *text, RpError *error);
