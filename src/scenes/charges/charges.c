#include "scenes/charges/charges.h"

#include "scenes/charges/view.h"

#define DEMO_STEPS 420 /* that the picker shows each example for */

typedef struct Options {
    int32_t example;
} Options;

static const RpProperty options[] = {
    [RP_CHARGES_EXAMPLE] = {"example", RP_ONE(CHOICE, Options, example), .choices = rp_charges_example_names,
                            .help = "What it starts with"},
};

static const RpProperty knobs[] = {
    [RP_CHARGES_SET_CHARGE] = {"charge", RP_FLOAT(RpCharges, microcoulombs), RP_RANGE("µC", 10, 500), .step = 10},
    [RP_CHARGES_SET_MASS] = {"mass", RP_FLOAT(RpCharges, next.mass), RP_RANGE("kg", 0.1, 10), .flags = RP_LOGARITHMIC,
                             .step = 0.1},
    [RP_CHARGES_SET_ELASTICITY] = {"elasticity", RP_FLOAT(RpCharges, next.elasticity), RP_RANGE(NULL, 0, 1),
                                   .step = 0.05},
};

/* In the order of RpChargesAction. */
static const RpAction actions[] = {
    {"positive", "1", .about = "Tool: place a plus"},
    {"negative", "2", .about = "Tool: place a minus"},
    {"pin", "3", .about = "Tool: pin or free a charge"},
    {"flip", "4", .about = "Tool: flip a charge's sign"},
    {"erase", "5", .about = "Tool: erase charges"},
    {"heat", "E", .about = "Hold to heat everything"},
    {"cool", "C", .about = "Hold to cool everything"},
    {"lines", "L", .about = "Show field lines"},
    {"map", "M", .about = "Show the potential"},
    {"trails", "T", .about = "Show trails"},
    {"next", "N", .about = "Next example"},
};

/* The steering game has no end: its record is the most goals in one run. */
static RpGoal goal(const RpPlay *play) {
    return (RpGoal){.value = ((const RpCharges *)play->state)->steering.goals,
                    .pack = play->scene->name,
                    .level = "steer",
                    .counts_unwon = true};
}

static void report(const RpPlay *play, RpReport *report) {
    rp_report_text(report, "example", rp_charges_example_names[rp_charges_example_id(play)]);
    if (rp_charges_example_id(play) == RP_EXAMPLE_STEER) {
        rp_report_point(report, "goal", rp_charges_collector(play)->position);
        rp_report_number(report, "goals", ((const RpCharges *)play->state)->steering.goals);
    }
}

static void demo(const RpPlay *play, RpCommands *commands) {
    static const RpChargesExampleId tour[] = {RP_EXAMPLE_DIPOLE, RP_EXAMPLE_ORBIT, RP_EXAMPLE_SCATTERING};
    if (play->starts == 1 || play->step == DEMO_STEPS)
        rp_commands_add(commands, rp_command_restart(RP_CHARGES_EXAMPLE, tour[(play->starts - 1) % RP_COUNT(tour)]));
}

static bool is_playable(const RpPlay *play) {
    RpChargesExampleId id = rp_charges_example_id(play);
    return (id != RP_EXAMPLE_STEER || rp_charges_collector(play)) &&
           (id != RP_EXAMPLE_SCATTERING || rp_charges_detector(play)) &&
           (!rp_charges_collector(play) || rp_charges_gun(play));
}

static const RpProperty recorded[] = {
    {"aimed_position", RP_PLACE(RpCharges, aimed.position)},
    {"aimed_velocity", RP_FLOATS(RpCharges, aimed.velocity), RP_WITHIN("m/s", RP_MAX_SPEED)},
    {"aimed_charge", RP_FLOAT(RpCharges, aimed.charge), RP_WITHIN("C", 1)},
    {"aimed_mass", RP_FLOAT(RpCharges, aimed.mass), RP_RANGE("kg", 0, RP_MAX_MASS)},
    {"aimed_pinned", RP_ONE(INT, RpCharges, aimed.pinned), RP_RANGE(NULL, 0, 1)},
    {"next_charge", RP_FLOAT(RpCharges, next.charge), RP_WITHIN("C", 1)},
    {"barrier", RP_ONE(BODY, RpCharges, steering.barrier)},
    {"goals", RP_COUNTER(RpCharges, steering.goals)},
    {"last_goal_step", RP_ONE(INT, RpCharges, steering.last_goal_step), RP_WITHIN(NULL, 1e9)},
    {"carried", RP_ONE(BODY, RpCharges, carried)},
    {"tool", RP_ONE(INT, RpCharges, tool), RP_RANGE(NULL, RP_CHARGES_POSITIVE, RP_CHARGES_ERASE)},
    {"aiming_with", RP_ONE(INT, RpCharges, aiming_with), RP_RANGE(NULL, RP_NONE, RP_ACTION_SECONDARY)},
    {"temperature", RP_FLOAT(RpCharges, temperature), RP_RANGE("J/kg", 0, 1e6)},
};

const RpScene rp_charges_scene = {
    .name = "charges",
    .title = "Charges",
    .about = "Throw electric charges about, and see their field",
    .accent = 0x3f86e0,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .common =
        {[RP_ACTION_PRIMARY] = "Use the tool; drag to throw", [RP_ACTION_SECONDARY] = "Flip, or place the opposite"},
    .actions = actions,
    .action_count = RP_COUNT(actions),

    .knobs = RP_PROPERTIES(knobs),
    .state_size = sizeof(RpCharges),
    .recorded = RP_PROPERTIES(recorded),
    .is_playable = is_playable,
    .start = rp_charges_start,
    .apply = rp_charges_apply,
    .before_step = rp_charges_before_step,
    .after_step = rp_charges_after_step,
    .goal = goal,
    .report = report,
    .demo = demo,

    .view_size = sizeof(RpChargesView),
    .open = rp_charges_open,
    .intercept = rp_charges_intercept,
    .hear = rp_charges_hear,
    .watch = rp_charges_watch,
    .jump = rp_charges_jump,
    .draw = rp_charges_draw,
    .overlay = rp_charges_overlay,
};
