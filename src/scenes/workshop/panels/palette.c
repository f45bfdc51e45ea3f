/* The tools, and every kind of part that there is. */
#include "render/picture.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/workshop/panels/panels.h"

#define COLUMNS 5
#define TILE 34.0f
#define PADDING 8.0f
#define HEADING 20.0f
#define ICONS_KEY 0x706172742d69636fu

static const struct {
    const char *title;
    int first, end;
} groups[] = {
    {"USE", 0, RP_TOOL_FIGURE},
    {"DRAW", RP_TOOL_FIGURE, RP_TOOL_JOIN},
    {"JOIN", RP_TOOL_JOIN, RP_TOOL_PART},
    {"PLACE", RP_TOOL_PART, RP_TOOLS},
};

static RpRect tile_at(RpRect area, int index) {
    int row = index / COLUMNS;
    return (RpRect){area.x + TILE * (float)(index % COLUMNS), area.y + TILE * (float)row, TILE, TILE};
}

/* `context` is the group. */
static void paint_icons(RpDrawList *list, RpRect area, const void *context) {
    int group = *(const int *)context;
    for (int tool = groups[group].first; tool < groups[group].end; tool++) {
        RpRect tile = tile_at(area, tool - groups[group].first);
        if (tool < RP_TOOL_PART)
            rp_draw_tool_icon(list, tool, rp_rect_center(tile), 24);
        else
            rp_draw_part_icon(list, tile, tool - RP_TOOL_PART);
    }
}

void rp_bench_palette(RpView *view, RpRect room) {
    RpBench *bench = view->state;
    if (bench->palette_scroll.height > 0) room.height = rp_min(room.height, bench->palette_scroll.height + 2 * PADDING);
    rp_ui_panel(view->ui, room, RP_PANEL_PAPER);
    RpRect window = rp_rect_inset(room, PADDING), rest = rp_scroll_begin(view, &bench->palette_scroll, window);
    for (int group = 0; group < RP_COUNT(groups); group++) {
        RpRect heading = rp_cut_top(&rest, HEADING, 0);
        RpTextStyle style = {11.5f, RP_INK_SOFT, .weight = RP_BOLD};
        rp_draw_text(view->list, (RpVec){heading.x + 5, heading.y + 11}, style, groups[group].title);
        int first = groups[group].first, count = groups[group].end - first, rows = (count + COLUMNS - 1) / COLUMNS;
        RpRect area = rp_cut_top(&rest, TILE * (float)rows, 0);
        for (int tool = first; tool < first + count; tool++) {
            RpToolText text = rp_tool_text(tool);
            RpWords tip = tool < RP_TOOL_PART ? rp_bench_tip(view, tool) : rp_keys_tip(text.title, text.key);
            if (rp_bench_tile(view, tile_at(area, tool - first), tip.text, bench->tool == tool))
                rp_bench_take(bench, tool);
            style = (RpTextStyle){12.5f, RP_INK, RP_BOLD, .align = RP_ALIGN_RIGHT};
            if (bench->tool == tool)
                rp_draw_text(view->list, (RpVec){heading.x + heading.width - 5, heading.y + 11}, style, text.title);
        }
        rp_draw_picture(view->list, area, ICONS_KEY + (uint64_t)group, paint_icons, &group);
    }
    rp_scroll_end(view, &bench->palette_scroll, window, rest);
}
