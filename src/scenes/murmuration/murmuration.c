#include "scenes/murmuration/murmuration.h"

#include "scenes/murmuration/look.h"

#define DEMO_BIRDS 2500
#define DEMO_PERIOD 600 /* steps from one dive to the next */

static const RpOption options[] = {
    [RP_MURMURATION_COUNT] = {"count", "How many birds", RP_OPTION_INTEGER, .initial = 6000, .low = 1, .high = 1000000},
    [RP_MURMURATION_ROOM] = {"room", "The hall's width in metres", RP_OPTION_NUMBER, .initial = 120, .low = 50,
                             .high = 1000},
    [RP_MURMURATION_AIMS] = {"aims", "A dive is at the nearest crowd, not at the middle of all", RP_OPTION_SWITCH,
                             .initial = 1, .is_later = true},
};

/* From RP_MURMURATION_STOOP on. */
static const RpAction actions[] = {
    {"dive", "Space", "Hold to dive at the flock"},  {"ride", "C", "Ride the hawk, a bird, or neither"},
    {"bins", "B", "Show how birds find neighbours"}, {"orbit_left", "Q", "Orbit to the left"},
    {"orbit_right", "E", "Orbit to the right"},      {"sliders", "V", "Show the sliders"},
};

static const RpStateField fields[] = {
    RP_STATE_ARRAY(RpMurmuration, birds),    RP_STATE_VALUE(RpMurmuration, hall),
    RP_STATE_VALUE(RpMurmuration, hawk),     RP_STATE_VALUE(RpMurmuration, middle),
    RP_STATE_VALUE(RpMurmuration, settings), RP_STATE_VALUE(RpMurmuration, alarmed),
};
static const RpStateField view_fields[] = {RP_STATE_ARRAY(RpMurmurationLook, depths)};

static void report(const RpPlay *play, RpReport *out) {
    const RpMurmuration *sky = play->state;
    rp_report_number(out, "count", sky->birds.count);
    rp_report_float(out, "alignment", rp_murmuration_alignment(play));
    rp_report_number(out, "alarmed", sky->alarmed);
}

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step == 0) rp_array_push(commands, rp_command_own(RP_BIRDS, DEMO_BIRDS));
    if (play->step % DEMO_PERIOD == DEMO_PERIOD - 200) rp_array_push(commands, rp_command_press(RP_MURMURATION_STOOP));
    if (play->step % DEMO_PERIOD == DEMO_PERIOD - 1) rp_array_push(commands, rp_command_release(RP_MURMURATION_STOOP));
}

const RpScene rp_murmuration_scene = {
    .name = "murmuration",
    .title = "Murmuration",
    .about = "Thousands of starlings at dusk, and you are the hawk",
    .accent = 0xd9709a,
    .has_depth = true,
    .options = options,
    .option_count = RP_COUNT(options),
    .common = {[RP_ACTION_PRIMARY] = "Drag to orbit",
               [RP_ACTION_SECONDARY] = "Hold to fly to the pointer",
               [RP_ACTION_LEFT] = "Hawk: turn left",
               [RP_ACTION_RIGHT] = "Hawk: turn right",
               [RP_ACTION_UP] = "Hawk: climb",
               [RP_ACTION_DOWN] = "Hawk: sink"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .by_position = 1 << RP_MURMURATION_ORBIT_LEFT | 1 << RP_MURMURATION_ORBIT_RIGHT,
    .pad_layout = &rp_murmuration_pad_layout,
    .state_size = sizeof(RpMurmuration),
    .state_table = {fields, RP_COUNT(fields)},
    .start = rp_murmuration_start,
    .apply = rp_murmuration_apply,
    .step = rp_murmuration_step,
    .report = report,
    .demo = demo,
    .view_size = sizeof(RpMurmurationLook),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = rp_murmuration_open,
    .intercept = rp_murmuration_intercept,
    .watch = rp_murmuration_watch,
    .draw = rp_murmuration_draw,
    .overlay = rp_murmuration_overlay,
};
