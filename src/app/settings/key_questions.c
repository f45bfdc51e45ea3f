/* What the Settings screen asks about keys: which one, whether to take it from another control, and whether to reset.
 */
#include "app/settings/menu.h"
#include "render/text.h"
#include "render/theme.h"

#define WIDTH 500.0f
#define PADDING 26.0f
#define MOST_RIVALS_NAMED 6

void rp_key_offer(RpSettingsMenu *menu, const RpInput *input) {
    RpKeymap *keymap = &menu->settings->keymap;
    const RpControl *control = &keymap->controls[menu->wish.target.control];
    menu->wish.chord = (RpChord){input->key, input->modifiers == RP_SHIFT ? 0 : input->modifiers};
    menu->wish.position = input->position;
    RpChord stored = {control->by_position ? input->position : input->key, menu->wish.chord.modifiers};
    menu->refusal = stored.key ? rp_control_refusal(control, stored) : "not every keyboard has a key in that place";
    if (menu->refusal) return;
    RpSlot rivals[RP_MAX_CONTROLS];
    bool is_taken = rp_keymap_rivals(keymap, menu->layout, menu->wish, rivals);
    if (!is_taken) rp_keymap_bind(keymap, menu->layout, menu->wish);
    menu->asking = is_taken ? RP_ASKING_TO_TAKE : RP_ASKING_NOTHING;
}

static void add_control(RpBytes *text, const RpControl *control) {
    rp_bytes_add_format(text, "%s: %s", rp_group_title(control->group), control->about);
    if (control->player || control->group == RP_GROUP_MOVEMENT)
        rp_bytes_add_format(text, ", player %d", control->player + 1);
}

static void add_rivals(const RpSettingsMenu *menu, RpBytes *text) {
    const RpKeymap *keymap = &menu->settings->keymap;
    RpSlot rivals[RP_MAX_CONTROLS];
    int count = rp_keymap_rivals(keymap, menu->layout, menu->wish, rivals);
    rp_bytes_add_text(text, "It would be taken from");
    for (int i = 0; i < rp_min_int(count, MOST_RIVALS_NAMED); i++) {
        rp_bytes_add_text(text, "\n• ");
        add_control(text, &keymap->controls[rivals[i].control]);
        if (rp_keymap_gives_way(keymap, menu->wish.target, rivals[i])) rp_bytes_add_text(text, " (in this scene only)");
    }
    if (count > MOST_RIVALS_NAMED) rp_bytes_add_format(text, "\n• and %d more", count - MOST_RIVALS_NAMED);
}

/* Returns what its first button says. */
static const char *word_question(const RpSettingsMenu *menu, RpBytes *title, RpBytes *text) {
    if (menu->asking == RP_ASKING_TO_RESET) {
        rp_bytes_add_text(title, "Reset all keys?");
        rp_bytes_add_text(text, "Every key in every scene goes back to how it was at first.");
        return "Reset";
    }
    if (menu->asking == RP_ASKING_TO_TAKE) {
        rp_bytes_add_format(title, "%s is in use", rp_chord_name(menu->wish.chord).text);
        add_rivals(menu, text);
        return "Use it here";
    }
    rp_bytes_add_text(title, "Press a key on the keyboard");
    add_control(text, &menu->settings->keymap.controls[menu->wish.target.control]);
    if (menu->refusal) rp_bytes_add_format(text, "\nTry another: %s.", menu->refusal);
    return "No key";
}

static void agree(RpSettingsMenu *menu) {
    RpKeymap *keymap = &menu->settings->keymap;
    if (menu->asking == RP_ASKING_TO_RESET) rp_keymap_reset(keymap);
    if (menu->asking == RP_ASKING_TO_TAKE) rp_keymap_bind(keymap, menu->layout, menu->wish);
    if (menu->asking == RP_ASKING_FOR_KEY) rp_keymap_unbind(keymap, menu->wish.target);
}

void rp_key_question_draw(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui) {
    RpBytes title = {0}, text = {0};
    bool listens = menu->asking == RP_ASKING_FOR_KEY;
    RpButton yes = {word_question(menu, &title, &text), .look = listens ? RP_BUTTON_PLAIN : RP_BUTTON_PRIMARY};
    RpTextStyle style = {RP_TEXT_BODY - 1, .color = RP_INK_SOFT};
    float height = rp_paragraph_height(list, WIDTH - 2 * PADDING, style, text.items);
    RpRect panel = rp_rect_around(rp_rect_center(list->screen), WIDTH, height + 2 * PADDING + 106);
    rp_ui_menu(ui, 0.45f);
    rp_ui_panel(ui, panel, RP_PANEL_PAPER);
    RpRect inner = rp_rect_inset(panel, PADDING), buttons = rp_cut_bottom(&inner, RP_BUTTON_HEIGHT, 0);
    rp_draw_text(list, (RpVec){inner.x, inner.y + 12}, (RpTextStyle){RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD},
                 title.items);
    rp_draw_paragraph(list, rp_rect_moved(inner, 0, 40), style, text.items);
    bool cancels =
        rp_ui_button(ui, rp_cut_right(&buttons, 150, RP_GAP), (RpButton){.label = listens ? "Cancel (Esc)" : "Cancel"});
    if (menu->asking == RP_ASKING_TO_TAKE) rp_ui_prefer_next(ui);
    bool agrees = rp_ui_button(ui, rp_cut_right(&buttons, 150, 0), yes);
    if (agrees) agree(menu);
    if (agrees || cancels) menu->asking = RP_ASKING_NOTHING;
    rp_array_free(&title);
    rp_array_free(&text);
}
