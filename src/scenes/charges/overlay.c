/* The examples, what the pointer reads, and the hints. */
#include "play/grab.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/charges/look.h"
#include "ui/ui.h"

#include <stdio.h>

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
    const RpChargesLook *look = view->state;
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
    if (hovers && !pointed && ((const RpChargesLook *)view->state)->lines) draw_probe(view, play);

    draw_tabs(view, rp_charges_example_id(play));
    draw_caption(view, rp_charges_example_id(play));
    rp_charges_show_panel(view, play);
    give_hints(view, play, pointed);
}
