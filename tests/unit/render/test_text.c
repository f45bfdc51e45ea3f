#include "check.h"

#include "render/text.h"
#include "ui/input.h"
#include "unit/render/sheet.h"

/* In the block font, a glyph at this size is 10 by 14 and advances 12. */
static const RpTextStyle plain = {.size = 20, .color = RP_WHITE};

static int lines_of(RpDrawList *list, int letters_wide, const char *text) {
    return (int)lroundf(rp_paragraph_height(list, 12 * (float)letters_wide, plain, text) / (20 * RP_LINE_SPACING));
}

TEST(width_counts_characters_not_bytes) {
    RpDrawList *list = sheet_create();
    assert_near(rp_text_width(list, plain, ""), 0, 0);
    assert_near(rp_text_width(list, plain, "a\xc3\xa9\xe2\x86\x92\xf0\x9f\x98\x80"), 4 * 12, 0);
    assert_near(rp_text_width(list, plain, "AVA"), 3 * 12 - 2, 0);
    /* Each byte that is no character stands for one, and a cut sequence does not run past the end. */
    assert_near(rp_text_width(list, plain, "\xff\x80z\xe2\x86"), 5 * 12, 0);
    rp_draw_destroy(list);
}

TEST(text_is_sharp_and_aligned_at_any_density) {
    RpDrawList *list = sheet_create();
    for (int scale = 1; scale <= 2; scale++)
        for (RpAlign align = RP_ALIGN_LEFT; align <= RP_ALIGN_RIGHT; align++) {
            sheet_clear(list);
            list->scale = (float)scale;
            RpTextStyle style = plain;
            style.align = align;
            rp_draw_text(list, (RpVec){50.1f, 40.1f}, style, "abc");
            Ink ink = sheet_ink(list);
            assert_near(ink.amount, 3 * 10 * 14 * scale * scale, 0);
            assert_int_equal(ink.bounds.left, (50 - 18 * (int)align) * scale);
            assert_int_equal(ink.bounds.bottom - ink.bounds.top, 14 * scale);
            assert_near(ink.center.y, 40 * scale, 1);
        }
    rp_draw_destroy(list);
}

TEST(type_shrinks_to_fit_but_stays_legible) {
    RpDrawList *list = sheet_create();
    assert_near(rp_text_size_within(list, plain, "abcde", 5 * 12), 20, 0);
    assert_near(rp_text_size_within(list, plain, "abcde", 5 * 9), 15, 0);
    assert_near(rp_text_size_within(list, plain, "abcde", 5), 10, 0);
    rp_draw_destroy(list);
}

TEST(a_long_line_is_cut_to_its_room) {
    RpDrawList *list = sheet_create();
    RpTextStyle style = plain;
    style.max_width = 65;
    assert_near(rp_draw_text(list, (RpVec){0, 40}, style, "far too long to fit"), 60, 0);
    assert_int_equal(sheet_ink(list).bounds.right, 58);
    assert_near(rp_text_width(list, style, "fits"), 48, 0);
    rp_draw_destroy(list);
}

TEST(paragraphs_break_at_spaces_and_newlines_and_else_within_words) {
    RpDrawList *list = sheet_create();
    assert_int_equal(lines_of(list, 7, "one two"), 1);
    assert_int_equal(lines_of(list, 6, "one two"), 2);
    assert_int_equal(lines_of(list, 7, "one two three   \nfour"), 3);
    assert_int_equal(lines_of(list, 20, "a\n\nb"), 3);
    assert_int_equal(lines_of(list, 4, "abcdefghij"), 3);
    assert_int_equal(lines_of(list, 0, "\xc3\xa9\xc3\xa9"), 2);
    rp_draw_paragraph(list, (RpRect){0, 0, 80, 0}, plain, "one two three four");
    assert_near(sheet_ink(list).amount, 15 * 10 * 14, 0);
    assert_at_most(sheet_ink(list).bounds.right, 80);
    rp_draw_destroy(list);
}

TEST(text_of_ever_new_sizes_never_runs_out_of_room) {
    RpDrawList *list = sheet_create();
    for (int size = 20; size < 220; size++) {
        sheet_clear(list);
        rp_draw_text(list, (RpVec){0, 80}, (RpTextStyle){.size = (float)size, .color = RP_WHITE}, "abcdefghijklmnop");
        sheet_clear(list);
        rp_draw_text(list, (RpVec){0, 80}, (RpTextStyle){.size = (float)size, .color = RP_WHITE}, "z");
        int area = (size / 2) * (size * 7 / 10);
        assert_near(sheet_ink(list).amount, area, 0);
    }
    rp_draw_destroy(list);
}

TEST(keys_are_found_by_name) {
    assert_int_equal(rp_key_named("t"), 'T');
    assert_int_equal(rp_key_named("F"), 'F');
    assert_int_equal(rp_key_named("space"), ' ');
    assert_int_equal(rp_key_named("F12"), RP_KEY_F12);
    const char *const wrong[] = {NULL, "", "F13", "F0", "F1x", "a name far too long for any key"};
    for (int i = 0; i < RP_COUNT(wrong); i++) assert_int_equal(rp_key_named(wrong[i]), RP_KEY_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(width_counts_characters_not_bytes),
        cmocka_unit_test(text_is_sharp_and_aligned_at_any_density),
        cmocka_unit_test(type_shrinks_to_fit_but_stays_legible),
        cmocka_unit_test(a_long_line_is_cut_to_its_room),
        cmocka_unit_test(paragraphs_break_at_spaces_and_newlines_and_else_within_words),
        cmocka_unit_test(text_of_ever_new_sizes_never_runs_out_of_room),
        cmocka_unit_test(keys_are_found_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
