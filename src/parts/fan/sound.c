#include "audio/part_sound.h"
#include "parts/fan/fan.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpFan *fan;
    for (int i = 0; (fan = rp_part(world, RP_PART_FAN, i)); i++)
        if (rp_is_triggered(world, fan->key))
            rp_listener_loop(listener, RP_CUE_WIND, rp_body(world->physics, fan->body), rp_min(fan->speed / 20, 1),
                             rp_octaves_above(fan->speed, 15, 0.5f));
}

const RpPartSound rp_fan_sound = {.hear = hear};
