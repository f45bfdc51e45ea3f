/* An emitter throws particles along its own up. It is only data: the particles belong to whoever looks at the world. */
#pragma once

#include "parts/table.h"
#include "world/keys.h"

#define RP_EMITTER_RADIUS 0.2f
#define RP_MAX_EMITTED 4000000 /* alive at once, from all of a world's emitters */

typedef enum { RP_AS_POINTS, RP_AS_STREAKS, RP_AS_QUADS, RP_AS_RIBBONS, RP_DRAW_MODES } RpDrawMode;
typedef enum { RP_TEXTURE_PUFF, RP_TEXTURE_STAR, RP_TEXTURE_FLAKE, RP_TEXTURE_PETAL, RP_TEXTURES } RpTexture;

RP_STATE_BEGIN
/* What is thrown, how it flies and how it looks. */
typedef struct RpEmission {
    float rate;    /* a second */
    int32_t burst; /* at once, as it is switched on */
    float every;   /* seconds until the next burst; 0 is never */
    int32_t cap;   /* alive at once */
    float life;    /* each has from 0.6 to 1.4 times this */
    float speed, spread;
    float width, radius; /* they start on a line across it, and within this of that line */
    float swirl;         /* added speed, anticlockwise about the emitter */
    float weight, drag, restitution;
    float size, end_size;                    /* radii */
    uint32_t color, middle_color, end_color; /* 0xRRGGBBAA */
    float variety;                           /* the share of a random hue in each one's colour */
    RpDrawMode draw;
    RpTexture texture;
    bool full; /* keeps `cap` alive, whatever the rate */
    bool additive, bounces;
    uint8_t unused;
} RpEmission;

typedef struct RpEmitter {
    RpPoint position; /* with the angle: in its carrier's frame, or else they only place it */
    double angle;
    RpBodyId body;    /* its own, unless it has a carrier */
    RpBodyId carrier; /* that it rides on */
    RpVec velocity;   /* only places it */
    RpEmission emission;
    RpTrigger key;
    bool loose; /* its own body is built dynamic */
    uint8_t unused[3];
} RpEmitter;
RP_STATE_END

/* The body that it moves with. */
static inline RpBodyId rp_emitter_mount(const RpEmitter *emitter) {
    return emitter->carrier.serial ? emitter->carrier : emitter->body;
}
/* In the world, given the pose of its mount. */
RpPose rp_emitter_pose(const RpEmitter *emitter, RpPose mount);
