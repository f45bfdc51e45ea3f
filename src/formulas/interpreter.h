/* Works out a world's formulas and runs its script, in a Lua state that the world keeps as a cache. So even the calls
 * that take a const world are for one thread at a time. Errors give the cause, and in a script the line. */
#pragma once

#include "world/world.h"

typedef struct RpExpression {
    RpBlob blob;       /* its text, if that is in the pool */
    const char *text;  /* otherwise. The "=" may be left out */
    int rank;          /* see RpFormula */
    const char *bound; /* may be NULL: a name that stands for `bound_value` */
    double bound_value;
} RpExpression;

typedef struct RpEvaluation {
    double value;     /* 1 or 0 for true or false */
    bool is_absent;   /* it has no value, as it needs something that has gone or that the script has yet to set */
    bool is_volatile; /* it depends on more than variables */
    uint64_t keys_read;
} RpEvaluation;

/* The evaluations that follow share one budget. */
void rp_interpreter_begin(const RpWorld *world);
bool rp_interpreter_evaluate(const RpWorld *world, RpExpression expression, RpEvaluation *result, RpError *error);

bool rp_interpreter_compile_script(const RpWorld *world, RpError *error);
/* Runs its top level if it has not started, then its `step`. On failure it keeps what it had kept before. */
bool rp_interpreter_step(RpWorld *world, RpError *error);
/* Calls its `impact` for each of the last step's. */
bool rp_interpreter_tell_impacts(RpWorld *world, RpError *error);
/* After the world's memory has been replaced. */
void rp_interpreter_forget_globals(RpWorld *world);
/* What it last gave to `print`, or "". */
const char *rp_interpreter_printed(const RpWorld *world);

/* Whether a formula could use the name. */
bool rp_interpreter_knows(const RpWorld *world, const char *name);
/* Adds each name that can follow "`owner`.", or with NULL each global one, and a zero after each. */
void rp_interpreter_list_names(const RpWorld *world, const char *owner, RpBytes *names);
