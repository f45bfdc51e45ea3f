/* What lasting lines do, and the things on the page that go with them. */
#include "base/trig.h"
#include "parts/fence/fence.h"
#include "support.h"

enum { A, B, C, D };

#define SECOND RP_STEPS_PER_SECOND
#define FLOCK "{'type': 'flock', 'range': [18, 10], 'length': 0.5, "
/* One, which marches at 4 m/s. */
#define CAPITAL(letter, home)                                                                                          \
    FLOCK "'capitals': true, 'speed': 4, 'count': 1, 'roam': 0.35, 'letter': '" letter "', 'home': " home "}"
#define DRAW(play, ...) draw(play, (RpPoint[]){__VA_ARGS__}, sizeof((RpPoint[]){__VA_ARGS__}) / sizeof(RpPoint))

static void draw(RpPlay *play, const RpPoint *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        enter(play, rp_command_point(points[i]));
        if (!i) enter(play, rp_command_press(RP_LETTERS_PENCIL));
    }
    enter(play, rp_command_release(RP_LETTERS_PENCIL));
}

static RpPoint place_of(const RpPlay *play, int boid) {
    return (RpPoint){play->world->boids.items[boid].x, play->world->boids.items[boid].y};
}

#define assert_at(play, boid, x, y) assert_at_most(rp_distance(place_of(play, boid), (RpPoint){x, y}), 0.6)

TEST(a_capital_ignores_magnets_and_marches_at_its_speed_once_the_pencil_lifts) {
    RpPlay play;
    start_with_parts(&play, CAPITAL("a", "[-6, 0]"));
    enter(&play, rp_command_press(RP_LETTERS_MAGNET));
    enter(&play, rp_command_point((RpPoint){-4, 0}));
    advance(&play, 2 * SECOND);
    assert_at(&play, 0, -6, 0);
    enter(&play, rp_command_point((RpPoint){-6, 0}));
    enter(&play, rp_command_press(RP_LETTERS_PENCIL));
    enter(&play, rp_command_point((RpPoint){6, 0}));
    advance(&play, SECOND);
    assert_at(&play, 0, -6, 0);
    enter(&play, rp_command_release(RP_LETTERS_PENCIL));
    advance(&play, SECOND);
    double x = place_of(&play, 0).x;
    advance(&play, SECOND);
    assert_near(place_of(&play, 0).x - x, 4, 0.1);
    advance(&play, 10 * SECOND);
    assert_at(&play, 0, 6, 0);
    rp_play_free(&play);
}

TEST(a_capital_follows_any_scribble_to_its_end) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        RpPlay play;
        RpRandom random = {seed};
        RpPoint points[6] = {{-6, 0}};
        for (int i = 1; i < RP_COUNT(points); i++) {
            points[i].x = rp_random_between(&random, -2, 2);
            points[i].y = rp_random_between(&random, -2, 2);
        }
        start_with_parts(&play, CAPITAL("a", "[-6, 0]"));
        draw(&play, points, RP_COUNT(points));
        int passed = 0;
        for (int step = 0; step < 11 * SECOND; step++) {
            advance(&play, 1);
            while (passed < RP_COUNT(points) && rp_distance(place_of(&play, 0), points[passed]) < 0.85f) passed++;
        }
        assert_int_equal(passed, RP_COUNT(points));
        assert_at(&play, 0, points[5].x, points[5].y);
        rp_play_free(&play);
    }
}

TEST(at_a_crossing_it_takes_the_newer_line_and_at_an_end_any) {
    for (int own_is_newer = 0; own_is_newer < 2; own_is_newer++) {
        RpPlay play;
        start_with_parts(&play, CAPITAL("a", "[-6, 0]"));
        if (own_is_newer) DRAW(&play, {0, -3}, {0, 3});
        DRAW(&play, {-6, 0}, {4, 0});
        if (!own_is_newer) DRAW(&play, {0, -3}, {0, 3});
        advance(&play, 5 * SECOND);
        assert_at(&play, 0, own_is_newer ? 4 : 0, own_is_newer ? 0 : 3);
        rp_play_free(&play);
    }
    RpPlay play;
    start_with_parts(&play, CAPITAL("a", "[-6, 0]"));
    DRAW(&play, {0, -3}, {0, 3});
    DRAW(&play, {-6, 0}, {0.3, 0});
    advance(&play, 5 * SECOND);
    assert_at(&play, 0, 0, 3);
    rp_play_free(&play);
}

TEST(ink_runs_out_and_the_eraser_sells_it_back) {
    RpPlay play;
    start_with_parts(&play, CAPITAL("a", "[-6, 4]"));
    const RpPencil *pencil = &play.world->pencil;
    enter(&play, rp_command_press(RP_LETTERS_ERASE));
    enter(&play, rp_command_release(RP_LETTERS_ERASE));
    DRAW(&play, {-8, 0}, {8, 0});
    DRAW(&play, {3, 3});
    DRAW(&play, {8, 0}, {8, -1}, {-8, -1});
    assert_near(rp_letters_ink_left(&play), 40 - 16 - 17, 1e-3);
    DRAW(&play, {-8, -2}, {8, -2});
    advance(&play, 10 * SECOND);
    assert_near(pencil->points.items[pencil->points.count - 1].x, -8 + 7, 0.05);
    assert_near(rp_letters_goal(&play).value, 10, 0);
    enter(&play, rp_command_point(RP_ERASER_PLACE));
    enter(&play, rp_command_press(RP_ACTION_PRIMARY));
    advance(&play, SECOND);
    assert_int_equal(pencil->points.count, 0);
    assert_near(rp_letters_ink_left(&play), 40, 0);
    assert_near(rp_letters_goal(&play).value, 11 + RP_ERASING_SECONDS, 0);
    rp_play_free(&play);
}

TEST(the_way_from_one_line_to_the_next_is_no_wall) {
    RpPlay play;
    start_with_parts(&play, FLOCK "'count': 1, 'speed': 2, 'home': [-3, 0], 'roam': 0.5}");
    DRAW(&play, {0, 4}, {0, 2.5});
    DRAW(&play, {0, -2.5}, {0, -4});
    enter(&play, rp_command_press(RP_LETTERS_MAGNET));
    for (int step = 0; step < 3 * SECOND; step++) {
        enter(&play, rp_command_point((RpPoint){-3 + 2.0 * step / SECOND, 0}));
        advance(&play, 1);
    }
    assert_true(place_of(&play, 0).x > 1);
    rp_play_free(&play);
}

/* A pen of random fences, with a strong magnet that jumps about outside it. */
TEST(no_letter_crosses_a_fence_but_the_one_that_it_passes) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        RpPlay play;
        RpRandom random = {seed};
        start_with_parts(&play, FLOCK "'count': 20, 'kinds': 2, 'speed': 3, 'roam': 0.6}");
        int count = 4 + (int)seed, passes = seed % 2 ? A : RP_NO_LETTER;
        RpPoint first = {2, 0}, from = first;
        for (int i = 1; i <= count; i++) {
            RpRot way = rp_rot(2 * RP_PI * i / count);
            float out = rp_random_between(&random, 1.5f, 3);
            RpFence fence = {from, i == count ? first : (RpPoint){out * way.c, out * way.s}, .passes = passes};
            assert_non_null(rp_part_add(play.world, RP_PART_FENCE, &fence, &(RpError){0}));
            from = fence.to;
        }
        rp_letters_magnet(&play, A)->strength = 100;
        enter(&play, rp_command_press(RP_LETTERS_MAGNET));
        float farthest[2] = {0, 0};
        for (int turn = 0; turn < 6; turn++) {
            RpRot way = rp_rot(rp_random_between(&random, 0, 7));
            enter(&play, rp_command_point((RpPoint){4.5 * way.c, 4.5 * way.s}));
            advance(&play, SECOND);
            for (int i = 0; i < 20; i++)
                farthest[i % 2] = rp_max(farthest[i % 2], rp_length(rp_as_vec(place_of(&play, i))));
        }
        assert_int_equal(farthest[A] > 3, passes == A);
        assert_at_most(farthest[B], 3);
        rp_play_free(&play);
    }
}

TEST(a_gate_is_open_while_one_line_joins_its_dots) {
    RpPlay play;
    start_with_parts(&play, CAPITAL("a", "[-6, 0]") ", {'type': 'fence', 'from': [0, -2], 'to': [0, 2], 'gate': true,"
                                                    " 'first_dot': [-5, 4], 'second_dot': [5, 4]}");
    DRAW(&play, {-6, 0}, {4, 0});
    DRAW(&play, {-5, 4}, {-1, 4});
    DRAW(&play, {1, 4}, {5, 4});
    advance(&play, 4 * SECOND);
    assert_at(&play, 0, -0.5, 0);
    DRAW(&play, {-5, 4.3}, {5, 4.3});
    advance(&play, 3 * SECOND);
    assert_at(&play, 0, 4, 0);
    enter(&play, rp_command_press(RP_LETTERS_ERASE));
    advance(&play, 1);
    assert_false(((const RpFence *)rp_part(play.world, RP_PART_FENCE, 0))->is_open);
    rp_play_free(&play);
}

TEST(a_word_takes_its_letters_in_order_and_fines_the_rest) {
    RpPlay play;
    start_with_parts(&play, CAPITAL("a", "[-6, 0]") "," CAPITAL(
                                "b", "[6, 0]") ","
                                               "{'type': 'corner', 'word': 'D a', 'fine': 7}, {'type': 'stamp', "
                                               "'position': [3, 0], 'letter': 'd'}");
    const RpCorner *corner = rp_part(play.world, RP_PART_CORNER, 0);
    DRAW(&play, {-6, 0}, {0, 0});
    while (!corner->refused && play.step < 3 * SECOND) advance(&play, 1);
    assert_int_equal(corner->taken, 0);
    assert_at(&play, 0, -6, 0);
    assert_int_equal(((const RpLetters *)play.state)->clock, play.step + 7 * SECOND);
    enter(&play, rp_command_press(RP_LETTERS_ERASE));
    DRAW(&play, {6, 0}, {0, 0});
    advance(&play, 3 * SECOND);
    assert_true(corner->taken == 1 && corner->letter == A);
    DRAW(&play, {-6, 0}, {0, 0});
    advance(&play, 3 * SECOND);
    assert_true(corner->refused == 1 && rp_letters_goal(&play).outcome == RP_WON);
    rp_play_free(&play);
}

/* The marble is 4 m * sin(t) up, so it comes to y = 3.5 at 0.85 s, and back to y = 0 at 3 s. */
TEST(a_marble_rubs_out_only_the_line_that_it_meets) {
    RpPlay play;
    start_with_parts(&play,
                     CAPITAL("a", "[-8, -4]") ", {'type': 'marble', 'travel': [0, 4], 'rate': 1, 'radius': 0.5}");
    DRAW(&play, {-3, 3.5}, {3, 3.5});
    DRAW(&play, {-8, -4}, {-4, -4}, {-4, 2});
    advance(&play, 4 * SECOND);
    const RpPencil *pencil = &play.world->pencil;
    assert_true(pencil->points.items[0].x == -8 && rp_pencil_line_end(pencil, 0) == pencil->points.count);
    assert_at(&play, 0, -4, 2);
    rp_play_free(&play);
}

TEST(the_first_level_draws_its_lines_only_once_silver_has_gone) {
    RpPlay play;
    start_letters(&play, 1, 1);
    enter(&play, rp_command_press(RP_LETTERS_MAGNET));
    advance(&play, play.world->level.medals[1] * SECOND);
    assert_int_equal(play.world->pencil.points.count, 0);
    advance(&play, 5 * SECOND);
    assert_int_equal(play.world->boids.count, rp_letters_flock(&play)->held);
    rp_play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capital_ignores_magnets_and_marches_at_its_speed_once_the_pencil_lifts),
        cmocka_unit_test(a_capital_follows_any_scribble_to_its_end),
        cmocka_unit_test(at_a_crossing_it_takes_the_newer_line_and_at_an_end_any),
        cmocka_unit_test(ink_runs_out_and_the_eraser_sells_it_back),
        cmocka_unit_test(the_way_from_one_line_to_the_next_is_no_wall),
        cmocka_unit_test(no_letter_crosses_a_fence_but_the_one_that_it_passes),
        cmocka_unit_test(a_gate_is_open_while_one_line_joins_its_dots),
        cmocka_unit_test(a_word_takes_its_letters_in_order_and_fines_the_rest),
        cmocka_unit_test(a_marble_rubs_out_only_the_line_that_it_meets),
        cmocka_unit_test(the_first_level_draws_its_lines_only_once_silver_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
