#include "draw/labels.h"

#include "draw/shapes.h"

RpRect rp_label_rect(RpDrawList *list, RpVec middle, RpTextStyle style, RpPlate plate, const char *text) {
    return rp_rect_around(middle, rp_text_width(list, style, text) + 2 * plate.padding, plate.height);
}

RpRect rp_draw_label(RpDrawList *list, RpVec middle, RpTextStyle style, RpPlate plate, const char *text) {
    RpRect rect = rp_label_rect(list, middle, style, plate, text);
    style.align = RP_ALIGN_CENTER;
    rp_draw_round_rect(list, rect, plate.rounding, plate.color);
    rp_draw_text(list, middle, style, text);
    return rect;
}

void rp_draw_meter(RpDrawList *list, RpRect bar, float share, RpColor bed, RpColor color) {
    rp_draw_round_rect(list, bar, bar.height / 2, bed);
    bar.width = rp_mix(bar.height, bar.width, share);
    rp_draw_round_rect(list, bar, bar.height / 2, color);
}
