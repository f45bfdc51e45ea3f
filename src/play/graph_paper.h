/* A backdrop that suits a world of any size or kind, and lets its lengths be read off. */
#pragma once

#include "render/camera.h"
#include "render/list.h"

void rp_graph_paper_draw(RpDrawList *list, const RpCamera *camera);
/* A bar as long as a side of the large squares, with its length. `end` is its right end. */
void rp_graph_paper_draw_scale(RpDrawList *list, const RpCamera *camera, RpVec end);
/* Its lines alone, `spacing` metres apart. */
void rp_graph_paper_rule(RpDrawList *list, const RpCamera *camera, double spacing, RpColor color);
