#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_exit(void *block) {
    if (block) return block;
    fputs("rumpus: out of memory\n", stderr);
    exit(1);
}

void *rp_allocate(size_t count, size_t size) { return or_exit(calloc(count ? count : 1, size ? size : 1)); }

void *rp_reallocate(void *block, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) return or_exit(NULL);
    size_t bytes = count * size;
    return or_exit(realloc(block, bytes ? bytes : 1));
}
