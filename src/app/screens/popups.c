#include "app/screens/popups.h"

#include "app/gamepad/pause.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/ui.h"

#define PADDING 8.0f
#define ROW 40.0f
#define SPEED_WIDTH 64.0f
#define MENU_WIDTH 260.0f

static const RpShortcutId menu[] = {RP_SHORTCUT_SETTINGS,   RP_SHORTCUT_WORKSHOP,   RP_SHORTCUT_SAVE_REPLAY,
                                    RP_SHORTCUT_SAVE_GIF,   RP_SHORTCUT_SCREENSHOT, RP_SHORTCUT_DEBUG,
                                    RP_SHORTCUT_FULL_SCREEN};

const char *rp_speed_label(int speed) {
    static const char *const labels[] = {"1/16×", "1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"};
    return labels[speed - RP_SLOWEST];
}

/* Returns its inside. */
static RpRect open_panel(RpDrawList *list, RpUi *ui, float width, float height) {
    RpRect panel = {0, 0, width + 2 * PADDING, height + 2 * PADDING};
    panel = rp_rect_moved(panel, list->screen.width - RP_EDGE - panel.width,
                          list->screen.height - RP_HINT_BAR - 4 - panel.height);
    rp_ui_panel(ui, panel, RP_PANEL_PAPER);
    return rp_rect_inset(panel, PADDING);
}

static void draw_speeds(RpStage *stage, RpDrawList *list, RpUi *ui) {
    RpRect row = open_panel(list, ui, (RP_FASTEST - RP_SLOWEST + 1) * (SPEED_WIDTH + PADDING) - PADDING, ROW);
    for (int speed = RP_SLOWEST; speed <= RP_FASTEST; speed++) {
        RpButton button = {.label = rp_speed_label(speed), .selected = speed == stage->speed};
        if (button.selected) rp_ui_prefer_next(ui);
        if (!rp_ui_button(ui, rp_cut_left(&row, SPEED_WIDTH, PADDING), button)) continue;
        stage->speed = speed;
        stage->popup = RP_POPUP_NONE;
    }
}

static RpShortcutId draw_menu(RpStage *stage, RpDrawList *list, RpUi *ui) {
    RpRect rows = open_panel(list, ui, MENU_WIDTH, ROW * RP_COUNT(menu));
    RpShortcutId chosen = RP_NO_SHORTCUT;
    rp_ui_prefer_next(ui);
    for (int i = 0; i < RP_COUNT(menu); i++) {
        const char *about = rp_stage_shortcut_about(stage, menu[i]);
        RpRect row = rp_cut_top(&rows, ROW, 0);
        RpPress press = rp_ui_area(ui, row, about);
        float y = rp_rect_center(row).y;
        rp_draw_round_rect(list, row, RP_ROUNDING, rp_fade(RP_YELLOW, press.lit));
        rp_draw_text(list, (RpVec){row.x + RP_GAP, y}, (RpTextStyle){.size = RP_TEXT_BODY, .color = RP_INK}, about);
        RpTextStyle key = {.size = RP_TEXT_SMALL, .color = RP_INK_SOFT, .weight = RP_BOLD, .align = RP_ALIGN_RIGHT};
        rp_draw_text(list, (RpVec){row.x + row.width - RP_GAP, y}, key,
                     rp_shortcut_key(&stage->session->keys, menu[i]).text);
        if (!press.clicked) continue;
        chosen = menu[i];
        stage->popup = RP_POPUP_NONE;
    }
    return chosen;
}

RpShortcutId rp_popup_draw(RpStage *stage, RpDrawList *list, RpUi *ui) {
    if (stage->popup == RP_POPUP_PAUSE) return rp_pause_menu_draw(stage, list, ui);
    rp_ui_menu(ui, 0);
    if (rp_ui_pointer_area(ui, list->screen, "elsewhere").clicked) stage->popup = RP_POPUP_NONE;
    if (stage->popup == RP_POPUP_SPEED) draw_speeds(stage, list, ui);
    return stage->popup == RP_POPUP_MENU ? draw_menu(stage, list, ui) : RP_NO_SHORTCUT;
}
