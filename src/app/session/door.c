/* The one door for input: what becomes of a command on its way to the play and the history. */
#include "app/session/inside.h"

#include <string.h>

static void log_command(RpSession *session, RpCommand command) {
    if (session->view.kind != RP_VIEW_PREVIEW) rp_history_log(&session->history, command);
}

static bool same_bytes(const RpBytes *a, const RpBytes *b) {
    return a->count == b->count && !memcmp(a->items, b->items, (size_t)a->count);
}

/* The past came of other bytes and cannot be played again, so history begins anew, with a way to this very state. */
static void forget_past(RpSession *session) {
    rp_undo_forget(session, 0);
    rp_history_begin(&session->history, &session->play);
    log_command(session, rp_command_point(session->play.controls.pointer));
}

/* It reads the file afresh, so that a player can edit it and try again. */
static void restart(RpSession *session, RpCommand command) {
    RpBytes old = {0}, *content = &session->content;
    if (!session->content_is_given) {
        old = *content;
        *content = (RpBytes){0};
    }
    bool started = rp_play_apply(&session->play, command, &session->fault);
    if (old.items && (!started || !content->items)) {
        rp_array_free(content);
        *content = old;
    } else {
        if (old.items && !same_bytes(&old, content)) forget_past(session);
        rp_array_free(&old);
    }
    session->has_fault |= !started;
    if (!started) return;
    log_command(session, command);
    session->view.rewound = false;
    rp_session_open_view(session);
}

static void apply(RpSession *session, RpCommand command) {
    rp_play_apply(&session->play, command, &session->fault);
    log_command(session, command);
}

static void follow_hands(RpSession *session, const RpCommand *command) {
    uint64_t direction = command->id >= RP_ACTION_LEFT && command->id <= RP_ACTION_DOWN ? 1u << command->id : 0;
    if (command->type == RP_COMMAND_RELEASE) session->steering[command->player] &= ~direction;
    if (command->type == RP_COMMAND_PRESS) session->steering[command->player] |= direction;
    if (command->type == RP_COMMAND_CANCEL) memset(session->steering, 0, sizeof session->steering);
    if (command->type != RP_COMMAND_POINT) return;
    session->view.has_pointer = true;
    session->pointer = command->point;
}

static void resume_steering(RpSession *session) {
    for (int player = 0; player < RP_MAX_PLAYERS; player++)
        for (int action = RP_ACTION_LEFT; action <= RP_ACTION_DOWN; action++)
            if (session->steering[player] >> action & 1)
                apply(session, (RpCommand){RP_COMMAND_PRESS, action, .player = player});
}

/* A script's restart lets go of all, but a player's fingers are still on the keys. */
static void admit_restart(RpSession *session, RpCommand command) {
    RpCommand mark = rp_command_mark(RP_MARK_PLAY, 0);
    if (session->play.scene->undoes && !session->play.setup.demo) rp_undo_obey(session, &mark);
    restart(session, command);
    if (session->view.kind == RP_VIEW_WINDOW) resume_steering(session);
}

static void admit(RpSession *session, RpCommand command) {
    if (rp_undo_obey(session, &command)) return;
    RpPlay *play = &session->play;
    bool replaying = rp_session_is_replaying(session), press = command.type == RP_COMMAND_PRESS;
    /* No file holds a negative zero, which a hash would tell from a positive one. */
    command.point = (RpPoint){command.point.x + 0.0, command.point.y + 0.0};
    command.value += 0.0;
    follow_hands(session, &command);
    bool idle =
        command.type == RP_COMMAND_POINT || command.type == RP_COMMAND_RELEASE || command.type == RP_COMMAND_CANCEL;
    if (replaying && idle) return;
    /* The view must find the pointer where the click was. A key may be the view's alone, and leave playback be. */
    if (press && command.id <= RP_ACTION_SECONDARY) rp_session_take_over(session);
    bool fresh_press = press && (replaying || !rp_play_holds(play, command.player, command.id));
    if (fresh_press && play->scene->intercept && play->scene->intercept(&session->view, play, command.id)) return;
    rp_session_take_over(session);
    if (command.type == RP_COMMAND_RESTART) {
        admit_restart(session, command);
        return;
    }
    apply(session, command);
    if (play->scene->hear) play->scene->hear(&session->view, play, &command);
}

/* A command that the view sent may make it send more, which join the end of the queue. */
void rp_session_admit_sent(RpSession *session) {
    RpCommands *sent = &session->view.sent;
    for (int i = 0; i < sent->count; i++) admit(session, sent->items[i]);
    sent->count = 0;
    rp_undo_settle(session);
}

void rp_session_enter(RpSession *session, RpCommand command) {
    admit(session, command);
    rp_session_admit_sent(session);
}

bool rp_session_input(RpSession *session, const RpInput *input) {
    const RpScene *scene = session->play.scene;
    bool taken = scene->input && scene->input(&session->view, &session->play, input);
    rp_session_admit_sent(session);
    return taken;
}

bool rp_session_back(RpSession *session) {
    const RpScene *scene = session->play.scene;
    bool taken = scene->intercept && scene->intercept(&session->view, &session->play, RP_ACTION_BACK);
    rp_session_admit_sent(session);
    return taken;
}

void rp_session_take_over(RpSession *session) {
    if (!rp_session_is_replaying(session)) return;
    rp_history_cut(&session->history, session->history.head);
    rp_undo_forget(session, session->history.head.applied);
    apply(session, (RpCommand){.type = RP_COMMAND_CANCEL});
    if (session->view.has_pointer) apply(session, rp_command_point(session->pointer));
    resume_steering(session);
}
