/* What a struck body sounds like: the modes of its material, pitched by its size. */
#pragma once

#include "audio/sound.h"
#include "base/random.h"
#include "world/material.h"

/* The materials, where RP_NO_MATERIAL is a bare body that does not bounce, and then two more. */
enum { RP_TIMBRE_FLESH = RP_MATERIALS, RP_TIMBRE_BALL, RP_TIMBRES };

typedef struct RpImpactSound {
    int timbre, against;
    float size;   /* metres, from its middle to its farthest point */
    float energy; /* joules */
} RpImpactSound;

/* Where it is struck is random, so no two are alike. */
RpSound rp_impact_sound(RpImpactSound impact, RpRandom *random);
/* From 0 to 1. It doubles for 32 times the energy, so that a pebble and a falling tower both fit. */
float rp_loudness_of(float energy);
/* The octaves by which a body of this size sounds higher than one of half a metre. */
float rp_pitch_of(float size);
/* The octaves by which a material's breaking sounds higher than wood's. */
float rp_brittleness(RpMaterialId material);
