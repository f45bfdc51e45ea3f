#include "play/record/codec.h"

#include "base/memory.h"
#include "formats/text.h"
#include "physics/types.h"

#include <stdio.h>
#include <string.h>

#define GRID 4096.0
#define LEAST_ROUNDED (1 / 64.0)
#define MOST_ROUNDED 1e12
#define MOST_WHOLE 9007199254740992.0
#define BODY_SLOTS 4194304.0 /* a body is stored as its serial times this, plus its slot */
#define MAX_WIDTH 65536

/* In files. */
enum { REAL, WHOLE, CHOICE, BODY, TEXT, TYPES };
enum { ROUNDED, SINGLE, DOUBLE };

/* Inline, as a step puts some hundreds. */
static inline void put_varint(RpBytes *out, uint64_t value) {
    rp_array_reserve(out, out->count + RP_MAX_VARINT);
    out->count = (int32_t)((char *)rp_varint_at((uint8_t *)out->items + out->count, value) - out->items);
}

void rp_put_varint(RpBytes *out, uint64_t value) { put_varint(out, value); }

static void put_bits(RpBytes *out, uint64_t bits, int size) {
    for (int i = 0; i < size; i++) rp_array_push(out, (char)(bits >> 8 * i));
}

void rp_put_real(RpBytes *out, double value) {
    union {
        float single;
        double wide;
        uint32_t single_bits;
        uint64_t wide_bits;
    } number = {.single = (float)value};
    bool fits = number.single == value || isnan(value);
    if (!fits) number.wide = value;
    rp_put_varint(out, fits ? SINGLE : DOUBLE);
    put_bits(out, fits ? number.single_bits : number.wide_bits, fits ? 4 : 8);
}

void rp_put_text(RpBytes *out, const char *text) {
    rp_put_varint(out, strlen(text));
    rp_bytes_add_text(out, text);
}

static int fail(RpCursor *in) {
    in->failed = true;
    in->at = in->end;
    return 0;
}

uint64_t rp_get_varint(RpCursor *in) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && in->at < in->end && !in->failed; shift += 7) {
        value |= (uint64_t)(*in->at & 0x7f) << shift;
        if (*in->at++ < 0x80) return value;
    }
    return (uint64_t)fail(in);
}

int rp_get_index(RpCursor *in, int count) {
    uint64_t index = rp_get_varint(in);
    return index < (uint64_t)count ? (int)index : fail(in);
}

int rp_get_count(RpCursor *in) {
    uint64_t count = rp_get_varint(in);
    return count <= (uint64_t)(in->end - in->at) ? (int)count : fail(in);
}

/* The sum has no room for a fraction, which rounds it more quickly than a call would. */
static double cell_of(double value) { return fabs(value) < MOST_ROUNDED ? value * GRID + 0x1.8p52 - 0x1.8p52 : 0; }

static double get_real(RpCursor *in, double old) {
    uint64_t code = rp_get_varint(in), bits = 0;
    if ((code & 3) == ROUNDED) return (cell_of(old) + (double)(int64_t)rp_unzigzag(code >> 2)) / GRID;
    int size = code == SINGLE ? 4 : 8;
    if (in->end - in->at < size) return fail(in);
    for (int i = 0; i < size; i++) bits |= (uint64_t)*in->at++ << 8 * i;
    float single;
    double wide;
    memcpy(&single, &(uint32_t){(uint32_t)bits}, sizeof single);
    memcpy(&wide, &bits, sizeof wide);
    return code == SINGLE ? single : wide;
}

double rp_get_real(RpCursor *in, double most) {
    double value = get_real(in, 0);
    return isnan(value) ? fail(in) : rp_clamp_double(value, -most, most);
}

RpVec rp_get_corner(RpCursor *in, bool may_be_break) {
    double x = get_real(in, 0), y = get_real(in, 0);
    if (!isnan(x) && !isnan(y))
        return (RpVec){(float)rp_clamp_double(x, -RP_MAX_SIZE, RP_MAX_SIZE),
                       (float)rp_clamp_double(y, -RP_MAX_SIZE, RP_MAX_SIZE)};
    return may_be_break ? RP_RING_BREAK : (RpVec){(float)fail(in), 0};
}

void rp_get_text(RpCursor *in, RpBytes *text) {
    int size = rp_get_count(in);
    rp_bytes_cut(text, 0);
    rp_bytes_add(text, in->at, (size_t)size);
    in->at += size;
    if (!rp_text_is_utf8(text->items)) rp_bytes_cut(text, fail(in));
}

/* Writing. */

/* 0 for a list of any length, which is one value: its handle. */
static int count_of(const RpProperty *property) {
    return property->count == RP_ANY_LENGTH ? 0 : rp_max_int(property->count, 1);
}

static int type_of(const RpProperty *property) {
    switch (property->type) {
    case RP_PROPERTY_FLOAT:
    case RP_PROPERTY_DOUBLE: return REAL;
    case RP_PROPERTY_CHOICE: return CHOICE;
    case RP_PROPERTY_BODY: return BODY;
    case RP_PROPERTY_TEXT: return TEXT;
    default: return WHOLE;
    }
}

static void add_fields(RpRecordTable *table, RpProperties properties, const char *group) {
    for (int i = 0; i < properties.count; i++) {
        const RpProperty *property = &properties.items[i];
        if (property->type == RP_PROPERTY_GROUP) add_fields(table, property->members, property->name);
        if (property->type == RP_PROPERTY_GROUP || rp_property_is_points(property)) continue;
        size_t size = count_of(property) ? count_of(property) * property->size : sizeof(RpBlob);
        RpRecordField field = {
            property,          group, (uint32_t)property->offset, (uint32_t)size, table->width + 1, type_of(property),
            count_of(property)};
        table->width += rp_max_int(count_of(property), 1);
        rp_array_push(&table->fields, field);
    }
}

static void index_fields(RpRecordTable *table) {
    int most_words = rp_min_int((int)(table->schema.size / 8), RP_INDEXED_WORDS);
    for (int i = 0; i < rp_min_int(table->fields.count, 64); i++) {
        const RpRecordField *field = &table->fields.items[i];
        int first = (int)(field->offset / 8), end = (int)((field->offset + field->size + 7) / 8);
        if (end > most_words) {
            table->unindexed |= (uint64_t)1 << i;
            continue;
        }
        for (int word = first; word < end; word++) table->fields_in[word] |= (uint64_t)1 << i;
        table->words = rp_max_int(table->words, end);
    }
}

RpRecordTable rp_record_table(RpSchema schema, RpProperties more) {
    RpRecordTable table = {.schema = schema};
    add_fields(&table, schema.properties, NULL);
    add_fields(&table, more, NULL);
    index_fields(&table);
    return table;
}

typedef struct Name {
    char text[96];
} Name;

static Name name_of(RpRecordField field) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s%s%s", field.group ? field.group : "", field.group ? "." : "",
             field.property->name);
    return name;
}

static int choice_count(const RpProperty *property) {
    return rp_property_choice_count(property) + !!(property->flags & RP_OR_FILE);
}

static const char *choice_name(const RpProperty *property, int index) {
    return property->choices[index] ? property->choices[index] : "file";
}

void rp_put_table(RpBytes *out, const RpRecordTable *table) {
    rp_put_text(out, table->schema.name);
    rp_put_varint(out, (uint64_t)table->fields.count);
    for (int i = 0; i < table->fields.count; i++) {
        const RpProperty *property = table->fields.items[i].property;
        rp_put_text(out, name_of(table->fields.items[i]).text);
        rp_put_varint(out, (uint64_t)type_of(property));
        rp_put_varint(out, (uint64_t)count_of(property));
        if (type_of(property) != CHOICE) continue;
        rp_put_varint(out, (uint64_t)choice_count(property));
        for (int n = 0; n < choice_count(property); n++) rp_put_text(out, choice_name(property, n));
    }
}

static inline double value_of(const RpProperty *property, const void *record, int index) {
    if (!record) return 0;
    if (property->type == RP_PROPERTY_FLOAT) return ((const float *)((const char *)record + property->offset))[index];
    if (property->type == RP_PROPERTY_DOUBLE) return ((const double *)((const char *)record + property->offset))[index];
    if (property->type != RP_PROPERTY_BODY) return rp_property_get(property, record, index);
    const RpBodyId *body = rp_property_at(property, record, index);
    return body->serial ? body->serial * BODY_SLOTS + body->index : 0;
}

static bool is_rounded(double old, double value, bool exact) {
    if (!(fabs(value) < MOST_ROUNDED && fabs(old) < MOST_ROUNDED)) return false;
    return (!exact && fabs(value) >= LEAST_ROUNDED) || (cell_of(value) == value * GRID && fabs(value - old) < 64);
}

static inline void put_value(RpBytes *out, int type, double old, double value, bool exact) {
    if (type != REAL)
        put_varint(out, rp_zigzag((uint64_t)((int64_t)value - (int64_t)old)));
    else if (is_rounded(old, value, exact))
        put_varint(out, rp_zigzag((uint64_t)(int64_t)(cell_of(value) - cell_of(old))) << 2 | ROUNDED);
    else
        rp_put_real(out, value);
}

static void put_blob(RpBytes *out, const RpProperty *property, const void *record, const RpPool *pool) {
    if (property->type == RP_PROPERTY_TEXT) {
        rp_put_text(out, rp_pool_text(pool, *(const RpBlob *)rp_property_at(property, record, 0)));
        return;
    }
    RpItems items = rp_property_items(property, record, pool);
    rp_put_varint(out, (uint64_t)items.count);
    for (int i = 0; i < items.count; i++)
        put_value(out, type_of(property), i ? value_of(&items.property, items.record, i - 1) : 0,
                  value_of(&items.property, items.record, i), true);
}

static bool is_news(int type, double old, double value, bool exact) {
    if (old == value || (isnan(old) && isnan(value))) return false;
    return type != REAL || exact || fabs(value) < LEAST_ROUNDED || !is_rounded(old, value, false) ||
           cell_of(old) != cell_of(value);
}

/* Returns the last value that has been put. */
static int put_field(RpBytes *out, const RpRecordField *field, const void *old, const void *record, const RpPool *pool,
                     bool exact, int last) {
    const RpProperty *property = field->property;
    int type = field->type, count = field->count;
    if (type == TEXT || !count) {
        if (!old && !((const RpBlob *)rp_property_at(property, record, 0))->entry) return last;
        rp_put_varint(out, (uint64_t)(field->first - last));
        put_blob(out, property, record, pool);
        return field->first;
    }
    for (int i = 0; i < count; i++) {
        double before = value_of(property, old, i), value = value_of(property, record, i);
        if (!is_news(type, before, value, exact)) continue;
        put_varint(out, (uint64_t)(field->first + i - last));
        put_value(out, type, before, value, exact);
        last = field->first + i;
    }
    return last;
}

/* Most fields are a word or two, which the compiler compares without a call. */
static bool is_same(const char *a, const char *b, uint32_t size) {
    return size == 4 ? !memcmp(a, b, 4) : size == 8 ? !memcmp(a, b, 8) : size == 1 ? *a == *b : !memcmp(a, b, size);
}

/* A bit for each of the first 64 fields that may have changed. */
static uint64_t suspect_fields(const RpRecordTable *table, const char *old, const char *record) {
    uint64_t suspects = table->unindexed;
    for (int word = 0; word < table->words; word++)
        if (memcmp(old + 8 * word, record + 8 * word, 8) != 0) suspects |= table->fields_in[word];
    return suspects;
}

/* The first suspect from `index` on. All past the first 64 are. */
static int next_suspect(uint64_t suspects, int index) {
    return index >= 64 ? index : suspects >> index ? index + __builtin_ctzll(suspects >> index) : 64;
}

bool rp_put_changes(RpBytes *out, const RpRecordTable *table, void *old, const void *record, const RpPool *pool,
                    bool exact) {
    int last = 0;
    uint32_t from = UINT32_MAX, to = 0;
    uint64_t suspects = old ? suspect_fields(table, old, record) : UINT64_MAX;
    for (int i = next_suspect(suspects, 0); i < table->fields.count; i = next_suspect(suspects, i + 1)) {
        const RpRecordField *field = &table->fields.items[i];
        if (old && is_same((char *)old + field->offset, (const char *)record + field->offset, field->size)) continue;
        last = put_field(out, field, old, record, pool, exact || !old, last);
        from = field->offset < from ? field->offset : from;
        to = field->offset + field->size > to ? field->offset + field->size : to;
    }
    /* Only now, as two properties may share a field. */
    if (old && from < to) memcpy((char *)old + from, (const char *)record + from, to - from);
    rp_put_varint(out, 0);
    return last;
}

/* Reading. */

static const RpProperty *find_field(const RpRecordTable *table, const char *name, const RpStoredField *stored) {
    for (int i = 0; table && i < table->fields.count; i++) {
        const RpProperty *property = table->fields.items[i].property;
        bool both_numbers = type_of(property) <= WHOLE && stored->type <= WHOLE;
        if (!strcmp(name_of(table->fields.items[i]).text, name) && !count_of(property) == !stored->count &&
            (type_of(property) == stored->type || both_numbers))
            return property;
    }
    return NULL;
}

static RpStoredField get_field(RpCursor *in, const RpRecordTable *table, RpBytes *name) {
    RpStoredField field = {0};
    rp_get_text(in, name);
    field.type = rp_get_index(in, TYPES);
    field.count = rp_get_index(in, MAX_WIDTH);
    if (field.type == TEXT && field.count != 1) fail(in);
    field.property = find_field(table, name->items, &field);
    for (int left = field.type == CHOICE ? rp_get_count(in) : 0; left > 0; left--) {
        rp_get_text(in, name);
        int choice = field.property ? choice_count(field.property) - 1 : -1;
        while (choice >= 0 && strcmp(choice_name(field.property, choice), name->items) != 0) choice--;
        rp_array_push(&field.choices, choice);
    }
    return field;
}

RpStoredTable rp_get_table(RpCursor *in, const RpRecordTable *tables, int count) {
    RpStoredTable table = {.today = count - 1};
    RpBytes name = {0};
    rp_get_text(in, &name);
    while (table.today >= 0 && strcmp(tables[table.today].schema.name, name.items) != 0) table.today--;
    if (table.today >= 0) table.schema = tables[table.today].schema;
    for (int left = rp_get_count(in); left > 0 && !in->failed; left--) {
        RpStoredField field = get_field(in, table.today >= 0 ? &tables[table.today] : NULL, &name);
        field.first = table.width;
        for (int i = 0; i < rp_max_int(field.count, 1); i++) rp_array_push(&table.field_of, table.fields.count);
        rp_array_push(&table.fields, field);
        table.width = table.field_of.count;
        if (table.width > MAX_WIDTH) fail(in);
    }
    rp_array_free(&name);
    return table;
}

void rp_stored_table_free(RpStoredTable *table) {
    for (int i = 0; i < table->fields.count; i++) rp_array_free(&table->fields.items[i].choices);
    rp_array_free(&table->fields);
    rp_array_free(&table->field_of);
}

static double get_value(RpCursor *in, int type, double old) {
    if (type == REAL) return get_real(in, old);
    return rp_clamp_double(old + (double)(int64_t)rp_unzigzag(rp_get_varint(in)), -MOST_WHOLE, MOST_WHOLE);
}

static void store(const RpStoredField *field, const RpProperty *property, void *record, int index, double value) {
    if (field->type == BODY) {
        double serial = floor(value / BODY_SLOTS);
        *(RpBodyId *)rp_property_at(property, record, index) =
            serial > 0 ? (RpBodyId){(int32_t)(value - serial * BODY_SLOTS), (uint32_t)serial} : (RpBodyId){0};
        return;
    }
    if (field->type == CHOICE) {
        value = value >= 0 && value < field->choices.count ? field->choices.items[(int)value] : -1;
        if (value < 0) return;
    } else if (isnan(value)) {
        if (!(property->flags & RP_OPTIONAL) || type_of(property) != REAL) return;
    } else if (property->type == RP_PROPERTY_BOOL) {
        value = value != 0;
    } else if (property->type == RP_PROPERTY_BITS || property->type == RP_PROPERTY_COLOR) {
        value = rp_clamp_double(value, 0, UINT32_MAX);
    } else {
        /* What today's rules have worked out is kept if it rounds to the same, as it has more digits. */
        bool is_rough = fabs(value) >= LEAST_ROUNDED && cell_of(value) == value * GRID && type_of(property) == REAL;
        if (is_rough && cell_of(rp_property_get(property, record, index)) == value * GRID) return;
        value = rp_clamp_double(value, property->low, property->high);
    }
    rp_property_set(property, record, index, value);
}

static RpBlob get_list(RpCursor *in, const RpStoredField *field, RpPool *pool) {
    int count = rp_get_count(in);
    RpProperty item = field->property ? *field->property : (RpProperty){0};
    item.offset = 0;
    void *items = rp_allocate((size_t)count * item.size + 1, 1);
    double value = 0;
    for (int i = 0; i < count; i++) {
        value = get_value(in, field->type, value);
        if (field->property) store(field, &item, items, i, value);
    }
    RpBlob blob = rp_pool_add(pool, items, (size_t)count * item.size);
    free(items);
    return blob;
}

void rp_get_changes(RpCursor *in, const RpStoredTable *table, double *values, RpPool *pool) {
    RpBytes text = {0};
    for (int index = -1, gap; (gap = rp_get_index(in, table->width - index)) != 0;) {
        const RpStoredField *field = &table->fields.items[table->field_of.items[index += gap]];
        if (field->type == TEXT) rp_get_text(in, &text);
        values[index] = field->type == TEXT ? rp_pool_add_text(pool, text.items).entry
                        : field->count      ? get_value(in, field->type, values[index])
                                            : get_list(in, field, pool).entry;
    }
    rp_array_free(&text);
}

void rp_load_values(const RpStoredTable *table, const double *values, void *record) {
    for (const RpStoredField *field = table->fields.items; field < table->fields.items + table->fields.count; field++) {
        const RpProperty *property = field->property;
        if (!property || !rp_property_applies(&table->schema, property, record)) continue;
        if (field->type == TEXT || !field->count)
            ((RpBlob *)rp_property_at(property, record, 0))->entry = (int32_t)values[field->first];
        else
            for (int i = 0; i < rp_min_int(field->count, count_of(property)); i++)
                store(field, property, record, i, values[field->first + i]);
    }
}
