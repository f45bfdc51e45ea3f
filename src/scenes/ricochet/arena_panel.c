/* The arena's panel. Each change starts the game afresh, so the arena beside it is its own preview. */
#include "base/os/file.h"
#include "formats/map_file.h"
#include "formats/number.h"
#include "scenes/ricochet/view.h"
#include "ui/properties.h"

#include <stdio.h>

#define ROW 36.0f
#define SPACE 8.0f

RpCommand rp_ricochet_new_map(const RpPlay *play) {
    uint64_t seed = rp_scramble(rp_ricochet_map_seed(play) + (uint64_t)play->starts) % 1000000;
    return rp_command_restart(RP_RICOCHET_MAP_SEED, (double)seed);
}

/* A button for each value, from `first` on. */
static void choice_row(RpView *view, const RpPlay *play, int option, int first, const char *const *labels, int count) {
    RpRect row = rp_ui_row(view->ui, ROW, SPACE);
    for (int i = 0; i < count; i++) {
        RpButton button = {labels[i], .look = RP_BUTTON_DARK,
                           .selected = rp_ricochet_option(play, option) == first + i};
        if (rp_ui_button(view->ui, rp_rect_column(row, i, count, SPACE), button) && !button.selected)
            rp_view_send(view, rp_command_restart(option, first + i));
    }
}

static void option_row(RpView *view, const RpPlay *play, int option) {
    RpProperty property = rp_scene_option(play->scene, option);
    if (option == RP_RICOCHET_OPEN_TILES && rp_ricochet_option(play, RP_RICOCHET_MAP) == RP_MAP_CAVES)
        property.label = "Size";
    if (option == RP_RICOCHET_FLOOR && rp_ricochet_is_duel(play)) property.label = "Floor";
    double value = option == RP_RICOCHET_PROPS ? rp_ricochet_props(play) : rp_play_option(play, option);
    if (rp_ui_property(view->ui, &property, &value)) rp_view_send(view, rp_command_restart(option, value));
}

static void seed_row(RpView *view, const RpPlay *play) {
    RpRect row = rp_ui_row(view->ui, ROW, SPACE), label = rp_cut_left(&row, 50, 0);
    rp_draw_text(view->list, (RpVec){label.x, rp_rect_center(label).y},
                 rp_neon_style(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_LEFT), "Seed");
    if (rp_ui_button(view->ui, rp_cut_right(&row, 88, SPACE), (RpButton){"New", RP_ICON_SWAP, .look = RP_BUTTON_DARK}))
        rp_view_send(view, rp_ricochet_new_map(play));
    char text[24];
    double seed = 0;
    snprintf(text, sizeof text, "%llu", (unsigned long long)rp_ricochet_map_seed(play));
    if (rp_ui_field(view->ui, row, "seed", text, sizeof text, false) == RP_FIELD_UNCHANGED) return;
    if (!rp_number_parse(text, &seed) || seed < 0 || seed >= RP_MAP_SEEDS || seed != floor(seed))
        rp_ui_toast(view->ui, RP_TOAST_ERROR, "A seed is a whole number of at most ten digits.");
    else if ((uint64_t)seed != rp_ricochet_map_seed(play))
        rp_view_send(view, rp_command_restart(RP_RICOCHET_MAP_SEED, seed));
}

static void generator_rows(RpView *view, const RpPlay *play, int kind) {
    static const int options[][4] = {
        [RP_MAP_HALLS] = {RP_RICOCHET_OPEN_TILES, RP_RICOCHET_HALL_LENGTH, RP_RICOCHET_DENSITY, RP_RICOCHET_RING},
        [RP_MAP_CAVES] = {RP_RICOCHET_OPEN_TILES, RP_RICOCHET_FILL, RP_RICOCHET_RULE, RP_RICOCHET_PASSES}};
    seed_row(view, play);
    /* Of these, a later floor follows only the size. */
    int count = rp_ricochet_option(play, RP_RICOCHET_FLOOR) == 1 ? RP_COUNT(options[kind]) : 1;
    for (int i = 0; i < count; i++) option_row(view, play, options[kind][i]);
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
    static const char *const modes[] = {"Run", "Duel"}, *const levels[] = {"Easy", "Normal", "Hard"},
                             *const maps[] = {"Halls", "Caves", "File"};
    const char *const players[] = {rp_ricochet_is_duel(play) ? "Against a bot" : "Solo", "Two players"};
    RpRect screen = view->list->screen;
    RpRect room = {screen.width - RP_ARENA_PANEL - RP_EDGE, RP_CORNER_BAR, RP_ARENA_PANEL,
                   screen.height - RP_CORNER_BAR - RP_HINT_BAR};
    rp_ui_menu(view->ui, 0);
    rp_ui_begin_panel(view->ui, (RpPanelSpec){"arena", room, RP_PANEL_DARK, .padding = 16, .rows = RP_ROWS_STACKED});
    RpRect row = rp_ui_footer(view->ui, RP_BUTTON_HEIGHT, RP_GAP);
    if (rp_ui_button(view->ui, rp_cut_left(&row, 130, SPACE), (RpButton){"Save map", .look = RP_BUTTON_DARK}))
        save_map(view, rp_ricochet_map(play));
    rp_ui_prefer_next(view->ui);
    const char *onward = view->holds_clock ? "Carry on" : "Play";
    if (rp_ui_button(view->ui, row, (RpButton){onward, RP_ICON_PLAY, .look = RP_BUTTON_PRIMARY})) {
        rp_ricochet_set_panel(view, play, false);
        if (rp_ricochet_match(play)->outcome != RP_PLAYING) rp_view_send(view, rp_command_restart(RP_NONE, 0));
    }
    int kind = rp_ricochet_option(play, RP_RICOCHET_MAP);
    choice_row(view, play, RP_RICOCHET_MODE, 0, modes, RP_COUNT(modes));
    choice_row(view, play, RP_RICOCHET_PLAYERS, 1, players, RP_COUNT(players));
    if (rp_ricochet_is_duel(play) && rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1)
        choice_row(view, play, RP_RICOCHET_BOT, 0, levels, RP_COUNT(levels));
    choice_row(view, play, RP_RICOCHET_MAP, 0, maps, play->setup.file[0] ? 3 : 2);
    option_row(view, play, RP_RICOCHET_FLOOR);
    if (kind != RP_MAP_FILE) generator_rows(view, play, kind);
    option_row(view, play, RP_RICOCHET_PROPS);
    rp_ui_end_panel(view->ui);
    rp_view_hint(view, RP_RICOCHET_ARENA, onward);
    rp_view_hint_keys(view, "Drop", "A .map file to play it");
}
