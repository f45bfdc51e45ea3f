#include "physics/liquid/multigrid.h"

/* Piecewise constant interpolation makes the coarse matrix about twice too stiff. */
#define COARSE_SCALE 0.55f

enum { COARSEST = 6, ROWS_PER_JOB = 1500 };

static void make_level(RpPoissonLevel *level, RpArena *arena, int count, int red_count) {
    *level = (RpPoissonLevel){.count = count,
                              .red_count = red_count,
                              .rows = RP_TAKE(arena, RpPoissonRow, count),
                              .places = RP_TAKE(arena, RpPoissonPlace, count),
                              .sinks = RP_TAKE(arena, float, count),
                              .diagonals = RP_TAKE(arena, float, count),
                              .inverses = RP_TAKE(arena, float, count),
                              .parents = RP_TAKE(arena, int32_t, count),
                              .solution = RP_TAKE(arena, float, count),
                              .source = RP_TAKE(arena, float, count)};
}

void rp_multigrid_begin(RpMultigrid *multigrid, RpArena *arena, RpWorkers *workers, int count, int red_count) {
    multigrid->count = 1, multigrid->workers = workers;
    make_level(multigrid->levels, arena, count, red_count);
}

static void find_diagonals(RpPoissonLevel *level) {
    for (int i = 0; i < level->count; i++) {
        RpQuad weights = level->rows[i].weights;
        level->diagonals[i] = level->sinks[i] + ((weights[0] + weights[1]) + (weights[2] + weights[3]));
    }
    for (int i = 0; i < level->count; i++) level->inverses[i] = 1 / level->diagonals[i];
}

static inline int32_t root_of(const int32_t *roots, int32_t row) {
    while (roots[row] != row) row = roots[row];
    return row;
}

/* Each red row takes in its two neighbours in the block. */
static void join_blocks(const RpPoissonLevel *level, int32_t *roots) {
    for (int i = 0; i < level->count; i++) roots[i] = i;
    for (int i = 0; i < level->red_count; i++) {
        const int32_t *next = level->rows[i].next;
        const int32_t inward[2] = {next[1 - (level->places[i].x & 1)], next[3 - (level->places[i].y & 1)]};
        for (int j = 0; j < 2; j++) {
            int32_t a = root_of(roots, i), b = root_of(roots, inward[j]);
            roots[a > b ? a : b] = a < b ? a : b;
        }
    }
}

static inline int coarse_color(RpPoissonPlace place) { return ((place.x >> 1) + (place.y >> 1)) & 1; }

static void number_blocks(RpPoissonLevel *level, RpPoissonLevel *coarse, RpArena *arena) {
    int32_t *roots = RP_TAKE(arena, int32_t, level->count), counts[2] = {0};
    join_blocks(level, roots);
    for (int i = 0; i < level->count; i++) counts[coarse_color(level->places[i])] += roots[i] == i;
    make_level(coarse, arena, counts[0] + counts[1], counts[0]);
    int32_t numbers[2] = {0, counts[0]};
    for (int i = 0; i < level->count; i++) {
        if (roots[i] != i) {
            level->parents[i] = level->parents[roots[i]];
            coarse->sinks[level->parents[i]] += COARSE_SCALE * level->sinks[i];
            continue;
        }
        int32_t block = level->parents[i] = numbers[coarse_color(level->places[i])]++;
        coarse->rows[block] = (RpPoissonRow){.next = {block, block, block, block}};
        coarse->places[block] = (RpPoissonPlace){level->places[i].x >> 1, level->places[i].y >> 1};
        coarse->sinks[block] = COARSE_SCALE * level->sinks[i];
    }
}

/* Every link has one red end. One that a block has no room for becomes a sink, which errs on the safe side. */
static void link_blocks(const RpPoissonLevel *level, RpPoissonLevel *coarse) {
    for (int i = 0; i < level->red_count; i++) {
        const int outward[2] = {level->places[i].x & 1, 2 + (level->places[i].y & 1)};
        for (int j = 0; j < 2; j++) {
            int side = outward[j];
            int32_t a = level->parents[i], b = level->parents[level->rows[i].next[side]];
            if (a == b) continue;
            RpPoissonRow *from = &coarse->rows[a], *to = &coarse->rows[b];
            float weight = COARSE_SCALE * level->rows[i].weights[side];
            if (from->next[side] == b || (from->next[side] == a && to->next[side ^ 1] == b)) {
                from->next[side] = b, to->next[side ^ 1] = a;
                to->weights[side ^ 1] = from->weights[side] += weight;
            } else {
                coarse->sinks[a] += weight, coarse->sinks[b] += weight;
            }
        }
    }
}

void rp_multigrid_coarsen(RpMultigrid *multigrid, RpArena *arena) {
    for (RpPoissonLevel *level = multigrid->levels;; level++, multigrid->count++) {
        find_diagonals(level);
        if (level->count <= COARSEST || multigrid->count == RP_MAX_POISSON_LEVELS) return;
        if (multigrid->count > 1 && level->count == level[-1].count) return;
        number_blocks(level, level + 1, arena);
        link_blocks(level, level + 1);
    }
}

RP_INLINE float neighbours(const RpPoissonRow *row, const float *x) {
    return (row->weights[0] * x[row->next[0]] + row->weights[1] * x[row->next[1]]) +
           (row->weights[2] * x[row->next[2]] + row->weights[3] * x[row->next[3]]);
}

typedef struct RowRange {
    const RpPoissonLevel *level;
    int first;
} RowRange;

static void relax_rows(void *context, int first, int end, int worker) {
    (void)worker;
    const RowRange *range = context;
    const RpPoissonLevel level = *range->level;
    for (int i = range->first + first; i < range->first + end; i++)
        level.solution[i] = (level.source[i] + neighbours(&level.rows[i], level.solution)) * level.inverses[i];
}

static void relax(const RpMultigrid *multigrid, const RpPoissonLevel *level, bool red) {
    rp_workers_run(multigrid->workers, relax_rows, &(RowRange){level, red ? 0 : level->red_count},
                   red ? level->red_count : level->count - level->red_count, ROWS_PER_JOB);
}

/* After a sweep that ends with the black rows, only the red ones have a residual, or need a correction. */
static void cycle(const RpMultigrid *multigrid, const RpPoissonLevel *level) {
    float *solution = level->solution;
    for (int i = 0; i < level->red_count; i++) solution[i] = level->source[i] * level->inverses[i];
    memset(solution + level->red_count, 0, (size_t)(level->count - level->red_count) * sizeof *solution);
    relax(multigrid, level, false);
    const RpPoissonLevel *coarse = level + 1;
    if (coarse < multigrid->levels + multigrid->count) {
        memset(coarse->source, 0, (size_t)coarse->count * sizeof *coarse->source);
        for (int i = 0; i < level->red_count; i++)
            coarse->source[level->parents[i]] += neighbours(&level->rows[i], solution);
        cycle(multigrid, coarse);
        for (int i = 0; i < level->red_count; i++) solution[i] += coarse->solution[level->parents[i]];
        relax(multigrid, level, false);
    }
    relax(multigrid, level, true);
}

void rp_multigrid_cycle(RpMultigrid *multigrid, float *source, float *solution) {
    multigrid->levels->source = source, multigrid->levels->solution = solution;
    cycle(multigrid, multigrid->levels);
}

static void multiply_rows(void *context, int first, int end, int worker) {
    (void)worker;
    const RpPoissonLevel level = *(const RpPoissonLevel *)context;
    for (int i = first; i < end; i++)
        level.source[i] = level.diagonals[i] * level.solution[i] - neighbours(&level.rows[i], level.solution);
}

void rp_multigrid_multiply(RpMultigrid *multigrid, float *solution, float *source) {
    multigrid->levels->source = source, multigrid->levels->solution = solution;
    rp_workers_run(multigrid->workers, multiply_rows, multigrid->levels, multigrid->levels->count, ROWS_PER_JOB);
}
