#include "base/sort.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void sift_down(int32_t *heap, int at, int count) {
    int32_t item = heap[at];
    for (int child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && heap[child + 1] > heap[child]) child++;
        if (heap[child] <= item) break;
        heap[at] = heap[child];
    }
    heap[at] = item;
}

void rp_sort_ints(int32_t *items, int count) {
    for (int i = count / 2; i-- > 0;) sift_down(items, i, count);
    while (count-- > 1) {
        int32_t largest = items[0];
        items[0] = items[count];
        items[count] = largest;
        sift_down(items, 0, count);
    }
}

/* A merge sort. `spare` has room for half of them. */
static void sort_halves(char *items, size_t count, size_t size, int (*compare)(const void *, const void *),
                        char *spare) {
    if (count < 2) return;
    size_t half = count / 2;
    char *right = items + half * size, *end = items + count * size;
    sort_halves(items, half, size, compare, spare);
    sort_halves(right, count - half, size, compare, spare);
    if (compare(right - size, right) <= 0) return;
    char *left = memcpy(spare, items, half * size), *left_end = spare + half * size;
    for (; left < left_end && right < end; items += size) {
        char **least = compare(left, right) <= 0 ? &left : &right;
        memcpy(items, *least, size);
        *least += size;
    }
    memcpy(items, left, (size_t)(left_end - left));
}

void rp_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *)) {
    max_align_t few[32];
    size_t half = (size_t)count / 2;
    void *many = half * size > sizeof few ? rp_reallocate(NULL, half, size) : NULL;
    sort_halves(items, (size_t)count, size, compare, many ? many : few);
    free(many);
}

void rp_sort_by_key(const int32_t *keys, int count, int key_count, int32_t *starts, int32_t *order) {
    memset(starts, 0, ((size_t)key_count + 1) * sizeof *starts);
    for (int i = 0; i < count; i++) starts[keys[i]]++;
    for (int key = 0; key < key_count; key++) starts[key + 1] += starts[key];
    for (int i = count; i-- > 0;) order[--starts[keys[i]]] = i;
}
