/* The panel of a long task, with its progress and a button to cancel it. */
#pragma once

#include "base/task.h"
#include "ui/ui.h"

/* A toast. A failure that only comes of a cancel is no error. */
void rp_show_news(RpUi *ui, bool is_error, const char *message);

/* Whether Cancel was pressed. */
bool rp_task_panel(RpUi *ui, RpDrawList *list, const RpTask *task);

/* Shows the panel over the last frame, from within a frame or an input that is taking too long. */
typedef struct RpTaskDisplay {
    RpTask task;
    void (*show)(void *window); /* may be NULL */
    void *window;
    double (*clock)(void); /* in seconds, and above 0 */
    RpUi *ui;              /* its own, as the game's may be in the middle of a frame */
    double began, due;     /* by the clock; 0 between frames, and until the first report */
    RpRect room;           /* that the panel takes */
} RpTaskDisplay;

/* It points into itself, so it is never moved. */
void rp_task_display_open(RpTaskDisplay *display);
void rp_task_display_close(RpTaskDisplay *display);
/* At each input and at a frame's start; and at its end. */
void rp_task_display_begin(RpTaskDisplay *display);
void rp_task_display_end(RpTaskDisplay *display);

/* For `show` to call. The first is true for a click on the panel. */
bool rp_task_display_input(RpTaskDisplay *display, const RpInput *input);
void rp_task_display_cancel(RpTaskDisplay *display);
void rp_task_display_draw(RpTaskDisplay *display, RpDrawList *list);
