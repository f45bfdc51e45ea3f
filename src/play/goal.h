/* Winning, losing, stars and records. A scene's `goal` says how its game stands, and the session does the rest. */
#pragma once

#include "play/pack.h"
#include "play/play.h"
#include "play/report.h"
#include "play/view.h"
#include "world/level.h"

typedef enum { RP_PLAYING, RP_WON, RP_LOST } RpOutcome;
#define RP_OUTCOME(Struct, field) RP_NAMED(Struct, field, "playing", "won", "lost") /* for a table of properties */
typedef enum { RP_BY_SCORE, RP_BY_SECONDS } RpRanking; /* the highest score is best, or the fewest seconds */
/* Medals are stars by another name: one is bronze, and three are gold. */
typedef enum { RP_AWARDS_NOTHING, RP_AWARDS_STARS, RP_AWARDS_MEDALS } RpAwards;

/* What earns a star in place of a threshold, such as a level's challenge (play/challenge.h). */
typedef struct RpStarCondition {
    const char *name; /* for the player: "Without touching the ice". NULL for none */
    bool is_met;
} RpStarCondition;

typedef struct RpGoal {
    RpOutcome outcome;
    RpRanking ranking;
    double value; /* the score or the seconds so far */
    RpAwards awards;
    double thresholds[RP_STARS]; /* the value with which a win earns each star */
    const char *pack, *level;    /* name its records. A NULL level keeps none, as for a player's own file */
    bool is_waiting;             /* for the player's first move */
    bool is_settling;            /* the outcome is known, but the value may still improve */
    bool counts_unwon;           /* the value is a record as it stands, with no win */
    /* A star that has one is earned by it, whatever the others, and is kept from one win to the next. */
    RpStarCondition conditions[RP_STARS];
} RpGoal;

/* What a player has achieved in one level. Each is 0 until then. */
typedef struct RpLevelRecord {
    double best;
    int stars;
    unsigned earned; /* a bit for each of them */
} RpLevelRecord;

/* The stars that `value` would earn in a win, and those that the game has earned. */
int rp_goal_stars_for(const RpGoal *goal, double value);
static inline int rp_goal_stars(const RpGoal *goal) {
    return goal->outcome == RP_WON ? rp_goal_stars_for(goal, goal->value) : 0;
}
/* Which those are: a bit for each. */
unsigned rp_goal_earned(const RpGoal *goal);
/* Adds "state", and "stars" or "medal". */
void rp_goal_report(const RpPlay *play, RpReport *report);

/* The `goal` and the report of a scene that has no rules but its world's. It reports nothing if that has no goal. */
RpGoal rp_world_goal(const RpPlay *play);
void rp_world_goal_report(const RpPlay *play, RpReport *report);

/* The name of the daily challenge, and the `pack` of its records, in which each `level` is a date. */
#define RP_DAILY "daily"
/* The scene's goal, under the name by which its records are kept. All zero if it has none. */
RpGoal rp_goal_for_records(const RpPlay *play);

RpLevelRecord rp_level_record(const RpProgress *progress, const char *pack, const char *level, RpRanking ranking);
static inline bool rp_level_is_won(RpLevelRecord record) { return record.best > 0 || record.stars > 0; }

/* Over all the levels of a pack. */
typedef struct RpPackProgress {
    int stars;
    int perfect;  /* levels that have every star */
    int unlocked; /* the last place that may be played; it may lie past the end */
} RpPackProgress;
RpPackProgress rp_pack_progress(const RpPack *pack, const RpProgress *progress, RpRanking ranking);

/* For the session: after each start, after each step, and before a step that the player has slowed. */
void rp_goal_open(RpView *view, const RpPlay *play);
void rp_goal_watch(RpView *view, const RpPlay *play);
void rp_goal_note_slow_step(RpView *view, const RpPlay *play);
