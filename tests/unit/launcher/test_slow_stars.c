#include "check.h"
#include "solutions.h"

TEST(every_level_can_earn_three_stars) {
    for (int level = 1; level <= level_count(); level++)
        if (!can_earn(level, RP_STARS)) fail_msg("found no way to three stars in level %d", level);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_level_can_earn_three_stars)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
