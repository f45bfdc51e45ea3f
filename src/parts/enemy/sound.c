#include "audio/part_sound.h"

/* Of bosses too. The larger the craft, the deeper its warning. */
static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type == RP_EVENT_WARNING)
        rp_listener_cue_event(listener, event, RP_CUE_WARNING, 1, -rp_octaves_above(event->size, 0.45f, 1));
    if (event->type == RP_EVENT_PULSE && event->body.serial)
        rp_listener_cue_event(listener, event, RP_CUE_BANG, 1.2f, -1.2f);
}

const RpPartSound rp_enemy_sound = {.hear_event = hear_event};
