/* The player's moves through time: holding rewind, and dragging the timeline. */
#pragma once

#include "app/session.h"

/* All zero is at rest. */
typedef struct RpShuttle {
    bool key_held, button_held; /* rewind's */
    bool rewinding;
    bool was_live; /* the rewind began at the end of history, and not in a replay */
    float held_for;
    int32_t backstop; /* the step at which this rewind ends */
    double place;     /* the step that it is making for; between two, it is drawn between them */
    bool seeking;     /* it is not there yet */
    bool scrubbing;
} RpShuttle;

void rp_shuttle_seek(RpShuttle *shuttle, int32_t step);
/* Lets `seconds` of real time pass, at the clock's `speed`. True if it has charge of time in this frame, and then it
 * sets the view's blend. When a rewind of live play ends, and `plays_on`, the player has the controls back at once. */
bool rp_shuttle_update(RpShuttle *shuttle, RpSession *session, RpWorkers *workers, double seconds, double speed,
                       bool plays_on);
