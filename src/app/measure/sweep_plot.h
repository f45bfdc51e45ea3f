/* The panel's sweep: how it is set up, its progress, and its results as a plot or a table. */
#pragma once

#include "app/measure/controls.h"

void rp_show_sweep(const RpPanelFrame *frame);
