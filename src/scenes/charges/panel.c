/* The panel at the side: the tools, the next charge, what is shown, and the example's own figure. */
#include "play/knobs.h"
#include "render/labels.h"
#include "render/theme.h"
#include "scenes/charges/look.h"

#include <stdio.h>

#define PADDING 14.0f
#define TOOL 42.0f
#define TOGGLE 32.0f
#define SMALL_GAP 6.0f
#define FIGURE 50.0f
#define FULL_WARMTH 200.0f /* J/kg */

/* On a low screen they share a row. */
static void draw_tools(RpView *view, const RpPlay *play, bool is_low) {
    static const RpIcon icons[] = {RP_ICON_PLUS, RP_ICON_MINUS, RP_ICON_PIN, RP_ICON_SWAP, RP_ICON_TRASH};
    for (int first = 0, across = is_low ? 5 : 2; first < RP_COUNT(icons); first += across++) {
        RpRect row = rp_ui_row(view->ui, TOOL, SMALL_GAP);
        for (int i = 0; i < across; i++) {
            int tool = RP_CHARGES_POSITIVE + first + i;
            RpWords tip = rp_view_tip(view, rp_action(play->scene, tool).about, tool);
            RpButton button = {.icon = icons[first + i],
                               .look = RP_BUTTON_DARK,
                               .tip = tip.text,
                               .selected = (int)((const RpCharges *)play->state)->tool == tool};
            if (rp_ui_button(view->ui, rp_rect_column(row, i, across, SMALL_GAP), button)) rp_view_tap(view, tool);
        }
    }
}

static void draw_section(RpUi *ui, const char *caption) {
    rp_ui_row(ui, RP_GAP, 0);
    rp_ui_caption(ui, caption);
}

/* Returns where the panel is. */
static RpRect draw_controls(RpView *view, const RpPlay *play, RpRect room) {
    RpChargesLook *look = view->state;
    RpUi *ui = view->ui;
    bool is_low = view->list->screen.height < RP_MIN_HEIGHT - 1;
    rp_ui_begin_panel(ui, (RpPanelSpec){"charges", room, RP_PANEL_DARK, PADDING, .rows = RP_ROWS_STACKED});
    if (!is_low) rp_ui_caption(ui, "TOOL");
    draw_tools(view, play, is_low);
    if (!is_low) draw_section(ui, "NEW CHARGES");
    for (int knob = 0; knob < play->scene->knobs.count; knob++) rp_knob_row(view, play, knob);
    if (!is_low) draw_section(ui, "SHOW");
    rp_ui_toggle(ui, rp_ui_row(ui, TOGGLE, 2), "Field lines", &look->lines);
    rp_ui_toggle(ui, rp_ui_row(ui, TOGGLE, 2), "Potential", &look->map);
    rp_ui_toggle(ui, rp_ui_row(ui, TOGGLE, 2), "Trails", &look->trails_shown);
    return rp_ui_end_panel(ui);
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

static void draw_goals(const RpView *view, const RpSteering *game, RpRect rect) {
    char goals[32], best[32];
    snprintf(goals, sizeof goals, "%d goal%s", game->goals, game->goals == 1 ? "" : "s");
    if (rp_view_assist(view))
        snprintf(best, sizeof best, "no record");
    else
        snprintf(best, sizeof best, "best %.0f", fmax(view->best_before, game->goals));
    draw_figure(view->list, rect, goals, best);
}

static void draw_rebounds(RpDrawList *list, const RpDetector *detector, RpRect rect) {
    char back[32], all[32];
    snprintf(back, sizeof back, "%d back", rp_detector_count(detector, 91));
    snprintf(all, sizeof all, "of %d", rp_detector_count(detector, 0));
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
    RpRect room = {view->list->screen.width - RP_CHARGES_PANEL - RP_EDGE, RP_CHARGES_TOP + 8, RP_CHARGES_PANEL, 0};
    room.height = view->list->screen.height - RP_HINT_BAR - room.y;
    RpRect plate = rp_cut_bottom(&room, FIGURE, SMALL_GAP), panel = draw_controls(view, play, room);
    plate.y = panel.y + panel.height + SMALL_GAP;

    RpChargesExampleId id = rp_charges_example_id(play);
    bool walled = rp_charges_example(id)->walled;
    if (id != RP_EXAMPLE_STEER && id != RP_EXAMPLE_SCATTERING && !walled) return;
    RpRect row = {plate.x + PADDING, plate.y, plate.width - 2 * PADDING, FIGURE};
    rp_ui_panel(view->ui, plate, RP_PANEL_DARK);
    if (id == RP_EXAMPLE_STEER) draw_goals(view, &((const RpCharges *)play->state)->steering, row);
    if (id == RP_EXAMPLE_SCATTERING) draw_rebounds(view->list, rp_charges_detector(play), row);
    if (walled) draw_thermometer(view->list, look->crowd.warmth, row);
}
