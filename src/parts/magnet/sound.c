#include "audio/part_sound.h"
#include "parts/magnet/magnet.h"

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

const RpPartSound rp_magnet_sound = {.hear = hear_magnets};
