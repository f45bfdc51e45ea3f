/* A pack is an ordered list of levels: assets/packs/NAME/pack.json, with a world file ID.json beside it for each. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "base/state.h"

#define RP_MAX_LEVEL_NUMBER 1000000

typedef struct RpWorld RpWorld;

/* The id and the number of a level never change, so that it can be moved in its pack. */
RP_STATE_BEGIN
typedef struct RpPackLevel {
    char id[40];    /* names its file and its records */
    int32_t number; /* the value of the option `level` */
    int32_t place;  /* in the pack's order, from 1; menus show this */
    int32_t out_of; /* the pack's count of levels */
} RpPackLevel;
RP_STATE_END

typedef struct RpPack {
    const char *name;
    int lookahead; /* how many levels past the farthest win are unlocked */
    RP_ARRAY(RpPackLevel) levels;
} RpPack;

/* Both replace what the pack held, and leave it empty on failure. `name` must outlast it. Free `levels`. */
bool rp_pack_open(RpPack *pack, const char *name, RpError *error);
bool rp_pack_read(RpPack *pack, const char *name, const void *bytes, size_t size, RpError *error);
/* NULL if no level has that number. */
const RpPackLevel *rp_pack_find(const RpPack *pack, int number);

/* Fills an empty world with a level. */
bool rp_pack_load(const char *name, const RpPackLevel *level, RpWorld *world, RpError *error);
/* The same by number, for a scene's `start`. Also fills `level`. */
bool rp_pack_load_number(const char *name, int number, RpPackLevel *level, RpWorld *world, RpError *error);
