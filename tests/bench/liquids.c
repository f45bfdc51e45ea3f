/* A wall of water bursts into a tank, under floating crates. */
#include "bench.h"

#include "base/os/clock.h"
#include "parts/table.h"
#include "world/liquids.h"

#include <stdio.h>

#define USUAL_STEPS 300
#define DROP 0.05f

static void add_box(RpWorld *world, RpBodyType type, RpPoint low, RpPoint high) {
    RpShapeDef shape = rp_box_def((float)(high.x - low.x), (float)(high.y - low.y));
    shape.spec.density = 21;
    RpBodyDef def = rp_body_def();
    def.spec.type = type, def.position = (RpPoint){(low.x + high.x) / 2, (low.y + high.y) / 2};
    def.shapes = &shape, def.shape_count = 1;
    rp_body_add(world->physics, &def);
}

/* Twice as wide as it is deep, with a crate for each 400 drops. */
static RpWorld *flood(RpLiquidTypeId type, int drops, bool is_still) {
    RpWorld *world = rp_world_create(1);
    double depth = DROP * sqrt(drops / 2.0), width = 2 * depth, tank = is_still ? width : 2.5 * width;
    add_box(world, RP_STATIC, (RpPoint){-1, -1}, (RpPoint){tank + 1, 0});
    add_box(world, RP_STATIC, (RpPoint){-1, 0}, (RpPoint){0, 4 * depth});
    add_box(world, RP_STATIC, (RpPoint){tank, 0}, (RpPoint){tank + 1, 4 * depth});
    for (int i = 0, across = (int)(width / 0.75); !is_still && i < drops / 400; i++) {
        int row = i / across;
        RpPoint corner = {0.2 + i % across * 0.75, depth + 0.05 + row * 0.4};
        add_box(world, RP_DYNAMIC, corner, (RpPoint){corner.x + 0.5, corner.y + 0.3});
    }
    RpError error;
    world->liquid->drop_size = DROP;
    int kind = rp_liquid_kind_index(world, rp_plain_liquid(type), &error);
    if (!rp_pour(world, (RpPouring){.kind = kind, .box = {{0, 0}, {width, depth}}}, &error)) abort();
    for (int step = 0; is_still && world->liquid->first_awake < drops && step < 1200; step++)
        rp_world_step(world, NULL);
    return world;
}

static double time_flood(const Options *options, RpLiquidTypeId type, int drops, bool is_still) {
    RpWorkers *workers = rp_workers_create(options->threads);
    int steps = options->steps ? options->steps : USUAL_STEPS;
    double best = INFINITY;
    for (int repeat = 0; repeat < options->repeats; repeat++) {
        RpWorld *world = flood(type, drops, is_still);
        double began = rp_clock_seconds();
        for (int step = 0; step < steps; step++) rp_world_step(world, workers);
        best = fmin(best, 1000 * (rp_clock_seconds() - began) / steps);
        rp_world_destroy(world);
    }
    rp_workers_destroy(workers);
    return best;
}

int print_liquids(const Options *options) {
    static const struct {
        const char *name;
        RpLiquidTypeId type;
        int drops;
        bool is_still;
    } rows[] = {{"20,000 drops of water", RP_LIQUID_WATER, 20000, false},
                {"200,000", RP_LIQUID_WATER, 200000, false},
                {"20,000 asleep", RP_LIQUID_WATER, 20000, true},
                {"20,000 of honey", RP_LIQUID_HONEY, 20000, false},
                {"20,000 of sand", RP_LIQUID_SAND, 20000, false}};
    if (!is_chosen(options, "liquids")) return 0;
    printf("\n| a flood under crates | step, ms | against the first |\n|---|--:|--:|\n");
    double first = 0;
    for (int i = 0; i < RP_COUNT(rows); i++) {
        double ms = time_flood(options, rows[i].type, rows[i].drops, rows[i].is_still);
        first = i ? first : ms;
        printf("| %s | %.3g | %.3g |\n", rows[i].name, ms, ms / first);
    }
    return RP_COUNT(rows);
}
