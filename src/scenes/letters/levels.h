/* The levels' weather and hazards. Their letters are the files of assets/letters, in order of name. */
#pragma once

#include "base/vec.h"
#include "scenes/progress.h"

#define RP_LETTERS_LEVELS 8
#define RP_MOST_BLOTS 7

typedef enum { RP_GOLD, RP_SILVER, RP_BRONZE, RP_NO_MEDAL } RpMedal;

typedef struct RpBlot {
    RpPoint center;
    float radius; /* 0 ends the list */
} RpBlot;

typedef struct RpLettersLevel {
    const char *title, *hint;
    int medal_seconds[RP_NO_MEDAL];
    float speed;
    float loyalty; /* scales alignment and cohesion */
    float gusts;
    RpBlot blots[RP_MOST_BLOTS + 1];
} RpLettersLevel;

/* Levels count from 1. */
const RpLettersLevel *rp_letters_level(int level);
RpMedal rp_letters_medal(int level, double seconds);

/* 0 if it has not been won. */
double rp_letters_best(const RpProgress *progress, int level);
void rp_letters_keep_time(RpProgress *progress, int level, double seconds);
