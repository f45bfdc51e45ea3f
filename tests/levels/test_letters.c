#include "check.h"
#include "harness.h"
#include "scenes/letters/letters.h"

TEST(each_of_the_24_solutions_takes_gold) {
    RpPack pack = pack_of(&rp_letters_scene);
    assert_int_equal(pack.levels.count, 24);
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        GameResult result =
            play_solution(&rp_letters_scene, level->number, (InputError){0}, 1, 60 * RP_STEPS_PER_SECOND);
        if (result.stars != RP_STARS) fail_msg("%s: %d stars in %.1f s", level->id, result.stars, result.value);
    }
    rp_array_free(&pack.levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_of_the_24_solutions_takes_gold)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
