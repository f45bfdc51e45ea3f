#include "play/record/formula_entry.h"

#include "formats/world_file.h"
#include "formulas/formulas.h"
#include "formulas/interpreter.h"
#include "formulas/references.h"

#include <float.h>

#define VALUES_A_STEP 64 /* of a script's memory, on average: the more that change, the more seldom they are stored */

/* A number here never changes, nor one of RpDatumType's. */
enum {
    HAS_NAMES = 1,
    HAS_DEFINITIONS = 2,
    HAS_MEMORY = 4,
    WON = 8,
    STOP_HOLDS = 16,
    SCRIPT_HAS_FAILED = 32,
    FLAGS_END = 64
};
enum { THE_WORLD, A_BODY, A_JOINT_OR_PART, SOMETHING_GONE, OBJECT_KINDS };

typedef struct Writer {
    RpBytes *out;
    const RpWorld *world;
    RpPlaceOfObject *place_of;
    const void *context;
} Writer;

void rp_written_formulas_free(RpWrittenFormulas *written) {
    rp_array_free(&written->variables);
    rp_memory_free(&written->memory);
}

static void put(const Writer *writer, int64_t value) { rp_put_varint(writer->out, (uint64_t)value); }

static void put_object(const Writer *writer, RpObject object) {
    bool exists = rp_object_exists(writer->world, object);
    int kind = !rp_is_object(object) ? THE_WORLD
               : !exists             ? SOMETHING_GONE
               : object.body.serial  ? A_BODY
                                     : A_JOINT_OR_PART;
    RpRecordedPlace place = {object.body.index, (int32_t)object.body.serial};
    if (kind == A_JOINT_OR_PART) place = writer->place_of(writer->context, object);
    if (kind == SOMETHING_GONE) place = (RpRecordedPlace){0, (int)(rp_scramble((uint64_t)rp_object_key(object)) >> 34)};
    put(writer, kind);
    put(writer, place.table);
    put(writer, place.index);
}

/* Each list ends with an empty text. */
static void put_names(const Writer *writer) {
    const RpWorld *world = writer->world;
    for (int entry = 1; entry < world->names.bearers.count; entry++) {
        const char *name = rp_world_text(world, (RpBlob){entry});
        if (rp_object_name(world, world->names.bearers.items[entry]) != name) continue;
        rp_put_text(writer->out, name);
        put_object(writer, world->names.bearers.items[entry]);
    }
    rp_put_text(writer->out, "");
}

static void put_definitions(const Writer *writer) {
    const RpWorld *world = writer->world;
    RpBytes text = {0};
    RpInts gone = {0};
    rp_world_write_definitions(world, &text);
    rp_put_text(writer->out, text.items);
    rp_put_varint(writer->out, world->formulas.status.seed);
    for (int i = 0; i < world->formulas.list.count; i++) {
        const RpFormula *formula = &world->formulas.list.items[i];
        rp_bytes_cut(&text, 0);
        rp_field_add_name(&text, &formula->field);
        rp_put_text(writer->out, text.items);
        rp_put_text(writer->out, rp_world_text(world, formula->text));
        put_object(writer, formula->field.object);
    }
    rp_put_text(writer->out, "");
    rp_list_gone_names(world, &gone);
    for (int i = 0; i < gone.count; i++) rp_put_text(writer->out, rp_world_text(world, (RpBlob){gone.items[i]}));
    rp_put_text(writer->out, "");
    rp_array_free(&gone);
    rp_array_free(&text);
}

static bool has_text(RpDatum datum) { return datum.type == RP_DATUM_TEXT || datum.type == RP_DATUM_BUILTIN; }

static bool is_unchanged(const RpMemory *now, const RpMemory *was, int at) {
    if (at >= was->data.count) return false;
    RpDatum a = now->data.items[at], b = was->data.items[at];
    if (a.type != b.type || a.size != b.size) return false;
    if (a.type == RP_DATUM_OBJECT) return rp_same_object(now->objects.items[a.integer], was->objects.items[b.integer]);
    return has_text(a) ? !strcmp(now->texts.items + a.integer, was->texts.items + b.integer) : a.integer == b.integer;
}

static void keep_copy(RpMemory *to, const RpMemory *from) {
    static const RpStateField fields[] = {RP_STATE_ARRAY(RpMemory, data), RP_STATE_ARRAY(RpMemory, texts),
                                          RP_STATE_ARRAY(RpMemory, objects)};
    rp_state_copy((RpStateTable){fields, RP_COUNT(fields)}, to, from);
}

/* Its length; then for each value that has changed, its place less the last one's, and itself; then 0. */
static void put_memory(const Writer *writer, RpWrittenFormulas *written) {
    const RpMemory *memory = &writer->world->formulas.memory;
    int changed = 0;
    put(writer, memory->data.count);
    for (int at = 0, last = -1; at < memory->data.count; at++) {
        RpDatum datum = memory->data.items[at];
        if (is_unchanged(memory, &written->memory, at)) continue;
        put(writer, at - last);
        put(writer, datum.type);
        if (datum.type >= RP_DATUM_TABLE) put(writer, datum.size);
        if (has_text(datum))
            rp_put_text(writer->out, memory->texts.items + datum.integer);
        else if (datum.type == RP_DATUM_OBJECT)
            put_object(writer, memory->objects.items[datum.integer]);
        else
            rp_put_varint(writer->out, rp_zigzag((uint64_t)datum.integer));
        last = at;
        changed++;
    }
    put(writer, 0);
    keep_copy(&written->memory, memory);
    written->memory_due = changed / VALUES_A_STEP;
}

/* For each that has changed, its place from 1, its value and its initial one; then 0. */
static void put_variables(const Writer *writer, RpWrittenFormulas *written) {
    const RpFormulas *formulas = &writer->world->formulas;
    while (written->variables.count < formulas->variables.count)
        rp_array_push(&written->variables, (RpVariable){.value = NAN});
    for (int i = 0; i < formulas->variables.count; i++) {
        RpVariable now = formulas->variables.items[i], *was = &written->variables.items[i];
        if (now.value == was->value && now.initial == was->initial) continue;
        put(writer, i + 1);
        rp_put_real(writer->out, now.value);
        rp_put_real(writer->out, now.initial);
        *was = now;
    }
    put(writer, 0);
}

static uint64_t hash_definitions(const RpFormulas *formulas) {
    const RpBlob texts[] = {formulas->status.stop, formulas->status.goal, formulas->status.script};
    uint64_t hash = rp_hash_bytes(0, texts, sizeof texts);
    for (int i = 0; i < formulas->list.count; i++)
        hash = rp_hash_bytes(hash, &formulas->list.items[i], offsetof(RpFormula, rank));
    for (int i = 0; i < formulas->variables.count; i++)
        hash = rp_hash_bytes(hash, &formulas->variables.items[i].low, sizeof(RpVariable) - offsetof(RpVariable, low));
    return rp_hash_bytes(hash, formulas->watches.items, (size_t)formulas->watches.count * sizeof(RpWatch));
}

static uint64_t hash_names(const RpNames *names) {
    if (!names->joints.count && !names->parts.count) return 0;
    uint64_t hash = rp_hash_bytes(0, names->joints.items, (size_t)names->joints.count * sizeof(RpNameTag));
    return rp_hash_bytes(hash, names->parts.items, (size_t)names->parts.count * sizeof(RpNameTag));
}

bool rp_put_formulas(RpBytes *out, RpWrittenFormulas *written, const RpWorld *world, bool is_step,
                     RpPlaceOfObject *place_of, const void *context) {
    const RpFormulas *formulas = &world->formulas;
    const RpFormulaStatus *status = &formulas->status;
    const Writer writer = {out, world, place_of, context};
    uint64_t names = is_step && !status->script.entry ? written->names : hash_names(&world->names);
    uint64_t definitions = is_step || !formulas->hooks ? written->definitions : hash_definitions(formulas);
    bool defines = definitions != written->definitions, renames = names != written->names;
    if (!formulas->hooks && !renames && status->won == written->won && world->keys == world->held_keys) return false;
    bool remembers = status->script.entry && (!is_step || --written->memory_due < 0);
    written->names = names;
    written->definitions = definitions;
    written->won = status->won;
    if (defines) written->variables.count = written->memory.data.count = 0;
    put(&writer, renames * HAS_NAMES | defines * HAS_DEFINITIONS | remembers * HAS_MEMORY | status->won * WON |
                     status->stop_holds * STOP_HOLDS | status->script_has_failed * SCRIPT_HAS_FAILED);
    put(&writer, is_step ? 0 : status->steps + (int64_t)1);
    rp_put_varint(out, world->keys & ~world->held_keys);
    if (renames) put_names(&writer);
    if (defines) put_definitions(&writer);
    if (remembers) put_memory(&writer, written);
    put_variables(&writer, written);
    return true;
}

typedef struct Reader {
    RpCursor *in;
    RpWorld *world;
    RpObjectAtPlace *object_at;
    const void *context;
    RpBytes text;
} Reader;

static bool gets_text(Reader *reader) {
    rp_get_text(reader->in, &reader->text);
    return !reader->in->failed && reader->text.count;
}

static RpObject get_object(Reader *reader) {
    int kind = rp_get_index(reader->in, OBJECT_KINDS), table = rp_get_index(reader->in, INT32_MAX);
    int index = rp_get_index(reader->in, INT32_MAX);
    if (kind == THE_WORLD) return rp_world_object();
    RpObject object = kind == A_BODY            ? rp_body_object((RpBodyId){table, (uint32_t)index})
                      : kind == A_JOINT_OR_PART ? reader->object_at(reader->context, (RpRecordedPlace){table, index})
                                                : rp_world_object();
    return rp_is_object(object) && rp_object_exists(reader->world, object) ? object : rp_gone_object((uint32_t)index);
}

static void get_names(Reader *reader) {
    reader->world->names.joints.count = reader->world->names.parts.count = 0;
    while (gets_text(reader)) rp_object_set_name(reader->world, get_object(reader), reader->text.items);
}

static void take_definitions(RpWorld *world, const RpWorld *from) {
    RpFormulas *formulas = &world->formulas;
    formulas->list.count = formulas->uses.count = formulas->variables.count = formulas->watches.count = 0;
    formulas->make = from->formulas.make;
    for (int i = 0; i < from->formulas.variables.count; i++) rp_variable_copy(world, from, i);
    for (const RpWatch *watch = from->formulas.watches.items;
         watch < from->formulas.watches.items + from->formulas.watches.count; watch++)
        rp_watch_add(world, rp_world_text(from, watch->name), rp_world_text(from, watch->text));
    rp_condition_set(world, &formulas->status.stop, rp_world_text(from, from->formulas.status.stop));
    rp_condition_set(world, &formulas->status.goal, rp_world_text(from, from->formulas.status.goal));
    rp_script_set(world, rp_world_text(from, from->formulas.status.script));
}

/* A formula for a property that today's build lacks is left out. */
static void get_definitions(Reader *reader) {
    RpWorld *world = reader->world, *file = rp_world_create(1);
    RpBytes text = {0};
    reader->in->failed |=
        !gets_text(reader) || !rp_world_read(file, "", reader->text.items, (size_t)reader->text.count, &(RpError){0});
    if (!reader->in->failed) take_definitions(world, file);
    rp_world_destroy(file);
    world->formulas.status.seed = rp_get_varint(reader->in) % ((uint64_t)1 << 52);
    while (gets_text(reader)) {
        RpField field;
        rp_get_text(reader->in, &text);
        RpObject object = get_object(reader);
        reader->in->failed |= !text.count || text.items[0] != '=' || text.count > RP_MAX_FORMULA_BYTES;
        if (reader->in->failed || !rp_object_exists(world, object) ||
            !rp_field_named(object, reader->text.items, &field))
            continue;
        RpFormula formula = rp_formula_draft(world, text.items);
        formula.field = field;
        formula.step = RP_NONE;
        rp_formula_add(world, formula);
    }
    while (gets_text(reader)) rp_name_mark_gone(world, reader->text.items);
    rp_array_free(&text);
}

static RpDatum get_datum(Reader *reader, RpMemory *memory) {
    RpDatum datum = {(RpDatumType)rp_get_index(reader->in, RP_DATUM_CELL + 1), .integer = 0};
    if (datum.type >= RP_DATUM_TABLE) datum.size = rp_get_index(reader->in, RP_MAX_KEPT_VALUES);
    if (datum.type == RP_DATUM_OBJECT) return rp_memory_add_object(memory, get_object(reader));
    if (has_text(datum)) {
        const char *text = gets_text(reader) ? reader->text.items : "";
        return rp_memory_add_text(memory, datum.type, text, strlen(text));
    }
    datum.integer = (int64_t)rp_unzigzag(rp_get_varint(reader->in));
    return datum;
}

static RpDatum copy_datum(RpMemory *to, const RpMemory *from, RpDatum datum) {
    if (datum.type == RP_DATUM_OBJECT) return rp_memory_add_object(to, from->objects.items[datum.integer]);
    if (!has_text(datum)) return datum;
    return rp_memory_add_text(to, datum.type, from->texts.items + datum.integer,
                              strlen(from->texts.items + datum.integer));
}

/* Whether heads stand just where the sizes say. */
static bool is_laid_out(const RpMemory *memory) {
    int next_head = 0;
    for (int at = 0; at < memory->data.count; at++) {
        RpDatum datum = memory->data.items[at];
        if ((datum.type >= RP_DATUM_TABLE) != (at == next_head)) return false;
        if (datum.type == RP_DATUM_CELL ? datum.size != 1 : datum.size % 2) return false;
        if (at == next_head) next_head += 1 + datum.size;
    }
    return next_head == memory->data.count;
}

static void get_memory(Reader *reader) {
    RpMemory *old = &reader->world->formulas.memory, new = {0};
    RpCursor *in = reader->in;
    int count = rp_get_index(in, RP_MAX_KEPT_VALUES + 1), next = rp_get_index(in, count + 1) - 1;
    if (next < 0 && count == old->data.count) return;
    for (int at = 0; at < count && !in->failed; at++) {
        in->failed = (at != next && at >= old->data.count) || new.texts.count > 2 * RP_MAX_KEPT_TEXT;
        if (in->failed) break;
        RpDatum datum = at == next ? get_datum(reader, &new) : copy_datum(&new, old, old->data.items[at]);
        rp_array_push(&new.data, datum);
        if (at == next) next += rp_get_index(in, count - at);
    }
    in->failed |= !is_laid_out(&new);
    rp_memory_free(in->failed ? &new : old);
    if (!in->failed) *old = new;
    rp_interpreter_forget_globals(reader->world);
}

void rp_get_formulas(RpCursor *in, RpWorld *world, RpObjectAtPlace *object_at, const void *context) {
    RpFormulas *formulas = &world->formulas;
    Reader reader = {in, world, object_at, .context = context};
    int flags = rp_get_index(in, FLAGS_END), steps = rp_get_index(in, INT32_MAX);
    world->keys = world->held_keys | rp_get_varint(in);
    if (flags & HAS_NAMES) get_names(&reader);
    if (flags & HAS_DEFINITIONS) get_definitions(&reader);
    if (flags & HAS_MEMORY) get_memory(&reader);
    for (int place; (place = rp_get_index(in, formulas->variables.count + 1)) != 0;) {
        formulas->variables.items[place - 1].value = rp_get_real(in, DBL_MAX);
        formulas->variables.items[place - 1].initial = rp_get_real(in, DBL_MAX);
    }
    formulas->status.steps =
        steps ? steps - 1 : formulas->status.steps + (formulas->hooks && formulas->status.steps < INT32_MAX);
    formulas->status.won = flags & WON;
    formulas->status.stop_holds = flags & STOP_HOLDS;
    formulas->status.script_has_failed = flags & SCRIPT_HAS_FAILED;
    rp_array_free(&reader.text);
}
