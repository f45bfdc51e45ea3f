/* How the Charges scene is seen. */
#pragma once

#include "play/trails.h"
#include "scenes/charges/field.h"
#include "scenes/charges/rules.h"

#define RP_CHARGES_PANEL 216.0f /* its width */
#define RP_CHARGES_TOP 96.0f    /* the height of the examples' tabs and the caption */

/* The free charges that have not strayed far. */
typedef struct RpCrowd {
    int count;
    float temperature; /* their mean kinetic energy in J/kg, which in a plane is kT/m */
} RpCrowd;

typedef struct RpChargesView {
    RpElectricField field; /* as of the last frame */
    RpTrails trails;
    RpPoint last_goal;
    RpCrowd crowd;
    int crowd_at_start;
    RpChargesExampleId example;
    bool opened;
    bool lines, map, trails_shown;
} RpChargesView;

void rp_charges_open(RpView *view, const RpPlay *play);
bool rp_charges_intercept(RpView *view, const RpPlay *play, int action);
void rp_charges_hear(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_charges_watch(RpView *view, const RpPlay *play);
void rp_charges_jump(RpView *view, const RpPlay *play);
void rp_charges_draw(RpView *view, const RpPlay *play);
void rp_charges_overlay(RpView *view, const RpPlay *play);

/* Puts the arena in the part of the screen that the panels leave. */
void rp_charges_fit(RpView *view);
