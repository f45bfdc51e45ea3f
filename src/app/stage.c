#include "app/stage.h"

#include "app/measure/panel.h"
#include "app/screens/debug_view.h"
#include "play/experiment.h"
#include "render/world/art.h"
#include "scenes/workshop/workshop.h"
#include "ui/ui.h"

#define LAST_SOUND_SECONDS 0.4
#define SLOW_MOTION (-2) /* as a speed */
#define ZOOM_A_PRESS 1.25

void rp_stage_free(RpStage *stage) {
    rp_instruments_free(&stage->instruments);
    rp_ghost_free(&stage->ghost);
    rp_session_close(stage->session);
}

void rp_stage_let_go(RpStage *stage) {
    stage->shuttle.key_held = false;
    stage->popup = RP_POPUP_NONE;
    rp_bindings_cancel(&stage->bindings, stage->session);
}

static void show_help(RpStage *stage, bool shown) {
    stage->help = shown;
    if (shown) rp_stage_let_go(stage);
}

static void zoom(RpFraming *framing, double factor) {
    rp_framing_zoom(framing, rp_rect_center(framing->camera.viewport), factor);
}

void rp_stage_wait_for_player(RpStage *stage) {
    rp_stage_let_go(stage);
    if (stage->paused) return;
    stage->paused = stage->away = true;
    stage->starts_when_away = stage->session->play.starts;
}

/* Any of the scene's own controls plays on. True for a click, which does no more than that. */
static bool come_back(RpStage *stage, const RpInput *input) {
    bool clicks = input->type == RP_INPUT_BUTTON_DOWN, presses = input->type == RP_INPUT_KEY_DOWN && !input->repeat;
    const RpBinding *binding = presses ? rp_keys_match(&stage->session->keys, input) : NULL;
    if (!stage->away || !(clicks || (binding && binding->action != RP_NONE))) return false;
    stage->paused = stage->away = false;
    return clicks;
}

/* A click that chooses what to measure also goes to the scene, unless it would drop a future that is being studied. */
static bool only_picks(RpStage *stage, const RpInput *input) {
    RpSession *session = stage->session;
    if (!session->view.instruments.open || input->type != RP_INPUT_BUTTON_DOWN || input->button != RP_MOUSE_LEFT)
        return false;
    return rp_instruments_pick(&stage->instruments, session,
                               rp_camera_to_world(&session->framing.camera, input->pointer),
                               input->modifiers & RP_SHIFT) &&
           rp_session_is_replaying(session);
}

RpShortcutId rp_stage_input(RpStage *stage, const RpInput *input) {
    RpShortcutId shortcut = rp_shortcut_for(&stage->session->keys, input);
    if (shortcut == RP_SHORTCUT_REWIND) stage->rewind_key = rp_key_identity(input);
    if (input->type == RP_INPUT_KEY_UP && rp_key_identity(input) == stage->rewind_key) stage->shuttle.key_held = false;
    if (input->type == RP_INPUT_FOCUS_LOST) rp_stage_wait_for_player(stage);
    if (stage->help || stage->covered || come_back(stage, input) || only_picks(stage, input)) return shortcut;
    return rp_bindings_input(&stage->bindings, stage->session, input) ? RP_NO_SHORTCUT : shortcut;
}

bool rp_stage_obey(RpStage *stage, RpShortcutId shortcut) {
    RpSession *session = stage->session;
    switch (shortcut) {
    case RP_SHORTCUT_PAUSE: stage->paused = !stage->paused; return true;
    case RP_SHORTCUT_STEP:
        stage->paused = true;
        stage->away = false;
        stage->single_steps++;
        return true;
    case RP_SHORTCUT_SLOW: stage->speed = stage->speed ? 0 : SLOW_MOTION; return true;
    case RP_SHORTCUT_SLOWER: stage->speed = rp_max_int(stage->speed - 1, RP_SLOWEST); return true;
    case RP_SHORTCUT_FASTER: stage->speed = rp_min_int(stage->speed + 1, RP_FASTEST); return true;
    case RP_SHORTCUT_REWIND: stage->shuttle.key_held = !stage->help; return true;
    case RP_SHORTCUT_MEASURE:
        rp_instruments_follow_world(&stage->instruments, session);
        session->view.instruments.open = !session->view.instruments.open;
        return true;
    case RP_SHORTCUT_RESTART:
        stage->help = false;
        rp_session_enter(session, rp_command_restart(RP_NONE, 0));
        return true;
    case RP_SHORTCUT_ZOOM_IN: zoom(&session->framing, ZOOM_A_PRESS); return true;
    case RP_SHORTCUT_ZOOM_OUT: zoom(&session->framing, 1 / ZOOM_A_PRESS); return true;
    case RP_SHORTCUT_FRAME:
        session->view.take_camera = true;
        session->view.camera_resets++;
        return true;
    case RP_SHORTCUT_HELP: show_help(stage, !stage->help); return true;
    case RP_SHORTCUT_DEBUG: stage->debug = !stage->debug; return true;
    case RP_SHORTCUT_BACK:
        if (!stage->help && !stage->popup) return rp_session_back(session);
        stage->popup = RP_POPUP_NONE;
        show_help(stage, false);
        return true;
    default: return false;
    }
}

const char *rp_stage_shortcut_about(const RpStage *stage, RpShortcutId shortcut) {
    bool leaves_workshop = shortcut == RP_SHORTCUT_WORKSHOP && stage->session->play.scene == &rp_workshop_scene;
    return leaves_workshop ? "Play as a level" : rp_shortcut(shortcut)->about;
}

/* The recorded hands are not the player's. */
static void leave_playback(RpStage *stage) {
    rp_bindings_cancel(&stage->bindings, stage->session);
    stage->paused |= stage->stops_at_end;
    stage->stops_at_end = false;
}

int rp_stage_speed(const RpStage *stage) {
    return stage->session->view.slow_motion > 0 && stage->speed >= 0 ? stage->speed + SLOW_MOTION : stage->speed;
}

static void run_clock(RpStage *stage, RpWorkers *workers, double seconds) {
    RpSession *session = stage->session;
    bool stopped =
        stage->paused || stage->help || stage->covered || stage->popup == RP_POPUP_PAUSE || session->view.holds_clock;
    int speed = rp_stage_speed(stage);
    if (stopped) rp_pace_hold(&stage->pace);
    stage->pace.haste = speed > 0 ? (1 << speed) - 1 : 0;
    stage->stops_at_end &= rp_session_is_replaying(session);
    int steps = stopped ? stage->single_steps : rp_pace_steps(&stage->pace, ldexp(seconds, speed));
    stage->single_steps = 0;
    for (int i = 0; i < steps; i++) {
        bool replaying = rp_session_is_replaying(session);
        if (stopped || stage->speed < 0) rp_goal_note_slow_step(&session->view, &session->play);
        bool was_sound = !session->play.world->formulas.status.fault.entry;
        rp_session_step(session, workers);
        rp_pace_note_cost(&stage->pace, session->step_seconds);
        rp_instruments_note(&stage->instruments, session);
        rp_ghost_watch(&stage->ghost, session);
        const RpFormulaStatus *status = &session->play.world->formulas.status;
        if (!replaying && (status->pauses || (was_sound && status->fault.entry))) {
            stopped = stage->paused = true;
            stage->heard_until = session->view.time + LAST_SOUND_SECONDS;
            rp_pace_hold(&stage->pace);
            break;
        }
        if (!replaying || rp_session_is_replaying(session)) continue;
        leave_playback(stage);
        break;
    }
    session->view.paused = stopped;
    session->view.blend = rp_pace_blend(&stage->pace);
}

/* A camera that follows the scene makes room for the instruments by itself. One that the player has placed moves only
 * as far as it must to keep the subject in sight. */
static void make_room_for_panels(RpStage *stage, RpRect screen) {
    RpSession *session = stage->session;
    RpView *view = &session->view;
    RpFraming *framing = &session->framing;
    RpRect dock = rp_instruments_dock(&stage->instruments, session, screen), panel = view->new_panel;
    framing->covered =
        view->instruments.chart != RP_SHOWS_NO_CHART && dock.width > 0 ? screen.width - view->side_panel - dock.x : 0;
    if (framing->by_player && dock.width > 0 && (dock.height > view->dock.height || panel.width > 0))
        panel = (RpRect){dock.x, 0, screen.width, screen.height}; /* and beyond the edge */
    RpBodyId subject = view->instruments.open ? rp_chosen_body(&view->instruments) : view->subject;
    const RpPhysics *physics = session->play.world->physics;
    if (panel.width > 0 && rp_body(physics, subject) && rp_body(physics, subject)->spec.type != RP_STATIC)
        rp_framing_uncover(framing, rp_body_box(physics, subject), panel);
    view->dock = dock;
    view->chosen_sight = rp_framing_chosen_sight(framing, view);
    view->new_panel = (RpRect){0};
}

/* A world may ask to be opened paused, and a scene's panels may ask for either. */
static void heed_clock_requests(RpStage *stage) {
    const RpPlay *play = &stage->session->play;
    RpView *view = &stage->session->view;
    bool is_opened = play->starts != stage->starts_seen || play->world_changes != stage->worlds_seen;
    stage->starts_seen = play->starts;
    stage->worlds_seen = play->world_changes;
    if (is_opened && play->world->level.paused && rp_runs_experiments(play->scene) && !view->has_dialog &&
        !rp_session_is_replaying(stage->session))
        view->clock_request = RP_CLOCK_PAUSE;
    if (view->clock_request) stage->paused = view->clock_request == RP_CLOCK_PAUSE, stage->away = false;
    view->clock_request = RP_CLOCK_AS_IT_IS;
}

void rp_stage_settle(RpStage *stage, RpRect screen) {
    stage->session->view.paused = true;
    rp_instruments_update(&stage->instruments, stage->session, NULL, false);
    stage->session->view.paused = false;
    make_room_for_panels(stage, screen);
}

void rp_stage_advance(RpStage *stage, RpWorkers *workers, RpRect screen, double seconds) {
    RpSession *session = stage->session;
    rp_bindings_update(&stage->bindings, session, (float)seconds);
    bool replaying = rp_session_is_replaying(session);
    if (stage->away && session->play.starts != stage->starts_when_away) stage->paused = false;
    stage->away &= stage->paused && !stage->shuttle.scrubbing && !stage->shuttle.rewinding;
    stage->paused |= stage->shuttle.scrubbing;
    heed_clock_requests(stage);
    if (stage->was_paused && !stage->paused) rp_session_resume(session);
    stage->was_paused = stage->paused && !stage->away;
    if (rp_shuttle_update(&stage->shuttle, session, workers, seconds, ldexp(1, stage->speed), !stage->paused)) {
        rp_pace_hold(&stage->pace);
        session->view.paused = true;
        if (replaying && !rp_session_is_replaying(session)) rp_bindings_cancel(&stage->bindings, session);
    } else {
        run_clock(stage, workers, seconds);
        if (stage->shows_ghost) rp_ghost_follow(&stage->ghost, session, workers);
    }
    rp_instruments_update(&stage->instruments, session, workers, true);
    make_room_for_panels(stage, screen);
    rp_session_look(session, screen, (float)seconds);
}

bool rp_stage_is_idle(const RpStage *stage) {
    const RpShuttle *shuttle = &stage->shuttle;
    return stage->session->view.paused && !stage->bindings.arrows && !shuttle->rewinding && !shuttle->seeking &&
           !stage->instruments.behind;
}

void rp_stage_draw_world(RpStage *stage, RpDrawList *list) {
    RpSession *session = stage->session;
    rp_session_draw(session, list);
    if (stage->debug) rp_debug_draw_world(list, &session->framing.camera, session->play.world->physics);
    if (stage->debug) rp_draw_parts_debug(list, &session->framing.camera, session->play.world);
    rp_instruments_draw(&stage->instruments, session);
}
