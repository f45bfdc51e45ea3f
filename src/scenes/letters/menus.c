/* The panel at the end of a game, and the list of levels. */
#include "play/menus.h"
#include "render/ease.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/letters/letters.h"
#include "scenes/letters/look.h"

#define DELAY 0.9f                      /* seconds: to see the last letter go, and the confetti */
#define PICTURE_KEY 0x6c65747465727300u /* "letters" */

static const char *const medal_names[] = {"Gold", "Silver", "Bronze"};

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
    rp_draw_textf(list, center, rp_centered(1.1f * radius, rp_darken(metals[medal], 0.6f), RP_BOLD), "%d", medal + 1);
}

static int count_golds(const RpProgress *progress) {
    int golds = 0;
    for (int level = 1; level <= RP_LETTERS_LEVELS; level++) {
        double best = rp_letters_best(progress, level);
        golds += best > 0 && rp_letters_medal(level, best) == RP_GOLD;
    }
    return golds;
}

static void draw_verdict(const RpView *view, const RpPlay *play, RpVec top) {
    const RpLettersLook *look = view->state;
    const RpLetters *game = play->state;
    RpDrawList *list = view->list;
    double seconds = rp_letters_seconds(play), best = rp_letters_best(view->progress, game->level);
    bool own = rp_letters_are_from_file(play);
    RpMedal medal = own ? RP_NO_MEDAL : rp_letters_medal(game->level, seconds);
    rp_draw_textf(list, (RpVec){top.x, top.y + 46}, rp_centered(34, RP_INK, RP_BOLD), "%s!",
                  medal == RP_NO_MEDAL ? "All sorted" : medal_names[medal]);
    RpVec badge = {top.x, top.y + 126};
    float pop = rp_ease_pop(2.5f * (look->since_win - DELAY));
    if (medal == RP_NO_MEDAL)
        rp_draw_icon(list, RP_ICON_CHECK, badge, 84 * pop, RP_GREEN);
    else
        rp_letters_draw_medal(list, badge, 44 * pop, medal);
    rp_draw_text(list, (RpVec){top.x, top.y + 222}, rp_centered(RP_TEXT_TITLE, RP_INK, RP_BOLD),
                 rp_clock_text(seconds).text);
    if (own) return;
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    RpVec line = {top.x, top.y + 260};
    rp_show_record_note(view, line, false, best == seconds && best != look->best_before,
                        best > 0 ? rp_clock_text(best).text : NULL);
    if (medal == RP_GOLD)
        rp_draw_textf(list, (RpVec){line.x, line.y + 24}, note, "Gold on %d of %d levels", count_golds(view->progress),
                      RP_LETTERS_LEVELS);
    else
        rp_draw_textf(list, (RpVec){line.x, line.y + 24}, note, "%s is %d seconds", medal_names[medal - 1],
                      rp_letters_level(game->level)->medal_seconds[medal - 1]);
}

void rp_letters_show_result(RpView *view, const RpPlay *play) {
    RpLettersLook *look = view->state;
    int level = rp_letters_are_from_file(play) ? 0 : ((const RpLetters *)play->state)->level;
    RpLevelResult result = {look->since_win - DELAY,
                            draw_verdict,
                            RP_LETTERS_LEVEL,
                            level,
                            .won = true,
                            .has_next = level && level < RP_LETTERS_LEVELS};
    look->menu.open |= rp_show_level_result(view, play, result);
}

/* The level itself, a second in. */
static void paint_level(RpDrawList *list, RpRect area, const void *context) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_LETTERS_LEVEL, *(const int *)context);
    RpPlay play;
    RpError error;
    bool started = rp_play_start(&play, &rp_letters_scene, &setup, &error);
    rp_setup_free(&setup);
    if (!started) return;
    while (play.step < RP_STEPS_PER_SECOND) rp_play_step(&play, NULL);
    RpCamera camera = rp_camera_fitting(area, (RpBox){{-9.4, -5.2}, {9.4, 5.2}}, false);
    rp_letters_draw(&(RpView){.state = &(RpLettersLook){.bins = false}, .list = list, .camera = &camera, .blend = 1},
                    &play);
    rp_play_free(&play);
}

static void draw_card(RpView *view, RpRect card, int level, bool open) {
    RpDrawList *list = view->list;
    const RpLettersLevel *about = rp_letters_level(level);
    double best = rp_letters_best(view->progress, level);
    RpColor ink = open ? RP_INK : RP_PAPER_DIM;
    RpRect picture = rp_rect_inset(card, 5);
    RpVec head = rp_rect_center(rp_cut_top(&picture, 32, 0)), foot = rp_rect_center(rp_cut_bottom(&picture, 28, 2));
    rp_draw_picture(list, picture, PICTURE_KEY + (uint64_t)level, paint_level, &level);
    rp_draw_textf(list, head, rp_centered(RP_TEXT_BODY, ink, RP_BOLD), "%d   %s", level, about->title);
    if (!open) rp_draw_locked(list, picture);
    if (best == 0) {
        rp_draw_textf(list, foot, rp_centered(RP_TEXT_SMALL, ink, RP_REGULAR), "Gold is %d seconds",
                      about->medal_seconds[RP_GOLD]);
        return;
    }
    rp_draw_textf(list, foot, rp_centered(RP_TEXT_BODY, ink, RP_BOLD), "Best %s", rp_clock_text(best).text);
    RpMedal medal = rp_letters_medal(level, best);
    if (medal != RP_NO_MEDAL)
        rp_letters_draw_medal(list, (RpVec){picture.x + picture.width - 28, picture.y + 28}, 22, medal);
}

static bool is_won(const RpProgress *progress, int level) { return rp_letters_best(progress, level) > 0; }

static bool is_open(const RpProgress *progress, int level) {
    return level == 1 || is_won(progress, level) || is_won(progress, level - 1);
}

void rp_letters_show_levels(RpView *view, const RpPlay *play) {
    rp_show_level_grid(view, &(RpLevelGrid){.option = RP_LETTERS_LEVEL,
                                            .current = ((const RpLetters *)play->state)->level,
                                            .count = RP_LETTERS_LEVELS,
                                            .columns = 4,
                                            .size = {920, 660},
                                            .close_action = RP_LETTERS_CHOOSE,
                                            .note = "Or drop a text file of a, b, c and d on the window.",
                                            .is_open = is_open,
                                            .is_won = is_won,
                                            .draw_card = draw_card});
}
