#include "app/settings/menu.h"

#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#include <stdio.h>

#define WIDTH 936.0f
#define HEIGHT 576.0f
#define SIDEBAR 184.0f
#define TAB 36.0f
#define ROW 76.0f
#define SLIDER_WIDTH 240.0f
#define VOLUME_STEP 5 /* percent */
#define SCALE_STEP 10

void rp_settings_menu_open(RpSettingsMenu *menu) {
    *menu = (RpSettingsMenu){.settings = menu->settings, .layout = menu->layout, .open = true};
}

bool rp_settings_menu_input(RpSettingsMenu *menu, const RpInput *input) {
    if (!menu->open || input->type != RP_INPUT_KEY_DOWN || input->key == RP_KEY_ESCAPE) return false;
    if (menu->asking == RP_ASKING_FOR_KEY) {
        if (!input->repeat) rp_key_offer(menu, input);
        return true;
    }
    menu->wants_removal |= input->key == RP_KEY_DELETE && !input->repeat;
    return input->key == RP_KEY_DELETE;
}

void rp_settings_menu_back(RpSettingsMenu *menu) {
    menu->open = menu->asking;
    menu->asking = RP_ASKING_NOTHING;
}

static void draw_tab(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect rect, int page) {
    const char *title = page ? rp_group_title(page - 1) : "General";
    const RpScene *scene = page ? rp_group_scene(page - 1) : NULL;
    if (page == menu->page) rp_ui_prefer_next(ui);
    RpPress press = rp_ui_area(ui, rect, title);
    if (press.clicked) menu->page = page, menu->sheet = 0, menu->has_asked = false;
    bool chosen = page == menu->page;
    rp_draw_round_rect(list, rect, 10, chosen ? RP_YELLOW : rp_fade(RP_PAPER, 0.14f * press.lit));
    if (press.focused) rp_draw_round_rect_outline(list, rp_rect_inset(rect, -3), 13, 2.5f, RP_SKY);
    RpVec mark = {rect.x + 18, rp_rect_center(rect).y};
    RpColor color = chosen ? RP_INK : RP_PAPER;
    RpIcon icon = !page ? RP_ICON_SETTINGS : page - 1 == RP_GROUP_MOVEMENT ? RP_ICON_SWAP : RP_ICON_GRID;
    if (scene)
        rp_draw_circle(list, mark, 5.5f, chosen ? RP_INK : RP_RGB(scene->accent));
    else
        rp_draw_icon(list, icon, mark, 15, color);
    rp_draw_text(list, (RpVec){rect.x + 35, mark.y}, (RpTextStyle){15, color, .weight = RP_BOLD}, title);
}

static void draw_sidebar(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect area) {
    rp_draw_round_rect(list, area, RP_ROUNDING, RP_INK);
    area = rp_rect_inset(area, 10);
    RpRect title = rp_cut_top(&area, 52, 4);
    rp_draw_text(list, (RpVec){title.x + 10, rp_rect_center(title).y}, (RpTextStyle){28, RP_PAPER, .weight = RP_BOLD},
                 "Settings");
    draw_tab(menu, list, ui, rp_cut_top(&area, TAB, 4), 0);
    RpRect heading = rp_cut_top(&area, 34, 0);
    rp_draw_text(list, (RpVec){heading.x + 10, heading.y + 20}, (RpTextStyle){12, RP_SLATE, .weight = RP_BOLD}, "KEYS");
    float pitch = rp_min(TAB + 4, area.height / (float)rp_group_count());
    for (int group = 0; group < rp_group_count(); group++)
        draw_tab(menu, list, ui, rp_cut_top(&area, pitch - 4, 4), 1 + group);
}

/* Returns the row, for its control. */
static RpRect next_row(RpDrawList *list, RpRect *area, const char *title, const char *about) {
    RpRect row = rp_cut_top(area, ROW, 8);
    rp_draw_round_rect(list, row, RP_ROUNDING, rp_fade(RP_PAPER_DIM, 0.28f));
    row = rp_rect_inset(row, 16);
    rp_draw_text(list, (RpVec){row.x, row.y + 10}, (RpTextStyle){RP_TEXT_BODY, RP_INK, .weight = RP_BOLD}, title);
    rp_draw_text(list, (RpVec){row.x, row.y + 34}, (RpTextStyle){RP_TEXT_SMALL, .color = RP_INK_SOFT}, about);
    return row;
}

typedef struct Range {
    int low, high, step;
} Range;

/* Returns the value under the knob. The keys move it by a whole step. */
static int slide_percent(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect row, const char *name, int value,
                         Range range) {
    int steps = (range.high - range.low) / range.step;
    float before = steps ? (float)(value - range.low) / (float)(range.high - range.low) : 1, share = before;
    RpRect track = rp_cut_right(&row, SLIDER_WIDTH, RP_GAP);
    RpPress press = rp_ui_track(ui, track, name, &share);
    menu->is_sliding |= press.held;
    if (press.clicked && press.focused)
        value += range.step * ((share > before) - (share < before));
    else if (press.held || press.clicked)
        value = range.low + range.step * (int)lroundf(share * (float)steps);
    value = rp_clamp_int(value, range.low, range.high);
    RpTextStyle style = {RP_TEXT_BODY, RP_INK, RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(list, (RpVec){row.x + row.width, rp_rect_center(row).y}, style, "%d%%", value);
    return value;
}

static Range scales_that_fit(const RpDrawList *list) {
    float least = rp_draw_magnification(list, RP_SMALLEST_INTERFACE / 100.0f);
    float most = rp_draw_magnification(list, RP_LARGEST_INTERFACE / 100.0f);
    return (Range){SCALE_STEP * (int)ceilf(least * 100 / SCALE_STEP - 0.01f),
                   SCALE_STEP * (int)floorf(most * 100 / SCALE_STEP + 0.01f), SCALE_STEP};
}

/* The scale waits until the knob is let go, or the slider would move out from under the pointer. */
static void slide_scale(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect *area) {
    Range range = scales_that_fit(list);
    char about[64];
    snprintf(about, sizeof about, "From %d%% to %d%% suits this window", range.low, range.high);
    int *scale = &menu->settings->interface_scale, shown = rp_clamp_int(*scale, range.low, range.high);
    int chosen = slide_percent(menu, list, ui, next_row(list, area, "Interface scale", about), "scale", shown, range);
    if (chosen != shown && !menu->is_sliding) *scale = chosen;
}

static void draw_switch(RpDrawList *list, RpUi *ui, RpRect *area, const char *title, const char *about, bool *on) {
    rp_ui_toggle(ui, next_row(list, area, title, about), "", on);
}

static void draw_general(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect area, RpRect footer) {
    RpPreferences *settings = menu->settings;
    RpRect row = next_row(list, &area, "Volume", "Of every sound");
    settings->volume = slide_percent(menu, list, ui, row, "volume", settings->volume, (Range){0, 100, VOLUME_STEP});
    slide_scale(menu, list, ui, &area);
    draw_switch(list, ui, &area, "Full screen", "The game starts as you leave it", &settings->full_screen);
    draw_switch(list, ui, &area, "Reduce shake", "Blasts and blows leave the camera still", &settings->reduce_shake);
    draw_switch(list, ui, &area, "Reduce flashing", "Nothing blinks or flickers, and flashes and fireworks are dimmed",
                &settings->reduce_flashing);
    if (!rp_ui_button(ui, rp_cut_right(&footer, 150, 0), (RpButton){.label = "Reset these"})) return;
    RpKeymap keymap = settings->keymap;
    rp_settings_reset(settings);
    settings->keymap = keymap;
}

void rp_settings_menu_draw(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui) {
    RpRect panel = rp_rect_around(rp_rect_center(list->screen), WIDTH, HEIGHT), area = rp_rect_inset(panel, 8);
    rp_ui_menu(ui, 0.6f);
    rp_ui_panel(ui, panel, RP_PANEL_PAPER);
    draw_sidebar(menu, list, ui, rp_cut_left(&area, SIDEBAR, 0));
    area = rp_rect_inset(area, 10);
    rp_cut_left(&area, 6, 0);
    RpRect header = rp_cut_top(&area, 44, 8), footer = rp_cut_bottom(&area, 40, 8);
    rp_draw_text(list, (RpVec){header.x + 4, rp_rect_center(header).y + 4},
                 (RpTextStyle){RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD},
                 menu->page ? rp_group_title(menu->page - 1) : "General");
    RpRect done = rp_cut_right(&footer, 110, 8);
    menu->is_sliding = false;
    if (menu->page)
        rp_key_page_draw(menu, list, ui, area, footer);
    else
        draw_general(menu, list, ui, area, footer);
    if (rp_ui_button(ui, done, (RpButton){.label = "Done", .look = RP_BUTTON_PRIMARY})) menu->open = false;
    menu->wants_removal = false;
    if (menu->asking) rp_key_question_draw(menu, list, ui);
}
