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

static void build_orbit(RpPlay *play) {
    static const struct {
        float radius, angle;
        float pace; /* 1 is a circle */
    } orbits[] = {{2.2f, 0.5f, 1}, {6.2f, 2.2f, 1}, {10.5f, 0, 0.7f}};
    RpChargeDef nucleus = {.charge = 500 * RP_MICROCOULOMB, .mass = 10, .elasticity = 1, .pinned = true};
    rp_charge_add(play, nucleus);
    for (int i = 0; i < RP_COUNT(orbits); i++) {
        RpChargeDef electron = {.charge = -3 * RP_MICROCOULOMB, .mass = 0.06f, .elasticity = 1, .radius = 0.27f};
        RpVec out = heading(orbits[i].angle);
        electron.position = rp_moved(nucleus.position, rp_scale(out, orbits[i].radius));
        electron.velocity =
            rp_scale(rp_left(out), orbits[i].pace * circling_speed(&electron, nucleus.charge, orbits[i].radius));
        rp_charge_add(play, electron);
    }
    ((RpCharges *)play->state)->next.charge *= -1;
    ((RpCharges *)play->state)->tool = RP_CHARGES_NEGATIVE;
}

/* Let go at rest beside a dipole, a charge swings to and fro on a half circle, like a pendulum. */
static void build_dipole(RpPlay *play) {
    for (int side = -1; side <= 1; side += 2) {
        float charge = (float)-side * 500 * RP_MICROCOULOMB;
        rp_charge_add(play,
                      (RpChargeDef){{1.6 * side, 0}, .charge = charge, .mass = 5, .elasticity = 1, .pinned = true});
    }
    RpChargeDef probe = {{0, 6}, .charge = 3 * RP_MICROCOULOMB, .mass = 0.04f, .elasticity = 1, .radius = 0.27f};
    rp_charge_add(play, probe);
    probe.position.y = -5;
    probe.charge = -probe.charge;
    rp_charge_add(play, probe);
}

/* As many of each sign, shuffled and hot. As the bath cools, they find the chessboard of a salt. */
static void build_crystal(RpPlay *play) {
    RpCharges *charges = play->state;
    charges->next = (RpChargeDef){.charge = 70 * RP_MICROCOULOMB, .mass = 0.3f, .elasticity = 0, .radius = 0.42f};
    charges->temperature = 6;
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

/* A disc of motes round a core of the other sign. They are laid like a sunflower's seeds, so that none overlap. */
static void add_disc(RpPlay *play, RpChargeDef core, int count) {
    const float inner = 1.2f, outer = 4.4f, golden_angle = 2.3999632f;
    rp_charge_add(play, core);
    RpChargeDef mote = {.charge = -core.charge * 0.1f / (float)count, .mass = 0.001f, .elasticity = 1, .radius = 0.05f};
    for (int i = 0; i < count; i++) {
        float share = (float)i / (float)count, radius = sqrtf(rp_mix(inner * inner, outer * outer, share));
        RpVec out = heading((double)i * golden_angle);
        float speed = circling_speed(&mote, core.charge + mote.charge * (float)i, radius);
        mote.position = rp_moved(core.position, rp_scale(out, radius));
        mote.velocity = rp_add_scaled(core.velocity, rp_left(out), speed);
        rp_charge_add(play, mote);
    }
}

static void build_swarm(RpPlay *play) {
    for (int side = -1; side <= 1; side += 2) {
        RpChargeDef core = {{6.5 * side, 0}, {0, 0.8f * (float)side}, .mass = 60, .elasticity = 1, .radius = 0.5f};
        core.charge = (float)side * 400 * RP_MICROCOULOMB;
        add_disc(play, core, SWARM_SIZE / 2 - 1);
    }
}

const char *const rp_charges_example_names[RP_EXAMPLES + 1] = {"orbit", "dipole", "scattering", "crystal",
                                                               "swarm", "steer",  "empty",      NULL};

static const RpChargesExample examples[RP_EXAMPLES] = {
    {"Orbit", "Opposites attract. Drag on empty space to throw a charge into orbit.", build_orbit, .lines = true,
     .map = true, .trails = true},
    {"Dipole", "Field lines run from plus to minus. Drag a pole, or right-click to flip it.", build_dipole,
     .lines = true, .map = true, .trails = true},
    {"Scattering", "Like charges repel, and a few bounce right back: that is how the nucleus was found.",
     rp_beam_build_scattering, rp_beam_step_scattering, .map = true, .trails = true},
    {"Crystal", "A hot jumble cools into salt, by attraction alone. Hold E to melt it again.", build_crystal,
     .walled = true, .damping = 1, .map = true},
    {"Swarm", "2,000 charges, each pulling on all the others. Drop one more in, and stir.", build_swarm, .map = true,
     .trails = true},
    {"Steer", "Place charges to bend the beam into the ring: plus pushes it, minus pulls.", rp_beam_build_steering,
     rp_beam_step_steering, .map = true, .trails = true},
    {"Empty", "Click to place a charge, and right-click for its opposite.", .walled = true, .lines = true, .map = true,
     .trails = true},
};

RpChargesExampleId rp_charges_example_id(const RpPlay *play) { return (RpChargesExampleId)play->setup.values[0]; }

const RpChargesExample *rp_charges_example(RpChargesExampleId id) { return &examples[id]; }
