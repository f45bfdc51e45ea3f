#include "formats/world_file.h"

#include "base/memory.h"
#include "formats/json.h"
#include "formats/world/boids.h"
#include "formats/world/record_write.h"
#include "world/records.h"

static bool fits(const RpRecordWriter *writer) { return (size_t)writer->text->count <= RP_JSON_MAX_BYTES; }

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

static void write_shapes(RpRecordWriter *writer, int first, const RpShapeDef *defaults) {
    const RpPhysics *physics = writer->world->physics;
    bool alone = rp_shape(physics, first)->next == RP_NONE;
    rp_record_write_key(writer, "shapes");
    for (int index = first; index != RP_NONE; index = rp_shape(physics, index)->next) {
        RpShapeDef record;
        rp_shape_record_of(writer->world, rp_shape(physics, index), &record);
        rp_bytes_add_text(writer->text, alone ? "[{" : index == first ? "[\n      {" : "},\n      {");
        rp_record_write(writer, &rp_shape_schema, &record, defaults);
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
    for (int i = 0; i < ids.count && fits(writer); i++) {
        const RpBody *body = rp_body(writer->world->physics, ids.items[i]);
        if (!body) continue;
        start_item(writer, "bodies", &count);
        int number = writer->numbers.items[ids.items[i].index];
        if (number) rp_bytes_add_format(writer->text, "\"id\": %d", number);
        rp_body_record_of(writer->world, ids.items[i], &record);
        rp_record_write(writer, &rp_body_schema, &record, &defaults);
        if (body->first_shape != RP_NONE) write_shapes(writer, body->first_shape, &shape_defaults);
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
    for (int i = 0; i < ids.count && fits(writer); i++) {
        start_item(writer, "joints", &count);
        rp_joint_record_of(writer->world, ids.items[i], &record);
        rp_record_write(writer, &rp_joint_schema, &record, &defaults);
    }
    rp_array_free(&ids);
    return end_list(writer, "joints", count, RP_MAX_FILE_JOINTS, error);
}

static bool write_parts(RpRecordWriter *writer, RpError *error) {
    int count = 0;
    for (int kind = 0; kind < RP_PART_KINDS; kind++) {
        const RpSchema *schema = &rp_part_kind(kind)->schema;
        void *defaults = rp_allocate(1, schema->size);
        rp_record_reset(schema, defaults);
        for (int i = 0; i < rp_part_count(writer->world, kind) && fits(writer); i++) {
            /* The next step would take it away, and in a file it would build itself a new body. */
            if (rp_part_is_lost(writer->world, rp_part_id(writer->world, kind, i))) continue;
            start_item(writer, "parts", &count);
            rp_bytes_add_format(writer->text, "\"type\": \"%s\"", schema->name);
            rp_record_write(writer, schema, rp_part(writer->world, kind, i), defaults);
            if (kind == RP_PART_FLOCK) rp_boids_write(writer, rp_part(writer->world, kind, i));
        }
        free(defaults);
    }
    return end_list(writer, "parts", count, RP_MAX_FILE_PARTS, error);
}

static void write_head(const RpWorld *world, RpBytes *text) {
    RpRecordWriter writer = {.world = world, .text = text, .separator = ",\n  "};
    RpWorldRecord record, defaults;
    rp_record_reset(&rp_world_schema, &defaults);
    rp_world_record_of(world, &record);
    rp_bytes_add_format(text, "{\n  \"rumpus\": %d", RP_WORLD_FORMAT);
    rp_record_write(&writer, &rp_world_schema, &record, &defaults);
}

bool rp_world_write(const RpWorld *world, RpBytes *text, RpError *error) {
    /* Joints and parts are worded first, as that is what tells which unnamed bodies need an id. */
    RpBytes tail = {0};
    RpRecordWriter writer = {.world = world, .text = &tail, .separator = ", "};
    for (int i = 0; i < rp_body_slots(world->physics); i++) rp_array_push(&writer.numbers, 0);
    bool written = write_joints(&writer, error) && write_parts(&writer, error);
    rp_bytes_add_text(&tail, "\n}\n");

    writer.text = text;
    rp_bytes_cut(text, 0);
    write_head(world, text);
    written = written && write_bodies(&writer, error);
    rp_bytes_add(text, tail.items, (size_t)tail.count);
    rp_array_free(&tail);
    rp_array_free(&writer.numbers);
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
