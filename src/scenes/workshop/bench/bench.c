/* The tool in hand, and the way from the bench to the play. */
#include "scenes/workshop/bench.h"

#include "scenes/workshop/storage/keep.h"
#include "scenes/workshop/workshop.h"

#include <stdarg.h>
#include <stdio.h>

#define USUAL_GRID 0.5f /* m */
#define USUAL_DEGREES 15.0f

void rp_bench_tell(RpBench *bench, RpToastKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(bench->notice.message, sizeof bench->notice.message, format, arguments);
    va_end(arguments);
    bench->notice_kind = kind;
}

void rp_bench_open(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->grid == 0) {
        bench->grid = USUAL_GRID;
        bench->degrees = USUAL_DEGREES;
        bench->shape = RP_NONE;
        view->left_panel = RP_EDGE + RP_PALETTE_WIDTH;
        view->dock_top = RP_EDGE;
    } else {
        bench->is_fresh = true;
        rp_keep_let_go(bench);
    }
    rp_bench_drop_gesture(view->state);
    if (!bench->origin.count) {
        rp_workshop_look_at(view, rp_bench_sight(play->world));
        return;
    }
    rp_view_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .value = 1, .text = bench->origin.items});
}

static void sound_edit(RpView *view, RpEdit edit) {
    switch (edit) {
    case RP_EDIT_USE:
    case RP_EDIT_DUPLICATE:
    case RP_EDIT_PASTE: rp_listener_cue(&view->listener, rp_cue(RP_CUE_PLACE)); break;
    case RP_EDIT_MIRROR:
    case RP_EDIT_FREEZE: rp_listener_cue(&view->listener, rp_cue(RP_CUE_PRESS)); break;
    case RP_EDIT_DELETE: rp_listener_cue(&view->listener, rp_cue(RP_CUE_REMOVE)); break;
    default: break;
    }
}

void rp_bench_send(RpView *view, RpCommand edit) {
    sound_edit(view, edit.id);
    rp_view_send(view, rp_command_mark(edit.id == RP_EDIT_GRAB ? RP_MARK_PLAY : RP_MARK_WORK,
                                       ((RpBench *)view->state)->gestures));
    rp_view_send(view, edit);
}

void rp_bench_select_only(RpView *view, RpEdit how, RpPoint point, float reach) {
    rp_view_send(view, rp_edit(RP_EDIT_DESELECT, (RpPoint){0, 0}, 0));
    rp_view_send(view, rp_edit(how, point, reach));
}

void rp_bench_drop_gesture(RpBench *bench) {
    bench->gesture.type = RP_GESTURE_NONE;
    bench->path.count = 0;
}

void rp_bench_take(RpBench *bench, int tool) {
    bench->tool = tool;
    rp_bench_drop_gesture(bench);
}
