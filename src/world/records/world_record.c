#include "world/records.h"

typedef RpWorldRecord Record;

const char *const rp_build_names[] = {"regular", "giant", "bouncy", "lanky", "fiery", NULL};

static const char *const sky_names[] = {"day", "space", "canyon", "coast", "volcano", "moon", NULL};

static const RpProperty properties[] = {
    {"title", RP_ONE(TEXT, Record, level.title), .help = "Shown over its note, and in lists"},
    {"hint", RP_ONE(TEXT, Record, level.hint), .flags = RP_MULTILINE,
     .help = "A question or advice. Shift+Enter starts a line"},
    {"shots", RP_ANY_LIST(CHOICE, int32_t, Record, level.shots), .choices = rp_build_names,
     .help = "The ragdolls that a level hands out, in order"},
    {"stars", RP_LIST(INT, int32_t, Record, level.stars), RP_RANGE(NULL, 0, 1e9),
     .help = "The score that earns each star of a level"},
    {"medals", RP_LIST(INT, int32_t, Record, level.medals), RP_RANGE("s", 0, 1e6), .flags = RP_ADVANCED,
     .help = "The times that earn gold, silver and bronze"},
    {"challenge", RP_ONE(TEXT, Record, level.challenge.name), .flags = RP_ADVANCED,
     .help = "The name of what earns a level's last star"},
    {"challenge_if", RP_ONE(TEXT, Record, level.challenge.at_win), .flags = RP_ADVANCED,
     .help = "For that star, a formula that must be true at the win"},
    {"challenge_once", RP_ONE(TEXT, Record, level.challenge.once), .flags = RP_ADVANCED,
     .help = "For that star, a formula that must be true at some time before the win"},
    {"challenge_never", RP_ONE(TEXT, Record, level.challenge.never), .flags = RP_ADVANCED,
     .help = "For that star, a formula that must not be true at any time before the win"},
    {"par", RP_FLOAT(Record, level.puzzle.par), RP_RANGE(NULL, 0, 1e9), RP_SLIDE(0, 20), RP_ZERO_IS("none"),
     .flags = RP_ADVANCED, .help = "The most that a puzzle's parts may cost, for a star"},
    {"budget", RP_FLOAT(Record, level.puzzle.budget), RP_RANGE(NULL, 0, 1e9), RP_SLIDE(0, 1000), RP_ZERO_IS("none"),
     .flags = RP_ADVANCED, .help = "The most that they may cost at all"},
    {"time_limit", RP_FLOAT(Record, level.puzzle.time_limit), RP_RANGE("s", 0, 3600), RP_SLIDE(0, 120),
     RP_ZERO_IS("usual"), .flags = RP_ADVANCED, .help = "How long a puzzle's machine may run"},
    {"clue", RP_ONE(TEXT, Record, level.puzzle.clue), .flags = RP_ADVANCED,
     .help = "Shown to the player of a puzzle who asks for a hint"},
    {"solution", RP_ONE(TEXT, Record, level.puzzle.solution), .flags = RP_ADVANCED | RP_MULTILINE,
     .help = "A build that solves the puzzle, which further hints show piece by piece"},
    {"ink", RP_FLOAT(Record, level.ink), RP_RANGE("m", 0, 60), .flags = RP_ADVANCED,
     .help = "How much lasting line a level of Letters lets you draw"},
    {"view", RP_PLACE(Record, level.view), .flags = RP_ADVANCED, .help = "What the camera shows at first"},
    {"follow", RP_ONE(TEXT, Record, level.follow), .flags = RP_ADVANCED,
     .help = "The name of a body for the camera to follow, when the world's file is played"},
    {"paused", RP_ONE(BOOL, Record, level.paused), .label = "Opens paused",
     .help = "It waits for play when it is opened"},
    {"sky", RP_ONE(CHOICE, Record, level.sky), .choices = sky_names, .flags = RP_PROMINENT,
     .help = "What is drawn behind it"},
    {"sky_color", RP_ONE(COLOR, Record, level.sky_color), .label = "Sky colour",
     .help = "A plain one, in place of the sky"},
    {"left_out", RP_ONE(TEXT, Record, level.left_out), .flags = RP_ADVANCED | RP_MULTILINE,
     .help = "What could not be carried over from an Algodoo scene"},
    {"gravity", RP_FLOATS(Record, settings.gravity), RP_WITHIN("m/s²", 1e4), .flags = RP_PROMINENT,
     .help = "The Earth's is -9.81 along y"},
    {"sleep", RP_ONE(BOOL, Record, settings.sleep), .flags = RP_ADVANCED, .help = "Bodies at rest cost no time"},
    {"geometric_bounce", RP_ONE(BOOL, Record, settings.geometric_bounce), .flags = RP_ADVANCED,
     .help = "Two shapes bounce by the geometric mean of their restitutions, and not by the average"},
    {"bounds", RP_PLACE(Record, settings.bounds), .flags = RP_ADVANCED,
     .help = "What leaves them is removed; all 0 for none"},
    {"air_density", RP_FLOAT(Record, settings.air_density), RP_RANGE("kg/m³", 0, 2e4), .flags = RP_PROMINENT,
     .help = "0 is a vacuum, and 1.2 is air"},
    {"wind", RP_FLOATS(Record, settings.wind), RP_WITHIN("m/s", RP_MAX_SPEED), .flags = RP_PROMINENT,
     .help = "Of the air, which needs a density to push bodies"},
    {"gravitation", RP_FLOAT(Record, settings.gravitation), RP_RANGE("N m²/kg²", 0, 1e6), .flags = RP_PROMINENT,
     .help = "G, by which all bodies attract each other"},
    {"drop_size", RP_FLOAT(Record, drop_size), RP_RANGE("m", RP_MIN_DROP_SIZE, RP_MAX_DROP_SIZE), RP_SLIDE(0.02, 0.5),
     .initial = RP_USUAL_DROP_SIZE, .flags = RP_LOGARITHMIC,
     .help = "Of liquids and sand: smaller is finer, and slower"},
};

static void set_defaults(void *record) { ((Record *)record)->settings = rp_default_settings(); }

const RpSchema rp_world_schema = {"world", sizeof(Record), RP_PROPERTIES(properties), set_defaults};

static bool has_room(RpBox box) { return box.low.x < box.high.x && box.low.y < box.high.y; }

bool rp_world_record_apply(RpWorld *world, const RpWorldRecord *record, RpError *error) {
    const char *box_order = "must be [left, bottom, right, top], with left below right and bottom below top";
    const RpLevel *level = &record->level;
    if (!has_room(record->settings.bounds) && !rp_box_is_zero(record->settings.bounds))
        return rp_fail(error, "bounds: %s", box_order);
    if (!has_room(level->view) && !rp_box_is_zero(level->view)) return rp_fail(error, "view: %s", box_order);
    for (int i = 1; i < RP_STARS; i++)
        if (level->stars[i] < level->stars[i - 1])
            return rp_fail(error, "stars[%d]: must be at least the score before it", i);
    for (int i = 1; i < RP_STARS; i++)
        if (level->medals[i] < level->medals[i - 1])
            return rp_fail(error, "medals[%d]: must be at least the time before it", i);
    if (record->drop_size != world->liquid->drop_size && world->liquid->drops.count)
        return rp_fail(error, "drop_size: can be changed only while there is no liquid");
    world->liquid->drop_size = record->drop_size;
    rp_physics_set_settings(world->physics, &record->settings);
    world->level = *level;
    return true;
}

void rp_world_record_of(const RpWorld *world, RpWorldRecord *record) {
    *record = (Record){*rp_physics_settings(world->physics), world->level, world->liquid->drop_size};
}
