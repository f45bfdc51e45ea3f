#include "formats/world/formulas_write.h"

#include "base/sort.h"
#include "formats/json.h"
#include "formulas/interpreter.h"
#include "formulas/references.h"

/* Then it could not be worked out again without the number that it left. */
static bool reads_itself(const RpWorld *world, const RpFormula *formula) {
    const RpField *field = &formula->field;
    const char *text = rp_world_text(world, formula->text), *word = rp_field_property(field)->name;
    RpObject other = rp_part_object(rp_part_owning(world, field->object.body));
    RpBodyIds owned = {0};
    rp_part_bodies(world, field->object.part, &owned);
    if (owned.count) other = rp_body_object(owned.items[0]);
    rp_array_free(&owned);
    if (rp_field_is(field, "position")) word = field->index ? ".y" : ".x";
    if (rp_field_is(field, "velocity")) word = field->index ? ".vy" : ".vx";
    if (field->section == RP_SECTION_JOINT && !strcmp(word, "speed")) word = "motor_speed";
    return strstr(text, word) && (rp_mentions(text, rp_object_name(world, field->object)) ||
                                  rp_mentions(text, rp_object_name(world, other)) ||
                                  (field->section == RP_SECTION_WORLD && rp_mentions(text, "world")));
}

static bool stands_in_field(const RpWorld *world, const RpFormula *formula) {
    const RpFormulas *formulas = &world->formulas;
    const RpField *field = &formula->field;
    bool awaits_script = formulas->status.script.entry && !formulas->memory.data.count;
    if (reads_itself(world, formula)) return false;
    if (rp_formula_is_followed(world, formula)) return !isnan(formula->result) || awaits_script;
    if (rp_field_shapes_a_part(world, field)) return false;
    if (formula->step == formulas->status.steps)
        return rp_formula_is_current(world, formula) && !isnan(formula->result);
    const RpBody *body = rp_body(world->physics, field->object.body);
    RpEvaluation now;
    RpError error;
    return !(body && body->spec.type != RP_STATIC && rp_field_is_motion(field)) &&
           rp_interpreter_evaluate(world, (RpExpression){.blob = formula->text}, &now, &error) && !now.is_volatile &&
           rp_field_accepts(rp_field_property(field), &now.value, false, &error) &&
           now.value == rp_field_get(world, field);
}

static int compare(const void *first, const void *second) {
    const RpWrittenFormula *a = first, *b = second;
    const int64_t differences[] = {a->object - b->object, a->section - b->section, (int64_t)a->shape - b->shape,
                                   a->offset - b->offset, (int64_t)a->index - b->index};
    for (int i = 0; i < RP_COUNT(differences); i++)
        if (differences[i]) return differences[i] < 0 ? -1 : 1;
    return 0;
}

void rp_formula_writer_start(RpFormulaWriter *writer, const RpWorld *world) {
    if (world->formulas.list.count) rp_interpreter_begin(world);
    for (int i = 0; i < world->formulas.list.count; i++) {
        const RpFormula *formula = &world->formulas.list.items[i];
        const RpField *field = &formula->field;
        if (!rp_object_exists(world, field->object)) continue;
        rp_array_push(&writer->sorted, (RpWrittenFormula){formula, rp_object_key(field->object), field->section,
                                                          field->shape, (int32_t)rp_field_property(field)->offset,
                                                          field->index, stands_in_field(world, formula), false});
    }
    rp_sort(writer->sorted.items, writer->sorted.count, sizeof(RpWrittenFormula), compare);
}

/* The first that is not before `key`. */
static RpWrittenFormula *first_from(const RpFormulaWriter *writer, RpWrittenFormula key) {
    int low = 0;
    for (int high = writer->sorted.count; low < high;) {
        int middle = (low + high) / 2;
        if (compare(&writer->sorted.items[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return writer->sorted.items + low;
}

/* One that stands in its field, with an index from `first` to `last`; or NULL. */
static RpWrittenFormula *find(const RpFormulaWriter *writer, RpObject object, RpSection section, size_t offset,
                              int first, int last) {
    if (!writer->sorted.count) return NULL;
    int shape = section == RP_SECTION_SHAPE ? writer->shape : 0;
    RpWrittenFormula key = {NULL, rp_object_key(object), section, shape, (int32_t)offset, .index = first};
    RpWrittenFormula *found = first_from(writer, key), *end = writer->sorted.items + writer->sorted.count;
    for (key.index = last; found < end && compare(found, &key) <= 0; found++)
        if (found->stands_in_field) return found;
    return NULL;
}

bool rp_formula_writer_has(const RpFormulaWriter *writer, const RpProperty *property, const void *record) {
    for (int i = 0; writer->sorted.count && i < property->members.count; i++)
        if (rp_formula_writer_has(writer, &property->members.items[i], record)) return true;
    return rp_property_takes_formulas(property) &&
           find(writer, writer->object, writer->section, property->offset, 0, INT32_MAX) &&
           (property->count <= 0 || !isnan(rp_property_get(property, record, 0)));
}

bool rp_formula_write(RpFormulaWriter *writer, const RpWorld *world, const RpProperty *property, int index,
                      RpBytes *text) {
    RpWrittenFormula *found = rp_property_takes_formulas(property)
                                  ? find(writer, writer->object, writer->section, property->offset, index, index)
                                  : NULL;
    if (!found) return false;
    rp_json_add_string(text, rp_world_text(world, found->formula->text));
    return found->is_written = true;
}

void rp_formulas_write_rest(const RpFormulaWriter *writer, const RpWorld *world, const char *separator, RpBytes *text) {
    if (!writer->sorted.count) return;
    RpWrittenFormula key = {.object = rp_object_key(writer->object), .section = RP_SECTION_WORLD - 1};
    const RpWrittenFormula *end = writer->sorted.items + writer->sorted.count, *last = NULL;
    for (const RpWrittenFormula *each = first_from(writer, key); each < end && each->object == key.object; each++) {
        if (each->is_written || (last && !compare(last, each))) continue;
        if (!last) rp_bytes_add_format(text, "%s\"formulas\": {", text->items[text->count - 1] == '{' ? "" : separator);
        rp_bytes_add_text(text, last ? ", \"" : "\"");
        rp_field_add_name(text, &each->formula->field);
        rp_bytes_add_text(text, "\": ");
        rp_json_add_string(text, rp_world_text(world, each->formula->text));
        last = each;
    }
    if (last) rp_bytes_add_text(text, "}");
}

static bool is_placed_by_formula(const RpFormulaWriter *writer, RpBodyId body) {
    return body.serial &&
           find(writer, rp_body_object(body), RP_SECTION_BODY, offsetof(RpBodyRecord, def.position), 0, 1);
}

void rp_formulas_loosen_joint(const RpFormulaWriter *writer, const RpWorld *world, RpJointRecord *record) {
    if (!writer->sorted.count) return;
    RpJointDef *def = &record->def;
    RpJointReading now = rp_joint_read(world->physics, writer->object.joint);
    bool moves = is_placed_by_formula(writer, def->a) || is_placed_by_formula(writer, def->b);
    if (moves && rp_joint_is_as_placed(world->physics, rp_joint(world->physics, writer->object.joint)))
        def->length = NAN;
    bool hangs =
        moves && !def->b.serial && rp_joint_is_pin(def->type) && (def->anchor_a.x != 0 || def->anchor_a.y != 0);
    if (!hangs && !find(writer, writer->object, RP_SECTION_JOINT, offsetof(RpJointRecord, anchor), 0, 1)) return;
    if (rp_distance(now.anchor_a, now.anchor_b) > 1e-4f ||
        find(writer, writer->object, RP_SECTION_JOINT, offsetof(RpJointRecord, def.anchor_a), 0, 1) ||
        find(writer, writer->object, RP_SECTION_JOINT, offsetof(RpJointRecord, def.anchor_b), 0, 1))
        return;
    record->anchor =
        def->b.serial ? (RpPoint){round(now.anchor_b.x * 1e5) / 1e5, round(now.anchor_b.y * 1e5) / 1e5} : now.anchor_b;
    def->anchor_a = def->anchor_b = (RpPoint){NAN, NAN};
}

static void write_text(const RpWorld *world, const char *key, RpBlob blob, RpBytes *text) {
    if (!blob.entry) return;
    rp_bytes_add_format(text, ",\n  \"%s\": ", key);
    rp_json_add_string(text, rp_world_text(world, blob));
}

static void write_script(const char *script, RpBytes *text) {
    RpBytes line = {0};
    rp_bytes_add_text(text, ",\n  \"script\": [");
    for (bool has_more = true; has_more; script += line.count + has_more) {
        rp_bytes_cut(&line, 0);
        rp_bytes_add(&line, script, strcspn(script, "\n"));
        has_more = script[line.count];
        rp_bytes_add_text(text, "\n    ");
        rp_json_add_string(text, line.items);
        rp_bytes_add_text(text, has_more ? "," : "\n  ]");
    }
    rp_array_free(&line);
}

void rp_formulas_write_head(const RpWorld *world, RpBytes *text) {
    const RpFormulas *formulas = &world->formulas;
    for (int i = 0; i < formulas->watches.count; i++) {
        rp_bytes_add_text(text, i ? ",\n    " : ",\n  \"watch\": {\n    ");
        rp_json_add_string(text, rp_world_text(world, formulas->watches.items[i].name));
        rp_bytes_add_text(text, ": ");
        rp_json_add_string(text, rp_world_text(world, formulas->watches.items[i].text));
    }
    if (formulas->watches.count) rp_bytes_add_text(text, "\n  }");
    write_text(world, "stop", formulas->status.stop, text);
    write_text(world, "goal", formulas->status.goal, text);
    if (formulas->status.script.entry) write_script(rp_world_text(world, formulas->status.script), text);
}
