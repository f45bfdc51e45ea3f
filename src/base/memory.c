#include "base/memory.h"

#include "base/array.h"
#include "base/os/pages.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* From this size, misses in the table of pages are much of what a pass over a block costs. */
#define LARGE_BLOCK (4u << 20)

static void *or_exit(void *block) {
    if (block) return block;
    fputs("rumpus: out of memory\n", stderr);
    exit(1);
}

void *rp_allocate(size_t count, size_t size) { return or_exit(calloc(count ? count : 1, size ? size : 1)); }

void *rp_reallocate(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) return or_exit(NULL);
    size_t bytes = count * size;
    block = or_exit(realloc(block, bytes ? bytes : 1));
    if (bytes >= LARGE_BLOCK) rp_prefer_large_pages(block, bytes);
    return block;
}

void *rp_array_grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size) {
    int64_t roomy = (int64_t)wanted + wanted / 2 + 8;
    *capacity = roomy < INT32_MAX ? (int32_t)roomy : INT32_MAX;
    return rp_reallocate(items, (size_t)*capacity, item_size);
}
