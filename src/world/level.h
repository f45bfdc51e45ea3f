/* What a world says about itself. With a sling and targets, this makes it a level. */
#pragma once

#include "base/pool.h"
#include "base/vec.h"

#define RP_STARS 3

/* The sorts of ragdoll that a level can hand out. */
typedef enum {
    RP_BUILD_REGULAR,
    RP_BUILD_GIANT,  /* slow, and ploughs through stone */
    RP_BUILD_BOUNCY, /* small, fast and big-headed, and rebounds like a ball */
    RP_BUILD_LANKY,  /* cartwheels with long limbs spread, and sweeps a wide path */
    RP_BUILD_FIERY,  /* starts alight, and lights what it hits */
    RP_BUILDS
} RpBuild;

/* Ends with NULL. */
extern const char *const rp_build_names[RP_BUILDS + 1];

/* What is behind a world, which also colours its earth. */
typedef enum { RP_SKY_DAY, RP_SKY_SPACE, RP_SKY_CANYON, RP_SKY_COAST, RP_SKY_VOLCANO, RP_SKY_MOON } RpSky;

RP_STATE_BEGIN
/* A star that is earned by a named condition: see play/challenge.h. Each formula may be left out. */
typedef struct RpChallengeDef {
    RpBlob name;
    RpBlob at_win; /* must be true at the win */
    RpBlob once;   /* and this at some step up to then */
    RpBlob never;  /* and this at none */
} RpChallengeDef;

/* With a goal and a bin, these make a world a puzzle. */
typedef struct RpPuzzleDef {
    float par, budget; /* the most that a build may cost for a star, and at all; 0 is any */
    float time_limit;  /* seconds; 0 is the usual */
    RpBlob clue;       /* shown only when it is asked for */
    RpBlob solution;   /* a build, as editor/build.h words it */
    uint32_t unused;
} RpPuzzleDef;

typedef struct RpLevel {
    RpBox view; /* what the camera shows at first; all zero leaves that to it */
    RpBlob title, hint;
    RpBlob shots;             /* an int32_t RpBuild for each ragdoll, in order */
    int32_t stars[RP_STARS];  /* the score that earns each */
    int32_t medals[RP_STARS]; /* the seconds that earn gold, silver and bronze */
    RpChallengeDef challenge;
    RpPuzzleDef puzzle;
    RpSky sky;
    RpBlob instruments; /* see world/instrument_setup.h */
    RpBlob left_out;    /* a line for each thing that could not be carried over from another program's file */
    RpBlob follow;      /* the name of the body that the camera keeps in the middle */
    uint32_t sky_color; /* in place of the sky; 0 for none */
    bool paused;        /* when it is opened */
    uint8_t unused[3];
    float
        ink; /* the metres of pencil line that may be drawn, which then last; with 0, there is one line, which fades */
} RpLevel;
RP_STATE_END
