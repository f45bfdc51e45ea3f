/* What the instruments draw on the world. */
#pragma once

#include "app/measure/series.h"
#include "formats/number.h"

/* Dark plates of text, which read on any backdrop. `at` is the middle. */
void rp_mark_label(RpDrawList *list, RpVec at, RpColor color, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Four figures, with no exponent for everyday sizes, and a dash for NaN. */
RpNumberText rp_reading_text(double value);

void rp_mark_joint(const RpView *view, const RpPhysics *physics, RpJointId joint);
void rp_mark_center(const RpView *view, const RpPhysics *physics, RpBodyId subject);
/* Of all that moves. The subject's is labelled. */
void rp_mark_velocities(const RpView *view, const RpPhysics *physics, RpBodyId subject);
void rp_mark_forces(const RpView *view, const RpPhysics *physics, RpBodyId subject);
void rp_mark_tracers(const RpView *view, const RpSeries *series, RpSpan span);
