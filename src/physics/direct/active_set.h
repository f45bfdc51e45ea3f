/* Solves an RpSystem. Each round solves exactly for one guess at which rows are at their bounds, and corrects the guess
 * (a primal-dual active set method). That mostly ends within a few rounds, but can go in circles, so the later rounds
 * are Newton's method with a line search on the problem's convex energy. Friction's bounds are held while that goes on,
 * and are then set from the loads that it found, a few times over. */
#pragma once

#include "physics/direct/cholesky.h"

enum { GUESSING_ROUNDS = 4, MOST_ROUNDS = 25, MOST_SEARCH_STEPS = 12 };

#define SETTLED 1e-3            /* m/s */
#define FRICTION_TOLERANCE 0.02 /* of all the friction, by which that may be off */

RP_INLINE double clamped(double x, double low, double high) { return x < low ? low : x > high ? high : x; }
RP_INLINE double unbounded_impulse(const RpSystemRow *row, double error) { return row->base - row->weight * error; }

RP_INLINE double impulse_as_guessed(const RpSystemRow *row, double error) {
    return row->state == RP_WITHIN_BOUNDS ? unbounded_impulse(row, error)
           : row->state == RP_AT_LOW      ? row->low
                                          : row->high;
}

RP_INLINE RpRowState corrected_state(const RpSystemRow *row, double error) {
    double impulse = unbounded_impulse(row, error);
    if (row->state == RP_WITHIN_BOUNDS) {
        double slack = RP_SPEED_TOLERANCE * row->mass;
        return impulse < row->low - slack ? RP_AT_LOW : impulse > row->high + slack ? RP_AT_HIGH : RP_WITHIN_BOUNDS;
    }
    double slack = RP_SPEED_TOLERANCE * row->weight;
    bool leaves = row->state == RP_AT_LOW ? impulse > row->low + slack : impulse < row->high - slack;
    return leaves && row->low < row->high ? RP_WITHIN_BOUNDS : row->state;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): row is a name */
#define EACH_BOUNDED(row)                                                                                              \
    for (RpSystemRow **at = system->bounded, **end = at + system->bounded_count, *row; at < end && (row = *at); at++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Leaves in `steps` the way to the solution for the present guess. Counts the times that it has factored. */
RP_INLINE void find_step(RpSystem *system, int *factorings) {
    RpTriple *steps = system->steps;
    bool refactor = false;
    memcpy(steps, system->steady_impulses, (size_t)system->body_count * sizeof *steps);
    EACH_BOUNDED(row) {
        if (row->state >= RP_LEFT_OUT) continue;
        refactor |= *factorings && row->factored != (row->state == RP_WITHIN_BOUNDS);
        double impulse = impulse_as_guessed(row, row->first_error) - row->prior;
        if (impulse == 0) continue;
        steps[row->body_a] += row->a * impulse;
        steps[row->body_b] += row->b * impulse;
    }
    if (*factorings == 0)
        factor(system), ++*factorings;
    else if (refactor)
        factor_again(system, ++*factorings == 2);
    substitute(system);
    for (int i = 0; i < system->pattern.body_count; i++) steps[i] -= system->velocities[i] - system->free[i];
}

RP_INLINE double friction_bound(const RpSystemRow *row) {
    const RpSystemRow *load = row - row->first_load;
    return row->friction * (load->impulse + (row->load_count > 1 ? load[1].impulse : 0));
}

/* Sets each row's impulse to that at the step's end. Returns whether the guess was right. */
RP_INLINE bool try_step(RpSystem *system) {
    bool right = true;
    EACH_BOUNDED(row) {
        if (row->state >= RP_LEFT_OUT) continue;
        row->change = rp_row_speed(row, system->steps);
        double error = row->error + row->change;
        row->last_impulse = row->impulse;
        row->impulse = clamped(impulse_as_guessed(row, error), row->low, row->high);
        right &= corrected_state(row, error) == row->state;
    }
    return right;
}

/* The share of the step at which the energy is least. Its slope is piecewise linear, and rises. */
static inline double search_line(const RpSystem *system) {
    double slope_at_0 = 0, stiffness = 0, low = 0, high = 1, share = 1, first = 0;
    for (int i = 0; i < system->pattern.body_count; i++) {
        RpTriple momentum = system->masses[i] * system->steps[i];
        slope_at_0 += rp_triple_sum(momentum * (system->velocities[i] - system->free[i]));
        stiffness += rp_triple_sum(momentum * system->steps[i]);
    }
    for (const RpSystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (!is_unbounded(row)) continue;
        double change = rp_row_speed(row, system->steps), error = rp_row_speed(row, system->velocities) - row->target;
        slope_at_0 -= (unbounded_impulse(row, error) - row->prior) * change;
        stiffness += row->weight * change * change;
    }
    for (int i = 0; i < MOST_SEARCH_STEPS; i++) {
        double slope = slope_at_0 + stiffness * share, bend = stiffness;
        EACH_BOUNDED(row) {
            if (row->state >= RP_LEFT_OUT) continue;
            double unbounded = unbounded_impulse(row, row->error + share * row->change);
            double impulse = clamped(unbounded, row->low, row->high);
            slope -= (impulse - row->prior) * row->change;
            if (impulse == unbounded) bend += row->weight * row->change * row->change;
        }
        if (i == 0) first = slope;
        if (!(first > 0) || fabs(slope) < 1e-6 * first) break;
        *(slope > 0 ? &high : &low) = share;
        double next = share - slope / bend;
        share = next > low && next < high ? next : (low + high) / 2;
    }
    return share;
}

/* Returns the square of the largest change of speed in the whole step. */
RP_INLINE double take_step(RpSystem *system, double share) {
    double largest = 0;
    for (int i = 0; i < system->pattern.body_count; i++) {
        RpTriple step = system->steps[i];
        double square = rp_triple_sum(step * step * (RpTriple){1, 1, system->reaches[i] * system->reaches[i], 0});
        largest = square > largest ? square : largest;
        system->velocities[i] += step * share;
    }
    return largest;
}

RP_INLINE void correct_guess(RpSystem *system, double share, bool guessing) {
    EACH_BOUNDED(row) {
        if (row->state >= RP_LEFT_OUT) continue;
        double impulse = unbounded_impulse(row, row->error += share * row->change);
        /* What the bodies have had. A stiff row's law would make a huge impulse of the error that a short step leaves.
         */
        if (share < 1)
            row->impulse = clamped(row->last_impulse + share * (row->impulse - row->last_impulse), row->low, row->high);
        row->state = (int8_t)(guessing               ? corrected_state(row, row->error)
                              : impulse <= row->low  ? RP_AT_LOW
                              : impulse >= row->high ? RP_AT_HIGH
                                                     : RP_WITHIN_BOUNDS);
    }
}

RP_INLINE bool is_friction(const RpSystemRow *row) { return row->friction > 0 && row->state != RP_LEFT_OUT; }

/* Sets friction's bounds from the loads, and returns true, unless that would change little. */
RP_INLINE bool follow_loads(RpSystem *system) {
    double off = 0, all = 0;
    EACH_BOUNDED(row) {
        if (!is_friction(row)) continue;
        double bound = friction_bound(row), size = fabs(row->impulse);
        if (row->state == RP_UNLOADED && bound == 0) continue;
        if (row->state == RP_UNLOADED)
            row->error = rp_row_speed(row, system->velocities) - row->target, row->state = RP_AT_LOW;
        double change = size > bound                                                              ? size - bound
                        : fabs(row->error) > RP_SPEED_TOLERANCE && row->state != RP_WITHIN_BOUNDS ? bound - size
                                                                                                  : 0;
        if (change > RP_SPEED_TOLERANCE * row->mass) off += change;
        all += bound;
    }
    if (!(off > FRICTION_TOLERANCE * all)) return false;
    EACH_BOUNDED(row) {
        if (!is_friction(row) || row->state == RP_UNLOADED) continue;
        double bound = friction_bound(row), size = fabs(row->impulse);
        /* Friction changes the loads in turn, and a full correction can overshoot by more each time. */
        if (row->high > 0 && off < all) bound = (row->high + bound) / 2;
        bool stops = row->state != RP_WITHIN_BOUNDS && size + fabs(row->error) * row->mass < bound;
        if (stops)
            row->state = RP_WITHIN_BOUNDS;
        else if (size >= bound || row->state != RP_WITHIN_BOUNDS)
            row->state = unbounded_impulse(row, row->error) > 0 ? RP_AT_HIGH : RP_AT_LOW;
        row->low = -bound, row->high = bound;
    }
    return true;
}

/* Whether the velocities will do as they are, with each impulse at its prior. */
RP_INLINE bool is_met(const RpSystemRow *row) {
    bool too_slow = row->error<-RP_SPEED_TOLERANCE, too_fast = row->error> RP_SPEED_TOLERANCE;
    return row->base == row->prior && !(too_slow && row->prior < 0.999 * row->high) &&
           !(too_fast && row->prior > 0.999 * row->low);
}

/* Sorts the rows into those that are bounded and those that give the same in every round. Returns whether all are met.
 */
RP_INLINE bool begin_rounds(RpSystem *system) {
    RpTriple *steady = system->steady_impulses;
    bool met = true;
    memcpy(system->velocities, system->free, (size_t)system->body_count * sizeof *system->free);
    memset(steady, 0, (size_t)system->body_count * sizeof *steady);
    system->bounded_count = 0;
    for (RpSystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        row->impulse = row->prior;
        if (row->state == RP_LEFT_OUT) continue;
        row->error = row->first_error = rp_row_speed(row, system->free) - row->target;
        met = met && (row->state == RP_UNLOADED || is_met(row));
        if (is_unbounded(row)) {
            double impulse = unbounded_impulse(row, row->error) - row->prior;
            steady[row->body_a] += row->a * impulse, steady[row->body_b] += row->b * impulse;
        } else {
            system->bounded[system->bounded_count++] = row;
        }
    }
    for (const RpWideRow *row = system->wide_rows; row < system->wide_rows + system->wide_count; row++) {
        steady[row->node][2] = row->target - rp_wide_row_speed(row, system->free);
        met = met && fabs(steady[row->node][2]) < RP_SPEED_TOLERANCE;
    }
    return met;
}

/* Sets its velocities and impulses, and returns the rounds that it took. With `may_skip`, none if it is all but met. */
static inline int solve_system(RpSystem *system, bool may_skip) {
    if (begin_rounds(system) && may_skip) return 0;
    int rounds = 1;
    for (int round = 0, passes = 0, factorings = 0;; rounds++) {
        find_step(system, &factorings);
        bool right = try_step(system);
        double share = right || (round < GUESSING_ROUNDS && rounds < system->most_rounds) ? 1 : search_line(system);
        /* Where rows are redundant, further rounds only pass loads about. */
        bool settled = take_step(system, share) < SETTLED * SETTLED && rounds > 2;
        correct_guess(system, share, right || ++round < GUESSING_ROUNDS);
        if (settled || round == MOST_ROUNDS || rounds == system->most_rounds ||
            (right && (passes++ == system->friction_passes || !follow_loads(system))))
            break;
        if (right) round = 0;
    }
    for (RpSystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (!is_unbounded(row)) continue;
        row->error = rp_row_speed(row, system->velocities) - row->target;
        row->impulse = unbounded_impulse(row, row->error);
    }
    return rounds;
}
