/* The editor's own state, and how its edits are sent. */
#include "editor/editor.h"

#include "editor/world_scope.h"
#include "formats/world_file.h"

#define USUAL_GRID 0.5f /* m */
#define USUAL_DEGREES 15.0f

RpEditor rp_editor_create(RpView *view) {
    RpEditor editor = {view,
                       &rp_world_scope,
                       .grid = USUAL_GRID,
                       .degrees = USUAL_DEGREES,
                       .shape = RP_NONE,
                       .open_group = RP_NONE,
                       .last_operation = {.index = RP_NONE}};
    rp_palette_arrange(&editor.palette);
    for (int i = 0; i < RP_TOOLS; i++) editor.options[i] = rp_action_options_usual(rp_tool(i).options);
    for (int i = 0; i < RP_OPERATIONS; i++)
        editor.operation_options[i] = rp_action_options_usual(rp_operation(i)->options);
    return editor;
}

void rp_editor_drop_stamp(RpEditor *editor) {
    rp_world_destroy(editor->stamp.world);
    editor->stamp.world = NULL;
    rp_array_free(&editor->stamp.text);
}

void rp_editor_forget_comparisons(RpEditor *editor) {
    for (int i = 0; i < editor->comparisons.count; i++) free(editor->comparisons.items[i].marks);
    rp_array_free(&editor->comparisons);
}

void rp_editor_free(RpEditor *editor) {
    rp_editor_forget_comparisons(editor);
    rp_editor_drop_stamp(editor);
    rp_array_free(&editor->points);
    rp_array_free(&editor->clipboard);
    rp_build_free(&editor->draft.build);
    rp_selection_free(&editor->draft.selection);
}

void rp_editor_cancel_drag(RpEditor *editor) {
    editor->drag.type = RP_DRAG_NONE;
    editor->draft.is_shown = false;
    editor->points.count = 0;
}

void rp_editor_take(RpEditor *editor, int tool) {
    editor->tool = tool;
    editor->has_used_tool = false;
    editor->open_group = editor->last_operation.index = RP_NONE;
    rp_editor_drop_stamp(editor);
    rp_editor_cancel_drag(editor);
}

bool rp_editor_take_stamp(RpEditor *editor, const char *name, const RpBytes *text, RpTask *task, RpError *error) {
    RpWorld *world = rp_world_create(1);
    world->task = task;
    if (!rp_world_read(world, name, text->items, (size_t)text->count, error)) {
        rp_world_destroy(world);
        return false;
    }
    RpSelection all = {0};
    rp_select_all(&all, world);
    rp_editor_take(editor, RP_TOOL_HAND);
    editor->stamp = (RpStamp){world, .middle = rp_middle_of(rp_selection_box(&all, world))};
    rp_selection_free(&all);
    bool written = rp_world_write(world, &editor->stamp.text, error);
    if (!written) rp_editor_drop_stamp(editor);
    return written;
}

static void play_cue(const RpEditor *editor, RpEdit edit) {
    RpTool tool = rp_tool(editor->tool);
    bool uses = edit == RP_EDIT_USE;
    if (edit == RP_EDIT_MIRROR || edit == RP_EDIT_FREEZE || (uses && tool.group == RP_TOOLS_JOIN))
        rp_listener_cue(&editor->view->listener, rp_cue(RP_CUE_PRESS));
    else if (edit == RP_EDIT_DUPLICATE || edit == RP_EDIT_PASTE || edit == RP_EDIT_OPERATE ||
             (uses && tool.group != RP_TOOLS_USE && tool.input != RP_INPUT_FLOW))
        rp_listener_cue(&editor->view->listener, rp_cue(RP_CUE_PLACE));
    else if (edit == RP_EDIT_DELETE || (uses && (editor->tool == RP_TOOL_KNIFE || editor->tool == RP_TOOL_ERASE)))
        rp_listener_cue(&editor->view->listener, rp_cue(RP_CUE_REMOVE));
}

void rp_editor_send(RpEditor *editor, RpCommand edit) {
    bool is_work = edit.id != RP_EDIT_GRAB && edit.id != RP_EDIT_OPEN;
    play_cue(editor, edit.id);
    rp_view_send(editor->view, rp_command_mark(is_work ? RP_MARK_WORK : RP_MARK_PLAY, editor->gestures));
    rp_view_send(editor->view, edit);
}

void rp_editor_send_alone(RpEditor *editor, RpCommand edit) {
    editor->gestures++;
    rp_editor_send(editor, edit);
}
