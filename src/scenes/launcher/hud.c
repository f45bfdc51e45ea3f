/* What lies over the world: the shots, the score, the advice, the aim, the hints and the result. */
#include "parts/coin/coin.h"
#include "parts/ragdoll/face_art.h"
#include "parts/target/target.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/launcher/view.h"

#include <stdio.h>
#include <string.h>

#define AIM_WIDTH 184.0f
#define AIM_LINE 20.0f
#define SCORE_WIDTH 236.0f
#define RESULT_ROOM 560.0f /* at the left, for the card */

/* What a press does now that a shot is under way; NULL if nothing. */
static const char *press_effect(const RpPlay *play) {
    if (rp_launcher_can_use_power(play)) return rp_build_words(rp_launcher_ragdoll(play)->build)->use;
    if (rp_launcher_can_end_power(play)) return rp_build_words(rp_launcher_ragdoll(play)->build)->end;
    if (rp_launcher_can_tuck(play)) return "Tuck into a ball";
    if (!rp_launcher_can_hurry(play)) return NULL;
    return ((const RpLauncher *)play->state)->outcome == RP_WON ? "Carry on" : "Next ragdoll";
}

static bool has_choice(const RpPlay *play) {
    RpBuild waiting[8];
    int count = rp_min_int(rp_launcher_waiting(play, waiting, RP_COUNT(waiting)), RP_COUNT(waiting));
    while (count && waiting[count - 1] == ((const RpLauncher *)play->state)->build) count--;
    return count > 0;
}

static void give_hints(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->aim == RP_AIM_KEYS) {
        rp_view_hint(view, RP_ACTION_FIRE, "Fire");
        rp_view_hint(view, RP_ACTION_UP, "Higher");
        rp_view_hint(view, RP_ACTION_DOWN, "Lower");
        rp_view_hint(view, RP_ACTION_LEFT, "Harder");
        rp_view_hint(view, RP_ACTION_RIGHT, "Softer");
        rp_view_hint(view, RP_ACTION_CANCEL, "Cancel");
    } else if (game->aim != RP_AIM_NONE) {
        rp_view_hint_keys(view, "Let go", "Fire");
        rp_view_hint(view, RP_ACTION_SECONDARY, "Cancel");
    } else if (game->turn == RP_TURN_LOADED) {
        rp_view_hint_keys(view, "Drag", "Pull the sling, or look round");
        rp_view_hint(view, RP_ACTION_FIRE, "Aim by keys");
        if (has_choice(play)) rp_view_hint(view, RP_ACTION_SWAP, "Swap");
        rp_view_hint_keys(view, "Wheel", "Zoom");
    } else if (press_effect(play)) {
        rp_view_hint(view, RP_ACTION_PRIMARY, "or");
        rp_view_hint(view, RP_ACTION_FIRE, press_effect(play));
        if (rp_launcher_can_use_power(play) && rp_launcher_can_tuck(play)) rp_view_hint(view, RP_ACTION_TUCK, "Tuck");
        if (rp_launcher_can_end_power(play) && game->build == RP_BUILD_BOUNCY)
            rp_view_hint_keys(view, "{left} {right} {up} {down}", "Aim");
    }
    if (game->aim == RP_AIM_NONE && rp_launcher_has_fired(play)) rp_view_hint_keys(view, "{restart}", "Retry");
    if (game->aim == RP_AIM_NONE && play->setup.file[0]) rp_view_hint_keys(view, "{workshop}", "Edit");
}

/* Names the controls that matter now, and says what a drag does. */
static void update_controls(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    /* A press that has just cancelled or fired must not turn into a pan. */
    if ((game->aim != RP_AIM_NONE && game->aim != RP_AIM_KEYS) || rp_launcher_can_use_power(play) ||
        rp_launcher_can_end_power(play))
        view->drag_pans = false;
    else if (!rp_play_holds(play, 0, RP_ACTION_PRIMARY))
        view->drag_pans = true;
    give_hints(view, play);
}

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_ACTION_FIRE},
                                        {RP_PAD_B, RP_ACTION_CANCEL},
                                        {RP_PAD_X, RP_ACTION_TUCK},
                                        {RP_PAD_Y, RP_ACTION_LEVELS},
                                        {RP_PAD_RB, RP_ACTION_SWAP}};
static const int listed[] = {RP_ACTION_LEVELS};

static void give_pad_hints(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->aim != RP_AIM_NONE) {
        rp_view_hint(view, RP_ACTION_FIRE, "Fire");
        rp_view_hint_pad(view, RP_PAD_DPAD, "Fine aim");
        if (game->aim == RP_AIM_KEYS) rp_view_hint(view, RP_ACTION_CANCEL, "Cancel");
    } else if (game->turn == RP_TURN_LOADED) {
        rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Pull the sling back");
        rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Look round");
        if (has_choice(play)) rp_view_hint(view, RP_ACTION_SWAP, "Swap");
        rp_view_hint(view, RP_ACTION_LEVELS, "Levels");
    } else if (press_effect(play)) {
        rp_view_hint(view, RP_ACTION_FIRE, press_effect(play));
        if (rp_launcher_can_use_power(play) && rp_launcher_can_tuck(play)) rp_view_hint(view, RP_ACTION_TUCK, "Tuck");
        if (rp_launcher_can_end_power(play) && game->build == RP_BUILD_BOUNCY)
            rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Aim");
    }
}

const RpPadLayout rp_launcher_pad_layout = {
    .sticks = {[RP_LEFT_STICK] = "Pull the sling back"},
    .dpad = "Aim finely",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .zooms = true,
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = give_pad_hints,
};

/* A click anywhere is the power, so a finger needs a button only to tuck. */
static void show_flight_controls(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    if (game->turn != RP_TURN_SHOT || view->on_pad || view->has_timeline || game->outcome != RP_PLAYING) return;
    RpRect button = {RP_EDGE, view->list->screen.height - RP_HINT_BAR - 58, 120, 52};
    RpButton tuck = {"Tuck", .look = RP_BUTTON_DARK, .disabled = !rp_launcher_can_tuck(play)};
    if (rp_ui_button(view->ui, button, tuck)) rp_view_tap(view, RP_ACTION_TUCK);
    if (!rp_launcher_can_use_power(play) && !rp_launcher_can_end_power(play)) return;
    char text[64];
    snprintf(text, sizeof text, "%s: %s",
             game->build != RP_BUILD_BOUNCY ? "Click anywhere"
             : game->is_darting_by_pointer  ? "Let go"
                                            : "Click a spot",
             game->build == RP_BUILD_BOUNCY ? "Dart there" : press_effect(play));
    RpTextStyle style = {RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD};
    rp_draw_label(view->list, (RpVec){view->list->screen.width / 2, button.y + 30}, style,
                  (RpPlate){RP_YELLOW, 20, 42, 21}, text);
}

static void draw_score(const RpView *view, const RpPlay *play) {
    const RpLauncherView *display = view->state;
    RpGoal goal = rp_launcher_goal(play);
    RpDrawList *list = view->list;
    RpRect plate = {list->screen.width - RP_EDGE - SCORE_WIDTH, RP_EDGE, SCORE_WIDTH, 76};
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    RpTextStyle style = {
        .size = RP_TEXT_HEADING, .color = RP_PAPER, .weight = RP_BOLD, .align = RP_ALIGN_RIGHT, .max_width = 140};
    RpValueText score = rp_value_text(RP_BY_SCORE, display->shown_score);
    rp_draw_text(list, (RpVec){plate.x + plate.width - 16, plate.y + 24}, style, score.text);
    bool is_dismount = rp_launcher_is_dismount(play);
    const RpLauncher *game = play->state;
    rp_draw_icon(list, is_dismount ? RP_ICON_PLUS : RP_ICON_TARGET, (RpVec){plate.x + 26, plate.y + 24}, 22,
                 rp_lighten(RP_RED, 0.25f));
    rp_draw_textf(list, (RpVec){plate.x + 43, plate.y + 24},
                  (RpTextStyle){.size = 20, .color = RP_PAPER, .weight = RP_BOLD}, "%d",
                  is_dismount ? rp_count_fractures(game->injuries) : rp_targets_left(play->world));

    RpRect bar = {plate.x + 24, plate.y + 51, plate.width - 48, 7};
    int stars = goal.conditions[RP_STARS - 1].name ? RP_STARS - 1 : RP_STARS;
    float most = (float)fmax(goal.thresholds[stars - 1], 1);
    rp_draw_meter(list, bar, rp_min(display->shown_score / most, 1), RP_INK_SOFT, RP_YELLOW);
    for (int star = 1; star <= stars; star++) {
        float share = rp_min((float)goal.thresholds[star - 1] / most, star == stars ? 1 : 0.86f);
        RpVec at = {bar.x + bar.width * share, bar.y + 3};
        rp_draw_icon(list, RP_ICON_STAR, at, 28, RP_INK);
        rp_draw_star(list, at, 21, rp_goal_earned(&goal) >> (star - 1) & 1, RP_SLATE);
    }
}

/* Under the score. "Name: rule" has the name in bold. Returns where the next plate can start. */
static float draw_challenge(const RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    RpStarCondition challenge = rp_launcher_goal(play).conditions[RP_STARS - 1];
    RpDrawList *list = view->list;
    RpRect plate = {list->screen.width - RP_EDGE - SCORE_WIDTH, RP_EDGE + 82, SCORE_WIDTH, 34};
    if (!challenge.name) return plate.y;
    const char *colon = strstr(challenge.name, ": "), *rule = colon ? colon + 2 : challenge.name;
    char sentence[256];
    snprintf(sentence, sizeof sentence, "%s", rule);
    if (*sentence >= 'a' && *sentence <= 'z') *sentence += 'A' - 'a';
    RpTextStyle small = {RP_TEXT_SMALL, RP_PAPER_DIM, .weight = RP_REGULAR};
    RpRect words = {plate.x + 14, plate.y + 31, plate.width - 24, 0};
    words.height = rp_min(rp_paragraph_height(list, words.width, small, sentence), 4 * RP_TEXT_SMALL * RP_LINE_SPACING);
    plate.height += words.height + 5;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    RpVec at = {plate.x + 24, plate.y + 18};
    if (game->challenge.is_spoilt && !challenge.is_met)
        rp_draw_icon(list, RP_ICON_CLOSE, at, 17, RP_RED);
    else
        rp_draw_star(list, at, 21, challenge.is_met, RP_SLATE);
    int coins = rp_part_count(play->world, RP_PART_COIN);
    RpTextStyle bold = {15, RP_PAPER, RP_BOLD, .max_width = plate.width - (coins ? 90.0f : 50.0f)};
    rp_draw_textf(list, (RpVec){at.x + 17, at.y}, bold, "%.*s", colon ? (int)(colon - challenge.name) : 9,
                  colon ? challenge.name : "Challenge");
    if (coins)
        rp_draw_textf(list, (RpVec){plate.x + plate.width - 12, at.y},
                      (RpTextStyle){15, RP_YELLOW, RP_BOLD, .align = RP_ALIGN_RIGHT}, "%d/%d",
                      rp_coins_taken(play->world), coins);
    rp_draw_push_clip(list, words);
    rp_draw_paragraph(list, words, small, sentence);
    rp_draw_pop_clip(list);
    return plate.y + plate.height + 6;
}

static void draw_wind(const RpView *view, const RpPlay *play) {
    RpVec wind = rp_physics_settings(play->world->physics)->wind;
    if (rp_length(wind) == 0) return;
    RpRect plate = {RP_EDGE, RP_CORNER_BAR + 72, 168, 34};
    RpVec at = {plate.x + 30, plate.y + 17}, way = rp_scale(rp_direction((RpVec){wind.x, -wind.y}, wind), 15);
    rp_draw_round_rect(view->list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_arrow(view->list, rp_sub(at, way), rp_add(at, way), 4, RP_SKY);
    rp_draw_textf(view->list, (RpVec){at.x + 28, at.y}, (RpTextStyle){15, RP_PAPER, RP_BOLD, .max_width = 104},
                  "Wind %.0f m/s", (double)rp_length(wind));
}

/* The level's advice, until the first shot, and again after one that knocked nothing down. */
static void draw_advice(const RpView *view, const RpPlay *play) {
    const RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    const RpLevel *level = &play->world->level;
    bool wanted = !rp_launcher_has_fired(play) || rp_targets_left(play->world) == display->targets_at_shot;
    if (!level->hint.entry || !wanted || game->turn != RP_TURN_LOADED || game->aim != RP_AIM_NONE || view->has_timeline)
        return;
    RpDrawList *list = view->list;
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_INK, .align = RP_ALIGN_CENTER};
    float width =
        rp_min(rp_text_width(list, style, rp_world_text(play->world, level->hint)) + 2, list->screen.width - 140);
    float height = rp_paragraph_height(list, width, style, rp_world_text(play->world, level->hint)),
          arrival = rp_ease_out(2.5f * display->since_start);
    RpRect text = {(list->screen.width - width) / 2, list->screen.height - RP_HINT_BAR - height - 13 * arrival, width,
                   height};
    list->opacity = arrival;
    rp_draw_round_rect(list, (RpRect){text.x - 18, text.y - 7, width + 36, height + 14}, RP_ROUNDING, RP_PAPER);
    rp_draw_paragraph(list, text, style, rp_world_text(play->world, level->hint));
    list->opacity = 1;
}

/* In tenths of a degree, so that a level shot never reads -0.0. */
static double shown_degrees(double angle) { return (double)lround(angle * 1800 / RP_PI) / 10; }

/* Over the sling, with the last shot's figures to correct by. */
static void draw_aim(const RpView *view, const RpPlay *play) {
    const RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    const RpSling *sling = rp_launcher_sling(play);
    if (!rp_sling_is_drawn(play->world, sling)) return;
    RpVec at = rp_add_scaled(rp_camera_to_screen(view->camera, sling->position), (RpVec){-1.2f, -2.2f},
                             rp_launcher_metre(view));
    at.x = rp_max(at.x, AIM_WIDTH / 2 + RP_EDGE);
    float more = display->trail_count ? AIM_LINE : 0;
    rp_draw_round_rect(view->list, rp_rect_around((RpVec){at.x, at.y - more / 2}, AIM_WIDTH, 28 + more), 14, RP_PLATE);
    rp_draw_textf(view->list, at, rp_centered(RP_TEXT_SMALL, RP_PAPER, RP_BOLD), "%.1f\u00b0   %.0f%%   %.1f m/s",
                  shown_degrees(game->angle), 100.0 * game->power,
                  (double)rp_length(rp_sling_velocity(play->world, sling)));
    if (display->trail_count)
        rp_draw_textf(view->list, (RpVec){at.x, at.y - more}, rp_centered(RP_TEXT_SMALL, RP_PAPER_DIM, RP_REGULAR),
                      "Last: %.1f\u00b0   %.0f%%", shown_degrees(display->last_aim.x), 100 * display->last_aim.y);
}

/* The narrowest that takes no more lines than `widest` does, so that no word is left alone on the last. */
static float balanced_width(RpDrawList *list, RpTextStyle style, const char *text, float widest) {
    float height = rp_paragraph_height(list, widest, style, text), width = widest;
    while (width > widest / 2 && rp_paragraph_height(list, width - 20, style, text) <= height) width -= 20;
    return width;
}

static void draw_loss(const RpView *view, const RpPlay *play, RpVec top) {
    const char *hint = rp_world_text(play->world, play->world->level.hint);
    RpDrawList *list = view->list;
    int left = rp_targets_left(play->world);
    const RpLauncher *game = play->state;
    RpVec line = {top.x, top.y + 216};
    RpTextStyle verdict = rp_centered(RP_TEXT_HEADING, RP_INK, RP_BOLD);
    rp_draw_portrait(list, (RpVec){top.x, top.y + 144}, 42, game->build, RP_MOOD_DAZED, (float)view->time);
    if (rp_launcher_is_dismount(play))
        rp_draw_textf(list, line, verdict, "%s of the %s for a star", rp_value_text(RP_BY_SCORE, game->score).text,
                      rp_value_text(RP_BY_SCORE, play->world->level.stars[0]).text);
    else
        rp_draw_textf(list, line, verdict, "%d %s still standing", left, left == 1 ? "target is" : "targets are");
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    float width = balanced_width(list, note, hint, 410);
    RpRect advice = {top.x - width / 2, top.y + 240, width, 2 * RP_TEXT_BODY * RP_LINE_SPACING};
    rp_draw_push_clip(list, advice);
    rp_draw_paragraph(list, advice, note, hint);
    rp_draw_pop_clip(list);
}

static void show_dismount_result(RpView *view, const RpPlay *play) {
    static const char *const headings[RP_STARS + 1] = {"Barely a scratch", "Ouch!", "Crunch!", "What a rumpus!"};
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    RpGoal goal = rp_launcher_goal(play);
    char remark[48];
    snprintf(remark, sizeof remark, "%d of %d bones fractured", rp_count_fractures(game->injuries), RP_LIMBS);
    rp_level_menu_result(&display->menu, view, play, headings[rp_goal_stars(&goal)], remark, -1);
    RpRect room = view->list->screen;
    rp_cut_left(&room, RESULT_ROOM, 0);
    rp_cut_bottom(&room, RP_HINT_BAR, 0);
    if (game->turn == RP_TURN_OVER && room.width > SCORE_WIDTH)
        rp_show_xray(&display->xray, view, play->world,
                     rp_rect_around(rp_rect_center(room), rp_min(room.width - 2 * RP_MARGIN, 760),
                                    rp_min(room.height - 2 * RP_MARGIN, 500)));
}

/* The card goes on the sling's side, where it hides no wreckage. */
static void show_result(RpView *view, const RpPlay *play) {
    static const char *const headings[RP_STARS + 1] = {"Out of ragdolls", "Cleared!", "Smashing!", "What a rumpus!"};
    RpLauncherView *display = view->state;
    RpGoal goal = rp_launcher_goal(play);
    int spare = ((const RpLauncher *)play->state)->shots_left;
    char remark[48] = "With the very last shot";
    if (spare) snprintf(remark, sizeof remark, "With %d %s to spare", spare, spare == 1 ? "shot" : "shots");
    bool sling_at_left = 2 * rp_launcher_sling(play)->position.x < display->home.low.x + display->home.high.x;
    rp_level_menu_result(&display->menu, view, play, headings[rp_goal_stars(&goal)], remark, sling_at_left ? -1 : 1);
}

/* Closer than the view for aiming, without the sling. */
static void draw_picture(RpDrawList *list, RpRect area, RpPlay *play) {
    const RpLauncher *game = play->state;
    RpBox box = rp_launcher_level_box(play->world);
    if (!rp_launcher_is_dismount(play)) box.low.x += 0.33 * (box.high.x - box.low.x);
    box.low.y += 2.2;
    box.high.y -= 1.5;
    RpCamera camera = rp_camera_fitting(area, box, true);
    rp_draw_landscape(list, &camera, play->world, rp_launcher_daylight(game), 40.0 * game->level.number);
    rp_draw_world(list, &camera, play->world, 1);
}

const RpLevelMenuStyle rp_launcher_menu_style = {RP_ACTION_LEVELS, .columns = 5, .draw_picture = draw_picture,
                                                 .draw_loss = draw_loss};

void rp_launcher_overlay(RpView *view, const RpPlay *play) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    display->since_start += view->elapsed;
    display->shown_score = rp_mix(display->shown_score, (float)game->score, rp_ease_share(9, view->elapsed));
    if (rp_level_menu_grid(&display->menu, view, play)) return;
    rp_level_menu_title(&display->menu, view, play, 300);
    rp_launcher_show_squad(view, play);
    draw_wind(view, play);
    bool is_dismount = rp_launcher_is_dismount(play);
    if (!is_dismount || game->turn != RP_TURN_OVER) {
        draw_score(view, play);
        RpRect chart = {view->list->screen.width - RP_EDGE - 124, draw_challenge(view, play), 124, 180};
        if (is_dismount && game->turn == RP_TURN_SHOT) rp_draw_injury_chart(view->list, chart, game->injuries);
    }
    show_flight_controls(view, play);
    draw_advice(view, play);
    draw_aim(view, play);
    update_controls(view, play);
    (is_dismount ? show_dismount_result : show_result)(view, play);
}
