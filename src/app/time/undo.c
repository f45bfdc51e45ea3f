#include "app/time/undo.h"

#include "base/memory.h"
#include "play/checkpoint.h"

static size_t own_bytes(const RpPlay *play) {
    return rp_play_bytes(play) - rp_checkpoint_bytes(play->start) - rp_checkpoint_bytes(play->resumed);
}

/* A checkpoint counts whole, since its other owners may let go of it. Copies that share one lie next to each other. */
static size_t bytes_unless_counted(RpCheckpoint *checkpoint, const RpCheckpoint **last) {
    if (!checkpoint || checkpoint == *last) return 0;
    *last = checkpoint;
    return (rp_checkpoint_bytes(checkpoint) + 1) * (size_t)atomic_load(&checkpoint->owners);
}

static RpMoment moment_of(RpHead head, const RpPlay *play) {
    if (!play) return (RpMoment){.head = head};
    RpMoment moment = {head, rp_allocate(1, sizeof(RpPlay)), own_bytes(play)};
    rp_task_report(play->setup.task, "copying", 0, 1, NULL);
    rp_play_copy(moment.play, play);
    rp_task_report(play->setup.task, "copying", 1, 1, NULL);
    return moment;
}

static RpMoment present(const RpUndo *undo) { return moment_of(undo->history->head, undo->play); }

static void drop_copy(RpMoment *moment) {
    if (moment->play) rp_play_free(moment->play);
    free(moment->play);
    *moment = (RpMoment){.head = moment->head};
}

static void drop_step(RpUndoStep *step) {
    drop_copy(&step->before);
    drop_copy(&step->after);
    rp_commands_free(&step->cut);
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
        const RpCheckpoint *start = NULL, *resumed = NULL;
        for (int i = 0; undo->steps.items && i < 2 * undo->steps.count; i++) {
            RpMoment *moment = i % 2 ? &undo->steps.items[i / 2].after : &undo->steps.items[i / 2].before;
            if (!moment->play) continue;
            bytes += moment->bytes + bytes_unless_counted(moment->play->start, &start) +
                     bytes_unless_counted(moment->play->resumed, &resumed);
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

/* Moves a play on to `goal`, by the first `keep` commands of the history and then by `more`. False if cancelled. */
static bool play_up_to(const RpHistory *history, RpPlay *play, RpHead head, RpHead goal, int keep,
                       const RpCommands *more) {
    RpTask *task = history->setup.task;
    RpError error;
    int total = goal.now - head.now + goal.applied - head.applied;
    for (int done = 0; done < total && rp_task_report(task, "steps", done, total, &error); done++) {
        const RpCommand *next = head.applied >= goal.applied ? NULL
                                : head.applied < keep        ? &history->commands.items[head.applied]
                                                             : &more->items[head.applied - keep];
        if (next && next->step <= head.now) {
            rp_task_hold(task);
            rp_play_apply(play, *next, &error);
            rp_task_release(task);
            head.applied++;
        } else {
            rp_play_step(play, NULL);
            head.now++;
        }
    }
    return !rp_task_is_cancelled(task);
}

/* Puts the play at `moment`, of the step at `index`. History holds all the commands before that step. If it is
 * cancelled, nothing has changed. */
static bool go_to(RpUndo *undo, int index, const RpMoment *moment, const RpCommands *more) {
    const RpMoment *base = moment;
    int keep = undo->steps.items[index].before.head.applied;
    if (rp_task_is_cancelled(undo->history->setup.task)) return false;
    while (!base->play) base = &undo->steps.items[index--].before;
    if (base == moment) {
        rp_play_copy(undo->play, moment->play);
        return true;
    }
    RpMoment played = moment_of(base->head, base->play);
    bool arrived = play_up_to(undo->history, played.play, base->head, moment->head, keep, more);
    if (arrived) {
        RpPlay left = *undo->play;
        *undo->play = *played.play;
        *played.play = left;
    }
    drop_copy(&played);
    return arrived;
}

static void add_commands(RpCommands *to, const RpCommands *from, int first, int end) {
    for (int i = first; i < end; i++) rp_commands_add(to, from->items[i]);
}

/* Makes the last edit that is done an undone one, which redo takes as far as `after`. */
static RpUndoStep *take_back(RpUndo *undo, RpMoment after) {
    RpUndoStep *step = &undo->steps.items[--undo->done];
    step->after = after;
    add_commands(&step->cut, &undo->history->commands, step->before.head.applied, after.head.applied);
    return step;
}

void rp_undo_mark(RpUndo *undo, double gesture) {
    bool carries_on = gesture != 0 && undo->done > 0 && undo->done == undo->steps.count &&
                      undo->steps.items[undo->done - 1].gesture == gesture;
    if (!carries_on) undo->pending = (RpUndoStep){gesture, .before = present(undo)};
}

void rp_undo_settle(RpUndo *undo) {
    if (!undo->pending.before.play) return;
    const RpWorld *before = undo->pending.before.play->world, *after = undo->play->world;
    if (undo->pending.before.play->world_changes == undo->play->world_changes &&
        rp_body_count(before->physics) == rp_body_count(after->physics) &&
        rp_world_hash(before, 0) == rp_world_hash(after, 0)) {
        drop_step(&undo->pending);
        return;
    }
    keep_steps(undo, undo->done);
    rp_array_push(&undo->steps, undo->pending);
    undo->pending = (RpUndoStep){0};
    undo->done++;
    fit_budget(undo);
}

void rp_undo_abandon(RpUndo *undo) {
    rp_play_copy(undo->play, undo->pending.before.play);
    rp_history_cut(undo->history, undo->pending.before.head);
    drop_step(&undo->pending);
}

bool rp_undo_back(RpUndo *undo) {
    if (!undo->done) return false;
    RpMoment after = present(undo);
    if (!go_to(undo, undo->done - 1, &undo->steps.items[undo->done - 1].before, &(RpCommands){0})) {
        drop_copy(&after);
        return false;
    }
    RpHead head = take_back(undo, after)->before.head;
    rp_history_graft(undo->history, head.applied, &(RpCommands){0}, head.now);
    fit_budget(undo);
    return true;
}

bool rp_undo_forward(RpUndo *undo) {
    if (undo->done == undo->steps.count) return false;
    RpUndoStep *step = &undo->steps.items[undo->done];
    if (!go_to(undo, undo->done, &step->after, &step->cut)) return false;
    rp_history_graft(undo->history, step->before.head.applied, &step->cut, step->after.head.now);
    undo->done++;
    drop_copy(&step->after);
    rp_commands_free(&step->cut);
    return true;
}

static RpMoment latest(const RpHistory *history) {
    RpMoment end = {{history->end, history->commands.count}, .play = rp_allocate(1, sizeof(RpPlay))};
    rp_history_recall(history, end.play, &(RpHead){0}, history->end);
    end.bytes = own_bytes(end.play);
    return end;
}

bool rp_undo_rescue_future(RpUndo *undo) {
    const RpHistory *history = undo->history;
    int done = undo->done;
    while (undo->done && undo->steps.items[undo->done - 1].before.head.applied >= history->head.applied) {
        const RpMoment *next = &undo->steps.items[undo->done - (undo->done == done)].before;
        take_back(undo, undo->done == done ? latest(history) : moment_of(next->head, next->play));
    }
    RpUndoStep *first = undo->done < undo->steps.count ? &undo->steps.items[undo->done] : NULL;
    if (first && first->before.head.applied >= history->head.applied) {
        /* What led up to it is about to go from the history, so it takes that along. */
        RpCommands cut = {0};
        add_commands(&cut, &history->commands, history->head.applied, first->before.head.applied);
        add_commands(&cut, &first->cut, 0, first->cut.count);
        rp_commands_free(&first->cut);
        drop_copy(&first->before);
        first->cut = cut;
        first->before = present(undo);
    }
    fit_budget(undo);
    return undo->done < done;
}

void rp_undo_free(RpUndo *undo) {
    keep_steps(undo, 0);
    drop_step(&undo->pending);
    rp_array_free(&undo->steps);
}
