/* Plays the launcher with a player's controls alone. */
#pragma once

#include "scenes/launcher/launcher.h"
#include "scenes/launcher/rules.h"

#define LONGEST_TURN (70 * RP_STEPS_PER_SECOND) /* a fire can hold it for a minute */

typedef struct Shot {
    float degrees, power; /* the power runs from 0 to 1 */
    bool tuck;
} Shot;

/* The levels' numbers run from 1 to this. */
static inline int level_count(void) { return (int)rp_scene_option(&rp_launcher_scene, RP_LAUNCHER_LEVEL).high; }
RpPlay start_level(int level);
/* A level of the player's own: a field, a sling 3 m up that throws at 20 m/s, and more parts. */
RpPlay start_own(const char *fields, const char *parts);
#define FAR_TARGET "{\"type\": \"target\", \"position\": [300, 0.4]}"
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
