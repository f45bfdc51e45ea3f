#include "audio/part_sound.h"
#include "parts/ship/ship.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpCraft *ship;
    for (int i = 0; (ship = rp_part(world, RP_PART_SHIP, i)); i++)
        rp_listener_loop(listener, RP_CUE_ROCKET, rp_body(world->physics, ship->body), 0.25f * rp_length(ship->wish),
                         0.6f);
}

const RpPartSound rp_ship_sound = {.hear = hear, .is_player = true};
