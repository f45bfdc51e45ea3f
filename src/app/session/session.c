/* Opening a session, and its steps and frames. */
#include "app/session/inside.h"

#include "app/input/keymap.h"
#include "base/memory.h"
#include "base/os/clock.h"
#include "play/textures.h"

#define USUAL_FOCUS_RATE 4.0f

void rp_session_open_view(RpSession *session) {
    RpView *view = &session->view;
    rp_particles_clear(&view->particles);
    rp_listener_forget(&view->listener);
    view->shake = view->slow_motion = 0;
    if (session->play.scene->open) session->play.scene->open(view, &session->play);
}

void rp_session_watch(RpSession *session) {
    RpView *view = &session->view;
    double began = rp_clock_seconds();
    rp_particles_follow(&view->particles, session->play.world);
    session->step_seconds += rp_clock_seconds() - began;
    view->progress->frozen = view->rewound;
    if (session->play.scene->watch) session->play.scene->watch(view, &session->play);
    view->progress->frozen = false;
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
    RpSetup own = *setup;
    own.content = &session->content;
    session->content_is_given = setup->content;
    if (setup->content) rp_bytes_add(own.content, setup->content->items, (size_t)setup->content->count);
    if (!start_play(&session->play, scene, &own, error)) {
        rp_array_free(&session->content);
        free(session);
        return NULL;
    }
    RpKeymap usual;
    rp_keymap_reset(&usual);
    rp_keymap_resolve(&usual, &(RpLayout){0}, session->play.scene, &session->keys);
    session->view = (RpView){.kind = kind,
                             .keys = &session->keys,
                             .state = rp_allocate(1, session->play.scene->view_size + 1),
                             .progress = progress ? progress : &session->unkept,
                             .camera = &session->framing.camera,
                             .blend = 1,
                             .focus = rp_box_around((RpPoint){0, 0}, 5),
                             .focus_rate = USUAL_FOCUS_RATE};
    rp_particles_load_textures(&session->view.particles, setup->decode_png);
    rp_history_begin(&session->history, &session->play);
    session->history.budget = rp_history_budget_for(kind);
    session->history.checks.off = kind == RP_VIEW_PREVIEW;
    rp_checks_visit(&session->history.checks, &session->play, 0);
    rp_session_open_view(session);
    rp_session_admit_sent(session);
    /* Input may come before the first frame, and needs a camera to point through. */
    session->framing.camera =
        rp_camera_fitting((RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT}, session->view.focus, false);
    return session;
}

void rp_session_close(RpSession *session) {
    if (!session) return;
    if (session->play.scene->close) session->play.scene->close(&session->view, &session->play);
    rp_undo_free(&session->undo);
    rp_state_free(session->play.scene->view_table, session->view.state);
    free(session->view.state);
    rp_particles_free(&session->view.particles);
    rp_array_free(&session->view.sent);
    rp_array_free(&session->unkept);
    rp_history_free(&session->history);
    rp_play_free(&session->play);
    rp_array_free(&session->content);
    free(session);
}

void rp_session_step(RpSession *session, RpWorkers *workers) {
    RpPlay *play = &session->play;
    RpHistory *history = &session->history;
    if (play->setup.demo && play->scene->demo) play->scene->demo(play, &session->view.sent);
    if (!rp_session_is_replaying(session)) rp_session_admit_sent(session);
    rp_session_catch_up(session);
    bool replaying = rp_session_is_replaying(session);
    rp_history_keep(history, play);

    double began = rp_clock_seconds();
    rp_play_step(play, workers);
    session->step_seconds = rp_clock_seconds() - began;

    history->end = rp_max_int(history->end, ++history->head.now);
    rp_checks_visit(&history->checks, play, history->head.now);
    if (session->view.kind == RP_VIEW_WINDOW)
        rp_listener_follow(&session->view.listener, play->world, rp_camera_sight(&session->framing.camera));
    rp_session_watch(session);
    if (replaying) session->view.sent.count = 0;
    if (history->head.now == history->end && replaying) rp_session_catch_up(session);
    rp_session_admit_sent(session);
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
    session->framing.camera.shake = rp_scale(session->framing.camera.shake, rp_shiver(list, 1));
    session->play.scene->draw(&session->view, &session->play);
}

void rp_session_overlay(RpSession *session, RpUi *ui) {
    RpView *view = &session->view;
    view->ui = ui;
    view->progress->frozen = view->rewound;
    if (session->play.scene->overlay) session->play.scene->overlay(view, &session->play);
    view->progress->frozen = false;
    if (rp_session_is_replaying(session) && !session->hands_on) view->sent.count = 0;
    session->hands_on = false;
    rp_session_admit_sent(session);
}
