#include "scenes/workshop/workshop.h"

#include "scenes/workshop/bench.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"

typedef struct Options {
    int32_t example;
} Options;

static const RpProperty options[] = {
    {"example", RP_ONE(CHOICE, Options, example), .choices = rp_example_names, .help = "The world to start from"},
};

static const RpStateField state_fields[] = {
    RP_STATE_ARRAY(RpWorkshop, selection.bodies), RP_STATE_ARRAY(RpWorkshop, selection.joints),
    RP_STATE_ARRAY(RpWorkshop, selection.parts),

    RP_STATE_VALUE(RpWorkshop, complaint),        RP_STATE_VALUE(RpWorkshop, complaints),
};

static const RpStateField view_fields[] = {
    RP_STATE_ARRAY(RpBench, path),  RP_STATE_ARRAY(RpBench, folded), RP_STATE_ARRAY(RpBench, files),
    RP_STATE_ARRAY(RpBench, cards), RP_STATE_ARRAY(RpBench, origin),
};

static const char *example_of(const RpPlay *play) {
    if (play->setup.file[0] && !rp_setup_has(&play->setup, 0)) return NULL;
    return play->setup.demo ? "chain_reaction" : rp_example_names[(int)rp_play_option(play, 0)];
}

static void after_step(RpPlay *play) { rp_selection_tidy(&((RpWorkshop *)play->state)->selection, play->world); }

static bool start(RpPlay *play, RpError *error) {
    return example_of(play) ? rp_example_load(play->world, example_of(play), error)
                            : rp_setup_read_world(&play->setup, play->world, error);
}

static void report(const RpPlay *play, RpReport *out) { rp_report_text(out, "example", example_of(play)); }

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step == 14 * RP_STEPS_PER_SECOND) rp_commands_add(commands, rp_command_restart(RP_NONE, 0));
}

const RpScene rp_workshop_scene = {
    .name = "workshop",
    .title = "Workshop",
    .about = "Build cars, machines and levels, then slice them or blow them up",
    .accent = 0x2bb3a3,
    .options = {"option", sizeof(Options), RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Use the tool",
               [RP_ACTION_LEFT] = "Drive left",
               [RP_ACTION_RIGHT] = "Drive right",
               [RP_ACTION_UP] = "Lift, thrust",
               [RP_ACTION_DOWN] = "Lower"},
    .actions = rp_workshop_actions,
    .action_count = RP_WORKSHOP_ACTIONS,
    .spare_keys = RP_COMMON_ACTIONS + RP_HOLD_SPARE_1,
    .commands = rp_edit_names,
    .undoes = true,
    .state_size = sizeof(RpWorkshop),
    .state_table = {state_fields, RP_COUNT(state_fields)},
    .start = start,
    .apply = rp_workshop_apply,
    .after_step = after_step,
    .report = report,
    .demo = demo,
    .view_size = sizeof(RpBench),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = rp_bench_open,
    .keep_work = rp_keep_warn_of_loss,
    .close = rp_keep_close,
    .input = rp_bench_input,
    .intercept = rp_bench_intercept,
    .hear = rp_bench_hear,
    .jump = rp_bench_jump,
    .watch = rp_bench_watch,
    .draw = rp_bench_draw,
    .overlay = rp_bench_overlay,
};
