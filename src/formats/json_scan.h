/* The pass before Jansson's. It allocates next to nothing, so a file past a limit is refused at once. */
#pragma once

#include "formats/json.h"

typedef RP_ARRAY(RpJsonSpan) RpJsonSpans;

/* Checks the syntax and limits, and turns the text into strict JSON in place, leaving all of it on the same line and
 * column. Fills in the items of the piecemeal lists, and `holes` with what lies between their brackets. */
bool rp_json_scan(RpJsonDocument *document, RpJsonSpans *holes, RpError *error);

/* Puts the line and column of `at` before the cause, and returns false. */
bool rp_json_blame(const RpJsonDocument *document, const char *at, RpError *error);
