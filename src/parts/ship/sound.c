#include "audio/part_sound.h"
#include "parts/ship/ship.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpCraft *ship;
    for (int i = 0; (ship = rp_part(world, RP_PART_SHIP, i)); i++)
        rp_listener_loop(listener, RP_CUE_ROCKET, rp_body(world->physics, ship->body), 0.25f * rp_length(ship->wish),
                         0.6f);
}

static void hear_event(RpListener *listener, const RpEvent *event) {
    if (event->type == RP_EVENT_DASH) rp_listener_cue_event(listener, event, RP_CUE_SWISH, 0.8f, 0.3f);
    if (event->type == RP_EVENT_ARC) rp_listener_cue_event(listener, event, RP_CUE_ZAP, 1, 0);
    if (event->type == RP_EVENT_PULSE && !event->body.serial)
        rp_listener_cue_event(listener, event, RP_CUE_POP, 0.35f, -1.2f);
    if (event->type == RP_EVENT_REPAIR) rp_listener_cue_event(listener, event, RP_CUE_UPGRADE, 0.8f, 1);
}

const RpPartSound rp_ship_sound = {.hear = hear, .hear_event = hear_event, .is_player = true};
