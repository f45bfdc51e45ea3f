/* Work that may take long says how far it has got, and learns whether to stop. Whoever listens can show that without
 * the work returning. It is for one thread. Everywhere, NULL stands for a task that nobody listens to. */
#pragma once

#include "base/error.h"

#define RP_CANCELLED "Cancelled."

typedef struct RpTask {
    void (*listen)(void *context); /* called at every report, so it must be cheap. It may set `is_cancelled` */
    void *context;
    const char *title; /* of the outermost piece of work, or NULL outside any */
    const char *stage;
    float share; /* of the stage */
    int depth, holds;
    bool is_cancelled;
} RpTask;

/* Round work that can be given up. They nest, and a cancel lasts until the outermost has ended. The second returns
 * rp_task_is_cancelled. */
void rp_task_begin(RpTask *task, const char *title);
bool rp_task_end(RpTask *task);
/* Round work that must be finished, as when a history is played again. A cancel waits until after it. */
void rp_task_hold(RpTask *task);
void rp_task_release(RpTask *task);

static inline bool rp_task_is_cancelled(const RpTask *task) { return task && task->is_cancelled && !task->holds; }

/* False, with an error, if the work is to stop. `error` is NULL where it cannot. */
bool rp_task_report(RpTask *task, const char *stage, double done, double total, RpError *error);
