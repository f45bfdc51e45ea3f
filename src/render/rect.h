/* Rectangles on the screen, where y points down. */
#pragma once

#include "base/vec.h"

typedef struct RpRect {
    float x, y, width, height;
} RpRect;

static inline RpVec rp_rect_center(RpRect r) { return (RpVec){r.x + r.width / 2, r.y + r.height / 2}; }
static inline RpRect rp_rect_around(RpVec center, float width, float height) {
    return (RpRect){center.x - width / 2, center.y - height / 2, width, height};
}
/* Smaller by `by` on every side, or larger if it is negative. */
static inline RpRect rp_rect_inset(RpRect r, float by) {
    return (RpRect){r.x + by, r.y + by, r.width - 2 * by, r.height - 2 * by};
}
static inline RpRect rp_rect_moved(RpRect r, float x, float y) { return (RpRect){r.x + x, r.y + y, r.width, r.height}; }
static inline bool rp_rect_holds(RpRect r, RpVec p) {
    return p.x >= r.x && p.x < r.x + r.width && p.y >= r.y && p.y < r.y + r.height;
}
/* Has no area if they do not meet. */
static inline RpRect rp_rect_overlap(RpRect a, RpRect b) {
    float x = rp_max(a.x, b.x), y = rp_max(a.y, b.y);
    return (RpRect){x, y, rp_max(0, rp_min(a.x + a.width, b.x + b.width) - x),
                    rp_max(0, rp_min(a.y + a.height, b.y + b.height) - y)};
}

/* For laying out: each takes a strip, and then `gap`, off a side of `from`, and returns the strip. */
static inline RpRect rp_cut_top(RpRect *from, float height, float gap) {
    RpRect strip = {from->x, from->y, from->width, height};
    from->y += height + gap;
    from->height -= height + gap;
    return strip;
}
static inline RpRect rp_cut_bottom(RpRect *from, float height, float gap) {
    RpRect strip = {from->x, from->y + from->height - height, from->width, height};
    from->height -= height + gap;
    return strip;
}
static inline RpRect rp_cut_left(RpRect *from, float width, float gap) {
    RpRect strip = {from->x, from->y, width, from->height};
    from->x += width + gap;
    from->width -= width + gap;
    return strip;
}
static inline RpRect rp_cut_right(RpRect *from, float width, float gap) {
    RpRect strip = {from->x + from->width - width, from->y, width, from->height};
    from->width -= width + gap;
    return strip;
}
