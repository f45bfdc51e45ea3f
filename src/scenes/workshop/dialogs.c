/* Which dialog is up. */
#include "editor/clipping.h"
#include "scenes/workshop/view.h"

static const char *const world_endings[] = {RP_WORLD_EXTENSION, ".phz", ".phn", NULL};

void rp_workshop_open_dialog(RpView *view, RpDialog dialog) {
    RpWorkshopView *shop = view->state;
    if (view->kind != RP_VIEW_WINDOW) return;
    shop->dialog = dialog;
    shop->dialog_is_new = true;
    shop->browser.endings = world_endings;
    shop->editor.open_group = RP_NONE;
    if (dialog == RP_DIALOG_OPEN) rp_workshop_list_folder(view, shop->folder);
    rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
}

static void start_keeping_part(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    RpError error;
    shop->editor.wants_part_kept = false;
    if (rp_copy_text(play->world, rp_selection(play), &shop->pending, &error))
        rp_workshop_open_dialog(view, RP_DIALOG_KEEP_PART);
    else
        rp_view_tell(view, true, "%s", error.message);
}

void rp_workshop_show_dialog(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    if (shop->editor.wants_part_kept) start_keeping_part(view, play);
    RpDialog shown = shop->dialog;
    if (shown) rp_ui_menu(view->ui, 0.5f);
    switch (shown) {
    case RP_DIALOG_NONE: break;
    case RP_DIALOG_OPEN: rp_workshop_show_open(view, play); break;
    case RP_DIALOG_SAVE: rp_workshop_show_save(view, play); break;
    case RP_DIALOG_KEEP_PART: rp_workshop_show_keep_part(view, play); break;
    case RP_DIALOG_EXPORT: rp_workshop_show_export(view); break;
    }
    shop->dialog_is_new = shop->dialog && shop->dialog != shown;
}
