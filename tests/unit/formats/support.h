/* What the tests of the formats share. */
#pragma once

#include "check.h"

#include "base/bytes.h"

#include <string.h>

/* Tests write JSON with ' for ". */
static inline RpBytes double_quoted(const char *text) {
    RpBytes json = {0};
    rp_bytes_add_text(&json, text);
    for (char *quote = json.items; (quote = strchr(quote, '\''));) *quote = '"';
    return json;
}
