#include "app/measure/controls.h"

#include "formulas/formulas.h"
#include "render/shapes.h"
#include "render/theme.h"

#include <stdio.h>
#include <string.h>

#define LIST_COLUMNS 3
#define LIST_ROW 23.0f
#define MOST_LISTED 60 /* watches; any other can be typed */

static const RpTextStyle chip_style = {.size = 13.5f, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};

float rp_chip_text_width(const RpPanelFrame *frame, const char *label) {
    return rp_text_width(frame->list, chip_style, label);
}

static bool padded_chip(const RpPanelFrame *frame, RpRect rect, const char *label, bool on, const char *tip,
                        float padding) {
    RpPress press = rp_ui_area(frame->ui, rect, label);
    rp_ui_tip(frame->ui, rect, press, tip);
    RpColor color = on ? RP_YELLOW : rp_color_mix(RP_INK, RP_INK_SOFT, 0.65f);
    rp_draw_round_rect(frame->list, rect, 8, rp_lighten(color, 0.16f * press.lit));
    RpTextStyle style = chip_style;
    style.color = on ? RP_INK : RP_PAPER;
    rp_cut_right(&rect, padding, 0);
    style.size = rp_text_size_within(frame->list, style, label, rect.width - 4);
    style.max_width = rect.width - 2;
    rp_draw_text(frame->list, rp_rect_center(rect), style, label);
    return press.clicked;
}

bool rp_chip(const RpPanelFrame *frame, RpRect rect, const char *label, bool on, const char *tip) {
    return padded_chip(frame, rect, label, on, tip, 0);
}

void rp_list_chip(const RpPanelFrame *frame, RpRect rect, const char *label, RpChoosing list, const char *tip) {
    bool open = frame->instruments->choosing == list;
    if (padded_chip(frame, rect, label, open, open ? NULL : tip, 12))
        frame->instruments->choosing = open ? RP_CHOOSING_NOTHING : list;
    RpVec at = {rect.x + rect.width - 9, rp_rect_center(rect).y};
    const RpVec caret[] = {{at.x - 3.5f, at.y - 2}, {at.x + 3.5f, at.y - 2}, {at.x, at.y + 3}};
    rp_draw_polygon(frame->list, caret, RP_COUNT(caret), open ? RP_INK : RP_PAPER_DIM);
}

RpRect rp_show_axis_chips(const RpPanelFrame *frame, const char *y, RpChoosing y_list, const char *x,
                          RpChoosing x_list) {
    RpRect row = rp_ui_header(frame->ui, RP_CHIP_HEIGHT, RP_CHIP_GAP);
    if (rp_chip(frame, rp_cut_right(&row, 44, RP_CHIP_GAP), "CSV", false, "Save the numbers for a spreadsheet"))
        frame->instruments->wanted = RP_EXPORT_CSV;
    RpRect spare = rp_cut_right(&row, 48, RP_CHIP_GAP);
    float width = (row.width - 24) / 2;
    rp_list_chip(frame, rp_cut_left(&row, width, 0), y, y_list, "Choose what goes up the side");
    rp_list_chip(frame, rp_cut_right(&row, width, 0), x, x_list, "Choose what goes along the bottom");
    rp_draw_text(frame->list, rp_rect_center(row), (RpTextStyle){13, RP_PAPER_DIM, .align = RP_ALIGN_CENTER}, "vs");
    return spare;
}

RpRect rp_list_cell(const RpPanelFrame *frame, RpRect *row, int index) {
    if (index % LIST_COLUMNS == 0) *row = rp_ui_row(frame->ui, LIST_ROW, 3);
    return rp_rect_column(*row, index % LIST_COLUMNS, LIST_COLUMNS, 3);
}

const char *rp_plotted_label(const RpPlotted *plotted) {
    return plotted->quantity == RP_Q_FORMULA ? plotted->formula + 1 : rp_quantity(plotted->quantity)->label;
}

const char *rp_plotted_unit(const RpWorld *world, const RpPlotted *plotted) {
    int variable = plotted->quantity == RP_Q_FORMULA ? rp_variable_named(world, plotted->formula + 1) : RP_NONE;
    if (variable == RP_NONE) return rp_quantity(plotted->quantity)->unit;
    return rp_world_text(world, world->formulas.variables.items[variable].unit);
}

/* True if a formula, or nothing, was typed in it. */
static bool formula_field(const RpPanelFrame *frame, RpRect rect, const char *name, const char *placeholder,
                          char formula[RP_PLOTTED_FORMULA_SIZE]) {
    char text[RP_PLOTTED_FORMULA_SIZE - 1];
    snprintf(text, sizeof text, "%s", formula + (*formula == '='));
    RpFieldEnd end = rp_ui_field(frame->ui, rect, name, text, sizeof text, false);
    RpRect typed_in;
    bool is_typing = rp_ui_is_typing(frame->ui, &typed_in) && rp_rect_holds(rect, rp_rect_center(typed_in));
    RpTextStyle style = {13, rp_fade(RP_PAPER_DIM, 0.7f), .max_width = rect.width - 12};
    if (!*text && !is_typing)
        rp_draw_text(frame->list, (RpVec){rect.x + 7, rp_rect_center(rect).y}, style, placeholder);
    return end != RP_FIELD_UNCHANGED && rp_set_formula_text(formula, text, &(RpError){0});
}

static bool type_plotted(const RpPanelFrame *frame, RpPlotted *typed) {
    RpError error;
    *typed = (RpPlotted){.quantity = RP_Q_FORMULA};
    RpRect rect = rp_ui_row(frame->ui, RP_CHIP_HEIGHT, 0);
    if (!formula_field(frame, rect, "formula", "Or type a formula, such as a.x - b.x", typed->formula) ||
        !*typed->formula)
        return false;
    if (rp_evaluate(frame->session->play.world, typed->formula, &(double){0}, &error)) return true;
    rp_ui_toast(frame->ui, RP_TOAST_ERROR, "%s: %s", typed->formula + 1, error.message);
    return false;
}

bool rp_choose_plotted(const RpPanelFrame *frame, int quantities, RpPlotted *plotted) {
    const RpWorld *world = frame->session->play.world;
    int watches = rp_min_int(world->formulas.watches.count, MOST_LISTED);
    RpRect row = {0};
    bool has_chosen = false;
    for (int i = 0; i < watches + quantities; i++) {
        RpPlotted item = {.quantity = i < watches ? RP_Q_FORMULA : (RpQuantityId)(i - watches)};
        const RpWatch *watch = i < watches ? &world->formulas.watches.items[i] : NULL;
        if (watch) rp_set_formula_text(item.formula, rp_world_text(world, watch->name), &(RpError){0});
        if (!rp_chip(frame, rp_list_cell(frame, &row, i), rp_plotted_label(&item), !memcmp(&item, plotted, sizeof item),
                     watch ? rp_world_text(world, watch->text) : NULL))
            continue;
        *plotted = item;
        has_chosen = true;
    }
    RpPlotted typed;
    if (type_plotted(frame, &typed)) *plotted = typed, has_chosen = true;
    if (has_chosen) frame->instruments->choosing = RP_CHOOSING_NOTHING;
    return has_chosen;
}

void rp_show_theory_field(const RpPanelFrame *frame, RpRect rect, char theory[RP_PLOTTED_FORMULA_SIZE],
                          const char *name) {
    char placeholder[128];
    snprintf(placeholder, sizeof placeholder, "Theory: a formula in %.64s", name);
    RpRect key = *theory ? rp_cut_left(&rect, 22, 2) : (RpRect){0};
    for (int i = 0; *theory && i < 2; i++)
        rp_draw_rect(frame->list, (RpRect){key.x + 12 * (float)i, rp_rect_center(key).y - 1, 7, 2}, RP_PAPER);
    formula_field(frame, rect, "theory", placeholder, theory);
}

void rp_show_mistake(const RpPanelFrame *frame, const RpError *error) {
    if (*error->message)
        rp_ui_paragraph(frame->ui, (RpTextStyle){13, .color = rp_lighten(RP_RED, 0.45f)}, error->message, RP_CHIP_GAP);
}
