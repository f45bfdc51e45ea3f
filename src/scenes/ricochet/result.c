/* The panel at the end of a game. */
#include "play/menus.h"
#include "scenes/ricochet/show.h"

#include <stdio.h>

#define LINE 28.0f
#define DELAY 0.9f /* seconds, in which the last blast is seen and hands leave the keys */

static RpColor color_of(const RpMatch *match) {
    if (match->winner) return rp_ricochet_color(match->winner - 1);
    return match->outcome == RP_WON ? RP_NEON_GOLD : RP_RGB(0xff5a78);
}

/* Most first games are lost to the player's own rebounds. */
static bool needs_warning(const RpView *view, const RpMatch *match) {
    const RpArenaShow *show = view->state;
    return match->outcome == RP_LOST && !view->rewound && show->own_hits >= 3 && 3 * show->own_hits >= show->hits_taken;
}

static void draw_verdict(const RpView *view, const RpPlay *play, RpVec top) {
    const RpArenaShow *show = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    RpDrawList *list = view->list;
    bool duel = rp_ricochet_is_duel(play), won = match->outcome == RP_WON;
    const char *title = won ? "Arena cleared!" : "Game over";
    if (duel)
        title = match->players[1].is_bot ? (won ? "You win!" : "The bot wins")
                : match->winner == 1     ? "P1 wins!"
                                         : "P2 wins!";
    rp_draw_text(list, (RpVec){top.x, top.y + 50}, rp_neon_style(38, color_of(match), RP_ALIGN_CENTER), title);

    int score = rp_ricochet_score(play);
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
    line.y += LINE;
    char best[16];
    snprintf(best, sizeof best, "%.0f", view->best_before);
    if (rp_ricochet_goal(play).level) rp_draw_record_note(view, line, true, best);
    note.color = RP_NEON_TEXT;
    if (needs_warning(view, match))
        rp_draw_textf(list, (RpVec){line.x, line.y + LINE}, note, "%d of %d hits were your own: mind the red line",
                      show->own_hits, show->hits_taken);
}

void rp_ricochet_draw_result(RpView *view, const RpPlay *play) {
    const RpArenaShow *show = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    rp_view_hint_keys(view, "{restart}", "Rematch");
    rp_view_hint(view, RP_RICOCHET_ARENA, "Mode and map");
    enum { REMATCH, NEW_MAP, MODE };
    RpResultCard card = {
        show->since_over - DELAY, {500, needs_warning(view, match) ? 292 + LINE : 292}, .rim = color_of(match)};
    if (card.age < 0) return;
    card.choices[REMATCH] = (RpButton){"Rematch", RP_ICON_RESTART, .look = RP_BUTTON_PRIMARY};
    if (rp_ricochet_option(play, RP_RICOCHET_MAP) != RP_MAP_FILE)
        card.choices[NEW_MAP] = (RpButton){"New map", RP_ICON_SWAP, .look = RP_BUTTON_DARK};
    card.choices[MODE] = (RpButton){"Mode", RP_ICON_GRID, .look = RP_BUTTON_DARK};
    draw_verdict(view, play, rp_begin_result_card(view, &card));
    int chosen = rp_end_result_card(view, &card);
    if (chosen == MODE) rp_ricochet_choose(view, play, true);
    if (chosen != RP_NONE)
        rp_view_send(view, chosen == NEW_MAP ? rp_ricochet_new_map(play) : rp_command_restart(RP_NONE, 0));
}
