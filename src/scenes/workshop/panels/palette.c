/* The tools, and every kind of part that there is. */
#include "draw/picture.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/world/art.h"
#include "scenes/workshop/bench.h"
#include "scenes/workshop/edits/make.h"

#include <stdio.h>

#define COLUMNS 5
#define TILE 34.0f
#define PADDING 8.0f
#define HEADING 20.0f
#define SCROLL_A_NOTCH 48.0f
#define PORTRAIT_STEPS 20 /* for flames and the like to get going */
#define FAINT 150         /* the alpha of a glow or a streak, which an icon need not show whole */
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

RpRect rp_scroll_begin(RpView *view, RpScroll *scroll, RpRect window) {
    scroll->offset -= SCROLL_A_NOTCH * rp_ui_wheel(view->ui, window);
    scroll->offset = rp_clamp(scroll->offset, 0, rp_max(scroll->height - window.height, 0));
    rp_draw_push_clip(view->list, window);
    return rp_rect_moved(window, 0, -scroll->offset);
}

/* A click on the bar scrolls too, for those with no wheel. */
void rp_scroll_end(RpView *view, RpScroll *scroll, RpRect window, RpRect rest) {
    rp_draw_pop_clip(view->list);
    scroll->height = rest.y + scroll->offset - window.y;
    if (scroll->height <= window.height + 1) return;
    RpRect bar = {window.x + window.width, window.y, PADDING, window.height};
    float share = window.height / scroll->height;
    RpPress press = rp_ui_area(view->ui, bar, "scroll");
    if (press.held || press.clicked) scroll->offset = (rp_ui_pointer(view->ui).y - bar.y) / share - window.height / 2;
    float top = bar.y + share * rp_clamp(scroll->offset, 0, scroll->height - window.height);
    rp_draw_round_rect(view->list, (RpRect){bar.x + 2, top, 4, share * bar.height}, 2,
                       rp_fade(RP_INK_SOFT, 0.5f + press.lit / 2));
}

bool rp_bench_tile(RpView *view, RpRect rect, const char *tip, bool selected) {
    RpPress press = rp_ui_area(view->ui, rect, tip);
    RpColor color = selected ? RP_YELLOW : rp_fade(RP_PAPER_DIM, press.lit);
    if (selected || press.lit > 0.02f) rp_draw_round_rect(view->list, rp_rect_inset(rect, 1), 8, color);
    if (selected) rp_draw_round_rect_outline(view->list, rp_rect_inset(rect, 1), 8, 1.5f, rp_darken(RP_YELLOW, 0.35f));
    rp_ui_tip(view->ui, rect, press, tip);
    return press.clicked;
}

bool rp_bench_action_tile(RpView *view, const RpPlay *play, RpRect rect, int action, bool selected, bool enabled) {
    bool clicked = rp_bench_tile(view, rect, rp_bench_tip(view, action).text, selected) && enabled;
    rp_draw_tool_icon(view->list, action, rp_rect_center(rect), 22);
    if (!enabled) rp_draw_round_rect(view->list, rp_rect_inset(rect, 3), 8, rp_fade(RP_PAPER, 0.7f));
    if (clicked) rp_bench_do(view, play, action);
    return clicked;
}

static RpRect tile_at(RpRect area, int index) {
    int row = index / COLUMNS;
    return (RpRect){area.x + TILE * (float)(index % COLUMNS), area.y + TILE * (float)row, TILE, TILE};
}

/* Round all that a world draws, found by drawing it. */
static RpBox drawn_box(const RpWorld *world, const RpParticles *particles) {
    RpDrawList *list = rp_draw_create(NULL);
    RpCamera camera = {list->screen, {0, 0}, 30, {0, 0}};
    rp_draw_world(list, &camera, world, 1);
    rp_draw_particles(list, &camera, particles, 1);
    RpBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < list->vertices.count; i++)
        if (rp_color_alpha(list->vertices.items[i].color) > FAINT)
            box = rp_box_union(box, rp_box_around(rp_camera_to_world(&camera, list->vertices.items[i].at), 0));
    rp_draw_destroy(list);
    return isfinite(box.low.x) ? rp_box_union(box, rp_box_around(rp_middle_of(box), 0.2))
                               : rp_box_around((RpPoint){0, 0}, 1);
}

/* A part's icon is the part itself, so a new kind needs none drawn. */
static void paint_part(RpDrawList *list, RpRect tile, RpPartKindId kind) {
    RpWorld *world = rp_world_create(1);
    RpSettings weightless = rp_default_settings();
    weightless.gravity = (RpVec){0, 0};
    rp_physics_set_settings(world->physics, &weightless);
    RpParticles particles = {0};
    RpError error;
    if (!rp_make_part(world, kind, (RpPoint){0, 0}, (RpPoint){0, 0}, &error))
        rp_draw_icon(list, RP_ICON_STAR, rp_rect_center(tile), 20, RP_INK);
    for (int step = 0; step < PORTRAIT_STEPS && !rp_body_count(world->physics); step++) {
        rp_world_step(world, NULL);
        rp_particles_follow(&particles, world);
    }
    RpSelection all = {0};
    rp_select_all(&all, world);
    RpBox box = drawn_box(world, &particles), own = rp_selection_box(&all, world);
    double size = fmin(fmax(own.high.x - own.low.x, own.high.y - own.low.y), 3.2), spare = 0.6 * size;
    /* What a part throws out, such as a stream of air, must not make a speck of it. */
    if (all.bodies.count) {
        RpBox near = rp_box_around(rp_middle_of(own), spare);
        box = (RpBox){{fmax(box.low.x, near.low.x), fmax(box.low.y, near.low.y)},
                      {fmin(box.high.x, near.high.x), fmin(box.high.y, near.high.y)}};
    }
    RpCamera camera = rp_camera_fitting(rp_rect_inset(tile, 3), box, false);
    /* What glows needs the dark. */
    if (rp_particles_count(&particles) || kind == RP_PART_BULLET)
        rp_draw_round_rect(list, rp_rect_inset(tile, 3), 7, RP_INK);
    rp_draw_push_clip(list, rp_rect_inset(tile, 2));
    rp_draw_world(list, &camera, world, 1);
    rp_draw_particles(list, &camera, &particles, 1);
    rp_draw_pop_clip(list);
    rp_selection_free(&all);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

/* `context` is the group. */
static void paint_icons(RpDrawList *list, RpRect area, const void *context) {
    int group = *(const int *)context;
    for (int tool = groups[group].first; tool < groups[group].end; tool++) {
        RpRect tile = tile_at(area, tool - groups[group].first);
        if (tool < RP_TOOL_PART)
            rp_draw_tool_icon(list, tool, rp_rect_center(tile), 24);
        else
            paint_part(list, tile, tool - RP_TOOL_PART);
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
