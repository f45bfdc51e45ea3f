#include "app/screens/task_panel.h"

#include "base/os/clock.h"
#include "render/labels.h"
#include "render/theme.h"

#include <string.h>

/* In seconds: from the start of a frame to the panel, and from one picture of it to the next. */
#define PATIENCE 0.05
#define INTERVAL 0.04
/* From the first report, so that a moment's work late in a slow frame does not flash it. */
#define LEAST_WORK 0.02

void rp_show_news(RpUi *ui, bool is_error, const char *message) {
    const char *cancel = strstr(message, RP_CANCELLED);
    bool was_cancelled = cancel && !strcmp(cancel, RP_CANCELLED);
    rp_ui_toast(ui, is_error && !was_cancelled ? RP_TOAST_ERROR : RP_TOAST_NOTE, "%s",
                was_cancelled ? cancel : message);
}

static RpRect room_on(RpRect screen) { return rp_rect_around((RpVec){screen.width / 2, screen.height - 120}, 520, 84); }

bool rp_task_panel(RpUi *ui, RpDrawList *list, const RpTask *task) {
    rp_ui_panel(ui, room_on(list->screen), RP_PANEL_DARK);
    RpRect inner = rp_rect_inset(room_on(list->screen), RP_MARGIN);
    bool cancels =
        task->depth && !task->is_cancelled &&
        rp_ui_button(ui, rp_cut_right(&inner, 100, RP_MARGIN), (RpButton){.label = "Cancel", .look = RP_BUTTON_DARK});
    const char *title = task->is_cancelled ? "Cancelling" : task->title ? task->title : "Working";
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){inner.x, inner.y + 8}, style, title);
    style = (RpTextStyle){.size = RP_TEXT_BODY, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    float share = rp_clamp(task->share, 0, 1);
    rp_draw_textf(list, (RpVec){inner.x + inner.width, inner.y + 8}, style, "%s%s%d%%", task->stage ? task->stage : "",
                  task->stage ? ": " : "", (int)(100 * share));
    rp_draw_meter(list, (RpRect){inner.x, inner.y + 31, inner.width, 10}, share, RP_NIGHT, RP_ACCENT);
    return cancels;
}

static void listen(void *context) {
    RpTaskDisplay *display = context;
    if (!display->show || display->began == 0) return;
    double now = display->clock();
    if (display->due == 0) display->due = fmax(display->began + PATIENCE, now + LEAST_WORK);
    if (now < display->due) return;
    display->show(display->window);
    display->due = display->clock() + INTERVAL;
}

void rp_task_display_open(RpTaskDisplay *display) {
    *display = (RpTaskDisplay){{listen, display, .title = NULL}, .clock = rp_clock_seconds, .ui = rp_ui_create()};
}

void rp_task_display_close(RpTaskDisplay *display) { rp_ui_destroy(display->ui); }

void rp_task_display_begin(RpTaskDisplay *display) {
    if (display->began == 0) display->began = display->clock();
}

void rp_task_display_end(RpTaskDisplay *display) {
    if (display->room.width > 0) { /* a click that is still queued would cancel the next task */
        rp_ui_destroy(display->ui);
        display->ui = rp_ui_create();
    }
    display->began = display->due = 0;
    display->room = (RpRect){0};
}

bool rp_task_display_input(RpTaskDisplay *display, const RpInput *input) {
    bool presses = input->type == RP_INPUT_BUTTON_DOWN && rp_rect_holds(display->room, input->pointer);
    if (presses || input->type == RP_INPUT_BUTTON_UP || input->type == RP_INPUT_POINTER)
        rp_ui_input(display->ui, input);
    return presses;
}

void rp_task_display_cancel(RpTaskDisplay *display) { display->task.is_cancelled = display->task.depth > 0; }

void rp_task_display_draw(RpTaskDisplay *display, RpDrawList *list) {
    rp_ui_begin(display->ui, list, (float)INTERVAL);
    if (rp_task_panel(display->ui, list, &display->task)) rp_task_display_cancel(display);
    rp_ui_end(display->ui);
    display->room = room_on(list->screen);
}
