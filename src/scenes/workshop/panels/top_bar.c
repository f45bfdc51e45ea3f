/* Files, undo, the grid, and the material to draw in. */
#include "render/picture.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/workshop/panels/panels.h"

#define BAR 44.0f
#define TILE 36.0f
#define GAP 8.0f
#define SAMPLE 29.0f
#define MATERIAL_NAME 62.0f
#define SAMPLES_KEY 0x73616d706c6573u

static const float grids[] = {0.05f, 0.1f, 0.2f, 0.25f, 0.5f, 1, 2, 5};
static const float degrees[] = {1, 5, 10, 15, 22.5f, 30, 45, 90};

/* What does not fit goes on a row of its own, which is taken from `below`. */
typedef struct Bar {
    RpRect row, *below;
} Bar;

static RpRect place(Bar *bar, float width) {
    if (width > bar->row.width) bar->row = rp_cut_top(bar->below, BAR, RP_EDGE);
    return rp_cut_left(&bar->row, width, GAP);
}

static RpRect plate(RpView *view, Bar *bar, float width) {
    RpRect rect = place(bar, width + 8);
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

static void paint_samples(RpDrawList *list, RpRect area, const void *context) {
    (void)context;
    for (RpMaterialId id = 0; id < RP_EARTH; id++) rp_draw_material_icon(list, rp_cut_left(&area, SAMPLE, 0), id);
}

static void show_materials(RpView *view, Bar *bar) {
    RpBench *bench = view->state;
    RpRect strip = plate(view, bar, SAMPLE * RP_EARTH + MATERIAL_NAME);
    RpRect name = rp_cut_right(&strip, MATERIAL_NAME, 0), rest = strip;
    for (RpMaterialId id = 0; id < RP_EARTH; id++) {
        char title[32];
        rp_title_of(id ? rp_material_names[id] : "plain", title, sizeof title);
        if (rp_bench_tile(view, rp_cut_left(&rest, SAMPLE, 0), id ? title : "Plain: never breaks or burns",
                          bench->material == id))
            bench->material = id;
        RpTextStyle style = {RP_TEXT_SMALL, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER};
        if (bench->material == id) rp_draw_text(view->list, rp_rect_center(name), style, title);
    }
    rp_draw_picture(view->list, strip, SAMPLES_KEY, paint_samples, NULL);
}

void rp_bench_top_bar(RpView *view, const RpPlay *play, RpRect *below) {
    RpBench *bench = view->state;
    float end = view->dock.width > 0 ? view->dock.x - GAP : view->list->screen.width;
    Bar bar = {{RP_CORNER_BAR, RP_EDGE, end - RP_CORNER_BAR, BAR}, below};
    RpRect files = plate(view, &bar, 80 + 76 + 2 * TILE + 84);
    labelled_tile(view, play, rp_cut_left(&files, 80, 0), RP_DO_OPEN, "Open", false);
    labelled_tile(view, play, rp_cut_left(&files, 76, 0), RP_DO_SAVE, "Save", false);
    rp_bench_action_tile(view, play, rp_cut_left(&files, TILE, 0), RP_DO_UNDO, false, view->undos > 0);
    rp_bench_action_tile(view, play, rp_cut_left(&files, TILE, 0), RP_DO_REDO, false, view->redos > 0);
    labelled_tile(view, play, files, RP_DO_WORLD, "World",
                  bench->shows_world && rp_selection_is_empty(rp_workshop_selection(play)));

    RpRect snap = plate(view, &bar, TILE + (bench->snaps ? 164.0f : 0));
    rp_bench_action_tile(view, play, rp_cut_left(&snap, TILE, 0), RP_DO_SNAP, bench->snaps, true);
    if (snap.width > 0) {
        choose_among(view, rp_cut_left(&snap, 88, 0), "The grid's spacing", " m", grids, RP_COUNT(grids), &bench->grid);
        choose_among(view, snap, "The step of angles", "°", degrees, RP_COUNT(degrees), &bench->degrees);
    }
    if (bench->tool >= RP_TOOL_FIGURE && bench->tool <= RP_TOOL_FIGURE + RP_FIGURE_FREEHAND) {
        show_materials(view, &bar);
    } else if (rp_world_is_level(play->world)) {
        RpWords tip = rp_view_words(view, "Try it in the Launcher ({workshop})");
        RpButton button = {"Play level", RP_ICON_PLAY, RP_BUTTON_PRIMARY, .tip = tip.text};
        view->wants_level |= rp_ui_button(view->ui, place(&bar, 140), button);
    }
}
