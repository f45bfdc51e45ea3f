#include "game/chrome.h"

#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"

#include <stdio.h>

#define EDGE 10.0f
#define BAR_HEIGHT (RP_HINT_BAR - EDGE - 2)
#define BUTTON_GAP 6.0f
#define HINT_GAP 18.0f
#define BAR_COLOR rp_fade(RP_INK, 0.82f)

static bool shortcut_button(RpUi *ui, RpRect rect, RpShortcutId id, RpIcon icon, bool selected) {
    char tip[64];
    snprintf(tip, sizeof tip, "%s (%s)", rp_shortcut(id)->about, rp_shortcut(id)->label);
    return rp_ui_button(ui, rect, (RpButton){.icon = icon, .look = RP_BUTTON_DARK, .tip = tip, .selected = selected});
}

static RpShortcutId draw_buttons(const RpStage *stage, RpUi *ui, RpRect *bar) {
    const struct {
        RpShortcutId id;
        RpIcon icon;
        bool selected;
    } buttons[] = {
        {RP_SHORTCUT_HELP, RP_ICON_HELP, stage->help},
        {RP_SHORTCUT_RESTART, RP_ICON_RESTART, false},
        {RP_SHORTCUT_SLOW, RP_ICON_SLOW, stage->slow},
        {RP_SHORTCUT_PAUSE, stage->paused ? RP_ICON_PLAY : RP_ICON_PAUSE, stage->paused},
    };
    RpShortcutId pressed = RP_NO_SHORTCUT;
    for (int i = 0; i < RP_COUNT(buttons); i++) {
        RpRect rect = rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP);
        if (shortcut_button(ui, rect, buttons[i].id, buttons[i].icon, buttons[i].selected)) pressed = buttons[i].id;
    }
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
    if (stage->slow) hints[count++] = shortcut_hint(RP_SHORTCUT_SLOW, "Full speed");
    for (int i = 0; i < session->view.hint_count; i++) {
        RpHint hint = session->view.hints[i];
        if (!hint.keys) hint.keys = rp_action(session->play.scene, hint.action).key;
        if (hint.keys) hints[count++] = hint;
    }
    if (session->framing.by_player) hints[count++] = shortcut_hint(RP_SHORTCUT_FRAME, "Reset camera");
    hints[count++] = shortcut_hint(RP_SHORTCUT_HELP, NULL);
    return count;
}

static void draw_hints(const RpStage *stage, RpDrawList *list, RpRect bar) {
    RpHint hints[RP_MAX_HINTS + RP_NO_SHORTCUT];
    int count = gather_hints(stage, hints), fitting = 0;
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
    RpRect badge = {list->screen.width - EDGE - width, list->screen.height - RP_HINT_BAR - 34, width, 30};
    RpVec middle = rp_rect_center(badge);
    rp_draw_round_rect(list, badge, badge.height / 2, RP_YELLOW);
    rp_draw_icon(list, icon, (RpVec){badge.x + 24, middle.y}, 18, RP_INK);
    rp_draw_text(list, (RpVec){badge.x + 41, middle.y}, style, text);
}

RpShortcutId rp_chrome_draw(const RpStage *stage, RpDrawList *list, RpUi *ui) {
    RpRect inner = rp_rect_inset(list->screen, EDGE), bar = rp_cut_bottom(&inner, BAR_HEIGHT, 0);
    RpShortcutId pressed = draw_buttons(stage, ui, &bar);
    draw_hints(stage, list, bar);
    if (stage->paused)
        draw_badge(list, RP_ICON_PAUSE, "Paused");
    else if (stage->slow)
        draw_badge(list, RP_ICON_SLOW, "Slow motion");

    RpRect corner = rp_rect_inset((RpRect){0, 0, RP_CORNER_BAR, RP_CORNER_BAR}, EDGE);
    return shortcut_button(ui, corner, RP_SHORTCUT_BACK, RP_ICON_LEFT, false) ? RP_SHORTCUT_BACK : pressed;
}
