/* Runs the program as a user does. */
#pragma once

#include "scratch.h"

#include <jansson.h>

typedef struct Result {
    int status;
    FileText out, err;
} Result;

/* `line` is what follows "rumpus" in a shell. The user's folders are the current one, and there is no display. */
Result rumpus(const char *line);
/* The JSON that it prints, having succeeded in silence. Release it with json_decref. */
json_t *rumpus_json(const char *line);
/* It must exit with `status`, print nothing, and have `complaint` in its errors. */
void assert_refused(const char *line, int status, const char *complaint);
