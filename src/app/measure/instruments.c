#include "app/measure/instruments.h"

#include "app/measure/force_diagram.h"
#include "app/measure/gauges.h"
#include "app/measure/marks.h"
#include "base/os/clock.h"
#include "formulas/formulas.h"
#include "play/experiment.h"
#include "play/joint_distance.h"

#include <stdio.h>
#include <string.h>

/* Of each frame. */
#define FILLING_SECONDS 0.006
#define SWEEPING_SECONDS 0.012
#define PAUSED_SWEEPING_SECONDS 0.03

#define USUAL_RUNS 20 /* of a sweep, at most */
#define EARLIER_OPACITY 0.35f

/* Choosing what to measure. */

static RpJointId first_joint_of(const RpPhysics *physics, RpBodyId body) {
    for (int i = 0; body.serial && i < rp_joint_slots(physics); i++) {
        const RpJointDef *joint = rp_joint(physics, rp_joint_at(physics, i));
        if (joint && !rp_joint_kind(joint->type)->is_hand &&
            (rp_same_body(joint->a, body) || rp_same_body(joint->b, body)))
            return rp_joint_at(physics, i);
    }
    return (RpJointId){0};
}

/* It takes the first free place. If there is none, all the others are dropped. */
static void trace(RpInstrumentSetup *setup) {
    RpBodyId body = rp_chosen_body(setup);
    int at = 0;
    while (at < RP_MAX_TRACERS && setup->traced[at].serial && !rp_same_body(setup->traced[at], body)) at++;
    if (at == RP_MAX_TRACERS)
        while (at > 0) setup->traced[--at] = (RpBodyId){0};
    setup->traced[at] = body;
}

/* One that is not yet in the plot takes the place of the chosen one, unless it is to be added and there is room. */
static void choose_body(RpInstrumentSetup *setup, RpBodyId body, bool adds) {
    int count = rp_plotted_body_count(setup), at = 0;
    while (at < count && !rp_same_body(setup->bodies[at], body)) at++;
    if (!body.serial) return;
    if (at < count || (adds && count < RP_MAX_PLOTTED_BODIES)) setup->chosen = at;
    setup->bodies[setup->chosen] = body;
}

/* Either may be nothing, and then follows from the other. */
static void choose(RpInstruments *instruments, RpSession *session, RpBodyId body, RpJointId joint_id) {
    const RpPhysics *physics = session->play.world->physics;
    RpInstrumentSetup *setup = &session->view.instruments;
    const RpJointDef *joint = rp_joint(physics, joint_id);
    if (joint && !body.serial) {
        bool a_moves = rp_body(physics, joint->a)->spec.type == RP_DYNAMIC;
        body = a_moves || !joint->b.serial ? joint->a : joint->b;
    }
    choose_body(setup, body, instruments->adds_body);
    instruments->adds_body = false;
    setup->joint = joint ? joint_id : first_joint_of(physics, body);
    if (setup->tracing) trace(setup);
}

/* Something to start with: near the middle of the picture, and for choice named and moving. */
static RpBodyId likely_subject(const RpSession *session) {
    const RpWorld *world = session->play.world;
    RpBodyId best = {0};
    float least = INFINITY;
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        float distance = rp_distance(rp_body_center(body), session->framing.camera.center);
        distance = (distance + 1) / (0.1f + rp_length(body->velocity)) / (rp_world_name(world, id) ? 100.0f : 1);
        if (distance >= least) continue;
        least = distance;
        best = id;
    }
    return best;
}

static RpJointId joint_near(const RpPhysics *physics, RpPoint at, float reach) {
    RpJointId nearest = {0};
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        RpJointId id = rp_joint_at(physics, i);
        const RpJointDef *joint = rp_joint(physics, id);
        if (!joint || rp_joint_kind(joint->type)->is_hand || rp_joint_kind(joint->type)->is_geared) continue;
        float distance = rp_distance_to_span(physics, id, at);
        if (distance >= reach) continue;
        reach = distance;
        nearest = id;
    }
    return nearest;
}

bool rp_instruments_pick(RpInstruments *instruments, RpSession *session, RpPoint at, bool adds) {
    const RpPhysics *physics = session->play.world->physics;
    float reach = rp_view_fingertip(&session->view);
    RpBodyId body = rp_query_point(physics, at, reach, (RpQueryFilter){0}).body;
    /* The ground must not hide a small thing that lies on it. */
    if (body.serial && rp_body(physics, body)->spec.type == RP_STATIC)
        body = rp_query_point(physics, at, reach, (RpQueryFilter){.ignore = body}).body;
    if (body.serial && rp_body(physics, body)->spec.type == RP_STATIC) body = (RpBodyId){0};
    RpJointId joint = joint_near(physics, at, reach);
    if (!body.serial && !joint.serial) return false;
    instruments->adds_body |= adds;
    choose(instruments, session, body, joint);
    return true;
}

void rp_toggle_tracing(RpInstrumentSetup *setup) {
    setup->tracing = !setup->tracing;
    memset(setup->traced, 0, sizeof setup->traced);
    if (setup->tracing) trace(setup);
}

static void follow_selection(RpInstruments *instruments, RpSession *session) {
    const RpView *view = &session->view;
    bool changed = !rp_same_body(view->subject, instruments->offered) ||
                   view->subject_joint.serial != instruments->offered_joint.serial;
    if (changed && (view->subject.serial || view->subject_joint.serial))
        choose(instruments, session, view->subject, view->subject_joint);
    instruments->offered = view->subject;
    instruments->offered_joint = view->subject_joint;
}

/* Opening and closing. */

void rp_instruments_free(RpInstruments *instruments) {
    rp_series_free(&instruments->series);
    rp_trials_free(&instruments->trials);
    rp_array_free(&instruments->forces);
    rp_array_free(&instruments->referents.list);
    instruments->sweep_key = instruments->forces_key = 0;
    instruments->choosing = RP_CHOOSING_NOTHING;
    instruments->behind = instruments->adds_body = instruments->was_open = false;
}

static void take_up_setup(RpInstruments *instruments, RpSession *session) {
    const RpPlay *play = &session->play;
    RpInstrumentSetup *setup = &session->view.instruments;
    bool has_worlds = rp_runs_experiments(play->scene);
    const RpInstrumentSetup *saved = has_worlds ? rp_world_instruments(play->world) : NULL;
    uint64_t key =
        rp_hash_bytes(1 + (uint64_t)play->world_changes, saved ? (const void *)saved : "", saved ? sizeof *saved : 0) |
        1;
    if (key == instruments->world_key) return;
    if (saved)
        *setup = *saved;
    else if (!setup->plot.y_count || instruments->is_from_world)
        *setup = rp_usual_instruments();
    else
        setup->sweep = rp_usual_instruments().sweep;
    if (saved && !setup->joint.serial) setup->joint = first_joint_of(play->world->physics, rp_chosen_body(setup));
    rp_instruments_free(instruments);
    instruments->is_from_world = saved;
    instruments->world_key = key;
}

void rp_instruments_follow_world(RpInstruments *instruments, RpSession *session) {
    const RpPlay *play = &session->play;
    if (!instruments->world_key || play->starts != instruments->starts ||
        play->world_changes != instruments->world_changes)
        take_up_setup(instruments, session);
    instruments->starts = play->starts;
    instruments->world_changes = play->world_changes;
    rp_follow_renames(&instruments->referents, play->world, &session->view.instruments);
}

/* Returns whether they are open. */
static bool follow_opening(RpInstruments *instruments, RpSession *session) {
    const RpInstrumentSetup *setup = &session->view.instruments;
    if (!setup->open && instruments->was_open) rp_instruments_free(instruments);
    if (setup->open && !instruments->was_open && !rp_body(session->play.world->physics, rp_chosen_body(setup)))
        choose(instruments, session, likely_subject(session), (RpJointId){0});
    session->play.world->force_meter.body = setup->open && setup->forces ? rp_chosen_body(setup) : (RpBodyId){0};
    return instruments->was_open = setup->open;
}

/* Measuring. */

static RpSampling sampling_for(const RpInstrumentSetup *setup) {
    RpSampling sampling = {.joint = setup->joint, .body_count = rp_plotted_body_count(setup)};
    memcpy(sampling.bodies, setup->bodies, sizeof sampling.bodies);
    memcpy(sampling.traced, setup->traced, sizeof sampling.traced);
    for (int i = 0; i < setup->plot.y_count; i++) rp_sampling_add(&sampling, &setup->plot.y[i]);
    rp_sampling_add(&sampling, &setup->plot.x);
    return sampling;
}

static void take_sample(RpInstruments *instruments, const RpSession *session) {
    RpSampling sampling = sampling_for(&session->view.instruments);
    rp_series_set_sampling(&instruments->series, &sampling);
    rp_series_note(&instruments->series, &session->history, &session->play);
}

static uint64_t moment_key(const RpSession *session, RpBodyId body, bool is_exact) {
    const RpHistory *history = &session->history;
    const int64_t parts[] = {body.serial, history->head.now, history->cuts, is_exact ? history->head.applied : RP_NONE};
    return rp_hash_bytes(1, parts, sizeof parts);
}

void rp_instruments_note(RpInstruments *instruments, RpSession *session) {
    RpBodyId metered = session->play.world->force_meter.body;
    rp_instruments_follow_world(instruments, session);
    if (!follow_opening(instruments, session)) return;
    take_sample(instruments, session);
    if (!metered.serial || !rp_same_body(metered, session->play.world->force_meter.body)) return;
    rp_forces_in_last_step(session->play.world, &instruments->forces);
    instruments->forces_key = moment_key(session, metered, false);
}

/* While time stands still they are those of the step to come, so that they follow edits and are there at the start. */
static void look_ahead(RpInstruments *instruments, const RpSession *session, RpWorkers *workers) {
    RpBodyId body = session->play.world->force_meter.body;
    uint64_t key = moment_key(session, body, session->view.paused);
    if (key == instruments->forces_key) return;
    instruments->forces_key = key;
    instruments->forces.count = 0;
    if (!rp_body(session->play.world->physics, body)) return;
    RpPlay ahead = {0};
    rp_play_copy(&ahead, &session->play);
    ahead.world->force_meter.body = body;
    rp_play_step(&ahead, workers);
    rp_forces_in_last_step(ahead.world, &instruments->forces);
    rp_play_free(&ahead);
}

void rp_sweep_over(RpSweepSetup *sweep, const RpWorld *world, int index) {
    const RpVariable *variable = &world->formulas.variables.items[index];
    bool has_range = variable->low < variable->high;
    strncpy(sweep->variable, rp_world_text(world, variable->name), sizeof sweep->variable - 1);
    sweep->from = has_range ? variable->low : fmin(2 * variable->initial, 0);
    sweep->to = has_range ? variable->high : variable->initial == 0 ? 1 : fmax(2 * variable->initial, 0);
    sweep->step = fmax(rp_round_step((sweep->to - sweep->from) / USUAL_RUNS), variable->step);
    if (variable->is_switch) sweep->from = 0, sweep->to = sweep->step = 1;
}

/* A watch if there is one; else how far a loose body flies, or how long a tied one takes to swing. */
static void suggest_sweep(RpInstrumentSetup *setup, const RpWorld *world) {
    const RpFormulas *formulas = &world->formulas;
    int variable = 0;
    while (variable + 1 < formulas->variables.count && !rp_has_slider(&formulas->variables.items[variable])) variable++;
    rp_sweep_over(&setup->sweep, world, variable);
    bool is_tied = setup->joint.serial, has_end = formulas->status.stop.entry || formulas->status.goal.entry;
    setup->sweep.until = has_end || is_tied || formulas->watches.count ? RP_UNTIL_TIME : RP_UNTIL_LANDING;
    setup->sweep.y = (RpPlotted){.quantity = formulas->watches.count ? RP_Q_FORMULA
                                             : is_tied               ? RP_Q_PERIOD
                                                                     : RP_Q_RANGE};
    if (formulas->watches.count)
        rp_set_formula_text(setup->sweep.y.formula, rp_world_text(world, formulas->watches.items[0].name),
                            &(RpError){0});
}

static uint64_t sweep_key(const RpSession *session) {
    const RpInstrumentSetup *setup = &session->view.instruments;
    const RpWorld *world = session->play.world;
    const int64_t parts[] = {rp_chosen_body(setup).serial, setup->joint.serial, session->view.edits,
                             session->play.starts};
    uint64_t key = rp_hash_bytes(rp_hash_bytes(1, parts, sizeof parts), &setup->sweep, offsetof(RpSweepSetup, theory));
    for (int i = 0, swept = rp_variable_named(world, setup->sweep.variable); i < world->formulas.variables.count; i++)
        if (i != swept) key = rp_hash_bytes(key, &world->formulas.variables.items[i].initial, sizeof(double));
    return key;
}

/* It begins again whenever anything that it depends on has changed. */
static void work_on_sweep(RpInstruments *instruments, RpSession *session, RpWorkers *workers, double seconds) {
    RpInstrumentSetup *setup = &session->view.instruments;
    const RpWorld *world = session->play.world;
    if (!world->formulas.variables.count || !rp_runs_experiments(session->play.scene)) {
        rp_trials_free(&instruments->trials);
        instruments->sweep_key = 0;
        return;
    }
    if (!*setup->sweep.variable) suggest_sweep(setup, world);
    if (sweep_key(session) != instruments->sweep_key) {
        double deadline = rp_clock_seconds() + seconds;
        instruments->sweep_key = sweep_key(session);
        if (rp_trials_begin(&instruments->trials, &session->play, setup, &instruments->sweep_refusal))
            instruments->sweep_refusal.message[0] = '\0';
        if (rp_clock_seconds() > deadline) return;
    }
    rp_trials_work(&instruments->trials, workers, seconds);
}

void rp_instruments_update(RpInstruments *instruments, RpSession *session, RpWorkers *workers, bool is_hurried) {
    const RpInstrumentSetup *setup = &session->view.instruments;
    rp_instruments_follow_world(instruments, session);
    if (!follow_opening(instruments, session)) return;
    follow_selection(instruments, session);
    follow_opening(instruments, session);
    take_sample(instruments, session); /* as commands change the play between steps, too */
    look_ahead(instruments, session, workers);
    instruments->behind =
        (setup->chart == RP_SHOWS_PLOT || setup->tracing) &&
        !rp_series_fill(&instruments->series, &session->history, rp_recent_span(session, setup->plot.seconds), workers,
                        is_hurried ? FILLING_SECONDS : INFINITY);
    if (setup->chart != RP_SHOWS_SWEEP) return;
    double seconds = session->view.paused ? PAUSED_SWEEPING_SECONDS : SWEEPING_SECONDS;
    work_on_sweep(instruments, session, workers, is_hurried ? seconds : INFINITY);
    instruments->behind |= instruments->trials.is_running;
}

void rp_instruments_draw(const RpInstruments *instruments, const RpSession *session) {
    const RpView *view = &session->view;
    const RpInstrumentSetup *setup = &view->instruments;
    const RpPhysics *physics = session->play.world->physics;
    const RpSeries *series = &instruments->series;
    if (!setup->open) return;
    if (setup->pressure) rp_mark_pressure(view, session->play.world);
    for (int i = 0; setup->tracing && i < series->earlier.count; i++) {
        const RpEarlierRun *run = &series->earlier.items[i];
        rp_mark_tracers(view, &run->samples, rp_earlier_span(series, run, setup->plot.seconds), EARLIER_OPACITY);
    }
    if (setup->tracing) rp_mark_tracers(view, &series->samples, rp_recent_span(session, setup->plot.seconds), 1);
    if (setup->ruler.shown) rp_ruler_draw(&setup->ruler, view);
    if (setup->protractor.shown) rp_protractor_draw(&setup->protractor, view);
    rp_mark_joint(view, physics, setup->joint);
    const RpBody *body = rp_body(physics, rp_chosen_body(setup));
    RpRect taken[RP_MAX_COVERING_PANELS + 1];
    memcpy(taken + 1, instruments->panels, sizeof instruments->panels);
    taken[0] = setup->velocities ? rp_mark_velocities(view, physics, rp_chosen_body(setup)) : (RpRect){0};
    if (setup->forces && body)
        rp_draw_force_diagram(view, body, &instruments->forces, taken, instruments->panel_count + 1);
    rp_mark_center(view, physics, rp_chosen_body(setup));
}

void rp_instruments_csv(const RpInstruments *instruments, const RpSession *session, RpBytes *csv) {
    const RpInstrumentSetup *setup = &session->view.instruments;
    if (setup->chart == RP_SHOWS_SWEEP && instruments->trials.sweep)
        rp_trials_csv(&instruments->trials, csv);
    else
        rp_samples_csv(&instruments->series.samples, session->play.world, rp_recent_span(session, setup->plot.seconds),
                       csv);
}
