/* The Murmuration's whole step: against the ball pit, and against itself with a tenth of the birds. */
#include "base/os/clock.h"
#include "bench.h"
#include "engine.h"
#include "loads.h"
#include "scenes/murmuration/murmuration.h"
#include "scenes/murmuration/rules.h"

#include <stdio.h>

#define STEPS 300
#define USUAL_ROOM 120

#ifdef BOX2D
#define PIT_ENGINE BOX2D
#define PIT_NAME "Box2D's"
#else
#define PIT_ENGINE RUMPUS
#define PIT_NAME "our own"
#endif

static double birds_ms(int count, double room, int steps, RpWorkers *workers) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_MURMURATION_COUNT, count);
    rp_setup_give(&setup, RP_MURMURATION_ROOM, room);
    RpPlay play;
    RpError error;
    if (!rp_play_start(&play, &rp_murmuration_scene, &setup, &error)) fprintf(stderr, "%s\n", error.message), exit(1);
    rp_setup_free(&setup);
    double began = rp_clock_seconds();
    for (int step = 0; step < steps; step++) rp_play_step(&play, workers);
    double ms = 1000 * (rp_clock_seconds() - began) / steps;
    rp_play_free(&play);
    return ms;
}

static double pit_ms(int steps, int threads) {
    json_t *pit = ball_pit_of(8000, 0), *report = run_engine(PIT_ENGINE, pit, steps, threads);
    double ms = 1000 * json_number_value(json_object_get(report, "step_seconds")) / steps;
    json_decref(report);
    json_decref(pit);
    return ms;
}

int print_birds(const Options *options) {
    if (!is_chosen(options, "birds")) return 0;
    RpWorkers *workers = rp_workers_create(options->threads);
    int steps = options->steps ? options->steps : STEPS;
    double many = INFINITY, roomy = INFINITY, few = INFINITY, pit = INFINITY;
    for (int i = 0; i < options->repeats; i++) {
        many = fmin(many, birds_ms(50000, USUAL_ROOM, steps, workers));
        roomy = fmin(roomy, birds_ms(50000, USUAL_ROOM * cbrt(10), steps, workers));
        few = fmin(few, birds_ms(5000, USUAL_ROOM, steps, workers));
        pit = fmin(pit, pit_ms(steps, options->threads));
    }
    rp_workers_destroy(workers);
    puts("\n| birds | ms a step | ratio |\n|---|--:|--:|");
    printf("| 50,000 / " PIT_NAME " pit of 8,000 balls | %.3g / %.3g | %.3g |\n", many, pit, many / pit);
    printf("| 50,000 / 5,000, at equal density | %.3g / %.3g | %.3g |\n", roomy, few, roomy / few);
    printf("| 50,000 / 5,000, in the same room | %.3g / %.3g | %.3g |\n", many, few, many / few);
    return 3;
}
