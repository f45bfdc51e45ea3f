/* Each record of a script's memory is a list: "table", "cell", or "function" and which; then its values. A value is
 * null, true, false, a float, an object that names a body, joint or part, or text whose first letter says what it is:
 * #12 an integer, ~nan another float, 'text, %ff00 bytes that are not UTF-8, @3 a record, and &math.sin a builtin. */
#include "formats/world/saved_run.h"

#include "formats/json.h"
#include "formats/number.h"
#include "formats/text.h"
#include "formulas/capacity.h"
#include "formulas/interpreter.h"
#include "formulas/references.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

static const char *const keys[] = {"time", "seed", "won", "stopped", "gone", "script", "memory"};
static const char *const head_names[] = {"table", "function", "cell"};
static const char *const odd_names[] = {"~nan", "~inf", "~-inf", "~-0"};
static const double odd_numbers[] = {NAN, INFINITY, -INFINITY, -0.0};

/* Fowler, Noll and Vo's FNV-1a, which files hold and so must never change. */
static uint32_t checksum_of_script(const RpWorld *world) {
    uint32_t sum = 2166136261u;
    for (const char *at = rp_world_text(world, world->formulas.status.script); *at; at++)
        sum = (sum ^ (unsigned char)*at) * 16777619u;
    return sum;
}

/* Reading. */

static bool read_gone(RpWorld *world, const RpNode *list, RpError *error) {
    int count = 0;
    if (list->value && !rp_node_list(list, &count, error)) return false;
    for (int i = 0; i < count; i++) {
        RpNode item = rp_node_item(list, i);
        const char *name = "";
        if (!rp_node_text(&item, &name, error)) return false;
        rp_name_mark_gone(world, name);
    }
    return true;
}

bool rp_saved_run_read_clock(RpWorld *world, const RpNode *root, RpError *error) {
    RpFormulaStatus *status = &world->formulas.status;
    RpNode all = rp_node_optional(root, "progress"), time = rp_node_optional(&all, "time");
    RpNode seed = rp_node_optional(&all, "seed"), gone = rp_node_optional(&all, "gone");
    RpNode won = rp_node_optional(&all, "won"), stopped = rp_node_optional(&all, "stopped");
    double seconds = 0;
    int64_t number = (int64_t)status->seed;
    if ((all.value && !rp_node_object(&all, keys, RP_COUNT(keys), error)) ||
        (time.value && !rp_node_number(&time, 0, (double)INT32_MAX / RP_STEPS_PER_SECOND, &seconds, error)) ||
        (seed.value && !rp_node_integer(&seed, 0, (int64_t)1 << 52, &number, error)) ||
        (won.value && !rp_node_flag(&won, &status->won, error)) ||
        (stopped.value && !rp_node_flag(&stopped, &status->stop_holds, error)))
        return false;
    status->steps = (int32_t)round(seconds * RP_STEPS_PER_SECOND);
    status->seed = (uint64_t)number;
    return read_gone(world, &gone, error);
}

typedef struct MemoryReader {
    const RpRecordReader *records;
    const RpFileParts *parts;
    RpMemory *memory;
} MemoryReader;

static bool read_object(const MemoryReader *reader, const RpNode *node, RpObject *object) {
    static const char *const kinds[] = {"body", "joint", "part", "gone"};
    const RpPhysics *physics = reader->records->world->physics;
    RpError *error = reader->records->error;
    *object = rp_world_object();
    if (!rp_node_object(node, kinds, RP_COUNT(kinds), error)) return false;
    if (!json_object_size(node->value)) return true;
    RpNode field = rp_node_field(node, json_object_iter_key(json_object_iter(node->value)));
    if (*field.key == 'b') return rp_record_read_body(reader->records, &field, &object->body);
    int64_t index = 0, count = *field.key == 'j'   ? rp_joint_slots(physics)
                               : *field.key == 'p' ? reader->parts->count
                                                   : INT32_MAX / 2;
    if (!rp_node_integer(&field, 0, count - 1, &index, error)) return false;
    *object = *field.key == 'j'   ? rp_joint_object(rp_joint_at(physics, (int)index))
              : *field.key == 'p' ? rp_part_object(reader->parts->items[index])
                                  : rp_gone_object((uint32_t)(INT32_MAX - index));
    return true;
}

static bool parse_bytes(RpMemory *memory, const char *digits, RpDatum *datum) {
    size_t length = strlen(digits);
    if (length % 2 || strspn(digits, "0123456789abcdef") < length) return false;
    *datum = (RpDatum){RP_DATUM_TEXT, .integer = memory->texts.count};
    for (; *digits; digits += 2) {
        char byte = (char)strtol((const char[]){digits[0], digits[1], '\0'}, NULL, 16);
        rp_bytes_add(&memory->texts, &byte, 1);
    }
    rp_bytes_add(&memory->texts, "", 1);
    return true;
}

static bool parse_text(RpMemory *memory, const char *text, RpDatum *datum) {
    for (int i = 0; i < RP_COUNT(odd_names); i++) {
        *datum = (RpDatum){RP_DATUM_NUMBER, .number = odd_numbers[i]};
        if (!strcmp(text, odd_names[i])) return true;
    }
    if (*text == '%') return parse_bytes(memory, text + 1, datum);
    if (*text == '\'' || *text == '&') {
        *datum =
            rp_memory_add_text(memory, *text == '&' ? RP_DATUM_BUILTIN : RP_DATUM_TEXT, text + 1, strlen(text + 1));
        return true;
    }
    if (*text != '#' && *text != '@') return false;
    char *end;
    errno = 0;
    *datum = (RpDatum){*text == '#' ? RP_DATUM_INTEGER : RP_DATUM_REFERENCE, .integer = strtoll(text + 1, &end, 10)};
    return !errno && text[1] && !*end;
}

static bool read_datum(const MemoryReader *reader, const RpNode *node) {
    RpDatum datum = {json_is_null(node->value) ? RP_DATUM_NIL : RP_DATUM_BOOLEAN, .integer = json_is_true(node->value)};
    RpObject object;
    if (json_is_number(node->value)) datum = (RpDatum){RP_DATUM_NUMBER, .number = json_number_value(node->value)};
    if (json_is_object(node->value)) {
        if (!read_object(reader, node, &object)) return false;
        datum = rp_memory_add_object(reader->memory, object);
    }
    if (json_is_array(node->value) ||
        (json_is_string(node->value) && !parse_text(reader->memory, json_string_value(node->value), &datum)))
        return rp_node_fail(node, reader->records->error, "is not a value that a script keeps");
    rp_array_push(&reader->memory->data, datum);
    return true;
}

static bool read_record(const MemoryReader *reader, const RpNode *node) {
    RpError *error = reader->records->error;
    RpNode kind = rp_node_item(node, 0), which = rp_node_item(node, 1);
    int count = 0, chosen = 0;
    if (!rp_node_list(node, &count, error) ||
        !rp_node_choice(&kind, "record", head_names, RP_COUNT(head_names), &chosen, error))
        return false;
    RpDatum head = {RP_DATUM_TABLE + chosen, .integer = 0};
    int first = head.type == RP_DATUM_FUNCTION ? 2 : 1;
    if (first == 2 && !rp_node_integer(&which, 0, INT32_MAX, &head.integer, error)) return false;
    head.size = count - first;
    if (head.type == RP_DATUM_CELL ? head.size != 1 : head.size % 2) return rp_node_fail(node, error, "lacks a value");
    if (reader->memory->data.count + head.size >= RP_MAX_KEPT_VALUES)
        return rp_node_fail(node, error, "is past the limit of %d values", RP_MAX_KEPT_VALUES);
    rp_array_push(&reader->memory->data, head);
    for (int i = first; i < count; i++) {
        RpNode item = rp_node_item(node, i);
        if (!read_datum(reader, &item)) return false;
    }
    return true;
}

/* A script that has been changed in the file starts afresh. */
bool rp_saved_run_read_memory(const RpRecordReader *records, const RpNode *root, const RpFileParts *parts) {
    RpNode all = rp_node_optional(root, "progress"), list = rp_node_optional(&all, "memory");
    RpWorld *world = records->world;
    MemoryReader reader = {records, parts, &world->formulas.memory};
    int count = 0;
    if (!list.value || json_number_value(rp_node_field(&all, "script").value) != checksum_of_script(world)) return true;
    rp_interpreter_forget_globals(world);
    if (!rp_node_list(&list, &count, records->error)) return false;
    for (int i = 0; i < count; i++) {
        RpNode item = rp_node_item(&list, i);
        if (!read_record(&reader, &item)) return false;
    }
    return true;
}

/* Writing. */

typedef struct MemoryWriter {
    RpRecordWriter *records;
    RpInts joints, parts; /* by slot: its place in the file, from 1 */
    json_t *gone;         /* the number of each object that has, by its key */
} MemoryWriter;

static void write_object(const MemoryWriter *writer, RpObject object) {
    RpBytes *text = writer->records->text;
    bool exists = rp_object_exists(writer->records->world, object);
    /* NOLINTBEGIN(clang-analyzer-core.NullDereference): there is a place for every slot */
    int place = !exists || object.body.serial || !rp_is_object(object) ? 0
                : object.joint.serial                                  ? writer->joints.items[object.joint.index]
                                                                       : writer->parts.items[object.part.slot];
    /* NOLINTEND(clang-analyzer-core.NullDereference) */
    if (!rp_is_object(object)) {
        rp_bytes_add_text(text, "{}");
    } else if (exists && object.body.serial) {
        rp_bytes_add_text(text, "{\"body\": ");
        rp_record_write_body(writer->records, object.body);
        rp_bytes_add_text(text, "}");
    } else if (place) {
        rp_bytes_add_format(text, "{\"%s\": %d}", object.joint.serial ? "joint" : "part", place - 1);
    } else {
        char key[24];
        snprintf(key, sizeof key, "%" PRId64, rp_object_key(object));
        if (!json_object_get(writer->gone, key))
            json_object_set_new(writer->gone, key, json_integer((json_int_t)json_object_size(writer->gone)));
        rp_bytes_add_format(text, "{\"gone\": %d}", (int)json_integer_value(json_object_get(writer->gone, key)));
    }
}

static void write_text(RpBytes *out, char mark, const char *text) {
    RpBytes marked = {0};
    bool is_plain = rp_text_is_utf8(text);
    rp_bytes_add_format(&marked, "%c%s", is_plain ? mark : '%', is_plain ? text : "");
    for (; !is_plain && *text; text++) rp_bytes_add_format(&marked, "%02x", (unsigned char)*text);
    rp_json_add_string(out, marked.items);
    rp_array_free(&marked);
}

static void write_number(RpBytes *text, double number) {
    int odd = isnan(number) ? 0 : isinf(number) ? 1 + (number < 0) : number == 0 && signbit(number) ? 3 : RP_NONE;
    if (odd == RP_NONE) rp_bytes_add_text(text, rp_double_text(number).text);
    if (odd != RP_NONE) rp_json_add_string(text, odd_names[odd]);
}

static void write_datum(const MemoryWriter *writer, RpDatum datum, bool is_first) {
    const RpMemory *memory = &writer->records->world->formulas.memory;
    RpBytes *text = writer->records->text;
    rp_bytes_add_text(text, datum.type < RP_DATUM_TABLE ? ", " : is_first ? "\n    [" : "],\n    [");
    switch (datum.type) {
    case RP_DATUM_NIL: rp_bytes_add_text(text, "null"); break;
    case RP_DATUM_BOOLEAN: rp_bytes_add_text(text, datum.integer ? "true" : "false"); break;
    case RP_DATUM_INTEGER: rp_bytes_add_format(text, "\"#%" PRId64 "\"", datum.integer); break;
    case RP_DATUM_NUMBER: write_number(text, datum.number); break;
    case RP_DATUM_TEXT: write_text(text, '\'', memory->texts.items + datum.integer); break;
    case RP_DATUM_BUILTIN: write_text(text, '&', memory->texts.items + datum.integer); break;
    case RP_DATUM_OBJECT: write_object(writer, memory->objects.items[datum.integer]); break;
    case RP_DATUM_REFERENCE: rp_bytes_add_format(text, "\"@%" PRId64 "\"", datum.integer); break;
    case RP_DATUM_FUNCTION: rp_bytes_add_format(text, "\"function\", %d", (int)datum.integer); break;
    default: rp_json_add_string(text, head_names[datum.type - RP_DATUM_TABLE]);
    }
}

static void write_memory(RpRecordWriter *records, const RpFileParts *parts) {
    const RpWorld *world = records->world;
    MemoryWriter writer = {records, .gone = json_object()};
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    while (writer.joints.count < rp_joint_slots(world->physics)) rp_array_push(&writer.joints, 0);
    while (writer.parts.count < world->parts.slots.count) rp_array_push(&writer.parts, 0);
    /* NOLINTBEGIN(clang-analyzer-core.NullDereference): there is a place for every slot */
    for (int i = 0; i < joints.count; i++) writer.joints.items[joints.items[i].index] = i + 1;
    for (int i = 0; i < parts->count; i++) writer.parts.items[parts->items[i].slot] = i + 1;
    /* NOLINTEND(clang-analyzer-core.NullDereference) */
    rp_bytes_add_format(records->text, ", \"script\": %" PRIu32 ", \"memory\": [", checksum_of_script(world));
    for (int i = 0; i < world->formulas.memory.data.count; i++)
        write_datum(&writer, world->formulas.memory.data.items[i], !i);
    rp_bytes_add_text(records->text, "]\n  ]");
    rp_array_free(&joints);
    rp_array_free(&writer.joints);
    rp_array_free(&writer.parts);
    json_decref(writer.gone);
}

static void write_gone(const RpWorld *world, const RpInts *entries, RpBytes *text) {
    for (int i = 0; i < entries->count; i++) {
        rp_bytes_add_text(text, i ? ", " : ", \"gone\": [");
        rp_json_add_string(text, rp_world_text(world, (RpBlob){entries->items[i]}));
    }
    if (entries->count) rp_bytes_add_text(text, "]");
}

void rp_saved_run_write(RpRecordWriter *writer, const RpFileParts *parts) {
    const RpFormulas *formulas = &writer->world->formulas;
    const RpFormulaStatus *status = &formulas->status;
    RpBytes *text = writer->text;
    RpInts gone = {0};
    rp_list_gone_names(writer->world, &gone);
    if (status->steps || status->won || formulas->memory.data.count || gone.count) {
        rp_bytes_add_format(text, ",\n  \"progress\": {\"time\": %s",
                            rp_double_text((double)status->steps / RP_STEPS_PER_SECOND).text);
        if (status->steps) rp_bytes_add_format(text, ", \"seed\": %" PRIu64, status->seed);
        if (status->won) rp_bytes_add_text(text, ", \"won\": true");
        if (status->stop_holds) rp_bytes_add_text(text, ", \"stopped\": true");
        write_gone(writer->world, &gone, text);
        if (formulas->memory.data.count) write_memory(writer, parts);
        rp_bytes_add_text(text, "}");
    }
    rp_array_free(&gone);
}
