/* The data in a file of Thyme, the language of Algodoo and Phun. Nothing is run: a value that is not a constant is
 * only known to be a script. */
#pragma once

#include "base/bytes.h"
#include "base/task.h"
#include "base/vec.h"

#define RP_THYME_MAX_DEPTH 200 /* of brackets */
#define RP_THYME_MAX_VALUES 4000000

typedef enum {
    RP_THYME_NUMBER, /* true and false too */
    RP_THYME_TEXT,
    RP_THYME_LIST,
    RP_THYME_BLOCK, /* of named values */
    RP_THYME_SCRIPT,
    RP_THYME_NOTHING, /* a function that does nothing */
} RpThymeType;

/* A list or a block is followed by all that it holds. */
typedef struct RpThymeValue {
    RpThymeType type;
    int32_t span;     /* of values, with itself */
    const char *name; /* not ended by a NUL; none in a list */
    int32_t name_length;
    bool is_live;    /* it is what a script gives for the variables as they were saved */
    bool is_setting; /* a block that is written with an arrow */
    union {
        double number;
        int32_t text; /* where it starts in the file's texts */
    };
} RpThymeValue;

/* All zero is an empty one. */
typedef struct RpThyme {
    RP_ARRAY(RpThymeValue) values; /* the first is a block of all statements, each named as "Scene.addBox" is */
    RpBytes texts;
} RpThyme;

/* `source` is UTF-8, and must outlast the result. Free that whether or not this fails. */
bool rp_thyme_read(RpThyme *file, const char *source, RpTask *task, RpError *error);
void rp_thyme_free(RpThyme *file);

/* To visit what a list or a block holds. Both give NULL past the last, and the first allows NULL. */
static inline const RpThymeValue *rp_thyme_first(const RpThymeValue *parent) {
    return parent && parent->span > 1 ? parent + 1 : NULL;
}
static inline const RpThymeValue *rp_thyme_next(const RpThymeValue *parent, const RpThymeValue *item) {
    return item + item->span < parent + parent->span ? item + item->span : NULL;
}
#define RP_THYME_EACH(item, parent)                                                                                    \
    for (const RpThymeValue *(item) = rp_thyme_first(parent); (item); (item) = rp_thyme_next(parent, item))

/* Names are in any letter case. */
bool rp_thyme_is_named(const RpThymeValue *value, const char *name);
/* The last of that name in a block, which may be NULL; or NULL. */
const RpThymeValue *rp_thyme_find(const RpThymeValue *block, const char *name);
/* Of statements: "Sim" and "gravity" give the last of `Sim.gravity = ...` and `Sim -> {gravity = ...}`. */
const RpThymeValue *rp_thyme_setting(const RpThyme *file, const char *object, const char *name);

/* Each takes NULL, and gives `otherwise` for what is not of its kind. NaN is no number, but infinity is. */
double rp_thyme_number(const RpThymeValue *value, double otherwise);
const char *rp_thyme_text(const RpThyme *file, const RpThymeValue *value, const char *otherwise);
/* False unless it is a list that starts with `count` finite numbers. */
bool rp_thyme_numbers(const RpThymeValue *value, int count, double *numbers);
