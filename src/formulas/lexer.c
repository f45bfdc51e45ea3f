#include "formulas/lexer.h"

#include "base/array.h"

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c & 0x80; }

/* The end of [==[ ... ]==], or NULL if none starts here. */
static const char *past_long_bracket(const char *at) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') return NULL;
    for (at += level + 2; *at; at++)
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') return at + level + 2;
    return at;
}

static const char *past_string(const char *at) {
    char quote = *at++;
    while (*at && *at != quote) at += *at == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

static const char *past_number(const char *at) {
    char exponent = at[0] == '0' && (at[1] | 0x20) == 'x' ? 'p' : 'e';
    while (is_digit(*at) || is_letter(*at) || *at == '.')
        at += (*at | 0x20) == exponent && (at[1] == '-' || at[1] == '+') ? 2 : 1;
    return at;
}

static const char *past_symbol(const char *at) {
    static const char *const long_ones[] = {"...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"};
    for (int i = 0; i < RP_COUNT(long_ones); i++)
        if (*at == *long_ones[i] && !strncmp(at, long_ones[i], strlen(long_ones[i]))) return at + strlen(long_ones[i]);
    return at + 1;
}

static RpToken token_to(RpTokenType type, const char *text, const char *end) {
    return (RpToken){type, text, (int)(end - text)};
}

RpToken rp_token(const char *text) {
    const char *end = text + strspn(text, " \t\n\r\f\v");
    if (!*text || end > text) return token_to(*text ? RP_TOKEN_SPACE : RP_TOKEN_END, text, end);
    if (text[0] == '-' && text[1] == '-') {
        end = past_long_bracket(text + 2);
        return token_to(RP_TOKEN_SPACE, text, end ? end : text + strcspn(text, "\n\r"));
    }
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1])))
        return token_to(RP_TOKEN_NUMBER, text, past_number(text));
    while (is_letter(*end) || is_digit(*end)) end++;
    if (end > text) return token_to(RP_TOKEN_NAME, text, end);
    end = *text == '"' || *text == '\'' ? past_string(text) : past_long_bracket(text);
    return end ? token_to(RP_TOKEN_STRING, text, end) : token_to(RP_TOKEN_SYMBOL, text, past_symbol(text));
}

RpToken rp_solid_token(const char *text) {
    RpToken token = rp_token(text);
    while (token.type == RP_TOKEN_SPACE) token = rp_token(token.text + token.length);
    return token;
}

bool rp_token_is_keyword(RpToken token) {
    static const char *const keywords[] = {"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
                                           "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
                                           "repeat",   "return", "then", "true", "until",  "while"};
    for (int i = 0; i < RP_COUNT(keywords); i++)
        if (rp_token_is(token, keywords[i])) return true;
    return false;
}

bool rp_is_identifier(const char *text) {
    RpToken token = rp_token(text);
    return token.type == RP_TOKEN_NAME && !text[token.length] && !rp_token_is_keyword(token);
}
