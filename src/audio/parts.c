/* What parts do that no event tells of: the listener finds it in how they have changed. */
#include "audio/hearing.h"
#include "parts/corner/corner.h"
#include "parts/fire/fire.h"
#include "parts/firework/firework.h"
#include "parts/magnet/magnet.h"
#include "parts/sling/sling.h"
#include "parts/spaceman/spaceman.h"

#define SLING_NOTCHES 14 /* creaks in a full pull */
#define MOST_WALKERS 32  /* two bits each */
#define MOST_HEARTHS 64

static void hear_slings(RpListener *listener, const RpWorld *world) {
    const RpSling *sling;
    RpPoint at = {0, 0};
    float stretch = 0;
    for (int i = 0; (sling = rp_part(world, RP_PART_SLING, i)); i++) {
        float own = rp_length(sling->pull) / sling->reach;
        if (!(own > stretch)) continue;
        stretch = rp_min(own, 1);
        at = rp_moved(sling->position, sling->pouch);
    }
    int notches = (int)(stretch * SLING_NOTCHES + 0.5f);
    if (notches && notches != listener->sling_notches && listener->sling_notches != RP_NONE)
        rp_listener_cue(listener, rp_cue_at(RP_CUE_CREAK, at, 0.6f + 0.6f * stretch, 1.2f * stretch - 0.3f));
    listener->sling_notches = notches;
}

static void hear_fireworks(RpListener *listener, const RpWorld *world) {
    const RpFirework *firework;
    for (int i = 0; (firework = rp_part(world, RP_PART_FIREWORK, i)); i++) {
        RpPoint at = rp_firework_shell(firework, (float)firework->flight);
        float size = rp_clamp(sqrtf(firework->radius / 3), 0.5f, 1.4f);
        if (firework->flight == 1) rp_listener_cue(listener, rp_cue_at(RP_CUE_MORTAR, at, 1, 0));
        if (firework->flight == RP_SHELL_CLIMB) rp_listener_cue(listener, rp_cue_at(RP_CUE_SHELL, at, size, 1 - size));
    }
}

static void hear_footsteps(RpListener *listener, const RpWorld *world) {
    const RpSpaceman *man;
    uint64_t lifted = 0;
    for (int i = 0; i < MOST_WALKERS && (man = rp_part(world, RP_PART_SPACEMAN, i)); i++) {
        for (int foot = 0; foot < 2; foot++) {
            uint64_t bit = (uint64_t)1 << (2 * i + foot);
            float haste = rp_min(fabsf(man->wish.speed) / RP_RUN_SPEED, 1);
            bool standing = man->posture == RP_STANDING;
            if (man->posture == RP_LEAPING || (standing && man->feet[foot].swing < 1))
                lifted |= bit;
            else if (standing && (listener->lifted_feet & bit))
                rp_listener_cue(listener, rp_cue_at(RP_CUE_FOOTSTEP, man->feet[foot].place, 0.5f + 0.6f * haste,
                                                    0.15f * (float)foot));
        }
    }
    listener->lifted_feet = lifted;
}

/* Each corner climbs the scale from a note of its own, as it fills. */
static void hear_corners(RpListener *listener, const RpWorld *world) {
    const RpCorner *corner;
    for (int i = 0; (corner = rp_part(world, RP_PART_CORNER, i)); i++)
        if (corner->gulp == 1)
            rp_listener_cue(listener, rp_cue_at(RP_CUE_PLINK, corner->position, 1,
                                                rp_pentatonic(corner->letter + abs(corner->taken % 8))));
}

static void hear_magnets(RpListener *listener, const RpWorld *world) {
    const RpMagnet *magnet;
    RpCue clack = rp_cue(RP_CUE_CLACK);
    int on = 0;
    for (int i = 0; (magnet = rp_part(world, RP_PART_MAGNET, i)); i++) {
        if (!magnet->on) continue;
        on++;
        clack = rp_cue_at(RP_CUE_CLACK, magnet->position, 1, 0);
        rp_listener_cue(listener, rp_cue_at(RP_CUE_MAGNET, magnet->position, 1, rp_pentatonic(magnet->letter)));
    }
    rp_listener_tally(listener, clack, on);
}

static void hear_kindling(RpListener *listener, const RpWorld *world) {
    const RpFire *fire;
    uint64_t unlit = 0;
    for (int i = 0; i < MOST_HEARTHS && (fire = rp_part(world, RP_PART_FIRE, i)); i++) {
        uint64_t bit = (uint64_t)1 << i;
        if (!fire->lit)
            unlit |= bit;
        else if (listener->unlit_fires & bit)
            rp_listener_cue(listener, rp_cue_at(RP_CUE_KINDLE, rp_fire_foot(world, fire, 1),
                                                rp_min(0.5f + 0.3f * fire->size, 1.2f), 0));
    }
    listener->unlit_fires = unlit;
}

void rp_hear_parts(RpListener *listener, const RpWorld *world) {
    hear_slings(listener, world);
    hear_fireworks(listener, world);
    hear_footsteps(listener, world);
    hear_corners(listener, world);
    hear_magnets(listener, world);
    hear_kindling(listener, world);
}
