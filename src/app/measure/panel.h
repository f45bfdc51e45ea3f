/* The instruments' panel. */
#pragma once

#include "app/measure/instruments.h"

/* Where it is, for the scene and the camera to keep clear of. Empty once the player has moved it. */
RpRect rp_instruments_dock(const RpInstruments *instruments, const RpSession *session, RpRect screen);
/* The panel, and the gauges' handles. */
void rp_instruments_overlay(RpInstruments *instruments, RpSession *session, RpUi *ui);
