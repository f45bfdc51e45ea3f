#include "formats/world/made_item.h"

#include "formats/text.h"
#include "formats/world/item_read.h"

#define MAX_DEPTH 8

typedef struct Converter {
    const RpMemory *memory;
    RpItemReader *reader;
    RpInts heads;    /* where each record starts */
    int values_left; /* as tables that are shared are written out each time */
} Converter;

static json_t *refuse(const Converter *converter, const char *cause) {
    rp_fail(converter->reader->error, "%s", cause);
    return NULL;
}

static json_t *convert(Converter *converter, RpDatum datum, int depth);

/* Its keys are in order, so those of a list are 1, 2, 3. */
static json_t *convert_table(Converter *converter, const RpDatum *head, int depth) {
    bool is_list = head->size ? head[1].type != RP_DATUM_TEXT : depth > 0;
    json_t *table = is_list ? json_array() : json_object();
    for (int i = 1; i < head->size; i += 2) {
        bool fits =
            is_list ? head[i].type == RP_DATUM_INTEGER && head[i].integer == i / 2 + 1 : head[i].type == RP_DATUM_TEXT;
        json_t *value = fits ? convert(converter, head[i + 1], depth + 1)
                             : refuse(converter, "a table must be a list with no gaps, or have only names for keys");
        if (!value) {
            json_decref(table);
            return NULL;
        }
        if (is_list) json_array_append_new(table, value);
        if (!is_list) json_object_set_new(table, converter->memory->texts.items + head[i].integer, value);
    }
    return table;
}

static json_t *convert_object(const Converter *converter, RpObject object) {
    RpBodyIds *numbered = &converter->reader->records.numbered;
    if (!rp_is_object(object)) return json_null();
    if (!rp_body(converter->reader->world->physics, object.body)) return refuse(converter, "needs a body that exists");
    rp_array_push(numbered, object.body);
    return json_real(numbered->count - 1);
}

static json_t *convert(Converter *converter, RpDatum datum, int depth) {
    const RpMemory *memory = converter->memory;
    if (depth > MAX_DEPTH || converter->values_left-- < 0)
        return refuse(converter, "its tables hold each other too deeply");
    switch (datum.type) {
    case RP_DATUM_BOOLEAN: return json_boolean(datum.integer);
    case RP_DATUM_INTEGER: return json_real((double)datum.integer);
    case RP_DATUM_NUMBER:
        return isfinite(datum.number) ? json_real(datum.number) : refuse(converter, "a number is not finite");
    case RP_DATUM_TEXT: {
        json_t *text = json_string(memory->texts.items + datum.integer);
        return text ? text : refuse(converter, "a text is not UTF-8");
    }
    case RP_DATUM_OBJECT: return convert_object(converter, memory->objects.items[datum.integer]);
    case RP_DATUM_REFERENCE:
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a reference is to one of the heads */
        return convert_table(converter, &memory->data.items[converter->heads.items[datum.integer]], depth);
    default: return refuse(converter, "a function cannot be part of what is made");
    }
}

static bool add_item(RpItemReader *reader, const RpNode *item) {
    const char *type = json_string_value(rp_node_field(item, "type").value);
    if (!rp_node_is_object(item, reader->error)) return false;
    for (int i = 0; type && i < RP_JOINT_TYPES; i++)
        if (rp_text_same_word(type, rp_joint_names[i])) return rp_item_read_joint(reader, item).serial;
    for (int i = 0; type && i < RP_PART_KINDS; i++)
        if (rp_text_same_word(type, rp_part_kind(i)->schema.name)) return rp_item_read_part(reader, item);
    return rp_item_read_body(reader, item).serial;
}

bool rp_make_item(RpWorld *world, const RpMemory *description, RpObject *made, RpError *error) {
    RpItemReader reader = rp_item_reader(world, error);
    Converter converter = {description, &reader, .values_left = 4 * description->data.count + 100};
    for (int at = 0; at < description->data.count; at += 1 + description->data.items[at].size)
        rp_array_push(&converter.heads, at);
    RpNode item = {.value = convert_table(&converter, description->data.items, 0)};
    bool done = item.value && add_item(&reader, &item);
    *made = reader.last;
    json_decref(item.value);
    rp_array_free(&converter.heads);
    rp_item_reader_free(&reader);
    return done;
}
