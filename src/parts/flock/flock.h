/* A flock of birds or letters that keeps to a range. Its boids lie together in the world's array of them, at offsets
 * from its position. */
#pragma once

#include "parts/table.h"
#include "systems/flocks/flocking.h"

#define RP_LETTER_KINDS 4
#define RP_NO_LETTER RP_LETTER_KINDS
#define RP_FLOCK_BINS 15    /* along each side of its range */
#define RP_MAX_BOIDS 200000 /* in a world */
#define RP_TOP_SPEED 2.4f   /* times the usual one */
#define RP_SINKING_STEPS 24 /* in which a boid that a corner has caught shrinks to nothing */

typedef enum { RP_LOOK_BIRDS, RP_LOOK_LETTERS } RpFlockLook;

/* "a" to "d". Ends with NULL. */
extern const char *const rp_letter_names[RP_LETTER_KINDS + 1];
/* The same, and then "none". */
extern const char *const rp_letter_or_none_names[RP_NO_LETTER + 2];

RP_STATE_BEGIN
typedef struct RpFlock {
    RpPoint position;      /* the middle of its range */
    RpVec range;           /* width and height */
    int32_t count;         /* that it starts with */
    int32_t letter, kinds; /* the first, and how many from that on */
    RpFlockLook look;
    float length;                          /* of one boid */
    float speed;                           /* its usual one */
    float separation, alignment, cohesion; /* times the usual */
    float sway, gusts;                     /* how far each moves its paper, which is a wind on it */
    RpVec home;                            /* an offset, where its boids start */
    float roam;                            /* how far from there they go by themselves; 0 for all of the range */
    bool capitals;                         /* see capitals.h */
    uint8_t unused[3];

    int32_t first, held;                                  /* its stretch of the world's boids */
    int32_t spawned_count, spawned_kinds, spawned_letter; /* when any of the three is changed, it starts afresh */
} RpFlock;
RP_STATE_END

/* A record for rp_part_add. */
RpFlock rp_flock_def(RpPoint position);

/* Good until any flock changes its size. */
RpBoid *rp_flock_boids(const RpWorld *world, const RpFlock *flock);
/* New boids are the caller's to fill in. */
void rp_flock_resize(RpWorld *world, RpFlock *flock, int held);
/* One at an offset from the flock's position, heading any way at the usual speed. */
RpBoid rp_flock_spawn(RpWorld *world, const RpFlock *flock, RpVec at, int kind);

/* The radius within which a line touches its home. */
static inline float rp_flock_ring(const RpFlock *flock) { return flock->roam + 0.7f * flock->length; }

RpFlocking rp_flock_rules(const RpFlock *flock);
/* How far an offset is past the soft edge, which runs just within the range and well round its corners. */
float rp_flock_stray(const RpFlock *flock, RpVec at, RpVec *outward);
/* How far its paper has been blown at a time, and the part of that which is a gust. */
RpVec rp_flock_sway(const RpFlock *flock, double seconds);
RpVec rp_flock_gust(const RpFlock *flock, double seconds);

/* `blend` runs from 0, before the last step, to 1, now. One that has just turned back has not moved. */
static inline RpPoint rp_boid_place(const RpFlock *flock, const RpBoid *boid, float blend) {
    float back = boid->rebounding ? 0 : (blend - 1) * RP_STEP;
    return rp_moved(flock->position, (RpVec){boid->x + boid->vx * back, boid->y + boid->vy * back});
}
