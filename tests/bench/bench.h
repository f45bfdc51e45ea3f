#pragma once

#include <stdbool.h>

typedef struct Options {
    int threads, repeats;
    int steps;        /* 0: each load's own */
    const char *only; /* names with commas between, or NULL for all */
    bool alone;       /* leaves the peers out */
} Options;

bool is_chosen(const Options *options, const char *name);

/* Each prints a Markdown table, if any of its rows is chosen, and returns how many were. */
int print_comparison(const Options *options, bool *sloppy);
int print_scaling(const Options *options);
int print_birds(const Options *options);
int print_particles(const Options *options);
int print_liquids(const Options *options);
