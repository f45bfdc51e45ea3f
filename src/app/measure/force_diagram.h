/* Draws a body's forces as arrows to one scale, with their sum, and a label for each that nothing hides. */
#pragma once

#include "app/measure/forces.h"
#include "play/view.h"

/* Moves each rectangle, in order, to the nearest place within `room` that is clear of those before it. The first
 * `fixed` stay where they are. */
void rp_spread_labels(RpRect *labels, int count, int fixed, RpRect room);

/* The labels keep clear of what is `taken`. */
void rp_draw_force_diagram(const RpView *view, const RpBody *body, const RpForces *forces, const RpRect *taken,
                           int taken_count);
