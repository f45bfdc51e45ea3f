#include "app/screens/hud.h"

#include "app/gamepad/hints.h"
#include "app/measure/panel.h"
#include "app/screens/debug_view.h"
#include "app/screens/help.h"
#include "app/screens/machine_hud.h"
#include "app/screens/popups.h"
#include "app/time/timeline.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/ui.h"

#define BAR_HEIGHT (RP_HINT_BAR - RP_EDGE - 2)
#define BUTTON_GAP 6.0f
#define SPEED_WIDTH 64.0f
#define HINT_GAP 18.0f
#define BAR_COLOR rp_fade(RP_INK, 0.82f)

static bool shortcut_button(const RpKeys *keys, RpUi *ui, RpRect rect, RpShortcutId id, RpIcon icon, bool selected) {
    RpWords tip = rp_shortcut_tip(keys, id);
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
static void rewind_button(const RpKeys *keys, RpShuttle *shuttle, RpUi *ui, RpRect rect) {
    shortcut_button(keys, ui, rect, RP_SHORTCUT_REWIND, RP_ICON_REWIND, shuttle->rewinding);
    RpPress press = rp_ui_area(ui, rect, "rewind");
    rp_ui_tip(ui, rect, press, rp_shortcut_tip(keys, RP_SHORTCUT_REWIND).text);
    shuttle->button_held = press.held || press.clicked;
}

static RpShortcutId draw_buttons(RpStage *stage, RpUi *ui, RpRect *bar) {
    const struct {
        RpShortcutId id;
        RpIcon icon;
        bool selected;
    } buttons[] = {
        {RP_SHORTCUT_HELP, RP_ICON_HELP, stage->help},
        {RP_SHORTCUT_MEASURE, RP_ICON_PLOT, stage->session->view.instruments.open},
        {RP_SHORTCUT_RESTART, RP_ICON_RESTART, false},
        {RP_SHORTCUT_PAUSE, stage->paused ? RP_ICON_PLAY : RP_ICON_PAUSE, stage->paused},
    };
    const RpKeys *keys = &stage->session->keys;
    RpRect row = *bar;
    rp_ui_block(
        ui, rp_cut_right(&row,
                         (float)(RP_COUNT(buttons) + 2 + stage->ghost.exists) * (BAR_HEIGHT + BUTTON_GAP) + SPEED_WIDTH,
                         0));
    RpWords speed_tip = rp_keys_words(keys, "Speed ( {slower} and {faster} )");
    popup_button(stage, ui, rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP), RP_POPUP_MENU,
                 (RpButton){.icon = RP_ICON_MENU, .tip = "Settings, replays, GIFs and more"});
    RpShortcutId pressed = RP_NO_SHORTCUT;
    for (int i = 0; i < RP_COUNT(buttons); i++) {
        if (buttons[i].id == RP_SHORTCUT_PAUSE)
            popup_button(stage, ui, rp_cut_right(bar, SPEED_WIDTH, BUTTON_GAP), RP_POPUP_SPEED,
                         (RpButton){.label = rp_speed_label(stage->speed),
                                    .tip = speed_tip.lacks_a_key ? "Speed" : speed_tip.text,
                                    .selected = stage->speed});
        RpRect rect = rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP);
        if (shortcut_button(keys, ui, rect, buttons[i].id, buttons[i].icon, buttons[i].selected))
            pressed = buttons[i].id;
    }
    rewind_button(keys, &stage->shuttle, ui, rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP));
    if (stage->ghost.exists && shortcut_button(keys, ui, rp_cut_right(bar, BAR_HEIGHT, BUTTON_GAP), RP_SHORTCUT_GHOST,
                                               RP_ICON_GHOST, stage->shows_ghost))
        pressed = RP_SHORTCUT_GHOST;
    return pressed;
}

typedef struct Hints {
    struct {
        RpKeyName key;
        const char *text;
    } items[RP_MAX_HINTS + RP_NO_SHORTCUT];
    int count;
} Hints;

/* A control with no key gets no hint. */
static void add_hint(Hints *hints, RpKeyName key, const char *text) {
    hints->items[hints->count].key = key;
    hints->items[hints->count].text = text;
    hints->count += key.text[0] != '\0';
}

static RpKeyName key_of(const RpKeys *keys, RpHint hint) {
    if (!hint.keys) return rp_keys_name(keys, hint.action);
    RpWords words = rp_keys_words(keys, hint.keys);
    return rp_key_name_of(words.lacks_a_key ? "" : words.text);
}

/* The most important first: the way out of whatever state the player has put the game in, then the scene's own. */
static void gather_hints(const RpStage *stage, Hints *hints) {
    const RpSession *session = stage->session;
    const RpKeys *keys = &session->keys;
    if (stage->paused) add_hint(hints, rp_shortcut_key(keys, RP_SHORTCUT_PAUSE), "Play on");
    if (rp_session_is_replaying(session) && !stage->shuttle.rewinding)
        add_hint(hints, rp_keys_name(keys, RP_ACTION_PRIMARY), "Take over from here");
    if (stage->speed) add_hint(hints, rp_shortcut_key(keys, RP_SHORTCUT_SLOW), "Usual speed");
    if (session->play.setup.date[0]) add_hint(hints, rp_key_name_of("Daily"), session->play.setup.date);
    for (int i = 0; i < session->view.hint_count; i++)
        add_hint(hints, key_of(keys, session->view.hints[i]), session->view.hints[i].text);
    if (stage->paused) add_hint(hints, rp_shortcut_key(keys, RP_SHORTCUT_STEP), "Step");
    if (session->framing.by_player) add_hint(hints, rp_shortcut_key(keys, RP_SHORTCUT_FRAME), "Reset camera");
    add_hint(hints, rp_shortcut_key(keys, RP_SHORTCUT_REWIND), "Rewind");
    add_hint(hints, rp_shortcut_key(keys, RP_SHORTCUT_HELP), "Help");
}

static void gather_pad_hints(const RpStage *stage, const RpUi *ui, Hints *hints) {
    RpHint given[RP_COUNT(hints->items)];
    for (int i = 0, count = rp_pad_hints(stage, ui, given); i < count; i++)
        add_hint(hints, key_of(&stage->session->keys, given[i]), given[i].text);
}

static void draw_hints(const RpStage *stage, RpDrawList *list, const RpUi *ui, RpRect bar) {
    Hints hints = {0};
    if (stage->session->view.on_pad)
        gather_pad_hints(stage, ui, &hints);
    else
        gather_hints(stage, &hints);
    int fitting = 0;
    float width = 2 * RP_GAP - HINT_GAP;
    for (; fitting < hints.count; fitting++) {
        float more = rp_key_hint_width(list, hints.items[fitting].key.text, hints.items[fitting].text) + HINT_GAP;
        if (width + more > bar.width) break;
        width += more;
    }
    bar.width = width;
    rp_draw_round_rect(list, bar, RP_ROUNDING, BAR_COLOR);
    RpVec at = {bar.x + RP_GAP, rp_rect_center(bar).y};
    for (int i = 0; i < fitting; i++)
        at.x += rp_draw_key_hint(list, at, hints.items[i].key.text, hints.items[i].text) + HINT_GAP;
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

static const char *rewind_words(const RpShuttle *shuttle, int32_t now) {
    if (now > shuttle->backstop) return "Rewinding";
    return now ? "The start. Rewind again to go further" : "The very beginning";
}

static void draw_time(RpStage *stage, RpDrawList *list, RpUi *ui) {
    const RpSession *session = stage->session;
    RpShuttle *shuttle = &stage->shuttle;
    bool replaying = rp_session_is_replaying(session);
    if (stage->away && rp_ui_has_menu(ui)) return;
    if (shuttle->rewinding) draw_rewind_tint(list, shuttle->held_for);
    rp_timeline_draw(shuttle, &session->history, list, ui, session->view.has_timeline);
    if (session->view.has_dialog) return;
    if (shuttle->rewinding)
        draw_badge(list, RP_ICON_REWIND, rewind_words(shuttle, session->history.head.now));
    else if (stage->paused)
        draw_badge(list, RP_ICON_PAUSE, stage->away && !session->view.on_pad ? "Paused. Click to play on" : "Paused");
    else if (replaying)
        draw_badge(list, RP_ICON_PLAY, "Replay");
}

static RpShortcutId draw_controls(RpStage *stage, RpDrawList *list, RpUi *ui) {
    draw_time(stage, list, ui);
    RpRect inner = rp_rect_inset(list->screen, RP_EDGE), bar = rp_cut_bottom(&inner, BAR_HEIGHT, 0);
    RpShortcutId pressed = draw_buttons(stage, ui, &bar);
    draw_hints(stage, list, ui, bar);
    RpRect corner = rp_rect_inset((RpRect){0, 0, RP_CORNER_BAR, RP_CORNER_BAR}, RP_EDGE);
    if (shortcut_button(&stage->session->keys, ui, corner, RP_SHORTCUT_BACK, RP_ICON_LEFT, false))
        pressed = RP_SHORTCUT_BACK;
    return stage->popup ? rp_popup_draw(stage, list, ui) : pressed;
}

RpShortcutId rp_stage_draw(RpStage *stage, RpDrawList *list, RpUi *ui) {
    RpSession *session = stage->session;
    rp_stage_draw_world(stage, list);
    if (stage->shows_ghost) rp_ghost_draw(&stage->ghost, session);
    session->view.has_timeline = stage->paused || stage->shuttle.rewinding || rp_session_is_replaying(session);
    rp_session_overlay(session, ui);
    if (stage->debug) rp_debug_draw_figures(list, ui, session);
    if (!stage->help && !session->view.has_dialog) rp_instruments_overlay(&stage->instruments, session, ui);
    rp_machine_hud_draw(stage, list);
    RpShortcutId shortcut = draw_controls(stage, list, ui);
    return stage->help && rp_help_draw(stage, list, ui) ? RP_SHORTCUT_HELP : shortcut;
}

#define SETTLING_FRAMES 3 /* before a screenshot, each a second long, so that whatever eases in has arrived */

RpRect rp_stage_screen(int width, int height) {
    if (!width) return (RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT};
    float scale = rp_draw_scale(width, height);
    return (RpRect){0, 0, (float)width / scale, (float)height / scale};
}

void rp_stage_draw_screenshot(RpSession *session, RpDrawList *list, int width, int height) {
    RpStage stage = {.session = session};
    RpUi *ui = rp_ui_create();
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        rp_draw_begin(list, width ? width : RP_USUAL_WIDTH, width ? height : RP_USUAL_HEIGHT);
        rp_stage_settle(&stage, list->screen);
        if (session->view.instruments.open) session->framing.placed = false; /* it has made room for them already */
        rp_session_look(session, list->screen, 0);
        session->view.elapsed = 1;
        rp_ui_begin(ui, list, 1);
        rp_stage_draw(&stage, list, ui);
        rp_ui_end(ui);
    }
    rp_ui_destroy(ui);
    rp_instruments_free(&stage.instruments);
}
