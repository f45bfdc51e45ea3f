/* A pack is an ordered list of levels: assets/packs/NAME/pack.json, with a world file ID.json beside it for each. */
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "base/state.h"

#define RP_MAX_LEVEL_NUMBER 1000000
#define RP_MAX_CHAPTERS 8

typedef struct RpWorld RpWorld;

/* The id and the number of a level never change, so that it can be moved in its pack. */
RP_STATE_BEGIN
typedef struct RpPackLevel {
    char id[40];           /* names its file and its records */
    int32_t number;        /* the value of the option `level` */
    int32_t place;         /* in the pack's order, from 1; menus show this */
    int32_t out_of;        /* the pack's count of levels */
    int32_t chapter;       /* from 0 */
    int32_t chapter_place; /* in its chapter, from 1 */
} RpPackLevel;
RP_STATE_END

/* A run of levels. A pack that lists no chapters has one, with no title. */
typedef struct RpChapter {
    char title[40];
    char about[120];
    int first, count; /* the place of its first level, and how many it has */
    bool is_bonus;    /* it is open from the start, and its wins unlock nothing */
} RpChapter;

typedef struct RpPack {
    const char *name;
    int lookahead; /* how many levels past the farthest win are unlocked */
    RP_ARRAY(RpPackLevel) levels;
    RpChapter chapters[RP_MAX_CHAPTERS];
    int chapter_count;
} RpPack;

/* Both replace what the pack held, and leave it empty on failure. `name` must outlast it. Free `levels`. */
bool rp_pack_open(RpPack *pack, const char *name, RpError *error);
bool rp_pack_read(RpPack *pack, const char *name, const void *bytes, size_t size, RpError *error);
/* NULL if no level has that number. */
const RpPackLevel *rp_pack_find(const RpPack *pack, int number);
static inline const RpChapter *rp_pack_chapter_at(const RpPack *pack, int place) {
    return &pack->chapters[pack->levels.items[place - 1].chapter];
}

/* Fills an empty world with a level. */
bool rp_pack_load(const char *name, const RpPackLevel *level, RpWorld *world, RpError *error);
/* The same by number, for a scene's `start`. Also fills `level`. */
bool rp_pack_load_number(const char *name, int number, RpPackLevel *level, RpWorld *world, RpError *error);
