/* How the cost of a step grows: each row times one world against another, on Rumpus alone. */
#include "arena.h"
#include "base/os/clock.h"
#include "bench.h"
#include "formats/world_file.h"
#include "loads.h"
#include "parts/table.h"

#include <string.h>

static json_t *pit(bool large) { return ball_pit_of(large ? 80000 : 8000, 0); }

/* Stacks of five boxes, 1,000 to a shelf. */
static json_t *stacks(bool sleep) {
    json_t *world = new_world(sleep);
    for (int shelf = 0; shelf < 10; shelf++) {
        add_static(world, 500, 5 * shelf - 0.5, box(1002, 1));
        for (int stack = 0; stack < 1000; stack++)
            for (int i = 0; i < 5; i++) add_body(world, stack, 5 * shelf + 0.25 + 0.5 * i, box(0.5, 0.5));
    }
    return world;
}

/* A swarm that drifts in space, each disc alone in its square. With `mixed`, radii run from 2 cm to 5 m. */
static json_t *swarm(bool mixed) {
    json_t *world = with(new_world(false), "gravity", pair(0, 0));
    RpRandom random = {1};
    double y = 0;
    for (int row = 0; row < 100; row++) {
        double radius = mixed ? 0.02 * pow(250, row / 99.0) : 0.3;
        y += 3 * radius;
        for (int i = 0; i < 80; i++) {
            double vx = rp_random_between(&random, -1, 1) * radius, vy = rp_random_between(&random, -1, 1) * radius;
            with(add_body(world, 3 * radius * i, y, circle(radius)), "velocity", pair(vx, vy));
        }
    }
    return world;
}

/* Its box holds the whole swarm, which lies just off its rim. */
static json_t *swarm_by_planet(bool planet) {
    json_t *world = swarm(false);
    if (planet) with(add_body(world, -720, -720, circle(1000)), "velocity", pair(0.5, 0.5));
    return world;
}

/* It crosses the world corner to corner in three seconds, and the swarm on its way. */
static json_t *swarm_and_bullet(bool bullet) {
    json_t *world = swarm(false);
    if (bullet) with(add_body(world, -9000, -9000, circle(0.1)), "velocity", pair(6000, 6000));
    return world;
}

static json_t *one_spot(bool many) {
    json_t *world = new_world(true);
    add_floor(world);
    for (int i = 0; i < (many ? 10000 : 1000); i++) add_body(world, 0, 2, circle(0.2));
    return world;
}

/* Planks laid as bricks, 40 to a course. When it is lit, every other course burns and heats the rest, which catch. */
static json_t *tower(bool lit) {
    json_t *world = new_world(false);
    add_floor(world);
    for (int course = 0; course < 50; course++)
        for (int i = 0; i < 40; i++) {
            json_t *shape = with(box(2, 0.4), "material", json_string("wood"));
            json_t *plank = add_body(world, 2.05 * i + 0.5 * (course % 2), 0.2 + 0.4 * course, shape);
            with(plank, "burning", json_boolean(lit && course % 2 == 0));
        }
    return world;
}

/* Wheels on motors, each with a formula of its own for its speed, or a plain number. */
static json_t *wheels(bool follow) {
    json_t *world = new_world(false);
    for (int i = 0; i < 1000; i++) {
        RpPoint at = {2 * (i % 40), 2 * floor(i / 40.0)};
        char name[16];
        snprintf(name, sizeof name, "wheel%d", i);
        with(add_body(world, at.x, at.y, circle(0.5)), "name", json_string(name));
        json_t *speed = follow ? json_sprintf("=3 * sin(2 * t + %d) - 0.1 * wheel%d.angle", i, i) : json_real(3);
        json_t *hinge = with(add_hinge(world, i, -1, at.x, at.y), "a", json_string(name));
        with(hinge, "motor", with(with(json_object(), "speed", speed), "torque", json_real(100)));
    }
    return world;
}

static json_t *add_part(json_t *world, const char *type, double x, double y) {
    json_t *part = with(with(json_object(), "type", json_string(type)), "position", pair(x, y));
    if (!json_object_get(world, "parts")) with(world, "parts", json_array());
    json_array_append_new(json_object_get(world, "parts"), part);
    return part;
}

/* A wall ten high, in which every hundredth is lit, so that both sizes take as long to go off. */
static json_t *barrels(bool many) {
    json_t *world = new_world(true);
    add_floor(world);
    for (int i = 0; i < (many ? 3000 : 300); i++)
        with(add_part(world, "barrel", 0.8 * floor(i / 10.0), 0.5 + i % 10), "fuse", json_real(i % 100 ? 0 : 0.1));
    return world;
}

/* Discs in space, which draw each other together and have charges of either sign. */
static json_t *cloud(bool many) {
    json_t *world = with(with(new_world(false), "gravity", pair(0, 0)), "gravitation", json_real(0.01));
    RpRandom random = {1};
    for (int i = 0, count = many ? 30000 : 3000, side = (int)sqrt(count); i < count; i++) {
        double x = i % side + rp_random_between(&random, 0, 0.5f), y = floor((double)i / side);
        with(add_body(world, x, y, circle(0.1)), "charge", json_real(rp_random_between(&random, -1e-6f, 1e-6f)));
    }
    return world;
}

static json_t *crowd_of(const char *type, int count, double spacing) {
    json_t *world = new_world(true);
    add_floor(world);
    for (int i = 0; i < count; i++) add_part(world, type, spacing * i, 1.1);
    return world;
}

static json_t *spacemen(bool many) { return crowd_of("spaceman", many ? 1000 : 100, 2); }
static json_t *ragdolls_on_one_spot(bool many) { return crowd_of("ragdoll", many ? 1000 : 100, 0); }

/* One row of boxes lies on another. */
static json_t *many_shapes(bool many) {
    json_t *world = new_world(false);
    add_floor(world);
    for (int row = 0; row < 2; row++) {
        json_t *body = add_body(world, 0.1 * row, 0.1 + 0.2 * row, box(0.2, 0.2));
        for (int i = 1; i < (many ? 1000 : 100); i++) add_wall(body, 0.2 * i, 0, 0.2, 0.2);
    }
    return world;
}

/* One blob lies on another, each of discs and boxes that all overlap. */
static json_t *heaped_shapes(bool many) {
    json_t *world = new_world(false);
    RpRandom random = {1};
    add_floor(world);
    for (int row = 0; row < 2; row++) {
        json_t *body = add_body(world, 0, 0.6 + 1.2 * row, circle(0.5));
        for (int i = 1; i < (many ? 1000 : 100); i++) {
            json_t *center = pair(rp_random_between(&random, -0.3f, 0.3f), rp_random_between(&random, -0.1f, 0.1f));
            json_array_append_new(json_object_get(body, "shapes"),
                                  with(i % 2 ? box(1, 1) : circle(0.5), "center", center));
        }
    }
    return world;
}

/* A star of long spikes, whose hulls' boxes all overlap. Its first step is timed, in which their seams are found. */
static json_t *jagged(bool many) {
    json_t *world = new_world(false), *points = json_array();
    for (int i = 0, count = many ? 100000 : 10000; i < count; i++) {
        double radius = i % 2 ? 100 : 80, angle = 2 * RP_PI * i / count;
        json_array_append_new(points, pair(radius * cos(angle), radius * sin(angle)));
    }
    add_static(world, 0, 0, with(with(json_object(), "type", json_string("polygon")), "points", points));
    return world;
}

/* A square of benches, on each of which a laser shines through nine drifting glass discs and a sensor onto a wall. */
static json_t *benches(bool many) {
    json_t *world = with(new_world(false), "gravity", pair(0, 0));
    for (int i = 0, count = many ? 1000 : 100, side = (int)sqrt(count); i < count; i++) {
        double x = 5 * (i % side), y = 15 * floor((double)i / side);
        add_part(world, "laser", x, y);
        add_part(world, "sensor", x, y + 11);
        add_static(world, x, y + 13, box(5, 1));
        for (int n = 1; n < 10; n++)
            with(add_body(world, x, y + n, with(circle(0.4), "refraction", json_real(1.5))), "velocity", pair(0.02, 0));
    }
    return world;
}

/* In each shaft a spawner drops marbles past a finish and through a teleporter into a drain. */
static json_t *shafts(bool many) {
    json_t *world = new_world(false);
    add_floor(world);
    for (int i = 0; i < (many ? 1000 : 100); i++) {
        with(add_part(world, "spawner", 4 * i, 20), "every", json_real(0.4));
        with(add_part(world, "finish", 4 * i, 18), "angle", json_real(RP_PI / 2));
        json_t *teleporter = add_part(world, "teleporter", 0, 0);
        json_object_del(with(with(teleporter, "from", pair(4 * i, 15)), "to", pair(4 * i, 10)), "position");
        add_part(world, "drain", 4 * i, 0);
    }
    return world;
}

typedef struct Trial {
    const char *name, *question;
    json_t *(*build)(bool first);
    int untimed_steps, steps;
    RpWorld *(*make_first)(void); /* for a first world that is not a file's */
    void (*feed)(RpWorld *world); /* before each of its steps, and timed with them */
} Trial;

static const Trial TRIALS[] = {
    {"tenfold", "80,000 balls / 8,000", pit, 0, 300},
    {"asleep", "50,000 boxes asleep / awake", stacks, 120, 60},
    {"mixed", "8,000 discs of 2 cm to 5 m / all 30 cm", swarm, 1, 180},
    {"huge", "8,000 discs beside one of 1 km / alone", swarm_by_planet, 1, 180},
    {"fast", "8,000 discs and one at 8.5 km/s / alone", swarm_and_bullet, 1, 180},
    {"one_spot", "10,000 balls made on one spot / 1,000", one_spot, 0, 180},
    {"barrels", "3,000 barrels that set each other off / 300", barrels, 0, 120},
    {"attraction", "30,000 discs that attract and have charges / 3,000", cloud, 0, 30},
    {"spacemen", "1,000 spacemen / 100", spacemen, 0, 60},
    {"ragdolls", "1,000 ragdolls made on one spot / 100", ragdolls_on_one_spot, 0, 30},
    {"shapes", "two touching bodies of 1,000 shapes / 100", many_shapes, 0, 60},
    {"heaped", "two touching bodies of 1,000 shapes that all overlap / 100", heaped_shapes, 0, 60},
    {"jagged", "an outline of 100,000 corners / 10,000", jagged, 0, 10},
    {"lasers", "1,000 lasers and sensors among 9,000 glass discs / a tenth", benches, 0, 60},
    {"shafts", "1,000 each of spawners, finishes, teleporters and drains / 100", shafts, 0, 240},
    {"fire", "a tower of 2,000 planks burning / unlit and awake", tower, 0, 300},
    {"formulas", "1,000 motors that follow formulas / numbers", wheels, 1, 300},
    {"ricochet", "500 enemies and 5,000 bullets on 256 by 256 tiles / 8,000 balls", pit, 0, 300, crowded_arena,
     restock_arena},
};

typedef struct Cost {
    double ms, slowest_ms;
    double loaded_bytes, final_bytes; /* of state, for each body */
} Cost;

static RpWorld *load(json_t *sketch) {
    RpWorld *world = rp_world_create(1);
    RpError error = {"out of memory"};
    char *text = json_dumps(sketch, JSON_COMPACT);
    if (!text || !rp_world_read(world, "bench", text, strlen(text), &error))
        fprintf(stderr, "%s\n", error.message), exit(1);
    free(text);
    json_decref(sketch);
    return world;
}

static Cost cost_of(const RpWorld *start, void (*feed)(RpWorld *), int untimed_steps, int steps, RpWorkers *workers) {
    RpWorld *world = rp_world_create(1);
    rp_world_copy(world, start);
    double bodies = rp_body_count(world->physics);
    Cost cost = {.loaded_bytes = (double)rp_world_bytes(world) / bodies};
    for (int step = -untimed_steps; step < steps; step++) {
        double began = rp_clock_seconds();
        if (feed) feed(world);
        rp_world_step(world, workers);
        double ms = step < 0 ? 0 : 1000 * (rp_clock_seconds() - began);
        cost.ms += ms / steps;
        cost.slowest_ms = fmax(cost.slowest_ms, ms);
    }
    cost.final_bytes = (double)rp_world_bytes(world) / bodies;
    rp_world_destroy(world);
    return cost;
}

static void print_trial(const Options *options, const Trial *trial, RpWorkers *workers) {
    RpWorld *worlds[2] = {trial->make_first ? trial->make_first() : load(trial->build(true)),
                          load(trial->build(false))};
    Cost best[2] = {{.ms = INFINITY}, {.ms = INFINITY}};
    for (int i = 0; i < 2 * options->repeats; i++) {
        Cost cost = cost_of(worlds[i % 2], i % 2 ? NULL : trial->feed, trial->untimed_steps,
                            options->steps ? options->steps : trial->steps, workers);
        if (cost.ms < best[i % 2].ms) best[i % 2] = cost;
    }
    printf("| %s | %s | %.3g / %.3g | %.3g | %.3g | %.0f, %.0f |\n", trial->name, trial->question, best[0].ms,
           best[1].ms, best[0].ms / best[1].ms, best[0].slowest_ms, best[0].loaded_bytes, best[0].final_bytes);
    fflush(stdout);
    rp_world_destroy(worlds[0]);
    rp_world_destroy(worlds[1]);
}

int print_scaling(const Options *options) {
    RpWorkers *workers = rp_workers_create(options->threads);
    int rows = 0;
    for (const Trial *trial = TRIALS; trial < TRIALS + RP_COUNT(TRIALS); trial++) {
        if (!is_chosen(options, trial->name)) continue;
        if (rows++ == 0)
            puts("Rumpus against itself. The last two columns are of the first world.\n\n"
                 "| trial | worlds | ms a step | ratio | slowest step, ms | bytes of state a body: loaded, at the end "
                 "|\n"
                 "|---|---|--:|--:|--:|--:|");
        print_trial(options, trial, workers);
    }
    rp_workers_destroy(workers);
    return rows;
}
