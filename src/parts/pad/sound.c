#include "audio/impact.h"
#include "audio/part_sound.h"
#include "parts/pad/pad.h"

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type != RP_EVENT_BOUNCE) return;
    float force = rp_loudness_of(event->energy);
    rp_listener_cue_event(listener, event, RP_CUE_BOING, 0.3f + 0.7f * force, 0.5f - force);
}

const RpPartSound rp_pad_sound = {.hear_event = hear_event};
