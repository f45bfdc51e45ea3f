/* The flat buttons and the scrolling that all the panels have. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/workshop/panels/panels.h"

#define SCROLL_A_NOTCH 48.0f
#define BAR_WIDTH 8.0f

RpRect rp_scroll_begin(RpView *view, RpScroll *scroll, RpRect window) {
    scroll->offset -= SCROLL_A_NOTCH * rp_ui_wheel(view->ui, window);
    scroll->offset = rp_clamp(scroll->offset, 0, rp_max(scroll->height - window.height, 0));
    rp_draw_push_clip(view->list, window);
    return rp_rect_moved(window, 0, -scroll->offset);
}

/* A click on the bar scrolls too, for those with no wheel. */
void rp_scroll_end(RpView *view, RpScroll *scroll, RpRect window, RpRect rest) {
    rp_draw_pop_clip(view->list);
    scroll->height = rest.y + scroll->offset - window.y;
    if (scroll->height <= window.height + 1) return;
    RpRect bar = {window.x + window.width, window.y, BAR_WIDTH, window.height};
    float share = window.height / scroll->height;
    RpPress press = rp_ui_area(view->ui, bar, "scroll");
    if (press.held || press.clicked) scroll->offset = (rp_ui_pointer(view->ui).y - bar.y) / share - window.height / 2;
    float top = bar.y + share * rp_clamp(scroll->offset, 0, scroll->height - window.height);
    rp_draw_round_rect(view->list, (RpRect){bar.x + 2, top, 4, share * bar.height}, 2,
                       rp_fade(RP_INK_SOFT, 0.5f + press.lit / 2));
}

bool rp_bench_tile(RpView *view, RpRect rect, const char *tip, bool selected) {
    RpPress press = rp_ui_area(view->ui, rect, tip);
    RpColor color = selected ? RP_YELLOW : rp_fade(RP_PAPER_DIM, press.lit);
    if (selected || press.lit > 0.02f) rp_draw_round_rect(view->list, rp_rect_inset(rect, 1), 8, color);
    if (selected) rp_draw_round_rect_outline(view->list, rp_rect_inset(rect, 1), 8, 1.5f, rp_darken(RP_YELLOW, 0.35f));
    rp_ui_tip(view->ui, rect, press, tip);
    return press.clicked;
}

bool rp_bench_action_tile(RpView *view, const RpPlay *play, RpRect rect, int action, bool selected, bool enabled) {
    bool clicked = rp_bench_tile(view, rect, rp_bench_tip(view, action).text, selected) && enabled;
    rp_draw_tool_icon(view->list, action, rp_rect_center(rect), 22);
    if (!enabled) rp_draw_round_rect(view->list, rp_rect_inset(rect, 3), 8, rp_fade(RP_PAPER, 0.7f));
    if (clicked) rp_bench_do(view, play, action);
    return clicked;
}
