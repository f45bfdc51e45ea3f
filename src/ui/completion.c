#include "ui/completion.h"

#include "formulas/interpreter.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#include <stdio.h>
#include <string.h>

#define MOST_NAMES 7
#define ROW 22.0f
#define PADDING 8.0f
#define WIDTH 400.0f
#define LIST_WIDTH 220.0f

static int start_of_word(const RpTextEdit *edit, int end) {
    const char *text = edit->text.items;
    while (end && (text[end - 1] & 0x80 || text[end - 1] == '_' || (text[end - 1] >= '0' && text[end - 1] <= '9') ||
                   ((text[end - 1] | 0x20) >= 'a' && (text[end - 1] | 0x20) <= 'z')))
        end--;
    return end;
}

static const char *name_at(const RpCompletion *completion, int index) {
    const char *name = completion->names.items;
    while (index--) name += strlen(name) + 1;
    return name;
}

static bool continues_word(const RpTextEdit *edit, const char *name) {
    int start = start_of_word(edit, edit->caret);
    return !strncmp(name, edit->text.items + start, (size_t)(edit->caret - start)) && name[edit->caret - start];
}

static bool is_listed(const RpCompletion *completion, const char *name) {
    for (int i = 0; i < completion->count; i++)
        if (!strcmp(name_at(completion, i), name)) return true;
    return false;
}

void rp_completion_update(RpCompletion *completion, const RpTextEdit *edit, const RpWorld *world, RpRect anchor) {
    int start = start_of_word(edit, edit->caret);
    int before = start && edit->text.items[start - 1] == '.' ? start_of_word(edit, start - 1) : start;
    char owner[256];
    RpBytes all = {0};
    snprintf(owner, sizeof owner, "%.*s", rp_max_int(start - 1 - before, 0), edit->text.items + before);
    if (completion->is_offered && (*owner || start < edit->caret))
        rp_interpreter_list_names(world, *owner ? owner : NULL, &all);
    completion->is_shown = true;
    completion->anchor = anchor;
    completion->count = completion->names.count = 0;
    for (int at = 0; at < all.count && completion->count < MOST_NAMES; at += (int)strlen(all.items + at) + 1) {
        if (!continues_word(edit, all.items + at) || is_listed(completion, all.items + at)) continue;
        rp_bytes_add(&completion->names, all.items + at, strlen(all.items + at) + 1);
        completion->count++;
    }
    completion->chosen = rp_clamp_int(completion->chosen, 0, rp_max_int(completion->count - 1, 0));
    rp_array_free(&all);
}

/* More may have been typed since the names were listed. */
static void take(RpCompletion *completion, RpTextEdit *edit, int index) {
    while (index < completion->count && !continues_word(edit, name_at(completion, index))) index++;
    if (index < completion->count)
        rp_text_edit_insert(edit, name_at(completion, index) + (edit->caret - start_of_word(edit, edit->caret)));
    completion->is_offered = false;
    completion->count = 0;
}

bool rp_completion_input(RpCompletion *completion, RpTextEdit *edit, const RpInput *input) {
    RpKey key = input->type == RP_INPUT_KEY_DOWN ? input->key : RP_KEY_NONE;
    int count = completion->is_shown && completion->is_offered ? completion->count : 0;
    if (count && key == RP_KEY_TAB) {
        take(completion, edit, completion->chosen);
    } else if (count && (key == RP_KEY_UP || key == RP_KEY_DOWN)) {
        completion->chosen = (completion->chosen + (key == RP_KEY_UP ? count - 1 : 1)) % count;
    } else {
        if (input->type == RP_INPUT_TEXT || key >= RP_KEY_ENTER)
            completion->is_offered = input->type == RP_INPUT_TEXT || key == RP_KEY_BACKSPACE;
        completion->chosen = 0;
        return count && key == RP_KEY_ESCAPE;
    }
    return true;
}

bool rp_completion_click(RpCompletion *completion, RpTextEdit *edit, RpVec pointer) {
    if (!completion->is_shown || !rp_rect_holds(completion->panel, pointer)) return false;
    if (pointer.y >= completion->first_row.y)
        take(completion, edit, (int)((pointer.y - completion->first_row.y) / ROW));
    edit->all_selected = false;
    return true;
}

static void draw_names(RpCompletion *completion, RpDrawList *list, RpRect room) {
    completion->first_row = room;
    for (int i = 0; i < completion->count; i++) {
        RpRect row = rp_cut_top(&room, ROW, 0);
        float middle = rp_rect_center(row).y;
        RpTextStyle style = {RP_TEXT_SMALL, RP_PAPER, RP_BOLD, .max_width = row.width - 50};
        if (i == completion->chosen) rp_draw_round_rect(list, row, 6, RP_BLUE);
        rp_draw_text(list, (RpVec){row.x + 7, middle}, style, name_at(completion, i));
        style = (RpTextStyle){RP_TEXT_SMALL - 2, RP_PAPER, .align = RP_ALIGN_RIGHT};
        if (i == completion->chosen) rp_draw_text(list, (RpVec){row.x + row.width - 7, middle}, style, "Tab");
    }
}

void rp_completion_draw(RpCompletion *completion, const RpTextEdit *edit, RpDrawList *list) {
    RpRect anchor = completion->anchor, screen = list->screen;
    RpTextStyle style = {RP_TEXT_SMALL, .color = completion->is_mistake ? rp_lighten(RP_RED, 0.5f) : RP_YELLOW};
    float width = rp_min(completion->widens ? WIDTH : LIST_WIDTH, screen.width);
    float status =
        *completion->status ? rp_paragraph_height(list, width - 3 * PADDING, style, completion->status) + 4 : 0;
    float field = completion->widens ? anchor.height + 4 : 0;
    float height = field + status + ROW * (float)completion->count + 2 * PADDING;
    RpRect panel = {completion->widens ? anchor.x + anchor.width + PADDING - width : anchor.x - PADDING,
                    completion->widens ? anchor.y - PADDING : anchor.y + anchor.height, width, height};
    panel.x = rp_clamp(panel.x, 0, screen.width - width);
    panel.y = rp_min(panel.y, screen.height - height);
    completion->panel = completion->widens || completion->count ? panel : (RpRect){0};
    if (completion->panel.width == 0) return;
    rp_draw_round_rect(list, panel, 10, RP_INK);
    RpRect room = rp_rect_inset(panel, PADDING);
    if (completion->widens) rp_text_edit_draw(edit, list, rp_cut_top(&room, anchor.height, 4));
    RpRect lines = rp_cut_top(&room, status, 0);
    rp_draw_paragraph(list, (RpRect){lines.x + PADDING / 2, lines.y + 2, width - 3 * PADDING, lines.height}, style,
                      completion->status);
    draw_names(completion, list, room);
}
