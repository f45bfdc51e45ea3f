/* How the Charges scene is seen. */
#pragma once

#include "scenes/charges/field.h"
#include "scenes/charges/rules.h"
#include "scenes/trails.h"

#define RP_CHARGES_PANEL 216.0f /* its width */
#define RP_CHARGES_TOP 96.0f    /* the height of the examples' tabs and the caption */
#define RP_CHARGES_BEST "charges.steer.goals"

typedef struct RpChargesLook {
    RpField field; /* as of the last frame */
    RpTrails trails;
    RpPoint last_goal;
    RpChargesExampleId example;
    bool opened;
    bool lines, map, trails_shown;
} RpChargesLook;

void rp_charges_open(RpView *view, const RpPlay *play);
bool rp_charges_intercept(RpView *view, const RpPlay *play, int action);
void rp_charges_hear(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_charges_watch(RpView *view, const RpPlay *play);
void rp_charges_jump(RpView *view, const RpPlay *play);
void rp_charges_draw(RpView *view, const RpPlay *play);
void rp_charges_overlay(RpView *view, const RpPlay *play);

/* The gun, and its detectors or its goal. */
void rp_beam_draw(const RpView *view, const RpPlay *play);
void rp_beam_sound(RpView *view, const RpPlay *play);
