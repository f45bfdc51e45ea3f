#include "check.h"
#include "quotes.h"

#include "base/random.h"
#include "formats/csv.h"
#include "formats/number.h"
#include "formats/suggest.h"
#include "formats/text.h"

#include <stdio.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_decodes(const char *bytes, size_t size, const char *wanted) {
    RpBytes text = {0};
    RpError error;
    rp_bytes_add(&text, bytes, size);
    assert_int_equal(rp_text_decode(&text, &error), wanted != NULL);
    if (wanted) assert_string_equal(text.items, wanted);
    rp_array_free(&text);
}

TEST(every_encoding_reads_the_same) {
    const char *wanted = "x\né😀\n";
    assert_decodes(BYTES("x\ré😀\r"), wanted);
    assert_decodes(BYTES("\xef\xbb\xbfx\r\né😀\r\n"), wanted);
    assert_decodes(BYTES("\xff\xfex\0\r\0\n\0\xe9\0\x3d\xd8\0\xde\n\0"), wanted);
    assert_decodes(BYTES("\xfe\xff\0x\0\n\0\xe9\xd8\x3d\xde\0\0\n"), wanted);
    assert_decodes(BYTES("\0\0\xfe\xff\0\0\0x\0\0\0\n\0\0\0\xe9\0\1\xf6\0\0\0\0\n"), wanted);
    assert_decodes(BYTES("\xff\xfe\0\0x\0\0\0\n\0\0\0\xe9\0\0\0\0\xf6\1\0\n\0\0\0"), wanted);
    assert_decodes(BYTES(""), "");
}

TEST(what_is_not_text_is_refused) {
    assert_decodes(BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), NULL);
    assert_decodes(BYTES("\xff\xfex\0y"), NULL);
    assert_decodes(BYTES("\0\0\0\0"), NULL);
    assert_decodes(BYTES("\xff\xfex\0\0\xdey\0"), NULL);   /* half of a surrogate pair */
    assert_decodes(BYTES("\xff\xfex\0\x3d\xd8y\0"), NULL); /* the other half */
    assert_decodes(BYTES("\xff\xfex\0\x3d\xd8"), NULL);
    assert_decodes(BYTES("\0\0\xfe\xff\0\x11\0\0"), NULL); /* past the last character */
}

TEST(only_well_formed_utf8_counts) {
    assert_true(rp_text_is_utf8("aé€😀"));
    const char *const wrong[] = {"\xe9", "\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82"};
    for (int i = 0; i < RP_COUNT(wrong); i++) assert_false(rp_text_is_utf8(wrong[i]));
}

TEST(an_excerpt_is_safe_to_print) {
    assert_string_equal(rp_text_excerpt("a\x1b[2J\n\xff é").text, "a?[2J?? é");
    RpExcerpt cut = rp_text_excerpt("€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€");
    assert_true(rp_text_is_utf8(cut.text));
    assert_contains(cut.text, "€...");
}

TEST(numbers_are_as_short_as_they_can_be) {
    assert_string_equal(rp_float_text(0.1f).text, "0.1");
    assert_string_equal(rp_float_text(-9.81f).text, "-9.81");
    assert_string_equal(rp_float_text(1e-7f).text, "1e-7");
    assert_string_equal(rp_float_text(-0.0f).text, "0");
    assert_string_equal(rp_double_text(3).text, "3");
    assert_string_equal(rp_double_text(0.1 + 0.2).text, "0.30000000000000004");
}

TEST(a_number_of_a_usual_size_has_the_digits_that_printf_needs_for_it) {
    RpRandom random = {1};
    for (int i = 0; i < 20000; i++) {
        double scale = pow(10, rp_random_below(&random, 10));
        double value = round(pow(10, rp_random_between(&random, -4, 6)) * scale) / scale;
        char wide[32], narrow[32];
        for (int digits = 17; digits >= 15; digits--)
            if (snprintf(narrow, sizeof narrow, "%.*g", digits, value) && strtod(narrow, NULL) == value)
                memcpy(wide, narrow, sizeof wide);
        for (int digits = 6; digits <= 9; digits++)
            if (snprintf(narrow, sizeof narrow, "%.*g", digits, (float)value) && strtof(narrow, NULL) == (float)value)
                break;
        if (!strchr(wide, 'e')) assert_string_equal(rp_double_text(value).text, wide);
        if (!strchr(narrow, 'e')) assert_string_equal(rp_float_text((float)value).text, narrow);
    }
}

TEST(any_number_reads_back_the_same) {
    RpRandom random = {1};
    for (int i = 0; i < 50000; i++) {
        union {
            uint64_t bits;
            double wide;
            float narrow;
        } any = {rp_random_bits(&random)};
        double read = 0;
        if (isfinite(any.wide)) assert_true(rp_number_parse(rp_double_text(any.wide).text, &read) && read == any.wide);
        if (isfinite(any.narrow))
            assert_true(rp_number_parse(rp_float_text(any.narrow).text, &read) && (float)read == any.narrow);
    }
    const char *const wrong[] = {"", "1,5", " 1", "1x", "nan", "inf", "0x10", "1e999", "1.2.3", "-", "."};
    for (int i = 0; i < RP_COUNT(wrong); i++) assert_false(rp_number_parse(wrong[i], &(double){0}));
}

static const char *nearest(const char *typed) {
    static const char *const words[] = {"radius", "restitution", "friction", "static_friction", "size", "spin", "a"};
    RpSuggestion suggestion = {.typed = typed};
    for (int i = 0; i < RP_COUNT(words); i++) rp_suggestion_offer(&suggestion, words[i]);
    return suggestion.nearest ? suggestion.nearest : "none";
}

TEST(slips_find_their_word) {
    const char *const pairs[][2] = {
        {"raduis", "radius"},    {"RADIOS", "radius"},    {"staticFriction", "static_friction"},
        {"frction", "friction"}, {"rest", "restitution"}, {"sise", "size"},
        {"colour", "none"},      {"x", "none"},           {"", "none"}};
    for (int i = 0; i < RP_COUNT(pairs); i++) assert_string_equal(nearest(pairs[i][0]), pairs[i][1]);
}

TEST(a_cell_stays_one_cell_of_text) {
    const char *const pairs[][2] = {{"bob", "bob"},
                                    {"мяч 1", "мяч 1"},
                                    {"a-b", "a-b"},
                                    {"a,b", "\"a,b\""},
                                    {"say \"hi\"", "\"say \"\"hi\"\"\""},
                                    {"a\nb", "\"a\nb\""},
                                    {"=1+1", "'=1+1"},
                                    {"+q", "'+q"},
                                    {"-q", "'-q"},
                                    {" @x", "' @x"},
                                    {"\t=1", "\"'\t=1\""},
                                    {"a;=1", "\"a;'=1\""}};
    for (int i = 0; i < RP_COUNT(pairs); i++) {
        RpBytes csv = {0}, wanted = {0};
        rp_csv_double(&csv, -0.5);
        rp_csv_text(&csv, pairs[i][0]);
        rp_csv_end_row(&csv);
        rp_csv_float(&csv, 0.1f);
        rp_bytes_add_format(&wanted, "-0.5,%s\n0.1", pairs[i][1]);
        assert_string_equal(csv.items, wanted.items);
        rp_array_free(&csv);
        rp_array_free(&wanted);
    }
}

TEST(a_word_is_the_same_in_any_case_and_with_spaces_around_it) {
    assert_true(rp_text_same_word("  Circle ", "circle") && rp_text_same_word("circle", "CIRCLE "));
    assert_false(rp_text_same_word("cir cle", "circle") || rp_text_same_word("circle s", "circle"));
    assert_false(rp_text_same_word(" ", "a"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_reads_the_same),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(only_well_formed_utf8_counts),
        cmocka_unit_test(an_excerpt_is_safe_to_print),
        cmocka_unit_test(numbers_are_as_short_as_they_can_be),
        cmocka_unit_test(a_number_of_a_usual_size_has_the_digits_that_printf_needs_for_it),
        cmocka_unit_test(any_number_reads_back_the_same),
        cmocka_unit_test(slips_find_their_word),
        cmocka_unit_test(a_cell_stays_one_cell_of_text),
        cmocka_unit_test(a_word_is_the_same_in_any_case_and_with_spaces_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
