/* The panel at the end of a game, and the list of levels. */
#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "scenes/letters/look.h"

#define DELAY 0.5f /* seconds: to see the last letter go, and so that a late press does not dismiss the result */
#define COLUMNS 4

static const char *const medal_names[] = {"Gold", "Silver", "Bronze"};

static RpTextStyle centered(float size, RpColor color, RpWeight weight) {
    return (RpTextStyle){.size = size, .color = color, .weight = weight, .align = RP_ALIGN_CENTER};
}

/* Told apart by its number as well as its metal. */
void rp_letters_draw_medal(RpDrawList *list, RpVec center, float radius, RpMedal medal) {
    static const RpColor metals[] = {RP_YELLOW, RP_RGB(0xcdd3df), RP_RGB(0xdc9560)};
    if (medal == RP_NO_MEDAL) {
        rp_draw_ring(list, center, radius - 1.5f, 3, RP_PAPER_DIM);
        return;
    }
    for (int side = -1; radius > 20 && side <= 1; side += 2)
        rp_draw_line(list, center, rp_add_scaled(center, (RpVec){0.5f * (float)side, 1.3f}, radius), 0.55f * radius,
                     rp_darken(RP_RED, side < 0 ? 0 : 0.18f));
    rp_draw_circle(list, center, radius, rp_darken(metals[medal], 0.28f));
    rp_draw_circle_gradient(list, center, 0.88f * radius, rp_lighten(metals[medal], 0.45f), metals[medal]);
    if (radius > 20) rp_draw_ring(list, center, 0.72f * radius, 0.04f * radius, rp_darken(metals[medal], 0.2f));
    rp_draw_textf(list, center, centered(1.1f * radius, rp_darken(metals[medal], 0.6f), RP_BOLD), "%d", medal + 1);
}

static void draw_verdict(const RpView *view, const RpPlay *play, RpVec top) {
    const RpLettersLook *look = view->state;
    const RpLetters *game = play->state;
    RpDrawList *list = view->list;
    double seconds = rp_letters_seconds(play), best = rp_letters_best(view->progress, game->level);
    bool own = rp_letters_are_from_file(play);
    RpMedal medal = own ? RP_NO_MEDAL : rp_letters_medal(game->level, seconds);
    rp_draw_textf(list, (RpVec){top.x, top.y + 46}, centered(34, RP_INK, RP_BOLD), "%s!",
                  medal == RP_NO_MEDAL ? "All sorted" : medal_names[medal]);
    RpVec badge = {top.x, top.y + 126};
    float pop = rp_ease_pop(2.5f * (look->since_win - DELAY));
    if (medal == RP_NO_MEDAL)
        rp_draw_icon(list, RP_ICON_CHECK, badge, 84 * pop, RP_GREEN);
    else
        rp_letters_draw_medal(list, badge, 44 * pop, medal);
    rp_draw_text(list, (RpVec){top.x, top.y + 222}, centered(RP_TEXT_TITLE, RP_INK, RP_BOLD),
                 rp_clock_text(seconds).text);
    if (own) return;
    RpTextStyle note = centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    RpVec line = {top.x, top.y + 260};
    if (best == seconds && best != look->best_before)
        rp_draw_text(list, line, centered(RP_TEXT_BODY, rp_darken(RP_ACCENT, 0.15f), RP_BOLD), "A new best!");
    else if (best > 0)
        rp_draw_textf(list, line, note, "Your best is %s", rp_clock_text(best).text);
    if (medal != RP_GOLD)
        rp_draw_textf(list, (RpVec){line.x, line.y + 24}, note, "%s is %d seconds", medal_names[medal - 1],
                      rp_letters_level(game->level)->medal_seconds[medal - 1]);
}

static void offer_choices(RpView *view, const RpPlay *play, RpRect row) {
    RpLettersLook *look = view->state;
    const RpLetters *game = play->state;
    bool has_levels = !rp_letters_are_from_file(play), has_next = has_levels && game->level < RP_LETTERS_LEVELS;
    float width = (row.width + RP_GAP) / (float)(1 + has_levels + has_next) - RP_GAP;
    if (has_levels &&
        rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP), (RpButton){.label = "Levels", .icon = RP_ICON_GRID}))
        look->choosing = true;
    RpButton retry = {
        .label = "Retry", .icon = RP_ICON_RESTART, .look = has_next ? RP_BUTTON_PLAIN : RP_BUTTON_PRIMARY};
    if (!has_next) rp_ui_prefer_next(view->ui);
    if (rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP), retry))
        rp_view_send(view, rp_command_restart(RP_NONE, 0));
    if (!has_next) return;
    rp_ui_prefer_next(view->ui);
    if (rp_ui_button(view->ui, row, (RpButton){.label = "Next", .icon = RP_ICON_PLAY, .look = RP_BUTTON_PRIMARY}))
        rp_view_send(view, rp_command_restart(RP_LETTERS_LEVEL, game->level + 1));
}

void rp_letters_show_result(RpView *view, const RpPlay *play) {
    const RpLettersLook *look = view->state;
    rp_view_hint_keys(view, "Enter", "Choose");
    if (look->since_win < DELAY) return;
    float arrival = rp_ease_out(4 * (look->since_win - DELAY));
    RpRect panel = rp_rect_moved(rp_rect_around(rp_rect_center(view->list->screen), 460, 376), 0, 20 - 40 * arrival);
    rp_ui_menu(view->ui, 0.4f * arrival);
    view->list->opacity = arrival;
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    draw_verdict(view, play, (RpVec){panel.x + panel.width / 2, panel.y});
    RpRect inside = rp_rect_inset(panel, RP_MARGIN);
    offer_choices(view, play, rp_cut_bottom(&inside, RP_BUTTON_HEIGHT, 0));
    view->list->opacity = 1;
}

static void show_card(RpView *view, RpRect card, int level) {
    RpDrawList *list = view->list;
    const RpLettersLevel *about = rp_letters_level(level);
    double best = rp_letters_best(view->progress, level);
    bool open =
        view->kind == RP_VIEW_HEADLESS || level == 1 || best > 0 || rp_letters_best(view->progress, level - 1) > 0;
    RpPress press = open ? rp_ui_area(view->ui, card, about->title) : (RpPress){0};
    if (press.clicked) rp_view_send(view, rp_command_restart(RP_LETTERS_LEVEL, level));
    card.y -= 3 * press.lit;
    rp_draw_round_rect(list, rp_rect_inset(card, -4 * press.lit), RP_ROUNDING, rp_fade(RP_ACCENT, press.lit));
    rp_draw_round_rect(list, card, 9, open ? RP_PAPER : RP_INK_SOFT);
    for (int rule = 0; open && rule < 6; rule++)
        rp_draw_rect(list, (RpRect){card.x, card.y + 50 + 26 * (float)rule, card.width, 1},
                     rp_fade(rule ? RP_BLUE : RP_RED, rule ? 0.18f : 0.45f));
    RpVec middle = {card.x + card.width / 2, card.y + 108};
    RpColor ink = open ? RP_INK : RP_PAPER_DIM;
    rp_draw_textf(list, (RpVec){middle.x, card.y + 28}, centered(RP_TEXT_BODY, ink, RP_BOLD), "%d   %s", level,
                  about->title);
    RpMedal medal = best > 0 ? rp_letters_medal(level, best) : RP_NO_MEDAL;
    if (medal != RP_NO_MEDAL)
        rp_letters_draw_medal(list, middle, 32, medal);
    else
        rp_draw_icon(list,
                     !open      ? RP_ICON_LOCK
                     : best > 0 ? RP_ICON_CHECK
                                : RP_ICON_PLAY,
                     middle, 48, open ? RP_ACCENT : ink);
    RpVec foot = {middle.x, card.y + card.height - 26};
    if (best > 0)
        rp_draw_textf(list, foot, centered(RP_TEXT_BODY, ink, RP_BOLD), "Best %s", rp_clock_text(best).text);
    else
        rp_draw_textf(list, foot, centered(RP_TEXT_SMALL, ink, RP_REGULAR), "Gold is %d seconds",
                      about->medal_seconds[RP_GOLD]);
}

void rp_letters_show_levels(RpView *view, const RpPlay *play) {
    const float width = 224, height = 236, gap = 16;
    RpRect area = rp_rect_around(rp_rect_center(view->list->screen), COLUMNS * width - gap, 2 * height - gap);
    rp_ui_menu(view->ui, 0.82f);
    rp_draw_text(view->list, (RpVec){area.x + area.width / 2, area.y - 48}, centered(32, RP_PAPER, RP_BOLD),
                 "Choose a level");
    int likely = ((const RpLetters *)play->state)->level;
    while (likely < RP_LETTERS_LEVELS && rp_letters_best(view->progress, likely) > 0) likely++;
    for (int i = 0; i < RP_LETTERS_LEVELS; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        if (i + 1 == likely) rp_ui_prefer_next(view->ui);
        show_card(view,
                  (RpRect){area.x + width * (float)column, area.y + height * (float)row, width - gap, height - gap},
                  i + 1);
    }
    rp_draw_text(view->list, (RpVec){area.x + area.width / 2, area.y + area.height + 28},
                 centered(15, RP_PAPER_DIM, RP_REGULAR), "Or drop a text file of a, b, c and d on the window.");
    rp_view_hint_keys(view, "Enter", "Play");
    rp_view_hint(view, RP_LETTERS_CHOOSE, "Close");
}
