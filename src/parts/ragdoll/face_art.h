/* The faces of ragdolls and targets, each in a frame where the head has radius 1. */
#pragma once

#include "parts/ragdoll/ragdoll.h"
#include "render/world/brush.h"

typedef struct RpOutfit {
    RpColor skin, hair, shirt, trim, sleeves, trousers, shoes;
} RpOutfit;

const RpOutfit *rp_outfit(RpBuild build);

/* `gaze` is where the pupils turn, up to 1 long. `time` is in seconds, for blinks and shivers. */
void rp_draw_eyes(RpDrawList *list, RpFrame head, RpMood mood, RpVec gaze, float time);
void rp_draw_mouth(RpDrawList *list, RpFrame head, RpMood mood, float time);
void rp_draw_head(const RpBrush *brush, RpFrame head, RpBuild build, RpMood mood, RpVec gaze);

/* A ragdoll's head on a disc a third larger. `time` is in seconds, for blinks and shivers. */
void rp_draw_portrait(RpDrawList *list, RpVec center, float radius, RpBuild build, RpMood mood, float time);
