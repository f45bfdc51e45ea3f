/* The measuring instruments of a stage: what is chosen, and which of them are in use. They only ever read the play. */
#pragma once

#include "app/measure/gauges.h"
#include "app/measure/series.h"
#include "app/session.h"

typedef enum { RP_NO_PLOT_AXIS, RP_PLOT_X, RP_PLOT_Y } RpPlotAxis;

/* All zero is a new set, put away. */
typedef struct RpInstruments {
    bool open, has_opened;
    RpSubject subject;
    RpBodyId offered; /* the scene's own choice, as last seen */
    RpJointId offered_joint;
    RpSeries series;
    bool behind; /* the series still lacks some of the past */

    bool plotting, velocities, forces, tracing;
    RpGauge ruler, protractor;
    RpQuantityId x, y;
    int seconds; /* of the past that is plotted and traced */

    RpVec corner, drag_offset; /* of the panel, and of the pointer on it while it is dragged */
    float height;              /* of the panel, as last drawn */
    bool dragged, placed;
    RpPlotAxis choosing; /* while the list of quantities is shown */
    bool wants_csv;      /* until the game has saved it */
} RpInstruments;

void rp_instruments_free(RpInstruments *instruments);
void rp_instruments_toggle(RpInstruments *instruments, const RpSession *session);
/* Chooses the joint or the body at a place in the world. False if there is none. */
bool rp_instruments_pick(RpInstruments *instruments, const RpSession *session, RpPoint at);
void rp_instruments_toggle_tracing(RpInstruments *instruments);

/* After each step. */
void rp_instruments_note(RpInstruments *instruments, const RpSession *session);
/* Each frame, after its steps. */
void rp_instruments_update(RpInstruments *instruments, const RpSession *session, RpWorkers *workers);

/* On the world, once that is drawn. */
void rp_instruments_draw(const RpInstruments *instruments, const RpSession *session);
/* Where the panel is, for the scene and the camera to keep clear of. Empty once the player has moved it. */
RpRect rp_instruments_dock(const RpInstruments *instruments, const RpSession *session, RpRect screen);
/* The panel, and the gauges' handles. */
void rp_instruments_overlay(RpInstruments *instruments, const RpSession *session, RpUi *ui);
