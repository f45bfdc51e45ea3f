#include "base/bytes.h"
#include "check.h"
#include "platform/files.h"
#include "scenes/planet/terrain.h"
#include "scratch.h"

#include "base/os/file.h"

enum { WIDTH = 5, HEIGHT = 3, PIXELS = WIDTH * HEIGHT };
enum { MAPPED = 1, TRUE_COLOR = 2, GREY = 3, PACKED = 8, FROM_RIGHT = 0x10, FROM_TOP = 0x20 };

/* With runs of two, so that packing has both kinds of packet. */
static RpPixel expected(int index, int type, int depth) {
    uint8_t value = (uint8_t)(index / 2 * 30);
    if (type == GREY) return (RpPixel){value, value, value, depth == 16 ? (uint8_t)(255 - value) : 255};
    return (RpPixel){value, 7, (uint8_t)(value / 2), depth == 24 ? 255 : (uint8_t)(255 - value)};
}

static void add_pixel(RpBytes *file, int index, int type, int depth) {
    RpPixel p = expected(index, type, depth);
    const uint8_t color[] = {p.blue, p.green, p.red, p.alpha}, grey[] = {p.red, p.alpha},
                  entry[] = {(uint8_t)(index + 3)};
    rp_bytes_add(file, type == MAPPED ? entry : type == GREY ? grey : color, (size_t)depth / 8);
}

static int pixel_at(int place, int origin) {
    int x = place % WIDTH, y = place / WIDTH;
    return (origin & FROM_TOP ? y : HEIGHT - 1 - y) * WIDTH + (origin & FROM_RIGHT ? WIDTH - 1 - x : x);
}

static RpBytes tga(int type, int depth, int packed, int origin) {
    const uint8_t header[] = {
        2, type == MAPPED, (uint8_t)(type | packed), 3,   0,  PIXELS, 0, 32, 0, 0, 0, 0, WIDTH, 0, HEIGHT,
        0, (uint8_t)depth, (uint8_t)origin,          'i', 'd'};
    RpBytes file = {0};
    rp_bytes_add(&file, header, sizeof header);
    for (int i = 0; type == MAPPED && i < PIXELS; i++) add_pixel(&file, i, TRUE_COLOR, 32);
    for (int place = 0; place < PIXELS; place++) {
        int index = pixel_at(place, origin);
        bool run = packed && place + 1 < PIXELS && pixel_at(place + 1, origin) / 2 == index / 2;
        if (packed) rp_bytes_add(&file, run ? "\x81" : "\0", 1);
        add_pixel(&file, index, type, depth);
        place += run;
    }
    return file;
}

static void assert_refused(const void *bytes, size_t size, const char *cause) {
    RpPixels image;
    RpError error;
    assert_false(rp_image_read(bytes, size, rp_decode_png, &image, &error));
    assert_contains(error.message, cause);
}

static void check_file(const RpBytes *file, int type, int depth) {
    RpPixels image;
    RpError error;
    assert_true(rp_image_read(file->items, (size_t)file->count, rp_decode_png, &image, &error));
    assert_true(image.width == WIDTH && image.height == HEIGHT);
    for (int i = 0; i < PIXELS; i++) {
        RpPixel pixel = expected(i, type, depth);
        assert_memory_equal(&image.items[i], &pixel, sizeof pixel);
    }
    free(image.items);
    for (int size = 4; size < file->count; size++) assert_refused(file->items, (size_t)size, "truncated");
}

TEST(every_kind_of_tga_reads_alike_and_none_when_cut_short) {
    const int kinds[][2] = {{TRUE_COLOR, 32}, {TRUE_COLOR, 24}, {GREY, 8}, {GREY, 16}, {MAPPED, 8}};
    for (int kind = 0; kind < RP_COUNT(kinds); kind++)
        for (int variant = 0; variant < 8; variant++) {
            RpBytes file = tga(kinds[kind][0], kinds[kind][1], variant & 4 ? PACKED : 0, (variant & 3) << 4);
            check_file(&file, kinds[kind][0], kinds[kind][1]);
            rp_array_free(&file);
        }
}

TEST(a_tga_of_16_bits_keeps_its_one_bit_of_alpha) {
    const uint8_t file[] = {0, 0, TRUE_COLOR, [12] = 2, [14] = 1, [16] = 16, 1, 0x00, 0xfc, 0x1f, 0x00};
    const RpPixel pixels[] = {{255, 0, 0, 255}, {0, 0, 255, 0}};
    RpPixels image;
    RpError error;
    assert_true(rp_image_read(file, sizeof file, NULL, &image, &error));
    assert_memory_equal(image.items, pixels, sizeof pixels);
    free(image.items);
}

/* libpng would print a complaint of its own. */
static bool never_decode(const void *bytes, size_t size, RpPixels *pixels, RpError *error) {
    (void)bytes, (void)size, (void)pixels, (void)error;
    fail_msg("a damaged file reached the decoder");
    return false;
}

TEST(a_png_reads_the_same_and_is_refused_from_its_header) {
    RpPixel pixels[PIXELS];
    RpColor colors[PIXELS];
    for (int i = 0; i < PIXELS; i++) pixels[i] = expected(i, TRUE_COLOR, 32);
    memcpy(colors, pixels, sizeof colors);
    RpBytes file = {0};
    RpError error;
    assert_true(rp_save_png((RpImage){WIDTH, HEIGHT, colors}, "land.png", &error));
    assert_true(rp_file_read("land.png", RP_MEGABYTE, &file, &error));
    check_file(&file, TRUE_COLOR, 32);
    for (int at = 24; at < file.count; at++) {
        file.items[at] ^= 0x55;
        assert_false(rp_image_read(file.items, (size_t)file.count, never_decode, &(RpPixels){0}, &error));
        file.items[at] ^= 0x55;
    }
    file.items[file.count - 20] ^= 0x55;
    assert_refused(file.items, (size_t)file.count, "checksum");
    file.items[18] = 0x10;
    assert_refused(file.items, (size_t)file.count, "too large: 4101 by 3");
    rp_array_free(&file);
}

TEST(empty_huge_and_foreign_files_are_refused_with_the_cause) {
    assert_refused("", 0, "empty");
    assert_refused((uint8_t[18]){0, 0, TRUE_COLOR, [16] = 32}, 18, "empty");
    assert_refused((uint8_t[18]){0, 0, TRUE_COLOR, [12] = 0x30, 0x75, 0x30, 0x75, 32}, 18, "30000 by 30000");
    assert_refused((uint8_t[22]){0, 1, MAPPED, [5] = 1, [7] = 24, [12] = 1, 0, 1, 0, 8, [21] = 9}, 22, "palette");
    assert_refused("Dear diary, it is not an image", 30, "not a TGA or PNG");
}

TEST(a_tga_with_any_bytes_changed_reads_or_is_refused) {
    RpRandom random = {1};
    int read = 0;
    for (int round = 0; round < 2000; round++) {
        RpBytes file = tga(round % 2 ? MAPPED : GREY, 8, round % 3 ? PACKED : 0, 0);
        for (int i = 0; i < 2; i++) {
            int at = rp_random_below(&random, file.count);
            file.items[at] = (char)rp_random_below(&random, 256);
        }
        RpPixels image;
        RpError error;
        if (rp_image_read(file.items, (size_t)file.count, NULL, &image, &error)) {
            free(image.items);
            read++;
        }
        rp_array_free(&file);
    }
    assert_in_range(read, 200, 1800);
}

TEST(the_middle_row_is_walked_with_alpha_or_else_brightness_as_height) {
    RpTerrain *terrain = malloc(sizeof *terrain);
    RpPixel pixels[] = {{0, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 51}, {200, 100, 50, 153}, {9, 9, 9, 0}, {9, 9, 9, 0}};
    RpPixels image = {2, 3, pixels};
    rp_terrain_from_image(terrain, &image);
    assert_near(rp_terrain_height(terrain, 0, -RP_TERRAIN_REACH), 0.2 * RP_TERRAIN_HEIGHT, 1e-4);
    assert_near(rp_terrain_height(terrain, 0, RP_TERRAIN_REACH / 2), 0.5 * RP_TERRAIN_HEIGHT, 1e-4);
    assert_near(rp_terrain_height(terrain, RP_TERRAIN_ROWS - 1, 0), RP_TERRAIN_HEIGHT, 1e-4);
    assert_int_equal(rp_terrain_color(terrain, 0, 0).red, 100);

    for (int i = 0; i < RP_COUNT(pixels); i++) pixels[i].alpha = 128;
    rp_terrain_from_image(terrain, &image);
    double luma = (0.299 * 200 + 0.587 * 100 + 0.114 * 50) / 255;
    assert_near(rp_terrain_height(terrain, 0, RP_TERRAIN_REACH), luma * RP_TERRAIN_HEIGHT, 1e-4);
    free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_tga_reads_alike_and_none_when_cut_short),
        cmocka_unit_test(a_tga_of_16_bits_keeps_its_one_bit_of_alpha),
        cmocka_unit_test(a_png_reads_the_same_and_is_refused_from_its_header),
        cmocka_unit_test(empty_huge_and_foreign_files_are_refused_with_the_cause),
        cmocka_unit_test(a_tga_with_any_bytes_changed_reads_or_is_refused),
        cmocka_unit_test(the_middle_row_is_walked_with_alpha_or_else_brightness_as_height),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
