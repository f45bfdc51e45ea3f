/* Rewrites Lua before it is compiled, as the few operators that would break determinism or the budget have no hook:
 * `^` calls the system's pow, `#` depends on a table's history, `..` on the locale, and `...` costs without bound.
 *
 * `a ^ b` becomes `a ^ __pow ^ b`, which keeps its precedence, and reaches the metamethods of `__pow`. Each function
 * starts a line of its own, by which a closure tells which of them it is. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#define RP_MAX_STRING 4096 /* bytes, so that no one instruction takes long */
/* What a translated chunk starts with, and is called with. */
#define RP_PROLOGUE "local __pow, __concat, __length, __rest = ...; "

typedef struct RpFunctionSpan {
    int line;       /* in the translation */
    int start, end; /* from just inside its bracket to just past its `end` */
    bool is_method;
} RpFunctionSpan;

/* All zero is an empty one. */
typedef struct RpTranslation {
    RpBytes plain; /* with only its names changed: for Lua to find mistakes in */
    RpBytes text;
    RP_ARRAY(RpFunctionSpan) functions;
} RpTranslation;

/* Replaces what it held. An error starts with the line, as in "3: ". */
bool rp_translate(RpTranslation *translation, const char *source, RpError *error);
void rp_translation_free(RpTranslation *translation);
/* How many functions start on or before a line of the translation, which is also how many lines were added. */
int rp_functions_up_to(const RpTranslation *translation, int line);

/* Whether only translations may use the name. */
bool rp_is_reserved_name(const char *name, size_t length);
/* Lua's names are ASCII, so each other byte is spelt as "__" and two hex digits. This turns them back, in place. */
void rp_unmangle(char *text);
