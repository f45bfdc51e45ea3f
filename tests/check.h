/* What every test file starts with: cmocka, and assertions on real numbers. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <string.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Both fail on a NaN. */
#define assert_near(got, want, tolerance) check_near(got, want, tolerance, #got, __FILE__, __LINE__)
#define assert_at_most(got, limit) check_at_most(got, limit, #got, __FILE__, __LINE__)

static inline void check_near(double got, double want, double tolerance, const char *what, const char *file, int line) {
    if (fabs(got - want) <= tolerance) return;
    print_error("%s is %.9g, not %.9g within %.3g\n", what, got, want, tolerance);
    _fail(file, line);
}

static inline void check_at_most(double got, double limit, const char *what, const char *file, int line) {
    if (got <= limit) return;
    print_error("%s is %.9g, over %.9g\n", what, got, limit);
    _fail(file, line);
}

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("[%.2000s] lacks [%s]\n", text, part);
    _fail(file, line);
}
