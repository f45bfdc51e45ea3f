/* The levels' weather and hazards. Their letters are the files of assets/letters, in order of name. */
#pragma once

#include "base/vec.h"
#include "play/progress.h"

#define RP_LETTERS_LEVELS 12
#define RP_MAX_HAZARDS 6
#define RP_BLOT_COLOR 0x252a5cu

typedef enum { RP_GOLD, RP_SILVER, RP_BRONZE, RP_NO_MEDAL } RpMedal;

/* What letters must go round: a blot of ink, a marble if it rolls, or a ruler if it has a length. */
typedef struct RpHazard {
    RpPoint center;
    float radius; /* 0 ends the list */
    float length;
    RpVec roll; /* the farthest that it goes from its centre */
    float rate; /* radians a second, of a ruler's turn or a marble's swing */
} RpHazard;

typedef struct RpLettersLevel {
    const char *title, *hint;
    int medal_seconds[RP_NO_MEDAL];
    float speed;
    float loyalty; /* scales alignment and cohesion */
    float gusts;
    RpHazard hazards[RP_MAX_HAZARDS + 1];
    float drift; /* m/s, of the inkwells round the page */
} RpLettersLevel;

/* Levels count from 1. */
const RpLettersLevel *rp_letters_level(int level);
RpMedal rp_letters_medal(int level, double seconds);

/* On paper that does not sway. */
RpPoint rp_hazard_place(const RpHazard *hazard, double seconds);
double rp_hazard_angle(const RpHazard *hazard, double seconds);

/* 0 if it has not been won. */
double rp_letters_best(const RpProgress *progress, int level);
void rp_letters_keep_time(RpProgress *progress, int level, double seconds);
