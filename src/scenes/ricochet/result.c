/* The panel at the end of a game. */
#include "draw/ease.h"
#include "draw/ui.h"
#include "scenes/ricochet/show.h"

#define DELAY 0.5f /* seconds: the last blast is seen, and a shot that was meant for the game presses nothing */
#define GRACE 0.9f

static void draw_verdict(RpView *view, const RpPlay *play, RpVec top, RpColor color) {
    const RpArenaShow *show = view->state;
    const RpMatch *match = &((const RpRicochet *)play->state)->match;
    RpDrawList *list = view->list;
    bool duel = rp_ricochet_is_duel(play), won = match->state == RP_MATCH_WON;
    const char *title = won ? "Arena cleared!" : "Game over";
    if (duel)
        title = match->players[1].is_bot ? (won ? "You win!" : "The bot wins")
                : match->winner == 1     ? "P1 wins!"
                                         : "P2 wins!";
    rp_draw_text(list, (RpVec){top.x, top.y + 50}, rp_neon_style(38, color, RP_ALIGN_CENTER), title);

    int score = duel ? match->players[0].score : rp_match_score(match);
    RpTextStyle large = rp_neon_style(RP_TEXT_TITLE, RP_NEON_TEXT, RP_ALIGN_CENTER),
                note = rp_neon_style(RP_TEXT_BODY, RP_NEON_DIM, RP_ALIGN_CENTER);
    RpVec figure = {top.x, top.y + 116}, line = {top.x, top.y + 166};
    if (duel) {
        rp_draw_textf(list, figure, large, "%d : %d", match->players[0].wins, match->players[1].wins);
        rp_draw_textf(list, line, note, "%d points to %d", score, match->players[1].score);
    } else {
        rp_draw_textf(list, figure, large, "%d", score);
        rp_draw_textf(list, line, note, "Wave %d of %d, %d wrecked, %d by bank shot", match->wave, RP_WAVES,
                      match->kills, match->banked_kills);
    }
    line.y += 30;
    if (rp_ricochet_record(play) && score > show->best_before && !view->rewound)
        rp_draw_text(list, line, rp_neon_style(19, RP_NEON_GOLD, RP_ALIGN_CENTER), "A new best!");
    else if (show->best_before)
        rp_draw_textf(list, line, note, "Your best is %d", show->best_before);
}

void rp_ricochet_draw_result(RpView *view, const RpPlay *play) {
    const RpArenaShow *show = view->state;
    const RpMatch *match = &((const RpRicochet *)play->state)->match;
    rp_view_hint_keys(view, "R", "Rematch");
    rp_view_hint(view, RP_RICOCHET_ARENA, "Mode and map");
    if (show->since_over < DELAY) return;
    float arrival = rp_ease_out(4 * (show->since_over - DELAY));
    RpColor color = match->winner                  ? rp_ricochet_color(match->winner - 1)
                    : match->state == RP_MATCH_WON ? RP_NEON_GOLD
                                                   : RP_RGB(0xff5a78);
    RpRect panel = rp_rect_moved(rp_rect_around(rp_rect_center(view->list->screen), 500, 292), 0, 10 - 40 * arrival);
    rp_ui_menu(view->ui, 0.4f * arrival);
    view->list->opacity = arrival;
    rp_ricochet_draw_plate(view->list, panel, color);
    draw_verdict(view, play, (RpVec){panel.x + panel.width / 2, panel.y}, color);
    view->list->opacity = 1;
    if (show->since_over < GRACE) return;

    RpRect inside = rp_rect_inset(panel, RP_MARGIN), row = rp_cut_bottom(&inside, RP_BUTTON_HEIGHT, 0);
    bool generated = rp_ricochet_option(play, RP_RICOCHET_MAP) != RP_MAP_FILE;
    float width = generated ? (row.width - 2 * RP_GAP) / 3 : (row.width - RP_GAP) / 2;
    if (rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP),
                     (RpButton){"Rematch", RP_ICON_RESTART, .look = RP_BUTTON_PRIMARY}))
        rp_view_send(view, rp_command_restart(RP_NONE, 0));
    if (generated && rp_ui_button(view->ui, rp_cut_left(&row, width, RP_GAP),
                                  (RpButton){"New map", RP_ICON_SWAP, .look = RP_BUTTON_DARK}))
        rp_view_send(view, rp_ricochet_new_map(play));
    if (rp_ui_button(view->ui, row, (RpButton){"Mode", RP_ICON_GRID, .look = RP_BUTTON_DARK})) {
        rp_ricochet_choose(view, play, true);
        rp_view_send(view, rp_command_restart(RP_NONE, 0));
    }
}
