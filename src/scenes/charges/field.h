/* The electric field of a world's charges, sampled for drawing. Nothing simulated reads it. */
#pragma once

#include "base/array.h"
#include "physics/physics.h"

/* With more charges than this, neighbours are merged, so that the cost of a picture has a ceiling. */
#define RP_FIELD_SOURCES 256

/* Past `count`, to the end of the last whole group of lanes, stand far-off sources of no charge. */
typedef struct RpElectricField {
    float x[RP_FIELD_SOURCES], y[RP_FIELD_SOURCES];
    float strength[RP_FIELD_SOURCES]; /* k q, in volt metres */
    float radius[RP_FIELD_SOURCES];
    int count;
} RpElectricField;

typedef struct RpFieldSample {
    RpVec field;     /* volts a metre */
    float clearance; /* to the surface of the nearest source */
} RpFieldSample;

/* `blend` is as for rp_body_pose_between. */
void rp_field_gather(RpElectricField *field, const RpPhysics *physics, float blend);
/* One more, that is not in the world, if there is room. */
void rp_field_add(RpElectricField *field, RpPoint at, float charge, float radius);
/* In volts. Within a source it is as on its surface. */
float rp_field_potential(const RpElectricField *field, RpVec at);
RpFieldSample rp_field_sample(const RpElectricField *field, RpVec at);

typedef struct RpProbe {
    RpVec field;      /* volts a metre */
    double potential; /* volts */
} RpProbe;

/* Summed over every charge, with none merged, for a reading that can be trusted. */
RpProbe rp_field_probe(const RpPhysics *physics, RpPoint at);
