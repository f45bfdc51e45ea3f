#include "parts/zone/zone.h"

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpBuildZone, position), .help = "Of its middle"},
    {"size", RP_FLOATS(RpBuildZone, size), RP_RANGE("m", 0.01, 1e4), RP_SLIDE(0.5, 30), .initial = 4,
     .help = "Its width and height"},
    {"tools", RP_ONE(TEXT, RpBuildZone, tools),
     .help = "Those that it is kept for, and that go nowhere else, as in: cog, chain. Empty is for all others"},
};

const RpPartKind rp_zone_kind = {
    .schema = {"zone", sizeof(RpBuildZone), .properties = RP_PROPERTIES(properties)},
    .about = "Where the player of a puzzle may build",
};
