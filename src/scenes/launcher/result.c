/* The panel at the end of a game. */
#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "scenes/launcher/show.h"
#include "sim/parts/target.h"

#define GRACE 0.4f       /* seconds: a press that was meant for the game must not dismiss its result */
#define STAR_DELAY 0.28f /* seconds from one to the next */

static RpTextStyle centered(float size, RpColor color, RpWeight weight) {
    return (RpTextStyle){.size = size, .color = color, .weight = weight, .align = RP_ALIGN_CENTER};
}

static void draw_win(const RpView *view, const RpPlay *play, RpVec top) {
    static const char *const cheers[RP_STARS] = {"Cleared!", "Smashing!", "What a rumpus!"};
    const RpShow *show = view->state;
    const RpLauncher *game = play->state;
    RpDrawList *list = view->list;
    int stars = rp_launcher_stars(play);
    rp_draw_text(list, (RpVec){top.x, top.y + 48}, centered(36, RP_INK, RP_BOLD), cheers[stars - 1]);
    for (int i = 0; i < RP_STARS; i++) {
        RpVec at = {top.x + 96 * (float)(i - 1), top.y + (i == 1 ? 128.0f : 140.0f)};
        float size = i == 1 ? 104 : 84, arrival = 3 * (show->since_over - STAR_DELAY * (float)(i + 1));
        rp_show_star(list, at, size, false, RP_PAPER_DIM);
        if (i < stars && arrival > 0) rp_show_star(list, at, size * rp_ease_pop(arrival), true, 0);
    }
    RpScoreText score = rp_score_text(game->score), best = rp_score_text(show->best_before);
    rp_draw_text(list, (RpVec){top.x, top.y + 216}, centered(RP_TEXT_TITLE, RP_INK, RP_BOLD), score.text);
    RpVec line = {top.x, top.y + 256};
    RpTextStyle note = centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    if (view->rewound)
        rp_draw_text(list, line, note, "Rewound, so it sets no record");
    else if (show->best_before && game->score > show->best_before)
        rp_draw_text(list, line, centered(RP_TEXT_BODY, rp_darken(RP_ACCENT, 0.15f), RP_BOLD), "A new best!");
    else if (show->best_before)
        rp_draw_textf(list, line, note, "Your best is %s", best.text);
    else if (game->shots_left)
        rp_draw_textf(list, line, note, "With %d %s to spare", game->shots_left,
                      game->shots_left == 1 ? "shot" : "shots");
    else
        rp_draw_text(list, line, note, "With the very last shot");
    if (stars == RP_STARS) return;
    RpScoreText goal = rp_score_text(rp_star_score(play->world, stars + 1));
    rp_draw_textf(list, (RpVec){line.x, line.y + 24}, note, "The next star is at %s", goal.text);
}

static void draw_loss(const RpView *view, const RpPlay *play, RpVec top) {
    const RpLevel *level = &play->world->level;
    RpDrawList *list = view->list;
    int left = rp_targets_left(play->world);
    rp_draw_text(list, (RpVec){top.x, top.y + 48}, centered(36, RP_INK, RP_BOLD), "Out of ragdolls");
    rp_draw_portrait(list, (RpVec){top.x, top.y + 144}, 42, (RpBuild)level->shots[level->shot_count - 1], RP_MOOD_DAZED,
                     (float)view->time);
    rp_draw_textf(list, (RpVec){top.x, top.y + 216}, centered(RP_TEXT_HEADING, RP_INK, RP_BOLD), "%d %s still standing",
                  left, left == 1 ? "target is" : "targets are");
    RpRect advice = {top.x - 205, top.y + 240, 410, 2 * RP_TEXT_BODY * RP_LINE_SPACING};
    rp_draw_push_clip(list, advice);
    rp_draw_paragraph(list, advice, centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR), level->hint);
    rp_draw_pop_clip(list);
}

static void offer_choices(RpView *view, const RpPlay *play, RpRect row) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    bool won = game->verdict == RP_WON;
    bool has_next =
        game->level && game->level < RP_LEVELS && (won || rp_level_is_open(view->progress, game->level + 1));
    int count = 1 + (game->level != 0) + has_next;
    float width = (row.width - RP_GAP * (float)(count - 1)) / (float)count;

    if (game->level &&
        rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP), (RpButton){.label = "Levels", .icon = RP_ICON_GRID}))
        show->choosing = true;
    bool onward = won && has_next;
    RpButton retry = {.label = "Retry", .icon = RP_ICON_RESTART, .look = onward ? RP_BUTTON_PLAIN : RP_BUTTON_PRIMARY};
    if (!onward) rp_ui_prefer_next(view->ui);
    if (rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP), retry))
        rp_view_send(view, rp_command_restart(RP_NONE, 0));
    RpButton next = {
        .label = won ? "Next" : "Skip", .icon = RP_ICON_PLAY, .look = won ? RP_BUTTON_PRIMARY : RP_BUTTON_PLAIN};
    if (onward) rp_ui_prefer_next(view->ui);
    if (has_next && rp_ui_button(view->ui, row, next))
        rp_view_send(view, rp_command_restart(RP_LAUNCHER_LEVEL, game->level + 1));
}

void rp_show_result(RpView *view, const RpPlay *play) {
    const RpShow *show = view->state;
    const RpLauncher *game = play->state;
    int stars = game->verdict == RP_WON ? rp_min_int((int)(show->since_over / STAR_DELAY), rp_launcher_stars(play)) : 0;
    rp_ear_tally(&view->ear, (RpCue){.id = RP_CUE_STAR, .strength = 1, .octaves = rp_pentatonic(stars)}, stars);
    float arrival = rp_ease_out(4 * show->since_over);
    RpRect panel = rp_rect_moved(rp_rect_around(rp_rect_center(view->list->screen), 460, 372), 0, 10 - 40 * arrival);
    rp_ui_menu(view->ui, 0.25f * arrival);
    view->list->opacity = arrival;
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    (game->verdict == RP_WON ? draw_win : draw_loss)(view, play, (RpVec){panel.x + panel.width / 2, panel.y});
    RpRect inside = rp_rect_inset(panel, RP_MARGIN);
    if (show->since_over > GRACE) offer_choices(view, play, rp_cut_bottom(&inside, RP_BUTTON_HEIGHT, 0));
    view->list->opacity = 1;
    rp_view_hint_keys(view, "Enter", "Choose");
}
