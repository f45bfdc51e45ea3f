#include "check.h"
#include "moves.h"

#define RANDOM_GAMES 10 /* of each level */

/* Of a world: its first three levels, its middle four and its last three. */
enum { PARTS = 3 };
static int part_of(const RpPackLevel *level) { return (level->chapter_place > 3) + (level->chapter_place > 7); }

/* So few games can speak only for many levels together. `launcher_search` plays more of any one. */
TEST(random_play_seldom_takes_three_stars_and_wins_less_as_each_world_goes_on) {
    RpPack pack = pack_of(&rp_launcher_scene);
    int wins[RP_MAX_CHAPTERS][PARTS] = {{0}}, games = 0, perfect = 0;
    for (const RpPackLevel *level = pack.levels.items; level < pack.levels.items + pack.levels.count; level++) {
        Odds odds = play_at_random(level->number, RANDOM_GAMES, 1);
        print_message("%s: %d wins, %d with three stars\n", level->id, odds.wins, odds.perfect);
        wins[level->chapter][part_of(level)] += odds.wins;
        games += level->place > 2 ? odds.games : 0;
        perfect += level->place > 2 ? odds.perfect : 0;
    }
    print_message("three stars in %d of %d games\n", perfect, games);
    assert_true(perfect < 0.03 * games);
    for (int i = 0; !pack.chapters[i].is_bonus; i++) {
        print_message("%s: %d, %d and %d wins\n", pack.chapters[i].title, wins[i][0], wins[i][1], wins[i][2]);
        assert_true(wins[i][0] / 3.0 > wins[i][1] / 4.0 && wins[i][1] / 4.0 > wins[i][2] / 3.0);
    }
    rp_array_free(&pack.levels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_seldom_takes_three_stars_and_wins_less_as_each_world_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
