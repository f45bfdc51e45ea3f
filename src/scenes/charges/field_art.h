/* Pictures of an electric field. */
#pragma once

#include "render/camera.h"
#include "render/list.h"
#include "render/world/art.h"
#include "scenes/charges/field.h"

/* Fills the viewport: warm where the potential is high and cold where it is low, with lines of equal potential. */
void rp_field_draw_map(RpDrawList *list, const RpCamera *camera, const RpElectricField *field);
/* Lines from each charge, in number by its size, with arrows that drift along them as `time` passes. */
void rp_field_draw_lines(RpDrawList *list, const RpCamera *camera, const RpElectricField *field, double time);
