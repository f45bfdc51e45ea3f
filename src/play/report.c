#include "play/report.h"

#include "formats/json.h"
#include "formats/number.h"

#include <assert.h>

#define LINED_DEPTH 2 /* the members of anything deeper share a line */

static void break_line(RpReport *report, int indent) { rp_bytes_add_format(&report->text, "\n%*s", 2 * indent, ""); }

static void add_member(RpReport *report, const char *key, const char *value) {
    if (report->needs_comma) rp_bytes_add_text(&report->text, report->depth > LINED_DEPTH ? ", " : ",");
    if (report->depth > 0 && report->depth <= LINED_DEPTH) break_line(report, report->depth);
    if (key) {
        rp_json_add_string(&report->text, key);
        rp_bytes_add_text(&report->text, ": ");
    }
    rp_bytes_add_text(&report->text, value);
    report->needs_comma = true;
}

static void add_pair(RpReport *report, const char *key, bool finite, RpNumberText x, RpNumberText y) {
    add_member(report, key, finite ? "" : "null");
    if (finite) rp_bytes_add_format(&report->text, "[%s, %s]", x.text, y.text);
}

static void nest(RpReport *report, const char *key, const char *opener, char closer) {
    assert(report->depth < RP_REPORT_DEPTH);
    add_member(report, key, opener);
    report->closers[report->depth++] = closer;
    report->needs_comma = false;
}

void rp_report_number(RpReport *report, const char *key, double value) {
    add_member(report, key, isfinite(value) ? rp_double_text(value).text : "null");
}

void rp_report_float(RpReport *report, const char *key, float value) {
    add_member(report, key, isfinite(value) ? rp_float_text(value).text : "null");
}

void rp_report_bool(RpReport *report, const char *key, bool value) {
    add_member(report, key, value ? "true" : "false");
}

void rp_report_text(RpReport *report, const char *key, const char *text) {
    add_member(report, key, text ? "" : "null");
    if (text) rp_json_add_string(&report->text, text);
}

void rp_report_point(RpReport *report, const char *key, RpPoint point) {
    add_pair(report, key, isfinite(point.x) && isfinite(point.y), rp_double_text(point.x), rp_double_text(point.y));
}

void rp_report_vec(RpReport *report, const char *key, RpVec vec) {
    add_pair(report, key, isfinite(vec.x) && isfinite(vec.y), rp_float_text(vec.x), rp_float_text(vec.y));
}

void rp_report_object(RpReport *report, const char *key) { nest(report, key, "{", '}'); }

void rp_report_list(RpReport *report, const char *key) { nest(report, key, "[", ']'); }

void rp_report_end(RpReport *report) {
    report->depth--;
    if (report->needs_comma && report->depth < LINED_DEPTH) break_line(report, report->depth);
    rp_bytes_add(&report->text, &report->closers[report->depth], 1);
    if (report->depth == 0) rp_bytes_add_text(&report->text, "\n");
    report->needs_comma = true;
}
