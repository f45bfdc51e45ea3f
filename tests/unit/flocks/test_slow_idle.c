#include "support.h"

TEST(left_alone_no_level_finishes_in_ten_minutes) {
    for (int level = 1; level <= level_count(); level++) {
        RpPlay play;
        start_letters(&play, level, 1);
        enter(&play, rp_command_press(RP_LETTERS_PENCIL));
        enter(&play, rp_command_release(RP_LETTERS_PENCIL));
        advance(&play, 600 * RP_STEPS_PER_SECOND);
        assert_false(((const RpLetters *)play.state)->won);
        rp_play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_alone_no_level_finishes_in_ten_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
