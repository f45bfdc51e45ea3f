#include "audio/part_sound.h"
#include "parts/corner/corner.h"

/* Each corner climbs the scale from a note of its own, as it fills. */
static void hear_corners(RpListener *listener, const RpWorld *world) {
    const RpCorner *corner;
    for (int i = 0; (corner = rp_part(world, RP_PART_CORNER, i)); i++) {
        if (corner->spit == 1) rp_listener_cue(listener, rp_cue_at(RP_CUE_SQUEAK, corner->position, 1, -1));
        if (corner->gulp == 1)
            rp_listener_cue(listener, rp_cue_at(RP_CUE_PLINK, corner->position, 1,
                                                rp_pentatonic(corner->letter + abs(corner->taken % 8))));
    }
}

const RpPartSound rp_corner_sound = {.hear = hear_corners};
