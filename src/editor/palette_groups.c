#include "editor/palette_groups.h"

#include "editor/tools.h"
#include "parts/table.h"

#include <string.h>

#define ENTRIES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* An entry is the name of a tool or a part, and then any more words for the search. */
static const struct {
    const char *title;
    const char *const *entries;
} groups[RP_PALETTE_GROUPS] = {
    [RP_PALETTE_USE] = {"Use", ENTRIES("hand drag throw grab", "select move rotate turn scale resize stretch",
                                       "knife cut slice", "erase delete remove", "explode bomb blast")},
    [RP_PALETTE_DRAW] = {"Draw", ENTRIES("box rectangle square plank beam", "circle ball disc", "capsule bar stick arm",
                                         "polygon triangle", "freehand sketch", "brush paint thick line",
                                         "carve eraser rub dig hole drill", "ground hill ramp line",
                                         "terrain land hill mountain earth filled", "wheel tyre car")},
    [RP_PALETTE_JOIN] = {"Join", ENTRIES("hinge axle pin pivot", "weld fix fixate glue latch", "slider piston rail",
                                         "spring", "rod link", "rope string cord sling", "gear mesh belt", "pulley",
                                         "motor engine", "loose_rope")},
    [RP_PALETTE_MACHINES] = {"Machines",
                             ENTRIES("cog gear teeth sprocket pinion clock", "rack gear teeth",
                                     "chain sprocket bicycle links", "tread tank track conveyor", "thruster rocket",
                                     "fan wind", "pad trampoline", "bridge", "plank ramp wall shelf",
                                     "road deck bridge", "beam truss strut bridge", "cable stay bridge", "magnet",
                                     "attractor gravity planet", "spawner marbles race emitter factory",
                                     "finish race line order", "conveyor belt", "teleporter portal",
                                     "positive electric", "negative electric")},
    [RP_PALETTE_LIQUIDS] = {"Liquids", ENTRIES("pour water", "fill water", "sponge dry", "liquefy melt water",
                                               "tap water", "drain killer plughole", "gauge")},
    [RP_PALETTE_LIGHT] = {"Light, fire", ENTRIES("laser beam ray lamp", "lens glass telescope focus",
                                                 "reflector mirror", "prism rainbow glass", "ignite match burn",
                                                 "fire flame", "barrel bomb", "firework", "beacon", "torch stick",
                                                 "cloud rain shower", "vent", "emitter smoke sparks", "field")},
    [RP_PALETTE_CONTROL] = {"Logic, text",
                            ENTRIES("sensor trigger switch", "timer delay clock", "counter score", "goal win puzzle",
                                    "zone puzzle build area", "bin puzzle stock inventory",
                                    "text letters words write type", "note label text", "pen trail tracer draw")},
    [RP_PALETTE_TOYS] = {"Toys", ENTRIES("ragdoll person", "spaceman", "jelly soft", "jellify soft", "balloon",
                                         "flock birds boids")},
    [RP_PALETTE_GAMES] = {"Game pieces", ENTRIES("sling catapult", "target", "coin collect", "ship", "enemy", "boss",
                                                 "obstacle wall mirror", "turret", "bullet", "upgrade", "corner",
                                                 "track", "fence tape wall sieve gate maze", "stamp", "blot", "marble",
                                                 "ruler", "gun", "detector", "collector", "crystal gem prize")},
};

/* For a tool that no entry names. */
static const RpPaletteGroup usual_groups[RP_TOOL_GROUPS] = {[RP_TOOLS_USE] = RP_PALETTE_USE,
                                                            [RP_TOOLS_DRAW] = RP_PALETTE_DRAW,
                                                            [RP_TOOLS_POUR] = RP_PALETTE_LIQUIDS,
                                                            [RP_TOOLS_JOIN] = RP_PALETTE_JOIN,
                                                            [RP_TOOLS_PLACE] = RP_PALETTE_MACHINES};

const char *rp_palette_title(RpPaletteGroup group) { return groups[group].title; }

static const char *entry_of(const char *name) {
    size_t length = strlen(name);
    for (RpPaletteGroup group = 0; group < RP_PALETTE_GROUPS; group++)
        for (const char *const *entry = groups[group].entries; *entry; entry++)
            if (!strncmp(*entry, name, length) && (!(*entry)[length] || (*entry)[length] == ' ')) return *entry;
    return NULL;
}

const char *rp_tool_keywords(int tool) {
    const char *name = rp_tool(tool).name, *entry = entry_of(name);
    return entry ? entry : name;
}

void rp_palette_arrange(RpPalette *palette) {
    bool is_placed[RP_TOOLS] = {0};
    int count = 0;
    for (RpPaletteGroup group = 0; group < RP_PALETTE_GROUPS; group++) {
        palette->starts[group] = count;
        for (const char *const *entry = groups[group].entries; *entry; entry++) {
            int tool = rp_tool_named(*entry, strcspn(*entry, " "));
            if (tool != RP_NONE && !is_placed[tool]) is_placed[palette->tools[count++] = tool] = true;
        }
        for (int tool = 0; tool < RP_TOOLS; tool++)
            if (usual_groups[rp_tool(tool).group] == group && !entry_of(rp_tool(tool).name))
                palette->tools[count++] = tool;
    }
    palette->starts[RP_PALETTE_GROUPS] = count;
}
