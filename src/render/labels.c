#include "render/labels.h"

#include "render/shapes.h"

#define POINTER 9.0f /* half its length */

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

RpVec rp_draw_edge_pointer(RpDrawList *list, RpRect inner, RpVec toward, RpColor color) {
    RpVec middle = rp_rect_center(inner), to = rp_sub(toward, middle);
    RpVec way = rp_scale(rp_direction(to, (RpVec){1, 0}), POINTER);
    float beyond = rp_max(fabsf(2 * to.x / inner.width), fabsf(2 * to.y / inner.height));
    RpVec at = rp_add_scaled(middle, to, 1 / rp_max(beyond, 1)), back = rp_sub(at, way);
    RpVec tip[] = {rp_add(at, way), rp_add(back, rp_left(way)), rp_add(back, rp_right(way))};
    rp_draw_polygon(list, tip, RP_COUNT(tip), color);
    return at;
}
