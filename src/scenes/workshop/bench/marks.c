/* Over the world: the selection, and what the gesture under way would make. */
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "scenes/workshop/bench.h"
#include "scenes/workshop/edits/make.h"
#include "scenes/workshop/panels/panels.h"

#include <stdio.h>

static RpRect seen_box(const RpView *view, RpBox box) {
    RpVec low = rp_bench_seen(view, box.low), high = rp_bench_seen(view, box.high);
    return (RpRect){rp_min(low.x, high.x), rp_min(low.y, high.y), fabsf(high.x - low.x), fabsf(high.y - low.y)};
}

static void draw_handle(RpDrawList *list, RpVec at, RpIcon icon) {
    rp_draw_circle(list, at, 12, RP_BLUE);
    rp_draw_circle(list, at, 10.3f, RP_WHITE);
    rp_draw_icon(list, icon, at, 13, RP_BLUE);
}

static void draw_reading(RpView *view, RpPoint at, const char *text) {
    RpTextStyle style = {RP_TEXT_SMALL, RP_PAPER, .weight = RP_BOLD};
    RpRect plate = {rp_bench_seen(view, at).x + 16, rp_bench_seen(view, at).y + 14,
                    rp_text_width(view->list, style, text) + 16, 24};
    rp_draw_round_rect(view->list, plate, 8, rp_fade(RP_INK, 0.85f));
    rp_draw_text(view->list, (RpVec){plate.x + 8, plate.y + 12}, style, text);
}

/* It is made in a world of its own, so the ghost is just what the release will give. */
static void draw_ghost(RpView *view, RpPoint from, RpPoint to, bool dragged) {
    const RpBench *bench = view->state;
    RpWorld *world = rp_world_create(1);
    RpPoint ends[] = {from, to};
    RpError error;
    if (bench->tool >= RP_TOOL_PART)
        rp_make_part(world, bench->tool - RP_TOOL_PART, from, to, &error);
    else
        rp_make_figure(world, bench->tool - RP_TOOL_FIGURE, &(RpPath){ends, dragged ? 2 : 1, 2}, bench->material,
                       &error);
    view->list->opacity = dragged ? 0.8f : 0.45f;
    rp_draw_world(view->list, view->camera, world, 1);
    view->list->opacity = 1;
    rp_world_destroy(world);
}

static void draw_stroke(RpView *view, RpPoint pointer, RpFigure figure) {
    const RpPath *path = &((RpBench *)view->state)->path;
    RpColor color = figure == RP_FIGURE_GROUND ? RP_GREEN : figure == RP_FIGURE_ROPE ? RP_SAND : RP_WHITE;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < path->count; i++)
            rp_draw_capsule(view->list, rp_bench_seen(view, path->items[i]),
                            rp_bench_seen(view, i + 1 < path->count ? path->items[i + 1] : pointer), pass ? 2 : 3.4f,
                            pass ? color : RP_INK);
    if (path->count >= 3 && figure == RP_FIGURE_POLYGON)
        draw_handle(view->list, rp_bench_seen(view, path->items[0]), RP_ICON_CHECK);
}

static void draw_tool(RpView *view, const RpPlay *play, RpPoint pointer) {
    const RpBench *bench = view->state;
    bool held = bench->gesture.type == RP_GESTURE_TOOL, dragged = held && bench->gesture.dragged;
    RpPoint from = rp_bench_drag_start(bench, play->world, held ? bench->gesture.start : pointer),
            to = held ? rp_bench_drag_end(bench, pointer) : from;
    RpVec span = rp_between(from, to);
    int figure = bench->tool - RP_TOOL_FIGURE;
    if (figure >= RP_FIGURE_POLYGON && figure <= RP_FIGURE_ROPE) {
        draw_stroke(view, rp_bench_snap(bench, pointer), figure);
        dragged = false;
    } else if ((figure >= 0 && figure < RP_FIGURES) || bench->tool >= RP_TOOL_PART) {
        if (held || figure >= RP_FIGURE_WHEEL) draw_ghost(view, from, to, dragged);
    } else if (bench->tool == RP_TOOL_EXPLODE) {
        float radius = rp_camera_length(view->camera, dragged ? rp_length(span) : RP_USUAL_BLAST);
        rp_draw_ring(view->list, rp_bench_seen(view, from), radius, 2, rp_fade(RP_RED, 0.7f));
    } else if (bench->tool == RP_TOOL_ERASE || bench->tool == RP_TOOL_IGNITE) {
        rp_trace_thing(view, play->world, rp_pick(play->world, pointer, rp_view_fingertip(view)), 3, RP_RED);
        dragged = false;
    } else {
        bool cuts = bench->tool == RP_TOOL_KNIFE;
        RpThing under = rp_body_thing(rp_pick_body(play->world, to, rp_view_fingertip(view)));
        if (!cuts) rp_trace_hover(view, play->world, under);
        if (dragged)
            rp_draw_capsule(view->list, rp_bench_seen(view, from), rp_bench_seen(view, to), 2.6f,
                            cuts ? RP_RED : RP_INK);
        if (dragged) rp_draw_capsule(view->list, rp_bench_seen(view, from), rp_bench_seen(view, to), 1.1f, RP_WHITE);
    }
    char text[64];
    if (figure == RP_FIGURE_BOX)
        snprintf(text, sizeof text, "%.2f × %.2f m", fabsf(span.x), fabsf(span.y));
    else if (figure == RP_FIGURE_CIRCLE || figure == RP_FIGURE_WHEEL || bench->tool == RP_TOOL_EXPLODE)
        snprintf(text, sizeof text, "Radius %.2f m", rp_length(span));
    else
        snprintf(text, sizeof text, "%.2f m, %.0f°", rp_length(span), atan2f(span.y, span.x) * 180 / RP_PI);
    if (dragged) draw_reading(view, pointer, text);
    if (!held && !bench->path.count && bench->tool < RP_TOOL_PART)
        rp_draw_tool_icon(view->list, bench->tool, rp_add(rp_bench_seen(view, pointer), (RpVec){24, 24}), 20);
}

static void draw_grips(RpView *view, const RpPlay *play, RpPoint pointer) {
    const RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    RpGrips grips = rp_bench_grips(view, play);
    if (gesture->type == RP_GESTURE_END && gesture->dragged && grips.count == 2) {
        RpPoint end = grips.at[gesture->grip] = rp_bench_snap(bench, pointer);
        rp_trace_hover(view, play->world, rp_body_thing(rp_pick_body(play->world, end, gesture->reach)));
        rp_draw_capsule(view->list, rp_bench_seen(view, grips.at[0]), rp_bench_seen(view, grips.at[1]), 1.5f, RP_BLUE);
    }
    for (int i = 0; i < grips.count; i++) {
        float radius = rp_distance(grips.at[i], pointer) < rp_view_fingertip(view) ? 7.5f : 5.5f;
        rp_draw_circle(view->list, rp_bench_seen(view, grips.at[i]), radius, RP_INK);
        rp_draw_circle(view->list, rp_bench_seen(view, grips.at[i]), radius - 1.5f, RP_YELLOW);
    }
}

void rp_bench_draw_marks(RpView *view, const RpPlay *play) {
    const RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    RpPoint pointer = view->kind == RP_VIEW_WINDOW ? rp_camera_to_world(view->camera, rp_ui_pointer(view->ui))
                                                   : play->controls.pointer;
    rp_trace_selection(view, play, 5, RP_WHITE);
    rp_trace_selection(view, play, 2.4f, RP_BLUE);
    RpHandles handles;
    if (rp_bench_handles(view, play, &handles) && gesture->type != RP_GESTURE_TURN) {
        RpRect frame = seen_box(view, handles.box);
        rp_draw_round_rect_outline(view->list, frame, 4, 1.3f, RP_BLUE);
        rp_draw_line(view->list, rp_bench_seen(view, handles.turn), (RpVec){rp_rect_center(frame).x, frame.y}, 1.3f,
                     RP_BLUE);
        draw_handle(view->list, rp_bench_seen(view, handles.turn), RP_ICON_RESTART);
        draw_handle(view->list, rp_bench_seen(view, handles.scale), RP_ICON_FULL_SCREEN);
    }
    draw_grips(view, play, pointer);
    char text[64];
    if (gesture->type == RP_GESTURE_TURN || gesture->type == RP_GESTURE_SCALE) {
        bool turns = gesture->type == RP_GESTURE_TURN;
        snprintf(text, sizeof text, turns ? "%.0f°" : "%.0f%%",
                 turns ? remainder(gesture->applied * 180 / RP_PI, 360) : 100 * gesture->applied);
        draw_reading(view, pointer, text);
    } else if (gesture->type == RP_GESTURE_BOX) {
        RpRect box = seen_box(view, (RpBox){gesture->start, pointer});
        rp_draw_rect(view->list, box, rp_fade(RP_BLUE, 0.15f));
        rp_draw_round_rect_outline(view->list, box, 1, 1.5f, RP_BLUE);
    } else if (!view->has_pointer || (rp_ui_has_pointer(view->ui) && !gesture->type)) {
        return;
    } else if (bench->tool > RP_TOOL_SELECT) {
        draw_tool(view, play, pointer);
    } else if (!gesture->type) {
        float reach = rp_view_fingertip(view);
        rp_trace_hover(view, play->world, rp_bench_pick(play->world, pointer, &reach));
    }
}
