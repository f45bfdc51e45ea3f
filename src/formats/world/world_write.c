#include "formats/world_file.h"

#include "base/memory.h"
#include "formats/json.h"
#include "formats/number.h"
#include "formats/world/boids.h"
#include "formats/world/instruments.h"
#include "formats/world/liquid_list.h"
#include "formats/world/picture_list.h"
#include "formats/world/saved_run.h"
#include "parts/pen/pen.h"
#include "world/records.h"

static bool fits(const RpRecordWriter *writer) { return (size_t)writer->text->count <= RP_JSON_MAX_BYTES; }

static bool goes_on(const RpRecordWriter *writer, const char *list, int done, int count) {
    rp_task_report(writer->world->task, list, done, count, NULL);
    return fits(writer) && !rp_task_is_cancelled(writer->world->task);
}

/* Lists at the top level have an item a line, and are left out when they have none. */
static void start_item(RpRecordWriter *writer, const char *list, int *count) {
    if (*count)
        rp_bytes_add_text(writer->text, "},\n    {");
    else
        rp_bytes_add_format(writer->text, ",\n  \"%s\": [\n    {", list);
    ++*count;
}

static bool end_list(RpRecordWriter *writer, const char *list, int count, int limit, RpError *error) {
    if (count) rp_bytes_add_text(writer->text, "}\n  ]");
    return count <= limit || rp_fail(error, "the world has more than a file's limit of %d %s", limit, list);
}

static void start_object(RpRecordWriter *writer, RpObject object, RpSection section) {
    writer->formulas.object = object;
    writer->formulas.section = section;
    writer->formulas.shape = 0;
}

static void end_object(RpRecordWriter *writer) {
    const char *name =
        writer->formulas.object.body.serial ? NULL : rp_object_name(writer->world, writer->formulas.object);
    if (name) rp_record_write_key(writer, "name");
    if (name) rp_json_add_string(writer->text, name);
    rp_formulas_write_rest(&writer->formulas, writer->world, writer->separator, writer->text);
}

static void write_shapes(RpRecordWriter *writer, int first, const RpShapeDef *defaults) {
    const RpPhysics *physics = writer->world->physics;
    bool alone = rp_shape(physics, first)->next == RP_NONE;
    rp_record_write_key(writer, "shapes");
    writer->formulas.section = RP_SECTION_SHAPE;
    for (int index = first; index != RP_NONE; index = rp_shape(physics, index)->next) {
        RpShapeDef record;
        rp_shape_record_of(writer->world, rp_shape(physics, index), &record);
        rp_bytes_add_text(writer->text, alone ? "[{" : index == first ? "[\n      {" : "},\n      {");
        rp_record_write(writer, &rp_shape_schema, &record, defaults);
        writer->formulas.shape++;
    }
    rp_bytes_add_text(writer->text, "}]");
}

static bool write_bodies(RpRecordWriter *writer, RpError *error) {
    RpBodyRecord record, defaults;
    RpShapeDef shape_defaults;
    rp_record_reset(&rp_body_schema, &defaults);
    rp_record_reset(&rp_shape_schema, &shape_defaults);
    RpBodyIds ids = {0};
    rp_world_list_bodies(writer->world, &ids);
    int count = 0;
    for (int i = 0; i < ids.count && goes_on(writer, "bodies", i, ids.count); i++) {
        const RpBody *body = rp_body(writer->world->physics, ids.items[i]);
        if (!body) continue;
        start_item(writer, "bodies", &count);
        int number = writer->numbers.items[ids.items[i].index];
        if (number) rp_bytes_add_format(writer->text, "\"id\": %d", number);
        start_object(writer, rp_body_object(ids.items[i]), RP_SECTION_BODY);
        rp_body_record_of(writer->world, ids.items[i], &record);
        rp_record_write(writer, &rp_body_schema, &record, &defaults);
        if (body->first_shape != RP_NONE) write_shapes(writer, body->first_shape, &shape_defaults);
        end_object(writer);
    }
    rp_array_free(&ids);
    return end_list(writer, "bodies", count, RP_MAX_FILE_BODIES, error);
}

static bool write_joints(RpRecordWriter *writer, RpError *error) {
    RpJointRecord record, defaults;
    rp_record_reset(&rp_joint_schema, &defaults);
    RpJointIds ids = {0};
    rp_world_list_joints(writer->world, &ids);
    int count = 0;
    for (int i = 0; i < ids.count && goes_on(writer, "joints", i, ids.count); i++) {
        start_item(writer, "joints", &count);
        rp_joint_record_of(writer->world, ids.items[i], &record);
        start_object(writer, rp_joint_object(ids.items[i]), RP_SECTION_JOINT);
        rp_formulas_loosen_joint(&writer->formulas, writer->world, &record);
        rp_record_write(writer, &rp_joint_schema, &record, &defaults);
        end_object(writer);
    }
    rp_array_free(&ids);
    return end_list(writer, "joints", count, RP_MAX_FILE_JOINTS, error);
}

static void write_part(RpRecordWriter *writer, RpPartKindId kind, const void *part, const void *defaults) {
    RpPool trail = {0};
    RpPen pen;
    if (kind == RP_PART_PEN) {
        pen = rp_pen_with_trail(writer->world, part, &trail);
        part = &pen;
        writer->pool = &trail;
    }
    rp_record_write(writer, &rp_part_kind(kind)->schema, part, defaults);
    writer->pool = NULL;
    rp_pool_free(&trail);
}

static bool write_parts(RpRecordWriter *writer, RpFileParts *written, RpError *error) {
    int count = 0;
    for (int kind = 0; kind < RP_PART_KINDS; kind++) {
        const RpSchema *schema = &rp_part_kind(kind)->schema;
        void *defaults = rp_allocate(1, schema->size);
        rp_record_reset(schema, defaults);
        int parts = rp_part_count(writer->world, kind);
        for (int i = 0; i < parts && goes_on(writer, "parts", i, parts); i++) {
            /* The next step would take it away, and in a file it would build itself a new body. */
            if (rp_part_is_lost(writer->world, rp_part_id(writer->world, kind, i))) continue;
            start_item(writer, "parts", &count);
            rp_bytes_add_format(writer->text, "\"type\": \"%s\"", schema->name);
            rp_array_push(written, rp_part_id(writer->world, kind, i));
            start_object(writer, rp_part_object(rp_part_id(writer->world, kind, i)), kind);
            write_part(writer, kind, rp_part(writer->world, kind, i), defaults);
            end_object(writer);
            if (kind == RP_PART_FLOCK) rp_boids_write(writer, rp_part(writer->world, kind, i));
        }
        free(defaults);
    }
    return end_list(writer, "parts", count, RP_MAX_FILE_PARTS, error);
}

static void write_variable(const RpWorld *world, RpVariable variable, RpBytes *text) {
    RpVariable defaults;
    rp_record_reset(&rp_variable_schema, &defaults);
    rp_json_add_string(text, rp_world_text(world, variable.name));
    if (variable.initial == variable.value) variable.initial = NAN;
    if (isnan(variable.low) && isnan(variable.high) && isnan(variable.step) && isnan(variable.initial) &&
        !variable.unit.entry) {
        rp_bytes_add_format(text, ": %s",
                            !variable.is_switch   ? rp_double_text(variable.value).text
                            : variable.value != 0 ? "true"
                                                  : "false");
        return;
    }
    rp_bytes_add_text(text, ": {");
    rp_record_write(&(RpRecordWriter){.world = world, .text = text, .separator = ", "}, &rp_variable_schema, &variable,
                    &defaults);
    rp_bytes_add_text(text, "}");
}

static void write_definitions(const RpWorld *world, RpBytes *text) {
    for (int i = 0; i < world->formulas.variables.count; i++) {
        rp_bytes_add_text(text, i ? ",\n    " : ",\n  \"variables\": {\n    ");
        write_variable(world, world->formulas.variables.items[i], text);
    }
    if (world->formulas.variables.count) rp_bytes_add_text(text, "\n  }");
    rp_formulas_write_head(world, text);
}

void rp_world_write_definitions(const RpWorld *world, RpBytes *text) {
    rp_bytes_cut(text, 0);
    rp_bytes_add_format(text, "{\"rumpus\": %d", RP_WORLD_FORMAT);
    write_definitions(world, text);
    rp_bytes_add_text(text, "}");
}

static void write_head(RpRecordWriter writer) {
    const RpWorld *world = writer.world;
    RpBytes *text = writer.text;
    writer.separator = ",\n  ";
    start_object(&writer, rp_world_object(), RP_SECTION_WORLD);
    RpWorldRecord record, defaults;
    rp_record_reset(&rp_world_schema, &defaults);
    rp_world_record_of(world, &record);
    rp_bytes_add_format(text, "{\n  \"rumpus\": %d", RP_WORLD_FORMAT);
    rp_record_write(&writer, &rp_world_schema, &record, &defaults);
    end_object(&writer);
    write_definitions(world, text);
}

bool rp_world_write(const RpWorld *world, RpBytes *text, RpError *error) {
    /* Joints and parts are worded first, as that is what tells which unnamed bodies need an id. */
    RpBytes tail = {0};
    rp_task_begin(world->task, "Saving");
    RpRecordWriter writer = {.world = world, .text = &tail, .separator = ", "};
    for (int i = 0; i < rp_body_slots(world->physics); i++) rp_array_push(&writer.numbers, 0);
    RpFileParts parts = {0};
    rp_formula_writer_start(&writer.formulas, world);
    bool written = write_joints(&writer, error) && write_parts(&writer, &parts, error);
    rp_instruments_write(&writer);
    rp_liquids_write(&writer);
    rp_saved_run_write(&writer, &parts);
    rp_pictures_write(world, &tail);
    rp_array_free(&parts);
    rp_bytes_add_text(&tail, "\n}\n");

    writer.text = text;
    rp_bytes_cut(text, 0);
    write_head(writer);
    written = written && write_bodies(&writer, error);
    rp_bytes_add(text, tail.items, (size_t)tail.count);
    rp_array_free(&tail);
    rp_array_free(&writer.numbers);
    rp_array_free(&writer.formulas.sorted);
    if (rp_task_end(world->task)) return rp_fail(error, RP_CANCELLED);
    if (!written || fits(&writer)) return written;
    return rp_fail(error, "the world is larger than a file's limit of %zu MB", RP_JSON_MAX_BYTES / RP_MEGABYTE);
}

bool rp_world_save(const RpWorld *world, const char *path, RpError *error) {
    RpBytes text = {0};
    bool saved = (rp_world_write(world, &text, error) || rp_fail_within(error, "%s: ", path)) &&
                 rp_file_write(path, text.items, (size_t)text.count, error);
    rp_array_free(&text);
    return saved;
}
