/* The art of any world. `blend` runs from 0, before the last step, to 1, now. */
#pragma once

#include "particles/particles.h"
#include "render/camera.h"
#include "render/list.h"

/* Its bodies, joints and parts, and the hand. A charged body shows its sign, and is red or blue unless it has a colour
 * or a material. */
void rp_draw_world(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend);
/* For a scene that draws the ground in its own way. */
void rp_draw_world_without_ground(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend);
/* What its parts add to the debug view. */
void rp_draw_parts_debug(RpDrawList *list, const RpCamera *camera, const RpWorld *world);
void rp_draw_particles(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend);
/* Those of emitters alone. */
void rp_draw_sprays(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend);
void rp_draw_particle_kind(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, RpParticleKind kind,
                           float blend);

#define RP_POSITIVE_LIGHT RP_RGB(0xff7a5c)
#define RP_NEGATIVE_LIGHT RP_RGB(0x5cb2ff)

static inline RpColor rp_charge_light(float charge) { return charge > 0 ? RP_POSITIVE_LIGHT : RP_NEGATIVE_LIGHT; }

typedef enum { RP_NOON, RP_MORNING, RP_EVENING, RP_DAYLIGHTS } RpDaylight;

/* Fills the camera's viewport with sky, and hills that stand on y = 0. `time`, in seconds, moves the clouds. */
void rp_draw_hillside(RpDrawList *list, const RpCamera *camera, RpDaylight daylight, double time);
/* Likewise, whichever sky the world names. `daylight` is for the hillside. */
void rp_draw_landscape(RpDrawList *list, const RpCamera *camera, const RpWorld *world, RpDaylight daylight,
                       double time);
static inline bool rp_is_in_space(const RpWorld *world) { return world->level.sky == RP_SKY_SPACE; }
void rp_draw_space(RpDrawList *list, RpRect sky);
/* False, with nothing drawn, unless the world gives its sky a colour. */
bool rp_draw_plain_sky(RpDrawList *list, RpRect sky, const RpWorld *world);
