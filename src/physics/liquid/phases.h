/* The phases of the liquid's step, in order. */
#pragma once

#include "physics/liquid/grid.h"
#include "physics/liquid/multigrid.h"

/* sleep.c */
enum { RP_CALM_STEPS = 60 };
/* Counts the steps for which something has been slow. A twitch takes off only a few. */
static inline int rp_calm_after(int calm, bool is_slow) {
    return is_slow ? rp_min_int(calm + 1, RP_CALM_STEPS + 12) : rp_max_int(calm - 4, 0);
}
void rp_wake_disturbed_pools(RpLiquid *liquid, const RpPhysics *physics);
void rp_let_pools_sleep(RpLiquidGrid *grid, RpPhysics *physics);

/* splat.c: from the drops to the grid */
void rp_splat_drops(RpLiquidGrid *grid);
/* Says which nodes are liquid, and gives their sides velocities, gravity included. */
void rp_find_liquid_nodes(RpLiquidGrid *grid);

/* film.c */
void rp_flood_films(RpLiquidGrid *grid);
/* Whether it is in a gap as narrow as a film. */
bool rp_is_narrow(const RpLiquidGrid *grid, int node);
void rp_note_film(RpLiquidGrid *grid, int node);
/* With too few drops to carry its momentum, a film would be set moving afresh in each step, like glue. So one that
 * is opening starts with the flow that its bodies' velocities call for. In any other, that flow would gain energy. */
void rp_resume_film_flow(RpLiquidGrid *grid);

/* porous.c */
/* Takes their areas out of the nodes that they are in. */
void rp_make_room_for_porous_bodies(RpLiquidGrid *grid);
/* Gives them their upthrust and drag. */
void rp_push_porous_bodies(RpLiquidGrid *grid);

/* Slow liquid and its walls drag on each other, or neither would ever calm. That fades above half a metre a second. */
static inline float rp_calming_share(float speed_squared) { return 1 / (1 + 4 * speed_squared); }

/* outline.c */
/* Couples each wet piece of an outline to the node that it is in. */
void rp_couple_outlines(RpLiquidGrid *grid);

/* coupling.c */
/* Lists the bodies that are near the liquid. */
void rp_find_near_bodies(RpLiquidGrid *grid);
/* Adds the joints and contacts that hold the wet bodies, and the bodies at their other ends. */
void rp_couple_rows(RpLiquidGrid *grid);
void rp_push_bodies(RpLiquidGrid *grid, RpPhysics *physics);
void rp_take_back_shifts(const RpLiquidGrid *grid, RpPhysics *physics);
static inline void rp_give_impulse(RpCoupledBody *body, RpQuad impulse) {
    body->impulse += impulse;
    body->velocity += impulse * body->inverses;
}

/* mobility.c */
/* Prepares the two below, for the rows that are held. */
void rp_find_mobility(RpLiquidGrid *grid);
/* Turns each body's `work` from an impulse into a change of velocity, of which the rows allow only some. With
 * `meets_rows` that also makes up for whatever its velocity has against them. */
void rp_apply_mobility(RpLiquidGrid *grid, bool meets_rows);
/* After that: fixes at their bounds the rows that have passed them, and returns true, unless twice the kinetic energy
 * that they wrongly hold back is under the tolerance. */
bool rp_release_rows(RpLiquidGrid *grid, float tolerance);

/* shear.c: viscosity, and the friction of grains */
typedef struct RpShear RpShear;
/* Applies the last step's stresses. */
RpShear *rp_begin_shear(RpLiquidGrid *grid);
void rp_solve_shear(RpLiquidGrid *grid, RpShear *shear);

/* rolling.c */
/* Of the bulk; 0 for a true liquid. */
float rp_grain_friction(const RpLiquidKind *kind);
/* The velocity at which a grain rolls over the others. */
RpVec rp_rolling_of(const RpLiquidGrid *grid, int node, RpVec place, float repose);

/* pressure.c */
typedef struct RpPressureSystem {
    RpMultigrid multigrid;
    int32_t *unknowns, *nodes; /* each liquid node's unknown, and back */
    RpQuad *mobilities;        /* by node: the velocity that a difference of pressure gives at each side */
    int32_t *air, air_count;
    RpVec *air_kicks;
} RpPressureSystem;

/* Also finds each pool's support. */
void rp_begin_pressure(RpLiquidGrid *grid, RpPressureSystem *system);
/* Sets the kicks and shifts, and adds the first to the velocities. */
void rp_solve_pressure(RpLiquidGrid *grid, RpPressureSystem *system);

/* conjugate_gradients.c */
typedef struct RpCoupledSolve {
    float *source;
    float *solution; /* a guess on the way in, unless `from_zero` */
    bool from_zero;
    int most_iterations;
    float tolerance; /* twice the kinetic energy that may be left unresolved */
} RpCoupledSolve;

/* Solves for the pressures. Leaves in each body's `work` the change of velocity that they and its rows give it. */
void rp_solve_coupled(RpLiquidGrid *grid, RpMultigrid *multigrid, RpCoupledSolve solve);

/* advect.c: from the grid to the drops */
void rp_advect_drops(RpLiquidGrid *grid);

/* sweep.c */
/* Keeps a tile's drops, which have just been moved, on their own side of every shape. */
void rp_sweep_drops(const RpLiquidGrid *grid, RpTile *tile, RpLiquidWorker *worker);
void rp_apply_spray_hits(RpLiquidGrid *grid, RpPhysics *physics);
