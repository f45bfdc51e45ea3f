#include "audio/part_sound.h"
#include "parts/fence/fence.h"

static void hear_gates(RpListener *listener, const RpWorld *world) {
    const RpFence *fence;
    int open = 0;
    for (int i = 0; (fence = rp_part(world, RP_PART_FENCE, i)); i++) open += fence->is_open;
    if (rp_part_count(world, RP_PART_FENCE)) rp_listener_tally(listener, rp_cue(RP_CUE_PLACE), open);
}

const RpPartSound rp_fence_sound = {.hear = hear_gates};
