#include "base/pool.h"

#include <string.h>

static const uint64_t empty;

const void *rp_pool_bytes(const RpPool *pool, RpBlob blob) {
    return blob.entry ? pool->words.items + pool->entries.items[blob.entry - 1].word : &empty;
}

size_t rp_pool_size(const RpPool *pool, RpBlob blob) {
    return blob.entry ? (size_t)pool->entries.items[blob.entry - 1].size : 0;
}

/* The slot that has the value, or the empty one where it would go. */
static RpBlob *slot_for(const RpPool *pool, const void *bytes, size_t size) {
    uint64_t mask = (uint64_t)pool->slots.count - 1;
    for (uint64_t at = rp_hash_bytes(0, bytes, size);; at++) {
        RpBlob *slot = &pool->slots.items[at & mask];
        if (!slot->entry || (rp_pool_size(pool, *slot) == size && !memcmp(rp_pool_bytes(pool, *slot), bytes, size)))
            return slot;
    }
}

static void double_slots(RpPool *pool) {
    int count = pool->slots.count ? 2 * pool->slots.count : 16;
    rp_array_resize(&pool->slots, count);
    for (int i = 0; i < count; i++) pool->slots.items[i] = (RpBlob){0};
    for (RpBlob blob = {1}; blob.entry <= pool->entries.count; blob.entry++)
        *slot_for(pool, rp_pool_bytes(pool, blob), rp_pool_size(pool, blob)) = blob;
}

RpBlob rp_pool_add(RpPool *pool, const void *bytes, size_t size) {
    if (!size) return (RpBlob){0};
    if (2 * pool->entries.count >= pool->slots.count) double_slots(pool);
    RpBlob *slot = slot_for(pool, bytes, size);
    if (slot->entry) return *slot;

    int start = pool->words.count, end = start + (int)(size / sizeof(uint64_t)) + 1;
    rp_array_resize(&pool->words, end);
    pool->words.items[end - 1] = 0;
    memcpy(pool->words.items + start, bytes, size);
    rp_array_push(&pool->entries, (RpPoolEntry){start, (int32_t)size});
    return *slot = (RpBlob){pool->entries.count};
}

RpBlob rp_pool_add_text(RpPool *pool, const char *text) { return rp_pool_add(pool, text, strlen(text)); }

RpBlob rp_pool_find_text(const RpPool *pool, const char *text) {
    return pool->slots.count ? *slot_for(pool, text, strlen(text)) : (RpBlob){0};
}

void rp_pool_free(RpPool *pool) {
    rp_array_free(&pool->words);
    rp_array_free(&pool->entries);
    rp_array_free(&pool->slots);
}
