/* What shapes are made of. The figures are a toy's: in the order of the real things', but closer together. */
#pragma once

#include "physics/shape.h"

typedef enum {
    RP_NO_MATERIAL, /* a textbook surface, which never breaks */
    RP_WOOD,
    RP_STONE,
    RP_ICE,
    RP_GLASS,
    RP_METAL,
    RP_RUBBER,
    RP_STRAW,
    RP_EARTH,
    RP_MATERIALS
} RpMaterialId;

typedef struct RpMaterial {
    float density; /* kg/m^2 */
    float friction, static_friction, restitution, rolling_resistance;
    float toughness; /* the joules that break a body, for each metre of its thickness; 0: none do */
    int pieces;      /* that it breaks into */
    float slant;     /* how far from square its breaks run, 0 to 1 */
    uint32_t color;  /* 0xRRGGBBAA */
    float kindling;  /* the seconds of full flame that light a plank 0.4 m thick; 0: none do */
    float lasts;     /* the seconds for which one 0.5 m thick then burns */
    bool melts;      /* in place of burning, and only while a flame is on it */
} RpMaterial;

/* Ends with NULL. */
extern const char *const rp_material_names[RP_MATERIALS + 1];

const RpMaterial *rp_material(RpMaterialId id);
/* The shape, with the material and its density and surface. */
RpShapeDef rp_made_of(RpShapeDef shape, RpMaterialId id);
