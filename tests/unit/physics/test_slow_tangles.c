#include "support.h"
#include "tangles.h"

/* Known to gain: 2675 and 2854 by 2%, and 3575 by 18%. */
TEST(no_tangle_of_joints_makes_energy) { check_tangles(1000, 1500); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_tangle_of_joints_makes_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
