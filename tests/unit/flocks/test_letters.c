#include "formats/letters_file.h"
#include "formats/world_file.h"
#include "parts/marble/marble.h"
#include "parts/ruler/ruler.h"
#include "parts/track/track.h"
#include "scenes/table.h"
#include "support.h"

#include <stdio.h>

enum { A, B };

/* Leaves the level with this one letter. */
static RpBoid *only_letter(RpPlay *play, int kind, RpVec at, RpVec velocity) {
    RpFlock *flock = rp_letters_flock(play);
    flock->sway = 0;
    ((RpLetters *)play->state)->started = true;
    rp_flock_resize(play->world, flock, 1);
    RpBoid *boid = rp_flock_boids(play->world, flock);
    *boid = (RpBoid){.x = at.x, .y = at.y, .vx = velocity.x, .vy = velocity.y, .kind = (uint8_t)kind};
    return boid;
}

static void drag(RpPlay *play, RpPoint from, RpPoint to) {
    enter(play, rp_command_point(from));
    enter(play, rp_command_press(RP_ACTION_PRIMARY));
    enter(play, rp_command_point(to));
}

static void let_go(RpPlay *play) { enter(play, rp_command_release(RP_ACTION_PRIMARY)); }

TEST(the_bot_of_the_preview_wins_the_first_two_levels_and_the_clock_stops) {
    for (int level = 1; level <= 2; level++) {
        RpPlay play;
        start_letters(&play, level, 1);
        assert_true(bot_wins(&play, play.world->level.medals[RP_STARS - 1]));
        const RpLetters *game = play.state;
        for (int letter = 0; letter < RP_LETTER_KINDS; letter++) assert_int_equal(game->left[letter], 0);
        int clock = game->clock;
        advance(&play, 5);
        assert_int_equal(game->clock, clock);
        rp_play_free(&play);
    }
}

static void hold(RpPlay *play, int action, bool held) {
    enter(play, held ? rp_command_press(action) : rp_command_release(action));
}

/* Back and forth between the nearest letter and the corner. */
TEST(keys_alone_win_and_draw) {
    RpPlay play;
    start_plain_page(&play, 1);
    const RpLetters *game = play.state;
    hold(&play, RP_LETTERS_PENCIL, true);
    hold(&play, RP_ACTION_UP, true);
    advance(&play, 30);
    assert_true(play.world->pencil.points.count > 10);
    hold(&play, RP_LETTERS_PENCIL, false);
    while (!game->won && play.step < 300 * RP_STEPS_PER_SECOND) {
        int letter = rp_letters_small_count(&play, A) ? A : B;
        const RpBoid *boid = rp_flock_boids(play.world, rp_letters_flock(&play));
        while (boid->kind != letter) boid++;
        RpVec way = rp_between(game->hand, (RpPoint){boid->x, boid->y});
        if (rp_length(way) < 1.5f) way = rp_between(game->hand, rp_letters_corner(&play, letter)->position);
        hold(&play, RP_LETTERS_MAGNET + letter, true);
        hold(&play, RP_ACTION_LEFT, way.x < -0.3f);
        hold(&play, RP_ACTION_RIGHT, way.x > 0.3f);
        hold(&play, RP_ACTION_DOWN, way.y < -0.3f);
        hold(&play, RP_ACTION_UP, way.y > 0.3f);
        advance(&play, 1);
    }
    assert_true(game->won);
    rp_play_free(&play);
}

/* What a's magnet, 2 m to its right, adds to a letter's velocity in a step. */
static float magnet_effect(int kind, bool held) {
    float velocities[2];
    for (int with = 0; with < 2; with++) {
        RpPlay play;
        start_plain_page(&play, 1);
        const RpBoid *boid = only_letter(&play, kind, (RpVec){0, 0}, (RpVec){0, 1});
        if (with) drag(&play, rp_letters_magnet(&play, A)->position, (RpPoint){2, 0});
        if (!held) let_go(&play);
        advance(&play, 1);
        velocities[with] = boid->vx;
        rp_play_free(&play);
    }
    return velocities[1] - velocities[0];
}

TEST(a_magnet_pulls_its_own_and_pushes_the_others_only_while_held) {
    assert_true(magnet_effect(A, true) > 0.1f);
    assert_near(magnet_effect(B, true), -magnet_effect(A, true), 1e-6);
    assert_near(magnet_effect(A, false), 0, 0);

    RpPlay play;
    start_plain_page(&play, 1);
    drag(&play, rp_letters_magnet(&play, B)->position, (RpPoint){-14, -9});
    advance(&play, 1);
    assert_near(rp_distance(rp_letters_magnet(&play, B)->position, (RpPoint){-14, -9}), 0, 1e-6);
    assert_int_equal(play.world->pencil.points.count, 0);
    rp_play_free(&play);
}

TEST(a_corner_swallows_its_own_from_near_and_repels_the_others_from_farther) {
    const struct {
        int kind;
        float distance;
        bool swallowed, repelled;
    } cases[] = {{A, 0.8f, true, false}, {A, 2, false, false}, {B, 2, false, true}, {B, 0.8f, false, true}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpPlay play;
        start_plain_page(&play, 1);
        const RpCorner *corner = rp_letters_corner(&play, A);
        RpVec inward = {0.8f, -0.6f},
              at = rp_add_scaled(rp_between((RpPoint){0, 0}, corner->position), inward, cases[i].distance);
        const RpBoid *boid = only_letter(&play, cases[i].kind, at, rp_scale(inward, rp_letters_flock(&play)->speed));
        advance(&play, 1);
        if (!cases[i].swallowed)
            assert_int_equal(rp_dot((RpVec){boid->vx, boid->vy}, inward) > rp_letters_flock(&play)->speed + 0.1f,
                             cases[i].repelled);
        advance(&play, RP_SINKING_STEPS - 2);
        assert_int_equal(boid->sunk, cases[i].swallowed ? RP_SINKING_STEPS - 1 : 0);
        advance(&play, 1);
        assert_int_equal(corner->taken, cases[i].swallowed);
        assert_int_equal(((const RpLetters *)play.state)->won, cases[i].swallowed);
        rp_play_free(&play);
    }
}

static bool is_within(const RpPencil *pencil, const RpBoid *boid) {
    bool within = false;
    for (int i = 0; i + 1 < pencil->points.count; i++) {
        RpPoint a = pencil->points.items[i], b = pencil->points.items[i + 1];
        within ^= (a.y > boid->y) != (b.y > boid->y) && boid->x < a.x + (b.x - a.x) * (boid->y - a.y) / (b.y - a.y);
    }
    return within;
}

/* A jagged pen is drawn through the flock, and a magnet drives letters at it from both sides. */
TEST(the_line_is_never_crossed) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        RpPlay play;
        RpRandom random = {seed};
        start_plain_page(&play, seed);
        RpFlock *flock = rp_letters_flock(&play);
        flock->count = 240;
        flock->speed = 2.6f;
        flock->length = 0.35f;
        flock->cohesion = flock->alignment = seed % 2 ? 1.3f : 2.3f;
        advance(&play, 1);
        drag(&play, (RpPoint){2, 0}, (RpPoint){2, 0});
        for (int i = 1, corners = 5 + 7 * (int)seed; i <= corners; i++) {
            double out = i == corners ? 2 : rp_random_between(&random, 1.5f, 3),
                   angle = 2 * RP_PI * (i % corners) / corners;
            enter(&play, rp_command_point((RpPoint){out * cos(angle), out * sin(angle)}));
        }
        let_go(&play);
        drag(&play, rp_letters_magnet(&play, A)->position, (RpPoint){(double)(seed % 4), 0});
        for (int letter = A; letter <= B; letter++)
            ((RpCorner *)rp_part(play.world, RP_PART_CORNER, letter))->reach = 0;
        const RpBoid *boids = rp_flock_boids(play.world, flock);
        bool within[256];
        int rebounds = 0;
        for (int i = 0; i < flock->held; i++) within[i] = is_within(&play.world->pencil, &boids[i]);
        for (int step = 1; step < RP_PENCIL_STEPS; step++) {
            advance(&play, 1);
            for (int i = 0; i < flock->held; i++) {
                assert_int_equal(is_within(&play.world->pencil, &boids[i]), within[i]);
                rebounds += boids[i].rebounding;
            }
        }
        assert_true(rebounds > 100);
        rp_play_free(&play);
    }
}

TEST(a_letter_turns_straight_back_and_heeds_nothing_until_it_is_clear) {
    RpPlay play;
    start_plain_page(&play, 1);
    const RpBoid *boid = only_letter(&play, A, (RpVec){-0.2f, 0}, (RpVec){3, 1.5f});
    drag(&play, (RpPoint){0, -3}, (RpPoint){0, 3});
    let_go(&play);
    advance(&play, 1);
    assert_true(boid->rebounding);
    RpVec back = {boid->vx, boid->vy};
    assert_near(rp_dot(rp_direction(back, back), rp_direction((RpVec){3, 1.5f}, back)), -1, 1e-3);
    drag(&play, rp_letters_magnet(&play, A)->position, (RpPoint){1, 0});
    while (boid->rebounding) {
        advance(&play, 1);
        assert_true(boid->vx == back.x && boid->vy == back.y);
    }
    assert_near(boid->x, -0.55, 0.1);
    advance(&play, 1);
    assert_true(boid->vx > back.x + 0.1f);
    rp_play_free(&play);
}

TEST(the_line_lasts_three_seconds_and_a_new_one_removes_it) {
    RpPlay play;
    start_plain_page(&play, 1);
    const RpPencil *pencil = &play.world->pencil;
    drag(&play, (RpPoint){0, -3}, (RpPoint){0, 3});
    let_go(&play);
    drag(&play, (RpPoint){1, 1}, (RpPoint){2, 1});
    assert_true(pencil->points.items[0].x == 1 && rp_pencil_line_end(pencil, 0) == pencil->points.count);
    advance(&play, 20);
    let_go(&play);
    advance(&play, 179);
    assert_true(pencil->points.count > 1);
    advance(&play, 1);
    assert_int_equal(pencil->points.count, 0);
    rp_play_free(&play);
}

TEST(the_sway_is_a_wind) {
    RpVec velocities[2], sway = {0, 0};
    for (int sways = 0; sways < 2; sways++) {
        RpPlay play;
        start_plain_page(&play, 1);
        advance(&play, 90);
        float usual = rp_letters_flock(&play)->sway;
        const RpBoid *boid = only_letter(&play, A, (RpVec){0, 0}, (RpVec){0, 1});
        rp_letters_flock(&play)->sway = (float)sways * usual;
        sway = rp_flock_sway(rp_letters_flock(&play), 1.5);
        advance(&play, 1);
        velocities[sways] = (RpVec){boid->vx, boid->vy};
        rp_play_free(&play);
    }
    RpVec blown = rp_sub(velocities[1], velocities[0]);
    assert_true(rp_length(sway) > 0.1f && rp_length(blown) > 0.01f);
    assert_near(rp_dot(rp_direction(blown, blown), rp_direction(sway, sway)), 1, 1e-3);
}

TEST(a_stray_is_eased_back_within_the_speed_limit) {
    RpPlay play;
    start_plain_page(&play, 1);
    float limit = RP_TOP_SPEED * rp_letters_flock(&play)->speed;
    const RpBoid *boid = only_letter(&play, A, (RpVec){15, 0}, (RpVec){limit, 0});
    advance(&play, 1);
    assert_true(boid->x > 15 && boid->vx < limit);
    while (boid->x > RP_PAPER_WIDTH / 2 && play.step < 200) {
        advance(&play, 1);
        assert_at_most(rp_length((RpVec){boid->vx, boid->vy}), limit + 1e-5);
    }
    assert_true(play.step < 200);
    rp_play_free(&play);
}

TEST(no_letter_is_swallowed_and_no_inkwell_moves_before_the_clock_starts) {
    for (int level = 1; level <= level_count(); level++) {
        RpPlay play;
        start_letters(&play, level, 1);
        RpFlock *flock = rp_letters_flock(&play);
        const RpCorner *corner = rp_part(play.world, RP_PART_CORNER, 0);
        RpPoint home = corner->position;
        int held = rp_min_int(flock->held, 100);
        rp_flock_resize(play.world, flock, held);
        RpBoid *boid = rp_flock_boids(play.world, flock);
        RpBoid on_it = {.x = (float)home.x, .y = (float)home.y, .kind = corner->letter % RP_LETTER_KINDS};
        *boid = on_it;
        advance(&play, 2 * RP_STEPS_PER_SECOND);
        assert_int_equal(flock->held, held);
        assert_true(rp_distance(corner->position, home) == 0);
        assert_near(rp_letters_goal(&play).value, 0, 0);

        *boid = on_it;
        enter(&play, rp_command_press(RP_LETTERS_PENCIL));
        advance(&play, RP_SINKING_STEPS);
        assert_true(corner->taken + corner->refused >= 1);
        rp_play_free(&play);
    }
}

/* The corners are 16.6 m apart across the page, and 8.6 m down it. */
TEST(a_track_carries_corners_along_its_edges) {
    const struct {
        RpPoint from;
        float speed;
        int seconds;
        RpPoint to;
    } cases[] = {{{-8.3, 4.3}, 1, 3, {-5.3, 4.3}},
                 {{-8.3, 4.3}, 6.2f, 3, {8.3, 2.3}},
                 {{8.3, 4.3}, 4.8f, 2, {7.3, -4.3}},
                 {{-8.3, -4.3}, 1, 1, {-8.3, -3.3}},
                 {{8.3, -4.3}, 26.2f, 2, {6.3, -4.3}},
                 {{-8.3, 4.3}, -2, 1, {-8.3, 2.3}},
                 {{0, 4}, 1, 1, {1, 4.3}},
                 {{0, 2}, 1, 1, {0, 2}}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpWorld *world = rp_world_create(1);
        RpError error;
        RpCorner record = rp_corner_def(cases[i].from);
        const RpCorner *corner = rp_part_add(world, RP_PART_CORNER, &record, &error);
        assert_non_null(
            rp_part_add(world, RP_PART_TRACK, &(RpTrack){.size = {16.6f, 8.6f}, .speed = cases[i].speed}, &error));
        for (int step = 0; step < cases[i].seconds * RP_STEPS_PER_SECOND; step++) rp_world_step(world, NULL);
        assert_near(rp_distance(corner->position, cases[i].to), 0, 1e-4);
        rp_world_destroy(world);
    }
}

/* As F2 and saving do. */
TEST(the_hazards_carry_on_in_a_saved_world) {
    RpPlay play;
    start_with_parts(&play, "{'type': 'flock', 'count': 4}, {'type': 'corner', 'position': [-8.3, 4.3]},"
                            "{'type': 'ruler', 'angle': 1.5708, 'length': 5, 'spin': 0.5},"
                            "{'type': 'marble', 'position': [-5.6, 0], 'travel': [0, 2.4], 'rate': 0.8},"
                            "{'type': 'track', 'size': [16.6, 8.6], 'speed': 0.8}");
    ((RpLetters *)play.state)->started = false;
    advance(&play, RP_STEPS_PER_SECOND);
    RpBytes text = {0};
    RpError error;
    RpWorld *world = rp_world_create(1);
    assert_true(rp_world_write(play.world, &text, &error));
    assert_true(rp_world_read(world, "saved", text.items, (size_t)text.count, &error));
    for (int step = 0; step < 2 * RP_STEPS_PER_SECOND; step++) rp_world_step(world, NULL);

    const RpRuler *ruler = rp_part(world, RP_PART_RULER, 0);
    const RpMarble *marble = rp_part(world, RP_PART_MARBLE, 0);
    const RpCorner *corner = rp_part(world, RP_PART_CORNER, A);
    assert_near(rp_body(world->physics, ruler->body)->angle, RP_PI / 2 + 0.5 * 3, 1e-3);
    assert_near(rp_distance(rp_body(world->physics, marble->body)->position, (RpPoint){-5.6, 2.4 * sin(0.8 * 3)}), 0,
                1e-3);
    assert_near(rp_distance(corner->position, (RpPoint){-8.3 + 0.8 * 2, 4.3}), 0, 1e-3);
    assert_false(corner->closed);
    rp_array_free(&text);
    rp_world_destroy(world);
    rp_play_free(&play);
}

TEST(marbles_and_rulers_run_over_no_letter) {
    const char *const hazards[] = {
        "{'type': 'marble', 'position': [-5.6, 0], 'radius': 0.62, 'travel': [0, 3], 'rate': 0.7},"
        "{'type': 'marble', 'position': [0, 3.5], 'radius': 0.5, 'travel': [3.9, 0], 'rate': 0.52}",
        "{'type': 'ruler', 'position': [-5.3, 0], 'angle': 1.5708, 'length': 5, 'spin': 0.55},"
        "{'type': 'ruler', 'position': [5.3, 0], 'angle': 1.5708, 'length': 5, 'spin': -0.55}"};
    for (int k = 0; k < RP_COUNT(hazards); k++) {
        RpPlay play;
        char parts[400];
        snprintf(parts, sizeof parts,
                 "%s, {'type': 'flock', 'range': [18, 10], 'count': 180, 'speed': 2.3, 'sway': 0.2}", hazards[k]);
        start_with_parts(&play, parts);
        advance(&play, 120);
        const RpFlock *flock = rp_letters_flock(&play);
        for (int look = 0; look < 60; look++) {
            advance(&play, 10);
            for (int i = 0; i < flock->held; i++) {
                RpPoint place = rp_boid_place(flock, &rp_flock_boids(play.world, flock)[i], 1);
                assert_int_equal(rp_query_point(play.world->physics, place, 0, (RpQueryFilter){0}).body.serial, 0);
            }
        }
        rp_play_free(&play);
    }
}

TEST(medals_and_best_times_go_by_the_clock) {
    const struct {
        int steps, medal;
    } wins[] = {{75 * 60 + 1, 0}, {75 * 60, 1}, {27 * 60 + 1, 2}, {27 * 60, 3}, {42 * 60, 2}};
    RpProgress progress = {0};
    RpPlay play;
    start_letters(&play, 2, 1);
    RpLetters *game = play.state;
    game->won = true;
    memcpy(play.world->level.medals, (int32_t[]){27, 42, 75}, sizeof play.world->level.medals);
    for (int i = 0; i < RP_COUNT(wins); i++) {
        RpView view = {.progress = &progress};
        game->clock = wins[i].steps;
        RpGoal goal = rp_letters_goal(&play);
        assert_int_equal(rp_goal_stars(&goal), wins[i].medal);
        rp_goal_watch(&view, &play);
        assert_int_equal(view.has_new_best, i < 4);
    }
    RpLevelRecord record = rp_level_record(&progress, "letters", "threes_a_crowd", RP_BY_SECONDS);
    assert_true(record.best == 27 && record.stars == 3);
    rp_array_free(&progress);
    rp_play_free(&play);
}

/* The letters that were read, or else the error. */
static RpError reading_of(const char *bytes, size_t size) {
    RpBytes text = {0};
    RpError result = {0};
    rp_bytes_add(&text, bytes, size);
    if (rp_letters_read(&text, "my.letters", &result))
        for (int i = 0; i < text.count && i < 99; i++) result.message[i] = (char)('a' + text.items[i]);
    rp_array_free(&text);
    return result;
}
#define READING(literal) reading_of(literal, sizeof(literal) - 1).message

TEST(files_read_the_same_however_they_were_saved) {
    assert_string_equal(READING("ab, c;d # bad \xe9\n\ta"), "abcda");
    assert_string_equal(READING("\xef\xbb\xbf"
                                "AB\r\nC\xc2\xa0"
                                "d #x\rA"),
                        "abcda");
    assert_string_equal(READING("\xff\xfe"
                                "a\0B\0\r\0\n\0c\0d\0a\0"),
                        "abcda");
    assert_contains(READING("\0a\0B\0\n\0c\0d\0a"), "save it as UTF-8");
}

TEST(a_bad_file_is_refused_with_its_place_and_cause) {
    assert_contains(READING("ab\r\nc\xc2\xa0"
                            "de"),
                    "my.letters: line 2, column 4: \"e\" is not one of");
    assert_contains(READING("a\xc3\xa9"), "line 1, column 2: \"\xc3\xa9\"");
    assert_contains(READING("a\x1b"), "line 1, column 2: byte 0x1b");
    assert_contains(READING("# abc\n"), "has no letters");
    assert_contains(READING(""), "has no letters");
    char *many = malloc(RP_MAX_LETTERS + 1);
    memset(many, 'b', RP_MAX_LETTERS + 1);
    assert_contains(reading_of(many, RP_MAX_LETTERS).message, "bbbb");
    assert_contains(reading_of(many, RP_MAX_LETTERS + 1).message, "limit of 100000 letters");
    free(many);
}

TEST(a_file_of_letters_opens_the_game) {
    const char *path = TESTS_DIR "/samples/sample.letters";
    const RpScene *scene = rp_scene_for_file(path);
    RpSetup setup;
    RpPlay play;
    RpError error;
    assert_true(rp_setup_for_file(&setup, scene, path, &error));
    assert_true(rp_play_start(&play, scene, &setup, &error));
    rp_setup_free(&setup);
    assert_memory_equal(((const RpLetters *)play.state)->total, ((int32_t[]){5, 4, 0, 6}), 4 * sizeof(int32_t));
    assert_null(rp_letters_magnet(&play, 2));
    assert_true(bot_wins(&play, 200));
    rp_play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_of_the_preview_wins_the_first_two_levels_and_the_clock_stops),
        cmocka_unit_test(keys_alone_win_and_draw),
        cmocka_unit_test(a_magnet_pulls_its_own_and_pushes_the_others_only_while_held),
        cmocka_unit_test(a_corner_swallows_its_own_from_near_and_repels_the_others_from_farther),
        cmocka_unit_test(the_line_is_never_crossed),
        cmocka_unit_test(a_letter_turns_straight_back_and_heeds_nothing_until_it_is_clear),
        cmocka_unit_test(the_line_lasts_three_seconds_and_a_new_one_removes_it),
        cmocka_unit_test(the_sway_is_a_wind),
        cmocka_unit_test(a_stray_is_eased_back_within_the_speed_limit),
        cmocka_unit_test(no_letter_is_swallowed_and_no_inkwell_moves_before_the_clock_starts),
        cmocka_unit_test(a_track_carries_corners_along_its_edges),
        cmocka_unit_test(the_hazards_carry_on_in_a_saved_world),
        cmocka_unit_test(marbles_and_rulers_run_over_no_letter),
        cmocka_unit_test(medals_and_best_times_go_by_the_clock),
        cmocka_unit_test(files_read_the_same_however_they_were_saved),
        cmocka_unit_test(a_bad_file_is_refused_with_its_place_and_cause),
        cmocka_unit_test(a_file_of_letters_opens_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
