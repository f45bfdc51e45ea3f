#include "parts/sensor/sensor.h"

#define MOST_COUNTED 1000000000

static const RpProperty properties[] = {
    {"presses", RP_MACHINE_KEY(RpSensor, presses),
     .help = "It holds this key while a body is in it, to work what has that key"},
    RP_ZONE_PROPERTIES(RpSensor),
    {"entered", RP_ONE(INT, RpSensor, entered), RP_RANGE(NULL, 0, MOST_COUNTED), .flags = RP_PROGRESS},
};

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    const RpSensor *sensor = part;
    if (sensor->zone.touching) world->pressed_keys |= rp_key_bit(sensor->presses);
    return true;
}

static bool after_step(RpWorld *world, void *part) {
    RpSensor *sensor = part;
    if (rp_zone_is_lost(world, &sensor->zone)) return false;
    int entered = rp_zone_survey(world, &sensor->zone);
    sensor->entered = rp_min_int(sensor->entered + entered, MOST_COUNTED);
    if (entered || sensor->zone.touching) world->pressed_keys |= rp_key_bit(sensor->presses);
    return true;
}

const RpPartKind rp_sensor_kind = {
    .schema = {"sensor", sizeof(RpSensor), RP_PROPERTIES(properties), NULL},
    .about = "Notices what comes into it, and can press a key for you",
    .build = build,
    .after_step = after_step,
};
