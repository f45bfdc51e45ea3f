#include "audio/part_sound.h"
#include "parts/upgrade/upgrade.h"

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type == RP_EVENT_UPGRADE) rp_listener_cue_event(listener, event, RP_CUE_UPGRADE, 1, 0);
}

const RpPartSound rp_upgrade_sound = {.hear_event = hear_event};
