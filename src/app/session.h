/* A play and the view of it. The window, the picker's previews and `rumpus run` each drive one of these, so input takes
 * the same path in all. It points into itself, so it is never moved. */
#pragma once

#include "app/framing.h"
#include "app/time/undo.h"

typedef struct RpSession {
    RpPlay play;
    RpView view;
    RpFraming framing;
    RpKeys keys;         /* the usual ones, until the game binds the player's */
    RpProgress unkept;   /* stands in for the player's progress where there is none */
    double step_seconds; /* the wall time that the last step took */
    int32_t quiet_until; /* the step before which no more lost bodies are told of */
    bool has_failed;     /* to restart, and the view's notice says why */

    RpHistory history;                 /* a preview's stays empty */
    RpBytes content;                   /* of the setup's file */
    bool content_is_given;             /* so a restart does not read the file again */
    RpTape *tape;                      /* that its setup names, to be freed with it */
    RpPoint pointer;                   /* the player's, which the play does not hear of during playback */
    uint64_t steering[RP_MAX_PLAYERS]; /* likewise the directions that are held, a bit for each */
    bool hands_on;                     /* the player has just pressed something, so what the widgets send is meant */
    int edits_at_mark;                 /* the view's count, to go back to if the edit is cancelled */
    RpUndo undo;
} RpSession;

/* NULL on failure. `progress` may be NULL. A file may turn out to belong to another scene than the one given. If the
 * setup has content, that is copied and stands for its file. */
RpSession *rp_session_open(const RpScene *scene, const RpSetup *setup, RpViewKind kind, RpProgress *progress,
                           RpError *error);
/* Allows NULL. */
void rp_session_close(RpSession *session);

/* All input comes in here. */
void rp_session_enter(RpSession *session, RpCommand command);
/* The same for an edit, which can be undone if the scene undoes. */
void rp_session_enter_edit(RpSession *session, RpCommand command);
/* Whether the scene took a piece of the window's input for itself. */
bool rp_session_input(RpSession *session, const RpInput *input);
/* Whether the scene took RP_ACTION_BACK for itself, as to close a panel. */
bool rp_session_back(RpSession *session);
/* The player has pressed play. */
void rp_session_resume(RpSession *session);
/* As the scene's `keep_work`; true for a scene that has none. */
bool rp_session_keep_work(RpSession *session, RpLoss loss);
/* The same where the player can still stay: false too if they cancel it. */
bool rp_session_offer_to_keep_work(RpSession *session, RpLoss loss);
void rp_session_step(RpSession *session, RpWorkers *workers);

/* Whether the present has a future, after a rewind or in a replay. Steps then follow it, until the player takes over,
 * as any press does that reaches the play. */
static inline bool rp_session_is_replaying(const RpSession *session) {
    return rp_history_has_future(&session->history);
}
/* Drops the future, leaving its edits to redo, and puts the player's hands in place of those that were recorded. */
void rp_session_take_over(RpSession *session);
/* The last `seconds`, but nothing from before a restart. */
RpSpan rp_recent_span(const RpSession *session, int seconds);
/* As rp_history_seek. */
bool rp_session_seek(RpSession *session, int32_t step, RpWorkers *workers, double seconds);
/* Before the first step: takes over the commands, checksums and end of `record` as its future. */
void rp_session_play_back(RpSession *session, RpHistory *record, RpViewKind kind);

/* Lets real time pass for what is only seen, such as the camera. */
void rp_session_look(RpSession *session, RpRect viewport, float seconds);
/* The world as of the last look, and over it the scene's own widgets. */
void rp_session_draw(RpSession *session, RpDrawList *list);
void rp_session_overlay(RpSession *session, RpUi *ui);
