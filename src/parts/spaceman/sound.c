#include "audio/part_sound.h"
#include "parts/spaceman/spaceman.h"

#define MOST_WALKERS 32 /* two bits each */

static void hear_footsteps(RpListener *listener, const RpWorld *world) {
    const RpSpaceman *man;
    uint64_t lifted = 0;
    for (int i = 0; i < MOST_WALKERS && (man = rp_part(world, RP_PART_SPACEMAN, i)); i++) {
        for (int foot = 0; foot < 2; foot++) {
            uint64_t bit = (uint64_t)1 << (2 * i + foot);
            float pace = rp_min(fabsf(man->wish.speed) / RP_RUN_SPEED, 1);
            bool standing = man->posture == RP_STANDING;
            if (man->posture == RP_LEAPING || (standing && man->feet[foot].swing < 1))
                lifted |= bit;
            else if (standing && (listener->cues[RP_CUE_FOOTSTEP].memory & bit))
                rp_listener_cue(listener, rp_cue_at(RP_CUE_FOOTSTEP, man->feet[foot].place, 0.5f + 0.6f * pace,
                                                    0.15f * (float)foot));
        }
    }
    listener->cues[RP_CUE_FOOTSTEP].memory = lifted;
}

static void hear(RpListener *listener, const RpWorld *world) {
    const RpSpaceman *man;
    hear_footsteps(listener, world);
    for (int i = 0; (man = rp_part(world, RP_PART_SPACEMAN, i)); i++)
        if (man->burning > 0)
            rp_listener_loop(listener, RP_CUE_FIRE, rp_body(world->physics, man->doll.limbs[RP_TORSO]), 0.7f, 0);
}

/* His footsteps are heard instead. */
static bool is_walking_foot(const void *part, RpBodyId body) {
    const RpSpaceman *man = part;
    return man->posture == RP_STANDING &&
           (body.index == man->doll.limbs[RP_LEFT_FOOT].index || body.index == man->doll.limbs[RP_RIGHT_FOOT].index);
}

const RpPartSound rp_spaceman_sound = {.hear = hear, .mutes = is_walking_foot, .is_soft = true};
