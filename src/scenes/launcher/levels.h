/* The built-in levels, counted from 1, and the player's record in each. */
#pragma once

#include "play/progress.h"
#include "world/world.h"

#define RP_LEVELS 15

bool rp_level_load(RpWorld *world, int level, RpError *error);
/* What the camera shows while the player aims: as the level asks, or else round all that matters in it. */
RpBox rp_level_view(const RpWorld *world);

/* 0 for a level that has not been won. */
int rp_level_stars(const RpProgress *progress, int level);
int rp_all_level_stars(const RpProgress *progress);
int rp_level_best(const RpProgress *progress, int level);
void rp_level_record(RpProgress *progress, int level, int stars, int score);
/* The two after the farthest win are, so that one hard level never bars the way. */
bool rp_level_is_open(const RpProgress *progress, int level);
