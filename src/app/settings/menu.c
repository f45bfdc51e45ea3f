#include "app/settings/menu.h"

#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/properties.h"

#include <stdio.h>

#define ROWS 13 /* that are seen at once */
#define TALLEST_ROW 52.0f
#define COLUMN_GAP 14.0f

typedef struct Page {
    RpSettingsMenu *menu;
    RpDrawList *list;
    RpUi *ui;
    RpKeys keys;
} Page;

static RpChord chord_in(const Page *page, RpKeySlot slot) {
    for (int i = 0; i < page->keys.count; i++)
        if (page->keys.items[i].control == slot.control) return page->keys.items[i].keys[slot.slot].chord;
    return (RpChord){0};
}

static void draw_cap(RpDrawList *list, RpRect rect, const char *name, bool is_lacking, float lit) {
    RpTextStyle style = {13, RP_INK, RP_BOLD, RP_ALIGN_CENTER, .max_width = rect.width - 4};
    if (!name[0]) {
        RpColor color = is_lacking ? RP_RED : rp_color_mix(rp_darken(RP_PAPER_DIM, 0.1f), RP_INK_SOFT, lit);
        rp_draw_round_rect_outline(list, rect, 7, 1.5f, color);
        style.color = color;
        if (is_lacking)
            rp_draw_text(list, rp_rect_center(rect), style, "No key");
        else
            rp_draw_icon(list, RP_ICON_PLUS, rp_rect_center(rect), 11, color);
        return;
    }
    rp_draw_round_rect(list, rect, 7, rp_darken(RP_PAPER_DIM, 0.25f));
    rect.height -= 2;
    rp_draw_round_rect(list, rect, 7, rp_color_mix(RP_PAPER_DIM, RP_YELLOW, lit));
    rp_draw_text(list, rp_rect_center(rect), style, name);
}

static void draw_key(Page *page, RpRect rect, RpKeySlot slot) {
    RpSettingsMenu *menu = page->menu;
    RpKeymap *keymap = &menu->settings->keymap;
    RpKeyName name = rp_chord_name(chord_in(page, slot));
    if (rp_control_is_fixed(&keymap->items[slot.control], slot.slot)) {
        rp_draw_text(page->list, rp_rect_center(rect), (RpTextStyle){13, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER},
                     name.text);
        return;
    }
    char id[32];
    snprintf(id, sizeof id, "key %d %d", slot.control, slot.slot);
    if (menu->has_asked && menu->rebinding.target.control == slot.control && menu->rebinding.target.slot == slot.slot)
        rp_ui_prefer_next(page->ui);
    RpPress press = rp_ui_area(page->ui, rect, id);
    draw_cap(page->list, rect, name.text, slot.slot == 0 && !chord_in(page, (RpKeySlot){slot.control, 1}).key,
             press.lit);
    if (press.focused) rp_draw_round_rect_outline(page->list, rp_rect_inset(rect, -3), 10, 2.5f, RP_BLUE);
    if (menu->wants_removal && (press.focused || press.lit > 0.9f)) rp_keymap_unbind(keymap, slot);
    if (!press.clicked) return;
    menu->rebinding = (RpRebinding){.target = slot};
    menu->asking = RP_ASKING_FOR_KEY;
    menu->refusal = NULL;
    menu->has_asked = true;
}

static void draw_control(Page *page, RpRect row, int index, bool is_narrow) {
    const RpControl *control = &page->menu->settings->keymap.items[index];
    rp_draw_round_rect(page->list, (RpRect){row.x, row.y + 1, row.width, row.height - 2}, 8,
                       rp_fade(RP_PAPER_DIM, 0.28f));
    float width = is_narrow ? 92 : 130, margin = rp_max(4, (row.height - 32) / 2);
    row = rp_rect_inset(row, margin);
    RpRect keys = rp_cut_right(&row, RP_KEYS_A_CONTROL * (width + 6) - 6, 4);
    for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++)
        draw_key(page, rp_cut_left(&keys, width, 6), (RpKeySlot){index, slot});
    RpTextStyle style = {is_narrow ? RP_TEXT_SMALL : RP_TEXT_BODY - 1, RP_INK, .max_width = row.width - 6};
    RpVec at = {row.x + 6, rp_rect_center(row).y};
    if (control->player || control->group == RP_GROUP_MOVEMENT)
        rp_draw_textf(page->list, at, style, "Player %d: %s", control->player + 1, control->about);
    else
        rp_draw_text(page->list, at, style, control->about);
}

static void draw_footer(Page *page, RpRect footer) {
    RpSettingsMenu *menu = page->menu;
    if (rp_ui_button(page->ui, rp_cut_right(&footer, 150, 8), (RpButton){.label = "Reset all keys"}))
        menu->asking = RP_ASKING_TO_RESET;
    const char *note = menu->page - 1 == RP_GROUP_MOVEMENT
                           ? "Playing alone, you have both sets. They keep their places on any keyboard layout."
                           : "Choose a key to change it. Delete removes it.";
    RpTextStyle style = {RP_TEXT_SMALL - 1, .color = RP_INK_SOFT};
    rp_cut_left(&footer, 4, 0);
    footer.y += (footer.height - rp_paragraph_height(page->list, footer.width, style, note)) / 2;
    rp_draw_paragraph(page->list, footer, style, note);
}

static void draw_key_page(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect area, RpRect footer) {
    const RpKeymap *keymap = &menu->settings->keymap;
    Page page = {.menu = menu, .list = list, .ui = ui};
    int group = menu->page - 1, first = 0, count = 0;
    rp_keymap_resolve(keymap, menu->layout, rp_group_scene(group), &page.keys);
    for (int i = 0; i < keymap->count; i++) {
        first += keymap->items[i].group < group;
        count += keymap->items[i].group == group;
    }
    int columns = count > ROWS ? 2 : 1, rows = (count + columns - 1) / columns;
    float height = rp_min(area.height / (float)rp_clamp_int(rows, 1, ROWS), TALLEST_ROW);
    rp_ui_begin_panel(ui, (RpPanelSpec){rp_group_name(group), area, .anchor = RP_ANCHOR_FILL, .is_bare = true});
    for (int i = 0; i < rows; i++) {
        RpRect row = rp_ui_row(ui, height, 0);
        for (int column = 0; column < columns && column * rows + i < count; column++)
            draw_control(&page, rp_rect_column(row, column, columns, COLUMN_GAP), first + column * rows + i,
                         columns > 1);
    }
    rp_ui_end_panel(ui);
    draw_footer(&page, footer);
    rp_array_free(&page.keys);
}

/* What the Settings screen asks about keys: which one, whether to take it from another control, and whether to reset.
 */

#define QUESTION_WIDTH 500.0f
#define QUESTION_PADDING 26.0f
#define MOST_CONFLICTS_NAMED 6

static void offer_key(RpSettingsMenu *menu, const RpInput *input) {
    RpKeymap *keymap = &menu->settings->keymap;
    const RpControl *control = &keymap->items[menu->rebinding.target.control];
    menu->rebinding.chord = (RpChord){input->key, input->modifiers == RP_SHIFT ? 0 : input->modifiers};
    menu->rebinding.position = input->position;
    RpChord stored = {control->by_position ? input->position : input->key, menu->rebinding.chord.modifiers};
    menu->refusal = stored.key ? rp_control_refusal(control, stored) : "not every keyboard has a key in that place";
    if (menu->refusal) return;
    RpKeySlots conflicts = rp_keymap_conflicts(keymap, menu->layout, menu->rebinding);
    bool is_taken = conflicts.count;
    rp_array_free(&conflicts);
    if (!is_taken) rp_keymap_bind(keymap, menu->layout, menu->rebinding);
    menu->asking = is_taken ? RP_ASKING_TO_TAKE : RP_ASKING_NOTHING;
}

static void add_control(RpBytes *text, const RpControl *control) {
    rp_bytes_add_format(text, "%s: %s", rp_group_title(control->group), control->about);
    if (control->player || control->group == RP_GROUP_MOVEMENT)
        rp_bytes_add_format(text, ", player %d", control->player + 1);
}

static void add_conflicts(const RpSettingsMenu *menu, RpBytes *text) {
    const RpKeymap *keymap = &menu->settings->keymap;
    RpKeySlots conflicts = rp_keymap_conflicts(keymap, menu->layout, menu->rebinding);
    int count = conflicts.count;
    rp_bytes_add_text(text, "It would be taken from");
    for (int i = 0; i < rp_min_int(count, MOST_CONFLICTS_NAMED); i++) {
        rp_bytes_add_text(text, "\n• ");
        add_control(text, &keymap->items[conflicts.items[i].control]);
        if (rp_keymap_gives_way(keymap, menu->rebinding.target, conflicts.items[i]))
            rp_bytes_add_text(text, " (in this scene only)");
    }
    if (count > MOST_CONFLICTS_NAMED) rp_bytes_add_format(text, "\n• and %d more", count - MOST_CONFLICTS_NAMED);
    rp_array_free(&conflicts);
}

/* Returns what its first button says. */
static const char *word_question(const RpSettingsMenu *menu, RpBytes *title, RpBytes *text) {
    if (menu->asking == RP_ASKING_TO_RESET) {
        rp_bytes_add_text(title, "Reset all keys?");
        rp_bytes_add_text(text, "Every key in every scene goes back to how it was at first.");
        return "Reset";
    }
    if (menu->asking == RP_ASKING_TO_TAKE) {
        rp_bytes_add_format(title, "%s is in use", rp_chord_name(menu->rebinding.chord).text);
        add_conflicts(menu, text);
        return "Use it here";
    }
    rp_bytes_add_text(title, "Press a key on the keyboard");
    add_control(text, &menu->settings->keymap.items[menu->rebinding.target.control]);
    if (menu->refusal) rp_bytes_add_format(text, "\nTry another: %s.", menu->refusal);
    return "No key";
}

static void agree(RpSettingsMenu *menu) {
    RpKeymap *keymap = &menu->settings->keymap;
    if (menu->asking == RP_ASKING_TO_RESET) rp_keymap_reset(keymap);
    if (menu->asking == RP_ASKING_TO_TAKE) rp_keymap_bind(keymap, menu->layout, menu->rebinding);
    if (menu->asking == RP_ASKING_FOR_KEY) rp_keymap_unbind(keymap, menu->rebinding.target);
}

static void draw_question(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui) {
    RpBytes title = {0}, text = {0};
    bool listens = menu->asking == RP_ASKING_FOR_KEY;
    RpButton yes = {word_question(menu, &title, &text), .look = listens ? RP_BUTTON_PLAIN : RP_BUTTON_PRIMARY};
    RpRect room = rp_rect_around(rp_rect_center(list->screen), QUESTION_WIDTH, list->screen.height);
    rp_ui_menu(ui, 0.45f);
    rp_ui_begin_panel(ui,
                      (RpPanelSpec){"question", room, RP_PANEL_PAPER, QUESTION_PADDING, .anchor = RP_ANCHOR_MIDDLE});
    RpRect heading = rp_ui_row(ui, 24, 16);
    rp_draw_text(list, (RpVec){heading.x, heading.y + 12}, (RpTextStyle){RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD},
                 title.items);
    rp_ui_paragraph(ui, (RpTextStyle){RP_TEXT_BODY - 1, .color = RP_INK_SOFT}, text.items, 22);
    RpRect buttons = rp_ui_row(ui, RP_BUTTON_HEIGHT, 0);
    bool cancels =
        rp_ui_button(ui, rp_cut_right(&buttons, 150, RP_GAP), (RpButton){.label = listens ? "Cancel (Esc)" : "Cancel"});
    if (menu->asking == RP_ASKING_TO_TAKE) rp_ui_prefer_next(ui);
    bool agrees = rp_ui_button(ui, rp_cut_right(&buttons, 150, 0), yes);
    rp_ui_end_panel(ui);
    if (agrees) agree(menu);
    if (agrees || cancels) menu->asking = RP_ASKING_NOTHING;
    rp_array_free(&title);
    rp_array_free(&text);
}

#define WIDTH 936.0f
#define HEIGHT 576.0f
#define SIDEBAR 184.0f
#define TAB 36.0f

void rp_settings_menu_open(RpSettingsMenu *menu) {
    *menu = (RpSettingsMenu){.settings = menu->settings, .layout = menu->layout, .open = true};
}

bool rp_settings_menu_input(RpSettingsMenu *menu, const RpInput *input) {
    if (!menu->open || input->type != RP_INPUT_KEY_DOWN || input->key == RP_KEY_ESCAPE) return false;
    if (menu->asking == RP_ASKING_FOR_KEY) {
        if (!input->repeat) offer_key(menu, input);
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
    if (press.clicked) menu->page = page, menu->has_asked = false;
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

/* The interface scale, held to what suits this window. */
typedef struct FittedScale {
    RpProperty property;
    char help[64];
} FittedScale;

static void fit_scale(FittedScale *scale, const RpDrawList *list) {
    RpProperty *property = &scale->property;
    *property = *rp_property_find(rp_settings_schema.properties, "interface_scale");
    double steps = 100 / property->step;
    property->low = property->step * ceil(rp_draw_magnification(list, (float)property->low / 100) * steps - 0.01);
    property->high = property->step * floor(rp_draw_magnification(list, (float)property->high / 100) * steps + 0.01);
    snprintf(scale->help, sizeof scale->help, "From %.0f%% to %.0f%% suits this window", property->low, property->high);
    property->help = scale->help;
}

static bool use_fitted_scale(RpProperty *property, const void *record, const void *fitted) {
    (void)record;
    if (property->offset == offsetof(RpPreferences, interface_scale)) *property = *(const RpProperty *)fitted;
    return true;
}

static void draw_general(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect area, RpRect footer) {
    FittedScale scale;
    fit_scale(&scale, list);
    RpPreferences shown = *menu->settings;
    shown.interface_scale = rp_clamp_int(shown.interface_scale, (int)scale.property.low, (int)scale.property.high);
    rp_ui_begin_panel(ui,
                      (RpPanelSpec){"general", area, .anchor = RP_ANCHOR_FILL, .rows = RP_ROWS_CARDS, .is_bare = true});
    RpPropertyChange change = rp_ui_properties(
        ui, (RpPropertySheet){&rp_settings_schema, &shown, NULL, use_fitted_scale, .context = &scale.property});
    rp_ui_end_panel(ui);
    /* The scale waits until its knob is released, or the slider would move out from under the pointer. */
    bool waits = change.property && change.property->offset == scale.property.offset && rp_ui_is_dragging(ui);
    if (!waits) rp_property_change_apply(&change, menu->settings, NULL);

    if (!rp_ui_button(ui, rp_cut_right(&footer, 150, 0), (RpButton){.label = "Reset these"})) return;
    rp_record_reset(&rp_settings_schema, menu->settings);
    menu->settings->keymap = shown.keymap;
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
    if (menu->page)
        draw_key_page(menu, list, ui, area, footer);
    else
        draw_general(menu, list, ui, area, footer);
    if (rp_ui_button(ui, done, (RpButton){.label = "Done", .look = RP_BUTTON_PRIMARY})) menu->open = false;
    menu->wants_removal = false;
    if (menu->asking) draw_question(menu, list, ui);
}
