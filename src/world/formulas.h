/* A world's formulas, variables and script, as plain data. The formulas layer works them out. */
#pragma once

#include "base/bytes.h"
#include "world/object.h"

typedef enum {
    RP_WORKED_OUT_ONCE,
    RP_ALWAYS_FOLLOWED,
    RP_FOLLOWED_IF_KINEMATIC,
} RpFormulaTiming;

/* What a script keeps is a list of records, the first of them its globals. Each is a head, and `size` values.
 * Replays hold these numbers, so they never change. */
typedef enum {
    RP_DATUM_NIL,
    RP_DATUM_BOOLEAN,
    RP_DATUM_INTEGER,
    RP_DATUM_NUMBER,
    RP_DATUM_TEXT,      /* `integer` is where it starts in `texts` */
    RP_DATUM_BUILTIN,   /* likewise, its name: "math.sin" */
    RP_DATUM_OBJECT,    /* an index into `objects` */
    RP_DATUM_REFERENCE, /* the number of a record */
    /* Heads. */
    RP_DATUM_TABLE,    /* keys and values in turn */
    RP_DATUM_FUNCTION, /* `integer` counts the script's functions; then each upvalue's name, and its cell */
    RP_DATUM_CELL,     /* the value of a local that functions share */
} RpDatumType;

RP_STATE_BEGIN
/* One number or switch of an object: an RpPropertyPath with indices in place of pointers. */
typedef struct RpField {
    RpObject object;
    int32_t section, shape, group, member, index;
} RpField;

typedef struct RpFormula {
    RpField field;
    RpBlob text;  /* starts with "=" */
    int32_t rank; /* among those with the same text, so that each draws its own random numbers */
    RpFormulaTiming timing;
    int32_t step;  /* at which it was worked out, if once; RP_NONE if that was before its world was saved */
    double result; /* NaN if it had none */
    double stored; /* what the field held just after */
} RpFormula;

typedef struct RpVariable {
    double value;
    double initial;         /* before a script changed it */
    double low, high, step; /* of its slider; each may be NaN */
    RpBlob name, unit;
    bool is_switch;
    uint8_t unused[7];
} RpVariable;

typedef struct RpWatch {
    RpBlob name, text;
} RpWatch;

typedef struct RpDatum {
    RpDatumType type;
    int32_t size;
    union {
        int64_t integer;
        double number;
    };
} RpDatum;

typedef struct RpFormulaStatus {
    uint64_t seed;      /* below 2^52, so that a file can hold it */
    uint64_t keys_read; /* that formulas or the script have asked for, as in world/keys.h */
    RpBlob stop, goal, script;
    RpBlob fault;  /* the first since the last edit: its place and cause */
    int32_t steps; /* that `t` has counted */
    bool stop_holds;
    bool won;
    bool pauses; /* `stop` became true, or the goal was reached, in the last step */
    bool script_has_failed;
} RpFormulaStatus;
RP_STATE_END

typedef struct RpMemory {
    RP_ARRAY(RpDatum) data; /* empty until the script has started */
    RpBytes texts;          /* each ends with a zero */
    RP_ARRAY(RpObject) objects;
} RpMemory;

typedef struct RpInterpreter RpInterpreter;

/* How the step reaches the layer above. */
typedef struct RpFormulaHooks {
    void (*before_step)(RpWorld *world);
    void (*after_step)(RpWorld *world);
} RpFormulaHooks;

/* Adds what the first record describes, as an item of a world file would. */
typedef bool RpItemMaker(RpWorld *world, const RpMemory *description, RpObject *made, RpError *error);

typedef struct RpFormulas {
    RP_ARRAY(RpFormula) list;
    RpInts uses; /* by the entry of a text: how many formulas have had it */
    RP_ARRAY(RpVariable) variables;
    RP_ARRAY(RpWatch) watches;
    RpMemory memory;
    RpFormulaStatus status;

    /* Not part of the state. */
    const RpFormulaHooks *hooks; /* NULL in a world that has never had any */
    RpItemMaker *make;
    RpInterpreter *interpreter; /* holds nothing that cannot be made again, so it is dropped at any change */
    void (*free_interpreter)(RpInterpreter *interpreter);
} RpFormulas;

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot have them */
#define RP_STATE_FORMULAS(Struct, field)                                                                               \
    RP_STATE_ARRAY(Struct, field.list), RP_STATE_ARRAY(Struct, field.uses), RP_STATE_ARRAY(Struct, field.variables),   \
        RP_STATE_ARRAY(Struct, field.watches), RP_STATE_ARRAY(Struct, field.memory.data),                              \
        RP_STATE_ARRAY(Struct, field.memory.texts), RP_STATE_ARRAY(Struct, field.memory.objects),                      \
        RP_STATE_VALUE(Struct, field.status)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void rp_drop_interpreter(RpFormulas *formulas) {
    if (formulas->interpreter) formulas->free_interpreter(formulas->interpreter);
    formulas->interpreter = NULL;
}

static inline void rp_memory_clear(RpMemory *memory) {
    memory->data.count = memory->texts.count = memory->objects.count = 0;
}

static inline void rp_memory_free(RpMemory *memory) {
    rp_array_free(&memory->data);
    rp_array_free(&memory->texts);
    rp_array_free(&memory->objects);
}

/* A datum of type RP_DATUM_TEXT or RP_DATUM_BUILTIN. */
static inline RpDatum rp_memory_add_text(RpMemory *memory, RpDatumType type, const char *text, size_t length) {
    RpDatum datum = {type, .integer = memory->texts.count};
    rp_bytes_add(&memory->texts, text, length);
    rp_bytes_add(&memory->texts, "", 1);
    return datum;
}

static inline RpDatum rp_memory_add_object(RpMemory *memory, RpObject object) {
    rp_array_push(&memory->objects, object);
    return (RpDatum){RP_DATUM_OBJECT, .integer = memory->objects.count - 1};
}

/* Adding RP_STEP again and again would drift off the whole steps. */
static inline double rp_one_step_on(double seconds) {
    return (round(seconds * RP_STEPS_PER_SECOND) + 1) / RP_STEPS_PER_SECOND;
}

static inline void rp_formulas_win(RpFormulas *formulas) {
    formulas->status.pauses |= !formulas->status.won;
    formulas->status.won = true;
}
