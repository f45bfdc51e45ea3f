/* The bars and notes round the world, and where each panel goes. */
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"
#include "sim/keys.h"
#include "sim/parts/thruster.h"

#include <stdio.h>

#define BAR 44.0f
#define TILE 36.0f
#define ROOMY_SCREEN 1270.0f /* has the instruments beside the top bar at its longest */
#define NOTE_WIDTH 440.0f

static const float grids[] = {0.05f, 0.1f, 0.2f, 0.25f, 0.5f, 1, 2, 5};
static const float degrees[] = {1, 5, 10, 15, 22.5f, 30, 45, 90};

static RpRect plate(RpView *view, RpRect *bar, float width) {
    RpRect rect = rp_cut_left(bar, width + 8, 8);
    rp_ui_panel(view->ui, rect, RP_PANEL_PAPER);
    return rp_rect_inset(rect, 4);
}

static void labelled_tile(RpView *view, const RpPlay *play, RpRect rect, int action, const char *label, bool selected) {
    if (rp_bench_tile(view, rect, rp_bench_tip(view, action).text, selected)) rp_bench_do(view, play, action);
    float middle = rp_rect_center(rect).y;
    rp_draw_tool_icon(view->list, action, (RpVec){rect.x + 19, middle}, 21);
    rp_draw_text(view->list, (RpVec){rect.x + 35, middle}, (RpTextStyle){RP_TEXT_SMALL, RP_INK, .weight = RP_BOLD},
                 label);
}

static void choose_among(RpView *view, RpRect rect, const char *tip, const char *unit, const float *values, int count,
                         float *value) {
    int at = 0;
    while (at + 1 < count && values[at] < *value) at++;
    for (int step = -1; step <= 1; step += 2) {
        RpRect button = step < 0 ? rp_cut_left(&rect, 20, 0) : rp_cut_right(&rect, 20, 0);
        if (rp_bench_tile(view, button, tip, false) && at + step >= 0 && at + step < count) *value = values[at + step];
        rp_draw_icon(view->list, step < 0 ? RP_ICON_MINUS : RP_ICON_PLUS, rp_rect_center(button), 11, RP_INK_SOFT);
    }
    RpTextStyle style = {13, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER};
    rp_draw_textf(view->list, rp_rect_center(rect), style, "%g%s", (double)*value, unit);
}

static void show_materials(RpView *view, RpRect *bar) {
    RpBench *bench = view->state;
    RpRect strip = plate(view, bar, 24 * RP_EARTH + 4);
    strip.x += 2;
    for (RpMaterialId id = 0; id < RP_EARTH; id++) {
        RpRect tile = rp_cut_left(&strip, 24, 0);
        char title[32];
        rp_title_of(id ? rp_material_names[id] : "plain: never breaks", title, sizeof title);
        if (rp_bench_tile(view, tile, title, bench->material == id)) bench->material = id;
        RpColor color = id ? RP_RGB(rp_material(id)->color >> 8) : RP_VIOLET;
        rp_draw_circle(view->list, rp_rect_center(tile), 8.5f, rp_darken(color, 0.55f));
        rp_draw_circle(view->list, rp_rect_center(tile), 7.3f, color);
    }
}

static void show_top_bar(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpRect bar = {RP_CORNER_BAR, RP_EDGE, view->list->screen.width, BAR};
    RpRect files = plate(view, &bar, 80 + 76 + 2 * TILE + 84);
    labelled_tile(view, play, rp_cut_left(&files, 80, 0), RP_DO_OPEN, "Open", false);
    labelled_tile(view, play, rp_cut_left(&files, 76, 0), RP_DO_SAVE, "Save", false);
    rp_bench_action_tile(view, play, rp_cut_left(&files, TILE, 0), RP_DO_UNDO, false, view->undos > 0);
    rp_bench_action_tile(view, play, rp_cut_left(&files, TILE, 0), RP_DO_REDO, false, view->redos > 0);
    labelled_tile(view, play, files, RP_DO_WORLD, "World", bench->shows_world);

    RpRect snap = plate(view, &bar, TILE + (bench->snaps ? 164.0f : 0));
    rp_bench_action_tile(view, play, rp_cut_left(&snap, TILE, 0), RP_DO_SNAP, bench->snaps, true);
    if (snap.width > 0) {
        choose_among(view, rp_cut_left(&snap, 88, 0), "The grid's spacing", " m", grids, RP_COUNT(grids), &bench->grid);
        choose_among(view, snap, "The step of angles", "°", degrees, RP_COUNT(degrees), &bench->degrees);
    }
    if (bench->tool >= RP_TOOL_FIGURE && bench->tool <= RP_TOOL_FIGURE + RP_FIGURE_FREEHAND) {
        show_materials(view, &bar);
    } else if (rp_scene_for_world(play->world) != rp_scene_for_files()) {
        RpWords tip = rp_view_words(view, "Try it in the Launcher ({workshop})");
        RpButton button = {"Play level", RP_ICON_PLAY, RP_BUTTON_PRIMARY, .tip = tip.text};
        view->wants_level |= rp_ui_button(view->ui, rp_cut_left(&bar, 140, 0), button);
    }
}

static void show_offer(RpView *view, const RpPlay *play, RpRect *room) {
    RpBench *bench = view->state;
    RpRect card = rp_cut_top(room, 54, 8), rest = rp_rect_inset(card, 8);
    rp_ui_panel(view->ui, card, RP_PANEL_PAPER);
    bool later = rp_ui_button(view->ui, rp_cut_right(&rest, 38, 6),
                              (RpButton){.icon = RP_ICON_CLOSE, .tip = "Leave it under Open"});
    bool discards =
        rp_ui_button(view->ui, rp_cut_right(&rest, 38, 6), (RpButton){.icon = RP_ICON_TRASH, .tip = "Throw it away"});
    bool restores =
        rp_ui_button(view->ui, rp_cut_right(&rest, 100, 6), (RpButton){"Restore", .look = RP_BUTTON_PRIMARY});
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, RP_BOLD, .max_width = rest.width - 6};
    rp_draw_text(view->list, (RpVec){rest.x + 6, rp_rect_center(rest).y}, style,
                 rest.width > 200   ? "Unsaved work from last time"
                 : rest.width > 110 ? "Unsaved work"
                                    : "Unsaved");
    if (discards) rp_keep_discard(view, bench->offer);
    if (restores) rp_keep_open_from(view, play, RP_SHELF_UNSAVED, bench->offer);
    if (later || discards || restores) bench->offer[0] = '\0';
}

static void show_note(RpView *view, const RpLevel *level, RpRect room) {
    RpBench *bench = view->state;
    RpTextStyle style = {RP_TEXT_SMALL, .color = RP_PAPER};
    RpWords note = rp_bench_reword(view, level->hint);
    room.height = rp_paragraph_height(view->list, room.width - 24, style, note.text) + 40;
    rp_draw_round_rect(view->list, room, RP_ROUNDING, rp_fade(RP_INK, 0.8f));
    RpTextStyle heading = {RP_TEXT_SMALL + 1, RP_YELLOW, RP_BOLD, .max_width = room.width - 56};
    rp_draw_text(view->list, (RpVec){room.x + 12, room.y + 18}, heading, level->title);
    rp_draw_paragraph(view->list, (RpRect){room.x + 12, room.y + 31, room.width - 24, 0}, style, note.text);
    RpRect close = {room.x + room.width - 32, room.y + 2, 30, 30};
    RpPress press = rp_ui_area(view->ui, close, "Close the note");
    rp_draw_icon(view->list, RP_ICON_CLOSE, rp_rect_center(close), 12 + 2 * press.lit, RP_PAPER_DIM);
    bench->note_closed |= press.clicked;
}

static void show_dialog(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (!bench->dialog) return;
    rp_ui_menu(view->ui, 0.5f);
    (bench->dialog == RP_DIALOG_OPEN ? rp_bench_open_dialog : rp_bench_save_dialog)(view, play);
    bench->dialog_is_new = false;
}

static void give_hints(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    const RpWorld *world = play->world;
    RpToolText tool = rp_tool_text(bench->tool);
    bool moves = bench->tool == RP_TOOL_HAND && view->paused;
    const char *hint = moves ? "Move things, and pose limbs" : tool.hint;
    if (rp_bench_grips(view, play).count)
        hint = rp_workshop_selection(play)->joints.count ? "A yellow end, to tie it elsewhere"
                                                         : "Move it, or a yellow corner";
    bench->tool_hint = rp_bench_reword(view, hint);
    rp_view_hint_keys(view, tool.how, bench->tool_hint.text);
    uint32_t pairs = 0;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        const RpJointDef *joint = rp_joint(world->physics, rp_joint_at(world->physics, i));
        if (joint) pairs |= 1u << joint->keys;
    }
    if (pairs >> RP_LEFT_RIGHT & 1) {
        rp_view_hint(view, RP_ACTION_LEFT, NULL);
        rp_view_hint(view, RP_ACTION_RIGHT, "Drive");
    }
    if (pairs >> RP_SPARES & 1) {
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_HOLD_SPARE_1, NULL);
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_HOLD_SPARE_2, "Turn");
    }
    if (pairs >> RP_DOWN_UP & 1 || rp_part_count(world, RP_PART_THRUSTER))
        rp_view_hint(view, RP_ACTION_UP, pairs >> RP_DOWN_UP & 1 ? "Lift" : "Thrust");
    if (!view->paused) rp_view_hint_keys(view, "{pause}", "Pause");
    if (view->undos) rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_UNDO, "Undo");
}

static void tell_player(RpView *view, const RpWorkshop *shop) {
    RpBench *bench = view->state;
    if (shop->complaints > bench->complaints_told) rp_bench_tell(bench, RP_TOAST_ERROR, "%s", shop->complaint.message);
    bench->complaints_told = shop->complaints;
    if (bench->notice.message[0]) rp_ui_toast(view->ui, bench->notice_kind, "%s", bench->notice.message);
    bench->notice.message[0] = '\0';
}

static void show_panels(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpRect screen = view->list->screen;
    RpRect room = {RP_EDGE, RP_CORNER_BAR, screen.width - 2 * RP_EDGE, screen.height - RP_CORNER_BAR - RP_BENCH_FLOOR};
    show_top_bar(view, play);
    rp_bench_palette(view, rp_cut_left(&room, RP_PALETTE_WIDTH, RP_EDGE));
    RpRect side = rp_cut_right(&room, RP_INSPECTOR_WIDTH, RP_EDGE);
    /* The inspector goes under the instruments, so that they stay put as the selection comes and goes. */
    view->dock_top = screen.width < ROOMY_SCREEN ? RP_CORNER_BAR : RP_EDGE;
    if (view->dock.width > 0) {
        rp_cut_top(&side, view->dock.y + view->dock.height - side.y, RP_EDGE);
        if (!view->paused) side.height += RP_BENCH_FLOOR - RP_HINT_BAR - RP_EDGE; /* the timeline is folded */
        room.width = rp_min(room.width, view->dock.x - RP_EDGE - room.x);
    }
    if (bench->shows_world || !rp_selection_is_empty(rp_workshop_selection(play))) {
        rp_bench_inspector(view, play, side);
    } else {
        bench->sliding = 0;
        bench->inspector_scroll.offset = 0;
    }
    room.width = rp_min(room.width, NOTE_WIDTH);
    if (bench->offer[0]) show_offer(view, play, &room);
    if (play->world->level.hint[0] && !bench->note_closed) show_note(view, &play->world->level, room);
}

void rp_bench_overlay(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    const RpWorkshop *shop = play->state;
    const RpSelection *selection = &shop->selection;
    rp_keep_up(view, play);
    view->subject = selection->bodies.count ? selection->bodies.items[0] : (RpBodyId){0};
    view->subject_joint = selection->joints.count ? selection->joints.items[0] : (RpJointId){0};
    view->drag_pans = bench->gesture.type == RP_GESTURE_PAN;
    view->holds_clock = bench->dialog || bench->gesture.type >= RP_GESTURE_MOVE;

    rp_bench_draw_marks(view, play);
    show_panels(view, play);
    show_dialog(view, play);
    give_hints(view, play);
    tell_player(view, shop);
}
