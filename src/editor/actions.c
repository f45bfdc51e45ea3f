/* What the editor's keys, buttons and menu ask for. gestures.c follows the pointer. */
#include "editor/clipping.h"
#include "editor/editor.h"
#include "editor/going_back.h"
#include "editor/looks.h"
#include "formats/file_kind.h"
#include "formats/text.h"

#define CLICK_TRAVEL 5.0f /* units */

static const RpPoint nowhere = {0, 0};

static const RpAction actions[RP_DO_OPERATION - RP_DO_NEXT_PART] = {
    {"part", "T", .about = "Next part"},
    [RP_DO_UNDO - RP_DO_NEXT_PART] = {"undo", "Ctrl+Z", .about = "Undo"},
    [RP_DO_REDO - RP_DO_NEXT_PART] = {"redo", "Ctrl+Y or Ctrl+Shift+Z", .about = "Redo"},
    [RP_DO_SELECT_ALL - RP_DO_NEXT_PART] = {"select_all", "Ctrl+A", .about = "Select all"},
    [RP_DO_PASTE - RP_DO_NEXT_PART] = {"paste", "Ctrl+V", .about = "Paste"},
    [RP_DO_SNAP - RP_DO_NEXT_PART] = {"snap", "Ctrl+G", .about = "Snap to a grid"},
    [RP_DO_WORLD - RP_DO_NEXT_PART] = {"world", "Ctrl+E", .about = "Edit the world", .keywords = "settings"},
    [RP_DO_FINISH - RP_DO_NEXT_PART] = {"finish", "Enter", .about = "Close a polygon"},
    [RP_DO_GO_BACK -
        RP_DO_NEXT_PART] = {"go_back", "Tab", .about = "Go back", .keywords = "stop reset return start rewind try"},
    [RP_DO_STRESS - RP_DO_NEXT_PART] = {"stress", "Ctrl+T", .about = "Show stress", .keywords = "force tension strain"},
    [RP_DO_SEARCH - RP_DO_NEXT_PART] = {"search", "/ or Ctrl+K", .about = "Search"},
};

RpAction rp_editor_action(int action) {
    if (action >= RP_DO_OPERATION) {
        const RpOperation *operation = rp_operation(action - RP_DO_OPERATION);
        return (RpAction){operation->name, operation->key, operation->label, .options = operation->options};
    }
    if (action >= RP_DO_NEXT_PART) return actions[action - RP_DO_NEXT_PART];
    RpTool tool = rp_tool(action);
    return (RpAction){tool.name, tool.key, .about = tool.label, .options = tool.options};
}

static bool copy(RpEditor *editor, const RpPlay *play) {
    RpError error;
    bool copied = rp_copy_text(play->world, rp_selection(play), &editor->clipboard, &error);
    if (copied && editor->view->clipboard.copy) editor->view->clipboard.copy(editor->clipboard.items);
    rp_view_tell(editor->view, !copied, "%s", copied ? "Copied" : error.message);
    return copied;
}

void rp_editor_paste(RpEditor *editor, RpPoint at) {
    editor->gestures++;
    RpBytes *text = &editor->clipboard;
    RpError error = {"The clipboard is empty."};
    if (editor->view->clipboard.paste) {
        rp_bytes_cut(text, 0);
        editor->view->clipboard.paste(text, &error);
    }
    if (!text->count)
        rp_view_tell(editor->view, true, "%s", error.message);
    else if (text->count > RP_EDIT_MAX_TEXT || !rp_text_is_utf8(text->items))
        rp_view_tell(editor->view, true, "The clipboard must hold a world file of at most 32 MB, in UTF-8.");
    else
        rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_PASTE, .point = rp_editor_snap(editor, at),
                                           .text = text->items});
}

/* From a script. */
static void take_options(const RpEditor *editor, RpProperties table, RpActionOptions *options) {
    if (editor->view->pressed_with) rp_action_options_read(table, editor->view->pressed_with, options, &(RpError){0});
}

static void send_operation(RpEditor *editor, int index) {
    const RpOperation *operation = rp_operation(index);
    RpBytes words = {0};
    rp_bytes_add_text(&words, operation->name);
    rp_action_options_write(operation->options, &editor->operation_options[index], &words);
    rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPERATE, .text = words.items});
    rp_array_free(&words);
}

static void operate(RpEditor *editor, const RpPlay *play, int index) {
    const RpOperation *operation = rp_operation(index);
    RpActionOptions *options = &editor->operation_options[index];
    bool suits = rp_operation_suits(index, play->world, rp_selection(play));
    if (operation->suggest && suits) operation->suggest(play->world, rp_selection(play), options);
    take_options(editor, operation->options, options);
    if (operation->options.count && suits)
        editor->last_operation = (RpLastOperation){index, editor->gestures, editor->view->undos, .was_paused = false};
    send_operation(editor, index);
}

void rp_editor_operate_again(RpEditor *editor) {
    if (editor->view->undos > editor->last_operation.undos)
        rp_view_send(editor->view, (RpCommand){.type = RP_COMMAND_UNDO});
    editor->last_operation.gesture = ++editor->gestures;
    send_operation(editor, editor->last_operation.index);
}

static void go_back(RpEditor *editor, const RpPlay *play) {
    RpView *view = editor->view;
    view->clock_request = RP_CLOCK_PAUSE;
    rp_editor_cancel_drag(editor);
    if (!rp_world_to_go_back_to(play)) return;
    rp_particles_clear(&view->particles);
    rp_listener_cue(&view->listener, rp_cue(RP_CUE_PRESS));
    /* An autosave of the wreck would be of no use, but a world that was only looked at needs none. */
    rp_view_send(view, rp_command_mark(view->edits ? RP_MARK_WORK : RP_MARK_PLAY, editor->gestures));
    rp_view_send(view, rp_command_do(RP_EDIT_GO_BACK, nowhere, 0));
}

static void open_popup(RpEditor *editor, RpEditorPopupType type) {
    if (editor->view->kind != RP_VIEW_WINDOW) return;
    editor->popup = (RpEditorPopup){type, true, editor->popup.at, .point = editor->popup.point};
    editor->open_group = RP_NONE;
    rp_view_send(editor->view, (RpCommand){.type = RP_COMMAND_CANCEL});
}

static void act(RpEditor *editor, const RpPlay *play, int action) {
    const RpSelection *selection = rp_selection(play);
    RpBox box = rp_selection_box(selection, play->world);
    bool has_box = box.low.x <= box.high.x;
    RpPoint beside = {has_box ? box.high.x - box.low.x + 0.25 : 0, 0};
    editor->gestures++;
    if (action == RP_DO_UNDO ? editor->view->undos : action == RP_DO_REDO && editor->view->redos)
        rp_listener_cue(&editor->view->listener, rp_cue(action == RP_DO_UNDO ? RP_CUE_REMOVE : RP_CUE_PLACE));
    switch (action) {
    case RP_DO_NEXT_PART:
        rp_editor_take(editor,
                       editor->tool < RP_TOOL_PART || editor->tool + 1 == RP_TOOLS ? RP_TOOL_PART : editor->tool + 1);
        break;
    case RP_DO_UNDO: rp_view_send(editor->view, (RpCommand){.type = RP_COMMAND_UNDO}); break;
    case RP_DO_REDO: rp_view_send(editor->view, (RpCommand){.type = RP_COMMAND_REDO}); break;
    case RP_DO_DELETE: rp_editor_send(editor, rp_command_do(RP_EDIT_DELETE, nowhere, 0)); break;
    case RP_DO_DUPLICATE:
        rp_editor_send(editor, rp_command_do(RP_EDIT_DUPLICATE, rp_editor_snap(editor, beside), 0));
        break;
    case RP_DO_MIRROR:
        rp_editor_send(editor, rp_command_do(RP_EDIT_MIRROR, has_box ? rp_middle_of(box) : nowhere, 0));
        break;
    case RP_DO_FREEZE: rp_editor_send(editor, rp_command_do(RP_EDIT_FREEZE, nowhere, 0)); break;
    case RP_DO_SELECT_ALL: rp_view_send(editor->view, rp_command_do(RP_EDIT_SELECT_ALL, nowhere, 0)); break;
    case RP_DO_COPY:
    case RP_DO_CUT:
        if (copy(editor, play) && action == RP_DO_CUT)
            rp_editor_send(editor, rp_command_do(RP_EDIT_DELETE, nowhere, 0));
        break;
    case RP_DO_PASTE: rp_editor_paste(editor, play->controls.pointer); break;
    case RP_DO_GO_BACK: go_back(editor, play); break;
    case RP_DO_STRESS: editor->shows_stress = !editor->shows_stress; break;
    case RP_DO_SEARCH: open_popup(editor, RP_EDITOR_SEARCH); break;
    case RP_DO_KEEP_PART: editor->wants_part_kept = true; break;
    case RP_DO_SNAP: editor->snaps = !editor->snaps; break;
    case RP_DO_WORLD:
        editor->shows_world = !editor->shows_world || has_box;
        if (has_box) rp_view_send(editor->view, rp_command_do(RP_EDIT_DESELECT, nowhere, 0));
        break;
    case RP_DO_FINISH: rp_editor_close_polygon(editor); break;
    default:
        if (action >= RP_DO_OPERATION) {
            operate(editor, play, action - RP_DO_OPERATION);
        } else {
            rp_editor_take(editor, action);
            take_options(editor, rp_tool(action).options, &editor->options[action]);
        }
        break;
    }
}

static bool step_back(RpEditor *editor, const RpPlay *play) {
    if (editor->popup.type)
        editor->popup.type = RP_EDITOR_NO_POPUP;
    else if (editor->open_group != RP_NONE)
        editor->open_group = RP_NONE;
    else if (editor->last_operation.index != RP_NONE)
        editor->last_operation.index = RP_NONE;
    else if (editor->stamp.world)
        rp_editor_drop_stamp(editor);
    else if (editor->drag.type || editor->points.count)
        rp_editor_cancel_drag(editor);
    else if (!rp_selection_is_empty(rp_selection(play)))
        rp_view_send(editor->view, rp_command_do(RP_EDIT_DESELECT, nowhere, 0));
    else if (editor->shows_world)
        editor->shows_world = false;
    else
        return false;
    return true;
}

bool rp_editor_intercept(RpEditor *editor, const RpPlay *play, int action) {
    if (action == RP_ACTION_BACK) return step_back(editor, play);
    int own = action - RP_COMMON_ACTIONS;
    if (own < 0 || own >= RP_EDITOR_ACTIONS) return false;
    act(editor, play, own);
    return true;
}

/* A right click opens the menu, for what it is on. A right drag is left to pan. */
static void follow_right_button(RpEditor *editor, const RpPlay *play, const RpInput *input) {
    RpEditorPopup *popup = &editor->popup;
    bool is_right = input->button == RP_MOUSE_RIGHT;
    if (input->type == RP_INPUT_BUTTON_DOWN && is_right)
        popup->at = input->pointer, popup->is_armed = !editor->drag.type && !editor->points.count;
    popup->is_armed &= rp_length(rp_sub(input->pointer, popup->at)) < CLICK_TRAVEL;
    if (input->type != RP_INPUT_BUTTON_UP || !is_right || !popup->is_armed) return;
    float reach = rp_view_fingertip(editor->view);
    popup->point = rp_camera_to_world(editor->view->camera, popup->at);
    RpObject object = rp_pick_for_press(play->world, popup->point, &reach);
    const RpSelection *selection = rp_selection(play);
    bool is_among = !rp_is_object(object) && selection->bodies.count + selection->parts.count > 1 &&
                    rp_box_holds(rp_selection_box(selection, play->world), popup->point);
    if (!is_among && !rp_selection_has(selection, object))
        rp_editor_select_only(editor, RP_EDIT_SELECT, popup->point, reach);
    open_popup(editor, RP_EDITOR_MENU);
}

static void drop_picture(RpEditor *editor, const RpInput *drop) {
    RpView *view = editor->view;
    RpBytes text = {0};
    RpError error;
    editor->gestures++;
    if (rp_picture_edit_text(drop->text, &text, &error))
        rp_editor_send(editor,
                       (RpCommand){RP_COMMAND_DO, RP_EDIT_PICTURE, .value = rp_view_fingertip(view),
                                   .point = rp_camera_to_world(view->camera, drop->pointer), .text = text.items});
    else
        rp_view_tell(view, true, "%s", error.message);
    rp_array_free(&text);
}

bool rp_editor_input(RpEditor *editor, const RpPlay *play, const RpInput *input) {
    editor->modifiers = input->modifiers;
    if (input->type == RP_INPUT_DROP && rp_file_kind(input->text) == RP_FILE_IMAGE) {
        drop_picture(editor, input);
        return true;
    }
    if (input->type >= RP_INPUT_POINTER && input->type <= RP_INPUT_BUTTON_UP) follow_right_button(editor, play, input);
    if (input->type == RP_INPUT_KEY_DOWN && input->key != RP_KEY_ESCAPE) {
        /* The first letters of a search may come before its field is there. */
        if (editor->popup.type == RP_EDITOR_SEARCH) return true;
        editor->popup.type = RP_EDITOR_NO_POPUP;
    }
    if (input->type != RP_INPUT_KEY_DOWN) return false;
    for (RpPartKindId kind = 0; input->modifiers == RP_SHIFT && kind < RP_PART_KINDS; kind++) {
        if (!input->key || input->key != rp_part_letter(kind)) continue;
        rp_editor_take(editor, RP_TOOL_PART + kind);
        return true;
    }
    /* These act here, and not as presses, so that undo and redo can repeat. */
    const RpBinding *binding = rp_keys_match(editor->view->keys, input);
    int action = binding ? binding->action - RP_COMMON_ACTIONS : RP_NONE;
    if (action < RP_DO_UNDO || action >= RP_EDITOR_ACTIONS) return false;
    if (!input->repeat || action <= RP_DO_REDO) act(editor, play, action);
    return true;
}
