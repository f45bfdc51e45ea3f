#include "scenes/workshop/panels/rows.h"

#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "world/records.h"

#include <stdio.h>
#include <string.h>

#define ROW 24.0f
#define ROW_GAP 4.0f
#define LABEL_WIDTH 100.0f

typedef enum { FIRST, USUAL, MORE, ANY_RANK } Rank;

static const uint32_t swatches[] = {0,          0xe8503fff, 0xf58a33ff, 0xffc93cff, 0x62b955ff, 0x2bb3a3ff,
                                    0x3f86e0ff, 0x8a66d9ff, 0xf27ba6ff, 0xa8703fff, 0x4a4360ff, 0xfff8ecff};

bool rp_is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0) names++;
    return *names;
}

uint64_t rp_row_key(const char *text, int number) { return rp_hash_bytes((uint64_t)number, text, strlen(text)) | 1; }

void rp_row_send(const RpRow *row, double value, const char *text) {
    RpView *view = row->rows->view;
    RpBench *bench = view->state;
    RpBytes path = {0};
    int head = (int)strcspn(row->path, ".");
    rp_bytes_add(&path, row->path, (size_t)head);
    if (bench->shape != RP_NONE) rp_bytes_add_format(&path, "[%d]", bench->shape);
    rp_bytes_add_text(&path, row->path + head);
    rp_bytes_add_format(&path, row->index == RP_NONE ? ".length" : "[%d]", row->index);
    if (text) rp_bytes_add_format(&path, "=%s", text);
    if (!bench->sliding) bench->gestures++;
    rp_bench_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_SET, .value = value, .text = path.items});
    rp_array_free(&path);
}

/* False if it is scrolled out of sight. */
static bool cut_row(RpRows *rows, const char *label, RpRect *rect) {
    *rect = rp_cut_top(&rows->rest, ROW, ROW_GAP);
    if (rp_rect_overlap(*rect, rows->window).height == 0) return false;
    RpRect room = rp_cut_left(rect, LABEL_WIDTH, 0);
    RpTextStyle style = {13, .color = RP_INK};
    if (rp_text_width(rows->view->list, style, label) > room.width) {
        style.size = 11;
        rp_ui_tip(rows->view->ui, room, rp_ui_area(rows->view->ui, room, label), label);
    }
    style.max_width = room.width;
    rp_draw_text(rows->view->list, (RpVec){room.x, rp_rect_center(room).y}, style, label);
    return true;
}

bool rp_rows_heading(RpRows *rows, const char *title, bool starts_open, bool is_minor) {
    RpBench *bench = rows->view->state;
    RpDrawList *list = rows->view->list;
    RpRect rect = rp_cut_top(&rows->rest, ROW, ROW_GAP);
    int at = 0;
    uint64_t key = rp_row_key(title, starts_open);
    while (at < bench->folded.count && bench->folded.items[at] != key) at++;
    bool open = starts_open == (at == bench->folded.count);
    RpPress press = rp_ui_area(rows->view->ui, rect, title);
    if (press.clicked && at < bench->folded.count)
        rp_array_swap_remove(&bench->folded, at);
    else if (press.clicked)
        rp_array_push(&bench->folded, key);
    RpColor ink = is_minor ? RP_INK : RP_PAPER;
    rp_draw_round_rect(list, rect, 7, rp_lighten(is_minor ? RP_PAPER_DIM : RP_INK_SOFT, 0.15f * press.lit));
    rp_draw_text(list, (RpVec){rect.x + 26, rp_rect_center(rect).y}, (RpTextStyle){13.5f, ink, .weight = RP_BOLD},
                 title);
    rp_draw_icon(list, open ? RP_ICON_MINUS : RP_ICON_PLUS, (RpVec){rect.x + 13, rp_rect_center(rect).y}, 11, ink);
    return open;
}

static int step_in(RpView *view, RpRect rect, const char *name, const char *text) {
    RpRect back = rp_cut_left(&rect, ROW + 8, 0);
    RpPress earlier = rp_ui_area(view->ui, back, name), later = rp_ui_area(view->ui, rect, name);
    RpRect whole = {back.x, back.y, back.width + rect.width, back.height};
    RpVec middle = rp_rect_center(whole);
    rp_draw_round_rect(view->list, whole, 6, rp_fade(RP_PAPER_DIM, 0.6f + 0.4f * rp_max(earlier.lit, later.lit)));
    rp_draw_icon(view->list, RP_ICON_LEFT, (RpVec){whole.x + 13, middle.y}, 12, RP_INK_SOFT);
    rp_draw_icon(view->list, RP_ICON_RIGHT, (RpVec){whole.x + whole.width - 13, middle.y}, 12, RP_INK_SOFT);
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, RP_BOLD, RP_ALIGN_CENTER, .max_width = whole.width - 48};
    rp_draw_text(view->list, middle, style, text);
    return later.clicked - earlier.clicked;
}

int rp_rows_stepper(RpRows *rows, const char *label, const char *text) {
    RpRect rect;
    return cut_row(rows, label, &rect) ? step_in(rows->view, rect, label, text) : 0;
}

static void choice_row(const RpRow *row) {
    int count = 1;
    while (row->property->choices[count]) count++;
    char title[48];
    rp_title_of(row->property->choices[(int)row->value], title, sizeof title);
    int step = step_in(row->rows->view, row->rect, row->path, title);
    if (step) rp_row_send(row, ((int)row->value + step + count) % count, NULL);
}

static void switch_row(const RpRow *row) {
    bool on = row->value != 0;
    if (rp_ui_toggle(row->rows->view->ui, row->rect, "", &on)) rp_row_send(row, on, NULL);
}

static void text_row(const RpRow *row) {
    char text[1024];
    size_t size = sizeof text;
    snprintf(text, size, "%s",
             rp_pool_text(row->rows->pool, *(RpBlob *)rp_property_at(row->property, row->rows->record, 0)));
    if (rp_ui_field(row->rows->view->ui, row->rect, row->path, text, size, false)) rp_row_send(row, 0, text);
}

static void color_row(const RpRow *row) {
    RpView *view = row->rows->view;
    uint32_t color = (uint32_t)row->value;
    char text[16] = "automatic";
    if (color)
        snprintf(text, sizeof text, (color & 0xff) == 0xff ? "#%06x" : "#%08x",
                 (color & 0xff) == 0xff ? color >> 8 : color);
    if (rp_ui_field(view->ui, row->rect, row->path, text, sizeof text, false)) {
        const char *digits = text + (text[0] == '#');
        size_t count = strspn(digits, "0123456789abcdefABCDEF");
        uint32_t typed = (uint32_t)strtoul(digits, NULL, 16);
        if (!digits[count] && (count == 0 || count == 6 || count == 8))
            rp_row_send(row, count == 6 ? typed << 8 | 0xff : typed, NULL);
        else if (strcmp(text, "automatic") != 0)
            rp_bench_tell(view->state, RP_TOAST_ERROR, "Type a colour as #rrggbb, or #rrggbbaa.");
    }
    RpRect strip = rp_cut_top(&row->rows->rest, ROW, ROW_GAP);
    float width = strip.width / (float)RP_COUNT(swatches);
    for (int i = 0; i < RP_COUNT(swatches); i++) {
        RpRect cell = rp_cut_left(&strip, width, 0);
        RpPress press = rp_ui_area(view->ui, cell, row->path);
        rp_draw_circle(view->list, rp_rect_center(cell), 9.5f + press.lit + (swatches[i] == color ? 1.5f : 0),
                       swatches[i] == color ? RP_INK : RP_SLATE);
        rp_draw_circle(view->list, rp_rect_center(cell), 8.5f, swatches[i] ? RP_RGB(swatches[i] >> 8) : RP_WHITE);
        if (!swatches[i]) rp_draw_icon(view->list, RP_ICON_CLOSE, rp_rect_center(cell), 9, RP_SLATE);
        if (press.clicked) rp_row_send(row, swatches[i], NULL);
    }
}

static void bits_row(RpRow *row) {
    RpView *view = row->rows->view;
    uint32_t bits = (uint32_t)row->value;
    const char *summary = bits == UINT32_MAX ? "All" : bits ? "Some" : "None";
    if (step_in(view, row->rect, row->path, summary)) rp_row_send(row, bits == UINT32_MAX ? 0 : UINT32_MAX, NULL);
    RpRect area = rp_cut_top(&row->rows->rest, 36, ROW_GAP);
    for (int bit = 0; bit < 32; bit++) {
        RpRect cell = {area.x + area.width * (float)(bit % 16) / 16, area.y + (bit < 16 ? 0 : 18.0f), area.width / 16,
                       18};
        bool on = bits >> bit & 1;
        if (rp_ui_area(view->ui, cell, row->path).clicked) rp_row_send(row, bits ^ 1u << bit, NULL);
        rp_draw_round_rect(view->list, rp_rect_inset(cell, 0.8f), 3, on ? RP_TEAL : RP_PAPER_DIM);
        RpTextStyle style = {9.5f, on ? RP_WHITE : RP_INK_SOFT, RP_BOLD, .align = RP_ALIGN_CENTER};
        rp_draw_textf(view->list, rp_rect_center(cell), style, "%d", bit + 1);
    }
}

static void label_of(const RpProperty *property, int index, char *label, size_t size) {
    static const char *const sides[] = {" left", " bottom", " right", " top"};
    rp_title_of(property->name, label, size - 16);
    char *end = label + strlen(label);
    if (property->count == 2)
        snprintf(end, 16, "%s",
                 strcmp(property->name, "limits") == 0 ? (index ? " high" : " low")
                 : index                               ? " y"
                                                       : " x");
    else if (property->count == 4 && property->type == RP_PROPERTY_DOUBLE)
        snprintf(end, 16, "%s", sides[index]);
    else if (property->count)
        snprintf(end, 16, " %d", index + 1);
}

static void rows_of_property(RpRows *rows, const RpProperty *property, const char *path) {
    char label[64];
    RpItems items = rp_property_items(property, rows->record, rows->pool);
    int length = items.count;
    if (property->count == RP_ANY_LENGTH) {
        char count[16];
        rp_title_of(property->name, label, sizeof label);
        snprintf(count, sizeof count, "%d", length);
        int wanted = length + rp_rows_stepper(rows, label, count);
        if (wanted != length && wanted >= 0)
            rp_row_send(&(RpRow){rows, property, path, .index = RP_NONE}, wanted, NULL);
    }
    for (int index = 0; index < length; index++) {
        RpRow row = {rows, property, path, .index = index};
        label_of(property, index, label, sizeof label);
        bool is_tall = property->type == RP_PROPERTY_COLOR || property->type == RP_PROPERTY_BITS;
        if (!cut_row(rows, label, &row.rect) && !is_tall) continue;
        if (property->type != RP_PROPERTY_TEXT) row.value = rp_property_get(&items.property, items.record, index);
        switch (property->type) {
        case RP_PROPERTY_BOOL: switch_row(&row); break;
        case RP_PROPERTY_CHOICE: choice_row(&row); break;
        case RP_PROPERTY_TEXT: text_row(&row); break;
        case RP_PROPERTY_COLOR: color_row(&row); break;
        case RP_PROPERTY_BITS: bits_row(&row); break;
        default: rp_number_row(&row); break;
        }
    }
}

/* Where things are can be dragged, so what cannot comes first, and what few want is folded away. */
static Rank rank_of(const RpRows *rows, const RpProperty *property) {
    const char *name = property->name;
    if (rows->section >= 0 || RP_AMONG(name, "mass", "material", "color", "motor")) return FIRST;
    switch (rows->section) {
    case RP_SECTION_WORLD:
        if (RP_AMONG(name, "bounds", "view", "sleep")) return MORE;
        return property->offset >= offsetof(RpWorldRecord, level) ? USUAL : FIRST;
    case RP_SECTION_JOINT: return property->type == RP_PROPERTY_DOUBLE ? MORE : USUAL;
    case RP_SECTION_BODY: return RP_AMONG(name, "type", "velocity", "spin", "charge") ? USUAL : MORE;
    default: return RP_AMONG(name, "center", "angle", "layers", "sensor", "rolling_resistance") ? MORE : USUAL;
    }
}

static void rows_of(RpRows *rows, RpProperties properties, const char *prefix, Rank rank) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        if (!rp_is_settable(rows->section, property, rows->record)) continue;
        if (rank != ANY_RANK && rank_of(rows, property) != rank) continue;
        char path[128], title[48];
        snprintf(path, sizeof path, "%.80s.%.40s", prefix, property->name);
        rp_title_of(property->name, title, sizeof title);
        if (property->type != RP_PROPERTY_GROUP)
            rows_of_property(rows, property, path);
        else if (rp_rows_heading(rows, title, strcmp(property->name, "motor") == 0, true))
            rows_of(rows, property->members, path, ANY_RANK);
    }
}

void rp_rows_of_record(RpRows *rows) {
    const RpSchema *schema = rp_section_schema(rows->section);
    char more[48];
    snprintf(more, sizeof more, "More of the %s", schema->name);
    rows_of(rows, schema->properties, schema->name, FIRST);
    rows_of(rows, schema->properties, schema->name, USUAL);
    if (rows->section < 0 && rp_rows_heading(rows, more, false, true))
        rows_of(rows, schema->properties, schema->name, MORE);
}
