/* The record of a history, kept as it is played, for replays. It is in segments that each start with a snapshot, as a
 * rewind or an undo breaks the chain of changes. Steps that have no segment can be played again to make one. */
#pragma once

#include "base/os/file.h"
#include "play/record/recorder.h"

#define RP_MAX_RECORD_BYTES (448 * RP_MEGABYTE)

typedef struct RpSegment {
    int32_t from; /* its first step */
    RpInts ends;  /* of each step's frames */
    RpBytes frames;
} RpSegment;

typedef struct RpRecording {
    RP_ARRAY(RpSegment) segments; /* in order */
    RpRecorder *recorder;         /* that can carry on the last one */
    size_t bytes, budget;         /* with no budget it records nothing */
    int32_t intact_until;         /* no cut has gone before this step, since whoever reads it last raised it */
    bool is_in_step;
} RpRecording;

void rp_recording_free(RpRecording *recording);
/* What it takes on the heap, beside its recorder. */
size_t rp_recording_room(const RpRecording *recording);
/* Round each step from `now`. They do nothing unless it lies past all that is recorded. */
void rp_recording_before_step(RpRecording *recording, const RpPlay *play, int32_t now, bool was_edited);
void rp_recording_after_step(RpRecording *recording, const RpPlay *play);
/* Forgets the steps from `step` on. */
void rp_recording_cut(RpRecording *recording, int32_t step);

/* The first step from `from` on that is not recorded, and the first that is; INT32_MAX if none is. */
int32_t rp_recording_gap_start(const RpRecording *recording, int32_t from);
int32_t rp_recording_gap_end(const RpRecording *recording, int32_t from);
/* Takes over the segments of a recording of a gap. */
void rp_recording_fill(RpRecording *recording, RpRecording *gap);
/* Adds the frames of the steps from `from` to before `to`. */
void rp_recording_frames(const RpRecording *recording, int32_t from, int32_t to, RpBytes *out);
