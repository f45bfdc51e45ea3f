#include "formats/json_scan.h"

#include "formats/text.h"

#include <string.h>

/* Stands for a blanked character's later bytes: JSON takes it for a space, and decoded text has none of its own. */
#define NO_WIDTH '\r'

typedef struct Scan {
    RpJsonDocument *document;
    RpJsonSpans *holes;
    RpError *error;
    char *at;
    int depth;
    int values; /* in this piece */
} Scan;

static bool scan_value(Scan *scan, RpJsonList *rule);

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return rp_text_lower(c) >= 'a' && rp_text_lower(c) <= 'z'; }
static bool continues_character(char c) { return (c & 0xc0) == 0x80; }
static int32_t offset(const Scan *scan) { return (int32_t)(scan->at - scan->document->text.items); }

bool rp_json_blame(const RpJsonDocument *document, const char *at, RpError *error) {
    int line = 1, column = 1;
    const char *start = document->text.items;
    for (const char *end; (end = memchr(start, '\n', (size_t)(at - start))); start = end + 1) line++;
    for (; start < at; start++) column += *start != NO_WIDTH && !continues_character(*start);
    return rp_fail_within(error, "line %d, column %d: ", line, column);
}

static bool refuse(const Scan *scan, const char *at, const char *cause) {
    rp_fail(scan->error, "%s", cause);
    return rp_json_blame(scan->document, at, scan->error);
}

static bool over_limit(const Scan *scan, int limit, const char *what) {
    rp_fail(scan->error, "more than the limit of %d %s", limit, what);
    return rp_json_blame(scan->document, scan->at, scan->error);
}

/* An apostrophe, or one of the curly quotes of a word processor, U+2018 to U+201F. */
static bool is_other_quote(const char *at) {
    return *at == '\'' || (!strncmp(at, "\xe2\x80", 2) && (at[2] & 0xf8) == 0x98);
}

static bool expected(const Scan *scan, const char *what) {
    const char *at = scan->at;
    char found[24] = {0};
    size_t size = (size_t)rp_text_character_size(at);
    while (is_letter(*at) && is_letter(at[size]) && size < sizeof found - 1) size++;
    memcpy(found, at, size ? size : 1);
    if (*at)
        rp_fail(scan->error, "expected %s, found '%s'%s", what, rp_text_excerpt(found).text,
                is_other_quote(at) ? "; text goes in straight double quotes" : "");
    else
        rp_fail(scan->error, "expected %s, but the file ends here", what);
    return rp_json_blame(scan->document, at, scan->error);
}

static void blank_to(Scan *scan, const char *end) {
    char *at = scan->at;
    for (; at < end; at++)
        if (*at != '\n') *at = continues_character(*at) ? NO_WIDTH : ' ';
    scan->at = at;
}

/* Blanks comments on the way, and the no-break spaces that come with text copied from a web page. */
static bool skip_space(Scan *scan) {
    for (;;) {
        char *at = scan->at;
        while (*at == ' ' || *at == '\n' || *at == '\t') at++;
        scan->at = at;
        if (at[0] == '#' || (at[0] == '/' && at[1] == '/')) {
            blank_to(scan, at + strcspn(at, "\n"));
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = at + 2;
            while (*end && !(end[0] == '*' && end[1] == '/')) end++;
            if (!*end) return refuse(scan, at, "this comment is never closed with */");
            blank_to(scan, end + 2);
        } else if (at[0] == '\xc2' && at[1] == '\xa0') {
            blank_to(scan, at + 2);
        } else {
            return true;
        }
    }
}

static bool scan_string(Scan *scan, bool is_key) {
    char *at = scan->at + 1;
    for (; *at != '"'; at++) {
        if (!*at || *at == '\n') return refuse(scan, scan->at, "this text has no closing quote on its line");
        if (*at == '\\' && at[1])
            at++;
        else if (is_key)
            *at = rp_text_lower(*at);
    }
    scan->at = at + 1;
    return true;
}

static char *past_digits(char *at) {
    while (is_digit(*at)) at++;
    return at;
}

static bool scan_number(Scan *scan) {
    char *start = scan->at, *digits = start + (*start == '-' || *start == '+'), *at = past_digits(digits);
    if (*digits == '.' && is_digit(digits[1])) return refuse(scan, start, "put a 0 before the decimal point");
    if (at == digits) return expected(scan, "a value");
    if (*digits == '0' && at > digits + 1) return refuse(scan, start, "a number cannot have extra zeros in front");
    if (*start == '+') *start = ' ';
    if (*at == '.' && !is_digit(at[1]))
        *at++ = ' ';
    else if (*at == '.')
        at = past_digits(at + 1);
    if (rp_text_lower(*at) == 'e' && is_digit(at[-1])) {
        digits = at + 1 + (at[1] == '-' || at[1] == '+');
        if (is_digit(*digits)) at = past_digits(digits);
    }
    scan->at = at;
    return true;
}

static bool scan_word(Scan *scan) {
    static const char *const words[] = {"true", "false", "null"};
    for (int i = 0; i < RP_COUNT(words); i++) {
        size_t size = 0;
        while (words[i][size] && rp_text_lower(scan->at[size]) == words[i][size]) size++;
        if (words[i][size] || is_letter(scan->at[size])) continue;
        memcpy(scan->at, words[i], size);
        scan->at += size;
        return true;
    }
    return expected(scan, is_letter(*scan->at) ? "a number, or text in double quotes" : "a value");
}

/* Moves on from an item, to the next or to `closer`. */
static bool scan_comma(Scan *scan, char closer) {
    if (!skip_space(scan)) return false;
    if (*scan->at == closer) return true;
    if (*scan->at != ',') return expected(scan, closer == ']' ? "',' or ']'" : "',' or '}'");
    char *comma = scan->at++;
    if (closer == '}' && is_digit(comma[-1]) && is_digit(comma[1]))
        return refuse(scan, comma, "this looks like a decimal comma; write a point instead, as in 0.5");
    if (!skip_space(scan)) return false;
    if (*scan->at == closer) *comma = ' ';
    return true;
}

static bool scan_piece(Scan *scan, RpJsonList *list) {
    int values_outside = scan->values;
    RpJsonSpan span = {.start = offset(scan)};
    scan->values = 0;
    if (!scan_value(scan, NULL)) return false;
    scan->values = values_outside;
    span.end = offset(scan);
    rp_array_push(&list->items, span);
    return true;
}

static bool scan_list(Scan *scan, RpJsonList *rule) {
    bool piecemeal = rule && rule->piecemeal && scan->depth == 2;
    int32_t start = offset(scan);
    for (int count = 0; *scan->at != ']'; count++) {
        if (rule && count == rule->limit) return over_limit(scan, rule->limit, rule->key);
        if (!(piecemeal ? scan_piece(scan, rule) : scan_value(scan, NULL)) || !scan_comma(scan, ']')) return false;
    }
    if (piecemeal) rp_array_push(scan->holes, (RpJsonSpan){start, offset(scan)});
    return true;
}

static RpJsonList *rule_for(const RpJsonDocument *document, const char *key, size_t size) {
    for (int i = 0; i < document->list_count; i++) {
        RpJsonList *list = &document->lists[i];
        if (list->key[0] == key[0] && !strncmp(list->key, key, size) && !list->key[size]) return list;
    }
    return NULL;
}

static bool scan_object(Scan *scan) {
    while (*scan->at != '}') {
        if (*scan->at != '"') return expected(scan, "a key in double quotes or '}'");
        const char *key = scan->at + 1;
        if (!scan_string(scan, true)) return false;
        size_t key_size = (size_t)(scan->at - 1 - key);
        if (!skip_space(scan)) return false;
        if (*scan->at != ':') return expected(scan, "':' after the key");
        scan->at++;
        if (!skip_space(scan)) return false;
        RpJsonList *rule = *scan->at == '[' ? rule_for(scan->document, key, key_size) : NULL;
        if (!scan_value(scan, rule) || !scan_comma(scan, '}')) return false;
    }
    return true;
}

static bool scan_value(Scan *scan, RpJsonList *rule) {
    char first = *scan->at;
    if (++scan->values > RP_JSON_MAX_VALUES) return over_limit(scan, RP_JSON_MAX_VALUES, "values in one item");
    if (first == '"') return scan_string(scan, false);
    if (is_digit(first) || first == '-' || first == '+' || first == '.') return scan_number(scan);
    if (first != '[' && first != '{') return scan_word(scan);
    if (++scan->depth > RP_JSON_MAX_DEPTH) return over_limit(scan, RP_JSON_MAX_DEPTH, "levels of brackets");
    scan->at++;
    if (!skip_space(scan) || !(first == '[' ? scan_list(scan, rule) : scan_object(scan))) return false;
    scan->at++;
    scan->depth--;
    return true;
}

bool rp_json_scan(RpJsonDocument *document, RpJsonSpans *holes, RpError *error) {
    Scan scan = {.document = document, .holes = holes, .error = error, .at = document->text.items};
    if (!skip_space(&scan)) return false;
    if (!*scan.at) return rp_fail(error, "is empty");
    if (!scan_value(&scan, NULL) || !skip_space(&scan)) return false;
    return !*scan.at || expected(&scan, "the end of the file");
}
