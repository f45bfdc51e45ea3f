/* The small things that every scene's overlay has: text on a plate, a bar that fills, and a pointer. */
#pragma once

#include "render/text.h"

typedef struct RpPlate {
    RpColor color;
    float padding; /* at each end of the text */
    float height, rounding;
} RpPlate;

/* Where the plate of a label with this middle would be. */
RpRect rp_label_rect(RpDrawList *list, RpVec middle, RpTextStyle style, RpPlate plate, const char *text);
/* The text is centred, whatever the style says. Returns the plate's place. */
RpRect rp_draw_label(RpDrawList *list, RpVec middle, RpTextStyle style, RpPlate plate, const char *text);

/* With round ends, filled from the left. `share` runs from 0 to 1. */
void rp_draw_meter(RpDrawList *list, RpRect bar, float share, RpColor bed, RpColor color);

/* An arrowhead on the rim of `inner`, which points from its middle toward a place outside it. Returns where it is. */
RpVec rp_draw_edge_pointer(RpDrawList *list, RpRect inner, RpVec toward, RpColor color);
