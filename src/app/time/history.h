/* All that has happened in a session: how it was set up, and each command with its step. That alone gives back any
 * moment to the bit. Keyframes only make it quick. Its clock counts steps, and runs on across restarts. */
#pragma once

#include "app/time/checksum.h"
#include "app/time/recording.h"

/* For keyframes, commands and the record. It leaves the allocator and the game itself room within 256 MB. */
#define RP_HISTORY_BUDGET (216 * RP_MEGABYTE)
#define RP_RECORDING_BUDGET (96 * RP_MEGABYTE)
/* Beyond this age, keyframes thin out fast. */
#define RP_RECENT_STEPS (5 * 60 * RP_STEPS_PER_SECOND)

/* Where in a history a play stands. */
typedef struct RpHead {
    int32_t now;     /* steps taken */
    int32_t applied; /* commands */
} RpHead;

/* Steps of a history, both included. */
typedef struct RpSpan {
    int32_t from, to;
} RpSpan;

typedef struct RpKeyframe {
    RpHead head;
    size_t bytes;
    RpPlay *play;
} RpKeyframe;

typedef struct RpHistory {
    const RpScene *scene;
    RpSetup setup;
    RpCommands commands; /* in order, stamped by this clock */
    RpChecks checks;
    RpRecording recording;
    int32_t end; /* the latest step */
    RpHead head; /* the present, which is before the end after a rewind */

    RP_ARRAY(RpKeyframe) keyframes; /* in order */
    size_t budget, keyframe_bytes;

    int cuts;   /* how many times a future has been dropped */
    RpHead cut; /* what was kept the last time */
} RpHistory;

/* Empties it for a play that has just started. Its budget stays. */
void rp_history_begin(RpHistory *history, const RpPlay *play);
void rp_history_free(RpHistory *history);

static inline bool rp_history_has_future(const RpHistory *history) {
    return history->head.now < history->end || history->head.applied < history->commands.count;
}

/* Notes a command that has been applied at the end. */
void rp_history_log(RpHistory *history, RpCommand command);
/* Forgets all that follows `kept`, which becomes the present. */
void rp_history_cut(RpHistory *history, RpHead kept);
/* Keeps the first `keep` commands, puts `more` after them, and makes step `now` the present and the end. */
void rp_history_graft(RpHistory *history, int keep, const RpCommands *more, int32_t now);

/* These move any play through it: the session's own with `history->head`, or another with its own. */

/* Applies the commands that are due before the next step. */
void rp_history_catch_up(const RpHistory *history, RpPlay *play, RpHead *head);
/* Takes a step, and shows it to a recording. */
void rp_history_step(const RpHistory *history, RpPlay *play, RpHead *head, RpRecording *recording, RpWorkers *workers);
/* Puts it at or before `step`, as late as can be had without stepping. `play` may be all zero. False if it
 * stays where it was. */
bool rp_history_approach(const RpHistory *history, RpPlay *play, RpHead *head, int32_t step);
/* Brings the session's play to `step`, with that step's commands applied. After `seconds` of work it stops short and
 * returns false; another call carries on. */
bool rp_history_seek(RpHistory *history, RpPlay *play, int32_t step, RpWorkers *workers, double seconds);

/* These two stop short if the setup's task is cancelled. */

/* Puts a play that is all zero at `step`, with that step's commands applied. */
void rp_history_recall(const RpHistory *history, RpPlay *play, RpHead *head, int32_t step);
/* Records the steps before `step` that are not yet, as far as RP_MAX_RECORD_BYTES allow. */
void rp_history_complete_record(RpHistory *history, int32_t step);

/* Before each step: keeps the present as a keyframe if one is due, and thins the others to fit the budget. */
void rp_history_keep(RpHistory *history, const RpPlay *play);
