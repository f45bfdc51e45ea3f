/* Nothing may feed energy to what floats or has sunk, however it is packed. */
#include "floats.h"

#include <stdio.h>

TEST(every_crowd_comes_to_rest) {
    static const Crowd crowds[] = {
        {RP_BOX, 4, 0.35, 0.35, 28, 3, 1, DROP},    {RP_BOX, 12, 0.35, 0.35, 28, 3, 1, DROP},
        {RP_BOX, 5, 0.3, 0.3, 12, 3, 1, DROP},      {RP_BOX, 6, 0.8, 0.12, 28, 3, 1, DROP},
        {RP_BOX, 8, 0.18, 0.18, 21, 2, 1, DROP},    {RP_BOX, 6, 0.6, 0.6, 28, 4, 1.6, 0.1},
        {RP_BOX, 7, 0.4, 0.3, 36, 2.5, 1, DROP},    {RP_BOX, 6, 0.3, 0.2, 90, 1.5, 0.7, DROP},
        {RP_CIRCLE, 6, 0.3, 0.3, 28, 3, 1, DROP},   {RP_CAPSULE, 8, 0.5, 0.2, 24, 3, 1, DROP},
        {RP_POLYGON, 9, 0.45, 0.4, 21, 3, 1, DROP},
    };
    static const RpPoint origins[] = {{0, 0}, {2000.037, 0.029}};
    for (int i = 0; i < RP_COUNT(crowds); i++)
        for (int j = 0; j < RP_COUNT(origins); j++)
            printf("crowd %d sleeps after %g s\n", i, assert_crowd_settles(crowds[i], origins[j], 180));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_crowd_comes_to_rest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
