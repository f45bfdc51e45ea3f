/* Undo and redo. Undoing cuts history back to the moment before an edit, and keeps what was cut for redo to put back,
 * so a replay shows only what stands. Copies of the play make that quick; those past the budget are played up to. */
#pragma once

#include "app/time/history.h"

#define RP_UNDO_BUDGET (128 * RP_MEGABYTE)

typedef struct RpMoment {
    RpHead head;
    RpPlay *play; /* may be NULL, but never for the first edit's `before` */
    size_t bytes;
} RpMoment;

typedef struct RpUndoStep {
    double gesture;
    RpMoment before;
    RpMoment after; /* when it was undone */
    RpCommands cut; /* that led from one to the other */
} RpUndoStep;

/* All zero is an empty one, with the usual budget. */
typedef struct RpUndo {
    RP_ARRAY(RpUndoStep) steps;
    int done;           /* the rest have been undone */
    RpUndoStep pending; /* marked, and not yet known to have changed anything */
    size_t budget;
} RpUndo;

typedef struct RpSession RpSession;

/* Takes a mark, an undo or a redo; false for any other command. */
bool rp_undo_obey(RpSession *session, const RpCommand *command);
/* After the commands that followed a mark. If they left the world as it was, there is nothing to undo. */
void rp_undo_settle(RpSession *session);
/* Drops all redos, and the edits that history no longer has once it keeps only so many commands. */
void rp_undo_forget(RpSession *session, int kept);
void rp_undo_free(RpUndo *undo);
