/* Memory for the length of one job. It is taken piece by piece and given back all at once, and once the arena has
 * grown to the job's size it allocates nothing. All zero is an empty one. */
#pragma once

#include <stddef.h>

typedef struct RpArena {
    struct RpArenaBlock *block;
    size_t used;  /* of the newest block */
    size_t taken; /* since the last reset */
} RpArena;

#define RP_TAKE(arena, Type, count) ((Type *)rp_arena_take(arena, (size_t)(count) * sizeof(Type)))
#define RP_TAKE_ZEROED(arena, Type, count) ((Type *)rp_arena_take_zeroed(arena, (size_t)(count) * sizeof(Type)))

/* On a cache line's boundary, and not initialised. */
void *rp_arena_take(RpArena *arena, size_t bytes) __attribute__((returns_nonnull));
void *rp_arena_take_zeroed(RpArena *arena, size_t bytes) __attribute__((returns_nonnull));
void rp_arena_reset(RpArena *arena);
void rp_arena_free(RpArena *arena);
