/* Pictures of an electric field. */
#pragma once

#include "draw/camera.h"
#include "draw/list.h"
#include "scenes/charges/field.h"

#define RP_POSITIVE_LIGHT RP_RGB(0xff7a5c)
#define RP_NEGATIVE_LIGHT RP_RGB(0x5cb2ff)

static inline RpColor rp_charge_light(float charge) { return charge > 0 ? RP_POSITIVE_LIGHT : RP_NEGATIVE_LIGHT; }

/* Fills the viewport: warm where the potential is high and cold where it is low, with lines of equal potential. */
void rp_field_draw_map(RpDrawList *list, const RpCamera *camera, const RpField *field);
/* Lines from each charge, in number by its size, with arrows that drift along them as `time` passes. */
void rp_field_draw_lines(RpDrawList *list, const RpCamera *camera, const RpField *field, double time);
