#include "audio/part_sound.h"
#include "parts/emitter/emitter.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpEmitter *emitter;
    for (int i = 0; (emitter = rp_part(world, RP_PART_EMITTER, i)); i++) {
        const RpEmission *emission = &emitter->emission;
        float flow = emission->full ? (float)emission->cap / emission->life : emission->rate;
        if (rp_is_triggered(world, emitter->key))
            rp_listener_loop(listener, RP_CUE_SPRAY, rp_body(world->physics, rp_emitter_mount(emitter)),
                             0.6f * sqrtf(sqrtf(rp_min(flow / 1000, 2))),
                             rp_octaves_above(emission->speed + fabsf(emission->swirl), 8, 0.4f));
    }
}

const RpPartSound rp_emitter_sound = {.hear = hear};
