#include "audio/part_sound.h"
#include "parts/crystal/crystal.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpCrystal *crystal;
    for (int i = 0; (crystal = rp_part(world, RP_PART_CRYSTAL, i)); i++)
        if (crystal->fading == RP_CRYSTAL_FADES_IN)
            rp_listener_cue(listener, rp_cue_at(RP_CUE_UPGRADE, crystal->position, 1, 0.5f));
}

const RpPartSound rp_crystal_sound = {.hear = hear};
