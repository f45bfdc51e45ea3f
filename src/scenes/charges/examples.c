#include "base/trig.h"
#include "scenes/charges/rules.h"

#define CRYSTAL_COLUMNS 12
#define CRYSTAL_ROWS 8
#define SWARM_SIZE 2000

static RpVec heading(double angle) { return rp_rotate(rp_rot(angle), (RpVec){1, 0}); }

/* The speed of a circle of `radius` round a fixed charge: m v^2 / r = k Q q / r^2. */
static float circling_speed(const RpChargeDef *orbiter, float center_charge, float radius) {
    return (float)sqrt(RP_COULOMB * fabs((double)center_charge * orbiter->charge) / (orbiter->mass * radius));
}

/* A faint charge that sets off anticlockwise round `center`. At a `pace` of 1 its orbit is a circle. */
static void add_orbiter(RpPlay *play, const RpChargeDef *center, float radius, double angle, float pace) {
    RpChargeDef orbiter = {.mass = 0.004f, .elasticity = 1, .radius = 0.27f};
    RpVec out = heading(angle);
    orbiter.charge = copysignf(0.2f * RP_MICROCOULOMB, -center->charge);
    orbiter.position = rp_moved(center->position, rp_scale(out, radius));
    orbiter.velocity = rp_scale(rp_left(out), pace * circling_speed(&orbiter, center->charge, radius));
    rp_charge_add(play, orbiter);
}

static void build_orbit(RpPlay *play) {
    RpCharges *charges = play->state;
    RpChargeDef nucleus = {.charge = 500 * RP_MICROCOULOMB, .mass = 10, .elasticity = 1, .pinned = true};
    rp_charge_add(play, nucleus);
    add_orbiter(play, &nucleus, 2.0f, 0.5, 1);
    add_orbiter(play, &nucleus, 6.8f, 2.2, 1);
    add_orbiter(play, &nucleus, 11, 0, 0.7f);
    /* It has the orbiters' ratio of charge to mass, and is too faint to wreck their orbits. */
    charges->next.charge = -10 * RP_MICROCOULOMB;
    charges->next.mass = 0.2f;
    charges->tool = RP_CHARGES_NEGATIVE;
}

/* Each pole has an orbiter, whose path the other pole keeps bending out of shape. */
static void build_dipole(RpPlay *play) {
    for (int side = -1; side <= 1; side += 2) {
        RpChargeDef pole = {{4.5 * side, 0}, .mass = 2, .elasticity = 1, .pinned = true};
        pole.charge = (float)-side * 400 * RP_MICROCOULOMB;
        rp_charge_add(play, pole);
        add_orbiter(play, &pole, 2.8f, side * RP_PI / 2, 1);
    }
}

/* As many of each sign, shuffled and hot. As the bath cools, they find the chessboard of a salt. */
static void build_crystal(RpPlay *play) {
    RpCharges *charges = play->state;
    charges->next = (RpChargeDef){.charge = 70 * RP_MICROCOULOMB, .mass = 0.3f, .elasticity = 0, .radius = 0.42f};
    charges->warmth = 70;
    int left = CRYSTAL_COLUMNS * CRYSTAL_ROWS, positives = left / 2;
    for (int row = 0; row < CRYSTAL_ROWS; row++) {
        for (int column = 0; column < CRYSTAL_COLUMNS; column++) {
            RpChargeDef ion = charges->next;
            bool positive = rp_random_below(&play->random, left--) < positives;
            positives -= positive;
            if (!positive) ion.charge = -ion.charge;
            ion.position.x =
                1.3 * (column - (CRYSTAL_COLUMNS - 1) / 2.0) + rp_random_between(&play->random, -0.2f, 0.2f);
            ion.position.y = 1.3 * (row - (CRYSTAL_ROWS - 1) / 2.0) + rp_random_between(&play->random, -0.2f, 0.2f);
            rp_charge_add(play, ion);
        }
    }
}

/* Spiral arms of motes round a core of the other sign. */
static void add_whirl(RpPlay *play, RpChargeDef core, int count) {
    const float inner = 1.3f, outer = 4.6f;
    const int arms = 3, abreast = 9;
    rp_charge_add(play, core);
    RpChargeDef mote = {.charge = -core.charge / 50 / (float)count, .mass = 0.0006f, .elasticity = 1, .radius = 0.035f};
    for (int i = 0; i < count; i++) {
        float radius = rp_mix(inner, outer, (float)i / (float)count);
        /* Neighbours in the list are far apart in angle, so that no two motes overlap. */
        int file = i / arms * 4 % abreast;
        RpVec out = heading((i % arms + 0.4 * file / abreast) * 2 * RP_PI / arms - 0.5 * radius);
        float speed = circling_speed(&mote, core.charge + mote.charge * (float)i, radius);
        mote.position = rp_moved(core.position, rp_scale(out, radius));
        mote.velocity = rp_scale(rp_left(out), speed);
        rp_charge_add(play, mote);
    }
}

static void build_swarm(RpPlay *play) {
    for (int side = -1; side <= 1; side += 2) {
        RpChargeDef core = {{7.0 * side, 0}, .mass = 2, .elasticity = 1, .pinned = true};
        core.charge = (float)-side * 300 * RP_MICROCOULOMB;
        add_whirl(play, core, SWARM_SIZE / 2 - 1);
    }
}

const char *const rp_charges_example_names[RP_EXAMPLES + 1] = {"orbit", "dipole", "scattering", "crystal",
                                                               "swarm", "steer",  "empty",      NULL};

static const RpChargesExample examples[RP_EXAMPLES] = {
    {"Orbit", "Opposites attract. Drag across the field lines to throw a charge into orbit.", build_orbit,
     .lines = true, .map = true, .trails = true},
    {"Dipole", "Field lines run from plus to minus. Drag a pole, or right-click to flip it.", build_dipole,
     .lines = true, .map = true, .trails = true},
    {"Scattering", "The bars count how far each shot was turned. The few that bounce back betray a nucleus.",
     rp_beam_build_scattering, rp_beam_step_scattering, .map = true, .trails = true},
    {"Crystal", "A hot jumble cools into salt, by attraction alone. Hold {heat} to melt it again.", build_crystal,
     .walled = true, .damping = 1, .map = true},
    {"Swarm", "2,000 charges, each pulling on all the others. Drop one more in, and stir.", build_swarm, .map = true,
     .trails = true},
    {"Steer", "Place charges to bend the beam into the ring: plus pushes it, minus pulls.", rp_beam_build_steering,
     rp_beam_step_steering, .map = true, .trails = true},
    {"Empty", "Click to place a charge, and right-click for its opposite.", .walled = true, .lines = true, .map = true,
     .trails = true},
};

RpChargesExampleId rp_charges_example_id(const RpPlay *play) {
    return (RpChargesExampleId)rp_play_option(play, RP_CHARGES_EXAMPLE);
}

const RpChargesExample *rp_charges_example(RpChargesExampleId id) { return &examples[id]; }
