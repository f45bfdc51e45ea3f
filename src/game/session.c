#include "game/session.h"

#include "base/memory.h"
#include "base/os/clock.h"

#define USUAL_FOCUS_RATE 4.0f

static void open_view(RpSession *session) {
    RpView *view = &session->view;
    rp_particles_clear(&view->particles);
    view->shake = view->slow_motion = 0;
    if (session->play.scene->open) session->play.scene->open(view, &session->play);
}

static void admit(RpSession *session, RpCommand command) {
    RpPlay *play = &session->play;
    if (command.type == RP_COMMAND_POINT) session->view.has_pointer = true;
    bool fresh_press = command.type == RP_COMMAND_PRESS && !rp_play_holds(play, command.player, command.id);
    if (fresh_press && play->scene->intercept && play->scene->intercept(&session->view, play, command.id)) return;
    if (!rp_play_apply(play, command, &session->fault))
        session->has_fault = true;
    else if (command.type == RP_COMMAND_RESTART)
        open_view(session);
}

/* A command that the view sent may make it send more, which join the end of the queue. */
static void admit_sent(RpSession *session) {
    RpCommands *sent = &session->view.sent;
    for (int i = 0; i < sent->count; i++) admit(session, sent->items[i]);
    sent->count = 0;
}

static bool start_play(RpPlay *play, const RpScene *scene, const RpSetup *setup, RpError *error) {
    if (!rp_play_start(play, scene, setup, error)) return false;
    const RpScene *suited = scene == rp_scene_for_files() ? rp_scene_for_world(play->world) : scene;
    if (suited == scene) return true;
    rp_play_free(play);
    RpSetup handed = *setup;
    for (int i = 0; i < suited->option_count; i++) handed.values[i] = suited->options[i].initial;
    return rp_play_start(play, suited, &handed, error);
}

RpSession *rp_session_open(const RpScene *scene, const RpSetup *setup, RpViewKind kind, RpProgress *progress,
                           RpError *error) {
    RpSession *session = rp_allocate(1, sizeof *session);
    if (!start_play(&session->play, scene, setup, error)) {
        free(session);
        return NULL;
    }
    session->view = (RpView){.kind = kind,
                             .state = rp_allocate(1, session->play.scene->view_size + 1),
                             .progress = progress ? progress : &session->unkept,
                             .camera = &session->framing.camera,
                             .blend = 1,
                             .focus = rp_box_around((RpPoint){0, 0}, 5),
                             .focus_rate = USUAL_FOCUS_RATE};
    open_view(session);
    admit_sent(session);
    /* Input may come before the first frame, and needs a camera to point through. */
    session->framing.camera = rp_camera_fitting((RpRect){0, 0, 1280, 720}, session->view.focus, false);
    return session;
}

void rp_session_close(RpSession *session) {
    if (!session) return;
    rp_state_free(session->play.scene->view_table, session->view.state);
    free(session->view.state);
    rp_particles_free(&session->view.particles);
    rp_array_free(&session->view.sent);
    rp_array_free(&session->unkept);
    rp_play_free(&session->play);
    free(session);
}

void rp_session_enter(RpSession *session, RpCommand command) {
    admit(session, command);
    admit_sent(session);
}

bool rp_session_back(RpSession *session) {
    const RpScene *scene = session->play.scene;
    bool taken = scene->intercept && scene->intercept(&session->view, &session->play, RP_ACTION_BACK);
    admit_sent(session);
    return taken;
}

void rp_session_step(RpSession *session, RpWorkers *workers) {
    RpPlay *play = &session->play;
    if (play->setup.demo && play->scene->demo) play->scene->demo(play, &session->view.sent);
    admit_sent(session);

    double began = rp_clock_seconds();
    rp_play_step(play, workers);
    session->step_seconds = rp_clock_seconds() - began;

    rp_particles_follow(&session->view.particles, play->world);
    if (play->scene->watch) play->scene->watch(&session->view, play);
    admit_sent(session);
}

void rp_session_look(RpSession *session, RpRect viewport, float seconds) {
    RpView *view = &session->view;
    view->elapsed = seconds;
    view->time += seconds;
    view->slow_motion = rp_max(0, view->slow_motion - seconds);
    rp_framing_update(&session->framing, view, viewport, seconds);
}

void rp_session_draw(RpSession *session, RpDrawList *list) {
    session->view.list = list;
    session->view.ui = NULL;
    session->view.hint_count = 0;
    session->play.scene->draw(&session->view, &session->play);
}

void rp_session_overlay(RpSession *session, RpUi *ui) {
    session->view.ui = ui;
    if (session->play.scene->overlay) session->play.scene->overlay(&session->view, &session->play);
    admit_sent(session);
}
