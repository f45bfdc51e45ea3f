#include "game/chrome.h"

#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "game/gamepad/legend.h"
#include "game/popups.h"
#include "game/time/timeline.h"

#include <stdio.h>

#define EDGE 10.0f
#define BAR_HEIGHT (RP_HINT_BAR - EDGE - 2)
#define BUTTON_GAP 6.0f
#define SPEED_WIDTH 64.0f
#define HINT_GAP 18.0f
#define BAR_COLOR rp_fade(RP_INK, 0.82f)

typedef struct Tip {
    char text[64];
} Tip;

static Tip tip_of(RpShortcutId id) {
    Tip tip;
    snprintf(tip.text, sizeof tip.text, "%s (%s)", rp_shortcut(id)->about, rp_shortcut(id)->label);
    return tip;
}

static bool shortcut_button(RpUi *ui, RpRect rect, RpShortcutId id, RpIcon icon, bool selected) {
    Tip tip = tip_of(id);
    return rp_ui_button(ui, rect,
                        (RpButton){.icon = icon, .look = RP_BUTTON_DARK, .tip = tip.text, .selected = selected});
}

static void popup_button(RpStage *stage, RpUi *ui, RpRect rect, RpStagePopup popup, RpButton button) {
    button.look = RP_BUTTON_DARK;
    button.selected |= stage->popup == popup;
    if (!rp_ui_button(ui, rect, button)) return;
    rp_stage_let_go(stage);
    stage->popup = popup;
}

/* It works for as long as it is held, which an area laid over the button can tell. */
static void rewind_button(RpShuttle *shuttle, RpUi *ui, RpRect rect) {
    shortcut_button(ui, rect, RP_SHORTCUT_REWIND, RP_ICON_REWIND, shuttle->rewinding);
    RpPress press = rp_ui_area(ui, rect, "rewind");
    rp_ui_tip(ui, rect, press, tip_of(RP_SHORTCUT_REWIND).text);
    shuttle->button_held = press.held || press.clicked;
}

static RpShortcutId draw_buttons(RpStage *stage, RpUi *ui, RpRect *bar) {
    const struct {
        RpShortcutId id;
        RpIcon icon;
        bool selected;
    } buttons[] = {
        {RP_SHORTCUT_HELP, RP_ICON_HELP, stage->help},
        {RP_SHORTCUT_MEASURE, RP_ICON_PLOT, stage->instruments.open},
        {RP_SHORTCUT_RESTART, RP_ICON_RESTART, false},
        {RP_SHORTCUT_PAUSE, stage->paused ? RP_ICON_PLAY : RP_ICON_PAUSE, stage->paused},
    };
    popup_button(stage, ui, rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP), RP_POPUP_MENU,
                 (RpButton){.icon = RP_ICON_MENU, .tip = "Replays, GIFs and more"});
    RpShortcutId pressed = RP_NO_SHORTCUT;
    for (int i = 0; i < RP_COUNT(buttons); i++) {
        if (buttons[i].id == RP_SHORTCUT_PAUSE)
            popup_button(stage, ui, rp_cut_right(bar, SPEED_WIDTH, BUTTON_GAP), RP_POPUP_SPEED,
                         (RpButton){.label = rp_speed_label(stage->speed),
                                    .tip = "Speed ( [ and ] )",
                                    .selected = stage->speed});
        RpRect rect = rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP);
        if (shortcut_button(ui, rect, buttons[i].id, buttons[i].icon, buttons[i].selected)) pressed = buttons[i].id;
    }
    rewind_button(&stage->shuttle, ui, rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP));
    return pressed;
}

static RpHint shortcut_hint(RpShortcutId id, const char *text) {
    return (RpHint){.keys = rp_shortcut(id)->label, .text = text ? text : rp_shortcut(id)->about};
}

/* The most important first: the way out of whatever state the player has put the game in, then the scene's own. */
static int gather_hints(const RpStage *stage, RpHint *hints) {
    const RpSession *session = stage->session;
    int count = 0;
    if (stage->paused) hints[count++] = shortcut_hint(RP_SHORTCUT_PAUSE, "Play on");
    if (stage->paused) hints[count++] = shortcut_hint(RP_SHORTCUT_STEP, "Step");
    if (rp_session_is_replaying(session) && !stage->shuttle.rewinding)
        hints[count++] = (RpHint){.keys = "Click", .text = "Take over from here"};
    if (stage->speed) hints[count++] = shortcut_hint(RP_SHORTCUT_SLOW, "Usual speed");
    for (int i = 0; i < session->view.hint_count; i++) {
        RpHint hint = session->view.hints[i];
        if (!hint.keys) hint.keys = rp_action(session->play.scene, hint.action).key;
        if (hint.keys) hints[count++] = hint;
    }
    if (session->framing.by_player) hints[count++] = shortcut_hint(RP_SHORTCUT_FRAME, "Reset camera");
    hints[count++] = shortcut_hint(RP_SHORTCUT_REWIND, "Rewind");
    hints[count++] = shortcut_hint(RP_SHORTCUT_HELP, NULL);
    return count;
}

static void draw_hints(const RpStage *stage, RpDrawList *list, const RpUi *ui, RpRect bar) {
    RpHint hints[RP_MAX_HINTS + RP_NO_SHORTCUT];
    int count = stage->session->view.on_pad ? rp_pad_hints(stage, ui, hints) : gather_hints(stage, hints), fitting = 0;
    float width = 2 * RP_GAP - HINT_GAP;
    for (; fitting < count; fitting++) {
        float more = rp_key_hint_width(list, hints[fitting].keys, hints[fitting].text) + HINT_GAP;
        if (width + more > bar.width) break;
        width += more;
    }
    bar.width = width;
    rp_draw_round_rect(list, bar, RP_ROUNDING, BAR_COLOR);
    RpVec at = {bar.x + RP_GAP, rp_rect_center(bar).y};
    for (int i = 0; i < fitting; i++) at.x += rp_draw_key_hint(list, at, hints[i].keys, hints[i].text) + HINT_GAP;
}

static void draw_badge(RpDrawList *list, RpIcon icon, const char *text) {
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_INK, .weight = RP_BOLD};
    float width = rp_text_width(list, style, text) + 58;
    RpRect badge = {(list->screen.width - width) / 2, list->screen.height - RP_HINT_BAR - RP_TIMELINE_HEIGHT - 34,
                    width, 30};
    RpVec middle = rp_rect_center(badge);
    rp_draw_round_rect(list, badge, badge.height / 2, RP_YELLOW);
    rp_draw_icon(list, icon, (RpVec){badge.x + 24, middle.y}, 18, RP_INK);
    rp_draw_text(list, (RpVec){badge.x + 41, middle.y}, style, text);
}

/* The edges go blue while time runs backward. */
static void draw_rewind_tint(RpDrawList *list, float held_for) {
    RpColor tint = rp_fade(RP_BLUE, 0.4f * rp_min(5 * held_for, 1)), clear = rp_fade(RP_BLUE, 0);
    RpRect rest = list->screen;
    rp_draw_rect_gradient(list, rp_cut_top(&rest, 110, 0), tint, clear);
    rp_draw_rect_gradient(list, rp_cut_bottom(&rest, 200, 0), clear, tint);
}

static void draw_time(RpStage *stage, RpDrawList *list, RpUi *ui) {
    const RpSession *session = stage->session;
    RpShuttle *shuttle = &stage->shuttle;
    bool replaying = rp_session_is_replaying(session);
    if (shuttle->rewinding) draw_rewind_tint(list, shuttle->held_for);
    rp_timeline_draw(shuttle, &session->history, list, ui, stage->paused || replaying || shuttle->rewinding);
    if (shuttle->rewinding)
        draw_badge(list, RP_ICON_REWIND, session->history.head.now ? "Rewinding" : "The very beginning");
    else if (stage->paused)
        draw_badge(list, RP_ICON_PAUSE, "Paused");
    else if (replaying)
        draw_badge(list, RP_ICON_PLAY, "Replay");
}

RpShortcutId rp_chrome_draw(RpStage *stage, RpDrawList *list, RpUi *ui) {
    draw_time(stage, list, ui);
    RpRect inner = rp_rect_inset(list->screen, EDGE), bar = rp_cut_bottom(&inner, BAR_HEIGHT, 0);
    RpShortcutId pressed = draw_buttons(stage, ui, &bar);
    draw_hints(stage, list, ui, bar);
    RpRect corner = rp_rect_inset((RpRect){0, 0, RP_CORNER_BAR, RP_CORNER_BAR}, EDGE);
    if (shortcut_button(ui, corner, RP_SHORTCUT_BACK, RP_ICON_LEFT, false)) pressed = RP_SHORTCUT_BACK;
    return stage->popup ? rp_popup_draw(stage, list, ui) : pressed;
}
