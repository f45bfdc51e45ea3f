#include "formats/json.h"

#include "formats/json_scan.h"
#include "formats/text.h"

#include <string.h>

#define PARSE_FLAGS (JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL)

/* Words what Jansson finds and the scan does not. `end` is just past it. */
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
    rp_json_blame(document, at, error);
}

static json_t *parse_piece(const RpJsonDocument *document, RpJsonSpan span, RpError *error) {
    const char *start = document->text.items + span.start;
    json_error_t fault;
    json_t *value = json_loadb(start, (size_t)(span.end - span.start), PARSE_FLAGS, &fault);
    if (!value) explain(document, start + fault.position, &fault, error);
    return value;
}

static json_t *parse_around(const RpJsonDocument *document, const RpJsonSpans *holes, RpError *error) {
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
    RpJsonSpans holes = {0};
    if (rp_text_decode(&document->text, error) && rp_json_scan(document, &holes, error))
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
        if (!good) return false;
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
