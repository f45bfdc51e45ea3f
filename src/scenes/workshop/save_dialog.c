/* The dialogs that write a file: saving a world, keeping a part, and exporting either. */
#include "editor/going_back.h"
#include "formats/world_file.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "scenes/workshop/cards.h"
#include "scenes/workshop/files.h"
#include "scenes/workshop/storage.h"

#include <stdio.h>
#include <string.h>

#define THUMBNAIL 150.0f

static void suggest_free_name(RpView *view, RpWorldFolder folder, const char *stem) {
    RpWorkshopView *shop = view->state;
    for (int number = 1; !shop->typed_name[0]; number++) {
        snprintf(shop->typed_name, sizeof shop->typed_name, "%s %d", stem, number);
        if (rp_storage_name_is_taken(view, folder, shop->typed_name)) shop->typed_name[0] = '\0';
    }
}

static void draw_title(RpView *view, RpRect row, const char *title) {
    rp_draw_text(view->list, (RpVec){row.x, rp_rect_center(row).y},
                 (RpTextStyle){RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD}, title);
}

/* Returns the room under its title. */
static RpRect show_panel(RpView *view, float width, float height, const char *title) {
    RpVec middle = {view->list->screen.width / 2, (view->list->screen.height - RP_WORKSHOP_FLOOR) / 2 + 20};
    RpRect panel = rp_rect_around(middle, width, height), rest = rp_rect_inset(panel, RP_MARGIN);
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    draw_title(view, rp_cut_top(&rest, 24, 12), title);
    return rest;
}

/* The name, and the buttons at the foot of `rest`, of which it leaves the rest of their row. True once the player means
 * it: a name that is taken, unless it is `own`, only gets a warning the first time. */
static bool confirms_name(RpView *view, RpRect *rest, RpWorldFolder folder, const char *own, const char *verb) {
    RpWorkshopView *shop = view->state;
    char before[RP_MAX_WORLD_NAME];
    memcpy(before, shop->typed_name, sizeof before);
    RpFieldEnd end = rp_ui_field(view->ui, rp_cut_top(rest, 34, 4), "name", shop->typed_name, sizeof shop->typed_name,
                                 shop->dialog_is_new);
    bool is_taken = rp_storage_name_is_taken(view, folder, shop->typed_name) && strcmp(shop->typed_name, own) != 0;
    if (shop->dialog_is_new || strcmp(before, shop->typed_name) != 0) shop->warns = is_taken;
    if (is_taken)
        rp_draw_text(view->list, (RpVec){rest->x, rest->y + 12}, (RpTextStyle){RP_TEXT_SMALL, .color = RP_RED},
                     "Another has that name. A copy of it will be kept.");
    *rest = rp_cut_bottom(rest, RP_BUTTON_HEIGHT, 0);
    rp_ui_prefer_next(view->ui);
    bool is_meant =
        rp_ui_button(view->ui, rp_cut_right(rest, 120, RP_GAP), (RpButton){verb, .look = RP_BUTTON_PRIMARY}) ||
        end == RP_FIELD_ENTERED;
    if (rp_ui_button(view->ui, rp_cut_right(rest, 120, RP_GAP), (RpButton){.label = "Cancel"}))
        shop->dialog = RP_DIALOG_NONE;
    bool warns = shop->warns;
    if (is_meant) shop->warns = false;
    return is_meant && !warns;
}

/* NULL for one that is no different from the present. */
static const RpWorld *world_at(const RpPlay *play, RpWorldMoment moment) {
    if (moment == RP_MOMENT_NOW) return play->world;
    const RpCheckpoint *checkpoint = moment == RP_MOMENT_START ? play->start : play->resumed;
    return checkpoint && rp_world_to_go_back_to(play) ? checkpoint->world : NULL;
}

static void show_moment(RpView *view, RpRect card, const RpWorld *world, RpWorldMoment moment, bool is_a_choice) {
    static const char *const titles[RP_MOMENTS] = {"The start", "When play was pressed", "This moment"};
    RpWorkshopView *shop = view->state;
    if (is_a_choice) {
        bool is_chosen = shop->saved_moment == moment;
        rp_draw_round_rect(view->list, rp_rect_inset(card, 1), 8, rp_fade(RP_PAPER_DIM, 0.5f));
        if (rp_ui_flat_button(view->ui, card, titles[moment], NULL, is_chosen).clicked) {
            shop->saved_moment = moment;
            shop->saves_paused |= moment != RP_MOMENT_NOW;
        }
        card = rp_rect_inset(card, 6);
        RpVec middle = rp_add(rp_rect_center(rp_cut_bottom(&card, 24, 0)), (RpVec){is_chosen ? 9.0f : 0, 3});
        float width =
            rp_draw_text(view->list, middle, (RpTextStyle){RP_TEXT_SMALL, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER},
                         titles[moment]);
        if (is_chosen)
            rp_draw_icon(view->list, RP_ICON_CHECK, (RpVec){middle.x - width / 2 - 12, middle.y}, 13, RP_INK);
    }
    rp_draw_thumbnail(view->list, card, world, rp_workshop_view_to_save(view, world, moment));
}

static void start_saving(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    snprintf(shop->typed_name, sizeof shop->typed_name, "%s", shop->storage.source.name);
    suggest_free_name(view, RP_FOLDER_SAVED, "My world");
    bool was_saved_paused = shop->storage.source.was_written && shop->saves_paused;
    shop->saves_paused = play->world->level.paused || (play->world->formulas.variables.count && view->instruments.open);
    shop->saved_moment = shop->saves_paused ? RP_MOMENT_START : RP_MOMENT_NOW;
    /* A machine that opens paused is being built, not measured, so its start may be long out of date. */
    if (shop->saves_paused && play->resumed && !play->world->formulas.variables.count)
        shop->saved_moment = RP_MOMENT_RESUMED;
    shop->saves_paused |= was_saved_paused;
}

void rp_workshop_show_save(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    if (shop->dialog_is_new) start_saving(view, play);
    int count = 0;
    for (RpWorldMoment moment = 0; moment < RP_MOMENTS; moment++) count += world_at(play, moment) != NULL;
    RpRect rest = show_panel(view, rp_max(460, 40 + 230 * (float)count), 400, "Save this world"),
           row = rp_cut_top(&rest, THUMBNAIL + 20, 10);
    for (int moment = 0, shown = 0; moment < RP_MOMENTS; moment++)
        if (world_at(play, moment))
            show_moment(view, rp_rect_column(row, shown++, count, 8), world_at(play, moment), moment, count > 1);
    RpRect toggle = rp_cut_top(&rest, 30, 8);
    rp_ui_toggle(view->ui, rp_cut_left(&toggle, 170, 0), "Opens paused", &shop->saves_paused);
    if (confirms_name(view, &rest, RP_FOLDER_SAVED, shop->storage.source.name, "Save") &&
        rp_storage_save(view, play, shop->typed_name))
        shop->dialog = RP_DIALOG_NONE;
    RpError error;
    if (!rp_ui_button(view->ui, rp_cut_left(&rest, 120, 0),
                      (RpButton){"Export…", .tip = "Write it to any folder, to give to someone"}))
        return;
    if (rp_storage_write(view, play, shop->typed_name, &shop->pending, &error))
        shop->dialog = RP_DIALOG_EXPORT;
    else
        rp_view_tell(view, true, "%s", error.message);
}

typedef struct PartSource {
    const RpBytes *text;
    RpTask *task;
} PartSource;

static void paint_part(RpDrawList *list, RpRect area, const void *context) {
    const PartSource *source = context;
    const RpBytes *text = source->text;
    RpWorld *world = rp_world_create(1);
    world->task = source->task;
    if (rp_world_read(world, "", text->items, (size_t)text->count, &(RpError){0}))
        rp_draw_thumbnail(list, area, world, rp_part_sight(world));
    rp_world_destroy(world);
}

void rp_workshop_show_keep_part(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    if (shop->dialog_is_new) {
        shop->typed_name[0] = '\0';
        suggest_free_name(view, RP_FOLDER_PARTS, "My part");
    }
    RpRect rest = show_panel(view, 420, 350, "Keep as a part");
    rp_draw_picture(view->list, rp_cut_top(&rest, THUMBNAIL, 12),
                    rp_hash_bytes(0, shop->pending.items, (size_t)shop->pending.count), paint_part,
                    &(PartSource){&shop->pending, play->world->task});
    if (confirms_name(view, &rest, RP_FOLDER_PARTS, "", "Keep") && rp_keep_part(view, shop->typed_name))
        shop->dialog = RP_DIALOG_NONE;
}

void rp_workshop_show_export(RpView *view) {
    RpWorkshopView *shop = view->state;
    if (shop->dialog_is_new) rp_browser_refresh(&shop->browser);
    if (rp_has_file_chooser(view->ui)) { /* the browser decides where it goes */
        rp_export_file(view, shop->browser.folder.items, shop->typed_name);
        shop->dialog = RP_DIALOG_NONE;
        return;
    }
    rp_ui_begin_panel(
        view->ui, (RpPanelSpec){"export", rp_large_dialog_room(view), RP_PANEL_PAPER, 16, .anchor = RP_ANCHOR_FILL});
    draw_title(view, rp_ui_header(view->ui, 34, 10), "Export to a folder");
    RpRect footer = rp_ui_footer(view->ui, RP_BUTTON_HEIGHT, 10);
    const char *path = rp_browser_show(&shop->browser, view->ui);
    rp_ui_end_panel(view->ui);
    if (path)
        snprintf(shop->typed_name, sizeof shop->typed_name, "%.*s", RP_MAX_WORLD_NAME - 1,
                 rp_file_title(RP_FOLDER_ANYWHERE, strrchr(path, '/') + 1).text);
    RpRect confirm = rp_cut_right(&footer, 150, RP_GAP), cancel = rp_cut_right(&footer, 120, RP_GAP),
           label = rp_cut_left(&footer, 56, 0);
    rp_draw_text(view->list, (RpVec){label.x, rp_rect_center(label).y},
                 (RpTextStyle){RP_TEXT_SMALL + 1, .color = RP_INK}, "Name");
    RpFieldEnd end =
        rp_ui_field(view->ui, rp_rect_inset(footer, 4), "name", shop->typed_name, sizeof shop->typed_name, false);
    rp_ui_prefer_next(view->ui);
    bool is_meant = rp_ui_button(view->ui, confirm, (RpButton){"Export here", .look = RP_BUTTON_PRIMARY}) ||
                    end == RP_FIELD_ENTERED;
    if (rp_ui_button(view->ui, cancel, (RpButton){.label = "Cancel"}) ||
        (is_meant && rp_export_file(view, shop->browser.folder.items, shop->typed_name)))
        shop->dialog = RP_DIALOG_NONE;
}
