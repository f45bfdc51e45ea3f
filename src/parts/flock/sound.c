#include "audio/part_sound.h"
#include "parts/flock/flock.h"

#define FLOCK_SAMPLES 16 /* birds, which stand for all */

static void hear_flocks(RpListener *listener, const RpWorld *world) {
    const RpFlock *flock;
    for (int i = 0; (flock = rp_part(world, RP_PART_FLOCK, i)); i++) {
        int samples = rp_min_int(flock->held, FLOCK_SAMPLES);
        bool paper = flock->look == RP_LOOK_LETTERS;
        for (int k = 0; k < samples; k++) {
            const RpBoid *boid = rp_flock_boids(world, flock) + k * flock->held / samples;
            float pace = rp_min(rp_length((RpVec){boid->vx, boid->vy}) / flock->speed, RP_TOP_SPEED);
            float crowd = sqrtf(sqrtf(rp_min((float)flock->held / 2000, 1)) / (float)samples);
            rp_listener_cue(listener, rp_cue_at(RP_CUE_WINGS, rp_boid_place(flock, boid, 1),
                                                (paper ? 0.15f : 0.5f) * pace * crowd, paper ? 0.9f : 0));
        }
    }
}

const RpPartSound rp_flock_sound = {.hear = hear_flocks};
