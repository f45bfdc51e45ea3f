#include "base/os/file.h"
#include "support.h"
#include "systems/maps/generators.h"

#define SEEDS 1000

static const RpHalls usual = {6, 100, 16, true};

/* Gives how many tiles are open. */
static int assert_whole(const RpMap *map) {
    int open = 0, starts[2] = {0}, faults = 0;
    RpInts steps = {0};
    rp_map_walk(map, rp_map_find(map, '+'), &steps);
    for (int tile = 0; tile < map->tiles.count; tile++) {
        if (!rp_map_is_open(map, tile)) continue;
        faults += !rp_map_is_inner(map, tile) || steps.items[tile] == RP_NONE;
        open++;
        starts[0] += map->tiles.items[tile] == '+';
        starts[1] += map->tiles.items[tile] == '-';
    }
    rp_array_free(&steps);
    assert_int_equal(faults, 0);
    assert_true(starts[0] == 1 && starts[1] == 1);
    assert_at_most(rp_max_int(map->columns, map->rows), RP_MAX_MAP_SIDE);
    return open;
}

static void assert_halls(const RpMap *map, RpHalls halls, const RpInts *carved) {
    int ring = halls.ring ? 2 * (map->columns + map->rows) - 12 : 0;
    assert_int_equal(assert_whole(map), halls.open_tiles + ring);
    assert_int_equal(carved->count, halls.open_tiles);
    bool *earlier = calloc((size_t)map->tiles.count, 1);
    for (int i = 0; i < carved->count; i++) {
        int tile = carved->items[i], letter = (unsigned char)map->tiles.items[tile];
        assert_true(!i || earlier[tile - 1] || earlier[tile + 1] || earlier[tile - map->columns] ||
                    earlier[tile + map->columns]);
        earlier[tile] = true;
        if (i == 0 || i == carved->count - 1)
            assert_int_equal(letter, i ? '-' : '+');
        else if (i % 20 == 5)
            assert_in_range(letter, '1', '5');
        else
            assert_int_equal(letter, ' ');
    }
    free(earlier);
}

TEST(halls_keep_their_rules_for_a_thousand_seeds) {
    RpMap map = {0};
    RpInts carved = {0};
    RpRandom random = {1};
    int upgrades[5] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rp_map_halls(&map, usual, seed, &carved);
        assert_halls(&map, usual, &carved);
        upgrades[map.tiles.items[carved.items[5]] - '1']++;
        RpHalls any = {.ring = seed % 2};
        any.hall_length = 1 + rp_random_below(&random, 30);
        any.open_tiles = 2 + rp_random_below(&random, seed % 3 ? 400 : 30);
        any.density = 5 + rp_random_below(&random, 60);
        rp_map_halls(&map, any, seed, &carved);
        assert_halls(&map, any, &carved);
    }
    for (int kind = 0; kind < 5; kind++) assert_near(upgrades[kind], SEEDS / 5.0, 50);
    rp_array_free(&carved);
    rp_array_free(&map.tiles);
}

/* Of the first hall's tiles, three draws in `density` branch, and the branch is carved next. It is to the left or right
 * for two of them; the third leads back to an open tile. */
TEST(halls_run_straight_for_their_length_and_branch_as_often_as_their_density_says) {
    RpMap map = {0};
    RpInts carved = {0};
    int turned = 0, whole = 0, longer = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rp_map_halls(&map, (RpHalls){6, 2000, 8, false}, seed, &carved);
        const int32_t *tiles = carved.items;
        turned += tiles[2] - tiles[1] != tiles[1] - tiles[0];
        rp_map_halls(&map, (RpHalls){6, 2000, 1000000000, false}, seed, &carved);
        tiles = carved.items;
        int length = 2;
        while (tiles[length] - tiles[length - 1] == tiles[1] - tiles[0]) length++;
        whole += length == 6;
        longer += length > 6;
    }
    assert_near(turned, SEEDS * 2.0 / 8, 60);
    /* The border cuts a few short, and the next hall starts in line with 1 in 14. */
    assert_true(whole > SEEDS * 3 / 4);
    assert_near(longer, SEEDS / 14.0, 35);
    rp_array_free(&carved);
    rp_array_free(&map.tiles);
}

TEST(a_seed_gives_one_map_and_the_ring_changes_nothing_inside_it) {
    RpMap map = {0}, other = {0};
    rp_map_halls(&map, usual, 7, NULL);
    rp_map_halls(&other, (RpHalls){6, 100, 16, false}, 7, NULL);
    assert_true(map.columns == other.columns && map.rows == other.rows);
    for (int row = 2; row < map.rows - 2; row++)
        assert_memory_equal(map.tiles.items + row * map.columns + 2, other.tiles.items + row * map.columns + 2,
                            (size_t)map.columns - 4);
    rp_map_halls(&other, usual, 8, NULL);
    assert_true(map.tiles.count != other.tiles.count ||
                memcmp(map.tiles.items, other.tiles.items, (size_t)map.tiles.count) != 0);
    rp_array_free(&map.tiles);
    rp_array_free(&other.tiles);
}

TEST(caves_are_joined_up_for_a_thousand_seeds_and_at_any_setting) {
    RpMap map = {0};
    RpRandom random = {2};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rp_map_caves(&map, (RpCaves){33, 15, 0.42f, 5, 2}, seed);
        assert_true(assert_whole(&map) > 100);
        RpCaves any = {.fill = (float)(seed % 11) / 10, .rule = 1 + (int)(seed % 9), .passes = (int)(seed % 7)};
        any.columns = 8 + rp_random_below(&random, 40);
        any.rows = 8 + rp_random_below(&random, 20);
        rp_map_caves(&map, any, seed);
        assert_whole(&map);
    }
    rp_array_free(&map.tiles);
}

static int edges_of(RpCaves caves, int *open) {
    RpMap map = {0};
    rp_map_caves(&map, caves, 1);
    *open = assert_whole(&map);
    int edges = 0;
    for (int tile = 1; tile < map.tiles.count; tile++)
        edges += rp_map_is_open(&map, tile) != rp_map_is_open(&map, tile - 1);
    rp_array_free(&map.tiles);
    return edges;
}

TEST(fill_rule_and_passes_each_shape_a_cave) {
    int noise, smooth, strict;
    int rough = edges_of((RpCaves){102, 102, 0.2f, 5, 0}, &noise);
    assert_near(noise, 0.8 * 100 * 100, 200);
    assert_true(edges_of((RpCaves){102, 102, 0.2f, 5, 3}, &smooth) < rough / 4);
    edges_of((RpCaves){102, 102, 0.2f, 3, 3}, &strict);
    assert_true(strict < smooth / 2);
}

TEST(the_largest_maps_are_whole) {
    RpMap map = {0};
    RpInts carved = {0};
    const RpHalls extremes[] = {{1, RP_MAX_OPEN_TILES, 1000000000, true},
                                {RP_MAX_OPEN_TILES, RP_MAX_OPEN_TILES, 5, false}};
    for (int i = 0; i < RP_COUNT(extremes); i++) {
        rp_map_halls(&map, extremes[i], 1, &carved);
        assert_halls(&map, extremes[i], &carved);
    }
    rp_map_caves(&map, (RpCaves){RP_MAX_MAP_SIDE, RP_MAX_MAP_SIDE, 0.6f, 5, 4}, 1);
    assert_whole(&map);
    rp_array_free(&carved);
    rp_array_free(&map.tiles);
}

static void assert_reads_as(const char *text, const char *expected) {
    RpMap map = {0};
    RpBytes written = {0};
    RpError error;
    if (!read_map(&map, text, &error)) fail_msg("%s", error.message);
    rp_map_write(&map, &written);
    assert_string_equal(written.items, expected);
    rp_array_free(&written);
    rp_array_free(&map.tiles);
}

TEST(files_read_the_same_however_they_were_saved) {
    const char *room = "WWWWW\nW+ 3W\nW  -W\nWWWWW\n";
    assert_reads_as(room, room);
    assert_reads_as("\xef\xbb\xbf#####\r\n#+.3#\r\n#..-#\r\n#####", room);
    assert_reads_as("\n\nwwWww  \nw+ 3w\t\nW. -#\nwwwww\n\n  \n", room);
    assert_reads_as("WWW\nW+\nWWW\n", "WWWWW\nWWWWW\nWW+ W\nWWWWW\nWWWWW\n");
    assert_reads_as("+\n\n 1", "WWWW\nW+ W\nW  W\nW 1W\nWWWW\n");

    RpBytes sample = {0};
    RpError error;
    assert_true(rp_file_read(TESTS_DIR "/samples/arena-v1.map", RP_MEGABYTE, &sample, &error));
    assert_reads_as(sample.items, sample.items);
    rp_array_free(&sample);
}

TEST(generated_maps_come_back_from_their_text) {
    RpMap map = {0};
    RpBytes text = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        if (seed % 2)
            rp_map_halls(&map, usual, seed, NULL);
        else
            rp_map_caves(&map, (RpCaves){40, 20, 0.45f, 5, 3}, seed);
        rp_map_write(&map, &text);
        assert_reads_as(text.items, text.items);
    }
    rp_array_free(&text);
    rp_array_free(&map.tiles);
}

static void assert_refused(const char *text, const char *why) {
    RpMap map = {0};
    RpError error;
    assert_true(read_map(&map, "+", &error));
    assert_false(read_map(&map, text, &error));
    assert_contains(error.message, why);
    assert_int_equal(map.tiles.count, 9);
    rp_array_free(&map.tiles);
}

TEST(faults_are_refused_with_their_place) {
    assert_refused("\nWWW\nW+x\n", "test.map: line 3, column 3: unknown character \"x\"");
    assert_refused("W+\xe2\x96\x88W", "line 1, column 3: unknown character \"\xe2\x96\x88\"");
    assert_refused("W\t+", "line 1, column 2: a tab");
    assert_refused("+6", "line 1, column 2: unknown character \"6\"");
    assert_refused("WWW\nW W\nWWW\n", "test.map: no start on lines 1 to 3");
    assert_refused("+\n +", "line 2, column 2: a second start \"+\"; the first is on line 1");
    assert_refused("", "empty");
}

TEST(the_size_limit_is_exact) {
    char line[RP_MAX_MAP_SIDE + 5] = "+";
    memset(line + 1, '.', RP_MAX_MAP_SIDE - 1);
    RpMap map = {0};
    RpError error;
    assert_true(read_map(&map, line, &error));
    assert_int_equal(map.columns, RP_MAX_MAP_SIDE + 2);
    rp_array_free(&map.tiles);
    for (int extra = 0; extra < 3; extra++) {
        line[RP_MAX_MAP_SIDE + extra] = '.';
        assert_refused(line, "the limit is 512 by 512");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halls_keep_their_rules_for_a_thousand_seeds),
        cmocka_unit_test(halls_run_straight_for_their_length_and_branch_as_often_as_their_density_says),
        cmocka_unit_test(a_seed_gives_one_map_and_the_ring_changes_nothing_inside_it),
        cmocka_unit_test(caves_are_joined_up_for_a_thousand_seeds_and_at_any_setting),
        cmocka_unit_test(fill_rule_and_passes_each_shape_a_cave),
        cmocka_unit_test(the_largest_maps_are_whole),
        cmocka_unit_test(files_read_the_same_however_they_were_saved),
        cmocka_unit_test(generated_maps_come_back_from_their_text),
        cmocka_unit_test(faults_are_refused_with_their_place),
        cmocka_unit_test(the_size_limit_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
