/* The camera of a view. It follows the scene's focus until the player pans or zooms, and then stays where it is put. */
#pragma once

#include "play/view.h"
#include "render/camera.h"

/* All zero jumps to the focus on its first update. */
typedef struct RpFraming {
    RpCamera camera;
    RpCamera goal;
    double fitting_zoom;
    float covered; /* units at the right of the viewport, which the focus keeps out of */
    bool placed;
    bool by_player;
} RpFraming;

/* Lets `seconds` of real time pass. Answers the view's requests for the camera, and wears its shake down. */
void rp_framing_update(RpFraming *framing, RpView *view, RpRect viewport, float seconds);
/* The focus for which it would be where the player has put it; all zero if the player has not. */
RpBox rp_framing_chosen_sight(const RpFraming *framing, const RpView *view);
/* In units on the screen. */
void rp_framing_pan(RpFraming *framing, RpVec by);
/* Glides sideways if `panel`, which is at the right, hides the middle of `box`. */
void rp_framing_uncover(RpFraming *framing, RpBox box, RpRect panel);
void rp_framing_zoom(RpFraming *framing, RpVec pivot, double factor);
