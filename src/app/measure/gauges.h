/* The ruler and the protractor. They lie in the world, and are moved by their handles, which snap to centres of mass
 * and to joints. */
#pragma once

#include "play/scene.h"
#include "world/instrument_setup.h"

/* Shows it in the middle of what is in sight, or hides it. */
void rp_ruler_toggle(RpGauge *ruler, const RpCamera *camera);
void rp_protractor_toggle(RpGauge *protractor, const RpCamera *camera);

void rp_ruler_draw(const RpGauge *ruler, const RpView *view);
void rp_protractor_draw(const RpGauge *protractor, const RpView *view);
/* Of its first `count` points. */
void rp_gauge_handles(RpGauge *gauge, int count, const RpView *view, RpUi *ui, const RpPhysics *physics);

/* From the first arm to the second, the shorter way: anticlockwise is positive. */
double rp_protractor_angle(const RpGauge *protractor);
/* The round length, of 1, 2 or 5 times a power of ten, that is the next at or above `least`. */
double rp_round_step(double least);
