/* Follows a press through to its release, and turns what the hand and the handles do into edits. */
#include "parts/ragdoll/limbs.h"
#include "scenes/workshop/bench.h"

#define GRIP_REACH 0.9f   /* fingertips */
#define HANDLE_REACH 1.3f /* likewise */
#define ON_THE_MOVE 0.3f  /* m/s */

static const RpPoint nowhere = {0, 0};

static void grab(RpView *view) {
    RpBenchGesture *gesture = &((RpBench *)view->state)->gesture;
    gesture->type = RP_GESTURE_GRAB;
    rp_bench_edit(view, RP_EDIT_GRAB, gesture->start, gesture->reach);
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
    float least = RP_DRAG_STARTS * gesture->reach;
    float seen_to_move = rp_length(rp_sub(seen_at(view, pointer), gesture->start_seen));
    return rp_distance(gesture->start, pointer) > least &&
           (view->kind != RP_VIEW_WINDOW ||
            seen_to_move > rp_camera_length(view->camera, RP_DRAG_STARTS * rp_view_fingertip(view)));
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

static void put_hand_down(RpView *view, const RpPlay *play, RpPoint at, float reach) {
    RpBench *bench = view->state;
    bench->gesture.type = RP_GESTURE_PRESS;
    /* What is on the move would be gone by the time that a drag began. */
    const RpBody *body = rp_body(play->world->physics, rp_pick_loose_body(play->world, at, reach));
    if (bench->tool == RP_TOOL_HAND && !view->paused && body && rp_length(body->velocity) > ON_THE_MOVE) grab(view);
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
    if (take_handle(view, play, at, reach)) return;
    if (bench->tool <= RP_TOOL_SELECT)
        put_hand_down(view, play, at, reach);
    else
        rp_tool_press(view, play, at);
}

static void begin_drag(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpBenchGesture *gesture = &bench->gesture;
    const RpWorld *world = play->world;
    RpBodyId loose = rp_pick_loose_body(world, gesture->start, gesture->reach);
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
        rp_bench_select_only(view, RP_EDIT_SELECT_JOINED, gesture->start, gesture->reach);
    } else if (rp_is_thing(gesture->thing) && !is_scenery) {
        rp_bench_select_only(view, RP_EDIT_SELECT, gesture->start, gesture->thing_reach);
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
    } else {
        rp_tool_drag(view, play, pointer);
    }
}

static void reattach(RpView *view, const RpPlay *play) {
    const RpBench *bench = view->state;
    const RpBenchGesture *gesture = &bench->gesture;
    if (gesture->type == RP_GESTURE_MOVE) rp_bench_edit(view, RP_EDIT_REPIN, nowhere, 0);
    if (gesture->type != RP_GESTURE_END) return;
    RpPoint end = rp_bench_snap(bench, play->controls.pointer);
    rp_bench_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_END, .point = {gesture->grip, 0}, .value = gesture->reach,
                                    .points = &end, .point_count = 1});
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
    if (gesture->type == RP_GESTURE_TOOL) rp_tool_release(view, play->world, play->controls.pointer);
    if ((clicked || gesture->type == RP_GESTURE_BOX) && !(bench->modifiers & RP_SHIFT))
        rp_view_send(view, rp_edit(RP_EDIT_DESELECT, nowhere, 0));
    if (clicked) rp_view_send(view, rp_edit(RP_EDIT_SELECT, pressed_place(gesture, play->world), gesture->thing_reach));
    bench->has_clicked = clicked;
    if (gesture->type == RP_GESTURE_BOX) {
        rp_view_send(view,
                     (RpCommand){RP_COMMAND_DO, RP_EDIT_SELECT_BOX,
                                 .points = (RpPoint[]){gesture->start, play->controls.pointer}, .point_count = 2});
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
