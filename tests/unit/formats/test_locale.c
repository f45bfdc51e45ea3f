#include "worlds.h"

#include "formats/motion.h"
#include "formats/number.h"

#include <locale.h>

static RpBytes everything_written(void) {
    RpWorld *world = world_loaded(SAMPLE);
    RpBytes text = text_of(world);
    rp_motion_rows(&text, world, 1);
    rp_world_destroy(world);
    return text;
}

TEST(a_decimal_comma_in_the_locale_changes_nothing) {
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    RpBytes abroad = everything_written();
    double number = 0;
    assert_true(rp_number_parse("1.5", &number) && number == 1.5);
    setlocale(LC_NUMERIC, "C");
    RpBytes plain = everything_written();
    assert_string_equal(abroad.items, plain.items);
    rp_array_free(&abroad);
    rp_array_free(&plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_comma_in_the_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
