/* One group's controls, each with its keys as this keyboard has them. */
#include "app/settings/menu.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#include <stdio.h>

#define ROWS 13 /* in a column */
#define TALLEST_ROW 52.0f
#define COLUMN_GAP 14.0f

typedef struct Page {
    RpSettingsMenu *menu;
    RpDrawList *list;
    RpUi *ui;
    RpKeys keys;
} Page;

static RpChord chord_in(const Page *page, RpSlot slot) {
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

static void draw_key(Page *page, RpRect rect, RpSlot slot) {
    RpSettingsMenu *menu = page->menu;
    RpKeymap *keymap = &menu->settings->keymap;
    RpKeyName name = rp_chord_name(chord_in(page, slot));
    if (rp_control_is_fixed(&keymap->controls[slot.control], slot.slot)) {
        rp_draw_text(page->list, rp_rect_center(rect), (RpTextStyle){13, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER},
                     name.text);
        return;
    }
    char id[32];
    snprintf(id, sizeof id, "key %d %d", slot.control, slot.slot);
    if (menu->has_asked && menu->wish.target.control == slot.control && menu->wish.target.slot == slot.slot)
        rp_ui_prefer_next(page->ui);
    RpPress press = rp_ui_area(page->ui, rect, id);
    draw_cap(page->list, rect, name.text, slot.slot == 0 && !chord_in(page, (RpSlot){slot.control, 1}).key, press.lit);
    if (press.focused) rp_draw_round_rect_outline(page->list, rp_rect_inset(rect, -3), 10, 2.5f, RP_BLUE);
    if (menu->wants_removal && (press.focused || press.lit > 0.9f)) rp_keymap_unbind(keymap, slot);
    if (!press.clicked) return;
    menu->wish = (RpRebinding){.target = slot};
    menu->asking = RP_ASKING_FOR_KEY;
    menu->refusal = NULL;
    menu->has_asked = true;
}

static void draw_control(Page *page, RpRect row, int index, bool is_narrow) {
    const RpControl *control = &page->menu->settings->keymap.controls[index];
    rp_draw_round_rect(page->list, (RpRect){row.x, row.y + 1, row.width, row.height - 2}, 8,
                       rp_fade(RP_PAPER_DIM, 0.28f));
    float width = is_narrow ? 92 : 130, margin = rp_max(4, (row.height - 32) / 2);
    row = rp_rect_inset(row, margin);
    RpRect keys = rp_cut_right(&row, RP_KEYS_A_CONTROL * (width + 6) - 6, 4);
    for (int slot = 0; slot < RP_KEYS_A_CONTROL; slot++)
        draw_key(page, rp_cut_left(&keys, width, 6), (RpSlot){index, slot});
    RpTextStyle style = {is_narrow ? RP_TEXT_SMALL : RP_TEXT_BODY - 1, RP_INK, .max_width = row.width - 6};
    RpVec at = {row.x + 6, rp_rect_center(row).y};
    if (control->player || control->group == RP_GROUP_MOVEMENT)
        rp_draw_textf(page->list, at, style, "Player %d: %s", control->player + 1, control->about);
    else
        rp_draw_text(page->list, at, style, control->about);
}

static void draw_footer(Page *page, RpRect footer, int sheets) {
    RpSettingsMenu *menu = page->menu;
    if (rp_ui_button(page->ui, rp_cut_right(&footer, 150, 8), (RpButton){.label = "Reset all keys"}))
        menu->asking = RP_ASKING_TO_RESET;
    if (sheets > 1 &&
        rp_ui_button(page->ui, rp_cut_right(&footer, 130, 8), (RpButton){"More keys", .icon = RP_ICON_RIGHT}))
        menu->sheet = (menu->sheet + 1) % sheets;
    const char *note = menu->page - 1 == RP_GROUP_MOVEMENT
                           ? "Playing alone, you have both sets. They keep their places on any keyboard layout."
                           : "Choose a key to change it. Delete removes it.";
    RpTextStyle style = {RP_TEXT_SMALL - 1, .color = RP_INK_SOFT};
    rp_cut_left(&footer, 4, 0);
    footer.y += (footer.height - rp_paragraph_height(page->list, footer.width, style, note)) / 2;
    rp_draw_paragraph(page->list, footer, style, note);
}

void rp_key_page_draw(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui, RpRect area, RpRect footer) {
    const RpKeymap *keymap = &menu->settings->keymap;
    Page page = {.menu = menu, .list = list, .ui = ui};
    int group = menu->page - 1, first = 0, count = 0;
    rp_keymap_resolve(keymap, menu->layout, rp_group_scene(group), &page.keys);
    for (int i = 0; i < keymap->count; i++) {
        first += keymap->controls[i].group < group;
        count += keymap->controls[i].group == group;
    }
    int columns = count > ROWS ? 2 : 1, rows = count > 1 ? rp_min_int(ROWS, 1 + (count - 1) / columns) : 1;
    int on_a_sheet = rows * columns, skipped = menu->sheet * on_a_sheet;
    float width = (area.width + COLUMN_GAP) / (float)columns, height = rp_min(area.height / (float)rows, TALLEST_ROW);
    for (int i = 0; i < rp_min_int(count - skipped, on_a_sheet); i++) {
        int column = i / rows;
        RpRect row = {area.x + width * (float)column, area.y + height * (float)(i % rows), width - COLUMN_GAP, height};
        draw_control(&page, row, first + skipped + i, columns > 1);
    }
    draw_footer(&page, footer, (count + on_a_sheet - 1) / on_a_sheet);
}
