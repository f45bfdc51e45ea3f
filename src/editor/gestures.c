/* Follows the pointer through a press, and turns what it does into edits. */
#include "editor/editor.h"

#include "base/trig.h"
#include "editor/going_back.h"
#include "parts/ragdoll/limbs.h"
#include "ui/ui.h"

#define THINNEST 0.05    /* m, that a drag stretches to */
#define FLOW_STEPS 3     /* between the uses of a tool that is held */
#define ON_THE_MOVE 0.3f /* m/s */
/* In fingertips. */
#define DRAG_STARTS 0.5f
#define CARRY_STARTS 2.5f
#define SIDE_REACH 0.9f
#define HANDLE_REACH 1.3f
#define HANDLE_GAP 2.8

static const RpPoint nowhere = {0, 0};

static bool drafts(const RpEditor *editor) { return editor->scope->make_draft != NULL; }

/* A draft is one use of the tool. */
static RpToolInput input_of(const RpEditor *editor) {
    RpToolInput input = rp_tool(editor->tool).input;
    return input == RP_INPUT_FLOW && drafts(editor) ? RP_INPUT_SPAN : input;
}

/* As a drag goes on. */
static void edit(RpEditor *editor, RpEdit id, RpPoint point, double value) {
    if (!drafts(editor)) rp_editor_send(editor, rp_command_do(id, point, value));
}

void rp_editor_select_only(RpEditor *editor, RpEdit how, RpPoint point, float reach) {
    rp_view_send(editor->view, rp_command_do(RP_EDIT_DESELECT, nowhere, 0));
    rp_view_send(editor->view, rp_command_do(how, point, reach));
}

/* Snapping, and what there is for a press to take hold of. */

static double bearing(RpPoint from, RpPoint to) { return rp_atan2(to.y - from.y, to.x - from.x); }

static double snap_number(const RpEditor *editor, double value, double step) {
    return editor->snaps ? step * floor(value / step + 0.5) : value;
}

static double snap_angle(const RpEditor *editor, double angle) {
    return snap_number(editor, angle, editor->degrees * RP_PI / 180);
}

RpPoint rp_editor_snap(const RpEditor *editor, RpPoint point) {
    return (RpPoint){snap_number(editor, point.x, editor->grid), snap_number(editor, point.y, editor->grid)};
}

int rp_editor_span(const RpEditor *editor, const RpWorld *world, RpPoint pointer, RpPoint ends[2]) {
    RpTool tool = rp_tool(editor->tool);
    bool is_held = editor->drag.type == RP_DRAG_TOOL;
    RpPoint start = rp_editor_snap(editor, is_held ? editor->drag.start : pointer);
    ends[0] = ends[1] = tool.adjust ? tool.adjust(world, start) : start;
    if (input_of(editor) == RP_INPUT_FLOW) ends[0] = ends[1] = pointer;
    if (!is_held || !editor->drag.has_moved || input_of(editor) == RP_INPUT_FLOW) return 1;
    ends[1] = rp_editor_snap(editor, pointer);
    if (!editor->snaps || tool.input != RP_INPUT_AIM) return 2;
    double angle = snap_angle(editor, bearing(start, pointer));
    double length = fmax(snap_number(editor, rp_distance(start, pointer), editor->grid / 2), editor->grid / 2);
    ends[1] = (RpPoint){start.x + length * rp_cos(angle), start.y + length * rp_sin(angle)};
    return 2;
}

RpGrips rp_editor_grips(const RpEditor *editor, const RpPlay *play) {
    RpGrips grips;
    editor->scope->list_grips(editor, play, &grips);
    return grips;
}

bool rp_editor_handles(const RpEditor *editor, const RpPlay *play, RpHandles *handles) {
    const RpSelection *selection = rp_selection(play);
    RpBox box = rp_selection_box(selection, play->world);
    unsigned shown = editor->scope->list_handles(editor, play);
    if (!shown || !(box.low.x <= box.high.x) || (shown & RP_HANDLE_SCALE && box.low.x == box.high.x)) return false;
    double tip = rp_view_fingertip(editor->view);
    box = (RpBox){{box.low.x - tip, box.low.y - tip}, {box.high.x + tip, box.high.y + tip}};
    RpPoint top = {rp_middle_of(box).x, box.high.y + HANDLE_GAP * tip};
    *handles = (RpHandles){box, shown, top, {box.high.x, box.low.y}, top, .side_count = 0};
    if (shown & RP_HANDLE_TURN) handles->remove.x += (HANDLE_GAP + 1) * tip;
    if (shown & RP_HANDLE_STRETCH && rp_sides_of(play->world, selection, handles->sides))
        handles->side_count = RP_COUNT(handles->sides);
    for (int i = 0; i < handles->side_count; i++)
        handles->stretches[i] = rp_moved(handles->sides[i].at, rp_scale(handles->sides[i].outward, (float)tip));
    return true;
}

/* Using a tool. */

bool rp_editor_tool_points(const RpEditor *editor, const RpPoint *gesture, int count, RpPoints *points,
                           RpError *error) {
    RpTool tool = rp_tool(editor->tool);
    for (int i = 0; i < (tool.trace ? 2 : count); i++) rp_array_push(points, gesture[rp_min_int(i, count - 1)]);
    return !tool.trace || tool.trace(editor->view->font, &editor->options[editor->tool], points, error);
}

static void use_tool(RpEditor *editor, const RpPoint *gesture, int count) {
    RpTool tool = rp_tool(editor->tool);
    RpPoints points = {0};
    RpError error;
    RpBytes text = {0};
    rp_bytes_add_text(&text, tool.name);
    if (tool.has_material) rp_bytes_add_format(&text, " %s", rp_material_names[editor->material]);
    if (tool.has_liquid) rp_bytes_add_format(&text, " %s", rp_liquid_type_names[editor->liquid]);
    rp_action_options_write(tool.options, &editor->options[editor->tool], &text);
    if (rp_editor_tool_points(editor, gesture, count, &points, &error))
        rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .value = editor->drag.reach, .text = text.items,
                                           .points = points.items, .point_count = points.count});
    else
        rp_view_tell(editor->view, true, "%s", error.message);
    rp_array_free(&points);
    rp_array_free(&text);
    editor->points.count = 0;
}

void rp_editor_close_polygon(RpEditor *editor) {
    if (rp_tool(editor->tool).input == RP_INPUT_CORNERS && editor->points.count)
        use_tool(editor, editor->points.items, editor->points.count);
}

static void add_corner(RpEditor *editor, RpPoint corner) {
    const RpPoint *points = editor->points.items;
    int count = editor->points.count;
    bool repeats = count && (rp_distance(corner, points[0]) < editor->drag.reach ||
                             rp_distance(corner, points[count - 1]) < editor->drag.reach);
    if (!repeats && count < RP_EDIT_MAX_POINTS)
        rp_array_push(&editor->points, corner);
    else if (count >= 3)
        use_tool(editor, points, count);
}

/* At the press, and at each move after it. */
static void move_tool(RpEditor *editor, const RpPlay *play, RpPoint pointer) {
    RpToolInput input = input_of(editor);
    float reach = editor->drag.reach;
    RpPoint next = rp_editor_snap(editor, pointer);
    int count = editor->points.count;
    if (input == RP_INPUT_TOUCH &&
        (editor->tool != RP_TOOL_ERASE || rp_is_object(editor->scope->pick(play, pointer, &reach)))) {
        use_tool(editor, (RpPoint[]){editor->drag.start, pointer}, 1 + editor->drag.has_moved);
    } else if (input == RP_INPUT_FLOW) {
        use_tool(editor, &pointer, 1);
    } else if (input == RP_INPUT_CORNERS) {
        add_corner(editor, next);
        editor->drag.type = RP_DRAG_NONE;
    } else if (input == RP_INPUT_STROKE && count < RP_EDIT_MAX_POINTS &&
               (!count || rp_distance(editor->points.items[count - 1], next) > DRAG_STARTS * editor->drag.reach)) {
        rp_array_push(&editor->points, next);
    }
}

static void release_tool(RpEditor *editor, const RpWorld *world, RpPoint pointer) {
    RpToolInput input = input_of(editor);
    RpPoint ends[2];
    if (input == RP_INPUT_STROKE) use_tool(editor, editor->points.items, editor->points.count);
    if (input == RP_INPUT_SPAN || input == RP_INPUT_AIM)
        use_tool(editor, ends, rp_editor_span(editor, world, pointer, ends));
}

/* Following a press through to its release. */

static void grab(RpEditor *editor) {
    RpDrag *drag = &editor->drag;
    drag->type = RP_DRAG_GRAB;
    edit(editor, RP_EDIT_GRAB, drag->start, drag->reach);
}

static bool take_grip(RpDrag *drag, const RpGrips *grips) {
    float reach = grips->reach * drag->reach;
    drag->grip = RP_NONE;
    for (int i = 0; i < grips->count; i++) {
        if (rp_distance(grips->at[i], drag->start) >= reach) continue;
        reach = rp_distance(grips->at[i], drag->start);
        drag->type = grips->are_ends ? RP_DRAG_END : RP_DRAG_CORNER;
        drag->grip = grips->numbers[i];
        drag->grip_at = grips->at[i];
    }
    return drag->grip != RP_NONE;
}

/* In units from the middle of the picture, however that shakes. */
static RpVec seen_at(const RpEditor *editor, RpPoint point) {
    return rp_camera_offset(editor->view->camera, rp_between(editor->view->camera->center, point));
}

/* A pointer that lies still in the window is not dragging, though a camera that moves carries it through the world. */
static bool has_left_start(const RpEditor *editor, const RpDrag *drag, RpPoint pointer) {
    float least = DRAG_STARTS * drag->reach;
    float seen_to_move = rp_length(rp_sub(seen_at(editor, pointer), drag->start_seen));
    return rp_distance(drag->start, pointer) > least &&
           (editor->view->kind != RP_VIEW_WINDOW ||
            seen_to_move > rp_camera_length(editor->view->camera, DRAG_STARTS * rp_view_fingertip(editor->view)));
}

static bool take_side(RpDrag *drag, const RpHandles *handles, RpPoint at, float reach) {
    for (int i = 0; i < handles->side_count; i++) {
        if (rp_distance(at, handles->stretches[i]) >= SIDE_REACH * reach) continue;
        drag->type = RP_DRAG_STRETCH;
        drag->grip = i;
        drag->side = handles->sides[i];
        drag->applied = 1;
        return true;
    }
    return false;
}

/* True if the press is on a grip or a handle of the selection, which come before the tool in hand. */
static bool take_handle(RpEditor *editor, const RpPlay *play, RpPoint at, float reach) {
    RpDrag *drag = &editor->drag;
    RpGrips grips = rp_editor_grips(editor, play);
    RpHandles handles;
    if (take_grip(drag, &grips)) return true;
    if (!rp_editor_handles(editor, play, &handles)) return false;
    if (handles.shown & RP_HANDLE_REMOVE && rp_distance(at, handles.remove) < HANDLE_REACH * reach) {
        drag->type = RP_DRAG_REMOVE;
        return true;
    }
    bool turns = handles.shown & RP_HANDLE_TURN && rp_distance(at, handles.turn) < HANDLE_REACH * reach;
    bool scales = handles.shown & RP_HANDLE_SCALE && rp_distance(at, handles.scale) < HANDLE_REACH * reach;
    if (!turns && !scales) return take_side(drag, &handles, at, reach);
    drag->type = turns ? RP_DRAG_TURN : RP_DRAG_SCALE;
    drag->pivot = rp_middle_of(handles.box);
    drag->applied = turns ? 0 : 1;
    return true;
}

/* Whether it grabs, poses and pans. Otherwise it only selects and moves. */
static bool has_free_hand(const RpEditor *editor) { return editor->tool == RP_TOOL_HAND && !drafts(editor); }

static void put_hand_down(RpEditor *editor, const RpPlay *play, RpPoint at, float reach) {
    editor->drag.type = RP_DRAG_PRESS;
    /* What is on the move would be gone by the time that a drag began. */
    const RpBody *body = rp_body(play->world->physics, rp_pick_loose_body(play->world, at, reach));
    if (has_free_hand(editor) && !editor->view->paused && body && rp_length(body->velocity) > ON_THE_MOVE) grab(editor);
}

bool rp_editor_takes_hold(const RpEditor *editor, const RpPlay *play, RpPoint point, float reach) {
    return input_of(editor) == RP_INPUT_PICK || (!editor->points.count && editor->scope->takes_hold &&
                                                 editor->scope->takes_hold(editor, play, point, reach));
}

static void press(RpEditor *editor, const RpPlay *play, float reach) {
    RpDrag *drag = &editor->drag;
    RpPoint at = play->controls.pointer;
    *drag = (RpDrag){RP_DRAG_TOOL,   at, .start_seen = seen_at(editor, at), .reach = reach, .object_reach = reach,
                     .grip = RP_NONE};
    drag->object = editor->scope->pick(play, at, &drag->object_reach);
    const RpBody *pressed = rp_body(play->world->physics, drag->object.body);
    if (pressed) drag->spot = rp_to_local(rp_body_pose(pressed), at);
    editor->gestures++;
    editor->open_group = RP_NONE;
    if (editor->stamp.world) {
        drag->type = RP_DRAG_NONE;
        rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_PASTE, .point = rp_editor_snap(editor, at),
                                           .text = editor->stamp.text.items});
        return;
    }
    if (!editor->points.count && take_handle(editor, play, at, reach)) return;
    if (rp_editor_takes_hold(editor, play, at, reach))
        put_hand_down(editor, play, at, reach);
    else
        move_tool(editor, play, at);
}

static void begin_drag(RpEditor *editor, const RpPlay *play) {
    RpDrag *drag = &editor->drag;
    const RpWorld *world = play->world;
    RpBodyId loose = rp_pick_loose_body(world, drag->start, drag->reach);
    const RpRagdoll *ragdoll = rp_ragdoll_of(world, loose);
    const RpBody *body = rp_body(world->physics, drag->object.body);
    bool by_hand = has_free_hand(editor), selected = rp_selection_has(rp_selection(play), drag->object);
    bool is_scenery = !drafts(editor) && body && body->spec.type != RP_DYNAMIC &&
                      rp_part_owning(world, drag->object.body).kind == RP_NO_PART;
    drag->type = RP_DRAG_MOVE;
    if (by_hand && loose.serial && !editor->view->paused) {
        grab(editor);
    } else if (by_hand && ragdoll && rp_joint(world->physics, ragdoll->joints[rp_limb_of(ragdoll, loose)])) {
        drag->type = RP_DRAG_POSE;
        drag->object.body = loose;
    } else if (selected) {
        return;
    } else if (by_hand && loose.serial) {
        rp_editor_select_only(editor, RP_EDIT_SELECT_JOINED, drag->start, drag->reach);
    } else if (rp_is_object(drag->object) && !is_scenery) {
        rp_editor_select_only(editor, RP_EDIT_SELECT, drag->start, drag->object_reach);
    } else {
        drag->type = by_hand ? RP_DRAG_PAN : RP_DRAG_BOX;
    }
}

/* With the grid on, a corner of the selection lands on it. */
static void move(RpEditor *editor, const RpPlay *play, RpPoint pointer) {
    RpDrag *drag = &editor->drag;
    RpPoint corner = rp_selection_box(rp_selection(play), play->world).low;
    if (!isfinite(corner.x))
        corner = drag->shift;
    else if (drafts(editor))
        corner = (RpPoint){corner.x + drag->shift.x, corner.y + drag->shift.y};
    RpPoint to = rp_editor_snap(editor, (RpPoint){corner.x + pointer.x - drag->start.x - drag->shift.x,
                                                  corner.y + pointer.y - drag->start.y - drag->shift.y});
    RpPoint by = {to.x - corner.x, to.y - corner.y};
    if (fabs(by.x) + fabs(by.y) < 1e-5) return;
    drag->shift = (RpPoint){drag->shift.x + by.x, drag->shift.y + by.y};
    edit(editor, RP_EDIT_MOVE, by, 0);
}

static void turn_or_scale(RpEditor *editor, RpPoint pointer) {
    RpDrag *drag = &editor->drag;
    RpPoint pivot = drag->pivot;
    bool turns = drag->type == RP_DRAG_TURN;
    double stretch = rp_distance(pivot, pointer) / rp_distance(pivot, drag->start);
    double wanted = turns ? snap_angle(editor, bearing(pivot, pointer) - bearing(pivot, drag->start))
                          : fmax(snap_number(editor, stretch, 0.25), 0.05);
    if (wanted == drag->applied) return;
    edit(editor, turns ? RP_EDIT_TURN : RP_EDIT_SCALE, pivot,
         turns ? rp_wrap_angle(wanted - drag->applied) : wanted / drag->applied);
    drag->applied = wanted;
}

/* The opposite side stays put. With the grid on, the length goes by half its steps. */
static void stretch(RpEditor *editor, RpPoint pointer) {
    RpDrag *drag = &editor->drag;
    double length = rp_distance(drag->side.opposite, drag->side.at);
    double wanted = length + rp_dot(rp_between(drag->start, pointer), drag->side.outward);
    wanted = fmax(snap_number(editor, wanted, editor->grid / 2), fmin(length, THINNEST)) / length;
    if (wanted == drag->applied) return;
    rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_STRETCH, .point = drag->side.opposite,
                                       .value = wanted / drag->applied, .points = &drag->side.at, .point_count = 1});
    drag->applied = wanted;
}

static void follow(RpEditor *editor, const RpPlay *play, RpPoint pointer) {
    RpDrag *drag = &editor->drag;
    drag->has_moved |= has_left_start(editor, drag, pointer);
    if (!drag->has_moved) return;
    if (drag->type == RP_DRAG_PRESS) {
        begin_drag(editor, play);
        rp_view_send(editor->view,
                     rp_command_point(pointer)); /* to be heard once the selection or the hand has changed */
    } else if (drag->type == RP_DRAG_MOVE) {
        move(editor, play, pointer);
    } else if (drag->type == RP_DRAG_TURN || drag->type == RP_DRAG_SCALE) {
        turn_or_scale(editor, pointer);
    } else if (drag->type == RP_DRAG_STRETCH) {
        stretch(editor, pointer);
    } else if (drag->type == RP_DRAG_CORNER) {
        edit(editor, RP_EDIT_CORNER, rp_editor_snap(editor, pointer), drag->grip);
    } else if (drag->type == RP_DRAG_POSE) {
        edit(editor, RP_EDIT_POSE, pointer, drag->object.body.index);
    } else if (drag->type == RP_DRAG_TOOL) {
        move_tool(editor, play, pointer);
    }
}

bool rp_editor_is_over_tray(const RpEditor *editor, const RpPlay *play) {
    RpDragType type = editor->drag.type;
    return (type == RP_DRAG_MOVE || type == RP_DRAG_CORNER || type == RP_DRAG_CARRY) &&
           editor->view->kind == RP_VIEW_WINDOW &&
           rp_rect_holds(editor->tray, rp_camera_to_screen(editor->view->camera, play->controls.pointer));
}

/* All of a drag on the selection or a grip, as one edit. False if it is no such drag. */
static bool edit_of_drag(const RpEditor *editor, const RpPlay *play, RpCommand *edit) {
    const RpDrag *drag = &editor->drag;
    bool removes = rp_editor_is_over_tray(editor, play);
    if (drag->type == RP_DRAG_MOVE)
        *edit = rp_command_do(removes ? RP_EDIT_DELETE : RP_EDIT_MOVE, drag->shift, 0);
    else if (drag->type == RP_DRAG_TURN || drag->type == RP_DRAG_SCALE)
        *edit = rp_command_do(drag->type == RP_DRAG_TURN ? RP_EDIT_TURN : RP_EDIT_SCALE, drag->pivot, drag->applied);
    else if (drag->type == RP_DRAG_CORNER && removes)
        *edit = (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .text = rp_erase_tool.name, .points = &drag->grip_at,
                            .point_count = 1};
    else if (drag->type == RP_DRAG_CORNER)
        *edit = rp_command_do(RP_EDIT_CORNER, rp_editor_snap(editor, play->controls.pointer), drag->grip);
    else
        return false;
    return drag->has_moved;
}

static bool click_selects(const RpEditor *editor, const RpPlay *play) {
    return editor->drag.type == RP_DRAG_TOOL && !editor->drag.has_moved && editor->scope->click_selects &&
           editor->scope->click_selects(editor, play, editor->drag.start);
}

static void reattach(RpEditor *editor, const RpPlay *play) {
    const RpDrag *drag = &editor->drag;
    if (drag->type == RP_DRAG_MOVE) edit(editor, RP_EDIT_REPIN, nowhere, 0);
    if (drag->type != RP_DRAG_END) return;
    RpPoint end = rp_editor_snap(editor, play->controls.pointer);
    rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_END, .point = {drag->grip, 0}, .value = drag->reach,
                                       .points = &end, .point_count = 1});
}

/* A body may have moved on between the press and the release. */
static RpPoint pressed_place(const RpDrag *drag, const RpWorld *world) {
    const RpBody *body = rp_body(world->physics, drag->object.body);
    return body ? rp_to_world(rp_body_pose(body), drag->spot) : drag->start;
}

static void release(RpEditor *editor, const RpPlay *play) {
    const RpDrag *drag = &editor->drag;
    bool clicked = drag->type == RP_DRAG_PRESS || click_selects(editor, play) ||
                   (!drag->has_moved && (drag->type == RP_DRAG_GRAB || drag->grip != RP_NONE));
    RpCommand whole;
    if (drafts(editor) && edit_of_drag(editor, play, &whole)) rp_editor_send(editor, whole);
    if (!drafts(editor) && drag->has_moved && rp_lone_joint(play->world, rp_selection(play))) reattach(editor, play);
    if (drag->type == RP_DRAG_REMOVE && !drag->has_moved)
        rp_editor_send(editor, rp_command_do(RP_EDIT_DELETE, nowhere, 0));
    if (drag->type == RP_DRAG_TOOL && !clicked) release_tool(editor, play->world, play->controls.pointer);
    if ((clicked || drag->type == RP_DRAG_BOX) && !(editor->modifiers & RP_SHIFT))
        rp_view_send(editor->view, rp_command_do(RP_EDIT_DESELECT, nowhere, 0));
    if (clicked)
        rp_view_send(editor->view, rp_command_do(RP_EDIT_SELECT, pressed_place(drag, play->world), drag->object_reach));
    editor->has_clicked = clicked;
    if (drag->type == RP_DRAG_BOX) {
        rp_view_send(editor->view,
                     (RpCommand){RP_COMMAND_DO, RP_EDIT_SELECT_BOX,
                                 .points = (RpPoint[]){drag->start, play->controls.pointer}, .point_count = 2});
    }
    rp_editor_cancel_drag(editor);
}

void rp_editor_hear(RpEditor *editor, const RpPlay *play, const RpCommand *command) {
    bool primary = command->id == RP_ACTION_PRIMARY;
    const char *refusal = ((const RpEditState *)play->state)->refusal.message;
    if (command->type == RP_COMMAND_DO && command->id < RP_EDITS && *refusal)
        rp_view_tell(editor->view, true, "%s", refusal);
    editor->has_used_tool |= command->type == RP_COMMAND_DO && command->id == RP_EDIT_USE && !*refusal;
    /* A carried tool whose tile has gone from the screen was never let go. */
    bool is_stranded = command->type == RP_COMMAND_PRESS && primary && editor->drag.type == RP_DRAG_CARRY;
    if (command->type == RP_COMMAND_CANCEL || is_stranded) rp_editor_cancel_drag(editor);
    if (command->type == RP_COMMAND_PRESS && primary && !editor->drag.type)
        press(editor, play, command->value > 0 ? (float)command->value : rp_view_fingertip(editor->view));
    if (command->type == RP_COMMAND_POINT && editor->drag.type) follow(editor, play, command->point);
    /* Only its tile can tell whether what is carried was let go over a panel. */
    if (command->type == RP_COMMAND_RELEASE && primary && editor->drag.type && editor->drag.type != RP_DRAG_CARRY)
        release(editor, play);
}

/* Dragging a tool from its tile. */

static bool can_be_carried(const RpEditor *editor) {
    RpToolInput input = input_of(editor);
    return rp_tool(editor->tool).group != RP_TOOLS_USE &&
           (input == RP_INPUT_SPAN || input == RP_INPUT_AIM || drafts(editor));
}

static void drop_carried(RpEditor *editor, const RpPlay *play) {
    RpPoint ends[2];
    editor->gestures++;
    editor->drag.reach = rp_view_fingertip(editor->view);
    if (editor->drag.has_moved && !rp_ui_has_pointer(editor->view->ui))
        use_tool(editor, ends, rp_editor_span(editor, play->world, play->controls.pointer, ends));
    rp_editor_take(editor, editor->tool);
}

bool rp_editor_offer(RpEditor *editor, const RpPlay *play, bool is_held, bool is_clicked, int tool) {
    bool is_carried = editor->drag.type == RP_DRAG_CARRY && editor->tool == tool;
    if (is_carried && !is_held) drop_carried(editor, play);
    if (is_carried || !(is_held || is_clicked)) return false;
    int open_group = editor->open_group;
    rp_editor_take(editor, tool);
    if (!is_held) return true;
    editor->open_group = open_group; /* its tile must stay until it is let go */
    RpPoint at = play->controls.pointer;
    float reach = CARRY_STARTS / DRAG_STARTS * rp_view_fingertip(editor->view);
    if (can_be_carried(editor))
        editor->drag = (RpDrag){RP_DRAG_CARRY, at, .start_seen = seen_at(editor, at), .reach = reach, .grip = RP_NONE};
    return true;
}

/* Drafts. */

/* False if there is nothing to show. Its points may be kept in `ends`. */
static bool edit_under_way(const RpEditor *editor, const RpPlay *play, RpPoint ends[2], RpCommand *edit) {
    const RpDrag *drag = &editor->drag;
    if (drag->type != RP_DRAG_TOOL && drag->type != RP_DRAG_CARRY) return edit_of_drag(editor, play, edit);
    RpTool tool = rp_tool(editor->tool);
    *edit = (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .text = tool.name, .points = ends,
                        .point_count = rp_editor_span(editor, play->world, play->controls.pointer, ends)};
    if (drag->type == RP_DRAG_CARRY) return drag->has_moved && !rp_editor_is_over_tray(editor, play);
    if (tool.input == RP_INPUT_STROKE) edit->points = editor->points.items, edit->point_count = editor->points.count;
    return tool.group != RP_TOOLS_USE && edit->point_count > (tool.input == RP_INPUT_STROKE ? 2 : 0) &&
           (drag->has_moved || (tool.is_clicked && !click_selects(editor, play)));
}

const RpWorld *rp_editor_update_draft(RpEditor *editor, const RpPlay *play) {
    RpDraft *draft = &editor->draft;
    RpPoint ends[2];
    RpCommand edit;
    bool was_shown = draft->is_shown;
    draft->is_shown = drafts(editor) && edit_under_way(editor, play, ends, &edit);
    if (!draft->is_shown) return play->world;
    const double numbers[] = {edit.id, edit.point.x, edit.point.y, edit.value};
    uint64_t key = rp_hash_bytes(0, numbers, sizeof numbers);
    if (edit.point_count) key = rp_hash_bytes(key, edit.points, (size_t)edit.point_count * sizeof(RpPoint));
    if (!edit.text) edit.text = "";
    if (!was_shown || key != draft->key) {
        draft->key = key;
        draft->reach = 0;
        *draft->reading = 0;
        editor->scope->make_draft(draft, play, &edit);
    }
    return draft->build.world;
}

void rp_editor_resume(RpView *view, const RpPlay *play) {
    if (rp_world_to_go_back_to(play)) rp_view_send(view, rp_command_do(RP_EDIT_PLAY, nowhere, 0));
}

void rp_editor_watch(RpEditor *editor, const RpPlay *play) {
    if (editor->drag.type == RP_DRAG_TOOL && input_of(editor) == RP_INPUT_FLOW && play->step % FLOW_STEPS == 0)
        use_tool(editor, &play->controls.pointer, 1);
}
