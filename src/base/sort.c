#include "base/sort.h"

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

static void swap_bytes(char *a, char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

static void sift_items_down(char *heap, size_t at, size_t count, size_t size,
                            int (*compare)(const void *, const void *)) {
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && compare(heap + (child + 1) * size, heap + child * size) > 0) child++;
        if (compare(heap + child * size, heap + at * size) <= 0) break;
        swap_bytes(heap + at * size, heap + child * size, size);
    }
}

void rp_sort(void *items, int count, size_t size, int (*compare)(const void *, const void *)) {
    for (int i = count / 2; i-- > 0;) sift_items_down(items, (size_t)i, (size_t)count, size, compare);
    while (count-- > 1) {
        swap_bytes(items, (char *)items + (size_t)count * size, size);
        sift_items_down(items, 0, (size_t)count, size, compare);
    }
}

void rp_sort_by_key(const int32_t *keys, int count, int key_count, int32_t *starts, int32_t *order) {
    memset(starts, 0, ((size_t)key_count + 1) * sizeof *starts);
    for (int i = 0; i < count; i++) starts[keys[i]]++;
    for (int key = 0; key < key_count; key++) starts[key + 1] += starts[key];
    for (int i = count; i-- > 0;) order[--starts[keys[i]]] = i;
}
