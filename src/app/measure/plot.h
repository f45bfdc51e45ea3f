/* One quantity of a series against another, with a cursor that reads their values and the slope. */
#pragma once

#include "app/measure/series.h"

typedef struct RpPlot {
    const RpSeries *series;
    RpQuantityId x, y;
    RpSpan span; /* ends at the present */
    int seconds; /* across it, when `x` is time */
    double mass; /* of the body, which sets how small a momentum or an energy is only noise */
} RpPlot;

/* On a dark panel. The cursor is at the sample nearest the pointer, or at the present if that is elsewhere. */
void rp_plot_draw(const RpPlot *plot, RpDrawList *list, RpRect rect, RpVec pointer);
