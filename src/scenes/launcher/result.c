/* The panel at the end of a game. */
#include "parts/ragdoll/face_art.h"
#include "parts/target/target.h"
#include "play/menus.h"
#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/launcher/show.h"

#define STAR_DELAY 0.28f /* seconds from one to the next */

static void draw_win(const RpView *view, const RpPlay *play, RpVec top) {
    static const char *const cheers[RP_STARS] = {"Cleared!", "Smashing!", "What a rumpus!"};
    const RpShow *show = view->state;
    const RpLauncher *game = play->state;
    RpDrawList *list = view->list;
    int stars = rp_launcher_stars(play);
    rp_draw_text(list, (RpVec){top.x, top.y + 48}, rp_centered(36, RP_INK, RP_BOLD), cheers[stars - 1]);
    for (int i = 0; i < RP_STARS; i++) {
        RpVec at = {top.x + 96 * (float)(i - 1), top.y + (i == 1 ? 128.0f : 140.0f)};
        float size = i == 1 ? 104 : 84, arrival = 3 * (show->since_over - STAR_DELAY * (float)(i + 1));
        rp_show_star(list, at, size, false, RP_PAPER_DIM);
        if (i < stars && arrival > 0) rp_show_star(list, at, size * rp_ease_pop(arrival), true, 0);
    }
    RpScoreText score = rp_score_text(game->score), best = rp_score_text(show->best_before);
    rp_draw_text(list, (RpVec){top.x, top.y + 216}, rp_centered(RP_TEXT_TITLE, RP_INK, RP_BOLD), score.text);
    RpVec line = {top.x, top.y + 256};
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    bool beaten = show->best_before && game->score > show->best_before;
    if (!rp_show_record_note(view, line, false, beaten, show->best_before ? best.text : NULL)) {
        if (game->shots_left)
            rp_draw_textf(list, line, note, "With %d %s to spare", game->shots_left,
                          game->shots_left == 1 ? "shot" : "shots");
        else
            rp_draw_text(list, line, note, "With the very last shot");
    }
    line.y += 24;
    RpScoreText goal = rp_score_text(rp_star_score(play->world, rp_min_int(stars + 1, RP_STARS)));
    int collected = rp_all_level_stars(view->progress);
    if (stars < RP_STARS)
        rp_draw_textf(list, line, note, "The next star is at %s", goal.text);
    else if (game->level && collected)
        rp_draw_textf(list, line, note, "You have %d of the %d stars", collected, RP_LEVELS * RP_STARS);
}

/* The narrowest that takes no more lines than `widest` does, so that no word is left alone on the last. */
static float balanced_width(RpDrawList *list, RpTextStyle style, const char *text, float widest) {
    float height = rp_paragraph_height(list, widest, style, text), width = widest;
    while (width > widest / 2 && rp_paragraph_height(list, width - 20, style, text) <= height) width -= 20;
    return width;
}

static void draw_loss(const RpView *view, const RpPlay *play, RpVec top) {
    const RpLevel *level = &play->world->level;
    RpDrawList *list = view->list;
    int left = rp_targets_left(play->world);
    rp_draw_text(list, (RpVec){top.x, top.y + 48}, rp_centered(36, RP_INK, RP_BOLD), "Out of ragdolls");
    rp_draw_portrait(list, (RpVec){top.x, top.y + 144}, 42,
                     (RpBuild)rp_world_shots(play->world)[rp_world_shot_count(play->world) - 1], RP_MOOD_DAZED,
                     (float)view->time);
    rp_draw_textf(list, (RpVec){top.x, top.y + 216}, rp_centered(RP_TEXT_HEADING, RP_INK, RP_BOLD),
                  "%d %s still standing", left, left == 1 ? "target is" : "targets are");
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    float width = balanced_width(list, note, rp_world_text(play->world, level->hint), 410);
    RpRect advice = {top.x - width / 2, top.y + 240, width, 2 * RP_TEXT_BODY * RP_LINE_SPACING};
    rp_draw_push_clip(list, advice);
    rp_draw_paragraph(list, advice, note, rp_world_text(play->world, level->hint));
    rp_draw_pop_clip(list);
}

void rp_show_result(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    int stars = game->verdict == RP_WON ? rp_min_int((int)(show->since_over / STAR_DELAY), rp_launcher_stars(play)) : 0;
    rp_listener_tally(&view->listener, (RpCue){.id = RP_CUE_STAR, .strength = 1, .octaves = rp_pentatonic(stars)},
                      stars);
    bool won = game->verdict == RP_WON;
    bool has_next =
        game->level && game->level < RP_LEVELS && (won || rp_level_is_open(view->progress, game->level + 1));
    bool sling_at_left = 2 * rp_launcher_sling(play)->position.x < show->home.low.x + show->home.high.x;
    RpLevelResult result = {show->since_over, won ? draw_win : draw_loss, RP_LAUNCHER_LEVEL, game->level, won,
                            has_next,         sling_at_left ? -1 : 1};
    show->menu.open |= rp_show_level_result(view, play, result);
}
