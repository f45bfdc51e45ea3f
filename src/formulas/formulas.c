#include "formulas/formulas.h"

#include "formulas/interpreter.h"
#include "formulas/references.h"
#include "parts/places.h"
#include "world/records.h"

#include <float.h>

#define MOST_ROUNDS 24

const char *rp_formulas_fault(const RpWorld *world) {
    return world->formulas.status.fault.entry ? rp_world_text(world, world->formulas.status.fault) : NULL;
}

void rp_formulas_note_fault(RpWorld *world, const RpError *error) {
    if (!world->formulas.status.fault.entry)
        world->formulas.status.fault = rp_pool_add_text(&world->pool, error->message);
}

static void blame(RpWorld *world, const RpFormula *formula, RpError *error) {
    if (world->formulas.status.fault.entry) return;
    rp_field_blame(world, &formula->field, error);
    rp_formulas_note_fault(world, error);
}

/* Values. */

static bool evaluate_alone(const RpWorld *world, RpExpression expression, double *value, RpError *error) {
    RpEvaluation result;
    rp_interpreter_begin(world);
    bool done = rp_interpreter_evaluate(world, expression, &result, error);
    *value = result.value;
    return done;
}

bool rp_evaluate(const RpWorld *world, const char *text, double *value, RpError *error) {
    return evaluate_alone(world, (RpExpression){.text = text}, value, error);
}

bool rp_evaluate_at(const RpWorld *world, const char *text, const char *name, double given, double *value,
                    RpError *error) {
    return evaluate_alone(world, (RpExpression){.text = text, .bound = name, .bound_value = given}, value, error);
}

bool rp_watch_value(const RpWorld *world, int index, double *value, RpError *error) {
    RpWatch watch = world->formulas.watches.items[index];
    return evaluate_alone(world, (RpExpression){.blob = watch.text}, value, error) ||
           rp_fail_within(error, "watch.%s: ", rp_world_text(world, watch.name));
}

static bool evaluate_formula(const RpWorld *world, const RpFormula *formula, RpEvaluation *result, RpError *error) {
    return rp_interpreter_evaluate(world, (RpExpression){formula->text, .rank = formula->rank}, result, error);
}

bool rp_formula_work_out(const RpWorld *world, RpFormula *formula, const RpProperty *property, RpError *error) {
    RpEvaluation result;
    bool done =
        evaluate_formula(world, formula, &result, error) &&
        (!result.is_absent || rp_fail(error, "needs something that has gone, or that the script has yet to set")) &&
        rp_field_accepts(property, &result.value, false, error);
    formula->result = done ? result.value : NAN;
    return done;
}

/* The step. */

bool rp_formula_is_followed(const RpWorld *world, const RpFormula *formula) {
    if (formula->timing != RP_FOLLOWED_IF_KINEMATIC) return formula->timing == RP_ALWAYS_FOLLOWED;
    const RpBody *body = rp_body(world->physics, formula->field.object.body);
    return body && body->spec.type == RP_KINEMATIC;
}

/* All are worked out before any is set, so that their order does not matter. One with no value leaves its field be. */
static void follow(RpWorld *world, bool is_in_step) {
    RpFormulas *formulas = &world->formulas;
    RpFormula *list = formulas->list.items, *end = list + formulas->list.count;
    RpError error;
    bool has_begun = false;
    for (RpFormula *formula = list; formula < end; formula++) {
        if (!rp_formula_is_followed(world, formula) || (!is_in_step && formula->step == RP_NONE)) continue;
        if (!has_begun) rp_interpreter_begin(world);
        has_begun = true;
        RpEvaluation result;
        bool done =
            evaluate_formula(world, formula, &result, &error) &&
            (result.is_absent || rp_field_accepts(rp_field_property(&formula->field), &result.value, true, &error));
        formula->result = done ? result.value : NAN;
        formulas->status.keys_read |= result.keys_read;
        if (!done) blame(world, formula, &error);
    }
    for (RpFormula *formula = list; has_begun && formula < end; formula++) {
        if (!rp_formula_is_followed(world, formula) || isnan(formula->result)) continue;
        if (formula->result != rp_field_get(world, &formula->field) &&
            !rp_field_set(world, &formula->field, formula->result, true, &error))
            blame(world, formula, &error);
    }
}

void rp_formulas_follow(RpWorld *world) { follow(world, false); }

static void forget_the_gone(RpWorld *world) {
    RpFormula *list = world->formulas.list.items;
    int kept = 0;
    for (int i = 0; i < world->formulas.list.count; i++)
        if (rp_object_exists(world, list[i].field.object) && kept++ != i) list[kept - 1] = list[i];
    world->formulas.list.count = kept;
}

static void run_script(RpWorld *world, bool (*run)(RpWorld *, RpError *)) {
    RpFormulaStatus *status = &world->formulas.status;
    RpError error;
    if (!status->script.entry || status->script_has_failed || run(world, &error)) return;
    status->script_has_failed = true;
    rp_fail_within(&error, "script: ");
    rp_formulas_note_fault(world, &error);
}

static void before_step(RpWorld *world) {
    run_script(world, rp_interpreter_step);
    forget_the_gone(world);
    follow(world, true);
}

bool rp_condition_holds(RpWorld *world, RpBlob condition, const char *place) {
    RpEvaluation result;
    RpError error;
    if (!condition.entry) return false;
    rp_interpreter_begin(world);
    if (!rp_interpreter_evaluate(world, (RpExpression){.blob = condition}, &result, &error)) {
        rp_fail_within(&error, "%s: ", place);
        rp_formulas_note_fault(world, &error);
    }
    world->formulas.status.keys_read |= result.keys_read;
    return result.value != 0 && !isnan(result.value);
}

static void after_step(RpWorld *world) {
    RpFormulaStatus *status = &world->formulas.status;
    status->steps += status->steps < INT32_MAX;
    run_script(world, rp_interpreter_tell_impacts);
    bool stops = rp_condition_holds(world, status->stop, "stop");
    status->pauses |= stops && !status->stop_holds;
    status->stop_holds = stops;
    if (!status->won && rp_condition_holds(world, status->goal, "goal")) rp_formulas_win(&world->formulas);
}

RpFormulas *rp_formulas_enable(RpWorld *world) {
    static const RpFormulaHooks hooks = {before_step, after_step};
    world->formulas.hooks = &hooks;
    return &world->formulas;
}

/* Formulas of fields. */

RpFormula rp_formula_draft(RpWorld *world, const char *text) {
    RpInts *uses = &world->formulas.uses;
    RpFormula formula = {
        .text = rp_pool_add_text(&world->pool, text), .step = world->formulas.status.steps, .result = NAN};
    while (uses->count <= formula.text.entry) rp_array_push(uses, 0);
    formula.rank = uses->items[formula.text.entry]++;
    return formula;
}

/* NaN is not equal to itself, so none is kept as infinity. */
static double stored_in(const RpWorld *world, const RpField *field) {
    double value = rp_field_get(world, field);
    return isnan(value) ? INFINITY : value;
}

void rp_formula_add(RpWorld *world, RpFormula formula) {
    formula.timing = rp_field_timing(world, &formula.field);
    formula.stored = formula.step == RP_NONE ? NAN : stored_in(world, &formula.field);
    rp_array_push(&rp_formulas_enable(world)->list, formula);
}

const RpFormula *rp_formula_of(const RpWorld *world, const RpField *field) {
    for (int i = 0; i < world->formulas.list.count; i++)
        if (rp_same_field(&world->formulas.list.items[i].field, field)) return &world->formulas.list.items[i];
    return NULL;
}

void rp_formula_set(RpWorld *world, const RpField *field, const char *text) {
    const RpFormula *old = rp_formula_of(world, field);
    if (old) rp_array_swap_remove(&world->formulas.list, old - world->formulas.list.items);
    if (!text) return;
    RpFormula formula = rp_formula_draft(world, text);
    formula.field = *field;
    rp_formula_add(world, formula);
}

bool rp_formula_is_current(const RpWorld *world, const RpFormula *formula) {
    const RpBody *body = rp_body(world->physics, formula->field.object.body);
    bool may_have_moved = body && body->spec.type != RP_STATIC && rp_field_is_motion(&formula->field);
    if (formula->step != world->formulas.status.steps && may_have_moved) return false;
    return rp_object_exists(world, formula->field.object) && stored_in(world, &formula->field) == formula->stored;
}

/* Whether it changed. */
static bool rework_one(RpWorld *world, RpFormula *formula, bool notes_faults) {
    RpError error;
    double before = formula->result;
    bool done = rp_formula_work_out(world, formula, rp_field_property(&formula->field), &error);
    bool changes = done && formula->result != before;
    if (changes) done = rp_field_set(world, &formula->field, formula->result, false, &error);
    if (changes) formula->step = world->formulas.status.steps;
    if (!done) formula->result = NAN;
    if (!done && notes_faults) blame(world, formula, &error);
    return changes && done;
}

static bool has_placed_a_part(const RpWorld *world, const RpField *field) {
    const void *part = rp_part_get(world, field->object.part);
    return part && rp_only_places(rp_section_schema(field->section), rp_field_property(field), part);
}

/* One that depends on time or on what has moved since would jump, so after a step only the others are taken. */
static void list_current(RpWorld *world, RpInts *current) {
    for (int i = 0; i < world->formulas.list.count; i++) {
        const RpFormula *formula = &world->formulas.list.items[i];
        RpEvaluation result = {0};
        if (rp_formula_is_followed(world, formula) || !rp_formula_is_current(world, formula) ||
            has_placed_a_part(world, &formula->field))
            continue;
        if (formula->step != world->formulas.status.steps) evaluate_formula(world, formula, &result, &(RpError){0});
        if (!result.is_volatile) rp_array_push(current, i);
    }
}

/* Rounds go each way in turn, as a chain of formulas may run either way through the list. */
void rp_formulas_rework(RpWorld *world, bool notes_faults) {
    RpFormula *list = world->formulas.list.items, *changed = list;
    RpInts current = {0};
    if (!world->formulas.list.count) return;
    rp_interpreter_begin(world);
    list_current(world, &current);
    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
        changed = NULL;
        for (int i = 0; i < current.count; i++) {
            RpFormula *formula = &list[current.items[round % 2 ? current.count - 1 - i : i]];
            if (rework_one(world, formula, false)) changed = formula;
        }
    }
    RpError error;
    rp_fail(&error, "depends on itself, or on a formula that does");
    if (changed && notes_faults) blame(world, changed, &error);
    for (int i = 0; i < current.count; i++)
        if (notes_faults && isnan(list[current.items[i]].result)) rework_one(world, &list[current.items[i]], true);
    for (int i = 0; i < current.count; i++)
        list[current.items[i]].stored = stored_in(world, &list[current.items[i]].field);
    rp_array_free(&current);
}

static bool reads_what_the_script_changed(const RpWorld *world, const RpFormula *formula) {
    for (int i = 0; i < world->formulas.variables.count; i++) {
        const RpVariable *variable = &world->formulas.variables.items[i];
        if (variable->value != variable->initial &&
            rp_mentions(rp_world_text(world, formula->text), rp_world_text(world, variable->name)))
            return true;
    }
    return false;
}

void rp_formulas_resize_parts(RpWorld *world) {
    for (int i = 0; i < world->formulas.list.count; i++) {
        RpFormula *formula = &world->formulas.list.items[i];
        const RpField *field = &formula->field;
        RpEvaluation result;
        RpError error;
        if (formula->step != RP_NONE || !rp_field_shapes_a_part(world, field) || has_placed_a_part(world, field))
            continue;
        rp_interpreter_begin(world);
        if (!evaluate_formula(world, formula, &result, &error) || result.is_volatile ||
            reads_what_the_script_changed(world, formula))
            continue;
        if (!rp_field_accepts(rp_field_property(field), &result.value, false, &error) ||
            (result.value != rp_field_get(world, field) && !rp_field_set(world, field, result.value, false, &error))) {
            blame(world, formula, &error);
            continue;
        }
        formula->step = world->formulas.status.steps;
        formula->result = result.value;
        formula->stored = stored_in(world, field);
    }
}

/* A rod or a rope that was as long as it was placed stays so when formulas move its ends. */
static void list_fitted_joints(const RpWorld *world, RpJointIds *joints) {
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (joint && rp_joint_is_as_placed(world->physics, joint)) rp_array_push(joints, id);
    }
}

void rp_formulas_refresh(RpWorld *world) {
    RpFormulas *formulas = &world->formulas;
    RpJointIds fitted = {0};
    RpError error;
    if (!formulas->status.script_has_failed) formulas->status.fault = (RpBlob){0};
    formulas->status.keys_read = 0;
    if (!formulas->hooks) return;
    forget_the_gone(world);
    list_fitted_joints(world, &fitted);
    rp_formulas_rework(world, true);
    for (int i = 0; i < fitted.count; i++) {
        const RpJointDef *joint = rp_joint(world->physics, fitted.items[i]);
        if (!joint || rp_joint_is_as_placed(world->physics, joint)) continue;
        RpJointDef def = *joint;
        rp_joint_fit(world->physics, &def);
        rp_joint_set(world->physics, fitted.items[i], &def);
    }
    rp_array_free(&fitted);
    follow(world, false);
    if (rp_interpreter_compile_script(world, &error)) return;
    rp_fail_within(&error, "script: ");
    rp_formulas_note_fault(world, &error);
}

static void reset_script(RpFormulas *formulas) {
    rp_drop_interpreter(formulas);
    rp_memory_clear(&formulas->memory);
    formulas->status.script_has_failed = false;
}

void rp_formulas_start_afresh(RpWorld *world) {
    RpFormulas *formulas = &world->formulas;
    reset_script(formulas);
    formulas->status.steps = 0;
    formulas->status.won = formulas->status.stop_holds = formulas->status.pauses = false;
    for (int i = 0; i < formulas->variables.count; i++)
        formulas->variables.items[i].value = formulas->variables.items[i].initial;
    for (RpFormula *formula = formulas->list.items; formula < formulas->list.items + formulas->list.count; formula++) {
        formula->step = 0;
        formula->result = NAN;
        formula->stored = stored_in(world, &formula->field);
    }
    rp_formulas_refresh(world);
}

/* Variables, watches, conditions and the script. */

#define ANY_NUMBER RP_WITHIN(NULL, DBL_MAX)

static const RpProperty variable_properties[] = {
    {"value", RP_ONE(DOUBLE, RpVariable, value), ANY_NUMBER, .flags = RP_REQUIRED},
    {"min", RP_ONE(DOUBLE, RpVariable, low), ANY_NUMBER, .flags = RP_OPTIONAL, .initial = NAN,
     .help = "With a min and a max, it has a slider"},
    {"max", RP_ONE(DOUBLE, RpVariable, high), ANY_NUMBER, .flags = RP_OPTIONAL, .initial = NAN},
    {"step", RP_ONE(DOUBLE, RpVariable, step), ANY_NUMBER, .flags = RP_OPTIONAL | RP_POSITIVE, .initial = NAN,
     .help = "Of its slider"},
    {"unit", RP_ONE(TEXT, RpVariable, unit)},
    {"switch", RP_ONE(BOOL, RpVariable, is_switch), .help = "It is true or false"},
    {"initial", RP_ONE(DOUBLE, RpVariable, initial), ANY_NUMBER, .flags = RP_OPTIONAL | RP_PROGRESS, .initial = NAN},
};

const RpSchema rp_variable_schema = {"variable", sizeof(RpVariable), RP_PROPERTIES(variable_properties), NULL};

bool rp_check_name(const char *name, RpError *error) {
    if (strlen(name) > RP_MAX_NAME_BYTES) return rp_fail(error, "a name can have at most %d bytes", RP_MAX_NAME_BYTES);
    if (!strcmp(name, "t") || !strcmp(name, "key") ||
        rp_token_is_keyword((RpToken){RP_TOKEN_NAME, name, (int)strlen(name)}))
        return rp_fail(error, "\"%s\" already means something in formulas", name);
    return (rp_is_identifier(name) && !strstr(name, "__")) ||
           rp_fail(error, "a name is letters, digits and single underscores, and starts with no digit");
}

bool rp_find_new_variable(const RpWorld *world, const char *text, char name[RP_MAX_NAME_BYTES + 1]) {
    bool found = false;
    if (strstr(text, "function")) return false;
    for (RpReferences walk = {.rest = text}; rp_next_reference(&walk);) {
        RpToken next = rp_token_after(walk.token);
        if (found || walk.token.type != RP_TOKEN_NAME || walk.is_called || rp_token_is(next, ".") ||
            rp_token_is(next, "["))
            continue;
        found = rp_check_name(walk.name.items, &(RpError){0}) && !rp_interpreter_knows(world, walk.name.items);
        if (found) memcpy(name, walk.name.items, (size_t)walk.name.count + 1);
    }
    return found;
}

int rp_variable_named(const RpWorld *world, const char *name) {
    int entry = rp_pool_find_text(&world->pool, name).entry;
    for (int i = 0; entry && i < world->formulas.variables.count; i++)
        if (world->formulas.variables.items[i].name.entry == entry) return i;
    return RP_NONE;
}

int rp_watch_named(const RpWorld *world, const char *name) {
    int entry = rp_pool_find_text(&world->pool, name).entry;
    for (int i = 0; entry && i < world->formulas.watches.count; i++)
        if (world->formulas.watches.items[i].name.entry == entry) return i;
    return RP_NONE;
}

void rp_variable_add(RpWorld *world, RpVariable variable) {
    if (isnan(variable.initial)) variable.initial = variable.value;
    rp_drop_interpreter(&world->formulas);
    rp_array_push(&rp_formulas_enable(world)->variables, variable);
}

void rp_variable_copy(RpWorld *to, const RpWorld *from, int index) {
    RpVariable variable = from->formulas.variables.items[index];
    variable.name = rp_pool_add_text(&to->pool, rp_world_text(from, variable.name));
    variable.unit = rp_pool_add_text(&to->pool, rp_world_text(from, variable.unit));
    rp_variable_add(to, variable);
}

void rp_watch_add(RpWorld *world, const char *name, const char *text) {
    RpWatch watch = {.name = rp_pool_add_text(&world->pool, name)};
    watch.text = rp_pool_add_text(&world->pool, text);
    rp_drop_interpreter(&world->formulas);
    rp_array_push(&rp_formulas_enable(world)->watches, watch);
}

void rp_variable_set(RpWorld *world, int index, double value) {
    RpVariable *variable = &world->formulas.variables.items[index];
    variable->value = variable->initial = variable->is_switch ? value != 0 : value + 0.0;
    rp_formulas_refresh(world);
}

void rp_condition_set(RpWorld *world, RpBlob *condition, const char *text) {
    *condition = rp_pool_add_text(&world->pool, text);
    rp_formulas_enable(world);
}

void rp_script_set(RpWorld *world, const char *text) {
    reset_script(rp_formulas_enable(world));
    world->formulas.status.script = rp_pool_add_text(&world->pool, text);
}
