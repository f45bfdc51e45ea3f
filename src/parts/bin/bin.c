#include "parts/bin/bin.h"

const char *const rp_bin_tools[] = {
    "plank",     "box",      "circle",   "capsule", "polygon",    "freehand", "brush", "ground",     "terrain",
    "road",      "beam",     "cable",    "bridge",  "wheel",      "tread",    "hinge", "weld",       "motor",
    "slider",    "spring",   "rod",      "rope",    "loose_rope", "pulley",   "gear",  "cog",        "rack",
    "chain",     "pad",      "conveyor", "fan",     "thruster",   "spawner",  "drain", "teleporter", "fire",
    "torch",     "beacon",   "vent",     "barrel",  "cloud",      "tap",      "pour",  "fill",       "magnet",
    "attractor", "positive", "negative", "laser",   "reflector",  "lens",     "prism", "sensor",     "timer",
    "counter",   "ragdoll",  "jelly",    "balloon", NULL};

static const RpProperty properties[] = {
    {"tool", RP_ONE(CHOICE, RpBin, tool), .choices = rp_bin_tools, .flags = RP_PROMINENT, .help = "What it holds"},
    {"count", RP_ONE(INT, RpBin, count), RP_RANGE(NULL, 1, 99), RP_SLIDE(1, 20), .initial = 1, .flags = RP_PROMINENT,
     .help = "How many of them"},
    {"length", RP_FLOAT(RpBin, length), RP_RANGE("m", 0, 100), RP_SLIDE(0, 12), RP_ZERO_IS("usual"),
     .help = "The longest that one can be drawn; of a circle or a wheel, its radius"},
    {"cost", RP_FLOAT(RpBin, cost), RP_RANGE(NULL, 0, 1e6), RP_SLIDE(0, 100), .initial = 1,
     .help = "What each adds toward the puzzle's par and budget"},
    {"per_metre", RP_ONE(BOOL, RpBin, per_metre), .help = "The cost is for each metre of its length"},
    {"label", RP_ONE(TEXT, RpBin, label), .help = "What the player sees it called; empty for the tool's name"},
    {"set", RP_ONE(TEXT, RpBin, settings), .flags = RP_ADVANCED,
     .help = "Properties that each is given, as in: shape.material=metal, fan.speed=20"},
    {"position", RP_PLACE(RpBin, position), .help = "Where it is shown in the Workshop"},
};

const RpPartKind rp_bin_kind = {
    .schema = {"bin", sizeof(RpBin), .properties = RP_PROPERTIES(properties)},
    .about = "Parts that the player of a puzzle is given",
};
