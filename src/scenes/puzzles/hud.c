/* The tray of parts, the bar with Go, the goal and its stars, and the result. */
#include "scenes/puzzles/view.h"

#include "editor/marks.h"
#include "editor/panels.h"
#include "formulas/formulas.h"
#include "parts/goal/goal.h"
#include "render/labels.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/world/art.h"

#include <stdio.h>
#include <string.h>

#define TILE_WIDTH 88.0f
#define TILE_HEIGHT 84.0f
#define TRAY_PADDING 6.0f
#define COST_HEIGHT 62.0f
#define GO_WIDTH 128.0f
#define ROW_HEIGHT 36.0f
#define HEADROOM (RP_CORNER_BAR + ROW_HEIGHT + 8) /* above the level */
#define AFTERMATH 150                             /* steps after the outcome, and then the clock waits */
#define ICON_KEY 0x70757a7a6c6573u
#define RESULT_DELAY 0.9f
#define MOST_SORTS 40

static const RpIconShape *const bulb = RP_ICON_SHAPES({RP_ICON_SOLID, RP_STEEL, 1.6f, 2, {-1.2f, 7, 1.2f, 7}},
                                                      {RP_ICON_SOLID, RP_YELLOW, 6, 1, {0, -2.5f}},
                                                      {RP_ICON_MARK, RP_WHITE, 0.9f, 2, {-3, -3.5f, -1.5f, -5.5f}});

/* The sorts that the bins hold, in their order. Returns how many. */
static int list_sorts(const RpWorld *level, int sorts[MOST_SORTS]) {
    int count = 0;
    const RpBin *bin;
    for (int i = 0; count < MOST_SORTS && (bin = rp_part(level, RP_PART_BIN, i)); i++)
        if (rp_bin_for(level, bin->tool) == bin) sorts[count++] = bin->tool;
    return count;
}

/* Where a drag on a node starts a member, it takes another tool to move the node. */
static bool has_members(const RpWorld *level) {
    const RpBin *bin;
    for (int i = 0; (bin = rp_part(level, RP_PART_BIN, i)); i++)
        if (rp_sort_form(bin->tool) == RP_PIECE_MEMBER) return true;
    return false;
}

typedef struct TrayLayout {
    RpRect rect;
    int rows;
} TrayLayout;

static TrayLayout lay_out_tray(const RpWorld *level, RpRect screen) {
    int sorts[MOST_SORTS], count = list_sorts(level, sorts) + has_members(level);
    float footer = rp_has_prices(level) ? COST_HEIGHT : 0;
    float room = screen.height - RP_CORNER_BAR - RP_HINT_BAR - RP_EDGE - 2 * TRAY_PADDING - footer;
    int rows = rp_max_int(rp_min_int((int)(room / TILE_HEIGHT), count), 1), columns = (count + rows - 1) / rows;
    return (TrayLayout){{RP_EDGE, RP_CORNER_BAR, TILE_WIDTH * (float)columns + 2 * TRAY_PADDING,
                         TILE_HEIGHT * (float)rows + 2 * TRAY_PADDING + footer},
                        rows};
}

void rp_puzzle_frame(RpView *view, const RpPlay *play, RpRect screen) {
    RpPuzzleView *display = view->state;
    RpBox sight = rp_puzzle_sight(rp_build_level(play));
    display->editor.tray = lay_out_tray(rp_build_level(play), screen).rect;
    RpRect room = screen;
    rp_cut_left(&room, rp_min(display->editor.tray.x + display->editor.tray.width, screen.width / 2), RP_EDGE);
    rp_cut_right(&room, RP_EDGE, 0);
    rp_cut_top(&room, HEADROOM, 0);
    rp_cut_bottom(&room, RP_HINT_BAR, 0);
    view->keep_floor = true;
    view->focus = sight;
    if (view->kind == RP_VIEW_PREVIEW || room.width < 50 || room.height < 50) return;
    RpCamera camera = rp_camera_fitting(room, sight, true);
    view->focus = (RpBox){rp_camera_to_world(&camera, (RpVec){screen.x, screen.y + screen.height}),
                          rp_camera_to_world(&camera, (RpVec){screen.x + screen.width, screen.y})};
}

/* The tray. */

typedef struct Portrait {
    const RpWorld *level;
    int sort;
} Portrait;

/* A plain shape is shown as the bin would make it, so that a weight looks like one. */
static void paint_portrait(RpDrawList *list, RpRect area, const void *context) {
    const Portrait *portrait = context;
    int tool = rp_sort_tool(portrait->sort);
    if (tool != RP_TOOL_BOX && tool != RP_TOOL_CIRCLE) {
        rp_draw_tool_icon(list, area, tool);
        return;
    }
    RpWorld *world = rp_world_create(1);
    RpPiece piece = {.sort = portrait->sort, .count = 1};
    float radius = rp_bin_length(rp_bin_for(portrait->level, piece.sort)) * (tool == RP_TOOL_BOX ? 0.6f : 1);
    rp_piece_make(world, portrait->level, &piece, &(RpError){0});
    RpCamera camera = rp_camera_fitting(rp_rect_inset(area, 8), rp_box_around(piece.points[0], radius), false);
    rp_draw_world(list, &camera, world, 1);
    rp_world_destroy(world);
}

static void draw_tile_label(RpDrawList *list, RpRect tile, const char *label) {
    RpTextStyle style = rp_centered(RP_TEXT_SMALL, RP_INK, RP_BOLD);
    style.size = rp_text_size_within(list, style, label, style.max_width = tile.width - 6);
    rp_draw_text(list, (RpVec){rp_rect_center(tile).x, tile.y + tile.height - 14}, style, label);
}

static RpRect icon_place(RpRect tile) { return rp_rect_around((RpVec){rp_rect_center(tile).x, tile.y + 33}, 58, 58); }

static void offer(RpView *view, const RpPlay *play, RpPress press, int tool) {
    if (!rp_editor_offer(&((RpPuzzleView *)view->state)->editor, play, press.held, press.clicked, tool)) return;
    if (rp_puzzle_run(play)->is_on) rp_view_tap(view, RP_COMMON_ACTIONS + RP_DO_GO_BACK);
    if (rp_build_state(play)->now.selected != RP_NONE || !rp_selection_is_empty(rp_selection(play)))
        rp_view_send(view, rp_command_do(RP_EDIT_DESELECT, (RpPoint){0, 0}, 0));
}

static void show_sort(RpView *view, const RpPlay *play, const RpPieces *pieces, RpRect tile, int sort) {
    RpPuzzleView *display = view->state;
    const RpWorld *level = rp_build_level(play);
    const RpBin *bin = rp_bin_for(level, sort);
    int tool = rp_sort_tool(sort), left = rp_pieces_left(level, pieces, sort);
    char buffer[32], badge[32];
    const char *label = rp_bin_label(level, bin, buffer);
    RpWords tip = rp_view_words(view, rp_tool(tool).help);
    bool has_tip = !bin->label.entry && display->editor.drag.type != RP_DRAG_CARRY;
    RpPress press =
        rp_ui_flat_button(view->ui, tile, rp_bin_tools[sort], has_tip ? tip.text : NULL, display->editor.tool == tool);
    offer(view, play, press, tool);
    const char *settings = rp_world_text(level, bin->settings);
    rp_draw_picture(view->list, icon_place(tile), rp_hash_bytes(ICON_KEY + (uint64_t)sort, settings, strlen(settings)),
                    paint_portrait, &(Portrait){level, sort});
    draw_tile_label(view->list, tile, label);
    if (left <= 0) rp_draw_round_rect(view->list, rp_rect_inset(tile, 4), 8, rp_fade(RP_PAPER, 0.6f));
    bool shows_price = rp_has_prices(level) && (bin->per_metre || left > 9) && left > 0;
    if (shows_price)
        snprintf(badge, sizeof badge, "$%g%s", (double)bin->cost, bin->per_metre ? "/m" : "");
    else
        snprintf(badge, sizeof badge, "×%d", rp_max_int(left, 0));
    RpTextStyle style = {13, RP_PAPER, .weight = RP_BOLD};
    rp_draw_label(view->list,
                  (RpVec){tile.x + tile.width - 10 - rp_text_width(view->list, style, badge) / 2, tile.y + 14}, style,
                  (RpPlate){left > 0 ? RP_INK : RP_SLATE, 6, 20, 10}, badge);
}

/* A meter up to the budget, with a star at par. */
static void draw_cost(RpDrawList *list, RpRect room, const RpWorld *level, double cost) {
    RpPuzzleDef puzzle = level->level.puzzle;
    float most = puzzle.budget > 0 ? puzzle.budget : rp_max(1.4f * puzzle.par, 1), middle = rp_rect_center(room).x;
    bool is_under = puzzle.par == 0 || cost <= puzzle.par;
    RpRect bar = {room.x + 5, room.y + 29, room.width - 10, 9};
    rp_draw_text(list, (RpVec){middle, room.y + 14},
                 rp_centered(19, cost > most && puzzle.budget > 0 ? RP_RED : RP_INK, RP_BOLD),
                 rp_cost_text(level, cost).text);
    rp_draw_meter(list, bar, rp_min((float)cost / most, 1), RP_PAPER_DIM, is_under ? RP_GREEN : RP_ORANGE);
    if (puzzle.par > 0)
        rp_draw_star(list, (RpVec){bar.x + bar.width * rp_min(puzzle.par / most, 1), bar.y + 4}, 17, is_under,
                     RP_SLATE);
    if (puzzle.budget > 0)
        rp_draw_textf(list, (RpVec){middle, room.y + 51}, rp_centered(13, RP_INK_SOFT, RP_BOLD), "of %s",
                      rp_cost_text(level, puzzle.budget).text);
}

static void show_tray(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    const RpWorld *level = rp_build_level(play);
    TrayLayout layout = lay_out_tray(level, view->list->screen);
    RpRect inside = rp_rect_inset(layout.rect, TRAY_PADDING);
    RpPieces pieces;
    rp_shown_pieces(&display->editor, play, &pieces);
    int sorts[MOST_SORTS], count = list_sorts(level, sorts);
    rp_ui_panel(view->ui, layout.rect, RP_PANEL_PAPER);
    for (int i = 0; i < count + has_members(level); i++) {
        int column = i / layout.rows;
        RpRect tile = {inside.x + TILE_WIDTH * (float)column, inside.y + TILE_HEIGHT * (float)(i % layout.rows),
                       TILE_WIDTH, TILE_HEIGHT};
        if (i < count) {
            show_sort(view, play, &pieces, tile, sorts[i]);
            continue;
        }
        offer(view, play, rp_ui_flat_button(view->ui, tile, "Move", NULL, display->editor.tool == RP_TOOL_HAND),
              RP_TOOL_HAND);
        rp_draw_tool_icon(view->list, icon_place(tile), RP_TOOL_HAND);
        draw_tile_label(view->list, tile, "Move");
    }
    if (rp_has_prices(level))
        draw_cost(view->list, rp_cut_bottom(&inside, COST_HEIGHT, 0), level, rp_pieces_cost(level, &pieces));
    if (display->editor.draft.is_shown && rp_editor_is_over_tray(&display->editor, play))
        rp_draw_round_rect_outline(view->list, layout.rect, RP_ROUNDING, 4, RP_ACCENT);
}

/* The bars. */

static void show_go(RpView *view, const RpPlay *play, RpRect rect) {
    bool runs = rp_puzzle_run(play)->is_on;
    int action = RP_COMMON_ACTIONS + (runs ? RP_DO_GO_BACK : RP_DO_GO);
    RpWords tip = rp_view_tip(view, runs ? "Go back and build" : "Start the machine", action);
    bool invites = !runs || rp_puzzle_run(play)->outcome == RP_LOST;
    RpButton button = {runs ? "Build" : "Go", runs ? RP_ICON_REWIND : RP_ICON_PLAY,
                       invites ? RP_BUTTON_PRIMARY : RP_BUTTON_PLAIN, .tip = tip.text};
    if (rp_ui_button(view->ui, rect, button)) rp_view_tap(view, action);
}

static bool icon_button(RpView *view, RpRect rect, RpIcon icon, const char *tip, bool is_on) {
    bool clicked = rp_ui_flat_button(view->ui, rect, tip, tip, false).clicked;
    rp_draw_icon(view->list, icon, rp_rect_center(rect), 20, is_on ? RP_INK : rp_fade(RP_INK, 0.3f));
    return clicked && is_on;
}

/* From the right. Returns where it begins. */
static float show_top_bar(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    const RpEditor *editor = &display->editor;
    const float tile = RP_BAR_HEIGHT - 4, hint_width = 78;
    RpRect row = {0, RP_EDGE, view->list->screen.width - RP_EDGE, RP_BAR_HEIGHT};
    show_go(view, play, rp_cut_right(&row, GO_WIDTH, RP_EDGE));
    const char *pieces = rp_build_text(play);
    bool has_solution = display->kept.solution.count && strcmp(display->kept.solution.items, pieces) != 0;
    RpRect plate = rp_cut_right(&row, (float)(5 + has_solution) * tile + hint_width + 8, RP_EDGE);
    rp_ui_panel(view->ui, plate, RP_PANEL_PAPER);
    plate = rp_rect_inset(plate, 4);
    if (has_solution &&
        icon_button(view, rp_cut_left(&plate, tile, 0), RP_ICON_STAR, "Bring back your last solution", true))
        rp_editor_send_alone(&display->editor,
                             (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = display->kept.solution.items});
    rp_editor_tile(editor, play, rp_cut_left(&plate, tile, 0),
                   (RpActionTile){RP_DO_UNDO, .disabled = !view->undos || !rp_build_state(play)->now.changes});
    rp_editor_tile(editor, play, rp_cut_left(&plate, tile, 0), (RpActionTile){RP_DO_REDO, .disabled = !view->redos});
    if (icon_button(view, rp_cut_left(&plate, tile, 0), RP_ICON_TRASH, "Put every piece back", *pieces))
        rp_view_tap(view, RP_COMMON_ACTIONS + RP_DO_CLEAR);
    rp_editor_tile(editor, play, rp_cut_left(&plate, tile, 0), (RpActionTile){RP_DO_SNAP, .selected = editor->snaps});
    RpRect make = rp_cut_left(&plate, tile, 0);
    RpWords tip = rp_view_words(view, "Make your own puzzle from this one, in the Workshop ({workshop})");
    view->wants_level |= rp_ui_flat_button(view->ui, make, "make", tip.text, false).clicked;
    rp_draw_icon_shapes(view->list, rp_tool(RP_TOOL_PART + RP_PART_PEN).icon, rp_rect_center(make), 22);
    rp_editor_tile(editor, play, plate, (RpActionTile){RP_DO_HINT, bulb, "Hint", .selected = display->shows_hint});
    return row.width;
}

/* From the right of `row`. It is crossed out while the build or the run cannot earn it. */
static void draw_star_chip(RpView *view, RpRect *row, const char *name, bool is_earned, bool is_missed, float widest) {
    RpTextStyle style = {15, is_missed ? RP_SLATE : RP_PAPER, RP_BOLD, .max_width = widest};
    style.size = rp_text_size_within(view->list, style, name, widest);
    float width = rp_min(rp_text_width(view->list, style, name), widest);
    RpRect chip = rp_cut_right(row, width + 48, 8);
    float middle = rp_rect_center(chip).y;
    rp_draw_round_rect(view->list, chip, RP_ROUNDING, RP_PLATE);
    rp_draw_star(view->list, (RpVec){chip.x + 20, middle}, 21, is_earned, RP_SLATE);
    rp_draw_text(view->list, (RpVec){chip.x + 36, middle}, style, name);
    if (is_missed) rp_draw_rect(view->list, (RpRect){chip.x + 34, middle, width + 4, 1.6f}, RP_PAPER_DIM);
}

/* Takes its room off the top. */
static RpRect draw_note(RpView *view, RpRect *room, RpColor paper, RpTextStyle style, const char *text) {
    float width = rp_min(rp_text_width(view->list, style, text) + 2, room->width - 28);
    float height = rp_paragraph_height(view->list, width, style, text);
    RpRect note = rp_cut_top(room, rp_max(height + 12, ROW_HEIGHT), 8);
    note.width = width + 28;
    rp_draw_rect_shadow(view->list, rp_rect_moved(note, 0, 2), RP_ROUNDING, 6, RP_SHADOW);
    rp_draw_round_rect(view->list, note, RP_ROUNDING, paper);
    rp_draw_paragraph(view->list, (RpRect){note.x + 14, note.y + (note.height - height) / 2, width, height}, style,
                      text);
    return note;
}

static void show_brief(RpView *view, const RpPlay *play) {
    static const char *const losses[] = {[RP_RAN_OUT_OF_TIME] = "Time is up.",
                                         [RP_CAME_TO_REST] = "It has all come to rest.",
                                         [RP_WENT_WRONG] = "Not this time."};
    const RpPuzzleView *display = view->state;
    const RpWorld *world = play->world;
    const RpPuzzleRun *run = rp_puzzle_run(play);
    RpGoal goal = rp_puzzle_goal(play);
    unsigned earned = goal.level ? rp_level_record(view->progress, goal.pack, goal.level, goal.ranking).earned : 0;
    float left = display->editor.tray.x + display->editor.tray.width + RP_EDGE;
    RpRect room = {left, RP_CORNER_BAR, view->list->screen.width - RP_EDGE - left, 400};
    RpRect row = {room.x, room.y, room.width, ROW_HEIGHT};
    if (world->level.challenge.name.entry)
        draw_star_chip(view, &row, goal.conditions[2].name, earned & 4 || run->challenge.has_happened,
                       run->challenge.is_spoilt, 0.3f * room.width);
    if (world->level.puzzle.par > 0)
        draw_star_chip(view, &row, goal.conditions[1].name, earned & 2, !goal.conditions[1].is_met, 150);
    room.width = rp_max(row.width, 160);
    RpTextStyle style = {RP_TEXT_BODY, RP_INK, .weight = RP_BOLD};
    draw_note(view, &room, RP_PAPER, style,
              world->level.hint.entry ? rp_world_text(world, world->level.hint) : "Reach the goal.");
    style.size = 15;
    if (rp_formulas_fault(world)) draw_note(view, &room, rp_lighten(RP_RED, 0.6f), style, rp_formulas_fault(world));
    if (run->outcome == RP_LOST) {
        char text[96];
        snprintf(text, sizeof text, "%s Tap anywhere to go back and build.", losses[run->loss]);
        RpRect screen = view->list->screen;
        rp_draw_label(view->list, (RpVec){screen.width / 2, HEADROOM + 40},
                      (RpTextStyle){19, RP_PAPER, .weight = RP_BOLD}, (RpPlate){RP_PLATE, 20, 46, RP_ROUNDING}, text);
    }
    if (!display->shows_hint || run->is_on) return;
    RpBytes text = {0};
    RpPuzzleDef puzzle = world->level.puzzle;
    rp_bytes_add_text(&text, puzzle.clue.entry       ? rp_world_text(world, puzzle.clue)
                             : puzzle.solution.entry ? "Its maker has solved it."
                                                     : "Nobody has left a hint for this one.");
    if (display->hints == 1 && puzzle.solution.entry) rp_bytes_add_text(&text, " Ask again to see a piece.");
    draw_note(view, &room, rp_lighten(RP_YELLOW, 0.55f), style, text.items);
    rp_array_free(&text);
}

static void give_hints(RpView *view, const RpPlay *play) {
    static const char *const gestures[] = {[RP_PIECE_POINT] = "Place it",
                                           [RP_PIECE_AIMED] = "Place it and aim it",
                                           [RP_PIECE_ROUND] = "Place it and size it",
                                           [RP_PIECE_TURNED] = "Place it at that slant",
                                           [RP_PIECE_SPAN] = "Draw it from end to end",
                                           [RP_PIECE_MEMBER] = "Draw it from point to point",
                                           [RP_PIECE_LINE] = "Draw its line",
                                           [RP_PIECE_LOOP] = "Draw round its shape"};
    if (rp_puzzle_run(play)->is_on) {
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_GO_BACK, "Go back and build");
        return;
    }
    RpPieces pieces;
    rp_build_pieces(play, &pieces);
    const RpEditor *editor = &((const RpPuzzleView *)view->state)->editor;
    int sort = rp_sort_in_hand(editor, play);
    bool has_more = sort != RP_NONE && rp_pieces_left(rp_build_level(play), &pieces, sort) > 0;
    if (has_more && rp_tool(editor->tool).input == RP_INPUT_CORNERS)
        rp_view_hint_keys(view, "Click", rp_tool(editor->tool).help);
    else if (has_more)
        rp_view_hint_keys(view, rp_sort_form(sort) == RP_PIECE_POINT ? "Click" : "Drag", gestures[rp_sort_form(sort)]);
    else
        rp_view_hint_keys(view, "Drag", "Move a piece, or a yellow grip");
    rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_GO, "Go");
    if (!rp_selection_is_empty(rp_selection(play))) rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_DELETE, "Put it back");
}

/* The result. */

/* They come alive after the card's own buttons, one of which has then taken the keyboard. */
static void show_extras(RpView *view, const RpPlay *play, RpRect row) {
    RpButton buttons[] = {{.label = "Save replay"},
                          {.label = "Save GIF"},
                          {"Share", .tip = "Saves the puzzle as one file, with this solution as its hints"}};
    int count = rp_puzzle(play)->now.level.number ? 2 : 3, pressed = RP_NONE;
    for (int i = 0; i < count; i++) {
        buttons[i].disabled = ((const RpPuzzleView *)view->state)->menu.result_age < RESULT_DELAY + 0.5f;
        if (rp_ui_button(view->ui, rp_rect_column(row, i, count, RP_GAP), buttons[i])) pressed = i;
    }
    view->wants_replay |= pressed == 0;
    view->wants_gif |= pressed == 1;
    if (pressed == 2) rp_puzzle_share(view, play);
}

const RpLevelMenuStyle rp_puzzle_menu_style = {RP_COMMON_ACTIONS + RP_DO_LEVELS,
                                               3,
                                               .draw_picture = rp_puzzle_draw_picture,
                                               .result_delay = RESULT_DELAY,
                                               .retry_label = "Build on",
                                               .retry_action = RP_COMMON_ACTIONS + RP_DO_GO_BACK,
                                               .show_extras = show_extras};

void rp_puzzle_overlay(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    const RpPuzzleRun *run = rp_puzzle_run(play);
    rp_puzzle_frame(view, play, view->list->screen);
    rp_puzzle_update_storage(view, play);
    bool has_grid = rp_level_menu_grid(&display->menu, view, play);
    /* Time that is spent building is kept out of the history, so a rewind goes straight to the last run. */
    bool waits = !run->is_on || (run->outcome != RP_PLAYING && play->step >= run->steps + AFTERMATH);
    view->holds_clock = has_grid || (waits && !view->has_timeline && !play->setup.demo);
    view->has_chores = run->outcome == RP_WON;
    if (has_grid) return;
    display->editor.shows_stress = run->is_on && has_members(rp_build_level(play));
    rp_puzzle_draw_marks(view, play);
    float bar_left = show_top_bar(view, play);
    rp_level_menu_title(&display->menu, view, play, rp_max(bar_left - 2 * RP_CORNER_BAR - 32, 40));
    show_tray(view, play);
    show_brief(view, play);
    char remark[64];
    snprintf(remark, sizeof remark, "Built %s %s", rp_has_prices(rp_build_level(play)) ? "for" : "with",
             rp_cost_text(rp_build_level(play), rp_puzzle(play)->now.cost).text);
    const RpGoalZone *flag = rp_part(play->world, RP_PART_GOAL, 0);
    RpPoint finish = flag ? rp_zone_pose(play->world, &flag->zone, 1).position : view->focus.high;
    rp_level_menu_result(&display->menu, view, play, "Solved!", remark,
                         finish.x > rp_middle_of(view->focus).x ? -1 : 1);
    give_hints(view, play);
}
