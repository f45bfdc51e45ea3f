/* Simulated state is plain data: values and arrays of values, with indices in place of pointers. One table of a
 * struct's fields drives its copy, hash and release, so no field can be in one and missing from another. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Structs that are hashed stand between these, which make padding (whose bytes are arbitrary) a build error. */
#define RP_STATE_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define RP_STATE_END _Pragma("GCC diagnostic pop")

typedef struct RpStateField {
    size_t offset;
    size_t size; /* of the value, or of one item of an RP_ARRAY */
    bool is_array;
} RpStateField;

#define RP_STATE_VALUE(Struct, field)                                                                                  \
    { offsetof(Struct, field), sizeof(((Struct *)0)->field), false }
#define RP_STATE_ARRAY(Struct, field)                                                                                  \
    { offsetof(Struct, field), sizeof(*((Struct *)0)->field.items), true }

typedef struct RpStateTable {
    const RpStateField *fields;
    int count;
} RpStateTable;

/* `to` is all zero or a live struct, whose arrays are reused. */
void rp_state_copy(RpStateTable table, void *to, const void *from);
uint64_t rp_state_hash(RpStateTable table, const void *state, uint64_t hash);
/* What a copy would take on the heap. */
size_t rp_state_bytes(RpStateTable table, const void *state);
void rp_state_free(RpStateTable table, void *state);

/* Folds bytes into a running hash. */
uint64_t rp_hash_bytes(uint64_t hash, const void *bytes, size_t size);
