/* A puzzle is built while its world stands still, and then run with no hands. */
#pragma once

#include "editor/build_edits.h"
#include "play/challenge.h"

#define RP_PUZZLE_PACK "puzzles"

/* Its one command that is no edit. RP_EDIT_OPEN takes a text of pieces; with `value` 1, it only brings back a
 * kept build, and counts as no change. */
enum { RP_PUZZLE_GO = RP_EDITS };

typedef enum { RP_RAN_OUT_OF_TIME, RP_CAME_TO_REST, RP_WENT_WRONG } RpPuzzleLoss;

RP_STATE_BEGIN
typedef struct RpPuzzleRun {
    RpChallenge challenge;
    RpOutcome outcome;
    RpPuzzleLoss loss;
    int32_t steps; /* up to the outcome */
    int32_t calm;  /* steps for which nothing has stirred */
    bool is_on;
    uint8_t unused[7];
} RpPuzzleRun;
RP_STATE_END

typedef struct RpPuzzle {
    RpBuildState build;
    struct {
        RpPackLevel level; /* all zero for a player's file */
        RpBlob par_name;
        float cost;
        RpPuzzleRun run;
    } now;
} RpPuzzle;

static inline const RpPuzzle *rp_puzzle(const RpPlay *play) { return play->state; }
static inline const RpPuzzleRun *rp_puzzle_run(const RpPlay *play) { return &rp_puzzle(play)->now.run; }

typedef struct RpCostText {
    char text[32];
} RpCostText;
/* "$120" or "3 parts" */
RpCostText rp_cost_text(const RpWorld *level, double cost);
static inline bool rp_is_under_par(const RpPlay *play) {
    return play->world->level.puzzle.par == 0 || rp_puzzle(play)->now.cost <= play->world->level.puzzle.par;
}

/* For the scene's hooks of the same names. */
bool rp_puzzle_start(RpPlay *play, RpError *error);
void rp_puzzle_apply(RpPlay *play, const RpCommand *given);
bool rp_puzzle_stands_still(const RpPlay *play);
void rp_puzzle_before_step(RpPlay *play);
void rp_puzzle_after_step(RpPlay *play);
RpGoal rp_puzzle_goal(const RpPlay *play);
