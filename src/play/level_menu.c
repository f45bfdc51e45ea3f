#include "play/level_menu.h"

#include "parts/table.h"
#include "play/scene.h"
#include "render/ease.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/layout.h"

#include <stdio.h>
#include <string.h>

#define LEVEL_OPTION 0
#define GRID_WIDTH 1120.0f /* at most, like the next two */
#define GRID_HEIGHT 610.0f
#define COLUMN_WIDTH 260.0f
#define CARD_GAP 16.0f
#define ARROW_WIDTH 44.0f
#define STARS_WIDTH 72.0f
#define STAR_DELAY 0.28f /* seconds from one to the next */

static const RpPackLevel *level_at(const RpLevelMenu *menu, int place) { return &menu->pack.levels.items[place - 1]; }

static RpLevelRecord record_at(const RpLevelMenu *menu, const RpView *view, const RpGoal *goal, int place) {
    return rp_level_record(view->progress, menu->pack.name, level_at(menu, place)->id, goal->ranking);
}

static void play_level(const RpLevelMenu *menu, RpView *view, int place) {
    rp_view_send(view, rp_command_restart(LEVEL_OPTION, level_at(menu, place)->number));
}

/* At the first level that is not yet won, from the one in play on. */
static void open_grid(RpLevelMenu *menu, const RpView *view, const RpGoal *goal) {
    int place = menu->current, count = menu->pack.levels.count;
    while (place <= count && rp_level_is_won(record_at(menu, view, goal, place))) place++;
    menu->cursor = place <= count ? place : menu->current;
    menu->open = true;
}

void rp_level_menu_reset(RpLevelMenu *menu, const RpLevelMenuStyle *style, const RpView *view, const RpPlay *play) {
    /* A fault in the pack is reported by the scene's `start`. */
    if (!menu->pack.levels.count) rp_pack_open(&menu->pack, play->scene->pack, &(RpError){0});
    const RpPackLevel *level = rp_pack_find(&menu->pack, (int)rp_play_option(play, LEVEL_OPTION));
    *menu = (RpLevelMenu){style, menu->pack, .current = level && !play->setup.file[0] ? level->place : 0};
    RpGoal goal = play->scene->goal(play);
    bool arrives = view->kind == RP_VIEW_WINDOW && play->starts == 1 && !view->rewound;
    bool has_won = rp_pack_progress(&menu->pack, view->progress, goal.ranking).unlocked > menu->pack.lookahead;
    menu->is_greeting = arrives && has_won && menu->current && !rp_setup_has(&play->setup, LEVEL_OPTION);
    if (menu->is_greeting) open_grid(menu, view, &goal);
}

bool rp_level_menu_toggle(RpLevelMenu *menu, const RpView *view, const RpPlay *play, int action) {
    if (action != menu->style->action && !(action == RP_ACTION_BACK && menu->open && !menu->is_greeting)) return false;
    RpGoal goal = play->scene->goal(play);
    if (menu->open)
        menu->open = menu->is_greeting = false;
    else if (menu->current)
        open_grid(menu, view, &goal);
    return true;
}

float rp_level_menu_title(const RpLevelMenu *menu, RpView *view, const RpPlay *play, float widest) {
    const char *title = rp_world_text(play->world, play->world->level.title);
    if (!menu->current)
        return rp_draw_title(view->list, RP_CORNER_BAR, *title ? title : rp_setup_file_name(&play->setup), widest);
    RpWords tip = rp_view_tip(view, "Levels", menu->style->action);
    RpButton levels = {.icon = RP_ICON_GRID, .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, RP_EDGE, RP_BAR_HEIGHT, RP_BAR_HEIGHT}, levels))
        rp_view_send(view, rp_command_press(menu->style->action));
    char numbered[160];
    snprintf(numbered, sizeof numbered, "%d   %s", menu->current, title);
    return rp_draw_title(view->list, RP_CORNER_BAR + RP_BAR_HEIGHT + RP_EDGE, numbered, widest);
}

/* The grid. */

typedef struct LevelCard {
    RpLevelMenu *menu;
    const RpScene *scene;
    const RpGoal *goal;
    int place;
    bool locked;
} LevelCard;

/* A level that cannot be read has a blank picture and no title, and says why when it is chosen. */
static void paint_picture(RpDrawList *list, RpRect area, const void *context) {
    const LevelCard *card = context;
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, LEVEL_OPTION, level_at(card->menu, card->place)->number);
    RpPlay play;
    if (rp_play_start(&play, card->scene, &setup, &(RpError){0})) {
        card->menu->style->draw_picture(list, area, &play);
        rp_play_free(&play);
    }
    rp_setup_free(&setup);
}

static const RpLevelCaption *caption_of(RpLevelMenu *menu, int place) {
    RpLevelCaption *caption = &menu->captions[place % RP_COUNT(menu->captions)];
    if (caption->place == place) return caption;
    RpWorld *world = rp_world_create(1);
    rp_pack_load(menu->pack.name, level_at(menu, place), world, &(RpError){0});
    *caption = (RpLevelCaption){place, .gold_seconds = world->level.medals[0]};
    snprintf(caption->title, sizeof caption->title, "%s", rp_world_text(world, world->level.title));
    rp_world_destroy(world);
    return caption;
}

/* The stars or the medal, and the best. Before a first medal, the time for gold. */
static void draw_badge(const RpView *view, const LevelCard *card, RpRect picture) {
    RpDrawList *list = view->list;
    RpLevelRecord record = record_at(card->menu, view, card->goal, card->place);
    bool has_medals = card->goal->awards == RP_AWARDS_MEDALS;
    char text[40] = "";
    if (record.best > 0)
        snprintf(text, sizeof text, "%s%s", has_medals ? "Best " : "",
                 rp_value_text(card->goal->ranking, record.best).text);
    else if (has_medals)
        snprintf(text, sizeof text, "Gold is %d s", caption_of(card->menu, card->place)->gold_seconds);
    float indent = has_medals ? 10 : STARS_WIDTH;
    RpTextStyle style = {RP_TEXT_SMALL, RP_PAPER, .weight = RP_BOLD};
    if (indent + rp_text_width(list, style, text) + 15 > picture.width) *text = 0; /* half a number is no use */
    float width = *text ? rp_text_width(list, style, text) + 10 : 0;
    RpRect badge = {picture.x + 5, picture.y + 5, indent + width, 26};
    rp_draw_round_rect(list, badge, 13, rp_fade(RP_INK, 0.75f));
    for (int i = 0; !has_medals && i < RP_STARS; i++)
        rp_draw_star(list, (RpVec){badge.x + 16 + 20 * (float)i, badge.y + 12.5f}, 19, i < record.stars, RP_SLATE);
    if (has_medals && record.stars)
        rp_draw_medal(list, (RpVec){picture.x + picture.width - 28, picture.y + 28}, 22, record.stars);
    rp_draw_text(list, (RpVec){badge.x + indent, badge.y + 13}, style, text);
}

/* A locked one takes the focus too, so that the keys can get past it to later pages. */
static void show_card(RpView *view, const LevelCard *card, RpRect rect) {
    RpDrawList *list = view->list;
    const RpPackLevel *level = level_at(card->menu, card->place);
    if (card->place == card->menu->cursor) rp_ui_prefer_next(view->ui);
    RpPress press = rp_ui_area(view->ui, rect, level->id);
    if (press.clicked && card->locked) rp_ui_toast(view->ui, RP_TOAST_NOTE, "Win the levels before it to unlock it.");
    if (press.clicked && !card->locked) play_level(card->menu, view, card->place);
    rect.y -= card->locked ? 0 : 3 * press.lit;
    rp_draw_round_rect(list, rp_rect_inset(rect, -4 * press.lit), RP_ROUNDING,
                       rp_fade(card->locked ? RP_PAPER_DIM : RP_ACCENT, press.lit));
    rp_draw_round_rect(list, rect, 9, card->locked ? RP_INK_SOFT : RP_PAPER);

    RpRect picture = rp_rect_inset(rect, 5), caption = rp_cut_bottom(&picture, 29, 0);
    uint64_t key = rp_hash_bytes((uint64_t)level->number, card->scene->pack, strlen(card->scene->pack));
    rp_draw_picture(list, picture, key, paint_picture, card);
    RpTextStyle style = {15, card->locked ? RP_PAPER_DIM : RP_INK, RP_BOLD, .max_width = caption.width - 10};
    rp_draw_textf(list, (RpVec){caption.x + 5, caption.y + caption.height / 2 + 2}, style, "%d   %s", card->place,
                  caption_of(card->menu, card->place)->title);
    if (!card->locked) {
        draw_badge(view, card, picture);
        return;
    }
    /* The picture is on whole pixels, so it may overhang its rectangle. */
    rp_draw_rect(list, rp_rect_inset(picture, -1.5f), rp_fade(RP_INK, 0.7f));
    rp_draw_icon(list, RP_ICON_LOCK, rp_rect_center(picture), 36, RP_PAPER_DIM);
}

static RpRect grid_row(RpRect grid, int row) {
    float pitch = (grid.height + CARD_GAP) / RP_LEVEL_ROWS;
    return (RpRect){grid.x, grid.y + pitch * (float)row, grid.width, pitch - CARD_GAP};
}

/* The arrow beside the grid, on side -1 or 1. It has a widget for each row, so that moving the focus off the end of a
 * row turns the page and stays in that row. Returns the row that was used, or RP_NONE. */
static int show_arrow(RpView *view, RpRect grid, int side, int page) {
    RpRect arrow = {side < 0 ? grid.x - CARD_GAP - ARROW_WIDTH : grid.x + grid.width + CARD_GAP, grid.y, ARROW_WIDTH,
                    grid.height};
    char name[32]; /* new on each page, so that the focus leaves it */
    snprintf(name, sizeof name, "page %d %d", page, side);
    int used = RP_NONE;
    float lit = 0;
    for (int row = 0; row < RP_LEVEL_ROWS; row++) {
        RpPress press = rp_ui_area(view->ui, rp_rect_inset(grid_row(arrow, row), -CARD_GAP / 2), name);
        if (press.clicked || press.focused) used = row;
        lit += press.lit;
    }
    rp_draw_round_rect(view->list, arrow, 9, rp_fade(RP_INK_SOFT, 0.35f + 0.5f * rp_min(lit, 1)));
    rp_draw_icon(view->list, side < 0 ? RP_ICON_LEFT : RP_ICON_RIGHT, rp_rect_center(arrow), 24, RP_PAPER);
    return used;
}

static void draw_heading(RpDrawList *list, RpRect row, const RpLevelMenu *menu, const RpGoal *goal,
                         RpPackProgress progress) {
    RpVec middle = rp_rect_center(row), right = {row.x + row.width, middle.y};
    bool has_medals = goal->awards == RP_AWARDS_MEDALS;
    RpTextStyle style = {RP_TEXT_HEADING, RP_PAPER, RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_text(list, middle, rp_centered(32, RP_PAPER, RP_BOLD), "Choose a level");
    right.x -= 22 + rp_draw_textf(list, right, style, "%d / %d", has_medals ? progress.perfect : progress.stars,
                                  menu->pack.levels.count * (has_medals ? 1 : RP_STARS));
    if (has_medals)
        rp_draw_medal(list, right, 15, RP_STARS);
    else
        rp_draw_star(list, right, 30, true, 0);
}

bool rp_level_menu_grid(RpLevelMenu *menu, RpView *view, const RpPlay *play) {
    RpGoal goal = play->scene->goal(play);
    view->holds_clock = menu->open && goal.outcome == RP_PLAYING && !goal.is_waiting;
    if (!menu->open) return false;
    RpDrawList *list = view->list;
    int columns = menu->style->columns, size = columns * RP_LEVEL_ROWS, count = menu->pack.levels.count;
    int page = (menu->cursor - 1) / size, pages = (count + size - 1) / size;
    RpPackProgress progress = rp_pack_progress(&menu->pack, view->progress, goal.ranking);

    RpRect room = list->screen;
    rp_cut_bottom(&room, RP_HINT_BAR, 0);
    float width = rp_min(room.width - 2 * (pages > 1 ? ARROW_WIDTH + 2 * CARD_GAP : 30), GRID_WIDTH);
    RpRect grid = rp_rect_around(rp_rect_center(room), rp_min(width, COLUMN_WIDTH * (float)columns),
                                 rp_min(room.height - RP_GAP, GRID_HEIGHT + (menu->style->note ? 40.0f : 0)));
    rp_ui_menu(view->ui, 0.82f);
    RpRect heading = rp_cut_top(&grid, 56, RP_GAP);
    draw_heading(list, heading, menu, &goal, progress);
    if (pages > 1)
        rp_draw_textf(list, (RpVec){heading.x, rp_rect_center(heading).y},
                      (RpTextStyle){RP_TEXT_BODY, RP_PAPER_DIM, .weight = RP_BOLD}, "Page %d of %d", page + 1, pages);
    if (menu->style->note)
        rp_draw_text(list, rp_rect_center(rp_cut_bottom(&grid, 24, CARD_GAP)),
                     rp_centered(15, RP_PAPER_DIM, RP_REGULAR), menu->style->note);

    int back = page > 0 ? show_arrow(view, grid, -1, page) : RP_NONE;
    for (int i = 0, place = page * size + 1; i < size && place <= count; i++, place++) {
        bool locked = view->kind != RP_VIEW_HEADLESS && place > progress.unlocked && place != menu->current;
        show_card(view, &(LevelCard){menu, play->scene, &goal, place, locked},
                  rp_rect_column(grid_row(grid, i / columns), i % columns, columns, CARD_GAP));
    }
    int forward = page + 1 < pages ? show_arrow(view, grid, 1, page) : RP_NONE;

    menu->wheel += rp_ui_wheel(view->ui, list->screen);
    int turned = rp_clamp_int(page - (int)menu->wheel, 0, pages - 1);
    menu->wheel -= truncf(menu->wheel);
    if (turned != page) menu->cursor = turned * size + 1;
    if (back != RP_NONE) menu->cursor = (page - 1) * size + (back + 1) * columns;
    if (forward != RP_NONE) menu->cursor = rp_min_int((page + 1) * size + forward * columns + 1, count);

    rp_view_hint_keys(view, "Enter", "Play");
    if (pages > 1) rp_view_hint_keys(view, "Wheel", "Turn the page");
    rp_view_hint(view, menu->style->action, "Close");
    return true;
}

/* The result. */

static void draw_award(RpView *view, const RpGoal *goal, RpVec top, float age) {
    int stars = rp_goal_stars(goal);
    if (goal->awards == RP_AWARDS_MEDALS) {
        RpVec at = {top.x, top.y + 122};
        if (stars)
            rp_draw_medal(view->list, at, 44 * rp_ease_pop(2.5f * age), stars);
        else
            rp_draw_icon(view->list, RP_ICON_CHECK, at, 84 * rp_ease_pop(2.5f * age), RP_GREEN);
        return;
    }
    for (int i = 0; i < RP_STARS; i++) {
        RpVec at = {top.x + 96 * (float)(i - 1), top.y + (i == 1 ? 128.0f : 140.0f)};
        float size = i == 1 ? 104 : 84, arrival = 3 * (age - STAR_DELAY * (float)(i + 1));
        rp_draw_star(view->list, at, size, false, RP_PAPER_DIM);
        if (i < stars && arrival > 0) rp_draw_star(view->list, at, size * rp_ease_pop(arrival), true, 0);
    }
}

/* What the next award takes, or else how many the player has. */
static void draw_next_award(RpDrawList *list, RpVec at, const RpGoal *goal, RpPackProgress progress, int levels) {
    static const char *const medals[RP_STARS] = {"Bronze", "Silver", "Gold"};
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    int stars = rp_goal_stars(goal);
    bool has_medals = goal->awards == RP_AWARDS_MEDALS;
    if (stars < RP_STARS && !has_medals)
        rp_draw_textf(list, at, note, "The next star is at %s",
                      rp_value_text(goal->ranking, goal->thresholds[stars]).text);
    else if (stars < RP_STARS && goal->thresholds[stars] > 0)
        rp_draw_textf(list, at, note, "%s is %.0f seconds", medals[stars], goal->thresholds[stars]);
    else if (goal->level && has_medals)
        rp_draw_textf(list, at, note, "Gold on %d of %d levels", progress.perfect, levels);
    else if (goal->level && progress.stars)
        rp_draw_textf(list, at, note, "You have %d of the %d stars", progress.stars, levels * RP_STARS);
}

void rp_level_menu_result(RpLevelMenu *menu, RpView *view, const RpPlay *play, const char *heading, const char *remark,
                          float side) {
    RpGoal goal = play->scene->goal(play);
    bool is_over = goal.outcome != RP_PLAYING && !goal.is_settling, won = goal.outcome == RP_WON;
    menu->result_age = is_over ? menu->result_age + view->elapsed : 0;
    RpResultCard card = {menu->result_age - menu->style->result_delay, {460, 376}, .side = side};
    if (!is_over || card.age < 0) return;
    int chimes = goal.awards == RP_AWARDS_STARS ? rp_min_int((int)(card.age / STAR_DELAY), rp_goal_stars(&goal)) : 0;
    rp_listener_tally(&view->listener, (RpCue){.id = RP_CUE_STAR, .strength = 1, .octaves = rp_pentatonic(chimes)},
                      chimes);

    enum { LEVELS, RETRY, NEXT };
    RpPackProgress progress = rp_pack_progress(&menu->pack, view->progress, goal.ranking);
    int count = menu->pack.levels.count;
    bool has_next = menu->current && menu->current < count && (won || menu->current < progress.unlocked);
    if (menu->current) card.choices[LEVELS] = (RpButton){"Levels", .icon = RP_ICON_GRID};
    card.choices[RETRY] = (RpButton){"Retry", .icon = RP_ICON_RESTART};
    if (has_next) card.choices[NEXT] = (RpButton){won ? "Next" : "Skip", .icon = RP_ICON_PLAY};
    card.choices[won && has_next ? NEXT : RETRY].look = RP_BUTTON_PRIMARY;

    RpVec top = rp_begin_result_card(view, &card), line = {top.x, top.y + 256};
    rp_draw_text(view->list, (RpVec){top.x, top.y + 48}, rp_centered(36, RP_INK, RP_BOLD), heading);
    if (won) {
        draw_award(view, &goal, top, card.age);
        rp_draw_text(view->list, (RpVec){top.x, top.y + 216}, rp_centered(RP_TEXT_TITLE, RP_INK, RP_BOLD),
                     rp_value_text(goal.ranking, goal.value).text);
        if (remark && (!goal.level || (view->best_before == 0 && !rp_view_assist(view))))
            rp_draw_text(view->list, line, rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR), remark);
        else if (goal.level)
            rp_draw_record_note(view, line, false, rp_value_text(goal.ranking, view->best_before).text);
        draw_next_award(view->list, (RpVec){line.x, line.y + 24}, &goal, progress, count);
    } else {
        menu->style->draw_loss(view, play, top);
    }
    int chosen = rp_end_result_card(view, &card);
    if (chosen == LEVELS) open_grid(menu, view, &goal);
    if (chosen == RETRY) rp_view_send(view, rp_command_restart(RP_NONE, 0));
    if (chosen == NEXT) play_level(menu, view, menu->current + 1);
}
