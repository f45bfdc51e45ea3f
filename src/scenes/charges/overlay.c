#include "draw/labels.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "scenes/charges/field_art.h"
#include "scenes/charges/look.h"
#include "scenes/grab.h"

#include <stdio.h>

#define PADDING 14.0f
#define HEADING 24.0f
#define TOOL 42.0f
#define SLIDER 44.0f
#define TOGGLE 32.0f
#define SMALL_GAP 6.0f
#define PROBE_ARROW 36.0f
#define PANEL_HEIGHT 470.0f
#define LOW_PANEL_HEIGHT (PANEL_HEIGHT - 3 * HEADING - TOOL - SMALL_GAP)

/* On a low screen the panel has no headings, and its tools share a row. */
static bool is_low(const RpDrawList *list) { return list->screen.height < RP_LEAST_HEIGHT - 1; }

static void draw_tabs(RpView *view, RpChargesExampleId current) {
    RpRect row = {RP_CORNER_BAR + SMALL_GAP, 10, view->list->screen.width, RP_BUTTON_HEIGHT};
    for (RpChargesExampleId id = 0; id < RP_EXAMPLES; id++) {
        RpButton tab = {rp_charges_example(id)->title, .look = RP_BUTTON_DARK, .selected = id == current};
        if (rp_ui_button(view->ui, rp_cut_left(&row, rp_ui_button_width(view->ui, tab), SMALL_GAP), tab))
            rp_view_send(view, rp_command_restart(0, id));
    }
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .shadow = rp_fade(RP_NIGHT, 0.8f)};
    rp_draw_text(view->list, (RpVec){RP_CORNER_BAR + 2 * SMALL_GAP, 77}, style,
                 rp_view_words(view, rp_charges_example(current)->caption).text);
}

static void draw_heading(RpDrawList *list, RpRect *area, const char *text) {
    if (is_low(list)) return;
    RpRect row = rp_cut_top(area, HEADING, 0);
    RpTextStyle style = {.size = RP_TEXT_SMALL - 1, .color = RP_YELLOW, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){row.x, row.y + 8}, style, text);
}

static void draw_tools(RpView *view, const RpPlay *play, RpRect *area) {
    static const RpIcon icons[] = {RP_ICON_PLUS, RP_ICON_MINUS, RP_ICON_PIN, RP_ICON_SWAP, RP_ICON_TRASH};
    const RpCharges *charges = play->state;
    draw_heading(view->list, area, "TOOL");
    RpRect row = {0};
    for (int i = 0; i < RP_COUNT(icons); i++) {
        int tool = RP_CHARGES_POSITIVE + i;
        bool low = is_low(view->list);
        float across = low ? 5 : tool < RP_CHARGES_PIN ? 2 : 3;
        if (tool == RP_CHARGES_POSITIVE || (tool == RP_CHARGES_PIN && !low)) row = rp_cut_top(area, TOOL, SMALL_GAP);
        RpRect rect = rp_cut_left(&row, (area->width + SMALL_GAP) / across - SMALL_GAP, SMALL_GAP);
        RpWords tip = rp_view_tip(view, rp_action(play->scene, tool).about, tool);
        RpButton button = {
            .icon = icons[i], .look = RP_BUTTON_DARK, .tip = tip.text, .selected = (int)charges->tool == tool};
        if (rp_ui_button(view->ui, rect, button)) rp_view_tap(view, tool);
    }
    rp_cut_top(area, RP_GAP, 0);
}

static void draw_sliders(RpView *view, const RpChargeDef *next, RpRect *area) {
    draw_heading(view->list, area, "NEW CHARGES");
    char shown[32];
    float charge = fabsf(next->charge) / RP_MICROCOULOMB;
    snprintf(shown, sizeof shown, "%.0f µC", charge);
    if (rp_ui_slider(view->ui, rp_cut_top(area, SLIDER, SMALL_GAP), "Charge", shown, &charge, 10, 500))
        rp_view_send(view, rp_command_own(RP_CHARGES_SET_CHARGE, roundf(charge / 10) * 10 * RP_MICROCOULOMB));

    float decades = log10f(next->mass);
    snprintf(shown, sizeof shown, "%.1f kg", next->mass);
    if (rp_ui_slider(view->ui, rp_cut_top(area, SLIDER, SMALL_GAP), "Mass", shown, &decades, -1, 1))
        rp_view_send(view, rp_command_own(RP_CHARGES_SET_MASS, round(pow(10, decades + 1)) / 10));

    float elasticity = next->elasticity;
    snprintf(shown, sizeof shown, "%.0f%%", elasticity * 100);
    if (rp_ui_slider(view->ui, rp_cut_top(area, SLIDER, SMALL_GAP + RP_GAP), "Elasticity", shown, &elasticity, 0, 1))
        rp_view_send(view, rp_command_own(RP_CHARGES_SET_ELASTICITY, roundf(elasticity * 20) / 20));
}

static void draw_panel(RpView *view, const RpPlay *play, RpRect panel) {
    RpChargesLook *look = view->state;
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    RpRect area = rp_rect_inset(panel, PADDING);
    draw_tools(view, play, &area);
    draw_sliders(view, &((const RpCharges *)play->state)->next, &area);
    draw_heading(view->list, &area, "SHOW");
    rp_ui_toggle(view->ui, rp_cut_top(&area, TOGGLE, 2), "Field lines", &look->lines);
    rp_ui_toggle(view->ui, rp_cut_top(&area, TOGGLE, 2), "Potential", &look->map);
    rp_ui_toggle(view->ui, rp_cut_top(&area, TOGGLE, 2), "Trails", &look->trails_shown);
}

static void draw_score(RpView *view, const RpBeam *beam, RpRect rect) {
    rp_ui_panel(view->ui, rect, RP_PANEL_DARK);
    float y = rp_rect_center(rect).y;
    RpTextStyle style = {.size = RP_TEXT_HEADING, .color = RP_YELLOW, .weight = RP_BOLD};
    rp_draw_textf(view->list, (RpVec){rect.x + PADDING, y}, style, "%d goal%s", beam->goals,
                  beam->goals == 1 ? "" : "s");
    style = (RpTextStyle){.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(view->list, (RpVec){rect.x + rect.width - PADDING, y}, style, "best %.0f",
                  rp_progress_get(view->progress, RP_CHARGES_BEST, 0));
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
        rp_view_hint(view, RP_ACTION_PRIMARY, rp_action(play->scene, charges->tool).about);
    }
    const char *opposite = charges->next.charge > 0 ? "Place a minus" : "Place a plus";
    rp_view_hint(view, RP_ACTION_SECONDARY, pointed ? "Flip it" : opposite);
    rp_view_hint(view, RP_CHARGES_HEAT, "Heat");
    rp_view_hint(view, RP_CHARGES_COOL, "Cool");
    rp_view_hint(view, RP_CHARGES_NEXT, "Next example");
}

void rp_charges_overlay(RpView *view, const RpPlay *play) {
    const RpCharges *charges = play->state;
    const RpPhysics *physics = play->world->physics;
    const RpBody *pointed = rp_body(physics, rp_grab_is_holding(play) ? play->world->hand.body : charges->carried);
    bool hovers = !pointed && view->has_pointer && charges->aiming_with == RP_NONE && !rp_ui_has_pointer(view->ui);
    if (hovers) pointed = rp_body(physics, rp_charge_at(play, play->controls.pointer, rp_view_fingertip(view)));
    if (pointed) draw_label(view, pointed);
    if (hovers && !pointed && ((const RpChargesLook *)view->state)->lines) draw_probe(view, play);

    draw_tabs(view, rp_charges_example_id(play));
    RpRect side = {view->list->screen.width - RP_CHARGES_PANEL - 10, RP_CHARGES_TOP + 8, RP_CHARGES_PANEL, 0};
    draw_panel(view, play, rp_cut_top(&side, is_low(view->list) ? LOW_PANEL_HEIGHT : PANEL_HEIGHT, SMALL_GAP));
    if (rp_charges_example_id(play) == RP_EXAMPLE_STEER) draw_score(view, &charges->beam, rp_cut_top(&side, 50, 0));
    give_hints(view, play, pointed);
}
