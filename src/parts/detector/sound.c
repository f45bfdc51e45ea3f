#include "audio/part_sound.h"
#include "parts/detector/detector.h"

static void hear(RpListener *listener, const RpWorld *world) {
    const RpDetector *detector;
    int count = 0;
    for (int i = 0; (detector = rp_part(world, RP_PART_DETECTOR, i)); i++)
        count = (count + rp_detector_count(detector, 0)) % (1 << 30);
    rp_listener_tally(listener, (RpCue){.id = RP_CUE_DRIP, .strength = 0.6f}, count);
}

const RpPartSound rp_detector_sound = {.hear = hear};
