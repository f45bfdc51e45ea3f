/* Growable arrays of any type. All zero is an empty one. The macros may evaluate their arguments more than once. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define RP_COUNT(fixed_array) ((int)(sizeof(fixed_array) / sizeof((fixed_array)[0])))

#define RP_ARRAY(Type)                                                                                                 \
    struct {                                                                                                           \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                  \
        int32_t count, capacity;                                                                                       \
    }

typedef RP_ARRAY(int32_t) RpInts;

#define rp_array_reserve(array, wanted)                                                                                \
    ((wanted) > (array)->capacity                                                                                      \
         ? (void)((array)->items = rp_array_grow((array)->items, &(array)->capacity, wanted, sizeof *(array)->items))  \
         : (void)0)

/* New items are not initialised. */
#define rp_array_resize(array, wanted) (rp_array_reserve(array, wanted), (void)((array)->count = (wanted)))

#define rp_array_push(array, ...)                                                                                      \
    (rp_array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),                      \
     (void)(array)->count++)

/* Fills the gap with the last item. */
#define rp_array_swap_remove(array, index)                                                                             \
    ((array)->items[index] = (array)->items[(array)->count - 1], (void)(array)->count--)

#define rp_array_free(array) (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

void *rp_array_grow(void *items, int32_t *capacity, int32_t wanted, size_t item_size) __attribute__((returns_nonnull));
