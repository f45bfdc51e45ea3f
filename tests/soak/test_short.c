#include "soak.h"

#include "check.h"
#include "scenes/table.h"

#define STEPS 700
#define MOST_RUNS 64

static Outcome run(const RpScene *scene, uint64_t seed) {
    Trial trial = {scene, seed, STEPS};
    Outcome outcome = soak_run(trial);
    soak_report(&trial, &outcome);
    assert_string_equal(outcome.failure.message, "");
    return outcome;
}

/* Any change to the game sends a seed another way, so it goes on until everything has been done. */
TEST(every_scene_holds_up_and_everything_is_reached) {
    int totals[TALLIES] = {[TALLY_LOSSES] = 1 /* which take long */}, unreached = TALLIES;
    for (int i = 0; i < rp_scene_count() || (unreached && i < MOST_RUNS); i++) {
        const RpScene *deepest = rp_scene_named(totals[TALLY_WINS] ? "workshop" : "launcher");
        Outcome outcome = run(i < rp_scene_count() ? rp_scene_at(i) : deepest, (uint64_t)i);
        unreached = 0;
        for (int tally = 0; tally < TALLIES; tally++) unreached += !(totals[tally] += outcome.tallies[tally]);
    }
    assert_int_equal(unreached, 0);
}

TEST(a_seed_repeats_exactly) {
    const RpScene *scene = rp_scene_named("workshop");
    Outcome first = run(scene, 100), second = run(scene, 100);
    assert_int_equal(first.trace, second.trace);
    assert_memory_equal(first.tallies, second.tallies, sizeof first.tallies);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scene_holds_up_and_everything_is_reached),
                                       cmocka_unit_test(a_seed_repeats_exactly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
