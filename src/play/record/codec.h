/* How a replay's record stores the properties of anything: by name, as changes from what it stored before. It starts
 * with a dictionary of its tables, so that a build whose structs differ still finds what it knows. */
#pragma once

#include "base/bytes.h"
#include "base/property.h"
#include "base/ring.h"

/* Whole numbers take seven bits a byte, lowest first. A signed one has its sign in its lowest bit. */
static inline uint8_t *rp_varint_at(uint8_t *at, uint64_t value) {
    for (; value >= 0x80; value >>= 7) *at++ = (uint8_t)(value | 0x80);
    *at = (uint8_t)value;
    return at + 1;
}
static inline uint64_t rp_zigzag(uint64_t value) { return value << 1 ^ (0 - (value >> 63)); }
static inline uint64_t rp_unzigzag(uint64_t value) { return value >> 1 ^ (0 - (value & 1)); }
/* Adding this leaves the nearest whole number in a double's low bits, which is quicker than a call to round. */
static inline uint64_t rp_nearest_whole(double value) {
    union {
        double real;
        uint64_t bits;
    } shifted = {value + 0x1.8p52};
    return fabs(value) < 0x1p51 ? shifted.bits - 0x4338000000000000u
                                : (uint64_t)(int64_t)rp_clamp_double(value, -0x1p62, 0x1p62);
}
#define RP_MAX_VARINT 10 /* bytes */

void rp_put_varint(RpBytes *out, uint64_t value);
void rp_put_real(RpBytes *out, double value);
void rp_put_text(RpBytes *out, const char *text);

/* Reading past the end, or anything that makes no sense, sets `failed`. All reads give 0 from then on. */
typedef struct RpCursor {
    const uint8_t *at, *end;
    bool failed;
} RpCursor;

uint64_t rp_get_varint(RpCursor *in);
int rp_get_index(RpCursor *in, int count);
/* Of things that take at least a byte each. */
int rp_get_count(RpCursor *in);
/* A finite one, held within `most` of 0. */
double rp_get_real(RpCursor *in, double most);
/* Replaces `text`. */
/* A point of a shape, as two reals. A break between rings is two NaNs. */
RpVec rp_get_corner(RpCursor *in, bool may_be_break);
void rp_get_text(RpCursor *in, RpBytes *text);

/* The properties of one kind of thing, with its groups opened out. */
typedef struct RpRecordField {
    const RpProperty *property;
    const char *group;     /* or NULL */
    uint32_t offset, size; /* of all that it takes in a record */
    int first;             /* value, from 1 */
    int type, count;       /* as the file has them */
} RpRecordField;

#define RP_INDEXED_WORDS 64

typedef struct RpRecordTable {
    RpSchema schema;
    RP_ARRAY(RpRecordField) fields;
    int width; /* in values */
    /* To find changes quickly: for each of a record's first 8-byte words, a bit for each of the first 64 fields that
     * lies in it. Fields that reach past those words are `unindexed`. */
    uint64_t fields_in[RP_INDEXED_WORDS], unindexed;
    int words;
} RpRecordTable;

RpRecordTable rp_record_table(RpSchema schema, RpProperties more);
void rp_put_table(RpBytes *out, const RpRecordTable *table);
/* Adds what differs from `old`, and makes that the same; it is NULL for a new thing. Unless `exact`, most real numbers
 * are rounded to 1/4096. False if that came to nothing. */
bool rp_put_changes(RpBytes *out, const RpRecordTable *table, void *old, const void *record, const RpPool *pool,
                    bool exact);

/* A table as a file has it. A reader keeps `width` doubles for each thing, all 0 for a new one. */
typedef struct RpStoredField {
    const RpProperty *property; /* today's, or NULL */
    int type, count, first;
    RpInts choices; /* today's index of each, or -1 */
} RpStoredField;

typedef struct RpStoredTable {
    int today; /* an index into today's tables, or -1 */
    RpSchema schema;
    RP_ARRAY(RpStoredField) fields;
    RpInts field_of; /* by value */
    int width;
} RpStoredTable;

RpStoredTable rp_get_table(RpCursor *in, const RpRecordTable *tables, int count);
void rp_stored_table_free(RpStoredTable *table);
void rp_get_changes(RpCursor *in, const RpStoredTable *table, double *values, RpPool *pool);
/* Sets the properties that today's record shares with the file, each held to its range. */
void rp_load_values(const RpStoredTable *table, const double *values, void *record);
