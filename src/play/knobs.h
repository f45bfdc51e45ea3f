/* A scene's knobs as rows of the open panel. */
#pragma once

#include "play/scene.h"
#include "ui/properties.h"

static inline void rp_knob_row(RpView *view, const RpPlay *play, int knob) {
    const RpProperty *property = &play->scene->knobs.items[knob];
    double value = rp_property_get(property, play->state, 0);
    if (rp_ui_property(view->ui, property, &value)) rp_view_send(view, rp_command_set(knob, value));
}
