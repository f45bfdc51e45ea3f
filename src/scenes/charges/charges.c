#include "scenes/charges/charges.h"

#include "scenes/charges/look.h"

#define DEMO_STEPS 420 /* that the picker shows each example for */

static const RpOption options[] = {
    [RP_CHARGES_EXAMPLE] = {"example", "What it starts with", RP_OPTION_CHOICE, .choices = rp_charges_example_names},
    [RP_CHARGES_LIGHT_ORBITERS] = {"light_orbiters", "Orbit: new charges are too faint to wreck the others' orbits",
                                   RP_OPTION_SWITCH, .initial = 1, .is_later = true},
    [RP_CHARGES_PAST_SPECKS] = {"past_specks", "Only the eraser picks a mote or a shot", RP_OPTION_SWITCH, .initial = 1,
                                .is_later = true},
};

/* In the order of RpChargesAction. */
static const RpAction actions[] = {
    {"positive", "1", "Tool: place a plus"},
    {"negative", "2", "Tool: place a minus"},
    {"pin", "3", "Tool: pin or free a charge"},
    {"flip", "4", "Tool: flip a charge's sign"},
    {"erase", "5", "Tool: erase charges"},
    {"heat", "E", "Hold to heat everything"},
    {"cool", "C", "Hold to cool everything"},
    {"lines", "L", "Show field lines"},
    {"map", "M", "Show the potential"},
    {"trails", "T", "Show trails"},
    {"next", "N", "Next example"},
};

static void report(const RpPlay *play, RpReport *report) {
    rp_report_text(report, "example", rp_charges_example_names[rp_charges_example_id(play)]);
    if (rp_charges_example_id(play) == RP_EXAMPLE_STEER) {
        const RpBeam *beam = &((const RpCharges *)play->state)->beam;
        rp_report_point(report, "goal", beam->goal);
        rp_report_number(report, "goals", beam->goals);
    }
}

static void demo(const RpPlay *play, RpCommands *commands) {
    static const RpChargesExampleId tour[] = {RP_EXAMPLE_DIPOLE, RP_EXAMPLE_ORBIT, RP_EXAMPLE_SCATTERING};
    if (play->starts == 1 || play->step == DEMO_STEPS)
        rp_array_push(commands, rp_command_restart(RP_CHARGES_EXAMPLE, tour[(play->starts - 1) % RP_COUNT(tour)]));
}

const RpScene rp_charges_scene = {
    .name = "charges",
    .title = "Charges",
    .about = "Throw electric charges about, and see their field",
    .accent = 0x3f86e0,
    .options = options,
    .option_count = RP_COUNT(options),
    .common =
        {[RP_ACTION_PRIMARY] = "Use the tool; drag to throw", [RP_ACTION_SECONDARY] = "Flip, or place the opposite"},
    .actions = actions,
    .action_count = RP_COUNT(actions),

    .state_size = sizeof(RpCharges),
    .start = rp_charges_start,
    .apply = rp_charges_apply,
    .before_step = rp_charges_before_step,
    .after_step = rp_charges_after_step,
    .report = report,
    .demo = demo,

    .view_size = sizeof(RpChargesLook),
    .open = rp_charges_open,
    .intercept = rp_charges_intercept,
    .hear = rp_charges_hear,
    .watch = rp_charges_watch,
    .jump = rp_charges_jump,
    .draw = rp_charges_draw,
    .overlay = rp_charges_overlay,
};
