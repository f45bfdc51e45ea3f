/* What lies over the world: the shots, the score, the advice, the aim, the hints and the result. */
#include "parts/ragdoll/face_art.h"
#include "parts/target/target.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/launcher/view.h"

#include <stdio.h>

#define AIM_WIDTH 184.0f
#define AIM_LINE 20.0f
#define QUEUE_SHOWN 5 /* ragdolls; any more are counted */
#define QUEUE_PITCH 36.0f

/* What a press does now that a shot is under way; NULL if nothing. */
static const char *press_effect(const RpPlay *play) {
    if (rp_launcher_can_tuck(play)) return "Tuck into a ball";
    if (!rp_launcher_can_hurry(play)) return NULL;
    return ((const RpLauncher *)play->state)->outcome == RP_WON ? "Carry on" : "Next ragdoll";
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
        rp_view_hint_keys(view, "Wheel", "Zoom");
    } else if (press_effect(play)) {
        rp_view_hint(view, RP_ACTION_PRIMARY, "or");
        rp_view_hint(view, RP_ACTION_FIRE, press_effect(play));
    }
    if (game->aim == RP_AIM_NONE && rp_launcher_has_fired(play)) rp_view_hint_keys(view, "{restart}", "Retry");
    if (game->aim == RP_AIM_NONE && play->setup.file[0]) rp_view_hint_keys(view, "{workshop}", "Edit");
}

/* Names the controls that matter now, and says what a drag does. */
static void update_controls(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    /* A press that has just cancelled or fired must not turn into a pan. */
    if (game->aim != RP_AIM_NONE && game->aim != RP_AIM_KEYS)
        view->drag_pans = false;
    else if (!rp_play_holds(play, 0, RP_ACTION_PRIMARY))
        view->drag_pans = true;
    give_hints(view, play);
}

static const RpPadBinding bindings[] = {
    {RP_PAD_A, RP_ACTION_FIRE}, {RP_PAD_B, RP_ACTION_CANCEL}, {RP_PAD_X, RP_ACTION_TUCK}, {RP_PAD_Y, RP_ACTION_LEVELS}};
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
        rp_view_hint(view, RP_ACTION_LEVELS, "Levels");
    } else if (press_effect(play)) {
        rp_view_hint(view, RP_ACTION_FIRE, press_effect(play));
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

static const char *const builds[RP_BUILDS][2] = {
    [RP_BUILD_REGULAR] = {"Daredevil", "Good at everything"}, [RP_BUILD_GIANT] = {"Giant", "Slow, but breaks stone"},
    [RP_BUILD_BOUNCY] = {"Bouncer", "Fast, and rebounds"},    [RP_BUILD_LANKY] = {"Beanpole", "Sweeps a wide path"},
    [RP_BUILD_FIERY] = {"Hothead", "Sets wood alight"},
};

/* The ragdoll whose turn it is, large enough to see what it makes of things, and behind it those that wait. */
static void draw_shots(const RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_ragdoll_of(play->world, game->doll);
    bool loaded = game->turn == RP_TURN_LOADED || rp_launcher_sling(play)->load.serial;
    int next = rp_world_shot_count(play->world) - game->shots_left + loaded;
    RpBuild build = ragdoll ? ragdoll->build : (RpBuild)rp_world_shots(play->world)[rp_max_int(next - 1, 0)];
    RpDrawList *list = view->list;
    RpTextStyle name = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD};
    RpTextStyle about = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM};
    int waiting = rp_world_shot_count(play->world) - next, shown = waiting > QUEUE_SHOWN ? QUEUE_SHOWN - 1 : waiting;
    char more[16] = "";
    if (shown < waiting) snprintf(more, sizeof more, "+%d", waiting - shown);
    float text_width = rp_text_width(list, about, builds[build][1]);
    float queue_width =
        (shown ? 6 : 0) + QUEUE_PITCH * (float)shown + (*more ? rp_text_width(list, name, more) + 6 : 0);
    RpRect plate = {RP_EDGE, RP_CORNER_BAR, 88 + text_width + queue_width, 66};
    float middle = plate.y + plate.height / 2;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_portrait(list, (RpVec){plate.x + 36, middle + 2}, 21, build, ragdoll ? ragdoll->mood : RP_MOOD_DAZED,
                     (float)view->time);
    rp_draw_text(list, (RpVec){plate.x + 74, middle - 10}, name, builds[build][0]);
    rp_draw_text(list, (RpVec){plate.x + 74, middle + 12}, about, builds[build][1]);
    RpVec at = {plate.x + 102 + text_width, middle + 1};
    for (int i = 0; i < shown; i++, at.x += QUEUE_PITCH)
        rp_draw_portrait(list, at, 12, (RpBuild)rp_world_shots(play->world)[next + i], RP_MOOD_CALM,
                         (float)view->time + 1.3f * (float)(i + 1));
    rp_draw_text(list, (RpVec){at.x - 14, middle}, name, more);
}

static void draw_score(const RpView *view, const RpPlay *play) {
    const RpLauncherView *display = view->state;
    RpGoal goal = rp_launcher_goal(play);
    RpDrawList *list = view->list;
    RpRect plate = {list->screen.width - RP_EDGE - 200, RP_EDGE, 200, 76};
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    RpTextStyle style = {
        .size = RP_TEXT_HEADING, .color = RP_PAPER, .weight = RP_BOLD, .align = RP_ALIGN_RIGHT, .max_width = 118};
    RpValueText score = rp_value_text(RP_BY_SCORE, display->shown_score);
    rp_draw_text(list, (RpVec){plate.x + plate.width - 16, plate.y + 24}, style, score.text);
    rp_draw_icon(list, RP_ICON_TARGET, (RpVec){plate.x + 26, plate.y + 24}, 22, rp_lighten(RP_RED, 0.25f));
    rp_draw_textf(list, (RpVec){plate.x + 43, plate.y + 24},
                  (RpTextStyle){.size = 20, .color = RP_PAPER, .weight = RP_BOLD}, "%d", rp_targets_left(play->world));

    RpRect bar = {plate.x + 24, plate.y + 51, plate.width - 48, 7};
    float most = (float)fmax(goal.thresholds[RP_STARS - 1], 1);
    rp_draw_meter(list, bar, rp_min(display->shown_score / most, 1), RP_INK_SOFT, RP_YELLOW);
    for (int star = 1; star <= RP_STARS; star++) {
        float share = rp_min((float)goal.thresholds[star - 1] / most, star == RP_STARS ? 1 : 0.86f);
        RpVec at = {bar.x + bar.width * share, bar.y + 3};
        rp_draw_icon(list, RP_ICON_STAR, at, 28, RP_INK);
        rp_draw_star(list, at, 21, star <= rp_goal_stars(&goal), RP_SLATE);
    }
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
    rp_draw_portrait(list, (RpVec){top.x, top.y + 144}, 42,
                     (RpBuild)rp_world_shots(play->world)[rp_world_shot_count(play->world) - 1], RP_MOOD_DAZED,
                     (float)view->time);
    rp_draw_textf(list, (RpVec){top.x, top.y + 216}, rp_centered(RP_TEXT_HEADING, RP_INK, RP_BOLD),
                  "%d %s still standing", left, left == 1 ? "target is" : "targets are");
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    float width = balanced_width(list, note, hint, 410);
    RpRect advice = {top.x - width / 2, top.y + 240, width, 2 * RP_TEXT_BODY * RP_LINE_SPACING};
    rp_draw_push_clip(list, advice);
    rp_draw_paragraph(list, advice, note, hint);
    rp_draw_pop_clip(list);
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
    box.low.x += 0.3 * (box.high.x - box.low.x);
    box.low.y += 2.2;
    box.high.y -= 1.5;
    RpCamera camera = rp_camera_fitting(area, box, true);
    rp_draw_hillside(list, &camera, rp_launcher_daylight(game), 40.0 * game->level.number);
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
    draw_shots(view, play);
    draw_score(view, play);
    draw_advice(view, play);
    draw_aim(view, play);
    update_controls(view, play);
    show_result(view, play);
}
