#include "audio/part_sound.h"
#include "parts/ragdoll/ragdoll.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpRagdoll *doll;
    for (int i = 0; (doll = rp_part(world, RP_PART_RAGDOLL, i)); i++) {
        const RpBody *torso = rp_body(world->physics, doll->limbs[RP_TORSO]);
        float speed = torso && doll->airborne > 0 ? rp_length(torso->velocity) : 0;
        rp_listener_loop(listener, RP_CUE_RUSH, torso, rp_min(speed / 30, 1), rp_octaves_above(speed, 18, 1));
    }
}

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type == RP_EVENT_TUCK) rp_listener_cue_event(listener, event, RP_CUE_SWISH, 1, 0.3f);
}

const RpPartSound rp_ragdoll_sound = {.hear = hear, .hear_event = hear_event, .is_soft = true};
