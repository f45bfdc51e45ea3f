/* Writes down what happens in a play, a frame at a time, so that a build with other physics or rules can show it. */
#pragma once

#include "play/play.h"

typedef struct RpRecorder RpRecorder;

/* Its first frame is a snapshot. It must then see the same play after every step. */
RpRecorder *rp_recorder_create(const RpScene *scene);
/* Allows NULL. */
void rp_recorder_destroy(RpRecorder *recorder);

/* What comes before all frames. */
void rp_record_put_dictionary(const RpScene *scene, RpBytes *out);
/* Each adds a frame of what has changed since the last: before a step, if it needs one, and after it. */
void rp_recorder_before_step(RpRecorder *recorder, const RpPlay *play, bool was_edited, RpBytes *out);
void rp_recorder_after_step(RpRecorder *recorder, const RpPlay *play, RpBytes *out);
