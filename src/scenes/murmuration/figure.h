/* A bird's own frame, as it falls on the screen. */
#pragma once

#include "render/list.h"

/* A bird is small enough for one depth to serve for all of it. Each axis is a wing long. */
typedef struct RpFigure {
    RpVec at, ahead, side, up;
} RpFigure;

static inline RpVec rp_figure_point(const RpFigure *figure, float ahead, float side, float up) {
    return rp_add_scaled(rp_add_scaled(rp_add_scaled(figure->at, figure->ahead, ahead), figure->side, side), figure->up,
                         up);
}

/* `size` is a wing's length in units, `beat` how far the wings are raised, and `fold` runs from 0 to 1 in a dive. */
void rp_draw_hawk(RpDrawList *list, const RpFigure *figure, float size, float beat, float fold);
