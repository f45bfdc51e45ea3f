/* Sorting that gives the same order on every system, which qsort does not promise. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Ascending, in place. */
void rp_sort_ints(int32_t *items, int count);

/* As qsort, but equal items keep their order. */
void rp_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *));

/* A stable counting sort. Fills `order` with the indices 0 to count - 1 by rising key, and `starts`, which has
 * key_count + 1 places, with where each key's run begins. */
void rp_sort_by_key(const int32_t *keys, int count, int key_count, int32_t *starts, int32_t *order);
