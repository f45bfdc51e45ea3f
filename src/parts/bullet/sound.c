#include "audio/part_sound.h"
#include "parts/bullet/bullet.h"

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type != RP_EVENT_RICOCHET) return;
    if (rp_length(event->velocity) > 0)
        rp_listener_cue_event(listener, event, RP_CUE_RICOCHET, 1, rp_pentatonic(rp_min_int(event->banks, 5)));
    else
        rp_listener_cue_event(listener, event, RP_CUE_RICOCHET, 0.45f, -1.3f);
}

const RpPartSound rp_bullet_sound = {.hear_event = hear_event};
