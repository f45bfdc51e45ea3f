/* What the instruments draw on the world. */
#pragma once

#include "app/measure/samples.h"
#include "formats/number.h"
#include "play/view.h"

/* Dark plates of text, which read on any backdrop. `at` is the middle. */
void rp_mark_label(RpDrawList *list, RpVec at, RpColor color, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Where such a label would be, just beyond an arrow's tip. */
RpRect rp_label_past(RpDrawList *list, RpVec from, RpVec by, const char *text);
void rp_mark_arrow(RpDrawList *list, RpVec from, RpVec by, float width, RpColor color);
RpVec rp_center_on_screen(const RpView *view, const RpBody *body);
/* Four figures, with no exponent for everyday sizes, and a dash for NaN. */
RpNumberText rp_reading_text(double value);

void rp_mark_joint(const RpView *view, const RpPhysics *physics, RpJointId joint);
void rp_mark_center(const RpView *view, const RpPhysics *physics, RpBodyId subject);
/* Of all that moves. The subject's is labelled; this returns where. */
RpRect rp_mark_velocities(const RpView *view, const RpPhysics *physics, RpBodyId subject);
/* Colours the liquid, and shows the scale. */
void rp_mark_pressure(const RpView *view, const RpWorld *world);
void rp_mark_tracers(const RpView *view, const RpSamples *samples, RpSpan span, float opacity);
