/* Rewrites the pieces of an older world file as today's format has them. No other code knows an old version. */
#pragma once

#include <jansson.h>

#define RP_UNMARKED_WORLD_FORMAT 1 /* of a file that gives no version */

/* What is not of the expected form is left for the reader to refuse. */
void rp_migrate_world(json_t *root, int version);
void rp_migrate_part(json_t *part, int version);
