#include "audio/part_sound.h"
#include "parts/firework/firework.h"

static void hear_fireworks(RpListener *listener, const RpWorld *world) {
    const RpFirework *firework;
    for (int i = 0; (firework = rp_part(world, RP_PART_FIREWORK, i)); i++) {
        RpPoint at = rp_firework_shell(firework, (float)firework->flight);
        float size = rp_clamp(sqrtf(firework->radius / 3), 0.5f, 1.4f);
        if (firework->flight == 1) rp_listener_cue(listener, rp_cue_at(RP_CUE_MORTAR, at, 1, 0));
        if (firework->flight == RP_SHELL_CLIMB) rp_listener_cue(listener, rp_cue_at(RP_CUE_SHELL, at, size, 1 - size));
    }
}

const RpPartSound rp_firework_sound = {.hear = hear_fireworks};
