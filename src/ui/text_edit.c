#include "ui/text_edit.h"

#include "formats/text.h"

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
    *edit = (RpTextEdit){text, edit->limit, from + (int)strlen(with), .changed = true};
    return true;
}

static bool insert(RpTextEdit *edit, const char *text) { return replace(edit, edit->caret, edit->caret, text); }

static void move_caret(RpTextEdit *edit, int to) {
    edit->caret = to;
    edit->all_selected = false;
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
    join_lines(&text);
    pasted = pasted && (rp_text_is_utf8(text.items) || rp_fail(error, "The clipboard's text is not UTF-8.")) &&
             (insert(edit, text.items) || rp_fail(error, "The clipboard's text is too long for this field."));
    rp_array_free(&text);
    return pasted;
}

bool rp_text_edit_input(RpTextEdit *edit, const RpInput *input, RpClipboard clipboard, RpError *error) {
    if (input->type == RP_INPUT_TEXT) {
        insert(edit, input->text);
        return true;
    }
    bool is_command = (input->modifiers & ~RP_SHIFT) == RP_CONTROL; /* Windows reports AltGr as Ctrl+Alt */
    switch (input->key) {
    case RP_KEY_BACKSPACE: replace(edit, next_character(edit, -1), edit->caret, ""); break;
    case RP_KEY_DELETE: replace(edit, edit->caret, next_character(edit, 1), ""); break;
    case RP_KEY_LEFT: move_caret(edit, edit->all_selected ? 0 : next_character(edit, -1)); break;
    case RP_KEY_RIGHT: move_caret(edit, edit->all_selected ? edit->text.count : next_character(edit, 1)); break;
    case RP_KEY_HOME: move_caret(edit, 0); break;
    case RP_KEY_END: move_caret(edit, edit->text.count); break;
    case RP_KEY_ENTER: /* with a modifier: elsewhere that breaks the line */
        if (!edit->all_selected) insert(edit, " ");
        break;
    case 'A': edit->all_selected |= is_command; break;
    case 'C':
    case 'X':
        if (!is_command || !edit->all_selected || !clipboard.copy) break;
        clipboard.copy(edit->text.items);
        if (input->key == 'X') insert(edit, "");
        break;
    case 'V': return !is_command || !clipboard.paste || paste(edit, clipboard, error);
    default: break;
    }
    return true;
}
