/* Turns what is done with a tool that draws, joins, places or destroys into edits. */
#include "scenes/workshop/bench.h"

static bool is_stroke(const RpBench *bench) {
    return rp_bench_draws(bench, RP_FIGURE_FREEHAND) || rp_bench_draws(bench, RP_FIGURE_GROUND) ||
           rp_bench_draws(bench, RP_FIGURE_ROPE);
}

static void use(RpView *view, const RpPoint *points, int count) {
    const RpBench *bench = view->state;
    RpBytes text = {0};
    if (bench->tool >= RP_TOOL_PART)
        rp_bytes_add_text(&text, rp_part_kind(bench->tool - RP_TOOL_PART)->schema.name);
    else
        rp_bytes_add_format(&text, "%s %s", rp_workshop_actions[bench->tool].name, rp_material_names[bench->material]);
    rp_bench_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .value = bench->gesture.reach, .text = text.items,
                                    .points = points, .point_count = count});
    rp_array_free(&text);
}

static void draw_figure(RpView *view) {
    RpBench *bench = view->state;
    use(view, bench->path.items, bench->path.count);
    bench->path.count = 0;
}

void rp_bench_finish_polygon(RpView *view) {
    const RpBench *bench = view->state;
    if (rp_bench_draws(bench, RP_FIGURE_POLYGON) && bench->path.count) draw_figure(view);
}

static void add_corner(RpView *view, RpPoint pointer) {
    RpBench *bench = view->state;
    RpPath *path = &bench->path;
    RpPoint corner = rp_bench_snap(bench, pointer);
    bool repeats = path->count && (rp_distance(corner, path->items[0]) < bench->gesture.reach ||
                                   rp_distance(corner, path->items[path->count - 1]) < bench->gesture.reach);
    if (!repeats && path->count < RP_EDIT_MAX_POINTS)
        rp_array_push(path, corner);
    else if (path->count >= 3)
        draw_figure(view);
}

static void erase_at(RpView *view, const RpPlay *play, RpPoint point, bool spares_scenery) {
    float reach = ((RpBench *)view->state)->gesture.reach;
    RpThing thing = rp_pick(play->world, point, reach);
    const RpBody *body = rp_body(play->world->physics, thing.body);
    if (!rp_is_thing(thing) || (spares_scenery && body && body->spec.type == RP_STATIC)) return;
    rp_bench_select_only(view, RP_EDIT_SELECT, point, reach);
    rp_bench_edit(view, RP_EDIT_DELETE, (RpPoint){0, 0}, 0);
}

void rp_tool_press(RpView *view, const RpPlay *play, RpPoint at) {
    RpBench *bench = view->state;
    if (bench->tool == RP_TOOL_ERASE) {
        erase_at(view, play, at, false);
    } else if (bench->tool == RP_TOOL_IGNITE) {
        use(view, &at, 1);
    } else if (rp_bench_draws(bench, RP_FIGURE_POLYGON)) {
        add_corner(view, at);
        bench->gesture.type = RP_GESTURE_NONE;
    } else {
        bench->path.count = 0;
        rp_array_push(&bench->path, rp_bench_snap(bench, at));
    }
}

void rp_tool_drag(RpView *view, const RpPlay *play, RpPoint pointer) {
    RpBench *bench = view->state;
    RpPath *path = &bench->path;
    float reach = bench->gesture.reach;
    if (bench->tool == RP_TOOL_ERASE) {
        erase_at(view, play, pointer, true);
    } else if (bench->tool == RP_TOOL_IGNITE) {
        use(view, &pointer, 1);
    } else if (is_stroke(bench) && path->count < RP_EDIT_MAX_POINTS) {
        RpPoint next = rp_bench_snap(bench, pointer);
        if (rp_distance(path->items[path->count - 1], next) > RP_DRAG_STARTS * reach) rp_array_push(path, next);
    }
}

void rp_tool_release(RpView *view, const RpWorld *world, RpPoint pointer) {
    RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    RpPoint ends[] = {rp_bench_drag_start(bench, world, gesture->start), rp_bench_drag_end(bench, pointer)};
    if (bench->tool == RP_TOOL_ERASE || bench->tool == RP_TOOL_IGNITE) return;
    if (bench->tool == RP_TOOL_EXPLODE) {
        if (!gesture->dragged) ends[1].x += RP_USUAL_BLAST;
        use(view, ends, 2);
    } else if (bench->tool >= RP_TOOL_FIGURE && bench->tool < RP_TOOL_JOIN) {
        if (gesture->dragged && !is_stroke(bench)) rp_array_push(&bench->path, ends[1]);
        draw_figure(view);
    } else {
        use(view, ends, 2);
    }
}
