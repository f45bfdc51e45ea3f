/* A world's formulas, variables, watches and script, as docs/formulas.md describes them.
 *
 * A mistake never refuses a world or stops a step. The first is kept as its fault, for whoever runs it to report. */
#pragma once

#include "formulas/capacity.h"
#include "formulas/fields.h"

/* Values. These change nothing, but are for one thread at a time. A value is NaN if it needs what has gone. */

/* Of any expression, with or without its "=". */
bool rp_evaluate(const RpWorld *world, const char *text, double *value, RpError *error);
/* The same with one name, such as `t`, a variable or a new one, standing for `given`: to draw a formula as a curve. */
bool rp_evaluate_at(const RpWorld *world, const char *text, const char *name, double given, double *value,
                    RpError *error);
/* The error starts with its place: "watch.range: ". */
bool rp_watch_value(const RpWorld *world, int watch, double *value, RpError *error);
/* The place and the cause, or NULL. */
const char *rp_formulas_fault(const RpWorld *world);
/* Keeps it, unless there is one already. */
void rp_formulas_note_fault(RpWorld *world, const RpError *error);

/* From now on its steps count `t`, and work out its formulas. Adding any does this. */
RpFormulas *rp_formulas_enable(RpWorld *world);

/* Formulas of fields. */

/* One that is to be added. */
RpFormula rp_formula_draft(RpWorld *world, const char *text);
/* Works it out for a property, and sets its `result`, which is NaN if that fails. Call rp_interpreter_begin first. */
bool rp_formula_work_out(const RpWorld *world, RpFormula *formula, const RpProperty *property, RpError *error);
/* Its field must hold its result, if it has one, and must have no other formula. */
void rp_formula_add(RpWorld *world, RpFormula formula);
/* For an edit: replaces the field's formula and works it out, or with NULL takes it away and leaves the value. */
void rp_formula_set(RpWorld *world, const RpField *field, const char *text);
/* NULL if it has none. */
const RpFormula *rp_formula_of(const RpWorld *world, const RpField *field);
bool rp_formula_is_followed(const RpWorld *world, const RpFormula *formula);
/* For one that is worked out once: whether its field is still as it left it, with no run since that could have moved
 * it. */
bool rp_formula_is_current(const RpWorld *world, const RpFormula *formula);

/* Works out again all that are current, in rounds until none changes, so that their order does not matter. */
void rp_formulas_rework(RpWorld *world, bool notes_faults);
/* A saved part has its bodies, so its size was not worked out on reading. This makes it anew if a variable differs. */
void rp_formulas_resize_parts(RpWorld *world);
/* Works out those that are followed, but for any whose `step` is RP_NONE. */
void rp_formulas_follow(RpWorld *world);
/* After any edit: forgets the fault, and brings all fields up to date. */
void rp_formulas_refresh(RpWorld *world);
/* Time, variables and the script go back to their start, and so does each field that has a formula. */
void rp_formulas_start_afresh(RpWorld *world);

/* Variables and watches. Read them in `world->formulas`; each lookup gives RP_NONE if there is no such. */

extern const RpSchema rp_variable_schema;

/* The first name in a formula that means nothing yet, and could be a variable's. False if there is none. */
bool rp_find_new_variable(const RpWorld *world, const char *text, char name[RP_MAX_NAME_BYTES + 1]);
/* Whether a variable or a watch could be called so. */
bool rp_check_name(const char *name, RpError *error);
int rp_variable_named(const RpWorld *world, const char *name);
int rp_watch_named(const RpWorld *world, const char *name);
/* These add to the end, unchecked. */
void rp_variable_add(RpWorld *world, RpVariable variable);
void rp_variable_copy(RpWorld *to, const RpWorld *from, int index);
void rp_watch_add(RpWorld *world, const char *name, const char *text);
/* As a slider does: this is also the value that it starts afresh with, and the fields that use it follow at once. */
void rp_variable_set(RpWorld *world, int index, double value);

/* `condition` is the world's `stop` or `goal`. An empty text is none. */
void rp_condition_set(RpWorld *world, RpBlob *condition, const char *text);
/* False for none. A mistake becomes the fault, at that place. */
bool rp_condition_holds(RpWorld *world, RpBlob condition, const char *place);
/* It starts at the next step, having forgotten all. It needs the world's `make` to be set. */
void rp_script_set(RpWorld *world, const char *text);
