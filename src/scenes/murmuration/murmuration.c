#include "scenes/murmuration/murmuration.h"

#include "scenes/murmuration/view.h"

#define DEMO_BIRDS 2500

typedef struct MurmurationOptions {
    int32_t count;
    float room;
} MurmurationOptions;

static const RpProperty options[] = {
    [RP_MURMURATION_COUNT] = {"count", RP_ONE(INT, MurmurationOptions, count), RP_RANGE(NULL, 1, 1000000),
                              .initial = 6000, .help = "How many birds"},
    [RP_MURMURATION_ROOM] = {"room", RP_FLOAT(MurmurationOptions, room), RP_RANGE("m", 50, 1000), .initial = 120,
                             .help = "The hall's width in metres"},
};

static const RpProperty knobs[RP_FLOCK_KNOBS] = {
    [RP_SEPARATION] = {"separation", RP_FLOAT(RpMurmuration, settings[RP_SEPARATION]), RP_RANGE("×", 0, 3),
                       .initial = 1, .help = "How hard birds keep apart", .step = 0.05},
    [RP_ALIGNMENT] = {"alignment", RP_FLOAT(RpMurmuration, settings[RP_ALIGNMENT]), RP_RANGE("×", 0, 3), .initial = 1,
                      .help = "How hard they match their neighbours' heading", .step = 0.05},
    [RP_COHESION] = {"cohesion", RP_FLOAT(RpMurmuration, settings[RP_COHESION]), RP_RANGE("×", 0, 3), .initial = 1,
                     .help = "How hard they keep together", .step = 0.05},
    [RP_SIGHT] = {"sight", RP_FLOAT(RpMurmuration, settings[RP_SIGHT]), RP_RANGE("m", 1.5, 8), .initial = 3,
                  .help = "How far they heed neighbours", .step = 0.05},
    [RP_BIRDS] = {"birds", RP_ONE(INT, RpMurmuration, wanted), RP_RANGE(NULL, 100, 50000), .initial = 6000,
                  .flags = RP_LOGARITHMIC, .step = 100},
};

/* From RP_MURMURATION_DIVE on. */
static const RpAction actions[] = {
    {"dive", "Space", .about = "Hold to dive, while stamina lasts"},
    {"ride", "C", .about = "Ride the hawk, a bird, or neither"},
    {"bins", "B", .about = "Show how birds find neighbours"},
    {"orbit_left", "Q", .about = "Orbit to the left", .by_position = true},
    {"orbit_right", "E", .about = "Orbit to the right", .by_position = true},
    {"sliders", "V", .about = "Show the sliders"},
};

static const RpStateField fields[] = {
    RP_STATE_ARRAY(RpMurmuration, birds),    RP_STATE_VALUE(RpMurmuration, hall),
    RP_STATE_VALUE(RpMurmuration, hawk),     RP_STATE_VALUE(RpMurmuration, middle),
    RP_STATE_VALUE(RpMurmuration, settings), RP_STATE_VALUE(RpMurmuration, alarmed),
    RP_STATE_VALUE(RpMurmuration, wanted),   RP_STATE_VALUE(RpMurmuration, chase),
};
static const RpStateField view_fields[] = {RP_STATE_ARRAY(RpMurmurationView, depths)};

static void report_vec3(RpReport *out, const char *key, RpVec3 vec) {
    rp_report_list(out, key);
    rp_report_float(out, NULL, vec.x);
    rp_report_float(out, NULL, vec.y);
    rp_report_float(out, NULL, vec.z);
    rp_report_end(out);
}

static void report_boid(RpReport *out, const char *key, const RpBoid *boid) {
    rp_report_object(out, key);
    report_vec3(out, "position", rp_position_of(boid));
    report_vec3(out, "velocity", rp_velocity_of(boid));
    rp_report_end(out);
}

static void report(const RpPlay *play, RpReport *out) {
    const RpMurmuration *game = play->state;
    rp_report_number(out, "count", game->birds.count);
    rp_report_float(out, "alignment", rp_murmuration_alignment(play));
    rp_report_number(out, "alarmed", game->alarmed);
    rp_goal_report(play, out);
    rp_report_number(out, "caught", game->chase.caught);
    rp_report_float(out, "stamina", 1 - game->chase.fatigue);
    rp_report_number(out, "seconds_left", (double)(RP_DAYLIGHT_STEPS - game->chase.clock) / RP_STEPS_PER_SECOND);
    report_boid(out, "hawk", &game->hawk.boid);
    rp_report_list(out, "stragglers");
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++)
        if (game->chase.straggling[i] > 0) report_boid(out, NULL, &game->chase.stragglers[i]);
    rp_report_end(out);
}

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step == 0) rp_commands_add(commands, rp_command_set(RP_BIRDS, DEMO_BIRDS));
    rp_hawk_bot(play, commands);
}

static RpBoids *birds(const RpPlay *play) { return &((RpMurmuration *)play->state)->birds; }

static const RpProperty recorded[] = {
    {"hawk_x", RP_FLOAT(RpMurmuration, hawk.boid.x), RP_WITHIN(NULL, 1e4)},
    {"hawk_y", RP_FLOAT(RpMurmuration, hawk.boid.y), RP_WITHIN(NULL, 1e4)},
    {"hawk_z", RP_FLOAT(RpMurmuration, hawk.boid.z), RP_WITHIN(NULL, 1e4)},
    {"hawk_vx", RP_FLOAT(RpMurmuration, hawk.boid.vx), RP_WITHIN(NULL, 1e4)},
    {"hawk_vy", RP_FLOAT(RpMurmuration, hawk.boid.vy), RP_WITHIN(NULL, 1e4)},
    {"hawk_vz", RP_FLOAT(RpMurmuration, hawk.boid.vz), RP_WITHIN(NULL, 1e4)},
    {"hawk_bank", RP_FLOAT(RpMurmuration, hawk.boid.bank), RP_WITHIN(NULL, 1e4)},
    {"lure", RP_FLOATS(RpMurmuration, hawk.lure), RP_WITHIN("m", 1e4)},
    {"idle", RP_TIMER(RpMurmuration, hawk.idle)},
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): a boid is all floats */
    {"stragglers", RP_FLOATS(RpMurmuration, chase.stragglers), RP_WITHIN(NULL, 1e4)},
    {"straggler_birds", RP_LIST(INT, int32_t, RpMurmuration, chase.birds), RP_RANGE(NULL, 0, 1e6)},
    {"straggling", RP_FLOATS(RpMurmuration, chase.straggling), RP_RANGE("s", 0, RP_STRAGGLES_FOR)},
    {"fright", RP_FLOAT(RpMurmuration, chase.fright), RP_RANGE(NULL, 0, 1)},
    {"fatigue", RP_FLOAT(RpMurmuration, chase.fatigue), RP_RANGE(NULL, 0, 1)},
    {"clock", RP_ONE(INT, RpMurmuration, chase.clock), RP_RANGE(NULL, 0, RP_DAYLIGHT_STEPS)},
    {"caught", RP_COUNTER(RpMurmuration, chase.caught)},
    {"is_winded", RP_ONE(BOOL, RpMurmuration, chase.is_winded)},
    {"is_unfair", RP_ONE(BOOL, RpMurmuration, chase.is_unfair)},
};

const RpScene rp_murmuration_scene = {
    .name = "murmuration",
    .title = "Murmuration",
    .about = "You are the hawk: scatter the starlings, and strike before dusk",
    .accent = 0xd9709a,
    .has_depth = true,
    .options = {"option", sizeof(MurmurationOptions), .properties = RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Drag to orbit",
               [RP_ACTION_SECONDARY] = "Hold to fly to the pointer",
               [RP_ACTION_LEFT] = "Hawk: turn left",
               [RP_ACTION_RIGHT] = "Hawk: turn right",
               [RP_ACTION_UP] = "Hawk: climb",
               [RP_ACTION_DOWN] = "Hawk: sink"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .pad_layout = &rp_murmuration_pad_layout,
    .knobs = RP_PROPERTIES(knobs),
    .commands = (const char *const[]){[RP_LURE_HAWK] = "lure_hawk", NULL},
    .state_size = sizeof(RpMurmuration),
    .state_table = {fields, RP_COUNT(fields)},
    .recorded = RP_PROPERTIES(recorded),
    .boids = birds,
    .start = rp_murmuration_start,
    .apply = rp_murmuration_apply,
    .step = rp_murmuration_step,
    .after_step = rp_chase_step,
    .goal = rp_chase_goal,
    .report = report,
    .demo = demo,
    .view_size = sizeof(RpMurmurationView),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = rp_murmuration_open,
    .intercept = rp_murmuration_intercept,
    .watch = rp_murmuration_watch,
    .draw = rp_murmuration_draw,
    .draw_ghost = rp_murmuration_draw_ghost,
    .overlay = rp_murmuration_overlay,
};
