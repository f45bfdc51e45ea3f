/* Map files, as docs/ricochet.md describes them. Every error starts with the file's name. */
#pragma once

#include "base/bytes.h"
#include "systems/maps/map.h"

#define RP_MAX_MAP_FILE ((size_t)4 << 20) /* bytes; the largest map, in UTF-32, takes a quarter of it */

/* After a failure the map is as it was. Reading changes `text`. */
bool rp_map_read(RpMap *map, const char *name, RpBytes *text, RpError *error);

/* Replaces `text`. */
void rp_map_write(const RpMap *map, RpBytes *text);
