#include "app/measure/instruments.h"

#include "app/measure/marks.h"
#include "play/joint_distance.h"

#define USUAL_SECONDS 10
#define FILLING_SECONDS 0.006 /* of each frame */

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
static void trace(RpSubject *subject) {
    int at = 0;
    while (at < RP_MAX_TRACERS && subject->traced[at].serial && !rp_same_body(subject->traced[at], subject->body)) at++;
    if (at == RP_MAX_TRACERS)
        while (at > 0) subject->traced[--at] = (RpBodyId){0};
    subject->traced[at] = subject->body;
}

/* Either may be nothing, and then follows from the other. */
static void choose(RpInstruments *instruments, const RpPhysics *physics, RpBodyId body, RpJointId joint_id) {
    const RpJointDef *joint = rp_joint(physics, joint_id);
    if (joint && !body.serial) {
        bool a_moves = rp_body(physics, joint->a)->spec.type == RP_DYNAMIC;
        body = a_moves || !joint->b.serial ? joint->a : joint->b;
    }
    instruments->subject.body = body;
    instruments->subject.joint = joint ? joint_id : first_joint_of(physics, body);
    if (instruments->tracing) trace(&instruments->subject);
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

void rp_instruments_free(RpInstruments *instruments) { rp_series_free(&instruments->series); }

void rp_instruments_toggle(RpInstruments *instruments, const RpSession *session) {
    if (!instruments->has_opened)
        *instruments = (RpInstruments){
            .has_opened = true, .plotting = true, .forces = true, .y = RP_Q_SPEED, .seconds = USUAL_SECONDS};
    instruments->open = !instruments->open;
    instruments->choosing = RP_NO_PLOT_AXIS;
    instruments->behind = false;
    rp_series_free(&instruments->series);
    const RpPhysics *physics = session->play.world->physics;
    if (!rp_body(physics, instruments->subject.body))
        choose(instruments, physics, likely_subject(session), (RpJointId){0});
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

bool rp_instruments_pick(RpInstruments *instruments, const RpSession *session, RpPoint at) {
    const RpPhysics *physics = session->play.world->physics;
    float reach = rp_view_fingertip(&session->view);
    RpBodyId body = rp_query_point(physics, at, reach, (RpQueryFilter){0}).body;
    /* The ground must not hide a small thing that lies on it. */
    if (body.serial && rp_body(physics, body)->spec.type == RP_STATIC)
        body = rp_query_point(physics, at, reach, (RpQueryFilter){.ignore = body}).body;
    if (body.serial && rp_body(physics, body)->spec.type == RP_STATIC) body = (RpBodyId){0};
    RpJointId joint = joint_near(physics, at, reach);
    if (!body.serial && !joint.serial) return false;
    choose(instruments, physics, body, joint);
    return true;
}

void rp_instruments_toggle_tracing(RpInstruments *instruments) {
    instruments->tracing = !instruments->tracing;
    for (int i = 0; i < RP_MAX_TRACERS; i++) instruments->subject.traced[i] = (RpBodyId){0};
    if (instruments->tracing) trace(&instruments->subject);
}

void rp_instruments_note(RpInstruments *instruments, const RpSession *session) {
    if (!instruments->open) return;
    instruments->subject.sums_all_pairs =
        instruments->plotting && (instruments->x >= RP_Q_WORLD_POTENTIAL || instruments->y >= RP_Q_WORLD_POTENTIAL);
    rp_series_set_subject(&instruments->series, &instruments->subject);
    rp_series_note(&instruments->series, &session->history, &session->play);
}

void rp_instruments_update(RpInstruments *instruments, const RpSession *session, RpWorkers *workers) {
    if (!instruments->open) return;
    const RpView *view = &session->view;
    bool changed = !rp_same_body(view->subject, instruments->offered) ||
                   view->subject_joint.serial != instruments->offered_joint.serial;
    if (changed && (view->subject.serial || view->subject_joint.serial))
        choose(instruments, session->play.world->physics, view->subject, view->subject_joint);
    instruments->offered = view->subject;
    instruments->offered_joint = view->subject_joint;

    rp_instruments_note(instruments, session); /* as commands change the play between steps, too */
    instruments->behind = (instruments->plotting || instruments->tracing) &&
                          !rp_series_fill(&instruments->series, &session->history,
                                          rp_recent_span(session, instruments->seconds), workers, FILLING_SECONDS);
}

void rp_instruments_draw(const RpInstruments *instruments, const RpSession *session) {
    if (!instruments->open) return;
    const RpView *view = &session->view;
    const RpPhysics *physics = session->play.world->physics;
    if (instruments->tracing)
        rp_mark_tracers(view, &instruments->series, rp_recent_span(session, instruments->seconds));
    if (instruments->ruler.shown) rp_ruler_draw(&instruments->ruler, view);
    if (instruments->protractor.shown) rp_protractor_draw(&instruments->protractor, view);
    rp_mark_joint(view, physics, instruments->subject.joint);
    if (instruments->velocities) rp_mark_velocities(view, physics, instruments->subject.body);
    if (instruments->forces) rp_mark_forces(view, physics, instruments->subject.body);
    rp_mark_center(view, physics, instruments->subject.body);
}
