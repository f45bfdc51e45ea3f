#include "support.h"

TEST(many_sequences_of_edits_undo_and_redo) {
    for (uint64_t seed = 100; seed < 200; seed++) check_edits(seed, 60, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(many_sequences_of_edits_undo_and_redo)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
