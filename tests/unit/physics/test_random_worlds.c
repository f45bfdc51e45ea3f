#include "random_world.h"
#include "support.h"

static void check(unsigned flavours, int count) {
    check_random_worlds(flavours, 1, count);
    check_random_worlds(flavours | BOUNCY, 1, count);
    check_random_worlds(flavours | BOUNCY | ADRIFT, 1, count);
}

TEST(loose_bodies_keep_the_laws) { check(0, 20); }
TEST(jointed_bodies_keep_the_laws) { check(JOINTED, 12); }
TEST(wild_sizes_and_masses_keep_the_laws) { check(WILD, 7); }
TEST(overlapping_bodies_part_without_exploding) { check(CROWDED, 8); }
TEST(driven_worlds_do_not_explode) { check_random_worlds(BOUNCY | JOINTED | DRIVEN, 1, 10); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_bodies_keep_the_laws),
        cmocka_unit_test(jointed_bodies_keep_the_laws),
        cmocka_unit_test(wild_sizes_and_masses_keep_the_laws),
        cmocka_unit_test(overlapping_bodies_part_without_exploding),
        cmocka_unit_test(driven_worlds_do_not_explode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
