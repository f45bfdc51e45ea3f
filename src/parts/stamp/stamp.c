#include "parts/stamp/stamp.h"

#include "parts/flock/flock.h"

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpStamp, position), .help = "Where it is"},
    {"letter", RP_ONE(CHOICE, RpStamp, letter), .choices = rp_letter_names, .help = "That it turns boids into"},
    {"radius", RP_FLOAT(RpStamp, radius), RP_RANGE("m", 0.1, 50), .flags = RP_POSITIVE, .initial = 0.85,
     .help = "Half of its width"},
};

int rp_stamped_letter(const RpWorld *world, RpPoint place, int letter) {
    const RpStamp *stamps = rp_part(world, RP_PART_STAMP, 0);
    for (int i = 0, count = rp_part_count(world, RP_PART_STAMP); i < count; i++)
        if (rp_distance(stamps[i].position, place) < stamps[i].radius) return stamps[i].letter;
    return letter;
}

const RpPartKind rp_stamp_kind = {
    .schema = {"stamp", sizeof(RpStamp), .properties = RP_PROPERTIES(properties)},
    .about = "Turns the boids that cross it into its own letter",
};
