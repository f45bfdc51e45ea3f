/* Finds what was meant by a mistyped word. Start with `RpSuggestion s = {.typed = word}` and offer each right one. */
#pragma once

#include "base/error.h"

typedef struct RpSuggestion {
    const char *typed;
    const char *nearest; /* NULL while nothing offered is near enough */
    int distance;
    int offered;
    char choices[400]; /* those offered, with commas, as far as they fit */
} RpSuggestion;

/* `word` must outlive the suggestion. */
void rp_suggestion_offer(RpSuggestion *suggestion, const char *word);
/* Fails with `unknown WHAT "typed"; did you mean "nearest"?`, or with the choices when none is near. */
bool rp_suggestion_fail(const RpSuggestion *suggestion, const char *what, RpError *error);
