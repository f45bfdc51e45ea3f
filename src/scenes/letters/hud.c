/* What lies over the paper: the clock, the counts, the ink, and marks that say what is left to do. */
#include "parts/flock/art.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/brush.h"
#include "scenes/letters/view.h"

#include <stdio.h>

#define DOT_SPACING 0.45f /* m */
#define CLEARANCE 1.1f    /* m, round the magnet and the inkwell */
#define FEW_LETTERS 3
#define INK_WIDTH 110.0f
#define TITLE_PADDING 32.0f
#define CLOCK_WIDTH 222.0f
#define LAST_SECONDS 5.0f /* seconds */
#define KEYED_STEPS 40    /* a mouse that rests for less, with a key held, is still in use */

/* Dots that creep along it. */
static void draw_way(const RpView *view, RpPoint from, RpPoint to, float radius, RpColor color) {
    float pulse = (float)fmod(1.2 * view->time, 1);
    RpVec way = rp_between(to, from);
    int dots = (int)((rp_min(rp_length(way), 2 * RP_PAPER_WIDTH) - 2 * CLEARANCE) / DOT_SPACING);
    for (int i = 0; i < dots; i++) {
        RpVec out = rp_scale(rp_direction(way, way), CLEARANCE + DOT_SPACING * ((float)i + 1 - pulse));
        rp_draw_circle(view->list, rp_camera_to_screen(view->camera, rp_moved(to, out)),
                       rp_camera_length(view->camera, radius), color);
    }
}

static void draw_way_home(const RpView *view, const RpPlay *play, const RpMagnet *magnet) {
    RpPoint home = rp_letters_corner(play, magnet->letter)->position;
    RpColor color = rp_letter_color(magnet->letter);
    float pulse = (float)fmod(1.2 * view->time, 1), unit = rp_camera_length(view->camera, 1);
    rp_draw_ring(view->list, rp_camera_to_screen(view->camera, home), unit * (0.95f + 0.5f * pulse), 3,
                 rp_fade(color, 1 - pulse));
    if (((const RpLetters *)play->state)->level.place <= RP_TAUGHT_LEVELS)
        draw_way(view, magnet->position, home, 0.05f, rp_fade(color, 0.4f));
}

/* The last few hide under magnets and among the other letters. */
static void ring_stragglers(const RpView *view, const RpPlay *play, const RpFlock *flock) {
    const RpLetters *game = play->state;
    if (flock->capitals) return;
    const RpBoid *boids = rp_flock_boids(play->world, flock);
    float radius = rp_camera_length(view->camera, 0.4f + 0.04f * sinf(6 * (float)view->time));
    for (const RpBoid *boid = boids; boid < boids + flock->held; boid++) {
        int left = game->left[boid->kind], total = game->total[boid->kind];
        if (boid->sunk || left == total || left > rp_min_int(FEW_LETTERS + total / 50, 5 * FEW_LETTERS)) continue;
        rp_draw_ring(view->list, rp_camera_to_screen(view->camera, rp_boid_place(flock, boid, view->blend)), radius, 2,
                     rp_fade(rp_letter_color(boid->kind), 0.75f));
    }
}

/* A band closes round an inkwell as it fills. Once full it has a lid, unless its magnet is still in hand or it still
 * takes wrong letters. */
static void draw_filling(const RpView *view, const RpPlay *play, int letter) {
    const RpLetters *game = play->state;
    const RpCorner *corner = rp_letters_corner(play, letter);
    if (game->left[letter] == game->total[letter] || corner->word.entry) return;
    RpVec at = rp_camera_to_screen(view->camera, corner->position);
    float reach = rp_camera_length(view->camera, corner->reach), top = (float)RP_PI / 2;
    float turn = 2 * (float)RP_PI * (1 - (float)game->left[letter] / (float)game->total[letter]);
    RpColor color = rp_letter_color(letter);
    rp_draw_arc(view->list, at, reach, top - turn, top, 0.22f * reach, RP_PAPER);
    rp_draw_arc(view->list, at, reach, top - turn, top, 0.14f * reach, color);
    if (game->left[letter] || game->holds == letter || corner->fine > 0) return;
    rp_draw_circle_gradient(view->list, at, 0.9f * reach, rp_lighten(color, 0.15f), rp_darken(color, 0.15f));
    rp_draw_icon(view->list, RP_ICON_CHECK, at, 1.1f * reach, RP_PAPER);
}

/* How full each inkwell is, the ways home, and rings round the last few letters. */
static void draw_guides(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) draw_filling(view, play, letter);
    const RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (magnet && game->left[magnet->letter]) draw_way_home(view, play, magnet);
    const RpFlock *flock;
    for (int i = 0; (flock = rp_part(play->world, RP_PART_FLOCK, i)); i++) {
        RpPoint way[2];
        if (game->level.place <= RP_TAUGHT_LEVELS && rp_letters_way_out(play, flock, way))
            draw_way(view, way[0], way[1], 0.06f, rp_fade(RP_INK, 0.4f));
        ring_stragglers(view, play, flock);
    }
}

/* With the best medal that is still to be had, and for how long. Returns where it ends. */
static float draw_clock(RpDrawList *list, const RpGoal *goal, bool is_fined, float left) {
    int medal = goal->level ? rp_goal_stars_for(goal, goal->value) : 0;
    RpRect plate = {left, RP_EDGE, medal ? CLOCK_WIDTH : 124, RP_BAR_HEIGHT};
    float middle = RP_EDGE + RP_BAR_HEIGHT / 2;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_text(list, (RpVec){left + 16, middle},
                 (RpTextStyle){.size = RP_TEXT_HEADING,
                               .color = is_fined ? rp_lighten(RP_RED, 0.3f) : RP_PAPER,
                               .weight = RP_BOLD},
                 rp_value_text(RP_BY_SECONDS, goal->value).text);
    if (medal) {
        rp_draw_medal(list, (RpVec){left + 124, middle}, 13, medal);
        double limit = goal->thresholds[medal - 1], since = medal < RP_STARS ? goal->thresholds[medal] : 0;
        float spare = (float)(limit - goal->value);
        RpColor color = spare < LAST_SECONDS ? RP_YELLOW : RP_PAPER_DIM;
        rp_draw_textf(list, (RpVec){left + 144, middle - 5}, (RpTextStyle){.size = 14, .color = color}, "%.0f s left",
                      ceilf(spare));
        rp_draw_meter(list, (RpRect){left + 144, middle + 7, 62, 5}, spare / (float)(limit - since), RP_INK_SOFT,
                      color);
    }
    return left + plate.width;
}

static float count_width(const RpLetters *game, int letter) {
    int digits = snprintf(NULL, 0, "%d", game->total[letter]);
    return game->total[letter] ? rp_max(43 + 11.5f * (float)digits, 60) : 0;
}

static float counts_width(const RpLetters *game) {
    float width = 8;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) width += count_width(game, letter);
    return width;
}

static float draw_counts(RpDrawList *list, const RpLetters *game, float left) {
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD};
    float width = counts_width(game), middle = RP_EDGE + RP_BAR_HEIGHT / 2;
    rp_draw_round_rect(list, (RpRect){left, RP_EDGE, width, RP_BAR_HEIGHT}, RP_ROUNDING, RP_PLATE);
    for (int letter = 0; letter < RP_LETTER_KINDS; left += count_width(game, letter++)) {
        if (!game->total[letter]) continue;
        rp_draw_circle(list, (RpVec){left + 23, middle}, 14, rp_letter_color(letter));
        rp_draw_letter(list, (RpVec){left + 23, middle + (letter % 2 ? 2.0f : 0)}, 20, letter, RP_PAPER);
        if (game->left[letter])
            rp_draw_textf(list, (RpVec){left + 43, middle}, style, "%d", game->left[letter]);
        else
            rp_draw_icon(list, RP_ICON_CHECK, (RpVec){left + 53, middle}, 20, rp_lighten(RP_GREEN, 0.3f));
    }
    return left + 8;
}

static void draw_ink(RpDrawList *list, const RpPlay *play, float left) {
    float ink = rp_letters_ink_left(play), middle = RP_EDGE + RP_BAR_HEIGHT / 2;
    RpColor color = ink < RP_LEAST_INK ? rp_lighten(RP_RED, 0.3f) : RP_PAPER;
    rp_draw_round_rect(list, (RpRect){left, RP_EDGE, INK_WIDTH, RP_BAR_HEIGHT}, RP_ROUNDING, RP_PLATE);
    rp_draw_textf(list, (RpVec){left + 14, middle - 5}, (RpTextStyle){.size = 14, .color = color, .weight = RP_BOLD},
                  "%.0f m of line", floorf(ink + RP_LEAST_INK));
    rp_draw_meter(list, (RpRect){left + 14, middle + 7, INK_WIDTH - 28, 5}, ink / play->world->level.ink, RP_INK_SOFT,
                  RP_YELLOW);
}

/* Its price, once there is something to rub out. */
static void point_out_eraser(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    if (game->ink_used == 0 || game->won) return;
    RpVec at = rp_camera_to_screen(view->camera, RP_ERASER_PLACE);
    float radius = rp_camera_length(view->camera, 0.9f);
    bool is_pointed = game->holds == RP_HOLDS_NOTHING && rp_letters_is_on_eraser(game->hand);
    if (is_pointed || rp_letters_ink_left(play) < RP_LEAST_INK) rp_draw_ring(view->list, at, radius, 3, RP_YELLOW);
    char price[16];
    snprintf(price, sizeof price, "+%d s", RP_ERASING_SECONDS);
    rp_draw_label(view->list, (RpVec){at.x, at.y + radius + 8}, rp_centered(14, RP_PAPER, RP_BOLD),
                  (RpPlate){RP_PLATE, 9, 24, 12}, price);
}

/* Until one has been held the magnets pulse, and each shows its key. */
static void point_out_magnets(const RpView *view, const RpPlay *play) {
    bool untouched = !((const RpLettersView *)view->state)->has_held_magnet;
    const RpLetters *game = play->state;
    bool idle = game->holds == RP_HOLDS_NOTHING && !game->won;
    int pointed =
        view->has_pointer && !game->by_keys ? rp_letters_magnet_at(play, game->hand, rp_view_fingertip(view)) : RP_NONE;
    for (int letter = 0; idle && letter < RP_LETTER_KINDS; letter++) {
        if (!game->left[letter] || !rp_letters_small_count(play, letter)) continue;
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

static void give_hints(RpView *view, const RpPlay *play) {
    const RpLettersView *display = view->state;
    bool has_magnets = display->magnet_keys[0];
    if (display->keyed_steps > KEYED_STEPS) {
        if (has_magnets) rp_view_hint_keys(view, display->magnet_keys, "Hold a magnet");
        rp_view_hint_keys(view, "{move}", "Move");
        rp_view_hint(view, RP_LETTERS_PENCIL, "Hold to draw");
    } else {
        rp_view_hint_keys(view, "Drag", has_magnets ? "A magnet, or draw a line" : "Draw a line");
        if (has_magnets) rp_view_hint_keys(view, display->magnet_keys, "Hold a magnet by key");
    }
    if (play->world->level.ink > 0) rp_view_hint(view, RP_LETTERS_ERASE, "Rub out");
    rp_view_hint_keys(view, "{restart}", "Retry");
}

/* The level, a second in. */
static void draw_picture(RpDrawList *list, RpRect area, RpPlay *play) {
    while (play->step < RP_STEPS_PER_SECOND) rp_play_step(play, NULL);
    RpCamera camera = rp_camera_fitting(area, (RpBox){{-9.4, -5.2}, {9.4, 5.2}}, false);
    rp_letters_draw(&(RpView){RP_VIEW_PREVIEW, .state = &(RpLettersView){.bins = false}, .list = list,
                              .camera = &camera, .blend = 1},
                    play);
}

const RpLevelMenuStyle rp_letters_menu_style = {RP_LETTERS_CHOOSE, .columns = 4,
                                                .note = "Or drop a text file of a, b, c and d on the window.",
                                                .draw_picture = draw_picture, .result_delay = 0.9f};

void rp_letters_overlay(RpView *view, const RpPlay *play) {
    static const char *const headings[RP_STARS + 1] = {"All sorted!", "Bronze!", "Silver!", "Gold!"};
    RpLettersView *display = view->state;
    RpGoal goal = rp_letters_goal(play);
    if (rp_level_menu_grid(&display->menu, view, play)) return;
    point_out_magnets(view, play);
    draw_guides(view, play);
    float taken = RP_CORNER_BAR + RP_BAR_HEIGHT + CLOCK_WIDTH + counts_width(play->state) + INK_WIDTH + 5 * RP_EDGE +
                  TITLE_PADDING;
    float left = rp_level_menu_title(&display->menu, view, play, rp_max(view->list->screen.width - taken, 100));
    left = draw_clock(view->list, &goal, display->fined_steps, left) + RP_EDGE;
    left = draw_counts(view->list, play->state, left) + RP_EDGE;
    if (play->world->level.ink > 0) {
        draw_ink(view->list, play, left);
        point_out_eraser(view, play);
    }
    rp_level_menu_result(&display->menu, view, play, headings[rp_goal_stars(&goal)], NULL, 0);
    if (goal.outcome != RP_WON) give_hints(view, play);
}

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_LETTERS_MAGNET},     {RP_PAD_B, RP_LETTERS_MAGNET + 1},
                                        {RP_PAD_X, RP_LETTERS_MAGNET + 2}, {RP_PAD_Y, RP_LETTERS_MAGNET + 3},
                                        {RP_PAD_RT, RP_LETTERS_PENCIL},    {RP_PAD_RB, RP_LETTERS_ERASE}};
static const int listed[] = {RP_LETTERS_CHOOSE, RP_LETTERS_BINS};

static void give_pad_hints(RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    int last = RP_NONE;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->left[letter]) last = letter;
    for (int letter = 0; letter <= last; letter++)
        if (game->left[letter]) rp_view_hint(view, RP_LETTERS_MAGNET + letter, letter == last ? "Hold a magnet" : NULL);
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Move");
    rp_view_hint(view, RP_LETTERS_PENCIL, "Hold to draw");
    if (play->world->level.ink > 0) rp_view_hint(view, RP_LETTERS_ERASE, "Rub out");
}

const RpPadLayout rp_letters_pad_layout = {
    .sticks = {[RP_LEFT_STICK] = "Move the hand"},
    .dpad = "Move the hand",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = give_pad_hints,
};
