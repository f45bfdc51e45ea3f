#include "play/sliders.h"

#include "formulas/formulas.h"
#include "formulas/references.h"
#include "play/experiment.h"
#include "render/theme.h"
#include "ui/properties.h"

#define BUTTON 36.0f
#define FIRST_GESTURE (-1e9) /* the editor counts its own up from 0 */

bool rp_world_has_sliders(const RpWorld *world) {
    for (int i = 0; i < world->formulas.variables.count; i++)
        if (rp_has_slider(&world->formulas.variables.items[i])) return true;
    return false;
}

/* Otherwise it is the control of a running machine. */
static bool decides_the_start(const RpWorld *world, const char *name) {
    for (int i = 0; i < world->formulas.list.count; i++) {
        const RpFormula *formula = &world->formulas.list.items[i];
        if (!rp_formula_is_followed(world, formula) && rp_mentions(rp_world_text(world, formula->text), name))
            return true;
    }
    return world->level.paused;
}

/* What is sent until the next gesture is undone as one. */
static void send(RpView *view, const RpPlay *play, RpExperimentCommand which, const char *text, double value) {
    if (play->scene->undoes)
        rp_view_send(view, rp_command_mark(which == RP_RUN_AGAIN ? RP_MARK_PLAY : RP_MARK_WORK,
                                           FIRST_GESTURE + view->slider_gestures));
    rp_view_send(view, rp_experiment_command(play->scene, which, text, value));
}

static void show_slider(RpView *view, const RpPlay *play, const RpVariable *variable) {
    const RpWorld *world = play->world;
    const char *name = rp_world_text(world, variable->name);
    RpProperty property = {name,
                           variable->is_switch ? RP_PROPERTY_BOOL : RP_PROPERTY_DOUBLE,
                           .unit = variable->unit.entry ? rp_world_text(world, variable->unit) : NULL,
                           .label = name,
                           .low = variable->low,
                           .high = variable->high,
                           RP_SLIDE(variable->low, variable->high),
                           .step = variable->step > 0 ? variable->step : 0};
    double value = variable->value;
    if (!rp_ui_property(view->ui, &property, &value)) return;
    send(view, play, RP_SET_VARIABLE, name, value);
    if (!decides_the_start(world, name)) return;
    send(view, play, RP_RUN_AGAIN, NULL, 0);
    view->clock_request = RP_CLOCK_PAUSE;
    view->runs_on_release = true;
}

static void show_buttons(RpView *view, const RpPlay *play, RpRect row) {
    RpButton sweep = {"Sweep", RP_ICON_PLOT, .tip = "Try every value of a variable, and plot the results"};
    sweep.selected = view->instruments.open && view->instruments.chart == RP_SHOWS_SWEEP;
    if (rp_ui_button(view->ui, rp_cut_right(&row, 102, 6), sweep)) {
        view->instruments.open = true;
        view->instruments.chart = sweep.selected ? RP_SHOWS_PLOT : RP_SHOWS_SWEEP;
    }
    bool is_fresh = !play->step;
    RpButton run = {is_fresh ? "Run" : "Run again", is_fresh ? RP_ICON_PLAY : RP_ICON_RESTART, RP_BUTTON_PRIMARY,
                    .tip = "From the start, with the sliders as they are"};
    if (!rp_ui_button(view->ui, row, run)) return;
    if (!is_fresh) send(view, play, RP_RUN_AGAIN, NULL, 0);
    view->runs_on_release = true;
}

void rp_show_sliders(RpView *view, const RpPlay *play, RpRect room, const char *question) {
    RpUi *ui = view->ui;
    const RpFormulas *formulas = &play->world->formulas;
    room.width = RP_SLIDERS_WIDTH;
    rp_ui_begin_panel(ui, (RpPanelSpec){"sliders", room, RP_PANEL_PAPER, 12, .rows = RP_ROWS_STACKED});
    show_buttons(view, play, rp_ui_footer(ui, BUTTON, 8));
    if (question) rp_ui_paragraph(ui, (RpTextStyle){RP_TEXT_SMALL + 1, .color = RP_INK}, question, 10);
    for (int i = 0; i < formulas->variables.count; i++)
        if (rp_has_slider(&formulas->variables.items[i])) show_slider(view, play, &formulas->variables.items[i]);
    rp_ui_end_panel(ui);
    if (rp_ui_is_dragging(ui)) return;
    view->slider_gestures++;
    if (view->runs_on_release) view->clock_request = RP_CLOCK_PLAY;
    view->runs_on_release = false;
}
