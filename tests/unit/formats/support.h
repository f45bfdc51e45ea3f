/* What the tests of the formats share. */
#pragma once

#include "check.h"

#include "base/bytes.h"

#include <string.h>

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("[%.2000s] lacks [%s]\n", text, part);
    _fail(file, line);
}

/* Tests write JSON with ' for ". */
static inline RpBytes double_quoted(const char *text) {
    RpBytes json = {0};
    rp_bytes_add_text(&json, text);
    for (char *quote = json.items; (quote = strchr(quote, '\''));) *quote = '"';
    return json;
}
