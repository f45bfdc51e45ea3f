/* The three rules, and the parts that stand on them. */
#include "check.h"
#include "formats/world_file.h"
#include "parts/corner/corner.h"
#include "parts/flock/flock.h"
#include "parts/magnet/magnet.h"
#include "parts/table.h"
#include "quotes.h"

#include <stdio.h>

static void scatter(RpRandom *random, RpBoid *boids, int count, float spread, bool flat) {
    for (int i = 0; i < count; i++) {
        float values[6];
        for (int k = 0; k < 6; k++) values[k] = flat && k % 3 == 2 ? 0 : rp_random_between(random, -spread, spread);
        boids[i] =
            (RpBoid){.x = values[0], .y = values[1], .z = values[2], .vx = values[3], .vy = values[4], .vz = values[5]};
    }
}

static RpFlocking rules_of(int bins, float size, bool flat, int cap) {
    float low = -size * (float)bins / 2;
    return (RpFlocking){{{low, low, low}, {size, size, size}, {bins, bins, flat ? 1 : bins}},
                        cap,
                        flat ? INFINITY : size,
                        .spacing = size / 2,
                        .separation = 2,
                        .alignment = 3,
                        .cohesion = 4,
                        .comfort = 20};
}

static int column_of(const RpBinGrid *grid, float place) {
    return (int)fminf(fmaxf(floorf((place - grid->low[0]) / grid->size[0]), 0), (float)grid->count[0] - 1);
}

/* A flat flock heeds the adjacent bins, and a solid one what is in sight. */
static RpSense brute_force(const RpFlocking *rules, const RpBoid *boids, int count, const RpBoid *self) {
    double offset[3] = {0}, velocity[3] = {0}, push[3] = {0}, steer[3], crowd = 0, spacing = rules->spacing;
    for (const RpBoid *other = boids; other < boids + count; other++) {
        float to[3] = {other->x - self->x, other->y - self->y, other->z - self->z};
        float relative[3] = {other->vx - self->vx, other->vy - self->vy, other->vz - self->vz};
        float square = to[0] * to[0] + to[1] * to[1] + to[2] * to[2];
        bool adjacent = abs(column_of(&rules->grid, other->x) - column_of(&rules->grid, self->x)) <= 1 &&
                        abs(column_of(&rules->grid, other->y) - column_of(&rules->grid, self->y)) <= 1;
        if (other == self || !(isinf(rules->sight) ? adjacent : square < rules->sight * rules->sight)) continue;
        crowd++;
        for (int k = 0; k < 3; k++) {
            offset[k] += to[k], velocity[k] += relative[k];
            push[k] -= to[k] / spacing * fmax(spacing * spacing - square, 0) / (square + 0.01 * spacing * spacing);
        }
    }
    double over = fmax(sqrt(push[0] * push[0] + push[1] * push[1] + push[2] * push[2]) / RP_MAX_PUSH, 1);
    double gather =
        rules->cohesion - fmin(fmax(crowd / rules->comfort - 1, 0), RP_MAX_EXCESS) * rules->separation / spacing;
    for (int k = 0; k < 3; k++)
        steer[k] =
            rules->separation * push[k] / over + (rules->alignment * velocity[k] + gather * offset[k]) / fmax(crowd, 1);
    return (RpSense){(float)steer[0], (float)steer[1], (float)steer[2], .crowd = (float)crowd};
}

TEST(before_the_cap_the_bins_find_what_brute_force_does) {
    RpBoid boids[400];
    RpArena arena = {0};
    double neighbours = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        RpRandom random = {seed};
        int count = 1 + rp_random_below(&random, RP_COUNT(boids)), bins = 1 + rp_random_below(&random, 15);
        RpFlocking rules = rules_of(bins, rp_random_between(&random, 0.5f, 3), seed % 2, count);
        /* Often wider than the grid, whose outer bins take the strays. */
        scatter(&random, boids, count, rp_random_between(&random, 1, 14), seed % 2);
        rp_arena_reset(&arena);
        const RpSense *senses = rp_flocking_sense(&rules, boids, count, seed, &arena, NULL);
        for (int i = 0; i < count; i++) {
            RpSense wanted = brute_force(&rules, boids, count, &boids[i]);
            assert_near(senses[i].crowd, wanted.crowd, 0);
            assert_near(senses[i].ax, wanted.ax, 1e-3);
            assert_near(senses[i].ay, wanted.ay, 1e-3);
            assert_near(senses[i].az, wanted.az, 1e-3);
            neighbours += wanted.crowd;
        }
    }
    assert_true(neighbours > 100000);
    rp_arena_free(&arena);
}

TEST(a_full_bin_shows_a_few_that_stand_for_all) {
    enum { COUNT = 41, CAP = 4, TURNS = 3000 };
    RpBoid boids[COUNT] = {0};
    for (int i = 1; i < COUNT; i++) boids[i] = (RpBoid){.x = 1.2f, .y = 0.01f * (float)i, .vx = i == 7};
    RpFlocking rules = rules_of(3, 1, true, CAP);
    rules.separation = rules.cohesion = 0;
    RpArena arena = {0};
    int seen = 0;
    for (uint64_t turn = 0; turn < TURNS; turn++) {
        rp_arena_reset(&arena);
        RpSense sense = *rp_flocking_sense(&rules, boids, COUNT, turn, &arena, NULL);
        assert_near(sense.crowd, COUNT - 1, 0);
        assert_true(sense.ax == 0 || sense.ax == rules.alignment / CAP);
        seen += sense.ax > 0;
    }
    assert_near((double)seen / TURNS, (double)CAP / (COUNT - 1), 0.02);
    rp_arena_free(&arena);
}

TEST(threads_and_vector_width_change_no_bit) {
    enum { COUNT = 5000 };
    RpBoid *boids = malloc(COUNT * sizeof *boids);
    scatter(&(RpRandom){5}, boids, COUNT, 6, false);
    RpFlocking rules = rules_of(6, 2, false, 4);
    RpArena arena = {0};
    RpWorkers *workers = rp_workers_create(3);
    const RpSense *alone = rp_flocking_sense(&rules, boids, COUNT, 9, &arena, NULL);
    setenv("RUMPUS_SIMD", "off", 1);
    const RpSense *shared = rp_flocking_sense(&rules, boids, COUNT, 9, &arena, workers);
    unsetenv("RUMPUS_SIMD");
    assert_memory_equal(alone, shared, COUNT * sizeof(RpSense));
    rp_workers_destroy(workers);
    rp_arena_free(&arena);
    free(boids);
}

/* From the members of a world file, with ' for ". */
static bool read_world(RpWorld *world, const char *members, RpError *error) {
    char text[2000];
    int length = snprintf(text, sizeof text, "{'rumpus': 1, %s}", members);
    double_the_quotes(text);
    return rp_world_read(world, "test", text, (size_t)length, error);
}

static RpWorld *world_after(int steps, const char *members) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (!read_world(world, members, &error)) fail_msg("%s", error.message);
    for (int i = 0; i < steps; i++) rp_world_step(world, NULL);
    return world;
}

static double mean_x_after(int steps, const char *members) {
    RpWorld *world = world_after(steps, members);
    double sum = 0;
    for (int i = 0; i < world->boids.count; i++) sum += world->boids.items[i].x / (double)world->boids.count;
    rp_world_destroy(world);
    return sum;
}

TEST(flocks_steer_round_bodies_even_when_pulled_into_them) {
    RpWorld *world = world_after(
        0, "'bodies': [{'type': 'static', 'position': [5, 0], 'shapes': [{'type': 'circle', 'radius': 1.5}]}],"
           "'parts': [{'type': 'flock', 'count': 20}, {'type': 'magnet', 'position': [5, 0]}]");
    float nearest = INFINITY;
    for (int step = 0; step < 400; step++) {
        rp_world_step(world, NULL);
        for (int i = 0; i < world->boids.count; i++)
            nearest = rp_min(nearest, rp_length((RpVec){world->boids.items[i].x - 5, world->boids.items[i].y}));
    }
    assert_near(nearest, 2, 0.5);
    rp_world_destroy(world);
}

TEST(fans_blow_flocks_and_fire_scares_them) {
    const char *fan = "'parts': [{'type': 'flock', 'count': 20}, {'type': 'fan', 'position': [%d, 0], 'angle': %s, "
                      "'width': 10, 'reach': 30, 'speed': 15}]";
    char members[300];
    snprintf(members, sizeof members, fan, -9, "-1.5708");
    assert_true(mean_x_after(90, members) > 5);
    snprintf(members, sizeof members, fan, 9, "1.5708");
    assert_true(mean_x_after(90, members) < -5);

    const char *log = "'bodies': [{'type': 'static', 'position': [2.5, 0], 'burning': %s, 'shapes': [{'type': "
                      "'circle', 'radius': 0.2, 'material': 'wood'}]}],"
                      "'parts': [{'type': 'flock', 'boids': [[0, 0, 0, 0, 3]]}]";
    snprintf(members, sizeof members, log, "false");
    double calm = mean_x_after(20, members);
    snprintf(members, sizeof members, log, "true");
    assert_at_most(mean_x_after(20, members), calm - 0.3);
    assert_at_most(mean_x_after(20, "'parts': [{'type': 'flock', 'boids': [[0, 0, 0, 0, 3]]}, {'type': 'fire', "
                                    "'position': [2.5, -0.5], 'size': 1}]"),
                   calm - 0.3);
}

TEST(a_magnet_pulls_metal_by_its_law_and_nothing_else) {
    const char *form = "'gravity': [0, 0], 'bodies': [{'name': 'it', 'position': [4, 0], 'shapes': [{'type': 'circle', "
                       "'radius': 0.2, 'material': '%s'}]}],"
                       "'parts': [{'type': 'magnet', 'strength': 25, 'reach': 3, 'on': %s}]";
    const struct {
        const char *material, *on;
        double pull;
    } cases[] = {{"metal", "true", 25 * 27.0 / 125}, {"metal", "false", 0}, {"wood", "true", 0}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        char members[400];
        snprintf(members, sizeof members, form, cases[i].material, cases[i].on);
        RpWorld *world = world_after(1, members);
        assert_near(rp_body(world->physics, rp_world_find(world, "it"))->velocity.x, -cases[i].pull / 60, 1e-5);
        rp_world_destroy(world);
    }
}

TEST(flocks_keep_their_own_boids_as_others_come_and_go) {
    RpWorld *world =
        world_after(0, "'parts': [{'type': 'flock', 'count': 5}, {'type': 'flock', 'boids': [[2, 1, 2, 3, 0]]},"
                       "{'type': 'flock', 'count': 4, 'kinds': 4}]");
    ((RpFlock *)rp_part(world, RP_PART_FLOCK, 0))->count = 9;
    rp_world_step(world, NULL);
    assert_int_equal(world->boids.count, 14);
    rp_part_remove(world, rp_part_id(world, RP_PART_FLOCK, 0));
    assert_int_equal(world->boids.count, 5);
    for (int i = 0; i < 4; i++) assert_int_equal(rp_flock_boids(world, rp_part(world, RP_PART_FLOCK, 0))[i].kind, i);
    assert_near(rp_flock_boids(world, rp_part(world, RP_PART_FLOCK, 1))->y, 2, 0.01);
    rp_world_destroy(world);

    RpError error;
    world = rp_world_create(1);
    assert_false(read_world(world, "'parts': [{'type': 'flock', 'boids': [[4, 0, 0, 0, 0]]}]", &error));
    assert_contains(error.message, "parts[0].boids[0][0]");
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_the_cap_the_bins_find_what_brute_force_does),
        cmocka_unit_test(a_full_bin_shows_a_few_that_stand_for_all),
        cmocka_unit_test(threads_and_vector_width_change_no_bit),
        cmocka_unit_test(flocks_steer_round_bodies_even_when_pulled_into_them),
        cmocka_unit_test(fans_blow_flocks_and_fire_scares_them),
        cmocka_unit_test(a_magnet_pulls_metal_by_its_law_and_nothing_else),
        cmocka_unit_test(flocks_keep_their_own_boids_as_others_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
