/* A stage with no window, for `rumpus run` to take its picture. */
#include "app/stage.h"
#include "ui/ui.h"

#define SETTLING_FRAMES 3 /* of a still, each a second long, so that whatever eases in has arrived */

RpRect rp_stage_screen(int width, int height) {
    if (!width) return (RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT};
    float scale = rp_draw_scale(width, height);
    return (RpRect){0, 0, (float)width / scale, (float)height / scale};
}

void rp_stage_draw_still(RpSession *session, RpDrawList *list, int width, int height) {
    RpStage stage = {.session = session};
    RpUi *ui = rp_ui_create();
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        rp_draw_begin(list, width ? width : RP_USUAL_WIDTH, width ? height : RP_USUAL_HEIGHT);
        rp_session_look(session, list->screen, 0);
        session->view.elapsed = 1;
        rp_ui_begin(ui, list, 1);
        rp_stage_draw(&stage, list, ui);
        rp_ui_end(ui);
    }
    rp_ui_destroy(ui);
}
