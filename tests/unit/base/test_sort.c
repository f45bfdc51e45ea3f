#include "check.h"

#include "base/random.h"
#include "base/sort.h"

typedef struct Item {
    int key, place;
} Item;

static int compare_keys(const void *a, const void *b) { return ((const Item *)a)->key - ((const Item *)b)->key; }

TEST(items_come_out_ascending_and_equal_ones_as_they_went_in) {
    RpRandom random = {1};
    for (int count = 0; count < 400; count++) {
        Item items[400], given[400];
        for (int i = 0; i < count; i++) items[i] = given[i] = (Item){rp_random_below(&random, 1 + count / 3), i};
        rp_sort(items, count, sizeof *items, compare_keys);
        for (int i = 0; i < count; i++) {
            assert_int_equal(items[i].key, given[items[i].place].key);
            if (i) assert_true(items[i - 1].key * 400 + items[i - 1].place < items[i].key * 400 + items[i].place);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(items_come_out_ascending_and_equal_ones_as_they_went_in)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
