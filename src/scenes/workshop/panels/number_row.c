/* A number in the inspector: a slider, and a field to type in. */
#include "formats/number.h"
#include "scenes/workshop/panels/rows.h"
#include "world/records.h"

#include <stdio.h>
#include <string.h>

#define FIELD_WIDTH 100.0f
#define FIELD_LETTERS 15   /* that fit in it, in small type */
#define LEAST_MOTION 1e-4  /* a body's lesser speeds and the like are shown as 0 */
#define SLIDER_NOTCH 0.012 /* of its length, on either side of 0 */

/* How far a slider goes, by unit, unless the range ends sooner or the value is beyond it. */
static const struct {
    const char *unit;
    double span;
} spans[] = {{"m", 20},      {"m/s", 60},   {"m/s²", 30}, {"rad", 3.2}, {"rad/s", 50}, {"kg", 1000},
             {"kg/m²", 500}, {"kg/m³", 20}, {"C", 0.001}, {"N", 2e4},   {"N m", 5e3},  {"N/m", 2e4},
             {"N s/m", 2e3}, {"J", 1e4},    {"1/s", 10},  {"s", 30}};

bool rp_read_typed_number(const char *text, const char *unit, double *value) {
    char number[64];
    text += strspn(text, " ");
    text += *text == '+';
    size_t length = strspn(text, "0123456789.,eE+-");
    const char *rest = text + length + strspn(text + length, " ");
    bool in_degrees = strcmp(unit, "rad") == 0 && RP_AMONG(rest, "°", "deg", "degrees");
    if (length >= sizeof number || (*rest && strcmp(rest, unit) != 0 && !in_degrees)) return false;
    for (size_t i = 0; i < length; i++) number[i] = (char)(text[i] == ',' ? '.' : text[i]);
    number[length] = '\0';
    if (!rp_number_parse(number, value)) return false;
    if (in_degrees) *value *= RP_PI / 180;
    return true;
}

/* A joint's table has units such as "rad or m", for a hinge or a slider. */
static void unit_of(const RpRow *row, char *unit, size_t size) {
    const char *whole = row->property->unit ? row->property->unit : "", *split = strstr(whole, " or ");
    bool slides = row->rows->section == RP_SECTION_JOINT &&
                  rp_joint_kind(((const RpJointRecord *)row->rows->record)->def.type)->placement == RP_ALONG_AXIS;
    snprintf(unit, size, "%.*s", split && !slides ? (int)(split - whole) : (int)size,
             split && slides ? split + 4 : whole);
}

static double span_of(const RpRow *row, const char *unit) {
    double span = row->property->type == RP_PROPERTY_INT || unit[0] ? 1000 : 4;
    for (int i = 0; i < RP_COUNT(spans); i++)
        if (strcmp(spans[i].unit, unit) == 0) span = spans[i].span;
    while (fabs(row->value) > span || row->property->low >= span) span *= 4;
    return span;
}

static double rounded(double value, int digits) {
    char text[32];
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    return strtod(text, NULL);
}

/* A wide range is finer near 0, so that small values can be reached. */
static void slide(const RpRow *row, RpRect rect, const char *unit) {
    RpBench *bench = row->rows->view->state;
    const RpProperty *property = row->property;
    uint64_t key = rp_row_key(row->path, row->index);
    double span = bench->sliding == key ? bench->slider_span : span_of(row, unit);
    double low = fmax(property->low, -span), high = fmin(property->high, span), power = high > 3.5 ? 2 : 1;
    double from = copysign(pow(fabs(low), 1 / power), low), to = copysign(pow(fabs(high), 1 / power), high);
    double value = isnan(row->value) ? fmax(low, 0) : row->value;
    float share = (float)((copysign(pow(fabs(value), 1 / power), value) - from) / (to - from));
    RpPress press = rp_ui_track(row->rows->view->ui, rect, row->path, &share);
    if (!press.held && !press.clicked) return;
    if (bench->sliding != key) bench->gestures++;
    bench->sliding = key;
    bench->slider_span = span;
    row->rows->slides = true;
    double along =
        low < 0 && fabs(from + share * (to - from)) < SLIDER_NOTCH * (to - from) ? 0 : from + share * (to - from);
    value = rounded(copysign(pow(fabs(along), power), along), 2);
    value = rp_clamp_double(property->type == RP_PROPERTY_INT ? round(value) : value, low, high);
    if ((float)value != (float)row->value) rp_row_send(row, value, NULL);
}

/* With as many digits as there is room for. Returns the value that is shown. */
static double write_number(const RpRow *row, const char *unit, char *text, size_t size) {
    bool is_noise =
        fabs(row->value) < LEAST_MOTION && row->rows->section == RP_SECTION_BODY && !RP_AMONG(unit, "C", "kg");
    for (int digits = strlen(unit) > 4 ? 3 : 4;; digits--) {
        double shown = is_noise ? 0 : row->property->type == RP_PROPERTY_INT ? row->value : rounded(row->value, digits);
        int length = snprintf(text, size, "%s%s%s", rp_double_text(shown + 0.0).text, unit[0] ? " " : "", unit);
        if (length <= FIELD_LETTERS || digits == 2) return shown;
    }
}

void rp_number_row(RpRow *row) {
    RpView *view = row->rows->view;
    char unit[24], text[64] = "none";
    unit_of(row, unit, sizeof unit);
    RpRect field = rp_cut_right(&row->rect, FIELD_WIDTH, 2);
    slide(row, row->rect, unit);
    double shown = isnan(row->value) ? NAN : write_number(row, unit, text, sizeof text);
    bool may_be_never = strcmp(row->property->name, "break_force") == 0;
    if (may_be_never && shown == 0) snprintf(text, sizeof text, "never");
    if (!rp_ui_field(view->ui, field, row->path, text, sizeof text, false)) return;
    if (may_be_never && RP_AMONG(text, "never", "")) snprintf(text, sizeof text, "0");
    double value = RP_UNSET;
    if (!text[0] || strcmp(text, "none") == 0 || rp_read_typed_number(text, unit, &value)) {
        if (value != shown) rp_row_send(row, value, NULL);
        return;
    }
    rp_bench_tell(view->state, RP_TOAST_ERROR, "\"%s\" is not a number%s%s.", text, unit[0] ? " in " : "", unit);
}
