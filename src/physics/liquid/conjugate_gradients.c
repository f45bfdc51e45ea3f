/* The matrix is the nodes' Poisson matrix plus J M^-1 J', where J holds each body's couplings and rows. Multigrid
 * preconditions the nodes, and its loaded mass each row. A row that passes its bounds is fixed there, and the solve
 * goes on without it. */
#include "physics/liquid/phases.h"

/* The impulse past its bounds at which a row is worth solving again for, as the speed that it would give its bodies. */
#define LEAST_EXCESS 0.25f

enum { MOST_RESTARTS = 2 };

typedef struct Solver {
    RpLiquidMemory *memory;
    RpMultigrid *multigrid;
    int node_count, count;
    float *residual, *preconditioned, *direction, *product;
} Solver;

static float dot(const float *a, const float *b, int count) {
    RpQuad first = {0}, second = {0};
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        first += rp_quad_load(a + i) * rp_quad_load(b + i);
        second += rp_quad_load(a + i + 4) * rp_quad_load(b + i + 4);
    }
    float sum = rp_quad_sum(first + second);
    for (; i < count; i++) sum += a[i] * b[i];
    return sum;
}

/* to = a + by * b */
static void add_scaled(float *to, const float *a, const float *b, float by, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        RpQuad sum = rp_quad_load(a + i) + rp_quad_load(b + i) * by;
        memcpy(to + i, &sum, sizeof sum);
    }
    for (; i < count; i++) to[i] = a[i] + b[i] * by;
}

static void push_bodies(const Solver *solver, const float *x) {
    const RpLiquidMemory *memory = solver->memory;
    RpCoupledBody *bodies = memory->bodies.items;
    for (int i = 0; i < memory->bodies.count; i++) bodies[i].work = (RpQuad){0};
    for (int i = 0; i < memory->couplings.count; i++) {
        const RpCoupling *coupling = &memory->couplings.items[i];
        bodies[coupling->body].work += coupling->jacobian * x[coupling->unknown];
    }
    for (int i = 0; i < memory->rows.count; i++) {
        const RpCoupledRow *row = &memory->rows.items[i];
        bodies[row->body_a].work += row->a * x[solver->node_count + i];
        bodies[row->body_b].work += row->b * x[solver->node_count + i];
    }
    for (int i = 0; i < memory->bodies.count; i++) bodies[i].work *= bodies[i].inverses;
}

static void multiply(const Solver *solver, float *x, float *product) {
    const RpLiquidMemory *memory = solver->memory;
    const RpCoupledBody *bodies = memory->bodies.items;
    rp_multigrid_multiply(solver->multigrid, x, product);
    push_bodies(solver, x);
    for (int i = 0; i < memory->couplings.count; i++) {
        const RpCoupling *coupling = &memory->couplings.items[i];
        product[coupling->unknown] += rp_quad_sum(coupling->jacobian * bodies[coupling->body].work);
    }
    for (int i = 0; i < memory->rows.count; i++) {
        const RpCoupledRow *row = &memory->rows.items[i];
        product[solver->node_count + i] =
            rp_quad_sum(row->a * bodies[row->body_a].work + row->b * bodies[row->body_b].work) +
            row->compliance * x[solver->node_count + i];
    }
}

/* Returns the residual's energy. */
static float precondition(const Solver *solver) {
    rp_multigrid_cycle(solver->multigrid, solver->residual, solver->preconditioned);
    for (int i = solver->node_count; i < solver->count; i++) {
        const RpCoupledRow *row = &solver->memory->rows.items[i - solver->node_count];
        solver->preconditioned[i] = row->is_held ? solver->residual[i] * row->loaded_mass : 0;
    }
    return dot(solver->residual, solver->preconditioned, solver->count);
}

static void iterate(const Solver *solver, const RpCoupledSolve *solve) {
    int count = solver->count;
    float last_energy = 0;
    for (int i = 0; i < solve->most_iterations; i++) {
        float energy = precondition(solver);
        if (!(energy > 1e-30f)) return;
        if (i)
            add_scaled(solver->direction, solver->preconditioned, solver->direction, energy / last_energy, count);
        else
            memcpy(solver->direction, solver->preconditioned, (size_t)count * sizeof(float));
        multiply(solver, solver->direction, solver->product);
        float stride = energy / dot(solver->direction, solver->product, count);
        if (!(stride > 0 && stride < 1e6f)) return;
        add_scaled(solve->solution, solve->solution, solver->direction, stride, count);
        add_scaled(solver->residual, solver->residual, solver->product, -stride, count);
        if (rp_max(stride, 1) * energy < solve->tolerance) return;
        last_energy = energy;
    }
}

static bool fix_rows_at_bounds(const Solver *solver, float *solution) {
    bool any = false;
    for (int i = solver->node_count; i < solver->count; i++) {
        RpCoupledRow *row = &solver->memory->rows.items[i - solver->node_count];
        float held = rp_clamp(solution[i], row->low, row->high);
        if (!row->is_held || fabsf(solution[i] - held) <= LEAST_EXCESS * row->mass) continue;
        solution[i] = held;
        row->is_held = false, any = true;
    }
    return any;
}

void rp_solve_coupled(RpLiquidGrid *grid, RpMultigrid *multigrid, RpCoupledSolve solve) {
    int count = multigrid->levels->count + grid->memory->rows.count;
    Solver solver = {grid->memory,
                     multigrid,
                     multigrid->levels->count,
                     count,
                     RP_TAKE(grid->arena, float, count),
                     RP_TAKE(grid->arena, float, count),
                     RP_TAKE(grid->arena, float, count),
                     RP_TAKE(grid->arena, float, count)};
    if (solve.from_zero) {
        memset(solve.solution, 0, (size_t)count * sizeof(float));
        memcpy(solver.residual, solve.source, (size_t)count * sizeof(float));
        iterate(&solver, &solve);
    }
    for (int restarts = 0; !solve.from_zero; restarts++) {
        multiply(&solver, solve.solution, solver.product);
        add_scaled(solver.residual, solve.source, solver.product, -1, count);
        iterate(&solver, &solve);
        if (restarts == MOST_RESTARTS || !fix_rows_at_bounds(&solver, solve.solution)) break;
    }
    push_bodies(&solver, solve.solution);
}
