/* Moving a session through its history. */
#include "app/session/inside.h"

#define FAR_JUMP 45 /* steps, after which the particles in the air would be of another moment */

RpSpan rp_recent_span(const RpSession *session, int seconds) {
    int32_t now = session->history.head.now;
    return (RpSpan){now - rp_min_int(rp_min_int(session->play.step, now), seconds * RP_STEPS_PER_SECOND), now};
}

/* What the view sends on its own account is in the history already. */
void rp_session_catch_up(RpSession *session) {
    int starts = session->play.starts;
    rp_history_catch_up(&session->history, &session->play, &session->history.head);
    if (session->play.starts != starts) rp_session_open_view(session);
    session->view.sent.count = 0;
}

/* `starts` is as it was before the jump. */
static void show_jump(RpSession *session, int starts) {
    RpView *view = &session->view;
    int sent = view->sent.count;
    view->rewound = true;
    rp_listener_forget(&view->listener);
    if (session->play.starts != starts) rp_session_open_view(session);
    if (session->play.scene->jump) session->play.scene->jump(view, &session->play);
    rp_session_watch(session);
    view->shake = view->slow_motion = 0;
    view->sent.count = sent;
}

bool rp_session_seek(RpSession *session, int32_t step, RpWorkers *workers, double seconds) {
    RpHistory *history = &session->history;
    RpHead before = history->head;
    int starts = session->play.starts;
    bool arrived = rp_history_seek(history, &session->play, step, workers, seconds);
    if (abs(history->head.now - before.now) > FAR_JUMP) rp_particles_clear(&session->view.particles);
    if (history->head.now != before.now || history->head.applied != before.applied) show_jump(session, starts);
    return arrived;
}

void rp_session_graft(RpSession *session, const RpPlay *play, int32_t now, int keep, const RpCommand *more,
                      int more_count) {
    RpHistory *history = &session->history;
    RpHead kept = {rp_min_int(now, history->end), keep};
    if (keep < history->commands.count) kept.now = rp_min_int(kept.now, history->commands.items[keep].step);
    if (more_count) kept.now = rp_min_int(kept.now, more[0].step);
    rp_history_cut(history, kept);
    for (int i = 0; i < more_count; i++) rp_array_push(&history->commands, more[i]);
    history->head = (RpHead){now, history->commands.count};
    history->end = now;
    int starts = session->play.starts;
    rp_play_copy(&session->play, play);
    show_jump(session, starts);
}

void rp_session_play_back(RpSession *session, RpHistory *record, RpViewKind kind) {
    RpHistory *history = &session->history;
    bool touched = history->commands.count;
    record->scene = history->scene;
    record->setup = history->setup;
    record->budget = rp_history_budget_for(kind);
    session->view.kind = kind;
    rp_history_free(history);
    *history = *record;
    *record = (RpHistory){0};
    /* The view may have sent commands as it opened. The record has those that count. */
    if (touched) rp_play_free(&session->play);
    rp_history_approach(history, &session->play, &history->head, 0);
    rp_checks_visit(&history->checks, &session->play, 0);
    if (!history->end) rp_session_catch_up(session);
    session->view.rewound = true;
}
