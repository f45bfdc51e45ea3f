/* The palette: the daily tools as icons, and a row for each other group, which opens to the side with names. */
#include "editor/marks.h"
#include "editor/panels.h"
#include "render/picture.h"
#include "render/shapes.h"

#define COLUMNS 5
#define CHOICE_COLUMNS 8
#define TILE 34.0f
#define ROW 28.0f
#define FLYOUT_COLUMN 158.0f
#define FLYOUT_ROW 38.0f
#define FLYOUT_ROWS 8 /* a longer group has more columns */
#define ICONS_KEY 0x706172742d69636fu

/* Tools, laid out row by row. */
typedef struct Grid {
    const int *tools;
    int count, columns;
    RpVec cell;
} Grid;

static Grid grid_of(const RpEditor *editor, RpPaletteGroup group, int columns, RpVec cell) {
    const int *starts = editor->palette.starts;
    return (Grid){editor->palette.tools + starts[group], starts[group + 1] - starts[group], columns, cell};
}

static float height_of(Grid grid) {
    int rows = (grid.count + grid.columns - 1) / grid.columns;
    return grid.cell.y * (float)rows;
}

static RpRect cell_at(Grid grid, RpRect area, int index) {
    int row = index / grid.columns;
    return (RpRect){area.x + grid.cell.x * (float)(index % grid.columns), area.y + grid.cell.y * (float)row,
                    grid.cell.x, grid.cell.y};
}

static void paint_icons(RpDrawList *list, RpRect area, const void *context) {
    const Grid *grid = context;
    for (int i = 0; i < grid->count; i++) {
        RpRect cell = cell_at(*grid, area, i);
        rp_draw_tool_icon(list, rp_cut_left(&cell, cell.height, 0), grid->tools[i]);
    }
}

static void draw_icons(RpDrawList *list, RpRect area, Grid grid) {
    rp_draw_picture(list, area, rp_hash_bytes(ICONS_KEY, grid.tools, (size_t)grid.count * sizeof(int)), paint_icons,
                    &grid);
}

int rp_editor_choose_tool(RpView *view, const int *tools, int count, int chosen) {
    Grid grid = {tools, count, CHOICE_COLUMNS, {TILE, TILE}};
    RpRect area = rp_ui_row(view->ui, height_of(grid), 0);
    int clicked = chosen;
    for (int i = 0; i < count; i++) {
        RpLabel label = rp_label_of(rp_tool(tools[i]).label);
        if (rp_ui_flat_button(view->ui, cell_at(grid, area, i), label.text, label.text, i == chosen).clicked)
            clicked = i;
    }
    draw_icons(view->list, area, grid);
    return clicked;
}

static bool is_in_hand(const RpEditor *editor, int tool) { return editor->tool == tool && !editor->stamp.world; }

/* Its tooltip keeps clear of `row`. */
static void offer_tool(RpEditor *editor, const RpPlay *play, RpRect row, RpRect cell, int index) {
    RpTool tool = rp_tool(index);
    RpLabel label = rp_label_of(tool.label);
    RpPress press = rp_ui_flat_button(editor->view->ui, cell, label.text, NULL, is_in_hand(editor, index));
    if (press.lit > 0.5f && editor->drag.type != RP_DRAG_CARRY) {
        RpWords tip =
            rp_editor_tip(label.text, rp_editor_tool_key(editor, index), rp_view_words(editor->view, tool.help).text);
        rp_ui_tip(editor->view->ui, (RpRect){row.x, cell.y, row.width, cell.height}, press, tip.text);
    }
    rp_editor_offer(editor, play, press.held, press.clicked, index);
}

static void show_open_group(RpEditor *editor, const RpPlay *play, RpPaletteGroup group) {
    RpView *view = editor->view;
    Grid grid = grid_of(editor, group, COLUMNS, (RpVec){TILE, TILE});
    RpRect heading = rp_ui_row(view->ui, 18, 0), area = rp_ui_row(view->ui, height_of(grid), 0);
    rp_draw_text(view->list, (RpVec){heading.x + 5, heading.y + 10}, (RpTextStyle){12, RP_INK_SOFT, .weight = RP_BOLD},
                 rp_palette_title(group));
    for (int i = 0; i < grid.count; i++) {
        offer_tool(editor, play, area, cell_at(grid, area, i), grid.tools[i]);
        if (is_in_hand(editor, grid.tools[i]))
            rp_draw_text(view->list, (RpVec){heading.x + heading.width - 5, heading.y + 10},
                         (RpTextStyle){12.5f, RP_INK, RP_BOLD, .align = RP_ALIGN_RIGHT},
                         rp_label_of(rp_tool(grid.tools[i]).label).text);
    }
    draw_icons(view->list, area, grid);
}

static void show_row(RpEditor *editor, RpRect row, int group, const char *title, bool is_chosen) {
    RpView *view = editor->view;
    bool is_open = editor->open_group == group;
    if (is_open && !is_chosen) rp_draw_round_rect(view->list, rp_rect_inset(row, 1), 8, RP_PAPER_DIM);
    if (rp_ui_flat_button(view->ui, row, group == RP_PALETTE_LIBRARY ? "My parts" : rp_palette_title(group), NULL,
                          is_chosen)
            .clicked)
        editor->open_group = is_open ? RP_NONE : group;
    if (editor->open_group == group) editor->flyout = (RpVec){row.x + row.width + 14, row.y};
    float middle = rp_rect_center(row).y;
    rp_draw_text(view->list, (RpVec){row.x + ROW + 6, middle},
                 (RpTextStyle){13.5f, RP_INK, RP_BOLD, .max_width = row.width - ROW - 26}, title);
    rp_draw_icon(view->list, RP_ICON_RIGHT, (RpVec){row.x + row.width - 12, middle}, 10, RP_INK_SOFT);
}

/* A row shows its first tool, or the one that is in hand. */
static void show_rows(RpEditor *editor, bool has_library) {
    RpView *view = editor->view;
    RpRect rule = rp_ui_row(view->ui, 7, 0);
    rp_draw_rect(view->list, (RpRect){rule.x + 4, rule.y + 3, rule.width - 8, 1}, RP_PAPER_DIM);
    int shown[RP_PALETTE_GROUPS];
    Grid rows = {shown, RP_PALETTE_GROUPS - RP_PALETTE_MACHINES, 1, {rule.width, ROW}};
    RpRect area = rp_ui_row(view->ui, height_of(rows), 0);
    for (int row = 0; row < rows.count; row++) {
        RpPaletteGroup group = RP_PALETTE_MACHINES + row;
        Grid grid = grid_of(editor, group, 1, rows.cell);
        shown[row] = grid.tools[0];
        for (int i = 0; i < grid.count; i++)
            if (is_in_hand(editor, grid.tools[i])) shown[row] = grid.tools[i];
        bool is_chosen = is_in_hand(editor, shown[row]);
        show_row(editor, cell_at(rows, area, row), group,
                 is_chosen ? rp_label_of(rp_tool(shown[row]).label).text : rp_palette_title(group), is_chosen);
    }
    area.width = ROW;
    draw_icons(view->list, area, rows);
    if (!has_library) return;
    RpRect row = rp_ui_row(view->ui, ROW, 0);
    show_row(editor, row, RP_PALETTE_LIBRARY, "My parts", editor->stamp.world);
    rp_draw_icon_shapes(view->list, rp_keep_part_operation.icon, (RpVec){row.x + ROW / 2, row.y + ROW / 2}, 19);
}

void rp_editor_palette(RpEditor *editor, const RpPlay *play, RpRect room, bool has_library) {
    rp_ui_begin_panel(editor->view->ui, (RpPanelSpec){"palette", room, RP_PANEL_PAPER, .padding = 8});
    for (RpPaletteGroup group = 0; group < RP_PALETTE_MACHINES; group++) show_open_group(editor, play, group);
    show_rows(editor, has_library);
    rp_ui_end_panel(editor->view->ui);
}

void rp_editor_flyout(RpEditor *editor, const RpPlay *play, float floor) {
    if (editor->open_group == RP_NONE || editor->open_group == RP_PALETTE_LIBRARY) return;
    RpView *view = editor->view;
    Grid grid = grid_of(editor, editor->open_group, 1, (RpVec){FLYOUT_COLUMN, FLYOUT_ROW});
    grid.columns = (grid.count + FLYOUT_ROWS - 1) / FLYOUT_ROWS;
    RpRect panel = {editor->flyout.x, 0, FLYOUT_COLUMN * (float)grid.columns + 16, height_of(grid) + 16};
    panel.y = rp_min(editor->flyout.y - 12, floor - panel.height);
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    RpRect area = rp_rect_inset(panel, 8);
    for (int i = 0; i < grid.count; i++) {
        RpRect cell = cell_at(grid, area, i);
        offer_tool(editor, play, area, cell, grid.tools[i]);
        rp_draw_text(view->list, (RpVec){cell.x + FLYOUT_ROW + 6, rp_rect_center(cell).y},
                     (RpTextStyle){RP_TEXT_SMALL, RP_INK, RP_BOLD, .max_width = cell.width - FLYOUT_ROW - 8},
                     rp_label_of(rp_tool(grid.tools[i]).label).text);
    }
    draw_icons(view->list, area, grid);
}
