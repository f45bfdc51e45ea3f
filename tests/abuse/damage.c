#include "abuse/damage.h"

#include <stdbool.h>
#include <string.h>

const char *awkward_number(RpRandom *random) {
    static const char *const numbers[] = {"0",     "-0",         "1",           "-1",   "2",     "3",     "0.5",
                                          "0.001", "0.01",       "1e-6",        "1e-9", "1e-30", "1e-45", "1e-320",
                                          "10",    "-10",        "100",         "1000", "-1000", "9999",  "1e4",
                                          "1e5",   "1e6",        "1e7",         "-1e7", "1e9",   "1e12",  "1e15",
                                          "3e38",  "2147483647", "-2147483648", "1e39", "1e308", "-1e308"};
    return numbers[rp_random_below(random, RP_COUNT(numbers))];
}

static void splice(RpBytes *bytes, int from, int to, const char *middle, size_t size) {
    RpBytes spliced = {0};
    rp_bytes_add(&spliced, bytes->items, (size_t)from);
    rp_bytes_add(&spliced, middle, size);
    rp_bytes_add(&spliced, bytes->items + to, (size_t)(bytes->count - to));
    rp_array_free(bytes);
    *bytes = spliced;
}

static bool is_one_of(char letter, const char *letters) { return letter && strchr(letters, letter); }

void damage_a_number(RpBytes *text, RpRandom *random) {
    int from = 0, seen = 0;
    for (int i = 1; i < text->count; i++)
        if (is_one_of(text->items[i - 1], " ,:[") && is_one_of(text->items[i], "-0123456789") &&
            !rp_random_below(random, ++seen))
            from = i;
    if (!seen) return;
    int to = from;
    while (to < text->count && is_one_of(text->items[to], "-+.e0123456789")) to++;
    const char *number = awkward_number(random);
    splice(text, from, to, number, strlen(number));
}

void damage(RpBytes *bytes, RpRandom *random) {
    if (!bytes->count) return;
    /* A header is a small part of a file, and matters most. */
    int from = rp_random_below(random, rp_random_below(random, 3) || bytes->count < 32 ? bytes->count : 32);
    int to = from + 1 + rp_random_below(random, bytes->count - from < 200 ? bytes->count - from : 200);
    switch (rp_random_below(random, 8)) {
    case 0: rp_bytes_cut(bytes, from); break;
    case 1: splice(bytes, from, to, "", 0); break;
    case 2: splice(bytes, to, to, bytes->items + from, (size_t)(to - from)); break;
    case 3: bytes->items[from] = (char)rp_random_bits(random); break;
    default: damage_a_number(bytes, random); break;
    }
}
