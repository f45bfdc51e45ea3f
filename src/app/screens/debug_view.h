/* The world as the physics has it, over any scene. */
#pragma once

#include "app/session.h"
#include "render/list.h"

/* Grid cells, hulls, velocities, joints and contacts. */
void rp_debug_draw_world(RpDrawList *list, const RpCamera *camera, const RpPhysics *physics);
/* Counts, and the time that each phase of the last step took. */
void rp_debug_draw_figures(RpDrawList *list, RpUi *ui, const RpSession *session);
