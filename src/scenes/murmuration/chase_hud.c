/* What shows how the chase stands. */
#include "play/menus.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/view.h"

#include <stdio.h>

#define GAUGE_HEIGHT 190.0f /* with room for a tag */
#define WIDEST_PLATE 400.0f
#define SIGHT_AHEAD 18.0f    /* m */
#define CATCH_SHOWS_FOR 1.1f /* seconds, like the next */
#define RESULT_DELAY 0.6f
#define FEATHERS 14
#define PREY RP_RGB(0xffe14d)

void rp_draw_tag(const RpView *view, RpVec3 point, float height, const char *name, RpColor color) {
    const RpMurmurationView *display = view->state;
    RpVec3 seen = rp_camera3_to_view(&display->camera, point);
    /* What is behind is reached by turning to its side. */
    if (seen.z < RP_NEAR_PLANE) seen = (RpVec3){copysignf(10, seen.x), 0, RP_NEAR_PLANE};
    RpRect screen = view->list->screen;
    RpVec target = rp_camera3_project(&display->camera, seen);
    RpVec at = {rp_clamp(target.x, display->hides_sliders ? 46 : RP_SLIDERS_WIDTH + 52, screen.width - 46),
                rp_clamp(target.y - 24 - rp_min(height * display->camera.focal / seen.z, 60), RP_CORNER_BAR + 40,
                         screen.height - 120)};
    if (at.y < GAUGE_HEIGHT) at.x = rp_min(at.x, screen.width - RP_GAUGE_WIDTH - 52);
    RpTextStyle style = rp_centered(15, RP_PAPER, RP_BOLD);
    RpPlate plate = {color, 10, 23, 11};
    float half = rp_label_rect(view->list, at, style, plate, name).width / 2;
    RpVec way = rp_direction(rp_sub(target, at), (RpVec){0, 1});
    RpVec nib[] = {rp_add(at, (RpVec){(half + 16) * way.x, 20 * way.y}), rp_add_scaled(at, rp_left(way), 9),
                   rp_add_scaled(at, rp_right(way), 9)};
    rp_draw_polygon(view->list, nib, RP_COUNT(nib), color);
    rp_draw_label(view->list, at, style, plate, name);
}

/* Its ring is as wide as the hawk's reach, and runs down as it recovers. */
static void mark_straggler(const RpView *view, const RpMurmuration *game, int slot) {
    const RpCamera3 *camera = &((const RpMurmurationView *)view->state)->camera;
    RpVec3 place = rp_position_between_steps(&game->chase.stragglers[slot], view->blend);
    RpVec3 seen = rp_camera3_to_view(camera, place);
    char distance[16];
    snprintf(distance, sizeof distance, "%.0f m",
             rp_vec3_length(rp_vec3_between(rp_position_of(&game->hawk.boid), place)));
    rp_draw_tag(view, place, RP_TALON_REACH, distance, rp_darken(RP_ORANGE, 0.3f));
    if (seen.z < RP_TALON_REACH) return;
    RpVec at = rp_camera3_project(camera, seen);
    float radius = rp_clamp(0.8f * RP_TALON_REACH * camera->focal / seen.z, 11, 60), top = (float)RP_PI / 2;
    rp_draw_ring(view->list, at, radius, 5, rp_fade(RP_INK, 0.5f));
    rp_draw_arc(view->list, at, radius, top, top + 2 * (float)RP_PI * game->chase.straggling[slot] / RP_STRAGGLES_FOR,
                3, PREY);
}

static RpColor stamina_color(const RpChase *chase) { return chase->is_winded ? RP_RED : RP_GREEN; }

/* Where the hawk is heading, with its stamina beside that. */
static void draw_sight(const RpView *view, const RpMurmuration *game) {
    const RpCamera3 *camera = &((const RpMurmurationView *)view->state)->camera;
    const RpBoid *hawk = &game->hawk.boid;
    RpVec3 ahead = rp_vec3_add_scaled(rp_position_between_steps(hawk, view->blend), rp_velocity_of(hawk),
                                      SIGHT_AHEAD / (rp_vec3_length(rp_velocity_of(hawk)) + 0.01f));
    RpVec3 seen = rp_camera3_to_view(camera, ahead);
    if (seen.z < RP_NEAR_PLANE) return;
    RpVec at = rp_camera3_project(camera, seen);
    rp_draw_icon(view->list, RP_ICON_PLUS, at, 22, RP_INK);
    rp_draw_icon(view->list, RP_ICON_PLUS, at, 17, RP_PAPER);
    if (game->chase.fatigue == 0) return;
    rp_draw_arc(view->list, at, 34, -0.8f, 0.8f, 6, rp_fade(RP_INK, 0.5f));
    rp_draw_arc(view->list, at, 34, -0.8f, 0.81f - 1.6f * game->chase.fatigue, 4, stamina_color(&game->chase));
}

static void draw_feathers(const RpView *view, const RpMurmuration *game) {
    const RpMurmurationView *display = view->state;
    RpVec3 seen = rp_camera3_to_view(&display->camera, rp_position_between_steps(&game->hawk.boid, view->blend));
    float age = display->since_catch / CATCH_SHOWS_FOR;
    if (age >= 1 || seen.z < RP_NEAR_PLANE) return;
    RpVec at = rp_camera3_project(&display->camera, seen);
    for (int i = 0; i < FEATHERS; i++) {
        float turn = 2.4f * (float)i, out = (70 + 12 * (float)i) * rp_ease_out(age);
        RpVec place = {at.x + out * cosf(turn), at.y + out * sinf(turn) + 50 * age * age};
        rp_draw_ellipse(view->list, place, (RpVec){13, 4}, turn + 5 * age, rp_fade(i % 3 ? RP_INK : RP_PAPER, 1 - age));
    }
    RpTextStyle style = rp_centered(36, rp_fade(PREY, 3 * (1 - age)), RP_BOLD);
    style.shadow = rp_fade(RP_INK, 1 - age);
    rp_draw_text(view->list, (RpVec){at.x, at.y - 90 - 40 * age}, style, "Caught!");
}

static void draw_meter_row(RpDrawList *list, RpRect row, const char *label, float share, RpColor color) {
    float middle = rp_rect_center(row).y;
    rp_draw_text(list, (RpVec){row.x, middle}, (RpTextStyle){RP_TEXT_SMALL, RP_PAPER_DIM, .weight = RP_BOLD}, label);
    rp_cut_left(&row, 92, 0);
    rp_draw_meter(list, (RpRect){row.x, middle - 3.5f, row.width, 7}, share, RP_INK_SOFT, rp_fade(color, 100 * share));
}

/* Between the button of the sliders and the gauge of panic. */
static void draw_plate(const RpView *view, const RpPlay *play) {
    const RpChase *chase = &((const RpMurmuration *)play->state)->chase;
    RpDrawList *list = view->list;
    RpGoal goal = rp_chase_goal(play);
    float left = RP_SLIDERS_WIDTH + 2 * RP_EDGE, right = list->screen.width - RP_GAUGE_WIDTH - 2 * RP_EDGE;
    float width = rp_min(right - left, WIDEST_PLATE);
    RpRect plate = {rp_clamp((list->screen.width - width) / 2, left, right - width), RP_EDGE, width, 56};
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    plate = rp_rect_inset(plate, 8);

    RpVec score = rp_rect_center(rp_cut_left(&plate, 104, RP_GAP));
    int stars = rp_goal_stars_for(&goal, goal.value);
    RpTextStyle style = rp_centered(RP_TEXT_BODY, RP_PAPER, RP_BOLD);
    if (stars < RP_STARS)
        rp_draw_textf(list, (RpVec){score.x, score.y - 10}, style, "Caught %d/%.0f", chase->caught,
                      goal.thresholds[stars]);
    else
        rp_draw_textf(list, (RpVec){score.x, score.y - 10}, style, "Caught %d", chase->caught);
    for (int i = 0; i < RP_STARS; i++)
        rp_draw_star(list, (RpVec){score.x + 22 * (float)(i - 1), score.y + 11}, 19, i < stars, RP_INK_SOFT);

    int steps_left = RP_DAYLIGHT_STEPS - chase->clock;
    char dusk[24];
    snprintf(dusk, sizeof dusk, "Dusk in %d s", (steps_left + RP_STEPS_PER_SECOND - 1) / RP_STEPS_PER_SECOND);
    rp_cut_right(&plate, 8, 0);
    draw_meter_row(list, rp_cut_top(&plate, 20, 0), chase->is_winded ? "Winded" : "Stamina", 1 - chase->fatigue,
                   stamina_color(chase));
    draw_meter_row(list, plate, steps_left ? dusk : "Dusk", (float)steps_left / RP_DAYLIGHT_STEPS, RP_YELLOW);
}

void rp_draw_chase(const RpView *view, const RpPlay *play) {
    const RpMurmuration *game = play->state;
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++)
        if (game->chase.straggling[i] > 0) mark_straggler(view, game, i);
    if (((const RpMurmurationView *)view->state)->ride == RP_RIDE_HAWK) draw_sight(view, game);
    draw_feathers(view, game);
    draw_plate(view, play);
}

void rp_show_chase_result(RpView *view, const RpPlay *play) {
    RpMurmurationView *display = view->state;
    RpGoal goal = rp_chase_goal(play);
    RpDrawList *list = view->list;
    display->result_age = goal.outcome == RP_PLAYING ? 0 : display->result_age + view->elapsed;
    enum { FLY_ON, AGAIN };
    RpResultCard card = {
        display->result_age - RESULT_DELAY,
        {440, 350},
        .choices = {{"Fly on", .icon = RP_ICON_PLAY}, {"Again", RP_ICON_RESTART, .look = RP_BUTTON_PRIMARY}}};
    if (card.age < 0 || display->flies_on) return;
    int stars = rp_goal_stars(&goal);
    RpVec top = rp_begin_result_card(view, &card), line = {top.x, top.y + 226};
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    rp_draw_text(list, (RpVec){top.x, top.y + 48}, rp_centered(36, RP_INK, RP_BOLD),
                 stars ? "Fed by dusk!" : "A hungry night");
    for (int i = 0; i < RP_STARS; i++)
        rp_draw_star(list, (RpVec){top.x + 84 * (float)(i - 1), top.y + 120}, 76, i < stars, RP_PAPER_DIM);
    rp_draw_textf(list, (RpVec){top.x, top.y + 188}, rp_centered(32, RP_INK, RP_BOLD), "%.0f caught", goal.value);
    if (goal.level)
        rp_draw_record_note(view, line, false, rp_value_text(RP_BY_SCORE, view->best_before).text);
    else
        rp_draw_text(list, line, note, "Only the usual flock sets a record");
    if (stars < RP_STARS)
        rp_draw_textf(list, (RpVec){line.x, line.y + 24}, note, "The %s star is at %.0f", stars ? "next" : "first",
                      goal.thresholds[stars]);
    int chosen = rp_end_result_card(view, &card);
    display->flies_on = chosen == FLY_ON;
    if (chosen == AGAIN) rp_view_send(view, rp_command_restart(RP_NONE, 0));
}
