#include "play/menus.h"

#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"

#include <stdio.h>

#define GRACE 0.4f /* seconds: a press that was meant for the game must not dismiss its result */
#define HEADING 56.0f
#define NOTE 24.0f
#define CARD_GAP 16.0f
#define SIDE 30.0f

float rp_show_title(RpView *view, const char *title, int level, int levels_action, float widest) {
    RpRect bar = {RP_CORNER_BAR, RP_EDGE, view->list->screen.width, RP_BAR_HEIGHT};
    char numbered[160];
    if (level) {
        RpWords tip = rp_view_tip(view, "Levels", levels_action);
        RpButton levels = {.icon = RP_ICON_GRID, .look = RP_BUTTON_DARK, .tip = tip.text};
        if (rp_ui_button(view->ui, rp_cut_left(&bar, RP_BAR_HEIGHT, RP_EDGE), levels))
            rp_view_send(view, rp_command_press(levels_action));
        snprintf(numbered, sizeof numbered, "%d   %s", level, title);
        title = numbered;
    }
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD, .max_width = widest};
    RpRect plate = rp_cut_left(&bar, rp_min(rp_text_width(view->list, style, title), widest) + 32, RP_EDGE);
    rp_draw_round_rect(view->list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_text(view->list, (RpVec){plate.x + 16, rp_rect_center(plate).y}, style, title);
    return bar.x;
}

bool rp_show_record_note(const RpView *view, RpVec at, bool on_dark, bool is_new, const char *best) {
    RpTextStyle note = rp_centered(RP_TEXT_BODY, on_dark ? RP_PAPER_DIM : RP_INK_SOFT, RP_REGULAR);
    RpTextStyle cheer = rp_centered(RP_TEXT_BODY, on_dark ? RP_YELLOW : rp_darken(RP_ACCENT, 0.15f), RP_BOLD);
    if (view->rewound)
        rp_draw_text(view->list, at, note, "Rewound, so it sets no record");
    else if (is_new)
        rp_draw_text(view->list, at, cheer, "A new best!");
    else if (best)
        rp_draw_textf(view->list, at, note, "Your best is %s", best);
    return view->rewound || is_new || best;
}

static int offer_choices(RpUi *ui, RpRect row, const RpResultCard *card) {
    int count = 0, chosen = RP_NONE;
    for (int i = 0; i < RP_RESULT_CHOICES; i++) count += card->choices[i].label != NULL;
    /* Until then something must hold the focus, or it would fall on the game's own buttons. */
    if (card->age < GRACE) rp_ui_area(ui, row, "not yet");
    float width = (row.width + RP_GAP) / (float)count - RP_GAP;
    for (int i = 0; i < RP_RESULT_CHOICES; i++) {
        RpButton button = card->choices[i];
        if (!button.label) continue;
        button.disabled = card->age < GRACE;
        if (button.look == RP_BUTTON_PRIMARY && !button.disabled) rp_ui_prefer_next(ui);
        if (rp_ui_button(ui, rp_cut_left(&row, width, RP_GAP), button)) chosen = i;
    }
    return chosen;
}

int rp_show_result_card(RpView *view, const RpPlay *play, RpResultCard card) {
    if (card.age < 0) return RP_NONE;
    RpDrawList *list = view->list;
    float arrival = rp_ease_out(4 * card.age);
    float aside = card.side * rp_max((list->screen.width - card.size.x) / 2 - SIDE, 0);
    RpRect panel =
        rp_rect_moved(rp_rect_around(rp_rect_center(list->screen), card.size.x, card.size.y), aside, 10 - 40 * arrival);
    rp_ui_menu(view->ui, 0.3f * arrival);
    list->opacity = arrival;
    rp_ui_panel(view->ui, panel, card.rim ? RP_PANEL_DARK : RP_PANEL_PAPER);
    if (card.rim) {
        rp_draw_round_rect(list, panel, RP_ROUNDING, rp_darken(RP_NIGHT, 0.4f));
        rp_draw_round_rect_outline(list, panel, RP_ROUNDING, 1.5f, card.rim);
    }
    card.draw(view, play, (RpVec){rp_rect_center(panel).x, panel.y});
    RpRect inside = rp_rect_inset(panel, RP_MARGIN);
    int chosen = offer_choices(view->ui, rp_cut_bottom(&inside, RP_BUTTON_HEIGHT, 0), &card);
    list->opacity = 1;
    rp_view_hint_keys(view, "Enter", "Choose");
    return chosen;
}

bool rp_show_level_result(RpView *view, const RpPlay *play, RpLevelResult result) {
    enum { LEVELS, RETRY, NEXT };
    RpResultCard card = {result.age, {460, 376}, .draw = result.draw, .side = result.side};
    if (result.level) card.choices[LEVELS] = (RpButton){"Levels", .icon = RP_ICON_GRID};
    card.choices[RETRY] = (RpButton){"Retry", .icon = RP_ICON_RESTART};
    if (result.has_next) card.choices[NEXT] = (RpButton){result.won ? "Next" : "Skip", .icon = RP_ICON_PLAY};
    card.choices[result.won && result.has_next ? NEXT : RETRY].look = RP_BUTTON_PRIMARY;
    int chosen = rp_show_result_card(view, play, card);
    if (chosen == RETRY) rp_view_send(view, rp_command_restart(RP_NONE, 0));
    if (chosen == NEXT) rp_view_send(view, rp_command_restart(result.option, result.level + 1));
    return chosen == LEVELS;
}

RpLevelMenu rp_level_menu(const RpView *view, const RpPlay *play, bool has_won) {
    bool arrives = view->kind == RP_VIEW_WINDOW && play->starts == 1 && !view->rewound;
    bool greets = arrives && has_won && !play->setup.given.count && !play->setup.file[0];
    return (RpLevelMenu){greets, greets};
}

bool rp_level_menu_obey(RpLevelMenu *menu, const RpPlay *play, int action, int own_action) {
    if (action != own_action && !(action == RP_ACTION_BACK && menu->open && !menu->at_door)) return false;
    *menu = (RpLevelMenu){.open = !menu->open && !play->setup.file[0]};
    return true;
}

/* The first that is not yet won, from the one in play on. */
static int likely_level(const RpProgress *progress, const RpLevelGrid *grid) {
    for (int level = grid->current; level <= grid->count; level++)
        if (!grid->is_won(progress, level)) return level;
    return grid->current;
}

static void offer_level(RpView *view, const RpLevelGrid *grid, RpRect card, int level) {
    bool open = view->kind == RP_VIEW_HEADLESS || grid->is_open(view->progress, level);
    RpPress press = open ? rp_ui_area(view->ui, card, "level") : (RpPress){0};
    if (press.clicked) rp_view_send(view, rp_command_restart(grid->option, level));
    card.y -= 3 * press.lit;
    rp_draw_round_rect(view->list, rp_rect_inset(card, -4 * press.lit), RP_ROUNDING, rp_fade(RP_ACCENT, press.lit));
    rp_draw_round_rect(view->list, card, 9, open ? RP_PAPER : RP_INK_SOFT);
    grid->draw_card(view, card, level, open);
}

/* The picture is on whole pixels, and may stand a little proud of its rectangle. */
void rp_draw_locked(RpDrawList *list, RpRect picture) {
    rp_draw_rect(list, rp_rect_inset(picture, -1.5f), rp_fade(RP_INK, 0.7f));
    rp_draw_icon(list, RP_ICON_LOCK, rp_rect_center(picture), 36, RP_PAPER_DIM);
}

RpVec rp_show_level_grid(RpView *view, const RpLevelGrid *grid) {
    RpRect room = view->list->screen;
    room.height -= RP_HINT_BAR;
    RpRect area = rp_rect_around(rp_rect_center(room), rp_min(room.width - 2 * SIDE, grid->size.x),
                                 rp_min(room.height - RP_GAP, grid->size.y));
    rp_ui_menu(view->ui, 0.82f);
    RpRect heading = rp_cut_top(&area, HEADING, RP_GAP);
    rp_draw_text(view->list, rp_rect_center(heading), rp_centered(32, RP_PAPER, RP_BOLD), "Choose a level");
    if (grid->note)
        rp_draw_text(view->list, rp_rect_center(rp_cut_bottom(&area, NOTE, CARD_GAP)),
                     rp_centered(15, RP_PAPER_DIM, RP_REGULAR), grid->note);

    int rows = (grid->count + grid->columns - 1) / grid->columns, likely = likely_level(view->progress, grid);
    RpVec pitch = {(area.width + CARD_GAP) / (float)grid->columns, (area.height + CARD_GAP) / (float)rows};
    for (int i = 0; i < grid->count; i++) {
        int column = i % grid->columns, row = i / grid->columns;
        RpRect card = {area.x + pitch.x * (float)column, area.y + pitch.y * (float)row, pitch.x - CARD_GAP,
                       pitch.y - CARD_GAP};
        if (i + 1 == likely) rp_ui_prefer_next(view->ui);
        offer_level(view, grid, card, i + 1);
    }
    rp_view_hint_keys(view, "Enter", "Play");
    rp_view_hint(view, grid->close_action, "Close");
    return (RpVec){heading.x + heading.width, rp_rect_center(heading).y};
}
