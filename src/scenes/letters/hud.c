/* The clock, the counts and the advice. */
#include "parts/flock/art.h"
#include "render/labels.h"
#include "render/world/brush.h"
#include "scenes/letters/look.h"
#include "ui/ui.h"

#include <stdio.h>

#define FADING_STEPS 30
#define HURRY 5.0f     /* seconds */
#define KEYED_STEPS 40 /* a mouse that rests for less, with a key held, is still in use */

/* With the best medal that is still to be had, and for how long. Returns where it ends. */
static float draw_clock(RpDrawList *list, const RpGoal *goal, float left) {
    int medal = goal->level ? rp_goal_stars_for(goal, goal->value) : 0;
    RpRect plate = {left, RP_EDGE, medal ? 222 : 124, RP_BAR_HEIGHT};
    float middle = RP_EDGE + RP_BAR_HEIGHT / 2;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_text(list, (RpVec){left + 16, middle},
                 (RpTextStyle){.size = RP_TEXT_HEADING, .color = RP_PAPER, .weight = RP_BOLD},
                 rp_value_text(RP_BY_SECONDS, goal->value).text);
    if (medal) {
        rp_draw_medal(list, (RpVec){left + 124, middle}, 13, medal);
        double limit = goal->thresholds[medal - 1], since = medal < RP_STARS ? goal->thresholds[medal] : 0;
        float spare = (float)(limit - goal->value);
        RpColor color = spare < HURRY ? RP_YELLOW : RP_PAPER_DIM;
        rp_draw_textf(list, (RpVec){left + 144, middle - 5}, (RpTextStyle){.size = 14, .color = color}, "%.0f s left",
                      ceilf(spare));
        rp_draw_meter(list, (RpRect){left + 144, middle + 7, 62, 5}, spare / (float)(limit - since), RP_INK_SOFT,
                      color);
    }
    return left + plate.width;
}

static void draw_counts(RpDrawList *list, const RpLetters *game, float left) {
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD};
    float widths[RP_LETTER_KINDS], width = 8, middle = RP_EDGE + RP_BAR_HEIGHT / 2;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        int digits = snprintf(NULL, 0, "%d", game->total[letter]);
        width += widths[letter] = game->total[letter] ? 43 + 11.5f * (float)rp_max_int(digits, 2) : 0;
    }
    rp_draw_round_rect(list, (RpRect){left, RP_EDGE, width, RP_BAR_HEIGHT}, RP_ROUNDING, RP_PLATE);
    for (int letter = 0; letter < RP_LETTER_KINDS; left += widths[letter++]) {
        if (!game->total[letter]) continue;
        rp_draw_circle(list, (RpVec){left + 23, middle}, 14, rp_letter_color(letter));
        rp_draw_letter(list, (RpVec){left + 23, middle + (letter % 2 ? 2.0f : 0)}, 20, letter, RP_PAPER);
        if (game->left[letter])
            rp_draw_textf(list, (RpVec){left + 43, middle}, style, "%d", game->left[letter]);
        else
            rp_draw_icon(list, RP_ICON_CHECK, (RpVec){left + 53, middle}, 20, rp_lighten(RP_GREEN, 0.3f));
    }
}

/* Until one has been held the magnets beckon, and each shows its key. */
static void point_out_magnets(const RpView *view, const RpPlay *play) {
    bool untouched = !((const RpLettersLook *)view->state)->magnet_steps;
    const RpLetters *game = play->state;
    bool idle = game->holds == RP_HOLDS_NOTHING && !game->won;
    int pointed =
        view->has_pointer && !game->by_keys ? rp_letters_magnet_at(play, game->hand, rp_view_fingertip(view)) : RP_NONE;
    for (int letter = 0; idle && letter < RP_LETTER_KINDS; letter++) {
        if (!game->left[letter]) continue;
        RpVec at = rp_camera_to_screen(view->camera, rp_letters_magnet(play, letter)->position);
        float radius = rp_camera_length(view->camera, 0.85f), pulse = (float)fmod(0.9 * view->time, 1);
        if (letter == pointed)
            rp_draw_ring(view->list, at, radius, 3, RP_YELLOW);
        else if (untouched)
            rp_draw_ring(view->list, at, radius * (0.9f + 0.4f * pulse), 3, rp_fade(RP_YELLOW, 1 - pulse));
        RpKeyName key =
            view->on_pad
                ? rp_key_name_of(rp_pad_cap(rp_pad_button_for(&rp_letters_pad_layout, RP_LETTERS_MAGNET + letter)))
                : rp_keys_name(view->keys, RP_LETTERS_MAGNET + letter);
        if (key.text[0] && (untouched || game->by_keys))
            rp_draw_key_hint(view->list,
                             (RpVec){at.x - rp_key_hint_width(view->list, key.text, NULL) / 2, at.y + radius + 10},
                             key.text, NULL);
    }
}

static void draw_advice(RpDrawList *list, const RpPlay *play, int steps_left) {
    const char *advice = rp_world_text(play->world, play->world->level.hint);
    if (!*advice) return;
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_INK, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};
    RpRect note = rp_rect_around((RpVec){list->screen.width / 2, 104}, rp_text_width(list, style, advice) + 40, 42);
    list->opacity = rp_clamp((float)steps_left / FADING_STEPS, 0, 1);
    rp_draw_rect_shadow(list, rp_rect_moved(note, 1, 3), 3, 8, RP_SHADOW);
    rp_draw_round_rect(list, note, 3, rp_lighten(RP_YELLOW, 0.45f));
    rp_draw_text(list, rp_rect_center(note), style, advice);
    list->opacity = 1;
}

static void name_controls(RpView *view) {
    const RpLettersLook *look = view->state;
    if (look->keyed_steps > KEYED_STEPS) {
        rp_view_hint_keys(view, look->magnet_keys, "Hold a magnet");
        rp_view_hint_keys(view, "{move}", "Move");
        rp_view_hint(view, RP_LETTERS_PENCIL, "Hold to draw");
    } else {
        rp_view_hint_keys(view, "Drag", "A magnet, or draw a line");
        rp_view_hint_keys(view, look->magnet_keys, "Hold a magnet by key");
    }
    rp_view_hint_keys(view, "{restart}", "Retry");
}

/* The level, a second in. */
static void draw_picture(RpDrawList *list, RpRect area, RpPlay *play) {
    while (play->step < RP_STEPS_PER_SECOND) rp_play_step(play, NULL);
    RpCamera camera = rp_camera_fitting(area, (RpBox){{-9.4, -5.2}, {9.4, 5.2}}, false);
    rp_letters_draw(&(RpView){.state = &(RpLettersLook){.bins = false}, .list = list, .camera = &camera, .blend = 1},
                    play);
}

const RpLevelMenuStyle rp_letters_menu_style = {RP_LETTERS_CHOOSE, .columns = 4,
                                                .note = "Or drop a text file of a, b, c and d on the window.",
                                                .draw_picture = draw_picture, .result_delay = 0.9f};

void rp_letters_overlay(RpView *view, const RpPlay *play) {
    static const char *const headings[RP_STARS + 1] = {"All sorted!", "Bronze!", "Silver!", "Gold!"};
    RpLettersLook *look = view->state;
    RpGoal goal = rp_letters_goal(play);
    if (rp_level_menu_grid(&look->menu, view, play)) return;
    point_out_magnets(view, play);
    rp_letters_draw_guides(view, play);
    float left = rp_level_menu_title(&look->menu, view, play, 170);
    draw_counts(view->list, play->state, draw_clock(view->list, &goal, left) + RP_EDGE);
    rp_level_menu_result(&look->menu, view, play, headings[rp_goal_stars(&goal)], NULL, 0);
    if (goal.outcome == RP_WON) return;
    int steps_left = RP_ADVICE_STEPS + FADING_STEPS - look->magnet_steps;
    if (steps_left > 0) draw_advice(view->list, play, steps_left);
    name_controls(view);
}
