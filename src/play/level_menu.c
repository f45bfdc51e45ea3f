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
#define ROW_HEIGHT 215.0f /* at most */
#define TAB_HEIGHT 54.0f
#define NOTE_HEIGHT 24.0f
#define ARROW_WIDTH 44.0f
#define STARS_WIDTH 72.0f
#define CONDITION_WIDTH 390.0f
#define CONDITION_GAP 6.0f
#define EXTRAS_HEIGHT 38.0f
#define STAR_DELAY 0.28f /* seconds from one to the next */

static const RpPackLevel *level_at(const RpLevelMenu *menu, int place) { return &menu->pack.levels.items[place - 1]; }

static RpLevelRecord record_at(const RpLevelMenu *menu, const RpView *view, const RpGoal *goal, int place) {
    return rp_level_record(view->progress, menu->pack.name, level_at(menu, place)->id, goal->ranking);
}

static void play_level(const RpLevelMenu *menu, RpView *view, int place) {
    rp_view_send(view, rp_command_restart(LEVEL_OPTION, level_at(menu, place)->number));
}

static bool is_locked(const RpLevelMenu *menu, const RpView *view, RpPackProgress progress, int place) {
    return view->kind != RP_VIEW_HEADLESS && place > progress.unlocked && place != menu->current &&
           !rp_pack_chapter_at(&menu->pack, place)->is_bonus;
}

typedef struct PlaceText {
    char text[24];
} PlaceText;

/* "7", or with chapters "2-3". */
static PlaceText place_text(const RpLevelMenu *menu, int place) {
    const RpPackLevel *level = level_at(menu, place);
    PlaceText name;
    if (menu->pack.chapter_count == 1 || menu->pack.chapters[level->chapter].is_bonus)
        snprintf(name.text, sizeof name.text, "%d", level->chapter_place);
    else
        snprintf(name.text, sizeof name.text, "%d-%d", level->chapter + 1, level->chapter_place);
    return name;
}

/* At the first level that is not yet won, from the one in play on. */
static void open_grid(RpLevelMenu *menu, const RpView *view, const RpGoal *goal) {
    int first = rp_max_int(menu->current, 1), place = first, count = menu->pack.levels.count;
    while (place <= count && rp_level_is_won(record_at(menu, view, goal, place))) place++;
    menu->cursor = place <= count ? place : first;
    menu->open = true;
}

void rp_level_menu_reset(RpLevelMenu *menu, const RpLevelMenuStyle *style, const RpView *view, const RpPlay *play) {
    /* A fault in the pack is reported by the scene's `start`. */
    if (!menu->pack.levels.count) rp_pack_open(&menu->pack, play->scene->pack, &(RpError){0});
    const RpPackLevel *level = rp_pack_find(&menu->pack, (int)rp_play_option(play, LEVEL_OPTION));
    *menu = (RpLevelMenu){style, menu->pack,
                          .current = level && !play->setup.file[0] && !play->setup.date[0] ? level->place : 0};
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
    else if (menu->current || menu->style->opens_anywhere)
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
    snprintf(numbered, sizeof numbered, "%s   %s", place_text(menu, menu->current).text, title);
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
        rp_draw_star(list, (RpVec){badge.x + 16 + 20 * (float)i, badge.y + 12.5f}, 19, record.earned >> i & 1,
                     RP_SLATE);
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
    rp_draw_textf(list, (RpVec){caption.x + 5, caption.y + caption.height / 2 + 2}, style, "%s  %s",
                  place_text(card->menu, card->place).text, caption_of(card->menu, card->place)->title);
    if (!card->locked) {
        draw_badge(view, card, picture);
        return;
    }
    /* The picture is on whole pixels, so it may overhang its rectangle. */
    rp_draw_rect(list, rp_rect_inset(picture, -1.5f), rp_fade(RP_INK, 0.7f));
    rp_draw_icon(list, RP_ICON_LOCK, rp_rect_center(picture), 36, RP_PAPER_DIM);
}

/* No page has levels of two chapters. */
typedef struct Page {
    int first, count; /* its first place, and how many it has */
    int rows;         /* the same on every page */
} Page;

static Page page_of(const RpLevelMenu *menu, int place) {
    int columns = menu->style->columns, longest = 0;
    for (int i = 0; i < menu->pack.chapter_count; i++) longest = rp_max_int(longest, menu->pack.chapters[i].count);
    int rows = rp_min_int((longest + columns - 1) / columns, RP_MAX_LEVEL_ROWS), size = rows * columns;
    const RpChapter *chapter = rp_pack_chapter_at(&menu->pack, place);
    int before = (place - chapter->first) / size * size;
    return (Page){chapter->first + before, rp_min_int(chapter->count - before, size), rows};
}

/* The page so many after another, or the last that there is that way. */
static Page turn_page(const RpLevelMenu *menu, Page page, int turns) {
    for (; turns < 0 && page.first > 1; turns++) page = page_of(menu, page.first - 1);
    for (; turns > 0 && page.first + page.count <= menu->pack.levels.count; turns--)
        page = page_of(menu, page.first + page.count);
    return page;
}

static int nearest_place(Page page, int index) { return page.first + rp_min_int(index, page.count - 1); }

static RpRect grid_row(RpRect grid, int row, int rows) {
    float pitch = (grid.height + CARD_GAP) / (float)rows;
    return (RpRect){grid.x, grid.y + pitch * (float)row, grid.width, pitch - CARD_GAP};
}

/* The arrow beside the grid, on side -1 or 1. It has a widget for each row, so that moving the focus off the end of a
 * row turns the page and stays in that row. Returns the row that was used, or RP_NONE. */
static int show_arrow(RpView *view, RpRect grid, int side, Page page) {
    RpRect arrow = {side < 0 ? grid.x - CARD_GAP - ARROW_WIDTH : grid.x + grid.width + CARD_GAP, grid.y, ARROW_WIDTH,
                    grid.height};
    char name[32]; /* new on each page, so that the focus leaves it */
    snprintf(name, sizeof name, "page %d %d", page.first, side);
    int used = RP_NONE;
    float lit = 0;
    for (int row = 0; row < page.rows; row++) {
        RpPress press = rp_ui_area(view->ui, rp_rect_inset(grid_row(arrow, row, page.rows), -CARD_GAP / 2), name);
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
    const RpChapter *chapter = rp_pack_chapter_at(&menu->pack, menu->cursor);
    int size = page_of(menu, menu->cursor).rows * menu->style->columns;
    rp_draw_text(list, middle, rp_centered(32, RP_PAPER, RP_BOLD), *chapter->title ? chapter->title : "Choose a level");
    if (chapter->count > size)
        rp_draw_textf(list, (RpVec){row.x, middle.y}, (RpTextStyle){RP_TEXT_BODY, RP_PAPER_DIM, .weight = RP_BOLD},
                      "Page %d of %d", (menu->cursor - chapter->first) / size + 1, (chapter->count + size - 1) / size);
    right.x -= 22 + rp_draw_textf(list, right, style, "%d / %d", has_medals ? progress.perfect : progress.stars,
                                  menu->pack.levels.count * (has_medals ? 1 : RP_STARS));
    if (has_medals)
        rp_draw_medal(list, right, 15, RP_STARS);
    else
        rp_draw_star(list, right, 30, true, 0);
}

/* A chapter's title, and how much of it is won. True if it was pressed. */
static bool show_tab(RpView *view, const RpLevelMenu *menu, const RpGoal *goal, int index, RpRect rect, bool locked) {
    const RpChapter *chapter = &menu->pack.chapters[index];
    RpDrawList *list = view->list;
    bool has_medals = goal->awards == RP_AWARDS_MEDALS, is_shown = level_at(menu, menu->cursor)->chapter == index;
    int earned = 0;
    for (int i = 0; i < chapter->count; i++) {
        int stars = record_at(menu, view, goal, chapter->first + i).stars;
        earned += has_medals ? stars == RP_STARS : stars;
    }
    RpPress press = rp_ui_pointer_area(view->ui, rect, chapter->title);
    rp_draw_round_rect(list, rect, 9, is_shown ? RP_PAPER : rp_fade(RP_INK_SOFT, 0.55f + 0.45f * press.lit));
    RpColor ink = is_shown ? RP_INK : locked ? RP_PAPER_DIM : RP_PAPER;
    RpTextStyle title = rp_centered(15, ink, RP_BOLD), tally = {RP_TEXT_SMALL, ink, .weight = RP_REGULAR};
    title.max_width = rect.width - 12;
    RpVec at = {rp_rect_center(rect).x, rect.y + 17};
    rp_draw_text(list, at, title, chapter->title);
    at.y += 21;
    if (locked) {
        rp_draw_icon(list, RP_ICON_LOCK, at, 16, ink);
        return press.clicked;
    }
    char text[32];
    snprintf(text, sizeof text, "%d / %d", earned, chapter->count * (has_medals ? 1 : RP_STARS));
    at.x -= rp_text_width(list, tally, text) / 2 + 2;
    if (has_medals)
        rp_draw_medal(list, at, 7, RP_STARS);
    else
        rp_draw_star(list, at, 16, true, 0);
    rp_draw_text(list, (RpVec){at.x + 12, at.y}, tally, text);
    return press.clicked;
}

static void draw_note(RpDrawList *list, RpRect row, const char *note) {
    RpTextStyle style = rp_centered(15, RP_PAPER_DIM, RP_REGULAR);
    style.max_width = row.width;
    rp_draw_text(list, rp_rect_center(row), style, note);
}

/* Returns the place that the arrows or the wheel lead to, or else the cursor. */
static int show_page(RpLevelMenu *menu, RpView *view, LevelCard card, RpPackProgress progress, RpRect grid) {
    int columns = menu->style->columns;
    Page page = page_of(menu, menu->cursor), before = turn_page(menu, page, -1), after = turn_page(menu, page, 1);
    int back = before.first != page.first ? show_arrow(view, grid, -1, page) : RP_NONE;
    for (int i = 0; i < page.count; i++) {
        card.place = page.first + i;
        card.locked = is_locked(menu, view, progress, card.place);
        show_card(view, &card, rp_rect_column(grid_row(grid, i / columns, page.rows), i % columns, columns, CARD_GAP));
    }
    int forward = after.first != page.first ? show_arrow(view, grid, 1, page) : RP_NONE;

    menu->wheel += rp_ui_wheel(view->ui, view->list->screen);
    Page turned = turn_page(menu, page, -(int)menu->wheel);
    menu->wheel -= truncf(menu->wheel);
    if (back != RP_NONE) return nearest_place(before, (back + 1) * columns - 1);
    if (forward != RP_NONE) return nearest_place(after, forward * columns);
    return turned.first != page.first ? turned.first : menu->cursor;
}

bool rp_level_menu_grid(RpLevelMenu *menu, RpView *view, const RpPlay *play) {
    RpGoal goal = play->scene->goal(play);
    view->holds_clock = menu->open && goal.outcome == RP_PLAYING && !goal.is_waiting;
    if (!menu->open) return false;
    RpDrawList *list = view->list;
    const RpPack *pack = &menu->pack;
    RpPackProgress progress = rp_pack_progress(pack, view->progress, goal.ranking);
    Page page = page_of(menu, menu->cursor);
    const char *about = rp_pack_chapter_at(pack, menu->cursor)->about, *note = *about ? about : menu->style->note;
    bool has_pages = page.count<pack->levels.count, has_tabs = pack->chapter_count> 1, has_note = note || has_tabs;

    RpRect room = list->screen;
    rp_cut_bottom(&room, RP_HINT_BAR, 0);
    float width = rp_min(room.width - 2 * (has_pages ? ARROW_WIDTH + 2 * CARD_GAP : 30), GRID_WIDTH);
    float height = rp_min(56 + RP_GAP + ROW_HEIGHT * (float)page.rows, GRID_HEIGHT) +
                   (has_note ? NOTE_HEIGHT + CARD_GAP : 0) + (has_tabs ? TAB_HEIGHT + CARD_GAP : 0);
    RpRect grid = rp_rect_around(rp_rect_center(room), rp_min(width, COLUMN_WIDTH * (float)menu->style->columns),
                                 rp_min(room.height - RP_GAP, height));
    rp_ui_menu(view->ui, 0.82f);
    draw_heading(list, rp_cut_top(&grid, 56, RP_GAP), menu, &goal, progress);
    RpRect tabs = has_tabs ? rp_cut_top(&grid, TAB_HEIGHT, CARD_GAP) : grid;
    if (has_note) draw_note(list, rp_cut_bottom(&grid, NOTE_HEIGHT, CARD_GAP), note ? note : "");
    int cursor = show_page(menu, view, (LevelCard){menu, play->scene, .goal = &goal}, progress, grid);
    for (int i = 0; has_tabs && i < pack->chapter_count; i++)
        if (show_tab(view, menu, &goal, i, rp_rect_column(tabs, i, pack->chapter_count, RP_GAP),
                     is_locked(menu, view, progress, pack->chapters[i].first)))
            cursor = pack->chapters[i].first;
    menu->cursor = cursor;

    rp_view_hint_keys(view, "Enter", "Play");
    if (has_pages) rp_view_hint_keys(view, "Wheel", "Turn the page");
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
        if (rp_goal_earned(goal) >> i & 1 && arrival > 0)
            rp_draw_star(view->list, at, size * rp_ease_pop(arrival), true, 0);
    }
}

/* The line for a star that has a name. One that is too long is wrapped, in smaller letters. */
typedef struct ConditionRow {
    char text[200];
    RpTextStyle style;
    float width, height; /* of the text */
} ConditionRow;

static ConditionRow condition_row(const RpView *view, const RpGoal *goal, int star) {
    unsigned kept = goal->level ? rp_level_record(view->progress, goal->pack, goal->level, goal->ranking).earned : 0;
    RpStarCondition condition = goal->conditions[star];
    ConditionRow row = {.style = {RP_TEXT_BODY, condition.is_met ? RP_INK : RP_INK_SOFT, .weight = RP_BOLD}};
    snprintf(row.text, sizeof row.text, "%.160s%s", condition.name,
             !condition.is_met && kept >> star & 1 ? " (earned before)" : "");
    if (rp_text_width(view->list, row.style, row.text) > CONDITION_WIDTH) row.style.size = RP_TEXT_SMALL;
    row.width = rp_min(rp_text_width(view->list, row.style, row.text) + 1, CONDITION_WIDTH);
    row.height = rp_paragraph_height(view->list, row.width, row.style, row.text);
    return row;
}

static float conditions_height(const RpView *view, const RpGoal *goal) {
    float height = 0;
    for (int i = 0; i < RP_STARS; i++)
        if (goal->conditions[i].name) height += condition_row(view, goal, i).height + CONDITION_GAP;
    return height;
}

/* From `top` down. */
static void draw_conditions(const RpView *view, const RpGoal *goal, RpVec top) {
    for (int i = 0; i < RP_STARS; i++) {
        if (!goal->conditions[i].name) continue;
        ConditionRow row = condition_row(view, goal, i);
        RpRect place = {top.x - row.width / 2 + 13, top.y, row.width, row.height};
        bool is_met = goal->conditions[i].is_met;
        rp_draw_icon(view->list, is_met ? RP_ICON_CHECK : RP_ICON_CLOSE, (RpVec){place.x - 17, rp_rect_center(place).y},
                     17, is_met ? rp_darken(RP_GREEN, 0.15f) : RP_RED);
        rp_draw_paragraph(view->list, place, row.style, row.text);
        top.y += row.height + CONDITION_GAP;
    }
}

/* What the next award takes, or else how many the player has. */
static void draw_next_award(RpDrawList *list, RpVec at, const RpGoal *goal, RpPackProgress progress, int levels) {
    static const char *const medals[RP_STARS] = {"Bronze", "Silver", "Gold"};
    RpTextStyle note = rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR);
    int stars = 0; /* up to the first that goes by a threshold, and was missed */
    while (stars < RP_STARS && (rp_goal_earned(goal) >> stars & 1 || goal->conditions[stars].name)) stars++;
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
    if (!is_over || card.age < 0 || (!won && !menu->style->draw_loss)) return;
    float conditions = won ? conditions_height(view, &goal) : 0;
    bool has_extras = won && menu->style->show_extras;
    card.size.y += conditions + (has_extras ? EXTRAS_HEIGHT + RP_GAP : 0);
    int chimes = goal.awards == RP_AWARDS_STARS ? rp_min_int((int)(card.age / STAR_DELAY), rp_goal_stars(&goal)) : 0;
    rp_listener_tally(&view->listener, (RpCue){.id = RP_CUE_STAR, .strength = 1, .octaves = rp_pentatonic(chimes)},
                      chimes);

    enum { LEVELS, RETRY, NEXT };
    const char *retry = menu->style->retry_label;
    RpPackProgress progress = rp_pack_progress(&menu->pack, view->progress, goal.ranking);
    int count = menu->pack.levels.count;
    bool has_next =
        menu->current && menu->current < count && (won || !is_locked(menu, view, progress, menu->current + 1));
    if (menu->current) card.choices[LEVELS] = (RpButton){"Levels", .icon = RP_ICON_GRID};
    card.choices[RETRY] = (RpButton){retry ? retry : "Retry", .icon = RP_ICON_RESTART};
    if (has_next) card.choices[NEXT] = (RpButton){won ? "Next" : "Skip", .icon = RP_ICON_PLAY};
    card.choices[won && has_next ? NEXT : RETRY].look = RP_BUTTON_PRIMARY;

    RpVec top = rp_begin_result_card(view, &card), line = {top.x, top.y + 256 + conditions};
    rp_draw_text(view->list, (RpVec){top.x, top.y + 48}, rp_centered(36, RP_INK, RP_BOLD), heading);
    if (won) {
        draw_award(view, &goal, top, card.age);
        draw_conditions(view, &goal, (RpVec){top.x, top.y + 193});
        rp_draw_text(view->list, (RpVec){top.x, line.y - 40}, rp_centered(RP_TEXT_TITLE, RP_INK, RP_BOLD),
                     rp_value_text(goal.ranking, goal.value).text);
        if (remark && (!goal.level || (view->best_before == 0 && !rp_view_assist(view))))
            rp_draw_text(view->list, line, rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR), remark);
        else if (goal.level)
            rp_draw_record_note(view, line, false, rp_value_text(goal.ranking, view->best_before).text);
        draw_next_award(view->list, (RpVec){line.x, line.y + 24}, &goal, progress, count);
    } else {
        menu->style->draw_loss(view, play, top);
    }
    if (has_extras)
        menu->style->show_extras(
            view, play,
            (RpRect){top.x - card.size.x / 2 + RP_MARGIN, line.y + 56, card.size.x - 2 * RP_MARGIN, EXTRAS_HEIGHT});
    int chosen = rp_end_result_card(view, &card);
    if (chosen == LEVELS) open_grid(menu, view, &goal);
    if (chosen == RETRY && retry) rp_view_tap(view, menu->style->retry_action);
    if (chosen == RETRY && !retry) rp_view_send(view, rp_command_restart(RP_NONE, 0));
    if (chosen == NEXT) play_level(menu, view, menu->current + 1);
}
