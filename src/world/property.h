/* A table of a struct's properties drives its loading, saving and checking, so none of them knows any one struct.
 *
 * To read a record: rp_record_reset, store each property that is given, then rp_record_check. To write one: give each
 * property that applies and is required or not at its default. A default of NaN stands for "not given". */
#pragma once

#include "base/error.h"
#include "physics/types.h"

typedef enum {
    RP_PROPERTY_BOOL,
    RP_PROPERTY_INT,    /* int32_t */
    RP_PROPERTY_FLOAT,  /* a list of two also serves for an RpVec */
    RP_PROPERTY_DOUBLE, /* a list of two for an RpPoint, of four for an RpBox */
    RP_PROPERTY_CHOICE, /* an index into `choices`, in an integer of any size */
    RP_PROPERTY_BITS,   /* uint32_t */
    RP_PROPERTY_COLOR,  /* uint32_t 0xRRGGBBAA; 0 leaves it to the material */
    RP_PROPERTY_TEXT,   /* char[size]: UTF-8, zero to the end */
    RP_PROPERTY_BODY,   /* RpBodyId; nothing where there is none, or it has gone */
    RP_PROPERTY_POINTS, /* the `points` and `point_count` of an RpShapeDef */
    RP_PROPERTY_GROUP,  /* an object of `members`, whose offsets are in the same record */
} RpPropertyType;

enum {
    RP_REQUIRED = 1 << 0,
    RP_POSITIVE = 1 << 1, /* 0 or less is refused as such, before the range is looked at */
    RP_VARIANT = 1 << 2,  /* the choice, first in its table, that says which other properties apply */
    RP_OWNED = 1 << 3,    /* a body that belongs to this part, and so to no other */
    RP_PROGRESS = 1 << 4, /* changes as the world runs: saved, but not for people to set */
    RP_OPTIONAL = 1 << 5, /* may be NaN */
    RP_FRAME = 1 << 6,    /* a body that the part rides on, in whose frame its places then are */
    RP_VITAL = 1 << 7,    /* a body that the part does not own, but does not outlast */
};

typedef struct RpProperty RpProperty;

typedef struct RpProperties {
    const RpProperty *items;
    int count;
} RpProperties;

struct RpProperty {
    const char *name;
    RpPropertyType type;
    int count;                  /* 0: one value; else a list of this many */
    size_t offset, size;        /* the size of one value */
    size_t count_offset;        /* not 0: the list may be shorter, and this int32_t has its length */
    const char *unit;           /* NULL for a pure number */
    double low, high;           /* for each number, both allowed */
    const char *const *choices; /* ends with NULL */
    RpProperties members;
    uint32_t variants; /* a bit for each variant that has it; 0 is all */
    uint32_t flags;
};

typedef struct RpSchema {
    const char *name; /* "body", "ragdoll" */
    size_t size;
    RpProperties properties;
    void (*set_defaults)(void *record); /* on a record of zeros */
} RpSchema;

void rp_record_reset(const RpSchema *schema, void *record);
/* Holds each property to its range. The message reads "radius: must be above 0". */
bool rp_record_check(const RpSchema *schema, const void *record, RpError *error);

/* NULL if there is none of that name. */
const RpProperty *rp_property_find(RpProperties properties, const char *name);
/* Whether the record's variant has it. */
bool rp_property_applies(const RpSchema *schema, const RpProperty *property, const void *record);
/* To the bit. */
bool rp_property_same(const RpProperty *property, const void *record, const void *other);

/* How many values it holds now: 1 unless it is a list. */
int rp_property_length(const RpProperty *property, const void *record);
/* Does nothing unless the list may be shorter. */
void rp_property_set_length(const RpProperty *property, void *record, int length);
/* Whether its values go through the two functions below. */
static inline bool rp_property_is_scalar(const RpProperty *property) { return property->type <= RP_PROPERTY_COLOR; }
/* One value. Check a number before it is set. */
double rp_property_get(const RpProperty *property, const void *record, int index);
void rp_property_set(const RpProperty *property, void *record, int index, double value);
/* The message reads "must be at most 1". */
bool rp_property_check(const RpProperty *property, double value, RpError *error);
/* Where a value of any type lies. */
void *rp_property_at(const RpProperty *property, const void *record, int index);

/* For writing tables: {"radius", RP_FLOAT(RpThing, radius), RP_RANGE("m", 1, 9)}. */
#define RP_SIZE_OF(Struct, field) sizeof(((Struct *)0)->field)
#define RP_ONE(kind, Struct, field)                                                                                    \
    .type = RP_PROPERTY_##kind, .offset = offsetof(Struct, field), .size = RP_SIZE_OF(Struct, field)
/* All the values of type `Value` that fill the field. */
#define RP_LIST(kind, Value, Struct, field)                                                                            \
    .type = RP_PROPERTY_##kind, .offset = offsetof(Struct, field), .size = sizeof(Value),                              \
    .count = (int)(RP_SIZE_OF(Struct, field) / (sizeof(Value)))
#define RP_FLOAT(Struct, field) RP_ONE(FLOAT, Struct, field)
#define RP_FLOATS(Struct, field) RP_LIST(FLOAT, float, Struct, field)
#define RP_DOUBLES(Struct, field) RP_LIST(DOUBLE, double, Struct, field)
#define RP_RANGE(unit_name, least, most) .unit = (unit_name), .low = (least), .high = (most)
#define RP_WITHIN(unit_name, most) RP_RANGE(unit_name, -(most), most)
#define RP_PLACE(Struct, field) RP_DOUBLES(Struct, field), RP_WITHIN("m", RP_MAX_POSITION)
#define RP_HEADING(Struct, field) RP_ONE(DOUBLE, Struct, field), RP_WITHIN("rad", 1e4)
#define RP_IN(variant) (1u << (variant)) /* for `variants` */
#define RP_PROPERTIES(table)                                                                                           \
    { table, (int)(sizeof(table) / sizeof((table)[0])) }

#define RP_MAX_ANGLE 1e12 /* angles never wrap */
