/* Keys and a gamepad's controls, as they are shown in hints and help. */
#pragma once

#include "render/gamepad.h"
#include "render/list.h"

/* What to give rp_draw_key_hint for it. */
const char *rp_pad_cap(RpPadControl control);
/* The other way: RP_PAD_NOTHING for the name of a key. */
RpPadControl rp_pad_control_of(const char *cap);
/* What it is called on such a pad: "A" or "Cross", "LB" or "L1". */
const char *rp_pad_label(RpPadFamily family, RpPadControl control);

/* A key cap, and after it what the key does (or NULL), for a dark ground. `at` is its left middle. "Left", "Right",
 * "Up", "Down", "Click", "Drag", "Right-click", "Right-drag" and "Wheel" get an icon. Both return its width. */
float rp_draw_key_hint(RpDrawList *list, RpVec at, const char *key, const char *text);
float rp_key_hint_width(RpDrawList *list, const char *key, const char *text);
