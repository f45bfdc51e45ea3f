/* Puzzles: build a machine from a bin of parts, and press Go. */
#pragma once

#include "play/scene.h"

extern const RpScene rp_puzzles_scene;

/* Whether it has a goal and a bin. */
bool rp_world_is_puzzle(const RpWorld *world);
/* The level that is being played, with its bins and zones and without its hints, to make another from. */
bool rp_puzzle_write_level(const RpPlay *play, RpBytes *text, RpError *error);
