#include "scenes/particles/particles.h"

#include "scenes/particles/view.h"

#define DEMO_COUNT 20000

typedef struct Options {
    int32_t preset, count;
} Options;

static const RpProperty options[] = {
    [RP_PLAYGROUND_PRESET] = {"preset", RP_ONE(CHOICE, Options, preset), .choices = rp_preset_names,
                              .help = "What to start with"},
    [RP_PLAYGROUND_COUNT] = {"count", RP_ONE(INT, Options, count), RP_RANGE(NULL, 1, RP_MAX_EMITTED), .initial = 200000,
                             .help = "How many are alive at once; each preset has its own"},
};

static const char *const modes[] = {"points", "streaks", "quads", "ribbons", NULL};
static const char *const textures[] = {"puff", "star", "flake", "petal", NULL};

static const RpProperty knobs[RP_KNOBS] = {
    [RP_KNOB_COUNT] = {"count", RP_ONE(INT, RpPlayground, knobs.count), RP_RANGE(NULL, 1, RP_MAX_EMITTED),
                       .flags = RP_LOGARITHMIC, RP_SLIDE(100, 1e6)},
    [RP_KNOB_SIZE] = {"size", RP_FLOAT(RpPlayground, knobs.size), RP_RANGE("×", 0.25, 3), .step = 0.1},
    [RP_KNOB_LIFE] = {"life", RP_FLOAT(RpPlayground, knobs.life), RP_RANGE("×", 0.25, 3), .step = 0.1},
    [RP_KNOB_GRAVITY] = {"gravity", RP_FLOAT(RpPlayground, knobs.gravity), RP_WITHIN("m/s²", 20), .step = 1},
    [RP_KNOB_DRAG] = {"drag", RP_FLOAT(RpPlayground, knobs.drag), RP_RANGE("/s", 0, 3), .label = "Extra drag",
                      .step = 0.1},
    [RP_KNOB_WIND] = {"wind", RP_FLOAT(RpPlayground, knobs.wind), RP_WITHIN("m/s", 15), .step = 1},
    [RP_KNOB_MODE] = {"mode", RP_ONE(CHOICE, RpPlayground, knobs.mode), .choices = modes},
    [RP_KNOB_TEXTURE] = {"texture", RP_ONE(CHOICE, RpPlayground, knobs.texture), .choices = textures},
    [RP_KNOB_GLOW] =
        {
            "glow",
            RP_ONE(BOOL, RpPlayground, knobs.glow),
        },
    [RP_KNOB_BOUNCE] =
        {
            "bounce",
            RP_ONE(BOOL, RpPlayground, knobs.bounce),
        },
};

/* From RP_PLAYGROUND_TOOL on. */
static const RpAction actions[] = {
    {"attractor", "1", .about = "Attract"},
    {"repeller", "2", .about = "Repel"},
    {"vortex", "3", .about = "Swirl"},
    {"wind", "4", .about = "Wind"},
    {"gravity", "5", .about = "Gravity"},
    {"drag", "6", .about = "Treacle"},
    {"turbulence", "7", .about = "Stir"},
    {"next_preset", "N", .about = "Next preset"},
    {"next_mode", "M", .about = "Next way of drawing"},
    {"clear", "C", .about = "Remove all fields, walls and liquid"},
    {"panels", "V", .about = "Show or hide the panels"},
    {"paint", "8", .about = "Paint"},
    {"burst", "9", .about = "Burst"},
    {"wall", "B", .about = "Wall"},
    {"water", "L", .about = "Water"},
    {"oil", "O", .about = "Oil"},
    {"honey", "Y", .about = "Honey"},
    {"sand", "G", .about = "Sand"},
};

static const RpStateField fields[] = {
    RP_STATE_ARRAY(RpPlayground, preset),     RP_STATE_VALUE(RpPlayground, knobs),
    RP_STATE_VALUE(RpPlayground, turned),     RP_STATE_VALUE(RpPlayground, tool),
    RP_STATE_VALUE(RpPlayground, held),       RP_STATE_VALUE(RpPlayground, placed),
    RP_STATE_VALUE(RpPlayground, wall_end),   RP_STATE_VALUE(RpPlayground, is_drawing),
    RP_STATE_VALUE(RpPlayground, is_pouring),
};

static void report_view(const RpView *view, RpReport *report) {
    rp_report_number(report, "particles", rp_particles_count(&view->particles));
}

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step == 0) rp_commands_add(commands, rp_command_set(RP_KNOB_COUNT, DEMO_COUNT));
}

static const RpProperty recorded[] = {
    {"turned", RP_ONE(BITS, RpPlayground, turned)},
    {"tool", RP_ONE(INT, RpPlayground, tool), RP_RANGE(NULL, 0, RP_PLAYGROUND_TOOLS - 1)},
    {"held", RP_ONE(BODY, RpPlayground, held)},
    {"placed", RP_COUNTER(RpPlayground, placed)},
    {"wall_end", RP_PLACE(RpPlayground, wall_end)},
    {"is_drawing", RP_ONE(BOOL, RpPlayground, is_drawing)},
    {"is_pouring", RP_ONE(BOOL, RpPlayground, is_pouring)},
};

const RpScene rp_particles_scene = {
    .name = "particles",
    .title = "Particles",
    .about = "Stir a galaxy, wall in a flame, pour honey on it all",
    .accent = 0x5aa8f0,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Use the tool, or drag something",
               [RP_ACTION_SECONDARY] = "Remove a field, or rub out a wall"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .knobs = RP_PROPERTIES(knobs),
    .state_size = sizeof(RpPlayground),
    .state_table = {fields, RP_COUNT(fields)},
    .recorded = RP_PROPERTIES(recorded),
    .start = rp_playground_start,
    .apply = rp_playground_apply,
    .report_view = report_view,
    .demo = demo,
    .view_size = sizeof(RpPlaygroundView),
    .open = rp_playground_open,
    .close = rp_playground_close,
    .intercept = rp_playground_intercept,
    .hear = rp_playground_hear,
    .watch = rp_playground_watch,
    .jump = rp_playground_jump,
    .draw = rp_playground_draw,
    .overlay = rp_playground_overlay,
};
