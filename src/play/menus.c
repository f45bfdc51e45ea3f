#include "play/menus.h"

#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"

#include <stdio.h>

#define GRACE 0.4f /* seconds: a press that was meant for the game must not dismiss its result */
#define SIDE_MARGIN 30.0f

float rp_draw_title(RpDrawList *list, float left, const char *title, float widest) {
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD, .max_width = widest};
    RpRect plate = {left, RP_EDGE, rp_min(rp_text_width(list, style, title), widest) + 32, RP_BAR_HEIGHT};
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_text(list, (RpVec){plate.x + 16, rp_rect_center(plate).y}, style, title);
    return left + plate.width + RP_EDGE;
}

void rp_draw_star(RpDrawList *list, RpVec center, float size, bool earned, RpColor empty) {
    if (earned) rp_draw_icon(list, RP_ICON_STAR, (RpVec){center.x, center.y + 0.05f * size}, size, RP_ORANGE);
    rp_draw_icon(list, RP_ICON_STAR, center, size, earned ? RP_YELLOW : empty);
}

/* It has a number as well as a metal, so that colour alone does not tell them apart. */
void rp_draw_medal(RpDrawList *list, RpVec center, float radius, int stars) {
    static const RpColor metals[RP_STARS] = {RP_RGB(0xdc9560), RP_RGB(0xcdd3df), RP_YELLOW};
    RpColor metal = metals[stars - 1];
    for (int side = -1; radius > 20 && side <= 1; side += 2)
        rp_draw_line(list, center, rp_add_scaled(center, (RpVec){0.5f * (float)side, 1.3f}, radius), 0.55f * radius,
                     rp_darken(RP_RED, side < 0 ? 0 : 0.18f));
    rp_draw_circle(list, center, radius, rp_darken(metal, 0.28f));
    rp_draw_circle_gradient(list, center, 0.88f * radius, rp_lighten(metal, 0.45f), metal);
    if (radius > 20) rp_draw_ring(list, center, 0.72f * radius, 0.04f * radius, rp_darken(metal, 0.2f));
    rp_draw_textf(list, center, rp_centered(1.1f * radius, rp_darken(metal, 0.6f), RP_BOLD), "%d",
                  RP_STARS + 1 - stars);
}

RpValueText rp_value_text(RpRanking ranking, double value) {
    RpValueText result = {0};
    if (ranking == RP_BY_SECONDS) {
        int tenths = (int)fmin(value * 10 + 1e-6, INT32_MAX);
        snprintf(result.text, sizeof result.text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
        return result;
    }
    char digits[12], *out = result.text;
    int count = snprintf(digits, sizeof digits, "%d", (int)rp_clamp_double(value + 0.5, 0, INT32_MAX));
    for (int i = 0; i < count; i++) {
        if (i && (count - i) % 3 == 0) *out++ = ',';
        *out++ = digits[i];
    }
    return result;
}

void rp_draw_record_note(const RpView *view, RpVec at, bool on_dark, const char *best) {
    RpTextStyle note = rp_centered(RP_TEXT_BODY, on_dark ? RP_PAPER_DIM : RP_INK_SOFT, RP_REGULAR);
    RpTextStyle cheer = rp_centered(RP_TEXT_BODY, on_dark ? RP_YELLOW : rp_darken(RP_ACCENT, 0.15f), RP_BOLD);
    if (rp_view_assist(view))
        rp_draw_textf(view->list, at, note, "%s, so it sets no record", rp_view_assist(view));
    else if (view->has_new_best)
        rp_draw_text(view->list, at, cheer, "A new best!");
    else if (view->best_before > 0)
        rp_draw_textf(view->list, at, note, "Your best is %s", best);
}

static float arrival_of(const RpResultCard *card) { return rp_ease_out(4 * card->age); }

static RpRect card_rect(RpRect screen, const RpResultCard *card) {
    float aside = card->side * rp_max((screen.width - card->size.x) / 2 - SIDE_MARGIN, 0);
    return rp_rect_moved(rp_rect_around(rp_rect_center(screen), card->size.x, card->size.y), aside,
                         10 - 40 * arrival_of(card));
}

RpVec rp_begin_result_card(RpView *view, const RpResultCard *card) {
    RpDrawList *list = view->list;
    RpRect panel = card_rect(list->screen, card);
    rp_ui_menu(view->ui, 0.3f * arrival_of(card));
    list->opacity = arrival_of(card);
    rp_ui_panel(view->ui, panel, card->rim ? RP_PANEL_DARK : RP_PANEL_PAPER);
    if (card->rim) {
        rp_draw_round_rect(list, panel, RP_ROUNDING, rp_darken(RP_NIGHT, 0.4f));
        rp_draw_round_rect_outline(list, panel, RP_ROUNDING, 1.5f, card->rim);
    }
    return (RpVec){rp_rect_center(panel).x, panel.y};
}

int rp_end_result_card(RpView *view, const RpResultCard *card) {
    RpRect inside = rp_rect_inset(card_rect(view->list->screen, card), RP_MARGIN);
    RpRect row = rp_cut_bottom(&inside, RP_BUTTON_HEIGHT, 0);
    int count = 0, chosen = RP_NONE;
    for (int i = 0; i < RP_RESULT_CHOICES; i++) count += card->choices[i].label != NULL;
    /* While the buttons are disabled something must hold the focus, or it would fall on the game's own. */
    if (card->age < GRACE) rp_ui_area(view->ui, row, "not yet");
    float width = (row.width + RP_GAP) / (float)count - RP_GAP;
    for (int i = 0; i < RP_RESULT_CHOICES; i++) {
        RpButton button = card->choices[i];
        if (!button.label) continue;
        button.disabled = card->age < GRACE;
        if (button.look == RP_BUTTON_PRIMARY && !button.disabled) rp_ui_prefer_next(view->ui);
        if (rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP), button)) chosen = i;
    }
    view->list->opacity = 1;
    rp_view_hint_keys(view, "Enter", "Choose");
    return chosen;
}
