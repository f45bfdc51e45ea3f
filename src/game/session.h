/* A play and the view of it. The window, the picker's previews and `rumpus run` each drive one of these, so input takes
 * the same path in all. It points into itself, so it is never moved. */
#pragma once

#include "game/framing.h"
#include "scenes/scene.h"

typedef struct RpSession {
    RpPlay play;
    RpView view;
    RpFraming framing;
    RpProgress unkept;   /* stands in for the player's progress where there is none */
    double step_seconds; /* the wall time that the last step took */
    bool has_fault;
    RpError fault; /* why a restart failed, until whoever drives the session has told the player */
} RpSession;

/* NULL on failure. `progress` may be NULL. A file may turn out to belong to another scene than the one given. */
RpSession *rp_session_open(const RpScene *scene, const RpSetup *setup, RpViewKind kind, RpProgress *progress,
                           RpError *error);
/* Allows NULL. */
void rp_session_close(RpSession *session);

/* The one door for input. */
void rp_session_enter(RpSession *session, RpCommand command);
/* Whether the scene took RP_ACTION_BACK for itself, as to close a panel. */
bool rp_session_back(RpSession *session);
void rp_session_step(RpSession *session, RpWorkers *workers);

/* Lets real time pass for what is only seen, such as the camera. */
void rp_session_look(RpSession *session, RpRect viewport, float seconds);
/* The world as of the last look, and over it the scene's own widgets. */
void rp_session_draw(RpSession *session, RpDrawList *list);
void rp_session_overlay(RpSession *session, RpUi *ui);
