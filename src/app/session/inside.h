/* What the files of a session share. */
#pragma once

#include "app/session.h"

/* After each start and restart. */
void rp_session_open_view(RpSession *session);
/* Lets in the commands that the view has sent. */
void rp_session_admit_sent(RpSession *session);
/* Shows the view the step that was just taken. */
void rp_session_watch(RpSession *session);
/* Applies the recorded commands that are due. */
void rp_session_catch_up(RpSession *session);

/* Only a window can rewind. */
static inline size_t rp_history_budget_for(RpViewKind kind) { return kind == RP_VIEW_WINDOW ? RP_HISTORY_BUDGET : 0; }
