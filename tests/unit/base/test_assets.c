#include "check.h"

#include "base/assets.h"
#include "base/os/file.h"

TEST(an_asset_is_its_file) {
    RpBytes file = {0};
    RpError error;
    assert_true(rp_file_read(TESTS_DIR "/../assets/fonts/Inter-Bold.otf", RP_MEGABYTE, &file, &error));
    const RpAsset *asset = rp_asset_named("fonts/Inter-Bold.otf");
    assert_int_equal(asset->size, file.count);
    assert_memory_equal(asset->bytes, file.items, asset->size + 1);
    assert_null(rp_asset_named("fonts/Inter"));
    rp_array_free(&file);
}

TEST(a_folder_is_listed_in_order) {
    int count;
    const RpAsset *first = rp_assets_under("fonts/Inter", &count);
    assert_int_equal(count, 2);
    assert_string_equal(first[0].name, "fonts/Inter-Bold.otf");
    assert_string_equal(first[1].name, "fonts/Inter-Medium.otf");
    rp_assets_under("nothing/", &count);
    assert_int_equal(count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_asset_is_its_file),
        cmocka_unit_test(a_folder_is_listed_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
