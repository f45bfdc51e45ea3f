#include "app/gamepad/pause.h"

#include "app/gamepad/roles.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/ui.h"

#define COLUMN 290.0f
#define SPACE 8.0f
#define HEADING 52.0f
#define MOST_ITEMS 16
#define DEEPEST_SCENE 4 /* things that can be open in one at once */

typedef enum { PLAY_ON, SHORTCUT, ACTION, POPUP, POINTER, SWAP } ItemType;

typedef struct Item {
    ItemType type;
    int id; /* of the shortcut, the action or the popup */
    const char *label;
} Item;

typedef struct Menu {
    Item items[MOST_ITEMS];
    int count;
} Menu;

static void add(Menu *menu, ItemType type, int id, const char *label) {
    if (menu->count < MOST_ITEMS) menu->items[menu->count++] = (Item){type, id, label};
}

static Menu menu_for(const RpStage *stage) {
    const RpPlay *play = &stage->session->play;
    const RpPadLayout *layout = play->scene->pad_layout;
    Menu menu = {0};
    add(&menu, PLAY_ON, 0, "Play on");
    add(&menu, SHORTCUT, RP_SHORTCUT_RESTART, "Start again");
    for (int i = 0; layout && i < layout->listed_count; i++)
        add(&menu, ACTION, layout->listed[i], rp_action(play->scene, layout->listed[i]).about);
    if (rp_is_for_two(play)) add(&menu, SWAP, 0, "Swap the gamepads' players");
    if (layout) add(&menu, POINTER, 0, stage->pad_points ? "Put the pointer away" : "Use a pointer");
    add(&menu, POPUP, RP_POPUP_SPEED, "Speed");
    add(&menu, POPUP, RP_POPUP_MENU, "Replays, GIFs and more");
    add(&menu, SHORTCUT, RP_SHORTCUT_SETTINGS, "Settings");
    add(&menu, SHORTCUT, RP_SHORTCUT_HELP, "Help");
    add(&menu, SHORTCUT, RP_SHORTCUT_BACK, "Leave the scene");
    return menu;
}

static RpShortcutId choose(RpStage *stage, RpUi *ui, Item item) {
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

RpShortcutId rp_pause_menu_draw(RpStage *stage, RpDrawList *list, RpUi *ui) {
    Menu menu = menu_for(stage);
    int rows = (menu.count + 1) / 2;
    RpRect inner = rp_rect_around(rp_rect_center(list->screen), 2 * COLUMN + SPACE,
                                  HEADING + (RP_BUTTON_HEIGHT + SPACE) * (float)rows - SPACE);
    rp_ui_menu(ui, 0.45f);
    rp_ui_panel(ui, rp_rect_inset(inner, -RP_MARGIN), RP_PANEL_PAPER);
    rp_draw_text(list, rp_rect_center(rp_cut_top(&inner, HEADING - RP_GAP, RP_GAP)),
                 (RpTextStyle){30, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER}, "Paused");

    RpShortcutId chosen = RP_NO_SHORTCUT;
    RpRect left = rp_cut_left(&inner, COLUMN, SPACE);
    for (int i = 0; i < menu.count; i++) {
        RpButton button = {menu.items[i].label, .look = i ? RP_BUTTON_PLAIN : RP_BUTTON_PRIMARY};
        if (rp_ui_button(ui, rp_cut_top(i < menu.count / 2 ? &left : &inner, RP_BUTTON_HEIGHT, SPACE), button))
            chosen = choose(stage, ui, menu.items[i]);
    }
    return chosen;
}
