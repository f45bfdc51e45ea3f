/* The night, and the panels. */
#include "draw/labels.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "draw/world/art.h"
#include "scenes/particles/rules.h"

#include <stdio.h>

#define STARS 140
#define PANEL_WIDTH 188.0f
#define TOOL_SIDE 62.0f
#define FEWEST 100.0f /* on the slider */
#define MOST 1000000.0f
#define WARM_UP (4 * RP_STEPS_PER_SECOND)
#define MOST_WARMED 5000

void rp_playground_open(RpView *view, const RpPlay *play) {
    view->focus = play->world->level.view;
    view->take_camera = true;
    rp_particles_emit(&view->particles, play->world);
    /* Snow would take seconds to fill the sky. A crowd is not worth the wait. */
    const RpPlayground *ground = play->state;
    for (int step = 0; ground->knobs[RP_KNOB_COUNT] <= MOST_WARMED && step < WARM_UP; step++) {
        rp_particles_step_in(&view->particles, play->world);
        rp_particles_emit(&view->particles, play->world);
    }
}

static int preset_of(const RpPlay *play) { return (int)play->setup.values[RP_PLAYGROUND_PRESET]; }

bool rp_playground_intercept(RpView *view, const RpPlay *play, int action) {
    RpPlaygroundLook *look = view->state;
    if (action == RP_PLAYGROUND_PANELS) look->hides_panels = !look->hides_panels;
    if (action == RP_PLAYGROUND_NEXT_PRESET)
        rp_view_send(view, rp_command_restart(RP_PLAYGROUND_PRESET, (preset_of(play) + 1) % RP_PRESETS));
    return action == RP_PLAYGROUND_PANELS || action == RP_PLAYGROUND_NEXT_PRESET;
}

void rp_playground_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    (void)command;
    const RpPlayground *ground = play->state;
    RpPoint at = play->controls.pointer;
    rp_ear_tally(&view->ear, rp_cue_at(RP_CUE_PLACE, at, 1, rp_pentatonic((int)ground->tool) - 0.5f), ground->placed);
    rp_ear_tally(&view->ear, rp_cue_at(RP_CUE_REMOVE, at, 1, 0), -rp_part_count(play->world, RP_PART_FIELD));
}

void rp_playground_draw(RpView *view, const RpPlay *play) {
    RpRect sky = view->camera->viewport;
    rp_draw_rect_gradient(view->list, sky, RP_RGB(0x05040e), RP_RGB(0x16112e));
    RpRandom random = {1};
    for (int i = 0; i < STARS; i++) {
        float x = rp_random_between(&random, 0, sky.width), y = rp_random_between(&random, 0, sky.height);
        float light = rp_random_between(&random, 0.3f, 1);
        rp_draw_circle(view->list, (RpVec){sky.x + x, sky.y + y}, light, rp_fade(RP_PAPER, 0.45f * light));
    }
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
}

static void offer_presets(RpView *view, const RpPlay *play) {
    RpRect row = {RP_CORNER_BAR, 10, view->list->screen.width - RP_CORNER_BAR - 10, 44};
    float width = rp_min((row.width + 4) / RP_PRESETS - 4, 128);
    for (int preset = 0; preset < RP_PRESETS; preset++) {
        char label[24];
        snprintf(label, sizeof label, "%c%s", rp_preset_names[preset][0] - 'a' + 'A', rp_preset_names[preset] + 1);
        RpButton button = {label, .look = RP_BUTTON_DARK, .selected = preset == preset_of(play)};
        if (rp_ui_button(view->ui, rp_cut_left(&row, width, 4), button))
            rp_view_send(view, rp_command_restart(RP_PLAYGROUND_PRESET, preset));
    }
}

static void offer_count(RpView *view, const RpPlayground *ground, RpRect rect) {
    int count = (int)ground->knobs[RP_KNOB_COUNT];
    char shown[24];
    if (count >= 1000000)
        snprintf(shown, sizeof shown, "%d,%03d,%03d", count / 1000000, count / 1000 % 1000, count % 1000);
    else if (count >= 1000)
        snprintf(shown, sizeof shown, "%d,%03d", count / 1000, count % 1000);
    else
        snprintf(shown, sizeof shown, "%d", count);
    float digits = log10f(rp_clamp((float)count, FEWEST, MOST));
    if (!rp_ui_slider(view->ui, rect, "Count", shown, &digits, log10f(FEWEST), log10f(MOST))) return;
    double unit = pow(10, floorf(digits) - 1);
    rp_view_send(view, rp_command_own(RP_KNOB_COUNT, round(unit * round(pow(10, digits) / unit))));
}

static void offer_slider(RpView *view, const RpPlayground *ground, RpRect rect, RpKnob knob) {
    static const char *const units[RP_KNOB_SLIDERS] = {"", "×", "×", " m/s²", " /s", " m/s"};
    const RpKnobRange *range = &rp_knob_ranges[knob];
    float value = ground->knobs[knob], notches = range->high > 10 ? 1 : 10;
    char shown[32];
    snprintf(shown, sizeof shown, "%.1f%s", value + 0.0, units[knob]); /* adding 0 takes the sign off -0 */
    if (rp_ui_slider(view->ui, rect, range->label, shown, &value, range->low, range->high))
        rp_view_send(view, rp_command_own(knob, roundf(notches * value) / notches));
}

/* Four, in two rows. */
static void offer_choice(RpView *view, const RpPlayground *ground, RpRect *from, RpKnob knob,
                         const char *const *labels) {
    for (int row = 0; row < 2; row++) {
        RpRect line = rp_cut_top(from, 30, row ? 10 : 3);
        for (int i = 2 * row; i < 2 * row + 2; i++) {
            RpRect rect = rp_cut_left(&line, (from->width - 3) / 2, 3);
            RpPress press = rp_ui_area(view->ui, rect, labels[i]);
            bool chosen = (int)ground->knobs[knob] == i;
            rp_draw_round_rect(view->list, rect, 8, chosen ? RP_ACCENT : rp_fade(RP_PAPER, 0.1f + 0.12f * press.lit));
            rp_draw_text(view->list, rp_rect_center(rect),
                         (RpTextStyle){RP_TEXT_SMALL, chosen ? RP_INK : RP_PAPER, RP_BOLD, .align = RP_ALIGN_CENTER},
                         labels[i]);
            if (press.clicked) rp_view_send(view, rp_command_own(knob, i));
        }
    }
}

static float room_for_panels(const RpView *view) { return view->list->screen.height - RP_CORNER_BAR - RP_HINT_BAR; }

static void offer_knobs(RpView *view, const RpPlayground *ground) {
    static const char *const modes[] = {"Points", "Streaks", "Quads", "Ribbons"};
    static const char *const textures[] = {"Puff", "Star", "Flake", "Petal"};
    bool textured = (int)ground->knobs[RP_KNOB_MODE] == RP_AS_QUADS;
    float height = textured ? 508 : 435, squeeze = rp_clamp((height - room_for_panels(view)) / RP_KNOB_SLIDERS, 0, 7);
    RpRect panel = {10, RP_CORNER_BAR, PANEL_WIDTH, height - squeeze * RP_KNOB_SLIDERS},
           inside = rp_rect_inset(panel, RP_GAP);
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    offer_count(view, ground, rp_cut_top(&inside, 44, 2 - squeeze));
    for (RpKnob knob = RP_KNOB_SIZE; knob < RP_KNOB_SLIDERS; knob++)
        offer_slider(view, ground, rp_cut_top(&inside, 44, 2 - squeeze), knob);
    for (RpKnob knob = RP_KNOB_GLOW; knob <= RP_KNOB_BOUNCE; knob++) {
        bool on = ground->knobs[knob] > 0;
        if (rp_ui_toggle(view->ui, rp_cut_top(&inside, 30, 6), rp_knob_ranges[knob].label, &on))
            rp_view_send(view, rp_command_own(knob, on));
    }
    offer_choice(view, ground, &inside, RP_KNOB_MODE, modes);
    if (textured) offer_choice(view, ground, &inside, RP_KNOB_TEXTURE, textures);
}

static void draw_badge(RpDrawList *list, RpVec center, float radius, RpFieldEffect effect) {
    RpVec axis = effect == RP_WIND ? (RpVec){0, radius} : (RpVec){effect == RP_GRAVITY ? -radius : radius, 0};
    rp_draw_field_badge(list, center, axis, effect);
}

static void offer_tools(RpView *view, const RpPlay *play) {
    const RpPlayground *ground = play->state;
    float pitch = rp_min((room_for_panels(view) - 12) / (RP_FIELD_EFFECTS + 1), TOOL_SIDE);
    RpRect panel = {view->list->screen.width - TOOL_SIDE - 22, RP_CORNER_BAR, TOOL_SIDE + 12,
                    (RP_FIELD_EFFECTS + 1) * pitch + 12};
    RpRect inside = rp_rect_inset(panel, 6);
    rp_ui_panel(view->ui, panel, RP_PANEL_DARK);
    for (RpFieldEffect effect = 0; effect <= RP_FIELD_EFFECTS; effect++) {
        bool clears = effect == RP_FIELD_EFFECTS;
        int action = clears ? RP_PLAYGROUND_CLEAR : RP_PLAYGROUND_TOOL + (int)effect;
        const char *label = clears ? "Clear" : rp_action(play->scene, action).about;
        RpRect rect = rp_cut_top(&inside, pitch, 0);
        RpPress press = rp_ui_area(view->ui, rect, label);
        RpVec badge = {rect.x + TOOL_SIDE / 2, rect.y + pitch - 40};
        rp_draw_round_rect(view->list, rect, 9, rp_fade(RP_PAPER, effect == ground->tool ? 0.24f : 0.1f * press.lit));
        if (clears)
            rp_draw_icon(view->list, RP_ICON_TRASH, badge, 26, RP_PAPER);
        else
            draw_badge(view->list, badge, 16, effect);
        rp_draw_text(view->list, (RpVec){badge.x, rect.y + pitch - 12},
                     (RpTextStyle){13, RP_PAPER, RP_BOLD, .align = RP_ALIGN_CENTER}, label);
        if (press.clicked) rp_view_tap(view, action);
    }
}

/* What a click would do. */
static void draw_pointer(RpView *view, const RpPlay *play) {
    const RpPlayground *ground = play->state;
    if (!view->has_pointer || rp_ui_has_pointer(view->ui) || rp_play_holds(play, 0, RP_ACTION_PRIMARY)) return;
    const RpBody *pointed = rp_body(play->world->physics, rp_playground_pointed(play));
    if (pointed)
        rp_draw_ring(view->list, rp_camera_to_screen(view->camera, pointed->position),
                     rp_camera_length(view->camera, 0.5f), 2, RP_PAPER);
    else
        draw_badge(view->list, rp_add(rp_camera_to_screen(view->camera, play->controls.pointer), (RpVec){20, 22}), 9,
                   ground->tool);
}

static void draw_invitation(RpDrawList *list, const char *text) {
    RpTextStyle style = {RP_TEXT_BODY, RP_PAPER, .align = RP_ALIGN_CENTER};
    RpVec middle = {(list->screen.width + PANEL_WIDTH - TOOL_SIDE) / 2, RP_CORNER_BAR + 18};
    rp_draw_label(list, middle, style, (RpPlate){rp_fade(RP_NIGHT, 0.85f), 14, 32, 16}, text);
}

void rp_playground_overlay(RpView *view, const RpPlay *play) {
    const RpPlaygroundLook *look = view->state;
    const RpPlayground *ground = play->state;
    view->side_panel = look->hides_panels ? 0 : TOOL_SIDE + 22;
    if (!look->hides_panels) {
        offer_presets(view, play);
        offer_knobs(view, ground);
        offer_tools(view, play);
        if (!ground->placed) draw_invitation(view->list, play->world->level.hint);
    }
    draw_pointer(view, play);
    rp_view_hint(view, RP_ACTION_PRIMARY, "Place a field");
    rp_view_hint_keys(view, "Drag", "Move it");
    rp_view_hint(view, RP_ACTION_SECONDARY, "Remove it");
    rp_view_hint(view, RP_PLAYGROUND_NEXT_PRESET, "Next preset");
    rp_view_hint(view, RP_PLAYGROUND_PANELS, look->hides_panels ? "Show panels" : "Hide panels");
}
