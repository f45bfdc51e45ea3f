/* The help screen: every control of a scene, and those that all scenes share. */
#pragma once

#include "scenes/scene.h"

/* True if the player closed it. */
bool rp_help_draw(const RpScene *scene, const RpView *view, RpDrawList *list, RpUi *ui);
