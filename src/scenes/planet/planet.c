#include "scenes/planet/planet.h"

#include "scenes/planet/show.h"

static const RpOption options[] = {
    [RP_PLANET_TERRAIN] = {"terrain", "A TGA or PNG image of the land", .type = RP_OPTION_FILE},
    [RP_PLANET_LAND] = {"land", "From 1: a land made from the seed and this number", RP_OPTION_INTEGER,
                        .high = RP_MAX_LAND},
    [RP_PLANET_SOLID] = {"solid", "The spacemen meet each other and the sticks", RP_OPTION_SWITCH, .initial = 1,
                         .is_later = true},
    [RP_PLANET_REFUEL] = {"refuel", "Lighting a beacon renews the stick's flame", RP_OPTION_SWITCH, .initial = 1,
                          .is_later = true},
    [RP_PLANET_RELIGHT] = {"relight", "A beacon that burns renews a stick held up to it", RP_OPTION_SWITCH,
                           .initial = 1, .is_later = true},
    [RP_PLANET_SCATTER] = {"scatter", "Each generated land has its beacons in other places", RP_OPTION_SWITCH,
                           .initial = 1, .is_later = true},
};

static const RpAction actions[] = {
    {"jump", "Space", "Jump"},
    {"grab", "E", "Pick up, or put down"},
    {"throw", "T", "Throw"},
    {"reach_left", "J", "Reach left"},
    {"reach_right", "L", "Reach right"},
    {"reach_up", "I", "Reach up"},
    {"reach_down", "K", "Reach down"},
    {"slump", "X", "Slump, or stand up"},
    {"wave", "1", "Wave"},
    {"cheer", "2", "Cheer"},
    {"strength", "3", "Change strength"},
    {"camera", "C", "Look around, or follow"},
    {"new_land", "N", "Go to a new land"},
};

static void report(const RpPlay *play, RpReport *report) {
    static const char *const states[] = {"playing", "won", "lost"};
    const RpPlanet *planet = play->state;
    const RpSpaceman *man;
    rp_report_text(report, "state", states[planet->quest]);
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

const RpScene rp_planet_scene = {
    .name = "planet",
    .title = "Planet X",
    .about = "Carry fire across an alien night, and try not to catch it",
    .accent = 0xb45ad9,
    .file_kind = RP_FILE_IMAGE,
    .options = options,
    .option_count = RP_COUNT(options),
    .common = {[RP_ACTION_PRIMARY] = "Pick up, or throw",
               [RP_ACTION_LEFT] = "Walk left; hold to run",
               [RP_ACTION_RIGHT] = "Walk right; hold to run",
               [RP_ACTION_UP] = "Jump",
               [RP_ACTION_DOWN] = "Crouch; roll if running or alight"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .by_position =
        1 << RP_PLANET_REACH_LEFT | 1 << RP_PLANET_REACH_RIGHT | 1 << RP_PLANET_REACH_UP | 1 << RP_PLANET_REACH_DOWN,
    .pad_layout = &rp_planet_pad_layout,
    .state_size = sizeof(RpPlanet),
    .start = rp_planet_start,
    .apply = rp_planet_apply,
    .before_step = rp_planet_before_step,
    .after_step = rp_planet_after_step,
    .report = report,
    .report_view = report_view,
    .demo = rp_planet_bot,
    .view_size = sizeof(RpPlanetShow),
    .open = rp_planet_open,
    .intercept = intercept,
    .watch = rp_planet_watch,
    .draw = rp_planet_draw,
    .overlay = rp_planet_overlay,
};
