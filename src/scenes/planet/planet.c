#include "scenes/planet/planet.h"

#include "scenes/planet/view.h"

/* Planet X on a gamepad: one stick is his legs, and the other his arm. */

static const RpPadBinding bindings[] = {
    {RP_PAD_A, RP_PLANET_JUMP}, {RP_PAD_RT, RP_PLANET_GRAB}, {RP_PAD_RB, RP_PLANET_THROW}, {RP_PAD_X, RP_PLANET_SLUMP},
    {RP_PAD_Y, RP_PLANET_WAVE}, {RP_PAD_B, RP_PLANET_CHEER}, {RP_PAD_LT, RP_PLANET_FRIEND}};
static const int listed[] = {RP_PLANET_LEVELS, RP_PLANET_NEW_LAND, RP_PLANET_STRENGTH, RP_PLANET_CAMERA};

static void hint(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (rp_planet_is_roaming(planet)) {
        rp_view_hint_pad(view, RP_PAD_DPAD, "Look around");
        return;
    }
    if (man->burning > 0) rp_view_hint(view, RP_ACTION_DOWN, "Roll");
    if (!man->walking) rp_view_hint(view, RP_PLANET_SLUMP, "Stand");
    if (planet->is_expedition && rp_planet_friend(play)) rp_view_hint(view, RP_PLANET_FRIEND, "Friend");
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
    int32_t level, terrain, land;
} Options;

static const RpProperty options[] = {
    [RP_PLANET_LEVEL] = {"level", RP_ONE(INT, Options, level), RP_RANGE(NULL, 1, RP_MAX_LEVEL_NUMBER), .initial = 1,
                         .help = "The expedition to play; without it, the open land"},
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
    {"strength", "3", .about = "Change strength, on the open land"},
    {"camera", "C", .about = "Look around, or follow"},
    {"new_land", "N", .about = "Go to a new open land"},
    {"levels", "M", .about = "Choose an expedition"},
    {"friend", "F", .about = "Steer the friend, on an expedition"},
};

static bool start(RpPlay *play, RpError *error) {
    RpPlanet *planet = play->state;
    planet->pointer = play->controls.pointer;
    planet->strength = 1;
    return (rp_setup_has(&play->setup, RP_PLANET_LEVEL) ? rp_expedition_start : rp_open_land_start)(play, error);
}

static void report_spaceman(const RpPlay *play, const RpSpaceman *man, RpReport *report) {
    if (!man) return;
    rp_report_object(report, NULL);
    rp_report_point(report, "position", rp_ragdoll_center(play->world, &man->doll));
    rp_report_bool(report, "burning", man->burning > 0);
    rp_report_float(report, "strength", man->strength);
    rp_report_end(report);
}

static void report_expedition(const RpPlay *play, RpReport *report) {
    const RpPlanet *planet = play->state;
    const RpFire *beacon;
    rp_report_number(report, "level", planet->level.number);
    rp_report_bool(report, "crystal", planet->has_crystal);
    rp_report_list(report, "beacons");
    for (int i = 0; (beacon = rp_part(play->world, RP_PART_BEACON, i)); i++)
        rp_report_point(report, NULL, beacon->position);
    rp_report_end(report);
}

static void report(const RpPlay *play, RpReport *report) {
    const RpPlanet *planet = play->state;
    const RpFire *fire = rp_planet_fire(play, RP_CAMPFIRE);
    rp_goal_report(play, report);
    rp_report_list(report, "spacemen");
    report_spaceman(play, rp_planet_player(play), report);
    report_spaceman(play, rp_planet_friend(play), report);
    rp_report_end(report);
    rp_report_point(report, "fire", fire ? fire->position : (RpPoint){0, 0});
    rp_report_number(report, "beacons_lit", planet->lit);
    rp_report_number(report, "seconds", rp_planet_seconds(planet));
    if (planet->is_expedition) report_expedition(play, report);
}

static void report_view(const RpView *view, RpReport *report) {
    rp_report_number(report, "particles", rp_particles_count(&view->particles));
}

static bool intercept(RpView *view, const RpPlay *play, int action) {
    RpPlanetView *look = view->state;
    if (rp_level_menu_toggle(&look->menu, view, play, action)) return true;
    bool moves = action >= RP_ACTION_LEFT && action <= RP_PLANET_JUMP;
    if (moves || action == RP_PLANET_CAMERA || action == RP_PLANET_FRIEND) view->take_camera = true;
    if (action != RP_PLANET_NEW_LAND) return false;
    rp_view_send(view, rp_planet_new_land(play));
    return true;
}

static void open_view(RpView *view, const RpPlay *play) {
    RpPlanetView *look = view->state;
    const RpPlanet *planet = play->state;
    rp_planet_open(view, play);
    rp_level_menu_reset(&look->menu, &rp_expedition_menu_style, view, play);
    look->menu.current = planet->level.place;
    look->menu.open = look->menu.is_greeting = false; /* without a level, it is the open land that is wanted */
}

static void overlay(RpView *view, const RpPlay *play) {
    RpPlanetView *look = view->state;
    if (rp_level_menu_grid(&look->menu, view, play))
        rp_offer_open_land(view, play);
    else
        (rp_is_expedition(play) ? rp_expedition_overlay : rp_open_land_overlay)(view, play);
}

static bool is_playable(const RpPlay *play) {
    bool has_fires = true;
    for (int i = 0; !rp_is_expedition(play) && i < RP_FIRST_STICK; i++) has_fires &= rp_planet_fire(play, i) != NULL;
    return has_fires && rp_planet_player(play);
}

static const RpProperty recorded[] = {
    {"heights", RP_FLOATS(RpPlanet, terrain.heights), RP_WITHIN("m", 100)},
    {"colors", RP_LIST(BITS, uint8_t, RpPlanet, terrain.colors)},
    {"aim", RP_NAMED(RpPlanet, aim, "nowhere", "pointer", "keys")},
    {"outcome", RP_OUTCOME(RpPlanet, outcome)},
    {"clock", RP_COUNTER(RpPlanet, clock)},
    {"over_for", RP_COUNTER(RpPlanet, over_for)},
    {"lit", RP_ONE(INT, RpPlanet, lit), RP_RANGE(NULL, 0, RP_MAX_EXPEDITION_BEACONS)},
    {"is_expedition", RP_ONE(BOOL, RpPlanet, is_expedition)},
    {"has_set_out", RP_ONE(BOOL, RpPlanet, has_set_out)},
    {"has_crystal", RP_ONE(BOOL, RpPlanet, has_crystal)},
    {"roaming", RP_ONE(BOOL, RpPlanet, roaming)},
};

static const RpStateField view_fields[] = {RP_STATE_ARRAY(RpPlanetView, menu.pack.levels)};

const RpScene rp_planet_scene = {
    .name = "planet",
    .title = "Planet X",
    .about = "Carry fire across an alien night, and try not to catch it",
    .accent = 0xb45ad9,
    .file_kind = RP_FILE_IMAGE,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .pack = "planet",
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
    .start = start,
    .apply = rp_planet_apply,
    .before_step = rp_planet_before_step,
    .after_step = rp_planet_after_step,
    .goal = rp_planet_goal,
    .report = report,
    .report_view = report_view,
    .demo = rp_planet_bot,
    .view_size = sizeof(RpPlanetView),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = open_view,
    .intercept = intercept,
    .watch = rp_planet_watch,
    .draw = rp_planet_draw,
    .overlay = overlay,
};
