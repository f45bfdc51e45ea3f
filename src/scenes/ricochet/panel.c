/* The arena's panel. Each change starts the game afresh, so the arena beside it is its own preview. */
#include "base/os/file.h"
#include "formats/map_file.h"
#include "formats/number.h"
#include "scenes/ricochet/show.h"
#include "ui/ui.h"

#include <stdio.h>

#define ROW 36.0f
#define SLIDER 44.0f
#define SPACE 8.0f

typedef struct Panel {
    RpView *view;
    const RpPlay *play;
    RpRect free;
} Panel;

RpCommand rp_ricochet_new_map(const RpPlay *play) {
    uint64_t seed = rp_scramble(rp_ricochet_map_seed(play) + (uint64_t)play->starts) % 1000000;
    return rp_command_restart(RP_RICOCHET_MAP_SEED, (double)seed);
}

static void choice(Panel *panel, int option, int first, const char *const *labels, int count) {
    RpRect row = rp_cut_top(&panel->free, ROW, SPACE);
    float width = (row.width - SPACE * (float)(count - 1)) / (float)count;
    for (int i = 0; i < count; i++) {
        RpButton button = {labels[i], .look = RP_BUTTON_DARK,
                           .selected = rp_ricochet_option(panel->play, option) == first + i};
        if (rp_ui_button(panel->view->ui, rp_cut_left(&row, width, SPACE), button) && !button.selected)
            rp_view_send(panel->view, rp_command_restart(option, first + i));
    }
}

/* `low` and `high` are what is worth dragging over; the command line allows more. */
static void slider(Panel *panel, int option, const char *label, float low, float high, double notches_a_unit) {
    double now = option == RP_RICOCHET_PROPS ? rp_ricochet_props(panel->play) : rp_play_option(panel->play, option);
    float value = rp_clamp((float)now, low, high);
    if (!rp_ui_slider(panel->view->ui, rp_cut_top(&panel->free, SLIDER, 2), label, rp_double_text(now).text, &value,
                      low, high))
        return;
    double wanted = round(value * notches_a_unit) / notches_a_unit;
    if (wanted != now) rp_view_send(panel->view, rp_command_restart(option, wanted));
}

static void seed_row(Panel *panel) {
    RpView *view = panel->view;
    RpRect row = rp_cut_top(&panel->free, ROW, SPACE), label = rp_cut_left(&row, 50, 0);
    rp_draw_text(view->list, (RpVec){label.x, rp_rect_center(label).y},
                 rp_neon_style(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_LEFT), "Seed");
    if (rp_ui_button(view->ui, rp_cut_right(&row, 88, SPACE), (RpButton){"New", RP_ICON_SWAP, .look = RP_BUTTON_DARK}))
        rp_view_send(view, rp_ricochet_new_map(panel->play));
    char text[24];
    double seed = 0;
    snprintf(text, sizeof text, "%llu", (unsigned long long)rp_ricochet_map_seed(panel->play));
    if (rp_ui_field(view->ui, row, "seed", text, sizeof text, false) == RP_FIELD_UNCHANGED) return;
    if (!rp_number_parse(text, &seed) || seed < 0 || seed >= RP_MAP_SEEDS || seed != floor(seed))
        rp_ui_toast(view->ui, RP_TOAST_ERROR, "A seed is a whole number of at most ten digits.");
    else if ((uint64_t)seed != rp_ricochet_map_seed(panel->play))
        rp_view_send(view, rp_command_restart(RP_RICOCHET_MAP_SEED, seed));
}

static void generator_rows(Panel *panel, int kind) {
    seed_row(panel);
    slider(panel, RP_RICOCHET_OPEN_TILES, kind == RP_MAP_HALLS ? "Open tiles" : "Size", 20, 1000, 0.1);
    if (kind == RP_MAP_CAVES) {
        slider(panel, RP_RICOCHET_FILL, "Fill", 0.1f, 0.7f, 100);
        slider(panel, RP_RICOCHET_RULE, "Walls in nine that make a wall", 3, 7, 1);
        slider(panel, RP_RICOCHET_PASSES, "Passes", 0, 8, 1);
        return;
    }
    slider(panel, RP_RICOCHET_HALL_LENGTH, "Hall length", 1, 20, 1);
    slider(panel, RP_RICOCHET_DENSITY, "Density (higher branches less)", 5, 60, 1);
    bool ring = rp_ricochet_option(panel->play, RP_RICOCHET_RING);
    if (rp_ui_toggle(panel->view->ui, rp_cut_top(&panel->free, ROW, SPACE + 2), "Ring corridor", &ring))
        rp_view_send(panel->view, rp_command_restart(RP_RICOCHET_RING, ring));
}

static void save_map(RpView *view, const RpMap *map) {
    RpBytes path = {0}, text = {0};
    RpFileLock *claim = rp_lock_numbered_file(&path, view->folder ? view->folder : "", "arena", ".map");
    rp_map_write(map, &text);
    RpError error;
    if (rp_file_write(path.items, text.items, (size_t)text.count, &error))
        rp_ui_toast(view->ui, RP_TOAST_NOTE, "Saved %s. Drop it on the window to play it again.", path.items);
    else
        rp_ui_toast(view->ui, RP_TOAST_ERROR, "%s", error.message);
    rp_file_unlock(claim);
    rp_array_free(&path);
    rp_array_free(&text);
}

void rp_ricochet_draw_panel(RpView *view, const RpPlay *play) {
    static const char *const modes[] = {"Waves", "Duel"}, *const maps[] = {"Halls", "Caves", "File"};
    const char *const players[] = {rp_ricochet_is_duel(play) ? "Against a bot" : "Solo", "Two players"};
    RpRect rect = {view->list->screen.width - RP_ARENA_PANEL - 10, RP_CORNER_BAR, RP_ARENA_PANEL, 506};
    rect.y = rp_min(rect.y, view->list->screen.height - RP_HINT_BAR - 4 - rect.height);
    Panel panel = {view, play, rp_rect_inset(rect, 16)};
    rp_ui_menu(view->ui, 0);
    rp_ui_panel(view->ui, rect, RP_PANEL_DARK);
    int kind = rp_ricochet_option(play, RP_RICOCHET_MAP);
    choice(&panel, RP_RICOCHET_MODE, 0, modes, RP_COUNT(modes));
    choice(&panel, RP_RICOCHET_PLAYERS, 1, players, RP_COUNT(players));
    choice(&panel, RP_RICOCHET_MAP, 0, maps, play->setup.file[0] ? 3 : 2);
    if (kind != RP_MAP_FILE) generator_rows(&panel, kind);
    slider(&panel, RP_RICOCHET_PROPS, "Crates and barrels", 0, 20, 1);

    RpRect row = rp_cut_bottom(&panel.free, RP_BUTTON_HEIGHT, 0);
    if (rp_ui_button(view->ui, rp_cut_left(&row, 130, SPACE), (RpButton){"Save map", .look = RP_BUTTON_DARK}))
        save_map(view, rp_ricochet_map(play));
    rp_ui_prefer_next(view->ui);
    const char *onward = view->holds_clock ? "Carry on" : "Play";
    if (rp_ui_button(view->ui, row, (RpButton){onward, RP_ICON_PLAY, .look = RP_BUTTON_PRIMARY})) {
        rp_ricochet_choose(view, play, false);
        if (rp_ricochet_match(play)->state != RP_MATCH_PLAYING) rp_view_send(view, rp_command_restart(RP_NONE, 0));
    }
    rp_view_hint(view, RP_RICOCHET_ARENA, onward);
    rp_view_hint_keys(view, "Drop", "A .map file to play it");
}
