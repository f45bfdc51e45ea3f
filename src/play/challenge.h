/* A level's named challenge, which is up to three formulas in its world file: see RpChallengeDef. */
#pragma once

#include "play/goal.h"

RP_STATE_BEGIN
/* What has happened so far. It goes in a scene's state, and starts as all zero. */
typedef struct RpChallenge {
    bool has_happened; /* `challenge_once` has been true */
    bool is_spoilt;    /* `challenge_never` has */
    bool is_met;       /* a win would now earn its star */
    uint8_t unused[5];
} RpChallenge;
RP_STATE_END

/* For the scene's `recorded`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot have them */
#define RP_CHALLENGE_PROPERTIES(Struct, field)                                                                         \
    {"challenge_has_happened", RP_ONE(BOOL, Struct, field.has_happened)},                                              \
        {"challenge_is_spoilt", RP_ONE(BOOL, Struct, field.is_spoilt)}, {                                              \
        "challenge_is_met", RP_ONE(BOOL, Struct, field.is_met)                                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Tells the formulas of something that the scene counts, such as "shots", if the level has a variable of that name. */
void rp_challenge_set_variable(RpWorld *world, const char *name, double value);
/* After each step, up to and with the last that counts toward it. A wrong formula becomes the world's fault. */
void rp_challenge_step(RpChallenge *challenge, RpWorld *world);
/* For a goal's `conditions`. It has no name if the level has no challenge. */
RpStarCondition rp_challenge_condition(const RpChallenge *challenge, const RpWorld *world);
