/* The dialog that opens worlds, and renames, exports, deletes and restores them. */
#include "render/shapes.h"
#include "scenes/workshop/cards.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/files.h"
#include "scenes/workshop/library.h"
#include "scenes/workshop/storage.h"

#include <stdio.h>
#include <string.h>

#define COLUMNS 6
#define CARD_HEIGHT 104.0f
#define CARD_BUTTON 26.0f

static const struct {
    const char *title, *when_empty;
} tabs[] = {
    [RP_FOLDER_GALLERY] = {"Gallery", ""},
    [RP_FOLDER_SAVED] = {"Saved", "Nothing is saved yet. You can also drop a world file on the window."},
    [RP_FOLDER_UNSAVED] = {"Unsaved", "Work that you leave or replace without saving is kept here."},
    [RP_FOLDER_PARTS] = {"My parts", "Right-click something that you have built, and choose Keep as a part."},
    [RP_FOLDER_DISCARDED] = {"Deleted", "Whatever you delete waits here, in case you want it back."},
    [RP_FOLDER_ANYWHERE] = {"Computer", ""},
};

typedef enum { NO_REQUEST, OPEN_IT, DELETE_IT, EXPORT_IT, RENAME_IT, LIST_AGAIN } Request;

static RpWorldCard card_of_example(int example) {
    RpWorldCard card = {0};
    RpWorld *world = rp_world_create(1);
    rp_example_load(world, rp_example_names[example], &(RpError){0});
    snprintf(card.title, sizeof card.title, "%s", rp_world_text(world, world->level.title));
    snprintf(card.hint, sizeof card.hint, "%s", rp_world_text(world, world->level.hint));
    rp_world_destroy(world);
    return card;
}

static RpWorldCard card_of_file(RpWorldFolder folder, const RpFileEntry *file) {
    RpWorldCard card = {0};
    bool is_deleted = folder == RP_FOLDER_DISCARDED;
    RpWorldFolder origin = is_deleted ? rp_folder_before_deletion(file->name) : folder;
    snprintf(card.title, sizeof card.title, "%.120s",
             origin == RP_FOLDER_UNSAVED ? rp_date_of(file).text : rp_file_title(folder, file->name).text);
    snprintf(card.hint, sizeof card.hint, "%s%s%s", rp_date_of(file).text,
             is_deleted ? ". Click it to put it back under " : "", is_deleted ? tabs[origin].title : "");
    return card;
}

void rp_workshop_list_folder(RpView *view, RpWorldFolder folder) {
    RpWorkshopView *shop = view->state;
    shop->folder = folder;
    shop->cards.count = 0;
    shop->renamed = RP_NONE;
    rp_storage_list(view->folder, folder, &shop->files);
    for (int i = 0; folder == RP_FOLDER_GALLERY && i < rp_example_count(); i++)
        rp_array_push(&shop->cards, card_of_example(i));
    for (int i = 0; i < shop->files.count; i++)
        rp_array_push(&shop->cards, card_of_file(folder, &shop->files.items[i]));
    if (folder == RP_FOLDER_ANYWHERE) rp_browser_refresh(&shop->browser);
}

/* In the corner of a card, from the right. */
static Request show_card_buttons(RpView *view, RpRect card, bool has_name) {
    static const char *const names[] = {[DELETE_IT] = "Delete", [EXPORT_IT] = "Export", [RENAME_IT] = "Rename"};
    const RpIconShape *const icons[] = {
        [DELETE_IT] = rp_delete_operation.icon,
        [EXPORT_IT] = RP_ICON_SHAPES({RP_ICON_MARK, RP_INK, 1.2f, 4, {-7.5f, 2, -7.5f, 8, 7.5f, 8, 7.5f, 2}},
                                     {RP_ICON_MARK, RP_BLUE, 1.4f, 2, {0, 3, 0, -8}},
                                     {RP_ICON_MARK, RP_BLUE, 1.4f, 3, {-4.5f, -3.5f, 0, -8, 4.5f, -3.5f}}),
        [RENAME_IT] = RP_ICON_SHAPES({RP_ICON_SOLID, RP_SAND, 0.2f, 3, {-8.5f, 8.5f, -6.5f, 2, -2, 6.5f}},
                                     {RP_ICON_SOLID, RP_YELLOW, 0.2f, 4, {-6.5f, 2, 4, -8.5f, 8.5f, -4, -2, 6.5f}}),
    };
    Request request = NO_REQUEST;
    RpRect strip = {card.x, card.y + 6, card.width - 6, CARD_BUTTON};
    for (Request each = DELETE_IT; each <= (has_name ? RENAME_IT : EXPORT_IT); each++) {
        RpRect corner = rp_cut_right(&strip, CARD_BUTTON, 1);
        RpPress press = rp_ui_area(view->ui, corner, names[each]);
        rp_ui_tip(view->ui, corner, press, names[each]);
        rp_draw_circle(view->list, rp_rect_center(corner), 12,
                       rp_color_mix(rp_fade(RP_PAPER, 0.85f), RP_YELLOW, press.lit));
        rp_draw_icon_shapes(view->list, icons[each], rp_rect_center(corner), 13);
        if (press.clicked) request = each;
    }
    return request;
}

/* Over the caption. True once the typing has ended. */
static bool show_name_field(RpView *view, RpRect card, bool is_new) {
    RpWorkshopView *shop = view->state;
    RpRect rect = rp_cut_bottom(&card, RP_CARD_CAPTION, 0), field;
    const char *file = shop->files.items[shop->renamed].name;
    RpFieldEnd end = rp_ui_field(view->ui, rect, "new name", shop->typed_name, sizeof shop->typed_name, is_new);
    if (end && strcmp(shop->typed_name, rp_file_title(shop->folder, file).text) != 0)
        rp_rename_file(view, shop->folder, file, shop->typed_name);
    return end || (!is_new && !rp_ui_is_typing(view->ui, &field));
}

static Request show_card(RpView *view, const RpPlay *play, RpRect rect, int index, const char **note) {
    RpWorkshopView *shop = view->state;
    RpWorldFolder folder = shop->folder;
    const RpFileEntry *file = folder == RP_FOLDER_GALLERY ? NULL : &shop->files.items[index];
    RpPress press = rp_show_card(view, rect, (RpCardSource){view->folder, folder, file, index, play->world->task},
                                 shop->cards.items[index].title);
    if (press.lit > 0.5f) *note = shop->cards.items[index].hint;
    Request request =
        file && folder != RP_FOLDER_DISCARDED ? show_card_buttons(view, rect, folder != RP_FOLDER_UNSAVED) : NO_REQUEST;
    if (request == RENAME_IT) {
        shop->renamed = index;
        snprintf(shop->typed_name, sizeof shop->typed_name, "%.*s", RP_MAX_WORLD_NAME - 1,
                 rp_file_title(folder, file->name).text);
    }
    if (shop->renamed == index && show_name_field(view, rect, request == RENAME_IT)) return LIST_AGAIN;
    return press.clicked ? OPEN_IT : request;
}

static void start_export(RpView *view, const char *file) {
    RpWorkshopView *shop = view->state;
    RpBytes path = {0};
    RpError error;
    rp_storage_path(view->folder, shop->folder, file, &path);
    snprintf(shop->typed_name, sizeof shop->typed_name, "%.*s", RP_MAX_WORLD_NAME - 1,
             shop->folder == RP_FOLDER_UNSAVED ? "My world" : rp_file_title(shop->folder, file).text);
    if (rp_file_read(path.items, 1024 * RP_MEGABYTE, &shop->pending, &error))
        shop->dialog = RP_DIALOG_EXPORT;
    else
        rp_view_tell(view, true, "%s", error.message);
    rp_array_free(&path);
}

static void carry_out(RpView *view, const RpPlay *play, Request request, int index) {
    RpWorkshopView *shop = view->state;
    RpWorldFolder folder = shop->folder;
    const char *file = folder == RP_FOLDER_GALLERY ? NULL : shop->files.items[index].name;
    if (request == DELETE_IT) rp_delete_file(view, folder, file);
    if (request == DELETE_IT || request == LIST_AGAIN) rp_workshop_list_folder(view, folder);
    if (request == EXPORT_IT) start_export(view, file);
    if (request != OPEN_IT) return;
    switch (folder) {
    case RP_FOLDER_GALLERY: rp_view_send(view, rp_command_restart(0, index)); break;
    case RP_FOLDER_PARTS:
        if (rp_take_part(view, play, file)) shop->dialog = RP_DIALOG_NONE;
        break;
    case RP_FOLDER_DISCARDED:
        if (rp_restore_file(view, file)) rp_workshop_list_folder(view, rp_folder_before_deletion(file));
        break;
    default: rp_storage_open_from(view, play, folder, file); break;
    }
}

static void show_cards(RpView *view, const RpPlay *play, RpRect panel) {
    RpWorkshopView *shop = view->state;
    RpRect footer = rp_ui_footer(view->ui, 36, 8), row = {0};
    const char *note = shop->cards.count ? "" : tabs[shop->folder].when_empty;
    Request request = NO_REQUEST;
    int chosen = RP_NONE;
    for (int i = 0; i < shop->cards.count; i++) {
        if (i % COLUMNS == 0) row = rp_ui_row(view->ui, CARD_HEIGHT, 8);
        Request own = rp_ui_row_is_visible(view->ui, row)
                          ? show_card(view, play, rp_rect_column(row, i % COLUMNS, COLUMNS, 8), i, &note)
                          : NO_REQUEST;
        if (own) request = own, chosen = i;
    }
    rp_ui_end_panel(view->ui);
    rp_draw_paragraph(view->list, shop->cards.count ? footer : rp_rect_inset(panel, 110),
                      (RpTextStyle){RP_TEXT_SMALL + 1, RP_INK, .align = RP_ALIGN_CENTER},
                      rp_view_words(view, note).text);
    if (request) carry_out(view, play, request, chosen);
}

static void show_browser(RpView *view, const RpPlay *play) {
    RpRect footer = rp_ui_footer(view->ui, 24, 8);
    const char *path = rp_browser_show(&((RpWorkshopView *)view->state)->browser, view->ui);
    rp_ui_end_panel(view->ui);
    rp_draw_text(view->list, rp_rect_center(footer),
                 (RpTextStyle){RP_TEXT_SMALL, RP_INK_SOFT, .align = RP_ALIGN_CENTER},
                 "Rumpus worlds (.json) and Algodoo scenes (.phz, .phn) can be opened");
    if (path) rp_storage_open(view, play, path);
}

void rp_workshop_show_open(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    RpRect room = rp_large_dialog_room(view);
    rp_ui_begin_panel(view->ui, (RpPanelSpec){"open", room, RP_PANEL_PAPER, 16, .anchor = RP_ANCHOR_FILL});
    RpRect header = rp_ui_header(view->ui, 40, 10);
    for (RpWorldFolder folder = 0; folder < RP_COUNT(tabs); folder++) {
        if (!rp_ui_button(view->ui, rp_cut_left(&header, 120, 8),
                          (RpButton){tabs[folder].title, .selected = shop->folder == folder}))
            continue;
        rp_workshop_list_folder(view, folder);
        rp_ui_scroll_to_top(view->ui);
    }
    if (rp_ui_button(view->ui, rp_cut_right(&header, header.height, 0), (RpButton){.icon = RP_ICON_CLOSE}))
        shop->dialog = RP_DIALOG_NONE;
    if (shop->folder == RP_FOLDER_ANYWHERE)
        show_browser(view, play);
    else
        show_cards(view, play, room);
}
