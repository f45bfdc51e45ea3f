#include "audio/impact.h"
#include "audio/part_sound.h"
#include "parts/sling/sling.h"

#include <limits.h>

#define SLING_NOTCHES 14 /* creaks in a full pull */

static void hear_slings(RpListener *listener, const RpWorld *world) {
    const RpSling *sling;
    RpPoint at = {0, 0};
    float stretch = 0;
    for (int i = 0; (sling = rp_part(world, RP_PART_SLING, i)); i++) {
        float own = rp_length(sling->pull) / sling->reach;
        if (!(own > stretch)) continue;
        stretch = rp_min(own, 1);
        at = rp_moved(sling->position, sling->pouch);
    }
    int *before = &listener->cues[RP_CUE_CREAK].tally;
    int notches = (int)(stretch * SLING_NOTCHES + 0.5f);
    if (notches && notches != *before && *before != INT_MAX)
        rp_listener_cue(listener, rp_cue_at(RP_CUE_CREAK, at, 0.6f + 0.6f * stretch, 1.2f * stretch - 0.3f));
    *before = notches;
}

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type != RP_EVENT_LAUNCH) return;
    float force = rp_loudness_of(event->energy);
    rp_listener_cue_event(listener, event, RP_CUE_TWANG, 0.3f + 0.7f * force, 0.6f * force - 0.4f);
    rp_listener_cue_event(listener, event, RP_CUE_SWISH, 0.7f * force, 0);
}

const RpPartSound rp_sling_sound = {.hear = hear_slings, .hear_event = hear_event};
