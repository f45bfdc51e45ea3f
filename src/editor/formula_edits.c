#include "editor/formula_edits.h"

#include "formats/world/formulas_read.h"
#include "formats/world/made_item.h"
#include "formulas/references.h"

#include <stdio.h>

void rp_update_formulas(RpWorld *world) {
    rp_formulas_refresh(world);
    rp_check_formulas(world);
}

static RpVariable new_variable(RpWorld *world, const char *name, double value, double low, double high) {
    RpVariable variable;
    rp_record_reset(&rp_variable_schema, &variable);
    variable.name = rp_pool_add_text(&world->pool, name);
    variable.value = value;
    variable.low = low;
    variable.high = high;
    return variable;
}

/* One that stands alone takes over the field's value, and one inside rad() is an angle in degrees. */
static void add_new_variables(RpWorld *world, const char *text, const RpField *field) {
    char name[RP_MAX_NAME_BYTES + 1], in_rad[RP_MAX_NAME_BYTES + 8];
    while (world->formulas.variables.count < RP_MAX_VARIABLES && rp_find_new_variable(world, text, name)) {
        const RpProperty *property = field && !strcmp(text + 1, name) ? rp_field_property(field) : NULL;
        double now = property ? rp_field_get(world, field) : NAN;
        snprintf(in_rad, sizeof in_rad, "rad(%s)", name);
        RpVariable variable = new_variable(world, name, 5, 0, 10);
        if (strstr(text, in_rad)) variable = new_variable(world, name, 45, 0, 90);
        if (property && !isnan(now)) {
            double span = now != 0 ? 4 * fabs(now) : 10, low = now < 0                         ? -span
                                                               : property->flags & RP_POSITIVE ? now / 4
                                                                                               : 0;
            variable = new_variable(world, name, now, fmax(low, property->low), fmin(span, property->high));
            if (property->type == RP_PROPERTY_INT) variable.step = 1, variable.low = ceil(variable.low);
            if (!(variable.low < variable.high)) variable.low = variable.high = NAN;
            variable.is_switch = property->type == RP_PROPERTY_BOOL;
        }
        const char *unit = strstr(text, in_rad) ? "°" : property && property->unit ? property->unit : "";
        variable.unit = rp_pool_add_text(&world->pool, strstr(unit, " or ") ? "" : unit);
        rp_variable_add(world, variable);
    }
}

static bool check_length(const char *text, size_t limit, RpError *error) {
    return strlen(text) <= limit || rp_fail(error, "That is longer than the limit of %zu bytes.", limit);
}

/* Formulas of fields. */

static void set_formula(RpWorld *world, RpObject object, RpPropertyPath path, const char *text) {
    const RpSchema *schema = rp_section_schema(path.section);
    void *record = rp_world_record(world, object, path.section, path.shape);
    RpField field = rp_field(object, &path);
    if (record && rp_property_applies(schema, path.group, record) &&
        rp_property_applies(schema, path.property, record) &&
        path.index < rp_property_items(path.property, record, &world->pool).count) {
        if (text) add_new_variables(world, text, &field);
        rp_formula_set(world, &field, text);
    }
    free(record);
}

static void set_on_body(RpWorld *world, RpBodyId id, RpPropertyPath path, const char *text) {
    if (path.section == RP_SECTION_BODY || path.shape != RP_NONE) {
        set_formula(world, rp_body_object(id), path, text);
        return;
    }
    for (int at = rp_body(world->physics, id)->first_shape; at != RP_NONE; at = rp_shape(world->physics, at)->next) {
        path.shape++;
        set_formula(world, rp_body_object(id), path, text);
    }
}

bool rp_set_formulas(RpWorld *world, const RpSelection *selection, const RpPropertyPath *path, const char *text,
                     RpError *error) {
    bool places = path->section == RP_SECTION_BODY && !strcmp(path->property->name, "position");
    if (!text && !world->formulas.list.count) return true;
    if (!rp_property_takes_formulas(path->property) || path->index < 0)
        return !text || rp_fail(error, "%s: takes no formula", path->property->name);
    if (text && places && selection->bodies.count > 1)
        return rp_fail(error, "A formula can place only one body at a time.");
    if (text && !check_length(text, RP_MAX_FORMULA_BYTES, error)) return false;
    RpPartIds parts = {0};
    if (path->section == RP_SECTION_WORLD) set_formula(world, rp_world_object(), *path, text);
    if (path->section >= 0) rp_selection_parts(selection, world, &parts);
    for (int i = 0; i < parts.count; i++) set_formula(world, rp_part_object(parts.items[i]), *path, text);
    for (int i = 0; path->section == RP_SECTION_JOINT && rp_selection_joint(selection, world, i).serial; i++)
        set_formula(world, rp_joint_object(rp_selection_joint(selection, world, i)), *path, text);
    for (int i = 0;
         (path->section == RP_SECTION_BODY || path->section == RP_SECTION_SHAPE) && i < selection->bodies.count; i++)
        set_on_body(world, selection->bodies.items[i], *path, text);
    rp_array_free(&parts);
    return true;
}

/* Names. */

static bool check_name_is_free(const RpWorld *world, const char *name, RpError *error) {
    return (!rp_name_is_in_use(world, name) && rp_variable_named(world, name) == RP_NONE) ||
           rp_fail(error, "name: something else has that one");
}

static RpObject first_selected(const RpWorld *world, const RpSelection *selection, const char *text) {
    RpObject object = rp_world_object();
    RpPartIds parts = {0};
    if (!strncmp(text, "body.", 5) && selection->bodies.count) return rp_body_object(selection->bodies.items[0]);
    if (!strncmp(text, "joint.", 6)) return rp_joint_object(rp_selection_joint(selection, world, 0));
    rp_selection_parts(selection, world, &parts);
    for (int i = parts.count; i--;) {
        const char *kind = rp_part_kind(parts.items[i].kind)->schema.name;
        if (!strncmp(text, kind, strlen(kind)) && text[strlen(kind)] == '.') object = rp_part_object(parts.items[i]);
    }
    rp_array_free(&parts);
    return object;
}

static bool rename_object(RpWorld *world, RpObject object, const char *name, RpError *error) {
    const char *old = rp_object_name(world, object);
    RpBlob from = rp_pool_find_text(&world->pool, old ? old : "");
    if (!rp_is_object(object) || (old && !strcmp(old, name))) return true;
    if (!check_name_is_free(world, name, error)) return false;
    rp_object_set_name(world, object, name);
    rp_rename_everywhere(world, from, rp_pool_find_text(&world->pool, name));
    return true;
}

/* Variables and watches. */

static bool is_key(const char *text, const char *key) {
    return !strncmp(text, key, strlen(key)) && (text[strlen(key)] == '=' || !text[strlen(key)]);
}

static bool set_variable_property(RpWorld *world, int index, const char *key, const char *words, double value,
                                  RpError *error) {
    RpVariable variable = world->formulas.variables.items[index];
    for (int i = 0; i < rp_variable_schema.properties.count; i++) {
        const RpProperty *property = &rp_variable_schema.properties.items[i];
        if (!is_key(key, property->name)) continue;
        bool clears = words && property->flags & RP_OPTIONAL && !(property->flags & RP_PROGRESS);
        if (property->type == RP_PROPERTY_TEXT)
            variable.unit = rp_pool_add_text(&world->pool, words ? words : "");
        else if (clears || rp_property_check(property, value, error))
            rp_property_set(property, &variable, 0,
                            clears                               ? NAN
                            : property->type == RP_PROPERTY_BOOL ? value != 0
                                                                 : value);
        else
            return rp_fail_within(error, "%s: ", property->name);
        if (variable.is_switch) variable.value = variable.value != 0;
        if (is_key(key, "value")) variable.initial = variable.value;
        /* The other end makes way, so that the two can be given in any order. */
        if (variable.low >= variable.high) *(is_key(key, "min") ? &variable.high : &variable.low) = NAN;
        world->formulas.variables.items[index] = variable;
        return true;
    }
    return rp_fail(error, "A variable has no such property.");
}

#define REMOVE_IN_ORDER(array, index)                                                                                  \
    memmove((array)->items + (index), (array)->items + (index) + 1,                                                    \
            (size_t)(--(array)->count - (index)) * sizeof *(array)->items)

static bool edit_variable(RpWorld *world, long index, const char *key, const char *words, double value,
                          RpError *error) {
    RpFormulas *formulas = &world->formulas;
    bool names = is_key(key, "name") && words, adds = index == formulas->variables.count;
    if (index < 0 || index > formulas->variables.count || (adds && (!names || !*words || index == RP_MAX_VARIABLES)))
        return rp_fail(error, "There is no such variable.");
    if (!names) return set_variable_property(world, (int)index, key, words, value, error);
    if (rp_variable_named(world, words) == index) return true;
    if (*words && !(rp_check_name(words, error) && check_name_is_free(world, words, error))) return false;
    rp_drop_interpreter(formulas);
    if (adds) {
        rp_variable_add(world, new_variable(world, words, 5, 0, 10));
    } else if (*words) {
        RpBlob from = formulas->variables.items[index].name;
        rp_rename_everywhere(world, from,
                             formulas->variables.items[index].name = rp_pool_add_text(&world->pool, words));
    } else {
        REMOVE_IN_ORDER(&formulas->variables, index);
    }
    return true;
}

/* With an equals sign, unless it is empty. */
static bool keep_formula(RpWorld *world, const char *words, RpBlob *kept, RpError *error) {
    RpBytes text = {0};
    if (!check_length(words, RP_MAX_FORMULA_BYTES - 1, error)) return false;
    rp_bytes_add_format(&text, "%s%s", *words && *words != '=' ? "=" : "", words);
    add_new_variables(world, text.items, NULL);
    rp_condition_set(world, kept, strcmp(text.items, "=") ? text.items : "");
    rp_array_free(&text);
    return true;
}

static bool edit_watch(RpWorld *world, long index, const char *key, const char *words, RpError *error) {
    RpFormulas *formulas = &world->formulas;
    bool names = is_key(key, "name"), adds = index == formulas->watches.count;
    if (!words || index < 0 || index > formulas->watches.count ||
        (adds && (!names || !*words || index == RP_MAX_WATCHES)))
        return rp_fail(error, "There is no such watch.");
    if (!names)
        return keep_formula(world, *words && strcmp(words, "=") != 0 ? words : "0",
                            &formulas->watches.items[index].text, error);
    if (rp_watch_named(world, words) == index) return true;
    if (rp_watch_named(world, words) != RP_NONE) return rp_fail(error, "name: another watch has that one");
    if (*words && !rp_check_name(words, error)) return false;
    rp_drop_interpreter(formulas);
    if (adds) {
        rp_watch_add(world, words, "=t");
    } else if (*words) {
        /* Where a variable or a thing has the old name too, that is what formulas meant by it. */
        RpBlob from = formulas->watches.items[index].name, to = rp_pool_add_text(&world->pool, words);
        const char *old = rp_world_text(world, from);
        bool was_meant = check_name_is_free(world, old, error) &&
                         !rp_mentions(rp_world_text(world, formulas->watches.items[index].text), old);
        formulas->watches.items[index].name = to;
        if (was_meant) rp_rename_everywhere(world, from, to);
    } else {
        REMOVE_IN_ORDER(&formulas->watches, index);
    }
    return true;
}

bool rp_is_formula_edit(const char *text) {
    const char *dot = text + strcspn(text, ".=");
    return !strncmp(text, "variables[", 10) || !strncmp(text, "watch[", 6) || !strncmp(dot, ".name=", 6) ||
           (*dot == '=' && (is_key(text, "stop") || is_key(text, "goal") || is_key(text, "script")));
}

bool rp_edit_formulas(RpWorld *world, const RpSelection *selection, const char *text, double value, RpError *error) {
    RpFormulaStatus *status = &world->formulas.status;
    const char *words = strchr(text, '=') ? strchr(text, '=') + 1 : NULL, *key = text + strcspn(text, ".=");
    key += *key == '.';
    if (!strncmp(text, "variables[", 10))
        return edit_variable(world, strtol(text + 10, NULL, 10), key, words, value, error);
    if (!strncmp(text, "watch[", 6)) return edit_watch(world, strtol(text + 6, NULL, 10), key, words, error);
    if (!words) return rp_fail(error, "That needs some text.");
    if (is_key(key, "name")) return rename_object(world, first_selected(world, selection, text), words, error);
    if (is_key(text, "goal")) status->won = false;
    if (!is_key(text, "script"))
        return keep_formula(world, words, is_key(text, "stop") ? &status->stop : &status->goal, error);
    if (!check_length(words, RP_MAX_SCRIPT_BYTES, error)) return false;
    world->formulas.make = rp_make_item;
    rp_script_set(world, words);
    return true;
}
