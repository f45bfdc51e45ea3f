#include "ui/fields.h"

#include "formats/world/formulas_read.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/number_editing.h"
#include "ui/ui_state.h"

#include <stdio.h>
#include <string.h>

#define AREA_LINE 19.0f
#define AREA_PADDING 6.0f
#define GUTTER 34.0f

/* Formulas. */

static bool work_out(const RpProperty *property, const char *text, const RpWorld *world, double *value,
                     RpError *error) {
    return rp_check_formula_names(world, text, error) && rp_evaluate(world, text, value, error) &&
           (isnan(*value) || rp_field_accepts(property, value, *text == '=', error));
}

bool rp_number_from_arithmetic(const RpProperty *property, const char *text, const RpWorld *world, double *value,
                               RpError *error) {
    if (rp_number_from_label(property, text, value, error)) return true;
    if (!strpbrk(text + (*text == '-'), "+-*/^(.") && !strstr(text, "pi") && !world) return false;
    /* The field showed a unit, which may still be there: "5 kg * 2". */
    const char *unit = property->unit && *property->unit ? strstr(text, property->unit) : NULL;
    bool follows_number = unit && unit > text && strspn(text, "0123456789.- ") == (size_t)(unit - text);
    RpBytes sum = {0};
    RpWorld *own = world ? NULL : rp_world_create(1);
    RpError cause;
    rp_bytes_add(&sum, text, follows_number ? (size_t)(unit - text) : strlen(text));
    if (follows_number) rp_bytes_add_text(&sum, unit + strlen(property->unit));
    bool is_sum = rp_evaluate(own ? own : world, sum.items, value, &cause) && !isnan(*value);
    rp_world_destroy(own);
    rp_array_free(&sum);
    return is_sum && rp_property_check(property, *value, error);
}

bool rp_describe_formula(const RpProperty *property, const char *text, const RpWorld *world, RpError *words) {
    double value = NAN;
    if (!work_out(property, text, world, &value, words)) return false;
    rp_fail(words, "%s",
            isnan(value)                         ? "no value now"
            : property->type != RP_PROPERTY_BOOL ? rp_number_label(property, value).text
            : value != 0                         ? "true"
                                                 : "false");
    return true;
}

const char *rp_ui_formula_field(RpUi *ui, RpRect rect, const char *name, const char *text, const RpProperty *property,
                                const RpWorld *world) {
    const char *typed = rp_ui_text_field(ui, rect, name, text, 0), *now = ui->edit.text.items;
    RpCompletion *completion = &ui->completion;
    if (rp_ui_last_widget(ui)->id != ui->editing || (*now != '=' && *text != '=')) return typed;
    bool is_empty = !now[*now == '='];
    RpError words;
    char variable[RP_MAX_NAME_BYTES + 1];
    rp_completion_update(completion, &ui->edit, world, rect);
    completion->widens = true;
    completion->is_mistake = !is_empty && !rp_describe_formula(property, now, world, &words);
    if (is_empty) rp_fail(&words, "A formula, such as =2 * sin(t), =key.w or =ball.x");
    if (completion->is_mistake && rp_find_new_variable(world, now, variable)) {
        char hint[120];
        snprintf(hint, sizeof hint, "%.100s",
                 strstr(words.message, "; did you") ? strstr(words.message, "; did you") : "");
        rp_fail(&words, "Enter makes \"%s\" a new variable%s", variable, hint);
        completion->is_mistake = false;
    }
    /* The field's label is covered, and half a name is no mistake yet. */
    snprintf(completion->status, sizeof completion->status, "%.40s%s%.250s", name, completion->count ? "" : ": ",
             completion->count ? "" : words.message);
    completion->is_mistake &= !completion->count;
    return typed;
}

/* Text of many lines. */

typedef struct Area {
    RpUi *ui;
    RpRect inner;
    RpTextStyle style;
    RpBytes line;
} Area;

static float width_of(Area *area, const char *start, int length) {
    rp_bytes_cut(&area->line, 0);
    rp_bytes_add(&area->line, start, (size_t)length);
    return rp_text_width(area->ui->list, area->style, area->line.items);
}

static int count_lines(const char *text, int length) {
    int lines = 0;
    for (int i = 0; i < length; i++) lines += text[i] == '\n';
    return lines;
}

static void move_caret_to_pointer(Area *area) {
    RpUi *ui = area->ui;
    const char *text = ui->edit.text.items, *line = text;
    RpVec at = rp_add(rp_sub(ui->pointer, (RpVec){area->inner.x, area->inner.y}), ui->area_scroll);
    for (int left = (int)(at.y / AREA_LINE); left > 0 && strchr(line, '\n'); left--) line = strchr(line, '\n') + 1;
    int best = 0, length = (int)strcspn(line, "\n");
    float nearest = fabsf(at.x);
    for (int i = 1; i <= length; i++) {
        if ((line[i] & 0xc0) == 0x80) continue;
        float miss = fabsf(width_of(area, line, i) - at.x);
        if (miss > nearest) break;
        nearest = miss;
        best = i;
    }
    ui->edit.caret = (int)(line - text) + best;
}

/* Scrolls to it if it has moved, and returns where it is. */
static RpRect follow_caret(Area *area) {
    RpUi *ui = area->ui;
    const char *text = ui->edit.text.items;
    int start = rp_text_edit_line_start(&ui->edit, ui->edit.caret);
    RpVec at = {width_of(area, text + start, ui->edit.caret - start), AREA_LINE * (float)count_lines(text, start)};
    RpVec *scroll = &ui->area_scroll;
    float spare = AREA_LINE * (float)(count_lines(text, ui->edit.text.count) + 1) - area->inner.height;
    scroll->y = rp_clamp(scroll->y - 3 * AREA_LINE * rp_ui_wheel(ui, area->inner), 0, rp_max(spare, 0));
    if (ui->edit.caret != ui->area_caret) {
        scroll->x = rp_max(at.x + 2 - area->inner.width, 0);
        scroll->y = rp_clamp(scroll->y, at.y + AREA_LINE - area->inner.height, at.y);
    }
    ui->area_caret = ui->edit.caret;
    return (RpRect){area->inner.x + at.x - scroll->x, area->inner.y + at.y - scroll->y, 1.5f, AREA_LINE};
}

static void draw_lines(Area *area, const char *text, RpVec scroll, bool is_script, bool is_selected) {
    RpDrawList *list = area->ui->list;
    RpTextStyle faint = {RP_TEXT_SMALL - 2, RP_SLATE, .align = RP_ALIGN_RIGHT}, remark = area->style;
    remark.color = rp_darken(RP_GREEN, 0.3f);
    for (int number = 0; text; number++, text = strchr(text, '\n') ? strchr(text, '\n') + 1 : NULL) {
        RpVec at = {area->inner.x - scroll.x, area->inner.y - scroll.y + AREA_LINE * ((float)number + 0.5f)};
        if (at.y < area->inner.y - AREA_LINE) continue;
        if (at.y > area->inner.y + area->inner.height + AREA_LINE) break;
        float width = width_of(area, text, (int)strcspn(text, "\n"));
        if (is_selected) rp_draw_rect(list, (RpRect){at.x, at.y - AREA_LINE / 2, width + 4, AREA_LINE}, RP_SKY);
        rp_draw_text(list, at, is_script && !strncmp(text + strspn(text, " "), "--", 2) ? remark : area->style,
                     area->line.items);
        if (is_script) rp_draw_textf(list, (RpVec){at.x - 10, at.y}, faint, "%d", number + 1);
    }
}

const char *rp_ui_text_area(RpUi *ui, RpRect rect, const char *name, const char *text, int limit,
                            const RpWorld *world) {
    const char *typed;
    rp_ui_field_widget(ui, RP_WIDGET_PRESS, rect, name, text, limit, false, &typed);
    RpWidget *widget = rp_ui_last_widget(ui);
    bool is_edited = widget->id == ui->editing;
    Area area = {ui, rp_rect_inset(rect, AREA_PADDING), .style = {RP_TEXT_SMALL, .color = RP_INK}};
    widget->has_lines = true;
    if (world) rp_cut_left(&area.inner, GUTTER, 0);
    if (is_edited && ui->area_is_clicked) move_caret_to_pointer(&area);
    ui->area_is_clicked &= !is_edited;
    RpRect caret = is_edited ? follow_caret(&area) : (RpRect){0};
    rp_draw_round_rect(ui->list, rect, 6,
                       is_edited ? RP_WHITE : rp_color_mix(RP_PAPER, RP_WHITE, 0.5f + widget->lit / 2));
    rp_draw_round_rect_outline(ui->list, rect, 6, is_edited ? 2 : 1.5f, is_edited ? RP_BLUE : RP_PAPER_DIM);
    rp_draw_push_clip(ui->list, rp_rect_inset(rect, 3));
    if (!is_edited && world) {
        float spare = AREA_LINE * (float)(count_lines(text, (int)strlen(text)) + 1) - area.inner.height;
        ui->area_scroll =
            (RpVec){0, rp_clamp(ui->area_scroll.y - 3 * AREA_LINE * rp_ui_wheel(ui, rect), 0, rp_max(spare, 0))};
    }
    draw_lines(&area,
               is_edited ? ui->edit.text.items
               : typed   ? typed
                         : text,
               is_edited || world ? ui->area_scroll : (RpVec){0, 0}, world, is_edited && ui->edit.all_selected);
    if (is_edited) rp_draw_rect(ui->list, caret, RP_INK);
    rp_draw_pop_clip(ui->list);
    rp_array_free(&area.line);
    if (!is_edited || !world) return typed;
    rp_completion_update(&ui->completion, &ui->edit, world, caret);
    ui->completion.widens = false;
    ui->completion.status[0] = '\0';
    return typed;
}

/* Keys. */

RpTrigger rp_ui_key_field(RpUi *ui, RpRect rect, const char *name, RpTrigger key, const char *no_key) {
    RpWidgetAction action = {0};
    if (key) {
        RpRect cross = rp_cut_right(&rect, rect.height, 2);
        RpPress clears = rp_ui_area(ui, cross, "no key");
        rp_draw_round_rect(ui->list, cross, 6, rp_fade(RP_PAPER_DIM, clears.lit));
        rp_draw_icon(ui->list, RP_ICON_CLOSE, rp_rect_center(cross), 10, RP_INK_SOFT);
        if (clears.clicked) key = RP_NO_KEY;
    }
    RpPress press = rp_ui_widget(ui, RP_WIDGET_PRESS, rect, name, RP_ICON_COUNT + 2, &action);
    if (press.clicked) ui->listening = action.key ? 0 : rp_ui_last_widget(ui)->id;
    if (action.key) key = action.key;
    bool listens = ui->listening == rp_ui_last_widget(ui)->id;
    RpColor well = ui->panel == RP_PANEL_PAPER ? RP_PAPER_DIM : RP_NIGHT;
    RpTextStyle style = {RP_TEXT_SMALL, listens ? RP_INK : rp_ui_text_color(ui), RP_BOLD, .align = RP_ALIGN_CENTER};
    rp_draw_round_rect(ui->list, rect, 6, listens ? RP_YELLOW : rp_fade(well, rp_mix(0.6f, 1, press.lit)));
    if (press.focused) rp_draw_round_rect_outline(ui->list, rect, 6, 2, RP_BLUE);
    rp_draw_text(ui->list, rp_rect_center(rect), style,
                 listens ? "Press a key"
                 : key   ? rp_machine_key_labels[key]
                         : no_key);
    if (!listens) rp_ui_tip(ui, rect, press, "Click, then press the key");
    return key;
}
