/* The loads on Rumpus and on each peer that is installed. */
#include "base/array.h"
#include "bench.h"
#include "engine.h"
#include "loads.h"

typedef struct Engine {
    const char *title, *executable;
} Engine;

static const Engine ENGINES[] = {
    {"Rumpus", RUMPUS},
#ifdef BOX2D
    {"Box2D", BOX2D},
#endif
#ifdef CHIPMUNK
    {"Chipmunk", CHIPMUNK},
#endif
};

typedef struct Result {
    double ms, sloppiness;
} Result;

/* The engines take turns, so that a slow spell of the machine falls on them all. */
static void measure(const Options *options, const Load *load, int engines, Result *results) {
    json_t *world = load->build();
    int steps = options->steps ? options->steps : load->steps;
    for (int round = 0; round < options->repeats; round++) {
        for (int i = 0; i < engines; i++) {
            json_t *report = run_engine(ENGINES[i].executable, world, steps, options->threads);
            double ms = 1000 * json_number_value(json_object_get(report, "step_seconds")) / steps;
            if (round == 0 || ms < results[i].ms) results[i] = (Result){ms, sloppiness(load, world, report)};
            json_decref(report);
        }
    }
    json_decref(world);
}

static void print_heading(const Options *options, int engines) {
    printf("Milliseconds a step (and sloppiness, in bold if over its limit), best of %d, on %d thread%s.\n\n| load |",
           options->repeats, options->threads, options->threads == 1 ? "" : "s");
    for (int i = 0; i < engines; i++) printf(" %s |", ENGINES[i].title);
    for (int i = 1; i < engines; i++) printf(" Rumpus / %s |", ENGINES[i].title);
    printf(" limit |\n|---|");
    for (int i = 1; i < 2 * engines; i++) printf("--:|");
    puts("---|");
}

static void print_row(const Load *load, int engines, const Result *results) {
    static const char *const units[] = {[MOVED] = "m moved", [JOINT_GAP] = "m joint gap", [ESCAPED] = "escaped"};
    printf("| %s |", load->name);
    for (int i = 0; i < engines; i++) {
        const char *bold = results[i].sloppiness <= load->limit ? "" : "**";
        printf(" %.2f (%s%.*g%s) |", results[i].ms, bold, results[i].sloppiness < 99 ? 2 : 5, results[i].sloppiness,
               bold);
    }
    for (int i = 1; i < engines; i++) printf(" %.2f |", results[0].ms / results[i].ms);
    printf(" %g %s |\n", load->limit, units[load->measure]);
}

static void print_summary(const char *title, int engines, const double *ratios) {
    printf("| %s |", title);
    for (int i = 0; i < engines; i++) printf(" |");
    for (int i = 1; i < engines; i++) printf(" %.2f |", ratios[i]);
    puts(" |");
}

int print_comparison(const Options *options, bool *sloppy) {
    int engines = options->alone ? 1 : RP_COUNT(ENGINES), rows = 0;
    double means[RP_COUNT(ENGINES)] = {0}, worst[RP_COUNT(ENGINES)] = {0};
    for (const Load *load = LOADS; load < LOADS + LOAD_COUNT; load++) {
        if (!is_chosen(options, load->name)) continue;
        if (rows++ == 0) print_heading(options, engines);
        Result results[RP_COUNT(ENGINES)] = {0};
        measure(options, load, engines, results);
        print_row(load, engines, results);
        *sloppy |= results[0].sloppiness > load->limit;
        for (int i = 1; i < engines; i++) {
            means[i] += log(results[0].ms / results[i].ms);
            worst[i] = fmax(worst[i], results[0].ms / results[i].ms);
        }
    }
    if (rows && engines > 1) {
        for (int i = 1; i < engines; i++) means[i] = exp(means[i] / rows);
        print_summary("geometric mean", engines, means);
        print_summary("worst", engines, worst);
    }
    if (rows) puts("");
    return rows;
}
