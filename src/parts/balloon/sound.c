#include "audio/part_sound.h"

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type == RP_EVENT_BURST)
        rp_listener_cue_event(listener, event, RP_CUE_BANG, 1, -rp_octaves_above(event->size, 0.7f, 0.5f));
}

const RpPartSound rp_balloon_sound = {.hear_event = hear_event, .is_soft = true};
