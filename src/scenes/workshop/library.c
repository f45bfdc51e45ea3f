#include "scenes/workshop/library.h"

#include "scenes/workshop/cards.h"
#include "scenes/workshop/files.h"
#include "scenes/workshop/storage.h"

#define COLUMNS 3
#define CARD 104.0f
#define GAP 6.0f
#define PADDING 10.0f

bool rp_take_part(RpView *view, const RpPlay *play, const char *file) {
    RpBytes path = {0}, text = {0};
    RpError error;
    rp_storage_path(view->folder, RP_FOLDER_PARTS, file, &path);
    bool taken =
        rp_file_read(path.items, (size_t)RP_EDIT_MAX_TEXT, &text, &error) &&
        rp_editor_take_stamp(&((RpWorkshopView *)view->state)->editor, path.items, &text, play->world->task, &error);
    if (!taken) rp_view_tell(view, true, "%s", error.message);
    rp_array_free(&path);
    rp_array_free(&text);
    return taken;
}

void rp_show_library(RpView *view, const RpPlay *play, float floor) {
    RpWorkshopView *shop = view->state;
    bool is_open = shop->editor.open_group == RP_PALETTE_LIBRARY;
    if (is_open && !shop->has_listed_parts) rp_storage_list(view->folder, RP_FOLDER_PARTS, &shop->parts);
    shop->has_listed_parts = is_open;
    if (!is_open) return;

    float bottom = rp_min(shop->editor.flyout.y + 80, floor);
    RpRect room = {shop->editor.flyout.x, RP_CORNER_BAR, COLUMNS * (CARD + GAP) - GAP + 2 * PADDING,
                   bottom - RP_CORNER_BAR},
           row = {0};
    rp_ui_begin_panel(view->ui, (RpPanelSpec){"library", room, RP_PANEL_PAPER, PADDING, .anchor = RP_ANCHOR_BOTTOM});
    RpButton keep = {"Keep the selection", RP_ICON_PLUS,
                     .disabled = !rp_operation_suits(RP_OPERATION_KEEP_PART, play->world, rp_selection(play))};
    if (rp_ui_button(view->ui, rp_ui_footer(view->ui, 36, 8), keep))
        rp_view_tap(view, RP_COMMON_ACTIONS + RP_DO_KEEP_PART);
    for (int i = 0; i < shop->parts.count; i++) {
        const RpFileEntry *file = &shop->parts.items[i];
        if (i % COLUMNS == 0) row = rp_ui_row(view->ui, CARD, GAP);
        if (rp_ui_row_is_visible(view->ui, row) &&
            rp_show_card(view, rp_rect_column(row, i % COLUMNS, COLUMNS, GAP),
                         (RpCardSource){view->folder, RP_FOLDER_PARTS, .file = file, .task = play->world->task},
                         rp_file_title(RP_FOLDER_PARTS, file->name).text)
                .clicked)
            rp_take_part(view, play, file->name);
    }
    rp_ui_paragraph(view->ui, (RpTextStyle){RP_TEXT_SMALL - 1, RP_INK_SOFT, .align = RP_ALIGN_CENTER},
                    shop->parts.count
                        ? "Rename, export or delete them under Open."
                        : "Select something that you have built and keep it here, to use it again in any world.",
                    0);
    rp_ui_end_panel(view->ui);
}
