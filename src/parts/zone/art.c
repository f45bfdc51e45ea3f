#include "parts/sensor/art.h"
#include "parts/zone/zone.h"

static void draw(const RpBrush *brush, const void *part) {
    const RpBuildZone *zone = part;
    rp_draw_zone(brush, &(RpZone){zone->position, .size = zone->size}, RP_BLUE, false);
}

const RpPartArt rp_zone_art = {.back = draw};
