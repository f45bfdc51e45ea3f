/* What the art of sensors, goals, counters and timers shares. */
#pragma once

#include "render/world/brush.h"
#include "systems/zone.h"
#include "world/keys.h"

RpFrame rp_zone_frame(const RpBrush *brush, const RpZone *zone);
/* A tinted box with a dashed edge. */
void rp_draw_zone(const RpBrush *brush, const RpZone *zone, RpColor color, bool is_lit);
/* Centred, as large as fits in that many units, and not at all if that is too small to read. */
void rp_draw_readout(const RpBrush *brush, RpVec at, RpVec room, RpColor color, const char *text);
/* The cap of the key that a part presses, if it has one. `size` is its height in units. */
void rp_draw_pressed_key(const RpBrush *brush, RpVec at, float size, RpTrigger key);
