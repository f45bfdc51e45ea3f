/* Tests write JSON with ' for ". */
#pragma once

#include "base/bytes.h"

#include <string.h>

static inline void double_the_quotes(char *text) {
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
}

static inline RpBytes double_quoted(const char *text) {
    RpBytes json = {0};
    rp_bytes_add_text(&json, text);
    double_the_quotes(json.items);
    return json;
}
