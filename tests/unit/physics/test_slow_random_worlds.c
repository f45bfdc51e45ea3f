#include "random_world.h"
#include "support.h"

static void check(unsigned flavours, int count) {
    for (int i = 0; i < 4; i++) check_random_worlds(flavours | (i % 2 ? BOUNCY : 0) | (i / 2 ? ADRIFT : 0), 100, count);
}

TEST(loose_bodies_keep_the_laws) { check(0, 300); }
TEST(jointed_bodies_keep_the_laws) { check(JOINTED, 100); }
TEST(wild_sizes_and_masses_keep_the_laws) { check(WILD, 100); }
TEST(wild_jointed_bodies_keep_the_laws) { check(WILD | JOINTED, 30); }
TEST(overlapping_bodies_part_without_exploding) { check(CROWDED, 50); }
TEST(driven_worlds_do_not_explode) { check_random_worlds(BOUNCY | JOINTED | DRIVEN, 100, 100); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_bodies_keep_the_laws),
        cmocka_unit_test(jointed_bodies_keep_the_laws),
        cmocka_unit_test(wild_sizes_and_masses_keep_the_laws),
        cmocka_unit_test(wild_jointed_bodies_keep_the_laws),
        cmocka_unit_test(overlapping_bodies_part_without_exploding),
        cmocka_unit_test(driven_worlds_do_not_explode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
