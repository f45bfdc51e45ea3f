/* The timeline: a thin line along the bottom edge while play goes on, and a full bar when time is what matters. */
#pragma once

#include "app/time/shuttle.h"
#include "ui/ui.h"

#define RP_TIMELINE_HEIGHT 44.0f /* of the full bar and its gap, above the hints */

/* Dragging it sends the shuttle there. */
void rp_timeline_draw(RpShuttle *shuttle, const RpHistory *history, RpDrawList *list, RpUi *ui, bool full);
