#include "base/workers.h"
#include "check.h"

enum { TURNS = 1000 };

static void count_turns(void *context, int first, int end, int worker) {
    (void)worker;
    for (int i = first; i < end; i++) ((int *)context)[i]++;
}

TEST(every_turn_runs_once) {
    for (int threads = 1; threads <= 7; threads += 2) {
        RpWorkers *workers = rp_workers_create(threads);
        int runs[TURNS] = {0};
        for (int count = 0; count <= TURNS; count++) rp_workers_run(workers, count_turns, runs, count, 1 + count % 9);
        for (int i = 0; i < TURNS; i++) assert_int_equal(runs[i], TURNS - i);
        rp_workers_destroy(workers);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_turn_runs_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
