#include "base/task.h"

#include <stddef.h>

void rp_task_begin(RpTask *task, const char *title) {
    if (task && !task->holds && !task->depth++) task->title = title, task->stage = NULL, task->share = 0;
}

bool rp_task_end(RpTask *task) {
    bool was_cancelled = rp_task_is_cancelled(task);
    if (task && !task->holds && !--task->depth) task->title = NULL, task->is_cancelled = false;
    return was_cancelled;
}

void rp_task_hold(RpTask *task) {
    if (task) task->holds++;
}

void rp_task_release(RpTask *task) {
    if (task) task->holds--;
}

bool rp_task_report(RpTask *task, const char *stage, double done, double total, RpError *error) {
    if (!task) return true;
    /* What is held within other work is a small part of it, and would only make the meter jump. */
    if (!task->holds || !task->depth || !task->stage)
        task->stage = stage, task->share = total > 0 ? (float)(done / total) : 0;
    task->listen(task->context);
    return !rp_task_is_cancelled(task) || !error || rp_fail(error, RP_CANCELLED);
}
