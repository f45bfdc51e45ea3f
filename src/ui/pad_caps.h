/* A gamepad's controls, as they are shown in hints and help. */
#pragma once

#include "render/gamepad.h"
#include "render/list.h"

/* What to give rp_draw_key_hint for it. */
const char *rp_pad_cap(RpPadControl control);
/* The other way: RP_PAD_NOTHING for the name of a key. */
RpPadControl rp_pad_control_of(const char *cap);
/* What it is called on such a pad: "A" or "Cross", "LB" or "L1". */
const char *rp_pad_label(RpPadFamily family, RpPadControl control);

/* Both are for the list's family. */
float rp_pad_cap_width(RpDrawList *list, RpPadControl control);
void rp_draw_pad_cap(RpDrawList *list, RpVec center, RpPadControl control);
