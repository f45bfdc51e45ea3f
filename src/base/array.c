#include "base/array.h"

#include "base/memory.h"

void *rp_array_grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size) {
    int64_t roomy = (int64_t)wanted + wanted / 2 + 8;
    *capacity = roomy < INT32_MAX ? (int32_t)roomy : INT32_MAX;
    return rp_reallocate(items, (size_t)*capacity, item_size);
}
