/* Plays an expedition of Planet X by a plan, and steers by what it sees as a player does. */
#pragma once

#include "harness.h"

typedef enum {
    PLAN_END,
    PLAN_GO,     /* to `x`, and stop */
    PLAN_PASS,   /* `x`, without stopping */
    PLAN_JUMP,   /* now, to land at `x` */
    PLAN_POINT,  /* at (x, y) */
    PLAN_FETCH,  /* the body of that `name`, or with none the nearest torch */
    PLAN_BURN,   /* the rope at (x, y), from its left */
    PLAN_DROP,   /* what he holds */
    PLAN_THROW,  /* at (x, y) */
    PLAN_FRIEND, /* steer the other */
    PLAN_WAIT,   /* `x` seconds */
    PLAN_AWAIT,  /* the time at which (time - x) is a whole number of `y` seconds */
    PLAN_FOLLOW, /* the body of that `name`, as far as `x` */
} PlanVerb;

typedef struct PlanStep {
    PlanVerb verb;
    double x, y;
    const char *name;
} PlanStep;

typedef struct Explorer {
    const PlanStep *step;
    InputError error; /* in each place of the plan, and before each of its steps */
    RpRandom random;
    PlanStep now; /* that step, with its errors */
    int age;      /* steps spent on it; below 0 while it hesitates */
    int settled;  /* steps since it was all but done */
    int stuck;    /* steps for which he has pressed on and not moved */
    int joints;   /* that the world had as it began */
    float way;    /* that he set off in */
} Explorer;

/* The plan that earns every star of a level, by its number. */
const PlanStep *expedition_plan(int level);
Explorer explorer_with(const PlanStep *plan, InputError error, uint64_t seed);
BotTurn follow_plan;

/* Runs one way and the other, for spells of up to `longest` seconds, and jumps in `jumpiness` of its steps. */
typedef struct Runner {
    RpRandom random;
    float longest, jumpiness;
    int way, steps_left;
} Runner;

BotTurn run_to_and_fro;
