#include "world/material.h"

const char *const rp_material_names[] = {"none",  "wood",   "stone", "ice",   "glass",
                                         "metal", "rubber", "straw", "earth", NULL};

static const RpMaterial materials[RP_MATERIALS] = {
    /* density, friction, static friction, restitution, rolling resistance, toughness, pieces, slant, colour,
     * kindling, lasts, melts */
    [RP_NO_MATERIAL] = {10, 0.6f, 0.6f, 0, 0, 0, 0, 0, 0, 0, 0, false},
    [RP_WOOD] = {28, 0.55f, 0.65f, 0, 0.02f, 2600, 3, 0.7f, 0xd09a56ff, 0.7f, 8, false},
    [RP_STONE] = {90, 0.75f, 0.85f, 0, 0.02f, 9000, 4, 0.35f, 0x9a9ca3ff, 0, 0, false},
    [RP_ICE] = {36, 0.04f, 0.1f, 0, 0.004f, 1100, 5, 0.6f, 0xb5e6f7ff, 0.3f, 2, true},
    [RP_GLASS] = {45, 0.35f, 0.45f, 0.15f, 0.006f, 500, 7, 1, 0x9fe0d2ff, 0, 0, false},
    [RP_METAL] = {180, 0.4f, 0.5f, 0.25f, 0.008f, 60000, 2, 0.2f, 0x6f7f95ff, 0, 0, false},
    [RP_RUBBER] = {40, 1.0f, 1.1f, 0.85f, 0.03f, 0, 0, 0, 0xe2566bff, 1.8f, 20, false},
    [RP_STRAW] = {12, 0.8f, 0.9f, 0, 0.1f, 0, 0, 0, 0xecc95cff, 0.2f, 3, false},
    [RP_EARTH] = {70, 0.85f, 0.95f, 0, 0.08f, 0, 0, 0, 0x96704aff, 0, 0, false},
};

const RpMaterial *rp_material(RpMaterialId id) { return &materials[id < RP_MATERIALS ? id : RP_NO_MATERIAL]; }

RpShapeDef rp_made_of(RpShapeDef shape, RpMaterialId id) {
    const RpMaterial *material = rp_material(id);
    shape.spec.material = (uint16_t)id;
    shape.spec.density = material->density;
    shape.spec.friction = material->friction;
    shape.spec.static_friction = material->static_friction;
    shape.spec.restitution = material->restitution;
    shape.spec.rolling_resistance = material->rolling_resistance;
    return shape;
}
