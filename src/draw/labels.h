/* The small things that every scene's overlay has: a line of text on a plate, and a bar that fills. */
#pragma once

#include "draw/text.h"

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
