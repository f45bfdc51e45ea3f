#include "scenes/planet/planet.h"

#include "scenes/planet/view.h"

/* Planet X on a gamepad: one stick is his legs, and the other his arm. */

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_PLANET_JUMP},   {RP_PAD_RT, RP_PLANET_GRAB},
                                        {RP_PAD_RB, RP_PLANET_THROW}, {RP_PAD_X, RP_PLANET_SLUMP},
                                        {RP_PAD_Y, RP_PLANET_WAVE},   {RP_PAD_B, RP_PLANET_CHEER}};
static const int listed[] = {RP_PLANET_NEW_LAND, RP_PLANET_STRENGTH, RP_PLANET_CAMERA};

static void hint(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->roaming) {
        rp_view_hint_pad(view, RP_PAD_DPAD, "Look around");
        return;
    }
    if (man->burning > 0) rp_view_hint(view, RP_ACTION_DOWN, "Roll");
    if (!man->walking) rp_view_hint(view, RP_PLANET_SLUMP, "Stand");
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Walk");
    rp_view_hint(view, RP_PLANET_JUMP, "Jump");
    rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Reach");
    rp_view_hint(view, RP_PLANET_GRAB, man->held.serial ? "Put down" : "Grab");
    if (man->held.serial) rp_view_hint(view, RP_PLANET_THROW, "Throw");
}

static const RpPadLayout pad_layout = {
    .sticks = {"Walk and run; down to crouch or roll", "Reach, and aim a throw"},
    .dpad = "Walk, jump and crouch",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = hint,
};

typedef struct Options {
    int32_t terrain, land;
} Options;

static const RpProperty options[] = {
    [RP_PLANET_TERRAIN] = {"terrain", RP_FILE(Options, terrain), .help = "A TGA or PNG image of the land"},
    [RP_PLANET_LAND] = {"land", RP_ONE(INT, Options, land), RP_RANGE(NULL, 0, RP_MAX_LAND),
                        .help = "From 1: a land made from the seed and this number"},
};

static const RpProperty knobs[] = {
    [RP_PLANET_SET_STRENGTH] = {"strength", RP_FLOAT(RpPlanet, strength),
                                RP_RANGE(NULL, RP_MIN_STRENGTH, RP_MAX_STRENGTH), .step = 0.1},
};

static const RpAction actions[] = {
    {"jump", "Space", .about = "Jump"},
    {"grab", "E", .about = "Pick up, or put down"},
    {"throw", "T", .about = "Throw"},
    {"reach_left", "J", .about = "Reach left", .by_position = true},
    {"reach_right", "L", .about = "Reach right", .by_position = true},
    {"reach_up", "I", .about = "Reach up", .by_position = true},
    {"reach_down", "K", .about = "Reach down", .by_position = true},
    {"slump", "X", .about = "Slump, or stand up"},
    {"wave", "1", .about = "Wave"},
    {"cheer", "2", .about = "Cheer"},
    {"strength", "3", .about = "Change strength"},
    {"camera", "C", .about = "Look around, or follow"},
    {"new_land", "N", .about = "Go to a new land"},
};

static void report(const RpPlay *play, RpReport *report) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man;
    rp_goal_report(play, report);
    rp_report_list(report, "spacemen");
    for (int i = 0; (man = rp_part(play->world, RP_PART_SPACEMAN, i)); i++) {
        rp_report_object(report, NULL);
        rp_report_point(report, "position", rp_ragdoll_center(play->world, &man->doll));
        rp_report_bool(report, "burning", man->burning > 0);
        rp_report_end(report);
    }
    rp_report_end(report);
    rp_report_point(report, "fire", rp_planet_fire(play, RP_CAMPFIRE)->position);
    rp_report_number(report, "beacons_lit", planet->lit);
}

static void report_view(const RpView *view, RpReport *report) {
    rp_report_number(report, "particles", rp_particles_count(&view->particles));
}

static bool intercept(RpView *view, const RpPlay *play, int action) {
    if (action >= RP_ACTION_LEFT && (action <= RP_PLANET_JUMP || action == RP_PLANET_CAMERA)) view->take_camera = true;
    if (action != RP_PLANET_NEW_LAND) return false;
    rp_view_send(view, rp_planet_new_land(play));
    return true;
}

static bool is_playable(const RpPlay *play) {
    bool has_fires = true;
    for (int i = 0; i < RP_FIRST_STICK; i++) has_fires &= rp_planet_fire(play, i) != NULL;
    return has_fires && rp_planet_player(play);
}

static const RpProperty recorded[] = {
    {"heights", RP_FLOATS(RpPlanet, terrain.heights), RP_WITHIN("m", 100)},
    {"colors", RP_LIST(BITS, uint8_t, RpPlanet, terrain.colors)},
    {"aim", RP_NAMED(RpPlanet, aim, "nowhere", "pointer", "keys")},
    {"outcome", RP_OUTCOME(RpPlanet, outcome)},
    {"clock", RP_COUNTER(RpPlanet, clock)},
    {"over_for", RP_COUNTER(RpPlanet, over_for)},
    {"lit", RP_ONE(INT, RpPlanet, lit), RP_RANGE(NULL, 0, RP_BEACONS)},
    {"roaming", RP_ONE(BOOL, RpPlanet, roaming)},
};

const RpScene rp_planet_scene = {
    .name = "planet",
    .title = "Planet X",
    .about = "Carry fire across an alien night, and try not to catch it",
    .accent = 0xb45ad9,
    .file_kind = RP_FILE_IMAGE,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Pick up, or throw",
               [RP_ACTION_LEFT] = "Walk left; hold to run",
               [RP_ACTION_RIGHT] = "Walk right; hold to run",
               [RP_ACTION_UP] = "Jump",
               [RP_ACTION_DOWN] = "Crouch; roll if running or alight"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .knobs = RP_PROPERTIES(knobs),
    .pad_layout = &pad_layout,
    .state_size = sizeof(RpPlanet),
    .recorded = RP_PROPERTIES(recorded),
    .is_playable = is_playable,
    .start = rp_planet_start,
    .apply = rp_planet_apply,
    .before_step = rp_planet_before_step,
    .after_step = rp_planet_after_step,
    .goal = rp_planet_goal,
    .report = report,
    .report_view = report_view,
    .demo = rp_planet_bot,
    .view_size = sizeof(RpPlanetView),
    .open = rp_planet_open,
    .intercept = intercept,
    .watch = rp_planet_watch,
    .draw = rp_planet_draw,
    .overlay = rp_planet_overlay,
};
