/* The panel's plot: quantities of some bodies against another, with a cursor that reads their values and the slope. */
#pragma once

#include "app/measure/chart.h"
#include "app/measure/controls.h"

/* Fills an empty chart with the earlier runs, then the present one's curves, then the theory, and fits its axes. False
 * if there is nothing to show. A mistake in a formula goes in `mistake`. */
bool rp_make_plot(RpChart *chart, const RpInstruments *instruments, const RpSession *session, RpError *mistake);
void rp_show_plot(const RpPanelFrame *frame);
