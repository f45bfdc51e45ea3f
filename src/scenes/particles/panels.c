/* The presets, the knobs and the tools. */
#include "parts/field/art.h"
#include "play/knobs.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "render/world/brush.h"
#include "scenes/particles/view.h"

#include <stdio.h>

#define PANEL_WIDTH 188.0f
#define TOOL_SIDE 60.0f
#define TOOL_COLUMNS 2
#define TOOLS_WIDTH (TOOL_COLUMNS * TOOL_SIDE)
#define TIMELINE_ROOM 48.0f

static const char *const tool_tips[RP_PLAYGROUND_TOOLS] = {
    [RP_ATTRACTOR] = "Pulls particles in",
    [RP_REPELLER] = "Pushes them away",
    [RP_VORTEX] = "Whirls them round",
    [RP_WIND] = "Blows the way that you drag it",
    [RP_GRAVITY] = "They fall the way that you drag it",
    [RP_DRAG] = "Slows them to a crawl",
    [RP_TURBULENCE] = "Churns them into eddies",
    [RP_PAINTS] = "Draw with particles of your own",
    [RP_BURSTS_SHELLS] = "A firework, wherever you click",
    [RP_DRAWS_WALLS] = "Draw a wall, which stops particles and liquids",
    [RP_POURS + RP_LIQUID_WATER] = "Hold to pour. It splashes, and balls float in it",
    [RP_POURS + RP_LIQUID_OIL] = "Hold to pour. It floats on water",
    [RP_POURS + RP_LIQUID_HONEY] = "Hold to pour. It is slow, and sinks",
    [RP_POURS + RP_LIQUID_SAND] = "Hold to pour. It heaps up",
};

static void offer_presets(RpView *view, const RpPlay *play) {
    RpRect row = {RP_CORNER_BAR, 10, view->list->screen.width - RP_CORNER_BAR - 10, 44};
    float width = rp_min((row.width + 4) / RP_PRESETS - 4, 128);
    for (int preset = 0; preset < RP_PRESETS; preset++) {
        char label[24];
        snprintf(label, sizeof label, "%c%s", rp_preset_names[preset][0] - 'a' + 'A', rp_preset_names[preset] + 1);
        RpButton button = {label, .look = RP_BUTTON_DARK, .selected = preset == rp_preset_of(play)};
        if (rp_ui_button(view->ui, rp_cut_left(&row, width, 4), button))
            rp_view_send(view, rp_command_restart(RP_PLAYGROUND_PRESET, preset));
    }
}

/* A button for each choice, two to a row. */
static void offer_choices(RpView *view, const RpPlay *play, RpKnob knob, const char *const labels[4]) {
    int chosen = (int)rp_property_get(&play->scene->knobs.items[knob], play->state, 0);
    RpRect row = {0};
    for (int i = 0; i < 4; i++) {
        if (i % 2 == 0) row = rp_ui_row(view->ui, 30, i ? 10 : 3);
        RpRect rect = rp_rect_column(row, i % 2, 2, 3);
        RpPress press = rp_ui_area(view->ui, rect, labels[i]);
        rp_draw_round_rect(view->list, rect, 8, i == chosen ? RP_ACCENT : rp_fade(RP_PAPER, 0.1f + 0.12f * press.lit));
        rp_draw_text(view->list, rp_rect_center(rect),
                     (RpTextStyle){RP_TEXT_SMALL, i == chosen ? RP_INK : RP_PAPER, RP_BOLD, .align = RP_ALIGN_CENTER},
                     labels[i]);
        if (press.clicked) rp_view_send(view, rp_command_set(knob, i));
    }
}

static float room_for_panels(const RpView *view) { return view->list->screen.height - RP_CORNER_BAR - RP_HINT_BAR; }

static bool has_obstacle(const RpWorld *world) {
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (body && rp_part_owning(world, id).kind == RP_NO_PART &&
            !rp_shape(world->physics, body->first_shape)->spec.sensor)
            return true;
    }
    return false;
}

static void offer_knobs(RpView *view, const RpPlay *play) {
    static const char *const modes[] = {"Points", "Streaks", "Quads", "Ribbons"};
    static const char *const textures[] = {"Puff", "Star", "Flake", "Petal"};
    RpRect room = {RP_EDGE, RP_CORNER_BAR, PANEL_WIDTH, room_for_panels(view)};
    rp_ui_begin_panel(view->ui, (RpPanelSpec){"knobs", room, RP_PANEL_DARK, RP_GAP, .rows = RP_ROWS_STACKED});
    for (RpKnob knob = 0; knob < RP_KNOB_SLIDERS; knob++) rp_knob_row(view, play, knob);
    rp_knob_row(view, play, RP_KNOB_GLOW);
    if (has_obstacle(play->world)) rp_knob_row(view, play, RP_KNOB_BOUNCE);
    offer_choices(view, play, RP_KNOB_MODE, modes);
    if (((const RpPlayground *)play->state)->knobs.mode == RP_AS_QUADS)
        offer_choices(view, play, RP_KNOB_TEXTURE, textures);
    rp_ui_end_panel(view->ui);
}

static void draw_paint_badge(RpDrawList *list, RpVec center, float radius) {
    static const RpColor dabs[] = {RP_RED, RP_ORANGE, RP_YELLOW, RP_GREEN, RP_TEAL, RP_BLUE, RP_VIOLET};
    rp_draw_circle(list, center, radius, RP_PAPER);
    for (int i = 0; i < RP_COUNT(dabs); i++) {
        float along = (float)i / 3 - 1;
        RpVec at = {0.64f * along, 0.36f * sinf((float)RP_PI * along)};
        rp_draw_circle(list, rp_add_scaled(center, at, radius), 0.2f * radius, dabs[i]);
    }
}

static void draw_shell_badge(RpDrawList *list, RpVec center, float radius) {
    rp_draw_circle(list, center, radius, RP_ORANGE);
    for (int i = 0; i < 10; i++) {
        RpVec way = {radius * sinf((float)RP_PI * (float)i / 5), radius * cosf((float)RP_PI * (float)i / 5)};
        rp_draw_capsule(list, rp_add_scaled(center, way, 0.3f), rp_add_scaled(center, way, i % 2 ? 0.52f : 0.74f),
                        0.07f * radius, RP_WHITE);
    }
}

static void draw_wall_badge(RpDrawList *list, RpVec center, float radius) {
    static const RpVec bends[] = {{-0.55f, -0.4f}, {-0.3f, 0.35f}, {0.25f, 0.45f}, {0.58f, -0.15f}};
    rp_draw_circle(list, center, radius, RP_VIOLET);
    for (int i = 1; i < RP_COUNT(bends); i++)
        rp_draw_capsule(list, rp_add_scaled(center, bends[i - 1], radius), rp_add_scaled(center, bends[i], radius),
                        0.13f * radius, RP_WHITE);
}

/* A drop, or for what heaps up a heap. */
static void draw_liquid_badge(RpDrawList *list, RpVec center, float radius, RpLiquidTypeId type) {
    const RpLiquidKind *liquid = &rp_liquid_type(type)->usual;
    RpColor color = rp_world_color(type == RP_LIQUID_OIL ? RP_NIGHT_OIL : liquid->color) | RP_BLACK;
    RpFrame frame = {center, {radius, 0}};
    float half = liquid->repose > 0 ? 0.72f : 0.37f, base = liquid->repose > 0 ? -0.42f : 0;
    rp_draw_circle(list, center, radius, rp_darken(color, 0.15f));
    rp_draw_polygon(
        list,
        (RpVec[]){rp_frame_at(frame, -half, base), rp_frame_at(frame, 0, base + 0.75f), rp_frame_at(frame, half, base)},
        3, RP_WHITE);
    if (liquid->repose == 0) rp_draw_circle(list, rp_frame_at(frame, 0, -0.2f), 0.42f * radius, RP_WHITE);
}

static void draw_badge(RpDrawList *list, RpVec center, float radius, RpPlaygroundTool tool) {
    RpVec axis = tool == RP_WIND ? (RpVec){0, radius} : (RpVec){tool == RP_GRAVITY ? -radius : radius, 0};
    switch (tool) {
    case RP_PAINTS: draw_paint_badge(list, center, radius); break;
    case RP_BURSTS_SHELLS: draw_shell_badge(list, center, radius); break;
    case RP_DRAWS_WALLS: draw_wall_badge(list, center, radius); break;
    case RP_PLAYGROUND_TOOLS: rp_draw_icon(list, RP_ICON_TRASH, center, 1.6f * radius, RP_PAPER); break;
    default:
        if (tool >= RP_POURS)
            draw_liquid_badge(list, center, radius, (RpLiquidTypeId)(tool - RP_POURS));
        else
            rp_draw_field_badge(list, center, axis, (RpFieldEffect)tool);
    }
}

/* And under them, the button that clears their work. */
static void offer_tools(RpView *view, const RpPlay *play) {
    const RpPlayground *playground = play->state;
    enum { ROWS = RP_PLAYGROUND_TOOLS / TOOL_COLUMNS + 1 };
    float pitch = rp_min((room_for_panels(view) - TIMELINE_ROOM - 12) / ROWS, TOOL_SIDE);
    RpRect panel = {view->list->screen.width - TOOLS_WIDTH - 22, RP_CORNER_BAR, TOOLS_WIDTH + 12, ROWS * pitch + 12};
    RpRect inside = rp_rect_inset(panel, 6), row = {0};
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    for (RpPlaygroundTool tool = 0; tool <= RP_PLAYGROUND_TOOLS; tool++) {
        bool clears = tool == RP_PLAYGROUND_TOOLS;
        int action = clears ? RP_PLAYGROUND_CLEAR : rp_playground_action_of(tool);
        const char *about = rp_action(play->scene, action).about, *label = clears ? "Clear" : about;
        if (tool % TOOL_COLUMNS == 0) row = rp_cut_top(&inside, pitch, 0);
        RpRect rect = rp_cut_left(&row, clears ? row.width : TOOL_SIDE, 0);
        RpPress press = rp_ui_area(view->ui, rect, label);
        rp_ui_tip(view->ui, rect, press, rp_view_tip(view, clears ? about : tool_tips[tool], action).text);
        rp_draw_round_rect(view->list, rect, 9, rp_fade(RP_PAPER, tool == playground->tool ? 0.24f : 0.1f * press.lit));
        RpRect caption = rp_cut_bottom(&rect, 20, 0);
        draw_badge(view->list, rp_add(rp_rect_center(rect), (RpVec){0, 2}), rp_min(rect.height / 2 - 1, 16), tool);
        rp_draw_text(view->list, rp_rect_center(caption),
                     (RpTextStyle){13, RP_PAPER, RP_BOLD, .align = RP_ALIGN_CENTER}, label);
        if (press.clicked) rp_view_tap(view, action);
    }
}

/* What a click would do. */
static void draw_pointer(RpView *view, const RpPlay *play) {
    const RpPlayground *playground = play->state;
    if (!view->has_pointer || rp_ui_has_pointer(view->ui) || rp_play_holds(play, 0, RP_ACTION_PRIMARY)) return;
    const RpBody *pointed = rp_body(play->world->physics, rp_playground_pointed(play));
    if (pointed)
        rp_draw_ring(view->list, rp_camera_to_screen(view->camera, pointed->position),
                     rp_camera_length(view->camera, 0.5f), 2, RP_PAPER);
    else
        draw_badge(view->list, rp_add(rp_camera_to_screen(view->camera, play->controls.pointer), (RpVec){20, 22}), 9,
                   playground->tool);
}

static void draw_invitation(RpDrawList *list, const char *text) {
    RpTextStyle style = {RP_TEXT_BODY, RP_PAPER, .align = RP_ALIGN_CENTER};
    RpVec middle = {(list->screen.width + PANEL_WIDTH - TOOLS_WIDTH) / 2, RP_CORNER_BAR + 18};
    rp_draw_label(list, middle, style, (RpPlate){rp_fade(RP_NIGHT, 0.85f), 14, 32, 16}, text);
}

static const char *advice(const RpPlay *play) {
    const RpPlayground *playground = play->state;
    if (playground->tool == RP_DRAWS_WALLS && rp_playground_wall_pieces(play->world) >= RP_MAX_WALL_PIECES)
        return "That is all the wall that there is. Rub some out.";
    if (playground->tool >= RP_POURS && play->world->liquid->drops.count >= RP_MAX_POURED)
        return "That is all the liquid that there is. Clear it to pour more.";
    if (playground->tool >= RP_POURS && playground->knobs.gravity == 0)
        return "Nothing falls here until you turn up Gravity.";
    return playground->placed ? NULL : rp_world_text(play->world, play->world->level.hint);
}

void rp_playground_claim_sides(RpView *view) {
    const RpPlaygroundView *look = view->state;
    view->left_panel = look->hides_panels ? 0 : RP_EDGE + PANEL_WIDTH;
    view->side_panel = look->hides_panels ? 0 : TOOLS_WIDTH + 22;
}

void rp_playground_overlay(RpView *view, const RpPlay *play) {
    const RpPlaygroundView *look = view->state;
    const RpPlayground *playground = play->state;
    rp_playground_claim_sides(view);
    if (!look->hides_panels) {
        offer_presets(view, play);
        offer_knobs(view, play);
        offer_tools(view, play);
        const char *text = advice(play);
        if (text) draw_invitation(view->list, text);
    }
    draw_pointer(view, play);
    if (playground->tool == RP_PAINTS) {
        rp_view_hint_keys(view, "Drag", "Paint");
    } else if (playground->tool == RP_BURSTS_SHELLS) {
        rp_view_hint(view, RP_ACTION_PRIMARY, "Let off a firework");
    } else if (playground->tool == RP_DRAWS_WALLS) {
        rp_view_hint_keys(view, "Drag", "Draw a wall");
        rp_view_hint(view, RP_ACTION_SECONDARY, "Rub it out");
    } else if (playground->tool >= RP_POURS) {
        rp_view_hint(view, RP_ACTION_PRIMARY, "Hold to pour");
        rp_view_hint(view, RP_PLAYGROUND_CLEAR, "Clear");
    } else {
        rp_view_hint(view, RP_ACTION_PRIMARY, "Place a field");
        rp_view_hint_keys(view, "Drag", "Move it");
        rp_view_hint(view, RP_ACTION_SECONDARY, "Remove it");
    }
    rp_view_hint(view, RP_PLAYGROUND_NEXT_PRESET, "Next preset");
    rp_view_hint(view, RP_PLAYGROUND_PANELS, look->hides_panels ? "Show panels" : "Hide panels");
}
