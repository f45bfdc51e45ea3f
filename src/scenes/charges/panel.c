/* The panel at the side: the tools, the next charge, what is shown, and the example's own figure. */
#include "render/labels.h"
#include "render/theme.h"
#include "scenes/charges/look.h"
#include "ui/ui.h"

#include <stdio.h>

#define PADDING 14.0f
#define HEADING 24.0f
#define TOOL 42.0f
#define SLIDER 44.0f
#define TOGGLE 32.0f
#define SMALL_GAP 6.0f
#define FIGURE 50.0f
#define FULL_WARMTH 200.0f /* J/kg */
#define PANEL_HEIGHT 470.0f
#define LOW_PANEL_HEIGHT (PANEL_HEIGHT - 3 * HEADING - TOOL - SMALL_GAP)

/* On a low screen the panel has no headings, and its tools share a row. */
static bool is_low(const RpDrawList *list) { return list->screen.height < RP_MIN_HEIGHT - 1; }

static void draw_heading(RpDrawList *list, RpRect *area, const char *text) {
    if (is_low(list)) return;
    RpRect row = rp_cut_top(area, HEADING, 0);
    RpTextStyle style = {.size = RP_TEXT_SMALL - 1, .color = RP_YELLOW, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){row.x, row.y + 8}, style, text);
}

static void draw_tools(RpView *view, const RpPlay *play, RpRect *area) {
    static const RpIcon icons[] = {RP_ICON_PLUS, RP_ICON_MINUS, RP_ICON_PIN, RP_ICON_SWAP, RP_ICON_TRASH};
    const RpCharges *charges = play->state;
    draw_heading(view->list, area, "TOOL");
    RpRect row = {0};
    for (int i = 0; i < RP_COUNT(icons); i++) {
        int tool = RP_CHARGES_POSITIVE + i;
        bool low = is_low(view->list);
        float across = low ? 5 : tool < RP_CHARGES_PIN ? 2 : 3;
        if (tool == RP_CHARGES_POSITIVE || (tool == RP_CHARGES_PIN && !low)) row = rp_cut_top(area, TOOL, SMALL_GAP);
        RpRect rect = rp_cut_left(&row, (area->width + SMALL_GAP) / across - SMALL_GAP, SMALL_GAP);
        RpWords tip = rp_view_tip(view, rp_action(play->scene, tool).about, tool);
        RpButton button = {
            .icon = icons[i], .look = RP_BUTTON_DARK, .tip = tip.text, .selected = (int)charges->tool == tool};
        if (rp_ui_button(view->ui, rect, button)) rp_view_tap(view, tool);
    }
    rp_cut_top(area, RP_GAP, 0);
}

static void draw_sliders(RpView *view, const RpChargeDef *next, RpRect *area) {
    draw_heading(view->list, area, "NEW CHARGES");
    char shown[32];
    float charge = fabsf(next->charge) / RP_MICROCOULOMB;
    snprintf(shown, sizeof shown, "%.0f µC", charge);
    if (rp_ui_slider(view->ui, rp_cut_top(area, SLIDER, SMALL_GAP), "Charge", shown, &charge, 10, 500))
        rp_view_send(view, rp_command_set(RP_CHARGES_SET_CHARGE, roundf(charge / 10) * 10));

    float decades = log10f(next->mass);
    snprintf(shown, sizeof shown, "%.1f kg", next->mass);
    if (rp_ui_slider(view->ui, rp_cut_top(area, SLIDER, SMALL_GAP), "Mass", shown, &decades, -1, 1))
        rp_view_send(view, rp_command_set(RP_CHARGES_SET_MASS, round(pow(10, decades + 1)) / 10));

    float elasticity = next->elasticity;
    snprintf(shown, sizeof shown, "%.0f%%", elasticity * 100);
    if (rp_ui_slider(view->ui, rp_cut_top(area, SLIDER, SMALL_GAP + RP_GAP), "Elasticity", shown, &elasticity, 0, 1))
        rp_view_send(view, rp_command_set(RP_CHARGES_SET_ELASTICITY, roundf(elasticity * 20) / 20));
}

static void draw_controls(RpView *view, const RpPlay *play, RpRect panel) {
    RpChargesLook *look = view->state;
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    RpRect area = rp_rect_inset(panel, PADDING);
    draw_tools(view, play, &area);
    draw_sliders(view, &((const RpCharges *)play->state)->next, &area);
    draw_heading(view->list, &area, "SHOW");
    rp_ui_toggle(view->ui, rp_cut_top(&area, TOGGLE, 2), "Field lines", &look->lines);
    rp_ui_toggle(view->ui, rp_cut_top(&area, TOGGLE, 2), "Potential", &look->map);
    rp_ui_toggle(view->ui, rp_cut_top(&area, TOGGLE, 2), "Trails", &look->trails_shown);
}

/* A large figure, and a small note at the other end of its row. */
static void draw_figure(RpDrawList *list, RpRect rect, const char *figure, const char *note) {
    float y = rp_rect_center(rect).y;
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    float room = rect.width - rp_draw_text(list, (RpVec){rect.x + rect.width, y}, style, note) - SMALL_GAP;
    style = (RpTextStyle){.size = RP_TEXT_HEADING, .color = RP_YELLOW, .weight = RP_BOLD};
    style.size = rp_text_size_within(list, style, figure, room);
    rp_draw_text(list, (RpVec){rect.x, y}, style, figure);
}

static void draw_goals(const RpView *view, const RpBeam *beam, RpRect rect) {
    char goals[32], best[32];
    snprintf(goals, sizeof goals, "%d goal%s", beam->goals, beam->goals == 1 ? "" : "s");
    if (rp_view_assist(view))
        snprintf(best, sizeof best, "no record");
    else
        snprintf(best, sizeof best, "best %.0f", fmax(view->best_before, beam->goals));
    draw_figure(view->list, rect, goals, best);
}

static void draw_rebounds(RpDrawList *list, const RpBeam *beam, RpRect rect) {
    char back[32], all[32];
    snprintf(back, sizeof back, "%d back", rp_beam_detected(beam, 91));
    snprintf(all, sizeof all, "of %d", rp_beam_detected(beam, 0));
    draw_figure(list, rect, back, all);
}

static void draw_thermometer(RpDrawList *list, float warmth, RpRect rect) {
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER};
    rp_draw_text(list, (RpVec){rect.x, rect.y + 16}, style, "Heat");
    style.align = RP_ALIGN_RIGHT;
    style.weight = RP_BOLD;
    rp_draw_textf(list, (RpVec){rect.x + rect.width, rect.y + 16}, style, "%.0f J/kg", warmth);
    float share = sqrtf(rp_min(warmth / FULL_WARMTH, 1));
    rp_draw_meter(list, (RpRect){rect.x, rect.y + 31, rect.width, 8}, share, RP_INK_SOFT,
                  rp_color_mix(RP_SKY, RP_RED, share));
}

void rp_charges_show_panel(RpView *view, const RpPlay *play) {
    const RpChargesLook *look = view->state;
    const RpBeam *beam = &((const RpCharges *)play->state)->beam;
    RpRect side = {view->list->screen.width - RP_CHARGES_PANEL - RP_EDGE, RP_CHARGES_TOP + 8, RP_CHARGES_PANEL, 0};
    draw_controls(view, play, rp_cut_top(&side, is_low(view->list) ? LOW_PANEL_HEIGHT : PANEL_HEIGHT, SMALL_GAP));

    RpChargesExampleId id = rp_charges_example_id(play);
    bool walled = rp_charges_example(id)->walled;
    if (id != RP_EXAMPLE_STEER && id != RP_EXAMPLE_SCATTERING && !walled) return;
    RpRect plate = rp_cut_top(&side, FIGURE, 0), row = {plate.x + PADDING, plate.y, plate.width - 2 * PADDING, FIGURE};
    rp_ui_panel(view->ui, plate, RP_PANEL_DARK);
    if (id == RP_EXAMPLE_STEER) draw_goals(view, beam, row);
    if (id == RP_EXAMPLE_SCATTERING) draw_rebounds(view->list, beam, row);
    if (walled) draw_thermometer(view->list, look->crowd.warmth, row);
}
