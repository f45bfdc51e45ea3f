/* The list of levels, each with a picture of itself. */
#include "play/menus.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/launcher/show.h"

#include <stdio.h>

#define CAPTION 34.0f
#define STARS_WIDTH 72.0f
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
    snprintf(title, sizeof show->titles[0], "%s", rp_world_text(world, world->level.title));
    rp_world_destroy(world);
    return title;
}

static void draw_card(RpView *view, RpRect card, int level, bool open) {
    RpDrawList *list = view->list;
    const char *title = title_of(view->state, level);
    RpRect picture = rp_rect_inset(card, 5), caption = rp_cut_bottom(&picture, CAPTION - 5, 0);
    rp_draw_picture(list, picture, PICTURE_KEY + (uint64_t)level, paint_level, &level);
    RpTextStyle style = {
        .size = 15, .color = open ? RP_INK : RP_PAPER_DIM, .weight = RP_BOLD, .max_width = caption.width - 10};
    rp_draw_textf(list, (RpVec){caption.x + 5, caption.y + caption.height / 2 + 2}, style, "%d   %s", level, title);
    if (!open) {
        rp_draw_locked(list, picture);
        return;
    }
    int stars = rp_level_stars(view->progress, level);
    RpScoreText best = rp_score_text(rp_level_best(view->progress, level));
    style = (RpTextStyle){
        .size = RP_TEXT_SMALL, .color = RP_PAPER, .weight = RP_BOLD, .max_width = picture.width - STARS_WIDTH - 20};
    float score_width = stars ? rp_min(rp_text_width(list, style, best.text), style.max_width) + 10 : 0;
    RpRect badge = {picture.x + 5, picture.y + 5, STARS_WIDTH + score_width, 26};
    rp_draw_round_rect(list, badge, 13, rp_fade(RP_INK, 0.75f));
    for (int i = 0; i < RP_STARS; i++)
        rp_show_star(list, (RpVec){badge.x + 16 + 20 * (float)i, badge.y + 12.5f}, 19, i < stars, RP_SLATE);
    if (stars) rp_draw_text(list, (RpVec){badge.x + STARS_WIDTH, badge.y + 13}, style, best.text);
}

static bool is_won(const RpProgress *progress, int level) { return rp_level_stars(progress, level) > 0; }

void rp_show_levels(RpView *view, const RpPlay *play) {
    RpVec right = rp_show_level_grid(view, &(RpLevelGrid){.option = RP_LAUNCHER_LEVEL,
                                                          .current = ((const RpLauncher *)play->state)->level,
                                                          .count = RP_LEVELS,
                                                          .columns = 5,
                                                          .size = {1120, 610},
                                                          .close_action = RP_ACTION_LEVELS,
                                                          .is_open = rp_level_is_open,
                                                          .is_won = is_won,
                                                          .draw_card = draw_card});
    RpTextStyle style = {RP_TEXT_HEADING, RP_PAPER, RP_BOLD, .align = RP_ALIGN_RIGHT};
    right.x -=
        rp_draw_textf(view->list, right, style, "%d / %d", rp_all_level_stars(view->progress), RP_LEVELS * RP_STARS) +
        22;
    rp_show_star(view->list, right, 30, true, 0);
}
