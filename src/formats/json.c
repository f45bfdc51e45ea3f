/* Two passes: a scan, which allocates next to nothing so that a file past a limit is refused at once, then Jansson. */
#include "formats/json.h"

#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

typedef RP_ARRAY(RpJsonSpan) JsonSpans;

/* Stands for a blanked character's later bytes: JSON takes it for a space, and decoded text has none of its own. */
#define NO_WIDTH '\r'

typedef struct Scan {
    RpJsonDocument *document;
    JsonSpans *holes;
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

/* Puts the line and column of `at` before the cause, and returns false. */
static bool add_position(const RpJsonDocument *document, const char *at, RpError *error) {
    int line = 1, column = 1;
    const char *start = document->text.items;
    for (const char *end; (end = memchr(start, '\n', (size_t)(at - start))); start = end + 1) line++;
    for (; start < at; start++) column += *start != NO_WIDTH && !continues_character(*start);
    return rp_fail_within(error, "line %d, column %d: ", line, column);
}

static bool refuse(const Scan *scan, const char *at, const char *cause) {
    rp_fail(scan->error, "%s", cause);
    return add_position(scan->document, at, scan->error);
}

static bool over_limit(const Scan *scan, int limit, const char *what) {
    rp_fail(scan->error, "more than the limit of %d %s", limit, what);
    return add_position(scan->document, scan->at, scan->error);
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
    return add_position(scan->document, at, scan->error);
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
    return rp_task_report(scan->document->task, "checking", span.end, scan->document->text.count, scan->error);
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

static bool scan_object(Scan *scan, bool keeps_case) {
    while (*scan->at != '}') {
        if (*scan->at != '"') return expected(scan, "a key in double quotes or '}'");
        const char *key = scan->at + 1;
        if (!scan_string(scan, !keeps_case)) return false;
        size_t key_size = (size_t)(scan->at - 1 - key);
        if (!skip_space(scan)) return false;
        if (*scan->at != ':') return expected(scan, "':' after the key");
        scan->at++;
        if (!skip_space(scan)) return false;
        bool has_rule = *scan->at == '[' || (*scan->at == '{' && scan->depth == 1);
        RpJsonList *rule = has_rule ? rule_for(scan->document, key, key_size) : NULL;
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
    if (!skip_space(scan) || !(first == '[' ? scan_list(scan, rule) : scan_object(scan, rule && rule->keeps_case)))
        return false;
    scan->at++;
    scan->depth--;
    return true;
}

/* Checks the syntax and limits, and turns the text into strict JSON in place, leaving all of it on the same line and
 * column. Fills in the items of the piecemeal lists, and `holes` with what lies between their brackets. */
static bool scan_document(RpJsonDocument *document, JsonSpans *holes, RpError *error) {
    Scan scan = {.document = document, .holes = holes, .error = error, .at = document->text.items};
    if (!skip_space(&scan)) return false;
    if (!*scan.at) return rp_fail(error, "is empty");
    if (!scan_value(&scan, NULL) || !skip_space(&scan)) return false;
    return !*scan.at || expected(&scan, "the end of the file");
}

#define PARSE_FLAGS (JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL)

/* Explains a fault that Jansson finds and the scan does not. `end` is just past it. */
static void explain(const RpJsonDocument *document, const char *end, const json_error_t *fault, RpError *error) {
    const char *at = end;
    switch (json_error_code(fault)) {
    case json_error_duplicate_key: {
        char key[sizeof(RpExcerpt) + 1] = {0};
        for (at = end - 2; *at != '"' || at[-1] == '\\';) at--;
        size_t size = (size_t)(end - at);
        memcpy(key, at, size < sizeof key ? size : sizeof key - 1);
        rp_fail(error, "duplicate key: %s is given twice", rp_text_excerpt(key).text);
        break;
    }
    case json_error_invalid_utf8: rp_fail(error, "this text is in an old encoding; save the file as UTF-8"); break;
    case json_error_numeric_overflow: rp_fail(error, "this number is too large"); break;
    case json_error_null_character:
    case json_error_null_byte_in_key: rp_fail(error, "text cannot hold \\u0000"); break;
    default: rp_fail(error, "%s", rp_text_excerpt(fault->text).text); break;
    }
    add_position(document, at, error);
}

static json_t *parse_piece(const RpJsonDocument *document, RpJsonSpan span, RpError *error) {
    const char *start = document->text.items + span.start;
    json_error_t fault;
    json_t *value = json_loadb(start, (size_t)(span.end - span.start), PARSE_FLAGS, &fault);
    if (!value) explain(document, start + fault.position, &fault, error);
    return value;
}

static json_t *parse_around(const RpJsonDocument *document, const JsonSpans *holes, RpError *error) {
    RpBytes rest = {0};
    int32_t from = 0;
    for (int i = 0; i < holes->count; from = holes->items[i++].end)
        rp_bytes_add(&rest, document->text.items + from, (size_t)(holes->items[i].start - from));
    rp_bytes_add(&rest, document->text.items + from, (size_t)(document->text.count - from));
    json_error_t fault;
    json_t *root = json_loadb(rest.items, (size_t)rest.count, PARSE_FLAGS, &fault);
    rp_array_free(&rest);
    if (root) return root;

    int32_t place = fault.position;
    for (int i = 0; i < holes->count && holes->items[i].start < place; i++)
        place += holes->items[i].end - holes->items[i].start;
    explain(document, document->text.items + place, &fault, error);
    return NULL;
}

bool rp_json_open(RpJsonDocument *document, RpError *error) {
    JsonSpans holes = {0};
    if (rp_text_decode(&document->text, error) && scan_document(document, &holes, error))
        document->root = parse_around(document, &holes, error);
    rp_array_free(&holes);
    return document->root != NULL;
}

bool rp_json_each(const RpJsonDocument *document, int list, RpJsonItemReader *read, void *context, RpError *error) {
    const RpJsonList *rule = &document->lists[list];
    RpNode root = {.value = document->root}, field = rp_node_optional(&root, rule->key);
    int unscanned = 0;
    if (field.value && !rp_node_list(&field, &unscanned, error)) return false;
    if (unscanned) return rp_node_fail(&field, error, "write this key in plain letters, with no \\u");
    for (int i = 0; i < rule->items.count; i++) {
        json_t *value = parse_piece(document, rule->items.items[i], error);
        bool good = value && read(context, list, &(RpNode){.value = value, .parent = &field, .index = i});
        json_decref(value);
        if (!good || !rp_task_report(document->task, rule->key, i + 1, rule->items.count, error)) return false;
    }
    return true;
}

void rp_json_close(RpJsonDocument *document) {
    for (int i = 0; i < document->list_count; i++) rp_array_free(&document->lists[i].items);
    rp_array_free(&document->text);
    json_decref(document->root);
    document->root = NULL;
}

bool rp_json_copy_text(RpBytes *text, const void *bytes, size_t size, RpError *error) {
    if (size > RP_JSON_MAX_BYTES)
        return rp_fail(error, "is larger than the limit of %zu MB", RP_JSON_MAX_BYTES / RP_MEGABYTE);
    rp_bytes_add(text, bytes, size);
    return true;
}

static json_t *close_keeping_root(RpJsonDocument *document) {
    json_t *root = json_incref(document->root);
    rp_json_close(document);
    return root;
}

json_t *rp_json_parse(const void *bytes, size_t size, RpError *error) {
    RpJsonDocument document = {0};
    if (rp_json_copy_text(&document.text, bytes, size, error)) rp_json_open(&document, error);
    return close_keeping_root(&document);
}

json_t *rp_json_load(const char *path, RpError *error) {
    RpJsonDocument document = {0};
    if (rp_file_read(path, RP_JSON_MAX_BYTES, &document.text, error) && !rp_json_open(&document, error))
        rp_fail_within(error, "%s: ", path);
    return close_keeping_root(&document);
}

void rp_json_add_string(RpBytes *json, const char *text) {
    rp_bytes_add_text(json, "\"");
    while (*text) {
        int size = rp_text_character_size(text);
        if (!size)
            rp_bytes_add_text(json, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            rp_bytes_add_format(json, "\\%c", *text);
        else if (*text == '\n')
            rp_bytes_add_text(json, "\\n");
        else if ((unsigned char)*text < ' ')
            rp_bytes_add_format(json, "\\u%04x", *text);
        else
            rp_bytes_add(json, text, (size_t)size);
        text += size ? size : 1;
    }
    rp_bytes_add_text(json, "\"");
}

void rp_json_add_value(RpBytes *json, json_t *value) {
    if (json_is_string(value)) {
        rp_json_add_string(json, json_string_value(value));
    } else if (json_is_number(value)) {
        rp_bytes_add_text(json, rp_double_text(json_number_value(value)).text);
    } else if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            rp_bytes_add_text(json, i ? ", " : "[");
            rp_json_add_value(json, json_array_get(value, i));
        }
        rp_bytes_add_text(json, json_array_size(value) ? "]" : "[]");
    } else if (json_is_object(value)) {
        for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry)) {
            rp_bytes_add_text(json, entry == json_object_iter(value) ? "{" : ", ");
            rp_json_add_string(json, json_object_iter_key(entry));
            rp_bytes_add_text(json, ": ");
            rp_json_add_value(json, json_object_iter_value(entry));
        }
        rp_bytes_add_text(json, json_object_size(value) ? "}" : "{}");
    } else {
        rp_bytes_add_text(json, json_is_true(value) ? "true" : json_is_false(value) ? "false" : "null");
    }
}
