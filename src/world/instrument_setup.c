#include "world/instrument_setup.h"

#include <string.h>

#define USUAL_SECONDS 10

static const RpQuantity quantities[RP_Q_FORMULA + 1] = {
    [RP_Q_TIME] = {"Time", "s", "time"},
    [RP_Q_X] = {"Position x", "m", "x"},
    [RP_Q_Y] = {"Position y", "m", "y"},
    [RP_Q_ANGLE] = {"Angle", "rad", "angle"},
    [RP_Q_VX] = {"Velocity x", "m/s", "vx"},
    [RP_Q_VY] = {"Velocity y", "m/s", "vy"},
    [RP_Q_SPEED] = {"Speed", "m/s", "speed"},
    [RP_Q_SPIN] = {"Spin", "rad/s", "spin"},
    [RP_Q_AX] = {"Acceleration x", "m/s²", "ax"},
    [RP_Q_AY] = {"Acceleration y", "m/s²", "ay"},
    [RP_Q_ACCELERATION] = {"Acceleration", "m/s²", "acceleration"},
    [RP_Q_PX] = {"Momentum x", "kg·m/s", "px"},
    [RP_Q_PY] = {"Momentum y", "kg·m/s", "py"},
    [RP_Q_MOMENTUM] = {"Momentum", "kg·m/s", "momentum"},
    [RP_Q_ANGULAR_MOMENTUM] = {"Ang. momentum", "kg·m²/s", "angular_momentum"},
    [RP_Q_KINETIC] = {"Kinetic energy", "J", "kinetic_energy"},
    [RP_Q_POTENTIAL] = {"Potential energy", "J", "potential_energy"},
    [RP_Q_ENERGY] = {"Total energy", "J", "total_energy"},
    [RP_Q_UPTHRUST] = {"Upthrust", "N", "upthrust"},
    [RP_Q_PRESSURE] = {"Pressure", "N/m", "pressure"},
    [RP_Q_JOINT_FORCE] = {"Joint force", "N", "joint_force"},
    [RP_Q_WORLD_PX] = {"All: momentum x", "kg·m/s", "world_px"},
    [RP_Q_WORLD_PY] = {"All: momentum y", "kg·m/s", "world_py"},
    [RP_Q_WORLD_ANGULAR_MOMENTUM] = {"All: ang. mom.", "kg·m²/s", "world_angular_momentum"},
    [RP_Q_WORLD_KINETIC] = {"All: kinetic", "J", "world_kinetic_energy"},
    [RP_Q_WORLD_POTENTIAL] = {"All: potential", "J", "world_potential_energy"},
    [RP_Q_WORLD_ENERGY] = {"All: energy", "J", "world_energy"},
    [RP_Q_RANGE] = {"Range", "m", "range"},
    [RP_Q_PERIOD] = {"Period", "s", "period"},
    [RP_Q_FORMULA] = {"Formula", "", "formula"},
};

const RpQuantity *rp_quantity(RpQuantityId id) { return &quantities[id]; }

RpInstrumentSetup rp_usual_instruments(void) {
    return (RpInstrumentSetup){.plot = {.y = {{.quantity = RP_Q_SPEED}}, .y_count = 1, .seconds = USUAL_SECONDS},
                               .sweep = {.seconds = USUAL_SECONDS, .y = {.quantity = RP_Q_RANGE}},
                               .forces = true};
}

int rp_plotted_body_count(const RpInstrumentSetup *setup) {
    int count = 0;
    while (count < RP_MAX_PLOTTED_BODIES && setup->bodies[count].serial) count++;
    return count;
}

bool rp_set_formula_text(char formula[RP_PLOTTED_FORMULA_SIZE], const char *text, RpError *error) {
    text += strspn(text, "= ");
    size_t length = strlen(text);
    if (length + 2 > RP_PLOTTED_FORMULA_SIZE)
        return rp_fail(error, "must be at most %d bytes long; make a longer formula a watch",
                       RP_PLOTTED_FORMULA_SIZE - 1);
    memset(formula, 0, RP_PLOTTED_FORMULA_SIZE);
    formula[0] = length ? '=' : '\0';
    memcpy(formula + 1, text, length + 1);
    return true;
}

int rp_sweep_run_count(const RpSweepSetup *sweep, RpError *error) {
    if (!(sweep->step > 0)) return rp_fail(error, "step: must be above 0");
    double gaps = floor(fabs(sweep->to - sweep->from) / sweep->step + 1e-9);
    if (gaps < RP_MAX_SWEEP_RUNS) return (int)gaps + 1;
    return rp_fail(error, "step: is so small that it makes over %d runs", RP_MAX_SWEEP_RUNS);
}

const RpInstrumentSetup *rp_world_instruments(const RpWorld *world) {
    return world->level.instruments.entry ? rp_pool_bytes(&world->pool, world->level.instruments) : NULL;
}

void rp_world_set_instruments(RpWorld *world, const RpInstrumentSetup *setup) {
    world->level.instruments = setup->open ? rp_pool_add(&world->pool, setup, sizeof *setup) : (RpBlob){0};
}
