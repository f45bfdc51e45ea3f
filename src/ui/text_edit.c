#include "ui/text_edit.h"

#include "formats/text.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#include <string.h>

RpTextEdit rp_text_edit_begin(const char *text, int limit) {
    RpTextEdit edit = {.limit = limit, .caret = (int)strlen(text), .all_selected = true};
    rp_bytes_add_text(&edit.text, text);
    return edit;
}

/* The start of the character before the caret, or after it. */
static int next_character(const RpTextEdit *edit, int direction) {
    int at = rp_clamp_int(edit->caret + direction, 0, edit->text.count);
    while (at > 0 && (edit->text.items[at] & 0xc0) == 0x80) at += direction;
    return at;
}

/* Replaces the selection if there is one, and else the range. False if the result would be too long. */
static bool replace(RpTextEdit *edit, int from, int to, const char *with) {
    if (edit->all_selected) from = 0, to = edit->text.count;
    if (*with && (size_t)(edit->text.count - (to - from)) + strlen(with) > (size_t)edit->limit) return false;
    RpBytes text = {0};
    rp_bytes_add_format(&text, "%.*s%s%s", from, edit->text.items, with, edit->text.items + to);
    rp_array_free(&edit->text);
    *edit = (RpTextEdit){text, edit->limit, from + (int)strlen(with), .changed = true, .has_lines = edit->has_lines};
    return true;
}

bool rp_text_edit_insert(RpTextEdit *edit, const char *text) { return replace(edit, edit->caret, edit->caret, text); }

static void move_caret(RpTextEdit *edit, int to) {
    edit->caret = to;
    edit->all_selected = false;
}

int rp_text_edit_line_start(const RpTextEdit *edit, int at) {
    while (at > 0 && edit->text.items[at - 1] != '\n') at--;
    return at;
}

static int line_end(const RpTextEdit *edit, int at) { return at + (int)strcspn(edit->text.items + at, "\n"); }

/* As many bytes along as it was, or to the end of a shorter line. */
static void move_by_line(RpTextEdit *edit, int direction) {
    int start = rp_text_edit_line_start(edit, edit->caret), end = line_end(edit, edit->caret);
    if (direction < 0 ? !start : end == edit->text.count) return;
    int other = direction < 0 ? rp_text_edit_line_start(edit, start - 1) : end + 1;
    int to = rp_min_int(other + edit->caret - start, line_end(edit, other));
    while ((edit->text.items[to] & 0xc0) == 0x80) to--;
    move_caret(edit, to);
}

/* Indented as the last one is. */
static void start_line(RpTextEdit *edit) {
    int start = rp_text_edit_line_start(edit, edit->caret);
    RpBytes indent = {0};
    rp_bytes_add_format(&indent, "\n%*s", rp_min_int((int)strspn(edit->text.items + start, " "), edit->caret - start),
                        "");
    rp_text_edit_insert(edit, indent.items);
    rp_array_free(&indent);
}

/* Carriage returns go, and a tab becomes two spaces. */
static void tidy_lines(RpBytes *text) {
    RpBytes tidy = {0};
    rp_bytes_add_text(&tidy, "");
    for (int i = 0; i < text->count; i++)
        if (text->items[i] == '\t')
            rp_bytes_add_text(&tidy, "  ");
        else if ((unsigned char)text->items[i] >= ' ' || text->items[i] == '\n')
            rp_bytes_add(&tidy, &text->items[i], 1);
    rp_array_free(text);
    *text = tidy;
}

/* Line breaks and tabs become one space, except at the ends: a spreadsheet's cell comes with one. */
static void join_lines(RpBytes *text) {
    int kept = 0;
    for (int i = 0; i < text->count; i++)
        if ((unsigned char)text->items[i] >= ' ')
            text->items[kept++] = text->items[i];
        else if (kept && (unsigned char)text->items[i + 1] >= ' ')
            text->items[kept++] = ' ';
    rp_bytes_cut(text, kept);
}

static bool paste(RpTextEdit *edit, RpClipboard clipboard, RpError *error) {
    RpBytes text = {0};
    bool pasted = clipboard.paste(&text, error);
    (edit->has_lines ? tidy_lines : join_lines)(&text);
    pasted =
        pasted && (rp_text_is_utf8(text.items) || rp_fail(error, "The clipboard's text is not UTF-8.")) &&
        (rp_text_edit_insert(edit, text.items) || rp_fail(error, "The clipboard's text is too long for this field."));
    rp_array_free(&text);
    return pasted;
}

bool rp_text_edit_input(RpTextEdit *edit, const RpInput *input, RpClipboard clipboard, RpError *error) {
    if (input->type == RP_INPUT_TEXT) {
        rp_text_edit_insert(edit, input->text);
        return true;
    }
    bool is_command = (input->modifiers & ~RP_SHIFT) == RP_CONTROL; /* Windows reports AltGr as Ctrl+Alt */
    switch (input->key) {
    case RP_KEY_BACKSPACE: replace(edit, next_character(edit, -1), edit->caret, ""); break;
    case RP_KEY_DELETE: replace(edit, edit->caret, next_character(edit, 1), ""); break;
    case RP_KEY_LEFT: move_caret(edit, edit->all_selected ? 0 : next_character(edit, -1)); break;
    case RP_KEY_RIGHT: move_caret(edit, edit->all_selected ? edit->text.count : next_character(edit, 1)); break;
    case RP_KEY_HOME:
        move_caret(edit, is_command || !edit->has_lines ? 0 : rp_text_edit_line_start(edit, edit->caret));
        break;
    case RP_KEY_END:
        move_caret(edit, is_command || !edit->has_lines ? edit->text.count : line_end(edit, edit->caret));
        break;
    case RP_KEY_UP:
    case RP_KEY_DOWN: move_by_line(edit, input->key == RP_KEY_UP ? -1 : 1); break;
    case RP_KEY_TAB: rp_text_edit_insert(edit, "  "); break;
    case RP_KEY_ENTER: /* a single line gets it only with a modifier, which elsewhere breaks the line */
        if (edit->has_lines)
            start_line(edit);
        else if (!edit->all_selected)
            rp_text_edit_insert(edit, " ");
        break;
    case 'A': edit->all_selected |= is_command; break;
    case 'C':
    case 'X':
        if (!is_command || !edit->all_selected || !clipboard.copy) break;
        clipboard.copy(edit->text.items);
        if (input->key == 'X') rp_text_edit_insert(edit, "");
        break;
    case 'V': return !is_command || !clipboard.paste || paste(edit, clipboard, error);
    default: break;
    }
    return true;
}

/* The text slides left to keep the caret in sight. */
void rp_text_edit_draw(const RpTextEdit *edit, RpDrawList *list, RpRect rect) {
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, .weight = RP_BOLD};
    float width = rp_text_width(list, style, edit->text.items), middle = rp_rect_center(rect).y;
    float caret = width - rp_text_width(list, style, edit->text.items + edit->caret);
    float left = rect.x + RP_FIELD_PADDING - rp_max(caret - (rect.width - 2 * RP_FIELD_PADDING), 0);
    rp_draw_round_rect(list, rect, 6, RP_WHITE);
    rp_draw_round_rect_outline(list, rect, 6, 2, RP_BLUE);
    rp_draw_push_clip(list, rp_rect_inset(rect, 3));
    if (edit->all_selected) rp_draw_rect(list, (RpRect){left, middle - 9, width, 18}, RP_SKY);
    rp_draw_text(list, (RpVec){left, middle}, style, edit->text.items);
    rp_draw_rect(list, (RpRect){left + caret, middle - 9, 1.5f, 18}, RP_INK);
    rp_draw_pop_clip(list);
}
