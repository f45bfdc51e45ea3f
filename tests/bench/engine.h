/* Running a world on an engine's executable. Every failure is told on standard error, and ends the program. */
#pragma once

#include <jansson.h>

/* Returns the report of `EXECUTABLE run FILE --steps N --threads N --json`. */
json_t *run_engine(const char *executable, const json_t *world, int steps, int threads);
