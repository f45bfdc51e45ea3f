/* The dialog that saves the world under a name. */
#include "render/text.h"
#include "render/theme.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"

#include <stdio.h>
#include <string.h>

/* The world's own, or else one that is free. */
static void suggest_name(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    rp_keep_worlds_apart(view, play);
    memcpy(bench->typed_name, bench->name, sizeof bench->typed_name);
    for (int number = 1; !bench->typed_name[0]; number++) {
        snprintf(bench->typed_name, sizeof bench->typed_name, "My world %d", number);
        if (rp_keep_name_is_taken(view, bench->typed_name)) bench->typed_name[0] = '\0';
    }
}

void rp_bench_save_dialog(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->dialog_is_new) suggest_name(view, play);
    RpRect panel = rp_rect_around(rp_rect_center(view->list->screen), 420, 390), rest = rp_rect_inset(panel, RP_MARGIN);
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    RpRect title = rp_cut_top(&rest, 24, 10);
    rp_draw_text(view->list, (RpVec){title.x, title.y + 12}, (RpTextStyle){RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD},
                 "Save this world");
    rp_draw_thumbnail(view->list, rp_cut_top(&rest, 190, 12), play->world);

    char before[RP_MAX_NAME];
    memcpy(before, bench->typed_name, sizeof before);
    RpFieldEnd end = rp_ui_field(view->ui, rp_cut_top(&rest, 34, 4), "name", bench->typed_name,
                                 sizeof bench->typed_name, bench->dialog_is_new);
    bool taken = rp_keep_name_is_taken(view, bench->typed_name);
    if (bench->dialog_is_new || strcmp(before, bench->typed_name) != 0)
        bench->warns = taken && strcmp(bench->typed_name, bench->name) != 0;
    if (taken)
        rp_draw_text(view->list, (RpVec){rest.x, rest.y + 12}, (RpTextStyle){RP_TEXT_SMALL, .color = RP_RED},
                     "A world of that name will be replaced.");
    RpRect buttons = rp_cut_bottom(&rest, RP_BUTTON_HEIGHT, 0);
    rp_ui_prefer_next(view->ui);
    bool pressed =
        rp_ui_button(view->ui, rp_cut_right(&buttons, 130, RP_GAP), (RpButton){"Save", .look = RP_BUTTON_PRIMARY});
    if (rp_ui_button(view->ui, rp_cut_right(&buttons, 130, 0), (RpButton){.label = "Cancel"}) ||
        ((pressed || end == RP_FIELD_ENTERED) && !bench->warns && rp_keep_save(view, play, bench->typed_name)))
        bench->dialog = RP_DIALOG_NONE;
    if (pressed || end == RP_FIELD_ENTERED) bench->warns = false;
}
