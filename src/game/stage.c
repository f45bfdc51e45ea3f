#include "game/stage.h"

#include "draw/ui.h"
#include "game/chrome.h"
#include "game/debug_view.h"
#include "game/help.h"

#define SLOW_SPEED 0.25
#define ZOOM_A_PRESS 1.25
#define USUAL_WIDTH 1280
#define USUAL_HEIGHT 720
#define SETTLING_FRAMES 3 /* of a still, each a second long, so that whatever eases in has arrived */

static void show_help(RpStage *stage, bool shown) {
    stage->help = shown;
    if (shown) rp_bindings_cancel(&stage->bindings, stage->session);
}

static void zoom(RpFraming *framing, double factor) {
    rp_framing_zoom(framing, rp_rect_center(framing->camera.viewport), factor);
}

RpShortcutId rp_stage_input(RpStage *stage, const RpInput *input) {
    RpShortcutId shortcut = rp_shortcut_for(input);
    if (stage->help) return shortcut;
    return rp_bindings_input(&stage->bindings, stage->session, input) ? RP_NO_SHORTCUT : shortcut;
}

bool rp_stage_obey(RpStage *stage, RpShortcutId shortcut) {
    RpSession *session = stage->session;
    switch (shortcut) {
    case RP_SHORTCUT_PAUSE: stage->paused = !stage->paused; return true;
    case RP_SHORTCUT_STEP:
        stage->paused = true;
        stage->single_steps++;
        return true;
    case RP_SHORTCUT_SLOW: stage->slow = !stage->slow; return true;
    case RP_SHORTCUT_RESTART:
        stage->help = false;
        rp_session_enter(session, rp_command_restart(RP_NONE, 0));
        return true;
    case RP_SHORTCUT_ZOOM_IN: zoom(&session->framing, ZOOM_A_PRESS); return true;
    case RP_SHORTCUT_ZOOM_OUT: zoom(&session->framing, 1 / ZOOM_A_PRESS); return true;
    case RP_SHORTCUT_FRAME: session->view.take_camera = true; return true;
    case RP_SHORTCUT_HELP: show_help(stage, !stage->help); return true;
    case RP_SHORTCUT_DEBUG: stage->debug = !stage->debug; return true;
    case RP_SHORTCUT_BACK:
        if (!stage->help) return rp_session_back(session);
        show_help(stage, false);
        return true;
    default: return false;
    }
}

void rp_stage_advance(RpStage *stage, RpWorkers *workers, RpRect screen, double seconds) {
    RpSession *session = stage->session;
    rp_bindings_update(&stage->bindings, session, (float)seconds);

    bool stopped = stage->paused || stage->help, slow = stage->slow || session->view.slow_motion > 0;
    if (stopped) rp_pace_hold(&stage->pace);
    int steps = stopped ? stage->single_steps : rp_pace_steps(&stage->pace, slow ? seconds * SLOW_SPEED : seconds);
    stage->single_steps = 0;
    for (int i = 0; i < steps; i++) {
        rp_session_step(session, workers);
        rp_pace_note_cost(&stage->pace, session->step_seconds);
    }
    session->view.paused = stopped;
    session->view.blend = rp_pace_blend(&stage->pace);
    rp_session_look(session, screen, (float)seconds);
}

RpShortcutId rp_stage_draw(RpStage *stage, RpDrawList *list, RpUi *ui) {
    RpSession *session = stage->session;
    rp_session_draw(session, list);
    if (stage->debug) rp_debug_draw_world(list, &session->framing.camera, session->play.world->physics);
    rp_session_overlay(session, ui);
    if (stage->debug) rp_debug_draw_figures(list, session);
    RpShortcutId shortcut = rp_chrome_draw(stage, list, ui);
    return stage->help && rp_help_draw(session->play.scene, list, ui) ? RP_SHORTCUT_HELP : shortcut;
}

RpRect rp_stage_screen(int width, int height) {
    if (!width) return (RpRect){0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    float scale = rp_draw_scale(width, height);
    return (RpRect){0, 0, (float)width / scale, (float)height / scale};
}

void rp_stage_draw_still(RpSession *session, RpDrawList *list, int width, int height) {
    RpStage stage = {.session = session};
    RpUi *ui = rp_ui_create();
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        rp_draw_begin(list, width ? width : USUAL_WIDTH, width ? height : USUAL_HEIGHT);
        rp_session_look(session, list->screen, 0);
        session->view.elapsed = 1;
        rp_ui_begin(ui, list, 1);
        rp_stage_draw(&stage, list, ui);
        rp_ui_end(ui);
    }
    rp_ui_destroy(ui);
}
