/* The dialog that opens worlds. A thumbnail is drawn from its world file, so any file has one. */
#include "formats/world_file.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define COLUMNS 6
#define CARD_HEIGHT 104.0f
#define CAPTION 26.0f

static const char *const shelf_titles[RP_SHELVES] = {"Gallery", "Saved", "Unsaved"};
static const char *const empty_shelves[RP_SHELVES] = {
    [RP_SHELF_SAVED] = "Nothing is saved yet. You can also drop a world file on the window.",
    [RP_SHELF_UNSAVED] = "Work that you leave without saving is kept here."};

typedef struct Item {
    const RpView *view;
    int index;
} Item;

void rp_bench_show_shelf(RpView *view, RpShelf shelf) {
    RpBench *bench = view->state;
    bench->shelf = shelf;
    bench->shelf_scroll.offset = 0;
    bench->cards.count = 0;
    rp_shelf_list(view->folder, shelf, &bench->files);
    for (int i = 0; shelf == RP_SHELF_GALLERY && i < rp_example_count(); i++) {
        RpCard card = {.example = i};
        RpWorld *world = rp_world_create(1);
        RpError error;
        rp_example_load(world, rp_example_names[card.example], &error);
        snprintf(card.title, sizeof card.title, "%s", rp_world_text(world, world->level.title));
        snprintf(card.hint, sizeof card.hint, "%s", rp_world_text(world, world->level.hint));
        rp_array_push(&bench->cards, card);
        rp_world_destroy(world);
    }
    for (int i = 0; i < bench->files.count; i++) {
        const RpFileEntry *file = &bench->files.items[i];
        time_t changed = (time_t)(file->changed / 1000000000);
        const struct tm *local = localtime(&changed);
        RpCard card = {0};
        if (local) strftime(card.hint, sizeof card.hint, "%d %b %Y, %H:%M", local);
        int length = shelf == RP_SHELF_SAVED ? (int)(strlen(file->name) - strlen(RP_WORLD_EXTENSION)) : RP_MAX_NAME;
        snprintf(card.title, sizeof card.title, "%.*s", rp_min_int(length, 120),
                 shelf == RP_SHELF_SAVED ? file->name : card.hint);
        rp_array_push(&bench->cards, card);
    }
}

void rp_draw_thumbnail(RpDrawList *list, RpRect area, const RpWorld *world) {
    RpCamera camera = rp_camera_fitting(area, rp_bench_sight(world), false);
    rp_draw_push_clip(list, area);
    if (rp_is_in_space(world))
        rp_draw_space(list, area);
    else
        rp_draw_rect_gradient(list, area, RP_SKY, rp_lighten(RP_SKY, 0.75f));
    rp_draw_world(list, &camera, world, 1);
    rp_draw_pop_clip(list);
}

static void paint_item(RpDrawList *list, RpRect area, const void *context) {
    const Item *item = context;
    const RpBench *bench = item->view->state;
    RpWorld *world = rp_world_create(1);
    RpBytes path = {0};
    RpError error;
    if (bench->shelf != RP_SHELF_GALLERY)
        rp_shelf_path(item->view->folder, bench->shelf, bench->files.items[item->index].name, &path);
    if (path.items ? rp_world_load(world, path.items, &error)
                   : rp_example_load(world, rp_example_names[bench->cards.items[item->index].example], &error))
        rp_draw_thumbnail(list, area, world);
    else
        rp_draw_icon(list, RP_ICON_WARNING, rp_rect_center(area), 36, RP_RED);
    rp_array_free(&path);
    rp_world_destroy(world);
}

static RpPress show_card(RpView *view, RpRect rect, int index) {
    const RpBench *bench = view->state;
    RpPress press = rp_ui_area(view->ui, rect, bench->cards.items[index].title);
    uint64_t key = rp_scramble((uint64_t)index + 0x7368656c66u);
    if (bench->shelf != RP_SHELF_GALLERY) key = rp_hash_bytes(key, &bench->files.items[index], sizeof(RpFileEntry));
    rp_draw_round_rect(view->list, rect, 9, rp_color_mix(RP_PAPER_DIM, RP_YELLOW, press.lit));
    RpRect picture = rp_rect_inset(rect, 4), caption = rp_cut_bottom(&picture, CAPTION - 4, 0);
    rp_draw_picture(view->list, picture, key, paint_item, &(Item){view, index});
    RpTextStyle style = {13, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER};
    style.size = rp_text_size_within(view->list, style, bench->cards.items[index].title, caption.width);
    style.max_width = caption.width + 6;
    rp_draw_text(view->list, rp_add(rp_rect_center(caption), (RpVec){0, 2}), style, bench->cards.items[index].title);
    return press;
}

static void show_header(RpView *view, RpRect header) {
    RpBench *bench = view->state;
    for (RpShelf shelf = 0; shelf < RP_SHELVES; shelf++) {
        RpButton tab = {shelf_titles[shelf], .selected = bench->shelf == shelf};
        if (rp_ui_button(view->ui, rp_cut_left(&header, 120, 8), tab)) rp_bench_show_shelf(view, shelf);
    }
    if (rp_ui_button(view->ui, rp_cut_right(&header, header.height, 0), (RpButton){.icon = RP_ICON_CLOSE}))
        bench->dialog = RP_DIALOG_NONE;
}

void rp_bench_open_dialog(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpRect screen = view->list->screen;
    RpRect panel = {screen.width / 2 - 460, RP_EDGE, 920, screen.height - RP_BENCH_FLOOR - 46};
    if (panel.x < RP_CORNER_BAR) rp_cut_top(&panel, RP_CORNER_BAR - RP_EDGE, 0);
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    RpRect window = rp_rect_inset(panel, 16);
    show_header(view, rp_cut_top(&window, 40, 10));
    RpRect footer = rp_cut_bottom(&window, 36, 8), rest = rp_scroll_begin(view, &bench->shelf_scroll, window),
           row = {0};
    const char *note = bench->cards.count ? "" : empty_shelves[bench->shelf];
    int chosen = RP_NONE;
    for (int i = 0; i < bench->cards.count; i++) {
        if (i % COLUMNS == 0) row = rp_cut_top(&rest, CARD_HEIGHT, 8);
        RpRect rect = rp_cut_left(&row, (window.width + 8) / COLUMNS - 8, 8);
        if (rp_rect_overlap(rect, window).height == 0) continue;
        RpPress press = show_card(view, rect, i);
        if (press.lit > 0.5f) note = bench->cards.items[i].hint;
        if (press.clicked) chosen = i;
    }
    rp_scroll_end(view, &bench->shelf_scroll, window, rest);
    rp_draw_paragraph(view->list, bench->cards.count ? footer : rp_rect_inset(window, 40),
                      (RpTextStyle){RP_TEXT_SMALL + 1, RP_INK, .align = RP_ALIGN_CENTER},
                      rp_bench_reword(view, note).text);
    if (chosen != RP_NONE && bench->shelf == RP_SHELF_GALLERY)
        rp_keep_open_example(view, play, bench->cards.items[chosen].example);
    else if (chosen != RP_NONE)
        rp_keep_open_from(view, play, bench->shelf, bench->files.items[chosen].name);
}
