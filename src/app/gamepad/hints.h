/* What a pad's buttons do, for the hints and the help. */
#pragma once

#include "app/stage.h"

#define RP_MAX_PAD_HINTS 16

/* Each fills at most RP_MAX_PAD_HINTS, and returns how many. The first is called after the scene's overlay. */
int rp_pad_hints(const RpStage *stage, const RpUi *ui, RpHint *hints);
int rp_pad_help_here(const RpScene *scene, RpHint *rows);
int rp_pad_help_everywhere(RpHint *rows);
