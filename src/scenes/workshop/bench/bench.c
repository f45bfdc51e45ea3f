/* Keys and buttons, and the camera. */
#include "scenes/workshop/bench.h"

#include "formats/text.h"
#include "scenes/viewer/lookout.h"
#include "scenes/workshop/edits/transfer.h"
#include "scenes/workshop/workshop.h"
#include "sim/keys.h"
#include "sim/parts/thruster.h"

#include <stdio.h>
#include <string.h>

#define FOLLOW_MARGIN 0.38 /* of the view, on each side, that a vehicle is kept out of */
#define FORESIGHT 0.5      /* seconds, which makes up for the camera's lag and shows the road ahead */

void rp_bench_tell(RpBench *bench, RpToastKind kind, const char *text) {
    rp_fail(&bench->notice, "%s", text);
    bench->notice_kind = kind;
}

RpBox rp_bench_sight(const RpWorld *world) {
    RpBox view = world->level.view;
    return view.high.x > view.low.x ? view : rp_lookout_start(world->physics).shown;
}

void rp_workshop_look_at(RpView *view, RpBox box) {
    double width = box.high.x - box.low.x, height = fmax(box.high.y - box.low.y, 0.4 * width);
    RpBox roomy = {{box.low.x - 0.25 * width, box.low.y - 0.26 * height},
                   {box.high.x + 0.02 * width, box.high.y + 0.3 * height}};
    view->focus = view->kind == RP_VIEW_PREVIEW ? box : roomy;
    view->take_camera = true;
    RpBench *bench = view->state;
    bench->home = view->focus;
    rp_trails_clear(&bench->trails);
    bench->follows = bench->has_followed = bench->note_closed = false;
}

void rp_bench_open(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->grid == 0) {
        bench->grid = 0.5f;
        bench->degrees = 15;
        bench->shape = RP_NONE;
        view->left_panel = RP_BENCH_EDGE + RP_PALETTE_WIDTH;
    } else {
        bench->is_fresh = true;
        rp_keep_let_go(bench);
    }
    rp_bench_drop_gesture(view, play);
    if (!bench->origin.count) {
        rp_workshop_look_at(view, rp_bench_sight(play->world));
        return;
    }
    rp_edit_add_text(&view->sent, bench->origin.items);
    rp_view_send(view, rp_edit(RP_EDIT_OPEN, (RpPoint){0, 0}, 0));
}

static void sound_edit(RpView *view, RpEdit edit) {
    switch (edit) {
    case RP_EDIT_DRAW:
    case RP_EDIT_PLACE:
    case RP_EDIT_DUPLICATE:
    case RP_EDIT_PASTE: rp_ear_cue(&view->ear, rp_cue(RP_CUE_PLACE)); break;
    case RP_EDIT_JOIN:
    case RP_EDIT_MIRROR:
    case RP_EDIT_FREEZE: rp_ear_cue(&view->ear, rp_cue(RP_CUE_PRESS)); break;
    case RP_EDIT_SLICE:
    case RP_EDIT_DELETE: rp_ear_cue(&view->ear, rp_cue(RP_CUE_REMOVE)); break;
    default: break;
    }
}

void rp_bench_edit(RpView *view, RpEdit edit, RpPoint point, double value) {
    sound_edit(view, edit);
    /* The mark goes before the operands, or an undo would bring them back. */
    RpCommands *sent = &view->sent;
    RpCommand mark =
        rp_command_mark(edit == RP_EDIT_GRAB ? RP_MARK_PLAY : RP_MARK_WORK, ((RpBench *)view->state)->gestures);
    int at = sent->count;
    rp_view_send(view, mark);
    for (; at > 0 && sent->items[at - 1].type == RP_COMMAND_OWN && sent->items[at - 1].id <= RP_EDIT_TEXT; at--)
        sent->items[at] = sent->items[at - 1];
    sent->items[at] = mark;
    rp_view_send(view, rp_edit(edit, point, value));
}

void rp_bench_take(RpBench *bench, int tool) {
    bench->tool = tool;
    bench->gesture.type = RP_GESTURE_NONE;
    bench->path.count = 0;
}

static bool copy(RpView *view, const RpPlay *play) {
    const RpWorkshop *shop = play->state;
    RpBytes text = {0};
    RpError error;
    bool copied = view->clipboard.copy && rp_copy_text(play->world, &shop->selection, &text, &error);
    if (copied) view->clipboard.copy(text.items);
    if (view->clipboard.copy) rp_bench_tell(view->state, RP_TOAST_NOTE, copied ? "Copied" : error.message);
    rp_array_free(&text);
    return copied;
}

static void paste(RpView *view, const RpPlay *play) {
    RpBytes text = {0};
    if (view->clipboard.paste) view->clipboard.paste(&text);
    if (text.count > 0 && text.count <= RP_EDIT_MAX_TEXT) {
        rp_edit_add_text(&view->sent, text.items);
        rp_bench_edit(view, RP_EDIT_PASTE, rp_bench_snap(view->state, play->controls.pointer), 0);
    } else {
        rp_bench_tell(view->state, RP_TOAST_NOTE,
                      text.count ? "The clipboard holds over 32 MB." : "The clipboard is empty.");
    }
    rp_array_free(&text);
}

static void show_dialog(RpView *view, RpDialog dialog) {
    RpBench *bench = view->state;
    if (view->kind != RP_VIEW_WINDOW) return;
    bench->dialog = dialog;
    bench->dialog_is_new = true;
    rp_bench_show_shelf(view, bench->shelf);
    rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
}

void rp_bench_do(RpView *view, const RpPlay *play, int action) {
    RpBench *bench = view->state;
    const RpSelection *selection = &((const RpWorkshop *)play->state)->selection;
    RpBox box = rp_selection_box(selection, play->world);
    bool has_box = box.low.x <= box.high.x;
    RpPoint origin = {0, 0}, beside = {has_box ? box.high.x - box.low.x + 0.25 : 0, 0};
    bench->gestures++;
    if (action == RP_DO_UNDO ? view->undos : action == RP_DO_REDO && view->redos)
        rp_ear_cue(&view->ear, rp_cue(action == RP_DO_UNDO ? RP_CUE_REMOVE : RP_CUE_PLACE));
    switch (action) {
    case RP_TOOL_PART:
        rp_bench_take(bench,
                      bench->tool < RP_TOOL_PART || bench->tool + 1 == RP_TOOLS ? RP_TOOL_PART : bench->tool + 1);
        break;
    case RP_DO_UNDO: rp_view_send(view, (RpCommand){.type = RP_COMMAND_UNDO}); break;
    case RP_DO_REDO: rp_view_send(view, (RpCommand){.type = RP_COMMAND_REDO}); break;
    case RP_DO_DELETE: rp_bench_edit(view, RP_EDIT_DELETE, origin, 0); break;
    case RP_DO_DUPLICATE: rp_bench_edit(view, RP_EDIT_DUPLICATE, rp_bench_snap(bench, beside), 0); break;
    case RP_DO_MIRROR: rp_bench_edit(view, RP_EDIT_MIRROR, has_box ? rp_middle_of(box) : origin, 0); break;
    case RP_DO_FREEZE: rp_bench_edit(view, RP_EDIT_FREEZE, origin, 0); break;
    case RP_DO_SELECT_ALL: rp_view_send(view, rp_edit(RP_EDIT_SELECT_ALL, origin, 0)); break;
    case RP_DO_COPY:
    case RP_DO_CUT:
        if (copy(view, play) && action == RP_DO_CUT) rp_bench_edit(view, RP_EDIT_DELETE, origin, 0);
        break;
    case RP_DO_PASTE: paste(view, play); break;
    case RP_DO_SNAP: bench->snaps = !bench->snaps; break;
    case RP_DO_WORLD:
        bench->shows_world = !bench->shows_world || has_box;
        if (has_box) rp_view_send(view, rp_edit(RP_EDIT_DESELECT, origin, 0));
        break;
    case RP_DO_OPEN: show_dialog(view, RP_DIALOG_OPEN); break;
    case RP_DO_SAVE: show_dialog(view, RP_DIALOG_SAVE); break;
    case RP_DO_FINISH: rp_bench_finish_polygon(view); break;
    default: rp_bench_take(bench, action); break;
    }
}

static bool step_back(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->dialog)
        bench->dialog = RP_DIALOG_NONE;
    else if (bench->gesture.type || bench->path.count)
        rp_bench_drop_gesture(view, play);
    else if (!rp_selection_is_empty(&((const RpWorkshop *)play->state)->selection))
        rp_view_send(view, rp_edit(RP_EDIT_DESELECT, (RpPoint){0, 0}, 0));
    else if (bench->shows_world)
        bench->shows_world = false;
    else
        return false;
    return true;
}

bool rp_bench_intercept(RpView *view, const RpPlay *play, int action) {
    if (action == RP_ACTION_BACK) return step_back(view, play);
    if (action >= RP_COMMON_ACTIONS + RP_HOLD_SPARE_1) return false;
    if (action >= RP_COMMON_ACTIONS) rp_bench_do(view, play, action - RP_COMMON_ACTIONS);
    return action >= RP_COMMON_ACTIONS;
}

static bool take_key(RpView *view, const RpPlay *play, const RpInput *input) {
    RpBench *bench = view->state;
    bool control = input->modifiers & RP_CONTROL;
    if (bench->dialog) return !control && input->key < RP_KEY_ENTER;
    for (RpPartKindId kind = 0; input->modifiers == RP_SHIFT && kind < RP_PART_KINDS; kind++) {
        if (input->key != rp_part_letter(kind)) continue;
        rp_bench_take(bench, RP_TOOL_PART + kind);
        return true;
    }
    /* Commands act here, and not as presses, so that undo and redo can repeat. */
    const RpBinding *binding = rp_keys_match(view->keys, input);
    int action = binding ? binding->action - RP_COMMON_ACTIONS : RP_NONE;
    if (action < RP_DO_UNDO || action >= RP_HOLD_SPARE_1) return false;
    if (!input->repeat || action <= RP_DO_REDO) rp_bench_do(view, play, action);
    return true;
}

bool rp_bench_input(RpView *view, const RpPlay *play, const RpInput *input) {
    ((RpBench *)view->state)->modifiers = input->modifiers;
    if (input->type == RP_INPUT_KEY_DOWN) return take_key(view, play, input);
    const char *ending = input->type == RP_INPUT_DROP ? strrchr(input->text, '.') : NULL;
    if (!ending || !rp_text_same_word(ending, ".json")) return false;
    rp_keep_open(view, play, input->text);
    return true;
}

/* Of what the keys work, the nearest to a point that is free to travel. */
static const RpBody *vehicle_near(const RpWorld *world, RpPoint point) {
    const RpBody *nearest = NULL;
    int joints = rp_joint_slots(world->physics);
    for (int i = 0; i < joints + rp_part_count(world, RP_PART_THRUSTER); i++) {
        const RpJointDef *motor = i < joints ? rp_joint(world->physics, rp_joint_at(world->physics, i)) : NULL;
        const RpThruster *thruster = rp_part(world, RP_PART_THRUSTER, i - joints);
        const RpBody *body = motor && motor->keys                     ? rp_body(world->physics, motor->b)
                             : thruster && thruster->key != RP_ALWAYS ? rp_body(world->physics, thruster->body)
                                                                      : NULL;
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        if (!nearest || rp_distance(body->position, point) < rp_distance(nearest->position, point)) nearest = body;
    }
    return nearest;
}

static double overshoot(double at, double low, double high) {
    double margin = FOLLOW_MARGIN * (high - low);
    return at - rp_clamp_double(at, low + margin, high - margin);
}

/* The camera goes with what is being driven, until the player builds again. */
void rp_bench_watch(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    for (int i = 0; i < play->world->happenings.count; i++)
        if (play->world->happenings.items[i].type == RP_HAPPENING_BLAST) view->shake = 0.5f;
    if (rp_physics_settings(play->world->physics)->gravitation > 0)
        rp_trails_lay(&bench->trails, play->world->physics, play->step);
    if (!bench->follows && !play->world->keys) return;
    const RpBody *vehicle = vehicle_near(play->world, rp_middle_of(view->focus));
    if (!vehicle) return;
    if (!bench->follows && view->kind == RP_VIEW_WINDOW) view->focus = rp_camera_sight(view->camera);
    view->take_camera |= !bench->follows;
    bench->has_followed = true;
    bench->follows = play->world->keys || (!bench->gesture.type && rp_length(vehicle->velocity) > 0.5f);
    RpBox *focus = &view->focus;
    double ahead = vehicle->position.x + FORESIGHT * vehicle->velocity.x;
    RpVec by = {(float)overshoot(ahead, focus->low.x, focus->high.x),
                (float)overshoot(vehicle->position.y, focus->low.y, focus->high.y)};
    *focus = (RpBox){rp_moved(focus->low, by), rp_moved(focus->high, by)};
}

/* A camera that has gone with a vehicle comes back with it. */
void rp_bench_jump(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    rp_bench_drop_gesture(view, play);
    rp_trails_clear(&bench->trails);
    bench->follows = bench->has_followed && vehicle_near(play->world, rp_middle_of(view->focus));
    if (bench->has_followed && !bench->follows) view->focus = bench->home;
}
