/* `rumpus run`: plays with no window, as fast as it can, and writes what was asked for. */
#pragma once

#include "app/cli/arguments.h"
#include "app/host.h"

bool rp_run(const RpArguments *arguments, const RpHost *host, RpError *error);
