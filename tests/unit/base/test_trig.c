#include "base/random.h"
#include "base/trig.h"
#include "check.h"

TEST(agrees_with_the_c_library) {
    RpRandom random = {1};
    for (int i = 0; i < 20000; i++) {
        double x = rp_random_between(&random, -1, 1) * (i % 2 ? 7 : 20000), y = rp_random_between(&random, -9, 9);
        assert_near(rp_sin(x), sin(x), 1e-14);
        assert_near(rp_cos(x), cos(x), 1e-14);
        assert_near(rp_rot(x).c, cos(x), 1e-7);
        assert_near(rp_rot(x).s, sin(x), 1e-7);
        assert_near(rp_atan2(y, x), atan2(y, x), 1e-14);
        assert_near(rp_exp(y) / exp(y), 1, 1e-14);
        assert_near(rp_wrap_angle(x), remainder(x, 2 * RP_PI), 1e-11);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_the_c_library)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
