/* Turns presses, drags and releases into edits. */
#include "scenes/workshop/bench.h"
#include "sim/ragdoll/limbs.h"

#define DRAG_STARTS 0.5f  /* fingertips */
#define GRIP_REACH 0.9f   /* likewise */
#define HANDLE_REACH 1.3f /* likewise */
#define ON_THE_MOVE 0.3f  /* m/s */

static const RpPoint nowhere = {0, 0};

static bool is_stroke(const RpBench *bench) {
    return rp_bench_draws(bench, RP_FIGURE_FREEHAND) || rp_bench_draws(bench, RP_FIGURE_GROUND) ||
           rp_bench_draws(bench, RP_FIGURE_ROPE);
}

static void draw_figure(RpView *view) {
    RpBench *bench = view->state;
    rp_edit_add_points(&view->sent, bench->path.items, bench->path.count);
    rp_bench_edit(view, RP_EDIT_DRAW, (RpPoint){bench->material, 0}, bench->tool - RP_TOOL_FIGURE);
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

static void select_only(RpView *view, RpEdit how, RpPoint point, float reach) {
    rp_view_send(view, rp_edit(RP_EDIT_DESELECT, nowhere, 0));
    rp_view_send(view, rp_edit(how, point, reach));
}

static void erase_at(RpView *view, const RpPlay *play, RpPoint point, bool spares_scenery) {
    float reach = ((RpBench *)view->state)->gesture.reach;
    RpThing thing = rp_pick(play->world, point, reach);
    const RpBody *body = rp_body(play->world->physics, thing.body);
    if (!rp_is_thing(thing) || (spares_scenery && body && body->spec.type == RP_STATIC)) return;
    select_only(view, RP_EDIT_SELECT, point, reach);
    rp_bench_edit(view, RP_EDIT_DELETE, nowhere, 0);
}

static void grab(RpView *view) {
    RpBenchGesture *gesture = &((RpBench *)view->state)->gesture;
    gesture->type = RP_GESTURE_GRAB;
    rp_bench_edit(view, RP_EDIT_GRAB, gesture->start, gesture->reach);
}

/* The ground must not hide a small thing that lies on it. */
static RpBodyId loose_body_at(const RpWorld *world, RpPoint point, float reach) {
    RpBodyId id = rp_pick_body(world, point, reach);
    if (id.serial && rp_body(world->physics, id)->spec.type != RP_DYNAMIC)
        id = rp_query_point(world->physics, point, reach, (RpQueryFilter){.ignore = id}).body;
    return id.serial && rp_body(world->physics, id)->spec.type == RP_DYNAMIC ? id : (RpBodyId){0};
}

static int grip_at(const RpView *view, const RpPlay *play, RpPoint point, float reach) {
    RpGrips grips = rp_bench_grips(view, play);
    int nearest = RP_NONE;
    for (int i = 0; i < grips.count; i++) {
        if (rp_distance(grips.at[i], point) >= reach) continue;
        reach = rp_distance(grips.at[i], point);
        nearest = i;
    }
    return nearest;
}

/* In units from the middle of the picture, however that shakes. */
static RpVec seen_at(const RpView *view, RpPoint point) {
    return rp_camera_offset(view->camera, rp_between(view->camera->center, point));
}

/* A pointer that lies still in the window is not dragging, though a camera that moves carries it through the world. */
static bool has_left_start(const RpView *view, const RpBenchGesture *gesture, RpPoint pointer) {
    float least = DRAG_STARTS * gesture->reach;
    float seen_to_move = rp_length(rp_sub(seen_at(view, pointer), gesture->start_seen));
    return rp_distance(gesture->start, pointer) > least &&
           (view->kind != RP_VIEW_WINDOW ||
            seen_to_move > rp_camera_length(view->camera, DRAG_STARTS * rp_view_fingertip(view)));
}

/* True if the press is on a grip or a handle of the selection, which come before the tool in hand. */
static bool take_handle(RpView *view, const RpPlay *play, RpPoint at, float reach) {
    RpBenchGesture *gesture = &((RpBench *)view->state)->gesture;
    gesture->grip = grip_at(view, play, at, GRIP_REACH * reach);
    if (gesture->grip != RP_NONE) {
        gesture->type = rp_workshop_selection(play)->joints.count ? RP_GESTURE_END : RP_GESTURE_CORNER;
        return true;
    }
    RpHandles handles;
    if (!rp_bench_handles(view, play, &handles)) return false;
    bool turns = rp_distance(at, handles.turn) < HANDLE_REACH * reach;
    if (!turns && rp_distance(at, handles.scale) >= HANDLE_REACH * reach) return false;
    gesture->type = turns ? RP_GESTURE_TURN : RP_GESTURE_SCALE;
    gesture->pivot = rp_middle_of(handles.box);
    gesture->applied = turns ? 0 : 1;
    return true;
}

static void put_tool_down(RpView *view, const RpPlay *play, RpPoint at, float reach) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    if (bench->tool <= RP_TOOL_SELECT) {
        gesture->type = RP_GESTURE_PRESS;
        /* What is on the move would be gone by the time that a drag began. */
        const RpBody *body = rp_body(play->world->physics, loose_body_at(play->world, at, reach));
        if (bench->tool == RP_TOOL_HAND && !view->paused && body && rp_length(body->velocity) > ON_THE_MOVE) grab(view);
    } else if (bench->tool == RP_TOOL_ERASE) {
        erase_at(view, play, at, false);
    } else if (bench->tool == RP_TOOL_IGNITE) {
        rp_bench_edit(view, RP_EDIT_IGNITE, at, reach);
    } else if (rp_bench_draws(bench, RP_FIGURE_POLYGON)) {
        add_corner(view, at);
        gesture->type = RP_GESTURE_NONE;
    } else {
        bench->path.count = 0;
        rp_array_push(&bench->path, rp_bench_snap(bench, at));
    }
}

static void press(RpView *view, const RpPlay *play, float reach) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    RpPoint at = play->controls.pointer;
    *gesture =
        (RpBenchGesture){RP_GESTURE_TOOL, at, .start_seen = seen_at(view, at), .reach = reach, .thing_reach = reach};
    gesture->thing = rp_bench_pick(play->world, at, &gesture->thing_reach);
    const RpBody *pressed = rp_body(play->world->physics, gesture->thing.body);
    if (pressed) gesture->spot = rp_to_local(rp_body_pose(pressed), at);
    bench->gestures++;
    if (!take_handle(view, play, at, reach)) put_tool_down(view, play, at, reach);
}

static void begin_drag(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    const RpWorld *world = play->world;
    RpBodyId loose = loose_body_at(world, gesture->start, gesture->reach);
    const RpRagdoll *ragdoll = rp_ragdoll_of(world, loose);
    const RpBody *body = rp_body(world->physics, gesture->thing.body);
    bool by_hand = bench->tool == RP_TOOL_HAND,
         selected = rp_selection_has(rp_workshop_selection(play), gesture->thing);
    bool is_scenery =
        body && body->spec.type != RP_DYNAMIC && rp_part_owning(world, gesture->thing.body).kind == RP_NO_PART;
    gesture->type = RP_GESTURE_MOVE;
    if (by_hand && loose.serial && !view->paused) {
        grab(view);
    } else if (by_hand && ragdoll && rp_joint(world->physics, ragdoll->joints[rp_limb_of(ragdoll, loose)])) {
        gesture->type = RP_GESTURE_POSE;
        gesture->thing.body = loose;
    } else if (selected) {
        return;
    } else if (by_hand && loose.serial) {
        select_only(view, RP_EDIT_SELECT_JOINED, gesture->start, gesture->reach);
    } else if (rp_is_thing(gesture->thing) && !is_scenery) {
        select_only(view, RP_EDIT_SELECT, gesture->start, gesture->thing_reach);
    } else {
        gesture->type = by_hand ? RP_GESTURE_PAN : RP_GESTURE_BOX;
    }
}

/* With the grid on, a corner of the selection lands on it. */
static void move(RpView *view, const RpPlay *play, RpPoint pointer) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    RpPoint corner = rp_selection_box(rp_workshop_selection(play), play->world).low;
    if (!isfinite(corner.x)) corner = gesture->shift;
    RpPoint to = rp_bench_snap(bench, (RpPoint){corner.x + pointer.x - gesture->start.x - gesture->shift.x,
                                                corner.y + pointer.y - gesture->start.y - gesture->shift.y});
    RpPoint by = {to.x - corner.x, to.y - corner.y};
    if (fabs(by.x) + fabs(by.y) < 1e-5) return;
    gesture->shift = (RpPoint){gesture->shift.x + by.x, gesture->shift.y + by.y};
    rp_bench_edit(view, RP_EDIT_MOVE, by, 0);
}

static void turn_or_scale(RpView *view, RpPoint pointer) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    RpPoint pivot = gesture->pivot;
    bool turns = gesture->type == RP_GESTURE_TURN;
    double stretch = rp_distance(pivot, pointer) / rp_distance(pivot, gesture->start);
    double wanted = turns ? rp_bench_snap_angle(bench, rp_bearing(pivot, pointer) - rp_bearing(pivot, gesture->start))
                          : fmax(rp_bench_snap_number(bench, stretch, 0.25), 0.05);
    if (wanted == gesture->applied) return;
    rp_bench_edit(view, turns ? RP_EDIT_TURN : RP_EDIT_SCALE, pivot,
                  turns ? rp_wrap_angle(wanted - gesture->applied) : wanted / gesture->applied);
    gesture->applied = wanted;
}

static void drag(RpView *view, const RpPlay *play, RpPoint pointer) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    RpPath *path = &bench->path;
    gesture->dragged |= has_left_start(view, gesture, pointer);
    if (!gesture->dragged) return;
    if (gesture->type == RP_GESTURE_PRESS) {
        begin_drag(view, play);
        rp_view_send(view, rp_command_point(pointer)); /* to be heard once the selection or the hand has changed */
    } else if (gesture->type == RP_GESTURE_MOVE) {
        move(view, play, pointer);
    } else if (gesture->type == RP_GESTURE_TURN || gesture->type == RP_GESTURE_SCALE) {
        turn_or_scale(view, pointer);
    } else if (gesture->type == RP_GESTURE_CORNER) {
        rp_bench_edit(view, RP_EDIT_CORNER, rp_bench_snap(bench, pointer), gesture->grip);
    } else if (gesture->type == RP_GESTURE_POSE) {
        rp_bench_edit(view, RP_EDIT_POSE, pointer, gesture->thing.body.index);
    } else if (bench->tool == RP_TOOL_ERASE) {
        erase_at(view, play, pointer, true);
    } else if (bench->tool == RP_TOOL_IGNITE) {
        rp_bench_edit(view, RP_EDIT_IGNITE, pointer, gesture->reach);
    } else if (is_stroke(bench) && path->count < RP_EDIT_MAX_POINTS) {
        RpPoint next = rp_bench_snap(bench, pointer);
        if (rp_distance(path->items[path->count - 1], next) > DRAG_STARTS * gesture->reach) rp_array_push(path, next);
    }
}

static void use_tool(RpView *view, const RpWorld *world, RpPoint pointer) {
    RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    RpPoint ends[] = {rp_bench_drag_start(bench, world, gesture->start), rp_bench_drag_end(bench, pointer)};
    if (bench->tool == RP_TOOL_ERASE || bench->tool == RP_TOOL_IGNITE) return;
    if (bench->tool == RP_TOOL_EXPLODE) {
        rp_bench_edit(view, RP_EDIT_EXPLODE, ends[0],
                      gesture->dragged ? rp_distance(ends[0], ends[1]) : RP_USUAL_BLAST);
    } else if (bench->tool >= RP_TOOL_FIGURE && bench->tool < RP_TOOL_JOIN) {
        if (gesture->dragged && !is_stroke(bench)) rp_array_push(&bench->path, ends[1]);
        draw_figure(view);
    } else {
        rp_edit_add_points(&view->sent, ends, 2);
        if (bench->tool >= RP_TOOL_PART)
            rp_edit_add_text(&view->sent, rp_part_kind(bench->tool - RP_TOOL_PART)->schema.name);
        RpEdit edit = bench->tool == RP_TOOL_KNIFE ? RP_EDIT_SLICE
                      : bench->tool < RP_TOOL_PART ? RP_EDIT_JOIN
                                                   : RP_EDIT_PLACE;
        rp_bench_edit(view, edit, (RpPoint){gesture->reach, 0},
                      edit == RP_EDIT_JOIN ? bench->tool - RP_TOOL_JOIN : edit == RP_EDIT_PLACE);
    }
}

static void reattach(RpView *view, const RpPlay *play) {
    const RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    if (gesture->type == RP_GESTURE_MOVE) rp_bench_edit(view, RP_EDIT_REPIN, nowhere, 0);
    if (gesture->type != RP_GESTURE_END) return;
    RpPoint end = rp_bench_snap(bench, play->controls.pointer);
    rp_edit_add_points(&view->sent, &end, 1);
    rp_bench_edit(view, RP_EDIT_END, (RpPoint){gesture->grip, 0}, gesture->reach);
}

/* A body may have moved on between the press and the release. */
static RpPoint pressed_place(const RpBenchGesture *gesture, const RpWorld *world) {
    const RpBody *body = rp_body(world->physics, gesture->thing.body);
    return body ? rp_to_world(rp_body_pose(body), gesture->spot) : gesture->start;
}

static void release(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    bool clicked = gesture->type == RP_GESTURE_PRESS ||
                   (!gesture->dragged && (gesture->type == RP_GESTURE_GRAB || gesture->grip != RP_NONE));
    if (gesture->dragged && rp_lone_joint(play->world, rp_workshop_selection(play))) reattach(view, play);
    if (gesture->type == RP_GESTURE_TOOL) use_tool(view, play->world, play->controls.pointer);
    if ((clicked || gesture->type == RP_GESTURE_BOX) && !(bench->modifiers & RP_SHIFT))
        rp_view_send(view, rp_edit(RP_EDIT_DESELECT, nowhere, 0));
    if (clicked) rp_view_send(view, rp_edit(RP_EDIT_SELECT, pressed_place(gesture, play->world), gesture->thing_reach));
    if (gesture->type == RP_GESTURE_BOX) {
        rp_edit_add_points(&view->sent, (RpPoint[]){gesture->start, play->controls.pointer}, 2);
        rp_view_send(view, rp_edit(RP_EDIT_SELECT_BOX, nowhere, 0));
    }
    rp_bench_drop_gesture(view->state);
}

void rp_bench_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    const RpBench *bench = view->state;
    bool primary = command->id == RP_ACTION_PRIMARY;
    if (command->type == RP_COMMAND_CANCEL) rp_bench_drop_gesture(view->state);
    if (command->type == RP_COMMAND_PRESS && primary && !bench->gesture.type)
        press(view, play, command->value > 0 ? (float)command->value : rp_view_fingertip(view));
    if (command->type == RP_COMMAND_POINT && bench->gesture.type) drag(view, play, command->point);
    if (command->type == RP_COMMAND_RELEASE && primary && bench->gesture.type) release(view, play);
}
