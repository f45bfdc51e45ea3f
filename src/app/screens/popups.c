#include "app/screens/popups.h"

#include "app/gamepad/pads.h"
#include "app/link.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/file_browser.h"
#include "ui/layout.h"

#define PADDING 8.0f
#define ROW 40.0f
#define SPEED_WIDTH 64.0f
#define MENU_WIDTH 260.0f

static const RpShortcutId menu_items[] = {RP_SHORTCUT_SETTINGS,   RP_SHORTCUT_WORKSHOP,   RP_SHORTCUT_SAVE_REPLAY,
                                          RP_SHORTCUT_SAVE_GIF,   RP_SHORTCUT_SCREENSHOT, RP_SHORTCUT_DEBUG,
                                          RP_SHORTCUT_FULL_SCREEN};

const char *rp_speed_label(int speed) {
    static const char *const labels[] = {"1/16×", "1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"};
    return labels[speed - RP_SLOWEST];
}

static void begin_popup(RpDrawList *list, RpUi *ui, const char *name, float inner_width) {
    RpRect room = {0, RP_EDGE, list->screen.width - RP_EDGE, list->screen.height - RP_HINT_BAR - 4 - RP_EDGE};
    rp_ui_begin_panel(ui, (RpPanelSpec){name, rp_cut_right(&room, inner_width + 2 * PADDING, 0), RP_PANEL_PAPER,
                                        PADDING, .anchor = RP_ANCHOR_BOTTOM});
}

static void draw_speeds(RpStage *stage, RpDrawList *list, RpUi *ui) {
    begin_popup(list, ui, "speeds", (RP_FASTEST - RP_SLOWEST + 1) * (SPEED_WIDTH + PADDING) - PADDING);
    RpRect row = rp_ui_row(ui, ROW, 0);
    for (int speed = RP_SLOWEST; speed <= RP_FASTEST; speed++) {
        RpButton button = {.label = rp_speed_label(speed), .selected = speed == stage->speed};
        if (button.selected) rp_ui_prefer_next(ui);
        if (!rp_ui_button(ui, rp_cut_left(&row, SPEED_WIDTH, PADDING), button)) continue;
        stage->speed = speed;
        stage->popup = RP_POPUP_NONE;
    }
    rp_ui_end_panel(ui);
}

static bool menu_row(RpStage *stage, RpDrawList *list, RpUi *ui, const char *about, const char *key) {
    RpRect row = rp_ui_row(ui, ROW, 0);
    RpPress press = rp_ui_area(ui, row, about);
    float y = rp_rect_center(row).y;
    rp_draw_round_rect(list, row, RP_ROUNDING, rp_fade(RP_YELLOW, press.lit));
    rp_draw_text(list, (RpVec){row.x + RP_GAP, y}, (RpTextStyle){.size = RP_TEXT_BODY, .color = RP_INK}, about);
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_INK_SOFT, .weight = RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_text(list, (RpVec){row.x + row.width - RP_GAP, y}, style, key);
    if (press.clicked) stage->popup = RP_POPUP_NONE;
    return press.clicked;
}

static void share(const RpStage *stage, RpUi *ui) {
    RpLink link = {0};
    RpError error;
    if (rp_link_make(stage->session, &link, &error))
        stage->host->share(&link);
    else
        rp_ui_toast(ui, RP_TOAST_ERROR, "%s", error.message);
    rp_link_free(&link);
}

static RpShortcutId draw_menu(RpStage *stage, RpDrawList *list, RpUi *ui) {
    begin_popup(list, ui, "menu", MENU_WIDTH);
    RpShortcutId chosen = RP_NO_SHORTCUT;
    rp_ui_prefer_next(ui);
    for (int i = 0; i < RP_COUNT(menu_items); i++)
        if (menu_row(stage, list, ui, rp_stage_shortcut_about(stage, menu_items[i]),
                     rp_shortcut_key(&stage->session->keys, menu_items[i]).text))
            chosen = menu_items[i];
    if (rp_has_file_chooser(ui) && menu_row(stage, list, ui, "Open a file…", "")) rp_choose_file(ui);
    if (stage->host && stage->host->share && menu_row(stage, list, ui, "Share as a link…", "")) share(stage, ui);
    rp_ui_end_panel(ui);
    return chosen;
}

/* The menu that a gamepad's Start opens, with what a keyboard has keys for. */

#define COLUMN 290.0f
#define PAUSE_GAP 8.0f
#define MOST_ITEMS 16
#define DEEPEST_SCENE 4 /* things that can be open in one at once */

typedef enum { PLAY_ON, SHORTCUT, ACTION, POPUP, POINTER, SWAP } PauseItemType;

typedef struct PauseItem {
    PauseItemType type;
    int id; /* of the shortcut, the action or the popup */
    const char *label;
} PauseItem;

typedef struct PauseMenu {
    PauseItem items[MOST_ITEMS];
    int count;
} PauseMenu;

static void add_item(PauseMenu *menu, PauseItemType type, int id, const char *label) {
    if (menu->count < MOST_ITEMS) menu->items[menu->count++] = (PauseItem){type, id, label};
}

static PauseMenu pause_menu_for(const RpStage *stage) {
    const RpPlay *play = &stage->session->play;
    const RpPadLayout *layout = play->scene->pad_layout;
    PauseMenu menu = {0};
    add_item(&menu, PLAY_ON, 0, "Play on");
    add_item(&menu, SHORTCUT, RP_SHORTCUT_RESTART, "Start again");
    for (int i = 0; layout && i < layout->listed_count; i++)
        add_item(&menu, ACTION, layout->listed[i], rp_action(play->scene, layout->listed[i]).about);
    if (rp_is_for_two(play)) add_item(&menu, SWAP, 0, "Swap the gamepads' players");
    if (layout) add_item(&menu, POINTER, 0, stage->pad_points ? "Put the pointer away" : "Use a pointer");
    add_item(&menu, POPUP, RP_POPUP_SPEED, "Speed");
    add_item(&menu, POPUP, RP_POPUP_MENU, "Replays, GIFs and more");
    add_item(&menu, SHORTCUT, RP_SHORTCUT_SETTINGS, "Settings");
    add_item(&menu, SHORTCUT, RP_SHORTCUT_HELP, "Help");
    add_item(&menu, SHORTCUT, RP_SHORTCUT_BACK, "Leave the scene");
    return menu;
}

static RpShortcutId choose(RpStage *stage, RpUi *ui, PauseItem item) {
    stage->popup = item.type == POPUP ? (RpStagePopup)item.id : RP_POPUP_NONE;
    if (item.type == PLAY_ON) stage->paused = false;
    if (item.type == POINTER) stage->pad_points = !stage->pad_points;
    if (item.type == SWAP) {
        stage->pads_swapped = !stage->pads_swapped;
        rp_ui_toast(ui, RP_TOAST_NOTE, "Gamepad 1 is now player %d.", rp_pad_player(stage, 0) + 1);
    }
    if (item.type == ACTION) {
        rp_pad_act(stage, 0, item.id, true);
        rp_pad_act(stage, 0, item.id, false);
    }
    /* Going back first closes whatever the scene has open. */
    for (int i = 0; item.type == SHORTCUT && item.id == RP_SHORTCUT_BACK && i < DEEPEST_SCENE; i++)
        rp_session_back(stage->session);
    return item.type == SHORTCUT ? (RpShortcutId)item.id : RP_NO_SHORTCUT;
}

static RpShortcutId draw_pause_menu(RpStage *stage, RpDrawList *list, RpUi *ui) {
    PauseMenu menu = pause_menu_for(stage);
    RpRect room =
        rp_rect_around(rp_rect_center(list->screen), 2 * (COLUMN + RP_MARGIN) + PAUSE_GAP, list->screen.height);
    rp_ui_menu(ui, 0.45f);
    rp_ui_begin_panel(ui, (RpPanelSpec){"pause", room, RP_PANEL_PAPER, RP_MARGIN, .anchor = RP_ANCHOR_MIDDLE});
    rp_draw_text(list, rp_rect_center(rp_ui_header(ui, 40, RP_GAP)),
                 (RpTextStyle){30, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER}, "Paused");

    RpShortcutId chosen = RP_NO_SHORTCUT;
    for (int left = 0, half = menu.count / 2; half + left < menu.count; left++) {
        RpRect row = rp_ui_row(ui, RP_BUTTON_HEIGHT, PAUSE_GAP);
        for (int column = left >= half; column < 2; column++) {
            PauseItem item = menu.items[column * half + left];
            RpButton button = {item.label, .look = item.type == PLAY_ON ? RP_BUTTON_PRIMARY : RP_BUTTON_PLAIN};
            if (rp_ui_button(ui, rp_rect_column(row, column, 2, PAUSE_GAP), button)) chosen = choose(stage, ui, item);
        }
    }
    rp_ui_end_panel(ui);
    return chosen;
}

RpShortcutId rp_popup_draw(RpStage *stage, RpDrawList *list, RpUi *ui) {
    if (stage->popup == RP_POPUP_PAUSE) return draw_pause_menu(stage, list, ui);
    rp_ui_menu(ui, 0);
    if (rp_ui_pointer_area(ui, list->screen, "elsewhere").clicked) stage->popup = RP_POPUP_NONE;
    if (stage->popup == RP_POPUP_SPEED) draw_speeds(stage, list, ui);
    return stage->popup == RP_POPUP_MENU ? draw_menu(stage, list, ui) : RP_NO_SHORTCUT;
}
