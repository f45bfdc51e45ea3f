#include "formats/node.h"

#include "formats/number.h"
#include "formats/suggest.h"
#include "formats/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

RpNode rp_node_field(const RpNode *object, const char *key) {
    return (RpNode){.value = json_object_get(object->value, key), .parent = object, .key = key};
}

RpNode rp_node_optional(const RpNode *object, const char *key) {
    RpNode field = rp_node_field(object, key);
    if (json_is_null(field.value)) field.value = NULL;
    return field;
}

RpNode rp_node_item(const RpNode *list, int index) {
    return (RpNode){.value = json_array_get(list->value, (size_t)index), .parent = list, .index = index};
}

bool rp_node_place(const RpNode *node, RpError *error) {
    for (; node->parent; node = node->parent) {
        if (node->key)
            rp_fail_within(error, "%s%s", node->parent->parent ? "." : "", rp_text_excerpt(node->key).text);
        else
            rp_fail_within(error, "[%d]", node->index);
    }
    return false;
}

bool rp_node_blame(const RpNode *node, RpError *error) {
    if (node->parent) rp_fail_within(error, ": ");
    return rp_node_place(node, error);
}

bool rp_node_fail(const RpNode *node, RpError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return rp_node_blame(node, error);
}

static bool wrong_kind(const RpNode *node, const char *wanted, RpError *error) {
    static const char *const kinds[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list", [JSON_STRING] = "text", [JSON_INTEGER] = "a number",
        [JSON_REAL] = "a number",    [JSON_TRUE] = "true",    [JSON_FALSE] = "false", [JSON_NULL] = "null"};
    if (!node->value) return rp_node_fail(node, error, "is missing; it must be %s", wanted);
    return rp_node_fail(node, error, "must be %s, not %s", wanted, kinds[json_typeof(node->value)]);
}

static bool not_a_number(const RpNode *node, RpError *error) {
    const char *text = json_string_value(node->value);
    if (!text || !*text || text[strspn(text, "0123456789+-.,eE ")]) return wrong_kind(node, "a number", error);
    return rp_node_fail(node, error, "must be a number, without quotes%s",
                        strchr(text, ',') ? " and with a point in place of the decimal comma" : "");
}

bool rp_node_number(const RpNode *node, double low, double high, double *number, RpError *error) {
    if (!json_is_number(node->value)) return not_a_number(node, error);
    double value = json_number_value(node->value);
    if (value <= 0 && low > 0 && low < 1) return rp_node_fail(node, error, "must be above 0");
    if (value < low) return rp_node_fail(node, error, "must be at least %s", rp_double_text(low).text);
    if (value > high) return rp_node_fail(node, error, "must be at most %s", rp_double_text(high).text);
    *number = value + 0.0; /* never -0 */
    return true;
}

bool rp_node_integer(const RpNode *node, int64_t low, int64_t high, int64_t *integer, RpError *error) {
    const double largest_exact = 0x1p53;
    double value = 0;
    if (!rp_node_number(node, fmax((double)low, -largest_exact), fmin((double)high, largest_exact), &value, error))
        return false;
    if (value != floor(value)) return rp_node_fail(node, error, "must be a whole number");
    *integer = (int64_t)value;
    return true;
}

bool rp_node_numbers(const RpNode *node, int count, double low, double high, double *numbers, RpError *error) {
    int size = (int)json_array_size(node->value);
    if (!json_is_array(node->value)) {
        char wanted[48];
        snprintf(wanted, sizeof wanted, "a list of %d numbers", count);
        return wrong_kind(node, wanted, error);
    }
    if (size != count)
        return rp_node_fail(node, error, "must have %d numbers, not %d%s", count, size,
                            size > count ? "; for a decimal comma, write a point instead, as in 0.5" : "");
    for (int i = 0; numbers && i < count; i++) {
        RpNode item = rp_node_item(node, i);
        if (!rp_node_number(&item, low, high, &numbers[i], error)) return false;
    }
    return true;
}

bool rp_node_flag(const RpNode *node, bool *flag, RpError *error) {
    if (!json_is_boolean(node->value)) return wrong_kind(node, "true or false", error);
    *flag = json_is_true(node->value);
    return true;
}

bool rp_node_text(const RpNode *node, const char **text, RpError *error) {
    if (!json_is_string(node->value)) return wrong_kind(node, "text in quotes", error);
    *text = json_string_value(node->value);
    return true;
}

static bool unknown(const RpNode *node, const char *what, const char *typed, const char *const *words, int count,
                    RpError *error) {
    RpSuggestion suggestion = {.typed = typed};
    for (int i = 0; i < count; i++) rp_suggestion_offer(&suggestion, words[i]);
    rp_suggestion_fail(&suggestion, what, error);
    return rp_node_blame(node, error);
}

bool rp_node_choice(const RpNode *node, const char *what, const char *const *words, int count, int *chosen,
                    RpError *error) {
    const char *typed = "";
    if (!rp_node_text(node, &typed, error)) return false;
    for (int i = 0; i < count; i++) {
        if (!rp_text_same_word(typed, words[i])) continue;
        *chosen = i;
        return true;
    }
    return unknown(node, what, typed, words, count, error);
}

bool rp_node_list(const RpNode *node, int *count, RpError *error) {
    if (!json_is_array(node->value)) return wrong_kind(node, "a list in [ ]", error);
    *count = (int)json_array_size(node->value);
    return true;
}

bool rp_node_is_object(const RpNode *node, RpError *error) {
    return json_is_object(node->value) || wrong_kind(node, "an object in { }", error);
}

bool rp_node_object(const RpNode *node, const char *const *keys, int count, RpError *error) {
    if (!rp_node_is_object(node, error)) return false;
    for (void *entry = json_object_iter(node->value); entry; entry = json_object_iter_next(node->value, entry)) {
        const char *key = json_object_iter_key(entry);
        int known = 0;
        while (known < count && strcmp(key, keys[known]) != 0) known++;
        if (known < count) continue;
        RpNode field = rp_node_field(node, key);
        return unknown(&field, "key", key, keys, count, error);
    }
    return true;
}
