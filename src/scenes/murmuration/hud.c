/* What lies over the hall: the gauge of panic, the feats, the sliders and the hints. */
#include "play/menus.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/view.h"
#include "ui/properties.h"

#include <stdio.h>

#define PADDING 16.0f
#define METER_HEIGHT 7.0f
#define PRESET_HEIGHT 32.0f
#define PRESET_GAP 6.0f
#define AMONG_THEM 20.0f /* m from the middle of the flock */

static RpRect draw_bar(RpDrawList *list, RpRect plate, float share, RpColor color) {
    RpRect bar = {plate.x + PADDING, plate.y + plate.height - 18, plate.width - 2 * PADDING, METER_HEIGHT};
    rp_draw_meter(list, bar, share, RP_INK_SOFT, rp_fade(color, 100 * share));
    return bar;
}

static void draw_panic(const RpView *view, const RpHunt *hunt, RpRect plate) {
    RpDrawList *list = view->list;
    float best = rp_clamp((float)rp_progress_get(view->progress, RP_PANIC_RECORD, 0), 0, 100);
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    /* A wave is over in half a second, so its peak lingers. */
    RpRect bar = draw_bar(list, plate, hunt->peak, rp_fade(RP_RED, 0.5f));
    rp_draw_meter(list, bar, hunt->panic, 0, rp_fade(RP_PANIC, 100 * hunt->panic));
    rp_draw_textf(list, (RpVec){bar.x, plate.y + 20}, (RpTextStyle){RP_TEXT_BODY, RP_PAPER, .weight = RP_BOLD},
                  "Panic  %d%%", (int)(100 * hunt->panic));
    if (best == 0 || hunt->unsettled > 0) return;
    bool fresh = hunt->fresh_best > 0;
    RpTextStyle style = {RP_TEXT_SMALL, fresh ? RP_YELLOW : RP_PAPER_DIM, RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(list, (RpVec){bar.x + bar.width, plate.y + 20}, style, "%s %.0f%%", fresh ? "New best" : "Best",
                  best);
    rp_draw_rect(list, (RpRect){bar.x + bar.width * best / 100 - 1, bar.y - 3, 2, bar.height + 6}, style.color);
}

static void draw_stars(const RpView *view, const RpHunt *hunt, RpVec at) {
    for (RpFeatId feat = 0; feat < RP_FEATS; feat++, at.x += 22) {
        float size = feat == hunt->last_feat ? 20 + 3 * hunt->fresh_feat * hunt->fresh_feat : 20;
        rp_draw_icon(view->list, RP_ICON_STAR, at, size,
                     rp_feat_is_done(view->progress, feat) ? RP_YELLOW : RP_INK_SOFT);
    }
}

static const char *why_it_does_not_count(const RpView *view, const RpHunt *hunt, const RpPlay *play) {
    const RpMurmuration *game = play->state;
    if (view->rewound) return "Rewound: press {restart} to count again";
    if (view->slowed) return "Slowed: press {restart} to count again";
    if (game->hall.half < RP_USUAL_HALF) return "So small a hall does not count";
    if ((float)game->birds.count < play->scene->knobs.items[RP_BIRDS].initial) return "It takes 6000 birds to count";
    if (!rp_flock_is_usual(play)) return "Choose Starlings for it to count";
    return hunt->unsettled > 0 ? "The flock is settling" : NULL;
}

/* Where the player is looking, which is not at the corner. */
static void announce(const RpView *view, const RpHunt *hunt) {
    RpDrawList *list = view->list;
    float pop = rp_ease_pop(3 * (RP_ANNOUNCE_SECONDS - hunt->fresh_feat));
    RpVec at = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 44};
    char words[64];
    snprintf(words, sizeof words, "%s: done!",
             hunt->last_feat == RP_FEATS - 1 ? "Every feat" : rp_feats[hunt->last_feat].task);
    list->opacity = rp_min(3 * hunt->fresh_feat, 1);
    RpRect plate = rp_draw_label(list, at, rp_centered(RP_TEXT_HEADING, RP_YELLOW, RP_BOLD),
                                 (RpPlate){RP_PLATE, 28, 54, RP_ROUNDING}, words);
    rp_draw_icon(list, RP_ICON_STAR, (RpVec){at.x, plate.y - 26}, 76 * pop, RP_INK);
    rp_draw_icon(list, RP_ICON_STAR, (RpVec){at.x, plate.y - 26}, 62 * pop, RP_YELLOW);
    list->opacity = 1;
}

/* The gauge of panic, and under it the feat to try for. */
static void draw_hunt(const RpView *view, const RpPlay *play) {
    const RpMurmurationView *display = view->state;
    const RpHunt *hunt = &display->hunt;
    RpDrawList *list = view->list;
    RpRect side = {list->screen.width - RP_GAUGE_WIDTH - RP_EDGE, RP_EDGE, RP_GAUGE_WIDTH, list->screen.height};
    draw_panic(view, hunt, rp_cut_top(&side, 56, 6));

    bool fresh = hunt->fresh_feat > 0;
    if (fresh) announce(view, hunt);
    RpFeatId feat = fresh ? hunt->last_feat : rp_next_feat(view->progress);
    RpRect plate = rp_cut_top(&side, feat == RP_FEATS ? 38 : 102, 0);
    RpTextStyle task = {15, fresh ? RP_YELLOW : RP_PAPER, .weight = RP_BOLD},
                note = {RP_TEXT_SMALL, RP_PAPER_DIM, .max_width = RP_GAUGE_WIDTH - 2 * PADDING};
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    draw_stars(view, hunt, (RpVec){plate.x + PADDING + 9, plate.y + 19});
    if (feat == RP_FEATS) {
        task.align = RP_ALIGN_RIGHT;
        rp_draw_text(list, (RpVec){plate.x + RP_GAUGE_WIDTH - PADDING, plate.y + 19}, task, "Master hawk");
        return;
    }
    const char *why_not = why_it_does_not_count(view, hunt, play), *tip = fresh     ? "Done!"
                                                                          : why_not ? why_not
                                                                                    : rp_feats[feat].tip;
    rp_draw_text(list, (RpVec){plate.x + PADDING, plate.y + 45}, task, rp_feats[feat].task);
    rp_draw_text(list, (RpVec){plate.x + PADDING, plate.y + 66}, note, rp_view_words(view, tip).text);
    draw_bar(list, plate,
             fresh     ? 1
             : why_not ? 0
                       : rp_hunt_progress(hunt, feat, display->ride == RP_RIDE_HAWK),
             RP_GREEN);
}

static const struct {
    const char *name;
    float settings[RP_BIRDS];
    float pitch; /* from which its shape is seen best */
} presets[] = {
    {"Starlings", {1, 1, 1, 3}, RP_USUAL_PITCH},
    {"Ring", {1.5f, 0, 1, 3}, 0.6f},
    {"Ball", {2, 1, 3, 8}, RP_USUAL_PITCH},
    {"Cloud", {3, 2, 0.2f, 6}, RP_USUAL_PITCH},
};

static bool is_preset(const RpMurmuration *game, int preset) {
    bool same = true;
    for (RpFlockKnob id = 0; id < RP_BIRDS; id++) same &= game->settings[id] == presets[preset].settings[id];
    return same;
}

static void show_panel(RpView *view, const RpPlay *play) {
    RpRect room = {RP_EDGE, RP_CORNER_BAR, RP_SLIDERS_WIDTH, view->list->screen.height - RP_CORNER_BAR - RP_HINT_BAR},
           row = {0};
    rp_ui_begin_panel(view->ui,
                      (RpPanelSpec){"flock", room, RP_PANEL_DARK, .padding = RP_GAP, .rows = RP_ROWS_STACKED});
    for (int i = 0; i < RP_COUNT(presets); i++) {
        if (i % 2 == 0) row = rp_ui_row(view->ui, PRESET_HEIGHT, PRESET_GAP);
        RpButton button = {presets[i].name, .look = RP_BUTTON_DARK, .selected = is_preset(play->state, i)};
        if (!rp_ui_button(view->ui, rp_cut_left(&row, i % 2 ? row.width : 0.56f * row.width, PRESET_GAP), button))
            continue;
        for (RpFlockKnob id = 0; id < RP_BIRDS; id++) rp_view_send(view, rp_command_set(id, presets[i].settings[id]));
        ((RpMurmurationView *)view->state)->wanted.y = presets[i].pitch;
    }
    RpSchema knobs = {.properties = play->scene->knobs};
    RpPropertyChange change = rp_ui_properties(view->ui, (RpPropertySheet){&knobs, .record = play->state});
    if (change.property)
        rp_view_send(view, rp_command_set((int)(change.property - knobs.properties.items), change.value));
    rp_ui_end_panel(view->ui);
}

static void show_sliders(RpView *view, const RpPlay *play) {
    const RpMurmurationView *display = view->state;
    if (!display->hides_sliders) show_panel(view, play);
    RpWords tip = rp_view_tip(view, "Show or hide them", RP_MURMURATION_SLIDERS);
    RpButton sliders = {.label = "Sliders", .look = RP_BUTTON_DARK, .tip = tip.text};
    if (rp_ui_button(view->ui, (RpRect){RP_CORNER_BAR, RP_EDGE, 134, RP_BAR_HEIGHT}, sliders))
        rp_view_send(view, rp_command_press(RP_MURMURATION_SLIDERS));
}

/* Until the first catch. */
static const char *instructions(const RpChase *chase) {
    bool has_prey = false;
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++) has_prey |= chase->straggling[i] > 0;
    if (!chase->clock) return "You are the hawk. Steer to begin, and catch three stragglers before dusk.";
    if (chase->is_winded) return "Out of breath. Glide for a while.";
    return has_prey ? "Line up on a ringed bird, and dive when it is near."
                    : "Fly through the flock, until a frightened bird falls out of it.";
}

static void draw_instructions(RpView *view, const RpPlay *play) {
    RpMurmurationView *display = view->state;
    const RpChase *chase = &((const RpMurmuration *)play->state)->chase;
    const char *words = instructions(chase);
    RpDrawList *list = view->list;
    bool is_wanted =
        !chase->caught && chase->clock < RP_DAYLIGHT_STEPS && !view->has_timeline && display->hunt.fresh_feat == 0;
    display->instructions_opacity =
        view->kind == RP_VIEW_WINDOW ? rp_mix(display->instructions_opacity, is_wanted, rp_ease_share(8, view->elapsed))
                                     : is_wanted;
    if (display->instructions_opacity < 0.01f) return;
    RpTextStyle style = rp_centered(RP_TEXT_BODY, RP_INK, RP_BOLD);
    RpVec middle = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 32};
    list->opacity = display->instructions_opacity;
    rp_draw_label(list, middle, style, (RpPlate){RP_PAPER, 18, 38, RP_ROUNDING}, words);
    list->opacity = 1;
}

static void point_the_way(const RpView *view, const RpMurmuration *game) {
    const RpMurmurationView *display = view->state;
    if (display->ride != RP_RIDE_HAWK) {
        rp_draw_tag(view, rp_position_between_steps(&game->hawk.boid, view->blend), 1.6f,
                    display->ride ? "Hawk" : "You", rp_darken(RP_RED, 0.25f));
        return;
    }
    RpVec3 seen = rp_camera3_to_view(&display->camera, game->middle);
    bool in_sight =
        seen.z > RP_NEAR_PLANE && rp_rect_holds(display->camera.viewport, rp_camera3_project(&display->camera, seen));
    if (!in_sight && rp_vec3_length(seen) > AMONG_THEM) rp_draw_tag(view, game->middle, 0, "Flock", RP_INK);
}

/* What the key for riding does next. */
static const char *next_ride_name(RpRide ride) {
    static const char *const names[RP_RIDES] = {"Ride", "Ride a bird", "Get off"};
    return names[ride];
}

void rp_murmuration_overlay(RpView *view, const RpPlay *play) {
    const RpMurmurationView *display = view->state;
    const RpMurmuration *game = play->state;
    rp_murmuration_follow_controls(view, play);
    point_the_way(view, game);
    rp_draw_chase(view, play);
    draw_hunt(view, play);
    draw_instructions(view, play);
    show_sliders(view, play);
    rp_show_chase_result(view, play);

    rp_view_hint(view, RP_MURMURATION_DIVE, "Dive");
    rp_view_hint_keys(view, "{move}", "Steer");
    rp_view_hint(view, RP_MURMURATION_RIDE, next_ride_name(display->ride));
    rp_view_hint(view, RP_ACTION_SECONDARY, "Fly there");
    if (!display->ride) rp_view_hint_keys(view, "Drag", "Orbit");
}

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_MURMURATION_DIVE}, {RP_PAD_Y, RP_MURMURATION_RIDE}};
static const int listed[] = {RP_MURMURATION_SLIDERS, RP_MURMURATION_BINS};

static void give_pad_hints(RpView *view, const RpPlay *play) {
    (void)play;
    const RpMurmurationView *display = view->state;
    rp_view_hint(view, RP_MURMURATION_DIVE, "Dive");
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Steer");
    rp_view_hint(view, RP_MURMURATION_RIDE, next_ride_name(display->ride));
    if (!display->ride) rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Orbit");
}

const RpPadLayout rp_murmuration_pad_layout = {
    .sticks = {"Steer the hawk", "Orbit"},
    .dpad = "Steer the hawk",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .zooms = true,
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = give_pad_hints,
};
