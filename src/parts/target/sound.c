#include "audio/impact.h"
#include "audio/part_sound.h"
#include "parts/target/target.h"

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type == RP_EVENT_TARGET_DOWN)
        rp_listener_cue_event(listener, event, RP_CUE_SQUEAK, 1, rp_pitch_of(event->size));
    if (event->type == RP_EVENT_POP) rp_listener_cue_event(listener, event, RP_CUE_POP, 1, rp_pitch_of(event->size));
}

const RpPartSound rp_target_sound = {.hear_event = hear_event, .is_soft = true};
