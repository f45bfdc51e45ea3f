/* A line of text that can be typed in. */
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/ui_state.h"

#include <stdio.h>
#include <string.h>

#define PADDING 7.0f

static bool continues_a_letter(char byte) { return (byte & 0xc0) == 0x80; }

static int letter_before(const RpTyping *typing) {
    int at = rp_max_int(typing->caret - 1, 0);
    while (at > 0 && continues_a_letter(typing->text[at])) at--;
    return at;
}

static int letter_after(const RpTyping *typing) {
    int at = typing->caret + (typing->text[typing->caret] != '\0');
    while (continues_a_letter(typing->text[at])) at++;
    return at;
}

/* Of all the text, while that is selected. */
static void replace(RpTyping *typing, int from, int to, const char *with) {
    int length = (int)strlen(typing->text), added = (int)strlen(with);
    if (typing->all_selected) {
        from = 0;
        to = length;
    }
    if (length - (to - from) + added >= typing->room) return;
    memmove(typing->text + from + added, typing->text + to, (size_t)(length - to) + 1);
    for (int i = 0; i < added; i++) typing->text[from + i] = with[i];
    typing->caret = from + added;
    typing->all_selected = false;
    typing->changed = true;
}

static void move_caret(RpTyping *typing, int to) {
    typing->caret = to;
    typing->all_selected = false;
}

static void end_typing(RpUi *ui, RpFieldEnd end) {
    ui->typed = ui->typing;
    ui->typed.end = end;
    ui->typing.id = 0;
}

static void take_key(RpUi *ui, const RpInput *input) {
    RpTyping *typing = &ui->typing;
    switch (input->key) {
    case RP_KEY_ENTER: end_typing(ui, RP_FIELD_ENTERED); break;
    case RP_KEY_TAB: end_typing(ui, RP_FIELD_LEFT); break;
    case RP_KEY_ESCAPE: typing->id = 0; break;
    case RP_KEY_BACKSPACE: replace(typing, letter_before(typing), typing->caret, ""); break;
    case RP_KEY_DELETE: replace(typing, typing->caret, letter_after(typing), ""); break;
    case RP_KEY_LEFT: move_caret(typing, typing->all_selected ? 0 : letter_before(typing)); break;
    case RP_KEY_RIGHT: move_caret(typing, letter_after(typing)); break;
    case RP_KEY_HOME: move_caret(typing, 0); break;
    case RP_KEY_END: move_caret(typing, (int)strlen(typing->text)); break;
    default: typing->all_selected |= input->key == 'A' && input->modifiers & RP_CONTROL; break;
    }
}

bool rp_ui_type(RpUi *ui, const RpInput *input) {
    RpTyping *typing = &ui->typing;
    if (!typing->id) return false;
    if (input->type == RP_INPUT_BUTTON_DOWN && !rp_rect_holds(typing->rect, input->pointer))
        end_typing(ui, RP_FIELD_LEFT);
    if (input->type == RP_INPUT_TEXT) replace(typing, typing->caret, typing->caret, input->text);
    if (input->type == RP_INPUT_KEY_DOWN) take_key(ui, input);
    return input->type == RP_INPUT_TEXT || input->type == RP_INPUT_KEY_DOWN;
}

static void draw_typing(RpUi *ui, RpRect rect) {
    const RpTyping *typing = &ui->typing;
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, .weight = RP_BOLD};
    char before[sizeof typing->text];
    snprintf(before, sizeof before, "%.*s", typing->caret, typing->text);
    float caret = rp_text_width(ui->list, style, before), middle = rp_rect_center(rect).y;
    float left = rect.x + PADDING - rp_max(caret - (rect.width - 2 * PADDING), 0);
    rp_draw_round_rect(ui->list, rect, 6, RP_WHITE);
    rp_draw_round_rect_outline(ui->list, rect, 6, 2, RP_BLUE);
    rp_draw_push_clip(ui->list, rp_rect_inset(rect, 3));
    if (typing->all_selected) rp_draw_rect(ui->list, (RpRect){left, middle - 9, caret, 18}, RP_SKY);
    rp_draw_text(ui->list, (RpVec){left, middle}, style, typing->text);
    rp_draw_rect(ui->list, (RpRect){left + caret, middle - 9, 1.5f, 18}, RP_INK);
    rp_draw_pop_clip(ui->list);
}

static void draw_at_rest(RpUi *ui, RpRect rect, RpPress press, const char *text) {
    bool paper = ui->panel == RP_PANEL_PAPER;
    rp_draw_round_rect(ui->list, rect, 6, rp_fade(paper ? RP_PAPER_DIM : RP_NIGHT, 0.6f + 0.4f * press.lit));
    if (press.focused) rp_draw_round_rect_outline(ui->list, rect, 6, 2, RP_BLUE);
    RpTextStyle style = {RP_TEXT_SMALL, paper ? RP_INK : RP_PAPER, RP_BOLD, .max_width = rect.width - PADDING - 2};
    style.size = rp_text_size_within(ui->list, style, text, style.max_width);
    rp_draw_text(ui->list, (RpVec){rect.x + PADDING, rp_rect_center(rect).y}, style, text);
}

RpFieldEnd rp_ui_field(RpUi *ui, RpRect rect, const char *name, char *text, size_t size, bool take_keyboard) {
    RpTyping *typing = &ui->typing;
    RpPress press = rp_ui_widget(ui, RP_WIDGET_PRESS, rect, name, RP_ICON_COUNT + 1, NULL);
    uint64_t id = ui->building.items[ui->building.count - 1].id;
    RpFieldEnd end = RP_FIELD_UNCHANGED;
    if (ui->typed.id == id) {
        if (ui->typed.changed) snprintf(text, size, "%s", ui->typed.text);
        if (ui->typed.changed || ui->typed.end == RP_FIELD_ENTERED) end = ui->typed.end;
        press.clicked = take_keyboard = false;
    }
    if ((press.clicked || take_keyboard) && typing->id != id) {
        *typing = (RpTyping){.id = id, .room = rp_min_int((int)size, sizeof typing->text), .all_selected = true};
        snprintf(typing->text, sizeof typing->text, "%s", text);
        typing->caret = (int)strlen(typing->text);
    }
    if (typing->id == id) {
        typing->rect = rect;
        draw_typing(ui, rect);
    } else {
        draw_at_rest(ui, rect, press, text);
    }
    return end;
}
