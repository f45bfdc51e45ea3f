#include "base/arena.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64, SMALLEST_BLOCK = 4096, SPARE_BYTES = 4 << 20 };

typedef struct RpArenaBlock {
    struct RpArenaBlock *older;
    size_t size;
    char *bytes;
} RpArenaBlock;

static void add_block(RpArena *arena, size_t size) {
    RpArenaBlock *block = rp_reallocate(NULL, 1, sizeof *block + ALIGNMENT + size);
    char *start = (char *)(block + 1);
    *block = (RpArenaBlock){arena->block, size, start + -(uintptr_t)start % ALIGNMENT};
    arena->block = block;
    arena->used = 0;
}

void *rp_arena_take(RpArena *arena, size_t bytes) {
    bytes += -bytes % ALIGNMENT;
    if (!arena->block || arena->used + bytes > arena->block->size)
        add_block(arena, bytes > SMALLEST_BLOCK ? bytes : SMALLEST_BLOCK);
    arena->used += bytes;
    arena->taken += bytes;
    return arena->block->bytes + arena->used - bytes;
}

void *rp_arena_take_zeroed(RpArena *arena, size_t bytes) { return memset(rp_arena_take(arena, bytes), 0, bytes); }

void rp_arena_reset(RpArena *arena) {
    bool is_too_roomy = arena->block && arena->taken && arena->block->size > 16 * arena->taken + SPARE_BYTES;
    if (is_too_roomy || (arena->block && arena->block->older)) {
        size_t roomy = arena->taken + arena->taken / 2;
        rp_arena_free(arena);
        add_block(arena, roomy);
    }
    arena->used = arena->taken = 0;
}

void rp_arena_free(RpArena *arena) {
    while (arena->block) {
        RpArenaBlock *older = arena->block->older;
        free(arena->block);
        arena->block = older;
    }
    *arena = (RpArena){0};
}
