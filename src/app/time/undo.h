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

/* With `history` and `play` set, all zero is an empty one with the usual budget. */
typedef struct RpUndo {
    RpHistory *history;
    RpPlay *play; /* at the history's head */
    RP_ARRAY(RpUndoStep) steps;
    int done;           /* the rest have been undone */
    RpUndoStep pending; /* marked, and not yet known to have changed anything */
    size_t budget;
} RpUndo;

/* Before the commands of an edit. Edits in a row with the same gesture, other than 0, are undone as one. */
void rp_undo_mark(RpUndo *undo, double gesture);
/* After them. If they left the world as it was, there is nothing to undo. */
void rp_undo_settle(RpUndo *undo);
/* Between those two: whether it can be given up, and to put all back as it was at the mark. */
static inline bool rp_undo_can_abandon(const RpUndo *undo) { return undo->pending.before.play; }
void rp_undo_abandon(RpUndo *undo);
/* Each is false if there is nothing to do, or it is cancelled. The history must have no future. */
bool rp_undo_back(RpUndo *undo);
bool rp_undo_forward(RpUndo *undo);
/* Before the history's future is dropped: the edits in it become undone ones, for redo. True if it has any. */
bool rp_undo_rescue_future(RpUndo *undo);
/* Leaves it empty, and fit for use. */
void rp_undo_free(RpUndo *undo);
