/* The options of the tool in hand, or of the action that has just been done. */
#include "editor/panels.h"

/* True if one has changed. */
static bool show_rows(RpUi *ui, RpProperties table, RpActionOptions *options) {
    bool has_changed = false;
    for (int i = 0; i < table.count; i++) {
        const RpProperty *option = &table.items[i];
        RpLabel label = rp_label_of(option->label ? option->label : option->name);
        has_changed |= option->type == RP_PROPERTY_TEXT
                           ? rp_ui_field(ui, rp_ui_labelled_row(ui, label.text, option->help), option->name,
                                         options->text, sizeof options->text, false) != RP_FIELD_UNCHANGED
                           : rp_ui_property(ui, option, &options->values[i]);
    }
    return has_changed;
}

/* They are too many to step through. Its tool is a bin's first option. */
static void show_bin_tools(RpView *view, RpActionOptions *options) {
    if (!rp_ui_section(view->ui, "All that it can hold", false, true)) return;
    int tools[RP_TOOLS], count = 0;
    for (; rp_bin_tools[count]; count++) tools[count] = rp_sort_tool(count);
    options->values[0] = rp_editor_choose_tool(view, tools, count, (int)options->values[0]);
}

void rp_editor_options(RpEditor *editor, RpRect *room) {
    RpView *view = editor->view;
    RpLastOperation *last = &editor->last_operation;
    if (last->gesture != editor->gestures || (last->was_paused && !view->has_timeline)) last->index = RP_NONE;
    last->was_paused = view->has_timeline;
    const RpOperation *operation = last->index == RP_NONE ? NULL : rp_operation(last->index);
    RpTool tool = rp_tool(editor->tool);
    if (!operation && !tool.options.count) return;

    const char *title = operation ? operation->label : tool.label;
    RpRect own = {room->x, room->y, rp_min(room->width, RP_INSPECTOR_WIDTH), room->height};
    rp_ui_begin_panel(view->ui, (RpPanelSpec){title, own, RP_PANEL_PAPER, .padding = 10});
    RpRect header = rp_ui_header(view->ui, operation ? 30 : 20, 6);
    if (operation &&
        rp_ui_button(view->ui, rp_cut_right(&header, 76, 6), (RpButton){"Done", .look = RP_BUTTON_PRIMARY}))
        last->index = RP_NONE;
    rp_draw_text(view->list, (RpVec){header.x + 2, rp_rect_center(header).y},
                 (RpTextStyle){RP_TEXT_SMALL + 1, RP_INK, RP_BOLD, .max_width = header.width}, rp_label_of(title).text);
    if (!operation)
        show_rows(view->ui, tool.options, &editor->options[editor->tool]);
    else if (last->index != RP_NONE && show_rows(view->ui, operation->options, &editor->operation_options[last->index]))
        rp_editor_operate_again(editor);
    if (!operation && editor->tool == RP_TOOL_PART + RP_PART_BIN) show_bin_tools(view, &editor->options[editor->tool]);
    rp_cut_top(room, rp_ui_end_panel(view->ui).height, 8);
}
