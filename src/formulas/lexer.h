/* Splits Lua into tokens, as Lua itself does, except that a name may have letters of any script. */
#pragma once

#include <stdbool.h>
#include <string.h>

typedef enum {
    RP_TOKEN_END,
    RP_TOKEN_SPACE, /* or a comment */
    RP_TOKEN_NAME,  /* or a keyword */
    RP_TOKEN_NUMBER,
    RP_TOKEN_STRING, /* to the end of the text, if it is never closed */
    RP_TOKEN_SYMBOL,
} RpTokenType;

typedef struct RpToken {
    RpTokenType type;
    const char *text;
    int length;
} RpToken;

/* The one that starts `text`. */
RpToken rp_token(const char *text);
/* The first at or after `text` that is not space. */
RpToken rp_solid_token(const char *text);
static inline RpToken rp_token_after(RpToken token) { return rp_solid_token(token.text + token.length); }

static inline bool rp_token_is(RpToken token, const char *text) {
    return token.length && *token.text == *text && !strncmp(token.text, text, (size_t)token.length) &&
           !text[token.length];
}
bool rp_token_is_keyword(RpToken token);
/* Whether all of `text` could stand in a formula as a name. */
bool rp_is_identifier(const char *text);
