#include "formats/world/formulas_read.h"

#include "formats/number.h"
#include "formats/suggest.h"
#include "formats/text.h"
#include "formulas/interpreter.h"
#include "formulas/references.h"
#include "parts/places.h"
#include "world/records.h"

#include <stdio.h>

static bool read_formula_text(const RpNode *node, const char **text, RpError *error) {
    return rp_node_text(node, text, error) &&
           (strlen(*text) <= RP_MAX_FORMULA_BYTES ||
            rp_node_fail(node, error, "a formula can have at most %d bytes", RP_MAX_FORMULA_BYTES));
}

/* Formulas in items. */

/* The corners of holes count on from those of the outline, with a break before each hole. */
static RpField locate_in_hole(RpPropertyPath path, const RpNode *coordinate) {
    const RpNode *corner = coordinate->parent, *hole = corner->parent, *holes = hole->parent, *shape = holes->parent;
    size_t before = json_array_size(json_object_get(shape->value, "points")) + 1;
    for (int i = 0; i < hole->index; i++) before += json_array_size(json_array_get(holes->value, (size_t)i)) + 1;
    path.group = path.property = rp_property_find(rp_shape_schema.properties, "points");
    path.index = 2 * ((int)before + corner->index) + coordinate->index;
    path.shape = shape->index;
    return rp_field(rp_world_object(), &path);
}

/* By the way to its node, as the reader's `property` may be a copy. */
static RpField locate(const RpSchema *schema, const RpNode *node) {
    RpPropertyPath path = {.section = RP_SECTION_WORLD};
    while (rp_section_schema(path.section) != schema) path.section++;
    if (schema == &rp_shape_schema && !node->key && !node->parent->key && !node->parent->parent->key)
        return locate_in_hole(path, node);
    for (int stride = 1; !node->key; node = node->parent, stride *= 2) path.index += stride * node->index;
    const RpNode *object = node->parent;
    const RpProperty *group = object->key ? rp_property_find(schema->properties, object->key) : NULL;
    path.property = rp_property_find(group ? group->members : schema->properties, node->key);
    path.group = group ? group : path.property;
    path.shape = object->index;
    return rp_field(rp_world_object(), &path);
}

/* One that the checks of a whole record will take: the ends of a range are in order. */
static double stand_in(const RpProperty *property, const RpField *field) {
    bool is_range = rp_field_is(field, "limits") || rp_field_is(field, "view") || rp_field_is(field, "bounds");
    if (is_range) return field->index < property->count / 2 ? property->low : property->high;
    if (property->type == RP_PROPERTY_BOOL || (property->count && !(property->flags & (RP_REQUIRED | RP_OPTIONAL))))
        return rp_clamp_double(0, property->low, fmax(property->high, 0));
    return rp_clamp_double(1, property->low, property->high);
}

bool rp_formula_read(RpRecordReader *records, const RpSchema *schema, const RpProperty *property, const RpNode *node,
                     double *value) {
    RpFormulaReader *reader = records->formulas;
    RpWorld *world = records->world;
    RpError *error = records->error;
    const char *text = "";
    if (!read_formula_text(node, &text, error)) return false;
    RpFormula formula = rp_formula_draft(world, text);
    RpError cause;
    formula.field = locate(schema, node);
    bool done = rp_formula_work_out(world, &formula, property, &cause);
    *value = done ? formula.result : stand_in(property, &formula.field);
    if (!done && !reader->has_failed) {
        reader->failure = cause;
        rp_node_blame(node, &reader->failure);
    }
    reader->has_failed |= !done;
    reader->has_unsettled |= !done;
    rp_array_push(&reader->pending, formula);
    return true;
}

/* A part forgets what placed its bodies, and a saved file has the bodies instead. So they get the formula. */
static bool hand_to_bodies(RpWorld *world, const RpFormula *formula) {
    const RpField *field = &formula->field;
    const RpProperty *property = rp_field_property(field);
    const void *part = rp_part_get(world, field->object.part);
    if (!part || !rp_only_places(rp_section_schema(field->section), property, part)) return false;
    RpBodyIds owned = {0};
    RpBytes name = {0}, text = {0};
    rp_part_bodies(world, field->object.part, &owned);
    rp_field_add_name(&name, field);
    bool moves_as_one = property->count && !rp_mentions(rp_world_text(world, formula->text), "random");
    bool hands = owned.count && owned.items[0].serial > world->listed_bodies && (owned.count == 1 || moves_as_one);
    for (int i = 0; hands && i < owned.count; i++) {
        RpFormula handed = *formula;
        rp_field_named(rp_body_object(owned.items[i]), name.items, &handed.field);
        double placed = isnan(formula->result) ? stand_in(property, field) : formula->result;
        double offset = round((rp_field_get(world, &handed.field) - placed) * 1e6) / 1e6;
        rp_bytes_cut(&text, 0);
        rp_bytes_add_format(&text, "=(%s) + %s", rp_world_text(world, formula->text) + 1, rp_double_text(offset).text);
        if (offset != 0) handed.text = rp_pool_add_text(&world->pool, text.items);
        if (offset != 0 && !isnan(handed.result)) handed.result = rp_field_get(world, &handed.field);
        rp_formula_add(world, handed);
    }
    rp_array_free(&owned);
    rp_array_free(&name);
    rp_array_free(&text);
    return hands;
}

static bool is_pending(const RpFormulaReader *reader, const RpField *field) {
    for (int i = 0; i < reader->pending.count; i++)
        if (rp_same_field(&reader->pending.items[i].field, field)) return true;
    return false;
}

/* Those whose fields hold numbers, as a run had left them. */
static bool read_spent(const RpFormulaReader *reader, RpWorld *world, RpObject object, const RpNode *item,
                       RpError *error) {
    RpNode spent = rp_node_optional(item, "formulas");
    if (spent.value && !rp_node_is_object(&spent, error)) return false;
    for (void *entry = json_object_iter(spent.value); entry; entry = json_object_iter_next(spent.value, entry)) {
        RpNode node = rp_node_field(&spent, json_object_iter_key(entry));
        RpField field;
        const char *text = "";
        if (!rp_field_named(object, node.key, &field)) return rp_node_fail(&node, error, "is no number or switch here");
        if (!read_formula_text(&node, &text, error)) return false;
        if (*text != '=') return rp_node_fail(&node, error, "must start with =");
        if (reader->pending.count < 1000 && is_pending(reader, &field)) continue;
        RpFormula formula = rp_formula_draft(world, text);
        formula.field = field;
        formula.step = RP_NONE;
        rp_formula_add(world, formula);
    }
    return true;
}

bool rp_formulas_end_item(RpFormulaReader *reader, RpWorld *world, const RpObject *object, const RpNode *item,
                          RpError *error) {
    if (!reader) return object;
    if (!object && reader->has_failed) *error = reader->failure;
    for (int i = 0; object && i < reader->pending.count; i++) {
        reader->pending.items[i].field.object = *object;
        if (!hand_to_bodies(world, &reader->pending.items[i])) rp_formula_add(world, reader->pending.items[i]);
    }
    bool done = object && read_spent(reader, world, *object, item, error);
    reader->pending.count = 0;
    reader->has_failed = false;
    return done;
}

/* The world's own keys. */

static bool read_variable(RpWorld *world, const RpNode *node, RpError *error) {
    RpRecordReader reader = {.world = world, .error = error};
    RpVariable variable;
    RpNode value = json_is_object(node->value) ? rp_node_field(node, "value") : *node;
    bool is_switch = json_is_boolean(value.value);
    if (rp_is_formula(value.value))
        return rp_node_fail(&value, error,
                            "must be a number; a value that is worked out is a watch, which formulas can use");
    rp_record_reset(&rp_variable_schema, &variable);
    if (is_switch) variable.value = json_is_true(value.value);
    if (json_is_object(node->value)) {
        if (is_switch) json_object_set_new(node->value, "value", json_real(variable.value));
        if (!rp_record_read(&reader, &rp_variable_schema, node, NULL, &variable)) return false;
    } else if (!is_switch && !rp_node_number(node, -INFINITY, INFINITY, &variable.value, error)) {
        return false;
    }
    if (variable.low >= variable.high) return rp_node_fail(node, error, "its min must be below its max");
    variable.is_switch |= is_switch;
    variable.name = rp_pool_add_text(&world->pool, node->key);
    rp_variable_add(world, variable);
    return true;
}

/* The "=" may be left out where nothing but a formula could stand. */
static bool read_expression(const RpNode *node, RpBytes *formula, RpError *error) {
    const char *text = "";
    if (!read_formula_text(node, &text, error)) return false;
    rp_bytes_add_format(formula, "=%s", text + (*text == '='));
    return true;
}

static bool read_watch(RpWorld *world, const RpNode *node, RpError *error) {
    RpBytes text = {0};
    bool read = read_expression(node, &text, error);
    if (read) rp_watch_add(world, node->key, text.items);
    rp_array_free(&text);
    return read;
}

/* A watch is also the head of a column, so it may be called anything. */
static bool read_each(RpWorld *world, const RpNode *root, const char *key, int limit, RpError *error) {
    RpNode all = rp_node_optional(root, key);
    bool are_watches = !strcmp(key, "watch");
    if (all.value && !rp_node_is_object(&all, error)) return false;
    if (json_object_size(all.value) > (size_t)limit)
        return rp_node_fail(&all, error, "more than the limit of %d", limit);
    for (void *entry = json_object_iter(all.value); entry; entry = json_object_iter_next(all.value, entry)) {
        RpNode node = rp_node_field(&all, json_object_iter_key(entry));
        bool is_fit = are_watches && *node.key && strlen(node.key) <= RP_MAX_NAME_BYTES;
        if (!is_fit && !rp_check_name(node.key, error)) return rp_node_blame(&node, error);
        if (!(are_watches ? read_watch : read_variable)(world, &node, error)) return false;
    }
    return true;
}

static bool read_condition(RpWorld *world, const RpNode *root, const char *key, RpBlob *condition, RpError *error) {
    RpNode node = rp_node_optional(root, key);
    RpBytes text = {0};
    bool read = !node.value || read_expression(&node, &text, error);
    if (text.count) rp_condition_set(world, condition, text.items);
    rp_array_free(&text);
    return read;
}

static bool read_script(RpWorld *world, const RpNode *root, RpError *error) {
    RpNode node = rp_node_optional(root, "script");
    RpBytes script = {0};
    bool is_list = json_is_array(node.value), read = true;
    for (int i = 0; read && i < (is_list ? (int)json_array_size(node.value) : node.value != NULL); i++) {
        RpNode line = is_list ? rp_node_item(&node, i) : node;
        const char *text = "";
        read = rp_node_text(&line, &text, error);
        rp_bytes_add_format(&script, "%s%s", i ? "\n" : "", text);
    }
    if (script.count > RP_MAX_SCRIPT_BYTES)
        read = rp_node_fail(&node, error, "is longer than the limit of %d bytes", RP_MAX_SCRIPT_BYTES);
    if (read && script.count) rp_script_set(world, script.items);
    rp_array_free(&script);
    return read;
}

static void give_values(RpWorld *world, const char *given) {
    for (char pair[RP_MAX_NAME_BYTES + 64]; given && *given; given += strspn(given, ",")) {
        size_t length = strcspn(given, ",");
        snprintf(pair, sizeof pair, "%.*s", (int)length, given);
        given += length;
        char *equals = strchr(pair, '=');
        double value = 0;
        if (!equals || !rp_number_parse(equals + 1, &value)) continue;
        *equals = '\0';
        int index = rp_variable_named(world, pair);
        RpVariable *variable = index == RP_NONE ? NULL : &world->formulas.variables.items[index];
        if (variable) variable->value = variable->initial = variable->is_switch ? value != 0 : value + 0.0;
    }
}

bool rp_formulas_read_head(RpWorld *world, const RpNode *root, const char *given, RpError *error) {
    RpFormulaStatus *status = &world->formulas.status;
    bool read = read_each(world, root, "variables", RP_MAX_VARIABLES, error) &&
                read_each(world, root, "watch", RP_MAX_WATCHES, error) &&
                read_condition(world, root, "stop", &status->stop, error) &&
                read_condition(world, root, "goal", &status->goal, error) && read_script(world, root, error);
    if (read) give_values(world, given);
    return read;
}

/* Mistakes. */

static bool fail_with_nearest(const char *what, const char *typed, const RpBytes *names, RpError *error) {
    RpSuggestion suggestion = {.typed = typed};
    for (int at = 0; at < names->count; at += (int)strlen(names->items + at) + 1)
        rp_suggestion_offer(&suggestion, names->items + at);
    bool has_few = suggestion.offered && suggestion.offered < 20;
    if (suggestion.nearest || has_few) return rp_suggestion_fail(&suggestion, what, error);
    return rp_fail(error, "unknown %s \"%s\"", what, rp_text_excerpt(typed).text);
}

bool rp_check_variable(const RpWorld *world, const char *name, RpError *error) {
    if (rp_variable_named(world, name) != RP_NONE) return true;
    RpBytes names = {0};
    for (int i = 0; i < world->formulas.variables.count; i++) {
        const char *each = rp_world_text(world, world->formulas.variables.items[i].name);
        rp_bytes_add(&names, each, strlen(each) + 1);
    }
    fail_with_nearest("variable", name, &names, error);
    rp_array_free(&names);
    return false;
}

bool rp_check_formula_names(const RpWorld *world, const char *text, RpError *error) {
    bool are_known = true;
    if (strstr(text, "function")) return true; /* it may have names of its own */
    for (RpReferences walk = {.rest = text}; rp_next_reference(&walk);) {
        if (!are_known || walk.token.type != RP_TOKEN_NAME || rp_interpreter_knows(world, walk.name.items)) continue;
        RpBytes names = {0};
        rp_interpreter_list_names(world, NULL, &names);
        are_known = fail_with_nearest("name", walk.name.items, &names, error);
        rp_array_free(&names);
    }
    return are_known;
}

static bool check_expression(const RpWorld *world, RpBlob text, RpError *error) {
    if (!text.entry) return true;
    if (!rp_check_formula_names(world, rp_world_text(world, text), error)) return false;
    return rp_interpreter_evaluate(world, (RpExpression){.blob = text}, &(RpEvaluation){0}, error);
}

static bool find_mistake(const RpWorld *world, RpError *error) {
    const RpFormulas *formulas = &world->formulas;
    if (!rp_interpreter_compile_script(world, error)) return rp_fail_within(error, "script: ");
    for (const RpFormula *formula = formulas->list.items; formula < formulas->list.items + formulas->list.count;
         formula++)
        if (!rp_check_formula_names(world, rp_world_text(world, formula->text), error))
            return rp_field_blame(world, &formula->field, error);
    rp_interpreter_begin(world);
    for (const RpWatch *watch = formulas->watches.items; watch < formulas->watches.items + formulas->watches.count;
         watch++)
        if (!check_expression(world, watch->text, error))
            return rp_fail_within(error, "watch.%s: ", rp_text_excerpt(rp_world_text(world, watch->name)).text);
    if (!check_expression(world, formulas->status.stop, error)) return rp_fail_within(error, "stop: ");
    if (!check_expression(world, formulas->status.goal, error)) return rp_fail_within(error, "goal: ");
    RpChallengeDef challenge = world->level.challenge;
    if (!check_expression(world, challenge.at_win, error)) return rp_fail_within(error, "challenge_if: ");
    if (!check_expression(world, challenge.once, error)) return rp_fail_within(error, "challenge_once: ");
    return check_expression(world, challenge.never, error) || rp_fail_within(error, "challenge_never: ");
}

/* A name that is not known is told in place of the same fault from a field, for the sake of its suggestion. */
void rp_check_formulas(RpWorld *world) {
    RpError error;
    if (!world->formulas.hooks || find_mistake(world, &error)) return;
    const char *fault = rp_formulas_fault(world);
    if (fault && strstr(fault, "unknown name")) world->formulas.status.fault = (RpBlob){0};
    rp_formulas_note_fault(world, &error);
}

void rp_formulas_settle(const RpFormulaReader *reader, RpWorld *world) {
    RpChallengeDef challenge = world->level.challenge;
    if (challenge.at_win.entry || challenge.once.entry || challenge.never.entry) rp_formulas_enable(world);
    if (reader->has_unsettled) rp_formulas_rework(world, true);
    rp_formulas_resize_parts(world);
    rp_formulas_follow(world);
    rp_check_formulas(world);
}
