/* Interned values of any length, such as texts and lists. A pool is plain data, and a value in it never changes, so a
 * struct that holds a handle can still be copied, hashed and compared as bytes. All zero is an empty pool. */
#pragma once

#include "base/array.h"
#include "base/state.h"

RP_STATE_BEGIN
/* Within one pool, equal values have equal handles. Zero is the empty value. */
typedef struct RpBlob {
    int32_t entry; /* from 1 */
} RpBlob;

typedef struct RpPoolEntry {
    int32_t word, size; /* where it starts, and its bytes */
} RpPoolEntry;
RP_STATE_END

typedef struct RpPool {
    RP_ARRAY(uint64_t) words;
    RP_ARRAY(RpPoolEntry) entries;
    RP_ARRAY(RpBlob) slots; /* a hash table, a power of two long */
} RpPool;

/* For the state table of a struct that has one. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the name of a member */
#define RP_STATE_POOL(Struct, field)                                                                                   \
    RP_STATE_ARRAY(Struct, field.words), RP_STATE_ARRAY(Struct, field.entries), RP_STATE_ARRAY(Struct, field.slots)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `bytes` must not lie in the pool, unless they are a whole value. */
RpBlob rp_pool_add(RpPool *pool, const void *bytes, size_t size);
RpBlob rp_pool_add_text(RpPool *pool, const char *text);
/* The empty value if the pool does not have it. */
RpBlob rp_pool_find_text(const RpPool *pool, const char *text);

/* Aligned for any type and followed by a zero byte. Good until the next value is added. */
const void *rp_pool_bytes(const RpPool *pool, RpBlob blob);
size_t rp_pool_size(const RpPool *pool, RpBlob blob);
static inline const char *rp_pool_text(const RpPool *pool, RpBlob blob) { return rp_pool_bytes(pool, blob); }

void rp_pool_free(RpPool *pool);
