/* Plays the launcher with a player's controls alone. */
#pragma once

#include "scenes/launcher/launcher.h"
#include "scenes/launcher/rules.h"

typedef struct Shot {
    float degrees, power; /* the power runs from 0 to 1 */
    bool tuck;
} Shot;

#define MOST_PLANNED 5

/* It ends at the first shot with no power. */
typedef struct Plan {
    Shot shots[MOST_PLANNED];
} Plan;

/* The levels' numbers run from 1 to this. */
static inline int level_count(void) { return (int)rp_scene_option(&rp_launcher_scene, RP_LAUNCHER_LEVEL).high; }
RpPlay start_level(int level);
static inline const RpLauncher *game_of(const RpPlay *play) { return play->state; }

static inline int stars_of(const RpPlay *play) {
    RpGoal goal = rp_launcher_goal(play);
    return rp_goal_stars(&goal);
}

void send(RpPlay *play, RpCommand command);
void tap(RpPlay *play, int action);
void run(RpPlay *play, int steps);
/* Takes hold of the sling and draws it, with no step between. */
void draw_back(RpPlay *play, Shot shot);
/* A whole turn: it returns when the next ragdoll is loaded or the game is over. */
void shoot(RpPlay *play, Shot shot);

/* These give the stars that they earned. */
int follow_plan(RpPlay *play, const Plan *plan);
/* Each turn, tries shots all over the range and takes the one that scores most. */
int play_greedily(RpPlay *play, RpRandom *random, int tries);

/* The plan with an unsteady hand: up to `degrees` off, and a hundredth of the power for each degree. */
Plan shaken(Plan plan, RpRandom *random, float degrees);
