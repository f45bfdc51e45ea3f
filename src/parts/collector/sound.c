#include "audio/part_sound.h"
#include "parts/collector/collector.h"

/* It climbs the scale as it fills. */
static void hear(RpListener *listener, const RpWorld *world) {
    const RpCollector *collector;
    for (int i = 0; (collector = rp_part(world, RP_PART_COLLECTOR, i)); i++)
        if (collector->has_just_caught)
            rp_listener_cue(listener,
                            rp_cue_at(RP_CUE_PLINK, collector->position, 1, rp_pentatonic(collector->caught % 11)));
}

const RpPartSound rp_collector_sound = {.hear = hear};
