#include "base/state.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

#define SPARE_BYTES 65536

typedef RP_ARRAY(char) AnyArray;

static AnyArray array_at(const void *state, RpStateField field) {
    AnyArray array;
    memcpy(&array, (const char *)state + field.offset, sizeof array);
    return array;
}

static void set_array(void *state, RpStateField field, AnyArray array) {
    memcpy((char *)state + field.offset, &array, sizeof array);
}

static void copy_array(RpStateField field, void *to, const void *from) {
    AnyArray source = array_at(from, field), target = array_at(to, field);
    /* Going back from a huge world to a small one gives the room back. */
    bool is_too_roomy = (size_t)target.capacity * field.size > 8 * (size_t)source.count * field.size + SPARE_BYTES;
    if (source.count > target.capacity || is_too_roomy) {
        target.capacity = source.count + !source.count;
        target.items = rp_reallocate(target.items, (size_t)target.capacity, field.size);
    }
    target.count = source.count;
    if (source.count) memcpy(target.items, source.items, (size_t)source.count * field.size);
    set_array(to, field, target);
}

void rp_state_copy(RpStateTable table, void *to, const void *from) {
    for (int i = 0; i < table.count; i++) {
        const RpStateField *field = &table.fields[i];
        if (field->is_array)
            copy_array(*field, to, from);
        else
            memcpy((char *)to + field->offset, (const char *)from + field->offset, field->size);
    }
}

static inline uint64_t mix_word(uint64_t hash, const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}

/* A long one goes in four strands, as each word of one has to wait for the last. */
static uint64_t hash_array(uint64_t hash, const char *bytes, size_t size) {
    if (size < 4096) return rp_hash_bytes(hash, bytes, size);
    uint64_t a = hash, b = ~hash, c = hash + size, d = hash - size;
    for (; size >= 32; bytes += 32, size -= 32)
        a = mix_word(a, bytes), b = mix_word(b, bytes + 8), c = mix_word(c, bytes + 16), d = mix_word(d, bytes + 24);
    return rp_hash_bytes(rp_hash_bytes(0, (uint64_t[]){a, b, c, d}, 32), bytes, size);
}

uint64_t rp_state_hash(RpStateTable table, const void *state, uint64_t hash) {
    for (int i = 0; i < table.count; i++) {
        const RpStateField *field = &table.fields[i];
        if (field->is_array) {
            AnyArray array = array_at(state, *field);
            hash = hash_array(hash, array.items, (size_t)array.count * field->size);
        } else {
            hash = rp_hash_bytes(hash, (const char *)state + field->offset, field->size);
        }
    }
    return hash;
}

size_t rp_state_bytes(RpStateTable table, const void *state) {
    size_t bytes = 0;
    for (int i = 0; i < table.count; i++)
        if (table.fields[i].is_array) bytes += (size_t)array_at(state, table.fields[i]).count * table.fields[i].size;
    return bytes;
}

void rp_state_free(RpStateTable table, void *state) {
    for (int i = 0; i < table.count; i++) {
        const RpStateField *field = &table.fields[i];
        if (!field->is_array) continue;
        free(array_at(state, *field).items);
        set_array(state, *field, (AnyArray){0});
    }
}

uint64_t rp_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    hash = rp_scramble(hash + size + 1);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        char last[sizeof(uint64_t)] = {0};
        const char *word = (const char *)bytes + at;
        hash = mix_word(hash, size - at >= sizeof last ? word : memcpy(last, word, size - at));
    }
    return rp_scramble(hash);
}
