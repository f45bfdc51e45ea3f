#include "check.h"
#include "quotes.h"

#include "base/random.h"
#include "formats/json.h"

static json_t *parse(const char *text, RpError *error) {
    RpBytes json = double_quoted(text);
    json_t *value = rp_json_parse(json.items, (size_t)json.count, error);
    rp_array_free(&json);
    return value;
}

static void assert_reads_as(const char *text, json_t *wanted) {
    RpError error;
    json_t *value = rp_json_parse(text, strlen(text), &error);
    if (!value) fail_msg("%s\n%s", error.message, text);
    if (!json_equal(value, wanted)) fail_msg("misread: %s", text);
    json_decref(value);
    json_decref(wanted);
}

TEST(json_as_people_type_it_is_read) {
    assert_reads_as(
        "// one\r\n{\"A\" /* two\n */ : [+1, 2., TRUE, ], # three\n\"b\":\xc2\xa0\"Keep /* It */ //\",} // end",
        json_pack("{s[ffb]ss}", "a", 1.0, 2.0, 1, "b", "Keep /* It */ //"));
    assert_reads_as("[123456789012345678901234567890] // 45\xb0", json_pack("[f]", 123456789012345678901234567890.0));
}

TEST(errors_give_the_place_in_the_original_text) {
    const char *const pairs[][2] = {
        {"", "is empty"},
        {"{'a': 1\r\n 'b': 2}", "line 2, column 2: expected ',' or '}'"},
        {"/* ééé */ [1 2]", "line 1, column 14: expected ',' or ']'"},
        {"/* a\n b */ {'é': ?}", "line 2, column 13: expected a value"},
        {"{'r': 0,5}", "line 1, column 8: this looks like a decimal comma"},
        {"{'a': 1,\n /* é */ 'A': 2}", "line 2, column 10: duplicate key: \"a\""},
        {"{a: 1}", "line 1, column 2: expected a key in double quotes"},
        {"{“a”: 1}", "straight double quotes"},
        {"[1,,2]", "line 1, column 4: expected a value"},
        {"[,]", "line 1, column 2: expected a value"},
        {"[NaN]", "found 'NaN'"},
        {"[.5]", "put a 0 before"},
        {"[1e999]", "too large"},
        {"['a\n']", "line 1, column 2: this text has no closing quote"},
        {"['caf\xe9']", "save the file as UTF-8"},
        {"['\\u0000']", "cannot hold"},
        {"[1] /* ", "line 1, column 5: this comment is never closed"},
        {"[1]]", "line 1, column 4: expected the end of the file"},
        {"[[1]", "the file ends here"},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "column 33: more than the limit of 32 levels"},
    };
    for (int i = 0; i < RP_COUNT(pairs); i++) {
        RpError error;
        assert_null(parse(pairs[i][0], &error));
        assert_contains(error.message, pairs[i][1]);
    }
}

static bool accept_item(void *context, int list, const RpNode *item) {
    (void)context, (void)list, (void)item;
    return true;
}

TEST(errors_round_a_piecemeal_list_keep_their_place) {
    RpJsonList list = {.key = "l", .limit = 2, .piecemeal = true};
    RpJsonDocument document = {double_quoted("{'L': [1,\n{'x': 1, 'x': 2}],\n'y': 1}"), &list, 1, NULL};
    RpError error;
    assert_true(rp_json_open(&document, &error));
    assert_int_equal(list.items.count, 2);
    assert_false(rp_json_each(&document, 0, accept_item, NULL, &error));
    assert_contains(error.message, "line 2, column 10: duplicate key");
    rp_json_close(&document);

    document.text = double_quoted("{'l': [1,\n2],\n'y': 1, 'y': 2}");
    assert_false(rp_json_open(&document, &error));
    assert_contains(error.message, "line 3, column 9: duplicate key");
    rp_json_close(&document);
}

static void add_filler(RpBytes *text, RpRandom *random) {
    static const char *const fillers[] = {"", "", " ", "\r\n", "\t", "/* \"é, ] */", "// }\" /*\n", "/***/", "# '\r"};
    rp_bytes_add_text(text, fillers[rp_random_below(random, RP_COUNT(fillers))]);
}

static json_t *add_random_value(RpBytes *text, RpRandom *random, int depth);

static json_t *add_random_container(RpBytes *text, RpRandom *random, int depth, bool is_object) {
    json_t *container = is_object ? json_object() : json_array();
    rp_bytes_add_text(text, is_object ? "{" : "[");
    for (int left = rp_random_below(random, 5); left > 0; left--) {
        char key[] = {'k', (char)('a' + left), '\0'};
        add_filler(text, random);
        if (is_object) rp_bytes_add_format(text, "\"%c%c\":", rp_random_below(random, 2) ? 'K' : 'k', key[1]);
        json_t *item = add_random_value(text, random, depth + 1);
        assert_int_equal(is_object ? json_object_set_new(container, key, item) : json_array_append_new(container, item),
                         0);
        if (left > 1 || rp_random_below(random, 2)) rp_bytes_add_text(text, ",");
    }
    add_filler(text, random);
    rp_bytes_add_text(text, is_object ? "}" : "]");
    return container;
}

/* Writes it as untidily as is allowed, and gives what it means. */
static json_t *add_random_value(RpBytes *text, RpRandom *random, int depth) {
    static const char *const strings[] = {"", "A\\", "\"", "//", "/*", ",]", "\r\n\t\1", "Мяч 😀", "#"};
    int kind = rp_random_below(random, depth < 4 ? 6 : 3), number = rp_random_below(random, 2001) - 1000;
    const char *string = strings[rp_random_below(random, RP_COUNT(strings))];
    json_t *value = NULL;
    add_filler(text, random);
    if (kind == 0) {
        rp_bytes_add_format(text, number % 2 ? "%d" : "%+d.0E+0", number);
        value = json_real(number);
    } else if (kind == 1) {
        rp_json_add_string(text, string);
        value = json_string(string);
    } else if (kind == 2) {
        rp_bytes_add_text(text, number % 2 ? "True" : "false");
        value = json_boolean(number % 2);
    } else {
        value = add_random_container(text, random, depth, kind > 3);
    }
    add_filler(text, random);
    return value;
}

TEST(untidiness_never_changes_the_meaning) {
    RpRandom random = {1};
    for (int i = 0; i < 3000; i++) {
        RpBytes text = {0};
        json_t *meaning = add_random_value(&text, &random, 0);
        assert_reads_as(text.items, meaning);
        rp_array_free(&text);
    }
}

TEST(whatever_strict_json_allows_is_allowed_and_the_rest_gets_a_place) {
    static const char marks[] = "\"\\/*,:[]{}-+.e01 \n\xc3";
    RpRandom random = {2};
    for (int i = 0; i < 20000; i++) {
        RpBytes scratch = {0};
        json_t *original = add_random_container(&scratch, &random, 2, i % 2);
        char *text = json_dumps(original, JSON_COMPACT);
        int place = rp_random_below(&random, (int)strlen(text));
        text[place] = marks[rp_random_below(&random, (int)sizeof marks)];
        RpError error;
        json_t *strict = json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, NULL);
        json_t *lenient = rp_json_parse(text, strlen(text), &error);
        if (strict && !lenient) fail_msg("%s\n%s", error.message, text);
        if (!lenient && *text) assert_contains(error.message, ", column ");
        json_decref(original);
        json_decref(strict);
        json_decref(lenient);
        free(text);
        rp_array_free(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_as_people_type_it_is_read),
        cmocka_unit_test(errors_give_the_place_in_the_original_text),
        cmocka_unit_test(errors_round_a_piecemeal_list_keep_their_place),
        cmocka_unit_test(untidiness_never_changes_the_meaning),
        cmocka_unit_test(whatever_strict_json_allows_is_allowed_and_the_rest_gets_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
