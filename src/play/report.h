/* JSON, written as it is made. Numbers read back to the same bits. Inside a list, `key` is NULL. */
#pragma once

#include "base/bytes.h"
#include "base/vec.h"

#define RP_REPORT_DEPTH 16

/* All zero is an empty one, which takes one object or list. Free `text`. */
typedef struct RpReport {
    RpBytes text;
    char closers[RP_REPORT_DEPTH];
    int depth;
    bool needs_comma;
} RpReport;

void rp_report_number(RpReport *report, const char *key, double value);
/* Gives 0.1 for 0.1f, where a double would show 0.10000000149. */
void rp_report_float(RpReport *report, const char *key, float value);
void rp_report_bool(RpReport *report, const char *key, bool value);
/* NULL gives null. */
void rp_report_text(RpReport *report, const char *key, const char *text);
void rp_report_point(RpReport *report, const char *key, RpPoint point);
void rp_report_vec(RpReport *report, const char *key, RpVec vec);

/* Each is ended by rp_report_end. */
void rp_report_object(RpReport *report, const char *key);
void rp_report_list(RpReport *report, const char *key);
void rp_report_end(RpReport *report);
