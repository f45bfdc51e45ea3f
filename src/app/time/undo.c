#include "app/time/undo.h"

#include "app/session.h"
#include "base/memory.h"

static RpMoment present(const RpSession *session) {
    RpMoment moment = {session->history.head, rp_allocate(1, sizeof(RpPlay)), rp_world_bytes(session->play.world)};
    rp_play_copy(moment.play, &session->play);
    return moment;
}

static void drop_copy(RpMoment *moment) {
    if (moment->play) rp_play_free(moment->play);
    free(moment->play);
    *moment = (RpMoment){.head = moment->head};
}

static void drop_step(RpUndoStep *step) {
    drop_copy(&step->before);
    drop_copy(&step->after);
    rp_array_free(&step->cut);
}

static void keep_steps(RpUndo *undo, int count) {
    while (undo->steps.count > count) drop_step(&undo->steps.items[--undo->steps.count]);
    undo->done = rp_min_int(undo->done, count);
}

/* The copies to go are those that take the least work to play up to. */
static void fit_budget(RpUndo *undo) {
    for (;;) {
        RpMoment *cheapest = NULL;
        size_t bytes = 0;
        int64_t least = INT64_MAX;
        RpHead base = {0};
        for (int i = 0; i < 2 * undo->steps.count; i++) {
            RpMoment *moment = i % 2 ? &undo->steps.items[i / 2].after : &undo->steps.items[i / 2].before;
            if (!moment->play) continue;
            bytes += moment->bytes;
            int64_t work = (int64_t)moment->head.now - base.now + moment->head.applied - base.applied;
            if (i > 0 && work < least) {
                least = work;
                cheapest = moment;
            }
            if (i % 2 == 0) base = moment->head;
        }
        if (!cheapest || bytes <= (undo->budget ? undo->budget : RP_UNDO_BUDGET)) return;
        drop_copy(cheapest);
    }
}

/* Makes `moment`, of the step at `index`, the present. History holds all the commands before that step. */
static void go_to(RpSession *session, int index, const RpMoment *moment, const RpCommands *more) {
    const RpUndoStep *steps = session->undo.steps.items;
    const RpMoment *base = moment;
    int keep = steps[index].before.head.applied;
    while (!base->play) base = &steps[index--].before;
    RpPlay play = {0};
    rp_play_copy(&play, base->play);
    for (RpHead head = base->head; head.applied < moment->head.applied || head.now < moment->head.now;) {
        const RpCommand *next = head.applied >= moment->head.applied ? NULL
                                : head.applied < keep                ? &session->history.commands.items[head.applied]
                                                                     : &more->items[head.applied - keep];
        RpError error;
        if (next && next->step <= head.now) {
            rp_play_apply(&play, *next, &error);
            head.applied++;
        } else {
            rp_play_step(&play, NULL);
            head.now++;
        }
    }
    rp_session_graft(session, &play, moment->head.now, keep, more->items, more->count);
    if (play.controls.held[0]) rp_view_send(&session->view, (RpCommand){.type = RP_COMMAND_CANCEL});
    rp_play_free(&play);
    session->view.edits++;
}

static void tell_view(RpSession *session) {
    session->view.undos = session->undo.done;
    session->view.redos = session->undo.steps.count - session->undo.done;
}

static void mark(RpSession *session, const RpCommand *command) {
    RpUndo *undo = &session->undo;
    bool carries_on = command->value != 0 && undo->done > 0 && undo->done == undo->steps.count &&
                      undo->steps.items[undo->done - 1].gesture == command->value;
    if (!carries_on) undo->pending = (RpUndoStep){command->value, .before = present(session)};
    session->view.edits += command->id == RP_MARK_WORK;
}

static void undo_last(RpSession *session) {
    RpUndoStep *step = &session->undo.steps.items[--session->undo.done];
    step->after = present(session);
    step->cut.count = 0;
    for (int i = step->before.head.applied; i < step->after.head.applied; i++)
        rp_array_push(&step->cut, session->history.commands.items[i]);
    go_to(session, session->undo.done, &step->before, &(RpCommands){0});
}

static void redo_next(RpSession *session) {
    RpUndoStep *step = &session->undo.steps.items[session->undo.done];
    go_to(session, session->undo.done++, &step->after, &step->cut);
    drop_copy(&step->after);
    rp_array_free(&step->cut);
}

bool rp_undo_obey(RpSession *session, const RpCommand *command) {
    RpUndo *undo = &session->undo;
    if (command->type < RP_COMMAND_MARK) return false;
    rp_undo_settle(session);
    rp_session_take_over(session);
    if (command->type == RP_COMMAND_MARK) mark(session, command);
    if (command->type == RP_COMMAND_UNDO && undo->done > 0) undo_last(session);
    if (command->type == RP_COMMAND_REDO && undo->done < undo->steps.count) redo_next(session);
    fit_budget(undo);
    tell_view(session);
    return true;
}

void rp_undo_settle(RpSession *session) {
    RpUndo *undo = &session->undo;
    if (!undo->pending.before.play) return;
    if (rp_world_hash(undo->pending.before.play->world, 0) == rp_world_hash(session->play.world, 0)) {
        drop_step(&undo->pending);
        return;
    }
    keep_steps(undo, undo->done);
    rp_array_push(&undo->steps, undo->pending);
    undo->pending = (RpUndoStep){0};
    undo->done++;
    fit_budget(undo);
    tell_view(session);
}

void rp_undo_forget(RpSession *session, int kept) {
    RpUndo *undo = &session->undo;
    int count = undo->done;
    while (count > 0 && undo->steps.items[count - 1].before.head.applied >= kept) count--;
    keep_steps(undo, count);
    drop_step(&undo->pending);
    tell_view(session);
}

void rp_undo_free(RpUndo *undo) {
    keep_steps(undo, 0);
    drop_step(&undo->pending);
    rp_array_free(&undo->steps);
}
