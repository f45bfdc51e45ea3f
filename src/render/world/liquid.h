/* The art of liquids. Its body goes behind all else, so that shapes hide its edges; a veil over the loose bodies in it
 * then makes those look sunken. */
#pragma once

#include "render/world/liquid_field.h"

typedef struct RpLiquidArt {
    RpLiquidField field; /* all zero if none is in sight */
    RpColor *shades;     /* by site */
} RpLiquidArt;

RpLiquidArt rp_draw_liquid_behind(const RpBrush *brush);
/* With its spray and its flames. Frees the art. */
void rp_draw_liquid_in_front(const RpBrush *brush, RpLiquidArt *art);

/* Colours the liquid by its pressure, and returns the pressure at the top of the scale; 0 if none is in sight. */
float rp_draw_liquid_pressure(const RpBrush *brush);
/* From 0 to 1 along that scale. */
RpColor rp_pressure_color(float share);
