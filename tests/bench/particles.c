/* A step of a million particles, against a copy of their arrays. */
#include "particles/particles.h"
#include "base/memory.h"
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define COUNT 1000000
#define USUAL_STEPS 20

static double thread_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void copy_arrays(float *to, const RpParticlePool *pool) {
    const void *arrays[] = {pool->x,    pool->y,    pool->vx,    pool->vy,   pool->age,
                            pool->rate, pool->size, pool->turns, pool->color};
    for (int i = 0; i < RP_COUNT(arrays); i++) memcpy(to + (size_t)i * COUNT, arrays[i], COUNT * sizeof(float));
    __asm__ volatile("" : : "r"(to) : "memory"); /* or a copy that nothing reads would not be made */
}

static void print_row(const Options *options, const char *name, float life) {
    RpWorld *world = rp_world_create(1);
    RpEmitter emitter = {
        .emission = {.cap = COUNT, .full = true, .life = life, .speed = 9, .spread = 1, .weight = 1, .drag = 0.5f}};
    RpError error;
    if (!rp_part_add(world, RP_PART_EMITTER, &emitter, &error)) abort();
    RpParticles particles = {0};
    rp_particles_emit(&particles, world);
    float *copy = rp_allocate(COUNT, 9 * sizeof(float));
    double best_step = INFINITY, best_copy = INFINITY;
    int steps = options->steps ? options->steps : USUAL_STEPS;
    for (int repeat = 0; repeat < options->repeats; repeat++) {
        double began = thread_ms();
        for (int i = 0; i < steps; i++) rp_particles_follow(&particles, world);
        double stepped = thread_ms();
        for (int i = 0; i < steps; i++) copy_arrays(copy, &particles.sprays.items[0].pool);
        best_step = fmin(best_step, (stepped - began) / steps);
        best_copy = fmin(best_copy, (thread_ms() - stepped) / steps);
    }
    printf("| %s | %.2f | %.2f | %.2f |\n", name, best_step, best_copy, best_step / best_copy);
    free(copy);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

int print_particles(const Options *options) {
    if (!is_chosen(options, "particles")) return 0;
    printf("\n| 1,000,000 particles, gravity and drag | step, ms | copy, ms | ratio |\n|---|---|---|---|\n");
    print_row(options, "that live an hour", 3600);
    print_row(options, "that live 4 s and are replaced", 4);
    return 2;
}
