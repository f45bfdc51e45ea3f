/* What lies over the charges: the panel, the examples, what the pointer reads, and the hints. */
#include "play/grab.h"
#include "play/knobs.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/charges/view.h"
#include "ui/ui.h"

#include <stdio.h>

/* The panel at the side: the tools, the next charge, what is shown, and the example's own figure. */

#define PADDING 14.0f
#define TOOL 42.0f
#define TOGGLE 32.0f
#define SMALL_GAP 6.0f
#define FIGURE 50.0f
#define FULL_TEMPERATURE 200.0f /* J/kg */

/* On a low screen they share a row. */
static void draw_tools(RpView *view, const RpPlay *play, bool is_low) {
    static const RpIcon icons[] = {RP_ICON_PLUS, RP_ICON_MINUS, RP_ICON_PIN, RP_ICON_SWAP, RP_ICON_TRASH};
    for (int first = 0, across = is_low ? 5 : 2; first < RP_COUNT(icons); first += across++) {
        RpRect row = rp_ui_row(view->ui, TOOL, SMALL_GAP);
        for (int i = 0; i < across; i++) {
            int tool = RP_CHARGES_POSITIVE + first + i;
            RpWords tip = rp_view_tip(view, rp_action(play->scene, tool).about, tool);
            RpButton button = {.icon = icons[first + i],
                               .look = RP_BUTTON_DARK,
                               .tip = tip.text,
                               .selected = (int)((const RpCharges *)play->state)->tool == tool};
            if (rp_ui_button(view->ui, rp_rect_column(row, i, across, SMALL_GAP), button)) rp_view_tap(view, tool);
        }
    }
}

static void draw_section(RpUi *ui, const char *caption) {
    rp_ui_row(ui, RP_GAP, 0);
    rp_ui_caption(ui, caption);
}

/* Returns where the panel is. */
static RpRect draw_controls(RpView *view, const RpPlay *play, RpRect room) {
    RpChargesView *look = view->state;
    RpUi *ui = view->ui;
    bool is_low = view->list->screen.height < RP_MIN_HEIGHT - 1;
    rp_ui_begin_panel(ui, (RpPanelSpec){"charges", room, RP_PANEL_DARK, PADDING, .rows = RP_ROWS_STACKED});
    if (!is_low) rp_ui_caption(ui, "TOOL");
    draw_tools(view, play, is_low);
    if (!is_low) draw_section(ui, "NEW CHARGES");
    for (int knob = 0; knob < play->scene->knobs.count; knob++) rp_knob_row(view, play, knob);
    if (!is_low) draw_section(ui, "SHOW");
    rp_ui_toggle(ui, rp_ui_row(ui, TOGGLE, 2), "Field lines", &look->lines);
    rp_ui_toggle(ui, rp_ui_row(ui, TOGGLE, 2), "Potential", &look->map);
    rp_ui_toggle(ui, rp_ui_row(ui, TOGGLE, 2), "Trails", &look->trails_shown);
    return rp_ui_end_panel(ui);
}

/* A large figure, and a small note at the other end of its row. */
static void draw_figure(RpDrawList *list, RpRect rect, const char *figure, const char *note) {
    float y = rp_rect_center(rect).y;
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    float room = rect.width - rp_draw_text(list, (RpVec){rect.x + rect.width, y}, style, note) - SMALL_GAP;
    style = (RpTextStyle){.size = RP_TEXT_HEADING, .color = RP_YELLOW, .weight = RP_BOLD};
    style.size = rp_text_size_within(list, style, figure, room);
    rp_draw_text(list, (RpVec){rect.x, y}, style, figure);
}

static void draw_goals(const RpView *view, const RpSteering *game, RpRect rect) {
    char goals[32], best[32];
    snprintf(goals, sizeof goals, "%d goal%s", game->goals, game->goals == 1 ? "" : "s");
    if (rp_view_assist(view))
        snprintf(best, sizeof best, "no record");
    else
        snprintf(best, sizeof best, "best %.0f", fmax(view->best_before, game->goals));
    draw_figure(view->list, rect, goals, best);
}

static void draw_rebounds(RpDrawList *list, const RpDetector *detector, RpRect rect) {
    char back[32], all[32];
    snprintf(back, sizeof back, "%d back", rp_detector_count(detector, 91));
    snprintf(all, sizeof all, "of %d", rp_detector_count(detector, 0));
    draw_figure(list, rect, back, all);
}

static void draw_thermometer(RpDrawList *list, float temperature, RpRect rect) {
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER};
    rp_draw_text(list, (RpVec){rect.x, rect.y + 16}, style, "Heat");
    style.align = RP_ALIGN_RIGHT;
    style.weight = RP_BOLD;
    rp_draw_textf(list, (RpVec){rect.x + rect.width, rect.y + 16}, style, "%.0f J/kg", temperature);
    float share = sqrtf(rp_min(temperature / FULL_TEMPERATURE, 1));
    rp_draw_meter(list, (RpRect){rect.x, rect.y + 31, rect.width, 8}, share, RP_INK_SOFT,
                  rp_color_mix(RP_SKY, RP_RED, share));
}

/* The tools, the sliders and the switches, and under them the example's own figure. */
static void show_panel(RpView *view, const RpPlay *play) {
    const RpChargesView *look = view->state;
    RpRect room = {view->list->screen.width - RP_CHARGES_PANEL - RP_EDGE, RP_CHARGES_TOP + 8, RP_CHARGES_PANEL, 0};
    room.height = view->list->screen.height - RP_HINT_BAR - room.y;
    RpRect plate = rp_cut_bottom(&room, FIGURE, SMALL_GAP), panel = draw_controls(view, play, room);
    plate.y = panel.y + panel.height + SMALL_GAP;

    RpChargesExampleId id = rp_charges_example_id(play);
    bool walled = rp_charges_example(id)->walled;
    if (id != RP_EXAMPLE_STEER && id != RP_EXAMPLE_SCATTERING && !walled) return;
    RpRect row = {plate.x + PADDING, plate.y, plate.width - 2 * PADDING, FIGURE};
    rp_ui_panel(view->ui, plate, RP_PANEL_DARK);
    if (id == RP_EXAMPLE_STEER) draw_goals(view, &((const RpCharges *)play->state)->steering, row);
    if (id == RP_EXAMPLE_SCATTERING) draw_rebounds(view->list, rp_charges_detector(play), row);
    if (walled) draw_thermometer(view->list, look->crowd.temperature, row);
}

#define TAB_GAP 6.0f
#define PROBE_ARROW 36.0f

static void draw_tabs(RpView *view, RpChargesExampleId current) {
    RpRect row = {RP_CORNER_BAR + TAB_GAP, 10, view->list->screen.width, RP_BUTTON_HEIGHT};
    for (RpChargesExampleId id = 0; id < RP_EXAMPLES; id++) {
        RpButton tab = {rp_charges_example(id)->title, .look = RP_BUTTON_DARK, .selected = id == current};
        if (rp_ui_button(view->ui, rp_cut_left(&row, rp_ui_button_width(view->ui, tab), TAB_GAP), tab))
            rp_view_send(view, rp_command_restart(RP_CHARGES_EXAMPLE, id));
    }
}

/* The example's own, until most of what it started with has been blown away. */
static void draw_caption(const RpView *view, RpChargesExampleId example) {
    const RpChargesView *look = view->state;
    bool deserted = 3 * look->crowd.count < look->crowd_at_start && !rp_charges_example(example)->walled;
    RpWords words = rp_view_words(view, deserted ? "Most of the charges have flown off. {restart} brings them back."
                                                 : rp_charges_example(example)->caption);
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = deserted ? RP_YELLOW : RP_PAPER};
    RpPlate plate = {rp_fade(RP_NIGHT, 0.8f), 12, 30, 10};
    float left = RP_CORNER_BAR + TAB_GAP, room = view->list->screen.width - left - RP_EDGE - 2 * plate.padding;
    style.size = rp_text_size_within(view->list, style, words.text, room);
    RpVec middle = {left + plate.padding + rp_text_width(view->list, style, words.text) / 2, 77};
    rp_draw_label(view->list, middle, style, plate, words.text);
}

static void draw_plate(RpDrawList *list, RpVec at, const char *text) {
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER, .align = RP_ALIGN_CENTER};
    rp_draw_label(list, at, style, (RpPlate){rp_fade(RP_NIGHT, 0.85f), 10, 26, 8}, text);
}

/* Over empty space the pointer is a meter: it reads the potential, and the field's strength and direction. */
static void draw_probe(const RpView *view, const RpPlay *play) {
    RpProbe probe = rp_field_probe(play->world->physics, play->controls.pointer);
    float strength = rp_length(probe.field);
    if (strength == 0) return;
    RpVec at = rp_camera_to_screen(view->camera, play->controls.pointer),
          way = {probe.field.x / strength, -probe.field.y / strength};
    rp_draw_arrow(view->list, at, rp_add_scaled(at, way, PROBE_ARROW), 3, RP_YELLOW);
    char text[80];
    snprintf(text, sizeof text, "%+.1f kV   %.1f kV/m", probe.potential / 1000, strength / 1000);
    draw_plate(view->list, (RpVec){at.x, at.y - PROBE_ARROW - 16}, text);
}

/* Rings the charge under the pointer, and says what it is. */
static void draw_label(const RpView *view, const RpBody *body) {
    RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
    float radius = rp_camera_length(view->camera, body->reach) + 6;
    rp_draw_ring(view->list, at, radius, 2, RP_YELLOW);
    char text[80], motion[24] = "pinned";
    if (body->spec.type != RP_STATIC) snprintf(motion, sizeof motion, "%.1f m/s", rp_length(body->velocity));
    snprintf(text, sizeof text, "%+.3g µC   %.3g kg   %s", body->spec.charge / RP_MICROCOULOMB, body->spec.mass,
             motion);
    draw_plate(view->list, (RpVec){at.x, at.y - radius - 20}, text);
}

static const char *tool_hint(RpChargesAction tool, const RpBody *pointed) {
    if (tool == RP_CHARGES_FLIP) return "Flip a charge's sign";
    if (tool == RP_CHARGES_ERASE) return "Erase charges";
    return !pointed ? "Place a pinned charge" : pointed->spec.type == RP_STATIC ? "Free it" : "Pin it";
}

static void give_hints(RpView *view, const RpPlay *play, const RpBody *pointed) {
    const RpCharges *charges = play->state;
    bool places = charges->tool < RP_CHARGES_PIN;
    if (charges->aiming_with != RP_NONE) {
        rp_view_hint_keys(view, "Drag", charges->aimed.pinned ? "Let go to place it" : "Aim, and let go to throw");
        rp_view_hint_keys(view, "Esc", "Cancel");
        return;
    }
    if (places && pointed) {
        rp_view_hint_keys(view, "Drag", pointed->spec.type == RP_STATIC ? "Move it" : "Grab and throw it");
    } else if (places) {
        rp_view_hint(view, RP_ACTION_PRIMARY, charges->next.charge > 0 ? "Place a plus" : "Place a minus");
        if (!charges->next.pinned) rp_view_hint_keys(view, "Drag", "Throw");
    } else {
        rp_view_hint(view, RP_ACTION_PRIMARY, tool_hint(charges->tool, pointed));
    }
    const char *opposite = charges->next.charge > 0 ? "Place a minus" : "Place a plus";
    rp_view_hint(view, RP_ACTION_SECONDARY, pointed ? "Flip it" : opposite);
    if (!rp_charges_example(rp_charges_example_id(play))->walled) return;
    rp_view_hint(view, RP_CHARGES_HEAT, "Heat");
    rp_view_hint(view, RP_CHARGES_COOL, "Cool");
}

void rp_charges_overlay(RpView *view, const RpPlay *play) {
    const RpCharges *charges = play->state;
    const RpPhysics *physics = play->world->physics;
    const RpBody *pointed = rp_body(physics, rp_grab_is_holding(play) ? play->world->hand.body : charges->carried);
    bool hovers = !pointed && view->has_pointer && charges->aiming_with == RP_NONE && !rp_ui_has_pointer(view->ui);
    if (hovers) pointed = rp_body(physics, rp_charge_picked(play, rp_view_fingertip(view)));
    /* The label of one that is being carried would hide what it does. */
    if (pointed && !charges->carried.serial) draw_label(view, pointed);
    if (hovers && !pointed && ((const RpChargesView *)view->state)->lines) draw_probe(view, play);

    draw_tabs(view, rp_charges_example_id(play));
    draw_caption(view, rp_charges_example_id(play));
    show_panel(view, play);
    give_hints(view, play, pointed);
}
