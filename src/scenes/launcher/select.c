/* The list of levels, each with a picture of itself. */
#include "draw/picture.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "scenes/launcher/show.h"

#include <string.h>

#define COLUMNS 5
#define ROWS ((RP_LEVELS + COLUMNS - 1) / COLUMNS)
#define CAPTION 34.0f
#define HEADING 56.0f
#define PICTURE_KEY 0x6c6576656c000000u /* "level" */

/* A level that cannot be read stays blank here, and says why when it is chosen. */
static RpWorld *read_level(int level) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (rp_level_load(world, level, &error)) return world;
    rp_world_destroy(world);
    return NULL;
}

static void paint_level(RpDrawList *list, RpRect area, const void *context) {
    int level = *(const int *)context;
    RpWorld *world = read_level(level);
    if (!world) return;
    RpBox view = rp_level_view(world);
    view.low.x += 0.3 * (view.high.x - view.low.x);
    view.low.y += 2.2;
    view.high.y -= 1.5;
    RpCamera camera = rp_camera_fitting(area, view, true);
    rp_draw_hillside(list, &camera, rp_level_daylight(level), 40.0 * level);
    rp_draw_world(list, &camera, world, 1);
    rp_world_destroy(world);
}

static const char *title_of(RpShow *show, int level) {
    char *title = show->titles[level - 1];
    RpWorld *world = title[0] ? NULL : read_level(level);
    if (!world) return title;
    memcpy(title, world->level.title, sizeof show->titles[0]);
    rp_world_destroy(world);
    return title;
}

static void show_card(RpView *view, RpRect card, int level) {
    RpDrawList *list = view->list;
    const char *title = title_of(view->state, level);
    bool open = view->kind == RP_VIEW_HEADLESS || rp_level_is_open(view->progress, level);
    RpPress press = open ? rp_ui_area(view->ui, card, title) : (RpPress){0};
    if (press.clicked) rp_view_send(view, rp_command_restart(RP_LAUNCHER_LEVEL, level));
    card.y -= 3 * press.lit;
    rp_draw_round_rect(list, rp_rect_inset(card, -4 * press.lit), RP_ROUNDING, rp_fade(RP_ACCENT, press.lit));
    rp_draw_round_rect(list, card, 9, open ? RP_PAPER : RP_INK_SOFT);
    RpRect picture = rp_rect_inset(card, 5), caption = rp_cut_bottom(&picture, CAPTION - 5, 0);
    rp_draw_picture(list, picture, PICTURE_KEY + (uint64_t)level, paint_level, &level);
    RpTextStyle style = {
        .size = 15, .color = open ? RP_INK : RP_PAPER_DIM, .weight = RP_BOLD, .max_width = caption.width - 10};
    rp_draw_textf(list, (RpVec){caption.x + 5, caption.y + caption.height / 2 + 2}, style, "%d   %s", level, title);
    if (!open) {
        rp_draw_rect(list, picture, rp_fade(RP_INK, 0.7f));
        rp_draw_icon(list, RP_ICON_LOCK, rp_rect_center(picture), 36, RP_PAPER_DIM);
        return;
    }
    RpRect badge = {picture.x + 5, picture.y + 5, 72, 26};
    rp_draw_round_rect(list, badge, 13, rp_fade(RP_INK, 0.75f));
    for (int i = 0; i < RP_STARS; i++)
        rp_show_star(list, (RpVec){badge.x + 16 + 20 * (float)i, badge.y + 12.5f}, 19,
                     i < rp_level_stars(view->progress, level), RP_SLATE);
    RpScoreText best = rp_score_text(rp_level_best(view->progress, level));
    if (rp_level_stars(view->progress, level))
        rp_draw_text(list, (RpVec){badge.x + badge.width + 7, badge.y + 13},
                     (RpTextStyle){.size = RP_TEXT_SMALL, .color = RP_INK, .weight = RP_BOLD}, best.text);
}

/* The first level not yet won, if the one in play has been. */
static int likely_choice(const RpProgress *progress, int current) {
    for (int level = current; level <= RP_LEVELS; level++)
        if (!rp_level_stars(progress, level)) return level;
    return current;
}

void rp_show_levels(RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    RpRect screen = list->screen;
    screen.height -= RP_HINT_BAR;
    RpRect area = rp_rect_around(rp_rect_center(screen), rp_min(screen.width - 60, 1120), 610);
    rp_ui_menu(view->ui, 0.82f);

    RpRect heading = rp_cut_top(&area, HEADING, RP_GAP);
    int stars = 0;
    for (int level = 1; level <= RP_LEVELS; level++) stars += rp_level_stars(view->progress, level);
    RpTextStyle style = {.size = 32, .color = RP_PAPER, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};
    rp_draw_text(list, rp_rect_center(heading), style, "Choose a level");
    style.size = RP_TEXT_HEADING;
    style.align = RP_ALIGN_RIGHT;
    RpVec right = {heading.x + heading.width, heading.y + HEADING / 2};
    right.x -= rp_draw_textf(list, right, style, "%d / %d", stars, RP_LEVELS * RP_STARS) + 22;
    rp_show_star(list, right, 30, true, 0);

    const float gap = 16, width = (area.width + gap) / COLUMNS, height = (area.height + gap) / (float)(int)ROWS;
    int likely = likely_choice(view->progress, ((const RpLauncher *)play->state)->level);
    for (int i = 0; i < RP_LEVELS; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        if (i + 1 == likely) rp_ui_prefer_next(view->ui);
        show_card(view,
                  (RpRect){area.x + width * (float)column, area.y + height * (float)row, width - gap, height - gap},
                  i + 1);
    }
    rp_view_hint_keys(view, "Enter", "Play");
    rp_view_hint(view, RP_ACTION_LEVELS, "Close");
}
