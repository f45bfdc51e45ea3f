#include "scenes/particles/particles.h"

#include "scenes/particles/look.h"

#define DEMO_COUNT 20000

static const RpOption options[] = {
    [RP_PLAYGROUND_PRESET] = {"preset", "What to start with", RP_OPTION_CHOICE, .choices = rp_preset_names},
    [RP_PLAYGROUND_COUNT] = {"count", "How many are alive at once; each preset has its own", RP_OPTION_INTEGER,
                             .initial = 200000, .low = 1, .high = RP_MAX_EMITTED},
};

/* From RP_PLAYGROUND_TOOL on. */
static const RpAction actions[] = {
    {"attractor", "1", "Attract"},
    {"repeller", "2", "Repel"},
    {"vortex", "3", "Swirl"},
    {"wind", "4", "Wind"},
    {"gravity", "5", "Gravity"},
    {"drag", "6", "Treacle"},
    {"turbulence", "7", "Stir"},
    {"next_preset", "N", "Next preset"},
    {"next_mode", "M", "Next way of drawing"},
    {"clear", "C", "Remove all fields"},
    {"panels", "V", "Show or hide the panels"},
    {"paint", "8", "Paint"},
    {"burst", "9", "Burst"},
};

static const RpStateField fields[] = {
    RP_STATE_ARRAY(RpPlayground, preset), RP_STATE_VALUE(RpPlayground, knobs), RP_STATE_VALUE(RpPlayground, turned),
    RP_STATE_VALUE(RpPlayground, tool),   RP_STATE_VALUE(RpPlayground, held),  RP_STATE_VALUE(RpPlayground, placed),
};

static void report_view(const RpView *view, RpReport *report) {
    rp_report_number(report, "particles", rp_particles_count(&view->particles));
}

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step == 0) rp_array_push(commands, rp_command_own(RP_KNOB_COUNT, DEMO_COUNT));
}

const RpScene rp_particles_scene = {
    .name = "particles",
    .title = "Particles",
    .about = "Stir a galaxy, bend a flame, let off fireworks",
    .accent = 0x5aa8f0,
    .options = options,
    .option_count = RP_COUNT(options),
    .common = {[RP_ACTION_PRIMARY] = "Use the tool, or drag something", [RP_ACTION_SECONDARY] = "Remove a field"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .state_size = sizeof(RpPlayground),
    .state_table = {fields, RP_COUNT(fields)},
    .start = rp_playground_start,
    .apply = rp_playground_apply,
    .report_view = report_view,
    .demo = demo,
    .view_size = sizeof(RpPlaygroundLook),
    .open = rp_playground_open,
    .intercept = rp_playground_intercept,
    .hear = rp_playground_hear,
    .watch = rp_playground_watch,
    .jump = rp_playground_jump,
    .draw = rp_playground_draw,
    .overlay = rp_playground_overlay,
};
